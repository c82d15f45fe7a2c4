# Model-labelled. The format is described in README.md.
classes:
  Plant: plant | treatment works | works | site = Ashford Lane | WTW-2 | Kingsmere | Lower Brent Works | Heron
  Train: train | process train | stream = Train A | TR-03 | East Stream | Old Side | S2
  Tank: tank | basin | vessel = T-4 | TK-210 | CL_02 | North Contact | Heron | RGF7
  Clarifier: Tank > clarifier | settling tank
  Filter: Tank > filter | filter bed
  Pipe: pipe | main | header = L-1102 | DN400-B | Raw Main 1 | HDR_7 | Bypass
  Pump: pump | pump set = P-101 | PMP_2B | DP-07 | Big Blue | HL3
  Doser: Pump > dosing pump | metering pump
  Sensor: sensor | instrument | transmitter = AIT-301 | LT_44 | TU-9 | QIT2207 | Outlet Probe
  Turbidimeter: Sensor > turbidity meter | turbidimeter
  LevelSensor: Sensor > level sensor | level transmitter
  Sample: sample | lab result | grab sample
relations:
  trainOf: Train > Plant; part of | belongs to | ~has part
  tankOf: Tank > Train; part of | belongs to | ~has part
  pumpFeeds: Pump > Pipe; feeds | discharges to | ~fed by
  pipeFeeds: Pipe > Tank; feeds | discharges to | ~fed by
  flowsTo: Tank > Tank; feeds | upstream of | ~fed by | ~downstream of
  tankSensor: Tank > Sensor; has sensor | monitored by | ~sensor of
  pumpSensor: Pump > Sensor; has sensor | monitored by | ~sensor of
  drawn: Sample > Tank; taken from | sample point | ~has sample
  volume: Tank > number; volume | capacity | vol m3
  depth: Tank > number; depth | side water depth | swd
  cleaned: Tank > date; last cleaned | cleaned on | washout dt
  flow: Pump > number; rated flow | flow rate | q lps
  power: Pump > number; motor power | rated power | kw
  installed: Pump > date; installed | install date | inst dt
  state: Pump > text; status | run state = duty | standby | tripped | isolated
  bore: Pipe > number; diameter | bore | dn
  material: Pipe > text; material | made of | matl = ductile iron | PVC | steel | concrete
  served: Plant > number; population served | people supplied | pop
  calibrated: Sensor > date; last calibrated | calibration date | cal dt
  faulty: Sensor > text; faulty | fault flag = true | false
  ph: Sample > number; ph | ph value
  ntu: Sample > number; turbidity | ntu
  sampled: Sample > date; sample date | taken on
