# Model-labelled. The format is described in README.md.
classes:
  Politician: politician | statesman | person = Edvard Brann | Amara Diallo | Sir Colin Rudge | Lucia Ferrante | J. K. Osei | Hope
  Diplomat: Politician > diplomat | envoy
  Office: office | government position | post = Prime Minister | Foreign Secretary | Chancellor | Governor of Tessaly | President
  Country: country | state | jurisdiction = Norway | Senegal | Italy | Ghana | Canada
  Party: political party | party = Liberal Union | PDR | Farmers League | Forward | Labour
  City: city | town = Bergen | Dakar | Turin | Hope | Kumasi
  School: school | university | college = Wexford College | ENAP | University of Aldra | Staff Academy
  Term: position held | term | tenure
  Membership: party membership | affiliation
  Education: education | schooling
relations:
  born: Politician > date; date of birth | born
  died: Politician > date; date of death | died
  gender: Politician > text; gender | sex = female | male
  profession: Politician > text; profession | occupation = lawyer | soldier | teacher | journalist
  religion: Politician > text; religion | faith = Catholic | Muslim | Protestant
  worth: Politician > number; net worth | declared assets
  birthplace: Politician > City; place of birth | born in | ~people born here
  nationality: Politician > Country; nationality | citizenship | ~citizens
  spouse: Politician > Politician; spouse | married to | ~spouse of
  parent: Politician > Politician; parents | parent | ~children
  held: Politician > Term; government positions held | position held | ~office holder
  office: Term > Office; office position or title | basic title | ~office holders
  jurisdiction: Term > Country; jurisdiction of office | applies to | ~governing officials
  from: Term > date; from | start time
  to: Term > date; to | end time
  predecessor: Term > Politician; replaces | predecessor | ~replaced in
  appointer: Term > Politician; appointed by | nominator | ~appointees
  votes: Term > number; votes received | vote count
  exit: Term > text; end cause | reason left = resigned | defeated | assassinated | retired
  member: Membership > Politician; politician | member | ~party affiliations
  party: Membership > Party; party | organization | ~politicians in this party
  joined: Membership > date; from date | joined
  student: Education > Politician; student | person | ~education
  school: Education > School; institution | school | ~graduates
  subject: Education > text; major field of study | subject = law | economics | history
  founder: Party > Politician; founders | founded by | ~parties founded
  seats: Party > number; seats | seats held
  members: Party > number; membership size | member count
  salary: Office > number; salary | annual pay
  capital: Country > City; capital | seat of government | ~capital of
  population: Country > number; population | pop
  campus: School > City; location | campus | ~schools
