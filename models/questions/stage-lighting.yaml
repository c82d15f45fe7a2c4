# Model-labelled. The format is described in README.md.
classes:
  Venue: venue | theatre | house = Lyric | Corn Exchange | Studio 2 | The Old Mint | Apollo
  Bar: bar | truss | hanging position = LX1 | FOH-2 | Boom SL | TR_05 | Bridge
  Fixture: fixture | light | lantern | luminaire = U-114 | MH_07 | SP3 | Apollo | Centre Special | 2.18
  Mover: Fixture > moving head | mover
  Profile: Fixture > profile spot | ellipsoidal
  Fresnel: Fixture > fresnel | fresnel lantern
  Circuit: circuit | dimmer circuit | way = C-48 | D1/12 | CKT_203 | Dip Left | W9
  Rack: dimmer rack | rack | distro = DR-A | RK_2 | Touring Pack | Basement 1
  Cue: cue | lighting state | look = Q12 | LX 45.5 | Sunrise | Storm Flash | Q101
  Setting: setting | cue entry | channel setting
relations:
  barIn: Bar > Venue; located in | installed in | ~contains
  rackIn: Rack > Venue; located in | installed in | ~contains
  hung: Fixture > Bar; located in | rigged on | ~contains
  rackFeeds: Rack > Circuit; feeds | powers | ~fed by
  circuitFeeds: Circuit > Fixture; feeds | powers | ~fed by
  settingOf: Setting > Cue; part of | belongs to | ~has part
  target: Setting > Fixture; target | applies to | ~has setting
  seats: Venue > number; seats | seating capacity
  opened: Venue > date; opened | opening date
  trim: Bar > number; trim height | height | trim m
  swl: Bar > number; safe working load | load limit | swl
  flown: Bar > text; motorised | powered winch = true | false
  watts: Fixture > number; wattage | power | w
  weight: Fixture > number; weight | mass | kg
  beam: Fixture > number; beam angle | spread | deg
  lamp: Fixture > text; light source | lamp type = LED | tungsten | discharge
  state: Fixture > text; status | condition = working | blown | in repair
  tested: Fixture > date; last pat test | tested on | pat dt
  amps: Circuit > number; breaker rating | max current | amps
  serviced: Rack > date; last serviced | service date
  fade: Cue > number; fade time | up time | fade s
  production: Cue > text; production | show | play = Macbeth | Winter Gala | Peter Pan
  level: Setting > number; intensity | level | at
  colour: Setting > text; colour | gel | col = amber | blue | red | white
