# Model-labelled wordings. The format is described in models/README.md.
classes:
  Disease:
    nouns: disease | illness | condition | disorder
    kinds:
      infection: measles | malaria | cholera
      cancer: melanoma | lymphoma | sarcoma
      metabolic disease: gout | diabetes
      autoimmune disease: lupus | psoriasis
  Symptom:
    nouns: symptom | sign | phenotype
    kinds:
      pain: headache | backache | cramp
      skin sign: rash | blister | jaundice
      general symptom: fever | fatigue | weight loss
  Site:
    nouns: body part | site | anatomical entity
    kinds:
      gland: thyroid | pancreas | liver
      joint: knee | hip | wrist
      airway: trachea | bronchus
  Agent:
    nouns: pathogen | germ | infectious agent
    kinds:
      virus: rhinovirus | rotavirus
      bacterium: streptococcus | vibrio
      parasite: tapeworm | plasmodium | hookworm
  Drug:
    nouns: drug | medicine | medication
    kinds:
      antibiotic: penicillin | tetracycline
      painkiller: aspirin | ibuprofen | morphine
      steroid: prednisone | cortisone
  Route:
    nouns: route | mode of transmission
    kinds:
      contact: skin contact | blood contact
      ingestion: dirty water | raw food
      vector bite: tick bite | mosquito bite
