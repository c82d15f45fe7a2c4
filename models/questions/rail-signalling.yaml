# Model-labelled. The format is described in README.md.
classes:
  Centre: control centre | signalling centre | control room = Midland ROC | Ashby Panel | CTC-2 | Harbour
  Interlocking: interlocking | ixl = IXL-04 | Elm Junction | SSI_West | Harbour | CBI7
  Cabinet: cabinet | location case | lineside cubicle = LOC 12/4 | REB-3 | C_881 | Tunnel Mouth | K22
  Asset: asset | equipment | trackside device = SN109 | 2041A | AC-77 | WJ_314 | Up Starter | LX-5
  Signal: Asset > signal | colour light
  Points: Asset > point machine | switch motor
  Counter: Asset > axle counter | wheel detector
  Section: section | track section | block = TC-AB | T204 | BLK_19 | Down Loop | Viaduct
  Line: line | route | corridor = Coast Line | ECL-1 | Valley Branch | Line 40 | Northern
  Failure: failure | fault | incident
relations:
  supervises: Centre > Interlocking; controls | commands | ~controlled by
  controls: Interlocking > Cabinet; controls | commands | ~controlled by
  feeds: Cabinet > Asset; feeds | wired to | ~fed by
  assetIn: Asset > Section; located in | part of | ~contains
  sectionIn: Section > Line; located in | part of | ~contains
  next: Section > Section; next | followed by | ~previous
  failed: Failure > Asset; affected item | reported on | ~has fault
  desks: Centre > number; workstations | desks
  tech: Interlocking > text; technology | type = relay | electronic | mechanical
  commissioned: Interlocking > date; commissioned | in service date
  volts: Cabinet > number; supply voltage | volts
  backup: Cabinet > text; battery backup | has battery = true | false
  installed: Asset > date; installed | fitted on | inst dt
  inspected: Asset > date; last inspected | inspection date
  km: Asset > number; chainage | kilometre post | km
  state: Asset > text; status | condition = working | degraded | out of use
  length: Section > number; length | len m
  speed: Section > number; speed limit | permitted speed | vmax
  electrified: Section > text; electrified | ole flag = true | false
  trains: Line > number; trains per day | daily traffic | tpd
  delay: Failure > number; delay minutes | delay caused
  when: Failure > date; date | logged on | ts
  cause: Failure > text; cause | root cause = cable theft | flooding | lamp out | ice
