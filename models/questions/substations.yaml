# Model-labelled. The format is described in README.md.
classes:
  Station: substation | station | switchyard = Marlow Grid | SS-114 | Eastgate | Kirkby 132 | Quarry
  Bay: bay | switchgear bay | panel = E01 | BAY_12 | J04 | Coupler North | H7
  Device: device | equipment | apparatus | asset = Q0-12 | TX1 | CB_405 | 89-L2 | GT-2B | Old Faithful
  Breaker: Device > circuit breaker | breaker
  Transformer: Device > transformer | power transformer
  Disconnector: Device > disconnector | isolator
  Relay: relay | protection relay | ied = F87-T1 | REL_21 | P543-A | K50 | Backup West
  Feeder: feeder | circuit | outgoing line = FDR-6 | 11K07 | Quarry | Mill Road | Hospital Ring
  District: district | supply area | neighbourhood = Northfield | Dockside | Zone 9 | St Annes
  Trip: trip | trip event | protection operation
relations:
  bayOf: Bay > Station; part of | contained in | ~has part | ~contains
  deviceOf: Device > Bay; part of | contained in | ~has part | ~contains
  protects: Relay > Device; protects | acts on | ~protected by
  bayFeeds: Bay > Feeder; feeds | supplies | ~fed by
  feederFeeds: Feeder > District; feeds | supplies | ~fed by
  source: Station > Station; fed by | supplied from | ~feeds
  raised: Trip > Relay; raised by | source | ~has event
  kv: Bay > number; nominal voltage | voltage level | kv
  amps: Device > number; rated current | current rating | in a
  mass: Device > number; weight | mass | kg
  built: Device > date; manufactured | build date | yom
  tested: Device > date; last tested | test date
  medium: Device > text; insulation | insulating medium = SF6 | oil | vacuum | air
  position: Device > text; position | switch state | pos = open | closed | earthed
  vendor: Relay > text; vendor | make | mfr = Protecta | Voltek | Hanse
  pickup: Relay > number; pickup current | pickup setting | i set
  length: Feeder > number; length | route length | km
  load: Feeder > number; peak load | max demand | mw
  buried: Feeder > text; underground | buried | ug flag = true | false
  customers: District > number; customers | connections | cust cnt
  energised: Station > date; energised | commissioned | in service since
  when: Trip > date; occurred | event date | ts
  minutes: Trip > number; outage duration | minutes off
  cause: Trip > text; cause | fault cause = lightning | tree contact | overload | wildlife
