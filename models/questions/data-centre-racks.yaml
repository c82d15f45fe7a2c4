# Model-labelled. The format is described in README.md.
classes:
  Site: data centre | site | facility = LON-2 | Frankfurt West | AMS1 | Slough Campus | Atlas
  Hall: hall | data hall | suite = DH-1 | Hall C | Suite 2.04 | MMR_A | Annex
  Rack: rack | cabinet | enclosure = R12 | A-07 | CAB_3F | 02.14.B | Cold Spare
  Device: device | equipment | box = db-prod-03 | esx114 | tor-a7 | Atlas | NAS_02 | gpu-n9
  Server: Device > server | host
  Switch: Device > switch | network switch
  Array: Device > storage array | disk array
  Pdu: pdu | power strip | power distribution unit = PDU-12A | PDU-12B | PS_0771 | Left Rail | X4
  Ups: ups | ups unit | battery backup = UPS-1 | UPS_B2 | Red String | GAL-500
  Mount: placement | mounting | slot assignment
relations:
  hallIn: Hall > Site; located in | part of | ~contains
  rackIn: Rack > Hall; located in | part of | ~contains
  mountIn: Mount > Rack; located in | rack | ~contains
  mounted: Mount > Device; item | occupant | ~has placement
  upsFeeds: Ups > Pdu; feeds | powers | ~fed by
  pduFeeds: Pdu > Rack; feeds | powers | ~fed by
  uplink: Device > Device; uplink | uplinks to | ~downlink
  slot: Mount > number; u position | start unit | pos
  racked: Mount > date; mounted on | racked date
  watts: Device > number; power draw | consumption | watts
  ram: Device > number; memory | ram gb
  kg: Device > number; weight | mass | kg
  warranty: Device > date; warranty end | support expiry | eos
  state: Device > text; status | lifecycle state = live | staged | failed | retired
  vendor: Device > text; vendor | manufacturer | make = Corvus | Helix | Brightline | Okuma
  height: Rack > number; height | rack units | size u
  tenant: Rack > text; tenant | customer | leased to = Finbank | Medisoft | Nimbus Games
  locked: Rack > text; locked | has lock = true | false
  amps: Pdu > number; rated current | amperage | amps
  outlets: Pdu > number; outlets | socket count
  kva: Ups > number; capacity | rating | kva
  runtime: Ups > number; runtime | autonomy | batt min
  area: Hall > number; floor area | white space | sqm
  opened: Site > date; opened | go live date
