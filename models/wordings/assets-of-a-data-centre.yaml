# Model-labelled wordings. The format is described in models/README.md.
classes:
  Hall:
    nouns: hall | data hall | room
    names: DH-2 | Hall B | room_1.04 | Meet-Me Room
    kinds:
      compute hall: colocation suite | private hall
      network room: carrier room | entrance room
      support room: staging room | tape vault
  Rack:
    nouns: rack | cabinet
    names: R12 | rack_B07 | CAB-2-114 | Row C Rack 9
    kinds:
      enclosed rack: server cabinet | seismic cabinet
      open rack: two-post rack | four-post rack
      compact rack: half rack | wall rack
  Server:
    nouns: server | host | machine
    names: srv-db-03 | esx14 | node_0457 | bluebell | GPU-A17
    kinds:
      compute server: blade | hypervisor host | gpu node
      storage server: file server | backup server
      management server: jump host | console server
  Disk:
    nouns: disk | drive
    names: disk_0231 | NVME-7F2 | HDD-44-B | SSD0912
    kinds:
      flash drive: nvme drive | sata ssd
      spinning disk: nearline disk | sas disk
      special drive: boot drive | cache drive
  Switch:
    nouns: switch | network switch
    names: SW-04 | tor_b07 | leaf-112 | SPINE2 | Core East
    kinds:
      access switch: top-of-rack switch | leaf switch
      backbone switch: spine switch | core switch
      storage switch: fabric switch | director
  Supply:
    nouns: power unit | supply | power source
    names: PDU-A3 | ups_2 | RPP-1B | GEN-01 | Busway North
    kinds:
      distribution unit: power strip | busway | power panel
      battery unit: static ups | modular ups
      generator: diesel generator | gas generator
  Meter:
    nouns: meter | sensor
    names: PM-17 | ct_A3_2 | EM0045 | Revenue Meter
    kinds:
      energy meter: branch meter | billing meter
      current sensor: clamp sensor | shunt
      fault sensor: leakage monitor | arc detector
  date:
    names: 2021-03-15 | 2024-11-02 | 2019-07-30
