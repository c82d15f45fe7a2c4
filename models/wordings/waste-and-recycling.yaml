# Model-labelled wordings. The format is described in models/README.md.
classes:
  Material:
    nouns: material | waste type | waste stream
    names: PET bottles | mixed paper | EWC 20 01 08 | garden cuttings | glass cullet
  Bin:
    nouns: bin | container | receptacle
    names: BIN-04471 | Market Street Bottle Bank | blue cart 12 | Big Green Skip
  Round:
    nouns: collection round | route | run
    names: Tuesday North | R-18 | Early Bird | trade round 4
  Facility:
    nouns: facility | site | plant
    names: Eastfield MRF | Gull Hill Landfill | TS-03 | Second Life Centre
  Company:
    nouns: company | contractor | organization
    names: Clean Sweep Ltd | Urbano | GreenCycle | City Services
  Shipment:
    nouns: shipment | waste transfer | load
    names: WTN-88213 | manifest 0042 | load 7c
  number:
    names: 240 | 18.5 | 120000
  date:
    names: 2025-05-06 | 2024-11-19 | 2023-02-28
relations:
  takes:
    from: Bin
    to: Material
    labels: accepts | waste stream | designated for | has fraction
    flipped: collected in | goes in | accepted by
    forward:
      roles: waste stream | fraction
      phrases: the stuff that belongs in $ | the rubbish $ is meant for | the materials you may toss in $
      questions: what can I throw in $ | what is $ for | $ takes what | what belongs in $
    backward:
      phrases: the bins meant for $ | the containers you can toss $ in | drop-off points for $
      questions: where do I throw $ | which bin is for $ | $ belongs in what | how do I get rid of $
    sameTarget: other bins for the same stuff as $ | containers that take what $ takes
    sameSource: the things that go in the same bin as $ | materials thrown out together with $
  becomes:
    from: Material
    to: Material
    labels: recycled into | converted to | yields | has recovered product
    flipped: recycled from | made from | has feedstock
    forward:
      roles: end product | recyclate
      phrases: the stuff $ is turned into | the products made out of $ | the material recovered from $
      questions: what does $ become | what can be made out of $ | $ gets a second life as what | what do they turn $ into
    backward:
      roles: feedstock | raw material
      phrases: the waste that is turned into $ | the scrap $ is made out of | the materials that end up as $
      questions: what is $ made out of | which waste becomes $ | $ started out as what | what do they turn into $
    sameTarget: other waste that ends up as the same product as $ | materials turned into the same thing as $
  round:
    from: Bin
    to: Round
    labels: on round | emptied by | collection route | serviced on
    flipped: empties | has stop | services bin
    forward:
      roles: round | route
      phrases: the run that picks up $ | the route $ is on | the round that comes for $
      questions: which run picks up $ | what route is $ on | $ gets tipped on which round | which round comes for $
    backward:
      roles: stop | pickup
      phrases: the bins along $ | the containers picked up on $ | the stops $ makes
      questions: what gets picked up on $ | which bins are along $ | $ calls at which containers | stops on $
    sameTarget: other bins picked up with $ | containers on the same run as $
  hauler:
    from: Round
    to: Company
    labels: collector | hauler | contracted to | has carrier
    flipped: collects | hauler for | holds contract for
    forward:
      roles: hauler | collector | contractor
      phrases: the firm whose trucks do $ | whoever drives $ | the company covering $
      questions: whose trucks do $ | who drives $ | $ is covered by which firm | who do I call if $ is missed
    backward:
      roles: round | route
      phrases: the runs $ drives | routes covered by $ | the rounds the trucks of $ do
      questions: which runs does $ drive | where does $ pick up | $ covers what routes | rounds done by $
    sameTarget: other runs driven by the same firm as $ | routes sharing a hauler with $
  tips:
    from: Round
    to: Facility
    labels: tips at | disposal point | unloads at | has delivery site
    flipped: receives round | tipping point for | disposal point of
    forward:
      roles: tipping point | drop-off site
      phrases: the place $ dumps its load | the site where the truck on $ is emptied | the plant at the end of $
      questions: where does $ dump its load | where is the truck on $ emptied | $ finishes at which plant | where does the haul from $ go
    backward:
      phrases: the runs that dump at $ | routes bringing rubbish to $ | the rounds ending at $
      questions: which runs dump at $ | what routes bring rubbish to $ | $ takes in which rounds | rounds ending at $
  operator:
    from: Facility
    to: Company
    labels: operator | operated by | permit holder | has licensee
    flipped: operates | holds permit for | operator of
    forward:
      roles: operator | licensee
      phrases: the firm that runs $ | whoever is licensed for $ | the company in charge of $
      questions: who runs $ | who has the licence for $ | $ is in whose hands | who is in charge at $
    backward:
      roles: site | plant
      phrases: the sites $ runs | plants in the hands of $ | the facilities $ is licensed for
      questions: what sites does $ run | where is $ in charge | $ has a licence for what | plants of $
    sameTarget: other sites run by the same firm as $ | the sister plants of $
  origin:
    from: Shipment
    to: Facility
    labels: consignor site | shipped from | origin | has source facility
    flipped: dispatched | outgoing shipment | origin of
    forward:
      roles: origin | sender
      phrases: the site $ left from | the plant that sent $ | the place where $ was loaded
      questions: where did $ come from | which plant sent $ | $ was loaded where | where did $ set off
    backward:
      roles: outgoing load
      phrases: the loads leaving $ | transfers sent by $ | the shipments out of $
      questions: which loads left $ | what transfers did $ send | $ dispatched what | outbound from $
  destination:
    from: Shipment
    to: Facility
    labels: consignee site | shipped to | destination | has receiving facility
    flipped: received | incoming shipment | destination of
    forward:
      roles: destination | recipient
      phrases: the site $ went to | the plant that took in $ | the place where $ was unloaded
      questions: where did $ end up | which plant took in $ | $ was unloaded where | where was $ bound
    backward:
      roles: incoming load
      phrases: the loads arriving at $ | transfers taken in by $ | the shipments bound for $
      questions: which loads came to $ | what transfers did $ take in | $ signed for what | inbound to $
  content:
    from: Shipment
    to: Material
    labels: waste description | contains | has waste code | material shipped
    flipped: shipped in | content of | has movement
    forward:
      roles: contents | cargo
      phrases: the stuff in $ | the waste carried by $ | the material moved under $
      questions: what was in $ | what did $ carry | $ was a load of what | what was moved under $
    backward:
      phrases: the loads of $ | transfers carrying $ | the shipments with $ on board
      questions: which loads carried $ | what transfers moved $ | $ travelled in which shipments | movements of $
  weight:
    from: Shipment
    to: number
    labels: net weight | tonnage | quantity tonnes
    forward:
      roles: weight | tonnage
      questions: how heavy was $ | how much was in $ | $ tipped the scales at what | how many tonnes in $
    backward:
      phrases: loads of $ tonnes | the transfers weighing $
      questions: which load weighed $ | what came to $ tonnes
  volume:
    from: Bin
    to: number
    labels: capacity litres | maximum volume | container size
    forward:
      roles: size | capacity
      questions: how big is $ | how much fits in $ | $ holds how many litres | how roomy is $
    backward:
      phrases: the $ litre bins | containers that hold $
      questions: which bins hold $ litres | what comes in size $
  next:
    from: Round
    to: date
    labels: next collection | scheduled for | next service date
    forward:
      roles: next pickup | collection day
      questions: when is $ due | when does $ go out again | $ comes round when | what day is $
    backward:
      phrases: runs due on $ | the routes going out on $
      questions: which runs are due on $ | what goes out on $
