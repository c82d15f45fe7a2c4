# Model-labelled wordings. The format is described in models/README.md.
classes:
  Curry:
    nouns: curry | dish
    kinds:
      creamy curry: korma | pasanda | tikka masala
      sour curry: vindaloo | dhansak | patia
      coconut curry: massaman | rendang | green curry
  Spice:
    nouns: spice | seasoning
    kinds:
      seed spice: cumin | coriander | fenugreek
      root spice: turmeric | ginger | galangal
      pod spice: cardamom | chilli
  Base:
    nouns: base | sauce base
    kinds:
      dairy base: yoghurt | cream
      vegetable base: tomato | onion paste
      nut base: cashew paste | coconut milk
  Heat:
    nouns: heat level | spiciness
    kinds:
      mild: very mild | gentle
      medium: warm | medium hot
      hot: fiery | extra hot
  Side:
    nouns: side | side dish
    kinds:
      bread: naan | chapati | paratha
      rice dish: pilau | sticky rice
      relish: raita | lime pickle
  Diet:
    nouns: diet | dietary regime
    kinds:
      plant diet: vegan diet | vegetarian diet
      allergy diet: nut-free diet | dairy-free diet
      medical diet: low-salt diet | low-fat diet
relations:
  spice:
    from: Curry
    to: Spice
    labels: has spice | has seasoning | has flavouring ingredient
    flipped: seasoning of
    forward:
      roles: spice
      phrases: what flavours a $ | the masala for $s
      questions: what flavours a $ | what do I grind for a $ | what gives $s their taste | which jars do I need for a $ | what's in the masala for a $
      which: which %s go in a $ | what % flavours a $ | which %s do I grind for $s
    backward:
      phrases: curries flavoured with $ | dishes that call for $
      questions: what can I cook with $ | what tastes of $ | where does $ get used | what calls for $ | how do I use up a jar of $
      which: which %s use $ | what % tastes of $ | which %s call for $
  omits:
    from: Curry
    to: Spice
    labels: lacks ingredient | prepared without | omits
    flipped: omitted from
    forward:
      phrases: the spices left out of a $ | what $s never contain
      questions: what is left out of a $ | what never goes in $s | what doesn't belong in a $ | what is a $ free of | what would be wrong to add to a $
      which: which %s stay out of a $ | what % is never in $s | which %s does a $ skip
    backward:
      phrases: curries with no $ | $-free dishes
      questions: what has no $ | I hate $ what can I order | what can I cook if I'm out of $ | what skips the $ | what is free of $
      which: which %s have no $ | what % doesn't use $ | which %s leave out $
  base:
    from: Curry
    to: Base
    labels: has sauce base | has medium | has substrate
    flipped: sauce base of
    forward:
      roles: gravy
      phrases: what a $ simmers in | the body of the sauce in $s
      questions: what does a $ simmer in | what thickens a $ | what is the gravy of a $ made of | what gives $s their body | what liquid do I cook a $ in
      which: which % thickens a $ | what % do $s simmer in | which % makes the gravy of a $
    backward:
      phrases: curries simmered in $ | dishes thickened with $
      questions: what is simmered in $ | what gets its gravy from $ | what does $ thicken | what is cooked down in $ | what has a $ sauce
      which: which %s simmer in $ | what % has a $ gravy | which %s are thickened with $
  heat:
    from: Curry
    to: Heat
    labels: has pungency | has spiciness | has quality
    flipped: pungency of
    forward:
      roles: heat
      phrases: how hot a $ is | the burn of $s
      questions: how hot is a $ | will a $ burn my mouth | how much kick do $s have | is a $ mild or hot | how fierce is a $
      which: what % is a $ | which % do $s get on the menu | what % should I expect from a $
    backward:
      phrases: $ curries | dishes that come out $
      questions: what is $ | I'd like something $ | what's on the $ end of the menu | what tastes $ | what do I order if I like it $
      which: which %s are $ | what % comes out $ | any $ %s
  side:
    from: Curry
    to: Side
    labels: served with | has accompaniment | accompanied by
    flipped: accompanies
    forward:
      roles: side
      phrases: what comes with a $ | the extras eaten with $s
      questions: what goes with a $ | what do I order alongside a $ | what do I mop up a $ with | what are $s eaten with | what comes next to a $
      which: which % goes with a $ | what %s suit $s | which % should I get with a $
    backward:
      phrases: curries eaten with $ | mains that suit $
      questions: what is $ eaten with | which main suits $ | what comes with $ on the side | what should I cook to go with $ | what is $ good alongside
      which: which %s come with $ | what % is best with $ | which %s are eaten with $
  suits:
    from: Curry
    to: Diet
    labels: suitable for | conforms to | compatible with
    flipped: permits
    forward:
      phrases: the diets that allow a $ | regimes that $s fit
      questions: who can eat a $ | which diets allow $s | what eating plans does a $ fit | who is a $ safe for | on what regime is a $ fine
      which: which %s allow a $ | what % does a $ fit | on which % can I have $s
    backward:
      phrases: curries allowed on a $ | dishes that fit a $
      questions: what can I eat on a $ | what's safe on a $ | what fits a $ | what do I cook for a guest on a $ | what is allowed in $s
      which: which %s fit a $ | what % can I have on a $ | which %s are fine for $s
  violates:
    from: Curry
    to: Diet
    labels: contraindicated for | violates | incompatible with
    flipped: prohibits
    forward:
      phrases: the diets that rule out a $ | regimes that forbid $s
      questions: who can't eat a $ | who should avoid $s | which diets ban a $ | what eating plan would a $ break | who is a $ off limits for
      which: which %s rule out a $ | what % forbids $s | which % would a $ break
    backward:
      phrases: curries banned on a $ | dishes that break a $
      questions: what can't I eat on a $ | what is off limits on a $ | what must I give up for a $ | what breaks a $ | what do $s rule out
      which: which %s break a $ | what % must I avoid on a $ | which %s are banned in $s
  origin:
    from: Curry
    to: Curry
    transitive: true
    labels: derives from | adaptation of | has antecedent
    flipped: has adaptation
    forward:
      roles: forerunner
      phrases: the dish a $ grew out of | the older recipe behind $s
      questions: what did the $ grow out of | what is a $ a version of | which recipe inspired the $ | what were $s based on | what was reworked into the $
      which: which % inspired the $ | what % is a $ a version of | which %s did $s evolve from
      deep: what does the $ go back to in the end | the full line of ancestors of the $
    backward:
      roles: offshoot
      phrases: versions of the $ | dishes that grew out of $s
      questions: what grew out of the $ | what did the $ inspire | any newer takes on a $ | what did $s evolve into | what is based on the $
      which: which %s grew out of the $ | what % is a take on a $ | which %s are based on $s
      deep: all descendants of the $ however remote | what came from the $ directly or indirectly
chains:
  - <spice +heat = how hot are curries with $ | how much kick do dishes flavoured with $ have
  - <base +violates = who can't eat curries simmered in $ | which diets ban dishes with a $ gravy
  - <suits +side = what goes with the curries allowed on a $ | sides for dishes that fit a $
  - <suits +base = what thickens the curries I can eat on a $ | gravies of dishes that fit a $
  - <heat +spice = what flavours the $ curries | what do I grind for something $
  - +heat <heat ! = what else is as hot as a $ | curries with the same kick as $s
  - +origin +heat = how hot is the dish that the $ grew out of | spiciness of the forerunner of a $
  - <origin +spice = what flavours the offshoots of the $ | spices in newer takes on a $
  - <omits +heat = how hot are curries with no $ | how fierce are $-free dishes
  - <side +base = what do curries eaten with $ simmer in | gravies of mains that suit $
words:
  - +origin <origin ! = sister dish
  - +origin +spice = original seasoning
  - <suits +spice = permitted spice
