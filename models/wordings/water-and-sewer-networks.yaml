# Model-labelled wordings. The format is described in models/README.md.
classes:
  Pipe:
    nouns: pipe | main | conduit | sewer
    names: P-10442 | High Street Trunk | SW 300/17 | Northern Outfall
  Manhole:
    nouns: manhole | chamber | node
    names: MH-207 | SK4412-03 | Church Corner Shaft
  Zone:
    nouns: zone | district | service area
    names: DMA 14 | Upper Town | Riverside East | Z-03
  Plant:
    nouns: treatment plant | works | facility
    names: Beck Foot Works | WTP-2 | Clear Springs | Southern Reclamation Facility
  WaterBody:
    nouns: water body | river | lake
    names: Lake Orrin | River Wend | Black Brook | Still Water
  Sample:
    nouns: sample | measurement | water test
    names: S-24-0918 | grab 114 | WQ7731
  Contaminant:
    nouns: contaminant | substance | pollutant
    names: lead | E. coli | nitrate | PFOA
  number:
    names: 300 | 1200 | 45000
  date:
    names: 1911 | 1987-06-01 | 2020-10-12
relations:
  inlet:
    from: Pipe
    to: Manhole
    labels: upstream node | from manhole | starts at | has inlet node
    flipped: outgoing pipe | start of | upstream node of
    forward:
      roles: upstream manhole | top end | starting chamber
      phrases: the manhole at the top of $ | the chamber $ leads out of | the node where $ begins
      questions: where does $ begin | which chamber empties into $ | $ leaves from which manhole | what is at the high end of $
    backward:
      roles: outlet pipe | outgoing sewer
      phrases: the pipes leaving $ | the sewer that takes flow away from $ | the conduits leading out of $
      questions: what leads out of $ | which pipe drains $ | $ empties through what | how does water leave $
  outlet:
    from: Pipe
    to: Manhole
    labels: downstream node | to manhole | ends at | has outlet node
    flipped: incoming pipe | end of | downstream node of
    forward:
      roles: downstream manhole | bottom end
      phrases: the manhole $ empties into | the chamber at the low end of $ | the node where $ finishes
      questions: where does $ come out | $ runs into which chamber | where does $ finish | which manhole receives $
    backward:
      roles: inlet pipe | incoming sewer
      phrases: the pipes entering $ | the sewers that empty into $ | the conduits arriving at $
      questions: what comes into $ | which pipes pour into $ | $ takes flow from which sewers | how does water get into $
    sameTarget: other pipes emptying into the same chamber as $ | the sewers that merge with $ at its low end
  zone:
    from: Pipe
    to: Zone
    labels: in zone | pipe district | located in | belongs to service area
    flipped: has pipe | contains main | zone asset
    forward:
      roles: district | zone
      phrases: the area $ is buried in | the district $ runs through | the neighbourhood where $ lies
      questions: where is $ buried | what part of town is $ in | $ lies under which district | area for $
    backward:
      roles: pipework | main
      phrases: the pipes under $ | the mains laid in $ | the pipework running through $
      questions: what is buried under $ | which mains run through $ | $ has what pipework | sewers in $
    sameTarget: other pipes in the same district as $ | mains sharing a zone with $
  supply:
    from: Zone
    to: Plant
    labels: supplied by | supply works | has water source plant | served from
    flipped: supplies | supply area | delivers to
    forward:
      roles: waterworks | supplier
      phrases: the plant that keeps the taps running in $ | the works $ drinks from | the facility providing water to $
      questions: which plant does $ get its tap water from | what keeps the taps running in $ | $ drinks from which works | where is drinking water for $ purified
    backward:
      roles: supply area
      phrases: the districts drinking from $ | the areas $ provides with water | the neighbourhoods whose taps rely on $
      questions: who gets their water from $ | which areas run dry if $ stops | $ pumps out to where | districts drinking from $
    sameTarget: other areas on the same supply as $ | districts that drink the same water as $
  sewage:
    from: Zone
    to: Plant
    labels: drains to | wastewater treated at | has sewage works | sewered to
    flipped: treats sewage from | catchment | receives wastewater of
    forward:
      roles: sewage works | wastewater plant
      phrases: the plant that cleans the sewage of $ | the works taking foul water from $ | the facility $ flushes to
      questions: where does sewage from $ go | when I flush in $ which plant gets it | $ sends its foul water where | what handles the wastewater of $
    backward:
      roles: catchment | sewershed
      phrases: the districts that flush to $ | the areas whose sewage reaches $ | the neighbourhoods $ takes foul water from
      questions: whose sewage ends up at $ | which areas flush to $ | $ cleans up after which districts | where does the inflow at $ come from
    sameTarget: districts sharing a sewage works with $ | other areas that flush to the same plant as $
  feeds:
    from: Zone
    to: Zone
    labels: feeds | cascades to | downstream zone | exports water to
    flipped: fed by | upstream zone | imports water from
    forward:
      roles: downstream zone
      phrases: the districts $ passes water on to | the areas that draw from $ | the zones next in line after $
      questions: where does $ pass water on to | which districts depend on $ | $ tops up which areas | what loses pressure if $ is valved off
    backward:
      roles: feeder zone | upstream district
      phrases: the district $ draws from | the areas that pass water on to $ | the zone just before $ in the flow
      questions: which zone tops up $ | $ depends on which district | what area does water cross just before $ | which district does $ draw on
    sameSource: other zones drawing on the same district as $ | areas that share a feeder with $
  discharge:
    from: Plant
    to: WaterBody
    labels: discharges to | receiving water | has outfall in | effluent destination
    flipped: receives effluent from | receiving water of | has discharger
    forward:
      roles: receiving water
      phrases: the river $ empties into | the water that takes the effluent of $ | the stream where $ has its outfall
      questions: where does $ release its effluent | $ empties into what | which river is on the receiving end of $ | where is the outfall of $
    backward:
      roles: discharger
      phrases: the plants emptying into $ | works with an outfall on $ | the facilities that dump into $
      questions: what empties into $ | who dumps in $ | $ takes effluent from which works | outfalls on $ belong to what
    sameTarget: other works emptying into the same river as $ | plants that share receiving water with $
  sampled:
    from: Sample
    to: Zone
    labels: sampled in | sampling location | taken from | has sample zone
    flipped: has sample | sampled by | quality record
    forward:
      roles: sampling location
      phrases: the district where $ was drawn | the area $ was collected in | the zone tested by $
      questions: where was $ drawn | $ was bottled in which district | what area does $ represent | where did they collect $
    backward:
      roles: sample | water test
      phrases: the samples drawn in $ | tests done on the water of $ | the bottles collected around $
      questions: what tests were done in $ | which samples come from $ | $ lab records | what was collected in $
  detected:
    from: Sample
    to: Contaminant
    labels: detected | has analyte found | positive for | substance detected
    flipped: detected in | found in sample | has detection
    forward:
      roles: contaminant | pollutant
      phrases: the substances that turned up in $ | the pollutants $ tested positive for | whatever the lab found in $
      questions: what turned up in $ | what did the lab find in $ | $ came back positive for what | anything nasty in $
    backward:
      phrases: the samples containing $ | tests that picked up $ | the bottles with traces of $
      questions: which samples had $ | what tests picked up $ | $ showed up in which samples | hits for $
  diameter:
    from: Pipe
    to: number
    labels: diameter | nominal bore | pipe size mm | has internal diameter
    forward:
      roles: bore | width | size
      questions: how wide is $ | how big is $ | $ measures what across | what size is $
    backward:
      phrases: the $ mm pipes | mains with a bore of $
      questions: which pipes are $ mm across | what mains are size $
  laid:
    from: Pipe
    to: date
    labels: installation date | year laid | installed on
    forward:
      roles: installation date | vintage
      questions: when did $ go in the ground | when was $ put in | $ dates from when | since when has $ been down there
    backward:
      phrases: the pipes put in during $ | mains dating from $
      questions: what was laid in $ | which sewers date from $
