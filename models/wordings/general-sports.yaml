# Model-labelled wordings. The format is described in models/README.md.
classes:
  Athlete:
    nouns: athlete | pro athlete | player | person
    names: Diego Ferraz | Hannah Okoye | A. J. Whitlock | Zico Junior
  Roster:
    nouns: sports team roster | roster entry | career station
    names: roster-7731 | m.0j2zp | stint 18
  Team:
    nouns: sports team | team | club
    names: Riverside Rovers | FC Altona 09 | Denver Storm | Japan national team
  Position:
    nouns: sports position | position
    names: goalkeeper | point guard | left wing | shortstop
  Sport:
    nouns: sport | sports discipline
    names: ice hockey | association football | cricket | rowing
  Event:
    nouns: sports event | championship | competition | event
    names: 1998 Coastal Cup | Grand Final XII | 2016 World Series of Rowing
  Place:
    nouns: place | city | location
    names: Turin | Green Bay | Port Elizabeth
  Mascot:
    nouns: mascot | team mascot
    names: Benny the Badger | Sparky | Captain Claw
  date:
    names: 2004 | 2017-07-01 | 1988
  number:
    names: 1.92 | 178 | 201
relations:
  player:
    from: Roster
    to: Athlete
    labels: player | athlete | roster player
    flipped: teams | career station | has roster entry
    forward:
      roles: player
      phrases: the player listed in $ | whoever $ is for
      questions: who is listed in $ | whose stint is $ | which athlete does $ name | $ is for what player
    backward:
      roles: stint | roster entry | spell
      phrases: the stints of $ | the roster entries naming $
      questions: what stints has $ had | list the roster entries for $ | which spells make up the career of $ | $ appears in what roster records
  team:
    from: Roster
    to: Team
    labels: team | member of sports team | with club
    flipped: roster | has roster entry
    forward:
      roles: team | club
      phrases: the club $ was with | the side named in $
      questions: which team is $ with | what club does $ name | $ was spent at which side | for what team is $
    backward:
      roles: roster entry
      phrases: the roster entries of $ | stints at $
      questions: what roster entries does $ have | list the stints at $ | which spells were spent with $ | $ has what roster records
  from:
    from: Roster
    to: date
    labels: from | start time | joined on
    forward:
      roles: start date
      phrases: the day $ began
      questions: when did $ start | $ runs from when | what year did $ begin | since when has $ run
    backward:
      phrases: stints starting in $
      questions: which stints began in $ | what roster entries date from $
  former:
    from: Athlete
    to: Team
    labels: former team | previous clubs | formerly played for
    flipped: former players | ex-player
    forward:
      roles: former team | old club | ex-club
      phrases: the teams $ used to play for | the clubs $ has left
      questions: who did $ use to play for | which clubs has $ left behind | where did $ play before | $ was once with which side
    backward:
      roles: former player | ex-player | old boy
      phrases: those who used to play for $ | players who have left $
      questions: who used to play for $ | who has moved on from $ | which players were once at $ | $ is the old club of whom
    sameTarget: other ex-players of $'s old clubs | people who share a former team with $
  coach:
    from: Team
    to: Athlete
    labels: head coach | manager | coached by
    flipped: manager clubs | teams coached
    forward:
      roles: coach | manager | boss
      phrases: whoever coaches $ | the person in the dugout for $
      questions: who coaches $ | who picks the side at $ | who is in charge of $ | $ is trained by whom
    backward:
      phrases: the teams $ coaches | the side managed by $
      questions: who does $ coach | which club is $ in charge of | where is $ the manager | $ trains what team
  position:
    from: Athlete
    to: Position
    labels: position played on team / speciality | position | plays position | position(s)
    flipped: players | position of
    forward:
      roles: position | role on the field
      phrases: the position $ plays | the spot $ lines up in
      questions: what position does $ play | where on the field does $ line up | $ is used as what | in which role is $ fielded
    backward:
      phrases: players at $ | those who line up as $ | anyone fielded as a $
      questions: who plays $ | who lines up at $ | which athletes are used as a $ | name a $
    sameTarget: others who play the same position as $ | players fielded in the same role as $
    sameSource: the other positions of those who play $ | roles that $ players also cover
  sport:
    from: Team
    to: Sport
    labels: sport | plays sport | discipline
    flipped: teams | sport of
    forward:
      roles: sport | game | discipline
      phrases: the sport $ plays | the game $ competes in
      questions: what sport does $ play | what kind of team is $ | $ competes in which discipline | what game is $ known for
    backward:
      roles: team | club
      phrases: $ teams | the clubs that play $
      questions: which teams play $ | what clubs compete in $ | list $ sides | $ is played by which teams
    sameTarget: other teams in the same sport as $ | clubs that play the game $ plays
  winner:
    from: Event
    to: Team
    labels: winner | champion | won by
    flipped: championships | titles won | winner of
    forward:
      roles: winner | champion | victor
      phrases: the team that won $ | whoever lifted the trophy at $ | the side that came out on top in $
      questions: who won $ | who took the title at $ | who came first in $ | $ went to which team | who lifted the cup at $
    backward:
      roles: title | championship | trophy
      phrases: the championships $ won | competitions where $ came first
      questions: what has $ won | which trophies has $ lifted | where did $ come out on top | $ were champions of what
    sameTarget: other titles taken by the winner of $ | competitions won by the same team as $
  runnerUp:
    from: Event
    to: Team
    labels: runner-up | second place | losing finalist
    flipped: runner-up in | finished second in
    forward:
      roles: runner-up | losing finalist
      phrases: the team that came second in $ | the side beaten in the final of $
      questions: who came second in $ | who lost the final of $ | who took silver at $ | who just missed out on $
    backward:
      phrases: the finals $ lost | events where $ finished second
      questions: which finals did $ lose | where did $ finish second | at what events did $ take silver | $ was runner-up in what
  participant:
    from: Event
    to: Team
    labels: participant | participating team | teams
    flipped: participant in | competed in
    forward:
      roles: participant | entrant | competitor
      phrases: the teams that took part in $ | the field at $
      questions: who took part in $ | who competed at $ | which sides entered $ | $ was contested by whom
    backward:
      phrases: the events $ entered | tournaments featuring $
      questions: what did $ compete in | which tournaments has $ been to | where did $ take part | $ entered what
    sameSource: teams that competed in the same events as $ | $'s fellow entrants
  location:
    from: Event
    to: Place
    labels: location | location(s) | host city | held in
    flipped: events | hosted
    forward:
      roles: host city | location | host
      phrases: the city that hosted $ | the place where $ was staged
      questions: where was $ held | who hosted $ | which city staged $ | $ took place where
    backward:
      phrases: events held in $ | the tournaments $ hosted
      questions: what was held in $ | which championships came to $ | what has $ hosted | $ staged which events
    sameTarget: other events held in the same city as $ | competitions that share a host with $
  city:
    from: Team
    to: Place
    labels: city | location | home town | based in
    flipped: sports teams | home of
    forward:
      roles: home city | base
      phrases: the city $ represents | the town where $ is based
      questions: where is $ based | what city does $ play for | where does $ play home games | $ is from which town
    backward:
      roles: local team | home side
      phrases: teams from $ | the clubs based in $
      questions: which teams are from $ | who do people in $ have as a local side | what clubs call $ home | $ has what teams
    sameTarget: other teams from the same city as $ | the clubs sharing a town with $
  mascot:
    from: Team
    to: Mascot
    labels: mascot | team mascot | has mascot
    flipped: mascot of | team
    forward:
      roles: mascot
      phrases: the costumed character of $ | the figure that cheers on $
      questions: who is the mascot for $ | what character fires up the crowd for $ | which creature represents $ | $ mascot name
    backward:
      phrases: the team whose mascot is $ | the club $ cheers for
      questions: whose mascot is $ | which team does $ cheer on | $ is the furry face of what club | what side has $ on the sidelines
  parentClub:
    from: Team
    to: Team
    labels: parent club | farm team of | affiliate of
    flipped: farm team | feeder club | has affiliate
    forward:
      roles: parent club | senior side
      phrases: the club $ feeds players to | the senior team above $
      questions: who does $ feed into | $ is the farm team of whom | which club is $ the reserve side for | what is the big club above $
    backward:
      roles: farm team | feeder club | reserve side
      phrases: the clubs that feed $ | the farm teams under $
      questions: which teams feed into $ | where does $ develop its prospects | what minor sides belong to $ | $ has which affiliates
  height:
    from: Athlete
    to: number
    labels: height | height in meters | has height
    forward:
      roles: height | stature
      phrases: how tall $ is
      questions: how tall is $ | what does $ stand at | $ measures how much | how many centimetres tall is $
    backward:
      phrases: players who are $ tall
      questions: who is $ tall | which athlete stands $
chains:
  - <player +team = who does $ play for | what teams has $ been on | $ clubs
  - <team +player = who plays for $ | $ squad | who has worn the shirt of $
  - <player +from = when did $ sign | what year did $ join a team
  - <winner +location = in which cities has $ won a title | where were the championships $ won held
  - +winner +coach = who coaches the champions of $ | $ winner manager
  - <player +team +sport = what sport does $ play | $ is a pro in what game
  - <player +team <winner = what have $'s teams won | titles of the clubs $ played for
  - +winner <team +player = who plays for the side that won $ | squad of the $ champions
  - <mascot <team +player = who plays for the team with $ as its mascot | players $ cheers on
  - <team +player +height = how tall are the $ players | heights of everyone on $
  - <player +team +city = in which cities has $ played club games | $ plays for a team from where
  - <player +team <team +player ! = who else has played for the same club as $ | $ fellow squad members
words:
  - <player +team = team | club
  - <team +player = player | squad
  - <player +team +coach = coach | manager
  - <player +team <team +player ! = teammate
