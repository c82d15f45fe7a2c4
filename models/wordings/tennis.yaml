# Model-labelled wordings. The format is described in models/README.md.
classes:
  Player:
    nouns: player | tennis player | person
    names: Elena Marchuk | Rafa Quintero | J. T. Okada | Billie Stroud
  Match:
    nouns: match | tie | encounter
    names: 2021 Harbour Open final | MS-QF-3 | Marchuk v Stroud | match 7714
  Tournament:
    nouns: tournament | event | championship
    names: Harbour Open | Queen's Park Classic | Lyon 250 | Masters of the South
  Surface:
    nouns: surface | court type | playing surface
    names: clay | grass | indoor hard | carpet
  Country:
    nouns: country | nation | national federation
    names: Spain | Czechia | Japan | New Zealand
  number:
    names: 1 | 14 | 96 | 187
  date:
    names: 2021-06-12 | 4 July 2009 | 2023-01-28
relations:
  winner:
    from: Match
    to: Player
    labels: winner | won by | has winner | match victor
    flipped: won | winner of | has win
    forward:
      roles: winner | victor
      phrases: whoever took $ | the player who came through $ | the one who prevailed in $
      questions: who won $ | who came through $ | who converted match point in $ | $ went to whom
    backward:
      roles: win | victory
      phrases: the matches $ won | ties that went the way of $ | the encounters $ came through
      questions: which matches did $ take | what has $ come through | $ prevailed in what | wins for $
    sameTarget: other wins by the victor of $ | matches taken by the same player as $
  loser:
    from: Match
    to: Player
    labels: loser | lost by | defeated player | has loser
    flipped: lost | loser of | defeated in
    forward:
      roles: loser | beaten player
      phrases: whoever went out in $ | the player beaten in $ | the one who came up short in $
      questions: who lost $ | who went out in $ | who was sent packing in $ | $ ended the run of whom
    backward:
      roles: loss | defeat
      phrases: the matches $ dropped | ties that went against $ | the encounters where $ came up short
      questions: which matches did $ drop | where did $ come up short | $ was beaten in what | defeats for $
    sameTarget: other defeats of the player beaten in $ | matches dropped by the same player as $
  tournament:
    from: Match
    to: Tournament
    labels: tournament | played at | part of event | in draw of
    flipped: has match | includes | draw match
    forward:
      roles: tournament | event
      phrases: the event where $ was played | the competition $ was part of | the draw that included $
      questions: where was $ played | what event was $ part of | $ was in which draw | which competition had $
    backward:
      roles: match | fixture
      phrases: the matches at $ | the ties in the draw of $ | everything contested at $
      questions: what was played at $ | which ties made up $ | $ order of play | show the draw for $
    sameTarget: other matches in the same draw as $ | the rest of the ties at the event where $ was played
  champion:
    from: Tournament
    to: Player
    labels: latest champion | title holder | has reigning champion | currently held by
    flipped: holds title | reigning champion of | defends
    forward:
      roles: title holder | defending champion | reigning champ
      phrases: whoever holds the trophy at $ | the player defending $ | the last person to lift the cup at $
      questions: who holds the crown at $ | who is defending at $ | who last lifted the trophy at $ | the $ title belongs to whom
    backward:
      roles: title | crown
      phrases: the titles $ holds | events where $ is defending | the trophies now in the hands of $
      questions: which crowns does $ hold | where is $ defending | $ is reigning champ of what | what silverware does $ currently have
    sameTarget: other titles held by the champion of $ | events with the same holder as $
  surface:
    from: Tournament
    to: Surface
    labels: surface | played on | has court type
    flipped: surface of | used at
    forward:
      roles: surface | court type
      phrases: the stuff $ is played on | the kind of court at $ | the footing at $
      questions: what is $ played on | what are the courts like at $ | what is underfoot at $ | $ uses which sort of court
    backward:
      phrases: events on $ | tournaments with $ courts | the stops played on $
      questions: what is played on $ | which stops have $ courts | $ season events | where do they use $
    sameTarget: events on the same surface as $ | other tournaments with courts like those at $
  coach:
    from: Player
    to: Player
    labels: coach | coached by | has coach | trains under
    flipped: coaches | coach of | trains
    forward:
      roles: coach | trainer | mentor
      phrases: whoever trains $ | the person in the corner of $ | the one $ takes lessons from
      questions: who trains $ | who is in the corner of $ | who did $ hire for guidance | $ works under whom
    backward:
      roles: pupil | charge | protege
      phrases: the players $ trains | those who work under $ | anyone guided by $
      questions: who does $ train | whose corner is $ in | who takes lessons from $ | $ guides whom
    sameTarget: players with the same coach as $ | the other charges of whoever trains $
  partner:
    from: Player
    to: Player
    symmetric: true
    labels: doubles partner | partners | plays doubles with
    flipped: partnered by | doubles partner of
    forward:
      roles: doubles partner | partner
      phrases: whoever pairs up with $ | the player on the same side of the net as $ | the other half of the pair with $
      questions: who does $ pair up with | who plays doubles with $ | $ teams up with whom | who shares a side of the net with $
    backward:
      phrases: the players who team up with $ | anyone paired with $ | those partnering $
      questions: who teams up with $ | whose partner is $ | who is paired with $ | who forms a duo with $
  country:
    from: Player
    to: Country
    labels: represents | country | nationality | plays for
    flipped: represented by | has player
    forward:
      roles: country | nation | flag
      phrases: the nation $ plays for | the flag $ competes under | the homeland of $
      questions: where is $ from | what flag does $ compete under | $ turns out for which nation | what nationality is $
    backward:
      roles: player | representative
      phrases: players from $ | those flying the flag for $ | the pros who turn out for $
      questions: who plays for $ | who flies the flag for $ | pros from $ | $ is represented by whom
    sameTarget: the compatriots of $ | players under the same flag as $
  ranking:
    from: Player
    to: number
    labels: highest ranking | career high | best rank | peak position
    forward:
      roles: career high | peak ranking
      phrases: the best ranking $ ever held | the spot $ peaked at | the highest $ has climbed
      questions: how high has $ climbed | where did $ peak | $ got up to number what | how far up the list did $ get
    backward:
      phrases: players who peaked at $ | those with a career high of $ | anyone who topped out at number $
      questions: who peaked at $ | who topped out at number $ | whose career high is $ | former world number $ at best
  duration:
    from: Match
    to: number
    labels: duration | minutes played | match length
    forward:
      roles: duration | length
      phrases: the time $ took | the minutes spent on court in $ | the running time of $
      questions: how long did $ last | how long were they out there in $ | $ took how many minutes | how long did $ go on
    backward:
      phrases: matches lasting $ minutes | ties that took $ minutes | encounters over in $ minutes
      questions: what lasted $ minutes | which tie took $ minutes | what was over in $ minutes | $ minute matches
  date:
    from: Match
    to: date
    labels: match date | played on date | date
    forward:
      roles: date | day
      phrases: the day $ was played | the date of $ | the day they took the court for $
      questions: when was $ | what day was $ on | $ happened when | when did they take the court for $
    backward:
      phrases: matches on $ | the ties played on $ | the action from $
      questions: what was played on $ | which ties fell on $ | schedule for $ | what was on court on $
