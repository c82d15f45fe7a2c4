# Model-labelled. The format is described in README.md.
classes:
  Gauge: gauge | gauging station | station | monitoring site = Mill Bridge | GS-4107 | Teston Weir | Ashford | Lower Ferry | 39B02
  TidalGauge: Gauge > tidal gauge | tide station
  River: river | watercourse | stream = Arle | Black Water | Wend | Little Ouse | Swift
  Basin: catchment | basin | watershed = Upper Wend | Eastern Fens | CB-09 | Severn Uplands
  Agency: agency | operator | authority = Rivers Trust | NWA | Fenland Drainage Board | HydroMet
  Reading: reading | measurement | observation
  Town: town | settlement | community = Ashford | Kelby | Stoke Ferry | Marlow
relations:
  river: Gauge > River; river | on watercourse | ~gauged at
  operator: Gauge > Agency; operator | maintained by | ~operates
  town: Gauge > Town; nearest town | warns | ~served by
  opened: Gauge > date; opened | record start | commissioned
  closed: Gauge > date; closed | record end | decommissioned
  elevation: Gauge > number; elevation | datum | altitude
  floodStage: Gauge > number; flood stage | alert threshold | warning level
  sensor: Gauge > text; sensor type | instrument | equipment = radar | ultrasonic | float | pressure
  telemetry: Gauge > text; telemetry | telemetered | live feed = true | false
  gauge: Reading > Gauge; station | recorded at | ~readings
  taken: Reading > date; date | timestamp | obs time
  level: Reading > number; water level | stage | level m
  flow: Reading > number; discharge | flow rate | cumecs
  temp: Reading > number; water temperature | temp | deg c
  quality: Reading > text; quality flag | qc | data quality = good | estimated | suspect
  flowsInto: River > River; flows into | tributary of | ~tributaries
  basin: River > Basin; catchment | in basin | ~drained by
  length: River > number; length | length km
  width: River > number; width | mean width
  ecology: River > text; ecological status | wfd class = high | moderate | poor
  area: Basin > number; drainage area | area | sq km
  rainfall: Basin > number; annual rainfall | precipitation | saar
  population: Town > number; population | residents | pop
  budget: Agency > number; budget | annual funding
