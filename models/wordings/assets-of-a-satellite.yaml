# Model-labelled wordings. The format is described in models/README.md.
classes:
  Satellite:
    nouns: satellite | spacecraft
    names: SAT-07 | Kestrel-2 | fm_3 | OBS 1B
    kinds:
      observation satellite: imaging satellite | radar satellite
      communications satellite: relay satellite | broadcast satellite
      small satellite: cubesat | microsatellite
  Subsystem:
    nouns: subsystem | system
    names: EPS-1 | AOCS_B | TTC-2 | Payload A
    kinds:
      platform subsystem: power subsystem | attitude subsystem | propulsion subsystem
      data subsystem: telemetry subsystem | data handling subsystem
      payload: optical payload | repeater
  Unit:
    nouns: unit | box | equipment item
    names: RW-3 | str_A | PCDU-1 | TWTA_12 | XTX-B
    kinds:
      actuator: reaction wheel | magnetorquer
      radio unit: transponder | amplifier | receiver
      power unit: battery | regulator
  Board:
    nouns: board | card | module
    names: PCB-2210 | brd_io_2 | DCDC-A | SN0042
    kinds:
      digital board: processor board | memory board
      analogue board: driver board | acquisition board
      supply board: converter board | filter board
  Sensor:
    nouns: sensor | telemetry point
    names: TH-114 | cur_rw3 | TM4407 | RAD-2
    kinds:
      thermal sensor: thermistor | thermocouple
      electrical sensor: current shunt | voltage monitor
      radiation sensor: dosimeter | upset counter
  Panel:
    nouns: panel | wall
    names: PNL-PX | Nadir Deck | panel_minusY | SW-2
    kinds:
      outer panel: radiator panel | earth deck
      inner panel: shear wall | floor
      movable panel: access panel | deployable panel
  Bus:
    nouns: data bus | bus | link
    names: CAN-A | MIL_B | SPW-04 | Payload Bus
    kinds:
      command bus: can bus | serial bus
      fast link: spacewire link | optical link
      discrete line: pulse line | sync line
  number:
    names: 0.8 | 4.2 | 27
