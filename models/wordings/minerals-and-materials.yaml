# Model-labelled wordings. The format is described in models/README.md.
classes:
  Mineral:
    nouns: mineral | mineral species | ore
    names: galena | rose quartz | IMA 2014-059 | fool's gold | bauxite
  Element:
    nouns: element | chemical element | metal
    names: copper | Fe | tungsten | lithium
  Mine:
    nouns: locality | mine | deposit
    names: Broken Hill | Tsumeb | Last Chance Mine | Pit 7
  Material:
    nouns: material | alloy | engineering material
    names: 316L | naval brass | Ti-6Al-4V | cast iron
  Share:
    nouns: composition entry | constituent record | component share
    names: CMP-0412 | fraction 3 | 316L nickel share
  Product:
    nouns: application | product | use
    names: turbine blades | surgical implants | ship propellers | cutlery
  Person:
    nouns: person | mineralogist | scientist
    names: James Smithson | Marie Sklodowska | A. G. Werner
  number:
    names: 7 | 1450 | 2.65
  date:
    names: 1832 | 1967 | 2014-09-01
relations:
  ore:
    from: Mineral
    to: Element
    labels: ore of | source of element | yields | mined for
    flipped: extracted from | has ore
    forward:
      roles: yield
      phrases: the metal you get out of $ | what is smelted from $ | the element won from $
      questions: what do you get out of $ | what is $ dug up for | $ is smelted into what | which metal comes from $
    backward:
      roles: ore | source mineral
      phrases: the rocks $ is won from | minerals dug for $ | the ores that give $
      questions: what is $ smelted from | which rocks give $ | $ comes out of what mineral | what do you dig up to get $
    sameTarget: other ores of the same metal as $ | minerals that yield what $ does
  found:
    from: Mineral
    to: Mine
    labels: occurs at | found in | occurrence | reported from
    flipped: has mineral | produces
    forward:
      roles: locality | source
      phrases: the places $ turns up | mines where $ is dug | the deposits holding $
      questions: where can I find $ | where is $ dug | $ turns up where | which pits have $
    backward:
      roles: mineral | output
      phrases: the minerals dug at $ | what comes out of $ | crystals collected from $
      questions: what comes out of $ | what can I collect at $ | $ holds which minerals | what is in the ground at $
    sameTarget: other minerals from the same mine as $ | the crystals that turn up alongside $
  type:
    from: Mineral
    to: Mine
    labels: type locality | first described from | discovery site
    flipped: type locality of | type mineral
    forward:
      roles: type locality | discovery site
      phrases: the place $ was first identified | the mine where $ came to light | the original source of $
      questions: where was $ discovered | where did $ first come to light | $ was originally identified where | which mine gave the world $
    backward:
      roles: type mineral
      phrases: the minerals discovered at $ | species first identified in $ | the new finds from $
      questions: what was discovered at $ | which minerals first came to light in $ | $ gave the world what | new species from $
  alters:
    from: Mineral
    to: Mineral
    labels: alters to | weathers to | alteration product | decomposes into
    flipped: alteration product of | forms from | secondary after
    forward:
      roles: weathering product
      phrases: what $ breaks down into | the mineral $ turns into | the crust that forms on $
      questions: what does $ turn into | what is left when $ rots | $ breaks down to what | what forms out of $
    backward:
      roles: precursor | parent mineral
      phrases: the minerals that break down into $ | what $ started out as | the rock $ forms out of
      questions: what turns into $ | what was $ originally | $ forms out of what | what has to decay to give $
    sameTarget: other minerals that break down into the same thing as $ | minerals with the same weathering product as $
  eponym:
    from: Mineral
    to: Person
    labels: named after | eponym | named in honour of
    flipped: eponym of | honoured by mineral
    forward:
      roles: namesake | eponym
      phrases: the person $ takes its name from | whoever $ honours | the scientist remembered in $
      questions: who does $ get its name from | who does $ honour | $ commemorates whom | whose name does $ bear
    backward:
      phrases: the minerals honouring $ | stones bearing the name of $ | the species that commemorates $
      questions: what bears the name of $ | which mineral honours $ | $ lent a name to what | what was christened for $
  share:
    from: Material
    to: Share
    labels: has composition | constituent entry | composition | made up of
    flipped: composition of | entry for material
    forward:
      roles: composition entry | fraction
      phrases: the recipe lines of $ | the fractions listed for $ | the composition records of $
      questions: what fractions are listed for $ | composition records of $ | $ has which recipe lines | which entries make up the spec of $
    backward:
      roles: alloy | material
      phrases: the alloy $ is listed for | the material whose spec has $ | the grade described by $
      questions: which alloy is $ for | $ belongs to what grade | whose spec has $ | what material does $ describe
  element:
    from: Share
    to: Element
    labels: element | constituent element | share of | component
    flipped: constituent in | has share entry
    forward:
      roles: element | ingredient
      phrases: the metal $ refers to | the element named in $ | what $ is a fraction of
      questions: which metal is $ about | what element does $ name | $ is a fraction of what | what does $ specify
    backward:
      roles: fraction
      phrases: the entries naming $ | recipe lines for $ | the fractions of $
      questions: which entries name $ | recipe lines with $ | $ appears in which fractions | what records specify $
  use:
    from: Material
    to: Product
    labels: used for | application | used in | typical use
    flipped: made from | uses material
    forward:
      roles: use | application
      phrases: the things made of $ | what $ goes into | products built from $
      questions: what is made of $ | what is $ good for | $ ends up in what | what do people build from $
    backward:
      roles: material
      phrases: the stuff $ is made of | alloys chosen for $ | the metal that goes into $
      questions: what is $ made of | what would you build $ from | $ calls for which alloy | material for $
    sameTarget: other alloys used for the same things as $ | materials that compete with $
    sameSource: other things made of the same stuff as $ | products sharing a material with $
  hardness:
    from: Mineral
    to: number
    labels: hardness | Mohs hardness | scratch hardness
    forward:
      roles: hardness
      phrases: the mohs number of $ | how hard $ is | the scratch rating of $
      questions: how hard is $ | how easily does $ scratch | $ on the mohs scale | how soft is $
    backward:
      phrases: minerals rated $ on mohs | stones of hardness $ | crystals as hard as $ on the scale
      questions: what rates $ on mohs | which stones have hardness $ | mohs $ minerals | what scratches at $
  heat:
    from: Material
    to: number
    labels: maximum service temperature | highest operating temperature | temperature limit
    forward:
      roles: heat limit
      phrases: the heat $ can stand | the top working temperature of $ | how hot $ can run
      questions: how hot can $ get | how much heat will $ take | $ is good up to what temperature | heat limit of $
    backward:
      phrases: alloys good up to $ degrees | materials rated to $ | grades with a heat limit of $
      questions: what is rated to $ degrees | which alloy tops out at $ | grades limited to $ c | $ degrees is the limit for what
  year:
    from: Mineral
    to: date
    labels: year described | discovery year | approved on
    forward:
      roles: discovery year
      phrases: the year $ was identified | the date $ became known | when $ was described
      questions: when was $ discovered | since when has $ been known | $ was identified when | what year was $ recognised
    backward:
      phrases: minerals identified in $ | the new species of $ | stones known since $
      questions: what was identified in $ | which minerals date from $ | new species in $ | what was recognised on $
chains:
  - +share +element = what is in $ | which metals are mixed to make $ | $ ingredients
  - <element <share = which alloys have $ in them | what is $ mixed into
  - <ore +found = where is $ mined | which pits produce $
  - <found +ore = what metals come out of $ | what is $ mined for
  - +alters +hardness = how hard is what $ turns into | mohs of the weathering product of $
  - <alters +found = where do you find the minerals that break down into $ | mines with the precursor of $
  - <eponym +type = where was the mineral honouring $ discovered | the stone named for $ first came to light where
  - <use +heat = how much heat can the alloys in $ take | temperature limit of what $ is made of
  - <use +share +element = which metals go into $ | elements needed to make $
  - <element <share +use = what does $ end up in | products that depend on $
  - +share +element <ore = which ores do you need to make $ | rocks behind the metals in $
  - +type <type ! +year = when were the other minerals discovered at the same place as $ described | years for other new species from the type locality of $
  - <ore +alters +hardness = how hard is the stuff that ores of $ weather into | mohs of the breakdown products of $ ores
  - +share +element <ore +found = where are the raw materials for $ dug | mines that feed production of $
words:
  - +share +element = ingredient | alloying element
