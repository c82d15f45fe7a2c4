# Model-labelled. The format is described in README.md.
classes:
  Part: part | spare | component = BK-3391 | Duramax Rotor | 04E-115-561 | Grip | AeroBlade 600 | Comet
  Kit: Part > kit | repair set
  Model: vehicle model | car | vehicle = Comet | Strada GT | T5 Van | Ibex | Corsair Hybrid
  Group: part category | product group | assembly group = Brake | Filter | Suspension | Ignition | Exhaust
  Supplier: supplier | manufacturer | vendor = Brenner Guss | Yamato Seiki | AutoLatina | ZKF | Pennant
  Engineer: engineer | employee | designer = Timo Rask | Gloria Ibarra | Wei Lun | Sabine Kohl | Earl Dunmore
  ChiefEngineer: Engineer > chief engineer | principal
  Price: price | price record
  Address: address | plant address
relations:
  fits: Part > Model; fits | suitable for | application | ~takes part
  group: Part > Group; category | product group | ~has part
  supplier: Part > Supplier; supplier | produced by | ~produces
  engineer: Part > Engineer; responsible engineer | designed by | ~designed
  alternative: Part > Part; alternative | substitute | ~substitute for
  price: Part > Price; price | pricing | ~price of
  retail: Price > number; retail price | list amount | rrp
  cost: Price > number; purchase cost | buy price | cogs
  validFrom: Price > date; valid from | effective date
  weight: Part > number; weight | kg | mass
  diameter: Part > number; diameter | dia | od mm
  stock: Part > number; stock level | on hand | inventory
  life: Part > number; service life | replacement interval km | durability
  condition: Part > text; condition | grade = new | remanufactured | used
  critical: Part > text; safety critical | safety relevant = true | false
  fuel: Model > text; fuel | powertrain | drive type = petrol | diesel | electric
  firstBuilt: Model > date; production start | built from | sop
  lastBuilt: Model > date; production end | built until | eop
  defects: Supplier > number; defect rate | ppm | rejects per million
  address: Supplier > Address; address | site | ~address of
  city: Address > text; city | locality = Nagoya | Puebla | Kassel | Turin
  country: Address > text; country | ctry = Japan | Mexico | Germany | Italy
  knows: Engineer > Group; expertise | specialises in | ~specialist
  boss: Engineer > Engineer; manager | reports to | ~team member
  phone: Engineer > text; phone | direct line = 555-0133 | 555-0185
