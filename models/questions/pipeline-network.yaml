# Model-labelled. The format is described in README.md.
classes:
  Line: pipeline | line | trunk line = Line 6 | NGT-40 | Coastal Spur | Trans Moor | Falcon
  Segment: segment | section | pipe section = SEG-014 | KP120-135 | S_88 | River Crossing | 6B
  Valve: valve | line valve = BV-22 | MLV_7 | XV1043 | PRV-3 | Gate Nine
  Relief: Valve > relief valve | safety valve
  Check: Valve > check valve | non return valve
  Station: station | facility | installation = CS-4 | Falcon | Brae Junction | AGI_17 | Holt End
  Compressor: Station > compressor station | booster station
  Meter: meter | flow meter | meter run = FM-201 | M_17A | FQI-9 | USM3 | City Gate East
  Sensor: sensor | transmitter | instrument = PT-1001 | TT_56 | PIT-77B | X209
  Pressure: Sensor > pressure sensor | pressure transmitter
  Temperature: Sensor > temperature sensor | temperature probe
  Defect: defect | anomaly | inspection finding
relations:
  segmentOf: Segment > Line; part of | belongs to | ~has part
  valveOf: Valve > Segment; part of | belongs to | ~has part
  meterOf: Meter > Station; part of | belongs to | ~has part
  feeds: Segment > Station; feeds | delivers to | ~fed by
  meterSensor: Meter > Sensor; has sensor | instrumented by | ~sensor of
  valveSensor: Valve > Sensor; has sensor | instrumented by | ~sensor of
  found: Defect > Segment; located in | found on | ~has finding
  product: Line > text; product | fluid | commodity = natural gas | crude oil | diesel | hydrogen
  operator: Line > text; operator | operated by = Norgas | Petrolink | TransFuel
  length: Segment > number; length | len km
  wall: Segment > number; wall thickness | wt mm
  maop: Segment > number; max operating pressure | maop | pressure limit
  laid: Segment > date; laid | construction date | built
  size: Valve > number; nominal size | bore | nps
  position: Valve > text; position | valve state | pos = open | closed | throttled
  remote: Valve > text; remote operated | remote control | rcv flag = true | false
  stroked: Valve > date; last tested | stroke test date
  throughput: Meter > number; daily throughput | daily volume | qty per day
  elevation: Station > number; elevation | altitude | masl
  calibrated: Sensor > date; calibrated | last calibration | cal dt
  depth: Defect > number; depth | metal loss | depth mm
  kind: Defect > text; type | defect type = corrosion | dent | crack | gouge
  reported: Defect > date; reported | detected on
