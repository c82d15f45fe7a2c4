# Model-labelled wordings. The format is described in models/README.md.
classes:
  Boat:
    nouns: boat | vessel | craft
    kinds:
      sailing boat: sloop | ketch | catamaran
      workboat: tug | trawler | barge
      paddle craft: kayak | canoe
      motorboat: cabin cruiser | speedboat
  Propulsor:
    nouns: propulsor | means of propulsion
    kinds:
      sail: mainsail | jib | lugsail
      engine: outboard motor | diesel engine | waterjet
      hand propulsor: oar | paddle | pole
  Water:
    nouns: waterway | body of water
    kinds:
      inland water: canal | lake | river
      coastal water: estuary | harbour | lagoon
      open water: sea | ocean
  Task:
    nouns: task | activity
    kinds:
      commercial work: towing | fishing | hauling
      leisure: cruising | racing
      public service: patrolling | lifesaving
  Stability:
    nouns: stability | steadiness
    kinds:
      unstable: tippy | tender
      moderate: forgiving | steady
      very stable: stiff | self-righting
relations:
  drive:
    from: Boat
    to: Propulsor
    labels: has primary propulsion | propelled by | has prime mover
    flipped: propels
    forward:
      roles: main drive
      phrases: what moves a $ | the thing that pushes $s along
      questions: what moves a $ | how does a $ get along | what powers $s | what makes a $ go | what does a $ normally run on
      which: which % drives a $ | what % makes a $ go | which %s power $s
    backward:
      phrases: boats driven by a $ | anything that runs on $s
      questions: what runs on a $ | what does a $ push along | what is driven by $s | what relies on a $ to move | what gets about by $
      which: which %s are driven by a $ | what % runs on a $ | which %s move by $s
  backup:
    from: Boat
    to: Propulsor
    labels: has auxiliary propulsion | has secondary mover | has standby propulsor
    flipped: auxiliary for
    forward:
      roles: backup
      phrases: what a $ falls back on | the spare drive of $s
      questions: what does a $ fall back on | what gets a $ home after a breakdown | what's the spare drive on $s | what is plan B for moving a $ | what does a $ keep in reserve
      which: which % does a $ fall back on | what % is the spare on a $ | which %s do $s keep in reserve
    backward:
      phrases: boats with a spare $ | anything falling back on $s
      questions: what carries a $ just in case | what falls back on a $ | where is a $ only the spare | what keeps $s in reserve | what limps home on a $
      which: which %s carry a spare $ | what % falls back on a $ | which %s keep $s for emergencies
  water:
    from: Boat
    to: Water
    labels: has operating area | operates in | has design environment
    flipped: navigable by
    forward:
      roles: home water
      phrases: where a $ can go | the waters $s work
      questions: where can I take a $ | where do $s sail | where would I see a $ | what waters is a $ built for | where is a $ at home
      which: which %s can a $ handle | what % is a $ built for | which %s do $s sail on
    backward:
      phrases: boats for a $ | craft seen on $s
      questions: what can I take on a $ | what sails on $s | what's right for a $ | what would I see afloat on a $ | what can cross a $
      which: which %s suit a $ | what % can cross a $ | which %s are seen on $s
  unfit:
    from: Boat
    to: Water
    labels: unseaworthy in | restricted from | not certified for
    flipped: closed to
    forward:
      roles: no-go area
      phrases: where a $ must not go | waters unsafe for $s
      questions: where can't I take a $ | where is a $ unsafe | where are $s banned | what should a $ stay out of | where would a $ get into trouble
      which: which %s are unsafe for a $ | what % must a $ avoid | which %s are off limits to $s
    backward:
      phrases: boats unsafe on a $ | craft kept off $s
      questions: what shouldn't go on a $ | what is banned from $s | what can't cope with a $ | what would founder on a $ | what has to stay off the $
      which: which %s are unsafe on a $ | what % can't cope with a $ | which %s must stay off $s
  task:
    from: Boat
    to: Task
    labels: has function | has service role | capable of
    flipped: function of
    forward:
      roles: job
      phrases: what a $ is for | the work $s do
      questions: what is a $ for | what do $s do | why would anyone own a $ | what work does a $ get | how are $s used
      which: which %s is a $ used for | what % is a $ good at | which %s do $s carry out
    backward:
      phrases: boats for $ | craft used in $
      questions: what do I need for $ | what is good for $ | what do crews use for $ | what should I charter for $ | what is built for $
      which: which %s are used for $ | what % is best for $ | which %s are built for $
  stability:
    from: Boat
    to: Stability
    labels: has stability class | has quality | has righting characteristic
    flipped: stability class of
    forward:
      roles: steadiness
      phrases: how steady a $ is | how easily $s tip
      questions: how easily does a $ tip | will a $ capsize | how wobbly are $s | how much does a $ roll | how steady is a $
      which: what % does a $ have | which % are $s rated at | what % can I expect from a $
    backward:
      phrases: $ boats | craft that feel $
      questions: what is $ | what feels $ on the water | I want something $ | which hulls are $ | what do sailors call $
      which: which %s are $ | what % feels $ | any $ %s
  carries:
    from: Boat
    to: Boat
    labels: has tender | carries aboard | has daughter craft
    flipped: tender of
    forward:
      roles: tender
      phrases: the small boat kept on a $ | what $s have on deck
      questions: what does a $ keep on deck | how does the crew of a $ get ashore | what is launched from a $ | what hangs in the davits of $s | what small boat comes with a $
      which: which % is kept on a $ | what %s are launched from $s | which % does a $ have on deck
    backward:
      roles: mother ship
      phrases: boats with a $ on deck | whatever launches $s
      questions: what keeps a $ on deck | what is a $ launched from | what takes $s on board | what is a $ stowed on | what has a $ for getting ashore
      which: which %s keep a $ on deck | what % launches $s | which %s stow a $
  origin:
    from: Boat
    to: Boat
    transitive: true
    labels: derives from | has design ancestor | developed from
    flipped: design ancestor of
    forward:
      roles: forerunner
      phrases: the boat a $ grew out of | the design behind $s
      questions: what did the $ grow out of | what is a $ based on | which older hull led to $s | what inspired the $ | what was the $ adapted from
      which: which % led to the $ | what % is a $ based on | which %s inspired $s
      deep: what does the $ ultimately descend from | the entire lineage behind the $
    backward:
      roles: offshoot
      phrases: boats based on the $ | designs that grew out of $s
      questions: what grew out of the $ | what did $s turn into | what is based on a $ | what did the $ inspire | what borrowed its lines from $s
      which: which %s grew out of the $ | what % is based on a $ | which %s did $s lead to
      deep: all descendants of the $ through every generation | what comes from the $ directly or otherwise
chains:
  - <task +drive = what powers boats for $ | how do craft used in $ get along
  - <task +water = where do boats for $ sail | waters of craft used in $
  - <water +stability = how steady are boats for a $ | how easily do craft on $s tip
  - <drive +backup = what do boats driven by a $ fall back on | spare drive of anything running on $s
  - +carries +drive = what moves the small boat on a $ | how is the tender of a $ powered
  - <stability +unfit = where can't $ boats go | what should $ craft stay out of
  - +task <task ! = what else does the job of a $ | other boats for the same work as $s
  - +origin +task = what was the forerunner of the $ for | work done by the boat $s grew out of
  - <unfit +drive = what moves the boats that are unsafe on a $ | how are craft kept off $s powered
  - <carries +water = where do boats with a $ on deck sail | waters of whatever launches $s
words:
  - +origin <origin ! = sister design
  - +carries +drive = tender drive
  - <water +task = waterway use
