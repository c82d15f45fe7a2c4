# Model-labelled. The format is described in README.md.
classes:
  Castle: castle | fortress | stronghold = Dunmarrow | Blackrock Keep | Carrick | Castell Gwyn | Ravensey | Montclair
  Ruin: Castle > ruin | ruined castle
  County: county | shire = Carrick | Westmere | North Ayle | Kildarn | Fenshire | March
  Town: town | borough | city = Ravensey | Market Orton | Kilbrae | Saint Brides | Bath End
  River: river | stream = Ayle | Great Wend | Teme Water | March | Lugg
  Family: family | house | clan = Montclair | De Lacey | MacAuley | Fitzwarren
  Siege: siege | attack | assault
relations:
  castleIn: Castle > County; county | located in | ~has castle
  townIn: Town > County; county | located in | ~has town
  borders: County > County; borders | adjoins | neighbour | ~bordered by
  seat: County > Town; county town | administrative seat | ~county town of
  largestTown: County > Town; largest town | most populous town | ~largest town of
  oldestCastle: County > Castle; oldest castle | earliest fortress | ~oldest castle of
  nearestTown: Castle > Town; nearest town | closest town | ~nearest town of
  through: River > County; flows through | passes through | ~has river
  overlooks: Castle > River; overlooks | stands on | ~guarded by
  owner: Castle > Family; owner | held by | ~owns
  height: Castle > number; height | keep height
  visitors: Castle > number; visitors | yearly visitors
  area: County > number; area | square miles
  countyPop: County > number; population | inhabitants | pop
  townPop: Town > number; population | inhabitants | pop
  length: River > number; length | miles
  built: Castle > date; built | founded
  townFounded: Town > date; founded | charter year
  style: Castle > text; style | architecture = Norman | Gothic | concentric | tower house
  open: Castle > text; open to public | visitable = true | false
  besieged: Siege > Castle; castle | target | ~sieges
  attacker: Siege > Family; attacker | led by | ~laid siege
  days: Siege > number; length | duration | days
  began: Siege > date; began | year
  outcome: Siege > text; outcome | result = captured | repelled | abandoned
