# Model-labelled wordings. The format is described in models/README.md.
classes:
  Site:
    nouns: site | exchange | point of presence
    names: POP-NW1 | Mill Lane | site_0417 | CO-12
    kinds:
      core site: core exchange | landing station
      access site: local exchange | street cabin
      line site: amplifier hut | regenerator site
  Shelf:
    nouns: shelf | chassis | node
    names: OLT-03 | shelf_2B | ROADM-7 | NE4410
    kinds:
      access shelf: line terminal | remote terminal
      transport shelf: add-drop multiplexer | amplifier shelf
      packet shelf: aggregation switch | edge router
  Card:
    nouns: card | board
    names: LC-1-4 | card_0907 | XGS16-02 | Slot 11
    kinds:
      line card: pon card | ethernet card
      optical card: transponder | muxponder
      common card: supervisor card | fabric card
  Port:
    nouns: port | interface
    names: 1/4/7 | pon_3_12 | P-0088 | xe-0-0-2
    kinds:
      access port: pon port | point-to-point port
      trunk port: uplink port | line port
      service port: test port | mirror port
  Cable:
    nouns: cable | fibre cable
    names: FC-2201 | cbl_F12 | DIST-07-3 | Ring East
    kinds:
      backbone cable: trunk cable | feeder cable
      access cable: distribution cable | drop cable
      special cable: armoured cable | blown fibre
  Duct:
    nouns: duct | conduit
    names: D-118 | duct_44a | SD-7-2 | Canal Crossing
    kinds:
      main duct: plastic duct | clay duct
      inner duct: subduct | microduct
      crossing: bridge pipe | drilled bore
  Terminal:
    nouns: terminal | customer unit | ONT
    names: ONT-88213 | ont_5f2a | CPE0419 | NTU-66
    kinds:
      home terminal: wall box | gateway
      business terminal: rack terminal | demarcation unit
      outdoor terminal: mast terminal | pole terminal
  number:
    names: 85 | 1200 | 14600
