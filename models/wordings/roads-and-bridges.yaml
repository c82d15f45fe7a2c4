# Model-labelled wordings. The format is described in models/README.md.
classes:
  Road:
    nouns: road | highway | street
    names: A417 | Mill Lane | Interstate 84 | Long Way Round
  Bridge:
    nouns: bridge | structure | viaduct
    names: Kings Crossing | BR-00412 | Old Iron Bridge | Second Narrows
  River:
    nouns: river | watercourse | waterway
    names: River Teme | Cold Creek | Grand Union Canal
  Organization:
    nouns: organization | agency | body
    names: County Highways | ODOT | Marsh & Keel Civil | Roads First
  Inspection:
    nouns: inspection | survey | condition report
    names: INS-2291 | PI 2022/14 | survey 77b
  Engineer:
    nouns: engineer | person | staff member
    names: Hana Brandt | J. O. Adeyemi | Luis Ferrer
  number:
    names: 44 | 7.5 | 1280
  date:
    names: 1932 | 2021-09-14 | 2008-03-02
relations:
  carries:
    from: Bridge
    to: Road
    labels: carries | road carried | facility carried | has deck route
    flipped: carried by | runs over structure | has underbridge
    forward:
      phrases: the road on top of $ | the highway that runs across $ | the route $ carries
      questions: what road goes over $ | which street am I on when crossing $ | $ takes the traffic of which road | what runs along the deck of $
    backward:
      phrases: the bridges $ runs over | the structures holding up $ | the viaducts that carry $
      questions: which bridges do I cross on $ | what holds up $ | $ goes over which structures | which viaducts take $ across
    sameTarget: other bridges carrying the same road as $ | the structures that share their deck route with $
  over:
    from: Bridge
    to: Road
    labels: passes over | road below | spans road | feature intersected
    flipped: passes under | has overbridge | spanned by
    forward:
      phrases: the road underneath $ | the street running below $ | the highway that $ straddles
      questions: what road runs under $ | which street is beneath $ | $ flies over which highway | what traffic goes below $
    backward:
      roles: overpass | overbridge
      phrases: the bridges above $ | the structures $ ducks under | the flyovers across $
      questions: which bridges do I drive under on $ | what is overhead along $ | $ goes beneath what | overpasses above $
  river:
    from: Bridge
    to: River
    labels: crosses | spans watercourse | over water | has waterway
    flipped: crossed by | has crossing | bridged by
    forward:
      phrases: the river below $ | the water that $ spans | the stream flowing under $
      questions: what flows under $ | which river does $ span | $ gets you over what water | what would a boat under $ be sailing on
    backward:
      roles: crossing | bridge
      phrases: the bridges across $ | the ways over $ | the structures $ flows under
      questions: where can I get across $ | what spans $ | $ flows beneath which bridges | crossings on $
    sameTarget: other bridges on the same river as $ | the crossings upstream and downstream of $
  replaces:
    from: Bridge
    to: Bridge
    labels: replaces | replacement for | predecessor | supersedes
    flipped: replaced by | successor | superseded by
    forward:
      roles: predecessor | forerunner
      phrases: the bridge that stood there before $ | the old structure $ took over from | the crossing demolished to make way for $
      questions: what was there before $ | $ was put up instead of what | which old bridge gave way to $ | what did $ take over from
    backward:
      roles: replacement | successor
      phrases: the bridge that took over from $ | the structure put up in place of $ | the crossing $ gave way to
      questions: what came after $ | what stands where $ used to | $ made way for what | which bridge took the place of $
  diversion:
    from: Road
    to: Road
    labels: diversion route | has detour | diverted via | alternative route
    flipped: diversion for | detour of | relieves
    forward:
      roles: detour | diversion | fallback route
      phrases: the road to take when $ is shut | the way round a closure of $ | the route that traffic from $ is sent along
      questions: which way do I go if $ is closed | where does traffic from $ get sent | how do I get round a blockage on $ | $ is rerouted along what
    backward:
      phrases: the roads whose traffic is sent onto $ | the routes $ stands in for | the highways that use $ as a detour
      questions: which closures push traffic onto $ | $ is the detour for what | what gets rerouted along $ | which roads fall back on $
    sameTarget: other roads with the same detour as $ | routes rerouted the same way as $
  authority:
    from: Road
    to: Organization
    labels: highway authority | maintained by | has custodian | road manager
    flipped: maintains | authority for | responsible for road
    forward:
      roles: highway authority | maintainer | custodian
      phrases: the agency that looks after $ | whoever fills the potholes on $ | the body in charge of $
      questions: who looks after $ | who do I report a pothole on $ to | resurfacing $ is whose job | who keeps $ in repair
    backward:
      roles: road network
      phrases: the roads $ looks after | streets in the care of $ | the highways kept up by $
      questions: which roads does $ look after | what does $ have to resurface | $ is in charge of which streets | highways under $
    sameTarget: roads kept up by the same agency as $ | other streets under the authority for $
  builder:
    from: Bridge
    to: Organization
    labels: built by | contractor | has builder | constructed by
    flipped: built | builder of | constructed
    forward:
      roles: builder | contractor
      phrases: the firm that put up $ | whoever erected $ | the outfit that constructed $
      questions: who put up $ | $ is the work of which firm | who erected $ | who had the contract for $
    backward:
      phrases: the bridges $ put up | structures erected by $ | the crossings $ constructed
      questions: what has $ erected | which bridges are the work of $ | $ put up what | structures by $
    sameTarget: other bridges by the firm that put up $ | structures from the same builder as $
  inspected:
    from: Inspection
    to: Bridge
    labels: structure inspected | inspection of | concerns asset | survey subject
    flipped: has inspection | inspected in | inspection record
    forward:
      roles: subject
      phrases: the bridge examined in $ | the structure $ reports on | the asset looked at during $
      questions: what was examined in $ | $ is about which bridge | which structure does $ cover | what got checked during $
    backward:
      roles: inspection | survey | check-up
      phrases: the checks made on $ | the surveys covering $ | condition reports about $
      questions: what checks has $ had | which reports cover $ | $ was examined in which surveys | inspection history $
  inspector:
    from: Inspection
    to: Engineer
    labels: inspector | carried out by | has surveyor | performed by
    flipped: carried out | inspector of | performed
    forward:
      roles: inspector | surveyor | examiner
      phrases: the engineer who did $ | whoever wrote up $ | the person that conducted $
      questions: who did $ | who wrote up $ | $ was conducted by whom | whose name is on $
    backward:
      phrases: the surveys $ did | checks conducted by $ | the reports written up by $
      questions: which surveys did $ do | what has $ written up | $ conducted which checks | reports from $
  date:
    from: Inspection
    to: date
    labels: inspection date | carried out on | date
    forward:
      roles: date
      questions: when was $ done | what day did $ happen | $ took place when | how long ago was $
    backward:
      phrases: the checks done on $ | surveys dated $
      questions: which inspections happened on $ | what surveys date from $
  load:
    from: Bridge
    to: number
    labels: maximum load | weight limit | load rating tonnes | max gross weight
    forward:
      roles: weight limit | capacity
      questions: how much can $ bear | how heavy a truck can cross $ | what is the most $ will hold | $ is good for how many tonnes
    backward:
      phrases: bridges rated for $ tonnes | the structures with a limit of $
      questions: which bridges are posted at $ tonnes | what is rated for $
