# Model-labelled. The format is described in README.md.
classes:
  Mine: mine | colliery | operation = Black Ridge | Kolmar Deep | No 3 Colliery | Esperanza | Victory
  Level: level | horizon = L-940 | 12 Level | Sub 4 | RL_1180 | Deeps
  Airway: airway | roadway | drift = DR-17 | XC_22 | West Return | 940N | Victory
  Shaft: Airway > shaft | ventilation shaft
  Face: face | heading | working place = LW-104 | H7 East | STP_33 | Bluebell | D2
  Fan: fan | ventilator | blower = MF-1 | BF_06 | AUX-213 | Howler | VF9
  Booster: Fan > booster fan | booster
  Auxiliary: Fan > auxiliary fan | aux fan
  Sensor: sensor | monitor | detector = GS-410 | CH4_12 | AN-5 | TB22 | Tailgate Head
  Methane: Sensor > methane sensor | methanometer
  Anemometer: Sensor > anemometer | air velocity sensor
  Survey: survey | ventilation survey | airflow measurement
relations:
  levelOf: Level > Mine; part of | within | ~has part
  airwayOf: Airway > Level; part of | within | ~has part
  fanFeeds: Fan > Airway; feeds | supplies air to | ~fed by
  airwayFeeds: Airway > Face; feeds | supplies air to | ~fed by
  airwaySensor: Airway > Sensor; has sensor | monitored by | ~monitors
  fanSensor: Fan > Sensor; has sensor | monitored by | ~monitors
  surveyed: Survey > Airway; location | taken in | ~has survey
  mineral: Mine > text; commodity | mineral | product = coal | gold | copper | potash
  opened: Mine > date; opened | production start
  depth: Level > number; depth | depth below surface | mbs
  length: Airway > number; length | len m
  width: Airway > number; width | span | w m
  role: Airway > text; function | air direction | duty = intake | return | neutral
  crew: Face > number; crew size | workers | headcount
  active: Face > text; active | in production = true | false
  power: Fan > number; motor power | rated power | kw
  pressure: Fan > number; static pressure | fan pressure | pa
  state: Fan > text; status | run state = running | stopped | tripped
  installed: Fan > date; installed | commissioned | inst dt
  due: Sensor > date; calibration due | next calibration | cal due
  airflow: Survey > number; airflow | air quantity | m3s
  temp: Survey > number; wet bulb temperature | temperature | twb
  date: Survey > date; survey date | measured on
