# Model-labelled wordings. The format is described in models/README.md.
classes:
  Game:
    nouns: game | chess game | encounter
    names: Petrov v Lindh 1972 | The Evergreen Draw | R7-B2 | game 40912
  Player:
    nouns: player | chess player | person
    names: Irina Belova | Arjun Mehta | M. Tallis | knightowl88
  Opening:
    nouns: opening | opening line | variation
    names: Sicilian Defence | Queen's Gambit Declined | B90 | Fried Liver Attack
  Tournament:
    nouns: tournament | event | competition
    names: Riga Memorial 1988 | Winter Open | Candidates 2014
  Club:
    nouns: club | chess club | team
    names: Hastings Knights | SK Turm 1921 | The Back Rank
  number:
    names: 41 | 2710 | 23 | 1985
  date:
    names: 1972-07-23 | 5 March 2014 | 1988-11-02
relations:
  white:
    from: Game
    to: Player
    labels: white | white player | has white | white pieces played by
    flipped: played white in | game as white | white in
    forward:
      roles: white player | first mover
      phrases: whoever moved first in $ | the player with the light pieces in $ | the one who had white in $
      questions: who had white in $ | who moved first in $ | who pushed the light pieces in $ | $ was started by whom
    backward:
      roles: white game
      phrases: the games where $ moved first | encounters $ had the light pieces in | the games of $ as white
      questions: where did $ have white | in which games did $ move first | $ had the light pieces in what | $ as white
    sameTarget: other white games of whoever moved first in $ | games with the same white player as $
  black:
    from: Game
    to: Player
    labels: black | black player | has black | black pieces played by
    flipped: played black in | game as black | black in
    forward:
      roles: black player | second mover
      phrases: whoever moved second in $ | the player with the dark pieces in $ | the one who had black in $
      questions: who had black in $ | who moved second in $ | who sat behind the dark pieces in $ | the first move of $ was answered by whom
    backward:
      roles: black game
      phrases: the games where $ moved second | encounters $ had the dark pieces in | the games of $ as black
      questions: where did $ have black | in which games did $ move second | $ had the dark pieces in what | $ as black
    sameTarget: other black games of whoever moved second in $ | games with the same black player as $
  winner:
    from: Game
    to: Player
    labels: winner | won by | has victor
    flipped: won | winner of | has win
    forward:
      roles: winner | victor
      phrases: whoever took the full point in $ | the player who prevailed in $ | the one who came out on top in $
      questions: who won $ | who got the full point in $ | who forced resignation in $ | $ ended in favour of whom
    backward:
      roles: win | victory
      phrases: the games $ won | encounters that went to $ | the full points scored by $
      questions: what did $ win | where did $ take the full point | $ prevailed in which games | victories by $
  opening:
    from: Game
    to: Opening
    labels: opening | opening played | has eco line | begins with
    flipped: played in | opening of | example game
    forward:
      roles: opening | opening line
      phrases: the line $ began with | the setup chosen in $ | the theory followed in $
      questions: how did $ begin | what line was chosen in $ | which theory did $ follow | $ kicked off with what
    backward:
      roles: example game | model game
      phrases: games that began with $ | encounters featuring $ | practical examples of $
      questions: where was $ tried | which games start with $ | show me $ in practice | $ came up in what
    sameTarget: games that began the same way as $ | other encounters in the line seen in $
  variation:
    from: Opening
    to: Opening
    labels: variation of | parent opening | branches from | subline of
    flipped: has variation | branches into | parent of
    forward:
      roles: parent line | parent opening
      phrases: the opening that $ branches off | the broader system $ falls under | the line that leads to $
      questions: what does $ branch off | what does $ arise from | $ is a sideline of what | which family is $ in
    backward:
      roles: variation | sideline | branch | offshoot
      phrases: the lines that branch off $ | the systems arising from $ | the sidelines within $
      questions: what branches off $ | where can $ lead | what arises from $ | $ splits into what
    sameTarget: the sister lines of $ | other branches of the opening $ comes from
  event:
    from: Game
    to: Tournament
    labels: event | played at | part of tournament
    flipped: has game | includes | round game
    forward:
      roles: event | tournament
      phrases: the event $ comes from | the competition where $ was played | the tournament that produced $
      questions: where was $ played | what event is $ from | which competition produced $ | $ was part of what
    backward:
      roles: game
      phrases: the games from $ | everything played at $ | the boards contested at $
      questions: what was played at $ | which games came out of $ | $ pgn list | show the boards from $
    sameTarget: other games from the event that produced $ | encounters at the same tournament as $
  second:
    from: Player
    to: Player
    labels: has second | trainer | prepared by | assisted by
    flipped: second of | trains | prepares
    forward:
      roles: second | trainer | coach
      phrases: whoever does the prep for $ | the analyst working for $ | the person who coaches $
      questions: who does the prep for $ | who coaches $ | who does $ rely on for analysis | $ is helped by whom
    backward:
      roles: student | trainee | charge
      phrases: the players $ does prep for | those coached by $ | anyone who hired $ as an analyst
      questions: who does $ do the prep for | who does $ coach | who relies on $ for analysis | whose camp is $ working in
    sameTarget: players with the same trainer as $ | others prepared by the second of $
  club:
    from: Player
    to: Club
    labels: club | member of | plays for | registered with
    flipped: has member | roster | fields
    forward:
      roles: club | team | side
      phrases: the side $ turns out for | the club $ has joined | the league team of $
      questions: who does $ turn out for | where is $ a member | which side fields $ | $ is signed up where
    backward:
      roles: member | player
      phrases: the people who turn out for $ | everyone on the books of $ | the squad of $
      questions: who turns out for $ | who is on the books at $ | $ fields whom | who belongs to $
    sameTarget: the clubmates of $ | people on the same side as $
  rating:
    from: Player
    to: number
    labels: peak rating | highest elo | best rating
    forward:
      roles: peak rating | top elo | career high
      phrases: the highest elo $ reached | the rating $ peaked at | the best mark $ ever held
      questions: how strong did $ get | where did $ peak | how high did the elo of $ go | $ topped out at what
    backward:
      phrases: players who peaked at $ | those whose best elo is $ | anyone who topped out at $
      questions: who peaked at $ | whose best elo is $ | who topped out at $ | $ was the career high of whom
  moves:
    from: Game
    to: number
    labels: number of moves | move count | game length
    forward:
      roles: length | move count
      phrases: the number of moves in $ | the move $ ended on | the length of $
      questions: how long was $ | on what move did $ end | how many turns did $ take | $ dragged on for how long
    backward:
      phrases: games of $ moves | encounters that ended on move $ | games over in $
      questions: what ended on move $ | which games lasted $ moves | what was over in $ | $ movers
  date:
    from: Game
    to: date
    labels: date | played on | game date
    forward:
      roles: date | day
      phrases: the day $ was played | the date on the scoresheet of $ | the day of $
      questions: when was $ | what day is $ from | $ took place when | when did they sit down for $
    backward:
      phrases: games played on $ | encounters dated $ | the boards from $
      questions: what was played on $ | which games date from $ | boards from $ | $ saw which encounters
