# Model-labelled. The format is described in README.md.
classes:
  Island: island | isle | islet = Skarvoy | Santa Lucia del Mar | Little Tern | Motu Iti | Hope | Corvina
  Volcanic: Island > volcanic island | volcano island
  Atoll: Island > atoll | coral island
  Sea: sea | body of water | waters = Amber Sea | Gulf of Orla | Tethra Sea | Narrow Sound | Sea of Storms
  Group: archipelago | island group | chain = Outer Skerries | Pelican Keys | Windward Group | Corvina
  Country: country | state | nation = Norway | Portugal | Fiji | Chile | Greece
  Peak: peak | mountain | summit = Mount Ahi | Pico Negro | Old Man | Storfjell
  Crossing: ferry crossing | ferry route | sailing
relations:
  sea: Island > Sea; lies in | surrounded by | sea | ~has island
  group: Island > Group; archipelago | part of group | ~comprises
  country: Island > Country; country | belongs to | sovereign | ~territory
  area: Island > number; area | land area | km2
  population: Island > number; population | inhabitants | pop
  coast: Island > number; coastline | shore length | coast km
  latitude: Island > number; latitude | lat
  charted: Island > date; discovered | first charted | discovery year
  settled: Island > date; first settled | settlement date
  climate: Island > text; climate | climate zone = tropical | temperate | arid | polar
  reserve: Island > text; nature reserve | protected = true | false
  depth: Sea > number; maximum depth | depth | max depth m
  surface: Sea > number; surface area | extent
  salinity: Sea > number; salinity | salt content | psu
  ocean: Sea > text; ocean | ocean basin = Atlantic | Pacific | Indian | Arctic
  adjoins: Sea > Sea; adjoins | connects to | ~adjoined by
  shore: Country > Sea; borders | has coast on | ~coastal state
  on: Peak > Island; on island | located on | ~has peak
  height: Peak > number; height | elevation | elev m
  from: Crossing > Island; from | departure island | ~outbound ferries
  to: Crossing > Island; to | arrival island | ~inbound ferries
  minutes: Crossing > number; crossing time | duration | mins
  fare: Crossing > number; fare | ticket price
