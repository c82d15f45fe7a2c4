# Model-labelled. The format is described in README.md.
classes:
  Star: star | sun | host star = Velora | HD 4417 | Tau Merin | Ember | Kestrel Prime
  Planet: planet | world | exoplanet = Orrin | Thessaly | KX-22b | New Harbor | Janus | Dusk
  Giant: Planet > gas giant | giant planet
  Moon: moon | satellite | natural satellite = Pell | Ysolde | Little Sister | S-2041 | Janus | Mote
  Crater: crater | impact crater | basin = Halvard | Great Bowl | Okoro | Ember | Saint Ives
  Probe: probe | spacecraft | mission = Wayfarer 2 | Lantern | DSX-9 | Far Sight
  Flyby: flyby | encounter | pass
relations:
  star: Planet > Star; orbits | host star | parent body | ~has planet
  planet: Moon > Planet; orbits | satellite of | parent body | ~has moon
  largestMoon: Planet > Moon; largest moon | biggest satellite | ~largest moon of
  nearest: Star > Star; nearest star | closest neighbour | ~nearest star of
  on: Crater > Moon; located on | body | ~has crater
  deepestCrater: Moon > Crater; deepest crater | lowest point | ~deepest crater of
  planetSize: Planet > number; diameter | size | diam km
  mass: Planet > number; mass | earth masses
  moonSize: Moon > number; diameter | size | diam km
  craterSize: Crater > number; diameter | size | diam km
  depth: Crater > number; depth | depth m
  distance: Star > number; distance | light years | dist ly
  temperature: Star > number; temperature | surface temperature | teff
  planetFound: Planet > date; discovered | discovery date
  moonFound: Moon > date; discovered | discovery date
  launched: Probe > date; launched | launch date
  colour: Star > text; colour | star type = red dwarf | yellow dwarf | blue giant | white dwarf
  ringed: Planet > text; has rings | ringed = true | false
  surface: Moon > text; surface | composition = icy | rocky | volcanic
  status: Probe > text; status | mission state = active | lost | retired
  probe: Flyby > Probe; probe | spacecraft | ~made flyby
  target: Flyby > Planet; target | planet visited | ~flybys
  approach: Flyby > number; closest approach | minimum distance km