questions:
  - '"Lyric" -barIn -hung = List the fixtures at the Lyric. | lyric lanterns'
  - '"MH_07" +hung +barIn = Which venue is MH_07 hanging in? | mh_07 theatre'
  - '"U-114" -circuitFeeds -rackFeeds = Which dimmer rack powers U-114? | u-114 distro'
  - '"DR-A" +rackFeeds +circuitFeeds = What lights go out if DR-A trips? | luminaires on dr-a'
  - '"Q12" -settingOf +target = Which lights are used in Q12? | q12 fixtures'
  - '"SP3" -target +settingOf = What cues is SP3 in? | sp3 has blown, which looks are affected?'
  - '"LX1" -hung -circuitFeeds = Which circuits serve LX1? | ways for bar lx1'
  - '"C-48" +circuitFeeds +hung = Which bar does C-48 go to? | c-48 hanging position'
  - '"Sunrise" -settingOf +target +hung = Which bars are lit in Sunrise? | trusses used by the sunrise cue'
  - '"FOH-2" -hung -circuitFeeds -rackFeeds = What racks feed FOH-2? | dimmer rack for foh-2'
  - '"Storm Flash" -settingOf +colour = What colours are in Storm Flash? | storm flash gels'
  - '"Centre Special" +hung +trim = How high does Centre Special hang? | centre special trim'
  - '"Macbeth" -production -settingOf +target is(Mover) = Which movers does Macbeth use? | moving heads needed for macbeth'
  - 'Venue top(count(-barIn -hung)) = Which venue has the most lights? | theatre with the highest fixture count'
  - 'Cue top(count(-settingOf +target)) = Which cue uses the most fixtures? | look with the largest number of lanterns'
  - 'Fixture top(count(-target +settingOf), 5) = five lights that appear in the most cues | Which 5 luminaires feature in the greatest number of looks?'
  - 'Rack top(sum(+rackFeeds +circuitFeeds +watts)) = Which rack has the heaviest load in watts? | distro with the most total wattage'
  - 'Rack show(it, count(+rackFeeds +circuitFeeds)) = fixtures per dimmer rack | How many lights does each distro power?'
  - 'Venue show(it, count(-barIn -hung is(Mover))) = moving heads by venue | How many movers has each house got?'
  - "Fixture lacks(-target +settingOf) = lights that aren't in any cue | Which lanterns does no look use?"
  - "Venue lacks(-barIn -hung is(Fresnel)) = venues with no fresnels | Which theatres don't have a fresnel lantern rigged?"
  - 'Cue lacks(-settingOf +target is(Mover)) count = How many cues use no moving heads? | count looks without a mover'
  - 'Cue with(-settingOf +target +state "blown") = Which cues rely on a blown lamp? | looks with a blown fixture'
  - 'Rack with(+rackFeeds +circuitFeeds +lamp "LED") = racks with LEDs on them | Which distros power an led fixture?'
  - 'Bar gt(sum(-hung +weight), +swl) = Which bars carry more than their safe working load? | trusses where total fixture weight exceeds the load limit'
  - 'Circuit gt(sum(+circuitFeeds +watts), 2400) = circuits loaded above 2,400 W | Which ways have more than 2400 watts on them in total?'
  - 'Bar gt(count(-hung -circuitFeeds -rackFeeds), 1) = bars fed from several racks | Which trusses draw on more than one distro?'
  - 'Cue has(-settingOf +target is(Profile)) with(+production "Peter Pan") = Peter Pan cues that use a profile spot | Which looks in peter pan involve an ellipsoidal?'
  - 'Fixture gt(+hung +trim, 8) count = How many lights hang higher than eight metres? | count lanterns trimmed above 8'
  - '"Corn Exchange" -barIn -hung top(+weight) = heaviest light in the Corn Exchange | Which corn exchange fixture weighs most?'
  - '"Q101" -settingOf top(+level) +target = Which light is brightest in Q101? | fixture at the highest intensity in q101'
  - '"RK_2" +rackFeeds +circuitFeeds ask("SP3") = Is SP3 on RK_2? | does rk_2 power sp3'
  - '"LX 45.5" -settingOf +target is(Fresnel) ask = Does LX 45.5 use any fresnels? | is there a fresnel lantern in lx 45.5'
  - '"Q12"|"Sunrise":Cue top(count(-settingOf +target)) = Which uses more lights, Q12 or Sunrise? | sunrise vs q12, most fixtures'
  - 'Venue gt(count(-rackIn +rackFeeds), "Studio 2") = venues with more circuits than Studio 2 | Which houses have a higher number of ways than studio 2?'
  - '"Apollo" -barIn -hung lt(+tested, 2023) = fixtures at the Apollo theatre last PAT tested before 2023 | Which lights in the apollo venue have a test date earlier than 2023?'
  - '"Touring Pack" +rackFeeds +circuitFeeds show(it, +watts) = lights on the Touring Pack with their wattage | What does touring pack power, and how many watts is each fixture?'
  - 'Cue with(-settingOf +target "U-114") with(-settingOf +target "MH_07") = cues with both U-114 and MH_07 | Which looks use mh_07 together with u-114?'
  - '"The Old Mint" -barIn -hung +lamp show(it, count(back)) = The Old Mint''s fixtures counted by light source | How many lanterns of each lamp type are at the old mint?'
  - '"2.18" -target show(max(+level)) = What''s the brightest 2.18 ever gets? | max intensity of fixture 2.18'
  - 'Profile without(+hung +barIn "Lyric") = profile spots that aren''t at the Lyric | List ellipsoidals, leaving out the lyric''s.'
  - '"Boom SL" -hung -target +settingOf count = How many cues use Boom SL? | number of looks with something on boom sl'
  - 'Fixture with(-target +colour "amber") with(+hung "LX1") = Which lights on LX1 get set to amber? | lx1 fixtures used in amber'
  - '"tungsten" -lamp count = How many tungstens are left? | tungsten count'
  - '"in repair" -state = What''s in repair? | list those in repair'
  - '"LED" -lamp bottom(+weight) = lightest LED | Which of the leds weighs least?'
  - '"discharge" -lamp with(+hung "Bridge") = discharge ones on the Bridge | What''s on bridge with a discharge source?'
  - '"Winter Gala" -production gt(+fade, 10) = Winter Gala ones with a fade over ten seconds | What in winter gala takes longer than 10 s to come up?'
  - '"TR_05" -hung = What''s rigged on TR_05? | tr_05 lights'
  - '"Dip Left" -rackFeeds = Which rack feeds Dip Left? | dip left distro'
  - '"Basement 1" +rackFeeds ask("D1/12") = Does Basement 1 feed D1/12? | is d1/12 a way on basement 1'
  - '"Apollo" +seats = How many people does the Apollo seat? | apollo capacity'
  - '"Apollo" +beam = How wide is Apollo''s beam? | apollo spread in degrees'
  - '"MH_07" show(diff(+beam, "SP3")) = How much wider is MH_07''s beam than SP3''s? | mh_07 beam angle minus sp3'
  - '"SP3" -circuitFeeds +circuitFeeds others = What is SP3 paired with on its circuit? | other lights sharing sp3''s way'
  - '"CKT_203" connect("Q12":Cue) = How does CKT_203 come into Q12? | relation between ckt_203 and q12'
  - '"W9" describe = What do we have on W9? | w9 info'
  - '"U-114":Fixture ask(Mover) = Is U-114 a moving head? | u-114 a mover?'
  - 'Profile bottom(+beam) = tightest profile spot | Which ellipsoidal has the narrowest beam?'
  - 'Cue top(+fade) = slowest cue | Which look has the longest fade?'
  - 'Bar with(+flown "true") sortdown(+swl) = motorised bars, strongest first | Order the winch-powered trusses by load limit, descending.'
  - 'Fixture lacks(+tested) count = How many lights have never been PAT tested? | count fixtures with no test date'
  - 'Venue lt(+opened, 1900) ge(+seats, 500) = pre-1900 theatres with at least 500 seats | Which venues opened before 1900 and hold 500 or more?'
  - 'Setting +colour top(count(back)) = Which gel do we use most? | commonest colour in the settings'
  - 'Cue +production show(it, count(back)) = cues per production | How many looks does each show have?'
  - 'Rack lt(+serviced, "DR-A") = racks last serviced earlier than DR-A | Which distros have gone longer without a service than dr-a?'
  - 'Fixture between(+watts, 500, 1000) isnt(Mover) = 500 to 1000 W fixtures, not movers | Apart from moving heads, which lights draw between 500 and 1,000 watts?'
  - 'Circuit lacks(+circuitFeeds) = spare circuits with nothing on them | Which ways feed no fixture?'
  - 'Fixture or(with(+state "blown"), lacks(-circuitFeeds)) = lights that are blown or have no circuit | Which lanterns either aren''t fed by anything or have blown?'
  - '"LX 45.5" -settingOf show(+target, +level) = fixtures and levels in LX 45.5 | For lx 45.5, which light is at what intensity?'
  - '"MH_07":Fixture none = What''s the DMX address of MH_07? | who makes mh_07'
  - 'Fixture none = Which light is cheapest to hire? | fixtures with a gobo'
  - '"Lyric" -barIn -hung is(Mover) none = How fast can the Lyric''s movers pan? | fan noise of the moving heads at lyric'
  - '"Q12":Cue none = Who programmed Q12? | script page for q12'
  - 'Venue none = Which venues have wheelchair access? | ticket prices by theatre'
  - '"LX1":Bar none = How long is LX1? | what is lx1 made of'
  - '"blown" -state none = Why do the blown ones keep going? | where can I buy lamps for the blown ones'
