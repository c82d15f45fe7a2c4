# Model-labelled wordings. The format is described in models/README.md.
classes:
  Farm:
    nouns: farm | holding | property
    names: Red Gum Flats | FARM-22 | lot_118 | Willow Bend
    kinds:
      cropping farm: rice farm | cotton farm
      fruit farm: citrus farm | almond farm
      grazing farm: dairy farm | sheep farm
  Field:
    nouns: field | paddock | block
    names: Bay 7 | BLK-12 | field_N3 | Long Paddock
    kinds:
      flooded field: basin | border bay | furrow field
      sprinkled field: pivot circle | solid set block
      drip field: orchard block | row crop block
  Valve:
    nouns: valve | outlet | turnout
    names: V-07 | sol_12b | TO-331 | Top Gate
    kinds:
      automatic valve: solenoid valve | hydraulic valve
      manual valve: gate valve | butterfly valve
      bay outlet: flap outlet | riser
  Channel:
    nouns: channel | canal | conduit
    names: LAT-4 | Main Canal | ch_2_7 | Spur 9A
    kinds:
      open channel: lined canal | earth ditch
      pipeline: mainline | submain
      crossing: flume | siphon
  Pump:
    nouns: pump | pump set
    names: pump_P12 | BORE-3 | PS2-B | River Lift
    kinds:
      bore pump: submersible | line shaft pump
      surface pump: axial pump | booster pump
      portable pump: diesel pump | tractor pump
  Probe:
    nouns: probe | sensor
    names: SM-114 | tens_07 | CP30-N | Gate Probe
    kinds:
      moisture probe: capacitance probe | tensiometer | gypsum block
      salinity probe: conductivity probe | solute sampler
      crop sensor: dendrometer | sap flow sensor
  Timer:
    nouns: controller | timer
    names: IC-2 | node_18 | RTU-W5 | Shed Timer
    kinds:
      wired controller: decoder controller | multiwire controller
      wireless controller: radio node | cellular node
      standalone timer: battery timer | tap timer
  number:
    names: 4.5 | 18 | 62
