# Model-labelled. The format is described in README.md.
classes:
  Unit: unit | vehicle | train | trainset = 390-112 | City of Derwent | E 4417 | Flying Heron | DM-08 | Pioneer
  Loco: Unit > locomotive | loco | engine
  Railcar: Unit > railcar | multiple unit
  Model: class | model | series = Class 71 | Aero 300 | BR 442 | Regio Lite | Pioneer
  Company: company | firm = Northern Link | Brandt Werke | CoastRail | RVG | Ironbridge Leasing
  Depot: depot | shed | workshop = Eastfield | Mill Lane | Kiel Sud | TMD-4 | Junction
  Line: line | route | corridor = Coast Line | S3 | Highland Main | Airport Express
  Job: maintenance job | work order | repair
relations:
  model: Unit > Model; class | type | ~units built
  operator: Unit > Company; operator | operated by | toc | ~operates
  owner: Unit > Company; owner | leased from | lessor | ~owns
  depot: Unit > Depot; home depot | allocated to | ~allocation
  line: Unit > Line; runs on | assigned route | ~worked by
  mileage: Unit > number; mileage | odometer | total km
  seats: Unit > number; seats | seating capacity
  delivered: Unit > date; entered service | delivery date | in svc
  due: Unit > date; next overhaul | overhaul due
  status: Unit > text; status | availability = in service | stored | withdrawn
  wifi: Unit > text; wifi fitted | wifi = true | false
  builder: Model > Company; manufacturer | built by | mfr | ~builds
  speed: Model > number; top speed | vmax | max kmh
  power: Model > number; power output | kw
  weight: Model > number; weight | tare | tonnes
  traction: Model > text; traction | power source = electric | diesel | battery | hydrogen
  tracks: Depot > number; tracks | stabling roads
  length: Line > number; route length | length km
  electrified: Line > text; electrified | wired = true | false
  unit: Job > Unit; vehicle | work on | ~maintenance history
  doneAt: Job > Depot; carried out at | workshop | ~jobs done
  date: Job > date; job date | done on
  cost: Job > number; cost | job cost | amt
  downtime: Job > number; downtime | hours out of service | hrs
  system: Job > text; subsystem | fault area = brakes | doors | wheels | pantograph
