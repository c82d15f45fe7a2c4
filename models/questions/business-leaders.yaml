# Model-labelled. The format is described in README.md.
classes:
  Person: person | executive | businessperson = Greta Holm | Rajiv Anand | Chuck Delaney | Mei-Ling Zhou | Pablo Ortiz Jr. | Morgan
  Investor: Person > investor | financier
  Company: company | firm | business = Norvik Steel | Brightly | QXL | Morgan | Anand & Sons | Blue Heron Foods
  School: school | university | business school = Harwell School of Management | IMB | Delft Institute | Carrow College
  City: city | location = Zurich | Mumbai | Shenzhen | Dublin | Gothenburg
  Brand: brand | product line = Zest | AirLite | Mama Rosa | K2 Pro
  Tenure: employment tenure | leadership role | job
  Seat: board membership | directorship
  Degree: education | degree record
  Deal: acquisition | takeover | deal
relations:
  born: Person > date; date of birth | dob
  worth: Person > number; net worth | wealth
  gender: Person > text; gender | sex = F | M
  birthplace: Person > City; place of birth | born in | ~people born here
  spouse: Person > Person; spouse | married to | ~spouse of
  child: Person > Person; children | child | ~parents
  career: Person > Tenure; employment history | positions | ~person
  employer: Tenure > Company; company | organization | ~leadership
  role: Tenure > text; title | role = CEO | CFO | president | engineer
  from: Tenure > date; from | start date
  to: Tenure > date; to | end date
  pay: Tenure > number; compensation | annual pay
  director: Seat > Person; member | director | ~board memberships
  board: Company > Seat; board members | board | ~board of
  appointed: Seat > date; appointed | since
  education: Person > Degree; education | studies | ~student
  school: Degree > School; institution | school | ~graduates
  degree: Degree > text; degree | qualification = MBA | BSc | PhD
  classOf: Degree > date; end year | graduation date
  buyer: Deal > Company; acquiring company | acquirer | ~companies acquired
  target: Deal > Company; company acquired | target | ~acquired by
  price: Deal > number; deal value | price
  closed: Deal > date; date | closed on
  founder: Company > Person; founders | founded by | ~organizations founded
  hq: Company > City; headquarters | head office | ~companies
  industry: Company > text; industry | sector = steel | software | retail | banking
  revenue: Company > number; revenue | turnover
  profit: Company > number; net income | profit
  staff: Company > number; number of employees | headcount
  founded: Company > date; date founded | inception
  owner: Brand > Company; owned by | brand owner | ~brands
  campus: School > City; location | campus | ~schools
