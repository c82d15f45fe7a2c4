# Model-labelled. The format is described in README.md.
classes:
  Estate: estate | winery | producer | domaine = Domaine Perrin-Roux | Quinta do Vale | Stony Creek | Weingut Adler | Bellavista
  Coop: Estate > cooperative | co-op
  Plot: plot | vineyard | block | parcel = Les Cailloux | Block 7 | North Slope | B-12 | Clos Marie | Bellavista
  Grape: grape | variety | cultivar = Syrah | Riesling | Pinot Noir | Touriga | Chenin Blanc
  Wine: wine | cuvee | bottling = Old Vine Reserve | Cuvee 21 | Ember | Blanc de Pierre | Tinto Velho
  Sparkling: Wine > sparkling wine | fizz
  Region: region | appellation | wine area = Upper Douro | Cotes de Lure | Eden Hills | Rheinbogen
  Harvest: harvest | picking | crop record
relations:
  region: Estate > Region; region | appellation | ~estates
  founded: Estate > date; founded | established | est
  owner: Plot > Estate; owned by | estate | farmed by | ~plots
  grape: Plot > Grape; planted with | variety | ~grown in
  area: Plot > number; area | hectares | ha
  altitude: Plot > number; altitude | elevation | masl
  slope: Plot > number; slope | incline
  planted: Plot > date; planting year | planted in
  soil: Plot > text; soil | soil type = limestone | clay | schist | gravel
  organic: Plot > text; organic | certified organic | bio = true | false
  colour: Grape > text; skin colour | berry colour = red | white
  producer: Wine > Estate; producer | made by | ~wines
  source: Wine > Plot; fruit source | sourced from | ~goes into
  vintage: Wine > date; vintage | vintage year
  price: Wine > number; bottle price | price | rrp
  abv: Wine > number; alcohol | abv
  score: Wine > number; critic score | points | rating
  bottles: Wine > number; bottles produced | production | btl
  style: Wine > text; sweetness | style = dry | off-dry | sweet
  rainfall: Region > number; annual rainfall | precipitation | rain mm
  country: Region > text; country | ctry = France | Portugal | Germany | Australia
  plot: Harvest > Plot; plot | picked from | ~harvests
  picked: Harvest > date; harvest date | picked on
  tonnes: Harvest > number; yield | tonnes | crop weight
  sugar: Harvest > number; sugar level | brix
