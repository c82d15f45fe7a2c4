# Model-labelled wordings. The format is described in models/README.md.
classes:
  Garment:
    nouns: garment | piece of clothing | clothing item
    kinds:
      coat: parka | trench coat | anorak
      top: blouse | cardigan | polo shirt
      skirt: kilt | sarong | pencil skirt
      suit: tuxedo | lounge suit
  Fabric:
    nouns: fabric | textile | cloth
    kinds:
      woven fabric: denim | tweed | poplin
      knit: jersey | fleece
      luxury fabric: satin | velvet | cashmere
  BodyPart:
    nouns: body part | body region
    kinds:
      upper body part: chest | shoulder | neck
      arm part: elbow | wrist
      lower body part: hip | knee | ankle
  Treatment:
    nouns: treatment | care method
    kinds:
      washing: hand washing | machine washing
      drying: tumble drying | line drying
      finishing: ironing | steaming
  Formality:
    nouns: formality | dress level
    kinds:
      casual: sporty | relaxed
      smart: smart casual | businesslike
      formal: black tie | ceremonial
relations:
  shell:
    from: Garment
    to: Fabric
    labels: has shell fabric | composed of | has outer material
    flipped: shell fabric of
    forward:
      roles: fabric
      phrases: what a $ is cut from | the outer cloth of $s
      questions: what is a $ made of | what do I buy to sew a $ | what are $s cut from | what's the outside of a $ | what cloth does a tailor use for a $
      which: which % is a $ cut from | what %s are $s made of | which % is on the outside of a $
    backward:
      phrases: $ clothes | things sewn from $
      questions: what can I sew from $ | what is made of $ | what comes in $ | what has $ on the outside | what do tailors cut out of $
      which: which %s are made of $ | what % can I sew from $ | which %s come in $
  lining:
    from: Garment
    to: Fabric
    labels: has lining | has inner layer | lined with
    flipped: lining of
    forward:
      roles: lining
      phrases: what's inside a $ | the inner cloth of $s
      questions: what's on the inside of a $ | what touches the skin in a $ | what backs the outer cloth of $s | what do I sew inside a $ | what do I see if I turn a $ inside out
      which: which % is inside a $ | what % lines $s | which %s go on the inside of a $
    backward:
      phrases: $-lined clothes | things with $ inside
      questions: what has $ inside | what is backed with $ | where is $ used on the inside | what puts $ next to the skin | what does $ line
      which: which %s have $ inside | what % is backed with $ | which %s are $-lined
  covers:
    from: Garment
    to: BodyPart
    labels: covers | has coverage region | worn on
    flipped: covered by
    forward:
      phrases: what a $ hides | the areas under a $
      questions: what does a $ hide | where on the body does a $ go | what do $s keep warm | what does a $ protect | which bits of me does a $ wrap
      which: which %s does a $ hide | what % do $s keep warm | which %s does a $ go over
    backward:
      phrases: clothes that go over the $ | anything hiding the $
      questions: what keeps my $ warm | what goes over the $ | how can I hide my $s | what protects the $ | what do I put on my $
      which: which %s hide the $ | what % keeps the $ warm | which %s go over the $s
  exposes:
    from: Garment
    to: BodyPart
    labels: leaves uncovered | exposes | lacks coverage of
    flipped: exposed by
    forward:
      phrases: what a $ leaves bare | the skin on show in $s
      questions: what does a $ leave bare | what shows in a $ | where will I get sunburnt in a $ | what do $s not reach | what sticks out of a $
      which: which %s show in a $ | what % does a $ leave bare | which %s stick out of $s
    backward:
      phrases: clothes that show the $ | anything leaving the $ bare
      questions: what shows off the $ | what leaves my $s bare | what doesn't reach the $ | in what is the $ visible | what keeps the $ free
      which: which %s show the $ | what % leaves the $ bare | which %s stop short of the $s
  care:
    from: Fabric
    to: Treatment
    labels: has care instruction | tolerates process | maintained by
    flipped: recommended for
    forward:
      roles: care method
      phrases: the way to look after $ | what $ can take
      questions: how do I look after $ | how should $ be cleaned | what can $ take | what's safe to do to $ | what does the label on $ recommend
      which: which % is safe for $ | what %s can $ take | which % should I use on $
    backward:
      phrases: fabrics that can take $ | cloth that survives $
      questions: what survives $ | what is $ safe for | what can go through $ | what stands up to $ | when is $ the right thing
      which: which %s survive $ | what % can take $ | which %s are fine with $
  harmed:
    from: Fabric
    to: Treatment
    labels: degraded by | has prohibited treatment | vulnerable to
    flipped: degrades
    forward:
      phrases: what ruins $ | things never to do to $
      questions: what ruins $ | what should I never do to $ | what makes $ shrink | what can't $ take | what wrecks $ in the laundry
      which: which %s ruin $ | what % must I avoid with $ | which % is bad for $
    backward:
      phrases: fabrics ruined by $ | cloth that can't take $
      questions: what does $ ruin | what can't go through $ | what shrinks with $ | what should I keep away from $ | what won't survive $
      which: which %s does $ ruin | what % can't take $ | which %s suffer from $
  formality:
    from: Garment
    to: Formality
    labels: has formality level | has quality | has dress code value
    flipped: formality level of
    forward:
      roles: dressiness
      phrases: how dressy a $ is | the smartness of $s
      questions: how dressy is a $ | is a $ smart or casual | how posh are $s | how dressed up will I look in a $ | what dress code does a $ meet
      which: what % is a $ | which % do $s count as | which % does a $ meet
    backward:
      phrases: $ clothes | things that look $
      questions: what counts as $ | what do I wear to look $ | the invite says $ what do I put on | what passes as $ | I need something $
      which: which %s are $ | what % looks $ | which %s pass for $
  over:
    from: Garment
    to: Garment
    transitive: true
    labels: worn over | superficial to | outer layer of
    flipped: worn under
    forward:
      roles: underlayer
      phrases: what goes under a $ | the layer beneath $s
      questions: what goes under a $ | what do I put on before a $ | what sits beneath $s | what does a $ go on top of | what's underneath a $
      which: which % goes under a $ | what %s sit beneath $s | which % do I put on before a $
      deep: every layer under a $ down to the skin | what is beneath a $ at any depth
    backward:
      roles: overlayer
      phrases: what goes on top of a $ | the layer above $s
      questions: what goes on top of a $ | what can I throw over a $ | what do I put on after a $ | what layers onto $s | what is a $ hidden beneath
      which: which % goes on top of a $ | what %s layer onto $s | which % can I throw over a $
      deep: all the layers above a $ right to the outermost | what can end up outside a $ however many layers out
chains:
  - +shell +care = how do I wash a $ | how should I look after the cloth of $s
  - +shell +harmed = what would ruin a $ in the laundry | what should I never do to the outer cloth of $s
  - +lining +care = how do I clean the inside of a $ | what can the lining of $s take
  - <formality +shell = what are $ clothes made of | which cloth is used for things that look $
  - <covers +lining = what's inside clothes that go over the $ | linings of anything hiding the $
  - <care <shell = which clothes survive $ | what is sewn from cloth that can take $
  - <harmed <shell = which clothes does $ ruin | what is made of fabric that can't take $
  - +over +shell = what is the layer under a $ made of | cloth of whatever goes beneath $s
  - <exposes +formality = how dressy are clothes that show the $ | how smart is anything leaving the $ bare
  - +formality <formality ! = what else is as dressy as a $ | clothes just as smart as $s
words:
  - +shell +care = washing instruction
  - +shell +harmed = laundry hazard
  - +over +shell = underlayer fabric
