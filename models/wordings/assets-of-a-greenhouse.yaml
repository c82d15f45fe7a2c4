# Model-labelled wordings. The format is described in models/README.md.
classes:
  House:
    nouns: house | greenhouse
    names: GH-3 | Old Vinery | house_B | Range 12
    kinds:
      glasshouse: ridge and furrow house | wide-span house
      plastic house: polytunnel | multi-span tunnel
      open house: shade house | net house
  Bay:
    nouns: bay | section
    names: Bay 7 | SEC-3C | bay_12 | North End
    kinds:
      young plant bay: propagation bay | hardening bay
      production bay: vine crop bay | pot plant bay
      isolated bay: quarantine bay | trial bay
  Bench:
    nouns: bench | growing table
    names: BN-114 | tbl_7_02 | G-31 | Potting Row
    kinds:
      fixed bench: mesh bench | slatted bench
      mobile bench: rolling bench | shuttle table
      wet bench: flood table | gutter | raft bed
  Lamp:
    nouns: lamp | grow light
    names: GL-0712 | led_7a | HPS-33 | Bar 19
    kinds:
      diode lamp: top light | interlight
      discharge lamp: sodium lamp | metal halide lamp
      daylength lamp: night-break bulb | far-red bar
  Sensor:
    nouns: sensor | probe
    names: EC-14 | par_07 | WS2-118 | pH-3
    kinds:
      root sensor: moisture probe | salinity probe
      light sensor: quantum sensor | spectrometer
      plant sensor: slab scale | stem gauge
  Tank:
    nouns: tank | reservoir
    names: TK-A | mix_2 | Rain Basin | DT-05
    kinds:
      water store: rain tank | drain tank
      concentrate tank: stock tank | acid tank
      feed tank: mixing tank | day tank
  Controller:
    nouns: controller | control box
    names: LC-2 | box_7N | DIM-04 | Head House Unit
    kinds:
      light controller: dimmer | spectrum controller
      timer: daylength timer | cyclic timer
      gateway: radio gateway | bus gateway
  number:
    names: 96 | 240 | 1500
