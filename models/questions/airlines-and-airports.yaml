# Model-labelled. The format is described in README.md.
classes:
  Airline: airline | carrier | operator = Borealis Air | SkyLark | TransAndina | Jet 9 | Meridian
  LowCost: Airline > low-cost carrier | budget airline
  Airport: airport | airfield | aerodrome = KVX | Port Ellis International | Northfield | Santa Rita | ZRB | Meridian
  City: city | town = Oslo | Lisbon | Nairobi | Osaka | Reading
  Flight: flight | service | flight number = BA-204 | SK 771 | TN88 | JN-1450 | MD 12
  Aircraft: aircraft | plane | airframe | jet = LN-KKA | G-ZBTR | N417SK | Spirit of Tromso
  Freighter: Aircraft > freighter | cargo plane
  Traffic: traffic report | traffic record | annual statistic
relations:
  carrier: Flight > Airline; operated by | carrier | airline | ~operates
  origin: Flight > Airport; origin | departs from | src apt | ~departures
  dest: Flight > Airport; destination | arrives at | dest apt | ~arrivals
  plane: Flight > Aircraft; aircraft | equipment | flown with | ~flies
  distance: Flight > number; distance | dist km | stage length
  duration: Flight > number; duration | block time | mins
  fare: Flight > number; fare | ticket price | base fare
  delay: Flight > number; delay | delay minutes | arr delay
  date: Flight > date; departure date | flight date | dep dt
  status: Flight > text; status | flight state = scheduled | landed | cancelled | diverted
  hub: Airline > Airport; hub | home base | ~hub for
  founded: Airline > date; founded | established | est
  alliance: Airline > text; alliance | member of alliance = Globus | AirUnion | Polaris
  city: Airport > City; city served | city | serves | ~served by
  elevation: Airport > number; elevation | altitude | elev ft
  runways: Airport > number; runways | runway count | num rwy
  customs: Airport > text; customs available | has customs = true | false
  country: City > text; country | nation = Norway | Portugal | Kenya | Japan | France
  population: City > number; population | inhabitants | pop
  owner: Aircraft > Airline; owner | in fleet of | ~fleet
  seats: Aircraft > number; seats | seating capacity | pax cap
  range: Aircraft > number; range | max range km
  built: Aircraft > date; build date | manufactured | year built
  reportOf: Traffic > Airport; airport | reported for | ~traffic figures
  year: Traffic > date; year | reporting year
  passengers: Traffic > number; passengers | pax | passenger total
