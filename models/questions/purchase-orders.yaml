# Model-labelled. The format is described in README.md.
classes:
  Vendor: vendor | supplier | seller
  Order: purchase order | order | po
  BlanketOrder: Order > blanket order | framework order
  Line: order line | line item | po line
  Item: item | part | product | material
  Buyer: buyer | purchasing agent | purchaser
relations:
  vendorId: Vendor > number; id | vendor id | supplier no
  vendorName: Vendor > text; name | vendor name | company name = Norvik Fasteners | Apex | Baumann GmbH | Li & Sons | Blue Heron Supply
  country: Vendor > text; country | ctry | vendor country = Germany | China | Sweden | Italy | Mexico
  rating: Vendor > number; rating | vendor score | quality rating
  preferred: Vendor > text; preferred | is preferred | pref flag = true | false
  poNumber: Order > text; po number | order ref | document no = PO-10442 | PO-20917 | 4500A17 | PO-31008
  vendor: Order > Vendor; vendor | supplier | placed with | ~orders received
  buyer: Order > Buyer; buyer | raised by | created by | ~raised
  ordered: Order > date; order date | placed on | ord dt
  delivered: Order > date; delivery date | received on | goods receipt date
  status: Order > text; status | order state | po status = open | approved | closed | cancelled
  total: Order > number; total | order value | total amt
  freight: Order > number; freight | shipping cost | carriage
  order: Line > Order; order | purchase order | ~lines
  item: Line > Item; item | part | material | ~ordered on
  qty: Line > number; quantity | qty | units ordered
  rejected: Line > number; rejected qty | units rejected | rej qty
  itemName: Item > text; name | item name | description = hex bolt M8 | copper wire | gasket | BRG-6204 | safety gloves
  category: Item > text; category | commodity group | cat = electrical | hardware | packaging | chemicals
  price: Item > number; unit price | list price | std cost
  leadTime: Item > number; lead time | lead days | days to supply
  buyerName: Buyer > text; name | full name | buyer name = Priya Nair | Tom Ekdahl | Rosa Jimenez | Wei Chen
  limit: Buyer > number; approval limit | spend limit | signing authority
  dept: Buyer > text; department | dept | cost centre = Maintenance | Production | Facilities | Research
