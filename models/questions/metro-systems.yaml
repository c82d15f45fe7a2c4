# Model-labelled. The format is described in README.md.
classes:
  Metro: metro | metro system | subway | network = Tyne Rapid | Metro Sul | KRT | Underway | Norrbanan
  Line: line | metro line | route = Circle | M4 | Harbour | Red Line | Crosstown | Line 12
  Driverless: Line > driverless line | automated line
  Station: station | metro station = Harbour | Union Square | Alameda | Kings Gate | Zoo | Marlow
  City: city | town = Marlow | Porto Velo | Karsk | Nordby | Saint Remy
  Country: country | nation = Sweden | Portugal | India | Mexico | Korea
  Stop: line stop | calling point
relations:
  city: Metro > City; city | serves | ~has metro
  country: City > Country; country | located in | ~has city
  largestCity: Country > City; largest city | most populous city | ~largest city of
  lineOf: Line > Metro; system | part of | network | ~has line
  stationOf: Station > Metro; system | part of | network | ~has station
  busiest: Metro > Station; busiest station | most used station | ~busiest station of
  terminus: Line > Station; terminus | last stop | ~terminus of
  adjacent: Station > Station; adjacent station | next to | ~adjacent to
  stopLine: Stop > Line; line | on route | ~stops
  stopAt: Stop > Station; station | calls at | ~calling points
  metroLength: Metro > number; length | route km
  metroRiders: Metro > number; ridership | daily passengers
  lineLength: Line > number; length | route km
  lineRiders: Line > number; ridership | daily passengers
  depth: Station > number; depth | metres below ground
  platforms: Station > number; platforms | platform count
  population: City > number; population | inhabitants
  area: City > number; area | km2
  metroOpened: Metro > date; opened | inaugurated
  lineOpened: Line > date; opened | inaugurated
  stationOpened: Station > date; opened | inaugurated
  status: Line > text; status | state = operating | planned | closed
  stepFree: Station > text; step free | wheelchair access = true | false
  power: Metro > text; power supply | electrification = third rail | overhead wire
