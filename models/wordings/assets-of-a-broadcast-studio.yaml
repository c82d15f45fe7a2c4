# Model-labelled wordings. The format is described in models/README.md.
classes:
  Facility:
    nouns: facility | centre | site
    names: Dock Street | BC-1 | site_north | Media House
    kinds:
      production centre: news centre | drama centre
      transmission site: playout centre | teleport
      regional site: bureau | local station
  Room:
    nouns: room | studio
    names: Studio 4 | PCR-2 | CAR_1 | Booth B
    kinds:
      stage: news studio | chat show studio | virtual studio
      control room: vision gallery | sound gallery
      technical room: apparatus room | edit suite
  Rack:
    nouns: rack | bay
    names: Bay 7 | RK-A12 | rack_v03 | Flypack 2
    kinds:
      fixed rack: video rack | audio rack
      portable rack: flight case | trolley rack
      furniture rack: desk pod | wall box
  Device:
    nouns: device | unit | box
    names: ENC-02 | vmix_A | CCU5 | SW-04 | DA-1130 | QC-01
    kinds:
      video device: vision mixer | camera control unit | multiviewer
      audio device: audio processor | stage box
      transmission device: encoder | playout server
      probe: waveform monitor | loudness meter | silence detector
  Card:
    nouns: card | module
    names: FS-07 | emb_3 | IO-16B | Slot 9
    kinds:
      processing card: frame synchroniser | converter
      audio card: embedder | de-embedder
      interface card: input card | output card | fibre card
  Camera:
    nouns: camera | camera head
    names: CAM-3 | ptz_07 | Jib Cam | C12
    kinds:
      studio camera: pedestal camera | crane camera
      remote camera: ptz camera | rail camera
      portable camera: shoulder camera | radio camera
  Panel:
    nouns: panel | control surface
    names: RCP-3 | xy_12 | Desk Left | KP-204
    kinds:
      camera panel: shading panel | joystick panel
      routing panel: button panel | crosspoint panel
      mixing surface: fader panel | switcher panel
