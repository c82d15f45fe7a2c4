# Model-labelled wordings. The format is described in models/README.md.
classes:
  Boat:
    nouns: boat | yacht | vessel | sailboat
    names: Second Wind | Kittiwake III | GBR 4471 | Gone with the Tide
  Sailor:
    nouns: sailor | person | yachtsman
    names: Erwan Le Goff | Tess Maddox | K. Halvorsen | Moana Reid
  Design:
    nouns: boat class | design | model
    names: Solent 32 | J-88 | Nordic Folkboat | Open Forty
  Club:
    nouns: yacht club | club | sailing club
    names: Royal Westhaven YC | Cercle de Voile du Nord | Mudlarks
  Regatta:
    nouns: regatta | race | sailing event
    names: Round the Isles 2021 | Spring Series | Cape to Cape | RG-204
  Port:
    nouns: port | harbour | marina
    names: Falmouth | La Trinite | Hobart | Smugglers Cove
  number:
    names: 1.9 | 2.4 | 608 | 45
  date:
    names: 1984 | 2016-04-30 | May 2003
relations:
  skipper:
    from: Boat
    to: Sailor
    labels: skipper | skippered by | has captain | person in charge
    flipped: skippers | captain of | commands
    forward:
      roles: skipper | captain | master
      phrases: whoever commands $ | the person in charge aboard $ | the one calling the shots on $
      questions: who skippers $ | who is in command of $ | who calls the shots aboard $ | $ sails under whom
    backward:
      roles: command
      phrases: the boat $ commands | yachts captained by $ | the vessels sailing under $
      questions: what does $ skipper | which yacht is $ in charge of | $ commands what | what sails under $
    sameTarget: other boats under the captain of $ | yachts with the same skipper as $
  crew:
    from: Boat
    to: Sailor
    labels: crew member | crewed by | has crew
    flipped: crews on | crew of | sails aboard
    forward:
      roles: crew member | hand | deckhand
      phrases: the hands aboard $ | the people who work the deck of $ | everyone signed on to $
      questions: who crews $ | who works the deck on $ | who signed on to $ | $ is manned by whom
    backward:
      phrases: the boats $ crews on | yachts with $ as a hand | the vessels $ signed on to
      questions: what does $ crew on | where is $ a deckhand | $ signed on to which yacht | whose deck does $ work
    sameSource: the shipmates of $ | people who crew alongside $
  design:
    from: Boat
    to: Design
    labels: class | boat type | built to design | has model
    flipped: has hull | class of | example boat
    forward:
      roles: class | type | model
      phrases: the design $ was built to | the kind of boat $ is | the class of $
      questions: what kind of boat is $ | which plans was $ built to | $ is what model | what make is $
    backward:
      roles: hull | example
      phrases: the hulls built to $ | boats of the $ type | the fleet of $
      questions: which hulls were built to $ | what boats are a $ | examples of $ afloat | $ fleet list
    sameTarget: the sister ships of $ | boats built to the same plans as $
  developed:
    from: Design
    to: Design
    labels: developed from | based on | derivative of | parent design
    flipped: developed into | basis for | has derivative
    forward:
      roles: forerunner | parent design | ancestor
      phrases: the design $ evolved from | the class that gave rise to $ | the older model behind $
      questions: what did $ evolve from | what gave rise to $ | $ borrows its lines from what | which class was updated to make $
    backward:
      roles: derivative | descendant | offshoot
      phrases: the designs that evolved from $ | the classes $ gave rise to | newer takes on $
      questions: what did $ evolve into | what borrows its lines from $ | $ led to which classes | what grew out of $
    sameTarget: other designs from the same parent as $ | classes that share a forerunner with $
  club:
    from: Sailor
    to: Club
    labels: member of | club | has membership | affiliated with
    flipped: has member | membership roll
    forward:
      roles: club | home club
      phrases: the club $ belongs to | the club whose burgee $ flies | the place $ pays dues
      questions: where is $ a member | whose burgee does $ fly | $ pays dues where | which club has $ on its books
    backward:
      roles: member
      phrases: the sailors of $ | people who pay dues at $ | those flying the burgee of $
      questions: who belongs to $ | who flies the burgee of $ | who is on the books at $ | $ roll
    sameTarget: the clubmates of $ | sailors under the same burgee as $
  entered:
    from: Boat
    to: Regatta
    labels: competed in | entered | participant in | has race
    flipped: entrant | has competitor | fleet
    forward:
      roles: race | regatta
      phrases: the races $ sailed | events $ took part in | the regattas $ lined up for
      questions: what has $ raced in | which events did $ sail | $ lined up for what | where has $ competed
    backward:
      roles: entrant | competitor | starter
      phrases: the fleet in $ | boats that sailed $ | the yachts on the line for $
      questions: which boats sailed in $ | what was on the line for $ | $ entry list | which yachts took on $
    sameTarget: the boats that raced against $ | the rivals of $
  start:
    from: Regatta
    to: Port
    labels: start port | starts from | departure harbour
    flipped: start of | departure point for
    forward:
      roles: starting point | departure port
      phrases: the harbour $ sets off from | the place the gun goes for $ | the port $ leaves
      questions: where does $ set off | where does the gun go for $ | $ leaves from where | where do they cast off for $
    backward:
      phrases: races out of $ | the events that leave $ | regattas setting off from $
      questions: what sets off from $ | which races leave $ | races out of $ | $ sees off which fleets
    sameTarget: races leaving from the same harbour as $ | other events that set off where $ does
  finish:
    from: Regatta
    to: Port
    labels: finish port | ends at | arrival harbour
    flipped: finish of | arrival point for
    forward:
      roles: destination | finishing port
      phrases: the harbour $ ends in | the place $ is bound for | the landfall of $
      questions: where does $ end | where is $ bound | $ goes to where | where do they tie up after $
    backward:
      phrases: races into $ | events bound for $ | regattas that wind up in $
      questions: what ends in $ | which races are bound for $ | races to $ | $ welcomes home which fleets
    sameTarget: races with the same destination as $ | other events that end where $ does
  berth:
    from: Boat
    to: Port
    labels: home port | moored at | has berth in | based at
    flipped: home port of | berths | resident boat
    forward:
      roles: home port | base | mooring
      phrases: the harbour where $ is kept | the marina $ lies in | the port $ hails from
      questions: where is $ kept | where does $ lie | $ hails from where | where does $ live between races
    backward:
      phrases: boats kept at $ | yachts that hail from $ | the vessels lying in $
      questions: what is kept at $ | which yachts hail from $ | what lies in $ | $ is home to which boats
    sameTarget: boats kept in the same harbour as $ | the marina neighbours of $
  draft:
    from: Design
    to: number
    labels: maximum draft | draught | keel depth
    forward:
      roles: draft | draught
      phrases: the water $ draws | the depth $ needs | the keel depth of $
      questions: how much does $ draw | how much water does $ need | how deep does $ go | $ draws what
    backward:
      phrases: designs that draw $ | classes needing $ metres of water | models with a keel $ deep
      questions: what draws $ | which class needs $ metres of water | designs $ deep | whose keel goes down $
  launched:
    from: Boat
    to: date
    labels: launch date | launched | year built
    forward:
      roles: launch date | vintage
      phrases: the day $ first floated | the year $ left the yard | the date $ hit the water
      questions: when did $ hit the water | when did $ leave the yard | what vintage is $ | $ first floated when
    backward:
      phrases: boats launched in $ | yachts that hit the water in $ | hulls dating from $
      questions: what hit the water in $ | which yachts date from $ | what left the yard in $ | $ launches
