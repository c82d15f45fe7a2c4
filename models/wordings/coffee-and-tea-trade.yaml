# Model-labelled wordings. The format is described in models/README.md.
classes:
  Lot:
    nouns: lot | batch | consignment
    names: LOT-23-0815 | Guji Natural 7 | First Flush DJ-4 | Peaberry Reserve
  Estate:
    nouns: estate | farm | plantation | garden
    names: Finca La Esperanza | Misty Ridge | Kiambu Block 12 | Glenmore Garden
  Region:
    nouns: region | origin | growing area
    names: Huila | Darjeeling | Sidama | Wuyi Mountains
  Company:
    nouns: company | trader | merchant
    names: Meridian Commodities | Bean There Ltd | Van Doorn & Sons | TQX Imports
  Sale:
    nouns: sale | contract | transaction
    names: CT-88310 | auction sale 14-221 | deal 507
  Blend:
    nouns: blend | product | retail blend
    names: Morning Call | House Espresso No. 3 | Russian Caravan | After Eight Bells
  Cultivar:
    nouns: cultivar | variety | varietal
    names: Bourbon | SL28 | Yabukita | Gesha
  number:
    names: 4.2 | 1850 | 19 | 2100
  date:
    names: 2023-04-02 | November 2021 | 2024-01-19
relations:
  estate:
    from: Lot
    to: Estate
    labels: grown at | producer | source estate | has farm
    flipped: produced | has lot | yields
    forward:
      roles: grower | farm | producer
      phrases: the farm that grew $ | the garden $ was picked at | the plantation behind $
      questions: who grew $ | where was $ picked | $ traces back to which farm | off whose land did $ come
    backward:
      roles: crop | lot | harvest
      phrases: the batches picked at $ | the output of $ | everything $ has grown
      questions: what has $ grown | what came off $ | $ yielded which batches | crops from $
    sameTarget: other batches off the farm that grew $ | lots from the same garden as $
  region:
    from: Estate
    to: Region
    labels: region | located in | growing area | has origin
    flipped: has estate | contains farm | origin of
    forward:
      roles: region | origin | district
      phrases: the area $ farms in | the district around $ | the origin $ belongs to
      questions: where is $ | what area does $ farm in | $ lies in which district | which origin covers $
    backward:
      roles: farm | grower | garden
      phrases: the growers in $ | gardens across $ | the plantations of $
      questions: who farms in $ | which gardens are in $ | $ growers | what plantations does $ have
    sameTarget: farms in the same district as $ | the other growers in the area of $
  cultivar:
    from: Lot
    to: Cultivar
    labels: variety | cultivar | has varietal | plant type
    flipped: variety of | grown as | found in lot
    forward:
      roles: variety | varietal | strain
      phrases: the kind of plant $ came from | the strain in $ | the type of bush behind $
      questions: what strain is $ | what sort of bush did $ come off | $ is which varietal | what kind of bean is $
    backward:
      phrases: batches of $ | lots picked from $ plants | the crops of the $ strain
      questions: which batches are $ | what was picked from $ bushes | any $ in stock | $ lots
    sameTarget: batches of the same strain as $ | other lots of the varietal in $
  bred:
    from: Cultivar
    to: Cultivar
    labels: bred from | parent variety | selection of | descends from
    flipped: parent of | gave rise to | has descendant
    forward:
      roles: parent | progenitor | parent stock
      phrases: the strain $ was developed from | the plants crossed to make $ | the stock $ mutated from
      questions: what was crossed to get $ | what is $ a mutation of | $ stems from what | which plant gave us $
    backward:
      roles: descendant | offspring | offshoot
      phrases: strains developed from $ | the hybrids with $ as a parent | the mutations of $
      questions: what was developed from $ | what did $ give us | what stems from $ | $ is a parent of what
    sameTarget: the sibling strains of $ | varieties from the same stock as $
  lot:
    from: Sale
    to: Lot
    labels: lot sold | covers lot | goods | has item
    flipped: sold in | traded under | subject of sale
    forward:
      roles: lot | merchandise
      phrases: the batch that changed hands in $ | the goods under $ | the lot traded in $
      questions: what changed hands in $ | what goods does $ cover | $ was for which batch | what was traded under $
    backward:
      roles: sale | deal
      phrases: the deals for $ | contracts covering $ | the trades in which $ changed hands
      questions: which deals cover $ | under what contract did $ go | $ was traded in what | transactions on $
  buyer:
    from: Sale
    to: Company
    labels: buyer | sold to | purchaser | has customer
    flipped: buyer in | purchase | bought under
    forward:
      roles: buyer | purchaser
      phrases: whoever paid in $ | the firm taking delivery under $ | the winning bidder in $
      questions: who paid in $ | who takes delivery under $ | who got the goods in $ | $ was knocked down to whom
    backward:
      roles: purchase | order
      phrases: the purchases of $ | deals where $ was paying | contracts delivering to $
      questions: what purchases did $ make | in which deals did $ pay | $ takes delivery under what | orders placed by $
  seller:
    from: Sale
    to: Company
    labels: seller | sold by | vendor | has supplier
    flipped: seller in | made sale | vendor of
    forward:
      roles: seller | vendor
      phrases: whoever got paid in $ | the firm shipping under $ | the party that let the goods go in $
      questions: who got paid in $ | who ships under $ | who offloaded the goods in $ | $ was invoiced by whom
    backward:
      roles: sale | disposal
      phrases: the sales made by $ | deals where $ got paid | contracts $ has to fill
      questions: what sales did $ make | in which deals did $ get paid | $ ships under what | contracts invoiced by $
  contains:
    from: Blend
    to: Lot
    labels: contains | component | blended from | has ingredient lot
    flipped: used in | component of | goes into
    forward:
      roles: component | ingredient
      phrases: the batches that go into $ | the lots mixed to make $ | the contents of $
      questions: what goes into $ | what is $ mixed from | what is in a bag of $ | $ is made up of which batches
    backward:
      phrases: the blends $ went into | products made with $ | the mixes that use $
      questions: where did $ end up | what is made with $ | $ went into which products | which mixes use $
    sameTarget: blends that share a component with $ | other products using the same lots as $
    sameSource: the lots mixed with $ | other batches in the same blend as $
  maker:
    from: Blend
    to: Company
    labels: made by | roaster | packer | brand owner
    flipped: makes | markets | has product
    forward:
      roles: maker | roaster | blender
      phrases: the firm that packs $ | whoever roasts $ | the house behind $
      questions: who makes $ | who roasts $ | whose name is on the tin of $ | $ is packed by whom
    backward:
      roles: product | blend
      phrases: the range of $ | blends packed by $ | the products $ puts on shelves
      questions: what does $ make | what does $ roast | $ packs which blends | what is in the range of $
    sameTarget: other blends from the house behind $ | products by the same roaster as $
  price:
    from: Sale
    to: number
    labels: price per kg | unit price | hammer price
    forward:
      roles: price | rate
      phrases: the rate agreed in $ | the amount per kilo in $ | the figure $ closed at
      questions: what did $ close at | how much a kilo in $ | $ was struck at what rate | what was paid under $
    backward:
      phrases: deals struck at $ | sales that closed at $ | contracts at $ a kilo
      questions: what closed at $ | which deals were struck at $ | trades at $ a kilo | where was the rate $
  altitude:
    from: Estate
    to: number
    labels: highest elevation | altitude | metres above sea level
    forward:
      roles: altitude | elevation
      phrases: the height $ sits at | the elevation of $ | the top altitude reached by $
      questions: how high up is $ | how far above the sea is $ | $ sits at what height | $ masl
    backward:
      phrases: farms at $ metres | gardens $ metres up | estates sitting at $
      questions: who farms at $ metres | which garden is $ metres up | what sits at $ masl | estates at a height of $
  harvested:
    from: Lot
    to: date
    labels: harvest date | picked on | crop date
    forward:
      roles: harvest date | picking date
      phrases: the day $ was plucked | the time $ came off the bush | the crop date of $
      questions: when was $ picked | how fresh is $ | when did $ come off the bush | $ was plucked when
    backward:
      phrases: batches plucked on $ | lots gathered on $ | the pickings of $
      questions: what was picked on $ | which batches were gathered on $ | crop from $ | what came off the bush on $
