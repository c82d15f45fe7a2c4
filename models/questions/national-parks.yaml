# Model-labelled. The format is described in README.md.
classes:
  Park: national park | park | protected area = Glass Lake | Mount Teravo | Karoo Sands | Echo | Three Sisters Wilderness
  MarinePark: Park > marine park | marine reserve
  Country: country | nation = Chile | Kenya | New Zealand | Finland | Canada
  Trail: trail | hike | walking route | track = Ridge Loop | T-14 | Old Miners Way | Echo | Skyline
  Campsite: campsite | campground | camp = Pine Flat | Camp 4B | Otter Creek | Solitude | Lower Meadow Camp
  Species: species | taxon | wildlife species = grey wolf | puma | Andean condor | silver beech | black rhino
  Plant: Species > plant | plant species
  Ranger: ranger | warden | park officer = Tomas Ibarra | Aroha Ngata | Faith Wanjiru | Eero Salo
  Population: population record | census entry | occurrence
relations:
  country: Park > Country; country | located in | ~parks
  area: Park > number; area | size km2 | extent
  visitors: Park > number; annual visitors | visitation | visits per yr
  entryFee: Park > number; entrance fee | admission | entry price
  established: Park > date; established | designated on | est
  heritage: Park > text; world heritage site | unesco listed = true | false
  adjoins: Park > Park; adjoins | borders | ~bordered by
  trailPark: Trail > Park; park | runs through | ~trails
  length: Trail > number; length | distance km | dist
  climb: Trail > number; elevation gain | ascent | climb m
  difficulty: Trail > text; difficulty | grade = easy | moderate | strenuous
  trailStatus: Trail > text; status | trail condition = open | closed | seasonal
  onTrail: Campsite > Trail; on trail | reached by | ~campsites
  pitches: Campsite > number; pitches | number of tent sites | capacity
  nightly: Campsite > number; nightly fee | price per night | rate
  altitude: Campsite > number; altitude | elevation | height asl
  water: Campsite > text; drinking water | potable water = true | false
  redList: Species > text; conservation status | iucn category | red list = endangered | vulnerable | least concern
  species: Population > Species; species | taxon counted | ~populations
  countedIn: Population > Park; park | recorded in | ~wildlife records
  individuals: Population > number; individuals | estimated number | pop est
  surveyed: Population > date; survey date | counted on
  station: Ranger > Park; stationed at | duty park | ~rangers
  joined: Ranger > date; joined | service start | appointed
  patrols: Ranger > Trail; patrols | responsible for | ~patrolled by
