# Model-labelled. The format is described in README.md.
classes:
  Age: age | historical era | epoch = Age of Bronze | Classical Age | Warring Era | Long Peace | LBA-II
  Dynasty: dynasty | ruling house | line = Keshite | Dynasty XVIII | Later Wen | D-12 | Amaru | Ur III
  Foreign: Dynasty > foreign dynasty | conquest dynasty
  Ruler: ruler | monarch | sovereign = Senmet II | Queen Ilsa | Wen Tai | Darun the Great | Amaru
  Emperor: Ruler > emperor | imperial ruler
  Regent: Ruler > regent | caretaker ruler
  Region: region | land | province = Upper Valley | Karsia | Delta | Eastern Marches | Tol
  City: city | town | settlement = Nekhar | Tell Abu | Old Sarn | Lapis | Port Meru
  Monument: monument | structure | ruin = KV-62 | Sun Gate | TT_100 | Red Stair | Mound 4 | Lapis
  Temple: Monument > temple | sanctuary
  Tomb: Monument > tomb | burial site
  Reign: reign | rule | regnal period
relations:
  ageOf: Age > Age; part of | falls within | ~has part
  dynastyOf: Dynasty > Age; part of | falls within | ~has part
  reignOf: Reign > Dynasty; part of | falls within | ~has part
  holder: Reign > Ruler; held by | ruler | ~has reign
  follows: Dynasty > Dynasty; preceded by | follows | ~succeeded by
  capital: Dynasty > City; capital | seat | ~capital of
  cityIn: City > Region; located in | lies in | ~contains
  monumentIn: Monument > City; located in | lies in | ~contains
  builtIn: Monument > Reign; built during | dates from | ~saw construction of
  ageStart: Age > date; start | beginning | from
  ageEnd: Age > date; end | until | to
  rose: Dynasty > date; start | founded | from
  fell: Dynasty > date; end | fell | to
  extent: Dynasty > number; greatest extent | territory | max km2
  script: Dynasty > text; script | writing system = cuneiform | hieroglyphic | runic | alphabetic
  crowned: Reign > date; start | accession | from
  years: Reign > number; duration | length in years | yrs
  lifespan: Ruler > number; age at death | lifespan
  sex: Ruler > text; sex | gender = female | male
  population: City > number; peak population | inhabitants | pop
  area: Region > number; area | size | km2
  height: Monument > number; height | ht m
  visitors: Monument > number; annual visitors | visitors per year
  stone: Monument > text; material | built of = limestone | granite | mud brick | marble
  standing: Monument > text; still standing | extant = true | false
