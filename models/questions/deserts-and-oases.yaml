# Model-labelled. The format is described in README.md.
classes:
  Desert: desert | wasteland | arid region = Karum | Great Salt Waste | Erg Amara | Tessali | Red Plain | Namar
  ColdDesert: Desert > cold desert | winter desert
  Oasis: oasis | watering place | palm grove = Ain Zora | Seven Palms | Tessali | Bir Hakim | Mercy | El Golea
  Dune: dune | sand dune | sand hill = Big Mother | Dune 45 | Lalla Mera | The Whale
  Country: country | nation | state = Algeria | Chad | Libya | Oman | Namar | Mali
  Track: caravan route | trail | track = Salt Road | Forty Days | Darb el Kebir | R-7
  Well: well | borehole
relations:
  covers: Desert > Country; country | extends into | located in | ~has desert
  oasisIn: Oasis > Desert; desert | located in | ~has oasis
  duneIn: Dune > Desert; desert | located in | ~has dune
  borders: Country > Country; borders | neighbour | ~bordered by
  highestDune: Desert > Dune; highest dune | highest point | ~highest dune of
  largestOasis: Country > Oasis; largest oasis | biggest oasis | ~largest oasis of
  via: Track > Oasis; passes through | stops at | ~on route
  wellAt: Well > Oasis; oasis | located in | ~has well
  desertArea: Desert > number; area | size | km2
  rain: Desert > number; rainfall | annual precipitation | rain mm
  countryArea: Country > number; area | size | km2
  countryPop: Country > number; population | inhabitants
  oasisPop: Oasis > number; population | inhabitants
  elevation: Oasis > number; elevation | altitude
  height: Dune > number; height | height m
  length: Track > number; length | distance km
  depth: Well > number; depth | depth m
  settled: Oasis > date; settled | founded
  dug: Well > date; dug | drilled on
  terrain: Desert > text; terrain | surface = sandy | rocky | salt flat
  crop: Oasis > text; main crop | grows = dates | olives | barley | figs
  water: Well > text; water quality | water = fresh | brackish | dry
  paved: Track > text; paved | surfaced = true | false
