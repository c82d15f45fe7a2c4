# Model-labelled. The format is described in README.md.
classes:
  Port: port | harbour | seaport = Port Halden | Santa Irene | NLVRK | Tanjung Biru | Providence
  Terminal: terminal | container terminal | facility = Delta East | T4 | Pier 300 | Gateway | North Quay Container Hub
  Ship: vessel | ship | container ship = Nordic Swan | MV Kestrel Bay | Providence | Ocean Trader 9 | Endeavour
  Feeder: Ship > feeder | feeder vessel
  Carrier: carrier | shipping line | ocean carrier = Bluewake Lines | OKL | Meridian | Hansa Pacific Shipping
  Container: container | box | unit = BWKU4471203 | OKLU-88210 | MRDU 502817 | HPSU7730019
  Reefer: Container > reefer | refrigerated container
  Call: port call | vessel visit | call
relations:
  country: Port > text; country | nation | ctry = Norway | Spain | Netherlands | Malaysia | Brazil
  volume: Port > number; annual throughput | teu per year | traffic
  port: Terminal > Port; port | located in | ~terminals
  depth: Terminal > number; water depth | depth alongside | berth depth
  quay: Terminal > number; quay length | berth length | quay m
  cranes: Terminal > number; cranes | number of gantry cranes | sts count
  automated: Terminal > text; automated | is automated = true | false
  opened: Terminal > date; opened | in operation since
  operator: Ship > Carrier; operator | operated by | ~fleet
  length: Ship > number; length overall | loa | length
  beam: Ship > number; beam | breadth | width
  draught: Ship > number; draught | max draft
  teu: Ship > number; capacity | teu capacity | nominal teu
  built: Ship > date; built | delivery date | yr built
  flag: Ship > text; flag | flag state | registry = Panama | Liberia | Malta | Denmark
  ship: Call > Ship; vessel | calling ship | ~port calls
  terminal: Call > Terminal; terminal | berthed at | ~visits
  arrived: Call > date; arrival | ata | arrived on
  departed: Call > date; departure | atd | sailed on
  moves: Call > number; container moves | lifts | move count
  wait: Call > number; waiting hours | time at anchor | wait hrs
  aboard: Container > Ship; loaded on | vessel | ~carries
  origin: Container > Port; port of loading | pol | origin | ~exports
  destination: Container > Port; port of discharge | pod | destination | ~imports
  weight: Container > number; gross weight | vgm | mass kg
  customs: Container > text; customs status | clearance = cleared | held | pending
