# Model-labelled wordings. The format is described in models/README.md.
classes:
  Room:
    nouns: room | area
    names: Cellar 2 | BH-1 | room_CIP | The Old Malt Loft
    kinds:
      hot side room: brewhouse | mill room
      cold side room: fermentation cellar | lager cellar
      packaging room: bottling hall | keg room
  Tank:
    nouns: tank | vessel
    names: FV-12 | BBT_3 | MT1 | Big Copper | tank_07
    kinds:
      brewing vessel: mash tun | kettle | whirlpool
      fermenter: conical fermenter | open fermenter
      holding tank: bright tank | yeast brink | liquor tank
  Valve:
    nouns: valve | fitting
    names: XV-1203 | vlv_12_out | PRV-07 | MP4
    kinds:
      routing valve: mixproof valve | butterfly valve
      safety valve: relief valve | vacuum breaker
      service valve: sample cock | spunding valve
  Sensor:
    nouns: sensor | probe
    names: TT-12A | do_bbt3 | PH-02 | LT0715
    kinds:
      process sensor: thermometer | level probe
      quality sensor: density meter | oxygen probe | turbidity meter
      cleaning sensor: conductivity probe | spray monitor
  Line:
    nouns: packaging line | line
    names: CAN-1 | Keg Line | line_B2 | PKG-04
    kinds:
      small pack line: canning line | bottling line
      draught line: keg line | cask line
      pilot line: hand filling line | mobile line
  Machine:
    nouns: machine | unit
    names: FIL-01 | seamer_2 | LBL-330 | Tunnel 1
    kinds:
      filling machine: filler | seamer | crowner
      washing machine: rinser | keg washer
      end-of-line machine: labeller | case packer | palletiser
  Panel:
    nouns: panel | controller
    names: CP-3 | hmi_cellar2 | PLC-BH | Brew Desk
    kinds:
      operator panel: touch panel | push button panel
      valve controller: valve island | positioner
      sequencer: recipe controller | cleaning controller
  number:
    names: 20 | 120 | 480
