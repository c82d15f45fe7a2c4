# Model-labelled. The format is described in README.md.
classes:
  Country: country | nation | state = Peru | Morocco | Vietnam | Belgium | Kenya | Luxembourg
  Monarchy: Country > monarchy | kingdom
  City: city | town = Lima | Rabat | Hue | Ghent | Luxembourg | Mombasa
  Language: language | tongue = Quechua | Arabic | Swahili | Dutch | French
  Currency: currency | monetary unit = sol | dirham | euro | KES | dong
  Religion: religion | faith = Islam | Buddhism | Catholicism | Cao Dai
  Festival: holiday | festival | celebration = Lantern Night | Tet | Feast of the Sun | Throne Day | Carnival
  Border: adjoining relationship | border | frontier
  Share: religion share | adherence figure
  Observance: observance | holiday listing
relations:
  capital: Country > City; capital | capital city | ~capital of
  official: Country > Language; official language | state language | ~official in
  spoken: Country > Language; languages spoken | language used | ~countries spoken in
  currency: Country > Currency; currency used | legal tender | ~countries used
  ruler: Country > Country; former colonial power | independence from | ~former colonies
  population: Country > number; population | pop
  area: Country > number; area | sq km
  gdp: Country > number; gdp | gross domestic product
  code: Country > number; calling code | dial code
  independence: Country > date; date founded | independence date
  continent: Country > text; continent | world region = Africa | Asia | Europe | South America
  drives: Country > text; driving side | traffic side = left | right
  dish: Country > text; national dish | signature food = ceviche | tagine | pho
  adjoins: Border > Country; adjoins | side | ~adjoin s
  length: Border > number; border length | km
  religions: Country > Share; religions | religious makeup | ~country surveyed
  religion: Share > Religion; religion | denomination | ~practised in
  followers: Share > number; adherents | followers
  observer: Observance > Country; country | observed by | ~holidays
  festival: Observance > Festival; holiday | occasion | ~observances
  since: Observance > date; observed since | introduced
  daysOff: Observance > number; days off | public holiday days
  rite: Festival > Religion; religious tradition | featured in religion | ~religious holidays
  month: Festival > text; month | time of year = February | June | July | December
  origin: Festival > City; place of origin | originated in | ~customs
  country: City > Country; country | contained by | ~cities
  residents: City > number; inhabitants | city population
  script: Language > text; writing system | script = Latin | Cyrillic | Devanagari
  speakers: Language > number; speakers | number of speakers
  ancestor: Language > Language; derived from | parent language | ~descendants
  holyCity: Religion > City; holy city | sacred site | ~sacred to