questions:
  - 'City gt(count(-city), 1) = cities with more than one airport | Which towns are served by several airports?'
  - 'Flight gt(+date, 2024-06-01) with(+dest "Meridian") = flights into Meridian after 2024-06-01 | What arrives at meridian later than 1 June 2024?'
  - 'Airport show(avg(+runways)) = How many runways does an airport have on average? | mean runway count'
  - 'Airline bottom(+founded) -owner count = How many planes does the oldest airline have? | fleet size of the earliest established carrier'
  - '"Lisbon":City describe = What do you have on Lisbon? | lisbon overview'
  - '"MD 12" +plane ask(Freighter) = Is MD 12 flown with a cargo plane? | is the aircraft on md 12 a freighter'
  - 'LowCost = list the budget airlines | Which carriers are low-cost?'
  - '"TransAndina" -owner = TransAndina''s fleet | What planes does transandina have?'
  - 'Airline has(+alliance) count = How many airlines belong to an alliance? | number of carriers with an alliance membership'
  - '"Nairobi" -city show(avg(+elevation)) = On average, how high up are Nairobi''s airports? | mean altitude of airfields serving nairobi'
  - '"Meridian" +hub -dest without(+origin "Santa Rita") count = How many flights land at Meridian''s hub, not counting those from Santa Rita? | count arrivals at the home base of meridian that don''t start in santa rita'
  - '"ZRB" -reportOf gt(+passengers, 5000000) bottom(+year) +year = In what year did ZRB first top 5 million passengers? | earliest year with over 5,000,000 pax at zrb'
  - '"Jet 9" -carrier show(+origin, +dest, +duration) = origin, destination and block time for Jet 9''s flights | For each jet 9 service, where does it leave from, where does it go and how long does it take?'
  - '"G-ZBTR" -plane +carrier = Who operates the flights that G-ZBTR is used on? | carriers of services flown with g-zbtr'
  - '"MD 12" +dest -dest others count = How many other flights go to the same place as MD 12? | count services sharing md 12''s destination, apart from itself'
  - '"SkyLark" -carrier show(avg(+delay)) = How late does SkyLark run on average? | skylark mean delay'
  - '"SK 771" +origin -origin others = What else leaves from the airport SK 771 departs from? | other flights with the same origin as sk 771'
  - 'Airline with(+hub "ZRB") bottom(+founded) = oldest airline based at ZRB | Of the carriers with a hub at zrb, which has been around longest?'
  - 'Traffic eq(+year, 2022) bottom(+passengers) +reportOf = Which airport was quietest in 2022? | airport with fewest pax, 2022'
  - 'Flight bottom(+duration) = quickest flight | Which service spends the least time from gate to gate?'
  - 'Flight with(+origin "ZRB") with(+dest "KVX") +fare = How much is a ticket from ZRB to KVX? | zrb to kvx fares'
  - '"Borealis Air" -owner show(sum(+seats)) = total seats across the Borealis Air fleet | How many people could all of borealis air''s planes carry at once?'
  - '"Reading" -city count = How many airports does Reading have? | number of aerodromes serving reading'
  - '"ZRB" -dest +plane = Which aircraft fly into ZRB? | planes used on zrb arrivals'
  - 'Airline sort(count(-carrier)) = order the airlines from fewest flights to most | carriers by number of services, ascending'
  - '"Borealis Air" -carrier lt(+fare, 200) top(+distance, 3) = What are the three furthest Borealis Air flights I can get for under 200? | borealis air services cheaper than 200, top 3 by distance'
  - 'Flight or(gt(+delay, 180), with(+status "cancelled")) count = How many flights were cancelled or more than 180 minutes late? | count services either called off or with a delay above 180'
  - 'Aircraft eq(+seats, 189) +built = When were the 189-seaters made? | build dates of planes with exactly 189 seats'
  - 'Airport with(+city +country "Norway") show(max(+elevation), avg(+runways)) = highest elevation and average runway count of Norwegian airports | For airfields in Norway, what''s the max altitude and the mean number of runways?'
  - '"LN-KKA" -plane +dest top(count(back)) = Where does LN-KKA fly to most often? | most frequent destination airport of ln-kka'
  - 'Airport lacks(-reportOf) = airports with no traffic figures | Which airfields have never filed a traffic report?'
  - 'Flight lt(+fare, 50) lacks(+plane) = flights under 50 that have no aircraft assigned | Which services priced below 50 are still missing a plane?'
  - 'Aircraft sortdown(+range) show(it, +range) = List the planes with their range, longest first | how far can each aircraft fly, in descending order'
  - '"KVX" -dest top(+delay) +carrier = Which airline had the latest-running flight into KVX? | carrier of the most delayed kvx arrival'
  - '"TransAndina" +hub -reportOf show(+year, +passengers) = year by year passenger numbers at TransAndina''s hub | Show reporting year and pax for the home base of transandina.'
  - 'Airline with(+hub "Northfield") ask = Is any airline based at Northfield? | does northfield serve as a hub for anyone'
  - 'Freighter with(+owner "Meridian") = Meridian''s cargo planes | Which freighters are in the meridian fleet?'
  - 'Airport with(+customs "true") count = How many airports can clear customs? | count airfields with customs available'
  - 'Airline ge(count(-owner), 20) = airlines with at least twenty aircraft | Who has a fleet of 20 or more?'
  - '"Borealis Air" +hub ask("Northfield") = Is Northfield a Borealis Air hub? | is borealis air based at northfield'
  - 'Traffic with(+reportOf "Port Ellis International") eq(+year, 2019) +passengers = How many people went through Port Ellis International in 2019? | port ellis international pax 2019'
  - 'Airport gt(count(-origin +carrier), 5) = Which airports have departures by more than five airlines? | airfields that over 5 different carriers fly out of'
  - '"JN-1450" +carrier ask("SkyLark") = Is JN-1450 a SkyLark flight? | does skylark operate jn-1450'
  - '"Santa Rita" -dest show(+origin, +origin +city) = For flights into Santa Rita, show the departure airport and its city | santa rita arrivals: origin airfield and the town it serves'
  - 'Airport with(-hub "Jet 9") top(+runways) = Which Jet 9 hub has the most runways? | jet 9 home base with highest runway count'
  - '"Oslo" -city -origin +dest +city = Which cities can I fly to from Oslo? | towns with a direct service out of oslo'
  - '"Osaka" -city -dest +carrier = Who flies to Osaka? | airlines with service into osaka'
  - '"BA-204" +dest +city +country = What country will I land in on BA-204? | ba-204 destination country'
  - '"TN88" +plane +seats = How many people fit on TN88? | seating capacity for flight tn88'
  - '"Spirit of Tromso" +owner +hub = Where is the airline that owns Spirit of Tromso based? | home base of spirit of tromso''s owner'
  - '"Globus" -alliance -carrier +dest = Which airports can I reach with Globus? | destination airports of the airlines in globus'
  - '"Nairobi" +population = How many people live in Nairobi? | nairobi pop'
  - '"SK 771"|"BA-204":Flight bottom(+fare) = Which is cheaper, SK 771 or BA-204? | sk 771 vs ba-204, the one with the lower ticket price'
  - 'Aircraft lt(+built, "N417SK") = planes older than N417SK | Which airframes were manufactured before n417sk was?'
  - '"KVX":Airport show(diff(+elevation, "ZRB")) = How much higher is KVX than ZRB? | altitude gap, kvx minus zrb'
  - 'Flight bottom(ratio(+fare, +distance)) = Which flight costs least per km? | service with the lowest fare to distance ratio'
  - 'Flight with(+status "diverted") +carrier show(it, count(back)) = number of diversions per airline | For each carrier, how many flights were diverted?'
  - 'Airline lacks(-carrier with(+status "cancelled")) = Which airlines have never cancelled a flight? | carriers without any cancelled services'
  - 'Airline with(-carrier +dest "KVX") with(-carrier +dest "Northfield") = Who flies to both KVX and Northfield? | airlines having kvx as well as northfield among their destinations'
  - "Aircraft between(+built, 1990, 1999) isnt(Freighter) = aircraft from the 1990s, freighters excluded | Which planes built between 1990 and 1999 aren't cargo planes?"
  - 'Airline with(+alliance "Polaris") not("SkyLark") = Who''s in Polaris besides SkyLark? | polaris members other than skylark'
  - "Flight gt(+distance, +plane +range) = flights that go further than their aircraft's range | Where does the stage length exceed the max range of the plane assigned? List the services."
  - '"SkyLark":Airline connect("Oslo":City) = How is SkyLark connected to Oslo? | relation between skylark and oslo'
  - 'Airline +alliance top(count(back)) = biggest alliance by number of members | Which alliance do the most carriers belong to?'
  - 'City with(+country "France") lacks(-city) = French cities without an airport | Which towns in France have no airfield?'
  - 'Airport top(sum(-reportOf +passengers), 5) = five busiest airports by passengers, all years added up | Which 5 airfields have handled the most pax in total?'
  - 'Flight eq(+date, 2024-12-24) with(+origin +city "Lisbon") sort(+fare) = flights out of Lisbon on 2024-12-24, cheapest first | I''m leaving lisbon on 24 December 2024, sort my options by rising price'
  - '"BA-204" +duration = How long does BA-204 take? | ba-204 block time'
  - '"BA-204" +distance = How far is BA-204? | km covered by ba-204'
  - 'Flight gt(+delay, avg) +origin = Where do the flights with worse than average delays take off from? | origin airports of services delayed more than the mean'
  - 'Airline ends(+alliance, "Union") = airlines whose alliance name ends in Union | Which carriers are in an alliance ending with "union"?'
  - 'Flight between(+duration, 60, 120) with(+carrier "Jet 9"|"SkyLark") = Jet 9 or SkyLark flights lasting 60 to 120 minutes | Which services by skylark or jet 9 take between 60 and 120 mins?'
  - '"Northfield":Airport show(+elevation, +runways, +city) = Northfield''s altitude, runway count and city | How high is northfield, how many runways has it got and what town does it serve?'
  - '"BA-204":Flight none = Which gate does BA-204 leave from? | why was ba-204 delayed'
  - '"SkyLark":Airline none = What''s the baggage allowance on SkyLark? | skylark ceo'
  - 'Airport none = airport with the longest runway | Which airport has the cheapest parking?'
  - '"G-ZBTR":Aircraft none = How much fuel does G-ZBTR burn? | g-zbtr engine type'
  - '"Oslo" -city none = When did the airports serving Oslo open? | number of terminals at oslo''s airports'
  - 'Flight none = flights with a vegetarian meal | Which flights are likely to sell out next summer?'
  - '"Jet 9" -carrier none = Who are the pilots on Jet 9''s flights? | what percentage of jet 9 flights are on time'
