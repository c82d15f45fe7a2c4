# Model-labelled. The format is described in README.md.
classes:
  Dealer: dealer | dealership | showroom
  Model: model | car model
  Car: car | vehicle | stock unit
  UsedCar: Car > used car | pre-owned vehicle
  Rep: salesperson | sales rep | sales consultant
  Sale: sale | deal | transaction
  Customer: customer | buyer | client
relations:
  dealerName: Dealer > text; name | dealer name | trading name = Westside Motors | AutoHaus Kern | Drive | Parkway Cars | M4 Autos
  city: Dealer > text; city | town = Leeds | Bristol | Cardiff | Glasgow
  opened: Dealer > date; opened | trading since | open dt
  modelName: Model > text; name | model name | nameplate = Corolla | Golf | XC40 | Focus | Leaf
  make: Model > text; make | manufacturer | brand = Toyota | Volkswagen | Volvo | Ford | Nissan
  fuel: Model > text; fuel | fuel type | powertrain = petrol | diesel | electric | hybrid
  power: Model > number; horsepower | bhp | engine power
  mpg: Model > number; mpg | fuel economy | miles per gallon
  plate: Car > text; registration | reg no | number plate = KX19 ABF | LD70 PRT | YT22 MMO | BN68 ZSE
  model: Car > Model; model | model id | ~vehicles
  dealer: Car > Dealer; dealer | stocked at | ~inventory
  colour: Car > text; colour | paint | ext color = red | black | silver | white | blue
  mileage: Car > number; mileage | odometer | miles
  asking: Car > number; asking price | list price | sticker price
  built: Car > date; build date | year of manufacture | model year
  gearbox: Car > text; transmission | gearbox | trans = automatic | manual
  repName: Rep > text; name | full name | rep name = Gary Holt | Nadia Aziz | Sam Pryce | Lena Ford
  worksAt: Rep > Dealer; works at | branch | ~sales staff
  car: Sale > Car; car | vehicle sold | ~sold in
  rep: Sale > Rep; salesperson | closed by | ~deals
  customer: Sale > Customer; customer | sold to | ~purchases
  soldOn: Sale > date; sale date | sold on | invoice dt
  paid: Sale > number; sale price | amount paid | final price
  financed: Sale > text; financed | on finance | loan flag = Y | N
  customerName: Customer > text; name | customer name = Alan Reid | Mei Wong | Joanna Kowal | Imran Shah
  customerId: Customer > number; id | customer id | account no
