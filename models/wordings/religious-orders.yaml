# Model-labelled wordings. The format is described in models/README.md.
classes:
  Order:
    nouns: order | religious order | congregation | institute
    names: Cistercians | Poor Clares | O.Carm. | Little Brothers of the Road
  House:
    nouns: monastery | religious house | abbey | convent
    names: Fountains | St Mary of the Marsh | Clairvaux | Holy Cross Priory
  Person:
    nouns: person | religious | cleric
    names: Brother Anselm | Hild of Streone | Mother Mary Joseph | Odo the Younger
  Rule:
    nouns: rule | monastic rule | constitution
    names: Rule of St Benedict | Regula Bullata | The Way of Life
  Diocese:
    nouns: diocese | bishopric | see
    names: Langres | York | Bath and Wells
  Profession:
    nouns: profession | profession record | vow record
    names: PR-1132-04 | profession 77 | Reg. II f.19
  date:
    names: 1132 | 1539-11-26 | 1898
  number:
    names: 12 | 60 | 140
relations:
  order:
    from: House
    to: Order
    labels: religious order | belongs to order | affiliation | house order
    flipped: has house | has monastery | maintains
    forward:
      roles: order | congregation
      phrases: the order that runs $ | the congregation $ is attached to | the order whose habit is worn at $
      questions: what kind of monks live at $ | which congregation runs $ | whose habit is worn at $ | $ is attached to what order
    backward:
      roles: house | monastery | community
      phrases: the abbeys of $ | the communities run by $ | the convents attached to $
      questions: where do $ have communities | which abbeys are run by $ | $ convents | what cloisters belong to $
    sameTarget: other abbeys of the same order as $ | communities wearing the same habit as $
  mother:
    from: House
    to: House
    labels: mother house | daughter of | founded from | filiation
    flipped: daughter house | mother house of | has foundation
    forward:
      roles: mother house | parent abbey
      phrases: the abbey that colonised $ | the house $ sprang from | the community that sent the first monks to $
      questions: where did the first monks of $ come from | which abbey planted $ | $ was settled from where | what is $ an offshoot of
    backward:
      roles: daughter house | offshoot | colony
      phrases: the abbeys $ colonised | the houses that sprang from $ | communities planted by $
      questions: where did $ send monks to settle | which abbeys did $ plant | what sprang from $ | $ gave birth to which communities
    sameTarget: the sister houses of $ | abbeys settled from the same place as $
  reform:
    from: Order
    to: Order
    labels: reform of | split from | branch of | parent order
    flipped: has reform branch | gave rise to | has branch
    forward:
      roles: parent order
      phrases: the order $ broke away from | the older body $ came out of | the congregation that produced $
      questions: who did $ break away from | what did $ come out of | $ began as a stricter wing of what | which order lost members to form $
    backward:
      roles: breakaway | branch | splinter group
      phrases: the orders that broke away from $ | the stricter wings of $ | congregations descended from $
      questions: who broke away from $ | what came out of $ | which groups seceded from $ | $ splintered into what
    sameTarget: other breakaways from the same order as $ | the sister branches of $
  rule:
    from: Order
    to: Rule
    labels: follows rule | rule | observes | governed by
    flipped: observed by | rule of | governs
    forward:
      roles: rule | code
      phrases: the code $ live by | the text that regulates life in $ | the rule kept by $
      questions: what do $ live by | which text regulates life in $ | $ keep what code | what discipline binds $
    backward:
      phrases: the orders living by $ | congregations bound by $ | the institutes that keep $
      questions: who lives by $ | which congregations are bound by $ | $ is kept by whom | who adopted $
    sameTarget: orders living by the same code as $ | other congregations under the rule of $
  founder:
    from: Order
    to: Person
    labels: founder | founded by | has founder | instituted by
    flipped: founded | founder of
    forward:
      roles: founder | foundress | founding father
      phrases: whoever started $ | the person who first gathered $ | the saint behind $
      questions: who started $ | who first gathered $ | $ owe their existence to whom | who set up $
    backward:
      phrases: the order $ started | the congregation set up by $ | the institute that goes back to $
      questions: what order did $ start | which congregation goes back to $ | $ set up what | what did $ bring into being
  superior:
    from: House
    to: Person
    labels: superior | headed by | has abbot | governed by
    flipped: superior of | abbot of | heads
    forward:
      roles: abbot | abbess | prior | head
      phrases: the person in charge of $ | whoever rules $ | the one who holds the crozier at $
      questions: who is in charge at $ | who do the monks of $ obey | who presides over $ | $ is led by whom
    backward:
      phrases: the abbey $ rules | the community under $ | the house led by $
      questions: where is $ in charge | which community obeys $ | $ presides over what | where is $ abbess
  patron:
    from: House
    to: Person
    labels: dedicated to | patron saint | has dedication | titular
    flipped: patron of | dedicatee of
    forward:
      roles: patron | patron saint | dedicatee
      phrases: the saint $ honours | whoever $ is consecrated to | the heavenly protector of $
      questions: which saint does $ honour | who is $ consecrated to | in whose name was $ built | who watches over $
    backward:
      phrases: the abbeys honouring $ | houses consecrated to $ | convents under the protection of $
      questions: which abbeys honour $ | what was built in the name of $ | $ is the protector of which houses | convents consecrated to $
    sameTarget: houses honouring the same saint as $ | other abbeys with the dedication of $
  diocese:
    from: House
    to: Diocese
    labels: diocese | in diocese | ecclesiastical jurisdiction
    flipped: has religious house | diocese of
    forward:
      roles: diocese | bishopric | see
      phrases: the see $ lies in | the bishopric covering $ | the church territory around $
      questions: which see does $ lie in | what bishopric covers $ | $ falls in which church territory | under which see is $
    backward:
      phrases: the abbeys within $ | convents on the territory of $ | the communities lying in $
      questions: what abbeys lie in $ | which communities does $ cover | monasteries around $ | $ has which convents within its bounds
  professed:
    from: Profession
    to: Person
    labels: professed person | made by | candidate | profession of
    flipped: has profession | made vows
    forward:
      phrases: the novice named in $ | whoever made $ | the person bound by $
      questions: who made $ | whose vows are recorded in $ | $ binds whom | which novice signed $
    backward:
      roles: profession
      phrases: the vows of $ | the profession $ made | the vow records naming $
      questions: which record has the vows of $ | profession entry for $ | what vows did $ make | $ signed which profession
  at:
    from: Profession
    to: House
    labels: place of profession | made at | receiving house
    flipped: received profession | has profession record
    forward:
      phrases: the abbey where $ was made | the community that received $ | the house that witnessed $
      questions: where was $ made | which community received $ | $ took place in what abbey | which house witnessed $
    backward:
      phrases: the vows made at $ | professions received by $ | the entries in the vow register of $
      questions: what vows were made at $ | show the vow register of $ | which professions did $ receive | professions at $
  vowDate:
    from: Profession
    to: date
    labels: date of profession | professed on | vow date
    forward:
      roles: date
      questions: when was $ made | what day was $ | $ took place when | year of $
    backward:
      phrases: the vows made in $
      questions: which professions date from $
  size:
    from: House
    to: number
    labels: community size | number of religious | peak membership
    forward:
      roles: size | headcount
      questions: how many monks live at $ | how big is $ | how many nuns does $ have | $ is how many strong
    backward:
      phrases: communities of $ monks
      questions: which house has $ nuns
