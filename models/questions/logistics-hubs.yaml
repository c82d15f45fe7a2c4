# Model-labelled. The format is described in README.md.
classes:
  Hub: hub | depot | distribution centre | warehouse = RTM-1 | Eastgate | Silesia Crossdock | Harbour | ZAZ-04 | Pioneer
  ColdStore: Hub > cold store | refrigerated warehouse
  Carrier: carrier | haulier | transport company = Pioneer | Vostra Freight | DLX Cargo | Moreau Transports | Bluehaul
  Employee: employee | worker | staff member = Greta Lindqvist | Omar Sayed | Wim de Kort | Paula Reyes | Chidi Nwosu
  Driver: Employee > driver | trucker
  Client: client | customer | shipper = Maple Toys | Ardent Chemicals | Nuvo | H&T Apparel | Orchard
  Lane: lane | route | connection
  Address: address | location | site address
relations:
  address: Hub > Address; address | located at | ~site of
  city: Address > text; city | town | municipality = Rotterdam | Katowice | Zaragoza | Lille | Bremen
  country: Address > text; country | ctry | nation = Netherlands | Poland | Spain | France | Germany
  postcode: Address > text; postcode | zip | postal code = 3011 AB | 40-001 | 50197
  manager: Hub > Employee; site manager | run by | ~runs
  area: Hub > number; floor area | area sqm | size
  capacity: Hub > number; pallet capacity | pallet places | cap
  docks: Hub > number; loading docks | dock doors | bays
  opened: Hub > date; opened | in operation since | open dt
  leaseEnd: Hub > date; lease end | lease expiry | leased until
  bonded: Hub > text; bonded | customs bonded | bond flag = true | false
  from: Lane > Hub; origin | from | departs | ~outbound lane
  to: Lane > Hub; destination | to | arrives at | ~inbound lane
  carrier: Lane > Carrier; carrier | operated by | ~operates
  distance: Lane > number; distance | km | dist
  hours: Lane > number; transit time | transit hours | tt
  rate: Lane > number; rate | cost per load | freight charge
  mode: Lane > text; mode | transport mode | modality = road | rail | barge | air
  fleet: Carrier > number; fleet size | vehicles | trucks
  onTime: Carrier > number; on time rate | punctuality | otd pct
  basedAt: Employee > Hub; based at | workplace | ~workforce
  boss: Employee > Employee; supervisor | reports to | ~supervises
  licence: Employee > text; qualification | certificate | ticket = forklift | dangerous goods | first aid | customs
  storesAt: Client > Hub; stores goods at | served from | ~serves
  contact: Client > Employee; account contact | looked after by | ~looks after
