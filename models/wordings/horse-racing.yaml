# Model-labelled wordings. The format is described in models/README.md.
classes:
  Horse:
    nouns: horse | racehorse | thoroughbred
    names: Northern Promise | Tell Me Later | Sea Biscuit Tin | Al Mirage | Who's Counting
  Person:
    nouns: person | racing professional | licensee
    names: Declan Frayne | Sheikha Noura | H. R. Cecily | Yuto Kawai
  Race:
    nouns: race | stakes | contest
    names: 2022 Autumn Gold Cup | Maiden Stakes Div 2 | R5-0611 | The Fillies' Mile
  Course:
    nouns: racecourse | track | course
    names: Ashdown Park | Belle Rive | Curlew Downs
  Run:
    nouns: run | race entry | start
    names: RUN-55102 | start 8 of card 3 | e-22-419
  number:
    names: 8 | 12 | 50000 | 1200000
  date:
    names: 2022-10-15 | 6 June 2018 | 2020-03-13
relations:
  trainer:
    from: Horse
    to: Person
    labels: trainer | trained by | has trainer | in training with
    flipped: trains | trainer of | has in yard
    forward:
      roles: trainer | handler | conditioner
      phrases: whoever saddles $ | the person who gets $ fit | the handler in charge of $
      questions: who trains $ | whose yard is $ in | who saddles $ | $ is prepared by whom
    backward:
      roles: charge | trainee
      phrases: the string of $ | horses in the yard of $ | the animals $ conditions
      questions: what does $ train | what is in the yard of $ | $ saddles which horses | show the string of $
    sameTarget: the stablemates of $ | horses from the same yard as $
  owner:
    from: Horse
    to: Person
    labels: owner | owned by | has owner | registered to
    flipped: owns | owner of
    forward:
      roles: owner | proprietor
      phrases: whoever $ belongs to | the person whose silks $ carries | the one paying the bills for $
      questions: who owns $ | whose colours does $ carry | who pays the bills for $ | $ belongs to whom
    backward:
      roles: horse
      phrases: the horses belonging to $ | animals that carry the silks of $ | the bloodstock of $
      questions: what does $ own | which horses carry the colours of $ | $ pays the bills for what | what runs in the silks of $
    sameTarget: horses in the same silks as $ | others belonging to the owner of $
    sameSource: the co-owners of $ | people who share a horse with $
  sire:
    from: Horse
    to: Horse
    labels: sire | sired by | has father | by stallion
    flipped: sired | sire of | progeny
    forward:
      roles: sire | father | dad
      phrases: the stallion that got $ | the horse $ is by | whichever horse fathered $
      questions: who is $ by | who fathered $ | which stallion got $ | $ is a son of what
    backward:
      roles: offspring | foal | progeny
      phrases: the horses by $ | the stock $ fathered | the sons and daughters of $
      questions: what has $ fathered | which horses are by $ | whose dad is $ | $ got which foals
    sameTarget: horses by the same stallion as $ | the other progeny of the sire of $
  horse:
    from: Run
    to: Horse
    labels: runner | horse | has horse | entered horse
    flipped: has run | ran as | form entry
    forward:
      roles: runner | horse
      phrases: the horse declared in $ | the animal that made $ | the runner named on $
      questions: which horse made $ | what animal is declared in $ | $ is a run by what | which runner is on $
    backward:
      roles: run | outing | start
      phrases: the outings of $ | the starts $ has made | the form lines of $
      questions: what outings has $ had | show the form of $ | $ made which starts | runs logged for $
  jockey:
    from: Run
    to: Person
    labels: jockey | ridden by | has rider
    flipped: rode | has ride | jockey for
    forward:
      roles: jockey | rider | pilot
      phrases: whoever was in the saddle for $ | the rider booked for $ | the person aboard for $
      questions: who was in the saddle for $ | who was up for $ | who got the leg up in $ | $ was ridden by whom
    backward:
      roles: ride | booking
      phrases: the rides of $ | starts with $ in the saddle | the runs $ was booked for
      questions: what rides has $ had | for which starts was $ up | $ was booked for what | runs with $ aboard
  race:
    from: Run
    to: Race
    labels: race | in race | entered for | run in
    flipped: has runner entry | declaration | card entry
    forward:
      roles: race
      phrases: the contest $ was made in | the race that $ is entered for | the race listing $
      questions: which race was $ in | what contest lists $ | $ is an entry for what | on which card is $
    backward:
      roles: entry | declaration
      phrases: the declarations for $ | the entries in $ | the starts recorded in $
      questions: what entries does $ have | show declarations for $ | which starts were recorded in $ | $ racecard lines
  winner:
    from: Race
    to: Horse
    labels: winner | won by | first past the post | has winner
    flipped: won | winner of | victory
    forward:
      roles: winner | victor
      phrases: the horse that landed $ | whichever horse got home first in $ | the one that took $
      questions: who won $ | what landed $ | what got its nose in front in $ | $ went to which horse
    backward:
      roles: win | victory | success
      phrases: the races $ landed | contests that went to $ | the prizes $ carried off
      questions: what has $ won | where did $ get home first | $ landed which races | successes for $
    sameTarget: other races landed by the winner of $ | contests that went to the same horse as $
  course:
    from: Race
    to: Course
    labels: racecourse | run at | venue | has track
    flipped: stages | hosts | venue of
    forward:
      roles: track | venue | course
      phrases: the track that stages $ | the place $ is run | the home of $
      questions: where is $ run | which track stages $ | where do I go to watch $ | $ is held where
    backward:
      roles: race | fixture
      phrases: the races at $ | the card at $ | contests staged by $
      questions: what is run at $ | what is on the card at $ | $ stages what | fixtures at $
    sameTarget: other races at the track that stages $ | contests at the same venue as $
  distance:
    from: Race
    to: number
    labels: distance | furlongs | race length
    forward:
      roles: distance | trip | length
      phrases: the trip in $ | the ground covered in $ | the number of furlongs in $
      questions: how far is $ | what trip is $ over | how long is $ | $ is how many furlongs
    backward:
      phrases: races over $ furlongs | contests at a trip of $ | $ furlong events
      questions: what is run over $ furlongs | which races have a trip of $ | anything at $ furlongs | $ furlong races
  earnings:
    from: Horse
    to: number
    labels: career earnings | prize money | total winnings
    forward:
      roles: earnings | bankroll | winnings
      phrases: the money $ has made | the amount banked by $ | the purse money of $
      questions: how much has $ made | what has $ banked | $ has brought in how much | how much cash did $ pick up
    backward:
      phrases: horses that have banked $ | animals with winnings of $ | runners that made $
      questions: which horse banked $ | what has made $ | whose winnings come to $ | $ was earned by what
  date:
    from: Race
    to: date
    labels: race date | run on | meeting date
    forward:
      roles: date | race day
      phrases: the day $ was run | the date of $ | the day they went to post for $
      questions: when was $ run | what day is $ | when did they go to post for $ | $ was off when
    backward:
      phrases: races run on $ | the card for $ | contests dated $
      questions: what was run on $ | racing on $ | which races fell on $ | what is the card for $
