# Model-labelled wordings. The format is described in models/README.md.
classes:
  Sample:
    nouns: sample | specimen | biosample
    names: S-2024-0193 | liver biopsy 7 | Blank Two | EDTA tube 44B
  Person:
    nouns: person | technician | lab member
    names: Noor Haddad | Ben Clarke | Y. Tanaka | Rose Field
  Donor:
    nouns: donor | subject | patient
    names: D-0071 | participant 12 | Ana Ruiz
  Freezer:
    nouns: storage unit | freezer | storage location
    names: ULT-3 | Big Blue | cold room shelf 2 | LN2 tank A
  Run:
    nouns: assay run | measurement | analysis
    names: RUN-8812 | plate 14 read | qPCR 2024-05-02
  Instrument:
    nouns: instrument | analyser | device
    names: NovaSeq 2 | LCMS-01 | Old Faithful | Cobas c311
  Analyte:
    nouns: analyte | marker | measurand
    names: glucose | lead | viral RNA | vitamin D
  number:
    names: 250 | 1.5 | 40
  date:
    names: 2024-05-02 | 2019-10-30 | 2022
relations:
  parent:
    from: Sample
    to: Sample
    labels: derived from | aliquot of | parent sample | split from
    flipped: has aliquot | child sample | source of
    forward:
      roles: parent | source material | mother tube
      phrases: the tube $ was split from | the material $ was made out of | the original behind $
      questions: what was $ taken out of | which tube did $ come from | $ is a portion of what | what was divided to make $
    backward:
      roles: aliquot | derivative | subsample
      phrases: the tubes split off $ | everything prepared from $ | the portions taken out of $
      questions: what was $ divided into | what was made out of $ | which tubes came from $ | $ yielded what
    sameTarget: the sister aliquots of $ | other tubes split from the same original as $
  donor:
    from: Sample
    to: Donor
    labels: donor | taken from | source subject | specimen donor
    flipped: donated | has specimen | provided
    forward:
      roles: donor | patient
      phrases: the person who gave $ | the patient $ was drawn from | whoever donated $
      questions: whose blood is $ | who gave $ | $ was drawn from whom | whose body did $ come from
    backward:
      roles: specimen | donation
      phrases: the material given by $ | tubes drawn from $ | the specimens $ provided
      questions: what did $ donate | what have we got from $ | which tubes hold blood of $ | $ gave which specimens
    sameTarget: other specimens from the same patient as $ | samples sharing a donor with $
  collector:
    from: Sample
    to: Person
    labels: collected by | collector | drawn by | sampling technician
    flipped: collected | collector of
    forward:
      roles: collector | phlebotomist
      phrases: whoever drew $ | the person who took $ | the tech who gathered $
      questions: who drew $ | who took $ | $ was obtained by whom | who did the draw for $
    backward:
      phrases: the tubes drawn by $ | specimens $ gathered | everything $ sampled
      questions: what did $ draw | which specimens did $ take | $ gathered what | draws done by $
    sameTarget: other tubes drawn by whoever took $ | specimens with the same collector as $
  custodian:
    from: Sample
    to: Person
    labels: custodian | held by | responsible person | in custody of
    flipped: has custody of | responsible for
    forward:
      roles: custodian | keeper
      phrases: the person looking after $ | whoever has charge of $ | the tech who signed for $
      questions: who looks after $ | who has $ now | who do I ask to borrow $ | $ is signed out to whom
    backward:
      phrases: the tubes in the care of $ | specimens signed out to $ | everything $ looks after
      questions: what is $ looking after | which tubes has $ signed for | $ has charge of what | what is checked out to $
  stored:
    from: Sample
    to: Freezer
    labels: stored in | storage location | kept at | has location
    flipped: stores | contains sample
    forward:
      roles: location | whereabouts
      phrases: the freezer holding $ | the place $ is kept | the unit where $ sits
      questions: where is $ | where do I find $ | which fridge has $ | $ was put away where
    backward:
      roles: content
      phrases: the tubes inside $ | everything kept in $ | specimens sitting in $
      questions: what is in $ | what do we keep in $ | what would thaw if $ failed | $ holds what
    sameTarget: the other tubes in the same freezer as $ | specimens kept alongside $
  input:
    from: Run
    to: Sample
    labels: input sample | performed on | analysed specimen | has input
    flipped: analysed in | has test | input to
    forward:
      roles: input | specimen
      phrases: the tube tested in $ | the material that went into $ | the specimens loaded for $
      questions: what went into $ | which tube was $ done on | $ used what material | what was loaded for $
    backward:
      roles: test | analysis
      phrases: the tests done on $ | runs that used $ | the analyses $ went through
      questions: what tests has $ had | which runs included $ | $ went through which analyses | work done on $
    sameSource: other tubes in the same run as $ | specimens tested together with $
  instrument:
    from: Run
    to: Instrument
    labels: instrument | run on | uses equipment | analyser used
    flipped: used for run | performed run
    forward:
      roles: machine | analyser
      phrases: the machine that did $ | the kit used for $ | the device behind $
      questions: which machine did $ | what was $ read on | $ used what equipment | what kit produced $
    backward:
      roles: run | job
      phrases: the runs done on $ | tests put through $ | the jobs $ handled
      questions: what was run on $ | which tests went through $ | $ handled which jobs | usage log of $
    sameTarget: other runs on the same machine as $ | tests sharing an analyser with $
  analyte:
    from: Run
    to: Analyte
    labels: analyte | measures | tests for | target marker
    flipped: measured in | analyte of
    forward:
      roles: analyte | target
      phrases: the substance $ looks for | what $ checks | the marker quantified by $
      questions: what does $ look for | what was checked in $ | $ screens for what | which substance does $ pick up
    backward:
      roles: assay | test
      phrases: the tests for $ | runs that checked $ | screens looking for $
      questions: which runs looked for $ | tests checking $ | $ was quantified in which run | what screens picked $ as their target
  volume:
    from: Sample
    to: number
    labels: volume | remaining volume | amount in ml | has quantity
    forward:
      roles: volume | amount
      phrases: the amount left of $ | the millilitres in $ | how much remains of $
      questions: how much of $ is left | how full is $ | how many ml in $ | $ holds how much
    backward:
      phrases: tubes holding $ ml | specimens with $ ml left | samples of $ millilitres
      questions: which tubes hold $ ml | what has $ ml left | specimens down to $ ml | $ ml remains of which sample
  date:
    from: Run
    to: date
    labels: run date | analysed on | date performed
    forward:
      roles: run date
      phrases: the day $ was done | the date of $ | when $ took place
      questions: when was $ done | what day did we do $ | $ took place when | when was $ carried out
    backward:
      phrases: tests done on $ | the runs from $ | analyses dated $
      questions: what was run on $ | which tests date from $ | lab work on $ | what did we analyse on $
chains:
  - <input +analyte = what was $ tested for | what did we check in $
  - <input +instrument = which machines has $ been through | what was $ measured on
  - <input +date = when was $ tested | $ was analysed on what day
  - <donor +stored = where do we keep the blood of $ | which freezers have material from $
  - <parent +volume = how much is left in the tubes split off $ | $ aliquot volumes
  - +parent +collector = who drew the original that $ came from | the mother tube of $ was taken by whom
  - <stored +custodian = who do I call about the tubes in $ | who looks after the contents of $
  - <donor <input +analyte = what has $ been screened for | which markers did we check in patient $
  - <analyte +input +donor = who was tested for $ | patients who had their $ checked
  - <instrument +input +donor = whose specimens went through $ | patients affected if $ was miscalibrated
  - +parent <parent ! +stored = where are the other portions of the tube $ came from | freezers holding sister aliquots of $
  - <collector <input +date = when were the tubes that $ drew tested | analysis dates for draws by $
  - <parent <input +instrument = which machines ran the portions taken from $ | aliquots of $ were read on what
  - <donor <parent <input +analyte = what were aliquots of the specimens from $ tested for | markers checked in tubes split from what $ donated
words:
  - +parent +donor = original donor
  - <input +date = test date | analysis date
