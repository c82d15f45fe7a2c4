# Model-labelled wordings. The format is described in models/README.md.
classes:
  Recipe:
    nouns: recipe | dish | meal
    names: Lemon Barley Soup | toad in the hole | Nan's Best Flapjacks | pad see ew | 15 Minute Green Curry
  Line:
    nouns: ingredient line | ingredient use | recipe item | portion
    names: line 14 | soup-barley-01 | IU-3308 | flour for the crust
  Food:
    nouns: ingredient | food | foodstuff
    names: chickpeas | double cream | self raising flour | smoked paprika | egg
  Cuisine:
    nouns: cuisine | culinary tradition | cooking style
    names: Thai | Tex-Mex | Southern Italian | Levantine
  Allergen:
    nouns: allergen | allergy trigger | substance
    names: gluten | tree nuts | lactose | sesame
  Cook:
    nouns: cook | chef | author | person
    names: Rosa Amato | Dev Kapoor | bakerjo77 | Aunt May
  number:
    names: 4 | 45 | 250 | 0.5
relations:
  line:
    from: Recipe
    to: Line
    labels: has ingredient line | ingredient entry | recipe item | lists
    flipped: line of | in recipe | listed in
    forward:
      roles: ingredient line | line item
      phrases: the lines on the ingredient list of $ | the entries listed for $ | each measured item in $
      questions: which lines are on the list for $ | show the ingredient entries of $ | what line items make up $ | $ has which entries
    backward:
      roles: recipe
      phrases: the recipe that lists $ | the dish $ is an entry in | whichever recipe has the line $
      questions: which recipe is $ from | $ is a line in what | what dish lists $ | where does the entry $ appear
  food:
    from: Line
    to: Food
    labels: ingredient | of food | uses food | food item
    flipped: used in line | has usage | measured in entry
    forward:
      roles: ingredient | foodstuff
      phrases: the food named in $ | what $ calls for | the stuff measured out in $
      questions: which food is $ for | what does $ call for | what gets weighed out in $ | $ refers to which ingredient
    backward:
      roles: use | usage
      phrases: the lines that call for $ | entries mentioning $ | the measured portions of $
      questions: which lines mention $ | in which entries is $ measured out | list the usages of $ | $ appears on which lines
  quantity:
    from: Line
    to: number
    labels: quantity | amount | has quantity | weight in grams
    forward:
      roles: quantity | amount | measure
      phrases: the amount given in $ | how much $ asks for
      questions: how much is needed for $ | how many grams is $ | what do I weigh out for $ | how big a measure is $
    backward:
      phrases: the lines asking for $ grams
      questions: which entries have a quantity of $
  servedWith:
    from: Recipe
    to: Recipe
    labels: served with | has side dish | accompaniment | suggested side
    flipped: side dish for | accompanies | served alongside
    forward:
      roles: side | side dish | accompaniment | trimming
      phrases: the sides for $ | what to serve next to $ | the dishes that accompany $
      questions: what do I serve with $ | what goes on the side of $ | what rounds out $ | $ comes with what
    backward:
      phrases: the mains that $ accompanies | dishes that come with $ on the side | meals where $ is the side
      questions: what is $ a side for | which mains come with $ | what does $ accompany | $ is served as a trimming to what
    sameSource: the other sides served along with $ | accompaniments to the same mains as $
  variantOf:
    from: Recipe
    to: Recipe
    labels: variation of | adapted from | based on | original recipe
    flipped: has variation | adapted as | inspired
    forward:
      roles: original | base recipe | inspiration
      phrases: the dish that $ is a twist on | the recipe $ was adapted from | the classic behind $
      questions: what is $ a take on | which recipe inspired $ | $ is a riff on what | what was $ adapted from
    backward:
      roles: variation | variant | adaptation | spin-off
      phrases: the twists on $ | recipes adapted from $ | new takes on $
      questions: how can I vary $ | which recipes riff on $ | what did $ inspire | what other versions of $ are there
    sameTarget: other takes on the dish that inspired $ | recipes adapted from the same original as $
  substitute:
    from: Food
    to: Food
    labels: substitute | can be replaced by | has alternative | best substitute
    flipped: substitute for | can replace | stands in for
    forward:
      roles: substitute | replacement | stand-in | swap | alternative
      phrases: what can be used instead of $ | foods that replace $ | anything that will do in place of $
      questions: what can I use instead of $ | I am out of $ so what will do | what replaces $ | $ can be swapped out for what
    backward:
      phrases: the foods that $ can replace | whatever $ stands in for | ingredients you can drop in favour of $
      questions: what can $ replace | $ works in place of what | what is $ a stand-in for | instead of what could I use $
  allergen:
    from: Food
    to: Allergen
    labels: contains allergen | allergen | has allergen | may trigger
    flipped: found in | allergen in | present in
    forward:
      roles: allergen | allergy risk
      phrases: the allergens in $ | what people may react to in $ | the allergy warnings on $
      questions: what allergens are in $ | which allergies does $ set off | what might someone react to in $ | $ needs which warnings
    backward:
      roles: source
      phrases: foods containing $ | ingredients with $ in them | anything that has $
      questions: which foods contain $ | where is $ hiding | what should I avoid if allergic to $ | $ is found in what
    sameTarget: foods with the same allergen as $ | other ingredients that trigger the same allergy as $
  cuisine:
    from: Recipe
    to: Cuisine
    labels: cuisine | recipe cuisine | belongs to cuisine | culinary origin
    flipped: has dish | typical dish | cuisine of
    forward:
      roles: cuisine | origin | cooking tradition
      phrases: the cuisine $ comes from | the style of cooking $ belongs to | the food culture behind $
      questions: what cuisine is $ | where is $ from | $ is typical of which cooking | what style of food is $
    backward:
      roles: dish | speciality
      phrases: $ dishes | recipes in the $ tradition | food cooked $ style
      questions: what can I cook that is $ | show me $ recipes | I fancy something $ | which dishes are typical of $
    sameTarget: dishes from the same cuisine as $ | other recipes in the tradition of $
  author:
    from: Recipe
    to: Cook
    labels: author | created by | recipe by | contributor
    flipped: created | author of | shared recipe
    forward:
      roles: author | creator | chef
      phrases: the cook who came up with $ | whoever devised $ | the chef behind $
      questions: who came up with $ | whose recipe is $ | who do we thank for $ | $ was dreamed up by whom
    backward:
      roles: recipe | creation | dish
      phrases: the recipes by $ | dishes that $ devised | everything from the kitchen of $
      questions: what has $ come up with | which dishes are by $ | what did $ post | $ recipes
    sameTarget: other dishes by the cook behind $ | recipes with the same author as $
  cookTime:
    from: Recipe
    to: number
    labels: cook time | cooking minutes | minimum cooking time | time on heat
    forward:
      roles: cooking time | oven time
      phrases: the time $ needs on the heat | the minutes it takes to cook $
      questions: how long does $ take to cook | how many minutes in the oven for $ | how long until $ is done | $ simmers for how long
    backward:
      phrases: dishes that cook in $ minutes
      questions: what cooks in $ minutes | which recipes need $ minutes on the stove
  servings:
    from: Recipe
    to: number
    labels: serves | recipe yield | number of servings | portions
    forward:
      roles: yield | serving count
      phrases: the number of people $ feeds | how many portions $ makes
      questions: how many does $ feed | how many portions do I get from $ | $ is enough for how many | how much does $ make
    backward:
      phrases: recipes for $ people | dishes that feed $
      questions: what serves $ | what can I make for $ guests
chains:
  - +line +food = what is in $ | what do I need to make $ | shopping list for $ | what is $ made of
  - <food <line = what can I make with $ | recipes using $ | I have $ to use up | which dishes contain $
  - <food +quantity = how much $ do the recipes call for | in what amounts is $ used
  - +servedWith +cookTime = how long do the sides for $ take | cooking time of whatever goes with $
  - <author +cuisine = what styles of food does $ cook | $ writes recipes from which traditions
  - +line +food +allergen = what allergens are in $ | which allergies are a problem with $ | $ allergy info
  - <allergen <food <line = which dishes have $ in them | recipes to steer clear of with a $ allergy
  - +line +food +substitute = what swaps can I make in $ | alternatives for the things that go into $
  - <cuisine +line +food = what goes into $ cooking | pantry staples for $ food
  - <food <line +cuisine = which cuisines use $ | $ turns up in whose cooking traditions
  - <variantOf +line +food = what goes in the variations on $ | ingredients for recipes adapted from $
  - +author <author ! +servings = how many do the other dishes by the cook of $ feed
  - <food <line +line +food ! = what else goes into dishes with $ | which other ingredients get cooked together with $
words:
  - +line +food = ingredient | shopping list | makings
  - +line +food +allergen = allergen | allergy warning
