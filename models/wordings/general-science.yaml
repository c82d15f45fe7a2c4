# Model-labelled wordings. The format is described in models/README.md.
classes:
  Person:
    nouns: person | scientist | human | scholar
    names: Ada Renwick | Chandra V. Rao | Pierre de Lisle | Yuki Mori
  Education:
    nouns: education | education record | enrolment
    names: edu-5520 | m.02kq1 | enrolment 73
  School:
    nouns: educational institution | university | school
    names: University of Tartu | St. Brendan's College | MIT | Northfield High
  Award:
    nouns: award | prize | award category
    names: Halley Medal | Order of Merit | Prize for Early Career Research | Golden Quill
  Nomination:
    nouns: award nomination | nomination
    names: nom-208 | m.0b4d9 | nomination 1996-14
  Work:
    nouns: work | award nominated work | publication
    names: On the Motion of Tides | Small Worlds | The Patient Eye
  Field:
    nouns: field of study | academic discipline | field
    names: organic chemistry | number theory | linguistics
  Language:
    nouns: language | human language
    names: Latin | Mandarin | German
  date:
    names: 1954 | 2012-12-10 | 1987
  Body:
    nouns: astronomical object | celestial body | planet
    names: Kepler-22b | Titan | 4 Vesta | HD 40307 | Barnard's Star
  Taxon:
    nouns: taxon | species | organism classification
    names: Panthera | Quercus robur | snowy owl | Felidae