questions:
  - '"LW-104" -airwayFeeds -fanFeeds = Which fan ventilates LW-104? | lw-104 fans'
  - '"BF_06" +fanFeeds +airwayFeeds = Which faces lose air if BF_06 stops? | headings served by bf_06'
  - '"AUX-213" +fanFeeds +airwayOf = What level is AUX-213 on? | aux-213 horizon'
  - '"MF-1" +fanFeeds +airwayOf +levelOf = Which mine is MF-1 at? | colliery for fan mf-1'
  - '"Black Ridge" -levelOf -airwayOf is(Shaft) = List the shafts at Black Ridge. | black ridge ventilation shafts'
  - '"L-940" -airwayOf -fanFeeds count = How many fans are on L-940? | l-940 blower count'
  - '"Bluebell" -airwayFeeds +airwaySensor is(Methane) = Which methane sensors cover Bluebell? | methanometers for the bluebell face'
  - '"H7 East" -airwayFeeds +airwayOf +depth = How far underground is H7 East? | h7 east depth'
  - '"Sub 4" -airwayOf +airwayFeeds = What faces are on Sub 4? | sub 4 working places'
  - '"DR-17" -surveyed top(+date) +airflow = What''s the latest airflow in DR-17? | dr-17 most recent air quantity'
  - '"STP_33" -airwayFeeds -surveyed show(max(+temp)) = How hot has it got at STP_33? | highest wet bulb for stp_33'
  - '"GS-410" -airwaySensor +airwayOf = Which level is GS-410 on? | horizon where gs-410 monitors'
  - '"Kolmar Deep" -levelOf -airwayOf show(sum(+length)) = How many metres of airway does Kolmar Deep have? | total roadway length at kolmar deep'
  - 'Level top(count(-airwayOf -fanFeeds)) = Which level has the most fans? | horizon with the highest blower count'
  - 'Mine top(count(-levelOf -airwayOf)) = Which mine has the most airways? | operation with the largest number of drifts'
  - 'Fan top(count(+fanFeeds +airwayFeeds)) = Which fan serves the most faces? | ventilator with most headings depending on it'
  - 'Fan top(sum(+fanFeeds +airwayFeeds +crew)) = Which fan do the most workers depend on? | blower supplying the largest total headcount'
  - 'Mine show(it, count(-levelOf -airwayOf -fanFeeds is(Booster))) = boosters per mine | How many booster fans does each operation have?'
  - "Level show(it, avg(-airwayOf -surveyed +temp)) = average temperature by level | What's the mean wet bulb on each horizon?"
  - "Face lacks(-airwayFeeds -fanFeeds) = faces with no fan | Which headings aren't served by any ventilator?"
  - 'Face with(+active "true") lacks(-airwayFeeds +airwaySensor is(Methane)) = active faces without a methane sensor | Which headings in production have no methanometer?'
  - 'Airway lacks(+airwaySensor is(Anemometer)) count = How many airways have no anemometer? | count roadways missing an air velocity sensor'
  - 'Level lacks(-airwayOf -surveyed) = levels that have never been surveyed | Which horizons have no airflow measurements?'
  - 'Face with(-airwayFeeds -fanFeeds +state "tripped") = Which faces have a tripped fan? | working places hit by blowers that tripped'
  - 'Face gt(count(-airwayFeeds -fanFeeds), 1) = faces with several fans | Which headings get air from more than one ventilator?'
  - 'Airway has(-surveyed lt(+airflow, 5)) = airways where flow has dropped below 5 m3/s | Which drifts ever measured under five for air quantity?'
  - 'Fan gt(+fanFeeds +airwayOf +depth, 1000) = fans deeper than 1,000 m | Which ventilators are more than 1000 metres below surface?'
  - 'Mine has(-levelOf gt(+depth, 1500)) = mines that go deeper than 1500 m | Which operations reach more than 1,500 below surface?'
  - '"12 Level" -airwayOf -fanFeeds top(+power) = most powerful fan on 12 Level | Which 12 level blower has the biggest motor?'
  - '"Howler" +fanFeeds +airwayFeeds ask("D2") = Does Howler ventilate D2? | is d2 getting its air from howler'
  - '"Deeps" -airwayOf -fanFeeds is(Auxiliary) ask = Are there any aux fans in the Deeps? | does deeps have an auxiliary fan'
  - '"L-940"|"Sub 4":Level top(count(-airwayOf +airwayFeeds)) = Which has more faces, L-940 or Sub 4? | sub 4 vs l-940, most headings'
  - 'Level gt(count(-airwayOf -fanFeeds), "RL_1180") = levels with more fans than RL_1180 | Which horizons have a higher ventilator count than rl_1180?'
  - '"Esperanza" -levelOf -airwayOf with(+role "return") = return airways at Esperanza | Which roadways in esperanza are returns?'
  - '"RL_1180" -airwayOf +airwayFeeds show(sum(+crew)) = How many people work on RL_1180 in all? | total headcount for rl_1180'
  - 'Airway with(+airwayOf +levelOf +mineral "coal") lacks(+airwaySensor) = unmonitored airways in coal mines | Where we mine coal, which roadways have no sensor?'
  - '"D2" -airwayFeeds -fanFeeds show(it, +state) = fans for D2 and their status | Which blowers supply d2, and what run state is each in?'
  - 'Face with(-airwayFeeds -fanFeeds "MF-1") without(-airwayFeeds -fanFeeds "VF9") = faces served by MF-1 but not VF9 | Which headings get air from mf-1 and none from vf9?'
  - '"Victory" -levelOf -airwayOf top(+width) = widest airway in the Victory mine | At victory colliery, which drift has the greatest span?'
  - 'Airway bottom(avg(-surveyed +airflow), 3) = three airways with the weakest average airflow | Which 3 roadways have the lowest mean air quantity?'
  - '"CH4_12" -airwaySensor +airwayFeeds = CH4_12 has alarmed, which faces do I evacuate? | headings covered by ch4_12'
  - 'Face top(-airwayFeeds +airwayOf +depth) = deepest face | Which heading is furthest below surface?'
  - '"intake" -role count = How many intakes are there? | intake count'
  - '"stopped" -state = What''s stopped? | list the stopped ones'
  - '"return" -role top(+length) = longest return | Which of the returns runs furthest?'
  - '"gold" -mineral lt(+opened, 1990) = gold ones opened before 1990 | Which gold producers started earlier than 1990?'
  - '"neutral" -role with(+airwayOf "Deeps") = neutrals in the Deeps | What''s neutral on deeps?'
  - '"West Return" -fanFeeds = Which fans feed West Return? | blowers on west return'
  - '"Howler" +fanSensor = What sensors does Howler have? | howler monitors'
  - '"Victory" +length = How long is Victory? | victory len m'
  - '"Victory" +mineral = What do they dig at Victory? | victory commodity'
  - '"LW-104" +crew = How many people work at LW-104? | lw-104 crew size'
  - '"XC_22" show(times(+length, +width)) = What''s XC_22''s length times its width? | multiply length by span for xc_22'
  - '"Howler" connect("GS-410":Sensor) = What links Howler and GS-410? | howler gs-410 relationship'
  - '"VF9" describe = Tell me what you have on VF9. | vf9 datasheet'
  - '"BF_06":Fan ask(Booster) = Is BF_06 a booster? | is bf_06 classed as a booster fan'
  - '"Esperanza" ge(+opened, 2000) ask = Did Esperanza open in 2000 or later? | was esperanza''s production start no earlier than 2000'
  - 'Sensor bottom(+due) = Which sensor is due for calibration first? | detector with the soonest cal due'
  - 'Fan gt(+pressure, "Howler") = fans developing more pressure than Howler | Which ventilators exceed howler''s static pressure?'
  - 'Fan +state show(it, count(back)) = fans by status, counted | How many blowers are in each run state?'
  - 'Level sortdown(+depth) = levels, deepest first | Sort the horizons from the greatest depth to the least.'
  - 'Survey gt(+temp, 28) show(+surveyed, +date) = airway and date of surveys above 28 degrees | Where and when did wet bulb exceed 28?'
  - 'Survey between(+date, 2021, 2023) count = How many surveys were done from 2021 to 2023? | count airflow measurements between 2021 and 2023'
  - 'Airway lt(+width, 3) isnt(Shaft) = airways narrower than 3 m, not counting shafts | Shafts aside, which roadways are under three metres wide?'
  - 'Fan or(with(+state "tripped"), lt(+installed, 2005)) = fans that are tripped or were installed before 2005 | Which ventilators either date from earlier than 2005 or have tripped?'
  - 'Auxiliary show(sum(+power)) = total kW of the aux fans | How much motor power do the auxiliary fans add up to?'
  - 'Face gt(+crew, avg) = faces with a bigger crew than average | Which headings have more workers than the mean?'
  - 'Mine not("Black Ridge") +mineral = What do the mines other than Black Ridge produce? | commodities of all operations except black ridge'
  - 'Airway lacks(+role) = airways with no function recorded | Which drifts are missing an air direction?'
  - '"Black Ridge":Mine none = Who owns Black Ridge? | black ridge annual tonnage'
  - 'Fan none = Which fan is loudest? | blade count of each fan'
  - '"LW-104" -airwayFeeds -fanFeeds none = Who made the fans for LW-104? | how much did lw-104''s blowers cost'
  - 'Survey none = Which surveys found high dust? | surveyor for each survey'
  - '"DR-17":Airway none = What roof support is in DR-17? | dr-17 gradient'
  - 'Methane none = What range do the methane sensors measure? | battery life of each methanometer'
  - '"tripped" -state none = What made the tripped ones cut out? | when will the tripped ones restart'
