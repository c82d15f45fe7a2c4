# Model-labelled. The format is described in README.md.
classes:
  Store: store | shop | branch = Kingsway | Store 118 | Old Mill Arcade | Marina | BHX-2 | Willow
  Outlet: Store > outlet | factory outlet
  Product: product | article | line = Trail Jacket | Willow | SKU-55012 | Copper Kettle | Nimbus Pillow
  Category: category | range | merchandise group = Footwear | Kitchenware | Bedding | Toys | Outdoor
  Brand: brand | label | supplier = Fjellro | Casa Verde | Tinker & Bell | ONO | Hartley
  Manager: store manager | manager | employee = Dee Marchetti | Sam Oyelaran | Ingrid Foss | Raj Kohli
  Listing: listing | stock record | shelf entry
  Address: address | street address
relations:
  address: Store > Address; address | located at | ~address of
  city: Address > text; city | town | locality = Cardiff | Dublin | Glasgow | York
  street: Address > text; street | address line | addr1 = High Street | Quay Road | Castle Lane
  manager: Store > Manager; managed by | store manager | ~manages
  area: Store > number; sales area | floor space | sqm
  revenue: Store > number; annual revenue | turnover | sales
  footfall: Store > number; footfall | weekly visitors | traffic
  rent: Store > number; rent | annual rent | lease cost
  opened: Store > date; opening date | opened | trading since
  refitted: Store > date; last refit | refurbished on | refit dt
  sunday: Store > text; open on sundays | sunday trading = true | false
  format: Store > text; format | store type | concept = flagship | express | pop-up | superstore
  store: Listing > Store; store | at branch | ~has listing
  product: Listing > Product; product | article | ~listed as
  price: Listing > number; shelf price | price | retail price
  stock: Listing > number; units in stock | on hand | qty
  category: Product > Category; category | in range | ~contains
  brand: Product > Brand; brand | made by | ~makes
  colour: Product > text; colour | color | shade = red | navy | white | green
  buyer: Category > Manager; category buyer | bought by | ~buys for
  origin: Brand > text; country of origin | home country | origin = Norway | Italy | Japan | Denmark
  reportsTo: Manager > Manager; reports to | area manager | ~oversees
  phone: Manager > text; phone | contact number | tel = 555-0121 | 555-0190