questions:
  - '"T-4" -pipeFeeds -pumpFeeds = Which pump serves tank T-4? | t-4 pumps'
  - '"P-101" +pumpFeeds +pipeFeeds = What tank does P-101 fill? | I''m isolating p-101, which basins lose their supply?'
  - '"Kingsmere" -trainOf -tankOf = List the tanks at Kingsmere. | what vessels has kingsmere got'
  - '"TK-210" +tankOf +trainOf = Which plant is TK-210 at? | works that tk-210 belongs to'
  - '"Ashford Lane" -trainOf -tankOf is(Filter) count = How many filters does Ashford Lane have? | ashford lane filter bed count'
  - '"AIT-301" -tankSensor +tankOf = Which train is AIT-301 on? | process stream for instrument ait-301'
  - '"Train A" -tankOf +tankSensor is(Turbidimeter) = turbidity meters in Train A | Could you pull up the turbidimeters along train a?'
  - '"DP-07" +pumpFeeds +pipeFeeds +tankOf = Which train does DP-07 dose? | stream supplied by dp-07'
  - '"CL_02" -pipeFeeds -pumpFeeds is(Doser) = What dosing pumps go into CL_02? | metering pump for cl_02'
  - '"RGF7" -drawn show(max(+ntu)) = What''s the worst turbidity we''ve seen in RGF7? | rgf7 peak ntu'
  - '"North Contact" -drawn top(+sampled) +ph = latest pH in North Contact | What pH did north contact show the last time it was sampled?'
  - '"East Stream" -tankOf -drawn show(avg(+ntu)) = How cloudy is the water in East Stream on average? | east stream mean turbidity'
  - 'Plant top(count(-trainOf -tankOf)) = Which plant has the most tanks? | works with the largest number of basins'
  - 'Tank top(count(-pipeFeeds -pumpFeeds)) = Which tank is served by the most pumps? | basin with highest pump count'
  - 'Plant show(it, count(-trainOf -tankOf is(Clarifier))) = clarifiers per plant | For each works, how many settling tanks are there?'
  - 'Plant top(sum(-trainOf -tankOf +volume)) = Which site has the most tank capacity altogether? | plant with the greatest total basin volume'
  - 'Tank lacks(+tankSensor is(LevelSensor)) = tanks with no level sensor | Which vessels are missing a level transmitter?'
  - 'Filter lacks(+tankSensor is(Turbidimeter)) count = How many filters run without a turbidity meter? | count filter beds lacking a turbidimeter'
  - 'Tank lacks(-pipeFeeds -pumpFeeds) = Which tanks have no pump serving them? | basins without pumps'
  - "Train lacks(-tankOf is(Clarifier)) = trains that don't have a clarifier | Which process streams go without a settling tank?"
  - 'Plant has(-trainOf -tankOf gt(+volume, 5000)) = Which plants have a tank bigger than 5,000 m3? | works with any basin holding over 5000'
  - 'Tank gt(count(-pipeFeeds -pumpFeeds), 1) = tanks with multiple pumps | Which basins are filled by more than one pump?'
  - 'Train gt(count(-tankOf +tankSensor), 10) = Which trains have over ten sensors on their tanks? | streams with more than 10 tank instruments'
  - 'Tank with(-pipeFeeds -pumpFeeds +state "tripped") = Which tanks have a tripped pump? | basins affected by pumps that have tripped out'
  - 'Tank has(-drawn gt(+ntu, 1)) = tanks where turbidity has gone above 1 | Which vessels ever tested over 1 NTU?'
  - 'Tank bottom(min(-drawn +ph)) = Which tank had the most acidic result? | basin with the lowest ph ever recorded'
  - '"T-4" -pipeFeeds -pumpFeeds top(+flow) = What''s the highest-flow pump on T-4? | of the pumps serving t-4, the one that shifts most water'
  - '"TK-210" -pipeFeeds -pumpFeeds show(sum(+power)) = total motor kW of the pumps for TK-210 | Add up the power of every pump that fills tk-210.'
  - '"HL3" +pumpFeeds +pipeFeeds ask("RGF7") = Does HL3 serve RGF7? | is rgf7 one of the tanks hl3 pumps into'
  - '"WTW-2" -trainOf -tankOf is(Clarifier) ask = Is there a clarifier at WTW-2? | does wtw-2 have any settling tanks'
  - '"Kingsmere"|"WTW-2":Plant top(count(-trainOf -tankOf is(Filter))) = Which has more filters, Kingsmere or WTW-2? | wtw-2 vs kingsmere, the one with most filter beds'
  - 'Plant gt(count(-trainOf -tankOf), "Ashford Lane") = plants with more tanks than Ashford Lane | Which works outdo ashford lane in number of basins?'
  - '"Lower Brent Works" -trainOf -tankOf bottom(+cleaned) = Which tank at Lower Brent Works has gone longest without cleaning? | lower brent works basin with the oldest washout date'
  - '"Big Blue" +pumpFeeds -pumpFeeds others = Which other pumps discharge to the same main as Big Blue? | pumps sharing a header with big blue'
  - 'Pump with(+pumpFeeds +pipeFeeds +tankOf "TR-03") with(+state "standby") = standby pumps for TR-03 | Of the pumps serving tr-03, which are on standby?'
  - 'Clarifier without(+tankOf +trainOf "Kingsmere") = clarifiers anywhere but Kingsmere | Which settling tanks aren''t at kingsmere?'
  - '"Heron" -trainOf -tankOf show(it, +volume, +depth) = List the tanks at the Heron plant with volume and depth. | heron works basins, how big and how deep is each'
  - 'Pump with(+pumpSensor +faulty "true") = Which pumps have a bad sensor? | pump sets with an instrument flagged faulty'
  - "Train show(it, avg(-tankOf -drawn +ph)) = average pH by train | What's the mean ph in each process stream?"
  - '"QIT2207" -pumpSensor +pumpFeeds +pipeFeeds = Which tank is filled by the pump that QIT2207 is on? | basin served by qit2207''s pump'
  - '"Old Side" -tankOf -pipeFeeds top(+bore) = widest pipe going into Old Side | Which main feeding old side has the largest diameter?'
  - 'Tank with(-pipeFeeds -pumpFeeds "P-101") with(-pipeFeeds -pumpFeeds "PMP_2B") = Which tanks are served by both P-101 and PMP_2B? | basins that pmp_2b and p-101 have in common'
  - '"S2" -tankOf -drawn ge(+sampled, 2024-03) count = How many samples has S2 had since March 2024? | number of lab results for train s2 from March 2024 on'
  - '"tripped" -state count = how many are tripped | Give me the number of tripped ones.'
  - '"PVC" -material = list the PVC ones | What do we have in pvc?'
  - '"standby" -state top(+power) = most powerful standby | Of the standby ones, which has the biggest motor?'
  - '"steel" -material gt(+bore, 600) = steel ones wider than 600 | What''s made of steel with a bore above 600?'
  - '"duty" -state with(+pumpFeeds "HDR_7") = What''s on duty on HDR_7? | hdr_7 duty'
  - '"CL_02" +flowsTo = Which tank comes after CL_02? | basin downstream of cl_02'
  - '"RGF7" -flowsTo is(Clarifier) = Which clarifier feeds RGF7? | settling tank upstream of rgf7'
  - '"T-4" -pipeFeeds = Which pipes feed T-4? | mains into t-4'
  - '"DP-07" +pumpFeeds = What main does DP-07 discharge to? | dp-07 header'
  - '"Heron" +depth = How deep is Heron? | heron swd'
  - '"Kingsmere" +served = How many people get their water from Kingsmere? | kingsmere population'
  - '"LT_44" show(+calibrated, +faulty) = When was LT_44 calibrated and is it flagged faulty? | lt_44 cal date and fault flag'
  - '"T-4" connect("HL3":Pump) = How are T-4 and HL3 connected? | link between t-4 and hl3'
  - '"PMP_2B" describe = Tell me about PMP_2B. | pmp_2b details'
  - '"DP-07":Pump ask(Doser) = Is DP-07 a dosing pump? | dp-07, metering pump or not'
  - 'Pump bottom(+installed, 3) = our three oldest pumps | Which 3 pump sets went in first?'
  - "Pipe lacks(+material) = pipes with no material recorded | For which mains don't we know what they're made of?"
  - 'Pipe +material top(count(back)) = What are most of the pipes made of? | commonest pipe material'
  - 'Pump +state show(it, count(back)) = pump count by status | How many pumps are in each run state?'
  - 'Sensor lt(+calibrated, 2023) without(+faulty "true") = sensors last calibrated before 2023 that aren''t faulty | Leaving out faulty ones, which instruments have a cal date earlier than 2023?'
  - 'Pump gt(+flow, "Big Blue") = Which pumps move more water than Big Blue? | rated flow above big blue''s'
  - 'Pump top(ratio(+flow, +power)) = Which pump gives the most flow per kW? | best flow to power ratio among the pumps'
  - 'Tank between(+depth, 3, 5) isnt(Filter) = tanks 3 to 5 m deep, excluding filters | Apart from filter beds, which basins have a depth between three and five?'
  - '"TK-210" show(diff(+volume, "T-4")) = How much more does TK-210 hold than T-4? | tk-210 capacity minus t-4''s'
  - 'Sample or(lt(+ph, 6.5), gt(+ntu, 4)) count = How many samples had pH under 6.5 or turbidity over 4? | count lab results above 4 ntu or below ph 6.5'
  - 'Plant sortdown(+served) = Rank the plants by population served, largest first. | works from most people supplied to fewest'
  - 'Tank gt(+volume, avg) count = How many tanks are bigger than average? | number of vessels with above-mean capacity'
  - 'Sensor lacks(-tankSensor) lacks(-pumpSensor) = sensors that are on neither a tank nor a pump | Which instruments have no pump and no tank?'
  - '"Bypass" show(+bore, +material) = What size is the Bypass and what''s it made of? | bypass dn and matl'
  - "Doser show(avg(+flow), max(+flow)) = average and top flow rate of the dosing pumps | For metering pumps, what's the mean rated flow and the highest?"
  - '"P-101":Pump none = Who manufactured P-101? | p-101 impeller diameter'
  - 'Pump none = Which pump vibrates the most? | pumps still under warranty'
  - '"T-4" -pipeFeeds -pumpFeeds none = How noisy are the pumps serving T-4? | purchase price of t-4''s pumps'
  - '"Kingsmere":Plant none = Who manages Kingsmere? | what will demand be at kingsmere next summer'
  - 'Sample none = Which samples had E. coli in them? | chlorine residual of each sample'
  - '"tripped" -state none = Why did the tripped ones trip? | how should I reset the tripped ones'
  - '"Train A" -tankOf none = What are the tanks in Train A lined with? | construction cost of train a''s basins'