questions:
  - 'Population lt(+individuals, 50) +species = Which species are down to fewer than 50 in some park? | taxa with a census entry under 50 individuals'
  - 'Ranger count = How many wardens are there? | ranger headcount'
  - '"black rhino" -species top(+individuals) +countedIn = Which park has the most black rhinos? | where is the biggest black rhino population'
  - 'Park show(it, +entryFee) = What does each park charge to get in? | admission by park'
  - '"Finland" -country ask("Karoo Sands") = Is Karoo Sands in Finland? | is karoo sands one of finland''s parks'
  - 'Park without(+country "Chile") count = How many parks are outside Chile? | number of non-Chilean protected areas'
  - 'Park with(+heritage "true") has(-trailPark -onTrail) = World Heritage parks that have a campsite | Which UNESCO listed parks have somewhere to camp along a trail?'
  - '"Otter Creek" +onTrail +trailPark = Which park is Otter Creek in? | I''ve booked otter creek, what national park is that'
  - '"Lower Meadow Camp" +onTrail +trailPark show(+entryFee, +visitors) = Entrance fee and yearly visitors for the park where Lower Meadow Camp is | what does the park containing lower meadow camp cost to enter, and how many go each year'
  - 'Campsite sortdown(+pitches) = List the campgrounds from most pitches to fewest. | camps ordered by capacity, largest first'
  - '"T-14" -onTrail ask("Otter Creek") = Does T-14 take you to Otter Creek? | is otter creek on the t-14 trail'
  - '"Glass Lake" -trailPark -onTrail = Where can I camp in Glass Lake? | glass lake campgrounds'
  - '"Mount Teravo" -countedIn lacks(+individuals) +species = Which species are recorded at Mount Teravo without a number estimate? | mount teravo taxa whose record is missing individuals'
  - '"Echo" +country = What country is Echo in? | echo national park, which nation'
  - 'Campsite with(+water "true") lt(+nightly, 15) = campsites with drinking water for under 15 a night | I want a camp that has potable water and costs less than 15, which ones qualify?'
  - 'Park lacks(-station) show(avg(+area)) = On average how big are the parks with no rangers? | mean area of unstaffed parks'
  - '"Lower Meadow Camp" show(diff(+altitude, "Solitude")) = How much higher is Lower Meadow Camp than Solitude? | elevation difference, lower meadow camp vs solitude'
  - '"silver beech" -species +countedIn = Where does silver beech grow? | parks with silver beech'
  - 'Country lacks(-country) = Which countries have no national park? | nations without any protected area'
  - '"Glass Lake" +adjoins with(-countedIn +species "black rhino") = Which parks next to Glass Lake have black rhino? | neighbours of glass lake where black rhinos live'
  - 'Park +country top(sum(back +area)) = Which country has the most parkland in total? | nation with the largest combined park area'
  - '"Echo":Trail gt(+climb, 800) ask = Does Echo climb more than 800 metres? | is the ascent on echo over 800'
  - '"Camp 4B" +onTrail = Which trail gets me to Camp 4B? | route to camp 4b'
  - 'Ranger lacks(+station) = rangers not assigned to any park | Which wardens have no duty park?'
  - '"Skyline":Trail none = Are dogs allowed on Skyline? | where do I park the car for the skyline hike'
  - 'Population top(+surveyed, 3) show(+species, +countedIn, +individuals) = Species, park and number counted for the three latest census entries | 3 most recently surveyed populations - what, where and how many individuals'
  - '"Glass Lake" +adjoins none = What are the opening hours of the parks bordering Glass Lake? | annual rainfall in glass lake''s neighbouring parks'
  - 'Ranger eq(+joined, 2019) show(it, count(+patrols)) = For rangers who joined in 2019, how many trails does each patrol? | wardens appointed 2019 with their number of routes'
  - 'Species top(count(-species +countedIn)) = Which species is found in the most parks? | most widespread taxon across protected areas'
  - '"Ridge Loop" -patrols +joined = When did the ranger who looks after Ridge Loop join? | service start for whoever patrols ridge loop'
  - 'Trail with(+trailStatus "closed") count = How many trails are shut? | number of closed tracks'
  - 'Trail gt(+length, 20) show(it, count(-onTrail)) = Show hikes longer than 20 km and how many campsites each has. | camp count for every trail over twenty kilometres'
  - '"grey wolf" -species +countedIn count = In how many parks do grey wolves live? | grey wolf, number of parks'
  - '"grey wolf" -species show(sum(+individuals)) = How many grey wolves are there across all the parks? | total grey wolf pop est'
  - 'Park or(gt(+visitors, 1000000), with(+heritage "true")) = parks with over 1 million visitors or World Heritage status | Which parks are UNESCO listed, or else draw more than 1,000,000 a year?'
  - '"Kenya" -country -countedIn +species = What wildlife can you see in Kenya''s parks? | species recorded in Kenya'
  - '"Camp 4B" show(+water, +altitude) = Is there drinking water at Camp 4B, and how high up is it? | camp 4b potable water and elevation'
  - '"Echo" +adjoins top(+visitors) = What''s the busiest park bordering Echo? | most visited neighbour of echo'
  - '"Echo" -patrols ask("Aroha Ngata") = Does Aroha Ngata patrol Echo? | is echo one of the routes aroha ngata is responsible for'
  - '"Glass Lake" -trailPark show(it, +climb) = Give me the Glass Lake trails with the ascent of each. | elevation gain per hike in glass lake'
  - '"New Zealand" -country le(+visitors, 50000) sortdown(+area) = New Zealand parks with at most 50,000 visitors, biggest first | Order by descending size the parks in new zealand that get 50000 visits or fewer.'
  - '"Aroha Ngata" +station -station others = Who works at the same park as Aroha Ngata? | aroha ngata''s fellow wardens at her station'
  - 'Campsite with(+onTrail +trailStatus "open") = Which camps are on a trail that''s open? | campsites reachable by an open track'
  - '"Andean condor" +redList = How threatened is the Andean condor? | andean condor iucn category'
  - 'Park lt(+area, 100) show(it, sum(-trailPark +length)) = For parks smaller than 100 km2, the total trail distance in each | how many km of track does each park under 100 in area have altogether'
  - '"Faith Wanjiru" +station +country = Which country does Faith Wanjiru work in? | faith wanjiru is posted in what nation'
  - '"Echo" -onTrail = Where can you pitch a tent along Echo? | campsites on the echo trail'
  - '"Solitude" +nightly = How much is a night at Solitude? | solitude camp rate'
  - '"Tomas Ibarra" +patrols = Which routes does Tomas Ibarra cover? | tomas ibarra''s beat'
  - 'Park le(+established, 1930) = parks designated in 1930 or earlier | Which protected areas were established no later than 1930?'
  - "Park bottom(+established) = What's the oldest national park? | first park ever designated"
  - '"Karoo Sands" +visitors = How many people go to Karoo Sands each year? | karoo sands visitation'
  - '"Karoo Sands" +area = How big is Karoo Sands? | extent of karoo sands'
  - '"Pine Flat" +onTrail -patrols = Which ranger covers the route to Pine Flat? | who patrols the trail pine flat is on'
  - '"puma" -species +countedIn +country = In which countries are there pumas? | puma range by nation'
  - '"Mount Teravo" -trailPark with(+difficulty "easy") bottom(+length) = What''s the shortest easy walk at Mount Teravo? | mount teravo trails graded easy, least distance'
  - 'Trail top(ratio(+climb, +length)) = Which trail is steepest, in ascent per km? | hike with the highest ratio of elevation gain to length'
  - '"Ridge Loop"|"Skyline":Trail top(+length) = Which is longer, Ridge Loop or Skyline? | skyline vs ridge loop, the one with more km'
  - '"Three Sisters Wilderness" -countedIn +species with(+redList "endangered") = What endangered species live in Three Sisters Wilderness? | three sisters wilderness wildlife listed as endangered'
  - '"Glass Lake" -countedIn +species is(Plant) count = How many plant species does Glass Lake have? | count the plants recorded in glass lake'
  - '"Echo":Park ask(MarinePark) = Is Echo a marine reserve? | echo - marine park?'
  - 'MarinePark top(+area, 5) = five largest marine parks | Which 5 marine reserves cover the most area?'
  - 'Park with(-countedIn +species "puma") with(-countedIn +species "Andean condor") = Where could I see both a puma and an Andean condor? | parks having andean condor as well as puma'
  - 'Trail +difficulty show(it, count(back)) = number of trails at each grade | How many hikes are there per difficulty level?'
  - "Trail +difficulty show(it, avg(back +climb)) = What's the average ascent for each difficulty? | mean climb by trail grade"
  - 'Trail lacks(-patrols) with(+difficulty "strenuous") = Which of the really hard trails does nobody patrol? | strenuous routes with no ranger'
  - 'Park gt(+area, "Glass Lake") lt(+entryFee, "Glass Lake") = Which parks are bigger than Glass Lake but cheaper to enter than it? | parks beating glass lake on size with a lower admission than glass lake'
  - 'Trail between(+length, 5, 10) without(+trailStatus "closed") = hikes of 5 to 10 km that aren''t closed | Skip the closed ones and show me trails between five and ten kilometres.'
  - 'Campsite top(+altitude) +onTrail = Which trail leads to the highest campsite? | route for the camp at the greatest elevation'
  - 'Park gt(+entryFee, avg) count = How many parks charge more than average for entry? | count of parks with above-mean admission'
  - '"Eero Salo" connect("Old Miners Way":Trail) = How is Eero Salo related to Old Miners Way? | connection between eero salo and old miners way'
  - '"Mount Teravo" describe = Give me the facts on Mount Teravo. | mount teravo info'
  - 'Species with(+redList "endangered"|"vulnerable") isnt(Plant) = endangered or vulnerable species other than plants | Excluding plants, which taxa are vulnerable or endangered?'
  - 'Ranger bottom(+joined) +station = Where is the longest-serving ranger based? | duty park of the first warden appointed'
  - 'Population with(+species "puma") with(+countedIn "Glass Lake") +individuals = How many pumas live in Glass Lake? | glass lake puma estimate'
  - 'Park top(ratio(+visitors, +area)) = Which park is most crowded per square km? | highest visitors to area ratio among parks'
  - '"puma":Species none = What do pumas eat? | how much does a puma weigh'
  - 'Park none = Which park is best for a honeymoon? | park with the largest budget'
  - 'Campsite none = campgrounds with showers | Which camps allow fires?'
  - '"Tomas Ibarra":Ranger none = What languages does Tomas Ibarra speak? | tomas ibarra salary'
  - 'Trail with(+trailStatus "closed") none = When will the closed trails reopen? | why are some tracks closed'
