# Model-labelled. The format is described in README.md.
classes:
  Telescope: telescope | scope | instrument = Halvorsen Reflector | KT-4 | Big Ear Two | Sentinel | Vega | LMT 350
  Radio: Telescope > radio telescope | radio dish
  Observatory: observatory | site | station = Cerro Pardo | Mount Ansel | Kalgor Flats | Skyline | ORM-South
  Target: target | object | source = NGC 4417 | Vega | Heron Nebula | HD 90211 | Spindle | J0437-47
  Galaxy: Target > galaxy | extragalactic object
  Star: Target > star | stellar source
  Astronomer: astronomer | observer | researcher = Mira Castell | Yusuf Demir | L. Achterberg | Keiko Mori | Sam Frost
  Institute: institute | university | institution = Tarn Institute | UCSA | Weller College | Polar Astrophysics Centre
  Observation: observation | exposure | pointing
relations:
  site: Telescope > Observatory; located at | site | installed at | ~hosts
  aperture: Telescope > number; aperture | diameter | diam m
  focal: Telescope > number; focal length | fl | focal len m
  firstLight: Telescope > date; first light | commissioned | in service since
  state: Telescope > text; status | operating state = operational | maintenance | decommissioned
  altitude: Observatory > number; altitude | elevation | elev m
  clearNights: Observatory > number; clear nights | clear nights per year | usable nights
  country: Observatory > text; country | nation = Chile | Spain | Australia | South Africa
  runBy: Observatory > Institute; operated by | run by | operator | ~operates
  distance: Target > number; distance | light years | dist ly
  luminosity: Target > number; luminosity | intrinsic brightness | lum
  mass: Target > number; mass | solar masses | msol
  discovered: Target > date; discovery date | discovered | disc yr
  constellation: Target > text; constellation | const | sky region = Orion | Lyra | Virgo | Cygnus | Carina
  discoverer: Target > Astronomer; discovered by | discoverer | ~discovered object
  affiliation: Astronomer > Institute; affiliation | works at | affil | ~employs
  using: Observation > Telescope; telescope | taken with | tel | ~made observation
  target: Observation > Target; target | object observed | obj | ~observed in
  observer: Observation > Astronomer; observer | principal investigator | pi | ~led observation
  night: Observation > date; observation date | night | date obs
  exposure: Observation > number; exposure time | exptime | integration seconds
  seeing: Observation > number; seeing | fwhm | seeing arcsec
  band: Observation > text; band | filter | waveband = infrared | visible | ultraviolet | h-alpha
  public: Observation > text; public | released | open data = true | false
