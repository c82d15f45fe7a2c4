# Model-labelled. The format is described in README.md.
classes:
  Cave: cave | cavern | cave system = Gouffre Noir | Whisper | Sima del Aire | Kettle Hole | P-17 | Verdan
  SeaCave: Cave > sea cave | coastal cave
  Chamber: chamber | hall | room = The Cathedral | Salle Martel | Echo | Hall of Giants | Last Sump
  Canyon: canyon | gorge | ravine = Verdan | Echo | Barranco Rojo | Wolf Throat | Tamar Gorge
  River: river | stream = Tamar | Rio Seco | Drava Mala | Lost Fork
  District: district | region | area = Karsten | Alto Vero | Low Causse | Pindar | West Fell
  Trip: expedition | descent | survey trip
relations:
  caveIn: Cave > District; district | located in | ~has cave
  canyonIn: Canyon > District; district | located in | ~has canyon
  through: River > District; flows through | runs through | ~has river
  next: District > District; borders | next to | ~bordered by
  partOf: Chamber > Cave; cave | part of | ~has chamber
  deepestPoint: Cave > Chamber; deepest point | lowest point | ~deepest point of
  longestCave: District > Cave; longest cave | most extensive cave | ~longest cave of
  carvedBy: Canyon > River; carved by | river | ~carved
  caveDepth: Cave > number; depth | depth m
  caveLength: Cave > number; length | length km
  canyonDepth: Canyon > number; depth | depth m
  width: Canyon > number; width | rim to rim
  riverLength: River > number; length | length km
  volume: Chamber > number; volume | cubic metres
  area: District > number; area | km2
  population: District > number; population | residents
  discovered: Cave > date; discovered | year found
  rock: Cave > text; rock | rock type = limestone | gypsum | lava | marble
  open: Cave > text; open to public | show cave = true | false
  protection: Canyon > text; protection | designation = national park | nature reserve | unprotected
  explored: Trip > Cave; cave | explored | ~expeditions
  began: Trip > date; start date | began
  team: Trip > number; team size | cavers
