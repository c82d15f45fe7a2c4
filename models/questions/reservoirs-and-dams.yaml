# Model-labelled. The format is described in README.md.
classes:
  Dam: dam | barrage | barrier = High Corran | Santa Ana | Kessel | D-114 | Three Forks | Victory
  Hydro: Dam > hydroelectric dam | power dam
  Reservoir: reservoir | lake | artificial lake = Kessel | Lake Amity | Upper Dunn Water | Embalse Grande | Stillmere
  River: river | stream | watercourse = Corran | Dunn | Rio Manso | White Arle | Ossa
  Region: region | province | district = Ossa | High Moor | Valcreux | South Riding | Tierra Alta
  Town: town | city | community = Ferrybridge | Almonte | New Dunn | Victory | Lindau
  Reading: level reading | measurement | gauge reading
relations:
  river: Dam > River; river | built on | ~dammed by
  holds: Dam > Reservoir; impounds | reservoir | ~held back by
  damIn: Dam > Region; region | located in | ~has dam
  townIn: Town > Region; region | located in | ~has town
  through: River > Region; flows through | crosses | ~has river
  tributary: River > River; tributary of | flows into | ~has tributary
  borders: Region > Region; borders | adjoins | ~bordered by
  supplies: Reservoir > Town; supplies | provides water to | ~gets water from
  nearestTown: Dam > Town; nearest town | closest settlement | ~nearest town of
  largestTown: Region > Town; largest town | biggest town | ~largest town of
  height: Dam > number; height | height m
  damLength: Dam > number; length | crest length
  riverLength: River > number; length | length km
  capacity: Reservoir > number; capacity | volume | storage
  depth: Reservoir > number; depth | maximum depth
  townPop: Town > number; population | residents
  regionPop: Region > number; population | residents
  area: Region > number; area | km2
  built: Dam > date; completed | year built
  design: Dam > text; dam type | construction = arch | gravity | earthfill | buttress
  purpose: Reservoir > text; purpose | main use = drinking water | irrigation | flood control
  swimming: Reservoir > text; swimming allowed | bathing = true | false
  readAt: Reading > Reservoir; reservoir | measured at | ~readings
  level: Reading > number; water level | level m
  taken: Reading > date; date | taken on
