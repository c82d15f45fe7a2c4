# Model-labelled wordings. The format is described in models/README.md.
classes:
  Vacancy:
    nouns: vacancy | job posting | requisition | position
    names: Senior Data Analyst | REQ-3308 | Head of People | Night Porter
  Application:
    nouns: application | candidacy | job application
    names: APP-90215 | application 441 | A24/0076
  Person:
    nouns: person | individual | profile
    names: Tessa Moreau | Ravi Menon | K. O'Dowd | Hunter Mills
  Employer:
    nouns: employer | company | hiring organization
    names: Lumen Labs | City Hospital | Good Work Co | BXT
  Skill:
    nouns: skill | competency | qualification
    names: python | forklift licence | public speaking | IFRS
  number:
    names: 62000 | 38500 | 110000
  date:
    names: 2024-10-07 | 20 March 2025 | 2023-12-01
relations:
  vacancy:
    from: Application
    to: Vacancy
    labels: applies to | for position | target vacancy | requisition
    flipped: has application | received
    forward:
      roles: target role
      phrases: the job $ is for | the opening $ was sent in for | the post sought in $
      questions: what job is $ for | which opening is $ after | $ was sent in for what | what post does $ aim at
    backward:
      roles: application | response
      phrases: the cvs sent in for $ | the submissions to $ | the responses $ drew
      questions: what came in for $ | which cvs are in the pile for $ | $ drew what responses | pipeline for $
    sameTarget: the applications competing with $ | other submissions for the same job as $
  applicant:
    from: Application
    to: Person
    labels: applicant | candidate | submitted by | has job seeker
    flipped: submitted | applied with
    forward:
      roles: applicant | candidate
      phrases: the person who sent in $ | the job seeker behind $ | whoever is up for the job in $
      questions: whose cv is $ | who sent in $ | $ is from whom | who is the hopeful in $
    backward:
      roles: application | submission
      phrases: the forms sent in by $ | the submissions from $ | the candidacies of $
      questions: what has $ sent in | which submissions came from $ | $ is the candidate on what | file numbers for $
    sameTarget: other submissions by the candidate behind $ | applications from the same person as $
  interviewer:
    from: Application
    to: Person
    labels: interviewer | interviewed by | screened by | has assessor
    flipped: interviewer for | screened
    forward:
      roles: interviewer | screener
      phrases: whoever asked the questions for $ | the people on the panel for $ | the person who vetted $
      questions: who vetted $ | who sat on the panel for $ | $ was assessed by whom | who did the phone screen on $
    backward:
      phrases: the candidacies $ vetted | submissions assessed by $ | the files $ sat on the panel for
      questions: what has $ vetted | which files did $ assess | $ was on the panel for what | screenings done by $
    sameSource: the fellow panellists of $ | people who interview alongside $
  employer:
    from: Vacancy
    to: Employer
    labels: hiring organization | posted by | employer | offered by
    flipped: has opening | is hiring for
    forward:
      roles: employer | advertiser
      phrases: the firm looking to fill $ | the company advertising $ | the workplace offering $
      questions: who is looking to fill $ | who would i work for in $ | $ is with which firm | who advertised $
    backward:
      roles: opening | vacancy | job
      phrases: the jobs going at $ | the posts $ wants to fill | roles advertised by $
      questions: what is going at $ | any work at $ | $ needs to fill what | what roles are up for grabs with $
    sameTarget: other jobs at the firm offering $ | openings with the same employer as $
  hired:
    from: Vacancy
    to: Person
    labels: filled by | hired candidate | has appointee
    flipped: hired for | appointed to
    forward:
      roles: appointee | new hire
      phrases: whoever got $ | the person taken on as $ | the one who landed $
      questions: who got $ | who was taken on for $ | $ went to whom | who did they pick for $
    backward:
      roles: new job | appointment
      phrases: the job $ landed | the post that went to $ | the role $ was taken on for
      questions: what job did $ land | what was $ taken on as | which post went to $ | $ got picked for what
  recruiter:
    from: Vacancy
    to: Person
    labels: recruiter | sourced by | has talent partner
    flipped: recruits for | recruiter of
    forward:
      roles: recruiter | headhunter
      phrases: whoever runs the search for $ | the person finding people for $ | the consultant working on $
      questions: who runs the search for $ | who do i contact about $ | who is headhunting for $ | $ is on whose desk
    backward:
      roles: search | brief
      phrases: the searches $ runs | the jobs $ is finding people for | openings on the desk of $
      questions: what is $ trying to fill | which searches does $ run | $ is headhunting for what | what is on the desk of $
    sameTarget: other searches run by the headhunter for $ | openings with the same recruiter as $
  referred:
    from: Person
    to: Person
    labels: referred by | referrer | recommended by | introduced by
    flipped: referred | recommended
    forward:
      roles: referrer | sponsor
      phrases: whoever put $ forward | the person who put in a word for $ | the contact who brought $ in
      questions: who put $ forward | who put in a good word for $ | $ came to us through whom | who told us about $
    backward:
      roles: referral
      phrases: the people $ put forward | candidates who came through $ | the friends $ brought in
      questions: who did $ put forward | who came to us via $ | $ put in a word for whom | whose names did $ pass on
    sameTarget: others put forward by the same person as $ | people sharing a referrer with $
  requires:
    from: Vacancy
    to: Skill
    labels: requires skill | must have | essential qualification
    flipped: required for | essential to
    forward:
      roles: requirement | prerequisite | must-have
      phrases: what you need to know for $ | the abilities $ demands | the know-how essential to $
      questions: what do i need for $ | what does $ call for | what does it take to get $ | $ insists on what
    backward:
      phrases: jobs that call for $ | the roles where $ is a must | openings demanding $
      questions: what jobs need $ | where is $ a must | what can i get with $ | $ is demanded by which roles
    sameTarget: other jobs calling for the same abilities as $ | roles sharing a must-have with $
  prefers:
    from: Vacancy
    to: Skill
    labels: preferred skill | desirable | nice to have
    flipped: desirable for | preferred in
    forward:
      roles: nice-to-have | bonus skill
      phrases: the optional extras for $ | the abilities that are a plus for $ | whatever gives you an edge for $
      questions: what is a plus for $ | what would give me an edge for $ | optional skills on $ | $ would welcome what as a bonus
    backward:
      phrases: jobs where $ is a plus | roles that count $ as a bonus | openings where $ gives an edge
      questions: where is $ a plus | which roles treat $ as optional | $ gives an edge for what | where would $ earn extra points
  salary:
    from: Vacancy
    to: number
    labels: maximum salary | pay | base salary | top of pay band
    forward:
      roles: pay | wage | compensation
      phrases: the money on offer for $ | the amount $ pays
      questions: how much does $ pay | what would i earn as $ | $ offers what money | how high will they go for $
    backward:
      phrases: jobs paying $ | roles offering $ a year
      questions: what pays $ | where could i earn $
  submitted:
    from: Application
    to: date
    labels: date applied | submitted on | received at
    forward:
      roles: submission date
      phrases: the day $ came in | the date $ reached us
      questions: when did $ come in | when was $ sent | $ arrived when | what day did we get $
    backward:
      phrases: cvs that came in on $ | submissions dated $
      questions: what came in on $ | which cvs arrived on $
