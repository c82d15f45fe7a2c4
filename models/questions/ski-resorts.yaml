# Model-labelled. The format is described in README.md.
classes:
  Resort: resort | ski resort | ski area = Val Serre | Obertal | Snowcap | Monte Lupo | Les Arnaux | Falken
  Run: run | piste | slope | trail = Widowmaker | La Longue | Piste 14 | Sunshine | Falken | Devils Elbow
  Lift: lift | ski lift = Eagle Express | TS-6 | Sunshine | Gratbahn | Old Chair
  Gondola: Lift > gondola | cable car
  Peak: mountain | peak | summit = Weisskogel | Mont Brule | Cima Nera | The Tooth
  Region: region | canton | valley = Upper Inn | Haute Doire | Valdora | Ostalp
  Report: snow report | snow reading | bulletin
relations:
  runAt: Run > Resort; resort | located in | part of | ~has run
  liftAt: Lift > Resort; resort | located in | part of | ~has lift
  region: Resort > Region; region | located in | ~has resort
  linked: Resort > Resort; linked to | connected with | ~linked from
  adjoins: Region > Region; borders | adjoins | ~bordered by
  highestPoint: Resort > Peak; highest point | top summit | ~highest point of
  longestRun: Resort > Run; longest run | longest piste | ~longest run of
  serves: Lift > Run; serves | gives access to | ~served by
  runLength: Run > number; length | length m
  gradient: Run > number; gradient | incline | pitch
  liftLength: Lift > number; length | length m
  capacity: Lift > number; capacity | riders per hour
  altitude: Resort > number; altitude | elevation
  price: Resort > number; day pass price | ticket price
  height: Peak > number; altitude | elevation | height
  area: Region > number; area | km2
  resortOpened: Resort > date; opened | opening year
  liftOpened: Lift > date; opened | opening year
  grade: Run > text; difficulty | grade | colour = green | blue | red | black
  floodlit: Run > text; floodlit | night skiing = true | false
  state: Lift > text; status | state = running | closed | planned
  reportFor: Report > Resort; resort | reported for | ~snow reports
  snow: Report > number; snow depth | base cm
  reported: Report > date; date | reported on
