# Model-labelled. The format is described in README.md.
classes:
  Shipment: shipment | consignment | load = SH-40917 | BKG 5521 | Lot Amber | CN-0083 | ZX99-114
  Reefer: Shipment > refrigerated shipment | reefer load
  Port: port | terminal | harbour = Rotterdam | Busan | Santos | Port Klang | Long Beach | Victoria
  Vessel: vessel | ship | boat = Northern Petrel | MV Kestrel Bay | Endeavour | Victoria | Hanse 12
  Tanker: Vessel > tanker | tank ship
  Carrier: carrier | shipping line | operator = Bluewake Lines | OKL | Meridian | Sato Marine Transport
  Customer: customer | shipper | client = Alder Foods | Brightwell Ltd | KMT Auto | Summit | Casa Ferreira
  Leg: leg | voyage segment | movement
  Country: country | nation = Netherlands | Korea | Brazil | Malaysia | Panama
relations:
  shipper: Shipment > Customer; shipper | booked by | consignor | ~booked
  origin: Shipment > Port; origin | port of loading | pol | ~origin of
  destination: Shipment > Port; destination | port of discharge | pod | ~destination of
  weight: Shipment > number; gross weight | weight kg | gr wt
  volume: Shipment > number; volume | cbm | cubic metres
  value: Shipment > number; declared value | goods value | customs val
  charge: Shipment > number; freight charge | shipping cost | frt amt
  booked: Shipment > date; booking date | booked on | bkg dt
  status: Shipment > text; status | tracking state = in transit | delivered | held at customs | lost
  hazardous: Shipment > text; hazardous | dangerous goods | dg flag = true | false
  incoterm: Shipment > text; incoterm | trade terms | terms cd = FOB | CIF | DAP | EXW
  legOf: Leg > Shipment; leg of | cargo | shipment ref | ~has leg
  aboard: Leg > Vessel; vessel | carried on | conveyance | ~sailed leg
  departed: Leg > date; departure date | sailed on | atd
  delay: Leg > number; delay | days late | delay days
  operator: Vessel > Carrier; operated by | carrier | line | ~operates | ~fleet
  capacity: Vessel > number; capacity | teu | max load
  built: Vessel > date; built | year built | build date
  flag: Vessel > Country; flag state | registry | flagged in | ~registered vessel
  portCountry: Port > Country; country | located in | ~has port
  depth: Port > number; depth | max draught | channel depth m
  berths: Port > number; berths | number of berths | berth cnt
