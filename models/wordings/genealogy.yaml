# Model-labelled wordings. The format is described in models/README.md.
classes:
  Person:
    nouns: person | individual | relative | family member | human
    names: Agnes Thorne | Pieter van Loon | Casimir III | Mary Ann Baker | Old Tom Child | Oluwaseun Bello | Sofia of Halden | I0427 | John Reed Jr. | Mei Lin Zhou
  Place:
    nouns: place | location | town | parish
    names: Little Marlow | Gdansk | St Olave's Churchyard | County Clare | New Hope | Port Louis | Upper Mill Farm
  Marriage:
    nouns: marriage | wedding | union | marriage event
    names: F0112 | marriage 1874-031 | Thorne and Reed wedding | union 58
  Occupation:
    nouns: occupation | trade | profession
    names: blacksmith | lady's maid | farm labourer | ship's cook | midwife | grand duke
  date:
    names: 1843 | 12 March 1901 | 1788-11-02 | 1956 | June 1870
  number:
    names: 74 | 3 | 91 | 38
  text:
    names: Whitlock | O'Dea | Nowak | Brown | de la Cruz
relations:
  parent:
    from: Person
    to: Person
    labels: has parent | parent | child of | is child of | born to
    flipped: has child | child | parent of | is parent of | children
    forward:
      roles: parent | folks | mum and dad | birth parent | mother and father | progenitor
      phrases: the people $ was born to | the couple who had $ | whoever brought $ into the world | those who have $ as a child | the generation just above $
      questions: who was $ born to | whose child is $ | $ is the kid of whom | who had $ | which couple produced $ | $ is whose offspring | to whom was $ born | from whom does $ directly descend
    backward:
      roles: child | kid | offspring | issue | progeny | little one | brood
      phrases: the children born to $ | the kids $ had | everyone who has $ as a parent | the sons and daughters of $ | the immediate descendants of $
      questions: who was born to $ | whose parent is $ | what children did $ have | $ is a parent of whom | name the kids $ had | what issue did $ leave | $ kids | who are the sons and daughters of $
    sameTarget: the people who share a parent with $ | the other children of $'s parents | everyone else born to the same parents as $
    sameSource: the people $ had children with | the other parent of $'s kids | the co-parents of $ | whoever shares a child with $
  father:
    from: Person
    to: Person
    labels: has father | father | fathered by | male parent | biological father
    flipped: father of | is father of | fathered
    forward:
      roles: father | dad | daddy | papa | pa | old man | sire | pop
      phrases: the man who fathered $ | whoever sired $ | the man $ called dad | the male parent of $ | the man who begat $
      questions: who fathered $ | $ was sired by whom | who did $ call dad | which man is $ the child of | who begat $ | $ dad | who was father to $
    backward:
      phrases: the children fathered by $ | everyone whose dad is $ | those $ sired | the people who call $ papa
      questions: whose father is $ | who did $ father | $ is the dad of whom | who calls $ daddy | whom did $ beget | $ was father to which children | who has $ for a father
    sameTarget: people with the same father as $ | the other children of $'s dad | everyone else sired by the man who fathered $
  mother:
    from: Person
    to: Person
    labels: has mother | mother | born of | female parent | birth mother
    flipped: mother of | is mother of | gave birth to
    forward:
      roles: mother | mum | mom | mama | mummy | ma | mommy | mam
      phrases: the woman who gave birth to $ | the woman who bore $ | whoever $ called mum | the female parent of $
      questions: who gave birth to $ | which woman bore $ | who did $ call mom | $ was born of which woman | $ mum | who was mother to $ | which lady is $ the child of
    backward:
      phrases: the children $ gave birth to | everyone whose mum is $ | the babies $ bore | those who call $ mama
      questions: whose mother is $ | who did $ give birth to | $ is the mom of whom | which children did $ bear | who calls $ mummy | $ was mother to who | who has $ for a mother
    sameTarget: people with the same mother as $ | the other children $'s mum had | everyone else born of the woman who bore $
  son:
    from: Person
    to: Person
    labels: has son | son | male child | sons
    flipped: son of | is son of
    forward:
      roles: son | boy | lad | male child
      phrases: the boys born to $ | the sons $ had | the male offspring of $ | the male issue of $
      questions: which boys did $ have | what sons were born to $ | who is a son of $ | name the lads $ had | $ sons | who was son to $
    backward:
      phrases: the people whose son is $ | whoever had $ as a son | the couple whose boy is $
      questions: whose son is $ | $ is the son of whom | whose boy was $ | who had a son called $ | $ was son to who
  daughter:
    from: Person
    to: Person
    labels: has daughter | daughter | female child | daughters
    flipped: daughter of | is daughter of
    forward:
      roles: daughter | girl | little girl | female child
      phrases: the girls born to $ | the daughters $ had | the female offspring of $ | the female issue of $
      questions: which girls did $ have | what daughters were born to $ | who is a daughter of $ | name the girls $ had | $ daughters | who was daughter to $
    backward:
      phrases: the people whose daughter is $ | whoever had $ as a daughter | the couple whose girl is $
      questions: whose daughter is $ | $ is the daughter of whom | whose girl was $ | who had a daughter named $ | $ was daughter to who
  spouse:
    from: Person
    to: Person
    symmetric: true
    labels: spouse | has partner | married to | is spouse of | is partner in marriage of
    forward:
      roles: spouse | partner | wife | husband | other half | consort | better half | hubby | missus | significant other
      phrases: the person $ married | whoever $ was wed to | the one $ tied the knot with | the person $ took in marriage | the people $ has been married to
      questions: who did $ marry | who is $ married to | $ wed whom | who did $ tie the knot with | who did $ get hitched to | with whom did $ exchange vows | who did $ settle down with | $ wife
    backward:
      phrases: the person who married $ | whoever is wedded to $ | anyone with $ as a partner | the one who won the hand of $
      questions: who married $ | whose wife was $ | whose husband is $ | $ is the partner of whom | who took $ as a spouse | $ was consort to who
    sameTarget: the other spouses of the person $ married | whoever else was married to $'s partner
  sibling:
    from: Person
    to: Person
    symmetric: true
    labels: has sibling | sibling | sibling of | is sibling of | brother or sister
    forward:
      roles: sibling | sib | brother or sister
      phrases: the brothers and sisters of $ | the siblings $ grew up with | $'s brothers and sisters | everyone who is a sibling to $
      questions: what brothers and sisters did $ have | who is a sibling of $ | which siblings did $ grow up with | $ siblings | name the sisters and brothers of $ | who was brother or sister to $
    backward:
      phrases: the people who have $ as a sibling | those whose brother or sister is $ | anyone counting $ among their siblings
      questions: whose sibling is $ | $ is a sibling of whom | who has $ as a brother or sister | who counts $ among their siblings
  brother:
    from: Person
    to: Person
    labels: has brother | brother | male sibling | brothers
    flipped: brother of | is brother of
    forward:
      roles: brother | bro | male sibling
      phrases: the brothers $ had | the men who are siblings of $ | the boys among $'s siblings
      questions: what brothers did $ have | who was brother to $ | who does $ call bro | $ brothers | which men are siblings of $
    backward:
      phrases: the people whose brother is $ | those who have $ for a brother | anyone $ is a brother to
      questions: whose brother is $ | $ is the brother of whom | who has $ as a brother | to whom was $ a brother
  sister:
    from: Person
    to: Person
    labels: has sister | sister | female sibling | sisters
    flipped: sister of | is sister of
    forward:
      roles: sister | sis | female sibling
      phrases: the sisters $ had | the women who are siblings of $ | the girls among $'s siblings
      questions: what sisters did $ have | who was sister to $ | who does $ call sis | $ sisters | which women are siblings of $
    backward:
      phrases: the people whose sister is $ | those who have $ for a sister | anyone $ is a sister to
      questions: whose sister is $ | $ is the sister of whom | who has $ as a sister | to whom was $ a sister
  godparent:
    from: Person
    to: Person
    labels: godparent | has godparent | baptismal sponsor | godchild of
    flipped: godchild | godparent of | sponsored at baptism
    forward:
      roles: godparent | godfather | godmother | sponsor
      phrases: whoever stood for $ at the font | the people who sponsored $ at baptism | those named godparents to $
      questions: who stood as godparent to $ | who sponsored $ at the christening | whose godchild is $ | who held $ at the font | $ is the godson of whom
    backward:
      roles: godchild | godson | goddaughter
      phrases: the children $ sponsored at baptism | those $ stood godparent to | everyone whose godmother is $
      questions: who did $ stand godfather to | whose godparent was $ | which babies did $ sponsor | for whom did $ stand at the font
    sameTarget: people with the same godparent as $ | the other godchildren of $'s sponsor
  birthPlace:
    from: Person
    to: Place
    labels: birth place | born in | place of birth | has birthplace | native of
    flipped: birthplace of | born here | has native
    forward:
      roles: birthplace | place of birth | native town | home town
      phrases: the place where $ was born | the town $ hails from | where $ came into the world | the village $ was a native of
      questions: where was $ born | where does $ come from | $ hails from where | in which parish did $ first see the light of day | where did $ start life | $ is a native of what place
    backward:
      roles: native
      phrases: the people born in $ | everyone who hails from $ | relatives originally from $ | $ natives
      questions: who was born in $ | who comes from $ | which ancestors started life in $ | $ is the birthplace of whom | births at $
    sameTarget: people born in the same place as $ | others from $'s native town | everyone who shares a birthplace with $
  deathPlace:
    from: Person
    to: Place
    labels: death place | died in | place of death | has place of death
    flipped: death place of | died here
    forward:
      roles: place of death | deathplace
      phrases: the place where $ died | where $ passed away | the town in which $'s life ended
      questions: where did $ die | where did $ pass away | $ breathed their last where | in what town did $ meet their end | where was $ at the time of death
    backward:
      phrases: the people who died in $ | everyone who passed away at $ | those whose lives ended in $
      questions: who died in $ | who passed away at $ | deaths in $ | whose life ended at $ | who perished in $
    sameTarget: people who died in the same place as $ | others who passed away where $ did
  burialPlace:
    from: Person
    to: Place
    labels: burial place | buried in | interred at | last resting place
    flipped: burial place of | holds grave of
    forward:
      roles: burial place | resting place | grave site | cemetery
      phrases: the place where $ is buried | where $ was laid to rest | the churchyard holding $'s remains
      questions: where is $ buried | where was $ laid to rest | where can I visit the grave of $ | $ lies where | where is the tomb of $
    backward:
      phrases: the people buried at $ | everyone laid to rest in $ | those with a grave in $
      questions: who is buried in $ | whose graves are at $ | who lies in $ | who was interred at $ | burials at $
    sameTarget: people buried in the same place as $ | the others who lie in the same graveyard as $
  occupation:
    from: Person
    to: Occupation
    labels: occupation | has occupation | worked as | profession | trade
    flipped: practised by | occupation of
    forward:
      roles: occupation | job | trade | profession | line of work | calling | livelihood
      phrases: what $ did for a living | the trade $ followed | the work that $ did
      questions: what did $ do for a living | what did $ work as | how did $ earn a crust | $ was a what by trade | what line was $ in | how did $ make ends meet
    backward:
      phrases: the people who worked as a $ | every $ in the family | relatives employed as $
      questions: who was a $ | who worked as $ | which ancestors made a living as a $ | any $ in the tree
    sameTarget: people in the same trade as $ | others who did the same job as $
  partyTo:
    from: Marriage
    to: Person
    labels: has party | bride or groom | marriage partner | principal
    flipped: partner in | party to marriage | has marriage | spouse in family
    forward:
      roles: couple | bride and groom | newlywed
      phrases: the couple joined in $ | the two people wed at $ | those who said their vows at $
      questions: who got married at $ | which couple does $ concern | who were the bride and groom in $ | $ united whom
    backward:
      roles: marriage | wedding | nuptials | union
      phrases: the marriages $ entered into | the wedding at which $ was married | the marriage records for $
      questions: which marriages did $ enter | find the marriage record of $ | what unions was $ part of | $ was bride or groom in which wedding
  weddingPlace:
    from: Marriage
    to: Place
    labels: marriage place | took place at | solemnised at | venue
    flipped: venue of | hosted wedding
    forward:
      roles: venue | location
      phrases: the place where $ was held | the church that hosted $ | where $ was solemnised
      questions: where was $ held | where did $ take place | which church hosted $ | $ was celebrated where
    backward:
      phrases: the weddings held at $ | marriages solemnised in $ | the unions celebrated at $
      questions: which weddings took place in $ | what marriages were registered at $ | $ hosted which ceremonies | weddings at $
  weddingDate:
    from: Marriage
    to: date
    labels: marriage date | marriage year | solemnised on | event date
    forward:
      roles: date | year
      phrases: the day $ took place | the year $ was celebrated
      questions: when was $ | when did $ take place | $ was held on what day | in what year was $ solemnised
    backward:
      phrases: the weddings of $ | marriages dated $
      questions: which weddings took place in $ | what marriages date from $
  birthDate:
    from: Person
    to: date
    labels: birth date | has birth year | born on | date of birth | born
    forward:
      roles: date of birth | birthday | birth year | dob
      phrases: the day $ was born | the year $ came into the world
      questions: when was $ born | what year did $ come into the world | $ was born when | when did $'s life begin | $ dob
    backward:
      phrases: the people born in $ | the babies of $ | anyone whose birthday is $
      questions: who was born in $ | whose date of birth is $ | births in $
    sameTarget: people born on the same date as $ | others who share a birth year with $
  deathDate:
    from: Person
    to: date
    labels: death date | has death year | died on | date of death | died
    forward:
      roles: date of death | death year | dying day
      phrases: the day $ died | the year $ passed away
      questions: when did $ die | what year did $ pass away | $ lived until when | when did we lose $ | when was the death of $
    backward:
      phrases: the people who died in $ | those who passed on $
      questions: who died in $ | who passed away on $ | deaths in $
    sameTarget: people who died the same year as $ | others with the same death date as $
  ageAtDeath:
    from: Person
    to: number
    labels: age at death | died aged | lifespan | years lived
    forward:
      roles: lifespan | age at death | final age
      phrases: the age $ lived to | the number of years $ lived
      questions: how long did $ live | how old was $ at death | what age did $ reach | $ died aged what | how many years did $ live
    backward:
      phrases: the people who died aged $ | those who lived to $
      questions: who died at the age of $ | who lived for $ years
  birthName:
    from: Person
    to: text
    labels: birth surname | maiden name | nee | family name at birth
    forward:
      roles: maiden name | birth name | original surname
      phrases: the surname $ was born with | the name $ had before marrying
      questions: what was $ called before marriage | $ nee what | under what surname was $ born | which family name did $ start out with
    backward:
      phrases: the people born with the surname $ | women whose maiden name was $
      questions: who was born a $ | whose maiden name is $ | who was nee $
