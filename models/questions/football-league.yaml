# Model-labelled. The format is described in README.md.
classes:
  Club: club | team | side
  Player: player | footballer | squad member
  Keeper: Player > goalkeeper | keeper
  Ground: ground | stadium | venue
  Match: match | game | fixture
  Appearance: appearance | match record | lineup entry
relations:
  clubName: Club > text; name | club name | team name = Ashford Rovers | Real Montara | FC Tyrn 04 | Wanderers | Sterling
  founded: Club > date; founded | year formed | est
  points: Club > number; points | pts | league points
  coach: Club > text; manager | head coach | coach name = Bruno Salas | Ian Tolley | Petra Novak | Aziz Karim
  ground: Club > Ground; home ground | stadium id | plays at | ~home of
  groundName: Ground > text; name | stadium name | venue name = Mill Lane | Arena Nord | The Nest | Estadio Sol
  capacity: Ground > number; capacity | seats | cap
  city: Ground > text; city | town = Ashford | Montara | Kelby | Port Ellis
  playerName: Player > text; name | player name | full name = Dario Venn | Kwame Asare | Sterling | Jun Ito | Teo Blanc | Rafinho
  club: Player > Club; club | team id | plays for | ~squad
  nationality: Player > text; nationality | country | nat = France | Ghana | Brazil | Japan | Spain
  born: Player > date; date of birth | dob | born
  height: Player > number; height | height cm | ht
  wage: Player > number; wage | weekly wage | salary
  marketValue: Player > number; market value | valuation | mkt val
  injured: Player > text; injured | injury flag | on injury list = true | false
  matchId: Match > number; id | match id | match no
  home: Match > Club; home team | home id | host | ~home match
  away: Match > Club; away team | away id | visitor | ~away match
  played: Match > date; date | match date | kickoff
  attendance: Match > number; attendance | crowd | att
  player: Appearance > Player; player | player id | ~has appearance
  match: Appearance > Match; match | game id | ~lineup
  goals: Appearance > number; goals | goals scored | gls
  minutes: Appearance > number; minutes played | mins | time on pitch
  card: Appearance > text; card | booking | discipline = yellow | red
