# Model-labelled wordings. The format is described in models/README.md.
classes:
  Food:
    nouns: food | food item | foodstuff
    names: spinach | whole milk | FDC 170567 | Morning Crunch | tinned sardines
  Nutrient:
    nouns: nutrient | micronutrient | dietary component
    names: iron | vitamin B12 | omega-3 | folate
  Entry:
    nouns: nutrient content | composition record | nutrient value
    names: NV-20391 | entry 55 | spinach iron value
  Diet:
    nouns: diet | eating plan | dietary pattern
    names: keto | DASH | Eat Well Live Long | low FODMAP
  Condition:
    nouns: condition | disorder | health problem
    names: anaemia | scurvy | high blood pressure | rickets
  Group:
    nouns: food group | category | food class
    names: dairy | leafy greens | oily fish | pulses
  number:
    names: 23 | 2.7 | 400
relations:
  entry:
    from: Food
    to: Entry
    labels: has nutrient content | composition | nutrient value | food analysis
    flipped: content of | measured in food
    forward:
      roles: composition entry | nutrition fact
      phrases: the composition records for $ | the lines on the label of $ | the analysis entries of $
      questions: which composition records does $ have | label lines for $ | what entries are listed under $ | $ has which analysis records
    backward:
      roles: food
      phrases: the food described by $ | the item $ was measured in | the product $ refers to
      questions: which food is $ for | what was analysed to get $ | $ describes which item | whose label has $
  nutrient:
    from: Entry
    to: Nutrient
    labels: nutrient | of nutrient | component measured | quantifies
    flipped: quantified in | has value record
    forward:
      roles: nutrient | component
      phrases: the substance $ reports | the nutrient listed in $ | what $ gives a figure for
      questions: what does $ report on | which vitamin is $ about | $ gives a figure for what | what is measured by $
    backward:
      roles: reading | entry
      phrases: the records reporting $ | entries with a figure for $ | the label lines about $
      questions: which records report $ | entries on $ | $ is listed in which records | which label lines mention $
  allows:
    from: Diet
    to: Food
    labels: permits | allowed food | includes food | recommends
    flipped: permitted in | suitable for | recommended by
    forward:
      roles: staple | permitted food
      phrases: the things you can eat on $ | foods that fit $ | what is on the menu under $
      questions: what can I eat on $ | what is ok on $ | $ lets you have what | shopping list for $
    backward:
      phrases: the diets that let you eat $ | plans where $ is fine | regimes with room for $
      questions: on which diets is $ ok | which plans let me have $ | $ fits which regimes | what diet can I follow and keep eating $
    sameSource: other foods allowed on the same diet as $ | things that share an eating plan with $
  bans:
    from: Diet
    to: Food
    labels: excludes | forbidden food | avoids | restricted item
    flipped: excluded from | forbidden by
    forward:
      roles: forbidden food | no-no
      phrases: the foods off limits on $ | what you give up on $ | things ruled out by $
      questions: what must I give up on $ | what is off the menu on $ | $ cuts out what | what should I steer clear of on $
    backward:
      phrases: the diets that cut out $ | plans where $ is off limits | regimes that ban $
      questions: which diets ban $ | on what plan would I have to quit $ | $ is a no-no on which diets | which regimes frown on $
    sameTarget: other diets that ban the same foods as $ | plans sharing a restriction with $
  group:
    from: Food
    to: Group
    labels: food group | in category | classified as | belongs to group
    flipped: has member | group includes
    forward:
      roles: food group | category
      phrases: the group $ falls under | the kind of food $ is | the category covering $
      questions: what kind of food is $ | what does $ count as | $ falls under what | where on the food pyramid is $
    backward:
      roles: member | example
      phrases: the foods that count as $ | items filed under $ | examples of $
      questions: what counts as $ | name some $ | which foods fall under $ | $ covers what
    sameTarget: other foods of the same kind as $ | items in the same group as $
  replaces:
    from: Food
    to: Food
    labels: substitute for | replaces | can stand in for | alternative to
    flipped: has substitute | replaced by | can be swapped for
    forward:
      phrases: the food $ stands in for | what $ takes the place of | the things you can skip by eating $
      questions: what can $ stand in for | $ is eaten instead of what | what does $ take the place of | what can I drop if I use $
    backward:
      roles: substitute | stand-in | replacement
      phrases: the foods you can have instead of $ | swaps for $ | whatever can take the place of $
      questions: what can I have instead of $ | out of $ what do I use | what takes the place of $ | $ can be swapped out for what
    sameTarget: other stand-ins for the food $ replaces | swaps that do the same job as $
  boosts:
    from: Nutrient
    to: Nutrient
    labels: enhances absorption of | aids uptake of | increases bioavailability of
    flipped: absorption enhanced by | uptake aided by | has enhancer
    forward:
      phrases: the nutrients $ helps you absorb | what the body takes up better thanks to $ | the minerals whose uptake $ improves
      questions: what does $ help you absorb | what goes in better thanks to $ | $ improves the uptake of what | which minerals get a lift from $
    backward:
      roles: enhancer | absorption aid
      phrases: the nutrients that help you absorb $ | whatever improves uptake of $ | the vitamins that make $ go in better
      questions: what helps the body take in $ | what should I pair with $ to absorb more of it | $ is taken up better with what | what gives uptake of $ a lift
  lack:
    from: Nutrient
    to: Condition
    labels: deficiency causes | deficiency disease | lack leads to
    flipped: caused by lack of | deficient nutrient
    forward:
      roles: deficiency disease
      phrases: the illness you get from too little $ | problems caused by a shortage of $ | what comes of going without $
      questions: what happens if I don't get enough $ | what does low $ lead to | going without $ gives you what | risks of running short of $
    backward:
      roles: missing nutrient
      phrases: the nutrient people with $ are short of | the vitamin whose absence brings on $ | what is lacking in $
      questions: what am I low on if I have $ | $ comes from too little what | what is missing in people with $ | which shortage brings on $
    sameTarget: other nutrients whose lack causes the same illness as a lack of $ | vitamins sharing a deficiency disease with $
  treats:
    from: Diet
    to: Condition
    labels: recommended for | helps manage | indicated for | diet indication
    flipped: managed by diet | has dietary therapy
    forward:
      roles: indication
      phrases: the problems $ helps with | the ailments eased by $ | conditions $ is prescribed for
      questions: what is $ good for | why would a doctor put me on $ | $ helps with what | which ailments does $ ease
    backward:
      roles: diet | dietary therapy
      phrases: the diets that help with $ | eating plans for $ | the regime prescribed for $
      questions: how should I eat with $ | which plan helps $ | regimes for $ | $ calls for which diet
    sameTarget: other diets for the same problem as $ | plans prescribed for the same ailment as $
  kcal:
    from: Food
    to: number
    labels: energy | calories | kcal per 100 g | energy value
    forward:
      roles: calorie count | energy content
      phrases: the calories in $ | the energy you get from $ | the kcal figure for $
      questions: how fattening is $ | how many calories in $ | $ kcal | how much energy does $ give
    backward:
      phrases: foods with $ calories | items at $ kcal | things that give $ calories
      questions: what has $ calories | which foods come in at $ kcal | $ calorie foods | what gives you $ kcal
  limit:
    from: Nutrient
    to: number
    labels: maximum daily intake | upper limit | highest safe dose | tolerable upper intake
    forward:
      roles: upper limit | daily ceiling
      phrases: the most $ you can safely take | the daily cap on $ | the safe ceiling for $
      questions: how much $ is too much | what is the most $ I can take a day | daily cap on $ | how high can I safely go with $
    backward:
      phrases: nutrients capped at $ | vitamins with a ceiling of $ | those limited to $ a day
      questions: what is capped at $ a day | which nutrient tops out at $ | $ is the ceiling for what | vitamins limited to $ mg