questions:
  - 'County top(+area) = what is the biggest county in the land | largest shire'
  - 'County bottom(+area) +seat = what is the county town of the smallest county | administrative seat of the tiniest shire'
  - 'County top(+countyPop) = which is the most populous county | could you tell me what shire has the most people'
  - 'County bottom(ratio(+countyPop, +area)) +oldestCastle = what is the oldest castle in the sparsest county | earliest fortress of the most thinly populated shire'
  - 'Town top(+townPop) +townIn = where is the biggest town of all | which county has the most populous borough'
  - 'Town bottom(+townFounded) +townPop = how big is the oldest town | population of the first borough to be founded'
  - 'Castle bottom(+built) = what is the oldest castle in the world | first fortress ever built'
  - 'Castle top(+built) +owner = who owns the newest castle | family holding the latest built fortress'
  - 'Castle top(+height) +height = how tall is the tallest castle | height of the highest stronghold'
  - 'Castle top(+visitors) +castleIn = where is the most popular castle | county of the busiest fortress'
  - 'River top(+length) +through = what counties does the longest river run through | shires along the longest stream'
  - 'Siege top(+days) +besieged = where was the longest siege | which castle was under attack longest'
  - 'Siege bottom(+began) +attacker = who led the first siege | family behind the earliest attack'
  - "County top(+area) -castleIn top(+height) +built = when was the tallest castle in the biggest county built | founding date of the largest shire's highest fortress"
  - 'County top(+countyPop) -townIn bottom(+townPop) = what is the smallest town in the most populous county | tiniest borough of the shire with most inhabitants'
  - 'River top(+length) -overlooks bottom(+built) +height = how tall is the oldest castle on the longest river | height of the earliest fortress overlooking the longest stream'
  - 'County bottom(+area) -through top(+length) +length = how long is the longest river in the smallest county | miles of the longest stream passing through the tiniest shire'
  - '"Westmere" +oldestCastle = what is the oldest castle in westmere | earliest fortress in the county of westmere'
  - '"Kildarn" +oldestCastle +height = how tall is the oldest castle in kildarn | keep height of kildarn''s earliest fortress'
  - '"Westmere" -castleIn top(+built) = what is the newest castle in westmere | most recently built fortress of westmere county'
  - '"Westmere" -townIn bottom(+townFounded) = what is the oldest town in westmere | earliest borough in the county of westmere'
  - '"Fenshire" +largestTown = what is the largest town in fenshire | fenshire''s most populous town'
  - '"North Ayle" +largestTown +townFounded = when was the biggest town in north ayle founded | charter year of north ayle''s largest town'
  - '"Dunmarrow" +nearestTown = what is the nearest town to dunmarrow | closest town to dunmarrow castle'
  - 'Castle top(+height) +nearestTown = which town is closest to the tallest castle | nearest town to the highest fortress'
  - '"Kilbrae" -largestTown +area = how big is the county whose largest town is kilbrae | area of the shire with kilbrae as most populous town'
  - '"Fenshire" +borders +oldestCastle = what are the oldest castles of the counties bordering fenshire | earliest fortress in each neighbour of fenshire'
  - 'County +seat top(+townPop) = what is the biggest county town | which administrative seat has the most people'
  - '"Carrick" +height = how tall is carrick | height of carrick castle'
  - '"Carrick" +area = how big is the county of carrick | square miles of carrick'
  - '"Carrick" +castleIn = what county is carrick castle in | where is the fortress of carrick'
  - '"March" +length = how long is the march | length of the march river'
  - '"March" +countyPop = how many people live in march | population of the county of march'
  - '"Ravensey" +built = when was ravensey castle built | founding of the fortress of ravensey'
  - '"Ravensey" +townFounded = when was the town of ravensey founded | charter year of ravensey borough'
  - '"Montclair" -owner = what do the montclairs own | castles held by the montclair family'
  - '"Montclair":Castle describe = tell me about montclair castle | what do you know of the fortress called montclair'
  - '"Kildarn" +borders count = how many counties border kildarn | how many neighbours does the county of kildarn have'
  - 'County top(count(+borders)) = which county borders the most counties | shire with the most neighbours'
  - 'County top(count(-castleIn)) +seat +townPop = how many people live in the county town of the county with the most castles | population of the seat of the shire having most fortresses'
  - '"Westmere" +borders bottom(+area) -castleIn = what castles are in the smallest county next to westmere | fortresses of westmere''s tiniest neighbour'
  - 'County top(+area) +borders top(+countyPop) = what is the most populous county bordering the largest county | which neighbour of the biggest shire has most people'
  - '"Lugg" +through count = how many counties does the lugg river go through | number of shires on the lugg'
  - '"Great Wend" +through show(sum(+area)) = what is the total area of the counties the great wend flows through | combined size of the shires along the river great wend'
  - '"Fenshire" -castleIn show(sum(+visitors)) = how many people visit the castles of fenshire in all | total yearly visitors to fenshire''s fortresses'
  - 'County show(avg(+countyPop)) = how many people live in the average county | mean population of the shires'
  - '"Castell Gwyn" -besieged +attacker = who attacked castell gwyn | families that laid siege to castell gwyn'
  - '"De Lacey" -owner +castleIn = in which counties do the de laceys have castles | shires where the house of de lacey holds a fortress'
  - '"Market Orton" +townIn -castleIn = what castles are in the same county as market orton | i am staying in market orton, which fortresses does the shire have'
  - 'Castle top(count(-besieged)) +owner = who owns the most besieged castle | holder of the fortress attacked most often'
  - 'Castle lt(+built, "Dunmarrow") = which castles are older than dunmarrow | fortresses built before dunmarrow castle'
  - 'County lt(+area, "Kildarn") count = how many counties are smaller than kildarn | number of shires with less land than the county of kildarn'
  - 'Town gt(+townPop, "Saint Brides") = what towns are bigger than saint brides | boroughs with more people than saint brides'
  - '"Ayle"|"Teme Water":River top(+length) = which is longer, the ayle or teme water | the longer of the rivers teme water and ayle'
  - '"Blackrock Keep":Castle gt(+height, "Castell Gwyn") ask = is blackrock keep taller than castell gwyn | does blackrock keep stand higher than castell gwyn'
  - '"Fenshire":County show(ratio(+countyPop, +area)) = what is the population density of fenshire | how crowded is the county of fenshire'
  - '"Norman" -style count = how many norman ones are there | number of norman castles'
  - '"tower house" -style top(+height) = what is the tallest tower house | highest of the tower houses'
  - '"Gothic" -style with(+castleIn "Kildarn") = the gothic ones in kildarn | which kildarn castles are gothic'
  - '"repelled" -outcome top(+days) +besieged = where was the longest one that was repelled | castle that beat off the lengthiest siege'
  - '"concentric" -style lt(+built, 1300) = concentric ones from before 1300 | which concentric castles are older than 1300'
  - 'Castle with(+open "true") bottom(+visitors) = quietest castle that is open to the public | least visited fortress you can go into'
  - 'Ruin bottom(+built) +nearestTown = what is the nearest town to the oldest ruin | closest town to the earliest ruined castle'
  - 'County lacks(-castleIn) top(+area) = biggest county with no castle | which is the largest shire without a fortress'
  - 'Castle lacks(-besieged) count = how many castles were never besieged | count fortresses that had no attack'
  - 'County without(+borders "Westmere") count = how many counties do not border westmere | number of shires that are not next to westmere'
  - 'County gt(count(+borders), 4) = counties with more than four neighbours | which shires border over 4 others'
  - 'Castle bottom(+built, 3) +castleIn = where are the three oldest castles | counties of the 3 earliest fortresses'
  - '"North Ayle" -townIn sortdown(+townPop) = towns of north ayle from biggest to smallest | list north ayle''s boroughs, most people first'
  - 'County show(it, +largestTown) = what is the largest town of each county | every shire with its most populous town'
  - '"Kildarn" +oldestCastle ask("Dunmarrow") = is dunmarrow the oldest castle in kildarn | is kildarn''s earliest fortress dunmarrow'
  - 'County gt(+largestTown +townPop, +seat +townPop) = in which counties is the largest town bigger than the county town | shires whose most populous town has more people than their seat'
  - 'Castle none = which castle has the thickest walls | what is the most haunted castle'
  - 'County none = what is the hilliest county | which shire is the poorest'
  - '"Dunmarrow":Castle none = how many rooms does dunmarrow have | what does it cost to get into dunmarrow castle'
  - 'Siege top(+days) none = how many died in the longest siege | why did the longest attack last so long'
  - '"Westmere" +oldestCastle none = how deep is the moat of the oldest castle in westmere | what stone is westmere''s earliest fortress made of'
  - '"March":River none = how deep is the march river | where does the river march rise'
  - 'Family none = which is the richest family | what is the oldest clan'
