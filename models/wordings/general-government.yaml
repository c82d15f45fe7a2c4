# Model-labelled wordings. The format is described in models/README.md.
classes:
  Person:
    nouns: politician | person | human | office holder
    names: Amara Diallo | General Otto Brandt | W. H. Pruitt | Queen Isolde II
  Term:
    nouns: government position held | term of office | tenure
    names: term-1184 | m.04j5s | mandate 27
  Office:
    nouns: government office or title | position | public office
    names: Minister of Finance | Lord Chancellor | governor | Speaker of the House
  Country:
    nouns: country | governmental jurisdiction | state
    names: Uruguay | Kingdom of Denmark | Sri Lanka | USSR
  Form:
    nouns: form of government | political system
    names: federal republic | constitutional monarchy | one-party state
  Conflict:
    nouns: military conflict | war | battle
    names: Battle of Stony Ford | Thirty Years' War | Operation Longbow | Siege of Varna
  Place:
    nouns: place | location
    names: Flanders | Red River Valley | Crete
  Party:
    nouns: political party | party | organization
    names: Green Alliance | PRD | Farmers and Workers Party
  Ideology:
    nouns: ideology | political ideology
    names: social democracy | liberalism | agrarianism
  date:
    names: 1979 | 2009-01-20 | 4 March 1861
