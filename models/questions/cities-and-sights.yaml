# Model-labelled. The format is described in README.md.
classes:
  City: city | town | destination = Porto | Krakow | Kyoto | Valparaiso | Split | Victoria
  Country: country | nation = Portugal | Poland | Japan | Chile | Croatia
  Sight: tourist attraction | sight | landmark = Tower of Winds | Ponte Velha | Pier 17 | Victoria | Old Mint | Moss Garden
  Church: Sight > church | place of worship
  Person: person | figure = Duarte Pinho | Zofia Wrona | Hideo Mori | Ana de la Cruz | Brother Anselm
  River: river | waterway = Douro | Vistula | Kamo | Little Ouse
  Mayoralty: mayoral term | government position
  Twinning: twinning | sister city agreement
  Commission: design commission | building project | construction
  Residence: place lived | residence
relations:
  country: City > Country; country | contained by | ~contains
  capital: Country > City; capital | seat of government | ~capital of
  river: City > River; located next to body of water | on river | ~cities
  population: City > number; population | pop total
  elevation: City > number; elevation | altitude
  founded: City > date; date founded | established
  climate: City > text; climate | climate type = oceanic | mediterranean | continental
  zone: City > text; time zone | tz = CET | JST | WET
  attraction: City > Sight; tourist attractions | points of interest | ~near travel destination
  height: Sight > number; structure height | height
  visitors: Sight > number; visitors per year | footfall
  ticket: Sight > number; admission fee | ticket price
  opened: Sight > date; opened | date of opening
  style: Sight > text; architectural style | style = Gothic | Baroque | Art Deco | Modernist
  listed: Sight > text; world heritage | unesco listed = true | false
  namesake: Sight > Person; named after | dedicated to | ~namesakes
  works: Commission > Sight; structure | building | ~construction history
  architect: Commission > Person; architect | designer | ~commissions
  patron: Commission > Person; client | commissioned by | ~projects funded
  cost: Commission > number; cost | budget
  officials: City > Mayoralty; governing officials | head of government | ~jurisdiction
  mayor: Mayoralty > Person; office holder | incumbent | ~positions held
  elected: Mayoralty > date; from | start date
  twinning: City > Twinning; twinning | partnerships | ~signing city
  twin: Twinning > City; partner city | twinned body | ~partner in
  signed: Twinning > date; signed | since
  resident: Residence > Person; person | resident | ~places lived
  place: Residence > City; location | place | ~residents
  birthplace: Person > City; place of birth | born in | ~people born here
  grave: Person > Sight; place of burial | resting place | ~interred here
  length: River > number; length | length km
  mouth: River > River; mouth | flows into | ~tributaries