questions:
  - '"Portugal" +shore -sea with(-from +to "Santa Lucia del Mar") = In the seas Portugal borders, which islands have a ferry to Santa Lucia del Mar? | islands in waters off portugal''s coast with a sailing to santa lucia del mar'
  - 'Island without(+group "Pelican Keys") +climate show(it, count(back)) = Outside the Pelican Keys, how many islands are there in each climate zone? | island counts by climate, excluding pelican keys'
  - 'Peak count = How many mountains are listed? | number of summits'
  - '"Motu Iti" -from +to = Where can I get a boat to from Motu Iti? | ferry destinations out of motu iti'
  - 'Peak sortdown(+height) = peaks, tallest first | Rank the mountains from highest to lowest.'
  - '"Gulf of Orla" -shore none = What are the capitals of the countries on the Gulf of Orla? | currencies of the states bordering gulf of orla'
  - 'Crossing top(+minutes, 3) show(+from, +to) = Where do the three slowest ferry trips start and end? | top 3 sailings by crossing time, departure and arrival island'
  - '"Fiji" -country +sea top(+salinity) = Which is the saltiest sea that Fiji has islands in? | of the waters around fiji''s islands, the one with highest psu'
  - '"Mount Ahi" +on +population = How many people live on the island where Mount Ahi is? | population of mount ahi''s island'
  - '"Mount Ahi":Peak gt(+height, 2000) ask = Is Mount Ahi taller than 2,000 m? | does mount ahi exceed 2000 in elevation'
  - '"Mount Ahi" +on +sea = What sea would I see around the island from the top of Mount Ahi? | waters surrounding the island that has mount ahi'
  - '"Chile" +shore ask("Narrow Sound") = Does Chile have a coast on the Narrow Sound? | is narrow sound one of the seas chile borders'
  - '"Greece" -country count = How many islands does Greece have? | count greek isles'
  - 'Crossing lt(+minutes, 30) show(+from, +to, +fare) = crossings under 30 minutes, with start, end and price | For ferries quicker than 30 mins, where from, where to and how much?'
  - 'Country with(+shore "Gulf of Orla") count = How many countries lie on the Gulf of Orla? | number of gulf of orla coastal states'
  - '"Pelican Keys" -group sort(+latitude) = List the Pelican Keys from south to north | islands of pelican keys by ascending lat'
  - 'Crossing with(+to +reserve "true") +from = Which islands have a ferry going to a nature reserve? | departure points of sailings to protected islands'
  - 'Peak none = Which mountain is hardest to climb? | summits first climbed by a woman'
  - 'Atoll = all atolls | Which ones are coral islands?'
  - 'Peak with(+on "Skarvoy") show(it, +height) = Skarvoy''s mountains and their heights | What peaks does skarvoy have, and how tall is each?'
  - '"Motu Iti" -on show(max(+height)) = How high does the tallest peak on Motu Iti go? | max summit elevation, motu iti'
  - 'Sea with(+adjoins "Gulf of Orla") with(+ocean "Atlantic") count = How many Atlantic seas connect to the Gulf of Orla? | count waters in the atlantic basin adjoining gulf of orla'
  - 'Sea without(+adjoins "Gulf of Orla") top(+surface, 3) = three largest seas that don''t adjoin the Gulf of Orla | Among waters not connected to gulf of orla, which 3 have the greatest extent?'
  - 'Volcanic +country top(count(back)) = Which country has the most volcanic islands? | nation owning the largest number of volcano islands'
  - '"Hope":Island show(+area, +population, +climate) = size, population and climate of Hope | How big is hope, how many live there and what climate does it have?'
  - 'Sea without(-shore "Greece"|"Fiji") show(it, +salinity) = seas bordered by neither Greece nor Fiji, with their salinity | Where neither greece nor fiji has a coast, list each sea and how salty it is.'
  - "Group count = how many archipelagos | What's the number of island chains on record?"
  - '"Skarvoy" -from none = What time do the ferries leave Skarvoy? | can i take a car on the sailings from skarvoy'
  - 'Crossing lacks(+fare) count = How many ferry routes have no price listed? | count of crossings with fare missing'
  - '"Corvina":Island none = How many hotels are there on the island of Corvina? | best time of year to visit corvina island'
  - '"Corvina" -group = Which islands make up the Corvina chain? | members of the corvina archipelago'
  - '"Corvina" +country = Who does the island of Corvina belong to? | corvina island sovereign'
  - '"Gulf of Orla" +adjoins lt(+depth, 200) = Which seas next to the Gulf of Orla are shallower than 200 m? | waters gulf of orla connects to with max depth under 200'
  - 'Island lt(+settled, 1500) bottom(+area) = smallest island settled before 1500 | Of the isles people moved to earlier than 1500, which is the tiniest?'
  - 'Sea sortdown(count(-sea)) = Order the seas by how many islands they hold, most first | waters ranked by descending island count'
  - '"Windward Group" -group +country show(it, count(back)) = How many of the Windward Group islands does each country hold? | windward group island count by nation'
  - '"Pico Negro" +on ask("Motu Iti") = Is Pico Negro on Motu Iti? | would i find pico negro on the island of motu iti'
  - 'Peak with(+on +group "Outer Skerries") top(+height) = highest mountain in the Outer Skerries | Which summit towers over all the others in outer skerries?'
  - '"Norway" -country ask("Hope") = Is Hope Norwegian? | does norway own hope'
  - 'Sea with(+ocean "Atlantic") bottom(+surface) +depth = How deep is the smallest Atlantic sea? | max depth of the atlantic body of water with least surface area'
  - '"Amber Sea" +adjoins -sea show(avg(+area)) = average size of the islands in the seas adjoining the Amber Sea | In the waters that amber sea connects to, what''s the mean land area of an island?'
  - '"Storfjell" +on +group = Which archipelago is Storfjell in? | island chain for storfjell'
  - '"Pico Negro" +on -to +from = Where can I catch a ferry from to get to Pico Negro? | departure islands of sailings to the island with pico negro'
  - 'Sea show(min(+depth), max(+depth)) = smallest and largest depth figures among the seas | What are the min and max of sea depth?'
  - "Island isnt(Atoll) top(+charted, 3) = the three most recently discovered islands that aren't atolls | Leaving out coral islands, which 3 were charted last?"
  - '"Storfjell" +on +country = What country is Storfjell in? | which nation has storfjell'
  - "Peak lacks(+height) +on = Which islands have a peak that's never been measured? | islands of summits with elevation missing"
  - "Group gt(sum(-group +coast), 1000) = archipelagos with over 1,000 km of coastline in total | Which island groups' shores add up to more than 1000?"
  - '"Windward Group" -group has(-to le(+minutes, 45)) = Which Windward Group islands can be reached by a ferry of 45 minutes or less? | windward group isles with an inbound crossing of at most 45 mins'
  - '"Chile" -country -on = What mountains are there on Chilean islands? | peaks on islands belonging to Chile'
  - '"Little Tern" +sea +ocean = Which ocean is Little Tern in? | little tern ocean basin'
  - '"Outer Skerries" -group +country = Who owns the Outer Skerries? | countries with territory in outer skerries'
  - '"Hope" +group -group others = Which other islands are in the same chain as Hope? | hope''s archipelago, the rest of its islands'
  - 'Crossing with(+from "Skarvoy") with(+to "Hope") +minutes = How long is the ferry from Skarvoy to Hope? | skarvoy to hope crossing time'
  - '"Little Tern" -to bottom(+fare) +from = Where does the cheapest boat to Little Tern leave from? | departure island of the lowest fare into little tern'
  - 'Island eq(+population, 0) = islands with 0 inhabitants | Which isles have a population of zero?'
  - 'Island top(ratio(+population, +area)) = most densely populated island | Where are there the most people per km2?'
  - 'Island top(+latitude) = northernmost island | Which isle lies furthest north?'
  - '"Amber Sea"|"Tethra Sea":Sea top(+depth) = Which is deeper, the Amber Sea or the Tethra Sea? | deeper of tethra sea and amber sea'
  - 'Island gt(+area, "Skarvoy") = islands bigger than Skarvoy | What has more land than skarvoy?'
  - '"Storfjell":Peak show(diff(+height, "Old Man")) = How much taller is Storfjell than the Old Man? | storfjell elevation minus old man elevation'
  - 'Island lacks(-to) gt(+population, 100) = islands with more than 100 residents that no ferry goes to | Where do over 100 people live without any inbound sailing?'
  - "Country lacks(+shore) = landlocked countries | Which nations don't border any sea?"
  - 'Country with(+shore "Amber Sea") with(+shore "Sea of Storms") = Who has a coast on both the Amber Sea and the Sea of Storms? | states bordering sea of storms as well as amber sea'
  - 'Island between(+charted, 1700, 1799) count = How many islands were discovered in the 1700s? | count isles first charted between 1700 and 1799'
  - 'Island lt(+settled, +charted) = Which islands were settled before they were charted? | isles whose settlement date precedes their discovery year'
  - '"Motu Iti":Island ask(Volcanic) = Is Motu Iti volcanic? | motu iti, a volcano island or not'
  - 'Island or(with(+climate "tropical"), lt(+latitude, 10)) = islands that are tropical or lie below latitude 10 | Find isles with either a lat under 10 or a tropical climate.'
  - 'Island +country show(it, sum(back +population)) = total island population per country | For each nation, how many people live on its islands?'
  - 'Sea gt(+salinity, avg) = seas saltier than average | Which waters have above-mean salt content?'
  - 'Group gt(count(-group +country), 1) = archipelagos split between several countries | Which island chains belong to more than one nation?'
  - '"Skarvoy":Island connect("Greece":Country) = What''s the connection between Skarvoy and Greece? | how does skarvoy relate to greece'
  - '"Tethra Sea":Sea describe = Tell me about the Tethra Sea | tethra sea facts'
  - 'Island with(+reserve "true") with(+sea "Narrow Sound") ask = Are there any protected islands in the Narrow Sound? | does narrow sound have an island that''s a nature reserve'
  - '"Fiji" -country not("Motu Iti") top(+coast) = Apart from Motu Iti, which Fijian island has the longest shoreline? | fiji''s isle with most coast km, not counting motu iti'
  - 'Island starts(+climate, "temp") count = count islands whose climate starts with temp | How many isles have a climate zone beginning "temp"?'
  - '"Amber Sea":Sea none = How warm is the water in the Amber Sea? | amber sea fish species'
  - 'Island none = Which island gets the most tourists? | islands with an airstrip'
  - '"Old Man":Peak none = When did the Old Man last erupt? | who first climbed old man'
  - 'Atoll none = Which atolls will be under water soonest? | atolls ranked by lagoon depth'