chains:
  - <professed +at = where did $ take the veil | which abbey did $ enter | $ became a monk where
  - <at +professed = who took vows at $ | monks of $ | who entered $
  - <professed +vowDate = when did $ become a nun | when did $ take the habit
  - +order +rule = what code do they live by at $ | rule kept in $
  - +mother +superior = who rules the abbey that planted $ | head of the house $ sprang from
  - <mother +diocese = in which sees did $ plant colonies | bishoprics with an offshoot of $
  - <diocese +order = which orders are present in $ | what kinds of monks are there in $
  - <reform +founder = who led the breakaways from $ | people who started splinter groups of $
  - <professed +at +order = what order is $ in | whose habit does $ wear
  - <professed +at +superior = who does $ owe obedience to | abbot where $ took vows
  - <order <at +professed = who has joined $ | people who took the habit of $
  - <founder <order +diocese = in which sees does the order $ started have houses | bishoprics where the followers of $ settled
  - <professed +at <at +professed ! = who else took vows where $ did | fellow monks of $
  - +mother <mother ! +size = how big are the other colonies of the abbey that planted $ | headcount at the sister houses of $
  - <professed +at +order +rule = what rule does $ live under | code binding $ since taking vows
words:
  - <at +professed = monk | nun
  - +mother +mother = grandmother house
  - <professed +at +superior = abbot | superior