relations:
  hall:
    from: Rack
    to: Hall
    labels: located in | is located in | contained in | sited in
    flipped: location of | is location of | houses | hosts
    forward:
      roles: hall | room
      phrases: the room $ stands in | wherever $ sits | the hall housing $
      questions: what door do I badge through for $ | where on the floor is $ | whereabouts is $ | where was $ installed | where do I go to see $
      which: which % is $ standing in | which % is $ in | in what % do I find $ | $ sits in which %
    backward:
      roles: cabinet
      phrases: the cabinets on the floor of $ | any rack sitting in $ | the racks in $
      questions: what is on the floor of $ | what stands in $ | what was put in $ | what sits in $ | what have we got in $
      which: which %s line the aisles of $ | which %s are in $ | what %s does $ hold | what %s have we got in $
  serverRack:
    from: Server
    to: Rack
    labels: located in | is located in | contained in | sited in
    flipped: location of | is location of | houses | hosts
    forward:
      roles: rack
      phrases: the cabinet $ is racked in | the rack that holds $ | the rack where $ is
      questions: where is $ racked | where do I send remote hands for $ | where does $ sit | where is $ | where did they put $
      which: which % is $ racked in | what % do I go to for $ | which % has $ in it | which % holds $
    backward:
      roles: host
      phrases: the machines racked in $ | the servers found in $ | the servers housed in $
      questions: what compute is racked in $ | what hosts live in $ | servers found in $ | what servers does $ hold | show every server in $
      which: which %s are racked in $ | show every % in $ | list the %s at $ | which %s are in $
  switchRack:
    from: Switch
    to: Rack
    labels: located in | is located in | contained in | sited in
    flipped: location of | is location of | houses | hosts
    forward:
      roles: cabinet
      phrases: the rack $ is screwed into | the rack where $ is | wherever $ sits
      questions: where is $ mounted | where do I take a console cable for $ | where should I look for $ | where do I find $ | where is $
      which: which % is $ mounted in | what % do I go to for $ | which % has $ in it | $ sits in which %
    backward:
      roles: network device
      phrases: the network gear in $ | any switch sitting in $ | the switches found in $
      questions: what network gear is in $ | what does the switching in $ | switches found in $ | list the switches at $ | what switches have we got in $
      which: which %s are at the top of $ | what %s does $ hold | list the %s at $ | what %s have we got in $
  disk:
    from: Server
    to: Disk
    labels: has part | has subsystem | consists of | has component
    flipped: part of | belongs to | has parent | is part of
    forward:
      roles: drive
      phrases: the drives slotted into $ | the disks belonging to $ | the disks that make up $
      questions: what storage does $ have | what is in the bays of $ | what comes under $ | what is $ built from | what sits below $ in the hierarchy
      which: which %s are slotted into $ | list the %s of $ | what %s come with $ | show the %s under $
    backward:
      roles: host
      phrases: the box $ is slotted into | the server that $ belongs to | the server that includes $
      questions: what do I open to swap $ | whose drive is $ | what is the parent of $ | what does $ come under | what is one level above $
      which: which % do I pull $ from | $ comes under which % | which % has $ | what % is $ in
  patched:
    from: Server
    to: Switch
    labels: connected to | attached to | has connection to | linked to
    flipped: connected from | linked from | has connection from | accepts connection from
    forward:
      roles: access switch
      phrases: the switch $ is patched to | the switch at the other end of $ | the switch that $ is hooked up to
      questions: where is $ patched | how does $ get on the network | what does $ tie into | where does $ hook in | what is $ hooked up to
      which: which % is $ cabled to | what % does $ tie into | $ is joined to which % | what % is $ on
    backward:
      roles: attached host
      phrases: the hosts plugged into $ | the servers hooked up to $ | the servers hanging off $
      questions: what hosts are plugged into $ | who loses network if $ reboots | servers attached to $ | which servers tie into $ | list the servers on $
      which: which %s are patched to $ | what %s are hooked up to $ | list the %s on $ | which %s hang off $
  uplink:
    from: Switch
    to: Switch
    transitive: true
    labels: connected to | attached to | has connection to | linked to
    flipped: connected from | linked from | has connection from | accepts connection from
    forward:
      roles: uplink
      phrases: the switch $ uplinks to | the switch $ ties into | the switch at the other end of $
      questions: where does $ uplink | what is the next hop up from $ | $ is joined to which switch | which switches does $ link to | what switch is $ on
      which: which % does $ trunk up to | which %s does $ link to | which % is $ hooked up to | what % does $ tie into
      deep: every switch between $ and the core | follow the uplinks of $ to the top
    backward:
      roles: downlink
      phrases: the switches that uplink to $ | the switches tied into $ | the switches hanging off $
      questions: what uplinks to $ | what does $ aggregate | which switches tie into $ | switches attached to $ | what switches are hooked up to $
      which: which %s trunk up to $ | which %s hang off $ | list the %s on $ | what %s are hooked up to $
      deep: the whole switch tree below $ | all switches behind $ at any depth
  powers:
    from: Supply
    to: Rack
    labels: flows into | flows to | discharges to | feeds
    flipped: fed by | supplied by | receives from | is fed by
    forward:
      roles: load
      phrases: the racks drawing on $ | the racks fed from $ | the rack that $ feeds
      questions: what draws power from $ | what goes dark without $ | what comes after $ | what is next after $ | $ goes into what
      which: which %s draw power from $ | what % does $ feed | what % gets the output of $ | $ goes into which %
    backward:
      roles: power source | feed
      phrases: whatever powers $ | the power units going into $ | the power unit that feeds $
      questions: where does $ get power | what keeps $ on | what delivers to $ | what goes into $ | $ takes from what
      which: which % powers $ | $ takes from which % | what % delivers to $ | which % comes before $
  meter:
    from: Supply
    to: Meter
    labels: has sensor | has point | observed by | has instrument
    flipped: sensor of | observes | is point of | mounted on
    forward:
      roles: meter
      phrases: the meters reading $ | the meters watching $ | the meter fitted to $
      questions: what logs the load on $ | where do I read the amps on $ | what keeps an eye on $ | what reports on $ | where do the readings for $ come from
      which: which % logs the load of $ | list the %s fitted to $ | which %s are on $ | what %s does $ carry
    backward:
      roles: metered supply
      phrases: the supply $ is clamped on | the power unit fitted with $ | the power unit $ reports on
      questions: whose load does $ log | what is $ clamped on | what does $ watch | what is $ stuck on | an alarm from $ points to what
      which: which % is metered by $ | which % is fitted with $ | which % is $ on | what % does $ measure
  misfit:
    from: Disk
    to: Server
    labels: incompatible with | unsuitable for | not approved for | not rated for
    flipped: cannot accept | rules out | excludes | does not permit
    forward:
      roles: unsupported host
      phrases: the hosts that reject $ | the servers ruled out for $ | the servers that $ is unfit for
      questions: where can't I fit $ | what won't recognise $ | what must $ never be used with | what is $ no good for | what is $ not cleared for
      which: which %s reject $ | which %s is $ no good for | list the %s that $ does not suit | what %s are off limits for $
    backward:
      roles: unsupported drive
      phrases: the drives $ rejects | the disks unfit for $ | the disks not cleared for $
      questions: what won't $ recognise | what shouldn't I slot into $ | what is ruled out for $ | what is not cleared for $ | what will not work with $
      which: which %s does $ refuse | list the %s that do not suit $ | which % is ruled out for $ | which %s are no good for $
  installed:
    from: Server
    to: date
    labels: installation date | commissioned on | in service since
    forward:
      roles: install date
      phrases: the day $ was racked | the date $ went live
      questions: when was $ racked | since when have we had $ | when did $ go live | what day did $ go in | how far back does $ date
    backward:
      phrases: servers racked on $ | the servers whose install date is $
      questions: what went live on $ | what did we rack on $ | what has $ as its install date | whose install date is $ | anything with install date $
      which: which %s went in on $ | list the %s whose install date is $ | which %s have install date $