relations:
  subsystem:
    from: Satellite
    to: Subsystem
    labels: has part | composed of | has member | comprises
    flipped: part of | has parent | belongs to | is part of
    forward:
      roles: subsystem
      phrases: the systems flying on $ | the subsystems that make up $ | the subsystems belonging to $
      questions: what systems fly on $ | what is the top of the product tree of $ | list the pieces of $ | what comes under $ | what sits below $ in the hierarchy
      which: which %s fly on $ | what %s come with $ | list the %s of $ | which %s belong to $
    backward:
      roles: spacecraft
      phrases: the spacecraft $ flies on | the satellite with $ in it | the parent satellite of $
      questions: what does $ fly on | what was $ launched with | what has $ in it | what does $ come under | $ goes with what
      which: aboard which % is $ | $ is from what % | which % does $ belong to | what % is $ in
  unit:
    from: Subsystem
    to: Unit
    labels: has part | composed of | has member | comprises
    flipped: part of | has parent | belongs to | is part of
    forward:
      roles: unit
      phrases: the boxes of $ | the units under $ | all units of $
      questions: what hardware does $ have | what is on the equipment list of $ | what is $ built from | show the breakdown of $ | what makes up $
      which: which %s are budgeted under $ | what %s does $ have | show the %s under $ | which %s make up $
    backward:
      roles: subsystem
      phrases: the system $ is budgeted under | the subsystem that $ belongs to | the subsystem that includes $
      questions: whose budget is $ in | what function does $ come under | $ comes under which subsystem | $ is from what subsystem | which subsystem includes $
      which: which % owns $ | parent % of $ | which % has $ | which % includes $
  board:
    from: Unit
    to: Board
    labels: has part | composed of | has member | comprises
    flipped: part of | has parent | belongs to | is part of
    forward:
      roles: board
      phrases: the cards stacked in $ | all boards of $ | the boards that make up $
      questions: what electronics are inside $ | what is under the lid of $ | break down $ for me | what belongs to $ | list the pieces of $
      which: which %s are stacked in $ | which %s belong to $ | what %s come with $ | list the %s of $
    backward:
      roles: housing
      phrases: the box $ is stacked in | the unit with $ in it | the parent unit of $
      questions: what is $ inside | what do we open to rework $ | what is the parent of $ | what is $ a piece of | what is one level above $
      which: inside which % is $ | which % has $ | $ is from what % | which % does $ belong to
  sensor:
    from: Board
    to: Sensor
    labels: has sensor | has instrument | observed by | monitored by
    flipped: sensor of | observes | mounted on | monitors
    forward:
      roles: telemetry point
      phrases: the housekeeping points on $ | the sensors watching $ | the sensor fitted to $
      questions: what telemetry do we get from $ | what tells us $ is running hot | what can I trend for $ | what takes readings on $ | how is $ instrumented
      which: which %s are soldered to $ | list the %s fitted to $ | what % watches $ | what %s does $ carry
    backward:
      roles: monitored board
      phrases: the card $ is soldered to | the board fitted with $ | the board $ reports on
      questions: whose health does $ show | what is $ soldered to | whose readings come from $ | what does $ report on | what does $ watch
      which: which % is $ telemetry for | what % does $ watch | what % does $ measure | $ reports on which %
  panel:
    from: Unit
    to: Panel
    labels: located in | installed in | sited in | situated in
    flipped: location of | houses | contains | is location of
    forward:
      roles: mounting panel
      phrases: the wall $ is bolted to | the panel where $ is | the panel housing $
      questions: where is $ mounted | what side is $ on | which panel has $ in it | what panel do I go to for $ | which panel holds $
      which: to which % is $ bolted | which % is $ in | $ sits in which % | in what % do I find $
    backward:
      roles: mounted unit
      phrases: the boxes bolted to $ | any unit sitting in $ | the units in $
      questions: what is bolted to $ | what comes off with $ | what have we got in $ | what takes up $ | what is installed at $
      which: which %s are mounted on $ | show every % in $ | list the %s at $ | which %s are in $
  bus:
    from: Unit
    to: Bus
    labels: connected to | attached to | connects to | linked to
    flipped: connected from | has attached | linked from | accepts connection from
    forward:
      roles: bus
      phrases: the bus $ talks on | the data bus that $ is hooked up to | the data bus $ ties into
      questions: what does $ talk on | how do packets reach $ | what does $ tie into | what is $ joined to | $ links to what
      which: over which % does $ talk | what % does $ tie into | what % is $ on | $ is joined to which %
    backward:
      roles: node
      phrases: the boxes listening on $ | the units hanging off $ | the units hooked up to $
      questions: who talks on $ | what goes silent if $ locks up | what is hooked up to $ | what links to $ | what ties into $
      which: which %s have an address on $ | what %s are hooked up to $ | list the %s on $ | which %s tie into $
  powers:
    from: Unit
    to: Unit
    transitive: true
    labels: flows into | supplies | outputs to | discharges to
    flipped: fed by | supplied by | receives from | has input from
    forward:
      roles: load
      phrases: the boxes powered from $ | the units fed from $ | the unit that $ feeds
      questions: what draws current from $ | what does $ power | $ goes into what | what is on the receiving end of $ | what takes the output of $
      which: which %s draw from $ | $ goes into which % | what % does $ feed | which % comes after $
      deep: everything that ends up unpowered without $ | the whole power tree below $
    backward:
      roles: power source
      phrases: the box that powers $ | the units going into $ | the unit just before $
      questions: where does $ get its power | what gives $ its voltage | $ takes from what | what feeds $ | what comes before $
      which: which % powers $ | what % delivers to $ | $ takes from which % | which % comes before $
      deep: trace the supply of $ back to the array | every stage of power ahead of $
  commands:
    from: Unit
    to: Unit
    labels: controls | commands | governs | regulates
    flipped: controlled by | operated by | has controller | regulated by
    forward:
      roles: commanded unit
      phrases: the boxes $ sends telecommands to | the units run by $ | the units under the control of $
      questions: what can $ reset | what does $ put in safe mode | what does $ run | what does $ send commands to | what can I operate from $
      which: which %s can $ reset | which %s does $ run | $ is in charge of which %s | which %s take commands from $
    backward:
      roles: master
      phrases: the box that resets $ | the unit in charge of $ | the unit that runs $
      questions: what can reset $ | who sends $ its telecommands | what runs $ | what is in charge of $ | what does $ answer to
      which: which % sets the mode of $ | what % commands $ | from which % is $ operated | $ answers to which %
  redundant:
    from: Unit
    to: Unit
    labels: standby for | backs up | redundant for | is backup of
    flipped: has standby | backed up by | has backup | has redundant unit
    forward:
      roles: nominal unit
      phrases: the prime side of $ | the unit covered by $ | the unit that $ stands in for
      questions: what is $ the cold spare of | what is the A side of $ | what does $ take over from | what does $ stand in for | what is $ held in reserve for
      which: of which % is $ the B side | which % does $ stand in for | which %s can fall back on $ | what % does $ take over from
    backward:
      roles: redundant unit | cold spare
      phrases: the B side of $ | the unit that takes over from $ | the spare unit for $
      questions: what do we swap to if $ fails | what is the B side of $ | what is the fallback for $ | what takes over from $ | what do we switch to without $
      which: which % is the cold spare of $ | fallback % for $ | which % takes over from $ | what % is the spare for $
  misfit:
    from: Unit
    to: Bus
    labels: incompatible with | unsuitable for | not rated for | not approved for
    flipped: cannot accept | excludes | rules out | does not permit
    forward:
      roles: unsupported bus
      phrases: the buses $ cannot speak | the data buses that $ is unfit for | the data buses ruled out for $
      questions: what can't $ talk on | what has $ no interface for | what must $ never be used with | what does $ not work with | what is off limits for $
      which: which %s can't $ join | which %s is $ no good for | what %s are off limits for $ | which % is $ not cleared for
    backward:
      roles: unsupported unit
      phrases: the boxes that cannot join $ | the units not cleared for $ | the units unfit for $
      questions: what can't talk on $ | what has no interface for $ | what is no good for $ | what is ruled out for $ | what is not cleared for $
      which: which %s can't join $ | what %s are not cleared for $ | list the %s that do not suit $ | which % is ruled out for $
  mass:
    from: Unit
    to: number
    labels: mass | has dry mass | measured mass
    forward:
      roles: mass | weight
      phrases: the kilos of $ | what $ weighs
      questions: how heavy is $ | what does $ weigh | how many kilos is $ | how much would we save by dropping $ | what did $ show on the scales
    backward:
      phrases: units of $ kg | the units whose mass is $
      questions: what weighs $ kg | what comes in at $ kilos | what has $ as its mass | what is listed with mass $ | anything with mass $
      which: which %s weigh $ kilograms | list the %s whose mass is $ | which %s have mass $
