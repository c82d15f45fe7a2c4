# Model-labelled. The format is described in README.md.
classes:
  Road: road | highway | route = A14 | E39 | Ring Road | N-230 | Summit
  Tunnel: tunnel | road tunnel = Greyhorn | Harbour Link | Monte Cervo | T-08 | Summit
  Subsea: Tunnel > subsea tunnel | undersea tunnel
  Tube: tube | bore | gallery = NB-1 | East Bore | R2 | TB_South | Old Gallery
  Zone: zone | fire zone | sector = Z-14 | FZ_03 | Portal West | S220 | Low Point
  Device: device | equipment | installation = JF-07 | CAM_112 | SOS-31 | VMS4 | P-2A | Lookout
  Fan: Device > jet fan | fan
  Camera: Device > camera | cctv camera
  Phone: Device > emergency phone | call box
  Pump: Device > drainage pump | sump pump
  Board: switchboard | distribution board | panel = DB-5 | MCC_2 | LV North | UV-11
  Incident: incident | event | occurrence
relations:
  tunnelOf: Tunnel > Road; part of | belongs to | ~has part
  tubeOf: Tube > Tunnel; part of | belongs to | ~has part
  zoneOf: Zone > Tube; part of | belongs to | ~has part
  deviceIn: Device > Zone; located in | location | ~contains
  boardIn: Board > Zone; located in | location | ~contains
  incidentIn: Incident > Zone; located in | location | ~contains
  feeds: Board > Device; feeds | supplies | ~fed by
  length: Tunnel > number; length | total length | len m
  traffic: Tunnel > number; daily traffic | vehicles per day | aadt
  opened: Tunnel > date; opened | opening date
  toll: Tunnel > text; tolled | toll flag = true | false
  lanes: Tube > number; lanes | lane count
  clearance: Tube > number; headroom | height clearance | max ht
  width: Tube > number; width | carriageway width
  lining: Zone > text; lining | lining type = shotcrete | segmental | bare rock
  exit: Zone > number; distance to exit | escape distance
  power: Device > number; power | rated power | kw
  installed: Device > date; installed | install date
  state: Device > text; status | health = operational | faulty | switched off
  amps: Board > number; rated current | main breaker rating | amps
  kind: Incident > text; type | category = fire | collision | breakdown | flooding
  closure: Incident > number; closure time | minutes closed
  when: Incident > date; date | occurred on
