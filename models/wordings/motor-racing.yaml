# Model-labelled wordings. The format is described in models/README.md.
classes:
  Race:
    nouns: race | grand prix | round
    names: 2019 Coastal Grand Prix | Six Hours of Valdera | R14-2022 | Night Sprint
  Driver:
    nouns: driver | racing driver | racer
    names: Nico Ferraz | Jamie Holt | Aiko Senda | P. J. van Rooyen
  Team:
    nouns: team | constructor | racing team
    names: Scuderia Alba | Black Arrow Racing | TRX Motorsport | Full Tilt
  Circuit:
    nouns: circuit | track | racetrack
    names: Monteverde Ring | Silver Lake Raceway | Autodromo del Sur
  Entry:
    nouns: entry | race entry | result record
    names: ENT-2207 | entry 44 of round 6 | res-19-08-03
  Car:
    nouns: car | chassis | racing car
    names: AR-23 | Type 49B | Silver Dart | MP7 Evo
  number:
    names: 3 | 12 | 5.8 | 1
  date:
    names: 2019-07-14 | 28 May 1995 | 2022-10-02
relations:
  winner:
    from: Race
    to: Driver
    labels: winner | won by | has winning driver | first place
    flipped: won | race win | winner of
    forward:
      roles: winner | victor
      phrases: whoever took the chequered flag at $ | the driver who won $ | the one on the top step at $
      questions: who won $ | who took the flag at $ | who stood on the top step after $ | $ went to whom
    backward:
      roles: win | victory
      phrases: the races $ won | rounds that went to $ | the events where $ crossed the line first
      questions: what has $ won | where did $ cross the line first | $ triumphed in which rounds | victories for $
    sameTarget: other wins by the victor of $ | races won by the same driver as $
  pole:
    from: Race
    to: Driver
    labels: pole position | fastest qualifier | has polesitter | pole taken by
    flipped: took pole at | polesitter of | qualified first in
    forward:
      roles: polesitter | top qualifier
      phrases: whoever started $ from the front | the quickest driver in qualifying for $ | the one who headed the grid at $
      questions: who was on pole for $ | who headed the grid at $ | who topped qualifying for $ | $ had who lining up first
    backward:
      roles: pole
      phrases: the races $ started from the front | rounds where $ topped qualifying | the grids headed by $
      questions: where was $ on pole | which grids did $ head | $ was quickest in qualifying for what | which races did $ start first
  circuit:
    from: Race
    to: Circuit
    labels: circuit | held at | has venue | race track
    flipped: hosted | venue of | hosts race
    forward:
      roles: track | venue | circuit
      phrases: the track $ was run on | the venue that hosted $ | the course used for $
      questions: where was $ run | which track hosted $ | $ took place where | what course did they lap in $
    backward:
      roles: race | event
      phrases: the races run at $ | events hosted by $ | rounds staged at $
      questions: what has been run at $ | which rounds visit $ | $ hosted what | events at $
    sameTarget: other races on the track used for $ | rounds at the same venue as $
  team:
    from: Driver
    to: Team
    labels: drives for | team | contracted to | has team
    flipped: has driver | fields | driver line-up
    forward:
      roles: team | outfit | employer
      phrases: the outfit $ races for | the squad that signed $ | the team where $ has a seat
      questions: who does $ race for | where does $ have a seat | who signed $ | $ is with which outfit
    backward:
      roles: driver | racer
      phrases: the line-up at $ | those with a seat at $ | the racers signed to $
      questions: who races for $ | who has a seat at $ | who did $ sign | $ line-up
    sameTarget: the teammates of $ | whoever shares a garage with $
  engine:
    from: Team
    to: Team
    labels: engine supplier | powered by | gets engines from | has power unit supplier
    flipped: supplies engines to | powers | customer team
    forward:
      roles: engine supplier | engine partner
      phrases: the team that powers $ | whoever $ buys its motors from | the outfit providing engines to $
      questions: who powers $ | whose motors does $ run | $ is a customer of whom | where does $ get its engines
    backward:
      roles: customer team | engine customer
      phrases: the teams $ powers | outfits that buy motors from $ | the squads running engines from $
      questions: who does $ power | who runs motors from $ | $ sells engines to whom | who buys from $
    sameTarget: teams with the same motors as $ | other customers of the supplier of $
  race:
    from: Entry
    to: Race
    labels: race | entered in | entry for | result of
    flipped: has entry | entry list item | has result
    forward:
      roles: race | event
      phrases: the race $ was lodged for | the round that $ belongs to | the event listing $
      questions: which race is $ for | what round lists $ | $ belongs to which event | what was $ lodged for
    backward:
      roles: entry | result
      phrases: the entries for $ | the lines on the result sheet of $ | the records filed for $
      questions: which entries were lodged for $ | show the result sheet of $ | $ entry list | what records are filed for $
  driver:
    from: Entry
    to: Driver
    labels: driver | driven by | has competitor | entrant
    flipped: has race entry | drove | competitor in
    forward:
      roles: driver | entrant
      phrases: the racer named on $ | whoever was at the wheel for $ | the competitor in $
      questions: who is named on $ | who was at the wheel for $ | whose entry is $ | $ lists which racer
    backward:
      roles: entry | start
      phrases: the entries naming $ | the race records of $ | the starts logged for $
      questions: which entries name $ | what starts are logged for $ | show result records for $ | $ is on which entries
  car:
    from: Entry
    to: Car
    labels: car | chassis used | has vehicle | entered car
    flipped: used in entry | entered as | car of
    forward:
      roles: car | machine | chassis
      phrases: the machine listed on $ | the chassis run for $ | the vehicle declared in $
      questions: which machine is on $ | what chassis was run for $ | $ declares which vehicle | what was driven for $
    backward:
      phrases: the entries using $ | records that list $ | the starts made with $
      questions: which entries use $ | what records list $ | $ is declared on which entries | starts logged with $
  position:
    from: Entry
    to: number
    labels: finishing position | classified | final place
    forward:
      roles: placing | finishing position
      phrases: the place $ ended up in | the finish recorded on $ | the classification of $
      questions: where did $ finish | what place did $ get | $ came home in which spot | how high was $ classified
    backward:
      phrases: entries that came home in place $ | results classified at $ | records with a finish of $
      questions: which entries came in at number $ | what finished in place $ | results with p $ | which records show a placing of $
  length:
    from: Circuit
    to: number
    labels: lap length | length km | circuit distance
    forward:
      roles: length | lap distance
      phrases: the distance round $ | the length of one tour of $ | the kilometres in a lap of $
      questions: how long is $ | how far is it round $ | one lap of $ is how many km | what does $ measure
    backward:
      phrases: tracks $ km long | circuits measuring $ | courses with a lap of $
      questions: which track is $ km round | what measures $ per lap | circuits $ km long | where is a lap $ km
  date:
    from: Race
    to: date
    labels: race date | held on | date
    forward:
      roles: date | race day
      phrases: the day $ was run | the date of $ | the day the lights went out for $
      questions: when was $ | when did the lights go out for $ | $ was run on what day | what is the calendar slot of $
    backward:
      phrases: races run on $ | the round held on $ | events dated $
      questions: what was run on $ | which round fell on $ | racing on $ | $ was the day of which race
chains:
  - <race +driver = who raced in $ | who was on the grid for $ | $ starters
  - <driver +race = what has $ competed in | rounds $ took part in
  - <driver +car = what has $ driven | machines raced by $
  - <car +driver = who has been behind the wheel of $ | $ was raced by whom
  - <driver +position = where has $ finished | $ placings
  - <circuit +winner = who has won at $ | past victors at $
  - +winner +team = which outfit won $ | $ winning constructor
  - +team +engine = whose motor is behind $ | who powers the team $ races for
  - <engine <team = who races for the customers of $ | drivers at outfits that buy motors from $
  - <driver +race +circuit = which tracks has $ raced on | venues where $ has competed
  - <team <winner +circuit = at which tracks has $ won | venues where a $ driver took the flag
  - <race +driver +team = which outfits took part in $ | constructors on the grid at $
  - +pole +team +engine = who powered the fastest qualifier at $ | engine supplier to the team on pole for $
  - +team <team ! <winner = what has the teammate of $ won | victories for the other side of the garage from $
  - <car +race +date = when was $ raced | days $ saw action
  - <team <driver +race +circuit = where has $ raced | tracks the $ drivers have competed on
words:
  - +team <team ! = teammate | stablemate
  - <race +driver = starter | competitor
