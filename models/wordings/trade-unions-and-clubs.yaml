# Model-labelled wordings. The format is described in models/README.md.
classes:
  Union:
    nouns: union | trade union | labour organization
    names: Unite | IBEW | Amalgamated Society of Carpenters | Workers Together
  Branch:
    nouns: branch | local | chapter | lodge
    names: Local 802 | Docks No. 3 | North West Retail
  Person:
    nouns: person | member | worker
    names: Frank Doyle | Rosa Mendieta | card 771042 | Bev Steward
  Employer:
    nouns: employer | company | firm
    names: Northern Rail Works | Acme Foods | GKN | City Water
  Strike:
    nouns: strike | dispute | industrial action
    names: Winter Walkout | IA-2022-17 | The Matchgirls Strike
  Club:
    nouns: club | society | association
    names: The Reform | Ashington Miners Welfare | Tuesday Night Chess | RC-1180
  number:
    names: 12 | 180 | 365
  date:
    names: 1888-07-05 | 1984 | 2022-06-21
relations:
  branch:
    from: Person
    to: Branch
    labels: member of branch | local | enrolled in | has branch
    flipped: has member | branch member | enrols
    forward:
      roles: local | branch | chapter
      phrases: the local $ pays dues to | the chapter $ holds a card with | the lodge that signed up $
      questions: where does $ pay dues | which local signed up $ | $ holds a card with what chapter | what lodge is $ in
    backward:
      roles: member | rank and file | cardholder
      phrases: the workers paying dues to $ | the rank and file of $ | everyone on the rolls of $
      questions: who pays dues to $ | who is on the rolls of $ | rank and file of $ | who did $ sign up
    sameTarget: the comrades of $ in the local | workers in the same chapter as $
  steward:
    from: Branch
    to: Person
    labels: shop steward | represented by | has convenor | branch rep
    flipped: steward of | convenor of | represents
    forward:
      roles: rep | steward | convenor
      phrases: whoever speaks for $ | the person handling grievances at $ | the rep elected by $
      questions: who speaks for $ | who handles grievances at $ | who did $ elect as rep | who faces management for $
    backward:
      phrases: the local $ speaks for | the chapter that elected $ | the branch whose grievances $ handles
      questions: which local does $ speak for | where is $ the rep | $ handles grievances for what branch | which chapter elected $
  union:
    from: Branch
    to: Union
    labels: branch of | parent union | chartered by
    flipped: has branch | charters | has local
    forward:
      roles: union | national body
      phrases: the union $ comes under | the national body behind $ | the organization whose banner $ carries
      questions: what union does $ come under | whose banner does $ carry | $ is a local of what | who is head office for $
    backward:
      roles: local | chapter | lodge
      phrases: the locals of $ | chapters under $ | the lodges carrying the banner of $
      questions: what locals does $ have | which chapters come under $ | $ lodges | how is $ organised on the ground
    sameTarget: the sister locals of $ | other chapters of the same union as $
  merged:
    from: Union
    to: Union
    labels: merged into | absorbed by | successor union | amalgamated into
    flipped: absorbed | formed from | predecessor union
    forward:
      roles: successor
      phrases: the union that swallowed $ | the body $ became part of | the organization that took over $
      questions: what became of $ | who swallowed $ | $ was folded into what | who inherited the members of $
    backward:
      roles: predecessor | forerunner
      phrases: the unions $ swallowed | the bodies that came together as $ | organizations folded into $
      questions: who did $ swallow | what came together to make $ | which unions were folded into $ | whose members did $ inherit
    sameTarget: other unions folded into the same body as $ | the merger partners of $
  bargains:
    from: Union
    to: Employer
    labels: bargains with | recognised by | has collective agreement with
    flipped: recognises | bargaining agent | has recognised union
    forward:
      phrases: the firms $ negotiates pay with | companies under contract with $ | the bosses across the table from $
      questions: who does $ negotiate pay with | which firms have a deal with $ | where has $ organised | who sits across the table from $
    backward:
      roles: union | bargaining agent
      phrases: the unions that negotiate with $ | whoever speaks for the staff of $ | the unions with a contract at $
      questions: who speaks for the staff of $ | which union can I join at $ | who has organised $ | $ negotiates pay with whom
    sameTarget: other unions at the same firms as $ | unions sharing an employer with $
  called:
    from: Strike
    to: Union
    labels: called by | organiser | has organising union
    flipped: called | organised strike
    forward:
      roles: organiser
      phrases: the union behind $ | whoever brought workers out in $ | the union that balloted for $
      questions: who was behind $ | who balloted for $ | whose members downed tools in $ | $ was led by which union
    backward:
      roles: walkout | stoppage
      phrases: the walkouts $ staged | stoppages led by $ | the disputes $ balloted for
      questions: what walkouts did $ stage | which stoppages was $ behind | $ downed tools in which disputes | action taken by $
    sameSource: unions that came out alongside $ | the strike allies of $
  against:
    from: Strike
    to: Employer
    labels: against | target employer | affected company
    flipped: affected by | target of
    forward:
      roles: target
      phrases: the firm hit by $ | the company picketed during $ | the bosses $ was aimed at
      questions: who was hit by $ | whose gates were picketed in $ | $ was aimed at whom | what did $ shut down
    backward:
      phrases: the walkouts at $ | stoppages that hit $ | the disputes aimed at $
      questions: what walkouts has $ faced | which disputes shut down $ | labour trouble at $ | $ was picketed during what
    sameTarget: other walkouts at the same firm as $ | further disputes with the target of $
  club:
    from: Person
    to: Club
    labels: club membership | belongs to club | member of
    flipped: has club member | membership roll
    forward:
      roles: club | society
      phrases: the clubs $ has joined | societies that admitted $ | the places where $ pays subs
      questions: what has $ joined | where does $ pay subs | which societies let $ in | $ clubs
    backward:
      roles: member | regular
      phrases: the people admitted to $ | everyone paying subs to $ | those on the books of $
      questions: who got into $ | who pays subs to $ | who is on the books of $ | $ membership
    sameTarget: the clubmates of $ | people in the same societies as $
  proposer:
    from: Person
    to: Person
    labels: proposed by | nominated by | has proposer | recruited by
    flipped: proposed | nominated | proposer of
    forward:
      roles: proposer | nominator | recruiter
      phrases: whoever put $ up for membership | the member who brought $ in | the person who put forward $
      questions: who put $ up | who brought $ in | on whose word did $ get in | $ was introduced by whom
    backward:
      roles: nominee | recruit
      phrases: the people $ put up for membership | the members $ brought in | candidates put forward by $
      questions: who did $ put up | who has $ brought in | who got in on the word of $ | $ introduced whom
    sameTarget: others brought in by the same member as $ | the fellow recruits of $
  reciprocal:
    from: Club
    to: Club
    symmetric: true
    labels: reciprocal club | has reciprocity with | twinned with
    flipped: reciprocal club of | twin of
    forward:
      roles: partner club | twin
      phrases: the clubs open to members of $ | societies with a visiting arrangement with $ | the partner clubs of $
      questions: where else can members of $ go | what clubs does a card from $ get me into | who swaps privileges with $ | $ partner clubs
    backward:
      phrases: the clubs whose members may use $ | societies paired with $ | clubs that swap privileges with $
      questions: whose members may use $ | which clubs are paired with $ | whose cards does $ honour | who has a visiting deal with $
  fee:
    from: Club
    to: number
    labels: annual subscription | membership fee | minimum dues
    forward:
      roles: fee | subs
      questions: how much is it to join $ | what does $ charge a year | how pricey is $ | what would a year at $ set me back
    backward:
      phrases: clubs charging $ a year
      questions: what can I join for $
  began:
    from: Strike
    to: date
    labels: start date | commenced | first day of action
    forward:
      roles: start | first day
      questions: when did $ break out | when did they down tools in $ | $ kicked off when | what year was $
    backward:
      phrases: walkouts that broke out on $
      questions: which dispute kicked off in $
