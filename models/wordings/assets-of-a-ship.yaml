# Model-labelled wordings. The format is described in models/README.md.
classes:
  Deck:
    nouns: deck | level
    names: Deck 3 | DK-02 | Tank Top | A Deck
    kinds:
      weather deck: main deck | forecastle deck
      lower deck: tween deck | platform deck
      upper deck: bridge deck | boat deck
  Compartment:
    nouns: compartment | space | room
    names: ER-1 | Steering Flat | comp_4-22-0 | Hold 2 | PR-AFT
    kinds:
      machinery space: engine room | pump room | purifier room
      cargo space: hold | vehicle bay
      service space: workshop | paint store
  System:
    nouns: system | ship system
    names: SYS-701 | Ballast | FO_transfer | Fire Main | SFI 803
    kinds:
      propulsion system: fuel system | lube oil system
      hull system: ballast system | bilge system
      safety system: sprinkler system | foam system
  Machine:
    nouns: machine | equipment item
    names: ME-1 | DG_2 | pump_BW3 | PUR-02 | Bow Thruster
    kinds:
      engine: main engine | auxiliary engine
      pump: bilge pump | fire pump | transfer pump
      separator: purifier | oily water separator
  Tank:
    nouns: tank | ship's tank
    names: WBT-3P | FO_4S | Fore Peak | DB 2C | TK-17
    kinds:
      fuel tank: bunker tank | settling tank | day tank
      water tank: ballast tank | fresh water tank
      waste tank: sludge tank | slop tank
  Sensor:
    nouns: sensor | alarm point
    names: LS-3P | TE_1108 | VIB-ME1 | ch0412
    kinds:
      level sensor: float switch | sounding gauge
      engine sensor: tachometer | oil mist detector
      line sensor: flow meter | pressure switch
  Panel:
    nouns: panel | console
    names: ECR-C1 | LCP_07 | Bridge Wing Port | GSP-2
    kinds:
      remote console: bridge console | cargo console
      local panel: starter panel | gauge board
      emergency panel: stop panel | fire panel
  number:
    names: 38 | 420 | 1250