questions:
  - 'Estate between(+founded, 1850, 1900) show(it, sum(-producer +bottles)) = wineries founded between 1850 and 1900, with total bottles produced | For each estate established from 1850 to 1900, how many bottles do its wines add up to?'
  - "Wine lacks(+source) = wines with no vineyard source recorded | For which cuvees don't we know where the fruit came from?"
  - 'Region with(-region "Quinta do Vale") show(+country, +rainfall) = country and rainfall of Quinta do Vale''s region | What country is the appellation of quinta do vale in, and how wet is it?'
  - '"Rheinbogen" -region -producer = What wines come from Rheinbogen? | rheinbogen bottlings'
  - '"Rheinbogen" -region count = How many wineries are there in Rheinbogen? | rheinbogen producer count'
  - '"Eden Hills" -region show(it, +founded) = Eden Hills estates and their founding dates | When was each winery in eden hills established?'
  - 'Plot has(+soil) count = For how many plots do we know the soil? | count of blocks with a soil type recorded'
  - '"Les Cailloux" +grape -grape others = Where else is the grape from Les Cailloux grown? | other plots planted with the same variety as les cailloux'
  - '"B-12" +owner +region +country = What country is B-12 in? | b-12 parcel, which nation'
  - 'Harvest with(+plot "North Slope") show(sum(+tonnes)) = How much fruit has North Slope given in total? | sum of north slope yields'
  - 'Region with(+country "France") count = How many French appellations are there? | number of wine regions in France'
  - 'Wine isnt(Sparkling) show(it, +score) = non-sparkling wines with their scores | Leaving out the fizz, what did the critics give each bottling?'
  - '"North Slope" -source not("Cuvee 21") = Apart from Cuvee 21, what does North Slope fruit go into? | wines sourced from north slope other than cuvee 21'
  - '"Stony Creek" -owner ask("Block 7") = Does Block 7 belong to Stony Creek? | is stony creek the one farming block 7'
  - 'Grape show(it, sum(-grape +area)) = hectares planted per variety | How much land is given over to each grape?'
  - '"Pinot Noir" +colour = What colour are Pinot Noir berries? | pinot noir skin colour'
  - '"Blanc de Pierre" +source ask("B-12") = Is there any B-12 fruit in Blanc de Pierre? | is blanc de pierre sourced from b-12'
  - 'Sparkling show(sum(+bottles)) = How many bottles of fizz were made altogether? | total sparkling wine production'
  - '"Domaine Perrin-Roux" +region +rainfall = How much rain does Domaine Perrin-Roux get? | annual precipitation where domaine perrin-roux is'
  - 'Harvest lt(+picked, 2020) show(min(+tonnes)) = What was the smallest yield before 2020? | min crop weight for pickings earlier than 2020'
  - '"Quinta do Vale" -producer le(+price, "Blanc de Pierre") = Quinta do Vale wines that cost no more than Blanc de Pierre | What does quinta do vale make at or below the price of blanc de pierre?'
  - '"Cotes de Lure" -region ask(Coop) = Is there a cooperative in Cotes de Lure? | any co-ops among cotes de lure producers'
  - 'Estate top(+founded) = newest winery | Which producer was set up most recently?'
  - 'Region bottom(+rainfall) = driest region | Which appellation gets the least rain?'
  - '"Ember" +source -plot show(+sugar, +picked) = brix and picking dates for the plots behind Ember | How sweet was each harvest from ember''s vineyards and when was it brought in?'
  - '"Upper Douro" -region = I''m visiting the Upper Douro, which wineries are there? | upper douro producers'
  - '"Chenin Blanc" -grape count = How many parcels are planted to Chenin Blanc? | chenin blanc block count'
  - '"Cotes de Lure":Region describe = Describe Cotes de Lure | what''s on file for cotes de lure'
  - 'Region lt(+rainfall, 500) +country = Which countries have a wine region with under 500 mm of rain? | countries of appellations drier than 500'
  - 'Region gt(+rainfall, "Cotes de Lure") = regions wetter than Cotes de Lure | Where does it rain more than in cotes de lure?'
  - 'Region or(lt(+rainfall, 600), with(+country "Portugal")) count = How many regions are Portuguese or get less than 600 mm? | count appellations either in Portugal or with precipitation below 600'
  - 'Estate lt(count(-owner), "Stony Creek") = estates with fewer plots than Stony Creek | Who farms a smaller number of parcels than stony creek?'
  - 'Coop +region = Which regions have cooperatives? | appellations where a co-op operates'
  - 'Plot gt(+altitude, 600) = vineyards higher than 600 m | Which blocks sit above 600 masl?'
  - 'Harvest eq(+picked, 2022) +plot show(it, sum(back +tonnes)) = 2022 yield per plot | How many tonnes did each block bring in during 2022?'
  - '"North Slope":Plot show(+planted, +soil) = When was North Slope planted and on what soil? | north slope planting year, soil type'
  - '"Stony Creek" -owner top(+slope) = Stony Creek''s steepest vineyard | Which parcel at stony creek has the greatest incline?'
  - 'Region between(+rainfall, 400, 700) -region = wineries in regions getting 400 to 700 mm of rain | Which producers are located where annual precipitation is between 400 and 700?'
  - 'Grape with(+colour "red") = red varieties | Which grapes have red skins?'
  - '"Quinta do Vale" +region -region others with(-owner +organic "true") = Which other estates in Quinta do Vale''s region have an organic plot? | besides quinta do vale, wineries in its appellation with certified organic vineyards'
  - 'Wine with(+source +grape "Riesling") show(max(+abv)) = What''s the highest alcohol level in a Riesling? | max abv of wines made from riesling'
  - 'Plot not("B-12") sort(+area) show(it, +altitude) = all plots but B-12 with altitude, smallest area first | Skip b-12 and list the blocks with their elevation, ordered by rising hectares.'
  - '"Upper Douro" -region -producer none = What food goes with Upper Douro wines? | which upper douro bottlings have screw caps'
  - '"Chenin Blanc" -grape -plot without(+plot "North Slope") show(avg(+sugar)) = average brix of Chenin Blanc harvests, North Slope excluded | Ignoring north slope, what''s the mean sugar level at which chenin blanc was picked?'
  - 'Grape with(+colour "white") -grape show(sum(+area)) = How many hectares of white grapes are there? | total area under white varieties'
  - '"Pinot Noir" -grape +owner = Who grows Pinot Noir? | estates with pinot noir in the ground'
  - '"Tinto Velho" +producer -producer others = What else does the maker of Tinto Velho produce? | other wines from the same winery as tinto velho'
  - '"Old Vine Reserve" +source +grape = What grapes are in the Old Vine Reserve? | old vine reserve varieties'
  - '"Syrah" -grape -source = I like Syrah, which wines have it? | bottlings made with syrah'
  - '"Ember" +producer +region = Which appellation is Ember from? | ember''s wine region'
  - '"Weingut Adler" -owner +grape = What does Weingut Adler grow? | cultivars at weingut adler'
  - '"Cuvee 21" +source +soil = What kind of ground does Cuvee 21 come from? | soils behind cuvee 21'
  - '"Touriga" -grape +owner +region = In which regions is Touriga grown? | appellations with touriga plantings'
  - '"Bellavista" +area = How big is the Bellavista vineyard? | bellavista hectares'
  - '"Bellavista" +founded = How far back does the Bellavista winery go? | bellavista established date'
  - 'Plot bottom(+planted) = Where are the oldest vines? | earliest planted parcel'
  - 'Wine top(ratio(+score, +price), 3) = three best wines for points per unit of price | Which 3 bottlings have the highest score to price ratio?'
  - 'Wine ge(+score, 92) lt(+price, 30) = wines rated at least 92 that cost under 30 | I want something with 92 points or more for less than 30'
  - '"Ember"|"Tinto Velho":Wine top(+abv) = Which is stronger, Ember or Tinto Velho? | more alcohol: tinto velho or ember'
  - '"Old Vine Reserve":Wine show(times(+bottles, +price)) = What''s the whole run of Old Vine Reserve worth, bottles times price? | old vine reserve production multiplied by rrp'
  - '"Clos Marie":Plot show(diff(+altitude, "Block 7")) = How much higher is Clos Marie than Block 7? | elevation of clos marie less that of block 7'
  - 'Wine gt(count(+source +grape), 1) = wines made from several grape varieties | Which cuvees blend more than one cultivar?'
  - 'Estate has(-owner) lacks(-producer) = estates that have vineyards but make no wine | Who owns plots without producing any bottling?'
  - "Plot lacks(-plot eq(+picked, 2023)) = plots that weren't harvested in 2023 | Which blocks have no 2023 picking?"
  - 'Plot +soil top(count(back)) = most common soil | What type of ground are most parcels on?'
  - 'Wine +vintage top(avg(back +score)) = Which vintage scored best on average? | year with the highest mean critic rating'
  - 'Wine +style show(it, count(back)) = number of wines per sweetness level | How many bottlings are there in each style?'
  - 'Estate with(-owner +grape "Syrah") with(-owner +grape "Riesling") = Who grows both Syrah and Riesling? | wineries having riesling as well as syrah plots'
  - 'Plot with(+soil "limestone"|"schist") with(+organic "false") = conventionally farmed plots on limestone or schist | Which schist or limestone parcels aren''t organic?'
  - 'Wine with(+style "sweet") with(+producer +region +country "Germany") sort(+price) = German sweet wines, cheapest first | Sort the sweet bottlings from Germany by ascending price.'
  - 'Harvest top(+tonnes) show(+plot, +picked) = Where and when was the biggest crop picked? | plot and date of the heaviest harvest'
  - 'Wine gt(+price, avg) count = How many wines are pricier than average? | count bottlings above the mean rrp'
  - '"Ember":Wine connect("Syrah":Grape) = How does Ember relate to Syrah? | connection of ember and syrah'
  - 'Wine contains(+style, "dry") eq(+vintage, 2019) = 2019 wines whose style contains dry | Which bottlings of the 2019 vintage have "dry" somewhere in the sweetness field?'
  - '"Ember":Wine none = How long was Ember aged in oak? | when should i drink ember'
  - '"Stony Creek":Estate none = Who is the winemaker at Stony Creek? | stony creek tasting room hours'
  - 'Plot none = Which vineyards are irrigated? | blocks hit by mildew'
  - '"Riesling":Grape none = Is Riesling frost resistant? | riesling parent varieties'
  - 'Region none = hottest wine region | Which appellation gets the most sunshine?'
  - '"Weingut Adler" -owner none = What rootstock is used in Weingut Adler''s plots? | row spacing in the weingut adler vineyards'
