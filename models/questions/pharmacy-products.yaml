# Model-labelled. The format is described in README.md.
classes:
  Product: product | medicine | drug | item
  Generic: Product > generic | generic medicine
  Maker: manufacturer | pharma company | lab
  Ingredient: ingredient | active substance | compound
  Content: composition | formula line | ingredient entry
  Branch: branch | pharmacy | store
  Batch: batch | lot | stock entry
relations:
  productId: Product > number; product id | id | item no
  productName: Product > text; product name | name | trade name = Dolorex Forte | Calm | ZX-40 | Nasoclear Junior | Ventara | Gastrin Plus
  form: Product > text; dosage form | form | presentation = tablet | syrup | cream | injection | capsule
  rx: Product > text; prescription only | rx required | pom = true | false
  price: Product > number; retail price | price | rrp
  cost: Product > number; wholesale cost | purchase price | cost
  packSize: Product > number; pack size | units per pack | pk sz
  approved: Product > date; approval date | licensed on | authorised
  maker: Product > Maker; manufacturer | mfr id | made by | ~products
  makerId: Maker > number; manufacturer id | id
  makerName: Maker > text; company name | name | mfr name = Helvia Pharma | BKL | Ventara | Sunridge Laboratories | Orchid
  country: Maker > text; country | home country | ctry = Switzerland | India | Ireland | France
  ingredientName: Ingredient > text; substance name | name | inn = ibuprofen | codeine | zinc oxide | paracetamol | vitamin B12 | caffeine
  drugClass: Ingredient > text; therapeutic class | drug class | category = analgesic | antibiotic | stimulant | antihistamine
  maxDose: Ingredient > number; maximum daily dose | max dose mg | daily limit
  inProduct: Content > Product; product | product id | ~composition
  substance: Content > Ingredient; ingredient | substance id | ~used in
  strength: Content > number; strength | amount mg | mg per unit
  branchName: Branch > text; branch name | name | store nm = Market Square | PH-12 | Riverside | St Anne Hospital Pharmacy | Central
  city: Branch > text; city | town = Leeds | Cardiff | Dundee | Bath
  batchOf: Batch > Product; product | item | ~batches
  heldAt: Batch > Branch; branch | stored at | store id | ~inventory
  quantity: Batch > number; quantity | packs on hand | qty
  received: Batch > date; received | delivery date | rcvd
  expires: Batch > date; expiry date | use by | exp
  status: Batch > text; status | lot status = released | quarantined | recalled