relations:
  student:
    from: Education
    to: Person
    labels: student | has student | enrolled person
    flipped: education | has education
    forward:
      roles: student
      phrases: the student in $ | whoever $ was completed by
      questions: who is the student in $ | whose record is $ | who was enrolled under $ | $ belongs to whom
    backward:
      roles: education record | enrolment
      phrases: the enrolments of $ | $'s spells of study
      questions: what education records does $ have | list the enrolments of $ | which periods of study are $'s | $ has what study records
  institution:
    from: Education
    to: School
    labels: institution | educated at | at school
    flipped: students/graduates | enrolments
    forward:
      roles: institution | school
      phrases: the school named in $ | the place where $ was taken
      questions: which school is $ at | where was $ undertaken | $ is with what institution | what college does $ name
    backward:
      roles: enrolment
      phrases: the enrolments at $ | study records from $
      questions: what enrolments does $ have | list the study records at $ | which education entries name $ | $ holds what student records
  field:
    from: Person
    to: Field
    labels: field | field of work | discipline | research area
    flipped: people in this field | field of
    forward:
      roles: field | speciality | area of expertise
      phrases: the subject $ works on | the area $ specialises in
      questions: what does $ research | what is $ an expert in | which discipline is $ in | $ specialises in what
    backward:
      roles: specialist | expert
      phrases: people working in $ | researchers of $
      questions: who works on $ | who knows about $ | which scholars specialise in $ | $ is the field of whom
    sameTarget: others in the same field as $ | researchers who share a speciality with $
  award:
    from: Person
    to: Award
    labels: award received | award | awards | honoured with
    flipped: winner | recipients | awarded to
    forward:
      roles: award | prize | honour | accolade
      phrases: the prizes $ won | the honours bestowed on $ | the medals $ took home
      questions: what has $ won | which honours went to $ | what was $ decorated with | $ received what prize | what recognition did $ get
    backward:
      roles: winner | recipient | laureate
      phrases: people who won $ | those honoured with $ | whoever took home $
      questions: who won $ | who got the $ | $ went to whom | on whom was $ conferred
    sameTarget: other winners of the prizes $ won | people who got the same award as $
    sameSource: other prizes won by the laureates of $ | the other honours of those who got $
  nominee:
    from: Nomination
    to: Person
    labels: award nominee | nominee | nominated person
    flipped: award nominations | has nomination
    forward:
      roles: nominee | candidate
      phrases: the person put forward in $ | whoever got $
      questions: who got $ | who is named in $ | whose nomination is $ | $ put forward whom
    backward:
      roles: nomination | nod
      phrases: the nominations $ received | the nods for $
      questions: what nominations has $ had | list the nods $ got | which nominations name $ | $ picked up what nominations
  category:
    from: Nomination
    to: Award
    labels: award | nominated for | award category
    flipped: nominees | nominations
    forward:
      roles: award | category
      phrases: the prize $ is for | the category of $
      questions: what prize is $ for | which category is $ in | $ is a bid for what award | what was at stake in $
    backward:
      roles: nomination
      phrases: the nominations for $ | the entries on the $ shortlist
      questions: what nominations were made for $ | list the nods in $ | which nominations fall under $ | $ drew which nominations
  forWork:
    from: Nomination
    to: Work
    labels: nominated work | for work | in recognition of
    flipped: award nominations | work nominated in
    forward:
      roles: nominated work
      phrases: the work cited in $ | the piece that earned $
      questions: what work is $ for | which piece earned $ | $ recognises what work | what is cited in $
    backward:
      roles: nomination
      phrases: the nominations $ earned | nods given for $
      questions: what nominations did $ earn | which nods were for $ | list the nominations citing $ | $ brought in which nominations
  when:
    from: Nomination
    to: date
    labels: point in time | year | date
    forward:
      roles: year | date
      phrases: the year of $
      questions: when was $ | what year is $ from | $ was announced when | on what date was $ made
    backward:
      phrases: nominations made in $
      questions: which nominations date from $ | what nods were given in $
  speaks:
    from: Person
    to: Language
    labels: languages spoken, written or signed | languages | speaks
    flipped: speakers | spoken by
    forward:
      roles: language
      phrases: the languages $ speaks | the tongues $ is fluent in
      questions: what does $ speak | which languages does $ know | what can $ converse in | $ is fluent in what
    backward:
      roles: speaker
      phrases: people who speak $ | those fluent in $
      questions: who speaks $ | who knows $ | who can talk in $ | $ is spoken by whom
  almaMater:
    from: Person
    to: School
    labels: alma mater | graduated from | graduate of
    flipped: alumni | has graduate
    forward:
      roles: alma mater | old university
      phrases: the university $ graduated from | the college that gave $ a degree
      questions: where did $ graduate | which college is $ an alum of | where did $ get a diploma | $ is a graduate of what
    backward:
      roles: alumnus | graduate | alum
      phrases: the graduates of $ | people with a degree from $
      questions: who graduated from $ | who are the alumni of $ | whose alma mater is $ | who got a diploma from $
    sameTarget: fellow alumni of $ | others who graduated from the same university as $
  orbits:
    from: Body
    to: Body
    labels: parent astronomical body | orbits | satellite of
    flipped: child astronomical body | satellites | orbited by
    forward:
      roles: primary | host star | parent body
      phrases: the body $ orbits | whatever $ circles | the object $ revolves around
      questions: what does $ orbit | what does $ go round | $ is a moon of what | around which star does $ travel
    backward:
      roles: moon | satellite
      phrases: the objects orbiting $ | whatever circles $ | the bodies going round $
      questions: what orbits $ | which moons does $ have | what revolves around $ | $ is circled by what
    sameTarget: other bodies orbiting the same object as $ | the fellow satellites of $
  discoverer:
    from: Body
    to: Person
    labels: discoverer or inventor | discoverer | discovered by
    flipped: discoveries | discoverer of
    forward:
      roles: discoverer | finder
      phrases: whoever discovered $ | the astronomer who first spotted $
      questions: who discovered $ | who first saw $ | who gets credit for finding $ | $ was detected by whom
    backward:
      roles: discovery | find
      phrases: the objects $ discovered | bodies first sighted by $
      questions: what did $ discover | what was $ the first to spot | which objects were found by $ | $ detected what in the sky
    sameTarget: other objects found by the discoverer of $ | bodies discovered by the same person as $
    sameSource: the co-discoverers of $ | people who shared a discovery with $
  namedAfter:
    from: Body
    to: Person
    labels: named after | named for | eponym
    flipped: namesake of | gave name to
    forward:
      roles: namesake | eponym
      phrases: the person $ is named for | whoever $ commemorates
      questions: who is $ named after | whose name was given to $ | who does the name of $ honour | $ takes its name from whom
    backward:
      phrases: the objects named after $ | bodies that bear $'s name
      questions: what is named after $ | which asteroid honours $ | what in the sky carries the name of $ | $ is commemorated by which object
  parentTaxon:
    from: Taxon
    to: Taxon
    labels: parent taxon | higher classification | belongs to taxon
    flipped: lower classifications | child taxon | includes taxon
    forward:
      roles: parent taxon | parent group | higher taxon
      phrases: the group $ is classified under | the taxon one rank above $
      questions: what is $ classified under | which family does $ belong to | what sits directly above $ in the tree of life | $ falls within what group
    backward:
      roles: subtaxon | subgroup
      phrases: the taxa under $ | the species placed in $
      questions: what falls under $ | which species does $ include | what is $ split into | what ranks just below $
    sameTarget: the sister taxa of $ | other species in the same genus as $
  taxonAuthor:
    from: Taxon
    to: Person
    labels: binomial authority | taxon author | described by
    flipped: taxa described | authority for
    forward:
      roles: describer | naming authority
      phrases: whoever first described $ | the naturalist who named $
      questions: who first described $ | who gave $ its scientific name | who classified $ | $ was written up by which naturalist
    backward:
      phrases: the species $ described | taxa named by $
      questions: which species did $ describe | what did $ give a latin name to | $ is the authority for what | what organisms were classified by $
    sameTarget: other species described by the same naturalist as $ | taxa that share an authority with $
chains:
  - <student +institution = where did $ go to school | which colleges did $ attend | where was $ enrolled
  - <institution +student = who went to $ | who attended $ | people who were enrolled at $
  - <nominee +category = what was $ nominated for | which prizes was $ up for | $ was shortlisted for what
  - <category +nominee = who was up for $ | who made the shortlist of $ | $ contenders
  - <nominee +forWork = for which work was $ nominated | what got $ onto a shortlist
  - <institution +student +award = what have people who attended $ won | prizes of students who went to $
  - <award <student +institution = where did the winners of $ go to school | $ laureates attended which colleges
  - <student +institution <institution +student ! = who else went to the same school as $ | fellow students of $
  - <orbits +discoverer = who found the moons of $ | $ satellites were first seen by whom
  - +parentTaxon +taxonAuthor = who named the genus $ is in | the group above $ was described by whom
  - <orbits +discoverer +almaMater = where did the people who found the moons of $ graduate | alma maters of the discoverers of $ satellites
  - +namedAfter <nominee +category = what was the person $ is named for nominated for | $ commemorates someone who was up for which prizes
words:
  - <category +nominee = nominee | contender
  - <institution +student = student
  - <student +institution <institution +student ! = schoolmate
  - +parentTaxon <parentTaxon ! = sister taxon
  - +parentTaxon +parentTaxon = grandparent taxon