questions:
  - 'Cave top(+caveDepth) = what is the deepest cave in the world | which cavern goes furthest down'
  - 'Canyon top(+canyonDepth) = what is the deepest canyon on earth | deepest gorge'
  - 'Cave top(+caveLength) +caveIn = where is the longest cave in the world | district with the longest cavern of all'
  - 'Canyon bottom(+width) = which gorge is the narrowest | could you tell me the least wide canyon'
  - 'Canyon top(+width) +canyonDepth = how deep is the widest canyon | depth of the broadest ravine'
  - 'Cave bottom(+caveDepth) +caveLength = how long is the shallowest cave | length of the least deep cavern'
  - 'Chamber top(+volume) +partOf = which cave has the biggest chamber | the largest hall is in what cave'
  - 'River top(+riverLength) -carvedBy = what canyons did the longest river carve | gorges along the longest stream'
  - 'District top(+area) = what is the largest district | biggest region of them all'
  - 'District bottom(ratio(+population, +area)) -caveIn = what caves are in the sparsest district | caverns of the most thinly peopled region'
  - 'District top(+population) -canyonIn count = how many canyons does the most populous district have | number of gorges in the region with most residents'
  - "District top(+area) -caveIn top(+caveDepth) +caveLength = how long is the deepest cave in the biggest district | length of the largest region's deepest cavern"
  - 'River top(+riverLength) -carvedBy top(+canyonDepth) +width = how wide is the deepest canyon on the longest river | width of the deepest gorge cut by the longest stream'
  - 'Cave top(+caveLength) -partOf bottom(+volume) = what is the smallest chamber in the longest cave | tiniest room of the longest cave system'
  - '"Gouffre Noir" +deepestPoint = what is the deepest point of gouffre noir | lowest point in the gouffre noir cave'
  - '"Whisper" +deepestPoint +volume = how big is the deepest point of whisper cave | volume of whisper''s lowest point'
  - 'Cave top(+caveLength) +deepestPoint = what is the deepest point of the longest cave | name the lowest point in the longest cavern'
  - '"Last Sump" -deepestPoint = last sump is the deepest point of which cave | what cave bottoms out at last sump'
  - '"Karsten" +longestCave = what is the longest cave in karsten | most extensive cave of the karsten district'
  - '"Pindar" +longestCave +caveDepth = how deep is the longest cave in pindar | depth of pindar''s most extensive cave'
  - '"Karsten" -caveIn top(+caveDepth) = what is the deepest cave in karsten | deepest cavern in the district of karsten'
  - '"Pindar" -caveIn bottom(+caveLength) = what is the shortest cave in pindar | pindar''s least long cavern'
  - '"West Fell" +longestCave +deepestPoint = what is the deepest point of the longest cave in west fell | lowest point of west fell''s most extensive cave'
  - '"Alto Vero" +next +longestCave = what are the longest caves of the districts around alto vero | most extensive cave in each neighbour of alto vero'
  - '"Alto Vero" -through top(+riverLength) = what is the longest river in alto vero | longest stream that runs through the alto vero region'
  - '"Verdan" +caveDepth = how deep is the verdan cave | depth of the cavern called verdan'
  - '"Verdan" +canyonDepth = how deep is the verdan canyon | depth of the gorge of verdan'
  - '"Verdan" +carvedBy = what river runs through verdan | which stream carved verdan'
  - '"Echo" +volume = how big is the echo chamber | cubic metres of the hall named echo'
  - '"Echo" +width = how wide is echo | distance from rim to rim at echo canyon'
  - '"Echo":Canyon describe = tell me about echo canyon | facts on the gorge called echo'
  - '"Tamar" +riverLength = how long is the tamar | length of the tamar river'
  - '"Kettle Hole" +caveLength = how long is kettle hole | how many km of passage does the cave kettle hole have'
  - 'Cave bottom(+discovered) = which cave was found first | earliest cavern to be discovered'
  - 'Cave top(+discovered) +rock = what rock is the most recently discovered cave in | rock type of the latest cave found'
  - 'District top(count(-caveIn)) = which district has the most caves | region with the greatest number of caverns'
  - 'Cave top(count(-partOf)) +caveDepth = how deep is the cave with the most chambers | depth of the cavern that has most halls'
  - '"Low Causse" +next count = how many districts border low causse | how many neighbours does the low causse region have'
  - 'District bottom(count(+next)) = which district has the fewest neighbours | region bordering the least other regions'
  - '"Karsten" +next top(+population) -canyonIn = what canyons are in the most populous district next to karsten | gorges of the karsten neighbour with most people'
  - '"Rio Seco" +through count = how many districts does the rio seco pass through | number of regions on the rio seco river'
  - '"West Fell" -caveIn show(sum(+caveLength)) = how long are all the caves in west fell put together | total km of cave in west fell'
  - '"Drava Mala" +through show(sum(+population)) = how many people live in the districts along the drava mala altogether | combined population of the regions the drava mala river flows through'
  - 'Canyon show(avg(+canyonDepth)) = how deep is the average canyon | mean depth of all gorges'
  - 'Cave gt(+caveDepth, "Sima del Aire") = which caves are deeper than sima del aire | caverns going further down than sima del aire'
  - 'Canyon lt(+width, "Wolf Throat") count = how many canyons are narrower than wolf throat | number of gorges less wide than wolf throat'
  - '"P-17"|"Whisper":Cave top(+caveLength) = which is longer, p-17 or whisper | the longer cave out of whisper and p-17'
  - '"The Cathedral":Chamber gt(+volume, "Salle Martel") ask = is the cathedral bigger than salle martel | does the cathedral have more volume than salle martel'
  - '"Barranco Rojo":Canyon show(diff(+canyonDepth, "Tamar Gorge")) = how much deeper is barranco rojo than tamar gorge | depth difference of barranco rojo and tamar gorge'
  - '"lava" -rock count = how many lava ones are there | number of caves in lava'
  - '"gypsum" -rock top(+caveLength) = what is the longest gypsum one | longest gypsum cave in the world'
  - '"marble" -rock with(+caveIn "Pindar") = the marble ones in pindar | which pindar caves are in marble'
  - '"national park" -protection top(+canyonDepth) = deepest one that is a national park | which national park canyon is deepest'
  - '"limestone" -rock gt(+caveDepth, 1000) = limestone ones deeper than 1,000 m | which limestone caves go down over 1000 metres'
  - 'Cave with(+open "true") top(+caveDepth) = what is the deepest cave you can visit | deepest show cave'
  - 'SeaCave top(+caveLength) +discovered = when was the longest sea cave found | discovery year of the longest coastal cave'
  - 'District lacks(-canyonIn) top(+area) = biggest district with no canyons | which is the largest region lacking a gorge'
  - 'Cave lacks(-explored) count = how many caves have never had an expedition | count caverns with no survey trips'
  - '"Gouffre Noir" -explored bottom(+began) +team = how many cavers were on the first expedition to gouffre noir | team size of the earliest descent of gouffre noir'
  - 'Trip top(+team) +explored = where did the biggest expedition go | cave explored by the largest team'
  - 'Trip top(+began) +explored +caveIn = in which district was the latest expedition | region of the most recent descent'
  - '"Hall of Giants" +partOf +caveIn = what district is the hall of giants in | which region do i go to for hall of giants'
  - '"Wolf Throat" +carvedBy -carvedBy others = what other canyons are on the same river as wolf throat | more gorges cut by wolf throat''s stream'
  - 'Cave top(+caveDepth, 3) +caveIn = where are the three deepest caves | districts of the top 3 caverns for depth'
  - '"Lost Fork" -carvedBy sort(+width) = canyons on the lost fork from narrowest to widest | list the lost fork river''s gorges, narrowest first'
  - 'District show(it, max(-caveIn +caveDepth)) = greatest cave depth in each district | for every region how far down do its caves go at most'
  - 'Cave lt(+discovered, 1850) = caves found before 1850 | which caverns were known earlier than 1850'
  - '"Tamar" +through ask("Karsten") = does the tamar flow through karsten | is the district of karsten on the tamar river'
  - '"Pindar" +longestCave ask("Kettle Hole") = is kettle hole the longest cave in pindar | is pindar''s most extensive cave kettle hole'
  - 'District gt(count(-through), 2) = districts with more than two rivers | which regions have over 2 streams running through'
  - 'Canyon top(ratio(+canyonDepth, +width)) = which canyon is deepest for its width | gorge with the highest depth to width ratio'
  - 'Canyon none = what is the longest canyon | which gorge is the oldest'
  - 'Cave none = what is the coldest cave | which cavern has the most bats'
  - '"Whisper":Cave none = who discovered whisper cave | how much does it cost to get into whisper'
  - 'Cave top(+caveDepth) none = how long does it take to climb down the deepest cave | why is the deepest cavern so deep'
  - '"Gouffre Noir" +deepestPoint none = how cold is the deepest point of gouffre noir | who first reached gouffre noir''s lowest point'
  - 'River none = which river is the deepest | fastest stream in the world'
  - '"Verdan":Canyon none = can you raft the verdan gorge | how many tourists does verdan canyon get'