questions:
  - 'Order top(count(-order), 3) +poNumber = Which three purchase orders have the most lines? | PO numbers, top 3 by line item count'
  - 'Item lt(count(-item), avg) +itemName = which parts appear on fewer order lines than average | Name the items with a below-average number of PO lines.'
  - 'Item with(+category "electrical") show(+itemName, +leadTime) = List electrical items with their lead times. | for everything in the electrical group, what''s it called and how long does it take to arrive'
  - 'Item has(-item) count = How many different products have we ever ordered? | number of items that show up on at least a line of some PO'
  - "Item lacks(-item) +itemName = what's in the catalogue that nobody has ever ordered | Give me the names of parts with no order lines."
  - 'Line gt(+qty, 10000) ask = Is there any order line for more than 10,000 units? | have we ever put a quantity over 10000 on a line'
  - 'Line count = how many line items are there | total number of PO lines'
  - 'Item gt(count(-item +order), 1) count = How many items have been on more than one order? | count the parts that appear in multiple POs'
  - 'Line gt(+item +price, 500) count = How many lines are for items with a unit price above 500? | count order lines where the part costs over $500'
  - "Buyer show(+buyerName, +limit) = Show each buyer's name and approval limit. | who are our purchasers and how much can each sign off"
  - 'Buyer bottom(sum(-buyer +freight)) +buyerName = Which buyer has spent the least on shipping altogether? | purchaser with lowest total freight'
  - '"Priya Nair" -buyerName -buyer with(+status "open") +poNumber = What open POs does Priya Nair have? | I''m covering for priya nair, need the numbers of her orders that are still open'
  - 'Order with(+status "open") show(avg(+freight)) = average freight on open orders | For POs that are open, what''s the mean shipping charge?'
  - 'Item gt(+leadTime, 60) show(+itemName, +leadTime) = Which materials take longer than 60 days to get, and how long exactly? | name and lead time for items with lead time > 60'
  - 'Line lacks(+qty) +order +poNumber = which POs have a line with the quantity missing | Find the order numbers where some line has no qty filled in.'
  - 'Buyer sortdown(count(-buyer)) +buyerName = Rank the buyers by how many orders they raised, most first. | purchasing agent names in descending order of PO count'
  - '"Apex" -vendorName -vendor show(min(+delivered)) = When did we get our first delivery from Apex? | earliest goods receipt date for apex'
  - 'Buyer show(avg(+limit)) = What is the average approval limit? | mean signing authority across purchasers'
  - 'Vendor show(+vendorName, +rating) = supplier names and scores | Could I get a table of vendors with their ratings?'
  - 'Order with(+buyer +dept "Maintenance") +poNumber = Which orders came from buyers in Maintenance? | maintenance dept PO numbers'
  - 'Vendor count = How many suppliers do we have? | vendor count'
  - "Order +vendor +country top(count(back)) = Among vendors we've placed orders with, which country is most common? | where are most of the suppliers that got a PO from us based"
  - 'Vendor +country show(it, count(back)) = number of suppliers per country | Break our vendor base down by country, with counts.'
  - 'Buyer gt(+limit, avg) +buyerName = Who can approve more than the average buyer? | purchasers with above average spend limit'
  - 'Line show(min(+rejected), max(+rejected)) = What are the smallest and largest rejected quantities on a line? | min and max rej qty'
  - '"Norvik Fasteners" -vendorName +preferred = What''s the preferred flag set to for Norvik Fasteners? | norvik fasteners preferred status'
  - '"Baumann GmbH" -vendorName with(+preferred "true") ask = Is Baumann GmbH a preferred supplier? | do we have baumann gmbh on the preferred list'
  - "Order lacks(+delivered) +poNumber = Which orders haven't arrived yet? | POs with no delivery date"
  - 'Order +buyer show(+buyerName, avg(back +total)) = Across all orders, what is the average value per buyer? | group POs by purchaser and give the name and mean order total'
  - 'Vendor with(+country "Germany") +vendorName = List our German suppliers. | who do we have as a vendor in germany'
  - 'Item +itemName = list all item names | What products are in the catalogue?'
  - 'Item none = Which item has the smallest carbon footprint? | parts that are out of stock in the warehouse'
  - "Buyer top(count(-buyer)) +limit = What's the approval limit of the buyer with the most orders? | how much can our busiest purchaser, by PO count, sign for"
  - 'Order sort(+total) show(+poNumber, +total) = PO numbers and totals, smallest to largest | List order refs with their value, cheapest first.'
  - "Buyer lacks(+limit) +buyerName = Who hasn't been given a spend limit? | buyers missing an approval limit"
  - 'Vendor ends(+vendorName, "GmbH") +vendorName = vendor names ending in GmbH | Which suppliers have a name that ends with "GmbH"?'
  - 'Order with(+status "open") bottom(+ordered) show(+poNumber, +ordered) = What''s the oldest open PO and when was it placed? | number and order date of the earliest order still open'
  - 'Line with(+order +status "cancelled") count = How many lines belong to cancelled orders? | line item count on POs that were called off'
  - 'Order +buyer show(+buyerName, count(back)) = Count the orders by buyer name. | split the POs by who raised them, how many each'
  - 'Vendor lt(+rating, 3) show(+vendorId, +vendorName) = id and name of vendors rated under 3 | I need supplier numbers and names for anyone scoring below three.'
  - 'Item top(+price) show(+itemName, +category) = What is the priciest part and which category is it in? | name and commodity group of the most expensive item'
  - '"Wei Chen" -buyerName -buyer lt(+ordered, 2020) ask = Did Wei Chen raise any orders before 2020? | any POs by wei chen dated earlier than 2020?'
  - 'Order lacks(+vendor) count = How many POs have no supplier assigned? | count orders where vendor is blank'
  - 'Order top(+total) +status = What state is our biggest order in? | status of the highest-value PO'
  - '"copper wire" -itemName -item +order +vendor +vendorName = I need copper wire, who have we bought it from? | suppliers of copper wire'
  - '"Li & Sons" -vendorName -vendor -order +item +itemName = What do we buy from Li & Sons? | list the parts li & sons has been asked to supply'
  - '"PO-10442" -poNumber -order +item +itemName = What''s on PO-10442? | items ordered in po-10442'
  - '"PO-20917" -poNumber +vendor +vendorName = Who did PO-20917 go to? | PO-20917 supplier name'
  - '"4500A17" -poNumber +buyer +dept = Which department is behind 4500A17? | cost centre of whoever raised 4500a17'
  - '"gasket" -itemName -item +order +buyer +buyerName = Who here has ordered gaskets? | buyers that raised a PO for a gasket'
  - '"Rosa Jimenez" -buyerName -buyer +vendor +vendorName = Which companies does Rosa Jimenez order from? | rosa jimenez''s suppliers'
  - '"BRG-6204" -itemName -item show(sum(+qty)) = How many units of BRG-6204 have we ordered in all? | total qty brg-6204'
  - '"Apex" -vendorName -vendor eq(+ordered, 2023) show(sum(+total)) = How much did we spend with Apex on orders placed in 2023? | total value of 2023 POs to apex'
  - 'Vendor top(sum(-vendor +total), 5) +vendorName = top 5 suppliers by spend | Which five vendors have the highest combined order value?'
  - 'Order top(diff(+delivered, +ordered)) +poNumber = Which order took longest to arrive? | PO with the biggest gap from order date to delivery date'
  - 'Line top(ratio(+rejected, +qty)) +item +itemName = Which part was on the line with the worst ratio of rejected to ordered units? | item on the order line with highest rejected qty per unit ordered'
  - "Order gt(+total, +buyer +limit) +poNumber = Find orders that exceed their buyer's approval limit. | which POs are worth more than the person who raised them is allowed to sign"
  - 'Order is(BlanketOrder) with(+status "open") count = How many blanket orders are open? | number of open framework orders'
  - 'Order isnt(BlanketOrder) gt(+total, 50000) +poNumber = POs over 50,000, excluding blanket orders | Leaving out framework orders, which ones are worth more than 50000?'
  - '"PO-31008" -poNumber ask(BlanketOrder) = Is PO-31008 a blanket order? | po-31008, framework order or not'
  - 'Vendor lacks(-vendor gt(+ordered, 2021)) +vendorName = Which suppliers have had no order since the end of 2021? | vendors without any PO placed after 2021'
  - 'Vendor with(+country "China"|"Mexico") ge(+rating, 4) +vendorName = Chinese or Mexican suppliers rated at least 4 | Which vendors in China or Mexico score four or better?'
  - 'Vendor with(-vendor +buyer +buyerName "Priya Nair") with(-vendor +buyer +buyerName "Tom Ekdahl") +vendorName = Which vendors have had orders from both Priya Nair and Tom Ekdahl? | suppliers that tom ekdahl and priya nair have in common'
  - 'Vendor with(+vendorName "Apex"|"Blue Heron Supply") top(+rating) +vendorName = Who''s rated better, Apex or Blue Heron Supply? | higher vendor score: apex vs blue heron supply'
  - 'Order between(+ordered, 2022-01, 2022-06) count = How many orders did we place between January 2022 and June 2022? | PO count, order date from 2022-01 to 2022-06'
  - 'Order +status show(it, count(back)) = orders by status, with counts | How many POs are there in each state?'
  - "Item +category show(it, avg(back +price)) = What's the average unit price in each category? | mean list price by commodity group"
  - 'Item or(gt(+leadTime, 90), with(+category "chemicals")) +itemName = Items that are chemicals or have a lead time above 90 days | which materials either take more than 90 days to come or count as chemicals'
  - 'Item contains(+itemName, "bolt") show(+itemName, +price) = Show name and price for anything with "bolt" in its name. | item descriptions containing bolt, and what they cost'
  - 'Vendor without(+country "Sweden") with(+preferred "true") count = How many preferred vendors are outside Sweden? | count non-Swedish suppliers on the preferred list'
  - '"PO-10442" -poNumber show(plus(+total, +freight)) = What does PO-10442 come to with freight added? | order value plus shipping for PO-10442'
  - '"safety gloves" -itemName +leadTime = How long do safety gloves take to come in? | lead days safety gloves'
  - 'Vendor with(+preferred "false") gt(count(-vendor), 10) +vendorName = Which non-preferred suppliers got more than ten orders? | vendors not on the preferred list with over 10 POs'
  - '"Apex" -vendorName none = What are our payment terms with Apex? | apex phone number'
  - '"PO-20917" -poNumber none = Why was PO-20917 late? | tracking number for po-20917'
  - 'Vendor none = Which suppliers are ISO certified? | which vendor is likely to go bust next year'
  - 'Order with(+status "cancelled") none = What were the reasons given for the cancelled orders? | why do POs get cancelled'
  - '"copper wire" -itemName none = Will copper wire get more expensive next quarter? | how much copper wire is left in stock'
  - "Buyer none = Which buyer has been with the company longest? | purchasers' email addresses"
