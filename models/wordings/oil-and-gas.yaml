# Model-labelled wordings. The format is described in models/README.md.
classes:
  Well:
    nouns: well | wellbore | borehole
    names: 34/10-A-12 | Smith Ranch 3H | Lucky Strike 1 | API 42-329-41872
  Field:
    nouns: field | oil field | gas field
    names: Gannet South | Al Rimal | Big Sandy | Snow White
  Company:
    nouns: company | oil company | organization
    names: Norvik Energy | PetroAndes | TXO | Deep Blue Drilling
  Pipeline:
    nouns: pipeline | line | trunkline
    names: Northern Leg | PL-1762 | Coast Express | Friendship II
  Rig:
    nouns: rig | drilling unit | drilling facility
    names: Ocean Valiant | Rig 214 | West Wind
  Stake:
    nouns: interest | stake | participation
    names: WI-0442 | share 19b | PL050-3
  Formation:
    nouns: formation | reservoir | rock unit
    names: Wolfcamp | Upper Brent | Red Fork Sand
  number:
    names: 3150 | 37.5 | 12000
  date:
    names: 1969-12-23 | 2004 | 2019-02-11
relations:
  field:
    from: Well
    to: Field
    labels: in field | well field | belongs to field | located in
    flipped: has well | developed by well | contains wellbore
    forward:
      roles: field
      phrases: the field $ was sunk in | the field where $ sits | the accumulation $ helps drain
      questions: where is $ | which field was $ sunk in | $ is part of what development | field for $
    backward:
      roles: well | wellbore
      phrases: the wells sunk in $ | the holes across $ | the wellbores draining $
      questions: what has been drilled in $ | which holes drain $ | $ has what wells | boreholes across $
    sameTarget: other wells in the same field as $ | the holes sharing a field with $
  discovery:
    from: Field
    to: Well
    labels: discovery well | discovered by wellbore | first well | has discovery wellbore
    flipped: discovered | discovery well of | proved field
    forward:
      roles: discovery well | finder well
      phrases: the well that found $ | the wildcat that first struck $ | the hole which proved $
      questions: which well found $ | what hole first struck $ | $ was proved by which wildcat | how was $ found
    backward:
      roles: find | discovery
      phrases: the field $ found | the find made by $ | the accumulation first struck by $
      questions: what did $ find | which field came to light through $ | $ struck what | what find is credited to $
  sidetrack:
    from: Well
    to: Well
    labels: sidetrack of | parent wellbore | kicked off from | has parent well
    flipped: has sidetrack | parent of | child wellbore
    forward:
      roles: parent well | mother bore | original hole
      phrases: the hole $ branches out of | the well $ was kicked off from | the bore that $ deviates from
      questions: what was $ kicked off from | $ branches out of which hole | which bore did $ start from | $ is a lateral of what
    backward:
      roles: sidetrack | lateral | branch
      phrases: the holes branching out of $ | the laterals drilled off $ | the bores kicked off from $
      questions: what was kicked off from $ | which holes branch out of $ | $ has which laterals | what was drilled off $
    sameTarget: other laterals off the same mother bore as $ | the sibling sidetracks of $
  operator:
    from: Field
    to: Company
    labels: operator | operated by | has operating company | current operator
    flipped: operates | operator of | holds operatorship
    forward:
      roles: operator
      phrases: the company running $ | whoever is in charge at $ | the firm that manages production from $
      questions: who runs $ | who calls the shots at $ | $ is managed by whom | who is in charge of $
    backward:
      phrases: the fields $ runs | the assets managed by $ | the developments where $ is in charge
      questions: what does $ run | where is $ in charge | $ manages which fields | operatorships of $
    sameTarget: other fields run by the same firm as $ | assets sharing an operator with $
  stake:
    from: Stake
    to: Field
    labels: interest in | stake in field | applies to | licensed asset
    flipped: has interest | equity split | has participation
    forward:
      phrases: the field $ is a share of | the asset covered by $ | the field that $ gives rights to
      questions: $ is a share of what | which field does $ cover | what does $ give rights to | asset behind $
    backward:
      roles: stake | equity share
      phrases: the stakes in $ | the shares $ is split into | the interests held in $
      questions: how is $ split up | what stakes exist in $ | $ is divided into which shares | equity records for $
  holder:
    from: Stake
    to: Company
    labels: held by | licensee | has holder | participant
    flipped: holds interest | has stake | licensee in
    forward:
      roles: holder | owner
      phrases: the company holding $ | whoever has $ | the firm $ belongs to
      questions: who holds $ | whose is $ | $ belongs to which firm | who is named on $
    backward:
      roles: stake | holding
      phrases: the stakes $ holds | the shares belonging to $ | interests in the name of $
      questions: what stakes does $ have | which shares belong to $ | $ holds which interests | holdings in the name of $
  export:
    from: Field
    to: Pipeline
    labels: exports via | export pipeline | tied in to | has offtake line
    flipped: transports from | export route for | has tied-in field
    forward:
      roles: export route | offtake line
      phrases: the line that takes output from $ | the pipe $ is hooked up to | the pipeline carrying crude away from $
      questions: how does crude get out of $ | what is $ hooked up to | output of $ leaves through what | which pipe takes the gas from $
    backward:
      phrases: the fields hooked up to $ | the assets shipping through $ | the fields whose output $ carries
      questions: which fields ship through $ | where does the crude in $ come from | $ carries the output of what | which fields shut in if $ goes down
    sameTarget: other fields on the same export line as $ | assets that share a pipe with $
  joins:
    from: Pipeline
    to: Pipeline
    labels: flows into | feeds | downstream pipeline | delivers to
    flipped: fed by | receives from | upstream pipeline
    forward:
      roles: downstream line
      phrases: the line $ empties into | the trunk that takes over from $ | the pipe next after $
      questions: what does $ empty into | where does the gas go after $ | $ hands over to which line | which trunk takes the flow from $
    backward:
      roles: feeder | tributary line
      phrases: the lines emptying into $ | the pipes $ collects from | the spurs that supply $
      questions: what empties into $ | which lines does $ collect from | $ gets its flow from which pipes | what is upstream of $
    sameTarget: other feeders of the trunk that $ supplies | lines emptying into the same pipe as $
  rig:
    from: Well
    to: Rig
    labels: drilled by | drilling facility | has rig | rig used
    flipped: drilled | rig for | used on well
    forward:
      roles: rig | drilling unit
      phrases: the rig that sank $ | the unit used to bore $ | the rig on the job at $
      questions: which rig sank $ | what was $ bored with | $ was made by which unit | what rig was on $
    backward:
      phrases: the wells $ sank | holes bored by $ | the wellbores $ worked on
      questions: what did $ drill | which holes were sunk by $ | $ worked on what wells | track record of $
    sameTarget: other holes sunk by the same rig as $ | wells sharing a drilling unit with $
  formation:
    from: Well
    to: Formation
    labels: produces from | target formation | completed in | has reservoir
    flipped: produced by | target of | penetrated by
    forward:
      roles: pay zone | reservoir | target
      phrases: the rock $ draws from | the layer tapped by $ | the strata $ is completed in
      questions: what rock does $ draw from | which layer does $ tap | $ lands in what | where is the pay in $
    backward:
      phrases: the wells tapping $ | holes that land in $ | the wellbores drawing on $
      questions: which wells tap $ | what lands in $ | $ is drained by which holes | producers in $
  depth:
    from: Well
    to: number
    labels: total depth | measured depth | td metres
    forward:
      roles: depth | td
      questions: how deep is $ | how far down did $ get | $ bottoms out at what | how many metres of hole in $
    backward:
      phrases: wells $ metres deep | the holes that bottom out at $
      questions: which wells reach $ metres | what hit td at $
  spud:
    from: Well
    to: date
    labels: spud date | drilling started | entry date
    forward:
      roles: spud date | start date
      questions: when did they start drilling $ | when did the bit first turn on $ | $ was begun when | when was $ spudded
    backward:
      phrases: the wells begun on $ | holes started in $
      questions: what was spudded on $ | which wells got going in $
