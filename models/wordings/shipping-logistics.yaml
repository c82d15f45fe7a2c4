# Model-labelled wordings. The format is described in models/README.md.
classes:
  Shipment:
    nouns: shipment | consignment | load | cargo
    names: SHP-904417 | BL 7731-A | Spring Tiles Reorder | CN20240088
  Container:
    nouns: container | box | transport unit
    names: TRLU 482911-3 | reefer 22 | CX-40-0917
  Vessel:
    nouns: vessel | ship | freighter
    names: Northern Promise | MV Halcyon | Ever Onward | IMO 9400117
  Port:
    nouns: port | harbour | seaport | terminal
    names: Rotterdam | Port Klang | SGSIN | Long Beach | Santos
  Company:
    nouns: company | party | organization | business
    names: Blue Funnel Lines | Okoro Imports Ltd | Fast Forward | HKT Trading
  Call:
    nouns: port call | stop | visit
    names: PC-55102 | call_0381 | V112-04
  number:
    names: 14000 | 820 | 23500
  date:
    names: 2024-05-17 | 2023-12-01 | 2025-02-09
relations:
  origin:
    from: Shipment
    to: Port
    labels: port of loading | origin | shipped from | has departure port
    flipped: origin of | outbound shipment | dispatches
    forward:
      roles: origin | loading port | starting point
      phrases: the port $ left from | the place where $ was loaded | wherever $ set out from
      questions: where is $ coming from | where did $ start its journey | $ was sent out of which harbour | where was $ put on board
    backward:
      roles: export | outbound load
      phrases: cargo leaving $ | the shipments out of $ | consignments loaded at $
      questions: what ships out of $ | which loads originate in $ | what was picked up at $ | outbound from $
    sameTarget: other cargo leaving the same port as $ | shipments that started where $ did
  dest:
    from: Shipment
    to: Port
    labels: port of discharge | destination | shipped to | bound for
    flipped: destination of | inbound shipment | receives
    forward:
      roles: destination | discharge port | end point
      phrases: the port $ is headed for | the place where $ gets unloaded | wherever $ ends up
      questions: where is $ going | where will $ come ashore | $ is bound for where | which harbour is expecting $
    backward:
      roles: import | inbound load
      phrases: cargo headed to $ | the shipments bound for $ | consignments to be unloaded at $
      questions: what is on its way to $ | which loads end up in $ | what freight is $ expecting | inbound to $
    sameTarget: other loads going where $ is going | shipments with the same destination as $
  shipper:
    from: Shipment
    to: Company
    labels: shipper | consignor | sent by | has sender
    flipped: sends | shipper of | consigned
    forward:
      roles: sender | shipper | exporter | consignor
      phrases: the company that sent $ | whoever dispatched $ | the firm exporting $
      questions: who sent $ | who is $ from | $ was dispatched by whom | which business sent off $
    backward:
      phrases: the loads sent by $ | cargo from $ | everything $ has dispatched
      questions: what has $ sent | which consignments came from $ | what is $ exporting | $ dispatched what
    sameTarget: other loads from the sender of $ | cargo sent by the same firm as $
  consignee:
    from: Shipment
    to: Company
    labels: consignee | addressed to | has receiver | deliver to
    flipped: consignee of | recipient of | awaits
    forward:
      roles: recipient | consignee | importer | receiver
      phrases: the company waiting for $ | whoever $ is addressed to | the firm taking delivery of $
      questions: who is $ for | who gets $ | who signs for $ at the other end | $ is to be handed over to whom
    backward:
      roles: incoming delivery
      phrases: the cargo meant for $ | loads addressed to $ | everything $ is due to receive
      questions: what is $ waiting for | which shipments are for $ | what is $ importing | $ takes delivery of what
    sameTarget: other cargo for the recipient of $ | loads addressed to the same firm as $
  packed:
    from: Shipment
    to: Container
    labels: packed in | container | stuffed into | has equipment
    flipped: contains | holds shipment | contents
    forward:
      roles: container | box
      phrases: the box holding $ | the container $ travels in | the units $ was stuffed into
      questions: which box is $ in | what was $ packed into | which container do I open to find $ | $ travels in what unit
    backward:
      roles: contents | cargo
      phrases: the goods inside $ | whatever is packed in $ | the consignments $ holds
      questions: what is in $ | what does $ hold | which loads were stuffed into $ | $ is filled with what
    sameTarget: cargo sharing a box with $ | the other loads consolidated with $
  aboard:
    from: Container
    to: Vessel
    labels: loaded on | aboard | carried by | on vessel
    flipped: carries | has on board | transports
    forward:
      roles: ship | vessel
      phrases: the ship carrying $ | the vessel $ is stowed on | whichever boat has $ on board
      questions: which ship is $ on | what is carrying $ | $ sails aboard what | which boat took $
    backward:
      roles: container
      phrases: the boxes on board $ | containers stowed on $ | the units $ is hauling
      questions: which boxes are on $ | what containers is $ hauling | what units were craned onto $ | $ has which containers aboard
    sameTarget: boxes on the same ship as $ | other containers sailing with $
  operator:
    from: Vessel
    to: Company
    labels: operated by | operator | carrier | shipping line
    flipped: operates | has fleet vessel | operator of
    forward:
      roles: operator | carrier | shipping line
      phrases: the line that runs $ | whoever operates $ | the company $ sails for
      questions: who runs $ | whose fleet is $ in | $ sails for which line | which carrier is behind $
    backward:
      roles: fleet | ship
      phrases: the ships run by $ | vessels sailing for $ | the boats in the fleet of $
      questions: which ships does $ run | what is in the $ fleet | what sails under the colours of $ | $ operates what
    sameTarget: the fleet mates of $ | other ships of the line that runs $
  call:
    from: Vessel
    to: Call
    labels: has port call | makes call | scheduled stop | vessel visit
    flipped: calling vessel | call made by | visit of
    forward:
      roles: port call | stopover
      phrases: the calls made by $ | the stops on the schedule of $ | visits logged for $
      questions: which port calls does $ make | list the scheduled calls of $ | what visits are logged for $ | $ has which calls
    backward:
      roles: vessel | ship
      phrases: the ship making $ | the vessel booked for $ | the boat that comes in on $
      questions: which ship makes $ | whose call is $ | $ is a visit by what vessel | what boat is booked for $
  at:
    from: Call
    to: Port
    labels: at port | call location | port visited | takes place at
    flipped: hosts call | location of call | has visit
    forward:
      roles: port | location
      phrases: the harbour where $ takes place | the port visited on $ | the place $ is made at
      questions: where is $ | which harbour is $ at | $ happens in what port | where does the ship tie up for $
    backward:
      roles: port call | visit
      phrases: the calls at $ | visits made to $ | the stops scheduled in $
      questions: which calls are booked at $ | what visits does $ have | list stops made in $ | $ hosts which calls
  feeds:
    from: Port
    to: Port
    labels: feeds into | has hub port | transships via | feeder of
    flipped: hub for | has feeder port | fed by
    forward:
      roles: hub | transshipment hub
      phrases: the hub that $ feeds | the bigger port $ routes its cargo through | the gateway serving $
      questions: which hub does $ feed | where does cargo from $ change ships | $ routes through which gateway | what hub serves $
    backward:
      roles: feeder | feeder port | spoke
      phrases: the ports feeding $ | smaller harbours that route through $ | the outports served by $
      questions: which ports feed $ | what is $ the hub for | which harbours transship at $ | $ acts as gateway to which ports
    sameTarget: other ports using the same hub as $ | the fellow feeders of $
  capacity:
    from: Vessel
    to: number
    labels: maximum capacity | teu capacity | max load | nominal teu
    forward:
      roles: capacity | maximum load | size
      phrases: the most $ can carry | the number of boxes $ has room for
      questions: how big is $ | how many containers fit on $ | how much can $ take at most | $ teu
    backward:
      phrases: ships with room for $ boxes | $ teu vessels
      questions: which ship can take $ teu | what vessels top out at $ containers
  eta:
    from: Shipment
    to: date
    labels: estimated arrival | eta | due on | expected delivery date
    forward:
      roles: eta | arrival date
      phrases: the day $ is due | the date $ should get in
      questions: when does $ arrive | when can we expect $ | $ lands when | what day will $ turn up
    backward:
      phrases: cargo due on $ | the loads arriving $
      questions: what gets in on $ | which shipments are expected $
chains:
  - +call +at = where does $ stop | which ports does $ put in at | $ itinerary
  - <at <call = which ships call at $ | what docks in $
  - +packed +aboard = what ship is $ on | $ is sailing on which boat
  - <shipper +consignee = who does $ ship to | who receives goods from $
  - <consignee +origin = which ports does $ import from | where does the stuff for $ get loaded
  - <origin +dest = where does cargo out of $ go | destinations of freight loaded in $
  - +packed +aboard +operator = which line is carrying $ | who runs the ship that $ is on
  - <aboard <packed +consignee = who is waiting on cargo aboard $ | $ is delayed, which recipients do we tell
  - <at <call +operator = which lines serve $ | whose ships stop in $
  - <operator +call +at = which ports does the $ fleet visit | where do ships run by $ dock
  - <aboard <packed +eta = when is the cargo on $ due | etas for goods that $ is carrying
  - +packed <packed ! +shipper = who else has sent goods in the same box as $ | senders of the other loads sharing a container with $
  - +packed +aboard +call +at = where does the ship with $ on it stop | ports that the boat carrying $ calls at
words:
  - +call +at = port of call | itinerary
  - <aboard <packed = cargo | freight
  - +packed +aboard +operator = ocean carrier
