# Model-labelled. The format is described in README.md.
classes:
  Rider: rider | cyclist | racer = Luca Ferrand | Jens Aakre | Nairo Beltran | Tom Swift | Wout de Ridder
  Sprinter: Rider > sprinter | fast man
  Team: team | squad | outfit = Velox-Orbit | Team Kestrel | AG7 | Cafe Andino | Alpina
  Race: race | tour | event = Tour of the Lakes | Giro del Sole | Ronde van Maas | GP Ostend | Alpina
  Stage: stage | leg | etappe = Pau-Luchon | S14 | Lakeside Loop | Harbour Prologue | Brenta Queen Stage
  TimeTrial: Stage > time trial | tt | chrono
  Climb: climb | col | ascent = Col du Loup | Passo Nero | The Wall | Alto de Mira
  Result: result | placing | finish
relations:
  team: Rider > Team; team | rides for | ~roster
  nationality: Rider > text; nationality | country | nat = France | Belgium | Colombia | Norway | Italy
  born: Rider > date; date of birth | born | dob
  weight: Rider > number; weight | kg
  height: Rider > number; height | cm
  points: Rider > number; ranking points | uci points | pts
  retired: Rider > text; retired | is retired = true | false
  budget: Team > number; budget | annual funding
  bike: Team > text; bike brand | bike supplier = Corsa | Ridgeway | Tanaka
  firstHeld: Race > date; first edition | first held | since
  prize: Race > number; prize money | purse
  champion: Race > Rider; overall winner | gc winner | ~won overall
  race: Stage > Race; stage of | race | ~stages
  distance: Stage > number; distance | length km | km
  ascent: Stage > number; elevation gain | vertical metres | vert
  date: Stage > date; date | raced on
  terrain: Stage > text; terrain | profile = flat | hilly | mountain | cobbles
  winner: Stage > Rider; stage winner | won by | ~stage wins
  climb: Stage > Climb; includes climb | goes over | ~climbed in
  gradient: Climb > number; gradient | slope | grad pct
  summit: Climb > number; summit altitude | top elevation
  rider: Result > Rider; rider | competitor | ~results
  stage: Result > Stage; stage | result on | ~classification
  position: Result > number; position | place | pos
  gap: Result > number; time gap | seconds behind | gap