questions:
  - '"db-prod-03" -mounted +mountIn = Which rack is db-prod-03 in? | db-prod-03 cabinet'
  - '"R12" -mountIn +mounted = What equipment is in R12? | list the devices in rack r12'
  - '"A-07" -mountIn +mounted is(Server) count = How many servers does A-07 hold? | a-07 host count'
  - '"esx114" -mounted +mountIn +rackIn = Which hall do I go to for esx114? | esx114 data hall'
  - '"UPS-1" +upsFeeds +pduFeeds = Which racks are on UPS-1? | We''re servicing ups-1, what cabinets are affected?'
  - '"CAB_3F" -pduFeeds -upsFeeds = What UPS backs CAB_3F? | battery backup for cab_3f'
  - '"tor-a7" -mounted +mountIn -pduFeeds = Which PDUs power tor-a7? | tor-a7 power strips'
  - '"PDU-12A" +pduFeeds -mountIn +mounted is(Server) = servers on PDU-12A | Which hosts draw from pdu-12a?'
  - '"LON-2" -hallIn -rackIn count = How many racks are there at LON-2? | lon-2 cabinet count'
  - '"02.14.B" +rackIn +hallIn = Which data centre has rack 02.14.B? | site of 02.14.b'
  - '"NAS_02" -mounted +slot = What U is NAS_02 at? | nas_02 start unit'
  - '"gpu-n9" -mounted +racked = When was gpu-n9 racked? | date gpu-n9 got mounted'
  - '"Hall C" -rackIn -pduFeeds = PDUs in Hall C | Show me the power strips used in hall c.'
  - '"Finbank" -tenant +rackIn +hallIn = Which data centres is Finbank in? | facilities where finbank leases space'
  - 'Rack top(count(-mountIn +mounted is(Server))) = Which rack has the most servers? | cabinet with the highest host count'
  - 'Site top(count(-hallIn -rackIn)) = Which site has the most racks? | biggest data centre by number of cabinets'
  - 'Rack top(sum(-mountIn +mounted +watts), 3) = the three most power-hungry racks | Which 3 cabinets have the highest total draw?'
  - 'Rack gt(sum(-mountIn +mounted +kg), 800) = racks carrying more than 800 kg | Which cabinets have over 800 kilos of kit in them?'
  - 'Ups show(it, count(+upsFeeds +pduFeeds)) = racks per UPS | For each ups unit, how many cabinets does it back?'
  - "Rack lacks(-mountIn +mounted is(Switch)) = racks with no switch | Which cabinets don't have a network switch in them?"
  - 'Rack lacks(-pduFeeds -upsFeeds) = Which racks have no UPS? | cabinets without battery backup'
  - 'Rack eq(count(-pduFeeds -upsFeeds), 1) count = How many racks rely on exactly one UPS? | number of cabinets with just 1 ups'
  - 'Hall has(-rackIn -mountIn +mounted is(Array)) = Which halls contain a storage array? | suites with disk arrays'
  - 'Rack with(-mountIn +mounted +state "failed") = racks with failed equipment | Which cabinets have a dead box in them?'
  - 'Server with(-mounted +mountIn +tenant "Medisoft") count = How many servers does Medisoft have? | count hosts in medisoft''s racks'
  - '"R12" -mountIn +mounted top(+kg) = What''s the heaviest thing in R12? | r12 device with the most weight'
  - '"DH-1" -rackIn -mountIn +mounted show(sum(+watts)) = total power draw in DH-1 | How many watts does all the equipment in dh-1 pull?'
  - '"esx114" -mounted +mountIn -mountIn +mounted others = What else shares a rack with esx114? | esx114''s cabinet neighbours'
  - '"UPS_B2" +upsFeeds +pduFeeds ask("A-07") = Is A-07 on UPS_B2? | does ups_b2 power rack a-07'
  - '"Cold Spare" -mountIn +mounted is(Array) ask = Is there a disk array in Cold Spare? | any storage arrays in rack cold spare'
  - '"R12"|"A-07":Rack top(sum(-mountIn +mounted +ram)) = Which has more memory in total, R12 or A-07? | a-07 vs r12, the one with most ram overall'
  - 'Site gt(count(-hallIn -rackIn), "AMS1") = sites with more racks than AMS1 | Which facilities exceed ams1 in cabinet count?'
  - 'Switch gt(-mounted +slot, 40) = switches mounted above U 40 | Which network switches start higher than position 40?'
  - 'Device top(-mounted +racked, 5) = five most recently racked devices | What were the last 5 boxes to be mounted?'
  - '"Red String" +upsFeeds +pduFeeds +tenant = Which customers depend on Red String? | tenants behind ups red string'
  - '"Frankfurt West" -hallIn -rackIn lacks(+tenant) = unleased racks at Frankfurt West | Which cabinets in frankfurt west have no customer?'
  - '"CAB_3F" -mountIn +mounted show(it, +vendor, +state) = List what''s in CAB_3F with vendor and status. | cab_3f devices, make, lifecycle state'
  - 'Rack with(-pduFeeds -upsFeeds "UPS-1") with(-pduFeeds -upsFeeds "GAL-500") = racks backed by both UPS-1 and GAL-500 | Which cabinets get power from gal-500 as well as ups-1?'
  - 'Rack with(+rackIn +hallIn "Atlas") with(+locked "false") = unlocked racks at the Atlas site | Which cabinets in the atlas data centre have no lock?'
  - 'Hall show(it, count(-rackIn -pduFeeds)) = number of PDUs by hall | How many power strips has each suite got?'
  - 'Rack has(-mountIn +mounted lt(+warranty, 2025)) = Which racks hold kit whose warranty ended before 2025? | cabinets with devices that went out of support prior to 2025'
  - 'Rack lt(min(-pduFeeds -upsFeeds +runtime), 10) = racks whose shortest UPS runtime is under ten minutes | For which cabinets is the minimum battery autonomy below 10?'
  - '"Helix" -vendor -mounted +mountIn count = How many racks have Helix gear? | count cabinets containing something from helix'
  - '"staged" -state count = how many are staged | number of staged ones'
  - '"Corvus" -vendor = List the Corvus stuff. | what have we got from corvus'
  - '"live" -state top(+ram) = Which live one has the most memory? | biggest ram among those that are live'
  - '"retired" -state with(-mounted +mountIn "R12") = What''s retired but still in R12? | retired ones in r12'
  - '"Okuma" -vendor gt(+watts, 750) = Okumas drawing over 750 W | Which of the okuma ones use more than 750 watts?'
  - '"esx114" +uplink = What does esx114 uplink to? | esx114 upstream device'
  - '"tor-a7" -uplink is(Server) count = How many servers uplink to tor-a7? | number of hosts downlinked from tor-a7'
  - '"Annex" +hallIn -hallIn others = Which other halls are in the same facility as the Annex? | suites on annex''s site, apart from it'
  - '"Atlas" +ram = How much memory does Atlas have? | atlas ram'
  - '"Atlas" +opened = When did Atlas open? | atlas go live date'
  - '"PS_0771" +outlets = How many sockets are on PS_0771? | ps_0771 outlets'
  - '"Cold Spare" -pduFeeds show(it, +amps, +outlets) = PDUs feeding Cold Spare with amperage and outlets | Which power strips does cold spare have, at what rated current and with how many sockets?'
  - '"esx114" connect("UPS-1":Ups) = How does esx114 relate to UPS-1? | trace esx114 to ups-1'
  - '"MMR_A" describe = What is MMR_A? | info on mmr_a'
  - '"db-prod-03" gt(+kg, 25) ask = Is db-prod-03 heavier than 25 kg? | does db-prod-03 weigh over 25'
  - '"NAS_02":Device ask(Server) = Is NAS_02 a server? | nas_02 a host?'
  - 'Hall top(+area) = largest hall | Which suite has the most white space?'
  - 'Ups le(+kva, avg) = UPS units rated at or below the average | Which battery backups have no more than the mean capacity?'
  - 'Ups sortdown(+runtime) = Order the UPSes by how long they last, longest first. | ups list by autonomy descending'
  - "Rack +height top(count(back)) = What's our most common rack height? | most frequent cabinet size in u"
  - 'Device +vendor show(it, count(back)) = device count by vendor | How many boxes do we have from each manufacturer?'
  - 'Server lacks(+uplink) without(+state "retired") = servers with no uplink that aren''t retired | Ignoring retired ones, which hosts are missing an uplink?'
  - 'Pdu between(+amps, 16, 32) count = How many PDUs are rated from 16 to 32 amps? | count power strips with amperage between 16 and 32'
  - 'Server top(ratio(+ram, +watts)) = Which server has the most memory per watt? | host with best ram to power ratio'
  - '"Slough Campus" show(diff(+opened, "LON-2")) = How many days after LON-2 did Slough Campus open? | slough campus opening date minus lon-2''s'
  - 'Rack starts(+tenant, "Nim") = racks whose tenant starts with Nim | Which cabinets are leased to a customer beginning "nim"?'
  - 'Device or(with(+state "failed"), lt(+warranty, 2024-06)) = devices that have failed or whose warranty ended before June 2024 | What equipment is either out of support earlier than June 2024 or failed?'
  - 'Hall top(count(-rackIn)) +hallIn = Which site has the hall with the most racks? | facility of the suite with the highest cabinet count'
  - 'Pdu lacks(-upsFeeds) = PDUs not fed by a UPS | Which power strips have no battery backup?'
  - '"db-prod-03":Device none = What OS does db-prod-03 run? | db-prod-03 ip address'
  - 'Rack none = Which rack is the hottest? | monthly rent per cabinet'
  - '"R12" -mountIn +mounted none = How many CPU cores do the devices in R12 have? | serial numbers of the equipment in r12'
  - '"LON-2":Site none = What''s the PUE of LON-2? | lon-2 street address'
  - '"UPS-1":Ups none = When were the batteries in UPS-1 changed? | should we replace ups-1'
  - '"failed" -state none = Why did the failed ones die? | who is fixing the failed ones'
  - 'Switch none = How many ports has each switch got? | switches with the most packet loss'