questions:
  - '"Trail Jacket" -product gt(+stock, 0) +store = A customer wants a Trail Jacket. Which branches have more than 0 left? | shops where trail jacket stock is above 0'
  - '"Copper Kettle" -product +store = Where can my customer buy the Copper Kettle? | branches that carry copper kettle'
  - '"Kingsway" -store +product = What do we sell at Kingsway? | kingsway assortment'
  - '"Marina" +address +city = Which town is our Marina shop in? | marina city'
  - '"Cardiff" -city -address +manager = Who runs our Cardiff shops? | managers of the branches in cardiff'
  - '"Store 118" +manager +phone = The alarm is going off at Store 118. What number do I call for whoever runs it? | store 118 manager''s tel'
  - '"Nimbus Pillow" +category +buyer = Who does the buying for the range the Nimbus Pillow is in? | category buyer behind nimbus pillow'
  - '"Fjellro" -brand -product +store = The Fjellro rep wants to visit the shops that sell their stuff. Which are they? | stores listing fjellro products'
  - '"SKU-55012" +brand +origin = Which country is the maker of SKU-55012 from? | sku-55012 brand origin'
  - '"Dublin" -city -address -store +product +brand = Which labels can you find in our Dublin stores? | brands sold in dublin'
  - 'Listing with(+product "Copper Kettle") with(+store "Marina") +price = What are we charging for the Copper Kettle at Marina? | marina shelf price, copper kettle'
  - 'Listing with(+product "Nimbus Pillow") with(+store "BHX-2") +stock = How many Nimbus Pillows are left at BHX-2? | bhx-2 on hand qty for nimbus pillow'
  - '"Trail Jacket" -product bottom(+price) +store = Where is the Trail Jacket cheapest? | branch with the lowest trail jacket price'
  - '"Trail Jacket" -product show(sum(+stock)) = How many Trail Jackets do we have across the chain? | total trail jacket units in stock'
  - '"ONO" -brand sort(avg(-product +price)) = Order ONO''s products by their average shelf price, lowest first. | ono articles from cheapest to dearest on average'
  - 'Brand with(-brand +colour "red") = Which labels do something in red? | brands with red products'
  - 'Brand lacks(-brand) = Which brands do we no longer have any products from? | labels with zero articles'
  - '"High Street" -street -address count = How many of our shops are on a High Street? | number of branches with street high street'
  - '"Ingrid Foss" -manager show(it, +revenue, +footfall) = I''m doing Ingrid Foss''s review. Show her stores with takings and visitor numbers. | branches run by ingrid foss, turnover and traffic'
  - 'Manager with(+reportsTo "Sam Oyelaran") = Who does Sam Oyelaran oversee? | managers under sam oyelaran'
  - '"Sam Oyelaran" -reportsTo -manager show(sum(+revenue)) = What do the stores run by Sam Oyelaran''s reports take in total? | combined turnover of branches whose manager reports to sam oyelaran'
  - 'Store lacks(+manager) = Where do we have a manager vacancy? | shops nobody manages'
  - 'Listing lt(+stock, 5) with(+store "Kingsway") +product = I''m at Kingsway, what are we down to fewer than five of? | kingsway articles with stock under 5'
  - '"Tinker & Bell" -brand show(it, +colour, +category) = List what we have from Tinker & Bell with colour and range. | tinker & bell products, shade and category of each'
  - 'Category gt(count(-category), avg) = Which ranges have more products than the average range? | categories with an above-average article count'
  - '"Sam Oyelaran" connect("Copper Kettle":Product) = What has Sam Oyelaran got to do with the Copper Kettle? | sam oyelaran copper kettle link'
  - '"Sam Oyelaran" -reportsTo ask("Ingrid Foss") = Is Ingrid Foss one of Sam Oyelaran''s people? | does ingrid foss report to sam oyelaran'
  - 'Manager has(-buyer) has(-manager) = Who both runs a store and buys for a category? | managers with a shop as well as a buying range'
  - 'Brand top(count(-brand), 3) show(it, count(-brand)) = Our three biggest brands by number of products, with the numbers | Which 3 labels have the most articles, and how many does each have?'
  - 'Manager lacks(+reportsTo) = Which managers answer to no one? | employees without an area manager'
  - '"Store 118" show(+area, +rent) = How big is Store 118 and what do we pay the landlord? | store 118 floor space and rent'
  - '"Old Mill Arcade" +sunday = What''s the Sunday trading flag for Old Mill Arcade? | old mill arcade sunday opening status'
  - '"Old Mill Arcade" with(+sunday "true") ask = Can I shop at Old Mill Arcade on a Sunday? | does old mill arcade open sundays'
  - '"Glasgow" -city -address with(+sunday "true") = I''m in Glasgow on Sunday, which of our shops will be open? | glasgow branches with sunday trading'
  - '"Outdoor" describe = Tell me about the Outdoor range. | outdoor category details'
  - 'Category bottom(count(-category)) +buyer = Who buys for our thinnest range, the one with fewest products? | buyer of the category with the lowest article count'
  - '"flagship" -format = Which are our flagships? | list the flagship ones'
  - '"pop-up" -format count = How many pop-ups are we running? | pop-up count'
  - '"express" -format top(+footfall) = Which express gets the most people through the door? | busiest express'
  - '"superstore" -format with(+address +city "York") = superstores in York | Which superstore have we got in york?'
  - '"navy" -colour with(+category "Bedding") = My customer is after Bedding in navy. What do we have? | navy bedding'
  - '"express" -format gt(+rent, 80000) count = How many express ones cost over 80,000 in rent? | count of express with rent above 80000'
  - 'Store top(+revenue) = Which shop makes us the most money in sales? | top branch by turnover'
  - 'Store bottom(+footfall, 5) = What are our five quietest stores? | 5 shops with the fewest visitors'
  - 'Store top(ratio(+revenue, +area)) = Where do we sell most per square metre? | branch with the best turnover to floor space ratio'
  - "Store gt(+rent, +revenue) = Which shops don't even take enough to cover their rent? | stores where rent exceeds revenue"
  - 'Store bottom(+opened) +address show(+street, +city) = What street and town is our very first shop in? | street and city of the oldest branch'
  - 'Store lacks(+refitted) lt(+opened, 2005) = Which stores from before 2005 have never been done up? | branches opened earlier than 2005 with no refit date'
  - 'Store ge(+refitted, 2022) count = How many shops have had a makeover in 2022 or later? | number of stores refurbished since 2022'
  - 'Store between(+area, 200, 500) with(+sunday "false") = Which 200 to 500 square metre shops stay shut on Sundays? | stores with area between 200 and 500, no sunday trading'
  - 'Store +format show(it, avg(back +revenue)) = How much does each store concept take on average? | mean turnover by format'
  - 'Store +manager show(it, sum(back +revenue)) = Give me total sales for each manager. | summed store turnover per store manager'
  - "Outlet show(sum(+area), sum(+rent)) = How much space do our outlets take up in total, and what's their total rent? | factory outlets summed sqm and summed lease cost"
  - '"Willow" ask(Outlet) = Is Willow an outlet? | is willow one of the factory outlets'
  - '"Willow" +colour = What colour does the Willow come in? | willow shade'
  - '"Willow" +footfall = How many people walk into Willow each week? | willow weekly visitors'
  - 'Store isnt(Outlet) lt(+revenue, avg) = Outlets aside, which stores take less than average? | non-outlet branches with below-mean turnover'
  - '"Kingsway"|"Marina":Store top(+area) = Is Kingsway or Marina the bigger shop by floor space? | larger sales area, kingsway vs marina'
  - '"Kingsway" show(diff(+revenue, "BHX-2")) = How far ahead of BHX-2 is Kingsway in sales? | kingsway turnover minus bhx-2'
  - 'Store gt(+footfall, "Old Mill Arcade") = Which branches are busier than Old Mill Arcade? | stores with more traffic than old mill arcade'
  - 'Store without(-store +product +category "Toys") = Which of our shops sell no toys? | branches without anything from Toys'
  - 'Store with(-store +product "Trail Jacket") with(-store +product "Copper Kettle") = I want a Trail Jacket and a Copper Kettle in the same trip. Which shop carries both? | stores listing copper kettle as well as trail jacket'
  - "Product lacks(-product) = What's in our range but not on any shelf? | products no store lists"
  - 'Product top(count(-product +store)) = Which article do the most shops carry? | most widely stocked product by number of branches'
  - '"Footwear" -category -product show(min(+price), max(+price)) = What''s the lowest and highest we charge for Footwear? | footwear shelf price min and max'
  - '"Kitchenware" -category with(+brand +origin "Italy") = Do we do any Italian kitchenware? Show me. | Kitchenware from brands based in Italy'
  - '"Marina" -store top(times(+price, +stock)) +product = Which product ties up the most money at Marina, price times units? | marina article with the highest stock multiplied by price'
  - 'Product +colour top(count(back)) = What colour do we have the most products in? | commonest shade'
  - 'Store or(with(+format "flagship"), gt(+revenue, 2000000)) +manager = I''m inviting the managers of flagships and of stores taking over 2 million. Who are they? | who runs a shop that is flagship or has turnover above 2,000,000'
  - '"Kingsway" +address +city -city -address others = Kingsway is closed for works. Which other shops are in the same town? | branches sharing a city with kingsway'
  - '"Marina" -store +product +brand ask("Hartley") = Does Marina sell anything by Hartley? | can I get hartley at the marina branch'
  - "Manager gt(count(-manager), 1) = Who's covering several shops? | managers with more than one store"
  - '"Raj Kohli" -buyer -category +brand not("Casa Verde") = Besides Casa Verde, which brands fall in the ranges Raj Kohli buys? | labels in raj kohli''s categories, excluding casa verde'
  - '"Marina":Store none = Is there parking at Marina? | how many tills does marina have'
  - 'Product none = What was our best-selling article at Christmas? | which product gets returned most'
  - '"Trail Jacket" none = What sizes does the Trail Jacket come in? | is the trail jacket machine washable'
  - '"Dee Marchetti" none = How long has Dee Marchetti worked for us? | dee marchetti''s bonus'
  - 'Outlet none = Which outlet should we close? | shoplifting losses at the factory outlets'
  - '"York" -city -address none = What time do our York shops close? | who is the landlord of the york branches'
  - '"Casa Verde" none = Who founded Casa Verde? | casa verde delivery lead time'
