# Model-labelled wordings. The format is described in models/README.md.
classes:
  Terminal:
    nouns: terminal | building
    names: T2 | Terminal North | TERM-1A | Satellite S
    kinds:
      passenger terminal: domestic terminal | international terminal
      freight terminal: cargo terminal | mail terminal
      special terminal: charter terminal | business aviation terminal
  Pier:
    nouns: pier | concourse
    names: Pier B | CONC-D | pier_3 | West Finger
    kinds:
      attached pier: finger pier | linear concourse
      detached pier: midfield concourse | island pier
      low-cost pier: walk-out pier | bus pier
  Gate:
    nouns: gate | boarding gate
    names: B14 | Gate 7 | gate_D22 | A3R
    kinds:
      contact gate: narrow-body gate | wide-body gate
      remote gate: bus gate | walk-out gate
      flexible gate: swing gate | split gate
  Equipment:
    nouns: equipment item | asset | unit
    names: PBB-14 | gpu_B14 | VDGS-22 | EG-0731
    kinds:
      boarding equipment: jet bridge | boarding scanner
      ramp equipment: ground power unit | cable reel
      guidance equipment: docking display | stand light
  Belt:
    nouns: belt | conveyor
    names: CV-1104 | Carousel 5 | belt_TX_07 | MU-12
    kinds:
      inbound belt: reclaim carousel | offload belt
      outbound belt: collector belt | make-up carousel
      sorting belt: tilt tray loop | merge belt
  Sensor:
    nouns: sensor | detector
    names: PE-1104A | atr_03 | ENC221 | WS-17
    kinds:
      presence sensor: photo eye | light curtain
      reader: barcode array | tag reader
      measuring sensor: belt scale | speed encoder
  Controller:
    nouns: controller | control cabinet
    names: MCP-11 | plc_bhs_4 | LCC07 | Sort Master
    kinds:
      zone controller: motor panel | field controller
      routing controller: sort controller | divert controller
      safety controller: stop relay | fire door controller
