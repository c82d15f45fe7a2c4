# Model-labelled. The format is described in README.md.
classes:
  Product: product | item | article | hardware = V310-4482 | Helix Relay | Bridge | Quartz Dampener XL | T77-0915 | Meridian
  Employee: employee | colleague | staff member = Odile Brandt | Kwame Tetteh | Yuna Seo | Piet Roelofs | Marisol Quiroga
  Manager: Employee > manager | supervisor
  Department: department | unit | team = Procurement | Product Engineering | After Sales | QA-2 | Finance
  Category: category | product category | product group = Sensor | Actuator | Power Supply | Cable | Thermostat
  Supplier: supplier | vendor | company = Meridian | Halvorsen-Pike Ltd | Okuda Denki | BRT Components | Lacroix et Fils
  Price: price | price record | price specification
  Address: address | postal address
relations:
  category: Product > Category; category | has category | classified as | ~includes product
  supplier: Product > Supplier; supplier | supplied by | sourced from | ~supplies
  productManager: Product > Employee; product manager | responsible person | owner | ~responsible for
  compatible: Product > Product; compatible product | works with | ~compatible from
  price: Product > Price; price | has price | pricing | ~price of
  amount: Price > number; amount | value | net amt
  currency: Price > text; currency | ccy | currency code = EUR | USD | GBP
  weight: Product > number; weight | weight g | mass
  height: Product > number; height | height mm | ht
  width: Product > number; width | width mm | wd
  depth: Product > number; depth | depth mm | dp
  reliability: Product > number; reliability index | reliability | rel score
  launched: Product > date; launch date | introduced | on sale since
  discontinued: Product > text; discontinued | phased out | eol = true | false
  address: Supplier > Address; address | has address | registered office | ~address of
  city: Address > text; city | locality | town = Lyon | Osaka | Bergen | Leeds | Graz
  country: Address > text; country | address country | ctry = France | Japan | Norway | United Kingdom | Austria
  memberOf: Employee > Department; member of | department | works in | ~has member
  manager: Employee > Employee; has manager | reports to | line manager | ~direct report
  expertise: Employee > Category; area of expertise | expert in | specialism | ~has expert
  phone: Employee > text; phone | telephone | tel = 555-0142 | 555-0177 | 555-0203
  email: Employee > text; email | e-mail address | mbox = o.brandt@example.com | ktetteh@example.com | yuna@example.org
  hired: Employee > date; hire date | joined | start dt
