# Model-labelled. The format is described in README.md.
classes:
  Machine: machine | equipment | unit | asset = EX-210 | Titan | SkyReach 12 | GEN-0457 | Mini Digger 3 | Badger
  Attachment: Machine > attachment | add-on
  Type: equipment type | category | class = Excavator | Generator | Scissor Lift | Compactor | Telehandler
  Branch: branch | depot | yard = Northfield | Depot 6 | Docklands | Ring Road | ABZ-1
  Customer: customer | hirer | contractor = Titan | McAllister Build | Greenway Landscapes | JPR Civils | Encore Events
  Employee: employee | staff member | colleague = Rhys Morgan | Alina Popa | Gus Tanaka | Bea Fontaine
  Mechanic: Employee > mechanic | fitter
  Rental: rental | hire | booking
  Rate: rate | price | rate card
relations:
  type: Machine > Type; equipment type | category | ~has unit
  branch: Machine > Branch; home branch | kept at | ~holds
  attachesTo: Machine > Machine; attaches to | mounts on | ~accepts
  rate: Machine > Rate; rate | pricing | ~rate for
  daily: Rate > number; daily rate | per day | day price
  weekly: Rate > number; weekly rate | per week | wk price
  deposit: Rate > number; deposit | security | bond
  weight: Machine > number; operating weight | weight | kg
  power: Machine > number; power | output kw | rated power
  hours: Machine > number; engine hours | hour meter | hrs run
  bought: Machine > date; purchase date | acquired | in fleet since
  serviced: Machine > date; last service | serviced on | maint dt
  status: Machine > text; status | availability = available | on hire | in repair | sold
  fuel: Machine > text; fuel | power source = diesel | electric | petrol
  machine: Rental > Machine; equipment | item hired | ~hired in
  customer: Rental > Customer; customer | hired by | ~has rental
  bookedBy: Rental > Employee; booked by | handled by | ~booked
  out: Rental > date; start date | checked out | on hire date
  returned: Rental > date; return date | checked in | off hire date
  total: Rental > number; invoice total | charge | amount billed
  damaged: Rental > text; damaged | damage reported = true | false
  city: Branch > text; city | town = Aberdeen | Swansea | Bristol | Derby
  manager: Branch > Employee; branch manager | run by | ~runs
  worksAt: Employee > Branch; works at | based at | ~staff
  trainedOn: Employee > Type; trained on | certified for | expertise | ~qualified staff
