# Model-labelled. The format is described in README.md.
classes:
  Club: club | team | side = Redcliffe Rovers | AS Montclair | Dynamo Varna | Wanderers | FC 08 | Ashford
  Person: person | sportsman = Luka Peric | Sean Gallagher | Didi | Marco van Veen | Yaw Boateng
  Goalkeeper: Person > goalkeeper | keeper
  Ground: stadium | ground | venue = Mill Lane | Stade Perrin | Arena Nord | The Nest
  Town: town | city = Ashford | Varna | Lille | Dundee | Bremen
  League: league | competition | division = Premier Division | Liga Nord | Serie C2 | Coastal League
  Campaign: season record | season | campaign
  Spell: managerial tenure | coaching spell
  Squad: roster entry | squad place
  Final: championship final | final | title decider
relations:
  ground: Club > Ground; arena stadium | home venue | ~teams
  town: Club > Town; location | based in | ~sports teams
  rival: Club > Club; rival | derby opponent | ~rival of
  owner: Club > Person; owner | owned by | ~teams owned
  founded: Club > date; founded | year formed
  colour: Club > text; colors | kit colour = red | blue | green | white
  mascot: Club > text; team mascot | mascot = lion | owl | badger
  members: Club > number; members | registered supporters
  record: Club > Campaign; season records | seasons | ~team
  league: Campaign > League; league | competition | ~participation
  year: Campaign > date; season | year
  place: Campaign > number; final position | rank
  wins: Campaign > number; wins | w
  losses: Campaign > number; losses | l
  outcome: Campaign > text; outcome | season result = promoted | relegated | stayed up
  scorer: Campaign > Person; top scorer | leading scorer | ~top scorer in
  managed: Spell > Club; team | club managed | ~managers
  manager: Spell > Person; manager | coach | ~teams managed
  hired: Spell > date; from | appointed
  left: Spell > date; to | departed
  roster: Club > Squad; roster | squad | ~club
  player: Squad > Person; player | member | ~playing career
  signed: Squad > date; start date | signed
  goals: Squad > number; goals | total goals
  champion: Final > Club; champion | winner | ~championships
  runnerUp: Final > Club; runner up | loser | ~finals lost
  venue: Final > Ground; venue | held at | ~events
  played: Final > date; date | played on
  crowd: Final > number; attendance | crowd
  capacity: Ground > number; capacity | seats
  site: Ground > Town; contained by | city | ~venues
  birthplace: Person > Town; place of birth | born in | ~people born here
  born: Person > date; date of birth | dob
  father: Person > Person; father | son of | ~sons
