# Model-labelled wordings. The format is described in models/README.md.
classes:
  Vaccine:
    nouns: vaccine | jab | shot
    kinds:
      live vaccine: oral polio vaccine | measles vaccine | yellow fever vaccine
      inactivated vaccine: rabies vaccine | split flu vaccine
      subunit vaccine: conjugate vaccine | toxoid vaccine
      genetic vaccine: plasmid vaccine | viral vector vaccine
  Pathogen:
    nouns: pathogen | germ
    kinds:
      virus: poliovirus | rotavirus | coronavirus
      bacterium: pneumococcus | meningococcus
      parasite: plasmodium | schistosome
  Ingredient:
    nouns: ingredient | component | additive
    kinds:
      adjuvant: alum | squalene | saponin
      stabiliser: gelatin | sorbitol
      residual: egg protein | neomycin | yeast protein
  Route:
    nouns: route | route of administration
    kinds:
      injection: intramuscular injection | intradermal injection
      mucosal route: nasal spray | oral drop
      skin route: microneedle patch | scarification
  Reaction:
    nouns: side effect | adverse event | reaction
    kinds:
      local reaction: soreness | swelling | redness
      systemic reaction: fever | chill | headache
      allergic reaction: hive | anaphylaxis
  Recipient:
    nouns: recipient | patient group
    kinds:
      child: newborn | toddler | teenager
      adult: pensioner | pregnant woman
      high-risk patient: transplant patient | dialysis patient