questions:
  - '"Severn Uplands" -basin count = How many rivers are in the Severn Uplands? | watercourse count, severn uplands catchment'
  - '"Teston Weir" show(+sensor, +elevation) = What instrument does Teston Weir use and how high up is it? | teston weir sensor type and datum'
  - 'River none = Which rivers have salmon? | best river for canoeing'
  - "River show(max(+width)) = What's the greatest width of any river? | max mean width"
  - '"HydroMet":Agency none = Who is the director of HydroMet? | hydromet emergency phone line'
  - '"GS-4107" gt(+elevation, 100) ask = Is GS-4107 higher than 100 m? | does gs-4107 sit above an elevation of 100'
  - '"Eastern Fens" -basin lacks(-river) = Which rivers in the Eastern Fens are ungauged? | eastern fens streams with no station'
  - 'Gauge with(+sensor "radar") = Which stations use radar? | radar gauges'
  - '"Ashford" +river -river others = What other gauges are on the same river as Ashford? | other stations sharing a watercourse with the ashford gauge'
  - 'River sortdown(count(-river)) = Rank rivers by number of gauges, most first. | watercourses in descending order of station count'
  - '"Arle" -flowsInto -river count = How many gauges are on tributaries of the Arle? | count stations on streams that feed the arle'
  - '"Rivers Trust" -operator +river = Which rivers does the Rivers Trust monitor? | watercourses with a rivers trust station'
  - '"Wend" +flowsInto = What does the Wend flow into? | which river does the wend join'
  - '"Wend" -flowsInto = Which streams feed the Wend? | wend tributaries'
  - '"Ashford":Town none = How many homes flooded in Ashford? | will ashford town centre flood this weekend'
  - 'River or(gt(+length, 100), with(+basin "CB-09")) = Rivers that are in CB-09 or longer than 100 km | which watercourses either exceed 100 km or lie in cb-09'
  - 'Basin show(it, count(-basin)) = How many rivers does each catchment have? | stream count per watershed'
  - '"CB-09" -basin sortdown(+width) = List the CB-09 rivers from widest to narrowest. | cb-09 watercourses by width descending'
  - 'Agency lt(count(-operator), "NWA") = Which agencies run fewer stations than NWA? | operators with a smaller gauge count than nwa'
  - '"Arle" show(+length, +width) = How long and how wide is the Arle? | arle length, width'
  - "Agency show(it, +budget) = Show each agency's budget. | authorities and their annual funding"
  - '"Stoke Ferry" +population = How many people live in Stoke Ferry? | stoke ferry residents'
  - 'Town none = Which towns have flood defences? | settlement with the highest insurance premiums'
  - '"Upper Wend" -basin show(min(+length)) = What''s the shortest river length in Upper Wend? | min length km among upper wend streams'
  - 'Gauge or(with(+sensor "float"), with(+telemetry "false")) = Which gauges use a float or have no telemetry? | stations that are either not telemetered or float type'
  - '"Teston Weir" +river +length = How long is the river at Teston Weir? | length of the watercourse that teston weir is on'
  - 'Reading with(+quality "suspect") +gauge top(count(back)) = Which station has the most suspect readings? | gauge producing the largest number of dubious measurements'
  - 'Town lacks(-town) = Which towns have no gauge? | communities not served by any station'
  - '"Stoke Ferry" -town -gauge show(max(+taken)) = When was the last reading for the gauges serving Stoke Ferry? | latest observation time at stations near stoke ferry'
  - '"Marlow" -town +river = Which river is monitored at Marlow? | watercourses gauged near marlow'
  - '"Fenland Drainage Board" -operator ask("Ashford") = Does the Fenland Drainage Board look after the Ashford gauge? | is ashford a fenland drainage board station'
  - 'Reading with(+quality "good") show(avg(+level)) = What''s the mean water level across good readings? | average stage, qc good only'
  - '"39B02" +operator = Who maintains 39B02? | 39b02 is broken, whose is it'
  - 'Reading +quality show(it, count(back)) = How many readings carry each quality flag? | observation counts by qc'
  - '"Little Ouse" -flowsInto -flowsInto = What flows into the tributaries of the Little Ouse? | streams feeding the streams that feed the little ouse'
  - 'Basin lacks(+area) = Which catchments have no drainage area recorded? | basins missing sq km'
  - "Town bottom(+population) = What's the smallest town? | settlement with fewest residents"
  - 'Agency top(+budget) -operator count = How many gauges does the best funded agency run? | station count for the operator with the largest budget'
  - "Basin le(+area, 500) none = What's the geology of the catchments of 500 sq km or less? | forest cover in basins no bigger than 500"
  - 'Agency not("Rivers Trust") ge(count(-operator), 10) count = Not counting Rivers Trust, how many agencies have at least ten gauges? | number of operators with 10+ stations, excluding rivers trust'
  - '"Upper Wend" -basin -river show(it, +opened, +closed) = List the Upper Wend gauges with their opening and closing dates. | stations in upper wend, record start and record end'
  - '"CB-09" -basin -river top(+elevation) = What''s the highest gauge in CB-09? | cb-09 station at the greatest altitude'
  - 'Gauge is(TidalGauge) sort(+opened) = List the tidal gauges, oldest first. | tide stations in order of commissioning'
  - '"Swift" gt(count(-river), 1) ask = Does the Swift have more than one gauge? | are there multiple stations on the swift'
  - '"Mill Bridge" -gauge eq(+taken, 2023-07) show(+taken, +temp) = Show dates and water temperatures at Mill Bridge for July 2023. | mill bridge july 2023 readings, timestamp and temp'
  - '"Kelby" connect("Rivers Trust":Agency) = What connects Kelby and the Rivers Trust? | how is kelby related to rivers trust'
  - '"Lower Ferry" +river +basin = Which catchment is Lower Ferry in? | lower ferry watershed'
  - '"Black Water" -river +town = Which towns get warnings from the Black Water? | communities near the gauges on black water'
  - '"Arle" -river +operator = Who monitors the Arle? | agencies with stations on the arle'
  - '"Eastern Fens" -basin -river +operator = Which agencies operate in the Eastern Fens? | who runs the gauges across eastern fens'
  - '"Swift" -river -gauge +flow = What discharges have been measured on the Swift? | swift cumecs values'
  - '"GS-4107" +river +basin +rainfall = How much rain does the catchment of GS-4107 get? | annual precipitation for gs-4107''s basin'
  - '"Mill Bridge" -gauge top(+taken) +level = What''s the latest water level at Mill Bridge? | most recent stage reading mill bridge'
  - '"Teston Weir" -gauge show(max(+flow)) = What''s the peak flow ever recorded at Teston Weir? | teston weir max discharge'
  - '"Lower Ferry" -gauge top(+level) +taken = When was the water highest at Lower Ferry? | date of the record level, lower ferry'
  - 'Reading gt(+level, +gauge +floodStage) +gauge = Which gauges have recorded a level above their flood stage? | stations where a reading exceeded the warning level'
  - '"Mill Bridge" +floodStage = At what level does Mill Bridge trigger an alert? | mill bridge flood threshold'
  - 'Gauge lacks(+closed) count = How many stations are still open? | count gauges with no closing date'
  - 'Gauge top(diff(+closed, +opened)) = Which gauge ran the longest before closing? | station with the biggest span from record start to record end'
  - 'Gauge lacks(-gauge gt(+taken, 2022)) = Which gauges have no readings after 2022? | stations that sent nothing later than 2022'
  - 'Gauge lt(+opened, 1960) with(+telemetry "true") = Telemetered stations opened before 1960 | Which pre-1960 gauges have a live feed?'
  - 'Gauge isnt(TidalGauge) with(+river "Wend") = Non-tidal gauges on the Wend | Which Wend stations aren''t tide stations?'
  - '"Lower Ferry" ask(TidalGauge) = Is Lower Ferry tidal? | is lower ferry a tide station'
  - 'Basin top(+rainfall) = Which catchment is the wettest? | basin with most precipitation'
  - 'River with(+ecology "poor") count = How many rivers are in poor ecological shape? | count watercourses with wfd class poor'
  - 'River gt(+length, "Black Water") = Which rivers are longer than the Black Water? | watercourses that beat black water for length'
  - '"Arle"|"Swift":River top(+width) = Which is wider, the Arle or the Swift? | swift or arle, broader channel'
  - '"Mill Bridge" show(diff(+elevation, "Lower Ferry")) = How much higher is Mill Bridge than Lower Ferry? | drop in elevation from mill bridge to lower ferry'
  - 'Gauge top(avg(-gauge +flow), 5) = Top five stations by average discharge | Which 5 gauges see the highest mean flow?'
  - 'Reading eq(+taken, 2021) +gauge show(it, max(back +level)) = What was the highest level at each station in 2021? | 2021 peak stage by gauge'
  - 'Reading between(+temp, 0, 4) count = How many readings had water between 0 and 4 degrees? | count observations, temp from 0 to 4'
  - 'River with(-river +operator "NWA") with(-river +operator "HydroMet") = Which rivers are gauged by both NWA and HydroMet? | watercourses where hydromet and nwa each have a station'
  - 'Gauge gt(+town +population, 20000) without(+sensor "radar") = Which gauges serving towns of over 20,000 aren''t radar? | non-radar stations near places with more than 20000 people'
  - '"39B02" describe = Station summary for 39B02 | tell me all about 39b02'
  - '"Teston Weir":Gauge none = When was Teston Weir last calibrated? | nitrate concentration at teston weir'
  - '"Wend" -river none = Which gauges on the Wend have a webcam? | what did the wend stations cost to build'
  - '"Little Ouse":River none = Is it safe to swim in the Little Ouse? | where does the name little ouse come from'