questions:
  - '"Redcliffe Rovers" +ground = where do redcliffe rovers play | redcliffe rovers home turf'
  - '"Dynamo Varna" +rival = who do dynamo varna fans hate | dynamo varna''s arch enemy'
  - '"AS Montclair" +owner = who holds the purse strings at as montclair | who does as montclair belong to'
  - '"Wanderers" +colour = what do wanderers play in | wanderers shirt'
  - '"The Nest" +capacity = how many does the nest hold | how many fans fit in the nest'
  - '"FC 08" +founded = when did fc 08 start out | how far back do fc 08 go'
  - '"Didi" +birthplace = where''s didi from | didi hometown'
  - '"Ashford" +mascot = what animal do ashford have | who''s the furry thing at ashford games'
  - '"Mill Lane" -ground = who plays at mill lane | whose place is mill lane'
  - '"Luka Peric" +father = who is luka peric''s dad | luka peric''s old man'
  - '"Wanderers" +record +league = what league are wanderers in | Which divisions have Wanderers played in?'
  - '"FC 08" +record eq(+year, 2012) +place = where did fc 08 finish in 2012 | FC 08''s 2012 spot in the table'
  - '"Dynamo Varna" -managed +manager = who has coached dynamo varna | Dynamo Varna''s gaffers'
  - '"Sean Gallagher" -manager with(+managed "Redcliffe Rovers") +left = when did sean gallagher get the boot at redcliffe rovers | When did Sean Gallagher''s time in charge of Redcliffe Rovers end?'
  - '"Yaw Boateng" -player -roster = who did yaw boateng play for | Yaw Boateng''s clubs'
  - '"AS Montclair" -champion +played = when did as montclair win it all | Dates of AS Montclair''s titles'
  - '"Ashford" -champion eq(+played, 1998) +runnerUp = who did ashford beat in the 1998 final | Ashford won in 1998 against whom?'
  - '"Didi" -player with(-roster "Wanderers") +goals = how many did didi score for wanderers | Didi''s tally in a Wanderers shirt'
  - '"Redcliffe Rovers" +roster eq(+signed, 2020) +player = who did redcliffe rovers bring in in 2020 | 2020 arrivals at Redcliffe Rovers'
  - '"Dynamo Varna" +record eq(+year, 2005) +scorer = who got the most goals for dynamo varna in 2005 | Dynamo Varna''s 2005 golden boot'
  - '"Wanderers" +rival +ground +capacity = how many fit in the home of wanderers'' enemy | Wanderers'' nemesis''s park''s size'
  - '"FC 08" +rival +rival +owner = who''s the money man of the foe of fc 08''s foe | FC 08''s enemy''s enemy''s proprietor'
  - '"Didi" +father +father +birthplace = hometown of didi''s dad''s dad | Where did the old man of the old man of Didi come from?'
  - '"AS Montclair" +owner +father +born = birthday of the dad of as montclair''s proprietor | When was AS Montclair''s backer''s pop born?'
  - '"Mill Lane" -ground +rival +colour = what shirts do the enemies of mill lane''s tenants wear | Mill Lane''s home side''s derby foe''s strip'
  - '"Dynamo Varna" +ground -ground +founded = when did the tenants of dynamo varna''s home get started | Dynamo Varna''s stadium''s sides'' birth years'
  - '"Luka Peric" -player -roster +ground = home turf of luka peric''s side | Where do the teams of Luka Peric host their games?'
  - '"Yaw Boateng" +birthplace -town +mascot = animals of the sides of yaw boateng''s hometown | Yaw Boateng''s native town''s teams'' lucky creatures'
  - '"Redcliffe Rovers" -managed +manager +birthplace = where do redcliffe rovers'' bosses hail from | native towns of the gaffers of Redcliffe Rovers'
  - '"Marco van Veen" +father -father -owner = what sides belong to the boys of marco van veen''s dad | Marco van Veen''s papa''s sons'' own clubs'
  - "Final show(avg(+crowd), max(+crowd)) = average and record attendance at finals | What's the mean crowd for a title decider, and the biggest?"
  - 'Ground with(-venue +champion "FC 08") count = At how many grounds have FC 08 won a final? | number of stadiums where fc 08 became champion'
  - 'Campaign without(-record "FC 08") with(+scorer "Yaw Boateng") +year = In which seasons was Yaw Boateng top scorer for a club other than FC 08? | years yaw boateng led the scoring, not at fc 08'
  - '"FC 08" +town -town gt(+members, 10000) sort(+founded) = Clubs in FC 08''s town with over 10,000 members, oldest first | sides from the same city as fc 08 above 10000 registered supporters by founding date'
  - 'Campaign with(+scorer "Didi") show(avg(+place)) = Average finish in seasons when Didi was top scorer | mean final position of campaigns led in goals by didi'
  - 'Ground not("Stade Perrin") count = How many stadiums are there besides Stade Perrin? | count grounds excluding stade perrin'
  - 'Club show(it, count(-managed +manager)) = How many managers has each club had? | coaches per team'
  - '"Stade Perrin" -venue show(+champion, +played) = Who won the finals at Stade Perrin, and when? | stade perrin deciders, winner and date'
  - '"Sean Gallagher" -owner top(+founded) = Which of the clubs Sean Gallagher owns is the newest? | youngest team owned by sean gallagher'
  - 'Ground lacks(-ground) count = How many grounds have no home team? | number of stadiums without a club'
  - '"Serie C2" -league -record lacks(+colour) = Which Serie C2 clubs have no colours listed? | serie c2 sides missing kit colour'
  - '"Wanderers" +record sort(+year) show(+year, +wins) = Wanderers'' wins season by season, in order | chronological list of year and w for wanderers'
  - "Final gt(+crowd, +venue +capacity) +played = When did a final's crowd exceed the ground's capacity? | dates of finals with attendance over the venue's seats"
  - '"Arena Nord" -venue le(+crowd, 20000) count = How many finals at Arena Nord drew 20,000 or fewer? | count arena nord deciders with attendance at most 20000'
  - '"Liga Nord" -league +scorer is(Goalkeeper) ask = Was a goalkeeper ever a club''s top scorer in Liga Nord? | any keeper among liga nord leading scorers'
  - 'Town count = How many towns are covered? | number of cities'
  - "Person top(count(-player -roster), 3) = three players who've been at the most clubs | Top 3 journeymen by number of teams played for"
  - '"Liga Nord" -league sortdown(+wins) show(-record, +wins, +losses) = Liga Nord seasons by wins, most first, with team, wins and losses | rank liga nord campaigns by w descending, showing club, w and l'
  - '"Sean Gallagher" +birthplace -site lacks(-venue) = Which grounds in Sean Gallagher''s home town never staged a final? | stadiums with no final in the city sean gallagher was born in'
  - 'Club lacks(-champion) has(-runnerUp) = Who has lost a final but never won one? | runners up with no championships'
  - '"Wanderers" +town ask("Lille") = Are Wanderers from Lille? | is lille home to wanderers'
  - 'Squad lacks(+goals) +player = Which players have a squad entry with no goal figure? | roster entries missing goals, who'
  - 'Town lacks(-town) -birthplace = Who was born in a town without a club? | natives of cities that have no team'
  - '"Mill Lane" -venue +champion without(+ground "Mill Lane") = Which sides won a final at Mill Lane without it being their home? | mill lane final winners whose ground isn''t mill lane'
  - 'Club top(count(-champion)) = Who has won the most titles? | most successful side by championships'
  - '"FC 08" -champion show(max(+played)) = When did FC 08 last win the title? | date of fc 08''s most recent championship'
  - '"Ashford" +record gt(+wins, +losses) count = In how many seasons did Ashford win more than they lost? | count ashford campaigns with w above l'
  - 'Spell top(diff(+left, +hired)) +manager = Who had the longest spell in charge? | manager with the lengthiest single tenure'
  - '"Mill Lane"|"The Nest":Ground top(+capacity) = Which is bigger, Mill Lane or The Nest? | mill lane vs the nest, more seats'
  - '"Ashford":Club describe = Tell me about the club Ashford. | ashford team profile'
  - '"Marco van Veen" -manager +managed +town = What cities has Marco van Veen coached in? | towns where marco van veen was boss'
  - '"Didi" -player -roster +roster +player others = Who else has played for Didi''s clubs? | didi''s teammates'
  - '"Premier Division" -league -record +ground = Where is Premier Division football played? | stadiums of premier division sides'
  - '"Wanderers" -runnerUp +champion = Who has beaten Wanderers in a final? | sides that denied wanderers the title'
  - '"AS Montclair" -champion +venue +site = In what towns did AS Montclair lift the trophy? | cities where as montclair won finals'
  - '"Bremen" -town +roster +player = Who has played for a Bremen side? | footballers of bremen''s clubs'
  - '"red" -colour count = How many play in red? | number of reds'
  - '"relegated" -outcome eq(+year, 2019) -record = Who went down in 2019? | relegated 2019'
  - '"promoted" -outcome with(-record "Wanderers") +year = When did Wanderers go up? | years wanderers were promoted'
  - '"blue" -colour top(+members) = best supported of the blues | Which one in blue has the most members?'
  - '"owl" -mascot = Who has an owl? | list the owls'
  - '"Wanderers":Club none = who sponsors wanderers | Will Wanderers stay up next year?'
  - '"The Nest":Ground none = does the nest have a roof | How much is parking at The Nest?'
  - '"Didi":Person none = what does didi earn | How many yellow cards has Didi had?'
  - '"FC 08" -managed +manager none = What formation do FC 08''s managers prefer? | wife of the fc 08 coach'
  - 'Final none = Which finals went to penalties? | referee of each title decider'
  - 'Club none = Which club is most in debt? | team with the best anthem'
  - '"Liga Nord":League none = what channel shows liga nord | Liga Nord prize money'