relations:
  room:
    from: Facility
    to: Room
    labels: has part | includes | has member | consists of
    flipped: part of | member of | is part of | belongs to
    forward:
      roles: room
      phrases: the rooms at $ | all rooms of $ | the rooms that make up $
      questions: what can we book at $ | what spaces does $ have | break down $ for me | what makes up $ | list the pieces of $
      which: which %s can be booked at $ | what %s does $ have | which %s make up $ | which %s belong to $
    backward:
      roles: site
      phrases: the centre $ is at | the facility that includes $ | the facility with $ in it
      questions: where do guests for $ report | at what address do I find $ | what is the parent of $ | what does $ belong to | what is one level above $
      which: at which % is $ | which % has $ | which % does $ belong to | which % includes $
  rackRoom:
    from: Rack
    to: Room
    labels: located in | sited in | contained in | situated in
    flipped: location of | contains | hosts | houses
    forward:
      roles: room
      phrases: the room $ stands in | wherever $ sits | the room housing $
      questions: where does $ stand | what door is $ behind | where is $ | where did they put $ | where do I go to see $
      which: in which % does $ stand | which % is $ in | what % do I go to for $ | which % holds $
    backward:
      roles: bay
      phrases: the bays standing in $ | any rack sitting in $ | the racks found in $
      questions: what racking is in $ | what bays line the walls of $ | show every rack in $ | list the racks at $ | racks found in $
      which: which %s stand in $ | which %s are in $ | what %s does $ hold | what %s have we got in $
  deviceRack:
    from: Device
    to: Rack
    labels: located in | sited in | contained in | situated in
    flipped: location of | contains | hosts | houses
    forward:
      roles: rack
      phrases: the bay $ is racked in | the rack that holds $ | the rack where $ is
      questions: where is $ racked | where do I go to power cycle $ | where does $ sit | where was $ installed | whereabouts is $
      which: which % is $ racked in | in what % do I find $ | $ sits in which % | which % has $ in it
    backward:
      roles: racked device
      phrases: the kit racked in $ | the devices in $ | the devices housed in $
      questions: what is racked in $ | what is on the elevation of $ | what was put in $ | what takes up $ | inventory of $
      which: which %s are screwed into $ | which %s are in $ | list the %s at $ | what %s have we got in $
  cameraRoom:
    from: Camera
    to: Room
    labels: located in | sited in | contained in | situated in
    flipped: location of | contains | hosts | houses
    forward:
      roles: studio
      phrases: the floor $ is rigged on | wherever $ sits | the room housing $
      questions: where is $ rigged | where is $ shooting | where do I find $ | where should I look for $ | whereabouts is $
      which: in which % is $ rigged | in what % do I find $ | what % do I go to for $ | which % holds $
    backward:
      roles: camera
      phrases: the cameras rigged in $ | the cameras housed in $ | the cameras found in $
      questions: what can we shoot with in $ | what gives us pictures of $ | cameras found in $ | what cameras does $ hold | show every camera in $
      which: which %s are rigged in $ | what %s does $ hold | list the %s at $ | which %s are in $
  card:
    from: Device
    to: Card
    labels: has part | includes | has member | consists of
    flipped: part of | member of | is part of | belongs to
    forward:
      roles: module
      phrases: the modules in the frame of $ | the cards under $ | the cards belonging to $
      questions: what is slotted into $ | what options are fitted in $ | what sits below $ in the hierarchy | show the breakdown of $ | what belongs to $
      which: which %s are slotted into $ | list the %s of $ | show the %s under $ | what %s come with $
    backward:
      roles: frame
      phrases: the frame $ is slotted in | the parent device of $ | the device that $ belongs to
      questions: what is $ slotted into | what do I open to reseat $ | what is $ a piece of | $ goes with what | what has $ in it
      which: which % is $ plugged into | what % is $ in | $ is from what % | parent % of $
  cabled:
    from: Camera
    to: Device
    labels: connected to | has connection to | linked to | is connected to
    flipped: connected from | has attached | has connection from | accepts connection from
    forward:
      roles: base station
      phrases: the box $ is cabled to | the device at the other end of $ | the device that $ is hooked up to
      questions: where does the cable from $ go | where do pictures from $ come in | what is $ attached to | $ links to what | what is $ joined to
      which: which % is $ cabled to | what % is $ on | $ is joined to which % | which %s does $ link to
    backward:
      roles: attached camera
      phrases: the cameras cabled to $ | the cameras hooked up to $ | the cameras hanging off $
      questions: whose pictures come in on $ | what heads are plugged into $ | what hangs off $ | what links to $ | what is hooked up to $
      which: which %s are cabled to $ | what %s are hooked up to $ | list the %s on $ | which %s tie into $
  signal:
    from: Device
    to: Device
    transitive: true
    labels: flows into | upstream of | flows to | discharges to
    flipped: fed by | receives from | is fed by | has input from
    forward:
      roles: destination
      phrases: the box $ sends its signal to | the device that $ feeds | the device right after $
      questions: where does the signal go after $ | what is $ routed to | what takes the output of $ | what comes after $ | $ goes into what
      which: to which %s is $ routed | which % comes after $ | what % gets the output of $ | which %s take from $
      deep: the whole chain from $ to air | everything the signal from $ eventually passes through
    backward:
      roles: source
      phrases: the boxes routed to $ | the devices going into $ | the device that feeds $
      questions: what is routed to $ | where does $ get its picture | $ takes from what | what delivers to $ | what is on the input side of $
      which: which %s are sources for $ | $ takes from which % | what % delivers to $ | which % feeds $
      deep: trace the signal at $ back to its origin | every device ahead of $ in the chain
  controls:
    from: Panel
    to: Device
    labels: controls | has control over | governs | commands
    flipped: controlled by | has controller | operated by | regulated by
    forward:
      roles: controlled device
      phrases: the kit worked from $ | the devices run by $ | the devices that $ commands
      questions: what do the buttons on $ work | what is $ assigned to | what can I operate from $ | what answers to $ | what takes orders from $
      which: to which % is $ assigned | which %s take commands from $ | $ is in charge of which %s | list the %s operated from $
    backward:
      roles: control surface
      phrases: the surface assigned to $ | the panel commanding $ | the panel in charge of $
      questions: where do I drive $ from | what has the knobs for $ | where do the commands for $ come from | what is in charge of $ | where is $ operated from
      which: which % is assigned to $ | $ answers to which % | from which % is $ operated | which % runs $
  probe:
    from: Device
    to: Device
    labels: has sensor | observed by | has point | instrumented with
    flipped: sensor of | mounted on | is sensor of | monitors
    forward:
      roles: probe
      phrases: the probes across the output of $ | the devices on $ | the devices watching $
      questions: what checks the output of $ | what would catch $ going to black | how is $ instrumented | what measures $ | what keeps an eye on $
      which: which %s check the output of $ | what % raises the alarm for $ | which % listens across $ | what % is watching $
    backward:
      roles: checked device
      phrases: the box $ is across | the device $ reports on | the device that $ watches
      questions: what is $ across | whose output does $ check | what does $ report on | what is $ measuring | an alarm from $ points to what
      which: which % is checked by $ | what % does $ watch | $ reports on which % | which %s does $ raise alarms for
  misfit:
    from: Camera
    to: Device
    labels: incompatible with | not approved for | unsuitable for | not rated for
    flipped: cannot accept | does not permit | excludes | rules out
    forward:
      roles: unsupported device
      phrases: the boxes that cannot take $ | the devices ruled out for $ | the devices that $ is unfit for
      questions: what won't lock to $ | where can't I plug in $ | what is off limits for $ | what is $ no good for | what is $ not cleared for
      which: which %s can't take pictures from $ | what %s are off limits for $ | list the %s that $ does not suit | which % is $ not cleared for
    backward:
      roles: unsupported camera
      phrases: the cameras $ cannot take | the cameras not cleared for $ | the cameras unfit for $
      questions: what can't I plug into $ | whose format does $ reject | what is ruled out for $ | what must never be used with $ | what is not cleared for $
      which: which %s won't work on $ | which %s are no good for $ | list the %s that do not suit $ | which % is ruled out for $
