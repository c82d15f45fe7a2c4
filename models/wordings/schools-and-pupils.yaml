# Model-labelled wordings. The format is described in models/README.md.
classes:
  Pupil:
    nouns: pupil | student | child | learner
    names: Maya Thornton | UPN H80120 | Kofi Addo | Summer Day
  Teacher:
    nouns: teacher | staff member | educator
    names: Mr Pritchard | Ms Nakamura | Eleanor Voss | T-0192
  Form:
    nouns: class | form | homeroom | tutor group
    names: 7B | Year 4 Owls | Lower Sixth | Room 12
  School:
    nouns: school | academy | educational establishment
    names: Hill Top Primary | PS 118 | St Brendan's | New Horizons High
  Subject:
    nouns: subject | discipline | curriculum area
    names: maths | French | design and technology | PE
  Guardian:
    nouns: guardian | parent | carer
    names: Joanne Thornton | Mr and Mrs Addo | Luis Ferreira
  Result:
    nouns: result | assessment record | report entry
    names: RES-20931 | spring test 44 | mock 2024/18
  number:
    names: 67 | 92 | 420
  date:
    names: 2013-04-09 | 2016-09-01 | 2010-12-25
relations:
  form:
    from: Pupil
    to: Form
    labels: in class | homeroom | member of form | registration group
    flipped: has pupil | class member | roll
    forward:
      roles: class | form | homeroom
      phrases: the class $ sits in | the group $ was placed in | the form with $ on its register
      questions: what class is $ in | whose register is $ on | $ was placed in which group | where does $ go for roll call
    backward:
      roles: pupil | register | roster
      phrases: the kids in $ | everyone on the register of $ | the children placed in $
      questions: who is in $ | read me the register for $ | which kids sit in $ | $ is made up of whom
    sameTarget: the classmates of $ | kids on the same register as $ | children in class with $
  tutor:
    from: Form
    to: Teacher
    labels: form tutor | class teacher | has homeroom teacher | taught by
    flipped: tutor of | has homeroom | class teacher of
    forward:
      roles: teacher | tutor | form master
      phrases: whoever takes $ | the teacher in charge of $ | the person who calls the register for $
      questions: who takes $ | who calls the register in $ | who has $ this year | $ is looked after by whom
    backward:
      roles: class | tutor group
      phrases: the class $ takes | the form in the care of $ | the group $ has this year
      questions: which class does $ take | what group has $ got | $ calls the register for which form | which form is in the care of $
  school:
    from: Form
    to: School
    labels: school | class of school | offered at
    flipped: has class | runs form
    forward:
      roles: school
      phrases: the school that has $ | the place where $ meets | the academy running $
      questions: where is $ | which school has $ | $ meets at what school | what academy runs $
    backward:
      roles: class | form
      phrases: the classes at $ | the forms $ is divided into | the homerooms of $
      questions: what classes are there at $ | how is $ split into groups | homerooms at $ | $ runs which forms
  head:
    from: School
    to: Teacher
    labels: headteacher | principal | led by | has head
    flipped: head of | principal of | leads
    forward:
      roles: head | principal | headmaster | headmistress
      phrases: whoever runs $ | the person at the top of $ | the teacher in charge at $
      questions: who runs $ | who is in charge at $ | who has the top job at $ | $ is headed by whom
    backward:
      phrases: the school $ runs | the academy under $ | the place where $ has the top job
      questions: which school does $ run | where is $ the boss | $ is headmistress where | where does $ have the top job
  feeds:
    from: School
    to: School
    labels: feeds into | feeder for | sends pupils to | destination school
    flipped: has feeder school | takes pupils from | fed by
    forward:
      roles: destination school
      phrases: the schools that leavers of $ move up to | the secondary after $ | the place kids go on to from $
      questions: where do kids go after $ | leavers from $ move up to where | what comes after $ | which secondary does $ lead on to
    backward:
      roles: feeder | feeder school
      phrases: the schools whose leavers move up to $ | the primaries that supply $ | the places $ draws its intake from
      questions: where does $ get its intake | where do kids go before $ | which primaries lead on to $ | newcomers at $ arrive from where
    sameTarget: other schools whose leavers go where those of $ do | primaries supplying the same secondary as $
  buddy:
    from: Pupil
    to: Pupil
    labels: peer mentor | mentored by | has older buddy
    flipped: mentors | peer mentor of
    forward:
      roles: mentor | older buddy
      phrases: the older kid who looks out for $ | whoever shows $ the ropes | the pupil $ turns to for help
      questions: who looks out for $ | who shows $ the ropes | who does $ turn to | $ is coached by which pupil
    backward:
      roles: mentee | younger buddy
      phrases: the younger kids $ looks out for | the pupils who turn to $ for help | the children under the wing of $
      questions: who does $ look out for | who turns to $ | $ shows whom the ropes | who is under the wing of $
  guardian:
    from: Pupil
    to: Guardian
    labels: guardian | has parent or carer | primary contact | in care of
    flipped: guardian of | parent of | has child
    forward:
      roles: parent | carer | mum or dad | next of kin
      phrases: the adults raising $ | whoever we ring about $ | the folks of $
      questions: who do we ring about $ | who signs permission slips for $ | whose kid is $ | who picks $ up
    backward:
      roles: child | kid | ward
      phrases: the kids of $ | the children $ is raising | the pupils $ signs for
      questions: who is $ here to collect | whose mum is $ | which kids does $ have | $ is raising whom
    sameTarget: the siblings of $ | kids from the same family as $
  teaches:
    from: Teacher
    to: Subject
    labels: teaches | subject specialism | has teaching subject
    flipped: taught by | has specialist
    forward:
      roles: subject | speciality
      phrases: the lessons $ gives | the subjects $ covers | what $ is qualified in
      questions: what lessons does $ give | what kind of teacher is $ | $ covers which subjects | what would I have $ for
    backward:
      roles: teacher | specialist
      phrases: the staff who give lessons in $ | whoever covers $ | the teachers of $
      questions: who does $ | who gives lessons in $ | $ staff | who could cover $
    sameTarget: the department colleagues of $ | others who give the same lessons as $
  candidate:
    from: Result
    to: Pupil
    labels: pupil | achieved by | result for | candidate
    flipped: has result | achieved
    forward:
      roles: candidate
      phrases: the child who earned $ | whoever sat $ | the pupil named on $
      questions: whose is $ | who sat $ | $ was earned by whom | which child is named on $
    backward:
      roles: result | report card
      phrases: the results of $ | the tests $ sat | the entries on the report card of $
      questions: what tests has $ sat | report card for $ | which assessments are on file for $ | $ results
  assessed:
    from: Result
    to: Subject
    labels: subject assessed | in subject | result subject
    flipped: has assessment | assessed in
    forward:
      roles: subject
      phrases: the subject tested in $ | what $ examined | the discipline $ counts towards
      questions: what was $ in | what did $ test | $ counts towards which subject | what paper was $
    backward:
      phrases: the results in $ | the tests set in $ | assessments counting towards $
      questions: what results are there for $ | $ tests | which assessments count towards $ | exams sat in $
  mark:
    from: Result
    to: number
    labels: mark | score | percentage | best score
    forward:
      roles: mark | grade | score
      questions: how many points was $ | how good was $ | $ came out at what | what was awarded for $
    backward:
      phrases: the results of $ percent
      questions: which tests came out at $
  born:
    from: Pupil
    to: date
    labels: date of birth | dob | born on
    forward:
      roles: birthday | birth date
      questions: when was $ born | how old is $ | when do we sing happy birthday to $ | $ birthday
    backward:
      phrases: the children born on $
      questions: whose birthday is $
