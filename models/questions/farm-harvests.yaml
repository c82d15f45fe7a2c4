# Model-labelled. The format is described in README.md.
classes:
  Farm: farm | holding | estate = Oakridge | Three Wells Farm | Hof Lindau | Meadow | La Quinta
  Plot: field | plot | parcel = North Forty | F-17 | Long Acre | Meadow | Bottom Piece | B2
  Orchard: Plot > orchard | fruit block
  Crop: crop | cultivar | produce = winter wheat | barley | sugar beet | canola | potatoes | apples
  Cereal: Crop > cereal | grain crop
  Farmer: farmer | grower | operator = Anke Visser | Bill Thorne | Lucia Prado | Owen Rees
  Harvest: harvest | harvest record | crop lot
  Buyer: buyer | merchant | offtaker = Millbrook Flour | AgriCo | Valley Co-op | Harvest Foods | NSG
relations:
  farmer: Farm > Farmer; farmer | run by | managed by | ~runs
  county: Farm > text; county | district = Norfolk | Kent | Fife | Devon
  organic: Farm > text; organic | certified organic | org cert = true | false
  established: Farm > date; established | founded | farming since
  workers: Farm > number; workers | headcount | labour force
  farm: Plot > Farm; farm | part of | ~fields
  hectares: Plot > number; area | hectares | ha
  ph: Plot > number; soil ph | ph
  altitude: Plot > number; elevation | altitude | masl
  soil: Plot > text; soil type | soil | texture = clay | loam | sand | peat
  irrigated: Plot > text; irrigated | irrigation | irr = yes | no
  plot: Harvest > Plot; field | harvested from | ~harvests
  crop: Harvest > Crop; crop | crop grown | ~harvested in
  sown: Harvest > date; sowing date | planted on | drill date
  cut: Harvest > date; harvest date | harvested on | harv dt
  tonnes: Harvest > number; tonnage | quantity | tonnes
  moisture: Harvest > number; moisture | moisture content | mc
  grade: Harvest > text; grade | quality class = premium | standard | feed
  buyer: Harvest > Buyer; buyer | sold to | ~bought
  price: Crop > number; market price | price per tonne
  days: Crop > number; days to maturity | growing period | dtm
  water: Crop > number; water requirement | water need mm
  age: Farmer > number; age | age years
  phone: Farmer > text; phone | telephone | contact no = 01603 555 014 | 07700 900 321 | 01334 555 870