chains:
  - <white +opening = what does $ open with as white | $ repertoire when moving first
  - <black +opening = what defences does $ use | how does $ meet things with the dark pieces
  - <white +black = who had black against $ | who did $ face when moving first
  - <black +white = who had white against $ | who did $ face with the dark pieces
  - <opening +winner = who has won in $ | players with a full point in $
  - +opening +variation = what family does the line in $ belong to | broader system behind the start of $
  - <variation <opening = games in any sideline of $ | where were branches of $ tried
  - +winner +second = who prepared the winner of $ | analyst behind whoever took $
  - <event +winner +club = which sides had someone win a game at $ | clubs of those who scored a full point in $
  - <second <white +opening = what do the students of $ open with as white | first-move repertoire of players $ preps
  - <club <winner +event = at which events have members of $ won games | where did people from $ score wins
  - <variation <opening +black = who has had black in the offshoots of $ | players who defended a branch of $
  - +club <club ! +rating = how strong did the clubmates of $ get | peak elos of the others on the same side as $
  - +second <winner +moves = how long were the wins of whoever coaches $ | move counts in victories by the trainer of $
  - <club <black +opening +variation = which families do the defences of $ members fall under | parent openings of what people at $ play as black
words:
  - +club <club ! = clubmate | teammate
  - <white +opening = white repertoire
  - <black +opening = black repertoire