questions:
  - 'Planet top(+planetSize) = what is the biggest planet in the universe | largest planet'
  - 'Moon bottom(+moonSize) = which moon is the smallest | could you tell me the tiniest moon there is'
  - 'Crater top(+craterSize) +on = where is the widest crater | which moon has the biggest crater of all'
  - 'Crater top(+depth) +depth = how deep is the deepest crater | give me the depth of the crater that goes down furthest'
  - 'Star bottom(+distance) = what is the closest star | which star is the fewest light years away'
  - 'Star top(+temperature) -star = what planets go round the hottest star | name the worlds of the star that burns hottest'
  - 'Star top(+distance) +colour = what colour is the farthest star | the most distant sun is what type of star'
  - 'Planet top(+mass) -planet count = how many moons does the heaviest planet have | number of satellites around the most massive world'
  - "Planet top(+planetSize) -planet bottom(+moonSize) = what is the smallest moon of the largest planet | the biggest planet's tiniest satellite"
  - 'Star bottom(+distance) -star top(+planetSize) +mass = how heavy is the biggest planet of the closest star | mass of the largest world orbiting the least distant star'
  - 'Moon top(+moonSize) -on bottom(+craterSize) +depth = how deep is the smallest crater on the biggest moon | depth of the narrowest crater that the largest satellite has'
  - '"Orrin" +largestMoon = what is the largest moon of orrin | orrin''s biggest moon please'
  - '"Thessaly" +largestMoon +moonSize = how big is the biggest moon of the planet thessaly | diameter of thessaly''s largest satellite'
  - '"Orrin" -planet bottom(+moonSize) = what is the smallest moon of orrin | which of orrin''s satellites is the littlest'
  - '"Pell" +deepestCrater = what is the deepest crater on pell | name the lowest point of the moon pell'
  - '"Ysolde" +deepestCrater +craterSize = how wide is the deepest crater on ysolde | size of ysolde''s lowest point'
  - '"Pell" -on top(+craterSize) = what is the biggest crater on pell | pell''s widest impact crater'
  - '"Velora" +nearest = which star is nearest to velora | velora''s closest neighbour'
  - '"Tau Merin" +nearest -star count = how many planets does the star closest to tau merin have | count the worlds around tau merin''s nearest star'
  - '"Mote" -largestMoon = mote is the largest moon of which planet | what planet has mote as its biggest satellite'
  - '"Velora" -star +largestMoon = what are the largest moons of the planets around velora | biggest satellite of each of velora''s worlds'
  - "Planet bottom(+mass) +largestMoon +surface = what is the largest moon of the lightest planet made of | composition of the least massive world's biggest satellite"
  - '"Janus" +moonSize = how big is the moon janus | what is the diameter of the satellite called janus'
  - '"Janus" +planetSize = how big is the planet janus | size of the planet named janus'
  - '"Janus" +planet = what planet does janus orbit | janus is a moon of what'
  - '"Janus" -planet = what moons does janus have | list the satellites that circle janus'
  - '"Ember" +depth = how deep is ember | what depth does the ember crater have'
  - '"Ember" +distance = how far away is ember | how many light years is it to the star ember'
  - '"Ember":Crater describe = tell me about the ember crater | what do you know about the crater called ember'
  - '"Halvard" +craterSize = how big is halvard | how far across is the halvard crater'
  - 'Planet bottom(+planetFound) = which planet was discovered first | the earliest known world'
  - 'Moon top(+moonFound) +planet = which planet has the most recently found moon | what does the latest satellite to be discovered orbit'
  - 'Probe bottom(+launched) = what was the first probe | oldest spacecraft ever sent up'
  - 'Probe top(+launched) -probe +target = which planets did the newest probe visit | where has the latest mission flown past'
  - 'Planet top(count(-planet)) = which planet has the most moons | world with the greatest number of satellites'
  - 'Star top(count(-star)) +temperature = how hot is the star with the most planets | temperature of the sun that has most worlds around it'
  - 'Moon top(count(-on)) +planet = which planet does the most cratered moon belong to | the satellite with the most craters goes round what'
  - 'Planet lacks(-planet) = which planets have no moons | moonless worlds'
  - '"Dusk" -planet count = how many moons has dusk got | can you tell me the number of satellites of the planet dusk'
  - '"Pell" +planet -planet others count = how many other moons go round the same planet as pell | number of sister satellites pell has'
  - '"Kestrel Prime" -star -planet count = how many moons are there in the kestrel prime system | count all satellites of the planets orbiting kestrel prime'
  - '"Velora" -star show(sum(+mass)) = what do the planets of velora weigh all together | total mass of velora''s worlds'
  - 'Moon show(avg(+moonSize)) = how big is the average moon | mean diameter over all the satellites'
  - 'Planet gt(+planetSize, "Orrin") = which planets are bigger than orrin | worlds larger than the planet orrin'
  - 'Moon gt(+moonSize, "Ysolde") count = how many moons are larger than ysolde | number of satellites that beat ysolde for size'
  - 'Star lt(+distance, "Tau Merin") = what stars are closer than tau merin | suns less far away than tau merin'
  - '"Orrin"|"Dusk":Planet top(+mass) = which is heavier, orrin or dusk | of dusk and orrin, what weighs more'
  - '"Okoro"|"Great Bowl":Crater bottom(+depth) = is okoro or great bowl shallower | the less deep of great bowl and okoro'
  - '"Pell":Moon gt(+moonSize, "Mote") ask = is pell bigger than mote | does pell have a greater diameter than the moon mote'
  - '"Velora":Star show(diff(+temperature, "HD 4417")) = how much hotter is velora than hd 4417 | temperature gap between velora and hd 4417'
  - 'Giant bottom(+planetSize) +star = what star does the smallest gas giant orbit | host of the least large giant planet'
  - '"icy" -surface count = how many icy ones are there | number of moons made of ice'
  - '"volcanic" -surface top(+moonSize) = what is the biggest volcanic one | largest moon with volcanoes on it'
  - '"red dwarf" -colour bottom(+distance) = which is the closest red dwarf | least distant of the red dwarfs'
  - '"lost" -status = which ones were lost | list the lost missions'
  - '"rocky" -surface with(+planet "Thessaly") = the rocky ones around thessaly | which moons of thessaly are made of rock'
  - 'Planet with(+ringed "true") bottom(+mass) = lightest planet with rings | which ringed world weighs least'
  - 'Crater gt(+craterSize, 100) count = how many craters are more than 100 km across | number of craters wider than 100'
  - 'Planet gt(count(-planet), 3) = planets with more than three moons | which worlds have over 3 satellites'
  - 'Moon top(+moonSize, 5) = what are the five largest moons | top 5 satellites by size'
  - '"HD 4417" -star sortdown(+planetSize) = list the planets of hd 4417 from biggest to smallest | hd 4417''s worlds, largest first'
  - 'Star show(it, count(-star)) = how many planets does each star have | number of worlds per sun'
  - '"Okoro" +on +planet +star = what star system is the okoro crater in | which sun shines on okoro'
  - '"New Harbor" -target +probe = what has been to new harbor | spacecraft that flew by the planet new harbor'
  - '"Lantern" -probe bottom(+approach) +target = which planet did lantern get closest to | the world that lantern passed nearest'
  - 'Flyby with(+probe "Far Sight") with(+target "KX-22b") +approach = how close did far sight get to kx-22b | closest approach of far sight at kx-22b'
  - 'Planet lacks(-target) top(+planetSize) = biggest planet no probe has visited | what is the largest world that never had a flyby'
  - '"Little Sister" +planet ask("Orrin") = does little sister go round orrin | is little sister one of orrin''s moons'
  - '"KX-22b":Planet ask(Giant) = is kx-22b a gas giant | would kx-22b count as a giant planet'
  - 'Moon lt(+moonFound, 1900) +planet = which planets have a moon found before 1900 | worlds with satellites discovered earlier than 1900'
  - "Planet +largestMoon bottom(+moonSize) = of all the planets' largest moons which is the smallest | tiniest moon that is some planet's biggest satellite"
  - '"Wayfarer 2":Probe connect("Ysolde":Moon) = what has wayfarer 2 got to do with ysolde | link between wayfarer 2 and ysolde'
  - 'Crater lt(+depth, avg) = which craters are shallower than average | craters of below average depth'
  - 'Planet none = what is the hottest planet | which world is the windiest'
  - 'Star none = which star is the brightest | what is the oldest star in the sky'
  - '"Orrin":Planet none = how long is a day on orrin | could people live on orrin'
  - 'Moon top(+moonSize) none = who discovered the biggest moon | how heavy is the largest satellite'
  - '"Halvard":Crater none = how old is halvard | why is the halvard crater called that'
  - 'Probe none = what is the fastest probe | which mission cost the most'
  - '"Dusk" +largestMoon none = how cold is the largest moon of dusk | gravity on dusk''s biggest satellite'
