# Model-labelled wordings. The format is described in models/README.md.
classes:
  Bicycle:
    nouns: bicycle | bike | cycle
    kinds:
      road bike: racer | tourer | time trial bike
      mountain bike: hardtail | downhill bike | fat bike
      utility bike: cargo bike | folding bike | roadster
  Part:
    nouns: part | component
    kinds:
      brake: disc brake | rim brake | coaster brake
      drivetrain part: derailleur | chain | hub gear
      accessory: mudguard | pannier rack | kickstand
  Material:
    nouns: material | substance
    kinds:
      metal: steel | aluminium | titanium
      composite: carbon fibre | fibreglass
      natural material: bamboo | rubber | leather
  Terrain:
    nouns: terrain | surface
    kinds:
      paved surface: tarmac | cobblestone
      loose surface: gravel | sand | snow
      trail: singletrack | rock garden
  Weight:
    nouns: weight class | weight band
    kinds:
      light: ultralight | featherweight
      middling: average | sturdy
      heavy: hefty | very heavy
relations:
  part:
    from: Bicycle
    to: Part
    labels: has component | has part | equipped with
    flipped: component of
    forward:
      roles: part
      phrases: what comes on a $ | the kit fitted to $s
      questions: what comes on a $ | what is a $ built from | what's fitted to $s as standard | what do I need to assemble a $ | what kit does a $ carry
      which: which %s come on a $ | what % does a $ use | which %s are fitted to $s
    backward:
      phrases: bikes with a $ | anything fitted with $s
      questions: what comes with a $ | which bikes use $s | where would I find a $ | what has a $ as standard | what is sold with $s on
      which: which %s have a $ | what % comes with $s | which %s are fitted with a $
  lacks:
    from: Bicycle
    to: Part
    labels: lacks part | devoid of | has absent component
    flipped: absent from
    forward:
      phrases: what a $ goes without | the parts missing from $s
      questions: what does a $ not have | what is missing from a $ | what do $s do without | what is left off a $ | what won't I get on a $
      which: which %s are missing on a $ | what % does a $ go without | which %s are left off $s
    backward:
      phrases: bikes with no $ | anything sold without $s
      questions: what has no $ | what comes without a $ | which bikes skip the $ | what gets by with no $s | where is the $ left off
      which: which %s have no $ | what % comes without a $ | which %s do without $s
  frame:
    from: Bicycle
    to: Material
    labels: has frame material | composed primarily of | has constituent
    flipped: frame material of
    forward:
      roles: frame material
      phrases: what the frame of a $ is made of | the tubing of $s
      questions: what is a $ made of | what tubing do $s use | what are $s welded from | what do builders make a $ out of | what's the frame on a $
      which: which % is a $ made of | what %s are $s built in | which % is used for the tubes of a $
    backward:
      phrases: $ bikes | bikes with $ tubing
      questions: which bikes are made of $ | what can I ride in $ | what has $ tubes | what do frame builders use $ for | what comes with a $ frame
      which: which %s are built in $ | what % has $ tubing | which %s come in $
  stuff:
    from: Part
    to: Material
    labels: made of | has material | manufactured from
    flipped: material of
    forward:
      roles: material
      phrases: what a $ is made from | the stuff in $s
      questions: what is a $ made from | what are $s machined out of | what stuff is in a $ | what do factories use for $s | what does a $ consist of
      which: which % is a $ made from | what %s go into $s | which % is used for a $
    backward:
      phrases: $ parts | components made from $
      questions: which parts are $ | what bits come in $ | what spares are machined from $ | what hardware uses $ | which fittings can I get in $
      which: which %s are made from $ | what % is machined out of $ | which %s can I buy in $
  terrain:
    from: Bicycle
    to: Terrain
    labels: designed for | has intended environment | operates on
    flipped: intended environment of
    forward:
      roles: terrain
      phrases: where a $ belongs | the ground $s are good on
      questions: where can I ride a $ | what is a $ good on | where do $s shine | what ground does a $ handle | where should I take a $
      which: which %s can a $ handle | what % is a $ meant for | which % suits $s
    backward:
      phrases: bikes for $ | anything that copes with $
      questions: what should I ride on $ | what copes with $ | what's good on $ | what do I buy for $ | what rolls well over $
      which: which %s handle $ | what % is best on $ | which %s are meant for $
  weight:
    from: Bicycle
    to: Weight
    labels: has mass category | has quality | has weight value
    flipped: mass category of
    forward:
      roles: weight
      phrases: how heavy a $ is | the heft of $s
      questions: how heavy is a $ | are $s light or heavy | how hard is a $ to lift | what's a $ like to carry upstairs | how much heft does a $ have
      which: what % is a $ in | which % do $s fall into | which % describes a $
    backward:
      phrases: $ bikes | anything that feels $ to lift
      questions: what is $ | which bikes feel $ | I want something $ to carry | what counts as $ | what's $ on the scales
      which: which %s are $ | what % feels $ to lift | any $ %s
  conflict:
    from: Part
    to: Part
    symmetric: true
    labels: incompatible with | cannot be combined with | mutually exclusive with
    forward:
      phrases: parts that won't work with a $ | whatever a $ rules out
      questions: what won't work with a $ | what can't I fit alongside a $ | what does a $ rule out | what gets in the way of $s | what has to come off to fit a $
      which: which %s won't work with a $ | what % does a $ rule out | which %s interfere with $s
    backward:
      phrases: parts that rule out a $ | anything that blocks $s
      questions: what rules out a $ | what stops me fitting a $ | what does a $ not work with | what leaves no room for $s | what does a $ get in the way of
      which: which %s rule out a $ | what % stops me fitting a $ | which %s leave no room for $s
  evolved:
    from: Bicycle
    to: Bicycle
    transitive: true
    labels: derives from | evolved from | has design predecessor
    flipped: design predecessor of
    forward:
      roles: forerunner
      phrases: the bike a $ grew out of | the design behind $s
      questions: what did the $ grow out of | what is a $ based on | which design led to $s | what was modified to get the $ | what inspired the $
      which: which % led to the $ | what % is a $ based on | which %s inspired $s
      deep: what does the $ ultimately descend from | the whole ancestry of the $
    backward:
      roles: offshoot
      phrases: bikes based on the $ | designs that grew out of $s
      questions: what grew out of the $ | what did $s turn into | what is based on a $ | which designs did the $ inspire | what spun off from $s
      which: which %s grew out of the $ | what % is based on a $ | which %s did $s lead to
      deep: every later generation of the $ | what descends from $s at any distance
chains:
  - +part +stuff = what are the parts of a $ made from | materials in the kit on $s
  - <terrain +part = what comes on bikes for $ | what kit do bikes that cope with $ carry
  - <terrain +weight = how heavy are bikes for $ | heft of the things people ride on $
  - <frame +terrain = where can I ride $ bikes | what are bikes with $ tubing good on
  - +part +conflict = what won't work with the kit on a $ | what do the standard parts of $s rule out
  - +terrain <terrain ! = what else rides the same ground as a $ | other bikes for where $s go
  - <lacks +weight = how heavy are bikes with no $ | weight of anything sold without a $
  - <stuff <part = which bikes carry $ parts | what comes with components made from $
  - +evolved +frame = what is the forerunner of the $ made of | tubing of the bike that $s grew out of
  - <weight +frame = what are $ bikes made of | what tubing do the $ ones use
words:
  - +evolved <evolved ! = sibling design
  - +part +stuff = component material
  - +terrain <terrain ! = alternative ride