questions:
  - '"EX-210" +rate +daily = A builder wants the EX-210 for a day. What do I quote? | ex-210 per day'
  - '"SkyReach 12" +rate +weekly = What would a week with the SkyReach 12 set me back? | skyreach 12 wk price'
  - '"Badger" +rate +deposit = How much do I have to put down to take the Badger? | badger deposit'
  - '"GEN-0457" +branch +city = Which town do I drive to to collect GEN-0457? | city where gen-0457 is kept'
  - '"McAllister Build" -customer +machine = What has McAllister Build had from us? | equipment hired by mcallister build'
  - '"Mini Digger 3" -machine +customer = Who has had Mini Digger 3 out? | hirers of mini digger 3'
  - '"Badger" +type -trainedOn = The Badger won''t start. Who''s qualified on that kind of machine? | staff trained on badger''s equipment type'
  - '"Swansea" -city -branch +type = What kinds of kit can I hire in Swansea? | equipment categories held at swansea depots'
  - '"Gus Tanaka" +worksAt +manager = Who runs the yard where Gus Tanaka works? | gus tanaka''s branch manager'
  - '"Scissor Lift" -type -machine +customer = I''m running a promotion on scissor lifts. Who has hired one? | customers with Scissor Lift rentals'
  - '"JPR Civils" -customer +bookedBy = Which of us has dealt with JPR Civils? | staff who booked hires for jpr civils'
  - '"Excavator" -type with(+status "available") bottom(+rate +daily) = I need an excavator that''s free, the cheapest by the day. | available Excavator with the lowest daily rate'
  - '"Generator" -type ge(+power, 20) with(+branch "Docklands") = My site needs at least 20 kW. Which generators does Docklands have? | docklands Generator units with output 20 or more'
  - '"Compactor" -type lt(+weight, 750) = My trailer takes under 750 kg. Which compactors can I tow? | Compactor machines lighter than 750'
  - '"EX-210" -attachesTo = What can I bolt on to the EX-210? | add-ons that mount on ex-210'
  - '"Badger" +attachesTo ask("Mini Digger 3") = Does the Badger go on Mini Digger 3? | can badger be mounted on mini digger 3'
  - '"EX-210" -attachesTo show(it, +rate +daily, +status) = Show what attaches to EX-210, with day price and availability. | things that mount on ex-210, their daily rate and status'
  - 'Machine lacks(+rate +deposit) sort(+rate +daily) = What can go out with no deposit listed? Cheapest per day first. | machines missing a deposit, by daily rate ascending'
  - 'Type lt(avg(-type +weight), 1000) = Which equipment types weigh under 1,000 kg on average? | categories with mean operating weight below 1000'
  - 'Type count = How many kinds of equipment do we rent out? | number of categories'
  - 'Rental with(+bookedBy "Gus Tanaka") show(sum(+total)) = How much business has Gus Tanaka written? | total billed on hires booked by gus tanaka'
  - '"Titan" -customer count = How many times has Titan hired from us? | number of bookings by titan'
  - '"Titan" -machine count = How many times has the Titan gone out? | number of rentals of the titan machine'
  - '"Titan" +hours = How many hours has the Titan got on the clock? | titan hour meter'
  - '"Telehandler" -trainedOn ask("Rhys Morgan") = Is Rhys Morgan allowed to handle a telehandler? | is rhys morgan certified for Telehandler'
  - 'Rental show(avg(+total)) = What does a hire bring in on average? | mean invoice total'
  - '"Depot 6" -branch ask("Badger") = Is the Badger kept at Depot 6? | does depot 6 hold badger'
  - '"Ring Road" -branch with(+type "Generator") with(+status "available") ask = Have we got a generator free at Ring Road? | any available Generator at ring road?'
  - 'Customer top(sum(-customer +total)) = Who has spent the most with us? | hirer with the highest total billed'
  - "Machine top(+weight) = What's the heaviest thing in our fleet? | unit with the greatest operating weight"
  - '"Badger" -machine show(min(+total), max(+total)) = What''s the least and the most we''ve billed for a Badger hire? | badger rentals min and max charge'
  - '"ABZ-1" -branch not("EX-210") bottom(+hours) = Other than EX-210, which ABZ-1 machine has been run least? | lowest engine hours at abz-1 excluding ex-210'
  - 'Type lacks(-trainedOn) = What sort of kit is none of us trained on? | equipment types without qualified staff'
  - '"Rhys Morgan" -manager -branch is(Attachment) count = How many attachments are at the depot Rhys Morgan runs? | count add-ons held by the branch managed by rhys morgan'
  - 'Branch show(it, count(-branch)) = How many machines does each yard hold? | fleet size per depot'
  - '"in repair" -status = What''s in the workshop being fixed? | list those in repair'
  - '"on hire" -status count = How many are on hire? | number currently out on hire'
  - '"electric" -fuel top(+power) = What''s the most powerful electric one? | electric, highest kw'
  - '"available" -status with(+branch "Northfield") = I''m at Northfield, what''s available? | northfield available ones'
  - '"diesel" -fuel gt(+hours, 5000) count = How many diesels have done over 5,000 hours? | count of diesel with hour meter above 5000'
  - "Rental lacks(+returned) +machine = What hasn't come back yet? | machines on hires with no return date"
  - "Rental lacks(+returned) lt(+out, 2024-10) +customer = Who still hasn't returned something they took before October 2024? | hirers with a rental checked out earlier than october 2024 and no check-in"
  - 'Rental top(diff(+returned, +out)) +customer = Who kept a machine the longest? | customer on the hire with most days between start and return'
  - 'Rental gt(diff(+returned, +out), 14) count = How many hires lasted more than fourteen days? | count rentals over 14 days long'
  - 'Rental with(+damaged "true") +customer top(count(back)) = Who breaks our stuff most often? | hirer with the most damage reports'
  - '"Encore Events" -customer with(+damaged "true") ask = Has Encore Events ever brought something back broken? | any damage reported on encore events hires?'
  - '"Greenway Landscapes" -customer top(+out) +machine = Greenway Landscapes want the same as last time. What was it? | equipment on greenway landscapes'' latest hire'
  - 'Rental eq(+out, 2023) show(sum(+total)) = What did we bill for hires that started in 2023? | total charge, on hire date 2023'
  - "Machine lacks(-machine) = What's been gathering dust and never gone out? | assets with no rentals"
  - 'Machine top(count(-machine), 5) = What are our five most hired machines? | top 5 units by booking count'
  - 'Machine bottom(+serviced) = Which machine has gone longest without a service? | asset with the oldest maint dt'
  - 'Machine lt(+bought, 2015) without(+status "sold") = What did we buy before 2015 and haven''t sold? | units acquired earlier than 2015, not sold'
  - '"Telehandler" -type top(+bought) +branch = Where do we keep our newest telehandler? | home depot of the most recently purchased Telehandler'
  - 'Machine between(+rate +daily, 50, 120) with(+fuel "electric") = What runs on electricity and costs 50 to 120 a day? | electric equipment with a daily rate between 50 and 120'
  - "Machine gt(+rate +deposit, +rate +weekly) = For which machines is the deposit more than a week's hire? | units where the bond exceeds the weekly rate"
  - "Machine or(gt(+hours, 8000), lacks(+serviced)) = I'm planning workshop time. What has over 8,000 hours or has never been serviced? | machines with no service date or engine hours above 8000"
  - '"EX-210"|"Mini Digger 3":Machine bottom(+rate +weekly) = Which is cheaper for a week, EX-210 or Mini Digger 3? | lower weekly rate, mini digger 3 vs ex-210'
  - '"EX-210" show(diff(+rate +daily, "Mini Digger 3")) = How much more per day is the EX-210 than Mini Digger 3? | ex-210 day price minus mini digger 3'
  - '"Generator" -type gt(+power, "GEN-0457") = GEN-0457 is too weak for the job. Which generators are stronger? | Generator units with more output than gen-0457'
  - '"SkyReach 12" +type -type others with(+status "available") = SkyReach 12 is taken. What else of that type is available? | available alternatives in skyreach 12''s category'
  - 'Machine +type show(it, avg(back +rate +daily)) = What do we charge per day on average for each kind of equipment? | mean daily rate by category'
  - "Branch top(sum(-branch -machine +total)) = Which depot's machines have earned the most? | branch with the highest total billed on its equipment"
  - 'Mechanic with(+trainedOn "Excavator") with(+worksAt +city "Bristol") = I need a mechanic in Bristol who knows excavators. | bristol fitters trained on Excavator'
  - 'Branch lacks(-worksAt is(Mechanic)) = Which yards have no mechanic? | depots without a fitter on staff'
  - '"Alina Popa" ask(Mechanic) = Is Alina Popa a mechanic? | alina popa, one of the fitters?'
  - "Employee gt(count(+trainedOn), 2) = Who's certified on more than two types of kit? | staff trained on over 2 categories"
  - 'Customer with(-customer +machine +type "Excavator") with(-customer +machine +type "Compactor") = Who has hired both an excavator and a compactor? | customers with Compactor as well as Excavator rentals'
  - 'Branch without(-branch +type "Telehandler") +city = Which towns have a depot with no telehandler? | cities of branches lacking a Telehandler'
  - '"Bea Fontaine" connect("Encore Events":Customer) = What''s the link between Bea Fontaine and Encore Events? | how is bea fontaine related to encore events'
  - '"GEN-0457" describe = Pull up everything on GEN-0457. | gen-0457 record'
  - '"SkyReach 12":Machine none = How high does the SkyReach 12 go? | is skyreach 12 insured against theft'
  - '"Docklands" none = What time does Docklands open on Saturdays? | docklands phone number'
  - '"Generator" -type none = Which generator is the quietest? | tank size of our generators'
  - "Customer none = Which customers have a bad credit score? | hirers' billing addresses"
  - 'Rental with(+damaged "true") none = What did the repairs cost on the damaged hires? | how did the damage on those damaged rentals happen'
  - '"Bea Fontaine" none = How long has Bea Fontaine been with us? | bea fontaine''s pay grade'
  - 'Attachment none = Which attachments should we buy more of? | who manufactures our add-ons'
