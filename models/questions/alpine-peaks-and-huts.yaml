# Model-labelled. The format is described in README.md.
classes:
  Peak: peak | mountain | summit = Grauhorn | Piz Albrun | Pointe des Corbeaux | Monk | P. 3412 | Edelweiss
  Volcano: Peak > volcano | volcanic peak
  Hut: hut | refuge | cabin = Rifugio Belloni | Edelweiss | Cabane du Lac Noir | Steinbock Lodge | B-17
  Bivouac: Hut > bivouac | emergency shelter
  Range: range | massif | mountain group = Silvara Group | Western Tauren | Massif des Aigles | Crown
  Route: route | climb | line = North Face Direct | Via Luisa | Staircase | SW-3 | Corbeaux Couloir
  Climber: climber | mountaineer | alpinist = Anna Zurbrig | Luc Perrin | Marta Kos | T. Hale | Reto Caduff
  Ascent: ascent | logbook entry | attempt
relations:
  elevation: Peak > number; elevation | height | ele m
  prominence: Peak > number; prominence | drop | prom m
  range: Peak > Range; range | part of | in massif | ~contains peak
  firstClimbed: Peak > date; first ascent | first climbed | fa date
  country: Peak > text; country | nation | ctry = Switzerland | Italy | France | Austria
  altitude: Hut > number; altitude | hut elevation | alt m
  beds: Hut > number; beds | sleeping places | bunks
  price: Hut > number; price per night | overnight fee | rate
  built: Hut > date; built | construction year | erected
  renovated: Hut > date; renovated | last refurbished | renov dt
  staffed: Hut > text; staffed | has warden | guarded = true | false
  leadsTo: Route > Peak; leads to | summit | objective | ~has route
  startsAt: Route > Hut; starts at | base hut | departure point | ~starting point of
  gain: Route > number; elevation gain | vertical | ascent m
  hours: Route > number; duration | guidebook time | hrs
  terrain: Route > text; terrain | route type | surface = rock | ice | mixed | glacier
  climber: Ascent > Climber; climber | logged by | made by | ~logged
  via: Ascent > Route; route | via | route taken | ~climbed in
  date: Ascent > date; date | climbed on | log dt
  outcome: Ascent > text; outcome | result = summited | turned back | rescued
  born: Climber > date; born | date of birth | dob
  guide: Climber > text; certified guide | is guide | ifmga = true | false