relations:
  tankRoom:
    from: Tank
    to: Room
    labels: located in | is located in | has location | sited in
    flipped: location of | is location of | houses | hosts
    forward:
      roles: cellar | room
      phrases: the cellar $ stands in | the room housing $ | wherever $ sits
      questions: where do I drag the hose for $ | where does $ stand | where does $ sit | where was $ installed | whereabouts is $
      which: which % does $ stand in | which % is $ in | what % do I go to for $ | which % holds $
    backward:
      roles: vessel
      phrases: the vessels standing in $ | the tanks in $ | any tank sitting in $
      questions: what holds beer in $ | what tankage is in $ | tanks found in $ | what tanks does $ hold | list the tanks at $
      which: which %s stand in $ | what %s have we got in $ | which %s are in $ | show every % in $
  lineRoom:
    from: Line
    to: Room
    labels: located in | is located in | has location | sited in
    flipped: location of | is location of | houses | hosts
    forward:
      roles: hall
      phrases: the hall $ runs in | the room where $ is | the room that holds $
      questions: where does $ run | where does the crew of $ work | where do I go to see $ | where is $ | where did they put $
      which: in which % is $ set up | in what % do I find $ | which % has $ in it | $ sits in which %
    backward:
      roles: line
      phrases: the lines set up in $ | the packaging lines housed in $ | the packaging lines found in $
      questions: what packs beer in $ | what do we package on in $ | what packaging lines does $ hold | which packaging lines are in $ | list the packaging lines at $
      which: which %s are set up in $ | what %s have we got in $ | list the %s at $ | what %s does $ hold
  valve:
    from: Tank
    to: Valve
    labels: has part | composed of | includes | has member
    flipped: part of | member of | is part of | belongs to
    forward:
      roles: valve
      phrases: the valves clamped to $ | the valves that make up $ | the valves under $
      questions: what do I shut to isolate $ | what is on the ports of $ | break down $ for me | list the pieces of $ | show the breakdown of $
      which: which %s are clamped to $ | which %s make up $ | show the %s under $ | list the %s of $
    backward:
      roles: vessel
      phrases: the vessel $ is clamped to | the tank that includes $ | the tank with $ in it
      questions: what does $ shut off | whose port is $ on | what has $ in it | what is one level above $ | what does $ roll up to
      which: which % is $ clamped to | which % does $ belong to | what % is $ in | $ comes under which %
  machine:
    from: Line
    to: Machine
    labels: has part | composed of | includes | has member
    flipped: part of | member of | is part of | belongs to
    forward:
      roles: machine
      phrases: the machines along $ | the machines belonging to $ | all machines of $
      questions: what do the cans pass through on $ | what kit is on $ | what comes under $ | what makes up $ | what belongs to $
      which: which %s are along $ | what %s does $ have | which %s belong to $ | what %s come with $
    backward:
      roles: line
      phrases: the line $ works on | the packaging line that $ belongs to | the parent packaging line of $
      questions: what stops if $ jams | where in packaging does $ work | what does $ come under | what does $ belong to | what is the parent of $
      which: which % is $ on | which % includes $ | which % has $ | parent % of $
  racks:
    from: Tank
    to: Tank
    transitive: true
    labels: flows into | supplies | flows to | feeds
    flipped: fed by | supplied by | has input from | receives from
    forward:
      roles: receiving vessel
      phrases: the vessel $ is racked into | the tank right after $ | the tank that $ feeds
      questions: where do we rack $ to | where is $ knocked out to | which tanks take from $ | $ goes into which tank | which tank comes after $
      which: into which % is $ transferred | what % gets the output of $ | what % does $ feed | which % comes after $
      deep: every vessel beer passes through after $ | where can wort from $ end up eventually
    backward:
      roles: source vessel
      phrases: the vessel that fills $ | the tanks going into $ | the tank just before $
      questions: what is $ filled from | what gets racked into $ | what comes before $ | what feeds $ | what delivers to $
      which: from which % is $ filled | what %s go into $ | $ takes from which % | what % delivers to $
      deep: trace the beer in $ back to the mash | all vessels before $ however many transfers
  supplies:
    from: Tank
    to: Line
    labels: flows into | supplies | flows to | feeds
    flipped: fed by | supplied by | has input from | receives from
    forward:
      roles: packaging line
      phrases: the line that packs $ | the packaging lines fed from $ | the packaging line that $ feeds
      questions: where is the beer in $ packed | what do we package $ on | which packaging lines take from $ | what packaging line gets the output of $ | which packaging line comes after $
      which: which % packs from $ | $ goes into which % | which %s take from $ | which % comes after $
    backward:
      roles: supply tank
      phrases: the tanks $ packs from | the tank that feeds $ | the tank just before $
      questions: where does $ get its beer | what does $ pull beer from | what goes into $ | where does $ get its input | what is on the input side of $
      which: which %s send beer to $ | which % feeds $ | which % comes before $ | $ takes from which %
  sensor:
    from: Tank
    to: Sensor
    labels: has sensor | has point | observed by | instrumented with
    flipped: sensor of | monitors | is sensor of | mounted on
    forward:
      roles: probe
      phrases: the probes dipped in $ | the sensors watching $ | the sensor fitted to $
      questions: what reads the gravity in $ | what logs the temperature of $ | what takes readings on $ | where do the readings for $ come from | how is $ instrumented
      which: which %s dip into $ | which %s are on $ | list the %s fitted to $ | what %s does $ carry
    backward:
      roles: measured vessel
      phrases: the vessel $ dips into | the tank $ reports on | the tank that $ watches
      questions: whose beer is $ reading | what is $ screwed into | what is $ fitted to | what is $ stuck on | an alarm from $ points to what
      which: which % does $ dip into | $ reports on which % | what % does $ measure | which % is fitted with $
  controls:
    from: Panel
    to: Valve
    labels: controls | commands | governs | regulates
    flipped: controlled by | regulated by | has controller | commanded by
    forward:
      roles: actuated valve
      phrases: the valves $ strokes | the valves that $ commands | the valves under the control of $
      questions: what does $ open and close | what can I stroke from $ | what does $ run | what can I operate from $ | what is $ in charge of
      which: which %s open from $ | list the %s operated from $ | which %s does $ run | what %s answer to $
    backward:
      roles: panel
      phrases: the screen that opens $ | the panel commanding $ | the panel that runs $
      questions: where do I open $ | what actuates $ | what tells $ what to do | what is in charge of $ | what runs $
      which: on which % is the button for $ | which % runs $ | what % commands $ | from which % is $ operated
  misfit:
    from: Valve
    to: Line
    labels: incompatible with | unsuitable for | not rated for | not approved for
    flipped: cannot accept | does not permit | excludes | rules out
    forward:
      roles: barred line
      phrases: the lines $ may not be fitted on | the packaging lines that $ is unfit for | the packaging lines ruled out for $
      questions: where may $ not be fitted | where would $ fail the hygiene audit | what does $ not work with | what is $ not cleared for | what must $ never be used with
      which: on which %s is $ banned | which %s is $ no good for | which % is $ not cleared for | what %s are off limits for $
    backward:
      roles: barred valve
      phrases: the valves banned on $ | the valves unfit for $ | the valves not cleared for $
      questions: what may not be fitted on $ | what is not hygienic enough for $ | what is ruled out for $ | what must never be used with $ | what will not work with $
      which: which %s are banned on $ | which %s are no good for $ | what %s are not cleared for $ | which % is ruled out for $
  volume:
    from: Tank
    to: number
    labels: working volume | has capacity | net content
    forward:
      roles: volume | size
      phrases: the hectolitres $ holds | the batch size of $
      questions: how much beer fits in $ | how big is $ | how many hectolitres is $ | what batch can $ take | how full can we fill $
    backward:
      phrases: tanks of $ hectolitres | the tanks whose volume is $
      questions: what holds $ hl | where would a batch of exactly $ hl go | what is listed with volume $ | whose volume is $ | what has $ as its volume
      which: which %s take $ hectolitres | which %s have volume $ | list the %s whose volume is $
