# Model-labelled. The format is described in README.md.
classes:
  Event: occurrence | safety event | incident | report = OCC-2291 | Flight 604 | A19-0073 | Kestrel Ridge | EV-5518
  Accident: Event > accident | crash
  Aircraft: aircraft | plane | airframe = G-KLTA | N482QP | D-AXRE | Spirit of Perth | VH-OZM
  Helicopter: Aircraft > helicopter | rotorcraft
  Type: aircraft type | model | type = A320 | 737-800 | ATR 72 | Caravan | Dash 8
  Airline: airline | operator | carrier = Nordair | Blue Condor | TransPacific | Horizon | AeroSul
  Airport: airport | aerodrome | airfield = Bergen | KDEN | Kestrel Ridge | Porto Alegre | LHR
  Inspection: inspection | airworthiness check | audit
relations:
  aircraft: Event > Aircraft; aircraft | aircraft involved | acft | ~involved in
  airport: Event > Airport; location | nearest airport | occurred at | ~occurrences
  date: Event > date; date | event date | occurred on
  closed: Event > date; investigation closed | final report date | closed on
  deaths: Event > number; fatalities | deaths | fatal count
  injuries: Event > number; injuries | persons injured | inj
  aboard: Event > number; persons on board | occupants | pob
  phase: Event > text; flight phase | phase of operation | phase = takeoff | cruise | landing | taxi
  cause: Event > text; cause | category | primary factor = bird strike | engine failure | icing | pilot error | turbulence
  damage: Event > text; damage | damage level | dmg = destroyed | substantial | minor
  type: Aircraft > Type; type | model | ~airframes
  operator: Aircraft > Airline; operator | operated by | ~fleet
  built: Aircraft > date; built | year of manufacture | mfg date
  hours: Aircraft > number; flight hours | airframe hours | total time
  cycles: Aircraft > number; cycles | flight cycles | landings
  maker: Type > text; manufacturer | make = Airbus | Boeing | Cessna | De Havilland
  seats: Type > number; seats | seating capacity | max pax
  country: Airline > text; country | state of operator = Norway | Brazil | Australia | Peru
  banned: Airline > text; banned | on safety list | blacklisted = true | false
  hub: Airline > Airport; hub | home base | ~base for
  runway: Airport > number; runway length | longest runway | rwy len
  elevation: Airport > number; elevation | altitude | elev ft
  inspected: Inspection > Aircraft; aircraft | subject | ~inspections
  checkedOn: Inspection > date; inspection date | carried out on
  findings: Inspection > number; findings | defects found | nc count
  result: Inspection > text; result | outcome = pass | fail
