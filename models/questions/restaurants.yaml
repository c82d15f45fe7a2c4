# Model-labelled. The format is described in README.md.
classes:
  Restaurant: restaurant | eatery | place | venue
  Cafe: Restaurant > cafe | coffee shop
  Address: address | location
  Dish: dish | menu item | meal
  Dessert: Dish > dessert | sweet
  Diner: customer | diner | guest
  Review: review | rating entry
  Inspection: inspection | health inspection | hygiene visit
relations:
  restaurantId: Restaurant > number; restaurant id | id | rest no
  name: Restaurant > text; name | restaurant name | business name = The Copper Pot | Salt | Bistro 21 | Casa Lupita | Golden Lotus | Juniper
  cuisine: Restaurant > text; cuisine | food type | kitchen style = Thai | Mexican | French | Indian | seafood
  seats: Restaurant > number; seats | seating capacity | covers
  opened: Restaurant > date; opened | opening date | in business since
  delivers: Restaurant > text; delivery | offers delivery = yes | no
  address: Restaurant > Address; address | addr id | located at | ~premises of
  street: Address > text; street | street name | addr line 1 = Mill Lane | Harbour Road | 5th Avenue | King Street
  city: Address > text; city | town | municipality = Lyon | Austin | Leeds | Porto
  servedAt: Dish > Restaurant; restaurant | served at | ~menu
  dishName: Dish > text; dish name | name | item = green curry | fish tacos | Combo 3 | lemon tart | oysters | Juniper
  price: Dish > number; price | menu price | amt
  calories: Dish > number; calories | kcal | energy
  prep: Dish > number; preparation time | prep mins | cook time
  vegan: Dish > text; vegan | is vegan = true | false
  dinerId: Diner > number; customer id | id | cust no
  dinerName: Diner > text; name | full name | cust name = Nora Quinn | Felix Adeyemi | Bea Santos | Tariq Malik
  age: Diner > number; age | age in years
  reviewer: Review > Diner; written by | customer | user id | ~reviews written
  reviewed: Review > Restaurant; restaurant | about | ~reviews
  stars: Review > number; stars | rating
  posted: Review > date; posted | review date | created at
  inspected: Inspection > Restaurant; establishment | premises inspected | ~inspections
  inspectedOn: Inspection > date; inspection date | visited on | insp dt
  violations: Inspection > number; violations | number of violations | viol cnt
  outcome: Inspection > text; result | outcome = pass | fail | conditional
