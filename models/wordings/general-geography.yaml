# Model-labelled wordings. The format is described in models/README.md.
classes:
  Place:
    nouns: place | location | city | settlement | populated place
    names: Porto Alegre | Little Rock | Saint-Jean-de-Luz | Reading | Kumasi
  Region:
    nouns: administrative region | administrative territorial entity | administrative division | province
    names: Bavaria | Lake County | New South Wales | Province of Teruel
  Country:
    nouns: country | sovereign state | nation
    names: Chile | Republic of Ghana | the Netherlands | UAE
  Zone:
    nouns: time zone | timezone
    names: UTC+02 | Central European Time | Mountain Time Zone
  Currency:
    nouns: currency | monetary unit
    names: euro | Swiss franc | CFA franc | yen
  Language:
    nouns: language | human language
    names: Swahili | Brazilian Portuguese | Tamil | Dutch
  Sight:
    nouns: tourist attraction | landmark | building | architectural structure
    names: Old Customs House | Museum of the Sea | St. Anne's Cathedral | Tower 42
  Style:
    nouns: architectural style | style
    names: Art Deco | Gothic Revival | brutalism
  number:
    names: 48200 | 1300000 | 917
relations:
  region:
    from: Place
    to: Region
    labels: located in the administrative territorial entity | is part of | contained by | located in area | state
    flipped: contains administrative territorial entity | contains | has settlement
    forward:
      roles: region | province | county | district
      phrases: the region $ lies in | the province that takes in $ | the administrative area $ falls under
      questions: which province is $ in | what county does $ belong to | $ falls under which district | whereabouts is $ | what region is $ part of
    backward:
      roles: town | municipality | settlement
      phrases: the towns in $ | places within $ | the communities that make up $
      questions: what towns are in $ | which places lie inside $ | what does $ contain | $ takes in which municipalities
    sameTarget: other towns in the same province as $ | places that share a county with $
  country:
    from: Region
    to: Country
    labels: country | in country | first level division of | belongs to country
    flipped: administrative divisions | has subdivision | subdivisions
    forward:
      roles: country | nation
      phrases: the country $ belongs to | the nation that includes $ | the sovereign state governing $
      questions: what country is $ in | $ is a province of which nation | which flag flies over $ | to what country does $ belong
    backward:
      roles: province | subdivision | region
      phrases: the provinces of $ | the regions that make up $ | the areas $ is divided into
      questions: what is $ divided into | which states make up $ | what provinces does $ have | list the regions in $
    sameTarget: the other provinces of the country $ is in | regions in the same nation as $
  capital:
    from: Country
    to: Place
    labels: capital | capital city | has capital | seat of government
    flipped: capital of | is capital of
    forward:
      roles: capital | capital city | seat of government
      phrases: the city $ is governed from | the place where the government of $ sits
      questions: what city is $ run from | where does the government of $ sit | which city serves as capital for $ | $ capital
    backward:
      phrases: the country whose capital is $ | the nation governed from $ | the state with its seat in $
      questions: $ is the capital of what | which country is run from $ | whose government sits in $ | what nation has $ for a capital
  largestCity:
    from: Country
    to: Place
    labels: largest city | most populous city | has largest settlement
    flipped: largest city of
    forward:
      roles: largest city | biggest city | most populous town
      phrases: the biggest town in $ | the city in $ with the most people
      questions: what is the biggest city in $ | which city of $ has the most inhabitants | $ largest town | name the most populous place in $
    backward:
      phrases: the country whose biggest city is $ | the nation with $ as its largest town
      questions: $ is the largest city of which country | where is $ the biggest town | which nation has $ as its most populous city | whose largest city is $
  borders:
    from: Country
    to: Country
    symmetric: true
    labels: shares border with | adjoins | borders | neighbouring country
    flipped: bordered by | adjacent to
    forward:
      roles: neighbour | neighbor | bordering country
      phrases: the countries next to $ | the nations $ touches | the states across the frontier from $
      questions: what countries border $ | what is next door to $ | who are $'s neighbours | $ touches which nations | what surrounds $
    backward:
      phrases: the countries that adjoin $ | nations with a frontier on $
      questions: which nations have $ as a neighbour | what lies adjacent to $ | which countries abut $ | from where can you cross by land into $
  twin:
    from: Place
    to: Place
    symmetric: true
    labels: twinned administrative body | sister city | twin town | twinned with
    flipped: twin town of | sister city of
    forward:
      roles: twin town | sister city | partner city
      phrases: the towns twinned with $ | the cities $ is paired with
      questions: what is $ twinned with | which cities have a partnership with $ | $ is paired with what town | $ sister cities
    backward:
      phrases: places that have $ as a sister city | towns whose twin is $
      questions: whose sister city is $ | $ is the twin town of what | which towns list $ as a partner | what is twinned to $
  timeZone:
    from: Place
    to: Zone
    labels: located in time zone | time zone | time zone(s) | observes time
    flipped: locations in this time zone | time zone of
    forward:
      roles: time zone | timezone | utc offset
      phrases: the time zone $ is in | the time that clocks in $ keep
      questions: what time zone is $ in | what do I set my watch to in $ | which time does $ keep | $ runs on what time
    backward:
      phrases: places on $ | towns that keep $ | anywhere clocks are set to $
      questions: which places are on $ | where is $ observed | what cities set their clocks to $ | $ applies where
    sameTarget: places on the same time as $ | other towns in $'s time zone
  currency:
    from: Country
    to: Currency
    labels: currency | currency used | legal tender | has currency
    flipped: countries used | currency of
    forward:
      roles: currency | money | legal tender
      phrases: the money used in $ | what people pay with in $ | the cash that circulates in $
      questions: what money do they use in $ | what do I pay with in $ | what kind of cash should I take to $ | prices in $ are in what | $ uses which currency
    backward:
      phrases: countries that use the $ | the nations where $ is legal tender | wherever people pay in $
      questions: who uses the $ | where can I spend $ | which countries have adopted the $ | the $ circulates where
    sameTarget: countries with the same money as $ | other nations using $'s currency
  official:
    from: Country
    to: Language
    labels: official language | has official language | state language
    flipped: official language of | official in
    forward:
      roles: official language | state language
      phrases: the language with official status in $ | the tongue the government of $ works in
      questions: what language is official in $ | in which language are the laws of $ written | what does $ use for state business | $ officially speaks what
    backward:
      phrases: countries where $ is official | the states that govern in $
      questions: where is $ an official language | which countries give $ official status | which governments work in $ | $ is the state language of what
    sameTarget: countries with the same official language as $ | other states that share an official tongue with $
    sameSource: the languages co-official with $ | other official tongues of countries where $ is official
  spoken:
    from: Country
    to: Language
    labels: languages spoken | language | language used | spoken language
    flipped: spoken in countries | spoken in
    forward:
      roles: language | tongue
      phrases: the languages people speak in $ | what is spoken in $ | the tongues heard in $
      questions: what do they speak in $ | what do people from $ talk in | which languages will I hear in $ | how do locals communicate in $
    backward:
      phrases: countries where people speak $ | $ speaking nations | the lands in which $ is heard
      questions: where is $ spoken | in which countries can I get by with $ | which nations have $ speakers | people talk $ where
    sameSource: languages spoken alongside $ | other tongues of the countries that speak $
  population:
    from: Place
    to: number
    labels: population | population total | number of inhabitants | has population
    forward:
      roles: population | headcount | number of residents
      phrases: the number of people living in $
      questions: how many people live in $ | how populous is $ | how many inhabitants does $ have | $ is home to how many
    backward:
      phrases: places with $ inhabitants | towns of $ people
      questions: which town has $ residents | where do $ people live
  location:
    from: Sight
    to: Place
    labels: location | city | located in | situated in
    flipped: tourist attractions | has landmark | near travel destination of
    forward:
      roles: location | site | city
      phrases: the town where $ stands | the place you go to see $ | the city that is home to $
      questions: where is $ | where can I find $ | what city do I visit for $ | $ stands in which town
    backward:
      roles: attraction | sight | landmark
      phrases: things to see in $ | the sights of $ | places worth a visit in $
      questions: what is there to see in $ | what should I visit in $ | where do tourists go in $ | things to do in $ | what landmarks does $ have
    sameTarget: other sights in the same town as $ | landmarks that share a city with $
  style:
    from: Sight
    to: Style
    labels: architectural style | architecture | built in style
    flipped: examples | style of
    forward:
      roles: style | architecture
      phrases: the style $ was built in | the school of architecture $ represents
      questions: what style is $ | in what manner was $ built | $ is an example of what architecture | what kind of design does $ have
    backward:
      roles: example
      phrases: buildings in the $ style | $ buildings | structures that exemplify $
      questions: which buildings are $ | what was built in the $ manner | show me examples of $ | what structures represent $
    sameTarget: buildings in the same style as $ | other examples of the architecture of $
chains:
  - +region +country = what country is the town of $ in | $ is a city in which nation
  - +capital +population = how many people live in the capital of $ | $ capital population
  - +borders +currency = what money do $'s neighbours use | what will I pay with across the border from $
  - +capital <location = what is there to see in $'s capital | sights in the city $ is governed from
  - <currency +official = countries paying in $ have what official languages | official tongues where the $ is used
  - +region +country +currency = what money do I need for a trip to the town of $ | what do shops in the city of $ take
  - +location +region +country = which country do I fly to for $ | $ is a landmark of what nation
  - +borders +capital +timeZone = what time do the capitals next door to $ keep | time zones of the capitals of countries bordering $
  - +twin +region +country = in which countries does $ have sister cities | $ is twinned with towns from what nations
  - +capital <location +style = what architecture will I see in the capital of $ | styles of the landmarks in $'s seat of government
  - +currency <currency ! +capital = capitals of the other countries using the same money as $ | from which cities are the others that share $'s currency governed
  - +location +region +country +spoken = what do they speak in the country where $ stands | which languages are used in the nation I would visit to see $
words:
  - +borders +capital = neighbouring capital