questions:
  - '"Helix Relay" +price +amount = A customer just asked me what the Helix Relay costs. What do I tell her? | how much is a helix relay'
  - '"Sensor" -category bottom(+price +amount) = What''s the cheapest sensor we sell? | I''m on a tight budget, which Sensor costs least'
  - '"Okuda Denki" +address +city = I''m flying out to see Okuda Denki, which town are they in? | okuda denki city'
  - '"V310-4482" +supplier +address +country = Which country do we get the V310-4482 from? | for the customs form I need the country of whoever delivers v310-4482'
  - '"Actuator" -expertise = My actuator keeps jamming, who here knows about those? | Who is our Actuator expert?'
  - '"T77-0915" +productManager +phone = I have a question on T77-0915, what number do I ring for the person in charge of it? | t77-0915 product manager telephone'
  - '"Yuna Seo" +manager = I need to escalate something above Yuna Seo. Who do I go to? | yuna seo''s boss'
  - '"Marisol Quiroga" -manager = Who works under Marisol Quiroga? | list the people reporting to marisol quiroga'
  - '"Kwame Tetteh" +memberOf = Where in the company does Kwame Tetteh work? | I got a mail from kwame tetteh, which team is he from'
  - '"Bridge" +productManager +memberOf = Which department looks after the Bridge? | team of the person responsible for bridge'
  - '"Odile Brandt" +memberOf -memberOf others = Who are Odile Brandt''s teammates? | odile brandt is on leave, who else is in her department'
  - '"After Sales" -memberOf is(Manager) = Who are the managers in After Sales? | I''d like to speak to a supervisor from after sales'
  - '"Power Supply" -category +supplier = We''re running low on power supplies, who can we order from? | vendors for the Power Supply category'
  - '"Cable" -category +supplier with(+address +country "France") = Do we have French suppliers for cables? List them. | I want to buy Cable products from a company in France, who is there'
  - '"Thermostat" -category show(max(+depth)) = How deep is our deepest thermostat? | max depth among Thermostat items'
  - '"Power Supply" -category count = How many power supplies do we offer? | number of articles in Power Supply'
  - 'Product lt(+weight, 15) bottom(+reliability) = Of everything lighter than 15 grams, what is the least reliable? | item with the worst reliability index and weight under 15'
  - '"Sensor" -category le(+width, 40) le(+height, 25) = I have a slot 40 wide and 25 high. Which sensors fit? | sensors with width at most 40 and height at most 25'
  - '"Quartz Dampener XL" +compatible = I already own a Quartz Dampener XL, what does it work with? | products compatible with quartz dampener xl'
  - '"Helix Relay" +compatible bottom(+price +amount) = What''s the least expensive thing that goes with my Helix Relay? | cheapest helix relay compatible item'
  - '"V310-4482" +compatible show(it, diff(+price +amount, "V310-4482")) = For each product that works with V310-4482, how much more does it cost than V310-4482? | v310-4482 compatible items and their price difference from it'
  - '"Actuator" -category gt(count(+compatible), "Bridge") = Which actuators work with more products than the Bridge does? | Actuator items that beat bridge on number of compatible products'
  - 'Employee lacks(+manager) = Who has nobody above them? | staff without a line manager'
  - "Employee lacks(+phone) show(it, +email) = I'm fixing the directory. Give me everyone with no phone number, along with their email. | colleagues missing a telephone, name and e-mail"
  - '"T77-0915" +category ask("Cable") = Is T77-0915 a cable? | do we file t77-0915 under Cable'
  - 'Supplier between(count(-supplier), 2, 5) = Which vendors provide us with between two and five products? | suppliers with 2 to 5 items'
  - "Product top(+weight) = What's the heaviest thing in our catalogue? | item that weighs most"
  - 'Supplier show(it, count(-supplier)) = How many products do we get from each vendor? | item count per supplier'
  - 'Price show(min(+amount), max(+amount)) = What are our lowest and highest prices? | price range, min and max'
  - 'Category lacks(-expertise) = In which product groups do we have no expert at all? | categories nobody specialises in'
  - "Supplier lacks(+address +city) = For which vendors don't we know the town? | suppliers with city missing"
  - 'Department ge(count(-memberOf), "Finance") = Which teams are at least as big as Finance? | departments with as many people as finance or more'
  - "Department bottom(count(-memberOf)) = What's our smallest department? | unit with the fewest staff"
  - '"Piet Roelofs" +expertise -category = Which products fall within what Piet Roelofs knows about? | items in piet roelofs'' areas of expertise'
  - '"Piet Roelofs" +manager +manager = Who does Piet Roelofs''s manager answer to? | the boss of piet roelofs''s boss'
  - '"Lacroix et Fils" -supplier with(+productManager "Odile Brandt") +category = What kinds of product does Odile Brandt manage that come from Lacroix et Fils? | categories of lacroix et fils items owned by odile brandt'
  - '"Marisol Quiroga" -productManager show(it, +width, +height, +depth) = I''m taking over from Marisol Quiroga. Show me her products with width, height and depth. | list what marisol quiroga is responsible for and how wide, tall and deep each is'
  - 'Product or(lt(+reliability, 0.5), with(+discontinued "true")) = Which items are phased out or have a reliability below 0.5? | products with rel score under 0.5, plus the discontinued ones'
  - '"Meridian" -supplier with(+discontinued "true") ask = Has anything we buy from Meridian been phased out? | does meridian supply any discontinued item'
  - '"Meridian" +price show(+amount, +currency) = What does the Meridian cost, and in which currency? | meridian price with ccy'
  - 'Product with(+price +currency "USD") count = How many of our products are priced in US dollars? | count items with a USD price'
  - 'Supplier count = How many companies do we buy from? | vendor total'
  - '"BRT Components" connect("Yuna Seo":Employee) = What does BRT Components have to do with Yuna Seo? | link between brt components and yuna seo'
  - '"Finance" -memberOf show(it, +email, +phone) = I need a contact list for Finance with names, emails and phone numbers. | everyone in finance, with mail address and telephone'
  - 'Employee top(count(-productManager)) = Who has the most products on their plate? | colleague responsible for the largest number of items'
  - 'Employee with(+expertise "Sensor") with(+expertise "Cable") = I''m looking for someone who understands both sensors and cables. | experts in Sensor as well as Cable'
  - '"Procurement" -memberOf with(+expertise "Thermostat") +email = I want to write to someone in Procurement who knows thermostats. What''s the address? | emails of procurement''s Thermostat specialists'
  - 'Product +category show(it, avg(back +price +amount)) = What do our products cost on average in each category? | mean price per product group'
  - 'Supplier +address +country show(it, count(back)) = How many supplier addresses do we have in each country? | vendor addresses counted by country'
  - 'Supplier top(avg(-supplier +reliability)) = Whose goods are the most dependable on average? | supplier with best mean reliability index'
  - 'Product top(+price +amount, 3) +supplier = Who delivers our three priciest items? | suppliers of the top 3 products by price'
  - '"Osaka" -city -address = I''ll be in Osaka next month, which of our vendors could I drop in on? | suppliers in osaka'
  - '"Norway" -country -address -supplier = What do we source from Norway? | products from Norwegian vendors'
  - '"Austria" -country -address -supplier +productManager = There''s a strike in Austria. Which product managers should I warn about their suppliers? | people responsible for items that come from austrian companies'
  - '"EUR" -currency -price top(+weight) = heaviest one priced in EUR | Of the things we sell in euros, which weighs the most?'
  - '"555-0177" -phone = I missed a call from 555-0177, who was that? | whose number is 555-0177'
  - '"Leeds" -city -address count = how many have we got in Leeds | Number of vendors with a Leeds address?'
  - 'Product with(+discontinued "false") top(+launched) = What''s the newest thing that we haven''t phased out? | most recently introduced product, not discontinued'
  - 'Product between(+launched, 2018, 2020) count = How many products did we bring out from 2018 to 2020? | count of launches between 2018 and 2020'
  - '"QA-2" -memberOf bottom(+hired) = Who in QA-2 has been with us the longest? | qa-2 earliest hire'
  - 'Employee gt(+hired, 2023-06) +memberOf = Which teams took on somebody after June 2023? | departments of staff who joined later than june 2023'
  - '"Bridge"|"Helix Relay":Product bottom(+price +amount) = I can''t decide between the Bridge and the Helix Relay. Which is cheaper? | bridge or helix relay, lower price'
  - 'Product top(ratio(+price +amount, +weight)) = Which product costs the most per gram? | highest price to weight ratio'
  - 'Product gt(+width, +height) with(+category "Thermostat") = thermostats that are wider than they are tall | Which Thermostat models have a width above their height?'
  - '"Cable" -category gt(+price +amount, avg) = Which cables are dearer than the average cable? | Cable items priced above their mean'
  - '"Halvorsen-Pike Ltd" -supplier lt(+price +amount, 50) sort(+price +amount) = What can I get from Halvorsen-Pike Ltd for under 50? Cheapest first please. | halvorsen-pike ltd items below 50, ascending by price'
  - '"Odile Brandt" ask(Manager) = Is Odile Brandt a manager? | does odile brandt count as one of our supervisors'
  - 'Manager gt(count(-manager), 8) = Which managers have more than eight people under them? | supervisors with over 8 direct reports'
  - '"Actuator" -category +supplier not("Okuda Denki") = Okuda Denki let us down. Who else do we get actuators from? | Actuator vendors except okuda denki'
  - 'Product lacks(+supplier) count = For how many items have we got no source? | number of products lacking a vendor'
  - 'Employee ends(+email, "example.org") = Whose email ends in example.org? | staff with a mail address ending "example.org"'
  - '"Quartz Dampener XL" describe = What do we know about the Quartz Dampener XL? | quartz dampener xl info'
  - 'Supplier without(+address +country "Japan") with(-supplier +category "Sensor") count = How many sensor suppliers do we have outside Japan? | count non-Japanese vendors that carry Sensor products'
  - '"Yuna Seo" none = How much does Yuna Seo earn? | when is yuna seo''s birthday'
  - '"Helix Relay" none = How many Helix Relays did we sell? | is the helix relay waterproof'
  - '"Meridian" +productManager none = Which languages does the Meridian''s product manager speak? | how old is the person responsible for the meridian'
  - 'Supplier none = Which vendor delivers fastest? | who gives us the best payment terms'
  - '"Cable" -category none = What colours do our cables come in? | which cable is the best seller'
  - '"Procurement":Department none = What''s Procurement''s budget? | should I transfer to procurement'
  - 'Product with(+discontinued "true") none = Why did we drop the discontinued products? | how many phased out items are left in the warehouse'
