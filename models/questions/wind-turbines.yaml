# Model-labelled. The format is described in README.md.
classes:
  Turbine: turbine | wind turbine | machine | unit = WTG-07 | T114 | Old Bess | Row C North | HB-A12 | Mistral
  Farm: wind farm | wind park | site = Hollow Bank | Skarvik II | Gannet | Cerro Viento | NSW-3
  Offshore: Farm > offshore wind farm | offshore site
  Model: model | turbine type | platform = V-136 | Mistral | Aero 5000 XL | GX 4.2 | Titan
  Maker: manufacturer | maker | oem = Nordvane | Kestrel Power | SGW | Zephyr
  Technician: technician | engineer | fitter = Lars Moen | Bea Ortiz | D. Mwangi | Callum Reid | Yara Nassar
  Job: work order | service visit | maintenance job
  Reading: reading | measurement | scada record
relations:
  farm: Turbine > Farm; farm | part of | installed at | ~has turbine
  model: Turbine > Model; model | type | ~installed unit
  hub: Turbine > number; hub height | tower height | hh m
  commissioned: Turbine > date; commissioned | in service date | cod
  state: Turbine > text; status | operating state | op stat = running | stopped | curtailed | decommissioned
  maker: Model > Maker; manufacturer | made by | oem | ~makes
  power: Model > number; rated power | nameplate capacity | rated kw
  rotor: Model > number; rotor diameter | rotor size | rd m
  direct: Model > text; direct drive | gearless | dd flag = true | false
  country: Farm > text; country | nation | ctry = Denmark | Scotland | Spain | Norway
  area: Farm > number; area | site area | km2
  leaseEnd: Farm > date; lease expiry | lease end | permit valid until
  serviced: Job > Turbine; turbine serviced | asset | performed on | ~has work order
  tech: Job > Technician; technician | carried out by | assigned to | ~performed
  jobDate: Job > date; service date | completed on | wo dt
  downtime: Job > number; downtime | outage hours | hrs down
  cost: Job > number; cost | repair cost | wo amt
  component: Job > text; component | subsystem | part affected = gearbox | blade | generator | yaw motor | converter
  source: Reading > Turbine; turbine | measured at | source unit | ~has reading
  taken: Reading > date; timestamp | recorded on | ts
  wind: Reading > number; wind speed | ws | wind mps
  output: Reading > number; power output | active power | output kw
  base: Technician > Farm; home site | based at | ~site crew