questions:
  - '"LMT 350" -using +target = What has LMT 350 looked at? | objects observed with lmt 350'
  - '"Heron Nebula" -target +using = Which scopes have been pointed at the Heron Nebula? | heron nebula was imaged by what instruments'
  - '"Keiko Mori" -observer +using +site = Where has Keiko Mori observed from? | observatories whose telescopes keiko mori has used'
  - '"NGC 4417" -target +observer = Who has data on NGC 4417? | astronomers that observed ngc 4417'
  - '"KT-4" +site +country = What country is KT-4 in? | kt-4 nation'
  - '"Weller College" -runBy -site = What telescopes does Weller College have? | instruments at sites run by weller college'
  - '"Spindle" +discoverer +affiliation = Where does the person who found the Spindle work? | institution of spindle''s discoverer'
  - '"Spindle" show(+distance, +luminosity) = How far away and how bright is the Spindle? | spindle distance, luminosity'
  - 'Telescope top(+aperture) = biggest telescope by mirror size | Which scope has the widest aperture?'
  - 'Observation +band show(it, avg(back +exposure)) = average exposure time per filter | In each band, how long is an observation on average?'
  - '"LMT 350" -using +observer count = How many people have used LMT 350? | number of distinct PIs on lmt 350'
  - '"J0437-47" -target with(+using "Sentinel") with(+public "false") count = How many of Sentinel''s observations of J0437-47 are still private? | count unreleased j0437-47 pointings taken with sentinel'
  - 'Astronomer with(+affiliation "UCSA") = who''s at UCSA | List the researchers affiliated with ucsa.'
  - 'Telescope or(gt(+aperture, 8), with(+site "Mount Ansel")) = telescopes over eight metres across or at Mount Ansel | Which instruments are either on mount ansel or have a diameter above 8?'
  - 'Observation with(+using "Sentinel") +band show(it, count(back)) = Sentinel observation counts by waveband | How many pointings did sentinel make in each filter?'
  - 'Observation with(+public "true") sortdown(+exposure) = released observations, longest first | Sort the public data by integration time, descending.'
  - 'Institute le(count(-affiliation), 3) = institutes with three astronomers or fewer | Which universities employ at most 3 researchers?'
  - 'Observation lt(+exposure, 60) with(+band "infrared") = infrared exposures shorter than 60 seconds | Find IR observations with exptime under 60.'
  - 'Telescope without(-using +observer "Keiko Mori") = Which telescopes has Keiko Mori never used? | scopes with no observation by keiko mori'
  - 'Telescope gt(+focal, 10) count = how many scopes have a focal length over 10 m | Count the telescopes whose fl exceeds ten.'
  - '"Vega" -target +observer with(+affiliation "UCSA") = Who from UCSA has observed Vega? | ucsa people with data on vega'
  - '"Vega" +aperture = How wide is Vega''s mirror? | vega aperture'
  - '"Vega" +distance = how far is Vega | Light years to vega?'
  - '"LMT 350" +site -site others = What else is installed at LMT 350''s site? | other telescopes sharing an observatory with lmt 350'
  - '"Keiko Mori" +affiliation -runBy show(it, +clearNights) = Show the observatories that Keiko Mori''s institute runs, with their clear nights. | sites operated by keiko mori''s employer and usable nights at each'
  - 'Target is(Galaxy) show(+constellation, +discovered) = constellation and discovery date for each galaxy | Where in the sky are the galaxies and when was each found?'
  - "Institute lacks(-runBy) count = How many institutes don't run an observatory? | number of universities with no site of their own"
  - 'Observation lacks(+band) = observations missing a filter | Which pointings have no band recorded?'
  - 'Target bottom(+mass) -target +night = When was the least massive object observed? | observation dates for the lightest target'
  - 'Observatory lt(+altitude, 1000) +country = Which countries have an observatory below 1,000 m? | nations of sites lower than 1000 metres'
  - "Institute top(sum(-runBy -site +aperture)) = Which institute has the greatest total aperture across its sites' telescopes? | institution whose observatories' scope diameters add up to the most"
  - 'Target +constellation top(count(back)) = Which constellation has the most targets? | sky region with the largest number of objects'
  - '"Halvorsen Reflector" -using show(max(+exposure)) = What''s the longest exposure time on the Halvorsen Reflector? | halvorsen reflector max exptime'
  - "Target show(min(+distance)) = What's the smallest distance to any target? | minimum dist ly in the catalogue"
  - 'Target is(Star) bottom(+distance) = nearest star | Which star is closest to us?'
  - 'Observation bottom(+seeing) show(+night, +using) = date and telescope of the observation with the lowest seeing | On which night, and with what scope, was the fwhm smallest?'
  - '"Sam Frost" -observer ask = Has Sam Frost ever observed anything? | any pointings with sam frost as pi'
  - 'Target top(+mass, 3) = three most massive objects | What are the 3 heaviest targets?'
  - '"Mount Ansel" -site count = How many telescopes are on Mount Ansel? | mount ansel instrument count'
  - '"Weller College" -affiliation has(-discoverer lt(+discovered, 2000)) = Who at Weller College discovered something before 2000? | weller college astronomers with a pre-2000 discovery'
  - 'Target gt(+discovered, "Heron Nebula") = objects found after the Heron Nebula | What was discovered more recently than heron nebula?'
  - '"Cerro Pardo" -site with(+state "operational") count = How many working telescopes does Cerro Pardo have? | count operational scopes at cerro pardo'
  - '"Sentinel" +site +runBy = Who operates the site where Sentinel is? | institution behind sentinel''s observatory'
  - 'Astronomer lacks(-observer) has(-discoverer) = astronomers with a discovery but no observations | Who has discovered an object without ever leading an observation?'
  - 'Telescope lt(+aperture, 2) top(count(-using)) = Which telescope under two metres in diameter gets the most use? | most observations among scopes with aperture below 2'
  - 'Institute show(it, count(-affiliation)) = astronomers per institute | How many researchers does each university have?'
  - "Telescope is(Radio) show(+aperture, +state) = size and status of the radio dishes | For each radio telescope, what's its diameter and operating state?"
  - '"Sentinel" ge(+site +altitude, 4000) ask = Is Sentinel at 4,000 m or higher? | does sentinel''s site have an elevation of at least 4000'
  - 'Institute gt(count(-affiliation -discoverer), "Polar Astrophysics Centre") = Which institutes'' staff have discovered more objects than those of Polar Astrophysics Centre? | institutions beating polar astrophysics centre on number of discoveries'
  - '"Skyline" -site show(it, avg(-using +seeing)) = mean seeing for each Skyline telescope | Per instrument at skyline, what''s the average fwhm?'
  - 'Observatory with(+country "Chile") show(avg(+altitude)) = How high are the Chilean observatories on average? | mean site elevation in chile'
  - '"LMT 350" +site +clearNights = How many clear nights does LMT 350 get a year? | usable nights where lmt 350 is'
  - '"Heron Nebula" gt(count(-target), 5) ask = Has the Heron Nebula been observed more than five times? | over 5 pointings on heron nebula?'
  - 'Telescope sort(+firstLight) = telescopes from oldest to newest | List the instruments in the order they saw first light.'
  - 'Observatory lacks(-site is(Radio)) = sites without a radio telescope | Which observatories have no radio dish?'
  - "Target lacks(-target) = What hasn't been observed yet? | targets with no pointings"
  - 'Target top(+luminosity) +discoverer = Who found the brightest object? | discoverer of the most luminous source'
  - 'Telescope bottom(ratio(+focal, +aperture)) = Which telescope has the lowest focal length to aperture ratio? | scope with smallest fl divided by diameter'
  - '"KT-4"|"Big Ear Two":Telescope top(+firstLight) = Which is newer, KT-4 or Big Ear Two? | big ear two vs kt-4, which was commissioned later'
  - '"NGC 4417" show(ratio(+distance, "HD 90211")) = How many times farther is NGC 4417 than HD 90211? | ratio of ngc 4417''s distance to hd 90211''s'
  - '"HD 90211" ask(Star) = Is HD 90211 a star? | hd 90211 stellar source or not'
  - '"Yusuf Demir" -discoverer ask("Spindle") = Did Yusuf Demir discover the Spindle? | was it yusuf demir who found spindle'
  - '"Mira Castell" connect("Kalgor Flats":Observatory) = What''s Mira Castell''s connection with Kalgor Flats? | how is mira castell tied to kalgor flats'
  - '"ORM-South" describe = what is ORM-South | Give me a summary of orm-south.'
  - 'Target with(-target +band "infrared") with(-target +band "ultraviolet") = objects observed in both infrared and ultraviolet | Which targets have UV as well as IR data?'
  - 'Target with(+constellation "Orion"|"Lyra") between(+distance, 100, 500) = What''s in Orion or Lyra between 100 and 500 light years away? | lyra or orion sources at distance 100 to 500'
  - 'Observation between(+night, 2023-01, 2023-06) +target count = How many different objects were observed from January 2023 to June 2023? | distinct target count between Jan 2023 and Jun 2023'
  - 'Astronomer top(sum(-observer +exposure)) = Who has racked up the most exposure time? | observer with highest total integration seconds'
  - '"NGC 4417" -target top(+night) +observer = Who last observed NGC 4417? | pi of the latest ngc 4417 pointing'
  - 'Telescope with(+state "decommissioned") +site not("Skyline") = Other than Skyline, which sites have retired telescopes? | observatories with a decommissioned scope, except skyline'
  - 'Target isnt(Galaxy) gt(+mass, 20) count = Excluding galaxies, how many objects exceed 20 solar masses? | count non-galaxy targets heavier than twenty'
  - '"Weller College" none = How much funding does Weller College get? | when was weller college founded'
  - '"KT-4" none = What did KT-4 cost to build? | who manufactured kt-4'
  - '"Sam Frost" none = How many papers has Sam Frost published? | sam frost''s phd supervisor'
  - 'Target is(Star) none = Which star is the hottest? | stars that have planets'
  - '"Cerro Pardo" none = Will it be cloudy at Cerro Pardo tonight? | cerro pardo latitude'
  - 'Telescope with(+state "maintenance") none = Why are the telescopes under maintenance down? | when will the scopes in maintenance be back'
  - 'Observation none = Which observations were spoiled by satellite trails? | file size of each pointing'
