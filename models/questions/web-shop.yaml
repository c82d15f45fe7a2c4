# Model-labelled. The format is described in README.md.
classes:
  Customer: customer | shopper | buyer | client
  Order: order | purchase | sale
  Item: order line | line item | order item
  Product: product | article | sku
  Download: Product > digital product | download
  Category: category | product group | section
  Review: review | product review | feedback
relations:
  customerName: Customer > text; name | customer name | full name = Nora Quinn | Sam Adeyemi | Yuki Mori | Carl Berg | Olive
  email: Customer > text; email | email address | mail = nora@postbox.example | sam.a@mailer.example | yuki@inbox.example
  country: Customer > text; country | ship country | ctry = France | Germany | Spain | Canada | Ireland
  joined: Customer > date; signup date | registered on | created at
  newsletter: Customer > text; newsletter | marketing opt in = true | false
  orderId: Order > number; order id | order number | id
  buyer: Order > Customer; customer | placed by | cust | ~orders
  placed: Order > date; order date | placed on | ordered at
  shipped: Order > date; ship date | dispatched on | shipped at
  total: Order > number; total | order value | amt
  postage: Order > number; shipping fee | freight | delivery charge
  status: Order > text; status | order state = pending | delivered | cancelled | refunded
  payment: Order > text; payment method | paid with | pay type = card | PayPal | invoice | voucher
  order: Item > Order; order | line of | ~lines
  product: Item > Product; product | item sold | prod | ~sold in
  qty: Item > number; quantity | qty | units
  productName: Product > text; product name | title | name = Trail Mug | Desk Lamp XL | KB-87 | Linen Apron | Olive | Yoga Mat
  price: Product > number; price | list price | rrp
  cost: Product > number; cost price | purchase cost | cogs
  stock: Product > number; units in stock | inventory | stock qty
  discontinued: Product > text; discontinued | is retired = true | false
  category: Product > Category; category | listed under | cat | ~products
  categoryName: Category > text; category name | cat name | label = Kitchen | Outdoor | Home Office | Toys | Garden
  about: Review > Product; product reviewed | review of | ~reviews
  reviewer: Review > Customer; reviewer | written by | ~wrote
  stars: Review > number; stars | rating | score
