# Model-labelled wordings. The format is described in models/README.md.
classes:
  Person:
    nouns: person | footballer | player | sportsperson
    names: Joao Teixeira | Kwame Boateng | Zico Junior | L. van der Berg | Sam Little
  Club:
    nouns: club | team | football club | side
    names: Redbridge United | FC Altona 04 | Sporting Mar Azul | QPA | Young Boys
  Match:
    nouns: match | fixture | game
    names: 2019 Cup Final | M-20417 | Round 12 Game 3 | the Boxing Day derby
  Stadium:
    nouns: stadium | ground | venue
    names: Mill Lane | Estadio do Norte | The Valley | Arena 2000
  League:
    nouns: league | competition | division
    names: Premier Division | Serie B | League One | J2
  Goal:
    nouns: goal | scoring event | goal record
    names: G-88213 | goal 4471 | EV-12-63
  number:
    names: 42000 | 9 | 18500
  date:
    names: 2021-05-29 | 1899 | 2008-12-26
relations:
  playsFor:
    from: Person
    to: Club
    labels: plays for | current club | member of team | signed to | player team
    flipped: has player | squad member | roster
    forward:
      roles: club | team | side
      phrases: the side $ turns out for | the club that signed $ | the team whose shirt $ wears
      questions: who does $ play for | whose books is $ on | which shirt does $ wear | $ lines up for whom | who signed $
    backward:
      roles: player | squad | squad member | roster
      phrases: the players at $ | everyone on the books of $ | those who wear the $ shirt
      questions: who plays for $ | who is in the $ squad | who has $ got under contract | who turns out for $
    sameTarget: $'s teammates | players at the same club as $ | those who share a dressing room with $
  manages:
    from: Person
    to: Club
    labels: manages | head coach of | coaches | manager of
    flipped: manager | head coach | coached by | has trainer
    forward:
      phrases: the side coached by $ | the club where $ is in charge | the team $ picks
      questions: who does $ manage | where is $ in the dugout | which side is $ in charge of | $ is the gaffer where
    backward:
      roles: manager | coach | gaffer | boss
      phrases: the man in charge at $ | whoever picks the team at $ | the person in the $ dugout
      questions: who coaches $ | who is in charge at $ | who is in the hot seat at $ | $ are trained by whom
  home:
    from: Match
    to: Club
    labels: home team | hosted by | has home side | match host
    flipped: home match | hosts | home team in
    forward:
      roles: host | home side
      phrases: the team at home in $ | the side that hosted $ | whoever had home advantage in $
      questions: who was at home in $ | who hosted $ | which side was on its own turf for $ | in $ the hosts were who
    backward:
      roles: home game | home fixture
      phrases: the games $ hosted | matches with $ at home | ties $ played in front of their own fans
      questions: which games did $ host | what home fixtures do $ have | which matches did $ play on their own patch | $ were hosts in what
    sameTarget: other games hosted by the home side in $ | matches with the same hosts as $
  away:
    from: Match
    to: Club
    labels: away team | visitor | has visiting side | guest team
    flipped: away match | visitor in | plays away in
    forward:
      roles: visitor | away side | guest
      phrases: the visiting team in $ | the side that travelled for $ | whoever was on the road for $
      questions: who were the visitors in $ | who travelled for $ | which side was playing away in $ | who came to town for $
    backward:
      roles: away game | road trip | away day
      phrases: the games $ travelled to | matches with $ as visitors | $'s fixtures on the road
      questions: which games did $ play away | what trips do $ have | $ were the guests in which matches | fixtures on the road for $
  ground:
    from: Club
    to: Stadium
    labels: home ground | stadium | plays at | has home venue
    flipped: tenant | home of | occupant
    forward:
      roles: ground | stadium | home | pitch
      phrases: the ground $ call home | the place where $ host their games | $'s home turf
      questions: where do $ play | where do I go to watch $ | which ground do $ call home | $ host games where
    backward:
      roles: tenant | resident club
      phrases: the club based at $ | the teams that call $ home | whoever plays their home games at $
      questions: who plays at $ | whose ground is $ | $ is home to whom | which side is based at $
    sameTarget: clubs that groundshare with $ | other teams using the same stadium as $
  league:
    from: Club
    to: League
    labels: league | competes in | member of division | has competition
    flipped: has team | participant | member club
    forward:
      roles: league | division | tier
      phrases: the division $ are in | the competition $ take part in | the level $ play at
      questions: what division are $ in | at what level do $ play | which table do I find $ in | $ compete in what
    backward:
      roles: club | member | entrant
      phrases: the sides in $ | teams competing in $ | $ clubs
      questions: who is in $ | which sides make up $ | who competes in $ | list the $ teams
    sameTarget: $'s league rivals | other sides in the same division as $
  feeder:
    from: Club
    to: Club
    labels: feeder club of | parent club | farm team of | reserve side of
    flipped: has feeder club | farm team | has reserve side
    forward:
      roles: parent club | senior side
      phrases: the club $ feeds into | the bigger side $ develops players for | the team $ is a nursery for
      questions: who do $ feed into | whose reserves are $ | $ is a nursery for which club | who do $ send their best youngsters up to
    backward:
      roles: feeder club | farm team | b team | nursery club
      phrases: the clubs that feed into $ | the sides developing talent for $ | $'s satellite teams
      questions: which clubs feed $ | where do $ farm out their youngsters | who acts as a nursery for $ | what is the b team of $
  goalIn:
    from: Goal
    to: Match
    labels: scored in | match | goal match | occurred during
    flipped: has goal | scoring event | goals
    forward:
      roles: match | game
      phrases: the game in which $ went in | the fixture that produced $ | the tie $ came in
      questions: which game was $ in | in what match did $ go in | $ came during which fixture | what tie produced $
    backward:
      roles: goal | strike
      phrases: the goals in $ | every strike during $ | the goals that went in during $
      questions: which goals were scored in $ | what went in during $ | list the strikes from $ | $ produced which goals
  scorer:
    from: Goal
    to: Person
    labels: scorer | scored by | has goalscorer | credited to
    flipped: scored | scorer of | has goal
    forward:
      roles: scorer | finisher
      phrases: the player who netted $ | whoever put away $ | the one who got the last touch on $
      questions: who scored $ | who netted $ | who put $ away | $ was finished by whom
    backward:
      roles: goal | strike
      phrases: the goals $ netted | strikes by $ | the ones $ put away
      questions: which goals did $ get | what has $ netted | show the strikes of $ | $ bagged which goals
  assist:
    from: Goal
    to: Person
    labels: assisted by | assist | has provider | set up by
    flipped: assisted | provided assist for
    forward:
      roles: provider | assister
      phrases: the player who set up $ | whoever played the final ball for $ | the one who laid on $
      questions: who set up $ | whose pass led to $ | who got the assist for $ | $ was teed up by whom
    backward:
      roles: assist
      phrases: the goals set up by $ | strikes $ laid on | goals from a pass by $
      questions: which goals did $ create | what did $ set up | $ supplied the pass for what | list the assists of $
  capacity:
    from: Stadium
    to: number
    labels: capacity | maximum capacity | seats | seating capacity
    forward:
      roles: capacity | size
      questions: how many does $ hold | how big is $ | how many fans fit in $ | what is a full house at $
    backward:
      phrases: grounds holding $ | stadiums with room for $ fans
      questions: which ground holds $ | where can $ fans fit
  kickoff:
    from: Match
    to: date
    labels: match date | played on | kickoff | date
    forward:
      roles: date | kickoff time
      questions: when was $ | when does $ kick off | what day was $ played | $ took place when
    backward:
      phrases: games played on $ | the fixtures of $
      questions: what games were on $ | which matches kicked off on $
chains:
  - <goalIn +scorer = who scored in $ | who got on the scoresheet in $ | $ scorers
  - <scorer +goalIn = which games did $ score in | matches where $ found the net
  - <scorer +assist = who sets up $ | who has provided the passes for $ to score
  - <assist +scorer = who has $ set up | who scored from passes by $
  - +playsFor <manages = who does $ play under | who coaches $
  - <home +away = who has visited $ | which teams did $ host
  - <away +home +ground = which grounds have $ travelled to | stadiums $ visited on away days
  - +playsFor +ground +capacity = how many fans can watch $ at home | size of the stadium $ plays in
  - <scorer +goalIn +kickoff = when did $ score | dates $ found the net
  - <goalIn +scorer +playsFor = who do the scorers in $ play for | clubs of everyone who netted in $
  - +league <league ! <manages = who manages the other sides in $'s division | bosses of the league rivals of $
  - +playsFor <feeder +ground +capacity = how big are the grounds of the sides that feed the club $ plays for | seats at the farm team stadium of $'s club
words:
  - +playsFor <playsFor ! = teammate | clubmate
  - +playsFor <manages = coach | gaffer
  - <goalIn +scorer = goalscorer | scorer
