# Model-labelled wordings. The format is described in models/README.md.
classes:
  Person:
    nouns: person | human | people | individual
    names: Marta Kowalczyk | Henry IV of Arden | J. P. Adeyemi | Li Wenxiu | Duke Rivers
  Place:
    nouns: place | location | city | settlement
    names: Lyon | San Telmo del Valle | Cedar Falls, Iowa | Bath
  Country:
    nouns: country | sovereign state | nation
    names: Portugal | Kingdom of Norway | New Zealand | USA
  Occupation:
    nouns: occupation | profession
    names: architect | opera singer | civil engineer | judge
  Cause:
    nouns: cause of death | disease | medical condition
    names: tuberculosis | heart failure | traffic collision | stroke
  Religion:
    nouns: religion | denomination | belief system
    names: Buddhism | Eastern Orthodox Church | Sunni Islam | Society of Friends
  Ethnicity:
    nouns: ethnic group | ethnicity
    names: Basques | Yoruba people | Irish Americans | Sami
  Gender:
    nouns: gender | sex
    names: female | male | non-binary
  date:
    names: 1902-04-17 | 1968 | 3 May 1841
relations:
  birthPlace:
    from: Person
    to: Place
    labels: place of birth | birth place | born in | has birthplace
    flipped: people born here | birthplace of
    forward:
      roles: birthplace | native town | place of birth
      phrases: the town where $ was born | the place $ came into the world | the city $ is a native of
      questions: where was $ born | $ was born in which city | where does $ originally hail from | where did life begin for $ | what town saw the birth of $ | $ born where
    backward:
      roles: native
      phrases: people born in $ | natives of $ | those who started life in $ | anyone whose birthplace is $
      questions: who was born in $ | who is a native of $ | $ is the birthplace of whom | which people came into the world in $ | name someone originally from $
    sameTarget: people born in the same town as $ | others who share a birthplace with $ | fellow natives of the city where $ was born
  deathPlace:
    from: Person
    to: Place
    labels: place of death | death place | died in | deceased person place of death
    flipped: people who died here | death place of
    forward:
      roles: place of death | deathplace
      phrases: the place where $ died | the city in which $ passed away | wherever $ was at the time of death
      questions: where did $ die | $ passed away in what city | where did the life of $ end | where did $ draw a last breath | in which town did $ perish
    backward:
      phrases: people who died in $ | those who passed away in $ | anyone whose life ended in $
      questions: who died in $ | who met their end in $ | $ is where who passed away | which people lost their lives in $
    sameTarget: others who died in the same place as $ | people who passed away where $ did
  burial:
    from: Person
    to: Place
    labels: place of burial | resting place | buried in | interred at
    flipped: interments | burial place of
    forward:
      roles: resting place | burial site | gravesite
      phrases: the place where $ is buried | the site of the grave of $ | the spot where $ was laid to rest
      questions: where is $ buried | where can I visit the tomb of $ | where do the remains of $ lie | $ was interred where | where is $'s grave
    backward:
      phrases: people buried in $ | those laid to rest at $ | anyone with a grave in $
      questions: who is buried in $ | whose tomb is in $ | whose remains lie at $ | $ is the final resting place of whom
    sameTarget: others buried in the same place as $ | people whose graves share a site with that of $
  residence:
    from: Person
    to: Place
    labels: residence | places lived | lives in | resides in
    flipped: residents | home of
    forward:
      roles: residence | home | place of residence
      phrases: the place where $ lives | the towns $ has lived in | the city $ calls home
      questions: where does $ live | where did $ settle | which city does $ call home | $ resides where | where has $ made a home
    backward:
      roles: resident | inhabitant
      phrases: people living in $ | those who settled in $ | anyone who calls $ home
      questions: who lives in $ | who has made a home in $ | $ is home to whom | which people reside in $
    sameTarget: people who live in the same town as $ | others residing where $ does
  citizenship:
    from: Person
    to: Country
    labels: country of citizenship | nationality | country of nationality | citizen of
    flipped: citizens | has national
    forward:
      roles: nationality | citizenship | homeland
      phrases: the country $ is a citizen of | the nation whose passport $ holds | the state $ is a national of
      questions: what nationality is $ | which passport does $ carry | $ is a citizen of where | what country is $ from
    backward:
      roles: citizen | national
      phrases: citizens of $ | people with a passport from $ | those holding $ nationality
      questions: who is a citizen of $ | who carries a passport of $ | which people are nationals of $ | $ counts whom among its citizens
    sameTarget: the compatriots of $ | people of the same nationality as $ | $'s fellow citizens
  occupation:
    from: Person
    to: Occupation
    labels: occupation | profession | works as | has occupation
    flipped: people with this profession | practitioners
    forward:
      roles: occupation | job | profession | line of work | trade
      phrases: what $ does for a living | the career $ pursued | the kind of work $ does
      questions: what does $ do | how did $ earn a living | what is $ by trade | $ works as what | what line of work is $ in
    backward:
      phrases: people who work as $ | anyone who is a $ by trade | those earning a living as a $
      questions: who works as a $ | who made a career as a $ | name a $ | whose job is $
    sameTarget: people in the same line of work as $ | others who do the job $ does
    sameSource: the other jobs of people who work as $ | professions that people combine with being a $
  spouse:
    from: Person
    to: Person
    symmetric: true
    labels: spouse | spouse (or domestic partner) | married to | has spouse
    flipped: spouse of | is married to
    forward:
      roles: spouse | wife | husband | partner | other half
      phrases: the person $ married | whoever $ tied the knot with | the one $ is wed to
      questions: who is $ married to | who did $ wed | with whom did $ tie the knot | $ married who | who did $ exchange vows with
    backward:
      roles: consort
      phrases: the person married to $ | whoever has $ as a spouse | the one who wed $
      questions: who married $ | whose wife is $ | $ is the husband of whom | who is wedded to $
  child:
    from: Person
    to: Person
    labels: child | children | has child | offspring | parent of
    flipped: parent | parents | child of
    forward:
      roles: child | son | daughter | kid | offspring
      phrases: the children of $ | the kids $ had | those born to $
      questions: who are $'s kids | who was born to $ | $ is the father of whom | who did $ give birth to | who calls $ mum | whose parent is $
    backward:
      roles: parent | father | mother | dad | mom
      phrases: the parents of $ | whoever fathered $ | the people $ was born to
      questions: who are $'s folks | whose son is $ | $ is the daughter of whom | who gave birth to $ | who had a child called $
    sameTarget: the other parent of $'s children | whoever had a child together with $
  sibling:
    from: Person
    to: Person
    symmetric: true
    labels: sibling | has sibling | brother or sister | siblings
    flipped: sibling of | is sibling of
    forward:
      roles: sibling | brother | sister
      phrases: the brothers and sisters of $ | $'s siblings | anyone who is a brother to $
      questions: who are $'s brothers and sisters | what is the name of $'s sister | who does $ have for a brother | $ has which siblings
    backward:
      phrases: people who have $ as a sibling | those whose sister is $
      questions: whose brother is $ | $ is the sister of whom | who has $ as a sibling | $ is a brother to who
  causeOfDeath:
    from: Person
    to: Cause
    labels: cause of death | death cause | died of | died from
    flipped: people who died this way | cause of death of
    forward:
      roles: cause of death
      phrases: what killed $ | the illness $ succumbed to | whatever $ died of
      questions: how did $ die | what killed $ | what did $ succumb to | why did $ pass away | what took the life of $ | $ died from what
    backward:
      roles: victim | fatality
      phrases: people who died of $ | those killed by $ | anyone who succumbed to $
      questions: who died of $ | whose life did $ claim | who was carried off by $ | $ killed whom
    sameTarget: people who died the same way as $ | other victims of what killed $
  religion:
    from: Person
    to: Religion
    labels: religion | religious affiliation | follows religion | faith
    flipped: adherents | practised by
    forward:
      roles: religion | faith | creed | denomination
      phrases: the faith $ follows | what $ believes in | the church $ belongs to
      questions: what religion is $ | what does $ believe in | which faith does $ practise | $ belongs to what church
    backward:
      roles: follower | adherent | believer
      phrases: people who practise $ | those who believe in $ | anyone who professes $
      questions: who follows $ | who adheres to $ | whose faith is $ | $ is practised by whom
    sameTarget: people of the same faith as $ | the co-religionists of $
  ethnicity:
    from: Person
    to: Ethnicity
    labels: ethnic group | ethnicity | has ethnicity | ethnic origin
    flipped: people of this ethnicity | ethnic group members
    forward:
      roles: ethnicity | heritage | ethnic background | ancestry
      phrases: the ethnic group $ belongs to | the people $ is descended from
      questions: what is $ ethnically | what descent is $ of | which people does $ belong to | $ has what heritage
    backward:
      phrases: people of $ descent | those with $ heritage | anyone who is ethnically $
      questions: who is of $ descent | who has $ roots | who belongs to the $ | which people identify as $
    sameTarget: others of the same heritage as $ | people who share an ethnic background with $
  gender:
    from: Person
    to: Gender
    labels: sex or gender | gender | has gender
    flipped: gender of
    forward:
      roles: gender | sex
      phrases: the gender $ identifies as | the sex recorded for $
      questions: what gender is $ | is $ a man or a woman | what sex is $ | $ identifies as which gender
    backward:
      phrases: people who are $ | those whose sex is $
      questions: who is $ by gender | which people are $ | who identifies as $ | list everyone of the $ sex
  birthDate:
    from: Person
    to: date
    labels: date of birth | birth date | born on
    forward:
      roles: birthday | date of birth | birth year
      phrases: the day $ was born
      questions: when was $ born | what year did $ come into the world | $ dob | $ was born on what day
    backward:
      phrases: people born on $ | anyone with a birth date of $
      questions: who was born on $ | whose birthday is $
  country:
    from: Place
    to: Country
    labels: country | located in country | contained by
    flipped: contains | has place
    forward:
      roles: country | nation
      phrases: the country $ is in | the nation where $ lies
      questions: what country is $ in | $ lies in which nation | which state does $ belong to | where in the world is $
    backward:
      roles: town | city
      phrases: places in $ | the towns of $ | anywhere within $
      questions: which places are in $ | what towns does $ have | $ takes in which cities | name a place in $
