# Model-labelled wordings. The format is described in models/README.md.
classes:
  Person:
    nouns: person | individual | resident
    names: Bridget Feeney | Giuseppe Russo | PID 1901-44817 | Mei Lin Young
  Household:
    nouns: household | family unit | census schedule
    names: HH-20418 | schedule 112 | 9 Cable Street | The Feeney Household
  Place:
    nouns: place | locality | area
    names: County Mayo | Lower East Side | tract 4021.02 | Palermo | New Hope
  Move:
    nouns: migration | move | relocation | migration event
    names: MIG-7730 | passage 1907/221 | Spring Crossing
  Occupation:
    nouns: occupation | trade | job
    names: dock labourer | seamstress | HISCO 61110 | clerk
  number:
    names: 6 | 4820 | 193000
  date:
    names: 1907-04-17 | 1848 | 2011
relations:
  household:
    from: Person
    to: Household
    labels: member of household | enumerated in | household | lives in
    flipped: has member | enumerates | occupant
    forward:
      roles: household | home
      phrases: the home $ was counted in | the schedule listing $ | the household $ slept in on census night
      questions: which home was $ counted in | what schedule lists $ | under what roof was $ on census night | $ appears on which return
    backward:
      roles: occupant | member
      phrases: the people counted in $ | everyone under the roof of $ | the names listed on $
      questions: who was counted in $ | who slept at $ on census night | names on $ | who makes up $
    sameTarget: the housemates of $ | people under the same roof as $ | everyone living with $
  head:
    from: Household
    to: Person
    labels: head of household | headed by | reference person | householder
    flipped: heads | head of | reference person of
    forward:
      roles: head | householder
      phrases: the person listed first on $ | whoever filled in the form for $ | the one in charge of $
      questions: who is listed first on $ | who filled in the form for $ | who was master of $ | $ is in whose name
    backward:
      phrases: the household in the name of $ | the home $ was master of | the return $ filled in
      questions: which home is in the name of $ | what return did $ fill in | where was $ the householder | $ is listed first on what
  located:
    from: Household
    to: Place
    labels: enumeration district | located in | dwelling place
    flipped: has household | contains dwelling
    forward:
      roles: location | district
      phrases: the area where $ stood | the district $ was recorded in | the locality of $
      questions: where did $ stand | what district was $ recorded in | whereabouts is $ | $ falls in which tract
    backward:
      roles: household | dwelling
      phrases: the homes in $ | families recorded in $ | the returns collected in $
      questions: what homes were there in $ | which families were recorded in $ | returns for $ | which doors were knocked on in $
    sameTarget: the neighbouring households of $ | other homes in the same district as $
  birthplace:
    from: Person
    to: Place
    labels: birthplace | born in | place of birth | native of
    flipped: birthplace of | has native
    forward:
      roles: birthplace | native town | home town
      phrases: the place $ hails from | the town where $ came into the world | the native soil of $
      questions: where does $ hail from | where is $ from originally | $ came into the world where | where did $ start life
    backward:
      roles: native
      phrases: the people who hail from $ | natives of $ | anyone who started life in $
      questions: who hails from $ | who is originally from $ | $ natives | who started life in $
    sameTarget: people from the same home town as $ | the compatriots of $
  within:
    from: Place
    to: Place
    labels: part of | within | parent area | contained in
    flipped: contains | has subdivision | comprises
    forward:
      roles: parent area | wider region
      phrases: the region around $ | the larger area $ rolls up to | the territory that takes in $
      questions: what does $ roll up to | which region takes in $ | $ lies inside what | what is one level above $
    backward:
      roles: subdivision | sub-area
      phrases: the localities inside $ | the areas that roll up to $ | the districts $ is carved into
      questions: what rolls up to $ | how is $ carved up | what lies inside $ | which localities does $ take in
    sameTarget: other localities in the same region as $ | the sibling districts of $
  migrant:
    from: Move
    to: Person
    labels: migrant | undertaken by | person moved | has traveller
    flipped: has migration | undertook | made move
    forward:
      roles: migrant | traveller
      phrases: the person who made $ | whoever travelled on $ | the people uprooted in $
      questions: who made $ | who travelled on $ | whose journey was $ | $ involved whom
    backward:
      roles: move | journey | relocation
      phrases: the moves $ made | the journeys of $ | the crossings recorded for $
      questions: what moves did $ make | migration history of $ | which crossings are recorded for $ | $ went on what journeys
    sameSource: the people who travelled with $ | the fellow migrants of $
  origin:
    from: Move
    to: Place
    labels: origin | moved from | previous residence | source area
    flipped: origin of | has outflow
    forward:
      roles: origin | starting point
      phrases: the place left behind in $ | the town $ started in | the sending end of $
      questions: where did $ start | what place was left behind in $ | $ was out of where | where did $ set off
    backward:
      roles: outflow | departure
      phrases: the moves out of $ | departures from $ | the journeys that began in $
      questions: what moves began in $ | departures from $ | outflow of $ | which journeys led away from $
  destination:
    from: Move
    to: Place
    labels: destination | moved to | new residence | receiving area
    flipped: destination of | has inflow
    forward:
      roles: destination | end point
      phrases: the place $ ended in | the town reached by $ | the receiving end of $
      questions: where did $ end | what place did $ lead to | $ was bound for where | where did $ finish up
    backward:
      roles: inflow | arrival
      phrases: the moves into $ | arrivals in $ | the journeys that ended in $
      questions: what moves ended in $ | arrivals in $ | inflow of $ | which journeys led to $
  sponsor:
    from: Person
    to: Person
    labels: sponsored by | immigration sponsor | has sponsor
    flipped: sponsored | sponsor of
    forward:
      roles: sponsor | guarantor
      phrases: the relative who sent for $ | whoever brought $ over | the person who vouched for $
      questions: who sent for $ | who brought $ over | who vouched for $ at the border | $ came over thanks to whom
    backward:
      phrases: the relatives $ sent for | the people $ brought over | newcomers vouched for by $
      questions: who did $ send for | who did $ bring over | who came over thanks to $ | $ vouched for whom
    sameTarget: others brought over by the same person as $ | newcomers who share a sponsor with $
  occupation:
    from: Person
    to: Occupation
    labels: occupation | works as | has trade | rank or profession
    flipped: occupation of | practised by
    forward:
      roles: job | trade | line of work | livelihood
      phrases: what $ did for a living | the trade $ plied | the work $ gave on the form
      questions: what did $ do for a living | how did $ earn a crust | what line was $ in | $ was employed as what
    backward:
      phrases: the people earning a living as $ | anyone employed as $ | those who put down $ as their work
      questions: who earned a living as $ | who was a $ | who put down $ as their work | people employed as $
    sameTarget: people in the same line of work as $ | others plying the trade of $
  moved:
    from: Move
    to: date
    labels: date of move | year of migration | arrival date
    forward:
      roles: date | year
      questions: when was $ | what year did $ happen | $ took place when | how long ago was $
    backward:
      phrases: the moves of $
      questions: which crossings happened in $
  population:
    from: Place
    to: number
    labels: population | latest population count | usual residents
    forward:
      roles: population | headcount
      questions: how many people live in $ | how big is $ | how many souls were counted in $ | how populous is $
    backward:
      phrases: places of $ people
      questions: where were $ people counted
