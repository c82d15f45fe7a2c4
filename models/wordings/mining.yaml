# Model-labelled wordings. The format is described in models/README.md.
classes:
  Mine:
    nouns: mine | mining operation | pit
    names: Broken Ridge | Cerro Alto | No. 4 Shaft | Last Chance
  Company:
    nouns: company | mining company | organization
    names: Boreal Metals | KGX Resources | Red Earth Ltd | Minera del Sur
  Deposit:
    nouns: deposit | orebody | mineral occurrence
    names: Main Reef | Deep South Lode | DEP-0931 | Blue Hill Porphyry
  Mineral:
    nouns: commodity | mineral | metal
    names: copper | gold | rare earths | spodumene
  Plant:
    nouns: processing plant | mill | concentrator
    names: Eastgate Mill | CIL Plant 2 | Port Sorrow Concentrator
  Hole:
    nouns: drill hole | borehole | drill core
    names: DDH-22-104 | RC0417 | BH 9
  number:
    names: 850 | 2400 | 3.2
  date:
    names: 1896 | 1974-08-01 | 2015
relations:
  owner:
    from: Mine
    to: Company
    labels: owner | owned by | has title holder | mine proprietor
    flipped: owns | owner of | holds asset
    forward:
      roles: owner | proprietor | title holder
      phrases: the company $ belongs to | whoever holds title to $ | the firm with $ on its books
      questions: who does $ belong to | whose property is $ | who holds the rights to $ | $ is an asset of whom
    backward:
      roles: asset | property | holding
      phrases: the mines belonging to $ | the pits $ holds title to | the properties in the portfolio of $
      questions: what is in the portfolio of $ | which mines belong to $ | $ holds title to what | pits on the books of $
    sameTarget: other mines in the same hands as $ | the sister mines of $
  operator:
    from: Mine
    to: Company
    labels: operator | operated by | mining contractor | has operator
    flipped: operates | operator of | contract miner at
    forward:
      roles: operator | contractor
      phrases: the firm that runs $ | whoever does the digging at $ | the company working $ day to day
      questions: who runs $ | who does the actual digging at $ | $ is worked by whom | whose crews are at $
    backward:
      roles: operation
      phrases: the mines $ runs | the pits worked by $ | the sites where $ does the digging
      questions: where does $ dig | which pits does $ run | $ has crews at which mines | sites worked by $
    sameTarget: other pits run by the same firm as $ | mines sharing a contractor with $
  parent:
    from: Company
    to: Company
    labels: subsidiary of | parent company | controlled by | has parent
    flipped: has subsidiary | controls | parent of
    forward:
      roles: parent | holding company | parent group
      phrases: the group $ is part of | the company that controls $ | the firm above $
      questions: who controls $ | $ is an arm of what | which group is behind $ | who does $ answer to
    backward:
      roles: subsidiary | arm | daughter company
      phrases: the firms $ controls | the companies under $ | the businesses that answer to $
      questions: which firms does $ control | what sits under $ | $ is the parent of whom | who answers to $
    sameTarget: the sister companies of $ | other firms in the same group as $
  deposit:
    from: Mine
    to: Deposit
    labels: exploits | works deposit | has orebody | extracts from
    flipped: exploited by | mined at | worked by
    forward:
      roles: orebody | deposit | lode
      phrases: the orebody $ digs into | the lode worked at $ | the seam that $ taps
      questions: which orebody does $ tap | what is $ digging into | $ sits on which lode | where does $ take its ore from
    backward:
      phrases: the mines tapping $ | the pits dug into $ | the operations that work $
      questions: which mines tap $ | what pits are sunk into $ | $ is being dug out by which operation | workings on $
    sameTarget: other mines on the same lode as $ | pits sharing an orebody with $
  primary:
    from: Deposit
    to: Mineral
    labels: primary commodity | main mineral | has principal ore | chiefly contains
    flipped: primary commodity of | main mineral in | principal ore at
    forward:
      roles: main commodity | chief metal | principal mineral
      phrases: the metal $ mostly holds | the mineral $ is rich in | the chief product of $
      questions: what is $ rich in | what does $ mostly hold | $ is valued for which metal | what is the big prize in $
    backward:
      phrases: the deposits rich in $ | orebodies that mostly hold $ | the lodes valued chiefly for $
      questions: which deposits are rich in $ | where is $ the main draw | $ dominates which orebodies | lodes that are mostly $
    sameTarget: other deposits rich in the same metal as $ | orebodies with the same main mineral as $
  byproduct:
    from: Deposit
    to: Mineral
    labels: secondary commodity | by-product | has minor mineral | accessory metal
    flipped: by-product of | minor mineral in | secondary commodity of
    forward:
      roles: by-product | minor metal | side product
      phrases: the metals won on the side from $ | the lesser minerals in $ | the extras recovered from $
      questions: what does $ yield on the side | which lesser metals are in $ | $ has traces of what | what comes as a bonus from $
    backward:
      phrases: the deposits with a little $ | orebodies yielding $ on the side | the lodes where $ is a sideline
      questions: where is $ only a sideline | which deposits have small amounts of $ | $ is an extra at which orebodies | lodes with traces of $
  mill:
    from: Mine
    to: Plant
    labels: ore processed at | ships ore to | has mill | processing facility
    flipped: processes ore from | fed by | ore source
    forward:
      roles: mill | concentrator
      phrases: the plant that treats rock from $ | the mill $ feeds | the place ore from $ is trucked to
      questions: where does the rock from $ go | which mill does $ feed | ore out of $ gets crushed where | $ trucks to which plant
    backward:
      roles: feeder mine | ore source
      phrases: the mines feeding $ | the pits that truck to $ | the operations whose rock $ crushes
      questions: where does $ get its ore | which pits feed $ | $ crushes rock from where | what keeps $ supplied
    sameTarget: other mines feeding the same mill as $ | pits that share a concentrator with $
  intersects:
    from: Hole
    to: Deposit
    labels: intersects | drilled into | target deposit | has intercept in
    flipped: intersected by | has drill hole | tested by
    forward:
      roles: target
      phrases: the orebody $ hit | the deposit pierced by $ | the lode $ cut through
      questions: what did $ hit | which lode did $ cut | $ went through what | what was $ probing
    backward:
      roles: borehole | drill hole
      phrases: the holes that hit $ | boreholes piercing $ | the cores pulled from $
      questions: which holes hit $ | what drilling has been done on $ | $ was pierced by which boreholes | cores from $
    sameTarget: other holes that hit the same lode as $ | boreholes with the same target as $
  depth:
    from: Hole
    to: number
    labels: total depth | end of hole m | hole length | maximum depth
    forward:
      roles: depth | length
      questions: how deep is $ | how far down does $ go | $ bottomed out at what | how many metres were drilled in $
    backward:
      phrases: holes $ metres deep | the boreholes that stopped at $
      questions: which holes go down $ metres | what bottomed out at $
  opened:
    from: Mine
    to: date
    labels: production start | opened | first ore date
    forward:
      roles: opening date | start-up date
      questions: when did digging begin at $ | since when has $ been producing | $ started up when | when did $ open
    backward:
      phrases: mines that started up in $ | the pits dating from $
      questions: which mines started in $ | where did digging begin in $
