# Model-labelled. The format is described in README.md.
classes:
  Ship: ship | vessel = MV Corinna | Nordic Tern | Hull 2214 | Pacific Dawn | Endeavour
  Space: compartment | space | room = ER-2 | Purifier Flat | Aft Machinery | C_114 | Shaft Tunnel
  Machine: machine | machinery item | equipment = ME-1 | DG2 | FOP_3 | 651.01 | Donkey | SW-P2
  Engine: Machine > engine | diesel engine
  Pump: Machine > pump | pump unit
  Purifier: Machine > purifier | separator
  Component: component | part | assembly = TC-A | Cyl 4 Liner | BRG_07 | INJ-12 | Impeller Two
  Sensor: sensor | measuring point | probe = TE-4101 | PT_220 | VIB3 | XS-18 | Endeavour
  Thermo: Sensor > temperature sensor | thermocouple
  Tank: tank | service tank | storage tank = 3P | DB-5S | Day Tank 1 | TK_41 | Settler
  Alarm: alarm | alarm event | alert
relations:
  spaceOf: Space > Ship; part of | belongs to | ~has part
  componentOf: Component > Machine; part of | belongs to | ~has part
  machineIn: Machine > Space; located in | installed in | ~contains
  tankIn: Tank > Space; located in | installed in | ~contains
  tankFeeds: Tank > Machine; feeds | supplies | ~fed by
  drives: Machine > Machine; drives | prime mover of | ~driven by
  sensor: Component > Sensor; has sensor | has point | ~point of
  raised: Alarm > Sensor; source | raised by | ~has alarm
  flag: Ship > text; flag | flag state | registry = Norway | Malta | Panama | Greece
  launched: Ship > date; launched | year built
  tonnage: Ship > number; deadweight | tonnage | dwt
  power: Machine > number; rated power | output | kw
  rpm: Machine > number; speed | rated rpm
  hours: Machine > number; running hours | hour meter | rh
  overhauled: Machine > date; last overhaul | overhauled on | ovh dt
  state: Machine > text; status | op state = running | standby | under repair
  price: Component > number; replacement cost | price | unit cost
  wear: Component > number; wear | measured wear | wear mm
  spare: Component > text; spare on board | spare held = true | false
  capacity: Tank > number; capacity | volume | cbm
  fluid: Tank > text; contents | fluid | medium = HFO | MGO | lube oil | fresh water
  limit: Sensor > number; alarm limit | setpoint | threshold
  when: Alarm > date; raised on | alarm time | ts
  priority: Alarm > text; priority | severity = critical | warning | advisory
