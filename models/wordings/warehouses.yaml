# Model-labelled wordings. The format is described in models/README.md.
classes:
  Warehouse:
    nouns: warehouse | distribution centre | storage facility
    names: Daventry DC | WH-03 | North Shed | Cold Store Two
  Bin:
    nouns: bin | storage location | slot
    names: A-12-04 | Rack 7 Top | BULK-019 | Returns Cage
  Product:
    nouns: product | sku | article
    names: M8 Hex Bolt | SKU-449120 | Oat Milk 1L | Pick Me Up Bars
  Stock:
    nouns: stock record | inventory entry | stock balance
    names: STK-20981 | quant 5530 | LPN 000771
  Task:
    nouns: pick task | warehouse task | move order
    names: PK-66102 | Wave 4 Line 9 | task 318
  Worker:
    nouns: worker | operative | employee
    names: Jan Kubiak | Aisha Noor | op 2214 | Ray Stack
  number:
    names: 240 | 1000 | 36
  date:
    names: 2025-08-31 | 14 May 2024 | 2026-01-15
relations:
  warehouse:
    from: Bin
    to: Warehouse
    labels: in warehouse | site | located in | bin facility
    flipped: has bin | contains location
    forward:
      roles: site | building | depot
      phrases: the shed where $ is | the building housing $ | the site that has $
      questions: which building is $ in | what site has $ | $ is in which shed | where do i drive to for $
    backward:
      roles: bin | shelf | slot
      phrases: the shelves in $ | the racking inside $ | storage spots at $
      questions: what shelves does $ have | which slots are inside $ | $ racking | list the storage spots at $
    sameTarget: other shelves in the same building as $ | slots at the same site as $
  product:
    from: Stock
    to: Product
    labels: product | stocked item | of sku | has article
    flipped: has stock | stocked as
    forward:
      roles: item | sku
      phrases: the goods counted in $ | the article $ is for | the stuff recorded by $
      questions: what goods is $ for | what does $ count | $ records which article | what stuff is $
    backward:
      roles: stock line | inventory entry
      phrases: the balances for $ | the inventory lines of $ | records counting $
      questions: what balances exist for $ | which lines count $ | $ inventory entries | where in the ledger is $
    sameTarget: other balances of the same goods as $ | lines for the same article as $
  bin:
    from: Stock
    to: Bin
    labels: stored in | bin | stock location | held at
    flipped: holds | has stock record
    forward:
      roles: shelf | spot | position
      phrases: the shelf $ sits on | the spot where $ is kept | wherever $ was put away
      questions: where is $ sitting | which shelf has $ | $ was put away where | where do i find $
    backward:
      roles: stock line
      phrases: the balances sitting on $ | the inventory lines kept at $ | the records put away to $
      questions: which balances sit on $ | what lines are kept at $ | $ carries what records | ledger entries for the shelf $
    sameTarget: other lines on the same shelf as $ | balances kept together with $
  source:
    from: Task
    to: Bin
    labels: source location | pick from | from bin
    flipped: source of | picked by task
    forward:
      roles: origin | pick face
      phrases: the shelf $ takes from | the spot emptied by $ | the slot where $ starts
      questions: where does $ take from | which shelf does $ empty | $ starts where | where do i grab the goods for $
    backward:
      roles: withdrawal | outbound move
      phrases: the jobs taking from $ | moves out of $ | the picks that empty $
      questions: what is taking from $ | which jobs draw on $ | moves out of $ | $ gets emptied by what
    sameTarget: other jobs drawing on the same shelf as $ | moves starting where $ does
  target:
    from: Task
    to: Bin
    labels: destination location | put to | to bin
    flipped: destination of | filled by task
    forward:
      roles: destination | drop point
      phrases: the shelf $ fills | the spot where $ ends | the slot $ brings goods to
      questions: where does $ drop off | which shelf does $ fill | $ ends where | where do i set down the goods for $
    backward:
      roles: inbound move | putaway
      phrases: the jobs filling $ | moves into $ | the putaways headed for $
      questions: what is coming into $ | which jobs fill $ | moves into $ | $ is the drop point for what
    sameTarget: other jobs filling the same shelf as $ | moves ending where $ does
  picker:
    from: Task
    to: Worker
    labels: picker | assigned to | performed by | has operative
    flipped: performs | picker of
    forward:
      roles: picker | handler
      phrases: whoever does $ | the hand given $ | the person carrying out $
      questions: who is doing $ | who got given $ | $ is on whose scanner | who carried out $
    backward:
      roles: job | pick
      phrases: the jobs given to $ | the moves $ carries out | the work on the scanner of $
      questions: what is $ doing | which jobs went to $ | $ to-do list | what has $ been given
    sameTarget: other jobs for the person doing $ | moves with the same picker as $
  replenishes:
    from: Warehouse
    to: Warehouse
    labels: replenishes | supplies | ships stock to
    flipped: replenished by | supplied from
    forward:
      roles: downstream site | satellite
      phrases: the sites $ tops up | depots that draw their goods from $ | the sheds $ keeps filled
      questions: which sites does $ top up | who draws goods from $ | $ restocks where | who runs dry if $ shuts
    backward:
      roles: feeder | upstream site
      phrases: the site that tops up $ | the depot $ draws its goods from | whichever shed keeps $ filled
      questions: who tops up $ | where does $ get its goods | $ is restocked from where | which depot does $ rely on
    sameSource: other sites topped up from the same depot as $ | sheds sharing a feeder with $
  packs:
    from: Product
    to: Product
    labels: kit component | contains | bundle includes
    flipped: component of | included in kit
    forward:
      roles: component | content
      phrases: the items packed inside $ | the pieces that make up $ | whatever goes into $
      questions: what goes into $ | what is in the box with $ on it | $ is put together from what | what do i need to make up $
    backward:
      roles: kit | bundle
      phrases: the kits with $ inside | the sets $ goes into | bundles made up using $
      questions: what does $ go into | which sets have $ inside | $ gets boxed into what | which kits need $
    sameSource: the items bundled together with $ | other pieces in the same kit as $
  quantity:
    from: Stock
    to: number
    labels: quantity on hand | units | stock level
    forward:
      roles: count | quantity
      phrases: the units left in $ | the amount recorded on $
      questions: how many are in $ | how much is left of $ | $ stands at what | what is the count on $
    backward:
      phrases: balances of $ units | lines standing at $
      questions: which line has $ left | what stands at $
  expiry:
    from: Stock
    to: date
    labels: expiry date | best before | use by
    forward:
      roles: sell-by date | expiry
      phrases: the day $ goes off | the date $ must be used by
      questions: when does $ go off | how long will $ keep | $ is good until when | when must $ be thrown out
    backward:
      phrases: lines going off on $ | batches good until $
      questions: what goes off on $ | which batches last until $
  load:
    from: Bin
    to: number
    labels: maximum load | weight limit | max capacity kg
    forward:
      roles: load limit | rating
      phrases: the weight $ can bear | the most $ will hold
      questions: how much can $ bear | how many kilos will $ take | $ is rated for what | what is the heaviest load allowed on $
    backward:
      phrases: shelves rated for $ | slots that bear $ kilos
      questions: which shelf takes $ kilos | what is rated for $