questions:
  - '"Peru" +currency = what money do they use in peru | what do i pay with in peru'
  - '"Kenya" +spoken = what do they speak in kenya | what do people talk in kenya'
  - '"Morocco" +dish = what''s the thing to eat in morocco | what is morocco famous for cooking'
  - '"Vietnam" +drives = which side of the road in vietnam | do cars keep left or right in vietnam'
  - '"Belgium" +code = what do i dial for belgium | belgium phone prefix'
  - '"Tet" +month = when does tet fall | what part of the calendar is tet in'
  - '"Swahili" -spoken = where can i get by in swahili | who talks swahili, which nations'
  - '"Kenya" +ruler = who used to own kenya | who colonized kenya'
  - '"Dutch" +script = what alphabet does dutch use | what letters is dutch written with'
  - '"Peru" +continent = what part of the globe is peru in | where on the map is peru'
  - '"Belgium" -adjoins +adjoins others = what countries are next to belgium | Belgium''s neighbours'
  - '"Vietnam" +religions +religion = what do people believe in vietnam | What faiths are practised in Vietnam?'
  - '"Morocco" -observer +festival = what do they celebrate in morocco | Morocco''s special days'
  - '"Carnival" -festival +observer = who celebrates carnival | Where is Carnival kept?'
  - '"Kenya" +religions with(+religion "Islam") +followers = how many people follow islam in kenya | Size of Kenya''s Islam community'
  - '"Belgium" -adjoins with(+adjoins "Luxembourg") +length = how long is the line between belgium and luxembourg | How far does Belgium run alongside Luxembourg?'
  - '"Vietnam" -observer with(+festival "Tet") +daysOff = how long does vietnam get off for tet | Length of the Tet break in Vietnam'
  - '"Peru" -observer eq(+since, 1944) +festival = what did peru start celebrating in 1944 | Which holiday came to Peru in 1944?'
  - '"Buddhism" -religion -religions = where is buddhism practiced | Nations with a Buddhism presence'
  - '"Throne Day" -festival with(+observer "Morocco") +since = since when has morocco had throne day | When did Throne Day get going in Morocco?'
  - '"Hue" +country +ruler +currency = money of the old masters of hue''s nation | What cash does Hue''s country''s ex-coloniser use?'
  - '"Lima" +country +capital +residents = how many live in the main city of lima''s land | Lima''s nation''s seat of power''s headcount'
  - '"French" +ancestor +ancestor +script = alphabet of the mother tongue of french''s forerunner | How was French''s ancestor''s ancestor written?'
  - '"Kenya" +currency -currency +capital = chief cities of the users of kenya''s money | Kenya''s cash''s countries'' seats of government'
  - '"Lantern Night" +origin +country +dish = the classic meal of the land of lantern night''s birthplace | What do they famously eat in the nation of the town Lantern Night came from?'
  - '"Tet" +rite +holyCity +country = what land holds the sacred town of tet''s creed | nation of the pilgrimage spot of the faith behind Tet'
  - '"Peru" -adjoins +adjoins others +spoken = what do peru''s neighbors talk | tongues of the lands next door to Peru'
  - '"Morocco" +ruler -ruler +continent = where on the globe are the ex-possessions of morocco''s old overlord | Morocco''s coloniser''s colonies'' parts of the world'
  - '"Ghent" +country +official +speakers = how many folks talk the state tongue of ghent''s land | Ghent''s nation''s government language is spoken by how many?'
  - '"Rabat" -capital +official -official = which nations use the state tongue of the land run from rabat | every nation with the official speech of the country whose capital is Rabat'
  - '"dong" -currency ge(+population, 50000000) ask = Is the dong used by a country of at least 50 million? | does any dong nation have 50,000,000 people or more'
  - '"Cao Dai" +holyCity has(-capital) ask = Is a holy city of Cao Dai also a capital? | does cao dai have a sacred site that''s some country''s capital'
  - '"Belgium" +currency -currency count = How many countries use Belgium''s currency? | number of nations on the same money as belgium, itself included'
  - '"Buddhism" -religion show(sum(+followers)) = How many people follow Buddhism worldwide? | total adherents of buddhism'
  - '"Buddhism" -rite has(+origin) count = How many Buddhist festivals have a known place of origin? | count buddhism holidays with an origin city'
  - 'Country bottom(+independence) = Which is the oldest nation? | first country to become independent'
  - 'Country without(+continent "Europe") show(avg(+gdp)) = average GDP outside Europe | What''s the mean gross domestic product of non-European countries?'
  - 'Country lacks(-adjoins) count = How many countries have no neighbours? | number of states without a border'
  - '"Belgium" +currency ask("euro") = Does Belgium use the euro? | can i pay in euro in belgium'
  - '"Peru" -observer show(sum(+daysOff)) = How many days off does Peru get in all? | peru total public holiday days'
  - 'Festival show(it, +month) = List the festivals and when in the year they are. | month of each celebration'
  - 'City lt(+residents, "Hue") -origin = Which festivals started in towns smaller than Hue? | customs from cities with fewer inhabitants than hue'
  - '"Kenya" +religions top(+followers) +religion = What''s the main religion of Kenya? | faith with the most adherents in kenya'
  - '"Islam" -rite ask("Tet") = Is Tet an Islamic holiday? | does islam have tet'
  - 'Border top(+length) +adjoins = Which countries share the longest frontier? | sides of the border with the most km'
  - 'Border lt(+length, 100) count = How many borders are under 100 km? | count frontiers shorter than 100'
  - '"Luxembourg" show(+area, +dish) = How large is Luxembourg and what''s its national dish? | luxembourg sq km and signature food'
  - '"euro" -currency -observer +festival count = How many different holidays do euro countries keep? | number of festivals observed where the euro is used'
  - '"Vietnam" -adjoins +adjoins others show(it, count(+spoken)) = How many languages does each of Vietnam''s neighbours speak? | countries bordering vietnam with their language count'
  - 'Religion = Which religions are covered? | list faiths'
  - 'Country with(+continent "Africa") gt(count(+official), 1) = African countries with more than one official language | Where in Africa are there multiple state languages?'
  - 'Country top(ratio(+population, +area)) = most densely populated country | Which nation packs in the most people per sq km?'
  - 'Monarchy sortdown(+gdp) = Rank the kingdoms from the biggest economy down. | monarchies by gdp descending'
  - '"Morocco" ask(Monarchy) = Is Morocco a kingdom? | morocco monarchy or not'
  - 'Country +currency top(count(back)) = Which currency is used by the most countries? | most widespread monetary unit'
  - 'Language top(+speakers, 3) = three most spoken languages | Which 3 tongues have the most speakers?'
  - 'Country with(+spoken "French") with(+spoken "Arabic") = Where do they speak both French and Arabic? | nations using arabic and french'
  - 'Country between(+independence, 1960, 1969) show(it, +ruler) = Who became independent in the 1960s, and from whom? | countries founded 1960 to 1969 with former colonial power'
  - '"Peru"|"Kenya":Country top(+area) = Which covers more ground, Peru or Kenya? | peru or kenya, larger area'
  - '"Luxembourg":City describe = Tell me about the city of Luxembourg. | luxembourg the town, facts'
  - '"Mombasa" +country +currency = What money should I bring to Mombasa? | cash used in mombasa'
  - '"Ghent" +country +spoken = what do they speak in the country ghent is in | Which languages will I hear around Ghent''s country?'
  - '"Lima" +country -observer +festival = What holidays do people in Lima get? | celebrations kept in lima''s nation'
  - '"Belgium" -adjoins +adjoins others +capital = What are the capitals of the countries around Belgium? | belgium''s neighbours'' seats of government'
  - '"Feast of the Sun" +origin +country = Which country gave us the Feast of the Sun? | feast of the sun homeland'
  - '"Quechua" -official +code = What''s the phone prefix where Quechua is official? | dial code for states with quechua as state language'
  - '"left" -drives count = How many drive on the left? | left side traffic tally'
  - '"Asia" -continent top(+population) = most populous in Asia | Which Asian one has the most people?'
  - '"July" -month with(+rite "Catholicism") = Catholic feasts in July | What does Catholicism celebrate in July?'
  - '"Cyrillic" -script gt(+speakers, 5000000) = Cyrillic ones with over 5 million speakers | What''s written in Cyrillic and spoken by more than 5,000,000?'
  - '"ceviche" -dish = Whose national dish is ceviche? | ceviche is the signature of where'
  - '"Peru":Country none = what''s the weather like in peru | Who is the president of Peru?'
  - '"dirham":Currency none = dirham exchange rate | Will the dirham go up?'
  - '"Tet":Festival none = what should i wear for tet | What gifts are given at Tet?'
  - 'Country none = Which countries need a visa? | nation with the highest life expectancy'
  - '"Kenya" -adjoins +adjoins others none = What colour are the flags of Kenya''s neighbours? | anthems of the countries next to kenya'
  - '"Swahili":Language none = how do you say thanks in swahili | Is Swahili hard to learn?'
  - '"Morocco" +capital none = Who''s the mayor of Morocco''s capital? | altitude of the capital of morocco'