chains:
  - +design +draft = how much water does $ need | what does $ draw
  - <skipper +entered = what races has $ done as captain | events sailed with $ in command
  - <entered +skipper = who skippered in $ | $ captains
  - <crew +skipper = who does $ sail under | captain that $ crews for
  - <skipper +crew = who sails under $ | hands taking orders from $
  - <start +finish = where do races out of $ go | you can race from $ to where
  - <finish +start = where do races to $ come from | departure ports for events ending in $
  - +design +developed = what did the class of $ evolve from | forerunner of the design $ was built to
  - <developed <design = boats built to designs that grew out of $ | hulls of the classes descended from $
  - <entered +skipper +club = which clubs had a captain in $ | burgees of the skippers who did $
  - <crew +entered +finish = where has $ raced to as a hand | destinations of races $ crewed in
  - <club <skipper +design = what kinds of boat do members of $ command | classes captained by people from $
  - +design <design ! +berth = where are the sister ships of $ kept | home ports of other boats of the same class as $
  - <berth +design +draft = how deep do the boats kept at $ go | water needed by the yachts lying in $
  - <skipper +entered <entered +skipper ! = which other captains has $ raced against | fellow skippers in the races of $
words:
  - <crew +crew ! = shipmate | crewmate
  - +design <design ! = sister ship
