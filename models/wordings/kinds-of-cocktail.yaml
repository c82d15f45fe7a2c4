# Model-labelled wordings. The format is described in models/README.md.
classes:
  Cocktail:
    nouns: cocktail | drink | mixed drink
    kinds:
      sour: whisky sour | daiquiri | gimlet
      highball: mojito | cuba libre | paloma
      aperitif: negroni | spritz | martini
  Ingredient:
    nouns: ingredient | component
    kinds:
      spirit: gin | rum | tequila
      juice: lime juice | grapefruit juice
      sweetener: honey | grenadine | sugar syrup
  Garnish:
    nouns: garnish | decoration
    kinds:
      citrus garnish: lemon twist | lime wedge
      herb garnish: mint sprig | basil leaf
      pickle: olive | pearl onion
  Glass:
    nouns: glass | vessel
    kinds:
      stemmed glass: coupe | flute
      tumbler: rocks glass | collins glass
      mug: copper mug | tiki mug
  Strength:
    nouns: strength | alcohol level
    kinds:
      weak: alcohol-free | light
      moderate: medium | fairly strong
      strong: stiff | overproof
relations:
  ingredient:
    from: Cocktail
    to: Ingredient
    labels: has ingredient | has component | has part
    flipped: ingredient of
    forward:
      roles: ingredient
      phrases: what goes into a $ | the stuff mixed into $s
      questions: what goes into a $ | what's in a $ | what do I need to mix a $ | what are $s made of | shopping list for $s
      which: which %s go into a $ | what % does a $ need | $s are mixed from which %s
    backward:
      phrases: drinks made with $ | anything containing $
      questions: what can I make with $ | what has $ in it | how do I use up my $ | what does $ go into | which recipes call for $
      which: which %s are made with $ | what % can I mix from $ | any %s with $ in them
  base:
    from: Cocktail
    to: Ingredient
    labels: has base spirit | has primary ingredient | has base
    flipped: base of
    forward:
      roles: base | main spirit
      phrases: the liquor a $ is built on | the main pour in $s
      questions: what is a $ built on | what's the main booze in a $ | which bottle does a $ start from | what makes up the bulk of a $ | what's the backbone of $s
      which: which % is a $ built around | what % dominates a $ | $s are mostly which %
    backward:
      phrases: $-based drinks | drinks built on $
      questions: what is built around $ | where is $ the main pour | what is mostly $ | which drinks have $ as their backbone | where does $ play the lead
      which: which %s are $-based | what % is mainly $ | which %s are built on $
  lacks:
    from: Cocktail
    to: Ingredient
    labels: lacks ingredient | lacks part | excludes
    flipped: absent from
    forward:
      phrases: what is left out of a $ | things $s never contain
      questions: what never goes in a $ | what is left out of $s | what is a $ free of | what shouldn't I pour into a $ | what won't I find in a $
      which: which %s are never in a $ | what % does a $ do without | which %s stay out of $s
    backward:
      phrases: $-free drinks | drinks with no $
      questions: what can I order without $ | what has no $ in it | I'm out of $ so what can I mix | what's safe if I can't have $ | which drinks skip the $
      which: which %s have no $ | what % is free of $ | which %s leave out $
  garnish:
    from: Cocktail
    to: Garnish
    labels: has garnish | garnished with | has decoration
    flipped: garnish of
    forward:
      roles: garnish
      phrases: what tops a $ | the finishing touch on $s
      questions: what goes on top of a $ | how do I finish off a $ | what sits on the rim of a $ | how are $s dressed up | what do I decorate a $ with
      which: which % tops a $ | what % finishes a $ | which %s go on $s
    backward:
      phrases: drinks topped with a $ | anything finished with $s
      questions: what comes with a $ on top | what do I drop a $ into | what gets a $ | where would a bartender put a $ | what is finished with $s
      which: which %s come with a $ | what % is topped with a $ | which %s get $s on the rim
  glass:
    from: Cocktail
    to: Glass
    labels: served in | has serving vessel | contained in
    flipped: vessel for
    forward:
      roles: glass | glassware
      phrases: what a $ is poured into | the right glassware for $s
      questions: what do I pour a $ into | what does a $ come in | what do you drink $s out of | what should I strain a $ into | right glassware for a $
      which: which % does a $ come in | what % suits a $ | which %s do I need for $s
    backward:
      phrases: drinks that come in a $ | whatever is poured into $s
      questions: what goes in a $ | what is a $ for | what do people sip from $s | what arrives in a $ | what can I fill my $s with
      which: which %s come in a $ | what % belongs in a $ | which %s are drunk from $s
  strength:
    from: Cocktail
    to: Strength
    labels: has alcohol level | has quality | has potency
    flipped: alcohol level of
    forward:
      roles: strength
      phrases: how strong a $ is | the kick of $s
      questions: how strong is a $ | how boozy are $s | will a $ get me drunk | how hard does a $ hit | how much kick has a $ got
      which: what % is a $ | which % do $s come in at | which % should the menu show for a $
    backward:
      phrases: $ drinks | anything that drinks $
      questions: what is $ | I want something $ | what's on the $ side | what counts as $ at the bar | which drinks come out $
      which: which %s are $ | what % is $ to drink | any $ %s
  variant:
    from: Cocktail
    to: Cocktail
    transitive: true
    labels: derives from | variant of | is variation of
    flipped: has variant
    forward:
      roles: parent drink
      phrases: the classic a $ riffs on | the original behind $s
      questions: what is a $ a twist on | which classic inspired the $ | what was the $ adapted from | what does a $ riff on | what's the original behind $s
      which: which % is a $ a twist on | what % inspired the $ | which %s were $s adapted from
      deep: what does the $ ultimately go back to | trace the whole ancestry of the $
    backward:
      roles: riff | spin-off
      phrases: twists on the $ | drinks adapted from $s
      questions: what riffs on a $ | what did the $ inspire | any twists on a $ | what spun off from the $ | how have bartenders reworked $s
      which: which %s riff on a $ | what % is a take on the $ | which %s grew out of $s
      deep: what descends from the $ at any remove | all riffs on the $ and riffs on those
  substitute:
    from: Ingredient
    to: Ingredient
    labels: has substitute | replaceable by | has alternative
    flipped: substitute for
    forward:
      roles: stand-in | replacement
      phrases: what can stand in for $ | swaps for $
      questions: what can I use instead of $ | what can replace $ | ran out of $ what else works | what do I swap $ for | what will do in place of $
      which: which % can replace $ | what %s work instead of $ | which % stands in for $
    backward:
      phrases: what $ can replace | things $ stands in for
      questions: what can $ replace | what does $ stand in for | what can I fake with $ | $ works in place of what | what can be swapped out in favour of $
      which: which %s can $ replace | what % does $ stand in for | $ will do instead of which %
chains:
  - <ingredient +glass = what do drinks with $ come in | glassware for anything containing $
  - <base +garnish = what goes on top of $-based drinks | how are drinks built on $ decorated
  - <base +strength = how strong are $-based drinks | how boozy is stuff built on $
  - +ingredient +substitute = what swaps can I make in a $ | stand-ins for what goes into a $
  - +base <base ! = what else is built on the same liquor as a $ | drinks sharing their main spirit with $s
  - +variant +ingredient = what's in the classic that a $ riffs on | what goes into the original behind the $
  - <variant +base = what are twists on the $ built on | main spirits of riffs on a $
  - <glass +strength = how strong are drinks that come in a $ | how boozy is what gets poured into $s
  - <lacks +garnish = what tops the drinks with no $ | how are $-free drinks finished
  - <strength +ingredient = what goes into $ drinks | what do I buy to mix something $
words:
  - +base +substitute = alternative base
  - +variant <variant ! = sister drink
  - <base +glass = usual glassware