questions:
  - 'Desert top(+desertArea) = what is the largest desert in the world | biggest desert'
  - 'Desert bottom(+rain) = what is the driest desert on earth | which desert gets the least rain'
  - 'Desert top(+rain) +desertArea = how big is the wettest desert | area of the rainiest desert'
  - 'Desert bottom(+desertArea) +covers = where is the smallest desert | could you tell me which countries the tiniest desert lies in'
  - 'Oasis top(+oasisPop) = what is the biggest oasis in the world | which oasis has the most people'
  - 'Oasis bottom(+elevation) +oasisIn = which desert has the lowest oasis | the lowest lying oasis is in what desert'
  - 'Oasis bottom(+settled) +crop = what grows at the oldest oasis | main crop of the first oasis to be settled'
  - 'Dune top(+height) = what is the tallest dune in the world | highest sand hill anywhere'
  - 'Track top(+length) +via count = how many oases are on the longest caravan route | number of watering places along the longest trail'
  - 'Well top(+depth) +wellAt = where is the deepest well | oasis with the deepest borehole'
  - 'Country top(+countryArea) -covers = what deserts are in the biggest country | deserts of the largest nation'
  - 'Country bottom(ratio(+countryPop, +countryArea)) = what is the sparsest country | emptiest nation for its size'
  - 'Country top(+countryPop) +borders count = how many countries border the most populous country | number of neighbours of the state with most people'
  - "Desert top(+desertArea) -oasisIn bottom(+settled) +oasisPop = how many people live in the oldest oasis of the largest desert | population of the biggest desert's earliest settled oasis"
  - "Country bottom(+countryArea) -covers bottom(+rain) = what is the driest desert in the smallest country | the tiniest nation's most arid desert"
  - 'Desert bottom(+rain) -oasisIn top(+oasisPop) -wellAt count = how many wells does the biggest oasis in the driest desert have | number of boreholes at the most populous oasis of the desert with least rain'
  - 'Track bottom(+length) +via top(+elevation) = what is the highest oasis on the shortest route | most elevated stop along the shortest trail'
  - '"Karum" +highestDune = what is the highest dune in the karum | highest point of the karum desert'
  - '"Erg Amara" +highestDune +height = how tall is the highest dune of erg amara | height of erg amara''s highest point'
  - '"Karum" -duneIn bottom(+height) = what is the lowest dune in the karum | smallest sand hill of the karum desert'
  - '"Chad" +largestOasis = what is the largest oasis in chad | biggest oasis of the country of chad'
  - '"Libya" +largestOasis +elevation = how high up is the biggest oasis in libya | altitude of libya''s largest oasis'
  - '"Red Plain" -oasisIn top(+oasisPop) = what is the largest oasis in the red plain | most populous oasis of the red plain desert'
  - '"Chad" -covers top(+desertArea) = what is the largest desert in chad | chad''s biggest desert'
  - 'Desert bottom(+desertArea) +highestDune = what is the highest point of the smallest desert | highest dune in the tiniest desert'
  - '"Big Mother" -highestDune +rain = how much rain falls in the desert whose highest dune is big mother | rainfall where big mother is the highest point'
  - '"Mali" +borders +largestOasis = what are the largest oases of the countries next to mali | biggest oasis in each of mali''s neighbours'
  - 'Desert bottom(+highestDune +height) = which desert has the lowest highest point | desert whose highest dune is the least tall'
  - '"Namar" +desertArea = how big is the namar desert | area of the desert of namar'
  - '"Namar" +countryArea = how big is the country of namar | area of the state namar'
  - '"Namar" +borders = what borders namar | neighbours of namar'
  - '"Tessali" +oasisPop = how many people live in tessali | population of the tessali oasis'
  - '"Tessali" +rain = how dry is tessali | yearly rain in the tessali desert'
  - '"Tessali":Oasis describe = tell me about the oasis of tessali | tessali oasis facts'
  - '"Oman" +countryPop = how many people live in oman | what is the population of the nation of oman'
  - '"Salt Road" +length = how long is the salt road | distance of the salt road trail'
  - '"Great Salt Waste" +covers count = how many countries does the great salt waste stretch into | number of nations sharing the great salt waste desert'
  - 'Desert top(count(+covers)) = which desert covers the most countries | desert spread over the greatest number of states'
  - 'Country top(count(+borders)) -covers = what deserts are in the country with the most neighbours | deserts of the nation that borders most others'
  - 'Desert top(count(-oasisIn)) +rain = how much rain does the desert with the most oases get | precipitation of the desert having most watering places'
  - '"Algeria" +borders bottom(+countryPop) +countryArea = how big is the least populous country bordering algeria | area of algeria''s neighbour with fewest people'
  - '"Chad" +borders +borders count = how many countries border a country that borders chad | count the neighbours of chad''s neighbours'
  - 'Desert show(sum(+desertArea)) = how big are all the deserts in the world put together | total desert area'
  - '"Karum" -oasisIn show(sum(+oasisPop)) = how many people live in the oases of the karum altogether | combined population of karum''s oases'
  - '"Libya" +borders show(sum(+countryArea)) = what is the total area of the countries around libya | combined size of libya''s neighbours'
  - '"Ain Zora" -wellAt show(avg(+depth)) = how deep are the wells at ain zora on average | mean borehole depth in the oasis of ain zora'
  - '"Forty Days" +via +oasisIn = what deserts does the forty days cross | deserts along the forty days route'
  - '"Dune 45" +duneIn +covers = what country is dune 45 in | which nation do i travel to for dune 45'
  - '"Seven Palms" -wellAt +water = what is the water like at seven palms | quality of the wells in seven palms'
  - 'Desert lt(+rain, "Karum") = which deserts are drier than the karum | deserts with less rain than karum'
  - 'Dune gt(+height, "The Whale") count = how many dunes are taller than the whale | number of sand hills higher than the whale'
  - 'Oasis gt(+oasisPop, "Mercy") = what oases are bigger than mercy | oases with more people than the oasis of mercy'
  - '"Red Plain"|"Erg Amara":Desert top(+desertArea) = which is bigger, the red plain or erg amara | larger desert of erg amara and red plain'
  - '"Bir Hakim":Oasis lt(+settled, "El Golea") ask = is bir hakim older than el golea | was bir hakim settled before el golea'
  - '"Salt Road":Track show(diff(+length, "R-7")) = how much longer is the salt road than r-7 | difference in distance between salt road and the r-7'
  - '"sandy" -terrain count = how many sandy ones are there | number of sand deserts'
  - '"rocky" -terrain top(+desertArea) = what is the biggest rocky one | largest stony desert'
  - '"olives" -crop with(+oasisIn "Karum") = which ones in the karum grow olives | olive growing oases of karum'
  - '"fresh" -water bottom(+depth) +wellAt = where is the shallowest fresh one | oasis with the least deep fresh water well'
  - '"salt flat" -terrain lt(+rain, 50) = salt flats with under 50 mm of rain | which salt flats are drier than 50 mm'
  - 'Track with(+paved "false") top(+length) = longest unpaved route | which dirt trail is the longest'
  - 'ColdDesert top(+desertArea) +highestDune = highest dune of the biggest cold desert | what is the highest point in the largest cold desert'
  - 'Country lacks(-covers) = which countries have no desert | nations without any desert'
  - 'Desert lacks(-oasisIn) top(+desertArea) = biggest desert with no oasis | largest desert lacking a watering place'
  - 'Oasis lt(+elevation, 100) count = how many oases are lower than 100 metres | number of oases under 100 m altitude'
  - '"Mercy" -wellAt top(+dug) +depth = how deep is the newest well at mercy | depth of the latest borehole drilled in mercy'
  - 'Desert top(+desertArea, 4) = the four biggest deserts | name the 4 largest deserts in the world please'
  - '"Darb el Kebir" +via sortdown(+oasisPop) = oases on the darb el kebir, biggest first | list the stops of darb el kebir from most people to fewest'
  - 'Country show(it, count(-covers)) = how many deserts does each country have | desert count per nation'
  - '"Erg Amara" +highestDune ask("Lalla Mera") = is lalla mera the highest dune in erg amara | is erg amara''s highest point lalla mera'
  - 'Desert with(+covers "Chad") with(+covers "Libya") = which deserts are in both chad and libya | deserts shared by libya and chad'
  - 'Desert none = what is the hottest desert in the world | which desert is the windiest'
  - 'Dune none = what is the longest dune | steepest sand hill'
  - '"Karum":Desert none = what animals live in the karum | is the karum desert going to grow'
  - 'Oasis top(+oasisPop) none = how many camels does the biggest oasis have | what language is spoken in the most populous oasis'
  - '"Karum" +highestDune none = how long does it take to climb the highest dune in the karum | how old is karum''s highest point'
  - '"Namar":Country none = what is the capital of namar | who rules the country of namar'
  - 'Track none = which route is the most dangerous | what is the oldest caravan route'