chains:
  - <partyTo +weddingDate = when did $ get married | what year did $ wed | $ wedding day | when did $ tie the knot
  - <partyTo +weddingPlace = where did $ get married | in which church did $ wed | $ walked down the aisle where
  - <weddingPlace +partyTo = who got married in $ | which couples wed at $
  - <weddingDate +partyTo = who married in $ | which couples tied the knot on $
  - +parent +parent = whose grandchild is $ | $ is the grandson of whom | go back two generations from $
  - <parent <parent = whose grandparent is $ | who calls $ granny | what kids did the kids of $ have
  - <parent +spouse = who did the children of $ marry | who married into the family through $'s kids
  - +father +occupation = what did $'s dad do | $ was the child of a man in what trade | $ father job
  - +mother +birthName = what was $'s mum called before she married | $ mother maiden name
  - +spouse +birthPlace = where was the person $ married from | $ married someone born where
  - <birthPlace +deathPlace = where did people from $ end their days | those born in $ died where
  - <burialPlace +occupation = what did those lying in $ do for a living | trades of the dead buried at $
  - +parent <partyTo +weddingDate = when did $'s parents marry | wedding date of the couple who had $
  - +daughter <partyTo +weddingPlace = where did the girls of $ get married | $ daughters wedding venues
  - +mother +father +occupation = what did $'s grandad on the mother's side do | trade of the maternal grandfather of $
  - +father +mother +birthName = maiden name of $'s paternal grandmother | what surname was the mum of $'s dad born with
  - +parent +parent +birthPlace = where did the grandparents of $ come from | $ grandparents born where
  - +spouse +father +deathDate = when did $'s father-in-law die | the dad of the one $ married passed away when
  - +sibling <parent +birthDate = when were the nieces and nephews of $ born | birthdays of the kids that $'s siblings had
  - +son +spouse +birthPlace = where are the women who married $'s boys from | birthplaces of the daughters-in-law of $
  - +father <father ! +mother = who bore the other children of $'s father | mothers of everyone else with the same dad as $
  - +birthPlace <birthPlace ! +occupation = what did other people from $'s birthplace do | jobs of those born in the same village as $
  - +godparent +spouse +burialPlace = where is the spouse of $'s godparent buried | whoever married the sponsor of $ lies where
  - <parent <parent +ageAtDeath = how long did the grandchildren of $ live | what ages did $'s grandkids reach
  - +parent +sibling <parent = who is $ a first cousin of | which children did the aunts and uncles of $ have
  - +parent +sibling <parent +birthPlace = where were $'s cousins born | the cousins of $ come from where
  - +parent +parent <partyTo +weddingPlace = where did the grandparents of $ marry | church where $'s gran and grandad wed
  - +father +father +father +birthDate = when was the father of $'s paternal grandfather born | birth year three generations up the male line from $