chains:
  - <winner +loser = who has $ beaten | who lost to $ | $ knocked out whom
  - <loser +winner = who has beaten $ | who did $ lose to | $ was knocked out by whom
  - +tournament +surface = what was $ played on | $ court type
  - <loser +tournament = where did $ get knocked out | events $ crashed out of
  - +champion +coach = who trains the holder of $ | coach behind the reigning champ at $
  - <coach <champion = which titles do the pupils of $ hold | crowns held by players working under $
  - +partner +country = where is the player $ pairs up with from | $ doubles partner nationality
  - <winner +date = when did $ win | days $ came through a match
  - <winner +tournament +surface = on what has $ won matches | court types where $ has a victory
  - <loser +winner +coach = who trains the players that beat $ | coaches of those $ lost to
  - <winner +loser +ranking = how high did the players $ beat ever climb | career highs of those who fell to $
  - <coach <winner +loser = who have the pupils of $ beaten | who lost to someone trained by $
  - <tournament +loser +country = which nations had someone knocked out of $ | flags of the beaten players at $
  - +coach <coach ! +partner = who pairs up with the other pupils of the coach of $ | doubles partners of players sharing a trainer with $
  - <surface <tournament +duration = how long do matches on $ last | minutes per tie on $
  - +champion <loser +winner +country = where are the players who beat the holder of $ from | nations of those the $ champ lost to
words:
  - <loser +winner = conqueror
  - <winner +loser = victim | scalp
  - +country <country ! = compatriot | countryman
