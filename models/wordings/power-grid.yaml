# Model-labelled wordings. The format is described in models/README.md.
classes:
  Plant:
    nouns: power plant | generating station | generator | power station
    names: Black Fell Wind Farm | Unit G4 | Three Sisters Dam | Sunny Acres | CCGT-North-2
  Substation:
    nouns: substation | grid node | switching station
    names: Elm Road 132kV | SS-0419 | West Junction | Karsdorf
  Line:
    nouns: transmission line | power line | circuit | line
    names: L-2207 | Coast Link | Karsdorf-Elm Road No 2 | CKT 88A
  Utility:
    nouns: utility | company | energy company | organization
    names: Valley Light and Power | NordNet | Bright Future Energy | EGC
  Fuel:
    nouns: energy source | fuel | fuel type
    names: natural gas | wind | lignite | uranium | solar
  Area:
    nouns: service area | district | supply zone | neighbourhood
    names: Old Town | Zone 14 | Upper Marsh | Harbour Industrial Estate
  number:
    names: 400 | 1320 | 66
  date:
    names: 1987-05-12 | 2016-09-30 | 2003-03-01
relations:
  start:
    from: Line
    to: Substation
    labels: from substation | starts at | sending end | source node
    flipped: outgoing line | start of | origin of circuit
    forward:
      roles: sending end | starting point | origin
      phrases: the substation where $ begins | the node $ runs out of | the station at the head of $
      questions: where does $ start | which station does $ leave from | $ runs out of where | where is $ energised from
    backward:
      roles: outgoing line | outbound circuit
      phrases: the lines leaving $ | circuits that begin at $ | the cables running out of $
      questions: which lines go out of $ | what circuits originate at $ | $ is the sending end of what | which cables leave $
    sameTarget: other lines leaving the same station as $ | circuits that start where $ starts
  end:
    from: Line
    to: Substation
    labels: to substation | ends at | receiving end | terminates at
    flipped: incoming line | end of | terminus of
    forward:
      roles: receiving end | terminus | end point
      phrases: the substation $ runs into | the node where $ finishes | the station at the far end of $
      questions: where does $ end | where does $ lead | $ carries power to which station | what is at the far end of $
    backward:
      roles: incoming line | inbound circuit
      phrases: the lines coming into $ | circuits that finish at $ | the cables arriving at $
      questions: which lines run into $ | what circuits terminate at $ | which cables bring power to $ | $ is the receiving end of what
    sameTarget: other lines running into the same station as $ | circuits that end where $ ends
  feeds:
    from: Substation
    to: Substation
    labels: feeds | supplies station | upstream of | has downstream substation
    flipped: fed by | downstream of | supplied from
    forward:
      roles: downstream station | dependent substation
      phrases: the stations fed from $ | substations downstream of $ | the nodes that draw their power from $
      questions: which substations does $ feed | what is downstream of $ | which stations hang off $ | $ passes power on to which nodes
    backward:
      roles: upstream station | parent substation | infeed
      phrases: the station that feeds $ | the node upstream of $ | the substation $ draws from
      questions: what feeds $ | which station is $ supplied from | what is upstream of $ | $ hangs off which node
    sameSource: stations fed from the same node as $ | the other substations on the infeed of $
  connects:
    from: Plant
    to: Substation
    labels: grid connection point | connected to | injects at | has point of interconnection
    flipped: connected generator | connection point of | receives generation from
    forward:
      roles: connection point | tie-in | point of interconnection
      phrases: the substation $ is hooked up to | the node where $ joins the grid | the station taking the output of $
      questions: where does $ plug into the grid | which substation is $ wired to | where does the output of $ go | $ ties in where
    backward:
      roles: generator
      phrases: the plants hooked up to $ | generators injecting at $ | the generation tied in at $
      questions: which plants are wired into $ | what generation comes in at $ | $ takes output from which generators | what power stations join the grid at $
    sameTarget: plants sharing a grid connection with $ | other generators tied in where $ is
  serves:
    from: Substation
    to: Area
    labels: serves | supply area | distributes to | covers district
    flipped: served by | gets power from | has substation
    forward:
      roles: service area | catchment | supply zone
      phrases: the districts powered by $ | the neighbourhoods that rely on $ | the parts of town $ keeps lit
      questions: which areas does $ power | where do the lights go out if $ trips | what districts depend on $ | $ covers which neighbourhoods
    backward:
      roles: substation | local substation
      phrases: the substation powering $ | the station that keeps the lights on in $ | the node $ gets its electricity from
      questions: which substation covers $ | where does $ get its electricity | $ is powered from which station | what keeps $ lit
    sameSource: areas on the same substation as $ | the other districts that would black out with $
  owner:
    from: Plant
    to: Utility
    labels: owner | owned by | asset owner | has proprietor
    flipped: owns | owner of | has asset
    forward:
      roles: owner | proprietor
      phrases: the company that owns $ | whoever $ belongs to | the utility holding title to $
      questions: who owns $ | whose plant is $ | $ is the property of whom | who has $ on their books
    backward:
      roles: asset | holding
      phrases: the plants belonging to $ | generators owned by $ | the stations in the portfolio of $
      questions: what does $ own | which plants belong to $ | what generation is on the books of $ | $ holds title to what
    sameTarget: other plants belonging to the owner of $ | generators in the same hands as $
    sameSource: the co-owners of plants with $ | companies that own a plant jointly with $
  operator:
    from: Plant
    to: Utility
    labels: operator | operated by | run by | plant operator
    flipped: operates | runs | operator of
    forward:
      roles: operator | operating company
      phrases: the company running $ | whoever handles $ day to day | the utility at the controls of $
      questions: who runs $ | who staffs the control room at $ | $ is managed by which firm | who keeps $ going
    backward:
      phrases: the plants $ runs | stations managed by $ | the generators $ is at the controls of
      questions: what does $ operate | which plants are run by $ | $ manages which stations | where is $ at the controls
    sameTarget: plants run by the same firm as $ | other stations under the operator of $
  fuel:
    from: Plant
    to: Fuel
    labels: primary fuel | energy source | powered by | uses fuel
    flipped: fuels | fuel of | energy source for
    forward:
      roles: fuel | energy source | feedstock
      phrases: what $ runs on | the stuff $ burns | the resource $ turns into electricity
      questions: what does $ burn | what does $ run on | how does $ make its electricity | $ is fired with what
    backward:
      phrases: $ plants | the stations running on $ | generators that make power from $
      questions: which plants run on $ | where is electricity made from $ | what burns $ | $ drives which generators
    sameTarget: plants on the same fuel as $ | other stations burning what $ burns
  output:
    from: Plant
    to: number
    labels: maximum output | installed capacity | rated power mw | nameplate capacity
    forward:
      roles: capacity | peak output | rating
      phrases: the most $ can generate | the megawatts $ is rated for
      questions: how much can $ generate | how many megawatts is $ | how powerful is $ | what does $ put out at full tilt
    backward:
      phrases: $ mw plants | stations rated at $ megawatts
      questions: which plant can put out $ mw | what tops out at $ megawatts
  voltage:
    from: Line
    to: number
    labels: voltage | nominal voltage | operating kv | has voltage level
    forward:
      roles: voltage | voltage level
      phrases: the kv that $ runs at | the voltage carried on $
      questions: how many kilovolts is $ | what is $ energised at | how high is the tension on $ | $ kv
    backward:
      phrases: the $ kv lines | circuits running at $ kilovolts
      questions: which lines run at $ kv | what is energised at $ kilovolts
    sameTarget: lines at the same voltage as $ | other circuits on the kv level of $
  online:
    from: Plant
    to: date
    labels: commissioning date | in service since | commissioned on | commercial operation date
    forward:
      roles: commissioning date | start-up date
      phrases: the day $ came online | the date $ was switched on
      questions: when did $ come online | since when has $ been generating | when was $ fired up | $ opened when
    backward:
      phrases: plants that came online on $ | the stations opened on $
      questions: what started generating on $ | which plant was switched on $
chains:
  - <start +end = where do the lines out of $ lead | which stations are at the far end of circuits leaving $
  - <end +start = where do the lines into $ come from | sending ends of circuits arriving at $
  - <owner +fuel = what do the plants belonging to $ burn | fuels in the portfolio of $
  - +connects +serves = which neighbourhoods get power from $ | where is the electricity from $ used
  - <serves <connects = which plants power $ | where is the electricity for $ generated
  - <fuel +operator = who runs $ plants | operators of stations fired with $
  - <serves <connects +fuel = what is the electricity in $ made from | $ energy sources
  - <owner +connects +serves = which districts get power from plants $ owns | where does generation belonging to $ end up
  - +end +feeds +serves = which areas are on stations downstream of where $ ends | districts served by the nodes fed from the far end of $
  - +connects <start +voltage = what kv are the lines leaving the substation $ is wired to | voltage of outgoing circuits at the tie-in of $
  - +operator <operator ! +output = how big are the other plants run by the operator of $ | whoever runs $, how many mw are their other stations
  - <serves <feeds <connects +owner = who owns the plants at the station upstream of the one serving $ | owners of generators wired to the node that feeds the substation for $
words:
  - <owner +fuel = fuel mix | generation mix
  - <serves <connects = local power plant