questions:
  - '"BK-3391" +price +retail = I''ve a customer at the counter asking what BK-3391 costs. | bk-3391 rrp'
  - '"Duramax Rotor" +price +cost = What do we pay for a Duramax Rotor ourselves? | duramax rotor buy price'
  - '"Strada GT" -fits with(+group "Brake") = I drive a Strada GT and need brakes. What have you got? | Brake parts for strada gt'
  - '"04E-115-561" +fits = Which cars does 04E-115-561 go on? | 04e-115-561 applications'
  - '"Grip" +supplier +address +country = What country do we get the Grip from? | country of grip''s manufacturer'
  - '"AeroBlade 600" +engineer +phone = I found a crack in an AeroBlade 600. What number do I ring for its designer? | direct line of the engineer responsible for aeroblade 600'
  - '"Suspension" -knows = Who should I talk to about Suspension? | suspension specialists'
  - '"Ibex" -fits +supplier = Whose components go into the Ibex? | ibex suppliers'
  - '"Nagoya" -city -address -supplier = There''s been an earthquake in Nagoya. Which parts do we get from there? | components from nagoya vendors'
  - '"Mexico" -country -address -supplier +fits = Which vehicles would be hit by tariffs on parts from Mexico? | cars that take components from Mexican suppliers'
  - '"ZKF" +address +city = I''m booking a trip to ZKF. Which city? | where is zkf, town'
  - '"BK-3391" +alternative = BK-3391 is out of stock, what can I use instead? | substitutes for bk-3391'
  - '"BK-3391" +alternative bottom(+price +retail) = What''s the cheapest stand-in for BK-3391 at retail? | bk-3391 alternative with the lowest rrp'
  - '"Strada GT" -fits +group -knows is(ChiefEngineer) count = How many chief engineers specialise in a category that has Strada GT parts? | count of principals with expertise in the product groups fitting strada gt'
  - '"Timo Rask" +knows -group = Which components fall in Timo Rask''s specialism? | parts in the categories timo rask knows'
  - 'Part count = How many part numbers do we carry? | size of our catalogue in components'
  - '"Yamato Seiki" -supplier lacks(+weight) = Which Yamato Seiki parts have no weight entered? | yamato seiki components, mass missing'
  - 'Part gt(+price +cost, +price +retail) = What are we selling at a loss? | parts whose purchase cost is above the retail price'
  - 'Part top(diff(+price +retail, +price +cost)) = On which part do we make the most per unit? | biggest gap of retail price over buy price'
  - '"Comet" -fits show(sum(+stock)) = How many units of spares do we hold for the Comet altogether? | total inventory of parts that fit comet'
  - '"Comet" +diameter = How wide across is the Comet? | comet od mm'
  - '"Comet" +lastBuilt = When did they stop making the Comet? | comet end of production'
  - '"Filter" -group or(lt(+stock, 10), lacks(+supplier)) = Which filters are below ten in stock or have no supplier? | Filter parts without a vendor or with inventory under 10'
  - '"Pennant" -supplier ask("Grip") = Do we get the Grip from Pennant? | is grip a pennant product'
  - '"Duramax Rotor" +fits ask("T5 Van") = Will a Duramax Rotor go on my T5 Van? | duramax rotor suitable for t5 van?'
  - '"Duramax Rotor" +supplier show(+defects, +address +city) = For whoever makes the Duramax Rotor, what''s the defect rate and which town are they in? | ppm and city of duramax rotor''s supplier'
  - 'Supplier gt(+defects, 500) = Which vendors send us more than 500 bad parts per million? | suppliers with ppm over 500'
  - 'Supplier bottom(+defects) = Who has the best quality record? | manufacturer with the fewest rejects per million'
  - 'Model gt(count(-fits), avg) = For which cars do we list more parts than average? | vehicles with an above-mean number of components'
  - '"Strada GT" -fits with(+engineer "Gloria Ibarra") = What did Gloria Ibarra design for the Strada GT? | strada gt parts with gloria ibarra as engineer'
  - '"04E-115-561" +engineer ask("Earl Dunmore") = Is 04E-115-561 Earl Dunmore''s design? | is earl dunmore responsible for 04e-115-561'
  - '"Exhaust" -group show(max(+life), avg(+stock)) = For Exhaust parts, what''s the longest service life and the average stock? | exhaust category max durability, mean inventory'
  - '"Filter" -group lacks(+alternative) = Which filters have no substitute? | Filter items without any alternative'
  - 'Supplier lacks(+address) = Whose address are we missing? | vendors with no site on file'
  - '"Sabine Kohl" -boss = Who''s on Sabine Kohl''s team? | engineers reporting to sabine kohl'
  - '"Wei Lun" +boss +phone = How do I phone Wei Lun''s boss? | direct line for the manager of wei lun'
  - '"Corsair Hybrid" -fits +engineer count = How many engineers have a part on the Corsair Hybrid? | number of designers behind corsair hybrid components'
  - 'Kit gt(+stock, 20) sort(+weight) = Show the kits we have more than twenty of, lightest first. | repair sets with inventory over 20 by mass ascending'
  - '"Grip" ask(Kit) = Is the Grip a kit? | does grip come as a repair set'
  - 'Part without(+group "Exhaust") top(+weight) = Exhausts aside, what''s the heaviest thing we ship? | weightiest part not in Exhaust'
  - '"AeroBlade 600" lt(+diameter, 300) ask = Is the AeroBlade 600 less than 300 across? | aeroblade 600 diameter under 300?'
  - "Model lacks(-fits) = Which vehicles can't we offer a single part for? | cars with no fitting components"
  - '"remanufactured" -condition count = How many remanufactured ones do we list? | count of reman items'
  - '"used" -condition with(+fits "Ibex") = Anything second-hand for my Ibex? List it. | used ones that fit ibex'
  - '"diesel" -fuel top(+firstBuilt) = Which diesel came out most recently? | newest diesel'
  - '"electric" -fuel = Which ones are electric? | list the EVs'
  - '"new" -condition lt(+price +retail, 15) = new ones that sell for under 15 | What can a customer get in new condition for less than 15?'
  - 'Part with(+critical "true") gt(+supplier +defects, 200) = Which safety critical parts come from a supplier with over 200 ppm? | safety relevant components whose vendor''s defect rate exceeds 200'
  - 'Part with(+critical "true") lacks(+engineer) count = How many safety parts have no engineer responsible? | count safety critical components without a designer'
  - '"Brake" -group top(+life) = Which of our brakes lasts longest? | Brake part with the highest replacement interval'
  - '"Brake" -group between(+diameter, 280, 320) = I need a brake somewhere between 280 and 320 across. | Brake components with dia 280 to 320'
  - '"Ignition" -group top(+price +retail, 3) show(it, +price +retail) = What are our three dearest Ignition parts for customers, and their prices? | top 3 ignition items by rrp, with the rrp'
  - 'Part +group show(it, avg(back +price +retail)) = What does a part sell for on average in each category? | mean list amount per product group'
  - 'Part +supplier top(count(back)) = Who do we depend on for the most parts? | supplier with the largest number of components'
  - 'Part +condition show(it, sum(back +stock)) = How many units do we hold in each condition? | total inventory by grade'
  - 'Part top(count(+fits)) = Which part fits the most cars? | most universal component by number of vehicles'
  - 'Part with(+fits "Ibex") with(+fits "T5 Van") = We run both the Ibex and the T5 Van. Which spares do they share? | parts common to t5 van and ibex'
  - 'Part ge(+price +validFrom, 2024-07) = Which parts got a new price in July 2024 or later? | components with a price effective from july 2024 on'
  - '"Grip" +price +validFrom = Since when has the Grip been at this price? | grip price effective date'
  - 'Model lt(+lastBuilt, 2010) -fits count = How many parts do we carry for cars that went out of production before 2010? | count components fitting vehicles with eop earlier than 2010'
  - 'Model top(diff(+lastBuilt, +firstBuilt)) = Which car was built for the longest? | vehicle with the greatest span from sop to eop'
  - 'Model between(+firstBuilt, 1980, 1989) = Which models first rolled out in the 1980s? | cars with production start between 1980 and 1989'
  - '"BK-3391"|"Duramax Rotor":Part top(+life) = Which will last me longer, BK-3391 or the Duramax Rotor? | better durability, duramax rotor or bk-3391'
  - '"Duramax Rotor" show(diff(+weight, "BK-3391")) = How much heavier than BK-3391 is the Duramax Rotor? | duramax rotor kg minus bk-3391'
  - 'Supplier lt(+defects, "AutoLatina") with(-supplier +group "Filter") = Which filter makers have fewer defects than AutoLatina? | Filter suppliers with ppm below autolatina''s'
  - '"Suspension" -group +supplier with(+address +country "Germany") = I''d prefer a German source for Suspension. Who is there? | suspension vendors in Germany'
  - 'Group lacks(-knows) = In which categories do we have no specialist? | product groups no engineer knows'
  - 'Part top(times(+stock, +price +cost)) = Which part has the most money tied up, stock times purchase cost? | highest inventory multiplied by buy price'
  - '"Brenner Guss" -supplier +group = What sort of things does Brenner Guss make for us? | brenner guss part categories'
  - '"Gloria Ibarra" connect("Pennant":Supplier) = How does Gloria Ibarra relate to Pennant? | gloria ibarra pennant link'
  - '"04E-115-561" describe = What on earth is 04E-115-561? | 04e-115-561 spec'
  - '"BK-3391":Part none = How do I fit BK-3391? | torque setting for bk-3391'
  - '"Ibex" none = How fast does the Ibex go? | ibex boot size'
  - 'Supplier none = Which supplier is most often late? | vendors with iso certification'
  - '"Ignition" -group none = Which shelf are the Ignition parts on? | warranty on ignition components'
  - '"Timo Rask" none = What car does Timo Rask drive? | timo rask''s salary'
  - 'Model with(+fuel "electric") none = Which electric model has the best range? | charging time of the electric cars'
  - 'Kit none = Which kits sold best last winter? | how long does it take to install our repair sets'
