# Model-labelled. The format is described in README.md.
classes:
  Part: part | component | item | sku = PX-204 | M8 Flange Bolt | Anchor | Torvik Hinge 90 | KB-7710 | Falcon
  Fastener: Part > fastener | fixing
  Supplier: supplier | vendor | seller = Norrbeck Steel | Adeyemi & Sons | Falcon | TQR Industrial | Keystone
  Distributor: Supplier > distributor | wholesaler
  Site: site | plant | facility = Oslo Works | Plant 7 | Riverside | DC-North | Brno Assembly
  Country: country | nation = Germany | Taiwan | Sweden | Mexico | Italy
  Offer: offer | quote | price list entry
  Order: purchase order | order | po
relations:
  offerPart: Offer > Part; part quoted | item | for part | ~has offer
  offeredBy: Offer > Supplier; offered by | vendor | quoted by | ~quotes
  price: Offer > number; unit price | price | unit cost
  leadTime: Offer > number; lead time | lead days | lt days
  moq: Offer > number; minimum order quantity | moq | min qty
  orderPart: Order > Part; part ordered | line item | article | ~ordered in
  placedWith: Order > Supplier; placed with | supplier | order vendor | ~received order
  shipTo: Order > Site; ship to | delivery site | destination | ~inbound order
  quantity: Order > number; quantity | qty | units ordered
  orderedOn: Order > date; order date | raised on | po dt
  deliveredOn: Order > date; delivery date | received on | grn date
  status: Order > text; status | order state | po status = open | delivered | cancelled | backordered
  weight: Part > number; weight | mass g | net wt
  length: Part > number; length | length mm | len
  width: Part > number; width | width mm | wd
  material: Part > text; material | made of | matl = steel | brass | nylon | aluminium | titanium
  discontinued: Part > text; discontinued | obsolete | eol flag = true | false
  replaces: Part > Part; replaces | supersedes | ~replaced by | ~successor
  basedIn: Supplier > Country; based in | country | registered in | ~home of
  rating: Supplier > number; rating | vendor score | quality score
  founded: Supplier > date; founded | established | est date
  siteCountry: Site > Country; located in | site country | ~has site