chains:
  - +deposit +primary = what do they dig for at $ | $ is what kind of mine | main metal out of $
  - <primary <deposit = where is $ mined | $ mines
  - +deposit +byproduct = what does mine $ produce on the side | minor metals out of the pit $
  - <primary <deposit +operator = who digs for $ | firms running $ mines
  - <owner +deposit +primary = which metals is $ invested in | what chiefly comes out of the pits belonging to $
  - <mill +deposit +primary = what metal is mostly in the rock going to $ | main mineral in the feed of $
  - +owner +parent = which group is behind the owner of $ | $ belongs to an arm of whom
  - <parent <owner = what mines does $ hold through its subsidiaries | pits belonging to firms under $
  - <owner +operator = who does the digging for $ | contractors at the properties of $
  - <operator +owner = whose mines does $ run | who does $ dig for
  - <intersects +depth = how deep have they drilled at $ | hole lengths on $
  - <primary +byproduct = what turns up on the side in $ deposits | minor metals where $ is the main one
  - +deposit <intersects +depth = how far down do the holes in the lode under $ go | drilling depths for the orebody $ taps
  - +mill <mill ! +owner = who owns the other pits feeding the mill $ uses | owners of mines that share a plant with $
  - <parent <owner +deposit +primary = what do the subsidiaries of $ mostly get from the mines they own | main metals at pits held by firms under $
words:
  - +deposit +primary = main product
  - +parent +parent = grandparent company
