# Model-labelled wordings. The format is described in models/README.md.
classes:
  Course:
    nouns: course | module | class | unit of study
    names: CS 101 | Linear Algebra II | Writing About Place | HIST-3420 | How Languages Change
  Student:
    nouns: student | learner | undergraduate
    names: Noor Rahman | s2048817 | Ben Castellano | May Summers
  Teacher:
    nouns: faculty member | academic | staff member | teacher
    names: Prof. Oduya | Dr Hanna Weiss | L. Tremblay
  Department:
    nouns: department | school | academic unit
    names: Earth Sciences | EECS | School of Modern Languages
  Room:
    nouns: room | lecture hall | classroom
    names: B-204 | Great Hall | Turing Lab 2
  Enrolment:
    nouns: enrolment | registration | course record
    names: ENR-55102 | reg 2024/771 | e_9031
  number:
    names: 15 | 6 | 120
  date:
    names: 2025-06-12 | 14 December | May 2024
  text:
    names: B+ | distinction | A
relations:
  instructor:
    from: Course
    to: Teacher
    labels: instructor | taught by | has lecturer | course teacher
    flipped: teaches | teacher of | lectures in
    forward:
      roles: instructor | lecturer | professor | teacher
      phrases: the person who teaches $ | whoever gives the lectures in $ | the prof for $
      questions: who teaches $ | who will I have for $ | $ is given by whom | who stands at the front in $
    backward:
      roles: class | course
      phrases: the courses taught by $ | classes with $ | the modules $ delivers
      questions: what does $ teach | what can I take with $ | $ lectures on what | teaching load of $
    sameTarget: other classes by the lecturer of $ | courses with the same teacher as $
    sameSource: the people who co-teach with $ | staff who share a course with $
  examiner:
    from: Course
    to: Teacher
    labels: examiner | assessed by | has marker | graded by
    flipped: examines | marks | examiner for
    forward:
      roles: examiner | marker | grader
      phrases: the person who marks $ | whoever sets the exam for $ | the staff grading $
      questions: who marks $ | who sets the paper for $ | $ is graded by whom | who decides if I pass $
    backward:
      phrases: the courses $ marks | modules examined by $ | classes where $ does the grading
      questions: what does $ mark | which exams does $ set | $ grades for which classes | which modules are assessed by $
  prerequisite:
    from: Course
    to: Course
    labels: prerequisite | requires | has prerequisite | builds on
    flipped: prerequisite for | required for | leads to
    forward:
      roles: prerequisite | prereq | entry requirement
      phrases: the courses needed before $ | what you must pass to get into $ | the modules $ builds on
      questions: what do I need before $ | what comes before $ | $ assumes which classes | what must I have passed to take $ | what does $ require
    backward:
      roles: follow-on course | sequel
      phrases: the courses that require $ | classes unlocked by $ | the modules that follow on from $
      questions: what does $ unlock | what can I take after $ | $ is needed for what | what requires $ | which classes assume $
    sameTarget: courses with the same prerequisites as $ | other classes that need what $ needs
    sameSource: the courses required alongside $ | other prerequisites of the classes $ unlocks
  department:
    from: Course
    to: Department
    labels: offered by | department | has provider | owning school
    flipped: offers | runs course | has module
    forward:
      roles: department | provider
      phrases: the department that runs $ | the school offering $ | whichever faculty puts on $
      questions: who offers $ | which school puts on $ | $ comes under which department | what faculty owns $
    backward:
      roles: course | offering
      phrases: the courses run by $ | $ modules | everything on offer from $
      questions: what does $ offer | what can I study in $ | $ catalogue | which classes come under $
    sameTarget: other courses from the department behind $ | modules in the same school as $
  major:
    from: Student
    to: Department
    labels: majors in | home department | has major | studies in
    flipped: has major student | home department of | has student
    forward:
      roles: major | home department | field of study
      phrases: the subject $ majors in | the department $ belongs to | the school where $ is doing a degree
      questions: what is $ majoring in | what is $ reading at uni | $ is getting a degree in what | which school does $ belong to
    backward:
      roles: student | undergraduate
      phrases: the students majoring in $ | $ majors | everyone doing a degree in $
      questions: who majors in $ | who is reading $ | $ is home to which students | who is doing their degree in $
    sameTarget: students with the same major as $ | others doing the same degree subject as $
  student:
    from: Enrolment
    to: Student
    labels: student | enrolled student | registration of | has enrollee
    flipped: has enrolment | registered as | holds registration
    forward:
      roles: student | enrollee
      phrases: the student on $ | whoever signed up in $ | the person $ registers
      questions: whose registration is $ | who does $ belong to | $ is for which student | who is named on $
    backward:
      roles: enrolment | registration
      phrases: the sign-ups of $ | registrations held by $ | the transcript entries for $
      questions: what registrations does $ have | show enrolments for $ | $ has which course records | what entries are on the transcript of $
  course:
    from: Enrolment
    to: Course
    labels: course | enrolled in | for module | registration course
    flipped: has registration | course enrolment | taken in
    forward:
      roles: course | module
      phrases: the class $ is for | the course named on $ | the module booked in $
      questions: which class is $ for | $ is a place on what | what module does $ cover | what was booked with $
    backward:
      roles: registration | sign-up
      phrases: the enrolments in $ | sign-ups for $ | registrations made for $
      questions: what sign-ups does $ have | list registrations for $ | which enrolments are in $ | $ enrolment records
  room:
    from: Course
    to: Room
    labels: room | held in | has location | meets in
    flipped: hosts | venue for | room of
    forward:
      roles: room | classroom | venue
      phrases: the room where $ meets | the hall booked for $ | where $ is held
      questions: where is $ | where do I go for $ | $ meets where | which hall is booked for $
    backward:
      phrases: the classes held in $ | courses that meet in $ | whatever is timetabled in $
      questions: what is on in $ | which classes use $ | $ hosts what | what gets taught in $
    sameTarget: classes in the same room as $ | other courses that use the hall of $
  credits:
    from: Course
    to: number
    labels: credits | ects | credit value | has credit hours
    forward:
      roles: credit value | weight
      questions: how many credits is $ | how much does $ count for | $ is worth how many points | how many units do I earn from $
    backward:
      phrases: $ credit courses | modules worth $ points
      questions: which classes carry $ credits | what is worth $ ects
  exam:
    from: Course
    to: date
    labels: final exam date | exam on | has examination date
    forward:
      roles: exam date | finals day
      questions: when is the final for $ | when do I sit $ | $ is examined when | what day is the $ test
    backward:
      phrases: courses examined on $ | classes with a final on $
      questions: which finals fall on $ | what is examined on $
  grade:
    from: Enrolment
    to: text
    labels: grade | final mark | has result | highest grade achieved
    forward:
      roles: grade | mark | result
      questions: what mark is on $ | how did $ turn out | $ was scored as what | what result was entered for $
    backward:
      phrases: enrolments graded $ | records with a mark of $
      questions: which registrations ended in $ | which records show $
chains:
  - <student +course = what is $ taking | which classes did $ sign up for | $ timetable
  - <course +student = who is in $ | roster for $ | who takes $
  - <student +grade = how did $ do | what marks did $ get
  - +prerequisite +instructor = who teaches what I need before $ | lecturers for the $ prereqs
  - +prerequisite +prerequisite = what do the prereqs of $ require | what comes two courses before $
  - <student +course +instructor = who teaches $ this term | which profs does $ have
  - <instructor <course +student = who is taught by $ | who sits in the lectures of $
  - <student +course +exam = when are the finals of $ | $ has exams on what days
  - <course +student +major = what are the people in $ majoring in | $ draws students from which departments
  - <department +instructor <instructor = everything taught by people who lecture for $ | staff teaching $ modules give which classes
  - <student +course <course +student ! = who shares a class with $ | who else is taking what $ takes
  - <major <student +course +room = where do $ majors have class | rooms for courses taken by students majoring in $
words:
  - <student +course <course +student ! = classmate | coursemate
  - <course +student = attendee | participant | roster
  - <instructor <course +student = pupil | student
  - <student +course +instructor = teacher | lecturer
