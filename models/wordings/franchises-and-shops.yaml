# Model-labelled wordings. The format is described in models/README.md.
classes:
  Shop:
    nouns: shop | outlet | store | franchise unit
    names: Bean There High Street | Store 0412 | Westfield Kiosk | The Corner Branch
  Brand:
    nouns: brand | franchise | chain
    names: Bean There | Quick Cuts | PitaPita | 24-7 Mart
  Company:
    nouns: company | business | legal entity
    names: Patel Holdings | Sunrise Foods LLC | JMK Retail | Open Door Group
  Person:
    nouns: person | employee | individual
    names: Gina Russo | Femi Lawal | H. Sato | Mark Shopland
  Centre:
    nouns: shopping centre | retail site | mall
    names: Riverside Mall | The Arcade | Gateway Retail Park | Market Square
  number:
    names: 6 | 18 | 35000
  date:
    names: 2018-03-10 | 1 October 2021 | 1999
relations:
  brand:
    from: Shop
    to: Brand
    labels: brand | trades as | has banner | outlet of
    flipped: has outlet | banner of
    forward:
      roles: chain | banner | fascia
      phrases: the name over the door of $ | the chain $ belongs to | the sign $ trades under
      questions: what name is over the door of $ | which chain is $ | $ trades under what sign | whose logo does $ carry
    backward:
      roles: branch | outlet | location
      phrases: the branches of $ | stores carrying the $ sign | the places trading as $
      questions: where can i find a $ | which stores carry the sign of $ | $ locations | what branches does $ have
    sameTarget: the other branches of the same chain as $ | stores under the same sign as $
  franchisee:
    from: Shop
    to: Company
    labels: franchisee | operated by | has operator | licensed to
    flipped: operates | franchisee of
    forward:
      roles: operator | franchisee
      phrases: the business running $ | the firm that bought the right to run $ | whoever keeps the takings of $
      questions: which business runs $ | who keeps the takings at $ | $ is in the hands of what firm | who holds the franchise for $
    backward:
      roles: unit | store
      phrases: the stores $ runs | the units in the hands of $ | branches whose takings go to $
      questions: what does $ run | which units has $ taken on | $ holds the franchise for what | stores in the hands of $
    sameTarget: other units run by the firm behind $ | stores with the same operator as $
  landlord:
    from: Shop
    to: Company
    labels: landlord | leased from | premises owned by
    flipped: landlord of | lets premises to
    forward:
      roles: landlord | lessor
      phrases: the firm $ pays rent to | whoever owns the building of $ | the company letting space to $
      questions: who does $ pay rent to | whose building is $ in | $ rents from whom | who could evict $
    backward:
      roles: tenant
      phrases: the stores paying rent to $ | shops in buildings of $ | the units $ lets space to
      questions: who pays rent to $ | which stores rent from $ | $ lets space to whom | who trades from premises of $
    sameTarget: other stores renting from the same firm as $ | shops sharing a landlord with $
  franchisor:
    from: Brand
    to: Company
    labels: franchisor | brand owner | licensed by
    flipped: franchises | owns brand
    forward:
      roles: franchisor | owner
      phrases: the company that sells the rights to $ | the group behind $ | whoever collects the royalties on $
      questions: who is behind $ | who do i apply to to open a $ | who collects royalties on $ | $ belongs to which group
    backward:
      roles: concept | chain
      phrases: the chains $ sells rights to | the concepts belonging to $ | names $ collects royalties on
      questions: what chains does $ have | which concepts can i buy into from $ | $ collects royalties on what | names belonging to $
    sameTarget: the sister chains of $ | other concepts from the group behind $
  manager:
    from: Shop
    to: Person
    labels: store manager | managed by | has manager
    flipped: manages | manager of
    forward:
      roles: manager | boss | shopkeeper
      phrases: the person in charge at $ | whoever heads the staff of $ | the boss on the floor at $
      questions: who is in charge at $ | who do i complain to at $ | $ has whom as boss | who does the rota at $
    backward:
      roles: store | branch
      phrases: the store $ is in charge of | the branches headed by $ | the place where $ is boss
      questions: where is $ in charge | which branch does $ head | $ is boss of what | whose rota does $ do
    sameTarget: other branches with the same boss as $ | stores whose manager also heads $
  centre:
    from: Shop
    to: Centre
    labels: located in | shopping centre | retail site
    flipped: has shop | houses
    forward:
      roles: mall | location
      phrases: the mall with $ in it | the precinct where $ trades | wherever $ is
      questions: where is $ | which mall has $ | $ trades in what precinct | where do i go for $
    backward:
      roles: shop | retailer
      phrases: the stores inside $ | the retailers trading at $ | places to shop in $
      questions: what is there at $ | where can i shop in $ | $ store directory | who trades at $
    sameTarget: the neighbours of $ | other stores in the same mall as $
  sub:
    from: Company
    to: Company
    labels: sub-franchises to | has sub-franchisee | grants rights to
    flipped: sub-franchisee of | master franchisee
    forward:
      roles: sub-franchisee
      phrases: the firms $ passes rights down to | operators signed up under $ | businesses that got their territory from $
      questions: who did $ sign up | who got their territory from $ | $ passes rights down to whom | who operates under $
    backward:
      roles: master franchisee | master licensee
      phrases: the firm $ got its rights from | the business that signed up $ | the master above $
      questions: who signed up $ | who did $ get its territory from | $ operates under whom | who passes rights down to $
    sameSource: other operators under the same master as $ | the fellow sub-franchisees of $
  relocated:
    from: Shop
    to: Shop
    labels: relocated from | replaces store | successor to
    flipped: relocated to | replaced by
    forward:
      roles: predecessor | old site
      phrases: the branch that shut when $ opened | the store $ moved out of | the unit $ took over from
      questions: where was $ before the move | what shut when $ opened | $ took over from which branch | which old store became $
    backward:
      roles: successor | new site
      phrases: the branch that took over from $ | the store $ moved into | the unit opened in place of $
      questions: where did $ move to | what opened instead of $ | where do customers of $ go now | $ became which store
  rival:
    from: Brand
    to: Brand
    symmetric: true
    labels: competes with | competitor | has rival
    forward:
      roles: rival | competitor
      phrases: the chains up against $ | the names fighting $ for customers | the alternatives to $
      questions: who is $ up against | what is an alternative to $ | $ fights whom for customers | who steals trade from $
    backward:
      phrases: chains that see $ as a threat | the names $ is up against | whoever vies with $
      questions: who sees $ as a threat | which chains vie with $ | who goes head to head with $ | $ is the competition for whom
  fee:
    from: Brand
    to: number
    labels: minimum investment | franchise fee | initial fee
    forward:
      roles: buy-in | entry cost
      phrases: the price of joining $ | the cash needed to open a $
      questions: how much to open a $ | what does it cost to buy into $ | what is the least i need to join $ | $ charges what up front
    backward:
      phrases: chains costing $ to join | concepts with a buy-in of $
      questions: what can i open for $ | which chain charges $ up front
  opened:
    from: Shop
    to: date
    labels: opening date | opened on | trading since
    forward:
      roles: first day | launch date
      phrases: the day $ first let customers in | the date $ began trading
      questions: when did $ start trading | $ has been there since when | when was the ribbon cut at $ | when did $ first open its doors
    backward:
      phrases: stores launched on $ | branches trading since $
      questions: what launched on $ | which branches date from $