questions:
  - 'Metro top(+metroLength) = what is the longest metro in the world | which subway system is longest'
  - 'Line top(+lineLength) = what is the longest line in the world | longest route on any metro'
  - 'Metro top(+metroRiders) +city = which city has the busiest metro | where is the most used subway'
  - 'Line bottom(+lineRiders) = which line is the quietest | could you tell me the least used route'
  - 'Metro bottom(+metroOpened) = what was the first metro | oldest subway on earth'
  - 'Line top(+lineOpened) +lineLength = how long is the newest line | length of the latest route to open'
  - 'Station top(+depth) = what is the deepest station | which station is furthest underground'
  - 'Station bottom(+depth) +stationOf = which metro has the shallowest station | the least deep station is on what network'
  - 'Station bottom(+stationOpened) +depth = how deep is the oldest station | depth of the first station ever opened'
  - 'City top(+population) -city = what metro does the most populous city have | subway of the town with the most people'
  - 'City top(ratio(+population, +area)) = which is the densest city | most tightly packed town'
  - "Metro bottom(+metroOpened) -lineOf top(+lineLength) +lineRiders = how many people ride the longest line of the oldest metro | ridership of the first subway's longest route"
  - "Metro top(+metroLength) -stationOf top(+depth) = what is the deepest station on the longest metro | the longest network's deepest station"
  - 'City top(+population) -city -lineOf bottom(+lineOpened) +lineLength = how long is the oldest line in the most populous city | length of the first route opened in the town with most inhabitants'
  - "Metro top(+metroRiders) -lineOf bottom(+lineLength) +terminus = where does the shortest line of the busiest metro end | terminus of the most used subway's shortest route"
  - '"KRT" +busiest = what is the busiest station on the krt | most used station of the krt network'
  - '"Metro Sul" +busiest +platforms = how many platforms does the busiest station of metro sul have | platform count at metro sul''s most used station'
  - '"KRT" -lineOf top(+lineRiders) = what is the busiest line on the krt | most used route of the krt system'
  - '"Underway" -stationOf top(+depth) = what is the deepest station on the underway | underway''s furthest down station'
  - '"Sweden" +largestCity = what is the largest city in sweden | sweden''s most populous city'
  - '"India" +largestCity -city +metroLength = how long is the metro in the biggest city of india | route km of the subway in india''s largest city'
  - '"Mexico" -country bottom(+population) = what is the least populous city in mexico | mexican town with the fewest people'
  - 'Metro bottom(+metroLength) +busiest = what is the busiest station of the shortest metro | most used station on the least long subway'
  - '"Alameda" -busiest = alameda is the busiest station of which metro | what network has alameda as its most used station'
  - '"Korea" +largestCity -city +busiest = what is the busiest station in the largest city of korea | most used station on the subway of korea''s most populous city'
  - '"Circle" +terminus = what is the last stop on the circle | where does the circle line end'
  - '"Harbour" +lineLength = how long is harbour | length of the harbour line'
  - '"Harbour" +depth = how deep is harbour | how far below ground is harbour station'
  - '"Harbour" +lineOpened = when did the harbour line open | inauguration of the route called harbour'
  - '"Harbour" +stationOpened = when did harbour station open | opening date of the station named harbour'
  - '"Marlow" +population = how many people live in marlow | population of the city of marlow'
  - '"Marlow" +adjacent = what stations are next to marlow | one stop from marlow station'
  - '"Marlow":Station describe = tell me about marlow station | info on the station called marlow'
  - '"Norrbanan" +metroRiders = how busy is norrbanan | how many people ride the norrbanan system a day'
  - '"M4" -stopLine +stopAt count = how many stations are on the m4 | number of stations the m4 line calls at'
  - '"Union Square" -stopAt +stopLine = which lines stop at union square | what can i catch from union square station'
  - '"Red Line" -stopLine +stopAt top(+depth) +stationOpened = when did the deepest station on the red line open | opening date of the red line''s deepest station'
  - '"Zoo" +stationOf +city = what city is zoo station in | zoo is a station in which town'
  - '"Karsk" -city -lineOf count = how many lines does karsk have | number of metro routes in the city of karsk'
  - '"Kings Gate" +adjacent count = how many stations are next to kings gate | how many neighbours does kings gate station have'
  - 'Station top(count(+adjacent)) = which station has the most neighbours | station adjacent to the most others'
  - 'Station top(count(-stopAt +stopLine)) +stationOf = which metro has the station with the most lines | network of the station where most routes call'
  - 'Metro top(count(-stationOf)) +metroOpened = when did the metro with the most stations open | inauguration of the subway having most stations'
  - 'Country top(count(-country -city)) = which country has the most metros | nation with the greatest number of subway systems'
  - '"Portugal" -country -city show(sum(+metroLength)) = how many km of metro are there in portugal in total | combined length of portuguese subways'
  - 'Metro show(sum(+metroRiders)) = how many people ride all the metros in the world each day | total daily passengers across every subway'
  - '"Tyne Rapid" -stationOf show(avg(+depth)) = how deep are tyne rapid stations on average | mean station depth on the tyne rapid'
  - 'Metro lt(+metroOpened, "KRT") = which metros are older than the krt | subways that opened before krt'
  - 'Line gt(+lineLength, "Crosstown") count = how many lines are longer than the crosstown | number of routes that beat the crosstown line for length'
  - 'Station gt(+depth, "Zoo") = what stations are deeper than zoo | stations further underground than zoo station'
  - '"M4"|"Line 12":Line top(+lineRiders) = which is busier, the m4 or line 12 | of line 12 and m4, what carries more people'
  - '"Underway":Metro gt(+metroLength, "Metro Sul") ask = is the underway longer than metro sul | does underway have more route km than metro sul'
  - '"Zoo":Station show(diff(+depth, "Alameda")) = how much deeper is zoo than alameda | depth gap between zoo and alameda stations'
  - '"planned" -status count = how many planned ones are there | number of lines still being planned'
  - '"closed" -status top(+lineLength) = what is the longest closed one | longest line that has shut'
  - '"operating" -status with(+lineOf "Norrbanan") = the operating ones on norrbanan | which norrbanan lines are running'
  - '"third rail" -power bottom(+metroOpened) = which was the first with third rail | oldest third rail metro'
  - '"overhead wire" -power gt(+metroLength, 100) = overhead wire ones longer than 100 km | which subways over 100 km use overhead wire'
  - 'Station with(+stepFree "true") top(+depth) = deepest station with wheelchair access | which step free station is furthest down'
  - 'Driverless bottom(+lineOpened) +lineOf = which metro had the first driverless line | network of the oldest automated line'
  - 'City lacks(-city) top(+population) = most populous city without a metro | which town with no subway has the most people'
  - 'Metro eq(count(-lineOf), 1) = which metros have just one line | subways with exactly 1 route'
  - 'Station gt(+depth, 50) count = how many stations are deeper than 50 metres | number of stations more than 50 m down'
  - 'Metro gt(+metroOpened, 2000) top(+metroRiders) = busiest metro opened after 2000 | of the subways newer than 2000 which carries most'
  - 'Metro top(+metroLength, 3) +city = which cities have the three longest metros | towns served by the top 3 subways by length'
  - '"Metro Sul" -lineOf sort(+lineOpened) = metro sul lines from oldest to newest | list the routes of metro sul in order of opening'
  - 'Metro show(it, count(-lineOf), count(-stationOf)) = how many lines and stations does each metro have | route count and station count per subway'
  - 'Line with(-stopLine +stopAt "Zoo") with(-stopLine +stopAt "Alameda") = which line goes to both zoo and alameda | routes calling at alameda and also zoo'
  - '"Underway" +busiest ask("Kings Gate") = is kings gate the busiest station on the underway | is underway''s most used station kings gate'
  - '"Nordby" -city ask = does nordby have a metro | is there a subway in the city of nordby'
  - "Country +largestCity bottom(+area) = which of the countries' largest cities covers the least land | smallest by area among the nations' most populous cities"
  - 'Line none = what is the fastest line | which route is the most reliable'
  - 'Metro none = which metro is the cheapest | cleanest subway in the world'
  - '"Zoo":Station none = when is the last train from zoo | how many escalators does zoo station have'
  - 'Station top(+depth) none = who designed the deepest station | how hot does it get in the deepest station'
  - '"KRT" +busiest none = how many exits does the busiest station on the krt have | is there parking at krt''s most used station'
  - 'Country none = what is the biggest country | which nation is the richest'
  - '"Saint Remy":City none = when was saint remy founded | should saint remy build more lines'
