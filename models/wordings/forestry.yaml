# Model-labelled wordings. The format is described in models/README.md.
classes:
  Stand:
    nouns: stand | compartment | forest parcel
    names: Cpt 14b | Raven Hill | Old Burn | ST-00921
  Forest:
    nouns: forest | woodland | forest estate
    names: Kielder | Black Wood of Rannoch | Three Rivers | Tongass
  Species:
    nouns: tree species | species | taxon
    names: Sitka spruce | Quercus robur | Douglas fir | silver birch
  Org:
    nouns: organization | company | forestry business
    names: Northern Timber | Larsen & Sons | Clear Cut Ltd | State Forests
  Harvest:
    nouns: harvest | felling operation | logging event
    names: HV-2022-31 | winter thinning 4 | job 7780
  Mill:
    nouns: mill | sawmill | processing plant
    names: Riverside Sawmill | Mill 3 | Kemi pulp works
  number:
    names: 42 | 1800 | 7.5
  date:
    names: 1974 | 2022-02-10 | 2009
relations:
  forest:
    from: Stand
    to: Forest
    labels: in forest | part of | stand forest | located within
    flipped: has stand | comprises
    forward:
      roles: forest | woodland
      phrases: the wood $ lies in | the forest around $ | the estate that takes in $
      questions: which wood is $ in | where does $ lie | $ is a block of what forest | what estate takes in $
    backward:
      roles: stand | compartment | block
      phrases: the blocks making up $ | parcels inside $ | the stands of $
      questions: what is $ divided into | which blocks lie in $ | compartments of $ | $ takes in which parcels
    sameTarget: other blocks in the same wood as $ | stands sharing a forest with $
  species:
    from: Stand
    to: Species
    labels: dominant species | stocked with | main tree species | planted with
    flipped: dominant in | grown in stand
    forward:
      roles: main tree | crop
      phrases: the trees growing in $ | the timber standing on $ | the species that fills $
      questions: what grows in $ | what kind of trees are on $ | $ is mostly what | what timber stands in $
    backward:
      phrases: the blocks full of $ | stands where $ grows | parcels given over to $
      questions: where do we grow $ | which blocks are mostly $ | $ stands | where is there standing $
    sameTarget: other stands of the same tree as $ | blocks with the same crop as $
  owner:
    from: Forest
    to: Org
    labels: owner | owned by | landowner | title holder
    flipped: owns | holds title to
    forward:
      roles: owner | landlord | proprietor
      phrases: whoever owns $ | the body holding the deeds to $ | the company $ belongs to
      questions: whose land is $ | who does $ belong to | who has the deeds to $ | $ is the property of whom
    backward:
      roles: holding | property
      phrases: the woods belonging to $ | land in the hands of $ | the forests $ owns
      questions: what land does $ have | which woods belong to $ | $ holds the deeds to what | woodland property of $
    sameTarget: other woods with the same owner as $ | forests in the same hands as $
  manager:
    from: Forest
    to: Org
    labels: managed by | manager | managing agent | steward
    flipped: manages | steward of
    forward:
      roles: manager | steward | agent
      phrases: whoever looks after $ | the firm running $ | the agent caring for $
      questions: who looks after $ | who runs $ day to day | $ is in whose care | who does the upkeep of $
    backward:
      phrases: the woods $ looks after | forests run by $ | the estates in the care of $
      questions: what does $ look after | which woods are run by $ | $ is the agent for what | where does $ do the upkeep
    sameTarget: other woods run by the same firm as $ | forests sharing a steward with $
  site:
    from: Harvest
    to: Stand
    labels: harvested stand | carried out in | felling site | operation area
    flipped: has harvest | felled in operation
    forward:
      roles: site | cutblock
      phrases: the block cut in $ | the stand cleared by $ | the parcel where $ happened
      questions: where did $ take place | which block was cut in $ | $ cleared what | what came down in $
    backward:
      roles: felling | cut | harvest
      phrases: the cuts made in $ | logging jobs on $ | the fellings at $
      questions: what logging has gone on in $ | which jobs cut into $ | fellings at $ | $ was cleared in which operation
  crew:
    from: Harvest
    to: Org
    labels: contractor | carried out by | logging contractor | operator
    flipped: carried out | contractor for
    forward:
      roles: contractor | logger | crew
      phrases: the outfit that did $ | whoever swung the saws in $ | the firm hired for $
      questions: who did $ | which outfit was hired for $ | $ was whose job | who did the cutting on $
    backward:
      roles: job | contract
      phrases: the cuts done by $ | jobs $ was hired for | the fellings $ handled
      questions: what jobs has $ done | which cuts were by $ | $ was hired for what | logging work by $
    sameTarget: other jobs by the same crew as $ | cuts sharing a contractor with $
  mill:
    from: Harvest
    to: Mill
    labels: delivered to | destination mill | supplies | timber buyer
    flipped: receives timber from | supplied by
    forward:
      roles: destination | buyer
      phrases: the mill that took the logs from $ | the plant fed by $ | the place the wood from $ went
      questions: where did the logs from $ go | who sawed the wood from $ | $ fed which mill | where was the load from $ hauled
    backward:
      phrases: the cuts that fed $ | fellings hauled to $ | the jobs supplying $
      questions: which cuts fed $ | what was hauled to $ | $ got logs from which jobs | harvests bound for $
  seed:
    from: Stand
    to: Stand
    labels: seed source | seeded from | regenerated from | provenance stand
    flipped: seed source for | supplied seed to
    forward:
      roles: seed source | mother stand
      phrases: the block whose seed started $ | the stand $ was raised from | the parcel that gave seed for $
      questions: where did the seed for $ come from | which block was $ raised from | $ is the progeny of what | whose cones started $
    backward:
      roles: daughter stand | progeny
      phrases: the blocks raised from the seed of $ | stands that $ gave seed for | the plantings descended from $
      questions: where was seed from $ sown | what was raised from $ | $ is mother to which stands | where did the cones of $ end up
    sameTarget: other stands from the same seed as $ | the sister plantings of $
  area:
    from: Stand
    to: number
    labels: area | hectares | stand size | net area
    forward:
      roles: size | acreage | extent
      phrases: the ground $ covers | the hectares in $ | how big $ is
      questions: how big is $ | how much ground does $ cover | $ in hectares | how much land does $ take up
    backward:
      phrases: blocks of $ hectares | stands covering $ ha | parcels measuring $ ha
      questions: which block covers $ hectares | what measures $ ha | $ hectare stands | parcels sized $
  date:
    from: Harvest
    to: date
    labels: harvest date | felled on | operation date | completed
    forward:
      roles: date | felling date
      phrases: the day $ happened | the date of $ | when $ was done
      questions: when was $ | when did $ take place | $ was done when | what day did the crew finish $
    backward:
      phrases: cuts made on $ | fellings from $ | the jobs done in $
      questions: what was cut on $ | which jobs date from $ | logging in $ | what fellings happened on $
chains:
  - <site +date = when was $ logged | when did the trees on $ come down
  - <site +crew = who logged $ | which outfit cut $
  - <site +mill = where did the timber from $ end up | who sawed the trees off $
  - <forest +species = what trees grow in the wood $ | $ tree mix
  - +forest +owner = whose land is the block $ on | who owns the trees in $
  - +seed +forest = which wood did the seed for $ come from | forest of the mother stand of $
  - <seed +area = how big are the blocks raised from $ | hectares of each planting sown with seed off $
  - <mill +site +species = what kinds of wood does $ saw | which trees end up at $
  - <mill +site +forest = which woods feed $ | where does $ source its logs by forest
  - <crew +site +forest = in which woods has $ been cutting | forests logged by $
  - <species <site +mill = which mills take $ | where does felled $ go
  - <owner <forest +species = what trees does $ own | timber types on land belonging to $
  - +seed <seed ! +species = what grows in the other blocks from the same seed as $ | main trees of the sister plantings of $
  - <mill +site +forest +owner = whose timber goes through $ | landowners supplying $
words:
  - <site +date = felling date | logging date
  - +forest +owner = landowner