chains:
  - +form +tutor = who teaches $ | who has $ this year | $ teacher
  - +form +school = where does $ go to school | $ attends which school
  - <tutor <form = which kids does $ have | who is taught by $
  - <school <form = who goes to $ | kids enrolled at $
  - <candidate +mark = how did $ do | what did $ get | $ grades
  - <candidate +assessed = what was $ tested in | subjects $ sat exams for
  - <feeds +head = who runs the primaries that supply $ | heads of the schools kids attend before $
  - <form +guardian = parents of the kids in $ | who gets the letter home for $
  - <guardian +form +tutor = which teachers should $ see at parents evening | who has the kids of $
  - +form +school +head = who is the principal of $ | head at the school $ goes to
  - +form +school +feeds = where will $ go next | which secondary is $ likely to move up to
  - <form <candidate +mark = how did $ do in the tests | scores across the kids in $
  - +buddy +form +tutor = who teaches the kid that looks out for $ | form tutor of the mentor of $
  - <tutor <form <candidate +mark = what did the kids taught by $ get | grades in the class $ takes
  - +guardian <guardian ! +form = what classes are the other kids in the family of $ in | forms of the siblings of $
words:
  - +form +tutor = teacher | form tutor
  - +form +school = school
  - +form +school +head = headteacher | principal
  - <candidate +mark = grade | mark
