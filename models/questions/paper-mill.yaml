# Model-labelled. The format is described in README.md.
classes:
  Mill: mill | paper mill | site = Kvarnfors | Riverside Mill | St Regis | M-02 | Aurora
  Machine: paper machine | machine | line = PM1 | PM-7 | BM_3 | Aurora | Old Number Two
  Section: section | machine section = WE-1 | PRS_2 | Third Group | DS-14 | Top Wire
  Dryer: Section > dryer section | dryer group
  Press: Section > press section | press
  Roll: roll | cylinder = R-2210 | SR_04 | CAL-9 | Y1 | Lead In | 40-117
  Suction: Roll > suction roll | vacuum roll
  Sensor: sensor | gauge | transducer = VT-882 | MS_10 | QCS-1 | TI4450 | Edge Eye
  Vibration: Sensor > vibration sensor | accelerometer
  Moisture: Sensor > moisture sensor | moisture gauge
  Chest: chest | stock chest | pulp tank = CH-31 | Broke Tower | TK_508 | Blend 2 | HD4
  Break: sheet break | web break | break
relations:
  machineIn: Machine > Mill; located in | site | ~houses
  chestIn: Chest > Mill; located in | site | ~houses
  sectionOf: Section > Machine; part of | component of | ~has part
  rollOf: Roll > Section; part of | component of | ~has part
  rollSensor: Roll > Sensor; has sensor | fitted with | ~mounted on
  chestSensor: Chest > Sensor; has sensor | fitted with | ~mounted on
  feeds: Chest > Machine; feeds | supplies | ~fed by
  at: Break > Section; location | occurred in | ~has event
  staff: Mill > number; employees | headcount | fte
  speed: Machine > number; design speed | speed | mpm
  width: Machine > number; trim width | web width | deckle
  started: Machine > date; start up | commissioned | first run
  grade: Machine > text; grade | product = newsprint | tissue | kraftliner | fine paper
  diameter: Roll > number; diameter | dia mm
  weight: Roll > number; weight | mass | tonnes
  cover: Roll > text; cover | cover material = rubber | ceramic | polyurethane | chrome
  ground: Roll > date; last ground | regrind date
  volume: Chest > number; volume | capacity | m3
  furnish: Chest > text; furnish | stock type | pulp = softwood | hardwood | recycled
  online: Sensor > text; online | in service = true | false
  lost: Break > number; downtime | lost minutes | dur
  when: Break > date; date | occurred on | ts
  cause: Break > text; cause | reason code = edge crack | hole | stickies | wrinkle