chains:
  - +entry +nutrient = what vitamins are in $ | what do I get from eating $ | $ is a source of what
  - <nutrient <entry = where do I get $ from | what should I eat for $ | foods with $
  - <treats +bans = what should I stay off with $ | foods to avoid for $
  - <treats +allows = what can I eat if I have $ | $ friendly foods
  - <replaces +kcal = how many calories in the swaps for $ | how fattening is what I could have instead of $
  - +bans <replaces = what can I have in place of the things $ cuts out | swaps for foods banned on $
  - <boosts +limit = daily cap on whatever helps absorb $ | how much can I take of the vitamin that improves uptake of $
  - <lack <nutrient <entry = what should I eat to keep $ away | foods with what people with $ are missing
  - +entry +nutrient +lack = which deficiencies does eating $ prevent | $ helps stave off which shortage diseases
  - +bans +entry +nutrient = what vitamins might I miss out on with $ | nutrients in the things $ forbids
  - <boosts <nutrient <entry = what foods help me absorb $ | what to eat so that $ goes in better
  - <nutrient <entry +group = what kinds of food supply $ | food groups with $ in them
  - <group +entry +nutrient = what goodness do you get from foods classed as $ | vitamins across the $ group
  - <lack <nutrient <entry <allows = which diets allow foods with the nutrient missing in $ | plans that let me eat sources of what $ sufferers lack
words:
  - <nutrient <entry = food source | dietary source
  - +entry +nutrient = nutrient | vitamin
