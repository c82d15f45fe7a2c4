# Model-labelled wordings. The format is described in models/README.md.
classes:
  Compound:
    nouns: compound | substance | chemical | molecule
    names: acetic acid | 2,4-dinitrophenol | CHEBI 15377 | table salt | NaBH4
  Reaction:
    nouns: reaction | chemical process | transformation
    names: Haber process | RXN-10442 | Fischer esterification | step 3b
  Element:
    nouns: element | chemical element
    names: lead | sulfur | Fe | molybdenum
  Chemist:
    nouns: chemist | person | scientist
    names: Elin Dahlgren | K. Morimoto | August Brown
  Hazard:
    nouns: hazard | hazard class | risk category
    names: highly flammable | H314 | skin irritant | toxic to aquatic life
  number:
    names: 118 | 60.05 | 342.3
  date:
    names: 1774 | 1898-12-26 | 1940
  text:
    names: C2H4O2 | H2SO4 | CaCO3
relations:
  reactant:
    from: Reaction
    to: Compound
    labels: reactant | has input | consumes | starting material | reaction substrate
    flipped: reactant in | consumed by | input of
    forward:
      roles: reactant | starting material | feedstock | input
      phrases: the chemicals that go into $ | whatever $ uses up | the substances $ starts from
      questions: what goes into $ | what do I need to start $ | $ uses up what | what is on the left-hand side of $ | what gets converted in $
    backward:
      phrases: the reactions that consume $ | processes starting from $ | the transformations $ undergoes
      questions: which reactions use up $ | what is $ a feedstock for | $ goes into which processes | what reactions start with $
    sameTarget: reactions with the same starting material as $ | other processes that consume the inputs of $
    sameSource: the chemicals that react with $ | the co-reactants of $ | substances consumed together with $
  product:
    from: Reaction
    to: Compound
    labels: product | yields | has output | produces
    flipped: product of | produced by | formed in
    forward:
      roles: product | output | end result
      phrases: what comes out of $ | the substances formed in $ | the compounds $ gives
      questions: what do you get from $ | what does $ make | $ ends in which compound | what is left after $
    backward:
      roles: synthesis | preparation | synthetic route
      phrases: the reactions that give $ | ways of making $ | routes to $
      questions: how is $ made | which process yields $ | how do I prepare $ | $ is formed in what reaction
    sameTarget: other routes to the product of $ | reactions that give the same thing as $
    sameSource: the by-products formed alongside $ | the co-products of $
  catalyst:
    from: Reaction
    to: Compound
    labels: catalyst | catalysed by | has catalyst | promoted by
    flipped: catalyses | catalyst for | accelerates
    forward:
      roles: catalyst | promoter | accelerator
      phrases: whatever speeds up $ | the substance that catalyses $ | the compound that helps $ along
      questions: what speeds up $ | what makes $ go faster | $ runs over which catalyst | what lowers the barrier for $
    backward:
      phrases: the reactions catalysed by $ | processes that $ speeds up | transformations promoted by $
      questions: what does $ catalyse | which reactions go faster with $ | $ accelerates what | where is $ used as a catalyst
    sameTarget: reactions with the same catalyst as $ | other processes sped up by whatever speeds up $
  element:
    from: Compound
    to: Element
    labels: contains element | composed of | has constituent | elemental component
    flipped: element of | found in compound | constituent of
    forward:
      roles: constituent element | elemental makeup
      phrases: the elements in $ | the kinds of atom $ is built from | the elements that make up $
      questions: what is $ made of | which atoms are in $ | $ consists of what | what elements does $ break down into
    backward:
      roles: compound
      phrases: the compounds containing $ | substances with $ in them | $-bearing chemicals
      questions: what has $ in it | which molecules include $ | $ occurs in which substances | $ compounds
    sameTarget: compounds that share an element with $ | other substances built from the same elements as $
  solubleIn:
    from: Compound
    to: Compound
    labels: soluble in | dissolves in | has solvent | dissolved by
    flipped: solvent for | dissolves | has solute
    forward:
      roles: solvent
      phrases: the liquids that dissolve $ | whatever $ dissolves in | solvents for $
      questions: what does $ dissolve in | what will get $ into solution | $ is soluble in what | what dissolves $
    backward:
      roles: solute
      phrases: the substances soluble in $ | things $ can dissolve | compounds that go into solution in $
      questions: what dissolves in $ | what can $ dissolve | $ is a good solvent for what | which solids does $ take up
  isomer:
    from: Compound
    to: Compound
    symmetric: true
    labels: isomer of | has isomer | isomeric with
    flipped: has isomer | isomer of
    forward:
      roles: isomer | isomeric form
      phrases: the compounds isomeric with $ | rearranged forms of $ | the structural twins of $
      questions: what isomers does $ have | what is $ with its atoms rearranged | $ is isomeric with what | $ isomers
    backward:
      phrases: molecules that have $ as an isomer | whatever $ is an isomer of | substances isomeric to $
      questions: what is $ an isomer of | which molecules are isomeric to $ | whose isomer is $ | $ is a rearrangement of what
  hazard:
    from: Compound
    to: Hazard
    labels: hazard | has hazard statement | ghs classification | poses risk
    flipped: hazard of | applies to substance | warning for
    forward:
      roles: hazard | danger | risk | safety warning
      phrases: the dangers of handling $ | warnings on a bottle of $ | the risks $ poses
      questions: in what way is $ dangerous | what should I be careful of with $ | $ carries which warnings | what harm can $ do
    backward:
      phrases: the chemicals flagged $ | substances labelled $ | anything carrying the warning $
      questions: which chemicals are marked $ | what is classed as $ | $ applies to which substances | which bottles need a $ label
    sameTarget: chemicals with the same hazards as $ | other substances that carry the warnings of $
  discoverer:
    from: Element
    to: Chemist
    labels: discovered by | discoverer | first isolated by | has discoverer
    flipped: discovered | discoverer of | isolated
    forward:
      roles: discoverer | finder
      phrases: the chemist who found $ | whoever first isolated $ | the person credited with identifying $
      questions: who found $ | who do we have to thank for $ | $ was first identified by whom | who isolated $
    backward:
      roles: discovery | find
      phrases: the elements found by $ | whatever $ first isolated | elements credited to $
      questions: what did $ discover | what did $ add to the periodic table | $ is credited with finding what | which elements did $ identify
    sameTarget: other elements found by the discoverer of $ | elements with the same discoverer as $
    sameSource: the co-discoverers of $ | chemists who share a discovery with $
  boils:
    from: Compound
    to: number
    labels: boiling point | boils at | has boiling temperature | bp celsius
    forward:
      roles: boiling point | boiling temperature
      questions: how hot must $ get to boil | at what temperature does $ turn to vapour | $ bp | $ boils at how many degrees
    backward:
      phrases: liquids that boil at $ | compounds with a boiling point of $
      questions: what boils at $ degrees | which substance vaporises at $
  formula:
    from: Compound
    to: text
    labels: molecular formula | formula | has chemical formula
    forward:
      roles: formula | chemical formula
      questions: how is $ written in symbols | what is the chemical shorthand for $ | $ formula | how would a chemist notate $
    backward:
      phrases: the compound written $ | substances with the formula $
      questions: what is $ the formula of | which chemical does $ stand for
  discovered:
    from: Element
    to: date
    labels: discovery date | discovered in | year of isolation
    forward:
      roles: discovery date | year of discovery
      questions: when was $ found | since when have we known about $ | $ was first isolated in what year | when did $ join the periodic table
    backward:
      phrases: elements found in $ | the discoveries of the year $
      questions: what was discovered in $ | which element was first isolated in $
chains:
  - <reactant +product = what can be made from $ | what does $ turn into | $ reacts to give what
  - <product +reactant = what do you make $ from | raw materials for $
  - <product +catalyst = what catalyst do I need to make $ | what speeds up the production of $
  - <reactant +reactant ! = what else goes in when $ reacts | other reagents used together with $
  - +product +hazard = how is the stuff coming out of $ dangerous | $ product warnings
  - <product +reactant +hazard = what are the risks of the ingredients for making $ | safety warnings on $ precursors
  - <reactant +product +boils = at what temperature do things made from $ boil | bp of whatever $ is converted into
  - +catalyst +element +discoverer = who found the elements in the catalyst for $ | $ is sped up by something, who discovered its elements
  - <element <catalyst +product = what is made using $ based catalysts | outputs of reactions catalysed by compounds of $
  - +product +solubleIn +formula = formulas of solvents for what $ yields | the product of $ dissolves in what, in symbols
  - <product +reactant <product +reactant = what are the precursors of $ themselves made from | starting materials two steps back from $
words:
  - <product +reactant = precursor | raw material
  - <reactant +product = derivative | downstream product
  - <reactant +reactant ! = reaction partner | co-reactant
