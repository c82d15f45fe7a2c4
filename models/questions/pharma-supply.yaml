# Model-labelled. The format is described in README.md.
classes:
  Drug: drug | medicine | product = Zelvora | Cardiprex 20 | NB-1180 | Lumen | Tussarin Forte
  Vaccine: Drug > vaccine | jab
  Ingredient: active ingredient | api | substance = Metformin | Ibuprofen | Amoxicillin | Lidocaine | Caffeine
  Supplier: supplier | vendor | source = Lumen | Ganga Fine Chem | Huaxin Labs | Rhenus Actives | PCI-Nord
  Plant: plant | factory | manufacturing site = Cork | Basel South | Unit 12 | Pune Steriles
  Person: employee | person | qualified person = Niamh Doyle | Arjun Pillai | Katrin Egger | Moses Adair
  Batch: batch | lot | production run
  Quote: quote | supply agreement | price record
relations:
  contains: Drug > Ingredient; active ingredient | contains | ~used in
  form: Drug > text; dosage form | form | presentation = tablet | syrup | injection | cream
  rx: Drug > text; prescription only | rx | pom flag = true | false
  shelfLife: Drug > number; shelf life | shelf life months | stability
  maxTemp: Drug > number; maximum storage temperature | store below | max temp
  planner: Drug > Person; supply planner | planned by | ~plans
  drug: Batch > Drug; product | batch of | ~has batch
  plant: Batch > Plant; made at | production site | ~produced
  releasedBy: Batch > Person; released by | signed off by | ~released
  units: Batch > number; batch size | packs | qty
  yield: Batch > number; yield | yield pct
  made: Batch > date; manufacturing date | made on | mfg dt
  expiry: Batch > date; expiry date | use by | exp
  status: Batch > text; status | disposition | qc state = approved | quarantined | rejected | recalled
  material: Quote > Ingredient; material | for substance | ~quoted in
  vendor: Quote > Supplier; vendor | quoted by | ~offers
  price: Quote > number; price per kg | price | cost
  lead: Quote > number; lead time | lead weeks | lt
  country: Supplier > text; country | located in | origin = India | China | Germany | Italy
  gmp: Supplier > text; gmp certified | gmp = true | false
  audited: Supplier > date; last audit | audited on | inspection date
  worksAt: Person > Plant; works at | site | ~staff
  manager: Person > Person; manager | reports to | ~leads
  expertise: Person > Ingredient; expertise | subject matter expert for | ~expert
  capacity: Plant > number; capacity | annual capacity | max output