relations:
  holder:
    from: Term
    to: Person
    labels: officeholder | held by | office holder
    flipped: government positions held | position held | has term
    forward:
      roles: holder | incumbent
      phrases: whoever served $ | the politician who sat for $
      questions: who served $ | whose term is $ | who was in office during $ | $ was held by whom
    backward:
      roles: term | tenure | mandate
      phrases: the terms $ served | $'s spells in office
      questions: what terms did $ serve | list the tenures of $ | which mandates were $'s | $ had which spells in office
  office:
    from: Term
    to: Office
    labels: office, position, or title | basic title | position
    flipped: office holders | terms of this office
    forward:
      roles: office | title | post
      phrases: the post held during $ | the title that goes with $
      questions: what office is $ for | which post was filled in $ | $ carried what title | what job was $ a term in
    backward:
      roles: term | tenure
      phrases: the terms served as $ | tenures in the post of $
      questions: what terms as $ are recorded | list the tenures of the office $ | which mandates carry the title $ | $ was filled in which terms
  jurisdiction:
    from: Term
    to: Country
    labels: jurisdiction of office | applies to jurisdiction | jurisdiction
    flipped: governing officials | has position held
    forward:
      roles: jurisdiction
      phrases: the country $ was served in | the territory covered by $
      questions: where was $ served | which country does $ apply to | $ covers what territory | in what state was $ held
    backward:
      phrases: the terms of office served in $ | tenures in the government of $
      questions: which terms were served in $ | list government tenures for $ | what mandates apply to $ | $ has which terms on record
  start:
    from: Term
    to: date
    labels: start time | from | term start
    forward:
      roles: start date | beginning
      phrases: the day $ began
      questions: when did $ begin | $ started when | from what date did $ run | what year did $ commence
    backward:
      phrases: terms beginning in $
      questions: which terms started in $ | what tenure dates from $
  end:
    from: Term
    to: date
    labels: end time | to | term end
    forward:
      roles: end date | last day
      phrases: the day $ finished
      questions: when did $ end | until when did $ last | $ ran out when | what year was $ over
    backward:
      phrases: terms ending in $
      questions: which terms finished in $ | what tenure expired on $
  leader:
    from: Country
    to: Person
    labels: leader | head of government | leader name | led by
    flipped: leader of | governs
    forward:
      roles: leader | ruler | head of government
      phrases: whoever runs $ | the person in charge of $
      questions: who runs $ | who is in power in $ | who is at the helm of $ | $ is led by whom
    backward:
      phrases: the country $ leads | the nation under $
      questions: what country does $ run | where is $ in power | $ rules what | which nation is headed by $
  successor:
    from: Person
    to: Person
    labels: successor | succeeded by | replaced by
    flipped: predecessor | replaces | preceded by
    forward:
      roles: successor | replacement
      phrases: whoever took over from $ | the person who came after $
      questions: who succeeded $ | who took over from $ | who stepped into $'s shoes | $ handed over to whom | who was next after $
    backward:
      roles: predecessor | forerunner
      phrases: whoever $ replaced | the person in the job before $
      questions: who came before $ | who did $ take over from | whose seat did $ inherit | $ succeeded whom | who made way for $
  form:
    from: Country
    to: Form
    labels: form of government | government type | basic form of government
    flipped: countries with this government | government type of
    forward:
      roles: form of government | political system | regime type
      phrases: the system $ is governed under | the kind of government $ has
      questions: how is $ governed | what kind of state is $ | what system does $ run under | $ has what type of government
    backward:
      phrases: countries run as a $ | states governed under $
      questions: which countries are a $ | where is $ the system | what nations are organised as a $ | which states have $ as their regime
    sameTarget: countries governed the same way as $ | other states with $'s political system
  diplomatic:
    from: Country
    to: Country
    symmetric: true
    labels: diplomatic relation | has diplomatic ties with | foreign relations
    flipped: diplomatic relation with | diplomatic partner of
    forward:
      roles: diplomatic partner
      phrases: the countries $ has ties with | the states $ exchanges ambassadors with
      questions: who does $ have relations with | with whom does $ exchange envoys | $ keeps diplomatic ties with which nations | which states is $ on official terms with
    backward:
      phrases: nations that keep relations with $ | countries with ties to $
      questions: who maintains ties with $ | which countries send ambassadors to $ | what states deal diplomatically with $ | who has relations with $
  battle:
    from: Person
    to: Conflict
    labels: conflict | battle | battles | fought in
    flipped: veterans | military personnel involved
    forward:
      roles: war | battle
      phrases: the wars $ fought in | the battles where $ saw action | the campaigns $ served in
      questions: which war did $ fight in | where did $ see combat | $ is a veteran of what | what campaigns did $ serve in
    backward:
      roles: veteran | soldier
      phrases: those who fought in $ | people who saw action at $
      questions: who fought in $ | who saw combat during $ | which soldiers served in $ | who bore arms at $
    sameTarget: others who fought in the same war as $ | other veterans of $'s battles
    sameSource: other wars that veterans of $ fought in | the other battles of those who served at $
  commander:
    from: Conflict
    to: Person
    labels: commander | commanded by | military commanders
    flipped: commanded in | commander of
    forward:
      roles: commander | general
      phrases: whoever led the troops at $ | the officers in command during $
      questions: who commanded at $ | who led the forces in $ | who gave the orders at $ | the armies at $ were under whom
    backward:
      phrases: the battles $ commanded | conflicts where $ led the troops
      questions: where did $ command | in which battles did $ lead the army | what operations were under $ | $ gave the orders in what war
    sameSource: the others in command in the same battles as $ | $'s fellow commanders
  participant:
    from: Conflict
    to: Country
    labels: participant | combatant | belligerents
    flipped: participant in | involved in conflict
    forward:
      roles: belligerent | combatant | warring party
      phrases: the countries involved in $ | the sides in $
      questions: which countries took part in $ | what nations were at war in $ | $ was fought between whom | who were the sides in $
    backward:
      roles: war
      phrases: the wars $ took part in | conflicts involving $
      questions: what wars was $ in | which conflicts drew in $ | $ was a party to what fighting | in which wars did $ take up arms
    sameSource: other countries in the same wars as $ | nations that fought with or against $
  place:
    from: Conflict
    to: Place
    labels: place of military conflict | location | location(s) | fought at
    flipped: events | site of
    forward:
      roles: battlefield | theatre | site
      phrases: the place where $ was fought | the scene of $
      questions: where was $ fought | where did $ happen | $ took place where | what area saw the fighting in $
    backward:
      phrases: battles fought in $ | the conflicts that raged over $
      questions: what battles took place in $ | which wars were waged in $ | $ was the scene of what | what fighting did $ see
    sameTarget: other battles fought in the same place as $ | conflicts that share a battlefield with $
  party:
    from: Person
    to: Party
    labels: member of political party | party | political affiliation
    flipped: party members | has member
    forward:
      roles: party | political affiliation
      phrases: the party $ belongs to | the ticket $ ran on
      questions: what party is $ in | whose ticket did $ run on | $ is affiliated with which party | which party does $ stand for
    backward:
      roles: member
      phrases: politicians in $ | those who carry a $ card
      questions: who belongs to $ | who stands for $ at elections | which politicians joined $ | $ has which members
    sameTarget: $'s party colleagues | others in the same party as $
  ideology:
    from: Party
    to: Ideology
    labels: ideology | political ideology | espouses
    flipped: parties with this ideology | espoused by
    forward:
      roles: ideology | doctrine | political leaning
      phrases: what $ stands for | the politics of $
      questions: what does $ stand for | which way does $ lean | what beliefs drive $ | $ promotes what doctrine
    backward:
      phrases: parties that espouse $ | the movements committed to $
      questions: which parties support $ | who campaigns for $ | $ is the doctrine of which party | what parties are built on $
    sameTarget: parties with the same politics as $ | other parties sharing $'s ideology
chains:
  - <holder +office = what office did $ hold | what was $'s job in government | $ served as what
  - <office +holder = who has been $ | who served as $ | list everyone who held the post of $
  - <jurisdiction +holder = who has held office in $ | $ government officials | which politicians have served $
  - <holder +start = when did $ take office | when was $ sworn in | $ came to power in what year
  - <holder +end = when did $ leave office | when did $ step down | $ served until when
  - <holder +jurisdiction = where did $ hold office | which country did $ serve as an official
  - +leader +party +ideology = what does the party of $'s leader stand for | politics of the party whose member runs $
  - +successor <holder +start = when did the person who replaced $ take office | $ successor sworn in when
  - <office +holder +party = which parties have supplied a $ | those who served as $ came from what parties
  - +commander <holder +office = what posts did the generals of $ hold | commanders at $ served in which offices
  - <holder +jurisdiction +form = how is the country where $ held office governed | $ was an official under what kind of system
  - <holder +office <office +holder ! = who else has had $'s job | others who held the same post as $
words:
  - <holder +office = office | post | title
  - <office +holder = holder | occupant
  - <jurisdiction +holder = official | office holder
  - +leader +party = ruling party