questions:
  - 'Dam top(+height) = what is the tallest dam in the world | highest dam'
  - 'Dam top(+damLength) = which dam is the longest | could you tell me the longest barrage there is'
  - 'River top(+riverLength) -river count = how many dams are on the longest river | number of barrages across the longest watercourse'
  - 'Dam bottom(+height) +river = what river is the lowest dam on | the least tall dam blocks which stream'
  - 'Dam bottom(+built) +height = how tall is the oldest dam | height of the first dam ever built'
  - 'Dam top(+built) +damIn = where is the newest dam | region of the latest barrage'
  - 'Reservoir top(+capacity) = what is the biggest reservoir | which lake holds the most water'
  - 'Reservoir top(+depth) -holds = which dam holds back the deepest reservoir | dam of the deepest lake'
  - 'Reservoir bottom(+depth) +capacity = how much does the shallowest reservoir hold | volume of the least deep lake'
  - 'Town top(+townPop) -supplies = where does the biggest town of all get its water | reservoirs supplying the most populous city'
  - 'Region top(+area) = what is the largest region | biggest province in the land'
  - 'Region top(ratio(+regionPop, +area)) -damIn = what dams are in the densest region | barrages of the most crowded province'
  - "River top(+riverLength) -river top(+height) +built = when was the tallest dam on the longest river built | completion year of the longest river's highest barrage"
  - "Region top(+area) -damIn bottom(+built) +damLength = how long is the oldest dam in the biggest region | crest length of the largest province's first dam"
  - 'Region top(+regionPop) -through bottom(+riverLength) = what is the shortest river in the most populous region | least long stream crossing the province with most people'
  - 'Reservoir top(+capacity) +supplies bottom(+townPop) = what is the smallest town supplied by the largest reservoir | tiniest community drinking from the biggest lake'
  - '"High Moor" +largestTown = what is the largest town in high moor | biggest town of the high moor region'
  - '"Valcreux" +largestTown -supplies = which reservoir supplies the biggest town in valcreux | water source of valcreux''s largest town'
  - '"High Moor" -townIn bottom(+townPop) = what is the smallest town in high moor | least populous community in the province of high moor'
  - '"Santa Ana" +nearestTown = what is the nearest town to santa ana | closest settlement to the santa ana dam'
  - 'Dam top(+height) +nearestTown +townPop = how many people live in the town nearest the tallest dam | population of the closest settlement to the highest barrage'
  - '"Lindau" -nearestTown = which dams have lindau as their nearest town | lindau is the closest settlement to what dams'
  - 'Region bottom(+area) +largestTown = what is the largest town in the smallest region | biggest town of the tiniest province'
  - '"Tierra Alta" -damIn top(+height) = what is the highest dam in the region of tierra alta | tierra alta''s tallest barrage'
  - '"Dunn" +through +largestTown = what are the largest towns of the regions the dunn flows through | biggest town in each province along the dunn river'
  - '"Kessel" +height = how high is kessel | height of the kessel dam'
  - '"Kessel" +depth = how deep is kessel | maximum depth of the kessel reservoir'
  - '"Ossa" +riverLength = how long is the ossa | length of the ossa river'
  - '"Ossa" +regionPop = how many people live in ossa | population of the province of ossa'
  - '"Ossa" -tributary count = how many rivers flow into the ossa | number of tributaries the ossa has'
  - '"Victory" +damLength = how long is victory | crest length of the victory dam'
  - '"Victory" +townIn = what region is the town of victory in | where is the city called victory'
  - '"Victory" +damIn = what region is the victory dam in | where is the barrage named victory'
  - '"Kessel":Reservoir describe = tell me about kessel reservoir | what do you know about the lake kessel'
  - '"Stillmere" -holds +river = what river is stillmere on | which stream was dammed to make stillmere'
  - '"Three Forks" +holds +supplies = which towns get their water from three forks | communities relying on the three forks dam'
  - '"Almonte" -supplies -holds = what dams does almonte depend on for water | barrages behind the water supply of almonte'
  - '"Corran" -river +holds top(+capacity) = what is the biggest reservoir on the corran | largest lake dammed on the corran river'
  - '"South Riding" +borders count = how many regions border south riding | how many neighbours does south riding have'
  - 'Region top(count(+borders)) +regionPop = how many people live in the region with the most neighbours | population of the province bordering most others'
  - '"Valcreux" +borders top(+area) -damIn count = how many dams are in the biggest region next to valcreux | number of barrages in valcreux''s largest neighbour'
  - 'River top(count(-river)) = which river has the most dams | most dammed watercourse'
  - 'River top(count(-tributary)) +riverLength = how long is the river with the most tributaries | length of the stream that most others flow into'
  - '"Rio Manso" -tributary top(+riverLength) = what is the longest tributary of the rio manso | longest stream flowing into the rio manso river'
  - 'Reservoir show(sum(+capacity)) = how much water can all the reservoirs hold together | total storage of every lake'
  - '"Lake Amity" +supplies show(sum(+townPop)) = how many people in total get water from lake amity | combined population of the towns lake amity supplies'
  - '"High Moor" -through show(sum(+riverLength)) = what is the total length of the rivers in high moor | add up how long the streams crossing high moor are'
  - 'Hydro show(avg(+height)) = how tall is the average hydroelectric dam | mean height of power dams'
  - 'Dam gt(+height, "High Corran") = which dams are taller than high corran | barrages higher than the high corran dam'
  - 'Reservoir gt(+capacity, "Stillmere") count = how many reservoirs are bigger than stillmere | number of lakes holding more than stillmere'
  - 'River lt(+riverLength, "White Arle") = what rivers are shorter than the white arle | streams not as long as the white arle river'
  - '"D-114"|"Three Forks":Dam bottom(+built) = which is older, d-114 or three forks | which of three forks and d-114 was built first'
  - '"Lake Amity":Reservoir gt(+depth, "Embalse Grande") ask = is lake amity deeper than embalse grande | does lake amity go further down than embalse grande'
  - '"Almonte":Town show(diff(+townPop, "Ferrybridge")) = how many more people live in almonte than ferrybridge | population gap between almonte and ferrybridge'
  - '"arch" -design top(+height) = what is the tallest arch one | highest arch dam in the world'
  - '"earthfill" -design count = how many earthfill ones are there | number of earth dams'
  - '"gravity" -design with(+river "Dunn") = the gravity ones on the dunn | which dams on the dunn river are gravity type'
  - '"irrigation" -purpose top(+capacity) = biggest one for irrigation | which is the largest reservoir for watering crops'
  - '"buttress" -design lt(+built, 1940) = buttress ones from before 1940 | which buttress dams are older than 1940'
  - 'Reservoir with(+swimming "true") bottom(+depth) = shallowest reservoir you can swim in | which lake that allows bathing is least deep'
  - 'Hydro bottom(+built) +holds = which reservoir is behind the first hydroelectric dam | lake of the oldest power dam'
  - 'River lacks(-river) top(+riverLength) = what is the longest river with no dam | longest undammed watercourse'
  - 'Town lacks(-supplies) count = how many towns have no reservoir | count communities not supplied by any lake'
  - '"Upper Dunn Water" -readAt top(+taken) +level = what is the latest level at upper dunn water | most recent water level reading for upper dunn water'
  - '"Stillmere" -readAt bottom(+level) +taken = when was stillmere at its lowest | date of the lowest level measured at stillmere'
  - 'Dam gt(+height, 150) count = how many dams are over 150 metres | number of barrages taller than 150 m'
  - 'Reservoir top(+depth, 3) = the three deepest reservoirs in the world | top 3 lakes for depth'
  - '"Corran" -river sort(+built) = dams on the corran, oldest first | list the corran river''s barrages in the order they were built'
  - 'Region show(it, count(-damIn)) = how many dams does each region have | barrage count by province'
  - 'Town gt(count(-supplies), 1) = which towns have more than one reservoir | communities getting water from several lakes'
  - '"Valcreux" +largestTown ask("New Dunn") = is new dunn the largest town in valcreux | is valcreux''s biggest town new dunn'
  - 'Dam none = which dam is the thickest | what was the most expensive dam'
  - 'Reservoir none = what is the cleanest reservoir | which lake is the warmest'
  - '"Santa Ana":Dam none = who built the santa ana dam | is santa ana going to burst'
  - 'Dam top(+height) none = how much power does the tallest dam make | how many workers built the highest barrage'
  - '"High Moor" +largestTown none = when was the largest town in high moor founded | water bill in high moor''s biggest town'
  - '"Ossa":River none = how wide is the ossa river | what fish live in the river ossa'
  - 'River none = which river is the fastest | muddiest stream of all'