questions:
  - '"PM1" -sectionOf -rollOf = List the rolls on PM1. | pm1 cylinders'
  - '"SR_04" +rollOf +sectionOf = Which machine is SR_04 in? | paper machine for roll sr_04'
  - '"VT-882" -rollSensor +rollOf = What section is VT-882 in? | vt-882 machine section'
  - '"TI4450" -rollSensor +rollOf +sectionOf = Which paper machine has TI4450 on one of its rolls? | machine whose roll carries ti4450'
  - '"CAL-9" +rollOf +sectionOf +machineIn = Which mill has CAL-9? | site where cal-9 runs'
  - '"PM-7" -sectionOf -at count = How many breaks has PM-7 had? | pm-7 web break count'
  - '"BM_3" -sectionOf -at show(sum(+lost)) = How much time has BM_3 lost to breaks? | bm_3 total downtime'
  - '"Kvarnfors" -machineIn -sectionOf is(Dryer) = dryer sections at Kvarnfors | Which dryer groups does kvarnfors have?'
  - '"St Regis" -machineIn +grade = What does St Regis make? | grades produced at st regis'
  - '"PM1" -feeds +furnish = What pulp does PM1 run on? | pm1 stock type'
  - '"PRS_2" -rollOf +rollSensor is(Vibration) = vibration sensors in PRS_2 | Show me prs_2''s accelerometers.'
  - '"Third Group" +sectionOf +machineIn = Which mill is Third Group at? | third group site'
  - '"MS_10" -chestSensor +feeds = Which machine is fed by the chest with MS_10? | paper machine downstream of ms_10''s chest'
  - 'Machine top(count(-sectionOf -rollOf)) = Which machine has the most rolls? | line with the highest cylinder count'
  - 'Machine top(count(-sectionOf -at)) = Which paper machine breaks the sheet most often? | machine with most web breaks'
  - 'Mill top(sum(-machineIn -sectionOf -at +lost)) = Which mill has lost the most minutes? | site with the greatest total downtime'
  - 'Machine show(it, count(-sectionOf -rollOf is(Suction))) = suction rolls per machine | How many vacuum rolls are on each paper machine?'
  - 'Section show(it, count(-rollOf +rollSensor)) = sensor count for each section | How many gauges does every machine section have?'
  - 'Roll lacks(+rollSensor is(Vibration)) = rolls with no vibration sensor | Which cylinders lack an accelerometer?'
  - 'Dryer lacks(-rollOf +rollSensor is(Moisture)) = dryer sections without a moisture gauge | Which dryer groups have no moisture sensor?'
  - "Machine lacks(-sectionOf -at ge(+when, 2024)) = machines with no breaks since 2024 | Which lines haven't had a sheet break in 2024 or after?"
  - 'Machine with(-sectionOf -rollOf +cover "ceramic") = Which machines have a ceramic roll? | lines running ceramic covers'
  - 'Machine with(-sectionOf -at +cause "stickies") count = How many machines have had breaks from stickies? | number of lines hit by stickies'
  - 'Machine gt(count(-sectionOf -rollOf), 60) = machines with more than 60 rolls | Which lines have over 60 cylinders?'
  - 'Section with(-rollOf +rollSensor +online "false") = sections with an offline sensor | Which machine sections have a gauge that''s out of service?'
  - 'Mill has(-machineIn gt(+speed, 1500)) = mills that can run faster than 1,500 m/min | Which sites have a machine with design speed above 1500?'
  - '"PM-7" -sectionOf -rollOf top(+weight) = heaviest roll on PM-7 | I''m booking a crane, which pm-7 cylinder weighs the most?'
  - '"Old Number Two" -sectionOf -at +cause top(count(back)) = What most often breaks the sheet on Old Number Two? | old number two commonest break cause'
  - '"Y1" +rollOf +sectionOf ask("PM1") = Is Y1 on PM1? | does y1 belong to pm1'
  - '"BM_3" -sectionOf -rollOf is(Suction) ask = Does BM_3 have any suction rolls? | is there a vacuum roll in bm_3'
  - '"PM1"|"PM-7":Machine bottom(count(-sectionOf -at)) = Which has had fewer breaks, PM1 or PM-7? | pm-7 or pm1, least web breaks'
  - 'Machine gt(sum(-sectionOf -at +lost), "BM_3") = machines with more total downtime than BM_3 | Which lines have lost more minutes overall than bm_3?'
  - '"Aurora" -sectionOf -rollOf lt(+ground, 2023) = rolls on the Aurora machine last ground before 2023 | Which cylinders of paper machine aurora have a regrind date earlier than 2023?'
  - 'Roll with(+rollOf +sectionOf +grade "tissue") show(avg(+diameter)) = average roll diameter on tissue machines | Where we make tissue, how big across are the cylinders on average?'
  - '"Riverside Mill" -chestIn +chestSensor count = How many chest sensors does Riverside Mill have? | count gauges on riverside mill''s pulp tanks'
  - '"PM1" -sectionOf -at show(+when, +cause, +lost) = PM1 breaks with date, cause and downtime | For each sheet break on pm1, when was it, what was the reason code and how long did it take?'
  - 'Suction without(+rollOf +sectionOf "PM-7") = suction rolls that aren''t on PM-7 | List vacuum rolls, leaving out pm-7''s.'
  - 'Machine with(-feeds +furnish "recycled") with(-feeds +furnish "softwood") = machines using both recycled and softwood | Which lines take softwood pulp as well as recycled?'
  - 'Mill show(it, count(-machineIn -sectionOf is(Press))) = presses by mill | How many press sections are at each site?'
  - 'Machine top(max(-sectionOf -rollOf +diameter)) = Which machine has the largest diameter roll? | line with the fattest cylinder'
  - '"R-2210" +rollOf +sectionOf +speed = What''s the design speed of the machine R-2210 is in? | how fast does r-2210''s line run'
  - '"M-02" -machineIn -sectionOf -at gt(+lost, 45) count = How many breaks at M-02 took longer than 45 minutes? | m-02 web breaks over 45 min, count'
  - '"wrinkle" -cause count = how many wrinkles have we had | Count the wrinkle cases.'
  - '"rubber" -cover = Which ones are rubber? | rubber covered list'
  - '"newsprint" -grade top(+speed) = fastest on newsprint | Of those making newsprint, which has the highest speed?'
  - '"hardwood" -furnish with(+chestIn "Kvarnfors") = hardwood ones at Kvarnfors | What holds hardwood in kvarnfors?'
  - '"chrome" -cover gt(+weight, 12) = chrome ones over twelve tonnes | What''s chrome and heavier than 12?'
  - '"HD4" +feeds = What machine does HD4 supply? | hd4 feeds which line'
  - '"WE-1" -rollOf = Which rolls make up WE-1? | we-1 cylinders'
  - '"Aurora" +staff = How many people work at Aurora? | aurora fte'
  - '"Aurora" +width = How wide is Aurora? | aurora deckle'
  - '"Blend 2" show(+furnish, +volume) = What''s in Blend 2 and how big is it? | blend 2 stock type and m3'
  - '"Lead In" +rollOf -rollOf others = other rolls in the same section as Lead In | Which cylinders share lead in''s section?'
  - '"VT-882" connect("PM1":Machine) = How does VT-882 connect to PM1? | vt-882 and pm1, what''s the link'
  - '"40-117" describe = What is 40-117? | details of 40-117'
  - '"DS-14":Section ask(Press) = Is DS-14 a press section? | ds-14 a press?'
  - '"Broke Tower" gt(+volume, "CH-31") ask = Does Broke Tower hold more than CH-31? | is broke tower larger than ch-31'
  - 'Machine bottom(+started) = oldest paper machine | Which line started up first?'
  - 'Machine top(times(+speed, +width)) = Which machine has the highest speed times width? | line with the greatest product of deckle and speed'
  - 'Roll lacks(+ground) count = How many rolls have never been reground? | number of cylinders with no regrind date'
  - 'Break +cause show(it, sum(back +lost)) = lost minutes by cause | How much downtime does each reason code account for?'
  - 'Break top(+lost) +at = Which section had the longest break? | location of the sheet break with most downtime'
  - 'Chest between(+volume, 100, 400) = chests of 100 to 400 m3 | Which pulp tanks hold between 100 and 400?'
  - 'Mill sortdown(+staff) = mills by headcount, biggest first | Rank the sites from most employees to fewest.'
  - "Roll gt(+diameter, avg) isnt(Suction) = Which rolls have an above-average diameter and aren't suction rolls? | cylinders over the mean dia, excluding vacuum rolls"
  - 'Machine contains(+grade, "liner") = machines whose grade contains liner | Which lines have "liner" in their product?'
  - 'Chest or(lacks(+chestSensor), lacks(+furnish)) = chests with no sensor or no furnish recorded | Which stock chests are missing either a gauge or a stock type?'
  - 'Mill top(sum(-chestIn +volume)) = Which mill has the most chest capacity? | site with the largest total pulp tank volume'
  - '"PM1":Machine none = Who built PM1? | pm1 steam consumption'
  - 'Roll none = Which roll has the hottest bearing? | price of each cylinder'
  - '"PM-7" -sectionOf -at none = Which shift was on for PM-7''s breaks? | operator on duty at each pm-7 web break'
  - '"Kvarnfors":Mill none = What was Kvarnfors''s turnover? | which river is kvarnfors on'
  - '"QCS-1":Sensor none = When was QCS-1 calibrated? | qcs-1 accuracy'
  - 'Dryer none = What temperature do the dryer sections run at? | how can we save energy in the dryer groups'
  - '"BM_3" -sectionOf -rollOf none = Who supplied the rolls for BM_3? | nip load of bm_3''s cylinders'