questions:
  - '"SH-40917" -legOf +aboard = Which ships carried SH-40917? | what boat is sh-40917 on'
  - '"Lot Amber" -legOf +aboard +operator = who is hauling Lot Amber | Which shipping lines have handled lot amber?'
  - '"Casa Ferreira" -shipper +origin = Where does Casa Ferreira ship from? | casa ferreira loading ports'
  - '"Alder Foods" -shipper +destination +portCountry = What countries does Alder Foods export to? | alder foods destination countries'
  - '"Northern Petrel" -aboard +legOf +shipper = Whose cargo has the Northern Petrel carried? | customers with goods on northern petrel'
  - '"Busan" -destination +shipper = who sends stuff to Busan | I need the clients with consignments bound for busan.'
  - '"Meridian" -operator +flag = What flags does Meridian''s fleet fly? | registries of the meridian vessels'
  - '"Lot Amber" -legOf +departed = When did Lot Amber sail? | lot amber departure dates'
  - 'Shipment with(+incoterm "FOB") with(+shipper "Brightwell Ltd") show(+volume, +weight) = volume and weight of Brightwell Ltd''s FOB shipments | For loads that brightwell ltd booked on fob terms, how bulky and how heavy is each?'
  - 'Port lt(+depth, avg) show(it, +berths) = Show the shallower-than-average ports with their number of berths. | ports with depth below the mean, and how many berths each has'
  - 'Carrier show(it, sum(-operator +capacity)) = total fleet capacity per carrier | For each line, what does the TEU of its ships add up to?'
  - '"MV Kestrel Bay" +operator -operator others = What other ships does the operator of MV Kestrel Bay run? | rest of the fleet that mv kestrel bay belongs to'
  - '"Meridian" -operator with(+flag "Panama") show(+capacity, +built) = capacity and build year of Meridian''s Panama-flagged ships | How big are the vessels that meridian has registered in panama, and when were they built?'
  - 'Shipment +destination show(it, count(back)) = shipments per destination | How many loads are headed to each port?'
  - 'Leg with(+aboard "Northern Petrel") show(avg(+delay), max(+delay)) = average and worst delay for Northern Petrel | How late does the northern petrel run on average, and at most?'
  - 'Carrier = list the carriers | Which shipping lines do we have on file?'
  - '"Netherlands" -flag gt(+capacity, 8000) count = How many ships registered in the Netherlands hold more than 8,000 TEU? | count netherlands-flagged vessels over 8000 capacity'
  - '"CN-0083" +status = where''s my shipment CN-0083 at, status-wise | What is the tracking state of cn-0083?'
  - 'Shipment with(+origin "Rotterdam") with(+destination "Santos") show(avg(+charge)) = What does it cost on average to ship from Rotterdam to Santos? | mean freight charge into santos out of rotterdam'
  - 'Vessel or(ge(+built, 2015), with(+flag "Panama")) count = How many ships were built in 2015 or later, or are flagged in Panama? | number of vessels either on the panama registry or dating from 2015 onwards'
  - '"OKL" -operator top(+capacity) = OKL''s biggest ship | Which vessel run by okl can carry the most?'
  - '"Sato Marine Transport" -operator is(Tanker) count = How many tankers does Sato Marine Transport have? | sato marine transport tanker count'
  - 'Carrier show(it, count(-operator +flag)) = For each carrier, how many different flags do its ships fly? | number of flag states per shipping line'
  - '"Hanse 12" -aboard +legOf show(sum(+value)) = What''s all the cargo carried by Hanse 12 worth? | total declared value of shipments on hanse 12'
  - 'Leg top(+delay) +aboard = Which ship had the single worst delay? | vessel on the most delayed leg'
  - "Country lacks(-portCountry) has(-flag) = countries that register ships but have no port | Which flag states don't have any harbour?"
  - '"Summit" -shipper show(+charge, +status) = freight cost and status for each Summit booking | What were summit charged for each load and what state is it in?'
  - '"Malaysia" -portCountry count = how many ports in Malaysia | Count Malaysia''s harbours.'
  - 'Port with(-origin +hazardous "true") = Which ports have loaded dangerous goods? | origins of hazmat cargo'
  - '"CN-0083" -legOf count = How many legs does CN-0083 have? | cn-0083 number of voyage segments'
  - 'Shipment with(+hazardous "true") none = What UN class are the hazardous shipments? | who insures the dangerous goods loads'
  - '"Casa Ferreira" -shipper le(+origin +depth, 12) = Casa Ferreira shipments loaded at ports no deeper than 12 m | Which of casa ferreira''s consignments start from a harbour with a depth of twelve or less?'
  - '"Bluewake Lines" -operator top(count(-aboard)) = Which Bluewake Lines ship has sailed the most legs? | busiest vessel of bluewake lines by movements'
  - 'Carrier top(count(-operator)) = who runs the most ships | Carrier with the largest number of vessels?'
  - '"Rotterdam" -destination with(+status "held at customs") ask = Is anything bound for Rotterdam stuck in customs? | any loads to rotterdam held at customs'
  - '"KMT Auto" -shipper without(+origin "Busan") sort(+volume) = KMT Auto shipments not out of Busan, smallest volume first | Sort by cbm, ascending, the loads kmt auto sent from anywhere but busan.'
  - '"Brazil" -portCountry -origin = everything shipped out of Brazil | Which consignments were loaded at a port in brazil?'
  - '"Alder Foods" -shipper gt(+weight, 20000) = Alder Foods loads heavier than 20,000 kg | Which shipments from alder foods weigh over 20000?'
  - 'Port sortdown(+depth) = ports from deepest to shallowest | Please rank the harbours by max draught, descending.'
  - 'Vessel bottom(+built) +operator = Who runs the oldest ship? | operator of the earliest built vessel'
  - 'Port lacks(-origin) lacks(-destination) = ports with no shipments in or out | Which terminals are neither the origin nor the destination of anything?'
  - '"Endeavour" +flag ask("Panama") = Is the Endeavour registered in Panama? | does endeavour fly the panama flag'
  - 'Customer gt(avg(-shipper +charge), 5000) = customers paying over 5,000 per shipment on average | Whose mean freight charge is above 5000?'
  - "Carrier lacks(-operator) = lines with no ships | Which carriers don't operate a single vessel?"
  - '"Brightwell Ltd" -shipper lacks(+weight) count = How many Brightwell Ltd bookings are missing a weight? | count of brightwell ltd loads with no gross weight entered'
  - 'Customer none = Which customer has the best credit rating? | shippers that still owe us money'
  - '"Victoria" +depth = How deep is Victoria? | max draught at victoria'
  - '"Victoria" +built = when was the Victoria launched | Build year of victoria?'
  - '"Long Beach" +berths = How many berths has Long Beach got? | long beach berth count'
  - 'Shipment top(+value, 10) = ten most valuable consignments | Give me the top 10 loads by what the goods are worth.'
  - 'Shipment top(ratio(+charge, +weight)) = Which shipment cost the most per kilo? | highest freight charge to weight ratio, which load'
  - 'Shipment gt(+charge, +value) = loads where shipping cost more than the goods are worth | Which shipments have a freight charge above their declared value?'
  - 'Shipment is(Reefer) with(+status "in transit") = Which refrigerated shipments are still on their way? | reefer loads in transit'
  - 'Shipment with(+status "lost") show(sum(+value)) = total value of cargo that went missing | What were the lost shipments worth altogether?'
  - 'Shipment +incoterm top(count(back)) = most used incoterm | Which trade terms come up most often?'
  - 'Shipment with(+status "lost") +shipper show(it, count(back)) = lost shipments per customer | For each client, how many of their loads were lost?'
  - 'Shipment lt(+booked, 2024-01-15) without(+status "delivered") = What was booked before 2024-01-15 and still hasn''t been delivered? | undelivered loads with a booking date earlier than 15 January 2024'
  - 'Shipment gt(count(-legOf +aboard), 1) = shipments that travelled on several vessels | Which consignments used more than one ship?'
  - 'Shipment lacks(-legOf gt(+delay, 0)) count = How many shipments never had a leg more than 0 days late? | count loads with no leg whose delay is above 0'
  - 'Vessel has(-aboard gt(+delay, 7)) = Which ships have ever been more than seven days late? | vessels with a leg delayed over 7 days'
  - '"Endeavour"|"Hanse 12":Vessel bottom(+built) = Which is older, Endeavour or Hanse 12? | of hanse 12 and endeavour, the one built first'
  - 'Port gt(+depth, "Santos") = ports deeper than Santos | Where is there more draught than at santos?'
  - '"BKG 5521" show(+origin, +destination) = BKG 5521 goes from where to where? | pol and pod for bkg 5521'
  - '"ZX99-114" with(+hazardous "true") ask = Is ZX99-114 dangerous goods? | zx99-114 hazardous?'
  - '"MV Kestrel Bay" ask(Tanker) = is MV Kestrel Bay a tanker | Would mv kestrel bay be classed as a tank ship?'
  - '"KMT Auto" connect("Endeavour":Vessel) = What does KMT Auto have to do with the Endeavour? | relationship between kmt auto and endeavour'
  - '"Port Klang" describe = What do we know about Port Klang? | port klang info'
  - '"Rotterdam" show(diff(+berths, "Busan")) = How many more berths does Rotterdam have than Busan? | rotterdam berth count minus busan''s'
  - 'Customer with(-shipper +destination "Busan") with(-shipper +destination "Long Beach") = Who ships to both Busan and Long Beach? | clients with loads for long beach as well as busan'
  - 'Shipment with(+incoterm "CIF"|"DAP") between(+volume, 10, 30) = CIF or DAP shipments of 10 to 30 cbm | Find loads with a volume between 10 and 30 whose terms are dap or cif.'
  - 'Customer top(sum(-shipper +charge), 3) = top three customers by total freight spend | Which 3 shippers have paid us most in charges overall?'
  - "Vessel isnt(Tanker) between(+built, 2000, 2009) = ships from the 2000s that aren't tankers | Excluding tankers, which vessels were built between 2000 and 2009?"
  - 'Leg ge(+departed, 2023) +aboard +operator not("OKL") = Besides OKL, which carriers have had a sailing since 2023? | lines other than okl with a leg departing in 2023 or later'
  - '"SH-40917" none = How many pallets are in SH-40917? | why was sh-40917 held up'
  - '"Northern Petrel" none = who''s the captain of the Northern Petrel | How fast can northern petrel go?'
  - 'Vessel none = Which ship burns the least fuel? | vessels with the largest crew'
  - '"Santos" none = Will Santos be congested next month? | how many cranes at santos'
  - 'Shipment is(Reefer) none = What temperature are the reefer loads kept at? | container numbers for the refrigerated shipments'
