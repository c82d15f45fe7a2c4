# Model-labelled wordings. The format is described in models/README.md.
classes:
  Order:
    nouns: order | purchase | sales order | sale
    names: ORD-100482 | 114-7720931 | web order 5531 | SO2291
  Customer:
    nouns: customer | shopper | client | person
    names: Lena Fischbach | Corner Cafe Ltd | C-00917 | Marcus Bell | sunnyday88
  Line:
    nouns: order line | line item | order detail
    names: OL-100482-2 | item_77310 | LN0045
  Product:
    nouns: product | article | item | merchandise
    names: Cast Iron Skillet 28cm | SKU-55120 | Good Morning Blend | Just Right Pillow | AirLite 2
  Category:
    nouns: category | product group | department
    names: Kitchen and Dining | beverages | Back to School | CAT-12
  Brand:
    nouns: brand | label | make
    names: Hearthstone Home | Nuvo | Plain & Simple | K9 Choice
  Store:
    nouns: store | shop | branch | outlet
    names: High Street Leeds | Store 214 | Airport Express | Westgate Mall
  number:
    names: 19.99 | 3 | 240
  date:
    names: 2024-11-29 | 2023-07-08 | 2025-01-02
relations:
  buyer:
    from: Order
    to: Customer
    labels: placed by | customer | ordered by | has buyer | sold to
    flipped: placed order | has order | buyer of
    forward:
      roles: buyer | customer | purchaser
      phrases: the person who placed $ | whoever checked out $ | the shopper behind $
      questions: who placed $ | whose order is $ | who put in $ | $ was made by which shopper
    backward:
      roles: order | order history
      phrases: the orders $ placed | sales made to $ | the checkouts by $
      questions: which orders did $ make | pull up the order history for $ | what sales did we ring up for $ | $ put in which orders
    sameTarget: other orders by the buyer of $ | sales to the same shopper as $
  recipient:
    from: Order
    to: Customer
    labels: ship to | recipient | delivered to | has addressee
    flipped: recipient of | receives | addressee of
    forward:
      roles: recipient | addressee | receiver
      phrases: the person $ is being sent to | whoever gets $ | the name on the parcel for $
      questions: who is $ going to | who receives $ | whose doorstep does $ land on | $ gets delivered to whom
    backward:
      roles: delivery | parcel
      phrases: the orders sent to $ | parcels addressed to $ | deliveries meant for $
      questions: which orders are going to $ | what parcels is $ expecting | what was mailed to $ | $ received which deliveries
    sameTarget: other parcels for the recipient of $ | orders going to the same person as $
  line:
    from: Order
    to: Line
    labels: has line item | order line | includes line | order details
    flipped: belongs to order | line of | in order
    forward:
      roles: line item | line | row
      phrases: the lines on $ | the rows on the receipt for $ | the entries making up $
      questions: which lines are on $ | itemise $ | show the receipt rows for $ | $ has what line items
    backward:
      roles: order
      phrases: the order containing $ | the sale $ is a row of | the purchase that $ appears on
      questions: which order is $ on | what sale does $ belong to | $ is a row of what | whose line is $
    sameSource: the other lines on the same order as $ | rows rung up together with $
  product:
    from: Line
    to: Product
    labels: ordered item | product | for article | line product
    flipped: ordered in | appears on line | sold through
    forward:
      roles: product | article
      phrases: the thing sold on $ | the article listed in $ | the goods $ is for
      questions: what is $ for | which article is on $ | what was rung up on $ | $ refers to what product
    backward:
      phrases: the order lines for $ | rows where $ was sold | line items listing $
      questions: which lines list $ | on what rows was $ sold | $ shows up in which line items | what order details mention $
  category:
    from: Product
    to: Category
    labels: category | in category | classified as | product type
    flipped: has product | category of | groups
    forward:
      roles: category | aisle | product type
      phrases: the section $ is listed in | the kind of goods $ counts as | the aisle where $ is shelved
      questions: what kind of product is $ | which aisle has $ | where in the catalogue is $ | $ is filed under what
    backward:
      roles: product | assortment
      phrases: the goods under $ | $ products | everything shelved in $
      questions: what do we sell in $ | what have you got under $ | browse $ | which articles count as $
    sameTarget: other goods in the same aisle as $ | products of the same kind as $
  brand:
    from: Product
    to: Brand
    labels: brand | branded as | has brand | marketed under
    flipped: brand of | markets | has in range
    forward:
      roles: brand | make | label
      phrases: the label $ is sold under | the name on the box of $ | the brand behind $
      questions: what make is $ | whose logo is on $ | $ is sold under what name | which label is $ from
    backward:
      roles: product | range
      phrases: $ goods | the products carrying the $ name | anything from $
      questions: what do we carry from $ | what is in the $ range | got anything by $ | $ puts its name on what
    sameTarget: other goods from the label of $ | products of the same make as $
  accessory:
    from: Product
    to: Product
    labels: accessory for | is add-on to | spare part for | fits
    flipped: has accessory | add-on | compatible extra
    forward:
      roles: main product | base unit
      phrases: the product $ is an add-on for | whatever $ attaches to | the main item that $ fits
      questions: what is $ an accessory for | what does $ fit onto | $ is an extra for which product | what do I need to own to use $
    backward:
      roles: accessory | add-on | extra | attachment
      phrases: the extras for $ | add-ons that fit $ | the attachments sold for $
      questions: what accessories are there for $ | what can I add to $ | which extras fit $ | $ takes what attachments
    sameTarget: other add-ons for the same product as $ | extras that fit what $ fits
  referrer:
    from: Customer
    to: Customer
    labels: referred by | invited by | has referrer | introduced by
    flipped: referred | invited | referrer of
    forward:
      roles: referrer | introducer
      phrases: the customer who brought in $ | whoever told $ about us | the friend who invited $
      questions: who referred $ | who did $ hear about us from | $ signed up thanks to whom | who gets the bonus for bringing in $
    backward:
      roles: referral | invitee | recruit
      phrases: the customers $ brought in | people invited by $ | shoppers who joined through $
      questions: who did $ refer | who signed up because of $ | $ sent whom our way | who used the invite code of $
    sameTarget: others invited by the same person as $ | shoppers with the same referrer as $
  store:
    from: Order
    to: Store
    labels: sold at | store | point of sale | placed in branch
    flipped: has sale | took order | point of sale for
    forward:
      roles: store | branch | point of sale
      phrases: the shop that took $ | the branch where $ was rung up | the outlet $ went through
      questions: where was $ placed | which shop took $ | $ was rung up where | what branch gets the credit for $
    backward:
      roles: sale | order
      phrases: the sales at $ | orders taken by $ | the transactions rung up in $
      questions: which orders went through $ | what sales did $ make | show the till transactions of $ | $ took which orders
    sameTarget: other sales at the same branch as $ | orders placed where $ was
  price:
    from: Product
    to: number
    labels: unit price | list price | sells for | has price
    forward:
      roles: price | cost | price tag
      phrases: what $ costs | the amount we charge for $
      questions: how much is $ | what does $ go for | what will $ set me back | $ costs what
    backward:
      phrases: goods priced at $ | the things that cost $
      questions: what sells for $ | which items are marked $
  quantity:
    from: Line
    to: number
    labels: quantity | units ordered | qty | order quantity
    forward:
      roles: quantity | unit count
      phrases: the number of units on $ | the amount ordered in $
      questions: how many were ordered on $ | how many units is $ for | $ qty | how many do I pack for $
    backward:
      phrases: lines for $ units | rows with qty $
      questions: which lines are for $ pieces | where were $ units ordered
  placed:
    from: Order
    to: date
    labels: order date | placed on | purchase date | created at
    forward:
      roles: order date | date
      phrases: the day $ came in | the date $ was made
      questions: when was $ placed | when did $ come in | what day is $ from | $ was checked out when
    backward:
      phrases: the orders from $ | sales made on $
      questions: which orders came in on $ | what sales are dated $
chains:
  - +line +product = what is in $ | what was bought in $ | $ contents
  - <product <line = which orders include $ | sales with $ in the basket
  - <buyer +store = where does $ shop | which branches has $ bought from
  - <buyer +recipient = who does $ send things to | who has $ ordered for
  - <accessory +price = how much are the extras for $ | $ add-on prices
  - <buyer +line +product = what has $ bought | which products did $ order | stuff purchased by $
  - <product <line +buyer = who bought $ | $ is being recalled, which buyers do we contact | who has ever ordered $
  - <product <line +placed = when was $ ordered | on what days did we sell $
  - <store +line +product = what has been sold at $ | which goods went over the counter in $
  - +line +product +brand = which labels are in $ | makes of the things bought in $
  - <referrer <buyer +placed = when did the people $ invited place orders | order dates for shoppers brought in by $
  - <buyer +line +product +category = what kinds of things does $ buy | which aisles does $ shop from
  - <product <line +line +product ! = what else do people buy with $ | other products in the same basket as $
  - <brand <product <line +buyer = who buys $ stuff | shoppers who ordered anything from the $ range
words:
  - <product <line +buyer = buyer | purchaser
  - <store +buyer = customer | patron | clientele
  - +line +product = contents | goods