chains:
  - <migrant +destination = where did $ settle | $ emigrated to where | where did $ end up
  - <migrant +origin = where did $ emigrate from | what place did $ leave behind
  - <migrant +moved = when did $ come over | what year did $ emigrate
  - <origin +migrant = who left $ | emigrants from $
  - <destination +migrant = who settled in $ | newcomers to $
  - <origin +destination = where do people go when they leave $ | $ loses people to where
  - <destination +origin = where do newcomers to $ come from | $ draws people from where
  - +household +located = where was $ living | what district was $ counted in
  - +household +head = whose house did $ live in | $ lodged with whom
  - <located <household +occupation = what did people in $ do for a living | trades found in $
  - <located <household +birthplace = where were the inhabitants of $ born | home towns of those living in $
  - <sponsor <migrant +destination = where did the people $ brought over settle | new homes of relatives $ sent for
  - +sponsor +household +located = where did the person who sent for $ live | district of whoever brought $ over
  - <migrant +destination +population = how big is the town $ settled in | headcount where $ ended up
  - +household <household ! +occupation = what did the others living with $ do | jobs of the housemates of $
  - <within <origin +migrant +occupation = what trades did people leaving the districts of $ have | jobs of emigrants from places inside $
words:
  - <origin +migrant = emigrant | leaver
  - <destination +migrant = immigrant | settler | incomer
  - <located <household = inhabitant | resident