relations:
  bay:
    from: House
    to: Bay
    labels: has part | has subsystem | has member | includes
    flipped: part of | is part of | member of | component of
    forward:
      roles: section
      phrases: the sections of $ | the bays that make up $ | all bays of $
      questions: how is $ partitioned | what is $ divided into | which bays belong to $ | show the bays under $ | bays in $
      which: into which %s is $ split | what %s does $ have | what %s come with $ | which %s make up $
    backward:
      roles: house
      phrases: the house $ is partitioned from | the house with $ in it | the parent house of $
      questions: what is $ a section of | under which roof is $ | what does $ roll up to | $ goes with what | what does $ come under
      which: which % is $ at one end of | $ is from what % | which % does $ belong to | what % is $ in
  bench:
    from: Bench
    to: Bay
    labels: located in | installed in | contained in | situated in
    flipped: location of | hosts | contains | is location of
    forward:
      roles: bay
      phrases: the bay $ is parked in | the bay where $ is | the bay housing $
      questions: where is $ parked | where has $ been rolled to | where is $ | where do I find $ | where does $ sit
      which: in which % is $ parked | in what % do I find $ | which % has $ in it | $ sits in which %
    backward:
      roles: bench
      phrases: the tables parked in $ | any bench sitting in $ | the benches housed in $
      questions: what do plants stand on in $ | what staging is in $ | what was put in $ | what sits in $ | what is installed at $
      which: which %s are parked in $ | what %s have we got in $ | which %s are in $ | what %s does $ hold
  tankHouse:
    from: Tank
    to: House
    labels: located in | installed in | contained in | situated in
    flipped: location of | hosts | contains | is location of
    forward:
      roles: house
      phrases: the house $ stands in | wherever $ sits | the house that holds $
      questions: where does $ stand | where do I go to top up $ | where did they put $ | where should I look for $ | where was $ installed
      which: in which % does $ stand | what % do I go to for $ | which % holds $ | which % is $ in
    backward:
      roles: reservoir
      phrases: the tanks standing in $ | the tanks in $ | the tanks found in $
      questions: what holds water in $ | what liquid storage is inside $ | tanks found in $ | what tanks have we got in $ | list the tanks at $
      which: which %s stand inside $ | list the %s at $ | show every % in $ | what %s does $ hold
  lamp:
    from: Bench
    to: Lamp
    labels: has part | has subsystem | has member | includes
    flipped: part of | is part of | member of | component of
    forward:
      roles: light
      phrases: the lights hung over $ | the lamps under $ | the lamps belonging to $
      questions: what lights $ | what hangs above $ | what comes under $ | what belongs to $ | what makes up $
      which: which %s shine on $ | list the %s of $ | which %s belong to $ | show the %s under $
    backward:
      roles: lit bench
      phrases: the table under $ | the bench that includes $ | the bench that $ belongs to
      questions: what does $ shine on | what is underneath $ | what is the parent of $ | what does $ belong to | what is one level above $
      which: which % is under $ | which % includes $ | $ comes under which % | which % has $
  sensor:
    from: Bench
    to: Sensor
    labels: has sensor | monitored by | has instrument | instrumented with
    flipped: sensor of | mounted on | is sensor of | observes
    forward:
      roles: probe
      phrases: the probes in the pots on $ | the sensors on $ | the sensors watching $
      questions: what tells us when $ is dry | what checks the roots on $ | how is $ instrumented | what keeps an eye on $ | where do the readings for $ come from
      which: which %s are in the slabs on $ | which %s report on $ | what % watches $ | list the %s fitted to $
    backward:
      roles: sampled bench
      phrases: the table $ is sampling | the bench $ reports on | the bench that $ watches
      questions: whose pots is $ in | what is $ sampling | whose readings come from $ | what is $ stuck on | what is $ measuring
      which: which % does $ sample | what % does $ measure | which % is $ on | what % does $ watch
  feeds:
    from: Tank
    to: Bench
    labels: flows into | outputs to | flows to | upstream of
    flipped: fed by | supplied by | downstream of | has input from
    forward:
      roles: fed bench
      phrases: the tables dripped from $ | the bench that $ feeds | the bench right after $
      questions: what gets its feed from $ | what does $ flood | what bench does $ feed | which bench comes after $ | what bench gets the output of $
      which: which %s are watered from $ | what % gets the output of $ | which %s take from $ | $ goes into which %
    backward:
      roles: feed tank
      phrases: the tank that waters $ | the tank that feeds $ | the tanks going into $
      questions: where does the feed for $ come from | what is $ watered from | $ takes from what | what goes into $ | where does $ get its input
      which: from which % is $ flooded | what % delivers to $ | what %s go into $ | which % feeds $
  refills:
    from: Tank
    to: Tank
    transitive: true
    labels: flows into | outputs to | flows to | upstream of
    flipped: fed by | supplied by | downstream of | has input from
    forward:
      roles: receiving tank
      phrases: the tank $ doses | the tanks fed from $ | the tank that $ feeds
      questions: what does $ dose into | what does $ top up | which tank comes after $ | what tank gets the output of $ | $ goes into which tank
      which: which % is topped up from $ | what % does $ feed | which %s take from $ | $ goes into which %
      deep: every tank that solution from $ eventually reaches | how far on could something in $ spread
    backward:
      roles: source tank
      phrases: the tanks dosing $ | the tank just before $ | the tank that feeds $
      questions: what is mixed into $ | what tops up $ | what feeds $ | what delivers to $ | what comes before $
      which: which %s dose into $ | which % comes before $ | $ takes from which % | which % feeds $
      deep: trace $ back to the raw water | all sources of $ direct or indirect
  controls:
    from: Controller
    to: Lamp
    labels: controls | has control over | operates | commands
    flipped: controlled by | is controlled by | has controller | commanded by
    forward:
      roles: switched lamp
      phrases: the lights $ dims | the lamps run by $ | the lamps that $ commands
      questions: what does $ dim | what comes on with $ | what can I operate from $ | what is $ in charge of | what takes orders from $
      which: which %s does $ switch | $ is in charge of which %s | what %s answer to $ | list the %s operated from $
    backward:
      roles: dimmer
      phrases: the box that dims $ | the controller in charge of $ | the controller commanding $
      questions: what switches $ on | where do I set the hours for $ | what runs $ | what does $ answer to | where do the commands for $ come from
      which: which % dims $ | what % is in charge of $ | $ answers to which % | from which % is $ operated
  misfit:
    from: Lamp
    to: Bay
    labels: incompatible with | not rated for | not approved for | unsuitable for
    flipped: cannot accept | excludes | rules out | does not permit
    forward:
      roles: unsuitable bay
      phrases: the bays too wet for $ | the bays that $ is unfit for | the bays ruled out for $
      questions: where must $ not hang | where would $ scorch the crop | what is $ not cleared for | what is $ no good for | what must $ never be used with
      which: in which %s can't we hang $ | what %s are off limits for $ | which % is $ not cleared for | list the %s that $ does not suit
    backward:
      roles: unsuitable lamp
      phrases: the lights banned from $ | the lamps unfit for $ | the lamps not cleared for $
      questions: what must not hang in $ | what lighting is wrong for $ | what must never be used with $ | what is ruled out for $ | what is not cleared for $
      which: which %s can't go in $ | which %s are no good for $ | what %s are not cleared for $ | list the %s that do not suit $
  places:
    from: Bench
    to: number
    labels: plant capacity | number of positions | has pot count
    forward:
      roles: pot count | capacity
      phrases: the pots $ takes | the number of places on $
      questions: how many pots fit on $ | how big is $ | how many plants can $ take | how much room is on $ | how many places has $ got
    backward:
      phrases: benches for $ pots | the benches whose pot count is $
      questions: what takes $ pots | what has places for $ plants | what has $ as its pot count | anything with pot count $ | whose pot count is $
      which: which %s hold $ pots | which %s have pot count $ | list the %s whose pot count is $
chains:
  - +bench <bay = which house is bench $ in | what greenhouse has $
  - +bay <bench = what benches are in $ | tables in house $
  - <lamp +bench = which bay is lamp $ in | in what section does $ hang
  - <lamp +bench <bay = which greenhouse is grow light $ in | what house does $ belong to
  - <bench +lamp = which lamps are in $ | grow lights of bay $
  - +bay <bench +lamp = all lamps in house $ | what grow lights does $ have
  - <sensor +bench = what bay is probe $ in | which section is $ reporting from
  - <sensor +bench <bay = which house is sensor $ in | alarm on $, which greenhouse
  - +bay <bench +sensor = which sensors does $ have | probes in greenhouse $
  - <bench <feeds = which tank waters bay $ | what reservoir is $ on
  - +feeds +bench = which bays does $ water | what sections go thirsty if $ runs dry
  - <sensor <feeds = which tank do I adjust when $ reads high | what reservoir is behind the reading on $
  - +controls <lamp = which benches does $ light | what tables go dark without $
  - <bench +lamp <controls = which controller does the lights in $ | control box for bay $
  - <lamp +places = how many pots fit under $ | how many plants can stand below lamp $
  - <feeds +feeds ! = which benches get the same feed as $ | what other tables share a tank with $
words:
  - <bench +lamp = lighting | bay light
  - <bench <feeds = water supply
  - +bench <bench ! = neighbouring bench