questions:
  - '"Greta Holm" +worth = how rich is greta holm | how much has greta holm got in the bank'
  - '"Brightly" +founder = who started brightly | who''s the brains behind brightly'
  - '"Zest" +owner = who makes zest | what firm is behind zest'
  - '"QXL" +industry = what does qxl do | what line is qxl in'
  - '"Norvik Steel" +hq = where is norvik steel based | norvik steel is run out of where'
  - '"Blue Heron Foods" +staff = how many people work at blue heron foods | size of the blue heron foods workforce'
  - '"Chuck Delaney" +spouse = who is chuck delaney''s wife | chuck delaney better half'
  - '"Anand & Sons" +revenue = how much does anand & sons bring in | anand & sons sales'
  - '"Rajiv Anand" +child = rajiv anand''s kids | who are the heirs born to rajiv anand'
  - '"Mei-Ling Zhou" +birthplace = where''s mei-ling zhou originally from | mei-ling zhou hometown'
  - '"Greta Holm" +career +employer = where has greta holm worked | Who has Greta Holm been with over the years?'
  - '"Brightly" -employer with(+role "CEO") -career = who''s been ceo of brightly | Brightly''s chief executives'
  - '"Rajiv Anand" +education +school = where did rajiv anand study | Rajiv Anand is an alum of what?'
  - '"Chuck Delaney" +career eq(+from, 2008) +employer = where did chuck delaney go in 2008 | Who hired Chuck Delaney in 2008?'
  - '"Mei-Ling Zhou" +career with(+employer "QXL") +pay = what did mei-ling zhou make at qxl | How much did QXL pay Mei-Ling Zhou?'
  - '"Norvik Steel" +board +director = who sits on norvik steel''s board | Norvik Steel''s directors'
  - '"Brightly" -target +buyer = who bought brightly | Who snapped up Brightly?'
  - '"QXL" -buyer with(+target "Brightly") +price = how much did qxl pay for brightly | What did Brightly cost QXL?'
  - '"Anand & Sons" -buyer eq(+closed, 2016) +target = what did anand & sons buy in 2016 | Who got swallowed by Anand & Sons in 2016?'
  - '"Pablo Ortiz Jr." +education with(+school "IMB") +degree = what did pablo ortiz jr. earn at imb | Pablo Ortiz Jr. left IMB with which diploma?'
  - '"Zest" +owner +founder +spouse = other half of the guy who started zest''s maker | Who''s the Zest company''s creator''s wife?'
  - '"Greta Holm" +child +child +worth = how loaded are greta holm''s kids'' kids | fortunes of the grandchildren of Greta Holm'
  - '"Rajiv Anand" -child +child +born = birthdays of the offspring of rajiv anand''s folks | When were Rajiv Anand''s mum and dad''s kids born?'
  - '"Chuck Delaney" +spouse +spouse +birthplace = hometown of the hubby of chuck delaney''s missus | Where does Chuck Delaney''s wife''s husband hail from?'
  - '"Brightly" +founder -founder +industry = what lines are the startups of brightly''s creator in | Brightly''s originator''s ventures'' trades'
  - '"AirLite" +owner -target +buyer = who gobbled up the maker of airlite | AirLite''s manufacturer''s purchaser'
  - '"Mei-Ling Zhou" +career +employer +hq = home base of mei-ling zhou''s workplace | The outfits of Mei-Ling Zhou''s career operate out of where?'
  - '"Morgan" +spouse -child -founder = what did the folks of morgan''s wife start | Morgan''s in-laws'' startups'
  - '"Mama Rosa" +owner +hq -hq = all the outfits in the hometown of mama rosa''s maker | Mama Rosa''s parent''s city''s businesses'
  - '"QXL" +founder +education +school = alma mater of the man behind qxl | Where did QXL''s creator hit the books?'
  - '"Morgan" -owner count = How many brands does Morgan have? | number of morgan product lines'
  - '"Gothenburg" -birthplace has(+education gt(+classOf, 2000)) +spouse = Who are the spouses of Gothenburg natives who graduated after 2000? | partners of people born in gothenburg with a degree later than 2000'
  - '"Brightly" -owner ask = Does Brightly own any brands? | any product lines under brightly'
  - '"Blue Heron Foods" -owner not("Mama Rosa") = What does Blue Heron Foods sell besides Mama Rosa? | blue heron foods brands other than mama rosa'
  - '"Delft Institute" connect("Carrow College":School) = Is there a link from Delft Institute to Carrow College, and what? | how delft institute relates to carrow college'
  - 'Degree bottom(+classOf) -education = Who graduated first? | person with the earliest degree'
  - "School top(sum(-school -education +worth)) = Which school's alumni are worth the most in total? | university with the highest combined graduate wealth"
  - '"Greta Holm" +career show(+employer, +role, +to) = Greta Holm''s jobs, with company, title and end date | Where did Greta Holm work, as what, and until when?'
  - 'School with(+campus "Shenzhen") -school show(max(+classOf)) = When was the latest graduation from a Shenzhen school? | most recent end year at universities in shenzhen'
  - "Tenure lt(+from, 1995) show(min(+pay)) = lowest compensation for jobs begun before 1995 | What's the least anyone was paid in a role starting earlier than 1995?"
  - '"QXL" +founder not("Mei-Ling Zhou") show(it, +born) = Who co-founded QXL with Mei-Ling Zhou, and when were they born? | qxl founders except mei-ling zhou, with dob'
  - 'Person is(Investor) count = How many investors are there? | financier count'
  - 'Company starts(+industry, "s") = Which companies are in a sector starting with "s"? | firms whose industry begins with s'
  - "Company +industry top(count(back)) = What's the most common industry? | sector with the most firms"
  - '"Norvik Steel" -employer -career gt(+worth, 1000000000) count = How many Norvik Steel people are worth over 1 billion? | count norvik steel executives with wealth above 1,000,000,000'
  - 'Seat +director show(it, count(back)) = How many board seats does each director hold? | directorships per member'
  - 'Company or(lt(+profit, 0), lt(+staff, 50)) = Companies with profit below 0 or fewer than 50 staff | Which firms have net income under zero or a headcount under 50?'
  - 'School lacks(-school) = Which schools have no graduates here? | universities without alumni'
  - 'Deal top(+price, 3) show(+buyer, +target, +price) = three biggest takeovers with buyer, target and value | Who bought whom for how much in the 3 largest deals?'
  - '"Pablo Ortiz Jr." lt(+worth, 5000000) ask = Is Pablo Ortiz Jr. worth less than 5 million? | pablo ortiz jr. wealth under 5,000,000?'
  - '"Mei-Ling Zhou" +child show(avg(+worth)) = What are Mei-Ling Zhou''s children worth on average? | mean wealth of mei-ling zhou''s kids'
  - '"Norvik Steel" +board top(+appointed) +director = Who''s the newest member of the Norvik Steel board? | norvik steel''s most recently appointed director'
  - 'Company top(ratio(+revenue, +staff)) = Which company has the highest revenue per employee? | best turnover to headcount ratio'
  - '"QXL" +board +director with(+gender "F") count = How many women are on the QXL board? | number of female qxl directors'
  - 'Company lacks(-target) gt(+revenue, "Brightly") = Which never-acquired firms outsell Brightly? | companies with more turnover than brightly that were not taken over'
  - 'Person gt(count(-founder), 1) = Who has founded more than one company? | people who started several businesses'
  - '"Brightly"|"QXL":Company bottom(+founded) = Which is older, Brightly or QXL? | brightly or qxl, who came first'
  - 'Person with(+career +employer "QXL") with(+career +employer "Brightly") = Who has worked at both QXL and Brightly? | people with qxl and brightly on their cv'
  - '"Chuck Delaney" +career +employer ask("Norvik Steel") = Did Chuck Delaney ever work for Norvik Steel? | was chuck delaney at norvik steel'
  - '"Morgan":Company describe = Give me a profile of the firm Morgan. | morgan company overview'
  - '"Greta Holm" -director -board = Whose boards is Greta Holm on? | where is greta holm a director'
  - '"Rajiv Anand" +education +school -school -education others = Who went to the same school as Rajiv Anand? | rajiv anand''s fellow alumni'
  - '"QXL" -buyer +target -owner = What brands did QXL pick up through takeovers? | product lines of the firms qxl bought'
  - '"Harwell School of Management" -school -education -founder = What startups came out of Harwell School of Management? | companies founded by harwell school of management grads'
  - '"K2 Pro" +owner +hq = What city is K2 Pro from? | where k2 pro''s maker sits'
  - '"Zurich" -hq -employer -career = Who has worked for a Zurich firm? | executives of zurich-based businesses'
  - '"CFO" -role -career = list the cfos | Who has been a CFO?'
  - '"MBA" -degree with(+school "IMB") count = How many MBAs has IMB awarded? | imb mba count'
  - '"CEO" -role top(+pay) -career = best paid CEO | Which CEO earned the most?'
  - '"software" -industry gt(+staff, 1000) = software outfits with over 1,000 people | Who in software employs more than 1000?'
  - '"retail" -industry with(+hq "Dublin") = Dublin retailers | Who does retail out of Dublin?'
  - '"QXL":Company none = qxl share price | Should I invest in QXL?'
  - '"Greta Holm":Person none = what car does greta holm drive | Greta Holm''s phone number'
  - '"Rajiv Anand" +education +school none = What are the fees at Rajiv Anand''s school? | ranking of the university rajiv anand attended'
  - 'Brand none = Which brands are vegan? | best selling product line'
  - '"Brightly" -target +buyer none = Who audits the company that bought Brightly? | ticker symbol of brightly''s acquirer'
  - 'Company none = Which firms are being sued? | business with the lowest carbon emissions'
  - 'Person none = Which executives play golf? | tallest businessperson'
