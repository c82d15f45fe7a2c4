# Model-labelled wordings. The format is described in models/README.md.
classes:
  Structure:
    nouns: plant structure | plant part | plant organ
    kinds:
      root: taproot | prop root | root tuber
      leaf: frond | bract | cotyledon
      floral organ: petal | sepal | stamen | carpel
      fruit: drupe | berry | capsule
  Tissue:
    nouns: tissue | plant tissue
    kinds:
      vascular tissue: xylem | phloem
      dermal tissue: epidermis | periderm
      ground tissue: pith | cortex | mesophyll
  Plant:
    nouns: plant | taxon
    kinds:
      conifer: pine | larch | yew
      grass: bamboo | barley | reed
      legume: clover | lupin | vetch
  Function:
    nouns: function | job
    kinds:
      reproduction: pollen release | seed dispersal
      nutrition: light capture | water uptake | starch storage
      support: anchorage | climbing
  Shape:
    nouns: shape | form
    kinds:
      flat: ovate | lanceolate | palmate
      rounded: globose | ellipsoid
      elongated: tubular | filiform | conical
relations:
  partOf:
    from: Structure
    to: Structure
    transitive: true
    labels: part of | continuant part of | proper part of
    flipped: has part | has continuant part
    forward:
      roles: whole
      phrases: whatever a $ belongs to | the structures that contain a $
      questions: what does a $ belong to | where on the plant is a $ | what contains a $ | what bigger structure holds $s | what is a $ a piece of
      which: which %s contain a $ | in what % do I find $s | which % includes the $
      deep: what is a $ inside at any level | list every larger structure above a $
    backward:
      roles: part | component
      phrases: the pieces of a $ | what makes up a $
      questions: what are the pieces of a $ | what is inside a $ | what makes up $s | break down a $ for me | what will I see if I dissect a $
      which: which %s are in a $ | what %s make up a $ | which % sits within $s
      deep: what is in a $ down to the smallest piece | list all parts and subparts of a $
  develops:
    from: Structure
    to: Structure
    transitive: true
    labels: develops from | has developmental precursor
    flipped: develops into | developmental precursor of
    forward:
      roles: precursor
      phrases: what a $ grows out of | the earlier form of a $
      questions: what does a $ grow out of | what was a $ before | what turns into a $ | where do $s come from | what does a $ start as
      which: which % becomes a $ | what %s give rise to $s | from which % does a $ grow
      deep: trace a $ back through all its earlier forms | what does a $ ultimately come from
    backward:
      roles: later form
      phrases: what a $ becomes | the structures that grow out of $s
      questions: what does a $ become | what do $s turn into | what grows out of a $ | what does a $ mature into | what does a $ give rise to
      which: which % does a $ become | what %s arise from $s | into which % will a $ ripen
      deep: what can a $ eventually become | list every later form of a $
  tissue:
    from: Structure
    to: Tissue
    labels: composed primarily of | has tissue part
    flipped: primary constituent of
    forward:
      roles: tissue
      phrases: the tissue in a $ | what $s are built from
      questions: what is a $ made of | what tissue is in $s | what forms the bulk of a $ | what are $s built from | what layers show in a section of a $
      which: which % is a $ made of | what %s form a $ | which % fills $s
    backward:
      phrases: structures made of $ | the organs built from $
      questions: what is made of $ | where is $ found | which organs are mostly $ | what does $ form | where should I cut to see $
      which: which %s are made of $ | what % is mostly $ | in which %s is there $
  has:
    from: Plant
    to: Structure
    labels: has part | has anatomical structure
    flipped: present in taxon | in taxon
    forward:
      roles: organ
      phrases: the organs a $ bears | structures found on $s
      questions: what does a $ bear | what grows on $s | what organs does a $ have | what can I see on a $ | what do $s put out
      which: which %s does a $ bear | what % do $s have | which %s grow on a $
    backward:
      roles: bearer
      phrases: plants with $s | whatever bears a $
      questions: what bears $s | which plants have a $ | what do $s grow on | what can I grow to get $s | which species make $s
      which: which %s have $s | what % bears a $ | on which %s do $s grow
  lacks:
    from: Plant
    to: Structure
    labels: lacks part | lacks anatomical entity
    flipped: never in taxon | absent in taxon
    forward:
      roles: missing organ
      phrases: the organs missing from a $ | what $s do without
      questions: what is missing from a $ | what do $s never grow | which organs does a $ not have | what do $s do without | what won't I find on a $
      which: which %s are missing from $s | what % does a $ never grow | which %s do $s not have
    backward:
      phrases: plants without $s | whatever never grows a $
      questions: what has no $ | which plants do without $s | what never grows a $ | where are $s missing | what gets by with no $s
      which: which %s have no $ | what % never makes $s | which %s manage without a $
  function:
    from: Structure
    to: Function
    labels: has function | capable of
    flipped: function of
    forward:
      roles: purpose | job
      phrases: what a $ is for | the job done by $s
      questions: what is a $ for | what do $s do | why does a plant need $s | how does a $ help the plant | what is the point of a $
      which: which % does a $ serve | what %s do $s handle | for which % is a $ needed
    backward:
      phrases: the organs that handle $ | structures used for $
      questions: what handles $ | what does a plant use for $ | how do plants manage $ | which organ does the $ | what is responsible for $
      which: which %s take care of $ | what % is used for $ | which %s serve for $
  shape:
    from: Structure
    to: Shape
    labels: has quality | has morphology | bearer of
    flipped: inheres in | quality of
    forward:
      roles: shape | outline
      phrases: the outline of a $ | how $s are shaped
      questions: what does a $ look like | how are $s shaped | what outline has a $ | what form do $s take | how would I sketch a $
      which: which % does a $ take | what % are $s | which %s describe a $
    backward:
      phrases: structures that are $ | the $ organs
      questions: what is $ | which organs look $ | what has a $ outline | what would a botanist call $ | which bits of a plant are $
      which: which %s are $ | what % looks $ | which %s have a $ form
  conducts:
    from: Tissue
    to: Function
    labels: participates in | contributes to
    flipped: has participant
    forward:
      roles: contribution
      phrases: what $ helps with | the jobs that rely on $
      questions: what does $ help with | what is $ good for | what fails if $ is damaged | why does $ matter | what relies on $
      which: which %s rely on $ | what % does $ help with | in which % is $ involved
    backward:
      phrases: tissues involved in $ | the tissue behind $
      questions: what tissue is behind $ | which tissues help with $ | what layer matters for $ | which tissue does $ rely on | what tissues are active during $
      which: which %s help with $ | what % is involved in $ | on which % does $ rely
chains:
  - +has +shape = what shape are the organs of a $ | how do the parts of $s look
  - +has +tissue = what are the organs of a $ made of | which tissues occur in $s
  - <function <has = which plants have an organ for $ | what species are equipped for $
  - +develops +partOf = where does the thing that becomes a $ sit | what holds the precursor of a $
  - <partOf +function = what do the pieces of a $ do | what jobs are done inside a $
  - +lacks +function = what would the organs missing from a $ do | what are the parts $s lack normally for
  - <tissue +shape = what shape are organs made of $ | how do structures built from $ look
  - <develops +function = what does a $ do once it has changed into something else | what is the later form of a $ for
  - +function <function ! = what else does the job of a $ | which organs serve the same purpose as $s
  - <shape <has = which plants have $ organs | what grows something $
words:
  - +has +tissue = organ tissue | body tissue
  - +develops +shape = precursor shape | early outline
  - <partOf +function = component function | part job