chains:
  - +serverRack +hall = which hall is $ in | what room do I go to for server $
  - <disk +serverRack = which rack is disk $ in | cabinet for failed drive $
  - <disk +serverRack +hall = what hall is drive $ in | which room has $
  - <hall <serverRack = which servers are in $ | hosts in hall $
  - <serverRack +disk = what disks are in rack $ | list the drives in $
  - <hall <serverRack +disk = all drives in hall $ | which disks does $ hold
  - +switchRack +hall = which room is switch $ in | hall of $
  - +serverRack <powers = which power unit feeds server $ | what supply is $ on
  - +powers <serverRack = which servers go down if $ trips | hosts powered by $
  - +powers <switchRack = what switches does $ power | which switches lose power with $
  - <meter +powers = which racks does $ meter | what cabinets count towards the reading of $
  - +serverRack <powers +meter = which meter covers server $ | on what meter does the draw of $ show up
  - +patched +uplink = where does the switch of $ uplink | which switch is two hops up from host $
  - +patched +switchRack = which rack holds the switch that $ is patched to | in what cabinet does the network cable of $ end
  - <serverRack +installed = when were the servers in $ installed | install dates for the hosts of $
  - +serverRack <serverRack ! = what other servers share a rack with $ | which hosts are racked next to $
words:
  - +serverRack <serverRack ! = rack mate | rack neighbour
  - +serverRack +hall = data hall | server room
  - +serverRack <powers = power feed