chains:
  - +round +next = when do I put $ out | when does $ get emptied
  - +round +hauler = who empties $ | $ was missed, who do I ring
  - +round +tips = where does the rubbish in $ go | what I drop in $ is taken where
  - +round +tips +operator = who runs the place the rubbish in $ goes to | contents of $ end up in whose plant
  - <origin +destination = where does $ send its waste | sites downstream of $
  - <destination +origin = where does $ get its waste from | which plants ship to $
  - <destination +content = what kinds of waste arrive at $ | what is trucked into $
  - <content +destination = where does $ get shipped | which plants receive $
  - <origin +destination +operator = which firms take waste off $ | $ ships to plants run by whom
  - <destination +content +becomes = what is the waste arriving at $ turned into | end products of the stuff sent to $
  - +takes +becomes = what does the stuff in $ turn into | things thrown in $ come back as what
  - <becomes <takes = which bins collect the scrap for making $ | where do I toss things that end up as $
  - <hauler <round +takes = what kinds of rubbish does $ pick up | streams in the bins $ empties
  - <origin +destination <destination +origin ! = which other sites ship to the same places as $ | who else sends waste where $ does
  - <origin +weight = how heavy are the loads out of $ | $ outbound load weights
words:
  - +round +hauler = collector | hauler
  - +round +next = collection day