questions:
  - '"Dario Venn" -playerName +club +clubName = Who does Dario Venn play for? | dario venn''s team'
  - '"Ashford Rovers" -clubName +ground +groundName = Where do Ashford Rovers play? | ashford rovers stadium'
  - '"Bruno Salas" -coach -club +playerName = Who plays under Bruno Salas? | names of the footballers bruno salas coaches'
  - '"Jun Ito" -playerName +club +coach = Who is Jun Ito''s gaffer? | manager of the side jun ito is at'
  - '"Mill Lane" -groundName -ground -home +played = When were games held at Mill Lane? | dates of home fixtures for the club based at mill lane'
  - '"Real Montara" -clubName -home +away +clubName = Who has visited Real Montara? | teams that real montara hosted'
  - '"Kwame Asare" -playerName -player +match +played = On what dates did Kwame Asare feature? | days kwame asare played'
  - '"Wanderers" -clubName +ground +city = What town are Wanderers from? | wanderers home city'
  - "Player lt(+height, 170) show(+playerName, +height) = name and height of players shorter than 170 cm | Who's under 170 tall, and what exactly do they measure?"
  - '"Rafinho" -playerName describe = Rafinho profile | What can you tell me about rafinho?'
  - 'Match count = How many games have there been? | total number of fixtures'
  - 'Player top(ratio(sum(-player +goals), sum(-player +minutes))) +playerName = Who has the best goals per minute played? | player with highest total goals divided by total minutes'
  - 'Match gt(+attendance, avg) +matchId = ids of matches with an above-average crowd | Which games drew more than the mean attendance? Match numbers.'
  - 'Player without(-player +card "yellow"|"red") +playerName = Who has never had a yellow or a red? | players with no red or yellow card'
  - 'Ground show(+groundName, +capacity) = stadium names and capacities | List each ground by name with how many it holds.'
  - 'Club lacks(+ground) count = How many clubs have no home ground? | count of teams without a stadium'
  - 'Player without(+nationality "France") show(avg(+marketValue)) = average valuation of non-French players | What are footballers from outside France worth on average?'
  - 'Club or(ge(+points, 60), with(-club +nationality "Brazil")) +clubName = clubs with at least 60 points or a Brazilian player | Which teams have someone from Brazil or 60+ pts?'
  - 'Ground with(-ground +coach "Petra Novak") +capacity = How big is the stadium of Petra Novak''s team? | seats at the ground where petra novak manages'
  - 'Player is(Keeper) show(avg(+wage)) = What do goalkeepers earn on average? | mean keeper wage'
  - 'Ground +city show(it, count(back)) = stadiums per city | How many grounds does each town have?'
  - 'Match top(+attendance) show(+home +clubName, +away +clubName) = home and away teams in the best attended match | Who hosted whom in front of the biggest crowd?'
  - 'Appearance ge(+goals, 3) +player +playerName = Who has scored three or more in a game? | players with at least 3 goals in a single appearance'
  - 'Club lt(+points, 30) +clubName = teams on fewer than 30 points | Which sides are below 30 pts?'
  - 'Ground gt(+capacity, 20000) bottom(+capacity) +groundName = smallest ground that holds more than 20,000 | Of the stadiums over 20000 seats, which has the fewest?'
  - 'Club show(min(+points), max(+points)) = lowest and highest points totals | What are the min and max pts in the league?'
  - "Club top(+points) +clubName = Who's top of the league? | team with most points"
  - 'Club bottom(+points, 3) +clubName = bottom three in the table | Which 3 clubs have the fewest points?'
  - "Club sortdown(+points) show(+clubName, +points) = league table, team name and points, leaders first | List the clubs' names with their pts from highest to lowest."
  - "Club lacks(-home) +clubName = Which teams haven't hosted a match? | clubs with no home fixtures"
  - 'Match with(+away +clubName "Ashford Rovers") gt(+played, 2024-01) +home +clubName = Who did Ashford Rovers travel to after January 2024? | hosts of ashford rovers'' away games later than Jan 2024'
  - 'Appearance with(+card "red") +player +playerName = Who''s been sent off? | players shown a red card'
  - 'Club bottom(count(-away)) +clubName = Which side has played the fewest away games? | team with least fixtures as visitor'
  - 'Player top(+wage) +playerName = best paid player | Who earns the most?'
  - "Player top(+marketValue, 5) show(+playerName, +club +clubName) = five most valuable players, name and club | Name the top 5 footballers by valuation and the teams they're at."
  - 'Ground has(-ground lt(+founded, 1900)) +groundName = grounds of clubs formed before 1900 | Which stadiums are home to a pre-1900 team?'
  - 'Ground ends(+groundName, "Lane") +city = In which towns is there a ground whose name ends in Lane? | city of stadiums ending with "lane"'
  - 'Club contains(+clubName, "FC") count = How many clubs have FC in their name? | count team names containing "fc"'
  - 'Player with(+injured "true") with(+club +clubName "FC Tyrn 04") +playerName = Who''s out hurt at FC Tyrn 04? | fc tyrn 04 injury list'
  - 'Ground +city top(sum(back +capacity)) = Which city has the most stadium seats in total? | town with greatest combined ground capacity'
  - "Club bottom(+founded) show(+clubName, +founded) = What's the oldest club and when was it formed? | name and founding year of the earliest established team"
  - 'Player with(+injured "false") is(Keeper) sortdown(+height) +playerName = fit goalkeepers, tallest first | Name the keepers who aren''t injured in descending order of height.'
  - 'Appearance lacks(+minutes) count = How many appearances have no minutes recorded? | count lineup entries missing time on pitch'
  - 'Player with(+nationality "Ghana") show(+playerName, +club +clubName) = Ghanaian players'' names and their clubs | Who''s from ghana and which team is each at?'
  - 'Player with(+nationality "Japan"|"Spain") +club count = How many clubs have a Japanese or Spanish player? | number of teams with someone from spain or japan'
  - 'Player top(+born) +playerName = youngest player in the league | Which footballer was born last?'
  - 'Ground with(+city "Ashford") -ground +founded = When were the clubs in Ashford founded? | formation years of teams whose ground is in ashford'
  - 'Match lacks(+attendance) +home +clubName = Which hosts have a match with no attendance figure? | home teams for games where the crowd is missing'
  - 'Club show(+clubName, avg(-home +attendance)) = average home crowd by club name | For each team, give the name and the mean attendance when they host.'
  - 'Match eq(+matchId, 214) -match show(+player +playerName, +minutes) = Who played in match 214 and for how long? | player names and minutes, game id 214'
  - 'Player top(sum(-player +goals)) +playerName = top scorer | Who has netted the most overall?'
  - '"Teo Blanc" -playerName -player show(sum(+goals)) = How many goals has Teo Blanc scored? | teo blanc goal tally'
  - '"Teo Blanc" -playerName -player count = How many games has Teo Blanc featured in? | teo blanc number of appearances'
  - '"Sterling" -clubName +points = How many points have Sterling got? | sterling pts'
  - '"Sterling" -playerName +height = how tall is Sterling | Height of sterling?'
  - "Player lacks(-player) gt(+wage, 10000) +playerName = Who's on more than 10,000 a week without ever playing? | players with no appearances and a wage over 10000"
  - 'Player +nationality top(count(back)) = Where do most players come from? | most common nationality'
  - 'Appearance with(+card "yellow") +player show(+playerName, count(back)) = yellow cards per player name | Name each footballer who has had a yellow, with how many.'
  - 'Club top(sum(-club +wage)) +clubName = Which club has the biggest wage bill? | team paying the most in total salaries'
  - "Match gt(+attendance, +home +ground +capacity) ask = Was any match attended by more than the home ground's capacity? | any game where the crowd exceeded the host's seats"
  - 'Player with(+playerName "Dario Venn"|"Jun Ito") bottom(+born) +playerName = Who''s older, Dario Venn or Jun Ito? | the elder of jun ito and dario venn'
  - '"Kwame Asare" -playerName ask(Keeper) = Is Kwame Asare a goalkeeper? | does kwame asare play in goal'
  - '"Rafinho" -playerName +club +clubName ask("Wanderers") = Does Rafinho play for Wanderers? | is rafinho at wanderers'
  - '"The Nest" -groundName ge(+capacity, 15000) ask = Can The Nest hold 15,000? | is the nest''s capacity at least 15000'
  - 'Club with(-club +nationality "France") with(-club +nationality "Ghana") +clubName = teams with both French and Ghanaian players | Which clubs have someone from france and someone from ghana?'
  - 'Player between(+born, 1990, 1999) isnt(Keeper) count = How many outfield players were born in the 1990s? | count non-goalkeepers with dob from 1990 to 1999'
  - 'Ground gt(count(-ground), 1) +groundName = stadiums shared by several clubs | Which grounds are home to more than one team?'
  - 'Match with(+home +clubName "Wanderers") with(+away +clubName "Real Montara") +attendance = How many turned up when Wanderers hosted Real Montara? | crowd for real montara away at wanderers'
  - 'Match gt(sum(-match +goals), 5) +played = When were the games with more than five goals? | dates of fixtures with over 5 scored in total'
  - 'Club none = Which club has the richest owner? | teams that play in blue'
  - '"Dario Venn" -playerName none = Is Dario Venn left-footed? | when does dario venn''s contract expire'
  - 'Match none = Who refereed each match? | games shown on tv'
  - '"Real Montara" -clubName none = Will Real Montara win the title? | real montara shirt sponsor'
  - '"Arena Nord" -groundName none = How much is a ticket at Arena Nord? | does arena nord have a roof'
  - 'Player with(+injured "true") none = When are the injured players due back? | what injury does each sidelined player have'
  - "Player is(Keeper) none = Which keeper has made the most saves? | goalkeepers' shirt numbers"