relations:
  deck:
    from: Compartment
    to: Deck
    labels: located in | sited in | contained in | is located in
    flipped: location of | accommodates | contains | hosts
    forward:
      roles: deck
      phrases: the level $ is on | the deck housing $ | the deck where $ is
      questions: how far down is $ | what level do I climb to for $ | where was $ installed | whereabouts is $ | where do I go to see $
      which: which % is $ on | what % do I go to for $ | which % holds $ | in what % do I find $
    backward:
      roles: space
      phrases: the spaces on $ | the compartments housed in $ | the compartments found in $
      questions: what spaces open off $ | what is laid out on $ | what will I find in $ | what is installed at $ | what is in $
      which: which %s are on $ | which %s are in $ | show every % in $ | what %s does $ hold
  space:
    from: Machine
    to: Compartment
    labels: located in | sited in | contained in | is located in
    flipped: location of | accommodates | contains | hosts
    forward:
      roles: space | location
      phrases: the space $ is bedded in | the compartment that holds $ | wherever $ sits
      questions: where aboard is $ | where do I send the oiler for $ | which compartment holds $ | what compartment do I go to for $ | which compartment is $ in
      which: which % is $ bedded in | which % is $ in | which % has $ in it | $ sits in which %
    backward:
      roles: machinery
      phrases: the machinery in $ | any machine sitting in $ | the machines in $
      questions: what machinery is in $ | what goes under if $ floods | what sits in $ | inventory of $ | what have we got in $
      which: which %s run in $ | what %s have we got in $ | list the %s at $ | show every % in $
  systemMachine:
    from: System
    to: Machine
    labels: has part | has component | composed of | comprises
    flipped: part of | is part of | belongs to | component of
    forward:
      roles: machinery
      phrases: the machinery serving $ | the machines that make up $ | the machines belonging to $
      questions: what machinery does $ use | what moving gear is in $ | machines in $ | show the machines under $ | which machines belong to $
      which: which %s work for $ | which %s make up $ | what %s does $ have | what %s come with $
    backward:
      roles: system
      phrases: the service $ works for | the system that $ belongs to | the system that includes $
      questions: what service is $ on | what is $ filed under in the maintenance plan | $ comes under which system | which system includes $ | which system does $ belong to
      which: which % relies on $ | parent % of $ | which % has $ | what % is $ in
  systemTank:
    from: System
    to: Tank
    labels: has part | has component | composed of | comprises
    flipped: part of | is part of | belongs to | component of
    forward:
      roles: tank
      phrases: the tankage of $ | all tanks of $ | the tanks under $
      questions: what tankage does $ have | where does $ keep its liquid | what tanks does $ have | what tanks come with $ | which tanks make up $
      which: which %s are counted in $ | list the %s of $ | show the %s under $ | which %s make up $
    backward:
      roles: system
      phrases: the service $ holds liquid for | the parent system of $ | the system with $ in it
      questions: what service is $ used for | what does $ hold liquid for | what is $ a piece of | what does $ roll up to | what does $ come under
      which: which % uses $ | $ is from what % | which % includes $ | which % has $
  transfer:
    from: Tank
    to: Tank
    transitive: true
    labels: flows into | outputs to | discharges to | upstream of
    flipped: fed by | downstream of | has input from | supplied by
    forward:
      roles: receiving tank
      phrases: the tank $ transfers to | the tanks fed from $ | the tank that $ feeds
      questions: where does $ overflow to | where can I transfer $ | where does the output of $ go | $ goes into what | what comes after $
      which: to which % does $ transfer | which %s take from $ | $ goes into which % | which % comes after $
      deep: where can oil from $ finally end up | every tank down the line from $
    backward:
      roles: source tank
      phrases: the tank that tops up $ | the tanks going into $ | the tank that feeds $
      questions: what tops up $ | where is $ filled from | what feeds $ | $ takes from what | what goes into $
      which: which %s overflow into $ | $ takes from which % | which % comes before $ | which % feeds $
      deep: trace the contents of $ back to the bunkers | all tanks that reach $ directly or not
  suction:
    from: Machine
    to: Tank
    labels: connected to | connects to | is connected to | attached to
    flipped: connected from | linked from | accepts connection from | has connection from
    forward:
      roles: suction tank
      phrases: the tank $ draws from | the tank $ ties into | the tank that $ is hooked up to
      questions: where does $ take suction | what is $ piped to | what is $ hooked up to | what is $ attached to | what does $ tie into
      which: which % is $ piped to | what % is $ on | which %s does $ link to | $ is joined to which %
    backward:
      roles: consumer
      phrases: the machinery piped to $ | the machines tied into $ | the machines hanging off $
      questions: what draws from $ | what takes suction on $ | what hangs off $ | what links to $ | what is attached to $
      which: which %s are piped to $ | which %s hang off $ | which %s tie into $ | list the %s on $
  machineSensor:
    from: Machine
    to: Sensor
    labels: has sensor | observed by | instrumented with | monitored by
    flipped: sensor of | mounted on | observes | is sensor of
    forward:
      roles: alarm point
      phrases: the alarm points of $ | the sensors on $ | the sensors watching $
      questions: what raises alarms for $ | what would warn us about $ | where do the readings for $ come from | what reports on $ | what measures $
      which: which %s raise alarms for $ | what %s does $ carry | which %s are on $ | what % watches $
    backward:
      roles: monitored machine
      phrases: the machinery behind alarm $ | the machine $ reports on | the machine that $ watches
      questions: what machinery does $ protect | what do I stop when $ goes off | which machine is $ on | $ reports on which machine | what machine does $ measure
      which: which % does $ protect | what % does $ watch | what % does $ measure | which % is fitted with $
  tankSensor:
    from: Tank
    to: Sensor
    labels: has sensor | observed by | instrumented with | monitored by
    flipped: sensor of | mounted on | observes | is sensor of
    forward:
      roles: level gauge
      phrases: the gauges sounding $ | the sensor fitted to $ | the sensors watching $
      questions: what sounds $ | what tells us how full $ is | what keeps an eye on $ | what takes readings on $ | how is $ instrumented
      which: which % sounds $ | list the %s fitted to $ | which %s report on $ | what %s does $ carry
    backward:
      roles: sounded tank
      phrases: the tank $ sounds | the tank fitted with $ | the tank that $ watches
      questions: whose level does $ give | what does $ sound | $ reports on which tank | which tank is $ on | what tank does $ watch
      which: which % does $ give the level of | what % does $ measure | $ reports on which % | which % is $ on
  controls:
    from: Panel
    to: Machine
    labels: controls | has control over | commands | governs
    flipped: controlled by | regulated by | commanded by | is controlled by
    forward:
      roles: controlled machine
      phrases: the machinery started from $ | the machines that $ commands | the machines under the control of $
      questions: what can I start from $ | what has its buttons on $ | what does $ run | what can I operate from $ | what answers to $
      which: which %s start from $ | what %s answer to $ | list the %s operated from $ | which %s does $ run
    backward:
      roles: control position
      phrases: the console $ is started from | the panel in charge of $ | the panel commanding $
      questions: where do I start $ | where is the stop button for $ | what tells $ what to do | what does $ answer to | what is in charge of $
      which: which % has the stop for $ | which % runs $ | from which % is $ operated | $ answers to which %
  capacity:
    from: Tank
    to: number
    labels: capacity | has volume | moulded volume
    forward:
      roles: capacity | volume
      phrases: the amount $ holds | the size of $
      questions: how much does $ hold | how big is $ | how many cubes fit in $ | how much can we load in $ | what does $ take when pressed up
    backward:
      phrases: tanks of $ cubic metres | the tanks whose capacity is $
      questions: what holds $ cubes | what takes $ m3 | what has $ as its capacity | what is listed with capacity $ | anything with capacity $
      which: which %s hold $ cubic metres | list the %s whose capacity is $ | which %s have capacity $
chains:
  - +space +deck = which deck is $ on | what deck do I go to for $
  - <deck <space = what machines are on $ | equipment on deck $
  - <machineSensor +space = which compartment is sensor $ in | alarm $ is coming from what space
  - <machineSensor +space +deck = what deck is sensor $ on | alarm $ went off, which deck
  - <space +machineSensor = which sensors are in $ | alarm points for compartment $
  - <deck <space +machineSensor = list the sensors on deck $ | what alarm points are on $
  - +systemMachine +space = which compartments does $ run through | what spaces have equipment of $
  - <space <systemMachine = which systems are lost if $ floods | what systems are in $
  - +systemMachine +space +deck = which decks does $ span | on what decks is the machinery of $
  - +systemTank +tankSensor = which level gauges belong to $ | tank sensors of system $
  - <tankSensor <systemTank = what system is level gauge $ in | which system does the sounding from $ belong to
  - +systemMachine <controls = which panels operate system $ | from what console do I work $
  - +controls +space = which compartments does $ control equipment in | what spaces does panel $ reach
  - +suction +capacity = how big is the tank $ draws from | how much can $ draw before its tank is dry
  - +suction <transfer = what tops up the tank that $ draws from | which tank refills the suction tank of $
  - +space <space ! = what other machines are in there with $ | which equipment shares a space with $
words:
  - +space +deck = deck level
  - +systemMachine <controls = operating position | control station
  - +systemTank +tankSensor = tank gauge
