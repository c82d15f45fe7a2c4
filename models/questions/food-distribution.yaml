# Model-labelled. The format is described in README.md.
classes:
  Product: product | food item | line = Smoked Trout | Basmati 5kg | FD-6620 | Harvest | Oat Barista | Aged Gouda
  Frozen: Product > frozen product | frozen food
  Category: category | food group | range = Dairy | Seafood | Bakery | Dry Goods | Beverage
  Producer: producer | supplier | grower = Hollin Farm | Mare Azzurro | Van Eck Zuivel | SunGrain Co | Terra
  Customer: customer | client | account = Harvest | Cafe Lumiere | St Bede School | Bistro 21 | The Anchor Inn
  Employee: employee | colleague | staff member = Polly Grant | Mateo Rivas | Anke Smit | Kofi Boadu
  Delivery: delivery | drop | order line
  Price: price | price entry
relations:
  category: Product > Category; category | food group | ~includes
  producer: Product > Producer; producer | sourced from | supplier | ~supplies
  allergen: Product > text; allergen | contains allergen | allergy info = gluten | milk | nuts | fish | soy
  organic: Product > text; organic | bio certified = true | false
  shelfLife: Product > number; shelf life | shelf life days | keeps for
  calories: Product > number; calories | kcal per 100g | energy
  weight: Product > number; case weight | weight | net kg
  price: Product > Price; price | has price | ~price for
  amount: Price > number; amount | per case | value
  vat: Price > number; vat rate | tax pct
  country: Producer > text; country | origin | based in = Italy | Netherlands | Scotland | India
  hygiene: Producer > number; hygiene score | food safety rating | inspection score
  since: Producer > date; supplier since | onboarded | first contract
  item: Delivery > Product; item | product delivered | ~delivered in
  to: Delivery > Customer; delivered to | recipient | ~received
  driver: Delivery > Employee; driver | delivered by | ~drove
  cases: Delivery > number; cases | quantity | qty
  date: Delivery > date; delivery date | delivered on | drop dt
  outcome: Delivery > text; outcome | status = accepted | refused | damaged | late
  kind: Customer > text; customer type | segment | channel = restaurant | school | hotel | pub
  credit: Customer > number; credit limit | credit line
  rep: Customer > Employee; sales rep | account manager | ~handles
  buyer: Category > Employee; buyer | category manager | ~responsible for
  manager: Employee > Employee; manager | reports to | ~manages
  mobile: Employee > text; mobile | phone = 555-0117 | 555-0164