words:
  - +parent +parent = grandparent | grandfolks
  - +parent +father = grandfather | grandpa | grandad | granddad | gramps | grandsire
  - +parent +mother = grandmother | grandma | granny | gran | nan | nana
  - +father +father = paternal grandfather | paternal grandpa
  - +father +mother = paternal grandmother | paternal grandma
  - +mother +father = maternal grandfather | maternal grandad
  - +mother +mother = maternal grandmother | maternal granny
  - +father +parent = paternal grandparent
  - +mother +parent = maternal grandparent
  - <parent <parent = grandchild | grandkid | grandbaby
  - <parent +son = grandson
  - <parent +daughter = granddaughter
  - +parent +parent +parent = great-grandparent | great grandparent
  - +parent +parent +father = great-grandfather | great grandpa
  - +parent +parent +mother = great-grandmother | great granny
  - <parent <parent <parent = great-grandchild | great grandkid
  - <parent <parent +son = great-grandson
  - <parent <parent +daughter = great-granddaughter
  - +parent +brother = uncle
  - +parent +sister = aunt | auntie | aunty
  - +father +brother = paternal uncle
  - +mother +brother = maternal uncle
  - +father +sister = paternal aunt
  - +mother +sister = maternal aunt
  - +parent +parent +brother = great-uncle | granduncle
  - +parent +parent +sister = great-aunt | grandaunt
  - +sibling +son = nephew
  - +sibling +daughter = niece
  - +sibling <parent = nibling | niece or nephew
  - +sibling <parent +son = great-nephew | grandnephew
  - +sibling <parent +daughter = great-niece | grandniece
  - +parent +sibling <parent = cousin | first cousin | cuz
  - +father +sibling <parent = paternal cousin
  - +mother +sibling <parent = maternal cousin
  - +spouse +parent = parent-in-law | in-law
  - +spouse +father = father-in-law | father in law
  - +spouse +mother = mother-in-law | mother in law
  - +spouse +brother = brother-in-law
  - +spouse +sister = sister-in-law
  - +spouse +sibling = sibling-in-law
  - +daughter +spouse = son-in-law | son in law
  - +son +spouse = daughter-in-law | daughter in law
  - <parent +spouse = child-in-law
  - <partyTo +weddingDate = wedding date | wedding day | wedding anniversary
  - <partyTo +weddingPlace = wedding venue | place of marriage
