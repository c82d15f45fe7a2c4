# Model-labelled wordings. The format is described in models/README.md.
classes:
  Molecule:
    nouns: molecule | compound | chemical | substance
    kinds:
      alcohol: ethanol | glycerol | menthol
      sugar: glucose | fructose | lactose
      alkaloid: caffeine | nicotine | quinine
      lipid: sterol | triglyceride
  Group:
    nouns: functional group | group | moiety
    kinds:
      oxygen group: hydroxyl | carbonyl | carboxyl
      nitrogen group: amino group | nitro group
      hydrocarbon group: methyl | phenyl | vinyl
  Role:
    nouns: role | use | application
    kinds:
      biological role: hormone | toxin | metabolite
      chemical role: solvent | catalyst | buffer
      food additive: sweetener | preservative
  Reaction:
    nouns: reaction | transformation
    kinds:
      redox reaction: combustion | hydrogenation
      cleavage: hydrolysis | pyrolysis
      condensation: esterification | glycosylation
  Solubility:
    nouns: solubility | solubility class
    kinds:
      soluble: miscible | freely soluble
      partly soluble: sparingly soluble | slightly soluble
      insoluble: immiscible | practically insoluble
relations:
  group:
    from: Molecule
    to: Group
    labels: has part | has substituent group
    flipped: is substituent group from | part of
    forward:
      roles: substituent | moiety
      phrases: the groups on $ | the moieties that $ carries
      questions: what groups does $ carry | what is attached to the skeleton of $ | what is in the structure of $ | what hangs off a $ | what would a spectrum of $ reveal
      which: which %s does $ carry | what % is on a $ | which %s occur in $s
    backward:
      phrases: compounds carrying a $ | molecules with $s
      questions: what carries a $ | what has a $ on it | where do $s occur | which structures include a $ | what contains $s
      which: which %s carry a $ | what % contains $s | in which %s is there a $
  lacks:
    from: Molecule
    to: Group
    labels: lacks part | has no substituent
    flipped: absent from
    forward:
      roles: missing group
      phrases: groups missing from $ | the moieties $ does not carry
      questions: what is missing from $ | which groups does $ not have | what is $ free of | what won't show in a spectrum of $ | what do $s never carry
      which: which %s are missing from $ | what % does $ not carry | which %s is $ free of
    backward:
      phrases: compounds without a $ | molecules free of $s
      questions: what has no $ | what is free of $s | what never carries a $ | where is the $ missing | what tests negative for a $
      which: which %s have no $ | what % is free of $s | which %s come without a $
  role:
    from: Molecule
    to: Role
    labels: has role | bearer of
    flipped: role of | inheres in
    forward:
      roles: use | role
      phrases: what $ acts as | the uses of $
      questions: what is $ used as | what is $ good for | what does $ act as | why would you add $ | what do $s do
      which: which % does $ play | what %s can $ fill | as what % does $ serve
    backward:
      phrases: compounds that act as a $ | chemicals used as $s
      questions: what acts as a $ | what can I use as a $ | what counts as a $ | what makes a good $ | I need a $ so what are my options
      which: which %s act as $s | what % works as a $ | which %s are used as a $
  parent:
    from: Molecule
    to: Molecule
    transitive: true
    labels: has functional parent | derives from
    flipped: is functional parent of | derives into
    forward:
      roles: parent compound
      phrases: the compound $ is a modification of | the scaffold behind $
      questions: what is $ a modified form of | what is $ based on | what do you alter to get $ | what scaffold is behind $ | which structure does $ come from
      which: which % is $ based on | what % is modified to give $ | from which %s do $s come
      deep: what is $ ultimately based on | list all structural ancestors of $
    backward:
      roles: derivative
      phrases: modified forms of $ | the compounds based on $
      questions: what is based on $ | what do you get by modifying $ | what are the variants of $ | what is built on the $ scaffold | what derivatives has $
      which: which %s are based on $ | what % is a modified $ | which %s come from $
      deep: list derivatives of $ and their derivatives too | what comes from $ in any number of modifications
  input:
    from: Reaction
    to: Molecule
    labels: has input | has primary input | consumes
    flipped: input of
    forward:
      roles: reactant | starting material
      phrases: what $ uses up | the reagents for $
      questions: what goes into $ | what does $ use up | what do I need to run $ | what does $ start from | what reacts during $
      which: which %s go into $ | what % is used up by $ | which %s react in $
    backward:
      phrases: reactions that use up $ | what $ undergoes
      questions: what does $ undergo | what uses up $ | how does $ react | what can I run starting with $ | what does $ feed into
      which: which %s use up $ | what % does $ undergo | in which %s is $ a reactant
  output:
    from: Reaction
    to: Molecule
    labels: has output | has primary output
    flipped: output of | produced by
    forward:
      roles: product
      phrases: what $ yields | the compounds formed in $
      questions: what does $ yield | what comes out of $ | what is left after $ | what forms during $ | what do you get from $
      which: which %s form in $ | what % does $ give | which %s come out of $
    backward:
      roles: synthesis
      phrases: reactions that give $ | the ways to make $
      questions: how is $ made | what gives $ | how do I prepare $ | how do $s form | which step yields $
      which: which %s give $ | what % makes $ | by which % is $ prepared
  realized:
    from: Role
    to: Reaction
    labels: realized in | has realization
    flipped: realizes
    forward:
      phrases: reactions that call for a $ | where a $ does its work
      questions: when does a $ come into play | where do $s do their work | what calls for a $ | when do I need a $ | in what chemistry does a $ matter
      which: which %s call for a $ | in what % does a $ act | which %s depend on $s
    backward:
      phrases: the roles played during $ | the sorts of helper $ calls for
      questions: what sort of helper does $ need | which roles are played in $ | what kind of agent acts during $ | what roles must be filled for $ | what comes into play in $
      which: which %s are played in $ | what % does $ call for | which %s matter during $
  soluble:
    from: Molecule
    to: Solubility
    labels: has disposition | has quality
    flipped: disposition of
    forward:
      roles: solubility
      phrases: how well $ dissolves | the behaviour of $ in water
      questions: does $ dissolve in water | how well does $ dissolve | how soluble are $s | will $ mix with water | what happens when I stir $ into water
      which: which % does $ have | what % is listed for $ | in which % do $s fall
    backward:
      phrases: compounds that are $ | the $ chemicals
      questions: what is $ | what is $ in water | which chemicals count as $ | name something $ | what is rated $
      which: which %s are $ | what % is $ in water | which %s count as $
chains:
  - <input +output = what does $ react to give | what forms when $ is used up
  - <output +input = what do I react to make $ | starting materials for preparing $
  - <role +soluble = how well do compounds used as $s dissolve | do chemicals acting as a $ mix with water
  - <parent +role = what are derivatives of $ used as | what do modified forms of $ do
  - +output +group = what groups are on the products of $ | which moieties come out of $
  - <group +role = what are compounds with a $ good for | uses of molecules carrying $s
  - +parent +soluble = how well does the parent of $ dissolve | is the compound $ is based on soluble
  - <lacks <output = how are compounds with no $ made | which reactions give something free of $s
  - +role <role ! = what can replace $ | what else does the job of $
  - <realized <role = which chemicals can fill the roles in $ | what could act as the helper that $ needs
words:
  - <output +input = feedstock | synthetic precursor
  - +parent <parent ! = analogue | sister compound
  - <input +output = reaction product | conversion product