questions:
  - '"MV Corinna" -spaceOf -machineIn is(Engine) = What engines does MV Corinna have? | mv corinna diesels'
  - '"DG2" +machineIn +spaceOf = Which ship is DG2 on? | vessel carrying dg2'
  - '"ME-1" -componentOf +sensor = List the sensors on ME-1. | me-1 measuring points'
  - '"TE-4101" -sensor +componentOf = Which machine does TE-4101 monitor? | te-4101 is reading high, what equipment is that?'
  - '"VIB3" -sensor +componentOf +machineIn = What compartment is VIB3 in? | room to go to for vib3'
  - '"Nordic Tern" -spaceOf -tankIn = tanks aboard Nordic Tern | Which tanks has the nordic tern got?'
  - '"FOP_3" -componentOf +sensor -raised count = How many alarms has FOP_3 had? | fop_3 alert count'
  - '"TC-A" +sensor -raised show(max(+when)) = When did TC-A last alarm? | latest alarm time for tc-a'
  - '"INJ-12" +componentOf +machineIn = Which space is INJ-12 in? | inj-12 compartment'
  - '"DG2" -tankFeeds +fluid = What fluids is DG2 supplied with? | medium fed to dg2'
  - '"ER-2" -machineIn -componentOf count = How many components are there in ER-2? | part count for er-2'
  - '"Settler" +tankIn +spaceOf = Which vessel has the Settler? | settler''s ship'
  - '"Pacific Dawn" -spaceOf -machineIn is(Engine) show(sum(+power)) = What''s Pacific Dawn''s total engine power? | combined kw of the engines on pacific dawn'
  - 'Ship top(count(-spaceOf -machineIn is(Pump))) = Which ship has the most pumps? | vessel with the highest pump count'
  - 'Machine top(count(-componentOf +sensor)) = Which machine has the most sensors? | equipment with the largest number of measuring points'
  - 'Component top(count(+sensor -raised), 3) = three components with the most alarms | Which 3 parts set off alerts most often?'
  - 'Ship show(it, sum(-spaceOf -tankIn +capacity)) = total tank capacity per ship | How many cubic metres of tankage does each vessel have?'
  - 'Ship show(it, count(-spaceOf -machineIn)) = How many machines are on each ship? | equipment count by vessel'
  - "Engine lacks(-componentOf +sensor is(Thermo)) = engines with no temperature sensor | Which diesels haven't got a thermocouple?"
  - 'Ship lacks(-spaceOf -machineIn is(Purifier)) = ships without a purifier | Which vessels sail with no separator?'
  - 'Machine lacks(-componentOf +sensor -raised) count = How many machines have never alarmed? | count equipment with no alarm events'
  - 'Ship with(-spaceOf -machineIn +state "under repair") = Which ships have machinery under repair? | vessels with equipment being fixed'
  - 'Ship with(-spaceOf -tankIn +fluid "HFO") = Which vessels carry HFO? | ships with heavy fuel oil aboard'
  - 'Machine with(-componentOf +sensor -raised +priority "critical") = machines that have had a critical alarm | What equipment has thrown critical alerts?'
  - 'Ship ge(count(-spaceOf -machineIn is(Engine)), 4) = ships with at least four engines | Which vessels have 4 or more diesels?'
  - 'Machine gt(sum(-componentOf +price), 50000) = machines whose parts would cost over 50,000 in total to replace | Which equipment has a combined component price above 50000?'
  - '"Hull 2214" -spaceOf -machineIn top(+hours) = Which machine on Hull 2214 has run the longest? | hull 2214 equipment with most running hours'
  - '"Endeavour" -spaceOf -machineIn is(Pump) with(+state "standby") = standby pumps on the Endeavour | Aboard endeavour, which pump units are on standby?'
  - '"SW-P2" +machineIn +spaceOf ask("Nordic Tern") = Is SW-P2 on Nordic Tern? | does sw-p2 belong to the nordic tern'
  - '"Donkey" -componentOf +sensor is(Thermo) ask = Does Donkey have a thermocouple? | any temperature sensor on donkey'
  - '"ME-1"|"DG2":Machine top(count(-componentOf +sensor -raised)) = Which has had more alarms, ME-1 or DG2? | dg2 or me-1, most alerts'
  - 'Ship gt(count(-spaceOf -tankIn), "MV Corinna") = ships with more tanks than MV Corinna | Which vessels top mv corinna for number of tanks?'
  - 'Purifier with(+machineIn +spaceOf +flag "Norway") = purifiers on Norwegian ships | Which separators sail under the flag of Norway?'
  - '"651.01" -componentOf +sensor show(it, +limit) = sensors on 651.01 and their alarm limits | What setpoint does each probe of 651.01 have?'
  - '"Aft Machinery" -machineIn -componentOf with(+spare "false") = Which parts in Aft Machinery have no spare? | aft machinery components we hold no spare for'
  - 'Space top(sum(-machineIn +power)) = Which compartment has the most installed power? | room with the highest total kw'
  - '"PT_220" -sensor +componentOf -tankFeeds = Which tank supplies the machine PT_220 is on? | tank feeding pt_220''s equipment'
  - '"ME-1" -componentOf +sensor -raised +priority show(it, count(back)) = ME-1 alarms by priority | How many alerts of each severity has me-1 raised?'
  - 'Pump without(+machineIn +spaceOf "Pacific Dawn") gt(+hours, 20000) = pumps past 20,000 hours, other than those on Pacific Dawn | Excluding pacific dawn''s, which pump units have run more than 20000 hrs?'
  - 'Machine has(-componentOf gt(+wear, 0.5)) = machines with wear above 0.5 mm | Which equipment has a part worn by more than 0.5?'
  - '"Day Tank 1" +tankFeeds -componentOf +sensor count = How many sensors are on the machines that Day Tank 1 feeds? | probe count across equipment supplied by day tank 1'
  - 'Engine lt(+machineIn +spaceOf +launched, 2000) = engines in ships built before 2000 | Which diesels are aboard vessels launched earlier than 2000?'
  - '"under repair" -state = What''s under repair? | show the ones under repair'
  - '"critical" -priority count = how many criticals | Count the critical ones for me.'
  - '"MGO" -fluid top(+capacity) = biggest MGO one | Of those holding mgo, which has the most volume?'
  - '"running" -state with(+machineIn "ER-2") = What''s running in ER-2? | er-2 running'
  - '"warning" -priority ge(+when, 2024-01-15) count = How many warnings since 15 January 2024? | number of warnings on or after 2024-01-15'
  - '"TC-A" +sensor = What sensors does TC-A have? | tc-a probes'
  - '"DG2" +drives = What does DG2 drive? | machine turned by dg2'
  - '"SW-P2" -drives = What drives SW-P2? | sw-p2 prime mover'
  - '"Day Tank 1" show(+fluid, +capacity) = What''s in Day Tank 1 and how much does it hold? | day tank 1 contents, cbm'
  - '"Endeavour" +tonnage = How big is Endeavour? | endeavour dwt'
  - '"Endeavour" +limit = At what value does Endeavour alarm? | endeavour setpoint'
  - '"Day Tank 1" show(diff(+capacity, "Settler")) = How much bigger is Day Tank 1 than the Settler? | volume of day tank 1 minus settler'
  - '"TK_41" +tankFeeds ask("SW-P2") = Does TK_41 feed SW-P2? | is sw-p2 supplied from tk_41'
  - '"INJ-12" connect("Aft Machinery":Space) = How is INJ-12 related to Aft Machinery? | inj-12 to aft machinery link'
  - '"MV Corinna" describe = Give me the particulars of MV Corinna. | about mv corinna'
  - '"Donkey":Machine ask(Pump) = Is Donkey a pump? | donkey, is that a pump unit'
  - 'Engine top(+rpm) = fastest engine | Which diesel turns at the highest rpm?'
  - 'Machine lacks(+overhauled) gt(+hours, 10000) = machines over 10,000 hours that have never been overhauled | What equipment has no overhaul date despite more than 10000 running hours?'
  - 'Component gt(+price, "Impeller Two") = parts dearer than Impeller Two | Which components cost more to replace than impeller two?'
  - 'Ship +flag top(count(back)) = Which flag do most of our ships fly? | commonest registry'
  - 'Ship sort(+launched) = ships from oldest to newest | Order the vessels by year built, earliest first.'
  - 'Tank +fluid show(it, sum(back +capacity)) = total capacity by fluid | For each medium, how much tank volume is there altogether?'
  - "Machine between(+power, 100, 500) isnt(Engine) = machines of 100 to 500 kW that aren't engines | Apart from diesels, what equipment is rated between 100 and 500?"
  - 'Alarm with(+priority "critical") show(min(+when)) = When was the first critical alarm? | earliest critical alert date'
  - 'Space lacks(-machineIn) lacks(-tankIn) = compartments with no machines and no tanks | Which rooms hold neither a tank nor any equipment?'
  - 'Component gt(+wear, avg) count = How many parts are more worn than average? | count components with above-mean wear'
  - '"C_114" -tankIn bottom(+capacity) = smallest tank in C_114 | Which of the c_114 tanks holds least?'
  - '"Nordic Tern":Ship none = Who is the chief engineer of Nordic Tern? | where is nordic tern now'
  - 'Engine none = Which engine burns the most fuel per hour? | engines by manufacturer'
  - '"ME-1" -componentOf +sensor none = What are ME-1''s sensors reading right now? | cable numbers of the probes on me-1'
  - '"INJ-12":Component none = Who supplies INJ-12? | inj-12 delivery lead time'
  - 'Alarm none = Who acknowledged each alarm? | alerts that were silenced'
  - '"3P":Tank none = How full is 3P? | when was 3p last cleaned'
  - '"Pacific Dawn" -spaceOf -machineIn is(Pump) none = Which of Pacific Dawn''s pumps is leaking? | discharge head of the pumps on pacific dawn'