questions:
  - '"Greyhorn" -tubeOf -zoneOf -deviceIn is(Fan) = List the jet fans in Greyhorn. | greyhorn fans'
  - '"CAM_112" +deviceIn +zoneOf +tubeOf = Which tunnel is CAM_112 in? | cam_112 tunnel'
  - '"SOS-31" +deviceIn +zoneOf = Someone''s calling from SOS-31, which tube are they in? | sos-31 bore'
  - '"East Bore" -zoneOf -deviceIn is(Camera) count = How many cameras does East Bore have? | east bore cctv count'
  - '"Z-14" +zoneOf +tubeOf = What tunnel is Z-14 part of? | tunnel containing z-14'
  - '"Monte Cervo" -tubeOf -zoneOf = zones in Monte Cervo | Which sectors is monte cervo divided into?'
  - '"NB-1" +tubeOf +tunnelOf = Which road does NB-1 carry? | nb-1 highway'
  - '"Harbour Link" -tubeOf -zoneOf -incidentIn count = How many incidents has Harbour Link had? | harbour link event count'
  - '"R2" -zoneOf -boardIn = What switchboards are in R2? | r2 distribution boards'
  - '"DB-5" +feeds +deviceIn = Which zones have equipment fed by DB-5? | sectors that db-5 supplies'
  - '"MCC_2" +boardIn +zoneOf +tubeOf = Which tunnel houses MCC_2? | mcc_2 is in what tunnel'
  - '"E39" -tunnelOf -tubeOf show(min(+clearance)) = What''s the lowest headroom on the E39? | I''m routing a tall load along e39, minimum height clearance?'
  - '"T-08" -tubeOf show(sum(+lanes)) = How many lanes does T-08 have altogether? | t-08 total lanes'
  - 'Tunnel top(count(-tubeOf -zoneOf -deviceIn is(Fan))) = Which tunnel has the most jet fans? | tunnel with the highest fan count'
  - 'Tube top(count(-zoneOf -incidentIn)) = Which tube has the most incidents? | bore with the worst event count'
  - 'Tunnel top(sum(-tubeOf -zoneOf -incidentIn +closure)) = Which tunnel has been closed longest in total? | tunnel with the most minutes of closure overall'
  - 'Road top(count(-tunnelOf -tubeOf)) = Which road has the most tubes? | highway with the largest number of bores'
  - 'Tube show(it, count(-zoneOf -deviceIn is(Phone))) = emergency phones per tube | How many call boxes are in each bore?'
  - 'Tunnel show(it, count(-tubeOf -zoneOf)) = number of fire zones by tunnel | How many sectors does each tunnel have?'
  - 'Zone lacks(-deviceIn is(Camera)) = zones with no camera | Which sectors have no CCTV?'
  - "Tube lacks(-zoneOf -deviceIn is(Pump)) = tubes without a drainage pump | Which bores don't have a sump pump?"
  - 'Subsea lacks(-tubeOf -zoneOf -incidentIn) = subsea tunnels that have never had an incident | Which undersea tunnels are free of events?'
  - 'Tunnel with(-tubeOf -zoneOf -incidentIn +kind "fire") = Which tunnels have had a fire? | tunnels with fires on record'
  - 'Tube with(-zoneOf -deviceIn +state "faulty") count = How many tubes have faulty equipment? | count bores with a broken device'
  - 'Tube lt(count(-zoneOf -deviceIn is(Fan)), 4) = tubes with fewer than four fans | Which bores have under 4 jet fans?'
  - 'Tunnel has(-tubeOf -zoneOf gt(+exit, 250)) = tunnels where an exit is more than 250 m away | Which tunnels have an escape distance above 250 anywhere?'
  - 'Road has(-tunnelOf -tubeOf lt(+clearance, 4.2)) = roads with headroom under 4.2 m | On which routes does clearance drop below 4.2?'
  - 'Tunnel with(-tubeOf -zoneOf +lining "bare rock") = Which tunnels have stretches of bare rock? | tunnels lined with bare rock somewhere'
  - '"TB_South" -zoneOf -deviceIn bottom(+installed) = oldest device in TB_South | What equipment went into tb_south first?'
  - '"Old Gallery" -zoneOf -deviceIn show(sum(+power)) = total kW installed in Old Gallery | How much power does all of old gallery''s equipment need?'
  - '"JF-07" +deviceIn +zoneOf ask("NB-1") = Is JF-07 in NB-1? | does tube nb-1 contain jf-07'
  - '"R2" -zoneOf -incidentIn with(+kind "flooding") ask = Has R2 ever flooded? | any flooding in r2'
  - '"NB-1"|"East Bore":Tube top(count(-zoneOf -deviceIn is(Camera))) = Which has more cameras, NB-1 or East Bore? | east bore or nb-1, most cctv'
  - 'Tunnel gt(count(-tubeOf -zoneOf -incidentIn), "Greyhorn") = tunnels with more incidents than Greyhorn | Which tunnels have seen a higher number of events than greyhorn?'
  - '"Summit" -tubeOf -zoneOf -incidentIn +kind show(it, count(back)) = Summit tunnel incidents by type | How many events of each category has the summit tunnel had?'
  - '"Monte Cervo" -tubeOf -zoneOf show(avg(+exit), max(+exit)) = average and longest escape distance in Monte Cervo | In monte cervo, what''s the mean distance to an exit, and the maximum?'
  - 'Phone with(+deviceIn +zoneOf "TB_South") with(+state "faulty") = faulty emergency phones in TB_South | Which call boxes in tb_south aren''t working?'
  - '"VMS4" +deviceIn -incidentIn count = How many incidents have happened in the same zone as VMS4? | event count for vms4''s sector'
  - 'Tube without(+tubeOf +tunnelOf "A14") ge(+lanes, 3) = tubes with at least three lanes that aren''t on the A14 | Off the a14, which bores have 3 lanes or more?'
  - '"East Bore" -zoneOf -incidentIn show(max(+when)) = When was the last incident in East Bore? | east bore latest event date'
  - 'Zone gt(sum(-incidentIn +closure), 300) = zones closed for over 300 minutes in total | Which sectors have more than 300 minutes of closure all told?'
  - '"P-2A" +deviceIn +zoneOf show(+clearance, +width) = headroom and width of the tube with P-2A | How high and how wide is the bore that p-2a is in?'
  - '"Ring Road" -tunnelOf -tubeOf top(+width) = widest tube on the Ring Road | Which ring road bore has the broadest carriageway?'
  - '"collision" -kind count = How many collisions have there been? | crash count'
  - '"switched off" -state = What''s switched off? | show switched off ones'
  - '"fire" -kind top(+closure) +when = When was the fire with the longest closure? | date of the fire that shut us for longest'
  - '"breakdown" -kind with(+incidentIn "Low Point") count = How many breakdowns at Low Point? | low point breakdown tally'
  - '"shotcrete" -lining gt(+exit, 150) = shotcrete ones more than 150 m from an exit | What''s lined in shotcrete with an escape distance over 150?'
  - '"JF-07" -feeds = Which board feeds JF-07? | jf-07 supply panel'
  - '"UV-11" +feeds is(Pump) = pumps fed by UV-11 | Which sump pumps does uv-11 supply?'
  - '"Lookout" -feeds +feeds others = What else is on the same switchboard as Lookout? | other devices sharing lookout''s panel'
  - '"Summit" +traffic = How many vehicles use Summit each day? | summit aadt'
  - '"Summit" -tunnelOf count = How many tunnels are on the Summit route? | tunnel count for summit highway'
  - '"Harbour Link" +toll ask("true") = Do I have to pay to use Harbour Link? | is harbour link tolled'
  - '"Greyhorn" show(diff(+length, "T-08")) = How much longer is Greyhorn than T-08? | greyhorn length minus t-08'
  - '"LV North" connect("Greyhorn":Tunnel) = How is LV North related to Greyhorn? | lv north greyhorn link'
  - '"FZ_03" describe = Describe FZ_03. | fz_03 summary'
  - '"Harbour Link":Tunnel ask(Subsea) = Does Harbour Link go under the sea? | is harbour link a subsea tunnel'
  - '"N-230" -tunnelOf bottom(+length, 3) = three shortest tunnels on the N-230 | Which 3 of n-230''s tunnels have the least length?'
  - 'Tunnel top(+traffic) = busiest tunnel | Which tunnel carries the most vehicles?'
  - 'Tunnel between(+opened, 1960, 1969) = tunnels opened in the 1960s | Which tunnels date from 1960 to 1969?'
  - 'Tunnel eq(count(-tubeOf), 1) gt(+length, 3000) = tunnels over 3,000 m with just one tube | Which tunnels have exactly 1 bore and are longer than 3000?'
  - "Device lacks(-feeds) = devices with no supply board | What equipment isn't fed by any panel?"
  - 'Incident +kind show(it, avg(back +closure)) = average closure time by incident type | For each category of event, how long do we close on average?'
  - 'Board sortdown(+amps) = switchboards by rated current, highest first | Rank the panels from most amps to least.'
  - 'Tunnel or(is(Subsea), gt(+length, 5000)) count = How many tunnels are subsea or longer than 5000 m? | count tunnels over 5,000 m or undersea'
  - 'Fan gt(+power, avg) = fans more powerful than the average fan | Which jet fans are above the mean in kW?'
  - '"Greyhorn":Tunnel none = What did Greyhorn cost to build? | speed limit in greyhorn'
  - 'Camera none = Which cameras have night vision? | cctv resolution'
  - '"NB-1" -zoneOf -deviceIn is(Fan) none = How much thrust do the fans in NB-1 give? | manufacturer of nb-1''s jet fans'
  - 'Incident none = How many people were hurt in each incident? | events involving a lorry'
  - '"A14":Road none = Who maintains the A14? | will a14 be jammed tomorrow'
  - 'Tube none = Which tube is the steepest? | air quality in each bore'
  - '"faulty" -state none = When will the faulty ones be fixed? | what''s wrong with the faulty ones'
