# Model-labelled. The format is described in README.md.
classes:
  Politician: politician | member | mp | legislator = Helena Marsh | Joao Teixeira | Aino Korpela | David Osei | Ruth Lindqvist | Preston
  Party: party | political party | political group = Civic Union | Green Left | NDA | Progress | Farmers League
  Seat: constituency | seat | electoral district = Northgate | Preston | Upper Vale | District 14 | Saltmarsh East
  Ministry: ministry | department | portfolio = Finance | Foreign Affairs | Health | Ministry of Justice | DfT
  Term: appointment | ministerial term | tenure
  Bill: bill | draft law | proposal = Clean Rivers Bill | HB-212 | Pension Reform Bill | Fair Rents | C-47
  Senator: Politician > senator | upper house member
  MoneyBill: Bill > money bill | supply bill
relations:
  party: Politician > Party; party | member of | affiliation | ~members
  represents: Politician > Seat; represents | constituency | elected for | ~represented by
  born: Politician > date; date of birth | born | dob
  elected: Politician > date; first elected | entered parliament | member since
  sex: Politician > text; sex | gender = F | M
  majority: Politician > number; majority | winning margin | vote lead
  expenses: Politician > number; expenses | expenses claimed | exp total
  leader: Party > Politician; leader | led by | ~leads
  founded: Party > date; founded | established | formation date
  leaning: Party > text; position | orientation | leaning = left | centre | right
  electorate: Seat > number; electorate | registered voters | electors
  turnout: Seat > number; turnout | voter turnout | turnout pct
  region: Seat > text; region | province = North | Coast | Highlands | Capital
  budget: Ministry > number; budget | annual budget | allocation
  staff: Ministry > number; staff | headcount | fte
  holder: Term > Politician; office holder | minister | appointee | ~appointments
  ministry: Term > Ministry; ministry | portfolio | ~ministerial terms
  began: Term > date; start date | took office | from
  ended: Term > date; end date | left office | until
  sponsor: Bill > Politician; sponsor | introduced by | ~sponsored
  responsible: Bill > Ministry; responsible ministry | lead department | ~responsible for
  tabled: Bill > date; date introduced | first reading | tabled on
  stage: Bill > text; stage | status | outcome = passed | rejected | withdrawn | in committee
  ayes: Bill > number; votes for | ayes | yes votes
  noes: Bill > number; votes against | noes | no votes