questions:
  - '"Porto" +attraction = what to see in porto | things to do in porto'
  - '"Krakow" +river = what water runs through krakow | krakow sits on the banks of what'
  - '"Old Mint" +ticket = how much to get into the old mint | what do they charge at old mint'
  - '"Tower of Winds" +height = how tall is the tower of winds | how far up does tower of winds go'
  - '"Kyoto" +climate = what''s the weather like in kyoto | kyoto typical conditions'
  - '"Moss Garden" -attraction = where is the moss garden | where do i go to see moss garden'
  - '"Zofia Wrona" +grave = where is zofia wrona''s tomb | where do zofia wrona''s bones lie'
  - '"Split" +zone = what time are they on in split | split clocks follow what'
  - '"Valparaiso" +elevation = how high up is valparaiso | valparaiso meters above the sea'
  - '"Kamo" +mouth = where does the kamo end up | what does the kamo empty into'
  - '"Ponte Velha" -works +architect = who designed ponte velha | Who drew up the plans for Ponte Velha?'
  - '"Old Mint" -works +patron = who paid for the old mint | Who had the Old Mint built?'
  - '"Porto" +officials +mayor = who has run porto | Porto''s mayors'
  - '"Krakow" +officials eq(+elected, 2002) +mayor = who became mayor of krakow in 2002 | Who took charge of Krakow in 2002?'
  - '"Kyoto" +twinning +twin = what are kyoto''s sister cities | Who is Kyoto paired with?'
  - '"Split" +twinning with(+twin "Porto") +signed = when did split twin with porto | Since when has Split had Porto as a sister city?'
  - '"Hideo Mori" -resident +place = where did hideo mori live | Which towns were home to Hideo Mori?'
  - '"Duarte Pinho" -architect with(+patron "Ana de la Cruz") +works = what did duarte pinho build for ana de la cruz | Ana de la Cruz hired Duarte Pinho to design what?'
  - '"Pier 17" -works +cost = how much was spent building pier 17 | What was the bill for putting up Pier 17?'
  - '"Valparaiso" +twinning eq(+signed, 1991) +twin = who did valparaiso pair up with in 1991 | Valparaiso''s 1991 sister city'
  - '"Old Mint" +namesake +birthplace +country = homeland of the hometown of the old mint''s eponym | The person Old Mint honours was born in what land?'
  - '"Kamo" +mouth +mouth +length = how long is the outlet of the kamo''s outlet | the run of the stream fed by the stream that the Kamo feeds'
  - '"Porto" +country +capital +attraction = what''s worth a look in the main city of porto''s nation | Porto''s land''s seat of power''s must-sees'
  - '"Tower of Winds" -works +architect +grave = tomb of the tower of winds'' designer | Where does the man behind the plans of the Tower of Winds rest?'
  - '"Krakow" +river -river +population = how big are the towns on krakow''s waterway | headcounts of the places along the stream of Krakow'
  - '"Brother Anselm" +grave -attraction +climate = weather in the town of brother anselm''s tomb | Brother Anselm''s resting spot''s city''s climate'
  - '"Zofia Wrona" +birthplace -birthplace +grave = graves of the natives of zofia wrona''s hometown | Where do Zofia Wrona''s birth town''s sons and daughters lie?'
  - '"Kyoto" +twinning +twin +river = what flows through kyoto''s sister towns | the waters of the partners of Kyoto'
  - '"Chile" +capital +country -country = all the towns of the nation of chile''s main city | Chile''s capital''s land''s places'
  - '"Moss Garden" -attraction +officials +mayor = who''s been boss of the moss garden''s town | the city chiefs of the home of Moss Garden'
  - 'Sight lacks(+visitors) = Which attractions have no visitor figures? | sights missing footfall'
  - 'City has(-capital) = Which cities are capitals? | towns that are a seat of government'
  - 'Sight with(+namesake "Duarte Pinho") bottom(+ticket) = Cheapest place to visit that''s named for Duarte Pinho | Of the sights dedicated to Duarte Pinho, which has the lowest admission?'
  - 'Twinning show(min(+signed)) = When was the first twinning signed? | date of the earliest sister city agreement'
  - '"Valparaiso" +country -country count = How many cities are in Valparaiso''s country? | number of towns in the nation containing valparaiso'
  - 'Sight gt(count(-grave), "Old Mint") count = How many landmarks hold more burials than the Old Mint? | count sights with more people interred than old mint'
  - 'Commission bottom(+cost, 3) +works = What was built in the three cheapest projects? | structures of the 3 lowest-budget commissions'
  - 'Mayoralty with(+mayor "Hideo Mori") top(+elected) -officials = Where was Hideo Mori most recently mayor? | city of hideo mori''s latest mayoral term'
  - '"Douro" -mouth count = How many rivers feed the Douro? | douro tributary count'
  - '"Porto" +officials sortdown(+elected) show(+mayor, +elected) = Porto''s mayors with start dates, newest first | list who led porto and from when in reverse date order'
  - '"Croatia" -country show(sum(+population)) = How many people live in Croatia''s cities altogether? | summed pop of croatian towns'
  - '"Kamo" +mouth ask("Vistula") = Does the Kamo run into the Vistula? | is the kamo a vistula tributary'
  - 'City or(gt(+elevation, 1000), with(+country "Chile")) = Cities above 1,000 m or in Chile | Which destinations are either Chilean or higher than 1000?'
  - 'Commission gt(+cost, 2000000) +works count = How many buildings had a project costing over 2 million? | number of structures with a commission budget above 2,000,000'
  - 'City show(it, +elevation, +climate) = Give me the altitude and climate for every city. | towns with elevation and climate type'
  - 'Country lacks(+capital) = Which countries have no capital recorded? | nations missing a seat of government'
  - '"Victoria" -grave ask("Brother Anselm") = Is Brother Anselm buried at Victoria? | does victoria hold brother anselm''s remains'
  - '"Split" +twinning +twin show(it, +zone, +climate) = Split''s sister cities with time zone and climate | What tz and climate type does each twin of Split have?'
  - '"Split" lt(+founded, 1000) ask = Was Split around before 1000? | split established earlier than the year 1000?'
  - 'River count = How many rivers are there? | number of waterways'
  - 'City +climate show(it, count(back)) = How many cities have each kind of climate? | towns per climate type'
  - 'Church top(+height) = tallest church | Which place of worship reaches highest?'
  - '"Krakow" +attraction isnt(Church) top(+visitors) = Busiest sight in Krakow that isn''t a church | Churches aside, what draws the most people in Krakow?'
  - '"Porto" +attraction with(+listed "true") = Which Porto sights are world heritage? | unesco places in porto'
  - 'Person top(count(-architect +works)) = Who designed the most buildings? | architect with the highest number of structures'
  - '"Kyoto" +attraction le(+ticket, 10) sort(+ticket) = Kyoto attractions costing 10 or less, cheapest first | What can I see in Kyoto for at most ten, ordered by price?'
  - 'City lacks(+twinning) count = How many cities have no sister city? | count untwinned towns'
  - 'Sight top(times(+visitors, +ticket)) = Which attraction takes most money, visitors times ticket price? | highest footfall multiplied by admission fee'
  - '"Douro" show(diff(+length, "Kamo")) = How much longer is the Douro than the Kamo? | douro minus kamo in km'
  - '"Hideo Mori" connect("Pier 17":Sight) = What''s Hideo Mori''s connection to Pier 17? | how are hideo mori and pier 17 related'
  - '"Japan" -country +attraction = What should a tourist see in Japan? | japan landmarks'
  - '"Ponte Velha" -attraction +country = What country is Ponte Velha in? | ponte velha nation'
  - '"Duarte Pinho" -architect +works -attraction = Where can I see Duarte Pinho''s buildings? | towns with something designed by duarte pinho'
  - '"Krakow" -place +resident = What famous people lived in Krakow? | one-time krakow locals'
  - '"Ana de la Cruz" -mayor -officials = Where was Ana de la Cruz mayor? | town that ana de la cruz ran'
  - '"Vistula" -river +country = Which countries does the Vistula pass through? | nations with towns on the vistula'
  - '"Gothic" -style count = How many Gothic ones are there? | gothic tally'
  - '"Baroque" -style with(-attraction "Porto") = Baroque in Porto | What''s Baroque among Porto''s sights?'
  - '"Art Deco" -style bottom(+opened) = oldest Art Deco | Which Art Deco one opened first?'
  - '"mediterranean" -climate lt(+population, 200000) = mediterranean places under 200,000 people | Where is it mediterranean with fewer than 200000 residents?'
  - '"CET" -zone = Which ones are on CET? | list everything in cet'
  - '"Split" +officials +mayor none = What party were Split''s mayors in? | salary of the mayor of split'
  - '"Old Mint":Sight none = is the old mint wheelchair accessible | What time does the Old Mint close?'
  - '"Kyoto":City none = best hotels in kyoto | How do I get from the airport to Kyoto?'
  - 'River none = Which river is the deepest? | cleanest waterway for swimming'
  - '"Porto" +attraction none = Which Porto sights allow dogs? | parking at porto''s attractions'
  - '"Zofia Wrona":Person none = when was zofia wrona born | Who did Zofia Wrona marry?'
  - 'City none = Which city is safest? | town with the cheapest rent'