questions:
  - '"SN109" -feeds -controls = Which interlocking controls SN109? | sn109 ixl'
  - '"IXL-04" +controls +feeds is(Signal) = List the signals worked by IXL-04. | ixl-04 colour lights'
  - '"2041A" -feeds -controls -supervises = Which control centre do I ring about 2041A? | control room for 2041a'
  - '"Midland ROC" +supervises +controls count = How many cabinets come under Midland ROC? | midland roc location case count'
  - '"Coast Line" -sectionIn -assetIn is(Points) = point machines on the Coast Line | Which switch motors does coast line have?'
  - '"AC-77" +assetIn +sectionIn = What line is AC-77 on? | ac-77 route'
  - '"REB-3" +feeds +assetIn = Which sections are affected if REB-3 loses power? | blocks served by reb-3'
  - '"Down Loop" -assetIn -feeds = Which cabinets serve the Down Loop? | down loop location cases'
  - '"Valley Branch" -sectionIn -assetIn -failed count = How many failures has Valley Branch had? | valley branch fault count'
  - '"T204" -assetIn -failed show(sum(+delay)) = total delay minutes in T204 | How much delay have faults in t204 caused altogether?'
  - '"Up Starter" +assetIn +speed = What''s the speed limit at Up Starter? | up starter vmax'
  - '"Viaduct" -assetIn -feeds -controls = What interlocking covers the Viaduct? | ixl responsible for viaduct'
  - '"ECL-1" -sectionIn show(sum(+length)) = How long is ECL-1 in total? | ecl-1 overall length'
  - 'Line top(count(-sectionIn -assetIn is(Signal))) = Which line has the most signals? | route with the highest signal count'
  - 'Interlocking top(count(+controls +feeds)) = Which interlocking controls the most assets? | ixl with the largest amount of trackside equipment'
  - 'Cabinet top(count(+feeds -failed), 3) = three cabinets with the most failures | Which 3 location cases are tied to the most faults?'
  - 'Section top(sum(-assetIn -failed +delay)) = Which section has caused the most delay? | block with the highest total delay minutes'
  - 'Interlocking show(it, count(+controls +feeds is(Points))) = point machines per interlocking | How many switch motors does each ixl work?'
  - 'Centre show(it, count(+supervises +controls)) = cabinets by control centre | For each signalling centre, how many lineside cubicles are there?'
  - 'Section lacks(-assetIn is(Counter)) = sections with no axle counter | Which blocks are without a wheel detector?'
  - 'Line lacks(-sectionIn -assetIn -failed) = lines that have never had a failure | Which routes are fault-free?'
  - 'Interlocking lacks(+controls +feeds is(Points)) count = How many interlockings have no point machines? | count ixls without a switch motor'
  - 'Signal with(-feeds +backup "false") = signals with no battery backup | Which colour lights run off a cabinet that has no battery?'
  - 'Line with(-sectionIn -assetIn -failed +cause "cable theft") = Which lines have suffered cable theft? | routes where cable was stolen'
  - 'Signal with(-feeds -controls +tech "relay") count = How many signals are on relay interlockings? | count colour lights worked by relay technology'
  - 'Interlocking gt(count(+controls +feeds is(Signal)), 20) = interlockings with over twenty signals | Which ixls have more than 20 colour lights?'
  - 'Points gt(+assetIn +speed, 100) = point machines where the limit is above 100 | Which switch motors see permitted speeds over 100?'
  - 'Cabinet gt(count(+feeds +assetIn), 1) = cabinets serving multiple sections | Which location cases cover more than one block?'
  - '"Northern" -sectionIn -assetIn is(Signal) bottom(+installed) = oldest signal on the Northern | Which of northern''s colour lights was fitted first?'
  - '"SSI_West" +controls +feeds with(+state "degraded") = degraded assets under SSI_West | What ssi_west equipment is in degraded condition?'
  - '"CBI7" +controls +feeds ask("WJ_314") = Does CBI7 control WJ_314? | is wj_314 worked from cbi7'
  - '"BLK_19" -assetIn -failed with(+cause "flooding") ask = Has BLK_19 ever flooded? | any flooding faults in blk_19'
  - '"Coast Line"|"Line 40":Line top(count(-sectionIn -assetIn -failed)) = Which has had more faults, Coast Line or Line 40? | line 40 vs coast line, most failures'
  - 'Line gt(count(-sectionIn -assetIn), "Valley Branch") = lines with more equipment than Valley Branch | Which corridors have a higher asset count than valley branch?'
  - '"Harbour" +supervises +controls lt(+volts, 110) = cabinets under the Harbour control centre on less than 110 V | Which location cases run from harbour control room have a supply below 110 volts?'
  - '"Harbour" +controls +feeds show(it, +km) = assets of Harbour interlocking with their chainage | Give each trackside device on the harbour ixl and its kilometre post.'
  - '"Line 40" -sectionIn -assetIn -failed +cause show(it, count(back)) = Line 40 failures by cause | How many faults of each root cause has line 40 had?'
  - 'Asset gt(sum(-failed +delay), 500) = assets responsible for more than 500 delay minutes in total | What equipment has run up over 500 minutes of delay?'
  - 'Counter without(+assetIn +sectionIn "ECL-1") count = How many axle counters are not on ECL-1? | wheel detectors outside ecl-1, count'
  - '"LX-5" -feeds +feeds others = What else is wired to the same cabinet as LX-5? | other assets on lx-5''s location case'
  - '"SN109" +assetIn +next -assetIn is(Signal) = Which signals are in the section after SN109''s? | colour lights in the next block on from sn109'
  - 'Line has(-sectionIn -assetIn lt(+inspected, 2022)) = lines with equipment last inspected before 2022 | Which routes have an asset whose inspection date is earlier than 2022?'
  - '"K22" +feeds -failed show(max(+when)) = When was the last fault on anything K22 feeds? | k22 latest failure date'
  - '"out of use" -state = What''s out of use? | list out of use ones'
  - '"mechanical" -tech count = How many mechanical ones are left? | mechanical count'
  - '"electronic" -tech top(+commissioned) = newest electronic one | Of the electronic ones, which entered service last?'
  - '"ice" -cause gt(+delay, 60) count = How often has ice caused over 60 minutes of delay? | number of ice cases with delay above 60'
  - '"degraded" -state with(+assetIn "TC-AB") = What''s degraded in TC-AB? | tc-ab degraded ones'
  - '"TC-AB" +next = Which section comes after TC-AB? | block following tc-ab'
  - '"Viaduct" -next +speed = What''s the limit in the section before Viaduct? | permitted speed of the block preceding viaduct'
  - '"LOC 12/4" +feeds = What does LOC 12/4 feed? | equipment wired to loc 12/4'
  - '"CTC-2" +supervises = Which interlockings does CTC-2 control? | ctc-2 ixls'
  - '"Harbour" +desks = How many workstations does Harbour have? | harbour desks'
  - '"Northern" +trains = How many trains a day use the Northern? | northern tpd'
  - '"Tunnel Mouth" +backup ask("true") = Does Tunnel Mouth have a battery? | is tunnel mouth battery backed'
  - '"C_881" connect("Ashby Panel":Centre) = How is C_881 connected with Ashby Panel? | route from c_881 to ashby panel in the data'
  - '"Elm Junction" describe = Tell me about Elm Junction. | elm junction overview'
  - '"2041A":Asset ask(Points) = Is 2041A a point machine? | 2041a a switch motor?'
  - 'Line top(+trains) = busiest line | Which route carries the most traffic?'
  - 'Section with(+electrified "false") top(+length) = longest unelectrified section | Which block without OLE is the longest?'
  - 'Signal between(+km, 12, 18) sort(+km) = signals between km 12 and 18 in chainage order | List colour lights from kilometre post 12 to 18, lowest first.'
  - 'Asset gt(count(-failed), 1) = assets that have failed more than once | What equipment has multiple faults?'
  - "Failure +cause top(count(back)) = What's the leading cause of failures? | most frequent root cause"
  - 'Failure top(+delay) show(+failed, +when) = Which asset had the most disruptive failure, and when? | item and date of the fault with the greatest delay'
  - 'Interlocking lt(+commissioned, "IXL-04") = interlockings older than IXL-04 | Which ixls were commissioned before ixl-04?'
  - 'Asset or(lacks(+inspected), with(+state "degraded")) count = How many assets are degraded or have never been inspected? | count equipment with no inspection date or in degraded condition'
  - 'Section lt(+speed, avg) = sections slower than average | Which blocks have a speed limit under the mean?'
  - '"SN109" show(diff(+km, "Up Starter")) = How many km further along is SN109 than Up Starter? | sn109 chainage minus up starter''s'
  - 'Cabinet lacks(+feeds) = cabinets that feed nothing | Which location cases have no equipment wired to them?'
  - '"SN109":Asset none = What aspect is SN109 showing? | sn109 sighting distance'
  - '"CBI7":Interlocking none = Who supplied CBI7? | cbi7 software version'
  - 'Failure none = Who attended each failure? | repair cost of the faults'
  - '"Coast Line" -sectionIn -assetIn is(Signal) none = How tall are the signals on the Coast Line? | manufacturer of coast line''s colour lights'
  - 'Section none = Which section is the steepest? | blocks occupied by a train right now'
  - '"Midland ROC":Centre none = What''s the phone number for Midland ROC? | who is on shift at midland roc'
  - 'Points none = Which point machine will fail next? | throw time of each switch motor'