questions:
  - '"Grauhorn" -leadsTo +startsAt = Where can I sleep before climbing the Grauhorn? | base huts for grauhorn'
  - '"Rifugio Belloni" -startsAt +leadsTo = What can I climb from Rifugio Belloni? | summits reachable from rifugio belloni'
  - '"Marta Kos" -climber +via +leadsTo = Which mountains has Marta Kos attempted? | peaks in marta kos''s logbook'
  - '"Staircase" -via +climber = Who has had a go at Staircase? | alpinists who logged the staircase route'
  - '"Silvara Group" -range -leadsTo +startsAt = Which huts serve the Silvara Group? | I''m planning a week in the silvara group, what refuges do the climbs start from?'
  - '"Piz Albrun" -leadsTo -via +climber = who''s been on Piz Albrun | List the mountaineers with an attempt on piz albrun.'
  - '"Via Luisa" +leadsTo +elevation = How high is the summit that Via Luisa takes you to? | height of the peak at the top of via luisa'
  - 'Ascent top(+date) +outcome = How did the most recent attempt end? | result of the latest logbook entry'
  - 'Route +startsAt top(count(back)) = Which hut is the starting point for the most routes? | refuge with most climbs leaving from it'
  - '"Monk" -leadsTo with(-via +outcome "summited") show(+startsAt, +terrain) = For routes on the Monk that someone has summited, give the base hut and terrain. | monk climbs with a successful ascent, where they start and what surface'
  - 'Climber lacks(-climber) ask = Is there any climber with an empty logbook? | are there mountaineers who never logged an ascent'
  - 'Route +startsAt count = How many different huts do routes start from? | number of refuges used as a departure point'
  - 'Hut has(-startsAt between(+gain, 800, 1200)) = huts with a route of 800 to 1,200 m vertical | From which cabins is there a climb gaining between 800 and 1200 metres?'
  - 'Hut top(+altitude) = highest hut | Which refuge sits furthest above sea level?'
  - '"Pointe des Corbeaux" +range -range others = What other peaks are in the same massif as Pointe des Corbeaux? | pointe des corbeaux''s neighbours in its range'
  - "Range lacks(-range gt(+elevation, 4000)) = ranges with nothing above 4,000 m | Which massifs don't have a peak higher than 4000?"
  - '"P. 3412" -leadsTo = ways up P. 3412 | What routes are there on p. 3412?'
  - '"Cabane du Lac Noir" -startsAt with(+terrain "rock") = rock climbs from Cabane du Lac Noir | We''re staying at cabane du lac noir, which routes from there are on rock?'
  - 'Peak ge(+elevation, 3000) lt(+prominence, 100) = peaks of at least 3000 m with under 100 m prominence | Which summits reach 3,000 or more yet have a drop below 100?'
  - 'Route bottom(+hours, 3) = three quickest routes | Which 3 climbs take the least time?'
  - '"Western Tauren" -range with(+country "Switzerland") = Swiss peaks in the Western Tauren | Which western tauren mountains are in Switzerland?'
  - '"SW-3" show(diff(+gain, "North Face Direct")) = How much more vertical is there on SW-3 than on North Face Direct? | sw-3 elevation gain minus that of north face direct'
  - '"Steinbock Lodge" -startsAt top(+hours) +gain = How much climbing, in metres, is the most time-consuming route from Steinbock Lodge? | vertical of the slowest route out of steinbock lodge'
  - '"Crown" -range top(+elevation) = high point of the Crown range | What''s the tallest mountain in crown?'
  - 'Climber with(+guide "true") = Who are the certified guides? | climbers qualified to guide'
  - '"Edelweiss":Hut with(+staffed "true") ask = Does the Edelweiss have a warden? | is edelweiss hut staffed'
  - '"Edelweiss" -leadsTo show(avg(+hours)) = On average how long do the routes up Edelweiss take? | mean guidebook time to the summit of edelweiss'
  - '"Edelweiss" +price = What''s a night at the Edelweiss cost? | edelweiss overnight fee'
  - '"Crown" -range -leadsTo lacks(-via) = routes in the Crown that nobody has logged | Which lines on crown''s peaks have no recorded attempt?'
  - 'Route top(count(-via)) = most popular route | Which climb has been attempted most often?'
  - 'Hut gt(count(-startsAt), 1) = huts with several routes | Which refuges are the start of more than one climb?'
  - 'Route with(+leadsTo "Grauhorn") bottom(+gain) +startsAt = Where does the Grauhorn route with the least ascent start? | base hut for the smallest elevation gain up grauhorn'
  - 'Ascent +outcome show(it, count(back)) = attempts by outcome | How many logbook entries are there for each result?'
  - 'Hut with(+staffed "false") count = how many huts are unmanned | Number of cabins with no warden?'
  - 'Peak lacks(+firstClimbed) top(+elevation) +country = What country is the highest peak with no first ascent in? | nation of the tallest mountain lacking a first climbed date'
  - '"Grauhorn" -leadsTo -via show(+date, +outcome) = dates and results of attempts on the Grauhorn | When was grauhorn attempted and how did it go each time?'
  - 'Peak with(+country "Italy") top(+prominence, 3) = three most prominent Italian peaks | Top 3 mountains in italy by prominence'
  - "Peak isnt(Volcano) show(+elevation, +prominence) = height and prominence of non-volcanic peaks | Leaving out volcanoes, give each mountain's elevation and drop."
  - '"Western Tauren" -range not("Piz Albrun") count = Not counting Piz Albrun, how many peaks has the Western Tauren got? | number of western tauren summits besides piz albrun'
  - '"Via Luisa" describe = Tell me about Via Luisa. | via luisa overview'
  - '"SW-3" +startsAt show(+altitude, +beds) = How high is the hut for SW-3 and how many does it sleep? | altitude and bunks at the start of sw-3'
  - '"Reto Caduff" -climber with(+via "Staircase") show(min(+date)) = When did Reto Caduff first try Staircase? | earliest date reto caduff logged staircase'
  - '"Cabane du Lac Noir" -startsAt show(max(+gain), min(+hours)) = biggest gain and shortest duration among routes from Cabane du Lac Noir | For climbs out of cabane du lac noir, what''s the max vertical and the min time?'
  - '"Steinbock Lodge" -startsAt ask("Via Luisa") = Is Steinbock Lodge the starting point for Via Luisa? | from steinbock lodge can I do via luisa'
  - 'Hut lacks(+renovated) lt(+built, 1950) = huts built before 1950 and never renovated | Which pre-1950 cabins have no refurbishment date?'
  - 'Hut top(+renovated) = Which hut was done up most recently? | latest refurbished refuge'
  - "Hut ge(+beds, 12) lt(+price, 50) = We're a party of twelve; which huts sleep at least that many for under 50 a night? | refuges with 12+ beds, rate below 50"
  - "Hut isnt(Bivouac) bottom(+price) = cheapest place to stay that isn't a bivouac | Excluding emergency shelters, which hut charges least?"
  - 'Hut is(Bivouac) gt(+altitude, 3000) = bivouacs above 3000 m | Which emergency shelters are higher up than 3,000 metres?'
  - 'Peak gt(+elevation, "Monk") = What''s higher than the Monk? | mountains taller than monk'
  - '"Grauhorn"|"Piz Albrun":Peak bottom(+firstClimbed) = Which was climbed first, Grauhorn or Piz Albrun? | earlier first ascent, piz albrun or grauhorn'
  - 'Peak between(+firstClimbed, 1860, 1869) = peaks first climbed in the 1860s | Which summits had their first ascent between 1860 and 1869?'
  - 'Route top(ratio(+gain, +hours)) = Which route gains the most height per hour? | climb with highest vertical to duration ratio'
  - 'Route with(+terrain "ice"|"mixed") le(+hours, 6) = ice or mixed routes doable in six hours or less | I''ve got 6 hours at most, what''s there on mixed or ice terrain?'
  - 'Ascent with(+outcome "rescued") +via top(count(back)) = Which route has had the most rescues? | climb where people got rescued most often'
  - 'Ascent with(+outcome "turned back") +climber show(it, count(back)) = How many times has each climber turned back? | retreats per mountaineer'
  - 'Climber with(-climber +via +leadsTo "Monk") with(-climber +via +leadsTo "Grauhorn") = Who has attempted both the Monk and the Grauhorn? | climbers with grauhorn and monk in their logbook'
  - '"North Face Direct" -via +climber top(+born) = youngest person to try North Face Direct | Of those who''ve logged north face direct, who was born last?'
  - 'Range show(it, max(-range +elevation)) = highest elevation in each range | For every massif, what height does its tallest peak reach?'
  - 'Peak +country show(it, avg(back +elevation)) = average peak height by country | How tall are the mountains in each nation on average?'
  - '"Monk" ask(Volcano) = Is the Monk a volcano? | monk volcanic or not'
  - '"B-17" gt(+beds, 8) ask = Does B-17 sleep more than eight? | has b-17 got over 8 bunks'
  - '"Luc Perrin" connect("Pointe des Corbeaux":Peak) = What links Luc Perrin to Pointe des Corbeaux? | how are luc perrin and pointe des corbeaux related'
  - 'Route or(lt(+hours, 4), lt(+gain, 600)) count = How many routes are under four hours or under 600 m of ascent? | count climbs with gain less than 600 or time less than 4 hrs'
  - 'Hut gt(+price, avg) sortdown(+price) = Huts dearer than average, most expensive first | list refuges above the mean nightly rate in descending order of price'
  - 'Climber ge(count(-climber with(+outcome "summited")), 10) = Who has summited at least ten times? | climbers with 10 or more successful ascents'
  - '"T. Hale" -climber gt(+date, 2022-07) count = How many attempts has T. Hale logged after July 2022? | t. hale logbook entries later than july 2022, count'
  - 'Hut show(sum(+beds)) = How many people can all the huts sleep in total? | total bunks'
  - '"Massif des Aigles" -range sort(+elevation) = Massif des Aigles peaks from lowest to highest | Sort the summits of massif des aigles by height, ascending.'
  - '"Corbeaux Couloir" none = What''s the avalanche risk on Corbeaux Couloir? | corbeaux couloir difficulty grade'
  - '"Luc Perrin" none = Which club does Luc Perrin belong to? | luc perrin''s nationality'
  - '"Via Luisa" none = what gear should I bring for Via Luisa | Who named via luisa?'
  - 'Hut none = Which huts have showers? | refuges that allow dogs'
  - '"Grauhorn" none = What will the weather be on the Grauhorn tomorrow? | grauhorn gps coordinates'
  - 'Ascent with(+outcome "turned back") none = Why were the turned back attempts abandoned? | party size on attempts that turned back'
  - 'Peak is(Volcano) none = When did each volcano last erupt? | which volcano has the widest crater'
