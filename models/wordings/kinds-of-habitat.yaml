# Model-labelled wordings. The format is described in models/README.md.
classes:
  Habitat:
    nouns: habitat | environment | ecosystem
    kinds:
      wetland: bog | fen | salt marsh
      forest: cloud forest | taiga | mangrove swamp
      grassland: steppe | savanna | hay meadow
      desert: dune field | salt flat
  Organism:
    nouns: organism | species | creature
    kinds:
      bird: heron | grouse | lark
      mammal: beaver | vole | antelope
      plant: sedge | heather | cactus
  Material:
    nouns: material | substrate | environmental material
    kinds:
      sediment: silt | sand | gravel
      organic material: peat | leaf litter
      water: brine | meltwater | rainwater
  Process:
    nouns: process | disturbance | environmental process
    kinds:
      fire: wildfire | controlled burn
      water movement: flooding | tidal scour
      land use: grazing | logging | drainage
  Moisture:
    nouns: moisture level | wetness
    kinds:
      dry: arid | semi-arid
      moist: damp | humid
      wet: waterlogged | submerged
relations:
  lives:
    from: Organism
    to: Habitat
    labels: has habitat | located in
    flipped: habitat of
    forward:
      roles: home | habitat
      phrases: the places where $s live | the home of a $
      questions: where do $s live | where would I find a $ | what surroundings suit a $ | where is a $ at home | where should I look for $s
      which: which %s do $s live in | in what % would I find a $ | which % suits a $
    backward:
      roles: inhabitant | resident
      phrases: the wildlife of a $ | whatever lives in $s
      questions: what lives in a $ | what might I spot in $s | who calls a $ home | what wildlife has a $ | what thrives in $s
      which: which %s live in a $ | what % could I see in $s | which %s thrive in a $
  absent:
    from: Organism
    to: Habitat
    labels: never located in | excluded from environment
    flipped: excludes taxon
    forward:
      phrases: places $s avoid | the environments where a $ cannot survive
      questions: where can't a $ survive | what do $s stay out of | where would I never see a $ | what is too hostile for $s | which places have no $s
      which: which %s do $s avoid | in what % can a $ not live | which %s have no $s
    backward:
      phrases: species that avoid $s | whatever cannot live in a $
      questions: what can't live in a $ | what stays out of $s | what is never seen in a $ | what would die in a $ | which species are missing from $s
      which: which %s avoid $s | what % cannot survive in a $ | which %s are never in a $
  material:
    from: Habitat
    to: Material
    labels: composed primarily of | has environmental material
    flipped: primary constituent of
    forward:
      roles: substrate
      phrases: the ground in a $ | what $s are made of
      questions: what is a $ made of | what is underfoot in a $ | what do $s rest on | what would I dig up in a $ | what fills a $
      which: which % is a $ made of | what %s lie under $s | which % fills a $
    backward:
      phrases: places made of $ | the environments that rest on $
      questions: what is made of $ | where is there lots of $ | what forms on $ | where would I walk on $ | which landscapes are mostly $
      which: which %s form on $ | what % is mostly $ | in which %s is $ underfoot
  maintained:
    from: Habitat
    to: Process
    labels: determined by | causally maintained by
    flipped: determines
    forward:
      roles: driver
      phrases: what keeps a $ going | the forces that shape $s
      questions: what keeps a $ going | what shapes $s | why does a $ persist | what do $s depend on | how is a $ kept as it is
      which: which %s sustain a $ | what % shapes $s | on which % does a $ depend
    backward:
      phrases: places sustained by $ | the landscapes that need $
      questions: what does $ sustain | what needs $ to persist | what would vanish without $ | where is $ a good thing | which landscapes does $ create
      which: which %s need $ | what % is kept up by $ | which %s benefit from $
  ended:
    from: Habitat
    to: Process
    labels: existence ends during | negatively influenced by
    flipped: ends existence of
    forward:
      roles: threat
      phrases: threats to a $ | what destroys $s
      questions: what destroys a $ | what threatens $s | why are $s disappearing | what is bad for a $ | what should a $ be protected from
      which: which %s destroy $s | what % threatens a $ | which %s are bad for a $
    backward:
      phrases: places ruined by $ | the landscapes lost to $
      questions: what does $ ruin | what is lost to $ | where does $ do harm | what is at risk from $ | what gets wiped out by $
      which: which %s are ruined by $ | what % is at risk from $ | which %s suffer from $
  succeeds:
    from: Habitat
    to: Habitat
    transitive: true
    labels: transformation of | preceded by
    flipped: transforms into | precedes
    forward:
      roles: earlier stage
      phrases: what was there before a $ | the stage that turns into a $
      questions: what was there before a $ | what turns into a $ | what do $s grow out of | what does a $ replace | what does a $ begin as
      which: which % turns into a $ | what %s come before $s | which % does a $ replace
      deep: list every stage that leads up to a $ | what did a $ start as at the very beginning
    backward:
      roles: successor
      phrases: what a $ becomes | the stage after a $
      questions: what does a $ become | what replaces $s | what comes after a $ | what if a $ is left alone | what do $s give way to
      which: which % replaces a $ | what %s do $s turn into | which % follows a $
      deep: what will a $ become in the long run | list all the later stages of a $
  moisture:
    from: Habitat
    to: Moisture
    labels: has quality | has environmental condition
    flipped: quality of
    forward:
      roles: wetness
      phrases: how wet a $ is | the dampness of $s
      questions: how wet is a $ | how dry are $s | do I need boots in a $ | is there much water in a $ | how damp does a $ get
      which: which % does a $ have | what % is typical of $s | which %s describe a $
    backward:
      phrases: places that are $ | the $ environments
      questions: where is it $ | what is $ | which places stay $ | where is the ground $ | what counts as $ terrain
      which: which %s are $ | what % stays $ | which %s have $ ground
  deposits:
    from: Process
    to: Material
    labels: has output | results in formation of
    flipped: output of | formed as result of
    forward:
      roles: deposit
      phrases: what $ leaves behind | the stuff laid down by $
      questions: what does $ leave behind | what builds up from $ | what does $ lay down | what is left after $ | what does $ bring in
      which: which %s does $ leave | what % builds up from $ | which %s come from $
    backward:
      roles: origin
      phrases: whatever lays down $ | the events that leave $ behind
      questions: how does $ get there | what lays down $ | why does $ build up | where does $ come from | what leaves $ behind
      which: which %s lay down $ | what % leaves $ | by which % does $ form
chains:
  - +lives +ended = what threatens the home of a $ | what destroys the places $s live in
  - +lives +moisture = how wet do $s like it | how damp is the home of a $
  - <ended <lives = which species lose their home to $ | what lives in places ruined by $
  - <material <lives = what lives on $ | wildlife of places made of $
  - <succeeds <lives = what moves in once a $ has changed | what lives in the stage after a $
  - +lives +maintained = what keeps the home of a $ going | which forces sustain the places where $s live
  - +absent +moisture = how wet are the places $s avoid | how dry is it where a $ can't live
  - +maintained +deposits = what is left by the forces that shape a $ | what do the processes sustaining $s lay down
  - +lives <lives ! = what lives alongside $s | who shares a home with a $
  - <moisture +material = what is the ground made of in $ places | substrates of $ environments
words:
  - +lives <lives ! = neighbour | cohabitant
  - +lives +material = home substrate | preferred ground
  - +lives +ended = habitat threat | conservation pressure