chains:
  - +deviceRack +rackRoom = which room is $ in | what room do I go to for encoder $
  - +deviceRack +rackRoom <room = which facility has device $ | at what site is $
  - <card +deviceRack = which rack is card $ in | what bay has $
  - <card +deviceRack +rackRoom = what room is module $ in | which room do I take a spare for $ to
  - <rackRoom <deviceRack = which devices are in $ | units in room $
  - <rackRoom <deviceRack +card = what cards are in room $ | module inventory for $
  - +room <rackRoom <deviceRack = all devices at $ | what boxes does site $ have
  - +cameraRoom <room = which site is camera $ at | what facility has $
  - +room <cameraRoom = what cameras does $ have | cameras at centre $
  - +cabled <controls = which panel shades $ | from what control surface is camera $ worked
  - +controls <cabled = which camera does $ control | what cameras are on panel $
  - +controls <cabled +cameraRoom = which studio does $ work the cameras of | in what room are the cameras shaded from $
  - <cameraRoom +cabled +deviceRack = which racks take the cameras of $ | in what bay do the camera cables from $ end
  - <probe +deviceRack = which rack do I run to when $ alarms | what bay holds the box that $ checks
  - +cabled +signal = which device gets $ after its base station | where does the base station of $ send the picture
  - +deviceRack <deviceRack ! = what else is in the same bay as $ | which devices share a rack with $
words:
  - +cabled <controls = camera panel | shading position
  - <rackRoom <deviceRack = installed kit | racked equipment
  - +deviceRack <deviceRack ! = rack neighbour
