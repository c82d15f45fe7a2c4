# Model-labelled wordings. The format is described in models/README.md.
classes:
  Garment:
    nouns: garment | piece | look | clothing item
    names: Midnight Column Gown | Look 27 | SKU-88412 | The Long Goodbye Coat
  Collection:
    nouns: collection | seasonal line | range
    names: Autumn Winter 2019 | SS24 Couture | After the Rain | Resort 22
  House:
    nouns: fashion house | brand | label
    names: Maison Verlaine | Orsini | North & Needle | Atelier 9
  Person:
    nouns: person | fashion professional | people
    names: Amara Diallo | Yves Marchand | Noor Haddad | Kit Lau
  Fabric:
    nouns: fabric | material | textile
    names: silk crepe | boiled wool | selvedge denim | tulle
  number:
    names: 1450 | 89 | 12000
  date:
    names: 2019-02-26 | September 1997 | 2023-07-04
relations:
  collection:
    from: Garment
    to: Collection
    labels: collection | part of collection | shown in | in range
    flipped: includes | has look | contains piece
    forward:
      roles: collection | season
      phrases: the line $ is from | the season that gave us $ | the range containing $
      questions: what season is $ from | which line includes $ | $ came out as part of what | which drop had $
    backward:
      roles: look | piece | outfit
      phrases: the clothes in $ | the outfits that make up $ | everything sent down the runway in $
      questions: what clothes are in $ | what went down the catwalk in $ | $ consists of what | outfits from $
    sameTarget: the other looks shown with $ | pieces from the same season as $
  house:
    from: Collection
    to: House
    labels: brand | presented by | has fashion house | collection label
    flipped: presented | has collection | released
    forward:
      roles: brand | label | maison
      phrases: the label behind $ | the maison that showed $ | the brand that put out $
      questions: which label showed $ | what brand is $ | $ came from which maison | under whose name was $ sold
    backward:
      roles: collection | range
      phrases: the lines shown by $ | the seasons $ has put out | the ranges from $
      questions: what has $ shown | which lines came from $ | $ put out which ranges | seasons by $
    sameTarget: other lines from the label behind $ | collections by the same brand as $
  designer:
    from: Garment
    to: Person
    labels: designer | designed by | has designer | created by
    flipped: designed | designer of | creation
    forward:
      roles: designer | couturier | creator
      phrases: whoever sketched $ | the couturier behind $ | the person who dreamed up $
      questions: who designed $ | who sketched $ | whose creation is $ | $ was dreamed up by who
    backward:
      roles: design | creation
      phrases: the clothes $ created | pieces sketched by $ | the outfits dreamed up by $
      questions: what did $ design | which clothes did $ dream up | $ sketched what | creations by $
    sameTarget: other pieces by the couturier behind $ | clothes from the same designer as $
  model:
    from: Garment
    to: Person
    labels: modelled by | worn by | runway model | has model
    flipped: modelled | wore | model for
    forward:
      roles: model | wearer
      phrases: whoever wore $ | the person who walked in $ | the model dressed in $
      questions: who wore $ | who walked the runway in $ | who had $ on | $ was seen on whom
    backward:
      phrases: the outfits $ wore | looks seen on $ | the clothes $ walked in
      questions: what did $ wear | what did $ have on | $ was dressed in what | which looks were seen on $
    sameTarget: other outfits seen on the model who wore $ | looks with the same wearer as $
  fabric:
    from: Garment
    to: Fabric
    labels: material | made of | has fabric | composition
    flipped: used in | material of | fabric for
    forward:
      roles: fabric | cloth | material
      phrases: the cloth $ is cut from | the stuff $ is made of | the textiles that went into $
      questions: what is $ made of | what is $ cut from | which cloth went into $ | $ is sewn out of what
    backward:
      phrases: clothes cut from $ | pieces in $ | anything sewn out of $
      questions: what comes in $ | what is cut from $ | $ went into which pieces | got anything in $
    sameTarget: pieces cut from the same cloth as $ | other clothes in the fabric of $
    sameSource: fabrics combined with $ | other textiles in garments that use $
  director:
    from: House
    to: Person
    labels: creative director | led by | has artistic director | head of design
    flipped: creative director of | leads | heads
    forward:
      roles: creative director | artistic director | creative lead
      phrases: whoever holds the creative reins at $ | the person at the helm of $ | the one who sets the style at $
      questions: who is at the helm of $ | who sets the style at $ | who has the top creative job at $ | $ is steered by whom
    backward:
      phrases: the label $ steers | the house with $ at the helm | brands headed by $
      questions: which label does $ head | where is $ in charge | $ holds the reins at which maison | what brand does $ steer
  parent:
    from: House
    to: House
    labels: owned by | parent brand | subsidiary of | has owner
    flipped: owns | has subsidiary | parent of
    forward:
      roles: owner | parent | parent company
      phrases: the house that owns $ | the group $ belongs to | the brand that bought $
      questions: who owns $ | who snapped up $ | $ sits under which group | whose stable is $ in
    backward:
      roles: subsidiary | sub-label
      phrases: the labels $ owns | brands under the umbrella of $ | the houses bought by $
      questions: what does $ own | who did $ snap up | which labels sit under $ | what is in the stable of $
    sameTarget: the sister brands of $ | labels under the same umbrella as $
  trained:
    from: Person
    to: Person
    labels: trained under | apprenticed to | has mentor | student of
    flipped: trained | mentor of | has apprentice
    forward:
      roles: mentor | teacher | master
      phrases: whoever taught $ the trade | the person $ learned from | the couturier who took $ on as an apprentice
      questions: who showed $ the ropes | who did $ learn from | who trained $ | $ started out assisting whom
    backward:
      roles: apprentice | protege | pupil
      phrases: the people $ trained | those who learned the trade from $ | everyone who came up under $
      questions: who learned from $ | who did $ train | who came up under $ | $ showed the ropes to whom
    sameTarget: the fellow apprentices of $ | others who learned from the mentor of $
  price:
    from: Garment
    to: number
    labels: retail price | price | has cost | list price
    forward:
      roles: price | cost | price tag
      phrases: the amount $ sells for | the figure on the tag of $ | the going rate for $
      questions: how much is $ | what would $ set me back | $ goes for what | how dear is $
    backward:
      phrases: pieces that cost $ | clothes selling for $ | garments tagged at $
      questions: what costs $ | what sells for $ | which piece is tagged at $ | what goes for exactly $
  shown:
    from: Collection
    to: date
    labels: show date | presented on | launch date
    forward:
      roles: show date | launch date
      phrases: the day $ was unveiled | the date $ hit the runway | the day of the show for $
      questions: when was $ unveiled | when did $ hit the catwalk | $ debuted when | what day was the show for $
    backward:
      phrases: collections unveiled on $ | the lines launched on $ | ranges that hit the runway on $
      questions: what was unveiled on $ | which line launched on $ | what hit the catwalk on $ | shows on $
chains:
  - +collection +house = what brand is $ | which label makes $
  - <collection +model = who walked in $ | $ runway models
  - +collection +shown = when was $ first seen on the catwalk | $ was unveiled when
  - <designer +fabric = what cloth does $ work with | textiles used by $
  - <model +designer = who has dressed $ | whose clothes has $ worn
  - <designer +model = who has $ dressed | who wore something by $
  - +director +trained = who taught the person steering $ | the creative lead at $ learned from whom
  - <trained <director = which labels are headed by pupils of $ | where are those who came up under $ in charge
  - <model +collection +house = which brands has $ walked for | $ has modelled for what labels
  - <house <collection +price = how much do clothes from $ cost | $ prices
  - <house <collection +model = who has walked for $ | catwalk faces of $
  - <fabric +collection +house = which labels use $ | brands that have shown something in $
  - +parent <parent ! +director = who heads the sister brands of $ | creative leads at other labels with the same owner as $
  - +collection +house +parent = who owns the brand that makes $ | which group is above the label selling $
  - <parent <house <collection +fabric = what textiles do the labels under $ use | cloth in the clothes of brands $ owns
words:
  - +parent <parent ! = sister brand | sister label | stablemate
  - +collection +house = brand | label