relations:
  pier:
    from: Terminal
    to: Pier
    labels: has part | has subsystem | composed of | comprises
    flipped: part of | is part of | belongs to | has parent
    forward:
      roles: concourse
      phrases: the piers branching from $ | the piers belonging to $ | the piers that make up $
      questions: what branches off $ airside | what wings does $ have | piers in $ | show the piers under $ | list the piers of $
      which: which %s are reached through $ | which %s belong to $ | which %s make up $ | what %s come with $
    backward:
      roles: terminal
      phrases: the building $ sticks out of | the terminal that includes $ | the terminal that $ belongs to
      questions: where do passengers for $ check in | what is $ a wing of | $ goes with what | what does $ roll up to | what has $ in it
      which: through which % is $ reached | $ comes under which % | which % includes $ | which % has $
  gate:
    from: Pier
    to: Gate
    labels: has part | has subsystem | composed of | comprises
    flipped: part of | is part of | belongs to | has parent
    forward:
      roles: gate
      phrases: the gates along $ | the gates under $ | all gates of $
      questions: where can flights board on $ | what is along $ | what belongs to $ | show the breakdown of $ | what sits below $ in the hierarchy
      which: which %s are along $ | what %s does $ have | what %s come with $ | list the %s of $
    backward:
      roles: pier
      phrases: the concourse $ opens off | the parent pier of $ | the pier with $ in it
      questions: what does $ open off | what do I walk down to reach $ | what does $ come under | what is $ a piece of | what does $ belong to
      which: which % is $ on | which % does $ belong to | $ is from what % | parent % of $
  equipmentGate:
    from: Equipment
    to: Gate
    labels: located in | has location | contained in | installed in
    flipped: location of | hosts | accommodates | houses
    forward:
      roles: gate | position
      phrases: the gate $ is fixed at | wherever $ sits | the gate where $ is
      questions: where on the apron is $ | where do I send the fitter for $ | whereabouts is $ | where do I find $ | where should I look for $
      which: at which % is $ | which % is $ in | what % do I go to for $ | in what % do I find $
    backward:
      roles: fixed equipment
      phrases: the kit at $ | the equipment items found in $ | any equipment item sitting in $
      questions: what is $ fitted out with | what can a turnaround use at $ | what have we got in $ | what is in $ | inventory of $
      which: which %s are available at $ | what %s does $ hold | list the %s at $ | show every % in $
  beltTerminal:
    from: Belt
    to: Terminal
    labels: located in | has location | contained in | installed in
    flipped: location of | hosts | accommodates | houses
    forward:
      roles: building
      phrases: the building $ runs under | the terminal housing $ | the terminal that holds $
      questions: where does $ run | whose baggage hall has $ | where do I go to see $ | where did they put $ | where does $ sit
      which: under which % does $ run | $ sits in which % | which % holds $ | which % has $ in it
    backward:
      roles: conveyor
      phrases: the conveyors under $ | the belts in $ | the belts housed in $
      questions: what moves bags in $ | what is in the baggage hall of $ | belts found in $ | which belts are in $ | what belts does $ hold
      which: which %s run under $ | which %s are in $ | what %s have we got in $ | what %s does $ hold
  next:
    from: Belt
    to: Belt
    transitive: true
    labels: flows into | supplies | upstream of | feeds
    flipped: fed by | supplied by | receives from | is fed by
    forward:
      roles: next belt
      phrases: the belt $ drops bags on | the belts fed from $ | the belt that $ feeds
      questions: where do bags go after $ | what does $ tip onto | which belts take from $ | which belt comes after $ | what belt gets the output of $
      which: onto which % does $ tip | $ goes into which % | what % gets the output of $ | what % does $ feed
      deep: everywhere a bag on $ can end up | all belts after $ to the end of the route
    backward:
      roles: previous belt
      phrases: the belt that tips onto $ | the belt that feeds $ | the belts going into $
      questions: where do bags on $ come from | what merges into $ | where does $ get its input | $ takes from what | what delivers to $
      which: which %s merge into $ | which % comes before $ | what % delivers to $ | which % feeds $
      deep: every belt that eventually backs up if $ jams | trace $ all the way back to check-in
  serves:
    from: Belt
    to: Gate
    labels: flows into | supplies | upstream of | feeds
    flipped: fed by | supplied by | receives from | is fed by
    forward:
      roles: served gate
      phrases: the gates getting bags from $ | the gate right after $ | the gates fed from $
      questions: where are bags from $ carted to | where do the bags off $ get loaded | $ goes into which gate | what gate does $ feed | which gates take from $
      which: which %s get bags from $ | what % gets the output of $ | which % comes after $ | which %s take from $
    backward:
      roles: make-up belt
      phrases: the belt with the bags for $ | the belt just before $ | the belts going into $
      questions: where do handlers pick up bags for $ | where does the luggage for $ come out | what comes before $ | what goes into $ | what feeds $
      which: which % has the bags for $ | what %s go into $ | $ takes from which % | what % delivers to $
  sensor:
    from: Belt
    to: Sensor
    labels: has sensor | observed by | has instrument | has point
    flipped: sensor of | is point of | monitors | observes
    forward:
      roles: photo eye
      phrases: the eyes along $ | the sensors on $ | the sensor fitted to $
      questions: what spots a jam on $ | what tracks bags on $ | what measures $ | what takes readings on $ | what can I trend for $
      which: which %s see the bags on $ | what % watches $ | which %s are on $ | which %s report on $
    backward:
      roles: watched belt
      phrases: the conveyor $ looks across | the belt that $ watches | the belt $ reports on
      questions: what does $ look across | where is the jam when $ is blocked | what is $ fitted to | what does $ watch | whose readings come from $
      which: which % does $ look across | which % is $ on | which % is fitted with $ | $ reports on which %
  controls:
    from: Controller
    to: Belt
    labels: controls | has control over | operates | regulates
    flipped: controlled by | operated by | has controller | regulated by
    forward:
      roles: driven belt
      phrases: the conveyors $ starts | the belts under the control of $ | the belts that $ commands
      questions: what does $ start and stop | what halts if $ is switched off | what does $ send commands to | what answers to $ | what is $ in charge of
      which: which %s halt without $ | what %s answer to $ | list the %s operated from $ | which %s take commands from $
    backward:
      roles: control cabinet
      phrases: the cabinet that starts $ | the controller that runs $ | the controller commanding $
      questions: where do I reset $ | what starts $ | what runs $ | what tells $ what to do | where is $ operated from
      which: at which % do I reset $ | what % commands $ | from which % is $ operated | what % is in charge of $
  misfit:
    from: Equipment
    to: Pier
    labels: incompatible with | not approved for | not rated for | unsuitable for
    flipped: cannot accept | does not permit | excludes | rules out
    forward:
      roles: barred pier
      phrases: the piers where $ cannot be used | the piers that $ is unfit for | the piers ruled out for $
      questions: where can't we move $ to | where won't $ fit | what does $ not work with | what is $ not cleared for | what must $ never be used with
      which: on which %s can't $ be used | what %s are off limits for $ | which %s is $ no good for | list the %s that $ does not suit
    backward:
      roles: barred equipment
      phrases: the kit that cannot be used on $ | the equipment items not cleared for $ | the equipment items unfit for $
      questions: what can't be moved to $ | what won't fit on $ | what will not work with $ | what must never be used with $ | what is ruled out for $
      which: which %s can't be used on $ | what %s are not cleared for $ | which %s are no good for $ | which % is ruled out for $
chains:
  - <gate <pier = which terminal is gate $ in | what building do I go to for $
  - +pier +gate = what gates does $ have | gates in terminal $
  - +equipmentGate <gate = which pier is $ on | what concourse has jet bridge $
  - +equipmentGate <gate <pier = which terminal is asset $ in | to what terminal does $ belong
  - +gate <equipmentGate = what equipment is on $ | assets along pier $
  - +pier +gate <equipmentGate = which equipment items are in terminal $ | all gate assets of $
  - <sensor +beltTerminal = what terminal is sensor $ in | which building has photo eye $
  - <beltTerminal +sensor = which sensors are in $ | detector list for terminal $
  - <sensor <controls = which controller is $ on | what cabinet do I open for sensor $
  - +controls +sensor = what sensors come under $ | detectors on the belts of $
  - <beltTerminal <controls = which controllers run the bags in $ | control cabinets for terminal $
  - +gate <serves = which belts serve pier $ | what conveyors deliver to $
  - +controls +serves = which gates get no bags if $ fails | what gates depend on controller $
  - <sensor +serves <gate = which pier is delayed by a jam at $ | what concourse gets the bags that pass $
  - +equipmentGate <equipmentGate ! = what other assets are at the same gate as $ | which equipment shares a gate with $
  - <gate +gate ! = which other gates are on the same pier as $ | what gates could a flight move to from $ without changing concourse
words:
  - <gate <pier = departure terminal
  - +gate <equipmentGate = pier equipment | pier asset
  - <gate +gate ! = neighbouring gate
