# Model-labelled wordings. The format is described in models/README.md.
classes:
  Line:
    nouns: line | production line
    names: Line 2 | FA-01 | line_trim_B | Door Line
    kinds:
      body line: framing line | closure line
      final line: trim line | chassis line
      feeder line: engine dress line | cockpit line
  Station:
    nouns: station | workstation
    names: ST-040 | OP120 | stn_15L | Marriage | Bay 7
    kinds:
      joining station: welding station | bonding station
      fitting station: glazing station | bolting station
      checking station: leak test station | vision station
  Machine:
    nouns: machine | equipment item
    names: RB-12 | press_03 | NR-4471 | CV210 | Big Blue
    kinds:
      robot: welding robot | handling robot
      press: rivet press | clinching press
      transport machine: conveyor | lifter | turntable
  Motor:
    nouns: motor | drive
    names: M4 | mot_2231 | AX3-RB12 | SRV-077
    kinds:
      servo motor: rotary servo | linear servo
      induction motor: gear motor | brake motor
      small motor: stepper | drum motor
  Sensor:
    nouns: sensor | detector
    names: B14 | prox_221 | ENC-09 | TT-M4
    kinds:
      position sensor: encoder | resolver
      thermal sensor: thermistor | thermal switch
      condition sensor: accelerometer | current probe
  Plc:
    nouns: PLC | controller
    names: PLC-07 | cpu_trim2 | S-PLC3 | Line Master
    kinds:
      logic controller: compact controller | rack controller
      safety controller: safety relay | guard controller
      motion controller: robot controller | axis controller
  Hall:
    nouns: hall | shop | building
    names: Hall 3 | BLD-20 | shop_W | North Annex
    kinds:
      production hall: body shop | paint shop
      logistics hall: receiving hall | dispatch hall
      support hall: tool shop | pilot hall
  number:
    names: 45 | 58 | 112
