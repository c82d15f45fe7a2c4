# Model-labelled. The format is described in README.md.
classes:
  College: college | university | educational institution = Alder College | NIT | University of Westmarch | St Hilda Hall | Radley | Polytechnic of Brno
  Seminary: College > seminary | theological college
  Person: person | individual = Nora Quill | Desmond Achebe | Priya Raman | Radley | J. P. Whitcombe | Eun-ji Park
  Town: town | city | location = Durham | Brno | Pune | Halifax | Dunedin
  Country: country | nation = England | Czechia | India | Canada | New Zealand
  Subject: field of study | subject | discipline = Law | Physics | Classics | Political Science | Design
  Firm: company | employer | organization = Halcyon Press | BRX | Tern Bank | Ministry of Works
  Study: education | enrolment | student record
  Headship: presidency | leadership term
  Job: employment tenure | job
relations:
  town: College > Town; location | campus | ~educational institutions
  founder: College > Person; founders | established by | ~organizations founded
  parentBody: College > College; parent institution | affiliated to | ~constituent colleges
  founded: College > date; date founded | inception
  students: College > number; total enrollment | student count
  faculty: College > number; academic staff | faculty size
  tuition: College > number; tuition | annual fees
  endowment: College > number; endowment | assets
  control: College > text; school type | control = public | private
  colour: College > text; colors | school colours = crimson | navy | gold
  mascot: College > text; mascot | athletics mascot = otter | falcon | bulldog
  graduates: College > Study; students graduates | student records | ~institution
  student: Study > Person; student | person | ~education
  major: Study > Subject; major field of study | major | ~students majoring
  degree: Study > text; degree | award = BA | MA | PhD | LLB
  started: Study > date; start date | matriculated
  finished: Study > date; end date | graduated
  tutor: Study > Person; advisor | tutor | ~advisees
  led: Headship > College; organization | institution led | ~leadership
  head: Headship > Person; leader | office holder | ~leadership positions
  installed: Headship > date; from | took office
  years: Headship > number; term length | years served
  job: Person > Job; employment history | career | ~employee
  firm: Job > Firm; company | employer | ~employees
  hired: Job > date; start | hired on
  born: Person > date; date of birth | born
  gender: Person > text; gender | sex = female | male
  worth: Person > number; net worth | fortune
  birthplace: Person > Town; place of birth | born in | ~people born here
  spouse: Person > Person; spouse | married to | ~spouse of
  parent: Person > Person; parents | child of | ~children
  hq: Firm > Town; headquarters | head office | ~companies
  country: Town > Country; country | contained by | ~towns
  population: Town > number; population | inhabitants
