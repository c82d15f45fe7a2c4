# Model-labelled. The format is described in README.md.
classes:
  Part: part | item | component | part number = PX-204 | Hinge Bracket | M6 Flange Nut | Spacer | 40-1187-B | Falcon
  Assembly: Part > assembly | subassembly | built item = Gearbox GB-9 | Main Frame | Drive Unit | ASM-5500
  Fastener: Part > fastener | fixing
  Line: bom line | bom entry | usage
  Supplier: supplier | vendor | source = Norvik Metals | Takeda Precision | Acorn | BRT Industries | Falcon
  Offer: offer | quote | supplier price
  Material: material | raw material | stock material = Aluminium 6061 | Brass | ABS | Stainless 316L | Nylon
relations:
  parent: Line > Assembly; parent assembly | parent item | bom of | ~has bom line
  child: Line > Part; component | child item | comp | ~used on line
  qty: Line > number; quantity | qty per | qty
  effective: Line > date; effective from | eff date | valid from
  material: Part > Material; material | made of | matl | ~used for
  replaces: Part > Part; replaces | supersedes | ~superseded by
  mass: Part > number; mass | weight | wt g
  length: Part > number; length | len mm
  width: Part > number; width | wid mm
  cost: Part > number; standard cost | std cost | unit cost
  stock: Part > number; on hand | stock level | qoh
  released: Part > date; release date | released on | rel dt
  status: Part > text; lifecycle state | status | phase = prototype | production | obsolete
  rohs: Part > text; rohs compliant | rohs = true | false
  sourcing: Part > text; make or buy | procurement type | proc type = make | buy
  offered: Offer > Part; quoted part | for item | ~has quote
  vendor: Offer > Supplier; vendor | quoted by | supplier | ~quotes
  price: Offer > number; quoted price | price | px
  lead: Offer > number; lead time | lead days | lt
  moq: Offer > number; minimum order quantity | moq
  country: Supplier > text; country | based in | ctry = Germany | Japan | Sweden | China | Italy
  rating: Supplier > number; quality rating | vendor score
  density: Material > number; density | specific gravity
