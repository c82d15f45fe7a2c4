# Model-labelled. The format is described in README.md.
classes:
  Aircraft: aircraft | plane | aircraft type | model = AX-320 | Skylark | Condor II | Tern 400 | Halcyon | Brandt
  Helicopter: Aircraft > helicopter | chopper
  Jet: Aircraft > jet | jet aircraft
  Maker: manufacturer | maker | company = Brandt | Aerovia | Sud Atlantique | Kawano Heavy | NAC
  Engine: engine | powerplant | motor = TF-90 | Halcyon | Griffin Mk 3 | Zephyr | PW-12
  Country: country | nation = France | Canada | Japan | Brazil | Sweden
  Order: order | purchase | deal
relations:
  maker: Aircraft > Maker; manufacturer | made by | ~makes
  engineMaker: Engine > Maker; manufacturer | made by | ~makes
  engine: Aircraft > Engine; engine | powered by | ~powers
  successor: Aircraft > Aircraft; successor | replaced by | ~predecessor
  bestSeller: Maker > Aircraft; best-selling model | top seller | ~best-selling model of
  latestEngine: Maker > Engine; latest engine | newest engine | ~latest engine of
  home: Maker > Country; country | based in | ~home of
  speed: Aircraft > number; speed | maximum speed | kmh
  seats: Aircraft > number; seats | seating capacity | pax
  thrust: Engine > number; thrust | power | kn
  weight: Engine > number; weight | dry mass
  staff: Maker > number; employees | workforce
  population: Country > number; population | inhabitants
  flew: Aircraft > date; first flight | introduced | maiden flight
  engineIntro: Engine > date; introduced | in service since
  founded: Maker > date; founded | established
  role: Aircraft > text; role | category = airliner | fighter | trainer | freighter
  inProduction: Aircraft > text; in production | still built = true | false
  kind: Engine > text; engine type | category = turbofan | turboprop | piston
  ordered: Order > Aircraft; aircraft | type ordered | ~orders
  buyer: Order > Country; buyer | customer country | ~placed
  quantity: Order > number; quantity | units
  signed: Order > date; order date | signed