chains:
  - +birthPlace +country = what country was $ born in | $ was born in a town of which nation | $ country of birth
  - +deathPlace +country = in which country did $ die | $ passed away in what nation
  - +spouse +occupation = what does $'s wife do | $ married someone in what line of work | $ husband job
  - <child +causeOfDeath = how did $ lose a parent | what killed $'s dad | $ mother died of what
  - +child +spouse = who married into $'s family by wedding one of the kids | who did the daughter of $ marry
  - <country <birthPlace +occupation = what do people born somewhere in $ do for a living | jobs of those born in the towns of $
  - +spouse +birthPlace +country = what country was the woman $ married born in | $ wed someone born in which nation
  - <child +burial +country = in what country are $'s parents buried | which country do I go to for the grave of $'s father
  - <child +sibling +child = who are the kids of $'s aunts and uncles | $ first cousins
  - +birthPlace <birthPlace ! +religion = what faiths do others born in the same town as $ follow | religion of everyone else from $'s birthplace
  - <causeOfDeath +spouse +residence = where do the widows of people killed by $ live | those who lost a husband to $ reside where
  - +child +spouse +birthPlace +country = what country was $'s son-in-law born in | the kids of $ married people born in which countries
words:
  - <child <child = grandparent | grandfather | grandmother
  - +child +child = grandchild | grandson | granddaughter
  - <child +sibling = uncle | aunt
  - +sibling +child = nephew | niece
  - +spouse <child = father-in-law | mother-in-law
  - +child +spouse = son-in-law | daughter-in-law
  - <child <child <child = great-grandparent | great-grandfather
  - +birthPlace +country = country of birth | native country