questions:
  - '"Brass" -material top(+released) = newest brass part | Of everything we make from Brass, what was released most recently?'
  - 'Line lacks(+qty) +parent = which assemblies have a bom line with no quantity filled in | qty is blank on some entries, whose BOMs are they on?'
  - 'Part +status top(count(back)) = What lifecycle state are most parts in? | commonest part status'
  - '"Nylon" -material or(gt(+mass, 200), gt(+length, 150)) count = how many nylon parts are either heavier than 200 g or longer than 150 mm | Nylon items with weight over 200 or length over 150, just the count'
  - '"Nylon" -material with(+sourcing "buy") count = How many of the nylon components do we purchase from outside? | count Nylon parts flagged buy'
  - '"PX-204" -replaces show(+sourcing, +length) = For the successor of PX-204, is it make or buy and how long is it? | procurement type and length of whatever superseded px-204'
  - '"PX-204":Part connect("Norvik Metals":Supplier) = What has PX-204 got to do with Norvik Metals? | link between px-204 and norvik metals'
  - '"PX-204" +material = what''s PX-204 made out of | PX-204 matl'
  - '"Hinge Bracket" +material -material others = What else is made of the same stuff as the Hinge Bracket? | other parts sharing a material with hinge bracket'
  - '"Falcon" -vendor +offered = What can we buy from Falcon? | list the parts vendor falcon has quoted for'
  - 'Supplier lacks(-vendor) = vendors that have never sent us a quote | Which suppliers have no offers on file?'
  - 'Offer with(+vendor +country "Germany") count = How many quotes came from German suppliers? | number of offers by vendors based in Germany'
  - 'Supplier gt(+rating, 95) ask = Does any supplier score better than 95? | is there a vendor with quality rating above 95'
  - 'Material gt(count(-material), 10) = materials that go into more than ten parts | Which raw materials are used for over 10 items?'
  - '"Takeda Precision":Supplier none = who is our account manager at Takeda Precision | takeda precision payment terms'
  - '"ABS" -material sortdown(+cost) = ABS parts, dearest first | Rank everything moulded in abs by standard cost, high to low.'
  - 'Part count = How many part numbers do we have? | total number of items in the parts master'
  - '"Spacer" -offered sort(+price) show(+vendor, +price, +moq) = Compare quotes for the Spacer, cheapest first, with vendor, price and MOQ | spacer offers by ascending price: who''s quoting, at what price and what minimum order'
  - 'Part none = which part fails most often in the field | What should we redesign first?'
  - 'Part show(it, min(-offered +lead)) = For each part, what is the shortest lead time we have been quoted? | best available lead days per component'
  - '"Brass" -material lacks(+sourcing) count = how many brass parts have no make/buy decision yet | Count the Brass items where procurement type is missing.'
  - '"BRT Industries" -vendor +offered with(+status "obsolete") = Which end-of-life parts is BRT Industries still quoting? | obsolete items offered by brt industries'
  - '"Hinge Bracket":Part ask(Fastener) = Does the Hinge Bracket count as a fastener? | is hinge bracket classed as a fixing'
  - '"Main Frame" -parent +child = What goes into the Main Frame? | main frame components'
  - '"M6 Flange Nut" -child +parent = where used: M6 Flange Nut | We''re running out of M6 flange nuts, which assemblies need them?'
  - '"Drive Unit" -parent +child -offered +vendor = Who supplies the bits for the Drive Unit? | vendors quoting on any component of drive unit'
  - '"Gearbox GB-9" -parent +child +material = what materials are the pieces of Gearbox GB-9 made from | List the raw materials across the components in gearbox gb-9.'
  - '"40-1187-B" -offered +vendor = I need a source for 40-1187-B, who have we got? | who sells 40-1187-B'
  - '"PX-204" -offered +vendor +country = Which countries can we get PX-204 from? | where are px-204''s suppliers based'
  - '"Acorn" -vendor +offered -child +parent = If Acorn stops shipping, which assemblies are hit? | assemblies containing something acorn supplies'
  - '"ASM-5500" -parent show(+child, +qty) = Give me the BOM for ASM-5500 with component and quantity | asm-5500: what goes in and how many of each'
  - '"Main Frame" -parent with(+child "Spacer") +qty = How many spacers does it take to build a Main Frame? | qty per of Spacer in main frame'
  - 'Part sortdown(+width) = list parts from widest to narrowest | all components ordered by width descending'
  - '"Stainless 316L" -material show(sum(+stock), min(+stock)) = total and lowest on-hand quantity for Stainless 316L parts | For items in stainless 316l, what does the stock add up to and what''s the smallest stock level?'
  - '"PX-204" +material +density = How dense is the stuff PX-204 is made of? | specific gravity of px-204''s material'
  - 'Part with(+material "Aluminium 6061") with(+status "prototype") = Aluminium 6061 parts still at prototype stage | Which prototypes use aluminium 6061?'
  - 'Material show(max(+density), min(+density)) = highest and lowest density among our materials | What are the max and min specific gravity in the raw material list?'
  - 'Supplier with(+country "Japan") = our Japanese vendors | Who do we have in Japan as a supplier?'
  - 'Material top(+density) = densest material | Which stock material has the greatest specific gravity?'
  - '"Acorn":Supplier none = Why is Acorn always late? | is acorn iso 9001 certified'
  - 'Offer +offered top(count(back)) = Which part has attracted the most quotes? | most quoted item'
  - "Supplier lacks(+rating) = suppliers we haven't scored yet | Which vendors are missing a quality rating?"
  - 'Offer lt(+lead, 14) +vendor show(it, count(back)) = For each vendor, how many of their quotes deliver in under 14 days? | number of offers with lead time below fourteen, by supplier'
  - 'Part lacks(+cost) = uncosted parts | Find components where nobody entered a std cost.'
  - '"ABS" -material -offered top(+lead) +vendor = Who quoted the slowest delivery on an ABS part? | supplier with the longest lead time for abs items'
  - '"BRT Industries":Supplier describe = Tell me about BRT Industries | brt industries details'
  - 'Part starts(+status, "proto") count = how many parts have a status starting with proto | count items whose lifecycle state begins "proto"'
  - 'Part eq(count(-offered +vendor), 1) = parts with exactly one supplier | Which components can we only get from 1 vendor?'
  - '"Takeda Precision" -vendor +offered ask("Spacer") = Can we get the Spacer from Takeda Precision? | does takeda precision quote for spacer'
  - '"Falcon":Part show(+rohs, +released) = RoHS flag and release date for part Falcon | Show whether the Falcon component is RoHS compliant and when it came out.'
  - 'Line top(+qty) show(+parent, +child) = On the BOM line with the biggest quantity, what are the parent and the component? | assembly and child item of the highest qty entry'
  - 'Assembly top(count(-parent)) = Which assembly has the longest BOM? | subassembly with most bom lines'
  - 'Part gt(count(-child +parent), 3) = parts shared by more than three assemblies | What components show up in over 3 different built items?'
  - "Part lacks(-child) isnt(Assembly) = Which parts aren't used on any BOM, leaving out assemblies? | non-assembly items with no where-used"
  - '"Drive Unit" -parent +child with(+rohs "false") = Which Drive Unit components fail RoHS? | non rohs compliant parts in the drive unit'
  - '"Gearbox GB-9" -parent +child with(+status "obsolete") ask = Is anything in Gearbox GB-9 obsolete? | does gearbox gb-9 contain any end-of-life components'
  - '"PX-204"|"Hinge Bracket":Part top(+mass) = Which weighs more, PX-204 or the Hinge Bracket? | heavier of px-204 and hinge bracket'
  - 'Part lt(+cost, "Spacer") = anything cheaper than the Spacer | Which parts have a unit cost below that of spacer?'
  - '"Main Frame":Part show(diff(+mass, "Drive Unit")) = How much heavier is the Main Frame than the Drive Unit? | weight of main frame minus that of drive unit'
  - 'Part top(times(+stock, +cost), 5) = top five parts by stock value, on hand times unit cost | Multiply qoh by standard cost and give me the 5 biggest items.'
  - 'Part gt(+width, +length) = parts that are wider than they are long | Which items have width exceeding length?'
  - 'Fastener lt(+stock, 500) show(it, +stock) = Which fasteners are down below 500, and how many are left of each? | fixings with on hand under 500, with their stock level'
  - 'Part between(+released, 2015, 2018) count = How many parts came out between 2015 and 2018? | count of items with rel dt from 2015 to 2018'
  - '"ASM-5500" -parent ge(+effective, 2023-03) +child = Which components took effect on ASM-5500 in March 2023 or later? | asm-5500 child items with eff date from March 2023 onwards'
  - 'Part with(+sourcing "buy") lacks(-offered) = bought-in parts that nobody has quoted | Which buy items are without any supplier offer?'
  - 'Assembly with(-parent +child "Spacer") with(-parent +child "M6 Flange Nut") = Which assemblies use both the Spacer and the M6 Flange Nut? | built items having spacer as well as m6 flange nut on their bom'
  - 'Assembly without(-parent +child +material "Brass") = assemblies with no brass components | Which subassemblies are free of parts made from Brass?'
  - '"Hinge Bracket" -offered bottom(+price) +vendor = Who''s cheapest for the Hinge Bracket? | lowest-priced source for hinge bracket'
  - 'Supplier show(it, avg(-vendor +lead)) = average lead time per vendor | How long does each supplier take to deliver, on average?'
  - 'Part gt(+mass, avg) with(+sourcing "make") = Among parts heavier than the overall average, which do we build in-house? | above-average weight items that are flagged make'
  - 'Part with(+status "obsolete") lacks(-replaces) = obsolete parts with no successor | Which end-of-life items has nothing superseded?'
  - '"40-1187-B" +replaces = What did 40-1187-B take over from? | predecessor of 40-1187-b'
  - '"Spacer" +stock = How many spacers have we got on the shelf? | Spacer qoh'
  - '"Main Frame" -parent +child is(Fastener) count = How many different fasteners are in the Main Frame? | number of distinct fixing part numbers on main frame''s bom'
  - 'Part with(-offered +vendor "Acorn"|"Norvik Metals") without(+status "obsolete") = parts from Acorn or Norvik Metals that aren''t obsolete | Excluding obsolete ones, what do acorn or norvik metals offer?'
  - '"PX-204":Part none = what colour is PX-204 | Which bin is px-204 kept in?'
  - '"Drive Unit" -parent +child none = tolerances of the Drive Unit components | Who drew the parts that go into the drive unit?'
  - '"Brass":Material none = What''s the melting point of Brass? | will brass get more expensive next year'
  - 'Supplier none = which supplier has the most employees | vendors ranked by annual turnover'
  - '"Nylon" -material show(max(+cost)) = What''s the highest unit cost of any nylon part? | max std cost, Nylon items'
