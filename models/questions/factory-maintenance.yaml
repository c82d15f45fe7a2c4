# Model-labelled. The format is described in README.md.
classes:
  Machine: machine | asset | equipment item | unit = PX-204 | Big Bertha | Lathe 7 | Hydraulic Press North | CNC-11B | Falcon
  Robot: Machine > robot | robotic arm
  Line: production line | line | work cell = Bottling 2 | Final Assembly | L-09 | Paint | Falcon
  Technician: technician | fitter | maintenance engineer = Marta Kowal | Deng Wei | Joe Abara | Sunita Rao | Pete Lindgren
  Contractor: Technician > contractor | external technician
  Part: spare part | part | component = BRG-6205 | Drive Belt A42 | Seal | Inlet Filter Cartridge | V-880
  Vendor: vendor | company | firm = Halvorsen Industrial | KTM-Tek | Apex | Brandt und Sohn | Norgear
  WorkOrder: work order | job | maintenance ticket
  Usage: part usage | parts issue | material line
relations:
  line: Machine > Line; installed on | line | functional location | ~has equipment
  maker: Machine > Vendor; manufacturer | made by | oem | ~manufactures
  installed: Machine > date; installation date | commissioned | inst dt
  power: Machine > number; rated power | kw | power rating
  runHours: Machine > number; operating hours | run hrs | hour meter
  state: Machine > text; status | operating state = running | down | standby | scrapped
  critical: Machine > text; critical | is critical asset = true | false
  throughput: Line > number; throughput | units per hour | rated output
  machine: WorkOrder > Machine; asset | raised against | equip | ~work orders
  assignee: WorkOrder > Technician; assigned to | performed by | tech | ~jobs
  opened: WorkOrder > date; opened | date raised | created on
  closed: WorkOrder > date; closed | completion date | finished on
  downtime: WorkOrder > number; downtime | downtime minutes | dt min
  cost: WorkOrder > number; cost | total cost | actual spend
  jobType: WorkOrder > text; work type | wo type | category = corrective | preventive | inspection | calibration
  order: Usage > WorkOrder; work order | booked to | ~materials
  part: Usage > Part; part | item issued | ~issues
  quantity: Usage > number; quantity | qty used
  supplier: Part > Vendor; supplier | bought from | ~supplies
  price: Part > number; unit price | unit cost | price
  stock: Part > number; stock level | on hand | qoh
  reorder: Part > number; reorder point | min stock | rop
  rate: Technician > number; hourly rate | labour rate | rate
  trade: Technician > text; trade | craft | discipline = electrical | mechanical | welding | hydraulics
  supervisor: Technician > Technician; reports to | supervisor | ~supervises
  country: Vendor > text; country | based in = Germany | Japan | Sweden | Italy