chains:
  - <product +bin = where do we keep $ | which shelf is $ on | $ whereabouts
  - <bin +product = what is on $ | what goods sit in $
  - <product +quantity = how many $ are left | how much $ is on each shelf
  - <product +bin +warehouse = which sites have $ | who has $ in stock | $ is available from what depot
  - <warehouse <bin +product = what does $ carry | goods kept at $
  - <product +expiry = when does our $ go off | $ use-by dates
  - <source +picker = who took from $ | who has been emptying $
  - <picker +target = where is $ dropping things | which shelves does $ fill
  - <source +target = where do goods from $ get moved | things leaving $ end up where
  - +packs <product +bin = where are the pieces for $ | shelves to visit to make up $
  - +source <bin +product = what is on the shelf $ takes from | goods at the starting point of $
  - <product +bin <bin +product ! = what else is on the same shelf as $ | other goods stored together with $
  - <replenishes <warehouse <bin +product = what does the depot that tops up $ carry | goods $ could get from its feeder
  - <picker +source +warehouse = which building does $ pick in | $ takes goods from shelves at what site
  - <packs <product +quantity = how many of each kit containing $ do we have | stock levels of the sets $ goes into
words:
  - <bin +product = content
  - <product +quantity = stock level
  - <product +bin = storage spot | shelf