questions:
  - '"Alder College" +tuition = how much does it cost to go to alder college | alder college price per year'
  - '"NIT" +town = where''s nit | what city would i move to for nit'
  - '"St Hilda Hall" +founder = who set up st hilda hall | who do we have to thank for st hilda hall existing'
  - '"University of Westmarch" +students = how many kids go to university of westmarch | how big is university of westmarch'
  - '"Radley" +mascot = what animal is radley''s | what creature cheers on radley'
  - '"Polytechnic of Brno" +founded = how far back does polytechnic of brno go | when did polytechnic of brno open its doors'
  - '"Nora Quill" +spouse = who''s nora quill''s hubby | who did nora quill end up with'
  - '"NIT" +control = is nit state run or independent | nit public or private'
  - '"Desmond Achebe" +worth = how loaded is desmond achebe | desmond achebe money'
  - '"Alder College" +faculty = how many profs does alder college have | how many people teach at alder college'
  - '"Priya Raman" -student -graduates = where did priya raman go to school | Priya Raman''s alma mater'
  - '"Nora Quill" -student +major = what did nora quill study | What did Nora Quill read at uni?'
  - '"Alder College" +graduates +student = who went to alder college | Famous Alder College alumni'
  - '"Desmond Achebe" -student with(-graduates "NIT") +finished = when did desmond achebe leave nit | Desmond Achebe got out of NIT in what year?'
  - '"St Hilda Hall" +graduates eq(+finished, 1987) +student = st hilda hall class of 1987 | Who graduated from St Hilda Hall in 1987?'
  - '"University of Westmarch" -led +head = who has run university of westmarch | Presidents of the University of Westmarch'
  - '"Eun-ji Park" -student with(+major "Law") -graduates = where did eun-ji park do law | Eun-ji Park studied Law at which place?'
  - '"J. P. Whitcombe" +job +firm = who does j. p. whitcombe work for | Where has J. P. Whitcombe earned a living?'
  - '"NIT" -led eq(+installed, 2001) +head = who took the helm at nit in 2001 | NIT''s new boss in 2001'
  - '"Priya Raman" +job with(+firm "Tern Bank") +hired = when did priya raman start at tern bank | Tern Bank took Priya Raman on when?'
  - '"Alder College" +founder +spouse +birthplace = hometown of the wife of alder college''s creator | Where was Alder College''s originator''s missus from?'
  - '"Nora Quill" +parent +parent +worth = how rich are nora quill''s folks'' folks | fortune of the grandparents of Nora Quill'
  - '"Desmond Achebe" -student -graduates +mascot = the animal of desmond achebe''s old school | Desmond Achebe''s uni''s lucky creature'
  - '"St Hilda Hall" +parentBody -parentBody +tuition = price of the member schools of st hilda hall''s umbrella uni | What do St Hilda Hall''s parent''s colleges charge?'
  - '"Priya Raman" +spouse +spouse +born = birthday of the wife of priya raman''s husband | When was Priya Raman''s partner''s partner born?'
  - '"Eun-ji Park" -parent -student -graduates = where do eun-ji park''s kids go to uni | the schools of the offspring of Eun-ji Park'
  - '"NIT" +founder -founder +town = where are the schools of nit''s creator | NIT''s originator''s institutions'' home cities'
  - '"J. P. Whitcombe" +parent -parent +gender = are the kids of j. p. whitcombe''s mum and dad boys or girls | J. P. Whitcombe''s folks'' children''s sexes'
  - '"Radley" +parentBody +town +country = land of the town of radley''s mother school | Radley''s umbrella body''s city''s nation'
  - '"Nora Quill" -student +tutor +spouse = other half of nora quill''s old prof | Who did the mentor of Nora Quill wed?'
  - 'Person has(+parent) lacks(+spouse) count = How many people have a parent listed but no spouse? | count unmarried individuals with known parents'
  - '"Canada" -country ask("Dunedin") = Is Dunedin in Canada? | dunedin a canadian town?'
  - 'Study with(+student +parent "Desmond Achebe") +major = What did Desmond Achebe''s children major in? | subjects studied by kids of desmond achebe'
  - 'Headship bottom(+installed, 3) +head = Who held the three earliest presidencies? | leaders of the first 3 leadership terms'
  - '"NIT" -led lt(+installed, 1900) ask = Did NIT have a president take office before 1900? | any nit leadership term starting earlier than 1900'
  - '"University of Westmarch" -parentBody with(+town "Halifax") = Which University of Westmarch colleges are in Halifax? | halifax affiliates of university of westmarch'
  - '"New Zealand" -country gt(+population, 100000) -town = Universities in New Zealand towns of over 100,000 | Which colleges sit in a New Zealand city with more than 100000 inhabitants?'
  - 'Subject lacks(-major) = Which subjects has nobody majored in? | disciplines with no students'
  - '"Halcyon Press" +hq -town ask = Is there a college in Halcyon Press''s home town? | any university where halcyon press is headquartered'
  - "Study +major top(count(back)) = What's the most popular major? | subject with the most enrolments"
  - '"St Hilda Hall" ask(Seminary) = Is St Hilda Hall a seminary? | st hilda hall theological college or not'
  - 'College or(lt(+tuition, 5000), with(+control "public")) = Colleges that are public or charge under 5,000 | Which universities are either state-run or cheaper than 5000?'
  - 'College +town top(avg(back +tuition)) = In which town is college priciest on average? | city with the highest mean tuition'
  - 'Job ge(+hired, 2015) count = How many jobs began in 2015 or later? | count employment tenures starting from 2015'
  - 'College not("Polytechnic of Brno") top(+tuition, 3) = Leaving out Polytechnic of Brno, what are the three dearest colleges? | top 3 by fees excluding polytechnic of brno'
  - 'Country show(it, count(-country -town)) = How many universities does each country have? | colleges per nation'
  - "College isnt(Seminary) count = How many colleges aren't seminaries? | number of non-theological institutions, no seminary"
  - '"Alder College" +founder +gender = Was Alder College founded by a man or a woman? | sex of alder college''s founder'
  - '"Law" -major -graduates le(+tuition, 12000) bottom(+students) = Smallest college where people studied Law and fees are at most 12,000 | Of the places with Law majors charging 12000 or less, which has fewest students?'
  - '"India" connect("Dunedin":Town) = What connects India and Dunedin? | india dunedin relation'
  - "Person gt(+worth, +spouse +worth) = Who is richer than their spouse? | people whose fortune beats their partner's"
  - '"Pune" -birthplace -head +led = Which colleges have been led by someone from Pune? | institutions with a pune-born president'
  - '"Halifax" -town lacks(+mascot) count = How many Halifax colleges have no mascot? | count mascot-less universities in halifax'
  - 'College bottom(ratio(+students, +faculty)) = Which college has the fewest students per teacher? | lowest enrollment to academic staff ratio'
  - 'College gt(+endowment, "Alder College") sortdown(+endowment) = Who is wealthier than Alder College, richest first? | institutions with assets above alder college''s, descending'
  - 'Person gt(count(-student -graduates), 1) = Who attended more than one college? | people educated at multiple universities'
  - 'Headship top(+years) show(+head, +led) = Who had the longest presidency, and where? | leader and institution of the lengthiest term'
  - '"NIT" +graduates +student with(+gender "female") count = How many women went to NIT? | number of nit alumnae'
  - '"Nora Quill" -student -graduates ask("Alder College") = Did Nora Quill attend Alder College? | is nora quill an alder college grad'
  - '"Radley":College describe = Tell me about Radley, the college. | radley university facts'
  - '"Priya Raman" -student -graduates +graduates +student others = Who went to the same college as Priya Raman? | priya raman''s fellow alumni'
  - '"NIT" +graduates +student +job +firm = Where do NIT grads end up working? | employers of nit alumni'
  - '"BRX" -firm -job -student -graduates = Which schools does BRX hire from? | alma maters of brx staff'
  - '"Desmond Achebe" -student -graduates +town = What town was Desmond Achebe a student in? | desmond achebe''s college town'
  - '"J. P. Whitcombe" -tutor +student = Who did J. P. Whitcombe teach? | j. p. whitcombe''s proteges'
  - '"Czechia" -country -town = Where can you study in Czechia? | czechia unis'
  - '"private" -control count = How many private ones are there? | private tally'
  - '"PhD" -degree with(+major "Physics") +student = Who has a doctorate in Physics? | physics phds'
  - '"public" -control bottom(+founded) = oldest public one | Which public school was founded first?'
  - '"LLB" -degree gt(+finished, 2010) +student = LLBs who finished after 2010 | Who got an LLB later than 2010?'
  - '"crimson" -colour = Whose colour is crimson? | list the crimson ones'
  - '"Radley" +graduates +student none = What grades did Radley''s alumni get? | hobbies of people who went to radley'
  - '"St Hilda Hall":College none = st hilda hall acceptance rate | When is the application deadline for St Hilda Hall?'
  - '"Pune" -town none = Which Pune colleges have dorms? | best party school in pune'
  - '"Nora Quill":Person none = how tall is nora quill | Which party does Nora Quill vote for?'
  - 'Subject none = Which subject is hardest? | what should i major in'
  - '"Tern Bank":Firm none = tern bank revenue | Does Tern Bank offer internships?'
  - 'College none = Which university has the biggest library? | colleges offering online courses'