questions:
  - 'Ingredient le(+maxDose, 400) show(+ingredientName, +drugClass) = Name and class of substances capped at 400 mg a day or less | ingredients with a daily limit of at most 400, give inn and therapeutic class'
  - 'Product lt(+price, 5) top(+packSize, 3) +productName = Among products under 5, which three come in the biggest packs? | top 3 by pack size of medicines priced below 5'
  - 'Ingredient +ingredientName = list every active substance | What ingredients are in the database?'
  - 'Maker with(+country "Switzerland") +makerName = Which manufacturers are Swiss? | pharma companies from Switzerland'
  - 'Maker with(+country "India") -maker count = How many of our products come from Indian manufacturers? | count medicines made by labs in India'
  - 'Product bottom(+cost) +productName = Which item costs us least to buy in? | product with the lowest wholesale cost'
  - "Product top(+price) +productName = What's the most expensive thing for a customer to buy? | medicine with the top rrp"
  - "Ingredient lacks(+drugClass) +ingredientName = Which substances haven't been given a drug class? | ingredients missing therapeutic class"
  - 'Batch with(+status "recalled") show(+batchOf +productName, +heldAt +branchName) = For recalled lots, show the product name and the branch name. | which product and which store, for each batch under recall'
  - 'Batch with(+status "released") top(+received) +expires = When does the most recently delivered released lot expire? | use by date of the newest received batch with status released'
  - 'Branch show(+branchName, sum(-heldAt +quantity)) = total packs on hand for each branch name | List the stores with how much stock each holds altogether.'
  - 'Content lacks(+strength) +inProduct +productName = Which products have an ingredient entry with no strength? | medicines where a formula line is missing its amount'
  - 'Maker +country top(count(back)) = Which country has the most manufacturers? | commonest home country among the labs'
  - 'Product ge(+price, avg) count = How many products are priced at or above the average? | number of items with rrp no lower than the mean'
  - 'Branch +city = What towns do we have pharmacies in? | branch cities'
  - 'Ingredient top(count(-substance)) +ingredientName = Which ingredient turns up in the most formulas? | most widely used active substance'
  - 'Batch with(+heldAt +branchName "Market Square") count = How many lots are sitting at Market Square? | market square batch count'
  - 'Product gt(count(-inProduct), 1) +productName = Which medicines have multiple ingredients? | combination products, more than one active substance'
  - 'Branch bottom(count(-heldAt)) +city = Where is the branch with the fewest batches? | town of the store holding the smallest number of lots'
  - '"ibuprofen" -ingredientName -substance +inProduct +productName = What have we got with ibuprofen in it? | ibuprofen containing products'
  - 'Branch none = Which pharmacies open on Sunday? | branches with parking'
  - 'Branch with(+city "Leeds") without(+branchName "Market Square") +branchName = Besides Market Square, what branches are in Leeds? | leeds stores other than market square'
  - 'Branch top(avg(-heldAt +quantity)) +branchName = Which store has the biggest lots on average? | branch with the highest mean batch quantity'
  - '"Dolorex Forte" -productName -inProduct show(+substance +ingredientName, +strength) = What''s in Dolorex Forte and how much of each? | dolorex forte ingredient names and strengths'
  - 'Product lacks(+approved) count = How many drugs have no approval date? | number of products where licensed on is blank'
  - 'Content with(+substance +ingredientName "paracetamol") ge(+strength, 500) +inProduct +productName = Which products have at least 500 mg of paracetamol? | paracetamol 500 or stronger, product names'
  - 'Maker top(count(-maker)) show(+makerName, +country) = Name and country of the manufacturer with the widest range | which lab makes the most products, and where is it from'
  - "Ingredient lacks(-substance) count = How many substances aren't used in any product? | count unused ingredients"
  - 'Maker with(+country "France") none = How many staff do the French manufacturers employ? | revenue of labs in France'
  - 'Maker count = number of manufacturers | How many pharma companies do we deal with?'
  - 'Product +form show(it, avg(back +price)) = average price per dosage form | For each presentation, what do products sell for on average?'
  - 'Batch lt(+expires, 2025-07) +batchOf +productName = Which products have stock going out of date before July 2025? | medicines with a lot whose exp is earlier than 2025-07'
  - 'Batch lacks(+received) count = batches with no delivery date, how many | How many lots lack a received date?'
  - 'Product ends(+productName, "Forte") show(+productName, +price) = Name and price of everything ending in Forte | products whose trade name ends with "forte", and what they retail at'
  - 'Maker lacks(+country) ask = Is any manufacturer missing its country? | are there labs with no home country recorded'
  - 'Batch top(+quantity) show(+received, +expires) = When was the largest lot delivered and when does it expire? | rcvd and exp for the batch with the most packs'
  - 'Product gt(+cost, +price) +productName = What are we selling for less than we pay for it? | items where wholesale cost exceeds retail price'
  - 'Product top(diff(+price, +cost), 5) +productName = five products with the biggest gap between retail price and cost | Which 5 medicines have the best margin, price minus cost?'
  - 'Product with(+form "tablet") bottom(ratio(+price, +packSize)) +productName = Which tablets are cheapest per unit in the pack? | tablet product with the lowest price divided by pack size'
  - 'Product has(+approved) sort(+approved) show(+productName, +approved) = For products that have an approval date, list name and date, earliest first. | name and licence date of medicines with one on file, in date order'
  - 'Batch eq(+received, 2024-11-05) count = How many lots came in on 5 November 2024? | batch count, delivery date 2024-11-05'
  - 'Batch with(+status "quarantined") show(min(+expires), sum(+quantity)) = Earliest expiry and total packs for quarantined stock | for lots in quarantine give the soonest use by and the summed qty'
  - '"Calm" -productName +maker +makerName = Who makes Calm? | calm mfr'
  - '"Ventara" -makerName -maker +productName = What does Ventara make? | products from the company ventara'
  - '"Ventara" -productName +price = How much is a pack of Ventara? | ventara rrp'
  - '"ZX-40" -productName -batchOf +heldAt +branchName = A customer needs ZX-40, which branches have it? | stores stocking zx-40'
  - '"Gastrin Plus" -productName +maker +country = What country does Gastrin Plus come from? | home country of whoever makes gastrin plus'
  - '"Nasoclear Junior" -productName -inProduct +substance +drugClass = What class of drug is in Nasoclear Junior? | therapeutic classes of nasoclear junior''s ingredients'
  - '"Riverside" -branchName -heldAt +batchOf +productName = What does Riverside carry? | medicines in stock at riverside'
  - '"codeine" -ingredientName -substance +inProduct +maker +makerName = Which companies make something containing codeine? | codeine product manufacturers'
  - '"caffeine" -ingredientName +maxDose = How much caffeine can you take in a day? | caffeine daily limit'
  - '"Dolorex Forte" -productName with(+rx "true") ask = Do I need a prescription for Dolorex Forte? | is dolorex forte prescription only'
  - 'Product with(+rx "false") with(+form "syrup") +productName = over-the-counter syrups | Which syrups can be sold without a prescription?'
  - 'Generic with(-inProduct +substance +ingredientName "ibuprofen") bottom(+price) +productName = cheapest generic with ibuprofen | Of the generics containing ibuprofen, which has the lowest price?'
  - '"Calm" -productName ask(Generic) = Is Calm a generic? | calm - generic medicine, yes or no'
  - 'Product isnt(Generic) gt(+approved, 2020) +productName = non-generic drugs approved after 2020 | Leaving out generics, what was licensed later than 2020?'
  - 'Product with(-inProduct +substance +ingredientName "paracetamol") with(-inProduct +substance +ingredientName "caffeine") +productName = Which products combine paracetamol and caffeine? | medicines with both caffeine and paracetamol'
  - 'Product with(-inProduct +substance +drugClass "analgesic") without(-inProduct +substance +ingredientName "codeine") +productName = I need a painkiller with no codeine, what is there? | codeine-free products containing an analgesic'
  - "Product lacks(-batchOf) +productName = Which products don't we hold any batches of? | items with no stock entry anywhere"
  - '"Calm"|"ZX-40" -productName bottom(+price) +productName = Which is cheaper, Calm or ZX-40? | lower rrp of zx-40 and calm, which product'
  - '"Gastrin Plus" -productName -batchOf with(+heldAt +city "Cardiff") show(sum(+quantity)) = How many packs of Gastrin Plus do we have in Cardiff? | total gastrin plus qty across cardiff stores'
  - 'Product with(+form "cream"|"injection") count = How many products are creams or injections? | count items in injection or cream form'
  - 'Product between(+price, 10, 20) sort(+price) +productName = Products from 10 to 20 in price, cheapest first | list medicines retailing between ten and twenty in ascending price order'
  - 'Product eq(+productId, 5531) show(+productName, +form, +packSize) = name, form and pack size for item 5531 | What is product id 5531 called, what form is it, and how many in a pack?'
  - '"BKL" -makerName +makerId = What''s the id for BKL? | bkl manufacturer id'
  - 'Batch +status show(it, count(back)) = lots by status, with counts | How many batches are in each status?'
  - 'Maker ge(count(-maker with(+rx "true")), 3) +makerName = Which manufacturers have at least three prescription-only products? | labs making 3 or more rx medicines'
  - 'Maker show(+makerName, max(-maker +price)) = For each manufacturer, its name and its highest retail price | top rrp by company name'
  - 'Branch without(-heldAt +status "recalled") +branchName = Which branches have no recalled stock? | stores clear of recalled lots'
  - 'Product or(with(+form "injection"), gt(+price, 100)) +productName = anything that''s an injection or costs customers over 100 | Which products are either injections or retail above 100?'
  - '"PH-12" -branchName -heldAt +batchOf +productName ask("Nasoclear Junior") = Does PH-12 stock Nasoclear Junior? | can I get nasoclear junior at ph-12'
  - 'Product bottom(+approved) +maker +makerName = Who makes the drug that has been licensed longest? | manufacturer of the earliest approved product'
  - 'Ingredient contains(+ingredientName, "vitamin") count = How many ingredient names contain "vitamin"? | count substances with vitamin in the name'
  - '"Helvia Pharma" -makerName -maker show(min(+price), max(+price)) = What are the lowest and highest prices for Helvia Pharma products? | helvia pharma min and max rrp'
  - '"Dolorex Forte" -productName none = What are the side effects of Dolorex Forte? | is dolorex forte safe in pregnancy'
  - 'Product none = Which product sold best last month? | medicines that need refrigerating'
  - '"codeine" -ingredientName none = What is the half-life of codeine? | does codeine interact with alcohol'
  - 'Batch with(+status "recalled") none = Why were the recalled batches pulled? | reason for each lot being recalled'
  - '"Central" -branchName none = Who is the pharmacist in charge at Central? | phone number of the central branch'
  - "Batch le(+quantity, 10) +heldAt +branchName = Which branches have a lot that's down to ten packs or fewer? | stores holding a batch with qty at most 10"