questions:
  - 'Farm with(+county "Norfolk") +farmer = Who farms in Norfolk? | growers with a holding in norfolk'
  - 'Farmer bottom(+age) = Who is the youngest farmer? | grower with the lowest age'
  - 'Farmer top(+age) -farmer = Which farm does the oldest grower run? | holdings of our most elderly farmer'
  - '"Harvest Foods" -buyer +plot +farm = Which farms supply Harvest Foods? | where does harvest foods source from, which holdings'
  - '"Lucia Prado" -farmer show(it, +established) = List Lucia Prado''s farms and when each was founded. | holdings run by lucia prado with date established'
  - 'Farmer gt(count(-farmer), 1) count = How many farmers run more than one farm? | count operators with multiple holdings'
  - 'Plot lt(+farm +workers, 5) count = How many fields are on farms with fewer than five workers? | number of parcels whose holding employs under 5'
  - '"barley" -crop count = How many barley harvests are on record? | number of barley lots'
  - 'Farm lacks(-farm) = Which farms have no fields registered? | holdings without any parcel'
  - '"La Quinta" +farmer = Who runs La Quinta? | la quinta operator'
  - '"North Forty" +farm = Which farm does North Forty belong to? | what estate is north forty part of'
  - "Crop top(+water) = What's the thirstiest crop? | which cultivar needs the most water"
  - '"Three Wells Farm" show(+county, +workers) = What county is Three Wells Farm in and how many people work there? | three wells farm district and headcount'
  - "Plot +soil top(count(back)) = What's the most common soil type? | which soil do most fields have"
  - 'Plot top(sum(-plot +tonnes)) = Which field has produced the most in total? | plot with highest all-time tonnage'
  - 'Harvest with(+plot "Meadow") show(min(+sown)) = What''s the earliest sowing date recorded for the Meadow field? | when was the plot called meadow first drilled'
  - '"Meadow" +farmer = Who manages Meadow? | farmer at meadow'
  - '"Bottom Piece" -plot top(+sown) +crop = What was last planted in Bottom Piece? | most recently sown crop, bottom piece'
  - '"Millbrook Flour" -buyer between(+cut, 2020, 2022) count = How many lots harvested from 2020 to 2022 went to Millbrook Flour? | count millbrook flour''s harvests brought in between 2020 and 2022'
  - '"AgriCo" -buyer +crop show(avg(+price)) = What''s the average market price of the crops AgriCo buys? | mean price per tonne across produce sold to agrico'
  - '"Bottom Piece" -plot bottom(+tonnes) +buyer = Who bought the smallest harvest off Bottom Piece? | merchant for bottom piece''s lightest lot'
  - 'Farm between(+established, 1950, 1959) = Which farms were founded in the 1950s? | holdings established 1950 to 1959'
  - '"North Forty" -plot show(+cut, +crop, +tonnes) = Show North Forty''s harvests with date, crop and tonnage. | north forty history: when harvested, what and how much'
  - 'Harvest with(+grade "premium") show(min(+moisture)) = What''s the lowest moisture reading on a premium lot? | min mc, premium grade'
  - 'Plot gt(+altitude, 300) with(+irrigated "no") count = How many unirrigated fields lie above 300 m? | count plots higher than 300 with no irrigation'
  - '"F-17" -plot show(avg(+tonnes), avg(+moisture)) = Average tonnage and moisture for harvests from F-17 | what does f-17 give per harvest on average, in tonnes and in moisture content'
  - 'Crop with(-crop +buyer "Millbrook Flour") not("winter wheat") = Besides winter wheat, what does Millbrook Flour buy? | crops sold to millbrook flour other than winter wheat'
  - '"Lucia Prado" -farmer show(it, count(-farm)) = How many fields does each of Lucia Prado''s farms have? | plot count per holding for lucia prado'
  - '"NSG" -buyer show(+cut, +tonnes) = Harvest dates and quantities for everything sold to NSG | for nsg''s lots, when were they harvested and how many tonnes'
  - '"Lucia Prado" -farmer show(sum(+workers)) = How many people work on Lucia Prado''s farms altogether? | total labour force under lucia prado'
  - '"AgriCo" -buyer with(+crop "canola") ask = Has AgriCo ever bought canola? | any canola lots sold to agrico'
  - 'Plot with(+irrigated "yes") count = How many fields are irrigated? | number of plots that get watered'
  - '"B2" describe = Give me the details of B2. | what do we have on b2'
  - '"Oakridge" +farmer +phone = What number do I ring for Oakridge? | phone of whoever manages oakridge'
  - "Farm show(it, avg(-farm +hectares)) = What's the average field size on each farm? | mean plot hectares per holding"
  - 'Crop sortdown(avg(-crop +moisture)) = Rank crops by average harvest moisture, wettest first. | produce in descending order of mean mc'
  - 'Farm with(-farm +soil "clay") = Which farms have clay ground? | holdings with a clay field'
  - "Crop lt(+days, 100) = Which crops mature in under 100 days? | I need something that's ready in less than 100 days, what can I grow"
  - '"Oakridge" -farm top(+hectares) = What''s the biggest field at Oakridge? | oakridge largest plot'
  - '"Three Wells Farm" +farmer -farmer others = What other farms does the person who runs Three Wells Farm have? | other holdings under the same manager as three wells farm'
  - '"Three Wells Farm" -farm show(it, +altitude) = How high is each field at Three Wells Farm? | three wells farm parcels with elevation'
  - 'Farmer lacks(+phone) = Whose phone number is missing? | growers we have no telephone for'
  - 'Crop with(-crop +grade "premium") = Which crops have ever made premium grade? | produce with a premium lot'
  - "Crop show(avg(+water)) = What's the average water requirement of a crop? | mean water need"
  - '"Hof Lindau" -farm -plot +crop = What does Hof Lindau grow? | crops harvested at hof lindau'
  - '"sugar beet" -crop +plot +farm +farmer = Who grows sugar beet? | I''m looking for sugar beet, which farmers should I be calling'
  - '"potatoes" -crop +buyer = Who takes our potatoes? | potatoes buyers'
  - '"Bill Thorne" -farmer -farm = Which fields does Bill Thorne work? | bill thorne''s plots'
  - '"Long Acre" +farm +county = What county is Long Acre in? | long acre district'
  - '"apples" -crop +cut = When were the apples picked? | harvest dates for apples'
  - '"Long Acre" +hectares = How big is Long Acre? | long acre ha'
  - '"Oakridge" -farm show(sum(+hectares)) = How much land does Oakridge have in total? | oakridge total hectares'
  - 'Harvest with(+crop "winter wheat") eq(+cut, 2023) show(sum(+tonnes)) = How much winter wheat did we bring in during 2023? | total tonnes winter wheat, 2023 harvest'
  - 'Harvest top(ratio(+tonnes, +plot +hectares)) +plot = Which field had the harvest with the best yield per hectare? | plot with the record tonnes per ha in a single harvest'
  - 'Harvest top(times(+tonnes, +crop +price)) show(+plot, +crop) = Field and crop of the most valuable harvest at market price | which plot and crop gave the lot with highest tonnage times price'
  - 'Harvest gt(diff(+cut, +sown), 200) +crop = Which crops have had more than 200 days between sowing and harvest? | produce from lots that were in the ground over 200 days'
  - 'Harvest eq(+cut, 2022) +crop show(it, sum(back +tonnes)) = 2022 tonnage by crop | How much of each crop was harvested in 2022?'
  - 'Buyer top(sum(-buyer +tonnes), 3) = Who are our three biggest buyers by weight? | top 3 merchants by total tonnes'
  - 'Harvest lacks(+buyer) show(sum(+tonnes)) = How many tonnes are still unsold? | total quantity of lots with no buyer'
  - 'Plot bottom(+ph) = Which field is the most acidic? | lowest ph plot'
  - 'Plot is(Orchard) with(+farm +county "Kent") = Which orchards are in Kent? | kent fruit blocks'
  - 'Plot isnt(Orchard) lacks(-plot) = Which fields, orchards aside, have never been harvested? | non-orchard plots with no harvest record'
  - '"canola" ask(Cereal) = Is canola a cereal? | does canola count as a grain crop'
  - 'Crop is(Cereal) top(+price) = Which cereal fetches the most? | highest priced grain'
  - '"Hof Lindau" with(+organic "true") ask = Is Hof Lindau organic? | does hof lindau hold organic certification'
  - 'Farm with(+organic "false") with(+county "Fife"|"Devon") = Conventional farms in Fife or Devon | Which holdings in Devon or Fife aren''t organic?'
  - 'Plot with(-plot +crop "barley") with(-plot +crop "potatoes") = Which fields have grown both barley and potatoes? | plots cropped with potatoes as well as barley'
  - '"F-17"|"B2":Plot top(+hectares) = Which is larger, F-17 or B2? | b2 vs f-17, more hectares'
  - 'Farm lt(+established, "Oakridge") = Which farms are older than Oakridge? | holdings founded before oakridge'
  - 'Plot or(lt(+ph, 5.5), with(+soil "peat")) = Fields that are peaty or have a pH below 5.5 | which parcels are under ph 5.5 or on peat'
  - 'Harvest gt(+moisture, 18) +plot show(it, count(back)) = Count the harvests above 18 moisture by field. | per plot, how many lots came in wetter than 18'
  - '"Owen Rees" connect("Valley Co-op":Buyer) = How is Owen Rees linked with Valley Co-op? | owen rees / valley co-op relationship'
  - '"Long Acre":Plot none = How much fertiliser went on Long Acre? | what should I plant in long acre next spring'
  - '"Oakridge":Farm none = How many cattle does Oakridge keep? | subsidy paid to oakridge'
  - 'Crop none = Which crop is most resistant to frost? | what will crop prices do next year'
  - 'Plot with(+soil "sand") none = Which sandy fields face south? | weed problems on the sand plots'
  - '"Anke Visser":Farmer none = What''s Anke Visser''s email? | what tractor does anke visser drive'
  - 'Harvest none = Why were the harvests so poor? | what percentage of lots were feed grade'