chains:
  - +branch +union = what union is $ in | whose card does $ carry
  - +branch +steward = who should $ take a grievance to | $ rep
  - <union <branch = who belongs to $ | workers carrying a card from $
  - <steward <branch = who does $ speak for | workers who can bring grievances to $
  - <called +against = who has $ picketed | firms $ walked out on
  - <against +called = who has picketed $ | unions that downed tools at $
  - <against +began = when did staff at $ walk out | dates $ was hit by stoppages
  - <merged <called = walkouts staged by the forerunners of $ | what strikes did unions folded into $ lead
  - +club +fee = what does $ pay in subs | club fees for $
  - +branch +union +bargains = which firms does the union of $ deal with | employers with a contract with the union $ is in
  - +merged <union +steward = reps in the union that swallowed $ | who speaks for the locals of the successor of $
  - +called <union <branch = who was called out in $ | workers in the union behind $
  - +club +reciprocal +fee = what do the clubs $ can visit as a guest charge | fees at partners of the societies $ joined
  - <proposer +branch +union = what unions are the recruits of $ in | whose cards do the people $ brought in carry
  - +branch +union <called +began = when was $ called out on strike | dates of walkouts by the union $ is in
  - +club <club ! +proposer = who put up the other members of the clubs of $ | nominators of the clubmates of $
words:
  - +branch +union = union
  - +branch +steward = rep | shop steward
  - <union <branch = member | rank and file