questions:
  - '"Keshite" -reignOf +holder = List the Keshite rulers. | who reigned for the keshites'
  - '"Senmet II" -holder +reignOf = Which dynasty did Senmet II belong to? | senmet ii ruling house'
  - '"Queen Ilsa" -holder +reignOf +dynastyOf = What age did Queen Ilsa rule in? | queen ilsa''s epoch'
  - '"Classical Age" -dynastyOf -reignOf +holder is(Emperor) = emperors of the Classical Age | Which imperial rulers does the classical age have?'
  - '"Sun Gate" +builtIn +holder = Who built the Sun Gate? | monarch behind sun gate'
  - '"Wen Tai" -holder -builtIn = What monuments did Wen Tai put up? | structures from wen tai''s time'
  - '"KV-62" +builtIn +reignOf = Which dynasty is KV-62 from? | kv-62 ruling house'
  - '"Red Stair" +builtIn +reignOf +dynastyOf = What era does the Red Stair date to? | age of red stair'
  - '"Karsia" -cityIn -monumentIn is(Temple) = temples in Karsia | I''m touring karsia, which sanctuaries are there?'
  - '"TT_100" +monumentIn +cityIn = Which region is TT_100 in? | tt_100 province'
  - '"Ur III" +capital +cityIn = What region was Ur III''s capital in? | province where ur iii had its seat'
  - '"Darun the Great" -holder +years = How long did Darun the Great rule? | darun the great years on the throne'
  - '"Senmet II" -holder +reignOf +capital = Which city did Senmet II rule from? | capital under senmet ii'
  - '"Dynasty XVIII" -reignOf -builtIn is(Tomb) count = How many Dynasty XVIII tombs are there? | burial site count for dynasty xviii'
  - 'Dynasty top(count(-reignOf +holder)) = Which dynasty had the most rulers? | house with the highest number of monarchs'
  - 'Ruler top(count(-holder -builtIn)) = Who built the most monuments? | sovereign with the largest number of structures'
  - 'Region top(count(-cityIn -monumentIn is(Tomb))) = Which region has the most tombs? | province richest in burial sites'
  - 'Ruler top(sum(-holder +years), 3) = three rulers with the most years on the throne in total | Which 3 monarchs reigned longest altogether?'
  - 'Age show(it, count(-dynastyOf -reignOf +holder)) = rulers per age | How many monarchs did each epoch have?'
  - 'Region show(it, sum(-cityIn -monumentIn +visitors)) = total monument visitors by region | How many people a year visit the ruins of each province?'
  - 'Dynasty lacks(-reignOf -builtIn) = dynasties that left no monuments | Which ruling houses built nothing?'
  - 'Region lacks(-cityIn -monumentIn is(Temple)) = regions without a temple | Which provinces have no sanctuary?'
  - 'Dynasty with(-reignOf +holder +sex "female") = Which dynasties had a woman on the throne? | houses with a female ruler'
  - 'Dynasty has(-reignOf +holder is(Regent)) count = How many dynasties had a regent? | number of houses with a caretaker ruler'
  - 'Ruler gt(count(-holder -builtIn is(Temple)), 2) = rulers who built more than two temples | Which monarchs have over 2 sanctuaries to their name?'
  - 'Ruler lt(-holder +crowned, 1200) = rulers crowned before 1200 | Who came to the throne earlier than 1200?'
  - "Region has(-cityIn -capital) = Which regions have held a dynasty's capital? | provinces where some ruling house had its seat"
  - 'Monument with(+builtIn +reignOf "Later Wen") with(+standing "true") = Later Wen monuments still standing | Which structures from the later wen survive?'
  - '"Delta" -cityIn -monumentIn top(+height) = tallest monument in the Delta | Which delta structure rises highest?'
  - '"D-12" -reignOf bottom(+crowned) +holder = Who was the first ruler of D-12? | d-12 monarch with the earliest accession'
  - '"Wen Tai" -holder +reignOf ask("Later Wen") = Was Wen Tai of the Later Wen? | did wen tai rule for the later wen dynasty'
  - '"Queen Ilsa" -holder -builtIn is(Tomb) ask = Did Queen Ilsa build a tomb? | any burial sites from queen ilsa''s time'
  - '"Keshite"|"Ur III":Dynasty top(count(-reignOf -builtIn)) = Who built more monuments, the Keshites or Ur III? | ur iii vs keshite, most structures'
  - 'Dynasty gt(count(-reignOf +holder), "Dynasty XVIII") = dynasties with more rulers than Dynasty XVIII | Which houses had a greater number of monarchs than dynasty xviii?'
  - '"Amaru" -reignOf +holder show(it, +lifespan) = rulers of the Amaru dynasty and their age at death | Who reigned for the house of amaru, and how long did each live?'
  - '"Amaru" -holder -builtIn +monumentIn = In which cities did the ruler Amaru build? | towns with monuments from king amaru''s reign'
  - '"Warring Era" -dynastyOf +capital = What were the capitals of the Warring Era? | warring era seats of power'
  - '"Long Peace" -dynastyOf -reignOf show(avg(+years)) = How long did a reign last on average in the Long Peace? | long peace mean reign duration'
  - 'Temple without(+monumentIn +cityIn "Upper Valley") count = How many temples are outside the Upper Valley? | count sanctuaries not in upper valley'
  - '"Senmet II" -holder +reignOf -reignOf +holder others = Who else ruled in Senmet II''s dynasty? | other monarchs of the same house as senmet ii'
  - 'Region with(-cityIn -monumentIn +stone "marble") = regions with marble monuments | In which provinces is there something built of marble?'
  - 'Ruler with(-holder +reignOf "Keshite") with(-holder +reignOf "D-12") = Who ruled under both the Keshite dynasty and D-12? | monarchs common to d-12 and keshite'
  - "Dynasty top(avg(-reignOf +holder +lifespan)) = Which dynasty's rulers lived longest on average? | house with the highest mean age at death"
  - '"granite" -stone count = how many are granite | Count the granite ones.'
  - '"cuneiform" -script = Who wrote in cuneiform? | list the cuneiform ones'
  - '"female" -sex top(+lifespan) = longest-lived woman | Which female died at the greatest age?'
  - '"mud brick" -stone with(+monumentIn "Tell Abu") = mud brick ones at Tell Abu | What in tell abu is made of mud brick?'
  - '"limestone" -stone gt(+height, 20) = limestone ones taller than twenty metres | What''s built of limestone and over 20 m high?'
  - '"Ur III" -follows = Which dynasty came after Ur III? | ur iii successor'
  - '"Later Wen" +follows = What came before the Later Wen? | later wen predecessor'
  - '"LBA-II" +ageOf = Which larger age is LBA-II part of? | parent epoch of lba-ii'
  - '"Age of Bronze" -ageOf sort(+ageStart) = subdivisions of the Age of Bronze in chronological order | List the epochs within the age of bronze, earliest start first.'
  - '"Long Peace" show(+ageStart, +ageEnd) = When did the Long Peace begin and end? | long peace from and until'
  - '"Lapis" +population = How many people lived in Lapis at its height? | lapis peak pop'
  - '"Lapis" +visitors = How many people visit Lapis a year? | lapis annual visitors'
  - '"Keshite" show(diff(+fell, +rose)) = How many days did the Keshite dynasty last? | keshite end date minus start date'
  - '"TT_100" connect("Classical Age":Age) = What ties TT_100 to the Classical Age? | tt_100 and classical age, how related'
  - '"Old Sarn" describe = Tell me about Old Sarn. | old sarn facts'
  - '"Mound 4":Monument ask(Tomb) = Is Mound 4 a tomb? | mound 4 a burial site?'
  - '"D-12" lt(+rose, "Ur III") ask = Was D-12 founded before Ur III? | did d-12 start earlier than ur iii'
  - 'Age bottom(+ageStart) = earliest age | Which epoch began first?'
  - 'Foreign top(+extent) = Which conquest dynasty held the most territory? | largest foreign dynasty by extent'
  - 'Dynasty between(+fell, 1300, 1399) = dynasties that fell between 1300 and 1399 | Which houses came to an end from 1300 to 1399?'
  - 'Dynasty top(diff(+fell, +rose)) = longest-lasting dynasty | Which ruling house endured longest from founding to fall?'
  - 'Monument +stone top(count(back)) = What are most monuments built of? | commonest building material'
  - 'Ruler or(lt(+lifespan, 30), is(Regent)) count = How many rulers were regents or died under 30? | count monarchs with a lifespan below 30 or who were caretaker rulers'
  - 'Region not("Delta") show(sum(+area)) = total area of all regions but the Delta | Leaving out delta, how many km2 do the provinces cover?'
  - 'City gt(count(-capital), 1) = cities that were the capital of several dynasties | Which towns served as seat for more than one house?'
  - '"Port Meru":City none = Who excavated Port Meru? | port meru main exports'
  - 'Ruler none = Which rulers were murdered? | monarch with the most children'
  - '"Keshite":Dynasty none = Why did the Keshites fall? | what gods did the keshite dynasty worship'
  - '"Karsia" -cityIn -monumentIn is(Temple) none = What''s the entry fee for the temples in Karsia? | opening hours of karsia''s sanctuaries'
  - '"Wen Tai":Ruler none = Who was Wen Tai married to? | battles won by wen tai'
  - 'Age none = Which age had the warmest climate? | literacy rate in each epoch'
  - 'Tomb none = Which tombs were looted? | who discovered each burial site'
