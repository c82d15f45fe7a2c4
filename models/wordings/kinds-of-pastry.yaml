# Model-labelled wordings. The format is described in models/README.md.
classes:
  Pastry:
    nouns: pastry | bake | baked good
    kinds:
      breakfast pastry: croissant | danish | cinnamon roll
      cream pastry: eclair | profiterole | cream horn
      tart: custard tart | treacle tart
      savoury pastry: pasty | sausage roll
  Dough:
    nouns: dough | paste
    kinds:
      laminated dough: puff dough | yeasted puff dough | filo
      short dough: shortcrust | sweet crust
      cooked dough: choux | hot water crust
  Ingredient:
    nouns: ingredient | foodstuff
    kinds:
      dairy product: butter | custard | whipped cream
      confection: chocolate | fondant | jam
      nut: almond | pistachio
      staple: flour | egg | lard
  Method:
    nouns: method | technique
    kinds:
      shaping: folding | piping | crimping
      cooking: blind baking | deep frying
      resting: proving | chilling
  Sweetness:
    nouns: sweetness | sugar level
    kinds:
      unsweet: savoury | plain
      lightly sweet: barely sweet | semi-sweet
      very sweet: sugary | syrupy
relations:
  dough:
    from: Pastry
    to: Dough
    labels: has dough base | has base | formed from
    flipped: base of
    forward:
      roles: dough | crust
      phrases: the dough for a $ | what $s are shaped from
      questions: what do I roll out for a $ | what is the shell of a $ | what crust do $s have | what is a $ shaped out of | what do I mix up first for $s
      which: which % do I need for a $ | what % are $s shaped from | which % makes the shell of a $
    backward:
      phrases: pastries made from $ | bakes with a $ shell
      questions: what can I bake with $ | what do I do with leftover $ | what is shaped out of $ | what starts from a batch of $ | what has a $ shell
      which: which %s are made from $ | what % can I bake with $ | which %s start from $
  filling:
    from: Pastry
    to: Ingredient
    labels: has filling | encloses | has interior component
    flipped: filling of
    forward:
      roles: filling
      phrases: what's inside a $ | the middle of $s
      questions: what's inside a $ | what are $s stuffed with | what oozes out of a $ | what goes in the middle of a $ | what do I pipe into $s
      which: which % is inside a $ | what %s are $s stuffed with | which % goes in the middle of a $
    backward:
      phrases: pastries stuffed with $ | bakes with $ inside
      questions: what has $ inside | what is stuffed with $ | what has a $ centre | what can I put $ in the middle of | what oozes $
      which: which %s have $ inside | what % is stuffed with $ | which %s have a $ centre
  topping:
    from: Pastry
    to: Ingredient
    labels: has topping | has surface layer | coated with
    flipped: topping of
    forward:
      roles: topping | glaze
      phrases: what's on top of a $ | the finish on $s
      questions: what's on top of a $ | what do I brush over $s | how is a $ finished | what is sprinkled on a $ | what are $s dipped in
      which: which % goes on top of a $ | what %s finish $s | which % is spread over a $
    backward:
      phrases: pastries finished with $ | bakes with $ on top
      questions: what has $ on top | what is dipped in $ | what can I decorate with $ | what gets a layer of $ outside | what is glazed with $
      which: which %s have $ on top | what % is finished with $ | which %s are glazed with $
  contains:
    from: Dough
    to: Ingredient
    labels: has ingredient | has input | composed of
    flipped: input of
    forward:
      roles: ingredient
      phrases: what goes into $ | the makings of $
      questions: what goes into $ | what do I weigh out for $ | what is $ mixed from | what's in $ | what do I buy to make $
      which: which %s go into $ | what % do I need for $ | which %s is $ mixed from
    backward:
      phrases: doughs with $ | pastes that call for $
      questions: which doughs call for $ | what is $ kneaded into | what gets $ mixed in | which crusts need $ | what do I rub $ into
      which: which %s call for $ | what % has $ mixed in | which %s need $
  free:
    from: Dough
    to: Ingredient
    labels: lacks ingredient | free from | excludes input
    flipped: excluded from
    forward:
      phrases: what is left out of $ | things $ never contains
      questions: what is left out of $ | what never goes in $ | what does $ do without | what don't I need for $ | what isn't in $
      which: which %s aren't in $ | what % does $ do without | which %s stay out of $
    backward:
      phrases: doughs with no $ | $-free crusts
      questions: which dough has no $ | what can I mix without $ | I'm out of $ which crust can I make | what skips the $ | which crust is safe if I can't eat $
      which: which %s have no $ | what % can I make without $ | which %s skip the $
  method:
    from: Pastry
    to: Method
    labels: output of | has production process | is specified output of
    flipped: has output
    forward:
      roles: technique
      phrases: the steps for making a $ | the skills behind $s
      questions: how do you make a $ | what skills does a $ take | how are $s prepared | what steps go into a $ | what must I master to bake $s
      which: which %s does a $ take | what % is used for $s | which %s must I learn for a $
    backward:
      phrases: pastries that need $ | bakes made by $
      questions: what needs $ | what can I practise $ on | what is made by $ | when do bakers use $ | what involves $
      which: which %s need $ | what % involves $ | which %s are made by $
  sweet:
    from: Pastry
    to: Sweetness
    labels: has sweetness value | has taste quality | has quality
    flipped: sweetness value of
    forward:
      roles: sweetness
      phrases: how sweet a $ is | the sugariness of $s
      questions: how sweet is a $ | are $s sweet or savoury | how sugary does a $ taste | is a $ cloying | how much of a sugar hit is a $
      which: what % is a $ | which % do $s have | which % describes a $
    backward:
      phrases: $ pastries | bakes that taste $
      questions: what tastes $ | I fancy something $ | what's $ at the bakery | what comes out $ | what counts as $
      which: which %s are $ | what % tastes $ | any $ %s
  variant:
    from: Dough
    to: Dough
    transitive: true
    labels: derives from | modification of | has mother dough
    flipped: has modification
    forward:
      roles: parent dough
      phrases: the dough $ is adapted from | the basic recipe behind $
      questions: what is $ adapted from | which basic recipe lies behind $ | what do I tweak to get $ | what is $ a version of | what should I learn before $
      which: which % is $ a version of | what % do I tweak to get $ | which %s is $ adapted from
      deep: what does $ ultimately come from | every recipe behind $ back to the most basic
    backward:
      roles: variation
      phrases: versions of $ | doughs adapted from $
      questions: what can $ be tweaked into | what builds on $ | any variations on $ | which recipes start from $ | what is adapted from $
      which: which %s build on $ | what % is a version of $ | which %s are adapted from $
      deep: all variations of $ and their variations in turn | what stems from $ at any remove
chains:
  - +dough +contains = what goes into the dough of a $ | what do I weigh out for the shell of $s
  - +dough +free = what is left out of the crust of a $ | what does the dough for $s do without
  - <free <dough = which pastries have a crust with no $ | what can I bake from $-free dough
  - <contains <dough = which pastries have $ in the crust | bakes whose dough calls for $
  - <dough +filling = what's inside pastries made from $ | what are $ bakes stuffed with
  - <filling +topping = what's on top of pastries stuffed with $ | how are bakes with $ inside finished
  - <topping +sweet = how sweet are pastries with $ on top | how sugary is anything glazed with $
  - <sweet +method = how do you make $ pastries | skills for bakes that taste $
  - +dough <dough ! = what else uses the same dough as a $ | other bakes from the crust of $s
  - <variant <dough = what is baked from variations on $ | pastries made with doughs adapted from $
words:
  - +dough +contains = crust ingredient
  - +variant <variant ! = sister dough
  - <dough +filling = typical filling
