# Model-labelled. The format is described in README.md.
classes:
  Person: person | figure | notable person | individual = Elsa Marchetti | Konrad IV | Ibn Rashid al-Tayyib | Florence | Mary Anne Thorne | Jun Takeda
  Scientist: Person > scientist | researcher
  Writer: Person > writer | author
  City: city | town | place = Florence | Bad Elstau | Saint-Aubin | Port Maren | Reading
  Country: country | nation | state = Italy | France | Japan | Poland | Egypt
  University: university | college | academy = Kingsmere College | ETU | University of Varn | Trinity
  Prize: prize | award | honour = Halley Medal | Order of the Oak | Laurel | Prix Dumont
  Award: awarding | prize win | conferral
  Office: term of office | tenure | appointment
relations:
  born: Person > date; date of birth | born | dob
  died: Person > date; date of death | died | dod
  lifespan: Person > number; age at death | lifespan | years lived
  height: Person > number; height | height cm | stature
  wealth: Person > number; net worth | fortune | wealth
  sex: Person > text; sex | gender = female | male
  cause: Person > text; cause of death | died of = tuberculosis | stroke | drowning | assassination
  birthplace: Person > City; place of birth | born in | ~birthplace of
  deathplace: Person > City; place of death | died in | ~deathplace of
  citizen: Person > Country; citizenship | nationality | ~citizens
  spouse: Person > Person; spouse | married to | ~spouse of
  parent: Person > Person; parent | child of | ~has child
  mentor: Person > Person; student of | mentor | ~taught
  almaMater: Person > University; educated at | alma mater | ~alumni
  country: City > Country; country | lies in | ~cities
  population: City > number; population | inhabitants | pop
  seat: University > City; located in | seat | ~universities
  founded: University > date; founded | inception
  winner: Award > Person; recipient | laureate | ~awards received
  prize: Award > Prize; prize | award given | ~conferrals
  awarded: Award > date; year awarded | award date
  purse: Prize > number; prize money | purse | cash value
  holder: Office > Person; office holder | held by | ~positions held
  post: Office > text; position | office title = prime minister | ambassador | mayor | senator
  tookOffice: Office > date; start date | took office | from
  years: Office > number; years in office | term length | duration