questions:
  - '"Oslo Works" -shipTo +placedWith = who supplies Oslo Works | I''m visiting oslo works next week, which vendors do they buy from?'
  - '"PX-204" -offerPart +offeredBy = I need a supplier for PX-204, who have we got? | who sells px-204'
  - '"Keystone" -offeredBy +offerPart = what can we get from Keystone | List the components that Keystone quotes for.'
  - '"KB-7710" -offerPart +offeredBy +basedIn = Which countries can KB-7710 be sourced from? | kb-7710 vendors, where are they based'
  - '"Brno Assembly" -shipTo +orderPart = what does Brno Assembly buy | parts ordered for the brno assembly plant'
  - '"Anchor" -orderPart +shipTo = Where do our Anchor orders get sent? | sites that have ordered the anchor'
  - '"Taiwan" -basedIn -offeredBy +offerPart = what''s on offer from vendors in Taiwan | Give me all the items we could source out of Taiwan.'
  - 'Supplier with(-placedWith +shipTo "Riverside") show(it, +rating) = Show each vendor that serves Riverside with its score. | riverside''s suppliers and how well they''re rated'
  - 'Part gt(+width, +length) count = how many parts are wider than they are long | count of items where width exceeds length'
  - '"TQR Industrial" +basedIn -basedIn others = Who else is based in the same country as TQR Industrial? | other vendors from tqr industrial''s home country'
  - '"Norrbeck Steel" -placedWith gt(+quantity, 500) +shipTo count = How many plants have ordered more than 500 units in one go from Norrbeck Steel? | number of delivery sites on norrbeck steel POs with qty over 500'
  - 'Supplier bottom(+founded) = which vendor has been in business longest | oldest supplier'
  - 'Supplier top(+founded) +rating = How is the most recently founded supplier rated? | score of the youngest vendor'
  - "Order show(+status, +quantity) = status and quantity of every PO | For all orders, tell me where they stand and how many units they're for."
  - '"Falcon" +replaces = Which part did the Falcon take over from? | predecessor of falcon'
  - '"PX-204" -replaces = what should I order now instead of the old PX-204 | px-204 successor'
  - '"Falcon" +basedIn = where is Falcon headquartered | Falcon is a company from which country?'
  - 'Site with(+siteCountry "Sweden") none = How many people work at our plants in Sweden? | floor area of the swedish sites'
  - 'Supplier count = How many vendors do we have? | total number of suppliers'
  - 'Part eq(count(-offerPart +offeredBy), 1) = Which parts have only one supplier? | items we can get from exactly 1 vendor'
  - 'Supplier top(+rating, 5) = five best rated vendors | Could you give me the top 5 suppliers by quality score?'
  - "Supplier lacks(-placedWith) = vendors we've never ordered from | Which suppliers haven't had a single PO?"
  - 'Supplier sortdown(count(-placedWith)) = rank the suppliers by number of orders, most first | list vendors from most POs to fewest'
  - '"PX-204" -offerPart bottom(+leadTime) +offeredBy = who can get us PX-204 the quickest | Vendor with the shortest lead time on px-204?'
  - '"M8 Flange Bolt" -offerPart bottom(+price) +offeredBy = Where are M8 flange bolts cheapest? | lowest priced seller for the m8 flange bolt'
  - '"M8 Flange Bolt" -offerPart show(min(+price)) = what''s the least we could pay for an M8 Flange Bolt | m8 flange bolt lowest unit price'
  - 'Supplier lt(+rating, avg) = vendors scoring below average | Which suppliers are rated worse than the mean?'
  - '"Oslo Works" -shipTo show(+deliveredOn, +quantity) = When did each Oslo Works order arrive, and how many units was it? | oslo works POs, delivery date and qty'
  - 'Part is(Fastener) show(+weight, +length) = weight and length of the fasteners | How heavy and how long is each fixing?'
  - 'Order with(+status "backordered") +placedWith top(count(back)) = Which vendor has the most backordered POs? | who''s the worst for number of backorders'
  - '"Riverside" +siteCountry ask("Mexico") = Is Riverside in Mexico? | riverside plant, that''s the mexico one right?'
  - '"Plant 7" -shipTo with(+status "open") = open orders for Plant 7 | Which POs going to plant 7 are still open?'
  - '"Italy" -siteCountry -shipTo +placedWith is(Distributor) = Which distributors deliver to our sites in Italy? | wholesalers used by the italy plants'
  - '"Riverside" -shipTo top(+quantity, 3) = Riverside''s three biggest orders by units | top 3 POs to riverside by qty'
  - '"Torvik Hinge 90" describe = tell me about the Torvik Hinge 90 | torvik hinge 90 details'
  - 'Order with(+status "cancelled") with(+placedWith "Keystone") ask = Have any orders with Keystone been cancelled? | is there a cancelled keystone PO'
  - 'Supplier with(+basedIn "Germany") with(-placedWith +shipTo "DC-North") = German vendors that ship to DC-North | Of the suppliers based in Germany, which has dc-north ordered from?'
  - 'Part ends(+material, "ium") = parts whose material ends in "ium" | Find items made of something ending with ium.'
  - '"Anchor" -offerPart show(+offeredBy, +price, +leadTime) = Compare the quotes for the Anchor by vendor, price and lead time. | who sells the anchor, for how much, and how long do they take'
  - 'Country has(-siteCountry) = Which countries do we have a plant in? | nations that host any of our sites'
  - 'Country has(-siteCountry) lacks(-basedIn) = countries where we have a facility but no supplier | List nations that host a site yet have no vendor based there.'
  - 'Site without(+siteCountry "Taiwan") with(-shipTo +status "open") count = How many sites outside Taiwan have open orders? | count plants with an open PO, excluding those in taiwan'
  - 'Part +material top(count(back)) = What are most of our parts made of? | most common material'
  - 'Part +material show(it, avg(back +weight)) = average part weight by material | For each material, how heavy is a component on average?'
  - '"Adeyemi & Sons" none = What''s the phone number for Adeyemi & Sons? | adeyemi & sons payment terms'
  - '"PX-204":Part none = what colour is PX-204 | How many px-204 do we have left in stock?'
  - 'Part none = which part fails most often | Which components will go up in price next year?'
  - 'Order with(+status "cancelled") none = Why were the cancelled orders called off? | who approved the cancelled POs'
  - '"Keystone" none = should we keep buying from Keystone | keystone annual turnover'
  - 'Part is(Fastener) none = Which fastener has the highest tensile strength? | thread pitch of the fixings'
  - '"TQR Industrial" -offeredBy show(avg(+leadTime), avg(+price)) = average lead time and average price across TQR Industrial''s quotes | On average, how long does tqr industrial take and what do they charge per unit?'
  - '"Riverside" -shipTo top(+deliveredOn) +orderPart = What was the last thing delivered to Riverside? | part on riverside''s most recent delivery'
  - 'Order +shipTo show(it, sum(back +quantity)) = total units ordered per site | Break down the overall order quantity by destination.'
  - 'Part lacks(-orderPart) count = how many SKUs have never been bought | Number of parts with no purchase orders?'
  - '"Sweden" -siteCountry top(sum(-shipTo +quantity)) = Which plant in Sweden has ordered the most units overall? | sweden site with highest total order qty'
  - '"KB-7710" -orderPart without(+shipTo "DC-North") show(sum(+quantity)) = Leaving out DC-North, how many units of KB-7710 have been ordered? | total kb-7710 qty on POs not going to dc-north'
  - 'Part with(+discontinued "true") lacks(-replaces) = obsolete parts with no successor | Which items have been phased out without anything to replace them?'
  - 'Order lacks(+deliveredOn) bottom(+orderedOn) = oldest PO that has no delivery date | Of the orders missing a receipt date, which was raised first?'
  - '"Anchor"|"KB-7710":Part top(+weight) = Which is heavier, the Anchor or KB-7710? | anchor vs kb-7710, which weighs more'
  - 'Part lt(+weight, "PX-204") = anything lighter than PX-204, list it | Which components weigh less than the px-204?'
  - 'Part with(+material "brass") between(+length, 20, 40) = brass parts between 20 and 40 mm long | I''m after something in brass with a length of 20 to 40, what is there?'
  - 'Part with(+material "steel"|"titanium") with(+discontinued "false") = steel or titanium parts that are still in production | Which items made of titanium or steel haven''t been discontinued?'
  - 'Supplier with(-offeredBy +offerPart "PX-204") with(-offeredBy +offerPart "Anchor") = Who sells both PX-204 and the Anchor? | one vendor for anchor and px-204 together, who could do it'
  - '"Keystone" ask(Distributor) = Is Keystone a distributor? | does keystone count as a wholesaler'
  - '"Norrbeck Steel" connect("Plant 7":Site) = How is Norrbeck Steel connected to Plant 7? | link between norrbeck steel and plant 7'
  - '"Torvik Hinge 90" show(diff(+length, "Anchor")) = How much longer is the Torvik Hinge 90 than the Anchor? | length difference, torvik hinge 90 minus anchor'
  - 'Order between(+orderedOn, 2021, 2023) count = How many POs did we raise from 2021 to 2023? | order count between 2021 and 2023'
  - 'Order gt(+deliveredOn, 2024-03) +placedWith = who has delivered after March 2024 | Suppliers of the orders that we received later than March 2024'
  - 'Offer le(+moq, 10) lt(+price, 2.5) +offerPart = What can I buy for under 2.5 apiece with a minimum order of ten or less? | parts quoted at moq at most 10 and price below 2.5'
  - 'Supplier or(ge(+rating, 4), with(+basedIn "Sweden")) = vendors rated at least 4 or based in Sweden | List suppliers that are either Swedish or score 4 and up.'
  - 'Supplier show(it, count(-offeredBy +offerPart)) = How many different parts does each supplier offer? | vendors with their number of quoted items'
  - 'Part gt(count(-orderPart), 1) with(+discontinued "true") = discontinued parts ordered more than once | Which end-of-life items appear on multiple POs?'
  - '"Falcon" -offerPart +offeredBy not("Keystone") = Apart from Keystone, who sells the Falcon? | falcon part suppliers other than keystone'
  - "Supplier isnt(Distributor) lt(+founded, 1980) = suppliers set up before 1980, no distributors | Which vendors that aren't wholesalers were already trading before 1980?"
  - 'Offer top(times(+price, +moq)) +offeredBy = Whose quote has the highest price times minimum quantity? | vendor of the offer with the largest unit cost multiplied by moq'
  - '"PX-204" -offerPart +offeredBy ask("Norrbeck Steel") = Can we get PX-204 from Norrbeck Steel? | is px-204 sold by norrbeck steel'
  - '"Anchor" gt(+weight, 200) ask = does the Anchor weigh over 200 grams | Is anchor heavier than 200?'
  - '"KB-7710" +material = what''s KB-7710 made from | kb-7710 matl'
  - 'Order top(diff(+deliveredOn, +orderedOn)) = Which order took longest to arrive? | PO with the biggest gap between order date and delivery'