relations:
  against:
    from: Vaccine
    to: Pathogen
    labels: immunizes against microbe | has vaccine target
    flipped: target of vaccine
    forward:
      roles: target
      phrases: the germs a $ protects from | what $s ward off
      questions: what does a $ protect from | what is a $ for | what do $s prevent | what won't I catch after a $ | what does a $ cover
      which: which %s does a $ stop | what % do $s ward off | which %s are covered by a $
    backward:
      roles: vaccine
      phrases: jabs for $ | whatever protects from a $
      questions: what protects me from a $ | is there a jab for $ | how do I become immune to $s | what wards off a $ | which shot covers $
      which: which %s stop a $ | what % protects from $s | which %s cover $
  part:
    from: Vaccine
    to: Ingredient
    labels: has part | has vaccine component
    flipped: component of
    forward:
      roles: ingredient
      phrases: what is in a $ | the additives in $s
      questions: what is in a $ | what do $s contain | what goes into a $ | what is a $ formulated with | what is in the vial of a $
      which: which %s are in a $ | what % do $s contain | which %s go into a $
    backward:
      phrases: jabs containing $ | the shots made with $
      questions: what contains $ | which jabs have $ in them | what is made with $ | where is $ added | what is formulated with $
      which: which %s contain $ | what % is made with $ | in which %s is there $
  lacks:
    from: Vaccine
    to: Ingredient
    labels: lacks part | free of component
    flipped: absent from
    forward:
      phrases: what is left out of a $ | the additives $s do without
      questions: what is left out of a $ | what is not in a $ | what do $s do without | which additives are missing from a $ | what is a $ guaranteed not to contain
      which: which %s are not in a $ | what % is left out of $s | which %s does a $ do without
    backward:
      phrases: jabs without $ | the shots with no $
      questions: what has no $ | which jabs come without $ | what is made without $ | what leaves out $ | is there a shot with no $ in it
      which: which %s have no $ | what % comes without $ | which %s leave out $
  route:
    from: Vaccine
    to: Route
    labels: has administration route | administered via
    flipped: administration route of
    forward:
      roles: route
      phrases: the way a $ is given | how $s are delivered
      questions: how is a $ given | does a $ need a needle | how do you take a $ | how do $s get into the body | how does the nurse deliver a $
      which: by which % is a $ given | what % do $s use | which %s work for a $
    backward:
      phrases: jabs given by $ | whatever comes as a $
      questions: what is given by $ | what comes as a $ | what can be delivered by $ | which shots use a $ | what do you get through a $
      which: which %s are given by $ | what % comes as a $ | which %s use $s
  reaction:
    from: Vaccine
    to: Reaction
    labels: has adverse event | causally upstream of
    flipped: adverse event of
    forward:
      roles: side effect
      phrases: the side effects of a $ | what people suffer after $s
      questions: how will I feel after a $ | what can a $ cause | what should I watch for after a $ | what are the downsides of $s | can a $ make me unwell
      which: which %s follow a $ | what % can $s cause | which %s should I expect from a $
    backward:
      phrases: jabs that cause $ | the shots followed by $
      questions: what can cause $ | which jab gave me $ | what brings on $ | after which shots is $ seen | what lists $ on the leaflet
      which: which %s cause $ | what % can bring on $ | after which %s do people get $
  indicated:
    from: Vaccine
    to: Recipient
    labels: has intended recipient | indicated for
    flipped: intended recipient of
    forward:
      roles: target group
      phrases: the people who should get a $ | whoever is offered $s
      questions: who should get a $ | who is offered $s | who needs a $ | who qualifies for a $ | who are $s meant for
      which: which %s need a $ | what % is offered $s | which %s qualify for a $
    backward:
      phrases: jabs offered to a $ | the shots $s need
      questions: what does a $ need | what are $s offered | which jabs is a $ due | what is on the schedule for $s | what should a $ be given
      which: which %s does a $ need | what % is advised for $s | which %s are offered to a $
  contra:
    from: Vaccine
    to: Recipient
    labels: contraindicated for | has contraindication
    flipped: contraindication of
    forward:
      phrases: people who must avoid a $ | whoever cannot have $s
      questions: who can't have a $ | who should skip $s | for whom is a $ unsafe | who is warned off a $ | who must never get $s
      which: which %s can't have a $ | what % should avoid $s | for which %s is a $ unsafe
    backward:
      phrases: jabs unsafe for a $ | the shots $s must avoid
      questions: what can't a $ have | what should $s avoid | what is unsafe for a $ | which jabs are off limits to $s | what must not be given to a $
      which: which %s are unsafe for $s | what % must a $ avoid | which %s can't $s have
  derives:
    from: Vaccine
    to: Vaccine
    transitive: true
    labels: derives from | developed from
    flipped: derives into
    forward:
      roles: forerunner
      phrases: the jab a $ was based on | the forerunners of $s
      questions: what was a $ based on | what did $s grow out of | which older jab led to the $ | what was adapted to make a $ | what is the $ a newer version of
      which: which % led to the $ | what % is a $ based on | from which %s were $s adapted
      deep: trace the whole ancestry of the $ | what does a $ ultimately go back to
    backward:
      roles: successor
      phrases: newer versions of a $ | the jabs based on $s
      questions: what was based on the $ | what grew out of $s | what is the newer version of a $ | what was the $ adapted into | which jabs build on a $
      which: which %s are based on a $ | what % grew out of $s | which %s build on the $
      deep: list every descendant of the $ | what came from $s over all generations
chains:
  - <against +route = how is the jab for $ given | does protection from a $ need a needle
  - <against +reaction = what side effects has the shot for $ | how will I feel after being vaccinated against $s
  - <indicated +against = what are $s vaccinated against | which germs do jabs for a $ cover
  - <against +contra = who can't be vaccinated against $ | who must skip the jab for $s
  - <part +reaction = what do jabs containing $ cause | side effects of shots made with $
  - <lacks +against = what do jabs without $ protect from | which germs are covered by shots with no $
  - <contra +part = what is in the jabs a $ must avoid | ingredients of shots unsafe for $s
  - +derives +route = how was the forerunner of the $ given | route of the jab that a $ is based on
  - +against <against ! = what can I have instead of a $ | what else covers the same germ as $s
  - <route +indicated = who is offered jabs by $ | who needs the vaccines that come as a $
words:
  - +against <against ! = alternative vaccine | substitute jab
  - <against +indicated = vaccination group | eligible group
  - +derives <derives ! = sister vaccine | sibling formulation