chains:
  - <valve +tankRoom = which room is valve $ in | what area do I go to for $
  - <sensor +tankRoom = which room is probe $ in | in what area is sensor $
  - <tankRoom +sensor = which sensors are in $ | probes in room $
  - <tankRoom +valve = what valves are in $ | valve list for room $
  - <machine +lineRoom = what room is $ in | which area has machine $
  - <lineRoom +machine = which machines are in $ | machines of room $
  - +valve <controls = which panel runs tank $ | from what controller is $ operated
  - +controls <valve = which tanks does $ control | what vessels are on panel $
  - +controls <valve +tankRoom = which rooms does $ look after | what area is affected if $ freezes
  - <tankRoom +valve <controls = which panels control $ | controllers for the valves in $
  - <machine <supplies = which tanks feed filler $ | from what vessel does $ get beer
  - +supplies +machine = which machines handle the beer from $ | what machines come after tank $
  - <machine <supplies +sensor = which probes check the beer going to $ | sensors on the tanks behind machine $
  - <sensor +supplies = which packaging line is affected by a bad reading on $ | what line packs the beer that $ measures
  - +racks +volume = how big is the tank that $ goes into | how much room is there in the vessel after $
  - <sensor +sensor ! = what other probes are in the same tank as $ | which sensor can I check $ against
words:
  - <valve +tankRoom = valve location
  - +valve <controls = tank controller | tank panel
  - +tankRoom <tankRoom ! = neighbouring tank