relations:
  station:
    from: Line
    to: Station
    labels: has part | includes | consists of | has component
    flipped: part of | is part of | has parent | belongs to
    forward:
      roles: station | operation
      phrases: the stops along $ | the stations belonging to $ | the stations under $
      questions: what are the stops along $ | what operations does $ run | what is $ built from | list the pieces of $ | show the breakdown of $
      which: which %s are along $ | what %s does $ have | show the %s under $ | list the %s of $
    backward:
      roles: line
      phrases: the line $ is a stop on | the line with $ in it | the line that $ belongs to
      questions: what is $ a stop on | whose output counts $ | what is $ a piece of | what is the parent of $ | what does $ come under
      which: which % is $ on | $ comes under which % | $ is from what % | which % has $
  machine:
    from: Station
    to: Machine
    labels: has part | includes | consists of | has component
    flipped: part of | is part of | has parent | belongs to
    forward:
      roles: equipment
      phrases: the equipment working at $ | the machines that make up $ | all machines of $
      questions: what does the work at $ | what is $ equipped with | what comes under $ | break down $ for me | what belongs to $
      which: which %s work at $ | which %s make up $ | which %s belong to $ | what %s come with $
    backward:
      roles: station
      phrases: the station $ works at | the parent station of $ | the station that includes $
      questions: where does $ work | what operation uses $ | what has $ in it | what is one level above $ | $ goes with what
      which: at which % does $ work | parent % of $ | what % is $ in | which % does $ belong to
  motor:
    from: Machine
    to: Motor
    labels: has part | includes | consists of | has component
    flipped: part of | is part of | has parent | belongs to
    forward:
      roles: drive
      phrases: the motors moving $ | the motors that make up $ | all motors of $
      questions: what moves $ | what turns the axes of $ | what makes up $ | what sits below $ in the hierarchy | what comes under $
      which: which %s drive $ | which %s make up $ | list the %s of $ | which %s belong to $
    backward:
      roles: driven machine
      phrases: the machine $ moves | the machine with $ in it | the parent machine of $
      questions: what does $ move | what is $ built into | what does $ roll up to | what does $ belong to | what is one level above $
      which: which % does $ drive | which % includes $ | parent % of $ | $ comes under which %
  sensor:
    from: Motor
    to: Sensor
    labels: has sensor | observed by | has point | instrumented with
    flipped: sensor of | observes | is sensor of | mounted on
    forward:
      roles: feedback device
      phrases: the feedback devices of $ | the sensors watching $ | the sensor fitted to $
      questions: what gives feedback on $ | what notices if $ overheats | what takes readings on $ | what can I trend for $ | what reports on $
      which: which %s give feedback for $ | list the %s fitted to $ | which %s are on $ | what % watches $
    backward:
      roles: monitored motor
      phrases: the drive $ gives feedback on | the motor fitted with $ | the motor that $ watches
      questions: whose speed does $ pick up | what shaft is $ on | an alarm from $ points to what | what is $ measuring | what does $ report on
      which: which % gets feedback from $ | which % is $ on | what % does $ watch | $ reports on which %
  next:
    from: Station
    to: Station
    transitive: true
    labels: flows into | discharges to | supplies | upstream of
    flipped: fed by | is fed by | receives from | supplied by
    forward:
      roles: next station
      phrases: the station after $ | the stations fed from $ | the station that $ feeds
      questions: where do parts go from $ | who does $ hand over to | what does $ feed | what takes the output of $ | $ goes into what
      which: to which % does $ pass parts | what % does $ feed | $ goes into which % | which % comes after $
      deep: every station from $ to the end of the line | what eventually starves if $ stops
    backward:
      roles: previous station
      phrases: the station before $ | the stations going into $ | the station just before $
      questions: where do parts reach $ from | who hands over to $ | what delivers to $ | where does $ get its input | $ takes from what
      which: which % passes parts to $ | $ takes from which % | what % delivers to $ | what %s go into $
      deep: everything a part has been through before $ | all stations upstream of $ back to the start
  controls:
    from: Plc
    to: Machine
    labels: controls | governs | regulates | operates
    flipped: controlled by | has controller | regulated by | commanded by
    forward:
      roles: controlled equipment
      phrases: the equipment sequenced by $ | the machines under the control of $ | the machines run by $
      questions: what does $ sequence | what is in the program of $ | what can I operate from $ | what does $ run | what is $ in charge of
      which: which %s are programmed in $ | which %s does $ run | $ is in charge of which %s | which %s take commands from $
    backward:
      roles: PLC
      phrases: the PLC sequencing $ | the PLC that runs $ | the PLC in charge of $
      questions: where is the logic for $ | what do I go online with to debug $ | what does $ answer to | where do the commands for $ come from | what is in charge of $
      which: which % has the program for $ | $ answers to which % | from which % is $ operated | what % is in charge of $
  hall:
    from: Line
    to: Hall
    labels: located in | situated in | is located in | installed in
    flipped: location of | accommodates | is location of | contains
    forward:
      roles: shop
      phrases: the shop $ runs in | wherever $ sits | the hall where $ is
      questions: under which roof is $ | where in the plant is $ | where do I go to see $ | where is $ | whereabouts is $
      which: which % does $ run in | what % do I go to for $ | in what % do I find $ | which % holds $
    backward:
      roles: line
      phrases: the lines running in $ | the lines in $ | the lines found in $
      questions: what runs in $ | what is set up in $ | what takes up $ | inventory of $ | what sits in $
      which: which %s run in $ | what %s does $ hold | list the %s at $ | which %s are in $
  misfit:
    from: Motor
    to: Machine
    labels: incompatible with | unsuitable for | not approved for | not rated for
    flipped: cannot accept | rules out | excludes | does not permit
    forward:
      roles: unsuitable machine
      phrases: the machines $ must not go in | the machines ruled out for $ | the machines that $ is unfit for
      questions: where can't I swap $ in | what won't run with $ | what must $ never be used with | what is $ no good for | what does $ not work with
      which: which %s can't take $ | which % is $ not cleared for | what %s are off limits for $ | which %s is $ no good for
    backward:
      roles: unsuitable motor
      phrases: the motors that will not fit $ | the motors not cleared for $ | the motors unfit for $
      questions: what can't I swap into $ | what replacements won't do for $ | what must never be used with $ | what is not cleared for $ | what is ruled out for $
      which: which %s don't fit $ | list the %s that do not suit $ | which %s are no good for $ | which % is ruled out for $
  cycle:
    from: Station
    to: number
    labels: cycle time | has takt | processing time
    forward:
      roles: cycle time
      phrases: the seconds $ needs per part | the time a part spends at $
      questions: how fast is $ | how long does $ take | how many seconds per part at $ | how long does a part stay in $ | how quickly does $ turn a job round
    backward:
      phrases: stations taking $ seconds | the stations whose cycle time is $
      questions: what takes $ seconds | what cycles in $ s | what is listed with cycle time $ | anything with cycle time $ | whose cycle time is $
      which: which %s need $ seconds a part | which %s have cycle time $ | list the %s whose cycle time is $
chains:
  - <motor <machine <station = which line does motor $ belong to | what line stops if $ burns out | $ is on which production line
  - <motor <machine = which station is motor $ in | what workstation has $
  - <machine <station = which line is $ on | what line does robot $ work for
  - +station +machine = what machines are on $ | equipment list for line $
  - +station +machine +motor = which motors are on line $ | all drives in $
  - +machine +motor = motors at station $ | what drives does $ have
  - <sensor <motor = which machine is $ on | sensor $ faulted, what machine is it
  - <sensor <motor <machine = what station is sensor $ in | to which workstation does $ belong
  - +machine +motor +sensor = which sensors are at $ | detectors in station $
  - <machine <station +hall = which hall is machine $ in | what building do I find $ in
  - <hall +station +machine = what machines are in $ | equipment in hall $
  - <motor <controls = which PLC runs motor $ | what controller is $ on
  - +controls <machine <station = which line does $ control | what lines halt if $ faults
  - +station +machine <controls = which PLCs are on $ | controllers for line $
  - <machine +next +machine = which machines get the part at the station after $ | what equipment works one station down from $
  - <machine +cycle = what is the cycle time where $ works | how long does the station with $ take
words:
  - <motor <machine <station = home line
  - +station +machine = line equipment | machinery
  - <machine +machine ! = station mate