chains:
  - <inspected +inspector = who checked $ | which engineers have had a look at $
  - <inspected +date = when was $ examined | $ got checked on what dates
  - <inspector +inspected = which bridges has $ looked at | what did $ examine
  - <carries +river = which rivers does $ cross | what water do I drive over on $
  - <river +carries = which roads get you over $ | highways across $
  - <over +carries = which roads pass above $ | $ goes underneath which highways
  - <carries +over = which roads does $ fly over | what streets run beneath $
  - +carries +diversion = how do I get round if bridge $ is shut | detour for traffic that normally crosses $
  - <replaces +load = how much can the bridge that took over from $ hold | weight limit on what stands in place of $
  - +replaces +builder = who put up the one that was there before $ | $ took over from a bridge by which firm
  - <carries <inspected +inspector = who checks the bridges that hold up $ | engineers who surveyed anything $ runs over
  - <river +carries +authority = who looks after the roads across $ | agencies with a highway going over $
  - +diversion <carries +load = what weight can the bridges on the detour for $ take | if $ is shut, what load limits will I meet on the way round
  - +builder <builder ! +river = which rivers do the other bridges by the builder of $ span | whoever put up $, what water do their other bridges cross
  - <authority <carries <inspected +date = when were the bridges carrying roads of $ checked | survey dates for structures holding up the $ network
words:
  - <inspected +inspector = inspector
  - <carries +river = river crossing