chains:
  - <horse +jockey = who has ridden $ | who has been aboard $
  - <jockey +horse = what has $ ridden | horses partnered by $
  - <race +horse = what ran in $ | the field for $
  - <horse +race = what has $ run in | races contested by $
  - <race +jockey = who rode in $ | $ riders
  - +winner +trainer = who saddled the winner of $ | which yard took $
  - +winner +sire = who is the $ winner by | stallion behind the horse that landed $
  - <sire <winner = what have horses by $ won | races landed by the stock of $
  - +sire +sire = who is the father of $ by | $ paternal grandsire
  - <owner +trainer = who trains for $ | which yards does $ send horses to
  - <horse +race +course = at which tracks has $ run | where has $ been seen out
  - <jockey +horse +trainer = which yards does $ ride for | trainers who have put $ up
  - <trainer <horse +jockey = who rides for $ | jockeys used by the $ yard
  - <horse +race +distance = what trips has $ tried | how far has $ been asked to go
  - <course +winner +owner = whose colours have won at $ | owners with a winner at $
  - +trainer <trainer ! +earnings = how much have the stablemates of $ each made | winnings of the others in the yard with $
  - <horse +race <race +horse ! = what has $ run against | other horses that met $ on the track
words:
  - +trainer <trainer ! = stablemate | stable companion
  - +sire +sire = grandsire
  - <jockey +horse = mount
  - <race +horse = runner | starter