questions:
  - '"Edvard Brann" +profession = what did edvard brann do for a living | edvard brann day job'
  - '"Amara Diallo" +religion = what does amara diallo believe in | how does amara diallo worship'
  - '"Sir Colin Rudge" +spouse = who is sir colin rudge''s missus | who did sir colin rudge wed'
  - '"Lucia Ferrante" +worth = how rich is lucia ferrante | how much money has lucia ferrante got'
  - '"Farmers League" +founder = who got the farmers league going | who set up farmers league'
  - '"J. K. Osei" +birthplace = where is j. k. osei originally from | j. k. osei home town'
  - '"Senegal" +capital = what city is senegal run from | main city of senegal where the government sits'
  - '"Chancellor" +salary = what does the chancellor make | how well paid is the chancellor job'
  - '"Edvard Brann" -parent = does edvard brann have kids and who are they | edvard brann sons and daughters'
  - '"PDR" +seats = how many mps does pdr have | pdr strength in parliament'
  - '"Lucia Ferrante" +held +office = what jobs did lucia ferrante have in government | What has Lucia Ferrante served as?'
  - '"Amara Diallo" -member +party = what party is amara diallo in | Amara Diallo belongs to which political outfit?'
  - '"Sir Colin Rudge" -student +school = where did sir colin rudge go to uni | Sir Colin Rudge is an old boy of where?'
  - '"Edvard Brann" +held with(+office "Prime Minister") +from = when did edvard brann become prime minister | Edvard Brann''s first day as Prime Minister'
  - '"President" -office with(+jurisdiction "Ghana") -held = who has been president of ghana | List Ghana''s Presidents.'
  - '"Chancellor" -office eq(+from, 1982) -held = who took over as chancellor in 1982 | Who was sworn in as Chancellor in 1982?'
  - '"J. K. Osei" -predecessor -held = who came after j. k. osei | J. K. Osei''s successor'
  - '"Lucia Ferrante" -student with(+school "ENAP") +subject = what did lucia ferrante study at enap | At ENAP, Lucia Ferrante read what?'
  - '"Hope" -member with(+party "Labour") +joined = when did hope sign up with labour | Since when has Hope been in Labour?'
  - '"Amara Diallo" +held eq(+to, 1996) +office = what job did amara diallo leave in 1996 | Which post did Amara Diallo step down from in 1996?'
  - '"Edvard Brann" +spouse +parent +profession = what did the folks of edvard brann''s wife do | trade of Edvard Brann''s in-laws'
  - '"Amara Diallo" -parent -parent +religion = creed of amara diallo''s kids'' kids | What do the little ones of the offspring of Amara Diallo believe?'
  - '"Forward" +founder +spouse +birthplace = where''s the other half of forward''s creator from | hometown of the wife of the guy who started Forward'
  - '"Lucia Ferrante" +spouse +spouse +worth = how loaded is lucia ferrante''s husband''s wife | fortune of the partner of Lucia Ferrante''s partner'
  - '"J. K. Osei" +parent -parent +born = birthdays of the kids of j. k. osei''s mum and dad | When did J. K. Osei''s folks'' offspring arrive?'
  - '"Sir Colin Rudge" +held +predecessor +nationality = what passport did the man before sir colin rudge carry | homeland of Sir Colin Rudge''s forerunner in the job'
  - '"Hope" +nationality +capital -birthplace = who hails from the first city of hope''s homeland | natives of Hope''s country''s seat of power'
  - '"Amara Diallo" -member +party +founder = who launched amara diallo''s lot | the father of the political movement of Amara Diallo'
  - '"PDR" +founder -founder +members = how big are the outfits of pdr''s creator | card-carrier numbers of the parties of the man who launched PDR'
  - '"Edvard Brann" +parent +parent +parent = edvard brann''s folks'' folks'' folks | Who are the great-grandparents of Edvard Brann?'
  - 'School top(count(-school +student)) = Which school turned out the most politicians? | university with the most graduates'
  - 'Politician +nationality show(it, count(back)) = number of statesmen per country of citizenship | How many politicians does each nationality have?'
  - 'Party lt(+members, "Forward") top(+seats) = Of the parties with fewer members than Forward, which holds most seats? | most seats among parties with a membership size under forward''s'
  - 'Education with(+school +campus "Bergen") show(+student, +subject) = Who studied in Bergen, and what? | student and subject for schooling at bergen colleges'
  - "Politician show(sum(+worth), max(+worth)) = total and highest declared assets | What are the politicians worth together, and what's the biggest fortune?"
  - 'Membership with(+party "Farmers League") +member = Who''s in the Farmers League? | farmers league politicians'
  - '"Canada" -jurisdiction count = How many terms of office are recorded for Canada? | count of canadian tenures'
  - '"University of Aldra" lt(count(-school +student), 10) ask = Did fewer than ten politicians attend the University of Aldra? | does university of aldra have under 10 graduates'
  - 'Office show(it, +salary) = What does each post pay? | offices with annual pay'
  - 'Politician sort(+worth) = Rank the politicians from poorest to richest. | statesmen by net worth ascending'
  - 'City has(-capital) without(-birthplace "Hope") = Which capitals are not Hope''s birthplace? | seats of government other than where hope was born'
  - '"Ghana" -nationality has(-founder) isnt(Diplomat) = Which Ghanaians who weren''t diplomats founded a party? | non-envoy party founders from ghana'
  - '"Canada" -nationality -student +subject top(count(back)) = What do Canadian politicians most often study? | commonest major among citizens of canada'
  - '"Labour" lt(+members, 200000) ask = Is Labour''s membership under 200,000? | does labour have fewer than 200000 paid-up members'
  - "Country top(+population) show(it, +capital) = Which is the most populous country and what's its capital? | biggest state by pop, with seat of government"
  - 'Office lacks(+salary) = Which offices have no pay listed? | posts missing a salary'
  - 'City lacks(-campus) = towns without a college | Where is there no school at all?'
  - '"Ghana" -nationality -member +party count = How many parties have Ghanaian politicians belonged to? | number of parties joined by citizens of ghana'
  - '"Liberal Union" -party +member gt(count(-member), 1) = Which Liberal Union people have had multiple party memberships? | liberal union politicians with more than one affiliation'
  - 'Party lt(+seats, 5) show(avg(+members)) = Average membership of parties holding under five seats | How many members do parties with fewer than 5 seats have on average?'
  - 'Office show(it, max(-office +to)) = For each office, when did its latest term end? | last end date per post'
  - 'Term top(diff(+to, +from)) -held = Who served the longest single term? | holder of the tenure that lasted longest'
  - '"Prime Minister" -office bottom(+from) -held = Who was the very first Prime Minister? | earliest prime minister'
  - '"President" -office -held with(+gender "female") count = How many women have been President? | number of female presidents'
  - 'Term gt(+votes, 1500000) show(-held, +office) = Who got in with over 1.5 million votes, and to what? | holder and office for terms with a vote count above 1,500,000'
  - '"Edvard Brann" +held +office ask("Foreign Secretary") = Was Edvard Brann ever Foreign Secretary? | did edvard brann serve as foreign secretary'
  - 'Politician lacks(+held) has(-member) = Who joined a party but never held office? | party members with no term'
  - '"Amara Diallo"|"Lucia Ferrante":Politician bottom(+born) = Who is older, Amara Diallo or Lucia Ferrante? | elder of amara diallo and lucia ferrante'
  - 'Politician with(+held +office "Chancellor") with(+held +office "Prime Minister") = Who was both Chancellor and Prime Minister? | people who have been prime minister as well as chancellor'
  - '"Hope":Politician connect("J. K. Osei":Politician) = How does Hope know J. K. Osei? | hope and j. k. osei relationship'
  - '"Sir Colin Rudge" +held +appointer = Who gave Sir Colin Rudge his job? | who picked sir colin rudge'
  - '"Edvard Brann" -student +school +campus = In what town was Edvard Brann a student? | edvard brann''s college town'
  - '"Wexford College" -school +student +held +office = What posts have Wexford College people risen to? | offices reached by wexford college alumni'
  - '"Lucia Ferrante" +held +jurisdiction = What country did Lucia Ferrante run? | where did lucia ferrante govern'
  - '"Governor of Tessaly" -office -held +spouse = Who were the wives of the men who were Governor of Tessaly? | governor of tessaly first ladies'
  - '"J. K. Osei" +held with(+office "President") +exit = how did j. k. osei''s time as president end | In what way did J. K. Osei stop being President?'
  - '"lawyer" -profession count = How many lawyers are there? | lawyer tally'
  - '"Muslim" -religion with(-member +party "PDR") = Muslims in the PDR | Which PDR politicians are Muslim?'
  - '"soldier" -profession top(+worth) = richest soldier | Which soldier has the greatest fortune?'
  - '"assassinated" -exit -held = Who was assassinated in office? | assassinated office holders'
  - '"journalist" -profession gt(+born, 1960) = journalists born after 1960 | Which journalist types have a birth date later than 1960?'
  - 'Office none = Which office comes with an official residence? | most stressful government post'
  - '"Chancellor":Office none = what powers does the chancellor have | How old must you be to stand as Chancellor?'
  - '"Labour":Party none = Will Labour win next time? | labour''s stance on tax'
  - '"Edvard Brann":Politician none = edvard brann approval rating | How tall is Edvard Brann?'
  - '"Ghana" -nationality none = Which Ghanaian politicians wrote memoirs? | best public speaker among ghana''s citizens'
  - '"Amara Diallo" -member +party none = What''s the logo of Amara Diallo''s party? | website of the party amara diallo is in'
  - '"Norway":Country none = what money do they use in norway | Norway''s national anthem'
