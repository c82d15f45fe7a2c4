# Model-labelled. The format is described in README.md.
classes:
  Plant: dairy | plant | creamery = Glenmoor | Vale Creamery | DK-21 | Westbrook | Clover
  Line: line | production line | process line = Line 3 | UHT-1 | YG_2 | Butter Hall | L07
  Unit: machine | equipment | process unit = HTST-2 | SEP_1 | FL-400 | HM3 | Daisy | A3-Flex
  Pasteuriser: Unit > pasteuriser | heat treater
  Filler: Unit > filler | filling machine
  Separator: Unit > separator | cream separator
  Silo: silo | milk tank | storage tank = S-12 | RMT_4 | Tall Boy | TK301 | Buffer West
  Sensor: sensor | transmitter | probe = TT-118 | FT_20 | CT-7 | LS904 | Holding Outlet
  Thermo: Sensor > temperature sensor | temperature probe
  FlowMeter: Sensor > flow meter | flow transmitter
  Farm: farm | supplier | producer = Hill Top | Brennan and Sons | F-2291 | Clover | Oak Meadow
  Delivery: delivery | milk intake | tanker load
relations:
  lineOf: Line > Plant; part of | belongs to | ~has part
  unitOf: Unit > Line; part of | belongs to | ~has part
  siloFeeds: Silo > Unit; feeds | flows to | ~fed by
  unitFeeds: Unit > Unit; feeds | flows to | ~fed by
  unitSensor: Unit > Sensor; has sensor | instrumented with | ~installed on
  siloSensor: Silo > Sensor; has sensor | instrumented with | ~installed on
  from: Delivery > Farm; origin | collected from | ~shipped
  into: Delivery > Silo; destination | unloaded into | ~received
  opened: Plant > date; opened | established
  product: Line > text; product | makes = yoghurt | butter | cheese | fresh milk
  rate: Unit > number; throughput | rated capacity | lph
  power: Unit > number; power | connected load | kw
  cleaned: Unit > date; last cip | last cleaned | cip dt
  state: Unit > text; status | mode = producing | cleaning | idle | down
  volume: Silo > number; volume | capacity | cap l
  height: Silo > number; height | h m
  calibrated: Sensor > date; calibrated | last calibration | cal dt
  herd: Farm > number; herd size | cows | head
  organic: Farm > text; organic | certified organic = true | false
  litres: Delivery > number; quantity | litres | qty
  fat: Delivery > number; fat content | butterfat | fat
  day: Delivery > date; delivered on | intake date