relations:
  field:
    from: Farm
    to: Field
    labels: has part | has component | consists of | composed of
    flipped: part of | member of | belongs to | has parent
    forward:
      roles: paddock
      phrases: the land of $ | the fields under $ | all fields of $
      questions: what land does $ water | how is $ divided | what makes up $ | break down $ for me | what is $ built from
      which: which %s are farmed by $ | which %s belong to $ | list the %s of $ | what %s come with $
    backward:
      roles: holding
      phrases: the property $ is farmed by | the farm with $ in it | the parent farm of $
      questions: whose land is $ | what holding farms $ | $ goes with what | what is one level above $ | what does $ roll up to
      which: on which % is $ | parent % of $ | which % has $ | what % is $ in
  valveField:
    from: Valve
    to: Field
    labels: located in | is located in | installed in | has location
    flipped: location of | contains | houses | accommodates
    forward:
      roles: paddock | location
      phrases: the paddock $ stands in | the field housing $ | the field where $ is
      questions: where is the box for $ | where is $ dug in | whereabouts is $ | where does $ sit | where should I look for $
      which: in which % is $ buried | in what % do I find $ | which % is $ in | which % has $ in it
    backward:
      roles: valve box
      phrases: the valves dug into $ | the valves housed in $ | the valves in $
      questions: what is buried in $ | what valve boxes stand in $ | what is installed at $ | what was put in $ | what takes up $
      which: which %s physically stand in $ | list the %s at $ | what %s does $ hold | what %s have we got in $
  waters:
    from: Valve
    to: Field
    labels: flows into | feeds | upstream of | outputs to
    flipped: fed by | downstream of | has input from | is fed by
    forward:
      roles: watered block
      phrases: the ground $ waters | the field right after $ | the fields fed from $
      questions: what does $ water | what gets wet when I open $ | what is on the receiving end of $ | where does the output of $ go | what comes after $
      which: which % does $ irrigate | what % does $ feed | what % gets the output of $ | which %s take from $
    backward:
      roles: inlet
      phrases: the outlets watering $ | the valve that feeds $ | the valve just before $
      questions: what do I open to water $ | how does water get onto $ | where does $ get its input | what is on the input side of $ | what comes before $
      which: which %s irrigate $ | $ takes from which % | which % comes before $ | which % feeds $
  offtake:
    from: Valve
    to: Channel
    labels: connected to | connects to | attached to | linked to
    flipped: connected from | has connection from | linked from | has attached
    forward:
      roles: supply channel
      phrases: the channel $ takes off from | the channel $ ties into | the channel that $ is hooked up to
      questions: where does $ take off from | what is $ tapped into | $ links to what | what is $ hooked up to | what is $ joined to
      which: which % does $ tap | which %s does $ link to | what % is $ on | $ is joined to which %
    backward:
      roles: offtake
      phrases: the turnouts along $ | the valves hooked up to $ | the valves tied into $
      questions: what taps $ | what offtakes are along $ | what have we got on $ | what is hooked up to $ | what ties into $
      which: which %s take off from $ | which %s tie into $ | which %s hang off $ | what %s are hooked up to $
  branch:
    from: Channel
    to: Channel
    transitive: true
    labels: flows into | feeds | upstream of | outputs to
    flipped: fed by | downstream of | has input from | is fed by
    forward:
      roles: branch
      phrases: the channels branching off $ | the channel that $ feeds | the channels fed from $
      questions: what branches off $ | where does water go on to from $ | what is next after $ | what takes the output of $ | what does $ feed
      which: which %s branch off $ | which % comes after $ | $ goes into which % | which %s take from $
      deep: everything below $ down to the tail end | all channels that water from $ can ever reach
    backward:
      roles: parent channel
      phrases: the canal $ branches from | the channels going into $ | the channel just before $
      questions: what does $ branch from | what canal is just above $ | which channel feeds $ | what channels go into $ | $ takes from which channel
      which: off which % does $ branch | what % delivers to $ | what %s go into $ | $ takes from which %
      deep: trace $ back to the headworks | every channel above $ all the way up
  lifts:
    from: Pump
    to: Channel
    labels: flows into | feeds | upstream of | outputs to
    flipped: fed by | downstream of | has input from | is fed by
    forward:
      roles: delivery channel
      phrases: the channel $ lifts into | the channels fed from $ | the channel right after $
      questions: where does $ lift water to | what does $ fill | $ goes into what | what does $ feed | what comes after $
      which: into which % does $ pump | which % comes after $ | $ goes into which % | what % does $ feed
    backward:
      roles: lift pump
      phrases: the pumps filling $ | the pump just before $ | the pump that feeds $
      questions: what pumps into $ | what do I start to fill $ | what pumps go into $ | which pump feeds $ | what pump delivers to $
      which: which %s lift into $ | which % comes before $ | which % feeds $ | $ takes from which %
  probe:
    from: Field
    to: Probe
    labels: has sensor | has instrument | has point | instrumented with
    flipped: sensor of | is point of | monitors | is sensor of
    forward:
      roles: moisture probe
      phrases: the probes in the soil of $ | the probe fitted to $ | the probes watching $
      questions: what tells me how dry $ is | what reads the soil in $ | what takes readings on $ | where do the readings for $ come from | what can I trend for $
      which: which %s are in the soil of $ | what % watches $ | which %s are on $ | what %s does $ carry
    backward:
      roles: probed block
      phrases: the ground $ is stuck in | the field fitted with $ | the field $ reports on
      questions: whose soil does $ read | where is $ pushed in | what is $ measuring | an alarm from $ points to what | what does $ report on
      which: for which % does $ give moisture | what % does $ measure | $ reports on which % | which % is fitted with $
  opens:
    from: Timer
    to: Valve
    labels: controls | has control over | governs | regulates
    flipped: controlled by | operated by | commanded by | has controller
    forward:
      roles: station
      phrases: the valves $ opens | the valves run by $ | the valves that $ commands
      questions: what does $ open and shut | what is on the schedule of $ | what answers to $ | what does $ run | what takes orders from $
      which: which %s does $ open | list the %s operated from $ | $ is in charge of which %s | what %s answer to $
    backward:
      roles: timer
      phrases: the timer that opens $ | the controller commanding $ | the controller that runs $
      questions: what opens $ | where do I change the run time of $ | where do the commands for $ come from | where is $ operated from | what is in charge of $
      which: which % schedules $ | what % commands $ | which % runs $ | what % is in charge of $
  standby:
    from: Pump
    to: Pump
    labels: standby for | backs up | is backup of | redundant for
    flipped: has standby | backed up by | has backup | has redundant unit
    forward:
      roles: duty pump
      phrases: the pump $ relieves | the pump that $ stands in for | the pump covered by $
      questions: what does $ relieve | $ is started when what fails | what does $ stand in for | what is $ held in reserve for | whose fallback is $
      which: which % does $ relieve | $ is the spare for which % | which %s can fall back on $ | what % does $ take over from
    backward:
      roles: reserve pump
      phrases: the pump that relieves $ | the pump that takes over from $ | the spare pump for $
      questions: what do we start if $ fails | how do we pump when $ is out | what do we switch to without $ | what takes over from $ | what is the fallback for $
      which: which % relieves $ | which % takes over from $ | what % is the spare for $ | fallback % for $
  size:
    from: Field
    to: number
    labels: area | has extent | irrigable hectares
    forward:
      roles: area | size
      phrases: the hectares in $ | the acreage of $
      questions: how big is $ | how many hectares is $ | how much ground is in $ | what does $ measure | how much land does $ cover
    backward:
      phrases: fields of $ hectares | the fields whose area is $
      questions: what covers $ hectares | what measures $ ha | what is listed with area $ | whose area is $ | anything with area $
      which: which %s are $ ha | list the %s whose area is $ | which %s have area $
chains:
  - <probe <field = which farm is $ on | what property does probe $ belong to
  - +field +probe = what probes does $ have | sensors on farm $
  - +valveField <field = on which farm does valve $ stand | what property is $ located on
  - +field <waters = which valves water farm $ | outlets supplying $
  - <waters +offtake = which channel waters $ | what canal does field $ get its water from
  - <offtake +waters = which fields does $ supply | what paddocks go dry if $ is shut
  - <offtake +waters <field = which farms are on $ | what holdings do we warn before draining $
  - +field <waters +offtake = which canals serve $ | what channel is farm $ on
  - <waters <opens = which controller waters $ | what timer is field $ on
  - +opens +waters = which fields does $ run | blocks scheduled by $
  - +opens +waters +probe = which probes should $ listen to | sensors for the blocks that $ waters
  - <probe <waters = which valve do I open when $ reads dry | what outlet goes with probe $
  - <waters +offtake <lifts = which pump waters $ | what pump has to run for paddock $
  - +lifts <offtake +waters = which fields depend on $ | what blocks does pump $ irrigate
  - +waters +size = how many hectares does $ water | how big is the block behind $
  - +offtake <offtake ! = which other outlets share a channel with $ | what valves draw from the same canal as $
words:
  - <waters +offtake = supply canal | water source
  - <offtake +waters = command area | served field
  - <offtake +waters <field = irrigator | customer farm