chains:
  - <brand +centre = which malls have a $ | where will i find $
  - <centre +brand = what chains are at $ | big names in $
  - <brand +franchisee = who has bought into $ | firms running a $
  - <franchisee +brand = what chains does $ run | which signs does $ trade under
  - <franchisee +brand +franchisor = who does $ pay royalties to | $ licenses its store names from whom
  - <franchisor <brand +franchisee = who pays royalties to $ | operators in the network of $
  - <manager +franchisee = which firm does $ work for | who employs the store boss $
  - <franchisee +landlord = who does $ rent from | whose buildings are the stores of $ in
  - +sub <franchisee +centre = where do the operators under $ trade | malls with stores run by firms $ signed up
  - <relocated +centre = which mall did $ move to | where is the store that replaced $
  - +relocated +manager = who ran the old site of $ | boss of the branch $ took over from
  - +rival <brand +centre = where do the competitors of $ have stores | malls with a chain up against $
  - <brand +centre <centre +brand ! = what other chains share a mall with $ | who else trades where $ does
  - <brand +opened = when did each $ launch | $ branch opening days
  - <manager +brand +fee = what does it cost to join the chain $ works at | buy-in for the brand whose store $ heads
words:
  - <brand +franchisee = franchisee | operator
  - +brand +franchisor = franchisor