questions:
  - 'Item gt(+qty, 50) ask = Has anyone ever put more than 50 units on one order line? | any line item with qty over 50?'
  - 'Customer ends(+email, "inbox.example") +customerName = Whose email ends in inbox.example? | names of shoppers with an address ending "inbox.example"'
  - "Product show(+productName, +category +categoryName) = product names with their category name | List what each article is called and which section it's in."
  - 'Product eq(count(-about), 1) +productName = Which products have exactly one review? | articles reviewed just 1 time'
  - 'Category +categoryName = What categories do we have? | list section names'
  - 'Order show(sum(+total)) = How much have we sold in total? | sum of all order values'
  - 'Order top(+total, 3) show(+orderId, +total) = order number and value of our three biggest orders | Top 3 purchases by amount, with id and amount please.'
  - 'Category has(-category lt(+stock, 5)) +categoryName = Which categories have a product with fewer than five left? | sections containing an article with stock under 5'
  - 'Customer show(min(+joined)) = When was our first ever signup? | earliest customer registration date'
  - 'Customer +newsletter show(it, count(back)) = customer counts by newsletter flag | How many shoppers are there for each marketing opt-in value?'
  - 'Customer top(avg(-buyer +total), 3) show(+customerName, +country) = name and country of the three customers with the highest average order | Which 3 buyers spend the most per purchase on average, and where are they from?'
  - 'Customer lt(+joined, 2020) count = How many customers signed up before 2020? | count accounts registered earlier than 2020'
  - 'Review lacks(+reviewer) count = how many anonymous reviews | Count the reviews that have no author.'
  - 'Order without(+buyer +newsletter "true") count = How many orders came from people who aren''t subscribed to the newsletter? | number of purchases not placed by opted-in customers'
  - 'Customer +country show(it, count(back)) = customers per country | How are our shoppers spread across countries, in numbers?'
  - "Product show(+productName, avg(-about +stars)) = average rating for each product name | List every article's title with its mean review score."
  - 'Review between(+stars, 1, 2) +about +productName = Which products got reviews of one to two stars? | names of articles with a rating between 1 and 2'
  - 'Product gt(count(-product), 100) show(+productName, +price) = name and price of products that appear on more than 100 order lines | Which SKUs have over 100 line items, and what do they retail at?'
  - 'Order with(+status "pending") +buyer top(count(back)) +customerName = Who has the most pending orders? | name of the customer with the largest number of purchases still pending'
  - "Review show(min(+stars), max(+stars)) = lowest and highest rating we've received | What are the worst and best review scores?"
  - 'Product with(+discontinued "true") show(+productName, +cost) = names and cost price of things we no longer sell | For discontinued articles, what are they called and what did they cost us?'
  - 'Download -about count = How many reviews are there for digital products? | review count on downloads'
  - "Customer lacks(+email) show(+customerName, +joined) = name and signup date of customers with no email | Who didn't give us an email address, and when did they register?"
  - 'Order starts(+payment, "Pay") show(sum(+total)) = total value of orders whose payment method starts with Pay | Add up the amounts where pay type begins "pay".'
  - 'Customer lacks(-buyer) +email = emails of people who registered but never bought | I want to mail every customer with no orders, give me their addresses'
  - 'Product top(+price, 3) none = What colours do our three priciest products come in? | shipping weight of the 3 most expensive articles'
  - 'Customer top(count(-buyer)) +customerName = Who orders most often? | customer with the highest number of purchases'
  - 'Customer with(+country "France") ask = Do we have any French customers? | is there a shopper from France'
  - 'Customer +country top(avg(back -buyer +total)) = Which country has the highest average order value? | country whose customers spend most per purchase on average'
  - 'Product with(+discontinued "false") lacks(-about) +productName = products still on sale that nobody has reviewed | Which non-discontinued articles have no feedback yet?'
  - 'Product lacks(+price) +productName = Which products are missing a price? | articles with rrp blank'
  - 'Order with(+status "pending") +orderId = order numbers still pending | Which orders are pending? IDs only.'
  - 'Category none = Which category page gets the most visits? | what new category should we add'
  - 'Product lt(+price, 10) count = How many things do we sell for under 10? | count products priced below ten'
  - 'Customer without(+country "France") +customerName = customers outside France | Name the buyers who aren''t French.'
  - 'Customer with(+country "Germany") ge(sum(-buyer +total), 1000) sortdown(count(-buyer)) +customerName = German customers who''ve spent at least 1,000 overall, most orders first | Name shoppers in Germany with lifetime spend of 1000 or more, in descending order of purchase count.'
  - 'Product bottom(+stock) +productName = What are we lowest on? | product with the least inventory'
  - '"Nora Quinn" -customerName -buyer -order +product +productName = What has Nora Quinn bought? | products ordered by nora quinn'
  - '"Trail Mug" -productName -product +order +buyer +customerName = Who bought the Trail Mug? | trail mug buyers'' names'
  - '"KB-87" -productName -product +order +buyer +email = We''re recalling the KB-87, which email addresses do I write to? | emails of everyone who ordered kb-87'
  - '"Kitchen" -categoryName -category +productName = What do we sell under Kitchen? | kitchen product names'
  - '"Yoga Mat" -productName -about +reviewer +customerName = Who reviewed the Yoga Mat? | names of people leaving feedback on yoga mat'
  - '"Linen Apron" -productName -product +order +buyer +country = Which countries has the Linen Apron sold to? | where are linen apron buyers from'
  - '"Desk Lamp XL" -productName +category +categoryName = Which section is the Desk Lamp XL listed in? | desk lamp xl category'
  - '"Olive" -productName +price = How much do we charge for Olive? | list price of the olive product'
  - '"Olive" -customerName +joined = Since when has Olive been a customer? | olive''s signup date'
  - "Order eq(+orderId, 10482) +status = Where's order 10482 at? | status of #10482"
  - 'Order eq(+orderId, 7731) -order show(+product +productName, +qty) = What was in order 7731, and how many of each? | product names and quantities on order number 7731'
  - 'Order eq(+orderId, 5120) +shipped = When did order 5120 go out? | dispatch date for 5120'
  - '"Trail Mug" -productName -product show(sum(+qty)) = How many Trail Mugs have we sold? | total units ordered, trail mug'
  - '"Yoga Mat" -productName +stock = How many Yoga Mats are left? | yoga mat inventory'
  - 'Product top(sum(-product +qty), 5) +productName = our five best sellers by units | Which 5 products have shifted the greatest quantity?'
  - 'Product top(diff(+price, +cost)) +productName = Which product has the biggest margin, price minus cost? | article where list price exceeds cost price by the most'
  - 'Product lt(+price, +cost) +productName = What are we selling at a loss? | products priced below what they cost us'
  - 'Product lacks(-product) +productName = products that have never sold | Which articles has nobody ordered?'
  - "Order lacks(+shipped) lt(+placed, 2024-05-01) +orderId = ids of orders placed before 2024-05-01 that have no ship date | Which order numbers from earlier than 1 May 2024 still haven't been dispatched?"
  - 'Order top(diff(+shipped, +placed)) +orderId = Which order took longest to ship? | order number with the biggest gap from placing to dispatch'
  - 'Order eq(+placed, 2023-11) show(count(it), sum(+total)) = order count and revenue for November 2023 | How many purchases were made in November 2023 and what did they come to?'
  - 'Order +payment top(count(back)) = How do most people pay for their orders? | most used payment method'
  - 'Order +status show(it, sum(back +total)) = order value by status | What do the totals add up to for each order state?'
  - 'Order with(+status "cancelled"|"refunded") with(+payment "PayPal") count = How many PayPal orders ended up cancelled or refunded? | count refunded or cancelled purchases paid with paypal'
  - 'Order or(eq(+postage, 0), with(+payment "voucher")) count = How many orders had 0 shipping or were paid by voucher? | count purchases with either a voucher payment or a delivery charge of zero'
  - 'Order gt(+postage, +total) +orderId = Which orders had postage higher than the order value? | order ids where freight exceeds the total'
  - 'Product with(+productName "Trail Mug"|"Yoga Mat") bottom(+price) +productName = Which is cheaper, the Trail Mug or the Yoga Mat? | lower priced of yoga mat and trail mug'
  - 'Customer with(-buyer -order +product +productName "Trail Mug") with(-reviewer +about +productName "Trail Mug") +customerName = Who both bought and reviewed the Trail Mug? | customers that ordered a trail mug and also left feedback on the trail mug'
  - 'Product gt(+price, avg) sort(+price) +productName = products dearer than average, from cheapest up | Name the articles above the mean list price, in ascending price order.'
  - 'Product contains(+productName, "Lamp") isnt(Download) show(+productName, +stock) = non-digital products with Lamp in the name, and their stock | Leaving out downloads, which titles contain "lamp" and how many of each have we got?'
  - '"KB-87" -productName ask(Download) = Is KB-87 a digital product? | kb-87 - is that a download'
  - 'Customer gt(count(-buyer), 1) count = How many customers have ordered more than once? | number of shoppers with multiple purchases'
  - '"Sam Adeyemi" -customerName -buyer top(+placed) +total = How much was Sam Adeyemi''s latest order? | value of the most recent purchase by sam adeyemi'
  - '"Yuki Mori" -customerName -buyer with(+status "refunded") ask = Has Yuki Mori ever had an order refunded? | any refunded purchases for yuki mori'
  - 'Category top(count(-category)) +categoryName = biggest category by number of products | Which section lists the most articles?'
  - '"Outdoor" -categoryName -category show(sum(+stock), avg(+price)) = total stock and average price in Outdoor | For the outdoor range, how many units do we hold altogether and what''s the mean list price?'
  - 'Order between(+total, 100, 250) with(+buyer +country "Spain") +orderId = order numbers from Spanish customers worth 100 to 250 | Which orders by buyers in Spain came to between 100 and 250?'
  - '"Carl Berg" -customerName none = What''s Carl Berg''s phone number? | how old is carl berg'
  - 'Order eq(+orderId, 9904) none = tracking number for order 9904 | Which courier took order 9904?'
  - '"Trail Mug" -productName none = Who manufactures the Trail Mug? | how many trail mugs will we sell next christmas'
  - 'Order with(+status "cancelled") none = Why did people cancel their orders? | reasons given on cancelled purchases'
  - "Customer none = Which customers have the most loyalty points? | shoppers who haven't logged in lately"
  - 'Product none = heaviest product | What percentage of our products are discontinued?'