questions:
  - '"S14" -stage +rider = Who rode S14? | cyclists with a result on s14'
  - '"Ronde van Maas" +champion +team -team count = How many riders are on the team of the Ronde van Maas champion? | roster size of the squad whose rider won ronde van maas overall'
  - 'Team with(-team -winner "Brenta Queen Stage") = Which team took the Brenta Queen Stage? | squad of the brenta queen stage winner'
  - '"Tom Swift":Rider ask(Sprinter) = Is Tom Swift a sprinter? | tom swift, one of the fast men?'
  - 'Rider has(-champion) top(+born) = youngest rider to have won a race overall | Of all the GC winners, who was born most recently?'
  - 'Climb top(count(-climb)) = Which climb features in the most stages? | most visited col'
  - 'Team without(-team +nationality "France") = teams with no French riders | Which squads have nobody from France?'
  - '"Harbour Prologue" +climb count = How many climbs are there in the Harbour Prologue? | harbour prologue number of cols'
  - '"Luca Ferrand" -champion = Which races has Luca Ferrand won overall? | luca ferrand gc victories'
  - '"Passo Nero":Climb none = How many hairpins does Passo Nero have? | what gearing should i use on passo nero'
  - '"GP Ostend":Race describe = What can you tell me about GP Ostend? | gp ostend summary'
  - 'Result with(+stage "Brenta Queen Stage") between(+gap, 30, 120) +rider = Who lost between 30 and 120 seconds on the Brenta Queen Stage? | brenta queen stage riders with a gap of 30 to 120'
  - '"Velox-Orbit" -team sortdown(+points) = Velox-Orbit riders by ranking points, best first | Order the velox-orbit roster from most UCI points to fewest.'
  - '"Lakeside Loop" +winner -winner count = How many stages has the winner of the Lakeside Loop won in all? | stage win tally of whoever took lakeside loop'
  - '"Alpina" -race with(+winner "Luca Ferrand") show(+date, +ascent) = date and elevation gain of the Alpina stages Luca Ferrand won | When were luca ferrand''s stage wins at alpina, and how much climbing did they have?'
  - '"Team Kestrel" -team -rider show(min(+position)) = What''s the best placing any Team Kestrel rider has managed? | team kestrel best finish position'
  - 'Stage with(+climb "Passo Nero") = Which stages go over Passo Nero? | legs featuring passo nero'
  - "Race show(it, +prize, +firstHeld) = races with their purse and first edition | For each event, what's the prize money and since when has it been run?"
  - 'Race count = How many races are there? | number of events on the calendar'
  - '"Wout de Ridder" +team = Who does Wout de Ridder ride for? | wout de ridder''s squad'
  - 'Stage gt(+distance, 200) = stages longer than 200 km | Which legs go beyond 200 kilometres?'
  - '"Passo Nero":Climb show(+summit, +gradient) = How high and how steep is Passo Nero? | passo nero summit altitude, gradient'
  - '"Lakeside Loop" -stage sort(+position) show(+rider, +position, +gap) = Lakeside Loop results in finishing order with rider, place and gap | Give me the lakeside loop classification from first to last: who, what position, how far behind.'
  - 'Stage top(count(+climb)) = stage with the most climbs | Which leg crosses the greatest number of cols?'
  - 'Team top(+budget) +bike = What bikes does the richest team ride? | bike supplier of the squad with the biggest budget'
  - 'Result with(+rider "Jens Aakre") with(+stage "Pau-Luchon") +position = Where did Jens Aakre finish on Pau-Luchon? | jens aakre placing, pau-luchon'
  - 'Race ge(count(-race), "Ronde van Maas") = races with at least as many stages as the Ronde van Maas | Which tours match or exceed ronde van maas in number of legs?'
  - 'Rider has(-champion) lacks(-winner) = Who has won a race overall without ever winning a stage? | gc winners with no stage wins'
  - 'Stage with(+climb "Passo Nero") top(ratio(+ascent, +distance)) = Of the stages over Passo Nero, which has the most climbing per km? | passo nero leg with highest ratio of elevation gain to distance'
  - '"Alpina" -team = Who rides for Alpina? | alpina roster'
  - '"Alpina" -team gt(+points, "Luca Ferrand") ask = Does anyone at team Alpina have more points than Luca Ferrand? | is there an alpina rider ranked above luca ferrand on points'
  - 'Team lacks(-team) count = How many teams have an empty roster? | count squads with no riders'
  - 'Climb sortdown(+gradient) show(it, +gradient) = climbs with their gradients, steepest first | List each col and its slope in descending order of slope.'
  - '"Nairo Beltran" -winner ask = Has Nairo Beltran ever won a stage? | any stage wins for nairo beltran'
  - 'Team +bike top(count(back)) = Which bike brand supplies the most teams? | most common bike make among squads'
  - "Climb lacks(+summit) = climbs with no summit altitude recorded | For which ascents don't we know the height of the top?"
  - '"Col du Loup" -climb isnt(TimeTrial) count = Not counting time trials, how many stages have gone up the Col du Loup? | number of non-TT legs including col du loup'
  - 'Climb with(-climb "Pau-Luchon") show(avg(+gradient), min(+gradient)) = average and lowest gradient of the Pau-Luchon climbs | How steep are the cols on pau-luchon on average, and what''s the gentlest slope figure?'
  - 'Climb not("Col du Loup") with(-climb "Pau-Luchon") = Besides the Col du Loup, what do they climb on Pau-Luchon? | pau-luchon ascents other than col du loup'
  - '"Velox-Orbit" -team -champion eq(count(-race), 1) = Which one-stage races have Velox-Orbit riders won overall? | events with exactly 1 stage whose champion rides for velox-orbit'
  - '"S14" +race +champion +nationality = What nationality is the overall winner of the race that S14 belongs to? | country of the gc winner of s14''s race'
  - 'Rider ends(+nationality, "way") count = count riders whose nationality ends in way | How many cyclists have a country ending with "way"?'
  - 'Climb lacks(-climb) = climbs no stage has used | Which cols have never been on a route?'
  - '"Passo Nero" -climb +climb others = Which other climbs share a stage with Passo Nero? | cols ridden on the same leg as passo nero'
  - '"Alpina" +champion ask("Tom Swift") = Did Tom Swift win the Alpina overall? | is tom swift the alpina champion'
  - '"GP Ostend":Race show(diff(+prize, "Tour of the Lakes")) = How much more does GP Ostend pay than the Tour of the Lakes? | purse difference, gp ostend minus tour of the lakes'
  - 'Stage gt(+date, "Harbour Prologue") show(it, +distance) = stages raced after the Harbour Prologue, with their length | Which legs came later than harbour prologue and how long were they?'
  - '"Cafe Andino" -team -rider show(avg(+gap)) = On average, how far behind do Cafe Andino riders finish? | mean time gap, cafe andino'
  - '"Giro del Sole" -race show(sum(+distance)) = How many kilometres is the whole Giro del Sole? | giro del sole total distance'
  - '"Giro del Sole" -race +climb = What mountains do they go over in the Giro del Sole? | giro del sole climbs'
  - '"Tour of the Lakes" -race +winner +team = Which teams got a stage win at the Tour of the Lakes? | squads of tour of the lakes stage winners'
  - '"Jens Aakre" -rider +stage +race = Which races has Jens Aakre taken part in? | events where jens aakre has a result'
  - '"Tom Swift" +team +bike = What does Tom Swift ride? | tom swift''s bike brand'
  - '"The Wall" -climb +race = In which races would I see The Wall? | tours that go up the wall'
  - '"Alto de Mira" -climb +winner = Who has won on days that included Alto de Mira? | winners of stages over alto de mira'
  - '"Luca Ferrand" +team -team others = Luca Ferrand''s teammates | Who rides alongside luca ferrand on his squad?'
  - '"Pau-Luchon" -stage le(+position, 3) +rider = Who finished in the first three on Pau-Luchon? | pau-luchon riders placed 3 or better'
  - '"S14" -stage top(+position) +rider = Who came last on S14? | final finisher of s14'
  - 'Rider top(count(-winner), 5) = five riders with the most stage wins | Who are the top 5 by number of legs won?'
  - 'Sprinter bottom(+weight) = lightest sprinter | Which of the fast men weighs least?'
  - '"Col du Loup"|"The Wall":Climb top(+gradient) = Which is steeper, Col du Loup or The Wall? | the wall vs col du loup, higher slope'
  - 'Rider gt(+height, 190) with(+retired "false") = active riders taller than 190 cm | Who is over 190 in height and hasn''t retired?'
  - 'Rider with(+nationality "Belgium"|"Colombia") between(+born, 1990, 1999) = Belgian or Colombian riders born in the 1990s | Which cyclists from Colombia or Belgium have a birth year from 1990 to 1999?'
  - 'Rider +nationality show(it, count(back)) = riders per country | How many cyclists are there of each nationality?'
  - 'Stage with(+terrain "mountain") +winner top(count(back)) = Who has won the most mountain stages? | top winner of legs with a mountain profile'
  - 'Stage +terrain show(it, avg(back +distance)) = mean stage length by terrain | How long is a leg on average for each profile?'
  - 'Race bottom(+firstHeld) = oldest race | Which event has been going longest?'
  - 'Race without(-race +terrain "cobbles") = races with no cobbled stage | Which tours avoid the cobbles entirely?'
  - 'Rider with(-champion "Giro del Sole") with(-champion "Tour of the Lakes") = Who has won both the Giro del Sole and the Tour of the Lakes? | champion of tour of the lakes and giro del sole alike'
  - 'Stage or(gt(+ascent, 4000), with(+terrain "cobbles")) count = How many stages have cobbles or more than 4,000 m of climbing? | count legs that are either over 4000 vert or cobbled'
  - 'Team top(sum(-team +points)) = Which team has the most points across its riders? | squad with highest combined uci points'
  - 'Rider lt(+weight, avg) is(Sprinter) = Among riders lighter than average, who is a sprinter? | below-mean weight cyclists that are sprinters'
  - 'TimeTrial eq(+date, 2023) +winner = Who won the time trials in 2023? | 2023 chrono winners'
  - '"Nairo Beltran":Rider connect("Alto de Mira":Climb) = What links Nairo Beltran to Alto de Mira? | nairo beltran / alto de mira connection'
  - 'Rider lacks(+team) with(+retired "false") = Who is still racing but has no team? | non-retired cyclists without a squad'
  - '"Jens Aakre":Rider none = What does Jens Aakre earn? | jens aakre ftp'
  - '"AG7":Team none = Who is the sports director of AG7? | ag7 jersey colour'
  - '"Pau-Luchon":Stage none = What was the weather like on Pau-Luchon? | who crashed on pau-luchon'
  - 'Rider none = Who will be world champion next year? | riders with a doping ban'
  - '"Giro del Sole" -race none = TV audiences for each Giro del Sole stage | Where are the feed zones on the legs of giro del sole?'