questions:
  - 'Resort top(+altitude) = what is the highest resort in the world | which ski area is highest up'
  - 'Resort bottom(+price) = where is the cheapest place to ski | least expensive resort'
  - 'Resort top(+price) +region = where is the dearest resort | which region has the most expensive ski area'
  - 'Run top(+runLength) = what is the longest run anywhere | longest piste of all'
  - 'Run top(+gradient) +runAt = which resort has the steepest slope | where would i find the steepest run'
  - 'Run bottom(+gradient) +runLength = how long is the gentlest run | length of the flattest piste'
  - 'Lift top(+liftLength) = what is the longest lift | could you tell me which ski lift is longest'
  - 'Lift bottom(+liftOpened) +liftAt = where is the oldest lift | which resort had the first ski lift'
  - 'Peak top(+height) +height = how tall is the tallest mountain | altitude of the highest summit there is'
  - 'Region top(+area) -region count = how many resorts are in the biggest region | number of ski areas in the largest canton'
  - "Resort top(+altitude) -runAt top(+gradient) +runLength = how long is the steepest run in the highest resort | length of the highest ski area's steepest piste"
  - 'Region bottom(+area) -region bottom(+price) = what is the cheapest resort in the smallest region | least pricey ski area of the tiniest valley'
  - 'Resort bottom(+resortOpened) -liftAt top(+liftOpened) +capacity = how many people an hour does the newest lift in the oldest resort carry | capacity of the latest lift at the first ski area'
  - '"Obertal" +longestRun = what is the longest run at obertal | obertal''s longest piste'
  - '"Val Serre" +longestRun +grade = how hard is the longest run in val serre | what colour is the longest piste at the resort of val serre'
  - '"Obertal" -runAt bottom(+runLength) = what is the shortest run at obertal | obertal''s shortest slope'
  - '"Obertal" -liftAt top(+liftLength) = what is the longest lift at obertal | longest ski lift in the obertal resort'
  - '"Snowcap" +highestPoint = what is the highest point of snowcap | top summit at the snowcap ski area'
  - '"Monte Lupo" +highestPoint +height = how high is the highest point in monte lupo | elevation of monte lupo''s top summit'
  - 'Resort bottom(+price) +longestRun +runLength = how long is the longest run of the cheapest resort | length of the longest piste at the least expensive ski area'
  - '"Weisskogel" -highestPoint +price = how much is a day at the resort whose highest point is weisskogel | ticket price where weisskogel is the top summit'
  - '"Valdora" -region +highestPoint = what are the highest points of the resorts in valdora | top summit of each valdora ski area'
  - "Resort +longestRun top(+gradient) = which of the resorts' longest runs is the steepest | steepest piste that is a ski area's longest run"
  - '"Falken" +altitude = how high is falken | altitude of the resort of falken'
  - '"Falken" +gradient = how steep is falken | incline of the falken run'
  - '"Sunshine" +liftLength = how long is the sunshine lift | length of the lift called sunshine'
  - '"Sunshine" +runLength = how long is the sunshine run | length of the piste named sunshine'
  - '"Sunshine" +serves = what can i ski from sunshine | runs served by the sunshine lift'
  - '"Sunshine":Lift describe = tell me about the sunshine lift | details of the ski lift sunshine'
  - '"Cima Nera" +height = how high is cima nera | altitude of the mountain cima nera'
  - '"Ostalp" +area = how big is ostalp | size of the region of ostalp'
  - 'Resort top(count(-runAt)) = which resort has the most runs | ski area with the greatest number of slopes'
  - 'Resort top(count(-liftAt)) +price = what does a pass cost at the resort with the most lifts | day ticket price of the ski area having most lifts'
  - 'Region top(count(+adjoins)) = which region has the most neighbours | canton that borders the most others'
  - '"Upper Inn" +adjoins count = how many regions border upper inn | number of neighbours of the upper inn valley'
  - '"Les Arnaux" +linked count = how many resorts is les arnaux linked to | count ski areas connected with les arnaux'
  - '"Les Arnaux" +linked top(+altitude) +resortOpened = when did the highest resort linked to les arnaux open | opening year of les arnaux''s highest connected ski area'
  - '"Haute Doire" +adjoins -region bottom(+price) = cheapest resort in the regions next to haute doire | where is skiing least expensive in the valleys bordering haute doire'
  - '"Val Serre" -runAt show(sum(+runLength)) = how much piste is there in val serre in total | combined length of all val serre''s runs'
  - '"Snowcap" -liftAt show(sum(+capacity)) = how many riders an hour can all the lifts at snowcap move | total lift capacity of snowcap'
  - '"Ostalp" -region show(avg(+price)) = what does a day pass cost on average in ostalp | mean ticket price across ostalp resorts'
  - 'Resort top(sum(-runAt +runLength)) = which resort has the greatest total length of runs | ski area with most metres of piste altogether'
  - 'Run gt(+gradient, "Widowmaker") = what is steeper than widowmaker | runs steeper than the widowmaker piste'
  - 'Resort lt(+price, "Obertal") count = how many resorts are cheaper than obertal | number of ski areas costing less than obertal'
  - 'Lift gt(+liftOpened, "Gratbahn") = which lifts are newer than the gratbahn | ski lifts opened after gratbahn'
  - '"Obertal"|"Snowcap":Resort top(+altitude) = which is higher, obertal or snowcap | the higher up of snowcap and obertal'
  - '"La Longue":Run gt(+runLength, "Piste 14") ask = is la longue longer than piste 14 | does la longue go on further than piste 14'
  - '"Val Serre":Resort show(diff(+price, "Monte Lupo")) = how much dearer is val serre than monte lupo | price difference between val serre and monte lupo'
  - '"black" -grade count = how many blacks are there | number of black runs in the world'
  - '"green" -grade top(+runLength) = what is the longest green | longest of the green slopes'
  - '"red" -grade with(+runAt "Obertal") = list the reds at obertal | which obertal pistes are red'
  - '"planned" -state +liftAt = where are the planned ones | which resorts have a lift planned'
  - '"blue" -grade gt(+runLength, 3000) = blues longer than 3,000 m | which blue runs are over 3000 metres'
  - 'Run with(+floodlit "true") top(+gradient) = steepest run you can ski at night | which floodlit piste is steepest'
  - 'Gondola bottom(+liftOpened) +liftLength = how long is the oldest gondola | length of the first cable car'
  - 'Resort lacks(+linked) top(+altitude) = highest resort that is not linked to another | what is the highest ski area with no connections'
  - 'Run lacks(-serves) = which runs have no lift | slopes not served by any ski lift'
  - 'Report top(+snow) +reportFor = which resort reported the deepest snow | where was the most snow recorded'
  - '"Snowcap" -reportFor top(+reported) +snow = how deep is the snow in the latest report for snowcap | snowcap''s most recent snow depth'
  - '"Devils Elbow" +runAt +region = what region is devils elbow in | which valley do i go to for the devils elbow run'
  - '"Widowmaker" -serves = how do i get up to widowmaker | lift for the widowmaker slope'
  - '"Eagle Express" +serves bottom(+gradient) = what is the gentlest run off the eagle express | least steep piste that eagle express serves'
  - 'Resort gt(+altitude, 1800) bottom(+price) = cheapest resort above 1,800 m | of the ski areas higher than 1800 which costs least'
  - 'Resort bottom(+price, 5) = five cheapest resorts | give me the 5 least expensive ski areas please'
  - '"Valdora" -region sortdown(+altitude) = resorts in valdora from highest to lowest | order the ski areas of the valdora region, highest first'
  - 'Run with(+runAt "Monte Lupo") +grade show(it, count(back)) = how many runs of each colour does monte lupo have | monte lupo piste count by difficulty'
  - 'Resort ge(count(-liftAt), 10) = resorts with at least ten lifts | which ski areas have 10 or more lifts'
  - '"Val Serre" +longestRun ask("La Longue") = is la longue the longest run in val serre | is val serre''s longest piste la longue'
  - '"TS-6":Lift ask(Gondola) = is ts-6 a gondola | is the ts-6 lift a cable car'
  - '"Old Chair":Lift connect("The Tooth":Peak) = what has the old chair to do with the tooth | connection between old chair and the tooth'
  - 'Resort top(+resortOpened) +highestPoint = what is the highest point of the newest resort | top summit of the latest ski area to open'
  - 'Lift none = what is the fastest lift | which ski lift has the shortest queue'
  - 'Resort none = which is the sunniest resort | best ski area for nightlife'
  - 'Run none = what is the widest run | which slope is the most crowded'
  - '"Obertal":Resort none = will it snow in obertal this winter | how many hotels does obertal have'
  - 'Resort top(+altitude) none = how many people live in the highest resort | nearest airport to the highest ski area'
  - '"Snowcap" +longestRun none = who holds the record on the longest run at snowcap | how many accidents happen on snowcap''s longest piste'
  - '"Falken":Run none = how wide is the falken run | is the piste falken too hard for my kids'
