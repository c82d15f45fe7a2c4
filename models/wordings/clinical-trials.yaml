# Model-labelled wordings. The format is described in models/README.md.
classes:
  Trial:
    nouns: trial | clinical study | study | protocol
    names: NCT04381936 | CLEAR SKY | Early Aspirin in Older Adults | BEACON-2 | Who Benefits
  Org:
    nouns: organization | institution | company
    names: Halden Pharma | St Brigid's Hospital | Open Heart Fund | MRC Unit 4
  Person:
    nouns: person | investigator | researcher
    names: Dr Amara Osei | Lena Fischer | J. P. Rao | Will Short
  Drug:
    nouns: intervention | drug | treatment
    names: metformin | HX-2041 | low dose aspirin | saline placebo
  Condition:
    nouns: condition | disease | indication
    names: type 2 diabetes | long covid | asthma | heart failure
  Arm:
    nouns: arm | study arm | treatment group
    names: arm B | ARM-0231 | high dose cohort
  number:
    names: 240 | 18 | 5012
  date:
    names: 2021-03-15 | 2018 | 2024-11-01
relations:
  sponsor:
    from: Trial
    to: Org
    labels: sponsor | sponsored by | has lead sponsor | trial funder
    flipped: sponsors | sponsor of | funded study
    forward:
      roles: sponsor | backer | funder
      phrases: whoever pays for $ | the organizations bankrolling $ | the company backing $
      questions: who is paying for $ | whose money is behind $ | $ is financed by whom | who foots the bill for $
    backward:
      roles: sponsored trial | funded study
      phrases: the trials paid for by $ | studies $ put money into | research backed by $
      questions: what is $ bankrolling | which studies run on money from $ | $ finances which trials | what research does $ underwrite
    sameTarget: other trials with the same backer as $ | studies that share a funder with $
    sameSource: the co-sponsors of $ | organizations that fund a study jointly with $
  site:
    from: Trial
    to: Org
    labels: site | conducted at | has study location | recruiting centre
    flipped: hosts trial | site of | conducts
    forward:
      roles: site | centre | venue
      phrases: the hospitals where $ takes place | the centres enrolling for $ | the clinics running $
      questions: where is $ being run | where can I sign up for $ | which hospitals take part in $ | $ sees its volunteers where
    backward:
      roles: hosted study
      phrases: the trials under way at $ | studies taking patients at $ | the research hosted by $
      questions: what can I volunteer for at $ | which studies take place at $ | $ is enrolling for what | trials going on at $
    sameTarget: other trials at the same hospital as $ | studies sharing a centre with $
  lead:
    from: Trial
    to: Person
    labels: principal investigator | led by | has PI | study director
    flipped: leads | principal investigator of | directs study
    forward:
      roles: PI | chief investigator | lead
      phrases: the doctor in charge of $ | whoever heads $ | the researcher at the helm of $
      questions: who runs $ | who is in charge of $ | $ is headed by whom | who answers for the conduct of $
    backward:
      phrases: the trials headed by $ | studies $ is in charge of | the research run by $
      questions: what is $ running | which studies does $ head up | $ is PI on what | what trials are in the hands of $
    sameTarget: other studies run by the head of $ | trials with the same PI as $
  employer:
    from: Person
    to: Org
    labels: affiliation | works for | affiliated with | employer
    flipped: employs | has staff member
    forward:
      roles: employer | home institution
      phrases: the place where $ works | whoever employs $ | the institution $ belongs to
      questions: where does $ work | who pays the salary of $ | $ is based at which institution | who is $ with
    backward:
      roles: employee | staff member
      phrases: the people working at $ | researchers on the payroll of $ | the doctors based at $
      questions: who works at $ | who is on staff at $ | $ employs whom | which doctors are with $
    sameTarget: the colleagues of $ | people who work at the same place as $
  condition:
    from: Trial
    to: Condition
    labels: condition studied | indication | investigates | has target disease
    flipped: studied in | indication of
    forward:
      roles: indication | target disease
      phrases: the illness $ looks at | the diseases addressed by $ | the condition people in $ suffer from
      questions: what illness is $ about | what do the patients in $ have | $ tackles which disease | what diagnosis do you need to join $
    backward:
      phrases: trials for $ | the studies looking into $ | research on people with $
      questions: what can someone with $ enrol in | which studies tackle $ | any trials on $ | $ is being researched in which studies
    sameTarget: other trials in the same disease as $ | studies of the same illness as $
  arm:
    from: Trial
    to: Arm
    labels: has arm | arm group | study arm | allocates to
    flipped: arm of | belongs to trial
    forward:
      roles: arm | group | cohort
      phrases: the groups within $ | the cohorts making up $ | the branches of $
      questions: what groups is $ split into | what could I be randomised to in $ | which cohorts does $ have | arms in $
    backward:
      roles: parent trial
      phrases: the study containing $ | the trial $ is a branch of | the protocol that defines $
      questions: which trial is $ in | $ is a cohort of what | what study does $ come under | which protocol includes $
    sameSource: the other arms in the same trial as $ | the groups $ is compared against
  drug:
    from: Arm
    to: Drug
    labels: intervention | administers | receives treatment | arm medication
    flipped: administered in | given to arm
    forward:
      roles: treatment | medication | regimen
      phrases: the drug given to $ | what patients in $ take | the therapy used in $
      questions: what does $ get | what are people in $ taking | $ is dosed with what | which medicine goes to $
    backward:
      phrases: the groups put on $ | cohorts taking $ | the arms dosed with $
      questions: which groups get $ | $ goes to which cohort | which arms are on $ | in what group do patients take $
  extends:
    from: Trial
    to: Trial
    labels: extension of | follows on from | has parent study | continues
    flipped: has extension | continued by | follow-up study
    forward:
      roles: parent study | predecessor | forerunner
      phrases: the earlier trial $ builds on | the study that led to $ | the trial whose patients rolled over into $
      questions: what did $ grow out of | which study came before $ | $ is the follow-up to what | where did the patients in $ roll over from
    backward:
      roles: follow-up | successor | extension
      phrases: the later trials building on $ | the study that picked up where $ left off | the trials that grew out of $
      questions: what came after $ | which study carries $ on | $ led to which trial | where do patients go once they finish $
    sameTarget: other follow-ups to the same study as $ | trials with the same forerunner as $
  size:
    from: Trial
    to: number
    labels: enrollment | number of participants | sample size | maximum enrolment
    forward:
      roles: sample size | headcount
      phrases: the number of volunteers in $ | how many people joined $ | the patient count of $
      questions: how many people are in $ | how big is $ | how many patients did $ sign up | n for $
    backward:
      phrases: trials with $ participants | studies of $ patients | the trials that signed up $ people
      questions: which trial has $ volunteers | what study took in $ patients | $ people joined which trial | trial with an n of $
  start:
    from: Trial
    to: date
    labels: start date | started on | study start | first enrolment date
    forward:
      roles: start date | launch date
      phrases: the day $ opened | the date $ got going | when $ began
      questions: when did $ begin | when did $ kick off | since when has $ been running | $ opened when
    backward:
      phrases: trials launched on $ | studies that opened in $ | the trials begun on $
      questions: what kicked off on $ | which studies began in $ | trials opening $ | $ saw the launch of which trial