questions:
  - '"RTM-1" +address +city = I''m sending a driver to RTM-1, which town is that? | rtm-1 city'
  - '"Poland" -country -address = What have we got in Poland? | our Polish depots'
  - '"Lille" -city -address +manager = Who''s in charge of our site in Lille? | lille warehouse manager'
  - '"Eastgate" -from +to = Where can I send freight from Eastgate? | destinations served out of eastgate'
  - '"Harbour" -to +from = Where do the loads arriving at Harbour come from? | origins of harbour''s inbound lanes'
  - '"ZAZ-04" -from +carrier = I''ve got a load waiting at ZAZ-04, who hauls out of there? | carriers on lanes leaving zaz-04'
  - '"Maple Toys" +storesAt +address +country = In which countries do we hold Maple Toys'' stock? | maple toys warehouses, countries'
  - '"Nuvo" +contact = Nuvo are chasing a shipment, which of us deals with them? | nuvo account contact'
  - '"Silesia Crossdock" -storesAt +contact = Silesia Crossdock is flooded. Which account contacts have clients with goods there? | people looking after the customers served from silesia crossdock'
  - '"Omar Sayed" +basedAt +address +postcode = I need to post something to Omar Sayed at work. What''s the postcode? | zip of omar sayed''s workplace'
  - '"Ardent Chemicals" +storesAt isnt(ColdStore) +area = How big are the sites Ardent Chemicals uses, leaving out cold stores? | floor area of non-refrigerated warehouses serving ardent chemicals'
  - 'Carrier ge(+onTime, 95) = Which hauliers are on time at least 95 percent of the time? | carriers with otd 95 or better'
  - '"DLX Cargo" -carrier with(+to "ZAZ-04") show(max(+rate)) = What''s the most DLX Cargo charges us for a load into ZAZ-04? | highest dlx cargo rate on lanes to zaz-04'
  - 'Lane with(+from "RTM-1") with(+to "Eastgate") bottom(+rate) +carrier = I need to get a load from RTM-1 to Eastgate. Who''s cheapest? | lowest rate carrier, origin rtm-1, destination eastgate'
  - 'Lane with(+from "Harbour") with(+to "Silesia Crossdock") +hours = How long does it take from Harbour to Silesia Crossdock? | transit time harbour to silesia crossdock'
  - 'Lane with(+from "Eastgate") with(+to "ZAZ-04") +distance = How far is it from Eastgate to ZAZ-04? | km on the eastgate to zaz-04 route'
  - '"RTM-1" -from +to ask("Harbour") = Can I ship directly from RTM-1 to Harbour? | is there a lane out of rtm-1 into harbour'
  - 'Lane with(+mode "rail") show(avg(+distance), avg(+hours)) = On average, how far do our trains go and how long do they take? | mean km and mean transit hours of rail lanes'
  - '"Vostra Freight" -carrier +mode = Which means of transport does Vostra Freight run for us? | vostra freight modalities'
  - 'Lane top(+distance, 3) +carrier = Who runs our three longest routes by distance? | operators of the top 3 lanes by km'
  - '"Greta Lindqvist" -boss = Who answers to Greta Lindqvist? | greta lindqvist''s crew'
  - '"Chidi Nwosu" +boss = I want to borrow Chidi Nwosu for a week, whose permission do I need as supervisor? | who does chidi nwosu report to'
  - 'Employee count = How many people do we employ? | total workforce'
  - 'Hub sortdown(count(-to)) = Order the hubs by how many lanes come in, busiest first. | depots ranked by inbound route count descending'
  - 'Client without(+contact "Greta Lindqvist") with(+storesAt "ZAZ-04") = Which ZAZ-04 customers aren''t looked after by Greta Lindqvist? | shippers storing at zaz-04 whose contact is not greta lindqvist'
  - '"Eastgate" -from lt(+hours, 12) bottom(+rate) +to = What''s the cheapest place to reach from Eastgate in under twelve hours? | destination of the lowest rate lane out of eastgate with transit below 12'
  - 'Carrier gt(+fleet, "DLX Cargo") count = How many hauliers have more trucks than DLX Cargo? | count carriers with a bigger fleet than dlx cargo'
  - '"Pioneer" +fleet = How many vehicles does Pioneer have? | pioneer fleet size'
  - '"Pioneer" +capacity = How many pallets can we fit into Pioneer? | pallet places at pioneer'
  - '"Pioneer" -storesAt count = How many clients keep their goods at Pioneer? | number of shippers served from pioneer'
  - '"Paula Reyes" -contact ask("Maple Toys") = Is Maple Toys one of Paula Reyes''s clients? | does paula reyes look after maple toys'
  - '"DLX Cargo" describe = Give me the rundown on DLX Cargo. | who are dlx cargo'
  - 'Client show(it, count(+storesAt)) = How many of our sites does each customer use? | warehouse count per shipper'
  - 'Client with(+storesAt +bonded "true") = Which customers have goods in a bonded warehouse? | clients served from customs bonded hubs'
  - "Hub show(it, +capacity, +address +country) = List all our depots with their pallet capacity and country. | every hub, how many pallets it holds and which country it's in"
  - 'Hub lacks(+manager) = Which of our sites has nobody running it? | hubs with no site manager'
  - 'Lane lacks(+carrier) with(+mode "road") show(+from, +to) = Which road lanes still need a haulier? Give origin and destination. | from and to of road routes with no carrier'
  - 'Carrier lacks(-carrier) = Which transport companies do we have on file but never use on a lane? | carriers operating no routes'
  - 'Hub +address +country top(count(back)) = In which country do we have the most hub addresses? | most common country among depot locations'
  - 'Lane +mode show(it, avg(back +rate)) = What do we pay per load on average for each mode? | mean freight charge by modality'
  - 'Lane +carrier show(it, sum(back +distance)) = Total up the lane kilometres for each haulier. | sum of route distance per carrier'
  - '"barge" -mode count = how many go by barge | Number of barge ones?'
  - '"air" -mode top(+rate) = Which air one costs us the most? | priciest by air'
  - '"forklift" -licence with(+basedAt "Harbour") = I need someone at Harbour who can drive a forklift. | forklift tickets at harbour, who'
  - '"dangerous goods" -licence is(Driver) = Which drivers are allowed to carry dangerous goods? | truckers certified for hazmat'
  - '"rail" -mode gt(+distance, 800) = rail ones over 800 km | What goes further than 800 kilometres by rail?'
  - 'Hub lacks(-basedAt with(+licence "first aid")) = Which sites don''t have a single first aider? | hubs where nobody holds a first aid certificate'
  - 'ColdStore with(+address +country "Spain") top(+capacity) = I''ve got frozen fish coming into Spain. Which cold store there takes the most pallets? | largest Spanish refrigerated warehouse by pallet capacity'
  - '"Eastgate" ask(ColdStore) = Is Eastgate a cold store? | is eastgate one of the refrigerated warehouses'
  - 'Hub bottom(+leaseEnd) = Which lease do we have to renegotiate first? | depot with the soonest lease expiry'
  - 'Hub lt(+leaseEnd, 2027) -storesAt = Which clients are in buildings whose lease runs out before 2027? | customers of hubs with lease end earlier than 2027'
  - 'Hub top(+opened) +address +city = Which city is our newest warehouse in? | town of the most recently opened hub'
  - 'Hub between(+opened, 1990, 1999) count = How many of our depots date from the 1990s? | count hubs opened 1990 to 1999'
  - 'Hub gt(+area, 20000) lt(+docks, 10) = Where do we have over 20,000 square metres but fewer than ten doors? | hubs with area above 20000 and under 10 loading docks'
  - 'Hub top(ratio(+capacity, +area)) = Which site packs in the most pallets per square metre? | highest capacity to floor area ratio'
  - 'Lane bottom(ratio(+rate, +distance)) +carrier = Who runs the lane that costs us least per kilometre? | carrier on the route with the lowest rate divided by distance'
  - '"RTM-1"|"Harbour":Hub top(+docks) = Which has more loading bays, RTM-1 or Harbour? | harbour or rtm-1, most dock doors'
  - '"Eastgate" show(diff(+area, "Harbour")) = How much more floor space does Eastgate have than Harbour? | area of eastgate minus harbour'
  - '"Germany" -country -address show(sum(+capacity)) = How many pallets can we store in Germany all told? | combined capacity of the German hubs'
  - '"Netherlands" -country -address -basedAt count = How many people work for us in the Netherlands? | staff count at Dutch depots'
  - 'Hub top(count(-basedAt is(Driver))) = Where are most of our drivers based? | hub with the highest number of truckers'
  - 'Carrier lt(+onTime, avg) gt(count(-carrier), 5) = Which hauliers are less punctual than average yet run more than five of our lanes? | carriers below mean on time rate with over 5 routes'
  - 'Carrier bottom(+onTime) = Who lets us down most on punctuality? | haulier with the worst on-time rate'
  - 'Hub with(-storesAt "Nuvo") with(-storesAt "Orchard") = Where do both Nuvo and Orchard keep stock? | warehouses shared by orchard and nuvo'
  - '"H&T Apparel" +storesAt -storesAt others = Who shares a warehouse with H&T Apparel? | other clients at the sites h&t apparel uses'
  - 'Hub or(is(ColdStore), with(+bonded "true")) count = How many of our sites are cold stores or bonded? | count hubs that are customs bonded or refrigerated warehouses'
  - 'Hub starts(+address +postcode, "30") = Which depots have a postcode starting with 30? | hubs whose zip begins "30"'
  - '"Harbour" -from +carrier not("Bluehaul") = Bluehaul is on strike. Who else drives out of Harbour? | carriers departing harbour other than bluehaul'
  - '"Wim de Kort" connect("Orchard":Client) = What''s Wim de Kort''s connection with Orchard? | how are wim de kort and orchard linked'
  - 'Lane between(+hours, 6, 10) with(+carrier "Moreau Transports") = Which Moreau Transports runs take six to ten hours? | moreau transports lanes, transit between 6 and 10'
  - '"Wim de Kort" -manager +address +city = In which town is the depot Wim de Kort runs? | city of the site managed by wim de kort'
  - 'Client gt(count(+storesAt), 1) +contact = Who looks after the customers that use several of our sites? | account contacts of shippers stored at more than one hub'
  - '"RTM-1":Hub none = What time does RTM-1 open in the morning? | how full is rtm-1 right now'
  - '"Bluehaul" none = Is Bluehaul insured? | bluehaul dispatcher phone number'
  - 'Lane with(+mode "road") none = How much CO2 do our road lanes emit? | tolls on the road routes'
  - 'Hub none = Which warehouse has the highest ceiling? | where should we build our next depot'
  - '"Paula Reyes" none = Which shift is Paula Reyes on? | paula reyes hourly wage'
  - '"Orchard" +storesAt none = What rent do we pay for the sites Orchard uses? | temperature in the warehouses holding orchard''s goods'
  - 'Client none = Which customer brings in the most revenue? | clients likely to leave us'