questions:
  - '"WTG-07" +model +maker = Who built WTG-07? | wtg-07 oem'
  - '"Hollow Bank" -farm +model +maker = Which manufacturers supplied Hollow Bank? | makers represented at hollow bank'
  - '"T114" -serviced +tech = Who has worked on T114? | fitters that serviced t114'
  - '"Bea Ortiz" -tech +serviced +farm = Which sites has Bea Ortiz done jobs at? | wind farms where bea ortiz serviced something'
  - '"Nordvane" -maker -model +farm = Where do we have Nordvane kit? | farms running nordvane turbines'
  - '"Old Bess" +model +power = How powerful is Old Bess on paper? | old bess rated kw'
  - '"HB-A12" +farm +country = What country is HB-A12 in? | hb-a12 nation'
  - 'Reading show(avg(+wind)) = mean wind speed overall | How windy is it on average across all the readings?'
  - 'Reading top(+output) show(+source, +taken) = Which turbine logged the highest output, and when? | unit and timestamp of the peak power reading'
  - '"NSW-3" -base -tech show(min(+cost)) = What''s the lowest cost of any job done by the NSW-3 crew? | min work order amount for technicians based at nsw-3'
  - '"V-136" -model count = How many V-136s have we got? | installed unit count for v-136'
  - 'Technician without(+base "NSW-3") = technicians not based at NSW-3 | Which engineers have a home site other than nsw-3, or none?'
  - 'Turbine lacks(-serviced) = turbines that have never been serviced | Which machines have no work orders?'
  - 'Reading le(+output, 0) gt(+wind, 5) show(+source, +taken) = turbine and time of readings with output 0 or less in wind above 5 | Which units, and when, produced at most zero while wind speed exceeded five?'
  - '"Kestrel Power" -maker -model with(-serviced +component "gearbox") = Which Kestrel Power turbines have needed gearbox work? | kestrel power units with a gearbox job'
  - "Farm lt(+area, 10) isnt(Offshore) = onshore farms smaller than 10 km2 | Which sites that aren't offshore cover less than ten square km?"
  - '"Lars Moen" -tech show(+cost, +downtime) = cost and downtime of Lars Moen''s jobs | For each visit lars moen made, what did it cost and how long was the machine out?'
  - '"Bea Ortiz" -tech +serviced +model with(+direct "true") ask = Has Bea Ortiz ever worked on a gearless model? | any direct drive types among the turbines bea ortiz serviced'
  - 'Reading +source show(it, count(back)) = readings per turbine | How many measurements has each machine sent?'
  - '"Bea Ortiz" +base -farm = Which turbines are at Bea Ortiz''s home site? | machines on the farm where bea ortiz is based'
  - '"T114" +farm -farm others count = How many other turbines share T114''s farm? | number of units on the same site as t114, excluding it'
  - '"SGW" connect("Gannet":Farm) = How is SGW linked to Gannet? | sgw and gannet, what''s the relationship'
  - 'Model le(+rotor, 120) top(+power, 3) = three most powerful models with a rotor of 120 m or less | Of the types whose rotor diameter is at most 120, which 3 have the highest rating in kW?'
  - 'Model lacks(+rotor) = models missing a rotor diameter | Which turbine types have no rotor size entered?'
  - '"Old Bess" +farm show(it, +area) = Which farm is Old Bess on and how big is it? | old bess''s site and its area'
  - '"Hollow Bank" +leaseEnd = When does the Hollow Bank lease run out? | hollow bank permit expiry'
  - 'Model with(+maker "Zephyr") -model +state show(it, count(back)) = Zephyr turbines counted by status | How many of the machines made by zephyr are in each operating state?'
  - 'Model show(it, avg(-model +hub)) = average hub height per model | For each turbine type, how tall are the towers on average?'
  - 'Job with(+component "blade") +serviced count = How many turbines have had blade work? | number of machines with a blade job'
  - 'Job between(+jobDate, 2022, 2024) count = How many service visits were there from 2022 to 2024? | work order count between 2022 and 2024'
  - "Model has(-model) show(+direct, +power) = direct drive flag and rated power for models we have installed | For types with any unit in the field, show whether they're gearless and their nameplate capacity."
  - 'Maker top(count(-maker -model)) = Which manufacturer supplied most of our turbines? | oem with the largest installed unit count'
  - '"Zephyr" -maker +rotor = What rotor sizes does Zephyr make? | rotor diameters of zephyr''s models'
  - 'Farm with(-farm +model "V-136") -base = Who is based at farms that have a V-136? | crew of sites running v-136s'
  - 'Farm is(Offshore) with(+country "Denmark") count = How many Danish offshore farms are there? | count offshore sites in denmark'
  - '"Mistral" +maker = Who makes the Mistral? | mistral manufacturer'
  - '"Mistral" +hub = how tall is Mistral''s tower | Hub height of mistral?'
  - '"Nordvane" -maker -model show(+commissioned, +state) = commissioning date and status of each Nordvane turbine | When did the nordvane machines go live and what state is each in?'
  - '"HB-A12" +state ask("running") = Is HB-A12 running? | hb-a12 up and spinning?'
  - '"Gannet" -farm -source show(max(+wind)) = What''s the strongest wind recorded at Gannet? | gannet max ws'
  - '"Zephyr" describe = Who are Zephyr? | zephyr company info'
  - 'Farm gt(+area, 25) sortdown(count(-farm)) = farms over 25 km2, ordered from most turbines to fewest | Rank sites larger than 25 by number of machines, descending.'
  - 'Farm ends(+country, "land") = farms whose country ends in land | Which sites have a nation name ending with "land"?'
  - 'Farm lacks(-base) = Which farms have no technician of their own? | sites with nobody based there'
  - 'Maker without(-maker +direct "true") = manufacturers with no direct drive model | Which OEMs don''t make a gearless type?'
  - '"D. Mwangi" +base ask("NSW-3") = Is D. Mwangi based at NSW-3? | does d. mwangi belong to the nsw-3 crew'
  - 'Turbine top(+hub) = tallest turbine | Which machine has the highest hub?'
  - 'Turbine bottom(+commissioned, 5) = our five oldest turbines | Which 5 units entered service first?'
  - 'Farm top(sum(-farm +model +power)) = Which farm has the most installed capacity? | site with highest total rated power across its turbines'
  - 'Job top(+downtime) +component = Which component was behind the longest outage? | subsystem on the job with most hours down'
  - 'Job +component top(count(back)) = What part needs work most often? | most frequent component in work orders'
  - 'Job +component show(it, sum(back +cost)) = repair spend by component | For each subsystem, what have the jobs cost in total?'
  - "Turbine gt(sum(-serviced +downtime), 100) = turbines that have lost more than 100 hours in total | Which machines' outages add up to over 100 hrs?"
  - 'Turbine gt(count(-serviced with(+component "generator")), 1) = Which turbines have had the generator worked on more than once? | units with multiple generator jobs'
  - 'Turbine with(+state "stopped"|"curtailed") with(+farm "Skarvik II") = What''s stopped or curtailed at Skarvik II? | skarvik ii turbines in curtailed or stopped state'
  - 'Turbine lt(+commissioned, 2005) without(+state "decommissioned") count = How many turbines from before 2005 haven''t been retired? | count pre-2005 machines that aren''t decommissioned'
  - 'Model gt(+power, "Titan") = models more powerful than the Titan | Which types out-rate titan in kW?'
  - '"GX 4.2"|"Aero 5000 XL":Model top(+rotor) = Which has the bigger rotor, GX 4.2 or Aero 5000 XL? | aero 5000 xl vs gx 4.2, larger rotor diameter'
  - '"Titan" show(diff(+power, "V-136")) = How many more kW is the Titan rated at than the V-136? | titan rated power minus v-136''s'
  - 'Job top(ratio(+cost, +downtime)) = Which work order cost the most per hour of downtime? | job with highest cost to outage ratio'
  - 'Job gt(+cost, avg) +tech = Who carried out the jobs that cost more than average? | technicians on work orders above the mean cost'
  - '"Cerro Viento" ask(Offshore) = Is Cerro Viento offshore? | is cerro viento out at sea'
  - 'Farm bottom(+leaseEnd) = Which farm loses its lease first? | site with the earliest permit end'
  - 'Technician with(-tech +serviced "T114") with(-tech +serviced "WTG-07") = Who has serviced both T114 and WTG-07? | engineers with jobs on wtg-07 as well as t114'
  - '"Row C North" -serviced show(max(+jobDate)) = When was Row C North last serviced? | row c north latest maintenance date'
  - '"Row C North" -source top(+taken) +output = What was Row C North producing at its latest reading? | most recent power output for row c north'
  - 'Turbine lacks(-serviced ge(+jobDate, 2023)) with(+state "running") = running turbines with no service since 2023 | Which machines are operating but haven''t had a work order in 2023 or later?'
  - 'Job or(gt(+cost, 50000), gt(+downtime, 72)) +serviced = turbines with a job over 50,000 or over 72 hours down | Which units had a repair that cost more than 50000 or kept them out longer than 72 hrs?'
  - '"Gannet" -base not("Callum Reid") = Who''s based at Gannet besides Callum Reid? | gannet crew except callum reid'
  - 'Turbine none = Which turbine is the noisiest? | machines still under warranty'
  - '"SGW" none = Where is SGW headquartered? | sgw share price'
  - '"Yara Nassar" none = What certifications does Yara Nassar hold? | yara nassar hourly rate'
  - 'Farm with(+country "Norway") none = Who owns the Norwegian farms? | bird strikes at the sites in norway'
  - '"T114" none = When will T114 fail next? | t114 serial number'
  - 'Turbine with(+state "stopped") none = Why are the stopped turbines not turning? | when do we expect the stopped units to restart'
  - "Farm is(Offshore) none = How deep is the water at each offshore farm? | offshore sites' distance from the coast"