chains:
  - <inlet +outlet = next manhole down from $ | where does flow go after $ | $ drains to which chamber
  - <outlet +inlet = which manholes are just upstream of $ | chambers that drain to $
  - +outlet <inlet = which pipe does $ run on into | next sewer down from $
  - +inlet <outlet = which pipes pour into pipe $ | what sewers come right before $
  - <sampled +detected = what is in the water in $ | pollutants found around $
  - <detected +sampled = where has $ turned up | which districts have $ in the water
  - +sewage +discharge = which river does sewage from $ end up in | what is flushed in $ reaches what water
  - <discharge <sewage = whose sewage ends up in $ | neighbourhoods that flush into river $
  - <detected +sampled +supply = which plants provide the water where $ was found | waterworks behind the areas positive for $
  - <supply <sampled +detected = what has been found in tap water from $ | pollutants in the districts drinking from $
  - +zone +sewage +discharge = which river gets the sewage of the area around $ | $ lies in a district whose effluent reaches what water
  - <feeds <sampled +detected = what was found in the zone $ draws from | pollutants one district upstream of $
  - +feeds <zone +laid = when were the mains put in where $ sends its water | laying dates of pipes in districts topped up by $
  - <zone +diameter = how big are the mains under $ | $ pipe sizes
  - +supply <supply ! <sampled +detected = what turned up in other areas drinking the same water as $ | pollutants elsewhere on the supply that $ uses
words:
  - <inlet +outlet = downstream manhole
  - <outlet +inlet = upstream manhole