questions:
  - 'Technician show(avg(+rate)) = what do we pay a fitter per hour on average? | mean labour rate across technicians'
  - 'WorkOrder without(+assignee "Joe Abara") with(+jobType "calibration") = calibration jobs that weren''t given to Joe Abara | Leaving out joe abara''s, which work orders are calibrations?'
  - '"Paint" -line not("Falcon") count = Apart from Falcon, how many machines does the Paint line have? | number of assets on paint, excluding falcon'
  - 'Machine with(+critical "true") with(+state "down") ask = is anything critical down right now? | Do we have any critical assets with status down?'
  - '"Drive Belt A42" -part +order +machine = Which machines have had a Drive Belt A42 fitted? | where did we use drive belt a42, on what equipment'
  - 'Line without(-line +state "down") = lines with no machine down | Which work cells have nothing broken on them?'
  - '"Lathe 7" +line -line others = What else is on the same line as Lathe 7? | lathe 7''s neighbours in its work cell'
  - '"Bottling 2" -line -machine show(sum(+downtime)) = How much downtime has Bottling 2 racked up altogether? | total minutes lost on bottling 2 equipment'
  - 'WorkOrder lacks(+closed) count = how many tickets have no completion date yet | Size of the backlog, i.e. the number of jobs not closed'
  - '"CNC-11B" connect("Marta Kowal":Technician) = What has Marta Kowal got to do with CNC-11B? | link between cnc-11b and marta kowal'
  - '"Big Bertha" -machine -order +part count = How many different spares have gone into Big Bertha? | count the distinct parts used on big bertha'
  - 'Part lacks(+price) count = how many spares are unpriced | Count the components where unit cost is missing.'
  - 'Vendor sortdown(count(-maker)) = Rank the firms by how many of our machines they built, most first | vendors in descending order of number of assets manufactured'
  - '"V-880" -part show(sum(+quantity)) = How many V-880s have we got through in total? | total qty issued, V-880'
  - 'Vendor lacks(-maker) lacks(-supplier) = Which companies neither make any of our machines nor supply any parts? | vendors with no equipment manufactured and no spares supplied'
  - '"Pete Lindgren" -assignee top(+opened) +machine = What machine was Pete Lindgren''s most recently raised job on? | asset on the newest ticket assigned to pete lindgren'
  - 'Technician lt(+rate, 45) = who costs under 45 an hour | List the technicians whose hourly rate is below 45.'
  - 'Machine gt(+runHours, 20000) with(+state "running") = running machines that have clocked more than 20,000 hours | Which assets are past 20000 on the hour meter and still running?'
  - '"CNC-11B" +installed = When did we put CNC-11B in? | cnc-11b commissioning date'
  - '"Inlet Filter Cartridge" +supplier = I need to reorder an Inlet Filter Cartridge, who do I call? | who sells us inlet filter cartridges'
  - '"V-880" +supplier +country = Which country do we source V-880 from? | where''s the supplier of v-880 based'
  - '"Sunita Rao" -assignee +machine count = How many different machines has Sunita Rao worked on? | number of assets serviced by sunita rao'
  - '"Halvorsen Industrial" -maker lt(+installed, 2010) count = how many Halvorsen Industrial machines were put in before 2010 | Of the equipment made by halvorsen industrial, how much was commissioned prior to 2010? Just the count.'
  - 'Part gt(+price, "Inlet Filter Cartridge") = Which spares are dearer than the Inlet Filter Cartridge? | parts with unit price above that of inlet filter cartridge'
  - 'Technician +trade show(it, count(back)) = headcount per craft | How many technicians do we have in each trade?'
  - 'Line show(it, +throughput) = Give me each line with its units per hour. | rated output by work cell'
  - '"KTM-Tek":Vendor none = what''s the phone number for KTM-Tek | How do I ring ktm-tek?'
  - 'Machine gt(+runHours, "PX-204") bottom(+installed) = Of the machines that have run longer than PX-204, which is the oldest? | earliest installed asset with more operating hours than px-204'
  - 'Part le(+stock, +reorder) = Which spares are at or below their reorder point? | components where on hand is no more than min stock'
  - 'Part lt(+stock, +reorder) +supplier = Who supplies the parts that have fallen below minimum stock? | suppliers of spares with qoh under rop'
  - '"KTM-Tek" -supplier ask("BRG-6205") = Can we get BRG-6205 from KTM-Tek? | does ktm-tek supply brg-6205'
  - '"PX-204" -machine show(avg(+downtime)) = How long is PX-204 out of action per job, on average? | avg downtime px-204 work orders'
  - '"KTM-Tek" -maker show(+runHours, +installed) = Show operating hours and installation date for everything KTM-Tek built. | ktm-tek machines, run hrs and when commissioned'
  - '"Joe Abara" -assignee lacks(+closed) count = How many unfinished jobs has Joe Abara got? | joe abara, number of tickets not yet closed'
  - 'Machine with(+maker +country "Germany") = list our German-made equipment | Which machines come from a manufacturer based in Germany?'
  - 'Vendor without(+country "Japan") count = how many of our vendors aren''t Japanese | number of firms based outside Japan'
  - '"L-09":Line none = Why is L-09 running slow? | explain the cause of the slowdown on l-09'
  - 'WorkOrder with(+jobType "corrective") lacks(+downtime) = corrective jobs where nobody logged the downtime | Find work orders of the corrective type with downtime missing.'
  - '"Marta Kowal" +supervisor +supervisor = Who is Marta Kowal''s boss''s boss? | supervisor of the person marta kowal reports to'
  - 'Line lacks(-line) = Are there lines with no equipment? List them. | empty work cells'
  - '"Big Bertha" describe = Tell me about Big Bertha. | big bertha details'
  - 'Contractor with(+trade "welding") bottom(+rate) = I need an external technician who can weld, who''s cheapest? | welding contractor with the lowest hourly rate'
  - '"Deng Wei" -supervisor -assignee count = How many jobs are assigned to the people under Deng Wei? | ticket count for deng wei''s direct reports'
  - 'Usage top(+quantity) +part = Which part had the largest single issue? | item on the material line with the biggest qty'
  - 'WorkOrder eq(+opened, 2023) show(sum(+cost), sum(+downtime)) = total spend and total downtime for jobs raised in 2023 | For tickets opened in 2023, what do cost and downtime add up to?'
  - 'Machine top(count(-machine with(+jobType "corrective")), 5) = Which five machines break down most often? | top 5 assets by number of corrective work orders'
  - 'Machine top(sum(-machine +cost)) = Which machine has cost us most to maintain overall? | asset with the highest total work order spend'
  - 'WorkOrder top(diff(+closed, +opened)) = Which ticket took longest from opening to closing? | job with the biggest gap between date raised and completion date'
  - 'Part top(times(+stock, +price), 10) = ten spares with the most money tied up, stock times price | Top 10 parts by on hand multiplied by unit cost'
  - '"PX-204"|"Lathe 7":Machine top(+power) = Which is more powerful, PX-204 or Lathe 7? | px-204 vs lathe 7, higher kw'
  - '"Falcon":Machine ask(Robot) = Is Falcon a robot? | is the falcon unit one of the robotic arms'
  - '"Falcon" +throughput = How many units an hour can Falcon turn out? | falcon rated output'
  - '"Falcon" +maker = who built Falcon | OEM for falcon?'
  - '"Final Assembly" -line is(Robot) = robots on Final Assembly | Which robotic arms are installed in final assembly?'
  - '"Seal" +stock = How many seals have we got left? | seal qoh'
  - '"Hydraulic Press North" -machine +assignee = Who has worked on Hydraulic Press North? | fitters that have touched hydraulic press north'
  - '"Bottling 2" -line +maker = Whose machines do we run on Bottling 2? | manufacturers represented on bottling 2'
  - '"Big Bertha" -machine -order +part +supplier = Who do we buy Big Bertha''s spares from? | suppliers behind the parts used in repairs of big bertha'
  - '"Sunita Rao" -assignee +machine +line = Which lines has Sunita Rao done jobs on? | work cells where sunita rao has serviced something'
  - '"Lathe 7" -machine with(+jobType "inspection") show(max(+closed)) = When was an inspection last completed on Lathe 7? | latest completion date, lathe 7 inspections'
  - 'Machine lacks(-machine with(+jobType "preventive")) = Which machines have never had preventive maintenance? | assets without a single preventive job'
  - 'Technician with(-assignee +machine "PX-204") with(-assignee +machine "CNC-11B") = Who has worked on both PX-204 and CNC-11B? | technicians with jobs on px-204 as well as cnc-11b'
  - 'WorkOrder +jobType show(it, avg(back +cost)) = average cost by work type | What does each category of job cost us on average?'
  - 'WorkOrder gt(+downtime, 120) +machine show(it, count(back)) = Per machine, how many jobs had over 120 minutes of downtime? | count of stoppages longer than 120 min by asset'
  - 'Machine +state top(count(back)) = What status are most machines in? | commonest operating state'
  - 'Machine or(gt(+runHours, 50000), lt(+installed, 2000)) = machines with over 50,000 hours or installed before 2000 | Which assets either have more than 50000 run hrs or predate 2000?'
  - 'Machine between(+power, 10, 75) isnt(Robot) = Non-robot equipment rated from 10 to 75 kW | Excluding robots, which machines have a power rating between 10 and 75?'
  - "Technician gt(+rate, +supervisor +rate) = Who earns more per hour than their own boss? | technicians whose rate exceeds their supervisor's"
  - 'Technician gt(count(-assignee), avg) = Who has more jobs than average? | fitters carrying an above-average number of tickets'
  - '"PX-204" gt(+runHours, 8000) ask = Has PX-204 passed 8,000 hours? | is the hour meter on px-204 above 8000'
  - '"Big Bertha" show(diff(+power, "Lathe 7")) = How much more power does Big Bertha have than Lathe 7? | kw difference, big bertha minus lathe 7'
  - 'Machine with(+state "standby"|"scrapped") show(it, +line) = List standby or scrapped machines with their line. | for each asset that''s scrapped or on standby, where is it installed'
  - 'Part lacks(-part) gt(+stock, 0) = parts with stock above 0 that have never been issued | Which spares have more than 0 on hand yet were never used?'
  - 'Machine gt(count(-machine eq(+opened, 2024-03)), 1) = Which machines had multiple tickets raised in March 2024? | assets with more than one job opened during march 2024'
  - 'Machine none = which machine is the noisiest | Find the heaviest piece of equipment.'
  - '"CNC-11B":Machine none = When will CNC-11B fail next? | is cnc-11b still under warranty'
  - '"BRG-6205":Part none = what''s the lead time on BRG-6205 | Which bin is brg-6205 kept in?'
  - '"Paint" -line none = How tall are the machines on Paint? | serial numbers of the paint line''s equipment'
  - 'Contractor none = Which contractors work nights? | external technicians with a forklift licence'
  - 'WorkOrder ge(+cost, 5000) show(+machine, +assignee, +cost) = For jobs costing 5,000 or more, show the asset, who did it and the cost. | machine, technician and spend on work orders of at least 5000'