questions:
  - '"Glenmoor" -lineOf -unitOf is(Pasteuriser) = Which pasteurisers does Glenmoor have? | glenmoor heat treaters'
  - '"FL-400" +unitOf +lineOf = What plant is FL-400 at? | fl-400 creamery'
  - '"S-12" +siloFeeds +unitOf = Which line does S-12 supply? | production line drawing from s-12'
  - '"UHT-1" -unitOf -siloFeeds = Which silos serve UHT-1? | milk tanks for line uht-1'
  - '"Buffer West" -into +from = Which farms'' milk goes into Buffer West? | buffer west suppliers'
  - '"F-2291" -from +into = What silos has F-2291''s milk ended up in? | f-2291 failed a test, which tanks did they deliver to?'
  - '"Line 3" -unitOf +unitSensor is(FlowMeter) = flow meters on Line 3 | Show me line 3''s flow transmitters.'
  - '"TT-118" -unitSensor +unitOf = Which line is TT-118 on? | process line for tt-118'
  - '"HM3" +unitOf +product = What does HM3 help make? | hm3 product'
  - '"HTST-2" -siloFeeds -into +from = Which farms supply HTST-2? | producers whose milk reaches htst-2'
  - '"Hill Top" -from show(sum(+litres)) = How much milk has Hill Top sent us? | hill top total litres'
  - '"RMT_4" +siloFeeds +unitOf +lineOf = Which dairy does RMT_4 supply? | plant served by rmt_4'
  - '"Oak Meadow" -from top(+day) +fat = What was the butterfat on Oak Meadow''s last load? | oak meadow latest fat content'
  - 'Plant top(count(-lineOf -unitOf is(Filler))) = Which plant has the most fillers? | dairy with the highest filling machine count'
  - 'Line top(count(-unitOf +unitSensor)) = Which line has the most sensors? | most heavily instrumented production line'
  - 'Silo top(count(-into +from)) = Which silo takes milk from the most farms? | tank with the largest number of suppliers'
  - 'Farm top(avg(-from +fat)) = Which farm has the creamiest milk on average? | supplier with the highest mean butterfat'
  - 'Farm top(sum(-from +litres), 3) = our three biggest suppliers by total litres | Which 3 farms have delivered the most milk?'
  - "Plant show(it, sum(-lineOf -unitOf +power)) = total connected load per plant | How many kW does each creamery's equipment add up to?"
  - 'Line show(it, count(-unitOf -siloFeeds)) = silos per line | How many milk tanks feed each production line?'
  - 'Pasteuriser lacks(+unitSensor is(Thermo)) = pasteurisers with no temperature sensor | Which heat treaters are missing a temperature probe?'
  - 'Line lacks(-unitOf +unitSensor is(FlowMeter)) = lines without a flow meter | Which production lines have no flow transmitter?'
  - 'Plant lacks(-lineOf -unitOf is(Separator)) = dairies that have no separator | Which plants operate without a cream separator?'
  - 'Silo with(-into +from +organic "true") = Which silos have received organic milk? | tanks supplied by certified organic farms'
  - 'Plant with(-lineOf -unitOf +state "down") = plants with a machine down | Which creameries have equipment that''s out of action?'
  - 'Filler with(+unitOf +product "yoghurt") count = How many yoghurt fillers are there? | count filling machines used for yoghurt'
  - "Farm gt(count(-from +into), 1) = farms that deliver to several silos | Which suppliers' milk goes into more than one tank?"
  - 'Farm has(-from lt(+fat, 3.5)) = farms that have had fat below 3.5 | Which producers ever came in under 3.5 butterfat?'
  - 'Line has(-unitOf +unitSensor lt(+calibrated, 2023)) = lines with a sensor last calibrated before 2023 | Which process lines have a probe whose calibration is older than 2023?'
  - '"Vale Creamery" -lineOf -unitOf top(+rate) = fastest machine at Vale Creamery | What equipment in vale creamery has the highest throughput?'
  - '"DK-21" -lineOf -unitOf with(+state "idle") = What''s idle at DK-21? | dk-21 machines standing idle'
  - '"Brennan and Sons" -from +into ask("TK301") = Has Brennan and Sons delivered to TK301? | is there brennan and sons milk in tk301'
  - '"Westbrook" -lineOf -unitOf is(Separator) ask = Does Westbrook have a separator? | any cream separators at westbrook'
  - '"Line 3"|"YG_2":Line top(count(-unitOf +unitSensor)) = Which has more sensors, Line 3 or YG_2? | yg_2 vs line 3, most transmitters'
  - 'Farm gt(sum(-from +litres), "Hill Top") = farms that have supplied more milk than Hill Top | Whose total litres beat hill top''s?'
  - 'Plant gt(count(-lineOf -unitOf), "Glenmoor") count = How many plants have more machines than Glenmoor? | number of dairies exceeding glenmoor in equipment count'
  - '"Clover" -lineOf -unitOf show(it, +cleaned) = machines at the Clover dairy with last CIP date | When was each piece of equipment in the clover plant last cleaned?'
  - 'Silo with(-into +from "Hill Top") with(-into +from "Oak Meadow") = silos with milk from both Hill Top and Oak Meadow | Which tanks have oak meadow and hill top each delivered to?'
  - '"Butter Hall" -unitOf -siloFeeds show(sum(+volume)) = How much silo capacity does Butter Hall have? | total volume of the tanks serving butter hall'
  - '"Tall Boy" -into +from top(+herd) = Which of Tall Boy''s suppliers has the most cows? | biggest herd delivering to tall boy'
  - 'Pasteuriser without(+unitOf +lineOf "Glenmoor") = pasteurisers outside Glenmoor | Which heat treaters aren''t at glenmoor?'
  - '"LS904" -siloSensor -into count = How many deliveries went into the silo with LS904? | intake count for ls904''s tank'
  - '"cheese" -product -unitOf -siloFeeds = Which silos are used for cheese? | milk tanks behind cheese production'
  - '"cleaning" -state = What''s in cleaning? | list the ones cleaning'
  - '"butter" -product count = how many make butter | Number of butter ones?'
  - '"producing" -state top(+power) = Of those producing, which has the highest load in kW? | most power-hungry producing one'
  - '"idle" -state lt(+cleaned, 2024-09-01) = idle ones last cleaned before 1 September 2024 | What''s idle with a CIP date earlier than 2024-09-01?'
  - '"fresh milk" -product with(+lineOf "Westbrook") = fresh milk ones at Westbrook | What makes fresh milk in westbrook?'
  - '"HTST-2" +unitFeeds = Which machine comes after HTST-2? | equipment downstream of htst-2'
  - '"A3-Flex" -unitFeeds +state = What''s the status of the machine feeding A3-Flex? | mode of the unit upstream of a3-flex'
  - '"Daisy" -siloFeeds count = How many silos feed Daisy? | number of tanks flowing to daisy'
  - '"Clover" +herd = How many cows does Clover have? | clover herd size'
  - '"Clover" +opened = When was Clover established? | clover opening date'
  - '"TK301" show(+volume, +height) = How much does TK301 hold and how tall is it? | tk301 capacity, height'
  - '"CT-7" connect("Glenmoor":Plant) = What''s the link between CT-7 and Glenmoor? | how ct-7 relates to glenmoor'
  - '"SEP_1" describe = Give me the rundown on SEP_1. | sep_1 details'
  - '"Daisy":Unit ask(Filler) = Is Daisy a filler? | daisy a filling machine?'
  - '"Oak Meadow" +organic ask("true") = Is Oak Meadow organic? | does oak meadow hold organic certification'
  - 'Silo top(+height) = tallest silo | Which milk tank stands highest?'
  - 'Farm lt(+herd, 80) without(+organic "true") = non-organic farms with under 80 cows | Which suppliers milk fewer than 80 head and aren''t organic?'
  - "Farm lacks(-from ge(+day, 2024)) = farms with no delivery since 2024 | Which producers haven't sent a load in 2024 or later?"
  - 'Delivery between(+litres, 5000, 12000) count = How many deliveries were between 5,000 and 12,000 litres? | count tanker loads of 5000 to 12000'
  - 'Unit +state show(it, count(back)) = machines counted by status | How much equipment is in each mode?'
  - 'Unit gt(+rate, "SEP_1") sortdown(+rate) = machines with more throughput than SEP_1, highest first | Rank by lph, descending, the equipment that outpaces sep_1.'
  - 'Unit bottom(ratio(+power, +rate)) = Which machine uses the least power per unit of throughput? | equipment with lowest kw to lph ratio'
  - 'Delivery show(avg(+litres), avg(+fat)) = average load size and average fat | What are the mean quantity and mean butterfat per delivery?'
  - 'Silo or(lacks(+siloSensor), gt(+volume, 100000)) = silos with no sensor or over 100,000 litres | Which tanks either hold more than 100000 or lack a transmitter?'
  - '"Oak Meadow":Farm none = What breed does Oak Meadow keep? | oak meadow phone number'
  - 'Delivery none = Which deliveries tested positive for antibiotics? | driver of each tanker load'
  - '"Glenmoor" -lineOf -unitOf is(Filler) none = What bottle sizes can Glenmoor''s fillers handle? | who made the filling machines at glenmoor'
  - '"HTST-2":Unit none = What''s the holding time on HTST-2? | why does htst-2 keep diverting'
  - 'Silo none = Which silos are insulated? | steel grade of each tank'
  - '"Butter Hall" +lineOf none = Who manages the plant that Butter Hall is in? | staff numbers at butter hall''s dairy'
  - 'Line none = Which line is the most profitable? | waste percentage by production line'
