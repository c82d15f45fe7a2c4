# Model-labelled wordings. The format is described in models/README.md.
classes:
  Wine:
    nouns: wine | bottling | cuvee | product
    names: Clos des Pierres 2015 | Bin 389 | Old Vine Red | Riserva del Fondatore | The Long Wait
  Winery:
    nouns: winery | producer | estate
    names: Chateau Belrive | Two Hands | Weingut K. Adler | Bodegas Ontano
  Grape:
    nouns: grape variety | grape | varietal | cultivar
    names: Pinot Noir | Syrah | Gruner Veltliner | Seibel 5455
  Region:
    nouns: wine region | appellation | area
    names: Barossa Valley | Chablis AOC | Rioja Alta | Central Coast
  Food:
    nouns: dish | food | meal
    names: roast lamb | oysters | blue cheese | mushroom risotto
  Person:
    nouns: person | wine professional | expert
    names: Claire Dumont | J. R. Hale | Mateo Ibarra | Fen Zhao
  Tasting:
    nouns: tasting note | review | assessment
    names: TN-20931 | note 4417 | REV-2022-118
  number:
    names: 92 | 88 | 97
  date:
    names: 2015 | 1982 | 2021
relations:
  producer:
    from: Wine
    to: Winery
    labels: producer | made by | has maker | bottled by | winery
    flipped: produces | makes wine | producer of
    forward:
      roles: producer | maker | house | estate
      phrases: the estate behind $ | whoever bottles $ | the cellar $ comes out of
      questions: who makes $ | whose wine is $ | which house bottles $ | $ comes from which cellar
    backward:
      roles: wine | bottling | range | label
      phrases: bottles from $ | the wines $ turns out | everything in the $ range
      questions: what does $ make | what can I buy from $ | which labels come out of $ | $ bottles what
    sameTarget: other bottles from the maker of $ | wines from the same house as $ | $'s stablemates
  grape:
    from: Wine
    to: Grape
    labels: grape variety | made from | has varietal | blend component
    flipped: used in | grape of | goes into
    forward:
      roles: grape | variety | blend
      phrases: the grapes in $ | the fruit $ is pressed from | the varieties that go into $
      questions: what is $ made from | what is in the blend of $ | which fruit goes into $ | $ is pressed from what
    backward:
      phrases: wines made from $ | bottles with $ in the blend | anything based on $
      questions: what is made with $ | which bottles contain $ | I want a $ what is there | $ goes into which wines
    sameTarget: wines from the same grape as $ | other bottles sharing a variety with $
    sameSource: the grapes blended with $ | $'s blending partners
  origin:
    from: Wine
    to: Region
    labels: appellation | region of origin | from region | has origin
    flipped: origin of | has wine | yields
    forward:
      roles: appellation | origin | provenance
      phrases: the area $ comes from | the place where $ is grown | the appellation on the label of $
      questions: where is $ from | where was the fruit for $ grown | what part of the world makes $ | $ hails from where
    backward:
      roles: wine
      phrases: wines from $ | bottles grown in $ | reds and whites out of $
      questions: what comes from $ | what should I drink from $ | which bottles carry the $ name | $ wines
    sameTarget: wines from the same area as $ | other bottles of $'s appellation
  within:
    from: Region
    to: Region
    labels: subregion of | located in | part of | has parent region
    flipped: has subregion | contains | includes appellation
    forward:
      roles: parent region | wider area
      phrases: the larger area around $ | the region $ lies in | the zone that takes in $
      questions: where does $ lie | what bigger area is $ in | $ falls within what | which zone takes in $
    backward:
      roles: subregion | subzone | district
      phrases: the districts inside $ | appellations within $ | the areas that make up $
      questions: what is $ divided into | which appellations lie in $ | what does $ take in | $ has which subzones
    sameTarget: other districts in the same region as $ | $'s sister appellations
  crossOf:
    from: Grape
    to: Grape
    labels: parent variety | cross of | bred from | descends from
    flipped: parent of | has offspring | gave rise to
    forward:
      roles: parent | parentage
      phrases: the vines crossed to get $ | the grapes $ was bred from | the varieties that gave us $
      questions: what is $ a cross of | which vines gave us $ | what was $ bred from | $ descends from what
    backward:
      roles: offspring | descendant | child
      phrases: grapes bred from $ | the crossings that came out of $ | varieties descended from $
      questions: what was bred from $ | which grapes have $ as a parent | $ gave rise to what | what crossings came out of $
    sameTarget: $'s sibling varieties | grapes sharing a parent with $
  pairs:
    from: Wine
    to: Food
    labels: pairs with | food pairing | recommended with | has food match
    flipped: wine pairing | best served with | suggested wine
    forward:
      roles: food match | pairing
      phrases: dishes that suit $ | the food to eat with $ | whatever goes well with a glass of $
      questions: what should I cook for $ | what do I eat with $ | which dishes suit $ | $ goes with what
    backward:
      roles: wine match
      phrases: wines that go with $ | bottles to open with $ | something to wash down $
      questions: what do I drink with $ | having $ tonight what should I open | what to pour with $ | $ calls for which bottle
    sameTarget: wines that suit the same food as $ | other bottles for the dishes $ goes with
  winemaker:
    from: Winery
    to: Person
    labels: winemaker | has oenologist | cellar master | wines made by
    flipped: winemaker at | makes wine for | oenologist of
    forward:
      roles: winemaker | oenologist | cellar master | vintner
      phrases: whoever runs the cellar at $ | the person blending for $ | the one in charge of vinification at $
      questions: who makes the wine at $ | who runs the cellar at $ | who does the blending for $ | $ employs which oenologist
    backward:
      phrases: the estates where $ makes the wine | cellars run by $ | the houses $ blends for
      questions: where does $ make wine | whose cellar does $ run | $ does the blending where | which estates hired $
    sameTarget: estates with the same winemaker as $ | other cellars run by $'s oenologist
  owner:
    from: Winery
    to: Person
    labels: owner | owned by | proprietor | has owner
    flipped: owns | proprietor of
    forward:
      roles: owner | proprietor
      phrases: the person $ belongs to | whoever bought $ | the one holding the deeds to $
      questions: who owns $ | whose property is $ | in whose hands is $ | $ belongs to whom
    backward:
      roles: property | holding | estate
      phrases: estates belonging to $ | the vineyards $ has bought | properties in the hands of $
      questions: what does $ own | which chateaux belong to $ | $ bought which estates | what is in the portfolio of $
    sameSource: $'s co-owners | people who hold an estate jointly with $
  tasted:
    from: Tasting
    to: Wine
    labels: wine tasted | review of | item reviewed | assesses
    flipped: has review | tasting note | assessed in
    forward:
      roles: subject
      phrases: the bottle described in $ | the wine $ is about | what was poured for $
      questions: which bottle is $ about | what was poured for $ | $ describes which wine | what got judged in $
    backward:
      roles: review | write-up | tasting note
      phrases: notes on $ | the write-ups $ got | verdicts on $
      questions: any notes on $ | what write-ups did $ get | show the verdicts on $ | $ is described in which reviews
  critic:
    from: Tasting
    to: Person
    labels: taster | reviewer | reviewed by | has critic
    flipped: wrote review | taster for | author of note
    forward:
      roles: taster | critic | author
      phrases: whoever wrote up $ | the palate behind $ | the critic who signed $
      questions: who wrote $ | whose verdict is $ | who signed $ | $ is the opinion of whom
    backward:
      roles: review | verdict | note
      phrases: notes by $ | the verdicts $ gave | write-ups signed by $
      questions: what notes has $ written | show the verdicts of $ | $ signed which reviews | which write-ups are by $
  score:
    from: Tasting
    to: number
    labels: score | points | rating value | has rating
    forward:
      roles: score | mark | rating
      questions: how many points does $ give | what mark is in $ | how high is the rating in $ | $ awards what
    backward:
      phrases: reviews giving $ points | notes with a mark of $
      questions: which reviews give $ points | what notes award a $
  vintage:
    from: Wine
    to: date
    labels: vintage | harvest year | has vintage year | year
    forward:
      roles: vintage | year
      questions: what year is $ | when were the grapes for $ picked | when was $ harvested | $ is from which season
    backward:
      phrases: wines from the $ harvest | bottles picked in $
      questions: what have we got from $ | which wines were harvested in $
chains:
  - <tasted +score = how many points did $ get | how was $ rated | $ scores
  - <tasted +critic = who has reviewed $ | critics who tried $
  - <critic +tasted = what has $ tasted | bottles rated by $
  - <origin +grape = what do they grow in $ | $ grapes
  - <grape +origin = where is $ grown | regions making wine out of $
  - <pairs +grape = which grapes go with $ | best varieties for $
  - <producer <tasted +score = how do the wines of $ score | points given to bottles from $
  - <critic +tasted +producer = which estates has $ reviewed | whose wines did $ write up
  - <within <origin +producer = who makes wine in the districts of $ | producers across $ subzones
  - <winemaker <producer +grape = which grapes does $ work with | varieties in the wines of the cellars $ runs
  - +producer <producer ! +pairs = what food suits the other wines from the maker of $ | dishes for the rest of the range $ belongs to
  - <owner <producer <tasted +critic = who has reviewed wine from estates $ owns | critics that tasted bottles off $'s properties
words:
  - <tasted +score = score | rating
  - <tasted +critic = reviewer | critic
  - +producer +winemaker = winemaker
  - +crossOf +crossOf = grandparent