questions:
  - 'Restaurant with(+cuisine "Thai") with(+address +city "Leeds") ask = Is there anywhere for Thai in Leeds? | does leeds have a thai restaurant'
  - 'Restaurant with(+address +city "Austin") count = How many places to eat are there in Austin? | austin restaurant count'
  - 'Dish with(+vegan "true") none = Which vegan dishes are gluten free? | how much protein is in the vegan meals'
  - '"The Copper Pot" -name +address show(+street, +city) = What street and town is The Copper Pot in? | the copper pot, street name and city'
  - 'Inspection lacks(+violations) count = How many inspections have no violation count entered? | number of hygiene visits missing viol cnt'
  - 'Restaurant with(+address +street "Mill Lane") lt(+opened, 2000) show(+name, +cuisine) = Name and cuisine of Mill Lane restaurants that opened before 2000 | which places on mill lane predate 2000, and what food do they do'
  - "Diner show(+dinerName, +age) = list customers' names and ages | What's each guest called and how old are they?"
  - 'Inspection with(+outcome "fail") +inspected +name = Which restaurants have failed an inspection? | places that flunked a hygiene visit'
  - 'Review eq(+stars, 5) +reviewed +name = Which places have had a five star review? | restaurants someone rated 5'
  - 'Address lacks(-address) +street = Which streets have an address with no restaurant at it? | street names of vacant locations'
  - 'Restaurant with(+delivers "yes") +address +city = In which towns can I get food delivered? | cities with a restaurant that offers delivery'
  - 'Diner lacks(-reviewer) +dinerName = Who has never left a review? | customers with no reviews written'
  - 'Restaurant show(min(+opened), max(+opened)) = earliest and latest opening dates | When did the first restaurant open, and when the most recent?'
  - '"Salt" -name -inspected sortdown(+inspectedOn) show(+inspectedOn, +outcome) = Salt''s inspection dates and results, newest first | Show when salt was inspected and the outcome, starting from the latest.'
  - 'Inspection eq(+inspectedOn, 2024-05) count = How many inspections were done in May 2024? | hygiene visit count for 2024-05'
  - 'Address +city top(count(back)) = Which city has the most addresses on file? | town that appears in the greatest number of locations'
  - 'Review lacks(+posted) count = How many reviews are undated? | count rating entries with no review date'
  - 'Restaurant gt(+opened, 2021) +name = What has opened after 2021? | restaurants with an opening date later than 2021'
  - 'Dish isnt(Dessert) with(+servedAt +name "Bistro 21") count = How many dishes does Bistro 21 do, not counting desserts? | number of non-dessert menu items at bistro 21'
  - 'Address with(+city "Porto") +street show(it, count(back)) = For each street in Porto, how many addresses are there? | porto location counts by street'
  - "Dish none = What's the spiciest dish? | meals containing nuts"
  - "Dessert bottom(+calories) +dishName = What's the lightest dessert? | sweet with the fewest kcal"
  - 'Restaurant ge(count(-inspected), 3) show(+restaurantId, +name) = ID and name of restaurants inspected at least three times | which venues have had 3 or more health inspections, id plus name'
  - 'Restaurant lt(+seats, 20) show(+name, +delivers) = For places seating under twenty, show the name and whether they deliver. | name and delivery flag, restaurants with fewer than 20 covers'
  - '"Golden Lotus" -name -servedAt without(+dishName "green curry") +dishName = What does Golden Lotus serve besides green curry? | golden lotus menu minus the green curry'
  - 'Dish le(+calories, 500) sort(+prep) show(+dishName, +prep) = Dishes of 500 calories or less with their prep time, quickest first | name and cook time for meals up to 500 kcal, in ascending cook time'
  - '"Casa Lupita" -name -inspected with(+outcome "pass") show(max(+inspectedOn)) = When did Casa Lupita last pass an inspection? | latest passed hygiene visit date, casa lupita'
  - 'Inspection top(+violations) +inspected +name = Which restaurant had the most violations in a single inspection? | place with the worst inspection by viol cnt'
  - 'Restaurant without(-servedAt +vegan "true") count = How many restaurants have nothing for vegans? | count of places with no vegan dish'
  - 'Restaurant lt(+seats, avg) +name = Which restaurants are smaller than average? | venues with below-mean seating capacity'
  - 'Diner bottom(+age, 3) +dinerName = Who are our three youngest customers? | 3 diners with the lowest age'
  - '"Salt" -name -reviewed +reviewer show(avg(+age)) = How old on average are the people who reviewed Salt? | mean age of salt''s reviewers'
  - "Diner show(+dinerName, count(-reviewer)) = number of reviews per customer name | List each guest by name and how many reviews they've posted."
  - "Dish lacks(+servedAt) +dishName = Which dishes aren't on any restaurant's menu? | orphan menu items with no restaurant"
  - 'Diner top(count(-reviewer)) +dinerName = Who writes the most reviews? | most prolific reviewer'
  - 'Restaurant lt(+opened, 1990) with(-inspected +outcome "fail") ask = Has any restaurant that opened before 1990 failed an inspection? | is there a pre-1990 place with a fail result'
  - "Diner lt(+age, 25) -reviewer show(avg(+stars)) = What's the average rating given by under 25s? | mean stars from customers younger than 25"
  - '"Nora Quinn" -dinerName -reviewer show(+reviewed +name, +stars) = Which restaurants did Nora Quinn review and how many stars did she give? | nora quinn''s ratings, restaurant name and stars'
  - 'Dish with(+servedAt +delivers "yes") with(+vegan "true") lt(+price, 12) +dishName = I want something vegan under 12 from a place that delivers, what can I get? | vegan dishes cheaper than 12 at restaurants offering delivery'
  - 'Restaurant lt(count(-reviewed), 10) +name = places with fewer than ten reviews | Which restaurants have been rated less than 10 times?'
  - "Restaurant lacks(+delivers) +name = For which restaurants don't we know whether they deliver? | venues where the delivery field is empty"
  - 'Inspection +outcome show(it, avg(back +violations)) = average violations for each inspection result | By outcome, how many violations does a visit find on average?'
  - '"Bistro 21" -name -servedAt show(sum(+price)) = What would it cost to order one of everything at Bistro 21? | sum of all menu prices, bistro 21'
  - 'Review +stars show(it, count(back)) = How many reviews are there at each star level? | review count by rating'
  - 'Review lacks(+reviewer) count = How many reviews are anonymous? | number of rating entries with no customer'
  - '"oysters" -dishName +servedAt +name = Where can I get oysters? | who serves oysters'
  - '"fish tacos" -dishName +servedAt +address +city = In which cities can you find fish tacos? | towns where fish tacos are on a menu'
  - '"Felix Adeyemi" -dinerName -reviewer +reviewed +cuisine = What kinds of food has Felix Adeyemi reviewed? | cuisines of the places felix adeyemi rated'
  - '"Golden Lotus" -name -reviewed +reviewer +dinerName = Who has reviewed Golden Lotus? | people who rated golden lotus'
  - '"Harbour Road" -street -address +name = Where can I eat on Harbour Road? | harbour road restaurants'
  - '"Lyon" -city -address +cuisine = What sort of food can you get in Lyon? | lyon cuisines'
  - '"Juniper" -name +seats = How many people can Juniper seat? | juniper covers'
  - '"Juniper" -dishName +calories = How many calories are in the Juniper? | juniper kcal'
  - '"Combo 3" -dishName +prep = How long does Combo 3 take to make? | combo 3 cook time'
  - 'Restaurant with(+cuisine "Mexican") top(avg(-reviewed +stars)) +name = What''s the best rated Mexican place? | mexican restaurant with the highest average stars'
  - 'Restaurant ge(avg(-reviewed +stars), 4) with(+address +city "Porto") +name = Porto restaurants averaging at least 4 stars | Where in porto has a mean rating of four or higher?'
  - '"lemon tart" -dishName bottom(+price) +servedAt +name = Who does the cheapest lemon tart? | restaurant with the lowest price for lemon tart'
  - '"Salt"|"Bistro 21" -name bottom(+opened) +name = Which has been around longer, Salt or Bistro 21? | older of bistro 21 and salt'
  - "Restaurant +cuisine top(count(back)) = What's the most common cuisine? | food type with the most restaurants"
  - 'Restaurant +cuisine show(it, avg(back +seats)) = average seating by cuisine | For each kitchen style, how many covers does a place have on average?'
  - 'Restaurant with(-servedAt +dishName "oysters") with(-servedAt +dishName "lemon tart") +name = Which restaurants serve both oysters and lemon tart? | somewhere with lemon tart and oysters on the same menu'
  - 'Restaurant with(+cuisine "Indian"|"Thai") with(+delivers "yes") +name = Indian or Thai places that deliver | Who''ll bring thai or indian food to my door?'
  - "Restaurant lacks(-inspected ge(+inspectedOn, 2023)) +name = Which restaurants haven't been inspected since the start of 2023? | places with no hygiene visit in 2023 or later"
  - '"Juniper" -name ask(Cafe) = Is Juniper a cafe? | is juniper a coffee shop'
  - 'Cafe with(+address +city "Leeds") top(+seats) +name = biggest cafe in Leeds | Which leeds coffee shop has the most seats?'
  - '"Casa Lupita" -name -servedAt +dishName ask("fish tacos") = Does Casa Lupita do fish tacos? | are fish tacos on the menu at casa lupita'
  - 'Dish top(ratio(+calories, +price)) +dishName = Which dish gives the most calories for the money? | meal with the highest kcal to price ratio'
  - 'Dish contains(+dishName, "curry") show(+dishName, +price) = Names and prices of dishes with curry in the name | menu items matching "curry" and what they cost'
  - 'Dish between(+price, 15, 25) count = How many dishes cost between 15 and 25? | count of meals priced 15 to 25'
  - 'Restaurant eq(+restaurantId, 77) +address +city = Which town is restaurant 77 in? | city for rest no 77'
  - 'Diner eq(+dinerId, 1042) +dinerName = Who is customer 1042? | name for cust no 1042'
  - 'Restaurant or(gt(+seats, 100), with(+delivers "yes")) count = How many restaurants either seat more than 100 or deliver? | count places with delivery or over 100 covers'
  - 'Restaurant show(+name, max(-servedAt +price)) = For each restaurant, its name and the price of its dearest dish | highest menu price by restaurant name'
  - '"Tariq Malik" -dinerName -reviewer top(+posted) +reviewed +name = What did Tariq Malik review most recently? | restaurant in tariq malik''s latest review'
  - '"The Copper Pot" -name none = What time does The Copper Pot close? | who''s the head chef at the copper pot'
  - 'Restaurant with(+cuisine "French") none = Which French restaurants have outdoor seating? | french places that take reservations'
  - '"Bea Santos" -dinerName none = What''s Bea Santos allergic to? | how much has bea santos spent'
  - 'Inspection with(+outcome "fail") none = Which inspector carried out the failed inspections? | size of the fine for each fail'
  - '"green curry" -dishName none = What wine goes with green curry? | green curry recipe'