chains:
  - <vacancy +applicant = who went for $ | who wants $ | $ hopefuls
  - <applicant +vacancy = what did $ go for | which jobs is $ in the running for
  - <applicant +vacancy +employer = where has $ applied | who does $ want to work for | firms with the cv of $
  - <employer <vacancy +applicant = who wants to work at $ | people trying to get into $
  - <applicant +interviewer = who interviewed $ | who grilled $
  - <interviewer +applicant = who did $ interview | which candidates sat across from $
  - <hired +employer = who took $ on | where did $ get a job
  - <employer +hired = who has $ taken on | new starters at $
  - <applicant +vacancy <vacancy +applicant ! = who else went for the same job as $ | other candidates $ is up against
  - <referred <applicant +vacancy = what did the people $ put forward go for | jobs sought by referrals from $
  - +hired +referred = who recommended the person that got $ | who earns the referral bonus for $
  - <applicant +submitted = when did $ apply | what day did we get the cv of $
  - <applicant +vacancy +salary = what would $ earn if successful | pay for the jobs $ is chasing
  - <employer +requires = what abilities is $ looking for | what must i know to work at $
  - <applicant +vacancy +recruiter = which headhunter is dealing with $ | who should $ chase about the job
words:
  - <vacancy +applicant = candidate | applicant
  - <employer +hired = recruit | new hire
  - <applicant +vacancy +employer = prospective employer
