# Model-labelled wordings. The format is described in models/README.md.
classes:
  Sport:
    nouns: sport | game | discipline
    kinds:
      ball game: rugby | volleyball | hockey
      racket sport: squash | badminton | padel
      combat sport: judo | boxing | fencing
      water sport: rowing | surfing | water polo
  Equipment:
    nouns: piece of equipment | gear item
    kinds:
      implement: racket | stick | oar
      projectile: ball | shuttlecock | puck
      protective item: helmet | mouthguard | glove
  Venue:
    nouns: venue | playing area
    kinds:
      indoor venue: sports hall | dojo | ice rink
      outdoor ground: grass pitch | clay court
      water venue: pool | lake | beach
  Action:
    nouns: action | move
    kinds:
      contact move: tackling | punching | grappling
      ball handling: kicking | catching | dribbling
      body movement: diving | jumping
  Injury:
    nouns: injury | ailment
    kinds:
      joint injury: sprained ankle | dislocated shoulder
      soft tissue injury: torn hamstring | blister
      head injury: concussion | broken nose
  Intensity:
    nouns: intensity | effort level
    kinds:
      light: gentle | leisurely
      moderate: brisk | steady
      vigorous: strenuous | gruelling
relations:
  gear:
    from: Sport
    to: Equipment
    labels: requires equipment | has instrument | has material participant
    flipped: equipment of
    forward:
      roles: kit
      phrases: the kit for $ | what $ players carry
      questions: what do I need for $ | what should I buy to start $ | what is $ played with | what goes in my bag for $ | what kit does $ take
      which: which %s do I need for $ | what % is $ played with | which %s should I bring to $
    backward:
      phrases: sports played with a $ | games that need $s
      questions: what is a $ used in | what can I play with a $ | who needs a $ | which games call for $s | where would I use a $
      which: which %s need a $ | what % is played with a $ | which %s use $s
  venue:
    from: Sport
    to: Venue
    labels: occurs in | has site | takes place at
    flipped: site of
    forward:
      roles: venue
      phrases: where $ is played | places for $
      questions: where is $ played | where do I go for $ | what do I book for $ | where do $ matches happen | where can I practise $
      which: which % do I book for $ | what % is $ played at | which %s host $
    backward:
      phrases: sports played at a $ | whatever goes on at $s
      questions: what can I play at a $ | what goes on at a $ | what is a $ used for | what do $s host | why would I hire a $
      which: which %s are played at a $ | what % can I do at a $ | which %s need a $
  allows:
    from: Sport
    to: Action
    labels: has permitted action | has process part | permits
    flipped: permitted in
    forward:
      roles: legal move
      phrases: what players may do in $ | the moves of $
      questions: what can you do in $ | what is legal in $ | what moves does $ involve | what's fair play in $ | what do $ players do
      which: which %s are legal in $ | what % does $ involve | which %s can I use in $
    backward:
      phrases: sports with $ | games where $ is legal
      questions: where is $ legal | what involves $ | I enjoy $ what should I play | where is $ part of the game | where do referees accept $
      which: which %s involve $ | what % lets you try $ | in which %s is $ legal
  bans:
    from: Sport
    to: Action
    labels: prohibits | has forbidden action | has rule against
    flipped: prohibited in
    forward:
      roles: foul
      phrases: what's illegal in $ | the moves banned from $
      questions: what's a foul in $ | what can't you do in $ | what gets you sent off in $ | what is illegal in $ | what does the referee punish in $
      which: which %s are fouls in $ | what % is illegal in $ | which %s get punished in $
    backward:
      phrases: sports with no $ | games where $ is a foul
      questions: where is $ a foul | what doesn't allow $ | where does $ get you sent off | which games outlaw $ | where is $ illegal
      which: which %s ban $ | what % treats $ as a foul | in which %s is $ illegal
  injury:
    from: Sport
    to: Injury
    labels: has associated risk | predisposes to | risk factor for
    flipped: has risk factor
    forward:
      roles: hazard
      phrases: the ways people get hurt in $ | injuries from $
      questions: how do people get hurt in $ | what could I do to myself in $ | what sends $ players to hospital | what do physios see from $ | what are the dangers of $
      which: which %s are common in $ | what % could I get from $ | which %s do $ players suffer
    backward:
      phrases: sports that cause a $ | games known for $s
      questions: where might I get a $ | what causes $s | which games are known for $s | what could leave me with a $ | whose players often get a $
      which: which %s cause $s | what % could give me a $ | which %s are known for $s
  protects:
    from: Equipment
    to: Injury
    labels: has protective function against | mitigates | reduces risk of
    flipped: mitigated by
    forward:
      phrases: what a $ guards against | injuries prevented by $s
      questions: what does a $ guard against | why wear a $ | what do $s prevent | what will a $ save me from | what am I spared by using a $
      which: which %s does a $ prevent | what % does a $ guard against | which %s do $s ward off
    backward:
      roles: protection
      phrases: gear against a $ | whatever prevents $s
      questions: how do I avoid a $ | what prevents $s | what should I wear against a $ | what saves me from a $ | what kit wards off $s
      which: which %s prevent a $ | what % guards against $s | which % do I wear to avoid a $
  intensity:
    from: Sport
    to: Intensity
    labels: has exertion level | has quality | has metabolic demand
    flipped: exertion level of
    forward:
      roles: effort
      phrases: how tiring $ is | the effort $ takes
      questions: how tiring is $ | how fit must I be for $ | will $ wear me out | how much of a workout is $ | how hard is $ on the lungs
      which: what % is $ | which % does $ demand | which % is $ played at
    backward:
      phrases: $ sports | games that feel $
      questions: what is $ | I want something $ | what gives a $ workout | what counts as $ exercise | what feels $ to play
      which: which %s are $ | what % gives a $ workout | any $ %s
  origin:
    from: Sport
    to: Sport
    transitive: true
    labels: derives from | has parent discipline | originated from
    flipped: gave rise to
    forward:
      roles: parent sport
      phrases: the game $ grew out of | the forerunner of $
      questions: what did $ grow out of | what is $ based on | which older game became $ | what did $ split off from | where did $ get its rules
      which: which % did $ grow out of | what % is $ based on | which %s inspired $
      deep: what does $ ultimately go back to | all ancestors of $ however ancient
    backward:
      roles: offshoot
      phrases: games that grew out of $ | spin-offs of $
      questions: what grew out of $ | what split off from $ | what borrowed its rules from $ | any spin-offs of $ | what is based on $
      which: which %s grew out of $ | what % is a spin-off of $ | which %s are based on $
      deep: the whole family tree below $ | what descends from $ directly or indirectly
chains:
  - +injury <protects = what guards against the injuries of $ | what should I wear to avoid getting hurt in $
  - +gear +protects = what does the kit for $ guard against | injuries prevented by $ gear
  - <venue +gear = what kit do sports at a $ need | what should I bring to play at a $
  - <allows +injury = how do people get hurt in sports with $ | injuries from games where $ is legal
  - <bans +intensity = how tiring are sports with no $ | effort of games where $ is a foul
  - <intensity +venue = where are $ sports played | where do I go for a $ workout
  - +venue <venue ! = what else is played in the same place as $ | sports sharing a venue with $
  - +origin +bans = what is a foul in the game $ grew out of | moves banned in the forerunner of $
  - <origin +gear = what do I need for spin-offs of $ | kit for games based on $
  - <gear +venue = where are games with a $ played | venues for sports that need $s
words:
  - +origin <origin ! = sister sport
  - +injury <protects = safety gear
  - <venue +gear = venue kit