questions:
  - 'Line top(count(-segmentOf -valveOf)) = Which line has the most valves? | pipeline with the highest valve count'
  - 'Meter lacks(+meterSensor is(Pressure)) = meters with no pressure sensor | Which flow meters are missing a pressure transmitter?'
  - '"Line 6" -segmentOf -valveOf = List the valves on Line 6. | line 6 valves'
  - '"BV-22" +valveOf +segmentOf = Which pipeline is BV-22 on? | line for bv-22'
  - '"NGT-40" -segmentOf +feeds = What stations does NGT-40 serve? | facilities supplied by ngt-40'
  - '"Holt End" -feeds +segmentOf = Which lines come into Holt End? | holt end pipelines'
  - '"MLV_7" +valveOf +segmentOf +operator = Who operates MLV_7? | I need mlv_7 shut, which operator do I call?'
  - '"XV1043" +valveOf +segmentOf +product = What flows through XV1043? | xv1043 fluid'
  - '"PT-1001" -meterSensor +meterOf = Which station is PT-1001''s meter at? | facility where pt-1001 instruments a meter'
  - '"CS-4" -meterOf +meterSensor is(Temperature) = temperature sensors on the meters at CS-4 | Which temperature probes does cs-4''s metering have?'
  - '"Coastal Spur" -segmentOf -found count = How many defects does Coastal Spur have? | coastal spur anomaly count'
  - '"Trans Moor" -segmentOf show(sum(+length)) = How long is Trans Moor overall? | trans moor total km'
  - '"Line 6" -segmentOf -found show(max(+reported)) = When was a defect last reported on Line 6? | date of the latest line 6 anomaly'
  - '"SEG-014" -valveOf +valveSensor = sensors in SEG-014 | What transmitters are there along seg-014?'
  - '"S_88" +feeds -meterOf = Which meters does S_88 deliver to? | flow meters at the end of s_88'
  - 'Line show(it, count(-segmentOf -valveOf is(Relief))) = relief valves per line | How many safety valves does each pipeline have?'
  - 'Line top(sum(-segmentOf +length)) = longest pipeline | Which line runs the most kilometres in total?'
  - 'Line bottom(count(-segmentOf -found)) = Which line has the fewest defects? | pipeline with least inspection findings'
  - 'Line lacks(-segmentOf -valveOf is(Check)) = lines without a check valve | Which pipelines have no non return valve anywhere?'
  - 'Segment lacks(-valveOf +valveSensor) count = How many segments have no sensor? | number of pipe sections without any instrument'
  - 'Line with(-segmentOf -found +kind "crack") = Which pipelines are cracked? | lines with a crack defect'
  - 'Line gt(count(-segmentOf -valveOf with(+position "closed")), 2) = lines with more than two closed valves | Which pipelines have over 2 valves shut?'
  - 'Line has(-segmentOf +feeds is(Compressor)) = Which lines feed a compressor station? | pipelines that reach a booster station'
  - 'Station gt(sum(-meterOf +throughput), 1500000) = stations handling over 1.5 million a day in total | Which facilities have a combined daily volume above 1,500,000?'
  - 'Station gt(count(-feeds +segmentOf), 1) = stations served by several lines | Which installations take delivery from more than one pipeline?'
  - 'Valve with(+valveOf +segmentOf +product "hydrogen") count = How many valves are in hydrogen service? | count valves carrying hydrogen'
  - '"NGT-40" -segmentOf -valveOf top(+size) = biggest valve on NGT-40 | Which of ngt-40''s valves has the widest bore?'
  - '"Coastal Spur" -segmentOf -valveOf with(+remote "false") = Which valves on Coastal Spur have to be turned by hand? | coastal spur valves without remote control'
  - '"Falcon" -segmentOf -found show(max(+depth)) = How deep is the worst defect on the Falcon line? | falcon pipeline max metal loss'
  - '"PRV-3" +valveOf +segmentOf ask("Trans Moor") = Is PRV-3 on Trans Moor? | does prv-3 belong to the trans moor line'
  - '"Line 6" -segmentOf -found with(+kind "corrosion") ask = Is there any corrosion on Line 6? | has line 6 got rust damage'
  - '"Line 6"|"NGT-40":Line top(count(-segmentOf -valveOf)) = Which has more valves, Line 6 or NGT-40? | ngt-40 vs line 6, most valves'
  - 'Line gt(count(-segmentOf -found), "Coastal Spur") = lines with more anomalies than Coastal Spur | Which pipelines have a higher defect count than coastal spur does?'
  - 'Valve without(+valveOf +segmentOf "Coastal Spur") bottom(+stroked) = Outside Coastal Spur, which valve has gone longest without a test? | valve with the oldest stroke test date, not on coastal spur'
  - '"Norgas" -operator -segmentOf -valveOf count = How many valves does Norgas run? | norgas valve total'
  - '"Trans Moor" -segmentOf -found +kind show(it, count(back)) = Trans Moor defects by type | How many of each kind of anomaly are on trans moor?'
  - "Line show(it, min(-segmentOf +maop)) = lowest pressure limit on each line | For every pipeline, what's the minimum MAOP?"
  - 'Segment top(max(-found +depth)) = Which segment has the deepest defect? | section with the greatest single metal loss'
  - 'Valve gt(+valveOf +maop, 70) isnt(Relief) = valves where MAOP is over 70, except relief valves | Leaving out safety valves, which valves sit where the pressure limit exceeds 70?'
  - '"FM-201" +meterOf -feeds +segmentOf = Which pipeline supplies FM-201? | line upstream of meter fm-201'
  - 'Meter has(+meterSensor lt(+calibrated, 2022)) = meters with a sensor last calibrated before 2022 | Which meter runs have a transmitter whose calibration predates 2022?'
  - 'Line top(ratio(count(-segmentOf -found), sum(-segmentOf +length))) = Which line has the most defects per km? | pipeline with the highest anomaly count relative to total length'
  - '"Line 6" -segmentOf -valveOf show(it, +position) = Show each Line 6 valve and its position. | valve line-up for line 6, name and state'
  - '"throttled" -position = What''s throttled? | list throttled ones'
  - '"dent" -kind count = How many dents are there? | dent count'
  - '"gouge" -kind top(+depth) +found = Which segment has the deepest gouge? | section where the worst gouge is'
  - '"crude oil" -product with(+operator "Petrolink") = Petrolink''s crude oil ones | What does petrolink operate that carries crude oil?'
  - '"closed" -position gt(+size, 24) = closed ones larger than 24 | What''s shut and has a bore above 24?'
  - '"6B" -valveOf = Which valves are part of 6B? | 6b valves'
  - '"USM3" +meterSensor = What sensors does USM3 have? | usm3 instruments'
  - '"Gate Nine" +valveSensor is(Pressure) ask = Does Gate Nine have a pressure sensor? | any pressure transmitter on gate nine'
  - '"Falcon" +elevation = How high up is Falcon? | falcon altitude'
  - '"Falcon" +product = What does Falcon carry? | falcon commodity'
  - '"River Crossing" show(diff(+length, "SEG-014")) = How much longer is River Crossing than SEG-014? | river crossing length minus seg-014'
  - '"KP120-135" show(+wall, +laid) = How thick is the wall on KP120-135 and when was it laid? | kp120-135 wt and construction date'
  - '"TT_56" connect("Brae Junction":Station) = How is TT_56 tied to Brae Junction? | relationship of tt_56 and brae junction'
  - '"AGI_17" describe = Describe AGI_17. | everything on agi_17'
  - '"AGI_17":Station ask(Compressor) = Is AGI_17 a compressor station? | agi_17 a booster station or not'
  - "Station isnt(Compressor) = stations that aren't compressor stations | List all facilities except the booster stations."
  - 'Segment bottom(+wall, 3) = three thinnest-walled segments | Which 3 sections have the least wall thickness?'
  - 'Segment between(+laid, 1970, 1979) count = How many sections were laid in the 1970s? | count segments built from 1970 to 1979'
  - 'Segment lacks(+maop) = segments missing a MAOP | Which pipe sections have no pressure limit on file?'
  - 'Meter gt(+throughput, "City Gate East") = meters busier than City Gate East | Which flow meters pass more per day than city gate east?'
  - 'Defect +kind top(count(back)) = most common defect type | What sort of anomaly do we find most?'
  - 'Defect gt(+depth, 3) ge(+reported, 2023) count = How many defects deeper than 3 mm have been found since 2023? | count anomalies from 2023 onward with metal loss over three'
  - 'Valve or(lacks(+stroked), lt(+stroked, 2020)) = valves never tested or last tested before 2020 | Which valves have either no stroke test date or one earlier than 2020?'
  - 'Station sort(+elevation) = stations from lowest to highest | Sort the facilities by altitude, ascending.'
  - 'Segment gt(+length, avg) show(it, +maop) = longer than average segments with their MAOP | For sections above the mean length, show the section and its pressure limit.'
  - 'Line +operator show(it, count(back)) = lines per operator | How many pipelines does each company operate?'
  - '"BV-22":Valve none = Who made BV-22? | bv-22 closing time'
  - 'Segment none = Which segments are buried deepest? | coating type of each section'
  - '"Line 6" -segmentOf -valveOf none = What do the valves on Line 6 weigh? | gps coordinates of line 6 valves'
  - '"NGT-40":Line none = What''s the tariff on NGT-40? | when will ngt-40 next leak'
  - 'Defect none = Which defects have been repaired? | inspector who found each anomaly'
  - '"CS-4":Station none = How many people work at CS-4? | cs-4 emissions'
  - 'Meter lacks(+meterSensor) none = Why do some meters have no sensors? | what would it cost to upgrade the meters without a sensor'
