# Model-labelled wordings. The format is described in models/README.md.
classes:
  Cheese:
    nouns: cheese | cheese variety
    kinds:
      blue cheese: stilton | roquefort | gorgonzola
      bloomy cheese: brie | camembert
      pressed cheese: cheddar | gouda | manchego
      fresh cheese: ricotta | feta
  Milk:
    nouns: milk | dairy base
    kinds:
      bovine milk: cow milk | buffalo milk
      small ruminant milk: goat milk | ewe milk
      treated milk: pasteurised milk | skimmed milk
  Microbe:
    nouns: microbe | culture | organism
    kinds:
      mould: blue mould | white mould
      bacterium: lactococcus | propionibacterium
      yeast: surface yeast | brine yeast
  Firmness:
    nouns: firmness | texture
    kinds:
      soft: runny | spreadable
      semi-firm: springy | sliceable
      hard: crumbly | granular
  Accompaniment:
    nouns: accompaniment | side
    kinds:
      fruit: pear | fig | grape
      preserve: chutney | quince paste
      beverage: port | cider | stout
relations:
  milk:
    from: Cheese
    to: Milk
    labels: derives from | has milk source | has raw material
    flipped: raw material of
    forward:
      roles: milk
      phrases: the milk behind $ | what $ is made from
      questions: what is $ made from | what animal does $ come from | what do I curdle to get $ | what goes in the vat for $ | what does $ start out as
      which: which % is $ made from | what % do I need for $ | which %s go into $
    backward:
      phrases: cheeses made from $ | $ cheeses
      questions: what is made from $ | what can I turn $ into | what do dairies make with $ | what starts out as $ | I have spare $ what can I make
      which: which %s are made of $ | what % uses $ | which %s start from $
  starter:
    from: Cheese
    to: Microbe
    labels: has starter culture | acidified by | has fermentation agent
    flipped: starter for
    forward:
      roles: starter
      phrases: whatever sours the milk for $ | the bugs that ferment $
      questions: what sours the milk for $ | what gets $ fermenting | what do I add first to culture $ | what turns the curd of $ acid | what kicks off a batch of $
      which: which % sours $ | what %s ferment $ | which % gets a batch of $ going
    backward:
      phrases: cheeses soured by $ | anything fermented with $
      questions: what does $ ferment | what is soured with $ | which batches begin with $ | what can I get going with $ | where does $ make the acid
      which: which %s are soured by $ | what % is fermented with $ | which %s begin with a dose of $
  ripener:
    from: Cheese
    to: Microbe
    labels: has ripening agent | ripened by | matured through action of
    flipped: ripens
    forward:
      roles: ripener
      phrases: what grows on $ | the organisms that age $
      questions: what grows on $ | what forms the rind of $ | what works on $ in the cave | what matures $ | what gives aged $ its smell
      which: which % grows on $ | what %s mature $ | which % lives on the rind of $
    backward:
      phrases: cheeses aged with $ | wheels that $ grows on
      questions: what does $ grow on | what is aged with $ | whose rind comes from $ | what does $ mature | what does $ work on in the cellar
      which: which %s are aged with $ | what % has $ on its rind | which %s mature thanks to $
  spoiler:
    from: Cheese
    to: Microbe
    labels: susceptible to | has spoilage organism | has contaminant
    flipped: contaminant of
    forward:
      roles: contaminant
      phrases: what makes $ go off | the bugs that ruin $
      questions: what makes $ go off | what can ruin $ | why does $ turn bad | what must be kept away from $ | what infects $
      which: which %s ruin $ | what % makes $ go bad | which % is a danger to $
    backward:
      phrases: cheeses ruined by $ | whatever $ turns bad
      questions: what does $ ruin | what goes off because of $ | where is $ unwelcome | what is at risk from $ | what should I protect from $
      which: which %s does $ ruin | what % goes bad from $ | which %s are at risk from $
  firmness:
    from: Cheese
    to: Firmness
    labels: has consistency | has quality | has firmness value
    flipped: consistency of
    forward:
      roles: texture
      phrases: how hard $ is | the feel of $
      questions: how hard is $ | is $ soft or firm | what does $ feel like in the mouth | how does $ cut | how gooey is $
      which: what % is $ | which % does $ reach | what % should I expect from $
    backward:
      phrases: $ cheeses | anything that feels $
      questions: what is $ | I fancy something $ | what turns out $ | what feels $ when cut | what's $ on the counter
      which: which %s are $ | what % feels $ | any $ %s
  pairs:
    from: Cheese
    to: Accompaniment
    labels: pairs with | has recommended accompaniment | complemented by
    flipped: accompanies
    forward:
      roles: pairing
      phrases: what goes well with $ | good partners for $
      questions: what goes with $ | what should I serve alongside $ | what's nice with $ | what do I put on the board next to $ | what brings out the best in $
      which: which % goes with $ | what %s suit $ | which % should I serve with $
    backward:
      phrases: cheeses that suit $ | wedges to serve with $
      questions: which cheese goes with $ | what do I nibble with $ | what is $ good with | what does $ set off nicely | I have $ what wedge should I buy
      which: which %s go with $ | what % is nice with $ | which %s taste better with $
  clashes:
    from: Cheese
    to: Accompaniment
    labels: incompatible with | clashes with | has discouraged pairing
    flipped: unsuitable for
    forward:
      roles: bad match
      phrases: what tastes wrong with $ | things to avoid with $
      questions: what should I not serve with $ | what tastes awful with $ | what doesn't go with $ | what do I avoid alongside $ | what fights with $
      which: which %s don't go with $ | what % should I avoid with $ | which % tastes wrong with $
    backward:
      phrases: cheeses that don't suit $ | wedges to keep away from $
      questions: which cheese is bad with $ | what does $ overpower | what should $ never be served with | what is $ a poor match for | what wedge do I skip when having $
      which: which %s are bad with $ | what % does $ overpower | which %s don't suit $
  model:
    from: Cheese
    to: Cheese
    transitive: true
    labels: modelled on | has precursor | developed from
    flipped: precursor of
    forward:
      roles: forerunner
      phrases: the cheese $ imitates | the older recipe behind $
      questions: what does $ imitate | what is $ a copy of | which older recipe led to $ | what inspired $ | what did the makers of $ borrow from
      which: which % does $ imitate | what % inspired $ | which %s is $ patterned after
      deep: what does $ ultimately trace back to | every ancestor of $ however distant
    backward:
      roles: imitation
      phrases: copies of $ | cheeses inspired by $
      questions: what imitates $ | what did $ inspire | any knock-offs of $ | what is made in the style of $ | what borrowed the recipe of $
      which: which %s copy $ | what % is in the style of $ | which %s did $ give rise to
      deep: everything descended from $ directly or not | copies of $ and copies of those all the way down
chains:
  - <milk +firmness = how hard are $ cheeses | what texture do things made from $ have
  - <milk +pairs = what goes with $ cheeses | what do I serve with cheese made from $
  - <ripener +milk = what are the cheeses aged with $ made from | milk behind the wheels that $ grows on
  - <firmness +spoiler = what makes $ cheeses go off | what ruins cheese that is $
  - <firmness +clashes = what should I not serve with $ cheeses | bad matches for anything $
  - +milk <milk ! = what else is made from the same milk as $ | cheeses sharing their milk with $
  - +model +ripener = what grows on the cheese that $ imitates | what matures the forerunner of $
  - <model +firmness = how hard are copies of $ | texture of cheeses inspired by $
  - <pairs +milk = what are the cheeses that suit $ made from | which milks give a good match for $
  - <starter +ripener = what matures the cheeses soured by $ | what grows on things fermented with $
words:
  - +model <model ! = sibling cheese
  - <milk +starter = usual starter
  - +model +milk = original milk