relations:
  site:
    from: Shelf
    to: Site
    labels: located in | installed in | sited in | situated in
    flipped: location of | hosts | is location of | accommodates
    forward:
      roles: exchange
      phrases: the building $ is racked in | the site that holds $ | wherever $ sits
      questions: where is $ racked | where do I drive to for $ | where do I find $ | where is $ | where was $ installed
      which: at which % is $ racked | which % holds $ | which % has $ in it | what % do I go to for $
    backward:
      roles: network element
      phrases: the kit racked at $ | the shelfs housed in $ | any shelf sitting in $
      questions: what active kit is at $ | what goes off if $ loses power | what will I find in $ | what takes up $ | what is installed at $
      which: which %s are racked at $ | what %s have we got in $ | list the %s at $ | what %s does $ hold
  card:
    from: Shelf
    to: Card
    labels: has part | composed of | has component | comprises
    flipped: part of | member of | has parent | is part of
    forward:
      roles: card
      phrases: the boards slotted in $ | the cards under $ | the cards belonging to $
      questions: what is in the slots of $ | how is $ populated | what makes up $ | what is $ built from | what comes under $
      which: which %s are seated in $ | what %s does $ have | show the %s under $ | what %s come with $
    backward:
      roles: chassis
      phrases: the chassis $ is seated in | the shelf that $ belongs to | the parent shelf of $
      questions: where is $ slotted | what do I pull $ out of | what is $ a piece of | what is one level above $ | $ goes with what
      which: which % is $ seated in | what % is $ in | which % has $ | $ comes under which %
  port:
    from: Card
    to: Port
    labels: has part | composed of | has component | comprises
    flipped: part of | member of | has parent | is part of
    forward:
      roles: interface
      phrases: the sockets on $ | all ports of $ | the ports that make up $
      questions: what is on the faceplate of $ | where can I plug into $ | what sits below $ in the hierarchy | break down $ for me | what belongs to $
      which: which %s are on $ | list the %s of $ | which %s belong to $ | which %s make up $
    backward:
      roles: card
      phrases: the board $ is on | the card that includes $ | the card with $ in it
      questions: what do I replace if $ is dead | whose faceplate has $ | what does $ come under | what does $ belong to | what is the parent of $
      which: which % is $ on | $ is from what % | parent % of $ | which % does $ belong to
  lights:
    from: Port
    to: Cable
    labels: connected to | is connected to | connects to | has connection to
    flipped: connected from | has attached | has connection from | linked from
    forward:
      roles: patched cable
      phrases: the cable $ lights | the cable at the other end of $ | the cable that $ is hooked up to
      questions: what does $ light | what is patched onto $ | where does $ hook in | what is $ hooked up to | what is $ joined to
      which: which % is lit by $ | which % is $ hooked up to | which %s does $ link to | $ is joined to which %
    backward:
      roles: head-end port
      phrases: the ports lighting $ | the ports tied into $ | the ports hanging off $
      questions: what lights $ | where does $ terminate in the exchange | ports attached to $ | list the ports on $ | which ports tie into $
      which: on which %s does $ land | which %s tie into $ | what %s are hooked up to $ | which %s hang off $
  drop:
    from: Terminal
    to: Cable
    labels: connected to | is connected to | connects to | has connection to
    flipped: connected from | has attached | has connection from | linked from
    forward:
      roles: drop
      phrases: the fibre $ hangs off | the cable $ ties into | the cable that $ is hooked up to
      questions: what fibre comes into $ | how is $ reached | what does $ tie into | what is $ attached to | $ links to what
      which: which % runs to $ | what % does $ tie into | what % is $ on | $ is joined to which %
    backward:
      roles: subscriber unit
      phrases: the customer boxes on $ | the terminals hooked up to $ | the terminals hanging off $
      questions: who is on the end of $ | who is cut off if $ breaks | what terminals are hooked up to $ | list the terminals on $ | which terminals hang off $
      which: which %s are served off $ | what %s are hooked up to $ | list the %s on $ | which %s hang off $
  splice:
    from: Cable
    to: Cable
    transitive: true
    labels: flows into | flows to | feeds | outputs to
    flipped: fed by | downstream of | has input from | is fed by
    forward:
      roles: onward cable
      phrases: the cables spliced on after $ | the cable right after $ | the cables fed from $
      questions: what is spliced on after $ | what does $ split into | what is on the receiving end of $ | what comes after $ | what is next after $
      which: into which %s does $ break out | which %s take from $ | what % does $ feed | $ goes into which %
      deep: everything beyond $ out to the last drop | all cables that go dark after a cut in $ however far out
    backward:
      roles: parent cable
      phrases: the cable $ is spliced from | the cable just before $ | the cable that feeds $
      questions: what is $ spliced from | what does $ break out of | $ takes from what | what comes before $ | where does $ get its input
      which: from which % does $ branch | what % delivers to $ | what %s go into $ | which % feeds $
      deep: trace $ all the way back to the exchange | every cable on the path up from $
  duct:
    from: Cable
    to: Duct
    labels: located in | installed in | sited in | situated in
    flipped: location of | hosts | is location of | accommodates
    forward:
      roles: duct | route
      phrases: the pipe $ is pulled through | the duct where $ is | the duct housing $
      questions: what is $ pulled through | where does $ run underground | where should I look for $ | where does $ sit | where do I go to see $
      which: through which %s does $ run | which % is $ in | in what % do I find $ | $ sits in which %
    backward:
      roles: occupant
      phrases: the cables pulled through $ | the cables found in $ | the cables in $
      questions: what runs through $ | what would a digger cut at $ | inventory of $ | what was put in $ | what have we got in $
      which: which %s run through $ | which %s are in $ | show every % in $ | list the %s at $
  protects:
    from: Card
    to: Card
    labels: standby for | redundant for | backs up | is backup of
    flipped: has standby | has redundant unit | backed up by | has backup
    forward:
      roles: working card
      phrases: the board $ protects | the card that $ stands in for | the card covered by $
      questions: what does $ protect | whose traffic fails over to $ | what does $ stand in for | what is $ held in reserve for | what does $ take over from
      which: which % does $ protect | what % does $ take over from | $ is the spare for which % | which %s can fall back on $
    backward:
      roles: protection card
      phrases: the board protecting $ | the spare card for $ | the card that takes over from $
      questions: where does traffic go if $ dies | what protects $ | what do we switch to without $ | what stands in for $ | what is held in reserve for $
      which: to which % does $ fail over | what % is the spare for $ | fallback % for $ | which %s can stand in for $
  misfit:
    from: Card
    to: Shelf
    labels: incompatible with | not approved for | not rated for | unsuitable for
    flipped: cannot accept | does not permit | rules out | excludes
    forward:
      roles: unsupported chassis
      phrases: the chassis $ will not boot in | the shelfs ruled out for $ | the shelfs that $ is unfit for
      questions: where won't $ boot | where is $ unsupported | what is $ no good for | what does $ not work with | what is off limits for $
      which: in which %s is $ unsupported | which % is $ not cleared for | what %s are off limits for $ | list the %s that $ does not suit
    backward:
      roles: unsupported card
      phrases: the boards $ cannot take | the cards unfit for $ | the cards not cleared for $
      questions: what won't boot in $ | what can't I slot into $ | what is no good for $ | what will not work with $ | what is ruled out for $
      which: which %s does $ reject | which %s are no good for $ | what %s are not cleared for $ | list the %s that do not suit $
  length:
    from: Cable
    to: number
    labels: length | sheath length | has span
    forward:
      roles: length
      phrases: the metres of $ | the distance $ covers
      questions: how long is $ | how many metres is $ | how far does $ run | what distance does $ span | how much would we need to replace $
    backward:
      phrases: cables of $ metres | the cables whose length is $
      questions: what runs for $ metres | what measures $ m | anything with length $ | what has $ as its length | whose length is $
      which: which %s are $ m long | which %s have length $ | list the %s whose length is $
chains:
  - <port <card = which shelf is port $ on | what chassis has $
  - <port <card +site = which site is port $ at | what exchange do I go to for $
  - <card +site = at which site is card $ | what exchange has $
  - +card +port = what ports does $ have | interfaces on shelf $
  - <site +card = which cards are at $ | board inventory of site $
  - <site +card +port = list the ports at $ | which interfaces does exchange $ have
  - +drop <lights = which port is $ on | what interface serves customer unit $
  - +drop <lights <port = which card serves $ | what board is terminal $ homed on
  - +lights <drop = which terminals are on port $ | ONTs behind $
  - +port +lights <drop = which ONTs go down if I pull $ | customer units on card $
  - <duct <drop = which terminals are lost if $ is dug up | what customer units depend on duct $
  - +drop +duct = which duct leads to $ | through what conduit is terminal $ reached
  - <lights <port <card = which shelf lights cable $ | on what chassis does $ end
  - +port +lights +duct = which ducts carry traffic from $ | conduits used by card $
  - +drop +length = how long is the fibre to $ | how many metres of cable does $ hang off
  - +duct <duct ! = which cables share a duct with $ | what else gets cut along with $
words:
  - +drop <lights = serving port | home port
  - +lights <drop = subscriber | served terminal
  - +duct <duct ! = shared-risk cable
