# Model-labelled wordings. The format is described in models/README.md.
classes:
  Company:
    nouns: company | organization | business | enterprise
    names: Norvik Industries | Blue Door Ltd | AXT | Banco del Litoral | First Light
  Person:
    nouns: person | human | organization founder
    names: Greta Holm | Samuel Achebe | R. K. Doyle | Mei Tanaka
  Place:
    nouns: place | city | location
    names: Rotterdam | Palo Alto | Navi Mumbai
  Country:
    nouns: country | nation
    names: Sweden | Mexico | Republic of Korea
  Industry:
    nouns: industry | sector
    names: aerospace | retail banking | food processing
  Product:
    nouns: product | model | device
    names: Falcon 300 | XR-7 | Easy Brew Mini | Model Twelve
  Type:
    nouns: type | company type | legal form
    names: public company | cooperative | nonprofit
  Association:
    nouns: membership organization | association | alliance
    names: World Shipping Council | ETSI | Open Grid Alliance
  Membership:
    nouns: organization membership | membership
    names: mem-3302 | m.0cs1b | seat 41
  date:
    names: 1911 | 1999-10-04 | 2015
  number:
    names: 250 | 84000 | 12
relations:
  founder:
    from: Company
    to: Person
    labels: founded by | founders | founder | established by
    flipped: organizations founded | founder of
    forward:
      roles: founder | originator
      phrases: whoever started $ | the people who set up $ | the entrepreneur who launched $
      questions: who founded $ | who started $ | who got $ off the ground | $ was set up by whom | to whom does $ owe its existence
    backward:
      roles: venture | startup
      phrases: the companies $ started | businesses set up by $ | whatever $ established
      questions: what did $ found | which firms did $ launch | $ set up what | what businesses began with $
    sameTarget: other companies started by the founder of $ | firms that share a founder with $
    sameSource: the co-founders of $ | people who started a company with $
  owner:
    from: Company
    to: Person
    labels: owner | owned by | proprietor
    flipped: owner of | owns
    forward:
      roles: owner | proprietor
      phrases: whoever owns $ | the person $ belongs to
      questions: who owns $ | who does $ belong to | in whose hands is $ | $ is the property of whom
    backward:
      roles: holding | property
      phrases: the businesses $ owns | firms belonging to $
      questions: what does $ own | which companies belong to $ | what is in the portfolio of $ | $ is the proprietor of what
    sameTarget: other businesses with the same owner as $ | the rest of the holdings of $'s owner
    sameSource: $'s co-owners | people who own a firm jointly with $
  chief:
    from: Company
    to: Person
    labels: key person | chief executive officer | leader | led by
    flipped: chief executive of | leads
    forward:
      roles: ceo | boss | chief executive | head
      phrases: whoever runs $ | the person at the top of $
      questions: who runs $ | who is in charge at $ | who heads $ | $ is managed by whom
    backward:
      phrases: the company $ runs | firms headed by $
      questions: what does $ run | where is $ the boss | which firm has $ at the top | $ is ceo of what
  parent:
    from: Company
    to: Company
    labels: parent organization | parent company | subsidiary of
    flipped: subsidiary | has subsidiary | child organization
    forward:
      roles: parent | parent company | holding company
      phrases: the group $ is part of | the firm that controls $
      questions: which group controls $ | $ is a subsidiary of what | what corporation sits above $ | whose subsidiary is $
    backward:
      roles: subsidiary | division | daughter company
      phrases: the firms under $ | companies controlled by $
      questions: what subsidiaries does $ have | which firms sit under $ | what falls under the $ umbrella | $ is the parent of what
    sameTarget: the sister companies of $ | other firms under the same parent as $
  headquarters:
    from: Company
    to: Place
    labels: headquarters location | headquarters | headquartered in | head office
    flipped: organizations headquartered here | headquarters of
    forward:
      roles: headquarters | hq | head office | home base
      phrases: the city where $ is based | the place $ is run from
      questions: where is $ based | where is the main office of $ | $ operates out of which city | where is $ run from
    backward:
      phrases: companies based in $ | firms with a head office in $ | businesses run out of $
      questions: which companies are based in $ | who has their hq in $ | what firms operate out of $ | $ is home base to which businesses
    sameTarget: other firms based in the same city as $ | companies headquartered where $ is
  formed:
    from: Company
    to: Place
    labels: location of formation | foundation place | place founded
    flipped: organizations founded here | founding place of
    forward:
      roles: founding place | birthplace
      phrases: the town where $ began | the place $ was set up
      questions: where was $ founded | where did $ start out | in what town did $ first open its doors | $ has its roots where
    backward:
      phrases: companies founded in $ | firms that began in $
      questions: which companies started in $ | what was established in $ | $ gave birth to which firms | what businesses have their roots in $
  country:
    from: Place
    to: Country
    labels: country | in country | contained by
    flipped: contains | cities
    forward:
      roles: country
      phrases: the country $ lies in | the nation around $
      questions: which country is $ in | $ belongs to what nation | in what land is $ | what country do I find $ in
    backward:
      roles: city | town
      phrases: cities in $ | places across $
      questions: what cities are in $ | which towns does $ have | list places within $ | $ contains what
  industry:
    from: Company
    to: Industry
    labels: industry | sector | operates in industry
    flipped: companies | industry of
    forward:
      roles: industry | sector | line of business
      phrases: the business $ is in | the market $ operates in
      questions: what business is $ in | what does $ do | which sector does $ trade in | how does $ make its money
    backward:
      phrases: companies in $ | $ firms | the players in the $ market
      questions: which companies are in $ | who does business in $ | name some $ firms | who operates in the $ sector
    sameTarget: other companies in the same sector as $ | $'s industry peers
    sameSource: other sectors that $ companies work in | the other lines of business of firms in $
  manufacturer:
    from: Product
    to: Company
    labels: manufacturer | made by | manufactured by | producer
    flipped: products | manufactures | product or material produced
    forward:
      roles: manufacturer | maker | builder
      phrases: the company that makes $ | whoever builds $
      questions: who makes $ | who builds the $ | whose factories turn out $ | $ is made by which firm
    backward:
      roles: product | model
      phrases: the things $ makes | goods built by $ | $ products
      questions: what does $ make | what comes out of $'s factories | which models are built by $ | $ produces what
    sameTarget: other products from the maker of $ | models built by the same firm as $
  namedAfter:
    from: Company
    to: Person
    labels: named after | eponym | named for
    flipped: namesake of | gave name to
    forward:
      roles: eponym | namesake
      phrases: the person $ is named after | whoever gave their name to $
      questions: who is $ named after | whose name does $ bear | where did $ get its name | $ is called that in honour of whom
    backward:
      phrases: companies named after $ | the firms bearing $'s name
      questions: what is named after $ | which firms carry the name of $ | $ lent their name to what | what was christened in honour of $
  type:
    from: Company
    to: Type
    labels: type | legal form | organization type
    flipped: organizations of this type | type of
    forward:
      roles: type | legal form | legal status
      phrases: the kind of entity $ is | the form $ is incorporated as
      questions: what kind of organization is $ | how is $ incorporated | $ is what sort of entity | what legal structure does $ have
    backward:
      phrases: organizations set up as a $ | firms of type $
      questions: which organizations are a $ | what is incorporated as a $ | who operates as a $ | list every $
  member:
    from: Membership
    to: Company
    labels: member | member organization | held by
    flipped: member of | memberships
    forward:
      roles: member | holder
      phrases: the company holding $ | the member named in $
      questions: who holds $ | which firm is $ for | whose membership is $ | $ belongs to what company
    backward:
      roles: membership
      phrases: the memberships $ holds | the seats taken by $
      questions: what memberships does $ hold | list the membership records of $ | which seats are $'s | $ has what memberships
  association:
    from: Membership
    to: Association
    labels: organization | membership in | in organization
    flipped: members | has membership
    forward:
      roles: association | organization
      phrases: the body $ is in | the association that granted $
      questions: which body is $ in | what association granted $ | $ is a seat in what | what organization is $ with
    backward:
      roles: membership | seat
      phrases: the memberships in $ | the seats on $
      questions: what memberships has $ granted | list the seats in $ | which membership records are for $ | $ has which seats
  inception:
    from: Company
    to: date
    labels: inception | date founded | founding year
    forward:
      roles: founding date | year of establishment
      phrases: the year $ was set up
      questions: when was $ founded | since when has $ been around | $ dates back to when | when did $ open for business
    backward:
      phrases: companies founded in $ | firms dating from $
      questions: what was founded in $ | which businesses started in $
  employees:
    from: Company
    to: number
    labels: number of employees | employees | staff size
    forward:
      roles: headcount | workforce size
      phrases: the number of people $ employs
      questions: how many people work at $ | how big is the workforce of $ | $ employs how many | how many are on the payroll at $
    backward:
      phrases: companies with $ staff
      questions: which firm employs $ people | who has a workforce of $
chains:
  - <member +association = what is $ a member of | which bodies has $ joined | $ belongs to what associations
  - <association +member = who belongs to $ | which companies have joined $ | $ members
  - +headquarters +country = what country is $ based in | $ has its head office in which nation
  - +manufacturer +founder = who started the company that makes $ | $ maker founded by whom
  - <founder <manufacturer = what do the firms $ started make | products from $'s ventures
  - +parent +chief = who runs the group that $ is part of | boss of $ parent
  - +manufacturer +headquarters +country = which country is the maker of $ based in | $ comes from a firm headquartered in what nation
  - <association +member +industry = what sectors are represented in $ | members of $ are in which lines of business
  - <country <headquarters <manufacturer = what do companies based in $ make | products of firms with a head office somewhere in $
  - +founder <founder ! +inception = when were the other firms of $'s founder set up | founding dates of everything else started by whoever launched $
  - +manufacturer +parent +owner = who owns the group behind the maker of $ | the firm building $ has a parent belonging to whom
  - <member +association <association +member ! = who else is in the same associations as $ | fellow members of the bodies $ has joined
words:
  - <association +member = member | member company
  - +headquarters +country = home country
  - +parent <parent ! = sister company