questions:
  - 'Seat with(-represents +party "NDA") +region show(it, count(back)) = How many NDA seats are there in each region? | constituencies held by the nda, counted by province'
  - 'Seat with(-represents +sex "F") show(it, +turnout, +electorate) = List the seats held by women, with turnout and electorate. | constituencies with a female MP plus their turnout and number of registered voters'
  - '"Northgate":Seat none = What''s the unemployment rate in Northgate? | where are the polling stations in northgate'
  - 'Bill sort(+tabled) = List the bills in the order they were introduced. | draft laws by first reading date, earliest first'
  - '"NDA" +leader +represents = Which seat does the NDA leader hold? | constituency of the head of the nda'
  - 'Seat count = How many constituencies are there? | total number of seats'
  - '"NDA" +leader ask("Preston") = Does Preston lead the NDA? | is the nda''s leader preston'
  - 'Politician not("Joao Teixeira") top(+expenses) = Apart from Joao Teixeira, who claimed the most? | highest expenses MP excluding joao teixeira'
  - "Ministry lacks(-responsible) = Which ministries aren't responsible for any bill? | departments with no legislation to their name"
  - '"Pension Reform Bill" +sponsor ask("David Osei") = Was the Pension Reform Bill introduced by David Osei? | is david osei behind the pension reform bill'
  - '"Ministry of Justice" -ministry +holder +party = Which parties have supplied a minister to the Ministry of Justice? | party affiliations of everyone who has run the ministry of justice'
  - '"Preston" -represents = Who is the MP for Preston? | I live in preston, who speaks for me in parliament'
  - '"Preston" +party = Which party does Preston belong to? | preston''s affiliation'
  - 'Party or(lt(+founded, 1950), with(+leaning "right")) = Parties that are right-wing or were founded before 1950 | which political groups either predate 1950 or sit on the right'
  - 'Term with(+holder +party "Green Left") count = How many ministerial appointments have gone to Green Left? | number of terms in office served by green left members'
  - '"Clean Rivers Bill" +sponsor with(+party "Progress") ask = Is the sponsor of the Clean Rivers Bill in Progress? | did the clean rivers bill come from a Progress member'
  - 'Party show(it, +leaning, +founded) = Show every party with its orientation and founding date. | parties, where each stands politically and when it was set up'
  - 'Seat gt(+turnout, avg) = Where was turnout above average? | seats with better than average voter turnout'
  - 'Ministry lt(+budget, "Foreign Affairs") gt(+staff, 5000) = Which ministries have a smaller budget than Foreign Affairs but over 5,000 staff? | departments employing more than 5000 people on less money than foreign affairs'
  - '"Upper Vale" show(+region, +turnout) = What region is Upper Vale in and what was its turnout? | upper vale province and turnout pct'
  - '"Health" show(diff(+staff, "Finance")) = How many more people work at Health than at Finance? | headcount difference, health minus finance'
  - 'Ministry ge(count(-responsible), 3) count = How many departments lead on at least three bills? | count ministries responsible for 3+ draft laws'
  - '"Foreign Affairs":Ministry none = What''s the address of Foreign Affairs? | how many embassies does foreign affairs run'
  - '"Highlands" -region -represents = Who represents the Highlands? | MPs with a seat in the highlands'
  - 'Politician lacks(+represents) = Which politicians have no constituency? | members without a seat'
  - 'Party show(it, +leader) = Who leads each party? Show both. | table of parties and their leaders'
  - '"Fair Rents" +sponsor +expenses = How much did the sponsor of Fair Rents claim? | expenses of whoever introduced fair rents'
  - 'Bill lacks(+sponsor) count = how many bills have no sponsor listed | Count the proposals that nobody is recorded as introducing.'
  - 'Ministry show(avg(+staff)) = How many people does a ministry employ on average? | mean departmental headcount'
  - 'Bill with(+responsible "Ministry of Justice") top(+noes) = Which Ministry of Justice bill drew the most votes against? | most opposed proposal from the ministry of justice'
  - 'Party top(+founded) +leader = Who heads the newest party? | leader of the most recently founded political group'
  - '"Farmers League":Party none = Who are the biggest donors to the Farmers League? | how will farmers league do at the next election'
  - 'Party lt(+founded, "Civic Union") = Which parties are older than Civic Union? | groups established before civic union was'
  - '"Green Left" -party = Who sits for Green Left? | green left members'
  - '"District 14" -represents ask("David Osei") = Is David Osei the member for District 14? | does district 14 have david osei as its MP'
  - '"Helena Marsh" +party -party others = Who else is in Helena Marsh''s party? | party colleagues of helena marsh'
  - '"Health" -responsible show(it, +ayes, +noes) = Show Health''s bills with the votes for and against. | ayes and noes for each proposal led by the health department'
  - 'Party top(count(-party), 3) = What are the three largest parties? | top 3 groups by number of MPs'
  - 'Bill with(+stage "passed") bottom(+tabled) = Of the bills that became law, which was introduced first? | earliest tabled bill that passed'
  - '"HB-212" with(+stage "passed") ask = Did HB-212 pass? | has hb-212 made it into law'
  - 'Seat bottom(+electorate) = Which constituency has the fewest voters? | smallest seat by electorate'
  - '"Fair Rents" show(+ayes, +noes) = How many voted for and against Fair Rents? | fair rents ayes, noes'
  - '"Saltmarsh East" +electorate = How many people can vote in Saltmarsh East? | saltmarsh east electors'
  - 'Term lacks(+ended) +holder = Who are the current ministers? | office holders whose appointment has no end date'
  - '"Coast" -region -represents show(max(+expenses)) = What''s the highest expenses claim among MPs for the Coast region? | max amount claimed by a member with a coast seat'
  - '"Finance" -ministry +holder = Who has been Finance minister? | everyone who ever ran finance'
  - '"Aino Korpela" -holder +ministry = Which departments has Aino Korpela headed? | aino korpela portfolios'
  - '"Northgate" -represents +party = Which party holds Northgate? | what party is northgate''s MP from'
  - '"Civic Union" -party -sponsor = What legislation has Civic Union put forward? | bills from civic union members'
  - '"C-47" +sponsor +represents = Which constituency is C-47''s sponsor from? | seat of the MP behind c-47'
  - '"Ruth Lindqvist" -holder +began = When did Ruth Lindqvist become a minister? | dates ruth lindqvist took office'
  - '"DfT" -ministry top(+began) +holder = Who was most recently appointed to run the DfT? | latest dft minister'
  - 'Term top(diff(+ended, +began)) +holder = Who served the longest single term as a minister? | holder of the appointment that lasted longest'
  - 'Politician top(+born) = Who is the youngest MP? | legislator with the most recent date of birth'
  - 'Politician bottom(+elected) = Who has been in parliament the longest? | earliest elected member'
  - 'Politician lt(+majority, 500) show(it, +represents, +majority) = List MPs who won by fewer than 500 votes, with seat and margin. | members with majority under 500, their constituency and majority'
  - 'Politician with(+sex "F") +party show(it, count(back)) = How many women does each party have? | female MPs per party'
  - 'Politician is(Senator) lacks(-sponsor) = Which senators have never introduced a bill? | upper house members with nothing sponsored'
  - 'Bill is(MoneyBill) with(+stage "rejected") count = How many money bills were voted down? | number of rejected supply bills'
  - '"Ruth Lindqvist" ask(Senator) = Is Ruth Lindqvist a senator? | does ruth lindqvist sit in the upper house'
  - 'Bill gt(+noes, +ayes) = Which bills got more votes against than for? | proposals where the noes beat the ayes'
  - 'Politician with(-holder +ministry "Finance") with(-holder +ministry "Health") = Who has been minister of both Finance and Health? | politicians who ran health and also finance'
  - 'Politician gt(count(-holder), 1) = Who has been appointed a minister more than once? | members with several ministerial terms'
  - '"Helena Marsh"|"David Osei":Politician bottom(+born) = Who''s older, Helena Marsh or David Osei? | david osei vs helena marsh, who was born first'
  - '"Aino Korpela" connect("Pension Reform Bill":Bill) = What does Aino Korpela have to do with the Pension Reform Bill? | link between aino korpela and pension reform bill'
  - '"Joao Teixeira" describe = Tell me about Joao Teixeira. | joao teixeira profile'
  - "Party top(avg(-party +expenses)) = Which party's members claim the most on average? | political group with the highest mean expenses per MP"
  - 'Ministry top(ratio(+budget, +staff)) = Which ministry has the most money per employee? | highest budget to headcount ratio among departments'
  - 'Bill between(+tabled, 2018, 2020) without(+stage "withdrawn") = Bills introduced from 2018 to 2020 that weren''t withdrawn | leaving out withdrawn ones, what was tabled between 2018 and 2020'
  - 'Party lacks(-party -holder) = Which parties have never had a minister? | groups with no member ever appointed to a ministry'
  - 'Bill +stage show(it, count(back)) = how many bills are at each stage | Give me a count of draft laws by outcome.'
  - 'Ministry show(sum(+budget)) = What do all the ministries get in total? | combined departmental budget'
  - 'Politician with(+party +leaning "left") ge(+elected, 2015) count = How many MPs from left-wing parties first got in during 2015 or later? | count members of left parties first elected since 2015'
  - '"Helena Marsh":Politician none = Where did Helena Marsh go to university? | what is helena marsh''s approval rating'
  - '"HB-212":Bill none = Why was HB-212 withdrawn? | how many amendments were made to hb-212'
  - 'Politician none = Which MP gives the most speeches? | who should I vote for'
  - 'Politician is(Senator) none = What percentage of senators are women? | which senators are married'