chains:
  - <unit <subsystem = which satellite is $ on | what spacecraft carries unit $
  - +subsystem +unit = what units are on $ | equipment list of satellite $
  - <board <unit = which subsystem does board $ belong to | what system is $ in
  - <board <unit <subsystem = which spacecraft is board $ flying on | what satellite got $
  - +subsystem +unit +board = which boards fly on $ | all cards in spacecraft $
  - <sensor <board = which unit is $ in | thermistor $ is out of limits, what box is that
  - <sensor <board <unit = what subsystem is $ telemetry for | which system does sensor $ come under
  - +unit +board +sensor = which sensors does $ have | telemetry points of subsystem $
  - <sensor <board +panel = which panel is sensor $ on | what wall is $ behind
  - <panel +board +sensor = what sensors are on panel $ | telemetry points on $
  - <panel <unit = which subsystems have hardware on $ | what systems are disturbed if we remove $
  - +unit +bus = which buses does $ use | what link is subsystem $ on
  - <bus <unit = which subsystems are on $ | what systems do we lose with bus $
  - <board <powers = which unit powers board $ | from what box does card $ get its supply
  - <redundant +panel = where is the spare for $ mounted | which panel has the B side of $
  - +unit +mass = how heavy is each box in $ | unit masses for $
words:
  - <unit <subsystem = host spacecraft
  - +board +sensor = housekeeping point | unit telemetry
  - +bus <bus ! = bus peer