questions:
  - '"Smoked Trout" +price +amount = A chef wants to know what a case of Smoked Trout costs. | smoked trout price'
  - '"Cafe Lumiere" -to +item = What does Cafe Lumiere get from us? | products delivered to cafe lumiere'
  - '"Aged Gouda" -item +to = We have to recall the Aged Gouda. Who received it? | customers that got aged gouda'
  - '"Basmati 5kg" +producer +country = Where does our Basmati 5kg come from? | basmati 5kg country of origin'
  - '"Hollin Farm" -producer -item +to = Who ends up with Hollin Farm''s produce? | clients delivered products from hollin farm'
  - '"Oat Barista" +category +buyer = Who does the purchasing for things like Oat Barista? | buyer of oat barista''s category'
  - '"Bistro 21" +rep +mobile = Bistro 21 has a complaint. What number do I ring for the person who handles them? | phone of bistro 21''s account manager'
  - '"Mateo Rivas" -driver +to = Who''s on Mateo Rivas''s round? | customers mateo rivas has delivered to'
  - '"Seafood" -category +producer = I need a seafood supplier, who do we use? | Seafood producers'
  - '"St Bede School" -to +item +allergen = Which allergens are in the things we send St Bede School? | allergy info for products delivered to st bede school'
  - '"Anke Smit" +manager = Who do I tell if Anke Smit is off sick? Her boss, I mean. | anke smit reports to'
  - '"Oat Barista" ask(Frozen) = Is Oat Barista a frozen product? | does oat barista count as frozen food'
  - '"FD-6620" +allergen ask("nuts") = My guest has an allergy. Are there nuts in FD-6620? | does fd-6620 contain nuts'
  - '"Bakery" -category without(+allergen "gluten") = What can I offer from Bakery that''s gluten free? | bakery lines with no gluten'
  - 'Product lacks(+allergen) count = How many of our products have no allergens listed? | count food items without allergy info'
  - '"Dairy" -category bottom(+price +amount) = What''s our cheapest Dairy line? | lowest priced product in dairy'
  - '"Beverage" -category with(+organic "true") lt(+price +amount, 30) = I''m after organic beverages under 30 a case. | bio certified Beverage items priced below 30'
  - 'Product with(+producer "Terra") show(it, +price +amount) = Send me Terra''s products with their prices. | what do we carry from terra and how much is each'
  - 'Customer or(ge(+credit, 10000), with(+kind "hotel")) = Which accounts are hotels or have at least 10,000 in credit? | clients with a credit line of 10000 or more, plus all hotels'
  - '"Dry Goods" -category ask("FD-6620") = Would I find FD-6620 under Dry Goods? | is fd-6620 in dry goods'
  - '"Smoked Trout" -item top(+date) +to = Who was the last to get Smoked Trout? | recipient of the latest smoked trout drop'
  - '"The Anchor Inn" -to show(max(+date)) = When were we last at The Anchor Inn? | most recent delivery date for the anchor inn'
  - '"Anke Smit" -manager ask("Kofi Boadu") = Does Kofi Boadu work for Anke Smit? | is anke smit kofi boadu''s manager'
  - 'Producer top(+hygiene) +country = Which country is our cleanest producer in? | origin of the supplier with the best food safety rating'
  - 'Employee count = How many of us are there? | staff total'
  - '"Terra" lt(+since, 2015) ask = Were we already buying from Terra before 2015? | was terra onboarded earlier than 2015'
  - '"Seafood" -category or(lt(+shelfLife, 5), is(Frozen)) = Which Seafood is either frozen or keeps less than five days? | seafood with shelf life under 5 or that is a frozen product'
  - 'Category with(-category +allergen "soy") count = In how many food groups does soy turn up? | number of categories having a product with soy'
  - '"Harvest" +credit = How much can Harvest run up on account? | harvest credit limit'
  - '"Harvest" +calories = How fattening is Harvest? | harvest kcal per 100g'
  - 'Producer with(+country "Italy") bottom(+hygiene, 3) -producer = What do we buy from our three worst Italian suppliers for hygiene? | products of the 3 lowest inspection scores in Italy'
  - '"Kofi Boadu" -buyer = What is Kofi Boadu responsible for buying? | kofi boadu''s categories'
  - '"Polly Grant" -rep -to show(+to, +outcome, +cases) = For deliveries to Polly Grant''s accounts, show the customer, outcome and cases. | recipient, status and qty of drops to clients polly grant handles'
  - 'Customer without(+kind "restaurant") sort(+credit) = List everyone but the restaurants by credit limit, lowest first. | non-restaurant accounts, credit line ascending'
  - 'Producer bottom(+since) = Who have we been buying from the longest? | first supplier we onboarded'
  - '"Mare Azzurro" -producer +category = What kind of food does Mare Azzurro do? | mare azzurro food groups'
  - 'Delivery +item top(sum(back +cases)) = What do we shift the most cases of? | product with the highest total quantity delivered'
  - '"St Bede School" +rep ask("Mateo Rivas") = Is St Bede School on Mateo Rivas''s list of accounts? | is mateo rivas the sales rep for st bede school'
  - '"FD-6620" +price show(+amount, +vat) = What''s FD-6620 per case and what tax rate goes on top? | fd-6620 amount and vat'
  - '"Aged Gouda" +producer -producer others = My customer loves the Aged Gouda. What else does that maker do? | other products from aged gouda''s supplier'
  - '"pub" -kind = Which pubs do we serve? | list our pubs'
  - '"school" -kind count = How many schools buy from us? | number of schools'
  - '"restaurant" -kind top(sum(-to +cases)) = Which restaurant takes the most cases overall? | top restaurant by total quantity received'
  - '"hotel" -kind with(+rep "Polly Grant") = Polly Grant''s hotels | Which hotels does polly grant handle?'
  - '"damaged" -outcome gt(+cases, 10) = damaged ones of more than ten cases | What arrived damaged with a quantity over 10?'
  - '"late" -outcome +driver top(count(back)) = Who turns up late most often? | driver with the most late drops'
  - '"refused" -outcome with(+to "Bistro 21") +item = What has Bistro 21 sent back as refused? | products on refused deliveries to bistro 21'
  - 'Product lacks(-item) = What have we never delivered to anyone? | food items with no drops'
  - 'Customer lacks(-to ge(+date, 2024)) = Which accounts have had nothing from us since 2024 began? | customers with no delivery in 2024 or later'
  - 'Delivery eq(+date, 2024-12-23) count = How many drops did we do on 23 December 2024? | delivery count for 2024-12-23'
  - 'Delivery between(+date, 2024-06, 2024-08) with(+item "Oat Barista") show(sum(+cases)) = How many cases of Oat Barista went out from June 2024 to August 2024? | total oat barista qty delivered between june 2024 and august 2024'
  - 'Product bottom(+shelfLife) = What goes off fastest? | product with the shortest shelf life'
  - 'Frozen top(+weight, 5) = Which five frozen products have the heaviest cases? | top 5 frozen foods by net kg'
  - "Product bottom(ratio(+price +amount, +weight)) = What's cheapest per kilo? | item with the lowest price divided by case weight"
  - '"Dairy" -category lt(+calories, "Aged Gouda") = I want something from Dairy that''s lighter on calories than Aged Gouda. | dairy products with fewer kcal than aged gouda'
  - '"Smoked Trout"|"Aged Gouda":Product top(+shelfLife) = Which keeps better, Smoked Trout or Aged Gouda? | longer shelf life, aged gouda or smoked trout'
  - "Product +category show(it, avg(back +price +amount)) = What's the average case price in each range? | mean price per food group"
  - 'Customer +kind show(it, count(back)) = How does our customer base split by segment, in numbers? | accounts per customer type'
  - 'Employee show(it, count(-rep)) = How many accounts does each of us handle? | every employee with their customer count'
  - '"Scotland" -country -producer = I''m putting together a Scottish menu. What do we have? | products from suppliers in Scotland'
  - 'Producer lt(+hygiene, avg) gt(count(-producer), 4) = Which suppliers score below average on hygiene and give us more than four products? | growers under the mean food safety rating with over 4 lines'
  - 'Product with(+allergen "milk") with(+allergen "nuts") = What contains both milk and nuts? | items with nuts as well as milk'
  - 'Customer with(-to +item +category "Seafood") without(-to +item +category "Dairy") = Who takes Seafood from us but no Dairy? | accounts with seafood deliveries and none from dairy'
  - 'Category lacks(+buyer) = Which ranges is nobody buying for? | categories with no category manager'
  - 'Product gt(+price +vat, 10) count = How many lines are taxed at more than 10 percent? | count products with vat rate above 10'
  - '"Van Eck Zuivel" connect("Cafe Lumiere":Customer) = How do Van Eck Zuivel and Cafe Lumiere connect? | path from van eck zuivel to cafe lumiere'
  - '"SunGrain Co" describe = Who are SunGrain Co? | sungrain co details'
  - '"Dry Goods" -category +producer not("SunGrain Co") = SunGrain Co has put its prices up. Who else supplies Dry Goods? | dry goods producers other than sungrain co'
  - '"Smoked Trout":Product none = How should I cook the Smoked Trout? | how much salt is in smoked trout'
  - '"Bistro 21" none = What''s the address of Bistro 21? | how many tables does bistro 21 have'
  - 'Frozen none = How much of each frozen product is in the warehouse? | what temperature should our frozen food be held at'
  - 'Producer none = Which grower has the most land? | suppliers that pay a living wage'
  - 'Delivery with(+outcome "late") none = Why were the late deliveries late? | which van was used on the late drops'
  - '"Bakery" -category none = Which Bakery products taste best? | barcodes for the bakery range'
  - '"Kofi Boadu" none = When does Kofi Boadu''s driving licence expire? | kofi boadu overtime hours'