questions:
  - "Ship show(max(+beam), avg(+length)) = What's the greatest beam and the average length across all vessels? | ships - max width, mean loa"
  - '"MV Kestrel Bay" -ship between(+moves, 500, 1000) +arrived = When did MV Kestrel Bay arrive on the calls with 500 to 1,000 lifts? | ata for mv kestrel bay visits having between 500 and 1000 moves'
  - 'Ship top(sum(-aboard +weight)) = Which ship has the heaviest total load of containers? | vessel with the largest summed gross weight aboard'
  - 'Port with(+country "Spain") = Spanish ports | Which harbours do we cover in Spain?'
  - '"Hansa Pacific Shipping" -operator gt(+teu, 10000) show(avg(+draught)) = Average draught of Hansa Pacific Shipping vessels over 10,000 TEU | how deep on average do hansa pacific shipping''s ships with capacity above 10000 sit in the water'
  - "Call lacks(+departed) +ship = Which ships have a call with no departure yet? | vessels that came in and haven't sailed"
  - 'Container with(+destination "Tanjung Biru") bottom(+weight, 3) = three lightest boxes bound for Tanjung Biru | Of the containers discharging at tanjung biru, which 3 weigh least?'
  - '"BWKU4471203" +aboard -aboard others count = How many other boxes are on the same ship as BWKU4471203? | count the containers travelling with bwku4471203'
  - 'Ship +flag show(it, count(back)) = vessel count by flag state | How many ships sail under each flag?'
  - "Ship top(+built) = What's the newest ship? | most recently delivered vessel"
  - 'Container without(+customs "cleared") show(it, +customs) = List the containers that aren''t cleared, with their customs status. | uncleared boxes and where each stands with customs'
  - 'Container with(+customs "held") +origin +country = Which countries did the held containers ship from? | origin countries of boxes customs has stopped'
  - '"Nordic Swan" +operator -operator others = What other ships does the line behind Nordic Swan run? | nordic swan''s fleet mates'
  - '"Meridian" -operator lt(count(-ship), 5) = Meridian vessels with fewer than five port calls | Which of meridian''s ships have called less than 5 times?'
  - '"HPSU7730019" +origin = Where was HPSU7730019 loaded? | pol hpsu7730019'
  - '"HPSU7730019" +destination = Where is HPSU7730019 headed? | I''m tracking hpsu7730019, which port does it come off at'
  - 'Ship lacks(+operator) count = How many vessels have no operator listed? | number of ships missing a carrier'
  - 'Port gt(+volume, "Port Halden") = Which ports are busier than Port Halden? | harbours with annual throughput above port halden''s'
  - 'Carrier show(it, count(-operator)) = fleet size per carrier | How many ships does each shipping line run?'
  - 'Carrier top(sum(-operator +teu)) = Which line has the most total capacity? | biggest carrier by combined fleet teu'
  - '"Gateway" +port -port others = What other terminals share a port with Gateway? | facilities in the same harbour as gateway'
  - 'Port lt(+volume, 1500000) count = How many ports handle less than 1.5 million TEU a year? | count harbours with traffic under 1,500,000'
  - '"T4" -terminal top(+wait) +ship = Which ship waited longest to get into T4? | vessel on the t4 call with the most time at anchor'
  - '"NLVRK" -origin with(+customs "cleared") without(+destination "Port Halden") = Cleared boxes out of NLVRK that aren''t going to Port Halden | Which containers loaded at nlvrk have cleared customs, leaving out those for port halden?'
  - '"Delta East" -terminal show(+ship, +arrived) = Show the vessel and arrival date of every Delta East call. | delta east visits, which ship and when it got in'
  - 'Port show(it, sum(-port +cranes)) = total cranes per port | For each harbour, how many gantry cranes do its terminals have between them?'
  - '"OKL" -operator top(+length) show(+beam, +built) = How wide is OKL''s longest ship and when was it built? | beam and delivery date of the okl vessel with the greatest loa'
  - 'Carrier count = how many shipping lines do we know of | Number of carriers?'
  - 'Ship with(-aboard +origin "Port Halden") = Which ships are carrying cargo from Port Halden? | vessels with boxes aboard that were loaded in port halden'
  - 'Terminal with(+automated "true") ge(+depth, 16) = automated terminals with at least 16 m of water | I need a facility that''s automated and 16 metres deep or more, what are my options?'
  - '"Pier 300" -terminal lt(+arrived, 2024-06-01) count = How many calls arrived at Pier 300 before 1 June 2024? | pier 300 visit count, ata earlier than 2024-06-01'
  - '"Bluewake Lines" -operator -ship +terminal = Which terminals does Bluewake Lines use? | where do bluewake lines ships berth'
  - 'Call without(+terminal +port "Santa Irene") show(avg(+wait)) = Average wait at anchor everywhere but Santa Irene | Excluding santa irene, how many hours does a call wait on average?'
  - '"Santa Irene" -destination top(+weight) = What''s the heaviest box coming into Santa Irene? | santa irene imports, container with top vgm'
  - '"Meridian" -operator ask("Endeavour") = Is Endeavour one of Meridian''s? | does meridian operate the endeavour'
  - 'Ship or(gt(+length, 350), gt(+beam, 50)) = ships longer than 350 m or wider than 50 | Which vessels exceed either 350 in loa or 50 in breadth?'
  - 'Ship with(+flag "Malta") top(+built) show(+teu, +operator) = Capacity and operator of the youngest Maltese-flagged ship | for the latest vessel built that''s registered in Malta, give teu and who runs it'
  - '"NLVRK" show(+country, +volume) = What country is NLVRK in and how much does it handle a year? | nlvrk ctry and throughput'
  - '"Hansa Pacific Shipping" -operator sortdown(+length) = List the Hansa Pacific Shipping fleet from longest to shortest. | hansa pacific shipping vessels by loa descending'
  - 'Call between(+wait, 12, 24) count = How many calls waited between 12 and 24 hours? | number of vessel visits with 12-24 hrs at anchor'
  - '"Endeavour" -aboard +destination = Where is the cargo on Endeavour going? | discharge ports for endeavour''s boxes'
  - '"Hansa Pacific Shipping" -operator without(-ship +terminal "Pier 300") = Which Hansa Pacific Shipping vessels have never been to Pier 300? | hansa pacific shipping fleet with no call at pier 300'
  - 'Ship gt(+beam, avg) count = How many ships are wider than average? | count of vessels with above-mean breadth'
  - 'Ship lt(+length, "Ocean Trader 9") gt(+built, "MV Kestrel Bay") = ships shorter than Ocean Trader 9 and newer than MV Kestrel Bay | Which vessels were built after mv kestrel bay but have less length than ocean trader 9?'
  - 'Reefer show(max(+weight), min(+weight)) = heaviest and lightest reefer weights | What are the max and min gross weight of refrigerated containers?'
  - '"Providence" -origin count = How many containers were shipped out of Providence? | number of export boxes with providence as port of loading'
  - '"Providence" +flag = What flag does Providence fly? | providence registry'
  - 'Ship without(+operator "Meridian") bottom(+teu) = Smallest-capacity ship not run by Meridian | Leaving meridian''s fleet aside, which vessel holds the fewest teu?'
  - '"Port Halden" -origin with(+destination "Tanjung Biru") = boxes going from Port Halden to Tanjung Biru | Which containers are due in tanjung biru out of port halden?'
  - '"Nordic Swan" -ship +terminal +port = Which ports has Nordic Swan visited? | where has nordic swan been, by harbour'
  - '"Santa Irene" -port -terminal +ship = What ships have called at Santa Irene? | vessels seen in santa irene'
  - '"OKLU-88210" +aboard +operator = Who is carrying OKLU-88210, which line? | carrier moving oklu-88210'
  - '"Delta East" -terminal +ship +operator = Which lines are customers of Delta East? | carriers that berth at delta east'
  - '"MRDU 502817" +destination +country = What country will MRDU 502817 end up in? | destination country mrdu 502817'
  - '"Gateway" +port +country = Which country is Gateway in? | gateway terminal, what nation'
  - '"Pier 300" +cranes = How many cranes does Pier 300 have? | sts count at pier 300'
  - '"Ocean Trader 9" +teu = How many TEU can Ocean Trader 9 take? | ocean trader 9 capacity'
  - '"T4"|"Gateway":Terminal top(+depth) = Which is deeper, T4 or Gateway? | t4 vs gateway, more water alongside'
  - 'Terminal top(ratio(+cranes, +quay)) = Which terminal has the most cranes per metre of quay? | facility with the best crane to berth length ratio'
  - 'Call top(diff(+departed, +arrived)) +ship = Which vessel had the longest stay between arrival and departure? | ship on the call with the biggest atd minus ata'
  - '"Endeavour":Ship ask(Feeder) = Is Endeavour a feeder? | does the endeavour count as a feeder vessel'
  - '"Nordic Swan" -aboard is(Reefer) count = How many reefers are on Nordic Swan? | nordic swan refrigerated container count'
  - 'Feeder between(+built, 1990, 1999) = feeders from the 1990s | Which feeder vessels were delivered between 1990 and 1999?'
  - 'Container +destination top(count(back), 3) = top three destinations by number of boxes | Which 3 ports are the most containers bound for?'
  - 'Call eq(+arrived, 2024-02) +terminal show(it, sum(back +moves)) = Total lifts per terminal for calls arriving in February 2024 | for feb 2024 arrivals, sum container moves by facility'
  - 'Ship with(-ship +terminal "T4") with(-ship +terminal "Delta East") = Which ships have berthed at both T4 and Delta East? | vessels that called at delta east and also at t4'
  - "Terminal lacks(-terminal gt(+arrived, 2022)) = Terminals that haven't had an arrival after 2022 | Which facilities saw no ship come in later than 2022?"
  - '"Nordic Swan" gt(+draught, 14) ask = Does Nordic Swan draw more than 14 metres? | is nordic swan''s max draft over 14'
  - '"Endeavour" show(diff(+length, "Nordic Swan")) = How much longer is Endeavour than Nordic Swan? | loa difference between endeavour and nordic swan'
  - '"OKL" connect("Santa Irene":Port) = How is OKL connected to Santa Irene? | relationship between okl and santa irene'
  - '"North Quay Container Hub" describe = What do we know about North Quay Container Hub? | north quay container hub overview'
  - 'Terminal with(+automated "false") bottom(+opened) = oldest manually operated terminal | Of the facilities that aren''t automated, which opened first?'
  - '"Ocean Trader 9" -aboard with(+customs "held") ask = Is anything on Ocean Trader 9 being held by customs? | any held boxes aboard ocean trader 9?'
  - '"Nordic Swan":Ship none = Who is the captain of Nordic Swan? | nordic swan top speed'
  - '"BWKU4471203":Container none = What''s inside BWKU4471203? | who is the consignee for bwku4471203'
  - 'Terminal none = Which terminal has the lowest handling charges? | facilities with a rail connection'
  - '"Port Halden":Port none = Will Port Halden be congested next week? | tide times port halden'
  - '"OKL" -operator none = How much fuel do OKL''s ships burn? | crew size on each okl vessel'
  - 'Reefer none = which reefer is set coldest | Show the temperature of the refrigerated containers.'
  - 'Call with(+ship "Endeavour") none = Why were Endeavour''s calls delayed? | which pilot handled each of endeavour''s port calls'