chains:
  - <stake +holder = who has a piece of $ | partners in $ | who owns $
  - <holder +stake = which fields has $ bought into | where does $ have equity
  - <holder +stake +operator = who runs the fields $ has a piece of | operators of the assets $ is invested in
  - <holder +stake <stake +holder ! = who else is in the same fields as $ | co-venturers of $
  - +field <stake +holder = who has equity in the field around $ | partners behind well $
  - +discovery +rig = which rig found $ | $ was first struck using what unit
  - +discovery +spud = when did they start the hole that found $ | spud date of the wildcat behind $
  - <field +formation = what rock does $ produce from | pay zones across $
  - <rig +field = which fields has $ worked in | where has $ been drilling
  - <rig +field +operator = whose fields has $ drilled in | operators of the places $ has worked
  - +export +joins = where does crude from $ go after its export line | the pipe out of $ empties into what
  - <joins <export +operator = who runs the fields on the feeders of $ | operators shipping on lines that empty into $
  - +sidetrack +depth = how deep is the hole $ branches out of | td of the mother bore for $
  - <sidetrack +formation = what do the laterals off $ tap | layers reached by holes kicked off from $
  - <operator <field +depth = how deep are the wells in fields run by $ | hole depths wherever $ is in charge
words:
  - <stake +holder = licensee | partner | co-owner
  - +discovery +rig = discovery rig