chains:
  - +arm +drug = what is being tested in $ | what would I be given if I joined $ | $ study drugs
  - <drug <arm = where has $ been put to the test | trials of $
  - <condition +site = where can someone with $ join a study | hospitals recruiting $ patients
  - <sponsor +condition = which diseases does $ put money into | what illnesses is $ paying to have studied
  - +lead +employer = where does the doctor running $ work | $ chief investigator's institution
  - <extends +start = when did the follow-up to $ open | the study that continued $ began when
  - +extends +size = how many took part in the trial that $ continues | how big was the forerunner of $
  - <condition +arm +drug = what is being tried against $ | experimental medicines for $
  - <drug <arm +sponsor = who is paying to test $ | backers of research on the drug $
  - <drug <arm +condition = what is $ being tried for | which illnesses has $ been tested against
  - <employer <lead +condition = what diseases do doctors from $ lead studies on | staff of $ head trials into which illnesses
  - +condition <condition ! +sponsor = who funds the other trials in the disease $ targets | backers of other studies on the same illness as $
  - +extends +arm +drug = what were patients on before they rolled over into $ | drugs tested in the study that led to $
  - <drug <arm +lead +employer = where do the people leading tests of $ work | home institutions of the PIs trialling $
words:
  - +arm +drug = study drug | investigational product
  - <sponsor +condition = research area