chains:
  - <lot +buyer = who bought $ | $ went to whom
  - <lot +seller = who sold $ | who had $ on offer
  - <lot +price = what did $ fetch | $ went for how much
  - <buyer +seller = who does $ buy from | who sells to $
  - <seller +buyer = who buys from $ | who does $ sell to
  - <buyer +lot = what has $ bought | batches snapped up by $
  - +estate +altitude = how high was $ grown | $ growing elevation
  - +cultivar +bred = what does the strain in $ stem from | parent stock of the plants behind $
  - <bred <cultivar = batches of anything developed from $ | lots from the descendants of $
  - +contains +estate +region = where does $ come from | origins in $
  - <buyer +lot +estate = which farms does $ source from | growers whose crop $ has bought
  - <estate <lot +price = what does the crop of $ fetch | rates paid for leaf from $
  - <estate <contains +maker = which roasters use beans from $ | who packs something grown at $
  - <region <estate +cultivar = what strains are grown in $ | $ varietals
  - <region <estate <lot +buyer = who buys from farms in $ | importers of crop grown in $
  - <buyer +seller <seller +buyer ! = who else buys from the suppliers of $ | other customers of the firms that sell to $
words:
  - <buyer +seller = supplier | vendor
  - <seller +buyer = customer | client
  - +estate +region = origin