questions:
  - '"Metformin" -material +vendor = We''re short of Metformin, who can we buy it from? | metformin sources'
  - '"Zelvora" -drug +plant = Where do we make Zelvora? | zelvora production sites'
  - '"Zelvora" +contains -material +vendor = Who supplies the active in Zelvora? | vendors quoting for zelvora''s ingredients'
  - '"Huaxin Labs" -vendor +material -contains = Huaxin Labs failed an inspection. Which of our medicines use something they offer? | drugs containing substances quoted by huaxin labs'
  - '"Tussarin Forte" +contains -expertise = Who could explain the chemistry of what''s in Tussarin Forte to me? | experts on tussarin forte''s active ingredients'
  - '"Ibuprofen" -material +vendor +country = Which countries can we get Ibuprofen from? | ibuprofen supplier origins'
  - '"Cardiprex 20" +planner = A wholesaler is out of Cardiprex 20. Who plans its supply? | cardiprex 20 planner'
  - '"Cork" -plant +drug = What comes out of Cork? | medicines manufactured at cork'
  - '"Niamh Doyle" -releasedBy +drug = Which products has Niamh Doyle signed off lots of? | drugs with batches released by niamh doyle'
  - '"Amoxicillin" -material bottom(+price) +vendor = Who''s cheapest for Amoxicillin? | lowest price per kg on amoxicillin, which vendor'
  - '"Lidocaine" -material bottom(+lead) +vendor = I need Lidocaine urgently. Who''s quickest? | lidocaine supplier with the shortest lead time'
  - 'Quote with(+material "Caffeine") with(+vendor "PCI-Nord") +price = What does PCI-Nord want for a kilo of Caffeine? | pci-nord caffeine price'
  - '"Metformin" -material show(+vendor, +price, +lead) = Lay out the Metformin offers for me by vendor, price and lead time. | who quotes metformin, at what cost and how many weeks'
  - '"Lumen" -vendor +material count = How many substances can we order from Lumen? | number of apis quoted by lumen'
  - '"Lumen" +form = Is Lumen a pill or what? Give me the dosage form. | lumen presentation'
  - '"Lumen" +audited = When did we last inspect Lumen? | lumen audit date'
  - 'Quote lt(+lead, 4) top(+price, 3) = the three dearest quotes with a lead time under four weeks | Among offers that arrive in less than 4 weeks, which 3 cost most?'
  - 'Batch with(+plant "Cork") show(+made, +expiry) = For Cork''s lots, when was each made and when does it expire? | cork batches mfg dt and exp'
  - 'Ingredient gt(count(-contains), "Caffeine") = Which actives go into more of our products than Caffeine does? | substances used in more drugs than caffeine'
  - '"Metformin" -expertise +manager = Who do our Metformin specialists report to? | managers of the metformin experts'
  - 'Drug le(+maxTemp, 8) = What has to be kept at 8 degrees or colder? | medicines with max storage temperature at most 8'
  - 'Drug +form show(it, avg(back +shelfLife)) = How long does each dosage form keep, on average? | mean shelf life by presentation'
  - 'Drug lacks(-drug) = Which products have we never made a batch of? | drugs with no production runs'
  - 'Supplier +country show(it, count(back)) = How many vendors do we have in each country? | supplier count by origin'
  - "Supplier lacks(+audited) -vendor +material = What are we being offered by suppliers we've never audited? | substances quoted by vendors with no inspection date"
  - 'Person with(+worksAt "Basel South") +expertise = Which substances do the people at Basel South know well? | expertise of basel south staff'
  - 'Batch or(lt(+yield, 85), with(+status "rejected")) count = How many lots were rejected or yielded under 85? | count batches with yield below 85 or a rejected status'
  - '"Cardiprex 20" -drug with(+plant "Unit 12") show(sum(+units)) = How many packs of Cardiprex 20 has Unit 12 turned out? | total cardiprex 20 batch size at unit 12'
  - '"Lidocaine" -contains = My patient is allergic to Lidocaine. Which of our products have it? | medicines with lidocaine in them'
  - '"Pune Steriles" describe = Brief me on Pune Steriles. | pune steriles facts'
  - '"Ibuprofen" -contains ask("Tussarin Forte") = Is there Ibuprofen in Tussarin Forte? | does tussarin forte contain ibuprofen'
  - 'Plant lt(+capacity, "Basel South") = Which factories can produce less than Basel South? | plants with capacity below basel south''s'
  - 'Drug with(+planner "Arjun Pillai") show(it, +form, +shelfLife) = I''m covering for Arjun Pillai. List his products with form and shelf life. | drugs planned by arjun pillai, presentation and months they keep'
  - "Plant show(max(+capacity), sum(+capacity)) = What's our biggest single plant capacity, and the total? | max and sum of annual capacity"
  - '"Unit 12" ge(+capacity, 2000000) ask = Can Unit 12 manage at least 2 million a year? | is unit 12''s capacity 2,000,000 or more'
  - '"Moses Adair" -releasedBy with(+status "recalled") ask = Has anything Moses Adair signed off been recalled? | any recalled lots released by moses adair?'
  - '"Katrin Egger" -manager -planner = Which medicines are planned by Katrin Egger''s people? | products whose planner reports to katrin egger'
  - 'Batch +drug show(it, count(back)) = How many runs have we done of each product? | batch count per drug'
  - '"quarantined" -status count = How many are sitting in quarantine? | number quarantined'
  - '"recalled" -status +drug = What have we had to recall? | products with a recalled lot'
  - '"syrup" -form = Which syrups do we make? | list everything that''s a syrup'
  - '"tablet" -form top(+shelfLife) = Which tablet keeps the longest? | tablets, best shelf life'
  - '"cream" -form with(+contains "Lidocaine") = creams with Lidocaine | I''m looking for a cream that has lidocaine in it.'
  - '"rejected" -status with(+plant "Pune Steriles") gt(+units, 10000) = rejected ones at Pune Steriles over 10,000 packs | What did pune steriles have rejected that was bigger than 10000 packs?'
  - 'Drug with(+rx "false") = What can people buy from us over the counter? | medicines that need no prescription'
  - 'Vaccine bottom(+maxTemp) = Which vaccine has to be kept coldest? | jab with the lowest storage limit'
  - '"NB-1180" ask(Vaccine) = Is NB-1180 a vaccine? | nb-1180, is that one of the jabs'
  - 'Drug isnt(Vaccine) with(+form "injection") count = Not counting vaccines, how many injectables do we have? | number of injection products that aren''t jabs'
  - 'Ingredient eq(count(-material +vendor), 1) = Where do we depend on just one supplier? List the ingredients. | apis with exactly 1 vendor'
  - 'Ingredient lacks(-material) has(-contains) = Which actives do we use in a product but have no quote for? | substances contained in some drug and offered by nobody'
  - 'Ingredient without(-material +vendor +country "China") = Which ingredients have no Chinese source? | apis not quoted by any vendor in China'
  - '"Amoxicillin" -material +vendor with(+gmp "true") without(+country "India") = I need a GMP certified Amoxicillin supplier outside India. | non-Indian vendors with gmp that quote amoxicillin'
  - 'Supplier with(+gmp "false") count = How many of our vendors aren''t GMP certified? | count suppliers without gmp'
  - "Supplier bottom(+audited) = Who's most overdue for an audit? | vendor inspected longest ago"
  - 'Supplier lt(+audited, 2021) with(+country "Italy") = Which Italian suppliers did we last visit for an audit before 2021? | vendors in Italy with inspection date earlier than 2021'
  - '"Zelvora" -drug with(+status "approved") bottom(+expiry) = Which approved Zelvora lot goes out of date first? | earliest expiring approved batch of zelvora'
  - 'Batch lt(+expiry, 2026-03) show(sum(+units)) = How many packs expire before March 2026? | total qty of lots with use-by earlier than march 2026'
  - 'Batch between(+made, 2022, 2023) +plant top(count(back)) = Which factory ran the most batches from 2022 to 2023? | plant with the highest lot count between 2022 and 2023'
  - '"NB-1180" -drug show(max(+made)) = When did we last make NB-1180? | latest nb-1180 manufacturing date'
  - 'Plant bottom(avg(-plant +yield)) = Which site has the poorest average yield? | factory with lowest mean batch yield'
  - 'Plant show(it, count(-plant with(+status "rejected"))) = For every plant, how many lots were rejected? | rejected batch count at each site, all sites'
  - 'Batch lacks(+releasedBy) with(+status "approved") = Which approved lots has nobody signed off? | batches marked approved with no releaser'
  - 'Drug gt(count(+contains), 1) = Which of our medicines combine several actives? | drugs with more than one ingredient'
  - 'Drug with(+contains "Ibuprofen") with(+contains "Caffeine") = Do we have something with both Ibuprofen and Caffeine? Which? | products combining caffeine and ibuprofen'
  - '"Zelvora"|"Cardiprex 20":Drug top(+shelfLife) = Which keeps longer, Zelvora or Cardiprex 20? | zelvora vs cardiprex 20, greater shelf life'
  - '"Ibuprofen" -material show(avg(+price)) = What''s the going rate for Ibuprofen, on average? | mean ibuprofen price per kg'
  - '"Caffeine" -material +vendor not("Ganga Fine Chem") = Ganga Fine Chem can''t deliver. Who else has Caffeine? | caffeine vendors apart from ganga fine chem'
  - '"Rhenus Actives" connect("Zelvora":Drug) = Where does Rhenus Actives come into Zelvora? | connection between rhenus actives and zelvora'
  - 'Supplier sortdown(count(-vendor +material)) = Sort our suppliers by how many substances they offer, most first. | vendors ranked by api count descending'
  - '"Arjun Pillai" +worksAt -worksAt others = Who''s at the same site as Arjun Pillai? | arjun pillai''s plant colleagues'
  - '"Unit 12":Plant none = When was Unit 12 built? | how much water does unit 12 use'
  - '"Zelvora" none = What are Zelvora''s side effects? | how much zelvora should a child take'
  - 'Drug none = Which medicine is most profitable? | products going off patent soon'
  - '"Katrin Egger" none = What''s Katrin Egger''s extension? | when did katrin egger start with us'
  - 'Batch with(+status "rejected") none = Why did the rejected batches fail? | disposal cost of rejected lots'
  - '"Metformin" -material +vendor none = How many employees do our Metformin suppliers have? | bank details of the vendors for metformin'
  - 'Vaccine none = Which vaccine is the most effective? | how many jabs will we need next winter'