questions:
  - 'Dealer bottom(+opened, 3) +dealerName = Which are our three oldest dealerships? | names of the first 3 showrooms to open'
  - 'Car with(+colour "white") lt(+asking, 8000) ask = Do you have a white car for under 8,000? | anything in white listed below 8000?'
  - 'Dealer +dealerName = List the dealerships. | what are all our showrooms called'
  - 'Model with(-model +gearbox "automatic") +modelName = Which models do we have as an automatic? | model names with at least some auto transmission vehicles'
  - 'Model sortdown(+power) +modelName = Rank the models from most to least powerful. | model names by bhp descending'
  - 'Car gt(+built, 2020) show(+plate, +mileage) = Registration and mileage of cars built after 2020 | for vehicles newer than 2020, show number plate and odometer'
  - 'Car top(+mileage) +plate = Which car has done the most miles? | reg of highest odometer vehicle'
  - 'Model starts(+modelName, "XC") show(max(+power)) = What''s the top horsepower among models starting with XC? | max bhp, model name begins "XC"'
  - "Car lacks(+dealer) +plate = Which vehicles aren't assigned to a dealer? | plates of cars with no showroom"
  - 'Model top(count(-model)) +modelName = Which model do we have the most cars of? | commonest model by vehicle count'
  - 'Rep +repName = Who are the salespeople? | list sales rep names'
  - 'Customer lacks(-customer) count = How many customers have never bought anything? | count clients with no purchase'
  - 'Model eq(+power, 150) show(+make, +modelName) = Make and model name of anything with exactly 150 bhp | which brand and model puts out 150 horsepower'
  - '"Mei Wong" -customerName +customerId = What''s Mei Wong''s account number? | customer id mei wong'
  - 'Customer gt(avg(-customer +paid), 30000) +customerName = Which customers pay more than 30,000 per purchase on average? | clients whose mean sale price is over 30000'
  - '"Alan Reid" -customerName -customer count = How many purchases has Alan Reid made? | number of deals with alan reid as the buyer'
  - 'Dealer gt(count(-worksAt), 5) +dealerName = Which dealers have more than five salespeople? | showrooms with over 5 reps'
  - "Car +colour top(count(back)) = What's the most common colour? | which paint do most of the vehicles have"
  - 'Model none = Which model has the biggest boot? | safest model in crash tests'
  - 'Customer top(count(-customer +rep)) +customerName = Which customer has bought from the most different salespeople? | client who dealt with the largest number of reps'
  - 'Sale top(+paid) +rep +repName = Who closed the biggest deal? | salesperson on the most expensive sale'
  - 'Sale show(min(+paid), max(+paid)) = What are the lowest and highest sale prices? | min and max amount paid'
  - 'Sale eq(+soldOn, 2024-05) show(+rep +repName, +paid) = For May 2024 sales, show the salesperson and price. | rep name and amount paid on each deal in may 2024'
  - 'Car contains(+plate, "70") show(+plate, +colour) = Show plate and colour for registrations containing 70. | I only caught "70" on the plate, which regs match and what colour are they'
  - 'Car with(+colour "red") show(+plate, +mileage) = List the red cars'' registrations with their mileage. | red vehicles, reg no and miles'
  - 'Model lacks(+mpg) show(+make, +modelName) = Make and name of models with no fuel economy figure | which brand and model entries are missing mpg'
  - 'Model +fuel show(it, count(back)) = How many models are there for each fuel type? | model count by powertrain'
  - 'Sale between(+paid, 10000, 20000) count = How many sales were between 10,000 and 20,000? | number of deals priced from 10000 to 20000'
  - 'Car without(+colour "black") show(avg(+asking)) = What''s the average asking price of cars that aren''t black? | mean sticker price excluding black vehicles'
  - 'Customer gt(count(-customer), 1) +customerName = Who has bought from us more than once? | customers with multiple purchases'
  - 'Dealer lt(+opened, 2000) top(count(-dealer)) +dealerName = Of the dealers opened before 2000, which has the most cars? | pre-2000 showroom with the largest inventory'
  - 'Dealer ge(+opened, 2019) -worksAt +repName = Who works at the dealerships opened in 2019 or later? | reps at branches trading since 2019 or after'
  - "Sale top(+soldOn) +car +plate = What's the registration of the last car we sold? | plate on the most recent sale"
  - 'Rep contains(+repName, "Aziz") +worksAt +dealerName = Where does the rep with Aziz in their name work? | branch name for salespeople whose name contains aziz'
  - 'Car count = How many vehicles are on the system? | total car count'
  - "Rep lacks(-rep) +repName = Which salespeople haven't sold a thing? | reps with no deals"
  - 'Rep top(count(-rep with(+financed "Y"))) +repName = Who has closed the most financed deals? | rep with highest number of sales on a loan'
  - 'Model with(+fuel "petrol") show(min(+mpg)) = What''s the worst mpg among petrol models? | lowest fuel economy figure, petrol'
  - 'Model bottom(+mpg) +modelName = Which model is the thirstiest? | least economical model'
  - "Customer show(+customerId, +customerName) = customer ids and names | Give me every client's account number along with their name."
  - "Car +dealer show(+dealerName, sum(back +asking)) = Total up the cars' asking prices by dealer name. | group vehicles by showroom, name and summed list price"
  - 'Car with(+colour "red") with(+gearbox "automatic") bottom(+built) +plate = What''s the oldest red automatic? | reg of the earliest built car that''s red with auto transmission'
  - 'Rep none = Which salesperson earns the most commission? | who is on holiday this week among the reps'
  - '"KX19 ABF" -plate -car +customer +customerName = Who bought KX19 ABF? | buyer of kx19 abf'
  - '"LD70 PRT" -plate +model +make = What make is LD70 PRT? | who manufactures ld70 prt'
  - '"Leaf" -modelName -model +dealer +dealerName = I''m after a Leaf, which dealers have one? | showrooms stocking the leaf'
  - '"Gary Holt" -repName -rep +customer +customerName = Who has Gary Holt sold to? | gary holt''s clients'
  - '"Joanna Kowal" -customerName -customer +car +model +modelName = What model did Joanna Kowal buy? | which nameplate went to joanna kowal'
  - '"Nadia Aziz" -repName +worksAt +city = What town does Nadia Aziz work in? | nadia aziz city'
  - '"Parkway Cars" -dealerName -dealer +model +make = Which brands does Parkway Cars carry? | makes on the lot at parkway cars'
  - '"YT22 MMO" -plate -car +paid = What did YT22 MMO go for? | final price yt22 mmo'
  - '"BN68 ZSE" -plate +asking = How much are we asking for BN68 ZSE? | bn68 zse sticker price'
  - '"Golf" -modelName -model bottom(+asking) show(+plate, +asking) = Cheapest Golf, with reg and asking price | What''s the plate and list price of the lowest-priced golf?'
  - 'Car lacks(-car) with(+dealer +city "Leeds") count = How many unsold cars are there in Leeds? | count vehicles at leeds dealers that have no sale yet'
  - 'Car is(UsedCar) lt(+mileage, 30000) with(+model +make "Toyota") +plate = Used Toyotas with under 30,000 miles | Which second-hand toyota vehicles have done less than 30000?'
  - 'Car isnt(UsedCar) with(+model +fuel "electric") count = How many electric cars are there, not counting used ones? | number of EVs excluding pre-owned'
  - '"KX19 ABF" -plate ask(UsedCar) = Is KX19 ABF second-hand? | is kx19 abf a used car'
  - '"LD70 PRT" -plate with(+gearbox "manual") ask = Is LD70 PRT a manual? | does ld70 prt have a stick shift'
  - "Sale lt(+paid, +car +asking) count = How many sales went through below the asking price? | count deals where the amount paid was less than the car's list price"
  - 'Sale top(diff(+car +asking, +paid)) +rep +repName = Who gave the biggest discount off the asking price? | rep on the deal with the largest gap between list price and amount paid'
  - 'Rep top(sum(-rep +paid), 3) +repName = Top three reps by revenue | Which 3 salespeople have the highest total sale value?'
  - 'Sale eq(+soldOn, 2023) +rep show(+repName, count(back)) = How many sales did each rep make in 2023? | 2023 deals per salesperson name'
  - 'Model with(+modelName "Focus"|"Corolla") top(+mpg) +modelName = Which is more economical, the Focus or the Corolla? | corolla or focus, better mpg'
  - 'Model with(+fuel "hybrid"|"electric") show(+modelName, +power) = Name and horsepower of hybrid or electric models | which models are electric or hybrid, and how powerful is each'
  - 'Dealer with(-dealer +model +make "Volvo") with(-dealer +model +make "Ford") +dealerName = Which dealers stock both Volvo and Ford? | showrooms with fords as well as volvos'
  - 'Dealer lacks(-dealer with(+model +fuel "diesel")) +dealerName = Which dealers have no diesels? | showrooms without a single diesel vehicle'
  - 'Car gt(+mileage, avg) lt(+asking, 5000) count = How many cars have above-average mileage and are listed under 5,000? | count vehicles with more miles than average, asking below 5000'
  - 'Sale with(+financed "N") show(sum(+paid)) = What''s the total of sales that weren''t financed? | sum paid on deals with no loan'
  - 'Car or(lt(+built, 2012), gt(+mileage, 100000)) +plate = Cars made before 2012 or with over 100,000 miles | which regs have either passed 100000 on the clock or predate 2012'
  - "Car +gearbox show(it, avg(back +asking)) = average asking price by transmission | For each gearbox type, what's the mean list price?"
  - '"YT22 MMO" -plate none = When is the MOT due on YT22 MMO? | how many previous owners has yt22 mmo had'
  - '"Westside Motors" -dealerName none = What time does Westside Motors close on Saturday? | westside motors phone number'
  - '"Imran Shah" -customerName none = What''s Imran Shah''s credit score? | is imran shah likely to buy again'
  - 'Sale none = What percentage of sales are on finance? | which deals included a trade-in'
  - 'Car with(+colour "blue") none = Which blue cars have heated seats? | blue vehicles still under warranty'