questions:
  - 'Depot without(-doneAt +system "wheels") = Which depots have never done a wheels job? | workshops with no repairs on wheels'
  - 'Job lt(+cost, 500) ge(+downtime, 24) count = How many jobs cost under 500 yet kept a train out for at least 24 hours? | count work orders with cost below 500 and downtime of 24 or more'
  - 'Depot = list the depots | What sheds have we got?'
  - "Loco show(it, +delivered, +status) = locos with entry-into-service date and status | For each locomotive, when was it delivered and what's its availability?"
  - 'Depot with(-doneAt +system "brakes") show(it, +tracks) = depots that have worked on brakes, with their track count | Which workshops did repairs to brakes, and how many stabling roads has each?'
  - '"Brandt Werke" -builder show(it, +traction, +speed) = Brandt Werke''s classes with traction and top speed | What models does brandt werke build, what powers them and how fast do they go?'
  - '"DM-08" +line = Where does DM-08 run? | dm-08 assigned route'
  - 'Unit lacks(+line) = units not assigned to a route | Which trains have no line to run on?'
  - '"Mill Lane" -depot +operator show(it, count(back)) = How many units does each operator keep at Mill Lane? | mill lane allocation counted by operator'
  - 'Depot or(lt(+tracks, 4), with(-depot +model "Class 71")) count = How many depots have fewer than four tracks or are home to a Class 71? | count sheds either under 4 roads or with class 71 allocated'
  - 'Depot with(-depot +status "stored") bottom(+tracks) = smallest depot that has stored units | Of the sheds with a mothballed train allocated, which has the fewest tracks?'
  - '"BR 442":Model none = How long is a BR 442? | br 442 axle arrangement'
  - 'Line none = Which line carries the most passengers? | least punctual route'
  - '"City of Derwent" -unit count = How many times has City of Derwent been in for work? | city of derwent repair count'
  - '"E 4417":Unit none = What livery is E 4417 in? | who is driving e 4417'
  - 'Job eq(+date, 2024) count = How many maintenance jobs were done in 2024? | 2024 work order count'
  - '"Brandt Werke" -builder lacks(+speed) show(it, +power) = Brandt Werke models with no top speed listed, and their power | Which series built by brandt werke are missing vmax? Include kW.'
  - 'Model contains(+traction, "electric") count = how many classes have electric anywhere in the traction field | Count models whose power source contains "electric".'
  - 'Unit bottom(+mileage, 3) = the three units with the fewest km on the clock | Which 3 trains have travelled least?'
  - '"Highland Main" -line show(min(+seats), avg(+seats)) = minimum and average seating on Highland Main trains | For units working highland main, what''s the lowest seat count and the mean?'
  - '"CoastRail":Company describe = Tell me about CoastRail | coastrail company info'
  - 'Unit without(+status "in service") show(it, +mileage) = units that aren''t in service, with mileage | Which vehicles are out of use, and what''s on each odometer?'
  - '"Ironbridge Leasing" -owner = What does Ironbridge Leasing own? | trains leased from ironbridge leasing'
  - '"Flying Heron" +model -model sort(+delivered) = All units of Flying Heron''s class, oldest first | list the whole series flying heron belongs to in order of delivery'
  - 'Model with(+traction "electric") show(min(+weight)) = What''s the lowest weight of any electric class? | min tare, electric models'
  - '"Aero 300" +builder = Who makes the Aero 300? | aero 300 manufacturer'
  - 'Unit +model top(sum(back +seats)) = Which class provides the most seats in total? | model whose units add up to the largest seating capacity'
  - '"Aero 300" -model ge(+mileage, avg) = Which Aero 300s are at or above the average mileage for their class? | aero 300 units with at least the mean odometer reading among them'
  - '"Airport Express" -line with(+owner "Ironbridge Leasing") count = How many Airport Express trains are leased from Ironbridge Leasing? | count ironbridge leasing owned units on airport express'
  - '"Eastfield" -doneAt +unit = Which trains have been repaired at Eastfield? | vehicles eastfield has worked on'
  - '"Coast Line" +length = How long is the Coast Line? | coast line km'
  - 'Unit gt(+seats, 400) = trains that seat more than 400 | Which sets have room for over 400 seated passengers?'
  - 'Job without(+doneAt "Eastfield") show(sum(+downtime)) = total downtime of jobs done anywhere but Eastfield | How many hours out of service came from repairs not carried out at eastfield?'
  - '"City of Derwent" +operator -operator count = How big is the fleet of the company running City of Derwent? | number of units operated by city of derwent''s operator'
  - 'Line lacks(-line) = routes with no trains assigned | Which lines does nothing run on?'
  - '"Junction" -doneAt with(+system "pantograph") ask = Has Junction ever done pantograph work? | any pantograph jobs at junction depot'
  - 'Model with(+traction "hydrogen") -model +owner = Who owns the hydrogen trains? | lessors of units whose class runs on hydrogen'
  - '"Coast Line" -line = What works the Coast Line? | units running on coast line'
  - '"Coast Line":Line gt(count(-line), 10) ask = Are more than ten units assigned to the Coast Line? | does coast line have over 10 trains'
  - 'Line with(+electrified "false") show(max(+length)) = How long is the longest unwired route? | max length among non-electrified lines'
  - '"Highland Main" -line -unit with(+system "brakes") show(+unit, +date) = brake jobs on Highland Main units, with vehicle and date | Which trains from highland main had their brakes seen to, and when?'
  - 'Company with(-operator +wifi "true") count = How many operators run trains with wifi? | count companies operating a wifi fitted unit'
  - 'Depot with(-depot +owner "Ironbridge Leasing") = Where are Ironbridge Leasing''s own vehicles based? | home depots of units owned by ironbridge leasing'
  - '"Class 71" -model show(min(+due)) = When is the earliest Class 71 overhaul due? | soonest next overhaul date among class 71s'
  - '"390-112" +model +builder = Who built 390-112? | 390-112 mfr'
  - '"Flying Heron" +model +speed = How fast can Flying Heron go? | flying heron vmax'
  - '"S3" -line +operator = Who runs the trains on the S3? | s3 operators'
  - '"RVG" -operator +model +builder = Whose trains does RVG run, by manufacturer? | builders of the rvg-operated fleet'
  - '"DM-08" -unit +doneAt = Where has DM-08 been fixed? | workshops that have had dm-08 in'
  - '"Kiel Sud" -depot +line = Which routes does Kiel Sud provide trains for? | lines worked by units allocated to kiel sud'
  - '"Pioneer" -model count = How many Pioneers were built? | number of units in the pioneer series'
  - '"Pioneer" +mileage = How far has Pioneer travelled? | odometer reading of the unit named pioneer'
  - 'Unit top(sum(-unit +cost)) = Which unit has cost the most to maintain? | train with the highest total repair bill'
  - 'Unit lacks(-unit) = trains that have never needed a repair | Which units have an empty maintenance history?'
  - 'Unit lt(+due, 2026-04) with(+status "in service") sort(+due) = in service units due for overhaul before April 2026, most urgent first | Which active trains need their overhaul earlier than April 2026? Order by due date.'
  - 'Unit with(+model +traction "diesel") with(+line +electrified "true") = diesels running under the wires | Which diesel units are assigned to an electrified line?'
  - 'Model top(ratio(+power, +weight)) = class with the best power to weight ratio | Which model has the most kW per tonne?'
  - '"Aero 300"|"Regio Lite":Model top(+speed) = Which is faster, the Aero 300 or the Regio Lite? | quicker of regio lite and aero 300'
  - 'Model gt(+power, "Class 71") = anything more powerful than a Class 71 | Which series beat class 71 on kW?'
  - '"BR 442":Model show(diff(+weight, "Regio Lite")) = How much heavier is a BR 442 than a Regio Lite? | tare of br 442 minus regio lite'
  - '"E 4417":Unit ask(Loco) = Is E 4417 a locomotive? | e 4417, loco or not'
  - 'Railcar between(+delivered, 1980, 1989) count = How many railcars date from the 1980s? | count multiple units that entered service between 1980 and 1989'
  - 'Unit isnt(Loco) with(+wifi "false") with(+operator "Northern Link") = Northern Link units without wifi, locos excluded | Ignoring locomotives, which trains run by northern link have no wifi fitted?'
  - 'Job +system top(count(back)) = What goes wrong most often? | subsystem with the most work orders'
  - 'Job +doneAt show(it, avg(back +cost)) = average job cost by workshop | What does a repair cost on average at each depot?'
  - 'Unit gt(count(-unit with(+system "doors")), 1) = units that have had doors repaired more than once | Which trains have multiple jobs on the doors?'
  - 'Job top(+downtime) show(+unit, +system) = For the job that took longest, which vehicle and what subsystem? | unit and fault area of the repair with most hours out of service'
  - 'Company with(-operator +line "S3") with(-operator +line "Coast Line") = Who operates on both the S3 and the Coast Line? | companies running units on coast line as well as s3'
  - 'Unit with(+status "stored"|"withdrawn") +depot = Which depots have stored or withdrawn units on their books? | home sheds of withdrawn or stored trains'
  - '"TMD-4" -depot not("DM-08") = What''s based at TMD-4 other than DM-08? | tmd-4 allocation except dm-08'
  - '"RVG":Company connect("Mill Lane":Depot) = What does RVG have to do with Mill Lane? | rvg and mill lane, how are they linked'
  - '"390-112" -unit show(max(+date)) = When was 390-112 last worked on? | date of latest job for 390-112'
  - '"RVG" -operator +model ask("Aero 300") = Does RVG operate the Aero 300? | are there aero 300s running for rvg'
  - 'Depot sortdown(count(-depot)) = depots by size of allocation, largest first | Rank the sheds from most units based there to fewest.'
  - 'Model lacks(-model) = classes with no units in the fleet | Which models do we have none of?'
  - '"Eastfield":Depot none = How many fitters work at Eastfield? | eastfield postcode'
  - '"Northern Link" -operator none = purchase price of each unit Northern Link runs | Which of northern link''s operated trains have bike spaces?'
  - 'Unit none = Which train is going to break down next? | units with a toilet'
  - '"Airport Express":Line none = Which stations does the Airport Express stop at? | airport express ticket price'