questions:
  - '"Halley Medal" -prize show(+winner, +awarded) = List the Halley Medal winners and when each got it. | halley medal laureates with year'
  - '"Japan" -country -deathplace count = How many people died in Japan? | count of figures whose place of death is a Japanese city'
  - 'Prize top(count(-prize)) = Which prize has been given out most often? | honour with the most conferrals'
  - '"Elsa Marchetti" +parent +deathplace = Where did Elsa Marchetti''s parents die? | place of death of the mother and father of elsa marchetti'
  - '"Ibn Rashid al-Tayyib" +birthplace -birthplace others = Who else comes from the same town as Ibn Rashid al-Tayyib? | people sharing a birthplace with ibn rashid al-tayyib'
  - 'Person lacks(+almaMater) has(-winner) = Which prize winners never went to university? | people with an award but no alma mater'
  - 'Country lt(count(-citizen), 3) = countries with fewer than three notable citizens | Which nations have under 3 people holding their nationality?'
  - '"University of Varn" +seat -birthplace = Who was born in the city where the University of Varn is? | natives of the university of varn''s home town'
  - '"Mary Anne Thorne" +spouse ask("Jun Takeda") = Was Mary Anne Thorne married to Jun Takeda? | is jun takeda mary anne thorne''s husband'
  - '"Bad Elstau" -deathplace show(it, +cause) = Who died in Bad Elstau, and of what? | deaths in bad elstau - person and cause'
  - 'Writer top(+lifespan, 3) = three longest-lived writers | Which 3 authors reached the greatest age?'
  - '"Konrad IV" -parent show(it, +born) = List Konrad IV''s children with their birth dates. | kids of konrad iv and when each was born'
  - '"Saint-Aubin" +country = Where is Saint-Aubin, which country? | saint-aubin nation'
  - 'University lacks(-almaMater) = Which universities have no famous alumni? | colleges nobody was educated at'
  - '"Poland" -citizen with(+sex "female") count = How many Polish women are there? | number of female citizens of Poland'
  - 'City ge(count(-seat), 2) show(it, +population) = Cities with at least two universities, and their populations | how many live in each town that has 2 or more colleges'
  - 'Person with(+mentor +mentor "Elsa Marchetti") count = How many people studied under a student of Elsa Marchetti? | count the pupils of elsa marchetti''s pupils'
  - 'City top(+population, 5) = five biggest cities | Top 5 towns by inhabitants'
  - 'Prize = What honours are listed? | all prizes'
  - '"Egypt" gt(count(-citizen), 10) ask = Does Egypt have more than ten people in here? | are there over 10 citizens of egypt'
  - '"Trinity" -almaMater gt(count(-winner), "Mary Anne Thorne") = Which Trinity graduates won more awards than Mary Anne Thorne? | alumni of trinity more decorated than mary anne thorne'
  - 'Country show(it, avg(-citizen +lifespan)) = average age at death by nationality | For each country, how long did its citizens live on average?'
  - '"Italy" -country ask("Saint-Aubin") = Is Saint-Aubin in Italy? | is saint-aubin an Italian town'
  - '"Florence" +spouse = Who did Florence marry? | florence''s husband'
  - '"Florence" +population = How many people live in Florence? | florence pop'
  - 'Office with(+post "prime minister") top(+years) +holder = Who had the longest term as prime minister? | holder of the prime minister tenure with the most years'
  - '"Trinity" -almaMater isnt(Scientist) ask = Did anyone other than a scientist study at Trinity? | does trinity have non-scientist alumni'
  - 'Prize lacks(-prize) show(it, +purse) = Which prizes have never been awarded, and what are they worth? | honours with no conferral, with cash value'
  - '"Jun Takeda" +parent with(+sex "female") = Who was Jun Takeda''s mother? | jun takeda mum'
  - '"Florence" -parent with(+cause "tuberculosis") ask = Did any of Florence''s children die of TB? | was tuberculosis the cause of death for a child of florence'
  - '"France" -citizen with(-holder +post "ambassador") = French people who served as ambassador | Which citizens of France held an ambassador post?'
  - '"Elsa Marchetti" -parent with(+almaMater "University of Varn") +wealth = How rich was the child of Elsa Marchetti who went to the University of Varn? | net worth of elsa marchetti''s kids educated at university of varn'
  - 'Scientist show(it, +mentor) = List the scientists along with who taught them. | each researcher and their mentor'
  - 'Person gt(count(-holder), 1) = Who held office more than once? | people with multiple terms of office'
  - 'Person +cause top(count(back)) = What killed the most people? | most common cause of death'
  - 'Person or(with(+birthplace "Reading"), with(+deathplace "Reading")) = Who was born or died in Reading? | people with reading as place of birth or of death'
  - 'University lacks(+founded) count = How many colleges have no founding date? | count universities missing inception'
  - '"Laurel" -prize +winner show(it, count(-mentor)) = For each Laurel winner, how many students did they have? | laurel recipients and number of people they taught'
  - 'University sort(+founded) = universities from oldest to newest | Put the colleges in order of founding.'
  - '"Halley Medal" -prize eq(+awarded, 1921) +winner = Who won the Halley Medal in 1921? | 1921 halley medal laureate'
  - '"Prix Dumont" -prize bottom(+awarded) +winner = Who was the first to receive the Prix Dumont? | earliest prix dumont recipient'
  - '"Konrad IV" +spouse le(+died, 1650) = Which of Konrad IV''s wives had died by 1650? | spouses of konrad iv with dod 1650 or earlier'
  - '"Jun Takeda" +almaMater +seat +country = In which country did Jun Takeda study? | nation where jun takeda went to college'
  - 'Country top(count(-country -birthplace)) = In which country were the most people born? | nation whose cities are the birthplace of the most figures'
  - '"Laurel" -prize +winner count = How many people have won the Laurel? | number of distinct laurel recipients'
  - 'Office lt(+tookOffice, 1900) show(+holder, +post, +years) = For terms that began before 1900, show who, what position and how many years. | pre-1900 appointments - holder, office title, duration'
  - '"Kingsmere College":University none = What are the tuition fees at Kingsmere College? | kingsmere college motto'
  - '"Port Maren" -seat = Which colleges are in Port Maren? | where can you study in port maren'
  - '"Order of the Oak" -prize +winner not("Konrad IV") = Who apart from Konrad IV got the Order of the Oak? | order of the oak holders except konrad iv'
  - 'Prize between(+purse, 10000, 100000) show(avg(+purse), sum(+purse)) = Average and total prize money for awards worth between 10,000 and 100,000 | honours paying 10000 to 100000, mean purse and sum'
  - '"Konrad IV" -parent -parent lacks(+spouse) = Which of Konrad IV''s grandchildren never married? | unmarried grandkids of konrad iv'
  - '"Jun Takeda" -mentor ask = Did Jun Takeda have any students? | did anyone study under jun takeda'
  - '"Mary Anne Thorne" -winner +prize = What did Mary Anne Thorne win? | mary anne thorne honours'
  - '"Ibn Rashid al-Tayyib" -holder +post = What offices did Ibn Rashid al-Tayyib hold? | ibn rashid al-tayyib served as what'
  - '"Elsa Marchetti" +birthplace +country = What country was Elsa Marchetti born in? | elsa marchetti''s native land'
  - '"Mary Anne Thorne" +parent +parent = Who were Mary Anne Thorne''s grandparents? | parents of the parents of mary anne thorne'
  - '"Jun Takeda" +parent -parent others = Who are Jun Takeda''s siblings? | brothers and sisters of jun takeda'
  - '"Jun Takeda" +spouse +parent = Who were Jun Takeda''s parents-in-law? | parents of the person jun takeda married'
  - '"Konrad IV" +lifespan = How old was Konrad IV when he died? | konrad iv years lived'
  - '"Elsa Marchetti" +cause = How did Elsa Marchetti die? | what killed elsa marchetti'
  - 'Person bottom(+lifespan) = Who died youngest? | shortest-lived figure'
  - "Scientist top(+born) = Who's the most recently born scientist? | researcher with the latest dob"
  - '"Konrad IV"|"Jun Takeda":Person top(+height) = Who was taller, Konrad IV or Jun Takeda? | jun takeda vs konrad iv, greater stature'
  - '"Elsa Marchetti"|"Mary Anne Thorne":Person bottom(+born) = Who was born first, Elsa Marchetti or Mary Anne Thorne? | older of mary anne thorne and elsa marchetti'
  - 'Writer between(+born, 1880, 1889) = writers born in the 1880s | Which authors have a birth date from 1880 to 1889?'
  - 'Person with(+cause "assassination") with(-holder +post "senator"|"mayor") = Which senators or mayors were assassinated? | people who were mayor or senator and died by assassination'
  - 'Person with(-winner +prize "Laurel") with(-winner +prize "Prix Dumont") = Who has won both the Laurel and the Prix Dumont? | double laureates, prix dumont and laurel'
  - "Person gt(+lifespan, +spouse +lifespan) count = How many people lived to a greater age than their spouse? | count those whose age at death tops their spouse's"
  - '"Ibn Rashid al-Tayyib":Person ask(Scientist) = Was Ibn Rashid al-Tayyib a scientist? | is ibn rashid al-tayyib classed as a researcher'
  - '"Elsa Marchetti" connect("Konrad IV":Person) = How are Elsa Marchetti and Konrad IV related? | what ties elsa marchetti to konrad iv'
  - '"Mary Anne Thorne" describe = Who was Mary Anne Thorne? | bio of mary anne thorne'
  - 'Person with(+sex "female") top(+wealth) = Who was the richest woman? | female with the largest fortune'
  - '"Jun Takeda" gt(+wealth, "Elsa Marchetti") ask = Was Jun Takeda richer than Elsa Marchetti? | does jun takeda''s net worth exceed elsa marchetti''s'
  - 'Person eq(+died, 1945-04-12) = Who died on 12 April 1945? | people with dod 1945-04-12'
  - '"Konrad IV":Person none = What religion was Konrad IV? | where is konrad iv buried'
  - 'Writer none = Which author sold the most books? | left-handed writers'
  - '"Elsa Marchetti" +spouse none = What colour were the eyes of Elsa Marchetti''s husband? | which party did elsa marchetti''s spouse belong to'
  - '"Reading":City none = What river runs through Reading? | how large is reading in square km'
  - '"Halley Medal":Prize none = Who will win the next Halley Medal? | who sits on the halley medal jury'
  - 'Person with(+cause "drowning") none = What percentage of those who drowned were poor swimmers? | last words of the people who died by drowning'