questions:
  - '"A320" -type = Which aircraft are A320s? | list a320 airframes'
  - 'Aircraft with(+operator "Blue Condor") lacks(+hours) count = How many Blue Condor aircraft have no flight hours recorded? | count planes in the blue condor fleet missing total time'
  - 'Type gt(count(-type +operator), 3) show(it, +seats) = Which types are flown by more than three airlines, and how many seats do they have? | models with over 3 operators, plus seating capacity'
  - 'Airport with(-hub +banned "true") = Which airports are home to a banned airline? | hubs of blacklisted carriers'
  - "Airport show(max(+runway)) = What's the greatest runway length anywhere? | max rwy len"
  - '"Flight 604" +aircraft -inspected show(avg(+findings)) = On average, how many findings did inspections of the Flight 604 aircraft have? | mean defects per check for the plane in flight 604'
  - '"Blue Condor" -operator = What''s in Blue Condor''s fleet? | planes flown by blue condor'
  - '"Porto Alegre" describe = Tell me about Porto Alegre. | porto alegre info'
  - '"ATR 72" -type ask("D-AXRE") = Is D-AXRE an ATR 72? | is d-axre among the atr 72 airframes'
  - 'Airport gt(count(-airport), "KDEN") = Which airports have had more incidents than KDEN? | aerodromes with a higher occurrence count than kden'
  - 'Inspection without(+inspected +type "A320") count = How many inspections were on aircraft other than A320s? | count airworthiness checks, excluding the a320'
  - '"D-AXRE" +type +seats = How many passengers can D-AXRE carry? | d-axre seating capacity'
  - '"Dash 8" -type -inspected with(+result "fail") count = How many failed inspections have Dash 8s had? | number of dash 8 checks that didn''t pass'
  - '"Bergen" -hub ask("TransPacific") = Is TransPacific based at Bergen? | does bergen serve as transpacific''s hub'
  - '"KDEN" -airport gt(plus(+deaths, +injuries), 10) = Which KDEN events had more than ten dead and injured combined? | occurrences at kden where fatalities plus injuries exceed 10'
  - 'Inspection lt(+checkedOn, 2019) show(+inspected, +result) = Show the aircraft and result for inspections before 2019. | pre-2019 audits, which plane and what outcome'
  - '"EV-5518" +aircraft +built = When was the plane in EV-5518 built? | year of manufacture of the ev-5518 aircraft'
  - 'Aircraft with(+type "A320") show(it, +cycles) = List the A320s with their cycles. | how many landings has each a320 made'
  - 'Aircraft bottom(+built) +operator none = Who insures the airline with the oldest aircraft? | how many pilots work for the operator of the oldest plane'
  - 'Aircraft without(+operator "Nordair") gt(+hours, "Spirit of Perth") = Which non-Nordair aircraft have flown more hours than Spirit of Perth? | airframes with total time above spirit of perth, leaving out nordair''s'
  - '"Horizon" +hub show(+elevation, +runway) = What are the elevation and runway length at Horizon''s hub? | horizon home base, how high and how long is the runway'
  - 'Airport gt(count(-airport), 1) le(+runway, 1500) count = How many airports with multiple incidents have a runway of 1,500 or less? | count airfields with more than one occurrence and runway at most 1500'
  - '"Bergen" -airport +aircraft show(it, +hours, +cycles) = Show hours and cycles for each aircraft that had an event at Bergen. | planes involved in bergen occurrences with total time and landings'
  - 'Event show(max(+closed)) = When was an investigation last closed? | latest final report date'
  - 'Aircraft lacks(-inspected) = Which aircraft have never been inspected? | airframes with no audit'
  - '"Nordair" -operator +type top(count(back)) = Which type does Nordair have the most of? | commonest model in the nordair fleet'
  - 'Event lacks(+closed) show(it, +date, +phase) = List the occurrences still under investigation, with date and flight phase. | reports with no closing date, when they happened and in what phase'
  - '"D-AXRE" -aircraft ask("A19-0073") = Was D-AXRE involved in A19-0073? | is a19-0073 one of d-axre''s occurrences'
  - 'Event ge(+deaths, 1) count = How many events killed at least one person? | count occurrences with 1 or more fatalities'
  - '"EV-5518" +aircraft -aircraft others = What other incidents has the EV-5518 aircraft had? | other reports on the same plane as ev-5518'
  - "Event lacks(+aboard) = Which reports don't say how many were on board? | occurrences missing pob"
  - '"Caravan" -type top(+cycles) = Which Caravan has the most landings? | highest cycle caravan'
  - '"Spirit of Perth" +operator = Who flies Spirit of Perth? | spirit of perth carrier'
  - 'Type not("737-800") top(count(-type), 3) = Aside from the 737-800, what are the three most numerous types? | top 3 models by airframe count, excluding 737-800'
  - '"G-KLTA" +type -type others count = How many other aircraft are the same type as G-KLTA? | number of other airframes sharing g-klta''s model'
  - 'Event with(+damage "destroyed") top(+aboard) +airport = Where did the hull loss with the most people on board happen? | location of the event with most occupants where the aircraft was destroyed'
  - 'Airline with(+banned "true") top(count(-operator)) = Which banned airline has the biggest fleet? | blacklisted carrier with most planes'
  - 'Airline show(it, +country, +hub) = List airlines with their country and hub. | carriers, state of operator and home base'
  - '"ATR 72" -type -aircraft lacks(+closed) = Which ATR 72 investigations are still open? | atr 72 occurrences with no final report yet'
  - '"Kestrel Ridge" +deaths = How many people died in the Kestrel Ridge crash? | kestrel ridge death toll'
  - '"Kestrel Ridge" +elevation = How high up is Kestrel Ridge? | kestrel ridge altitude'
  - '"TransPacific" +hub -airport count = How many incidents have happened at TransPacific''s hub? | occurrence count for the home base of transpacific'
  - '"OCC-2291" +aircraft +operator = Which airline was OCC-2291? | carrier involved in occ-2291'
  - '"AeroSul" -operator -aircraft = What incidents has AeroSul had? | I''m about to fly aerosul, show me the occurrences on their record'
  - '"A19-0073" +aircraft +type +maker = Who built the plane in A19-0073? | manufacturer for a19-0073'
  - '"Boeing" -maker -type +operator = Which airlines fly Boeings? | boeing operators'
  - '"LHR" -airport +aircraft +operator = Which carriers have had something go wrong at LHR? | airlines with an occurrence at lhr'
  - '"737-800" -type -aircraft +cause = What has caused 737-800 incidents? | primary factors in events involving the 737-800'
  - '"N482QP" -inspected show(max(+checkedOn)) = When was N482QP last inspected? | n482qp latest check date'
  - '"VH-OZM" -inspected top(+checkedOn) +result = How did VH-OZM''s most recent inspection go? | outcome of the last audit on vh-ozm'
  - 'Event top(+deaths) = What was the deadliest occurrence? | event with the highest death toll'
  - 'Event is(Accident) between(+date, 2000, 2009) show(sum(+deaths)) = How many people were killed in accidents from 2000 to 2009? | total crash fatalities between 2000 and 2009'
  - 'Event isnt(Accident) gt(+injuries, 5) = Which events not classed as accidents injured more than five people? | non-accident occurrences with over 5 hurt'
  - '"OCC-2291" ask(Accident) = Was OCC-2291 an accident? | is occ-2291 classified as a crash'
  - 'Aircraft is(Helicopter) has(-aircraft is(Accident)) = Which helicopters have crashed? | rotorcraft involved in an accident'
  - 'Event with(+cause "bird strike") +airport top(count(back)) = Which airport has the most bird strikes? | worst aerodrome for planes hitting birds, by number of events'
  - 'Event +phase show(it, count(back)) = How many occurrences are there in each phase of flight? | event count by phase'
  - "Event is(Accident) +cause top(count(back)) = What's the leading cause of accidents? | most frequent primary factor in crashes"
  - 'Event with(+phase "takeoff"|"landing") with(+cause "engine failure") count = How many engine failures happened on takeoff or landing? | count engine failure reports in the landing or takeoff phase'
  - 'Event top(diff(+closed, +date)) = Which investigation took the longest? | occurrence with most time between the event and its final report'
  - 'Event eq(+deaths, +aboard) = In which events did everyone on board die? | occurrences where fatalities equal occupants'
  - 'Event eq(+date, 2020-02) with(+cause "icing") ask = Were there any icing events in February 2020? | did ice cause an occurrence in feb 2020'
  - 'Airline lacks(-operator -aircraft is(Accident)) = Which airlines have never had an accident? | crash-free carriers'
  - 'Airline show(it, count(-operator -aircraft)) = How many occurrences has each airline had? | incident count per carrier'
  - 'Airline with(+country "Brazil") with(+banned "false") = Which Brazilian airlines aren''t banned? | carriers from brazil that are not blacklisted'
  - 'Airline with(-operator +type +maker "Airbus") with(-operator +type +maker "Boeing") = Who operates both Airbus and Boeing? | airlines with boeing as well as airbus in the fleet'
  - '"G-KLTA"|"N482QP":Aircraft bottom(+built) = Which is older, G-KLTA or N482QP? | n482qp or g-klta, which was made first'
  - 'Aircraft bottom(ratio(+hours, +cycles)) = Which aircraft has the fewest hours per cycle? | airframe with lowest ratio of flight hours to landings'
  - 'Aircraft or(gt(+cycles, 40000), with(-inspected +result "fail")) = Aircraft that have failed an inspection or exceed 40,000 cycles | which planes have over 40000 landings or a failed check'
  - '"Flight 604" connect("Nordair":Airline) = What has Flight 604 got to do with Nordair? | connection between flight 604 and nordair'
  - '"Flight 604":Event none = Who was the captain of Flight 604? | what did the voice recorder reveal in flight 604'
  - 'Event none = Which incidents happened in fog? | what percentage of occurrences are fatal'
  - '"G-KLTA":Aircraft none = What engines does G-KLTA have? | where is g-klta right now'
  - 'Airline none = Which airline is the most punctual? | cheapest carrier'
  - '"LHR":Airport none = How many passengers use LHR each year? | weather forecast for lhr'