relations:
  symptom:
    from: Disease
    to: Symptom
    labels: has phenotype | disease has feature | has symptom
    flipped: phenotype of | manifestation of
    forward:
      roles: symptom | sign
      phrases: the signs of $ | what people with $ complain of
      questions: how does $ show itself | what does $ feel like | how would I know I have $ | what do patients with $ notice | what are the warning signs of $
      which: which %s come with $ | what % points to $ | which %s do people with $ get
    backward:
      phrases: illnesses that bring on $ | conditions presenting with $
      questions: what could $ mean | why would someone have $ | what presents with $ | what might be behind my $ | what is $ a sign of
      which: which %s present with $ | what % could explain $ | which %s give you $
  excludes:
    from: Disease
    to: Symptom
    labels: does not have phenotype | excluded phenotype
    flipped: phenotype absent in
    forward:
      phrases: signs never seen in $ | the symptoms that rule out $
      questions: what rules out $ | what is never seen in $ | which signs speak against $ | what would you not expect with $ | what doesn't fit a diagnosis of $
      which: which %s rule out $ | what % is absent in $ | which %s never come with $
    backward:
      phrases: illnesses ruled out by $ | conditions that never cause $
      questions: what does $ rule out | what never causes $ | what can I cross off given $ | which illnesses run without $ | what is it not if there is $
      which: which %s never cause $ | what % is ruled out by $ | which %s come without $
  site:
    from: Disease
    to: Site
    labels: disease has location | located in | disease arises in structure
    flipped: location of
    forward:
      roles: site | seat
      phrases: the organs hit by $ | where $ strikes
      questions: where does $ strike | what does $ damage | where in the body do you get $ | which organ suffers in $ | what does $ attack
      which: which %s does $ attack | what % is damaged by $ | in which % do you get $
    backward:
      roles: ailment
      phrases: diseases of the $ | what goes wrong with a $
      questions: what can go wrong with a $ | what attacks the $ | which illnesses hit the $ | what harms $s | what would a specialist in the $ see
      which: which %s affect the $ | what % strikes a $ | which %s damage $s
  agent:
    from: Disease
    to: Agent
    labels: has material basis in | disease has infectious agent
    flipped: material basis of
    forward:
      roles: pathogen | cause
      phrases: the germ behind $ | whatever causes $
      questions: what causes $ | which bug gives you $ | what germ is behind $ | what is to blame for $ | what are people with $ infected with
      which: which % causes $ | what %s lie behind $ | which % gives people $
    backward:
      phrases: illnesses caused by a $ | what $s give you
      questions: what does a $ cause | what can you catch from $s | how does a $ make you ill | what do $s give you | what is a $ to blame for
      which: which %s does a $ cause | what % do you get from $s | which %s are due to a $
  treats:
    from: Drug
    to: Disease
    labels: is substance that treats | ameliorates condition
    flipped: is treated by substance
    forward:
      roles: indication
      phrases: the illnesses $ helps with | what $ is prescribed for
      questions: what is $ for | why would I be given $ | what does $ cure | when do doctors prescribe $ | what does $ help with
      which: which %s does $ help with | what % is $ given for | which %s respond to $
    backward:
      roles: treatment | remedy
      phrases: medicines for $ | what is prescribed against $
      questions: what do you take for $ | what cures $ | what helps against $ | how is $ managed | what would a doctor give for $
      which: which %s work on $ | what % do I take for $ | which %s are given against $
  contra:
    from: Drug
    to: Disease
    labels: contraindicated for | exacerbates condition
    flipped: has contraindicated drug
    forward:
      roles: contraindication
      phrases: conditions that make $ unsafe | the illnesses $ worsens
      questions: when is $ unsafe | who should not take $ | what does $ make worse | when must I avoid $ | which patients are warned off $
      which: which %s make $ unsafe | what % gets worse on $ | with which %s should I avoid $
    backward:
      phrases: drugs to avoid with $ | the medicines that worsen $
      questions: what can't I take with $ | which pills make $ worse | what is unsafe for someone with $ | what must not be prescribed in $ | what should patients with $ stay off
      which: which %s are unsafe in $ | what % makes $ worse | which %s should I avoid with $
  leads:
    from: Disease
    to: Disease
    transitive: true
    labels: causally upstream of | disease causes
    flipped: causally downstream of | disease arises from
    forward:
      roles: complication
      phrases: the complications of $ | illnesses that follow $
      questions: what can $ lead to | what follows untreated $ | what does $ turn into | what complications has $ | what does $ put me at risk of
      which: which %s follow $ | what % can $ lead to | which %s are brought on by $
      deep: what can $ lead to in the end | list every knock-on illness of $
    backward:
      roles: underlying disease
      phrases: the illnesses that lead to $ | whatever $ is secondary to
      questions: what leads to $ | what is $ a complication of | which illness comes before $ | what is $ secondary to | what condition underlies $
      which: which %s lead to $ | what % underlies $ | which %s can end in $
      deep: which illnesses lead to $ directly or indirectly | trace $ back to its root illnesses
  route:
    from: Disease
    to: Route
    labels: transmitted by | has transmission process
    flipped: transmission process of
    forward:
      roles: transmission route
      phrases: the way $ spreads | how people catch $
      questions: how do you catch $ | how does $ spread | how is $ passed on | how could I pick up $ | how does $ get from person to person
      which: by which % does $ spread | what %s pass on $ | through which % do you catch $
    backward:
      phrases: illnesses spread by $ | what you catch through $
      questions: what spreads by $ | what can I catch from $ | what is passed on through $ | what is the danger of $ | what do people pick up from $
      which: which %s spread through $ | what % can I catch from $ | which %s are passed on by $
chains:
  - <agent +symptom = what signs does infection with a $ give | how do you feel after catching a $
  - <symptom <treats = what treats the illnesses that cause $ | which drugs are for conditions presenting with $
  - <agent +route = how do illnesses caused by $s spread | how would I catch what a $ causes
  - +leads +site = which organs do complications of $ hit | where does the illness that follows $ strike
  - <site +agent = which germs cause disease in the $ | what infects the $
  - +treats +symptom = what signs do people who need $ have | symptoms of the illnesses $ is for
  - <route <treats = what cures things caught from $ | drugs for illnesses spread by $
  - +leads <contra = what is unsafe once $ has complications | which drugs worsen the illnesses that follow $
  - +symptom <symptom ! = what could be mistaken for $ | what else has the signs of $
  - <agent +leads +symptom = how do complications of a $ infection show | signs of what follows the illness a $ causes
words:
  - +treats <treats ! = alternative drug | substitute
  - +symptom <symptom ! = differential diagnosis | lookalike illness
  - <agent +site = target organ | infection site