questions:
  - 'Aircraft top(+speed) = what is the fastest plane in the world | quickest aircraft ever made'
  - 'Aircraft bottom(+speed) +maker = who makes the slowest plane | manufacturer of the least speedy aircraft'
  - 'Aircraft top(+seats) = what is the biggest plane | which aircraft holds the most people'
  - 'Aircraft bottom(+seats) +speed = how fast is the smallest plane | speed of the aircraft with fewest seats'
  - 'Aircraft bottom(+flew) = which plane flew first | could you tell me the oldest aircraft'
  - 'Aircraft top(+flew) +engine = what engine does the newest plane have | powerplant of the latest aircraft'
  - 'Engine top(+thrust) = what is the most powerful engine | strongest motor of all'
  - 'Engine bottom(+weight) -engine = which planes use the lightest engine | aircraft powered by the motor that weighs least'
  - 'Engine bottom(+thrust) +weight = how heavy is the weakest engine | weight of the least powerful motor'
  - 'Engine bottom(+engineIntro) +engineMaker = who made the first engine | maker of the oldest powerplant'
  - 'Maker top(+staff) = what is the biggest manufacturer | largest plane company in the world'
  - 'Maker bottom(+founded) +home = where is the oldest manufacturer | country of the earliest founded maker'
  - "Maker top(+staff) -maker top(+speed) +seats = how many seats does the fastest plane of the biggest maker have | seating of the largest company's quickest aircraft"
  - 'Country top(+population) -home bottom(+founded) = what is the oldest maker in the most populous country | earliest company of the nation with most people'
  - 'Engine top(+thrust) -engine bottom(+flew) +speed = how fast is the oldest plane with the strongest engine | speed of the first aircraft to use the most powerful motor'
  - "Maker top(+founded) -engineMaker top(+weight) = what is the heaviest engine from the youngest company | the newest maker's weightiest motor"
  - '"Aerovia" +bestSeller = what is aerovia''s best-selling model | top seller of the company aerovia'
  - '"NAC" +bestSeller +speed = how fast is the best selling plane of nac | speed of nac''s top seller'
  - '"Kawano Heavy" +latestEngine = what is the latest engine from kawano heavy | kawano heavy''s newest engine'
  - '"Aerovia" +latestEngine +thrust = how powerful is the newest engine of aerovia | thrust of aerovia''s latest engine'
  - '"Kawano Heavy" -maker top(+flew) = what is the latest plane from kawano heavy | kawano heavy''s newest aircraft'
  - '"Kawano Heavy" -engineMaker bottom(+engineIntro) = what was the first engine from kawano heavy | oldest motor that kawano heavy made'
  - 'Maker bottom(+staff) +bestSeller = what is the top seller of the smallest maker | best-selling model of the company with fewest employees'
  - '"Skylark" -bestSeller = whose best-selling model is the skylark | skylark is the top seller of which company'
  - '"France" -home +bestSeller = what are the best-selling models of the french makers | top seller of each manufacturer in france'
  - '"Sud Atlantique" +latestEngine -engine count = how many planes use the latest engine from sud atlantique | number of aircraft powered by sud atlantique''s newest engine'
  - '"Halcyon" +seats = how many people fit in a halcyon | seating capacity of the halcyon plane'
  - '"Halcyon" +thrust = how powerful is the halcyon | thrust of the halcyon engine'
  - '"Halcyon" +engineMaker = who makes the halcyon engine | manufacturer of the motor called halcyon'
  - '"Halcyon" +maker = who makes the halcyon plane | manufacturer of the aircraft named halcyon'
  - '"Brandt" +staff = how many people work at brandt | how big is the company brandt'
  - '"Brandt" +flew = when did the brandt first fly | maiden flight of the brandt aircraft'
  - '"Brandt":Maker describe = tell me about the company brandt | what do you know of brandt, the manufacturer'
  - '"AX-320" +speed = what is the maximum speed of the ax-320 | how fast can an ax-320 go'
  - '"Condor II" +maker +home = what country is the condor ii from | where is the maker of condor ii based'
  - '"Tern 400" +engine +engineMaker = who builds the engines for the tern 400 | tern 400 engine supplier'
  - '"Skylark" +successor +flew = when did the plane that replaced the skylark first fly | maiden flight of skylark''s successor'
  - '"Tern 400" -successor = what came before the tern 400 | which aircraft did tern 400 replace'
  - '"AX-320" -ordered +buyer = who bought the ax-320 | countries that ordered ax-320s'
  - '"Brazil" -buyer +ordered top(+speed) = what is the fastest plane brazil has ordered | quickest aircraft bought by brazil'
  - 'Order top(+quantity) +buyer = who placed the biggest order | customer country of the largest deal'
  - 'Order top(+signed) +ordered = what plane was in the latest order | aircraft of the most recent purchase'
  - '"Skylark" -ordered show(sum(+quantity)) = how many skylarks have been ordered in total | all skylark units ordered, added up'
  - '"Canada" -home show(sum(+staff)) = how many people work for canadian makers altogether | combined workforce of manufacturers in canada'
  - 'Jet show(avg(+speed)) = how fast is the average jet | mean speed of jet aircraft'
  - 'Maker top(count(-maker)) = who makes the most models | company with the greatest number of aircraft types'
  - 'Engine top(count(-engine)) +thrust = how strong is the most widely used engine | thrust of the motor that powers most aircraft'
  - '"Condor II" +engine -engine others count = how many other planes have the same engine as the condor ii | number of aircraft sharing condor ii''s powerplant'
  - '"Japan" -home -maker count = how many japanese planes are there | count aircraft types made by companies in japan'
  - 'Aircraft gt(+speed, "Condor II") = what planes are faster than the condor ii | aircraft that outrun condor ii'
  - 'Engine lt(+weight, "TF-90") count = how many engines are lighter than the tf-90 | number of motors weighing less than tf-90'
  - 'Maker lt(+founded, "Aerovia") = which makers are older than aerovia | companies set up before aerovia'
  - '"Zephyr"|"PW-12":Engine top(+thrust) = which is stronger, the zephyr or the pw-12 | more powerful of pw-12 and zephyr'
  - '"AX-320":Aircraft gt(+seats, "Tern 400") ask = is the ax-320 bigger than the tern 400 | does ax-320 seat more than tern 400'
  - '"Griffin Mk 3":Engine show(diff(+weight, "Zephyr")) = how much heavier is the griffin mk 3 than the zephyr | weight difference, griffin mk 3 and zephyr'
  - '"fighter" -role top(+speed) = what is the fastest fighter | quickest of all the fighters'
  - '"trainer" -role count = how many trainers are there | number of training planes'
  - '"airliner" -role with(+maker "NAC") = list the nac airliners | which airliners does nac make'
  - '"turboprop" -kind bottom(+engineIntro) = what was the first turboprop | oldest of the turboprops'
  - '"airliner" -role gt(+seats, 300) = airliners with more than 300 seats | which passenger planes hold over 300'
  - 'Aircraft with(+inProduction "true") bottom(+flew) = oldest plane still being built | which aircraft in production flew earliest'
  - 'Helicopter top(+speed) +maker = who makes the fastest helicopter | manufacturer of the quickest chopper'
  - 'Jet bottom(+flew) +flew = when did the first jet fly | maiden flight date of the oldest jet'
  - 'Aircraft lacks(-ordered) = which planes has nobody ordered | aircraft with no orders'
  - 'Country lacks(-home) top(+population) = biggest country with no manufacturer | most populous nation that has no plane maker'
  - 'Aircraft between(+flew, 1950, 1959) top(+speed) = fastest plane of the 1950s | quickest aircraft first flown from 1950 to 1959'
  - 'Aircraft top(+seats, 3) show(it, +seats) = three biggest planes and how many they seat | top 3 aircraft by seats, with the numbers'
  - '"Aerovia" -maker sortdown(+speed) = aerovia planes from fastest to slowest | list what aircraft aerovia makes, quickest first'
  - 'Aircraft +role show(it, max(back +speed)) = highest speed for each role | per category of aircraft what is the greatest speed'
  - '"NAC" +bestSeller ask("AX-320") = is the ax-320 nac''s best-selling model | is the top seller at nac the ax-320'
  - 'Engine top(ratio(+thrust, +weight)) = which engine is strongest for its weight | best thrust to weight ratio'
  - 'Aircraft none = what is the safest plane | which aircraft is the cheapest'
  - 'Engine none = which engine is the loudest | thirstiest motor in the world'
  - 'Aircraft top(+speed) none = how far can the fastest plane fly | wingspan of the quickest aircraft'
  - '"Skylark":Aircraft none = how high can the skylark fly | who designed the skylark'
  - '"Aerovia" +bestSeller none = how much does aerovia''s top seller cost | why is the best-selling model of aerovia so popular'
  - 'Maker none = which is the most profitable maker | richest aircraft company'
  - '"Halcyon":Engine none = how much fuel does the halcyon engine burn | how hot does the motor halcyon run'
