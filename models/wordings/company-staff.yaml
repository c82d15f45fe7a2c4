# Model-labelled wordings. The format is described in models/README.md.
classes:
  Employee:
    nouns: employee | person | staff member | worker | people
    names: Dana Whitlock | Rahul Menon | E-20417 | Grace Young | J. P. Oyelaran
  Department:
    nouns: department | unit | division | organizational unit
    names: Accounts Payable | R&D | People and Culture | DEPT-410 | Field Sales North
  Office:
    nouns: office | site | workplace | location
    names: Lisbon Hub | Head Office | 12 Canal Street | BLD-7
  Skill:
    nouns: skill | competency | expertise
    names: negotiation | SQL | first aid | Business Japanese
  Project:
    nouns: project | initiative | programme
    names: Fresh Start | PRJ-2291 | Warehouse Move Phase Two | Bluebird
  Assignment:
    nouns: assignment | allocation | staffing record
    names: ASG-1042 | alloc_77 | A2024-310
  number:
    names: 58000 | 72500 | 120000
  date:
    names: 2018-09-03 | 2022-02-14 | 2011-06-01
relations:
  boss:
    from: Employee
    to: Employee
    labels: reports to | manager | has supervisor | line manager | managed by
    flipped: manages | direct report | supervises | manager of
    forward:
      roles: boss | manager | supervisor | superior | line manager
      phrases: the person $ answers to | whoever supervises $ | the one directly above $ | the people $ reports to
      questions: who does $ report to | who is $ under | who manages $ | $ answers to whom | who is one level up from $ | who does $ take orders from
    backward:
      roles: direct report | subordinate | underling | report
      phrases: the people under $ | everyone who answers to $ | staff supervised by $ | those $ manages
      questions: who reports to $ | who does $ manage | who works for $ | whose boss is $ | $ is in charge of whom
    sameTarget: people with the same boss as $ | the peers of $ | everyone else under the manager of $
  mentor:
    from: Employee
    to: Employee
    labels: mentors | mentor of | coaches | has mentee
    flipped: mentor | mentored by | has coach
    forward:
      roles: mentee | protege | trainee
      phrases: the people $ coaches | those mentored by $ | whoever is learning the ropes from $
      questions: who does $ mentor | who has $ taken under their wing | who gets career advice from $ | $ is coaching whom
    backward:
      roles: mentor | coach | adviser
      phrases: the person who coaches $ | whoever shows $ the ropes | the colleague guiding $
      questions: who mentors $ | who does $ turn to for career advice | $ is coached by who | whose protege is $
    sameSource: the fellow mentees of $ | others coached by the mentor of $
  dept:
    from: Employee
    to: Department
    labels: department | works in | member of | belongs to unit
    flipped: has member | employs | staff
    forward:
      roles: department | unit | team
      phrases: the department $ works in | the part of the company $ belongs to | the unit that employs $
      questions: which department is $ in | what part of the business is $ from | where in the organisation does $ fit | $ is with which unit
    backward:
      roles: employee | member | staffer
      phrases: the people in $ | $ staff | everyone working in $ | those on the payroll of $
      questions: who works in $ | who makes up $ | show the roster of $ | $ employs whom | who have we got in $
    sameTarget: the colleagues of $ in the same department | everyone else in the unit of $ | $'s teammates
  head:
    from: Department
    to: Employee
    labels: head | headed by | department manager | has director
    flipped: head of | leads | directs
    forward:
      roles: head | chief | director | leader
      phrases: the person running $ | whoever is in charge of $ | the one at the top of $
      questions: who runs $ | who heads up $ | who calls the shots in $ | $ is led by whom
    backward:
      phrases: the department $ runs | units led by $ | the division with $ at the helm
      questions: what does $ head up | which department is run by $ | $ is the chief of what | which unit has $ at the top
  parent:
    from: Department
    to: Department
    labels: part of | sub-organization of | parent department | unit of
    flipped: has sub-unit | comprises | has subdivision
    forward:
      roles: parent department | parent unit | umbrella division
      phrases: the division $ falls under | the larger unit containing $ | the department above $
      questions: what does $ come under | which division does $ roll up into | $ is a branch of what | what is above $ on the org chart
    backward:
      roles: sub-unit | subdivision | sub-department
      phrases: the units within $ | departments that roll up to $ | the groups under $
      questions: what is $ split into | which units fall under $ | how does $ break down | $ contains which departments
    sameTarget: the sister departments of $ | other units in the same division as $
  office:
    from: Employee
    to: Office
    labels: based at | office | work location | has primary site
    flipped: base of | workplace of | accommodates
    forward:
      roles: office | base | workplace
      phrases: the office $ works out of | the place where $ has a desk | wherever $ is stationed
      questions: where is $ based | where does $ sit | which building do I find $ in | $ commutes to where
    backward:
      roles: occupant
      phrases: the people based at $ | staff with a desk in $ | everyone working out of $
      questions: who sits in $ | who is stationed at $ | who would I run into at $ | $ is the base for which staff
    sameTarget: $'s office mates | people based in the same place as $
  skill:
    from: Employee
    to: Skill
    labels: has skill | skilled in | competency | knows about
    flipped: skill of | held by | has expert
    forward:
      roles: skill | strength | speciality
      phrases: the things $ is good at | what $ is trained in | the know-how $ brings
      questions: what is $ good at | what can $ do | what does $ bring to the table | $ is proficient in what
    backward:
      roles: expert | specialist
      phrases: people who know $ | staff trained in $ | our $ experts
      questions: who knows $ | who can help me with $ | anyone good at $ | who has experience of $
    sameTarget: people with a skill in common with $ | others who can do what $ does
  assignee:
    from: Assignment
    to: Employee
    labels: assigned employee | assignee | resource | assignment person
    flipped: has assignment | allocated through | holds assignment
    forward:
      roles: assignee | holder
      phrases: the person booked on $ | whoever fills $ | the employee named in $
      questions: who is $ for | who fills $ | $ was given to whom | whose allocation is $
    backward:
      roles: assignment | allocation | booking
      phrases: the assignments given to $ | bookings in the name of $ | the allocations $ holds
      questions: what assignments does $ have | which bookings name $ | list allocations for $ | $ fills which assignments
  project:
    from: Assignment
    to: Project
    labels: for project | project | allocated to | assignment project
    flipped: has allocation | staffed through | project assignment
    forward:
      roles: project
      phrases: the project $ is booked against | the initiative behind $ | the programme that $ staffs
      questions: which project is $ for | what is $ charged to | $ is booked against what | which initiative does $ staff
    backward:
      roles: assignment | allocation
      phrases: the allocations on $ | bookings against $ | the staffing records for $
      questions: which assignments belong to $ | what is booked against $ | show allocations on $ | $ has which staffing records
  salary:
    from: Employee
    to: number
    labels: salary | annual pay | base compensation | has wage
    forward:
      roles: salary | pay | wage | earnings
      phrases: what $ earns | the amount $ is paid
      questions: how much does $ make | what do we pay $ | how big is the paycheck of $ | $ earns what
    backward:
      phrases: people earning $ | staff paid $ a year
      questions: who makes $ | who is on $ a year
  hired:
    from: Employee
    to: date
    labels: hire date | start date | joined on | employed since
    forward:
      roles: start date | hire date | first day
      phrases: the day $ joined | the date $ was taken on
      questions: when did $ join | since when has $ been with us | when was $ recruited | $ came on board when
    backward:
      phrases: people who started on $ | the new hires of $
      questions: who joined on $ | whose first day was $
    sameTarget: people who started the same day as $ | others hired on the day $ was
chains:
  - <assignee +project = what is $ working on | which projects is $ staffed on | $ projects
  - <project +assignee = who is on $ | who has been put on $ | people working on $
  - +boss +boss = who is two levels above $ | who does the boss of $ answer to
  - +dept +head = who runs the department $ is in | who heads up the unit where $ works
  - <dept +office = where do $ people sit | which sites is $ spread over
  - +head +salary = what does the person running $ make | $ chief pay
  - <project +assignee +dept = which departments have people on $ | $ draws staff from which units
  - <project +assignee +skill = what skills do we have on $ | what are the folks working on $ good at
  - <boss <assignee +project = what are the people under $ working on | projects that direct reports of $ are on
  - +dept +parent +head = who leads the division above the department of $ | the unit $ is in rolls up to a division run by who
  - <skill +boss +office = where are the managers of people who know $ based | offices of the bosses of our $ experts
  - <assignee +project <project +assignee ! = who else is on the projects of $ | who shares a project with $
  - <mentor <assignee +project = what is the person coaching $ working on | which projects have the mentor of $ on them
words:
  - +boss +boss = skip-level manager | grandboss
  - +dept +head = department head | head of department
  - <project +assignee = team member | participant
  - <assignee +project = project