questions:
  - '"Marlow Grid" -bayOf -deviceOf is(Transformer) = Which transformers are at Marlow Grid? | marlow grid power transformers'
  - '"CB_405" +deviceOf +bayOf = What substation is CB_405 in? | I need to get to cb_405, which station do I drive to?'
  - '"Dockside" -feederFeeds -bayFeeds +bayOf = Which substation supplies Dockside? | station behind dockside''s power'
  - '"Eastgate" -bayOf +bayFeeds = List the feeders out of Eastgate. | eastgate outgoing circuits'
  - '"SS-114" -bayOf +bayFeeds +feederFeeds = Which districts go dark if we lose SS-114? | neighbourhoods served by ss-114'
  - '"FDR-6" -bayFeeds -deviceOf is(Breaker) = Which breaker is on FDR-6? | circuit breaker for feeder fdr-6'
  - '"E01" -deviceOf -protects = What relays does bay E01 have? | e01 ieds'
  - '"F87-T1" +protects +deviceOf = Which bay does F87-T1 cover? | panel for relay f87-t1'
  - '"TX1" -protects -raised count = How many trips has TX1 had? | tx1 trip event count'
  - '"Q0-12" +deviceOf +kv = What voltage is Q0-12 at? | q0-12 kv'
  - '"Mill Road" -bayFeeds +bayOf = Which station does Mill Road come out of? | mill road source substation'
  - '"GT-2B" -protects -raised show(max(+when)) = When did GT-2B last trip? | most recent trip date for gt-2b'
  - 'Station top(count(-bayOf -deviceOf is(Breaker))) = Which substation has the most breakers? | station with the highest circuit breaker count'
  - 'Station show(it, count(-bayOf +bayFeeds)) = feeders per substation | How many outgoing lines does each station have?'
  - 'Station top(sum(-bayOf +bayFeeds +feederFeeds +customers)) = Which substation serves the most customers? | station with the largest total of connections'
  - 'Device top(count(-protects -raised), 3) = the three devices with the most trips | Which 3 assets have tripped most often?'
  - "Station lacks(-bayOf -deviceOf is(Transformer)) = substations with no transformer | Which switchyards don't contain a power transformer?"
  - 'Bay lacks(-deviceOf -protects) = Which bays have no relay? | panels without any ied'
  - 'Bay lacks(-deviceOf is(Disconnector)) count = How many bays are missing an isolator? | number of panels with no disconnector'
  - 'Station with(-bayOf -deviceOf +medium "SF6") = Which substations have SF6 gear? | stations holding sf6 insulated equipment'
  - 'Station ge(count(-bayOf -deviceOf is(Transformer)), 2) = stations with at least two transformers | Which substations have 2 or more power transformers?'
  - 'Transformer gt(+deviceOf +kv, 100) = transformers above 100 kV | Which power transformers operate at more than 100 kv?'
  - 'Breaker with(+deviceOf +bayOf "Kirkby 132") with(+position "open") = Which breakers are open at Kirkby 132? | kirkby 132 open circuit breakers'
  - '"Eastgate" -bayOf -deviceOf bottom(+built) = What''s the oldest piece of equipment at Eastgate? | earliest manufactured device in eastgate'
  - '"SS-114" -bayOf +bayFeeds show(sum(+length)) = How many km of feeder does SS-114 have in total? | combined length of ss-114''s circuits'
  - '"Marlow Grid" -bayOf +bayFeeds +feederFeeds ask("St Annes") = Does Marlow Grid supply St Annes? | is st annes one of marlow grid''s districts'
  - '"89-L2" +deviceOf +bayOf ask("Eastgate") = Is 89-L2 at Eastgate? | check whether 89-l2 sits in eastgate substation'
  - '"Eastgate"|"SS-114":Station top(count(-bayOf -deviceOf)) = Which has more equipment, Eastgate or SS-114? | ss-114 or eastgate, higher device count'
  - 'Station gt(count(-bayOf +bayFeeds), "Marlow Grid") = substations with more feeders than Marlow Grid | Which stations beat marlow grid on number of circuits?'
  - 'Device with(-protects -raised +cause "lightning") = What equipment has tripped because of lightning? | assets with lightning trips'
  - 'Device gt(sum(-protects -raised +minutes), 120) = devices with over 120 minutes of outage in total | Which assets have been off for more than 120 minutes all told?'
  - 'District gt(count(-feederFeeds -bayFeeds +bayOf), 1) = Which districts are supplied by more than one substation? | supply areas with multiple stations'
  - '"Hospital Ring" -bayFeeds -deviceOf -protects +vendor = Who made the relays on Hospital Ring? | hospital ring relay vendors'
  - '"Quarry" -bayOf -deviceOf is(Breaker) show(it, +amps) = breakers at Quarry substation with their current ratings | For the quarry station, list each circuit breaker and how many amps it takes.'
  - '"Kirkby 132" -bayOf -deviceOf +medium show(it, count(back)) = Break down Kirkby 132''s equipment by insulation. | number of devices per insulating medium at kirkby 132'
  - '"Old Faithful" +deviceOf -deviceOf others = What else is in the same bay as Old Faithful? | other equipment in old faithful''s panel'
  - '"Voltek" -vendor +protects +deviceOf +bayOf = Which substations use Voltek relays? | stations with voltek protection'
  - 'Feeder without(-bayFeeds +bayOf "Eastgate") gt(+load, 8) = feeders over 8 MW that don''t come from Eastgate | Excluding eastgate''s, which circuits peak above eight megawatts?'
  - 'Bay top(sum(-deviceOf +mass)) = Which bay carries the most weight? | panel with the heaviest equipment in total'
  - '"J04" +bayFeeds +feederFeeds show(sum(+customers)) = How many customers hang off J04 in all? | total connections supplied through bay j04'
  - 'Station has(-bayOf -deviceOf is(Breaker) lt(+built, 1980)) = Which stations still have pre-1980 breakers? | substations with a circuit breaker built before 1980'
  - '"H7" -deviceOf -protects -raised ge(+when, 2024) ask = Has H7 had any trips since 2024? | any trip events in bay h7 in 2024 or later'
  - '"earthed" -position = What''s earthed? | list the earthed ones'
  - '"oil" -medium count = how many are oil-filled | number of oil insulated ones'
  - '"vacuum" -medium top(+amps) = highest rated vacuum one | Of the vacuum types, which carries the most current?'
  - '"overload" -cause gt(+minutes, 30) count = How many overloads lasted longer than 30 minutes? | count of overload cases over 30 min'
  - '"closed" -position with(+deviceOf "BAY_12") = What is closed in BAY_12? | bay_12 closed ones'
  - '"P543-A" +protects = What does P543-A protect? | device covered by p543-a'
  - '"TX1" -protects bottom(+pickup) +vendor = Who makes the TX1 relay with the lowest pickup? | vendor of the lowest-set relay on tx1'
  - '"Kirkby 132" +source = Which station is Kirkby 132 fed from? | kirkby 132 upstream substation'
  - '"Marlow Grid" -source count = How many substations does Marlow Grid feed? | number of stations downstream of marlow grid'
  - '"Zone 9" -feederFeeds = Which circuits supply Zone 9? | zone 9 feeders'
  - '"Northfield" +customers = How many customers are in Northfield? | northfield cust cnt'
  - '"Quarry" +length = How long is Quarry? | quarry route km'
  - '"Marlow Grid" lt(+energised, "SS-114") ask = Is Marlow Grid older than SS-114? | was marlow grid energised before ss-114'
  - '"K50" connect("Eastgate":Station) = What has K50 got to do with Eastgate? | path from k50 to eastgate'
  - '"GT-2B" describe = What do we know about GT-2B? | gt-2b asset record'
  - '"89-L2":Device ask(Disconnector) = Is 89-L2 an isolator? | is 89-l2 classed as a disconnector'
  - 'Transformer top(+mass) = heaviest transformer | Which power transformer weighs most?'
  - 'Breaker lacks(+tested) = breakers that have never been tested | Which circuit breakers have no test date?'
  - 'Feeder with(+buried "false") top(+length, 5) = five longest overhead feeders | Of the circuits that aren''t underground, which 5 run furthest?'
  - 'Trip +cause top(count(back)) = What causes most trips? | top fault cause by frequency'
  - 'Trip +cause show(it, avg(back +minutes)) = average outage duration for each cause | By fault cause, how long are we off on average?'
  - 'Relay lacks(-raised) = Which relays have never operated? | ieds with no trip events'
  - 'Device between(+built, 1990, 1999) not("Old Faithful") = equipment built in the 1990s other than Old Faithful | Old faithful aside, which devices were manufactured from 1990 to 1999?'
  - 'Relay lt(+pickup, "Backup West") sort(+pickup) = relays set lower than Backup West, lowest first | Sort ascending by pickup the ieds whose pickup is under backup west''s.'
  - 'Feeder top(ratio(+load, +length)) = Which feeder has the highest load per km? | circuit with most mw relative to its length'
  - 'Feeder or(gt(+load, 10), with(+buried "true")) count = How many feeders are underground or peak above 10 MW? | count circuits with demand over ten or that are buried'
  - '"REL_21" -raised show(+when, +cause) = dates and causes of REL_21''s trips | When did rel_21 operate, and from what cause each time?'
  - 'District lt(+customers, avg) = districts with fewer customers than average | Which supply areas are below the mean for connections?'
  - 'Bay eq(+kv, 33) count = How many 33 kV bays are there? | count panels at 33 kv'
  - '"11K07" show(diff(+load, "FDR-6")) = How much higher is the peak on 11K07 than on FDR-6? | 11k07 max demand less fdr-6''s'
  - '"SS-114":Station none = What''s the postcode of SS-114? | who holds the keys to ss-114'
  - 'Transformer none = Which transformer runs hottest? | tap position of each transformer'
  - '"Eastgate" -bayOf -deviceOf is(Breaker) none = What did the breakers at Eastgate cost? | serial numbers of eastgate''s circuit breakers'
  - '"P543-A":Relay none = Which firmware is P543-A on? | p543-a ip address'
  - 'Feeder none = Which feeders should we reinforce? | conductor cross-section for each circuit'
  - '"Dockside":District none = What''s the average income in Dockside? | forecast dockside demand'
  - '"open" -position none = Who switched the open ones? | why are the open ones open'
