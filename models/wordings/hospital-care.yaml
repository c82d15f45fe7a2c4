# Model-labelled wordings. The format is described in models/README.md.
classes:
  Patient:
    nouns: patient | inpatient | service user
    names: Rosa Delgado | MRN 0048213 | Henry Bell | Mrs Adeyemi
  Stay:
    nouns: admission | encounter | hospital stay | episode of care
    names: ADM-77120 | visit 2024/0913 | E5531
  Doctor:
    nouns: doctor | physician | practitioner | clinician
    names: Dr Amal Haddad | J. P. Whitcombe | Grace Young | Prof. Sato
  Ward:
    nouns: ward | care unit | unit
    names: 4 West | Nightingale Ward | NICU | Short Stay
  Hospital:
    nouns: hospital | medical centre | facility
    names: St Brendan's | Mercy General | Royal Northern Infirmary
  Diagnosis:
    nouns: diagnosis | condition | problem
    names: pneumonia | I21.4 | broken hip | acute kidney injury
  number:
    names: 24 | 8 | 36
  date:
    names: 2024-02-11 | 3 May 2023 | 2022
relations:
  patient:
    from: Stay
    to: Patient
    labels: patient | subject | admission of | for patient
    flipped: has admission | has encounter | hospitalised in
    forward:
      roles: patient
      phrases: the person admitted in $ | whoever was hospitalised under $ | the patient on $
      questions: who was admitted in $ | whose stay is $ | $ concerns which person | who is $ for
    backward:
      roles: admission | stay | hospitalisation | visit
      phrases: the times $ was in hospital | admissions for $ | the episodes on file for $
      questions: what stays has $ had | show the hospital history of $ | which encounters involve $ | $ admissions
  attending:
    from: Stay
    to: Doctor
    labels: attending physician | attended by | has responsible clinician | consultant in charge
    flipped: attends | responsible for | attending for
    forward:
      roles: attending | treating doctor | consultant
      phrases: the doctor in charge of $ | whoever handled $ | the clinician responsible for $
      questions: who looked after $ | who was in charge during $ | $ was under which consultant | who managed $
    backward:
      roles: case
      phrases: the admissions handled by $ | stays under the care of $ | the cases $ managed
      questions: which stays was $ in charge of | what is on the caseload of $ | $ attended which admissions | what cases did $ take
    sameTarget: other admissions under the doctor handling $ | stays with the same attending as $
  referrer:
    from: Stay
    to: Doctor
    labels: referred by | referrer | has referring physician | referral source
    flipped: referred | made referral | referrer of
    forward:
      roles: referrer | referring doctor
      phrases: the doctor who sent in $ | whoever wrote the referral for $ | the clinician who referred $
      questions: who referred $ | on whose referral was $ | $ was sent in by whom | who asked for $
    backward:
      roles: referral
      phrases: the admissions referred by $ | cases $ sent in | stays that began with a letter from $
      questions: which cases did $ send to hospital | what has $ referred | which admissions came via $ | $ referrals
  gp:
    from: Patient
    to: Doctor
    labels: general practitioner | registered with | has primary care provider | family doctor
    flipped: gp of | has registered patient | primary care provider for
    forward:
      roles: gp | family doctor | pcp | regular doctor
      phrases: the doctor $ is registered with | whoever $ sees for routine care | the family physician of $
      questions: who is $ registered with | who does $ go to for check-ups | $ is on whose list | who provides primary care for $
    backward:
      roles: registered patient
      phrases: the people on the list of $ | patients registered with $ | everyone whose gp is $
      questions: who has $ as their family doctor | who is signed up with $ | $ is gp to whom | who is on the books of $
    sameTarget: patients with the same gp as $ | others registered with the family doctor of $
  ward:
    from: Stay
    to: Ward
    labels: ward | admitted to | has location | encounter unit
    flipped: hosts stay | ward admission | location of
    forward:
      roles: ward | unit
      phrases: the ward where $ took place | the unit that took $ | where $ was spent
      questions: which ward was $ on | where was the bed for $ | $ went to which unit | where did $ take place
    backward:
      roles: admission
      phrases: the stays on $ | admissions to $ | cases taken by $
      questions: which admissions went to $ | what stays has $ hosted | $ intake | which cases were placed on $
    sameTarget: other stays on the same ward as $ | admissions that shared a unit with $
  diagnosis:
    from: Stay
    to: Diagnosis
    labels: diagnosis | reason for admission | has primary diagnosis | admitted for
    flipped: diagnosed in | reason for | diagnosis of
    forward:
      roles: diagnosis | reason | cause
      phrases: the condition behind $ | what was diagnosed during $ | the problem that prompted $
      questions: what was $ for | why did $ happen | what did they find during $ | $ was coded as what
    backward:
      roles: case
      phrases: the admissions for $ | stays due to $ | $ cases
      questions: which stays were because of $ | in which encounters was $ found | list hospitalisations for $ | $ led to which admissions
    sameTarget: stays with the same diagnosis as $ | other admissions for the problem behind $
  hospital:
    from: Ward
    to: Hospital
    labels: hospital | part of | belongs to facility | ward of
    flipped: has ward | operates unit | includes
    forward:
      roles: hospital | site
      phrases: the hospital that houses $ | the facility $ is part of | the site running $
      questions: which hospital is $ in | where do I find $ | $ belongs to which site | who runs $
    backward:
      roles: ward | unit
      phrases: the wards at $ | units inside $ | the wards $ runs
      questions: what wards does $ have | which units are at $ | $ is made up of which wards | list the units in $
    sameTarget: the other wards in the same hospital as $ | units on the same site as $
  supervisor:
    from: Doctor
    to: Doctor
    labels: supervised by | clinical supervisor | reports to | has supervisor
    flipped: supervises | supervisor of | has trainee
    forward:
      roles: supervisor | boss | senior
      phrases: the doctor $ trains under | whoever oversees $ | the senior $ answers to
      questions: who does $ answer to | who signs off the work of $ | $ works under whom | who oversees $
    backward:
      roles: trainee | junior | resident
      phrases: the doctors working under $ | everyone $ oversees | juniors trained by $
      questions: who works under $ | who does $ supervise | $ is training whom | who answers to $
    sameTarget: the fellow trainees of $ | doctors with the same supervisor as $
  beds:
    from: Ward
    to: number
    labels: bed count | number of beds | maximum occupancy | capacity
    forward:
      roles: capacity | bed count | size
      questions: how many beds are on $ | how big is $ | how many patients can $ hold at most | $ has room for how many
    backward:
      phrases: wards with $ beds | units that hold $ patients
      questions: which ward has $ beds | which unit has room for $
  admitted:
    from: Stay
    to: date
    labels: admission date | admitted on | period start
    forward:
      roles: admission date | start date | first day
      questions: when did $ begin | what day was check-in for $ | $ started when | when was $ opened
    backward:
      phrases: stays that began on $ | admissions dated $
      questions: which stays started on $ | what came in on $
  discharged:
    from: Stay
    to: date
    labels: discharge date | discharged on | period end
    forward:
      roles: discharge date | end date | last day
      questions: when did $ end | $ finished when | what day was $ closed | when was going-home day for $
    backward:
      phrases: stays that ended on $ | discharges dated $
      questions: which stays finished on $ | which admissions were closed on $
chains:
  - <patient +attending = who treated $ in hospital | which consultant was $ under | who looked after $ as an inpatient
  - <patient +diagnosis = why was $ in hospital | what was wrong with $ | $ came in with what
  - <patient +discharged = when did $ go home | when was $ let out
  - <patient +admitted = when was $ brought in | $ went into hospital when
  - <ward +patient = who has stayed on $ | $ patients
  - <referrer +patient = who did $ send to hospital | people referred by $
  - <patient +ward +hospital = which hospital was $ taken to | $ stayed at what hospital
  - <hospital <ward +attending = which doctors look after inpatients at $ | attendings across the wards of $
  - <diagnosis +patient +gp = family doctors of people admitted with $ | who are the $ patients registered with
  - <gp <patient +diagnosis = what do people on the list of $ get hospitalised for | admission reasons for patients whose gp is $
  - <supervisor <attending +patient = who was treated by the juniors of $ | inpatients seen by doctors training under $
  - <patient +ward <ward +patient ! = who else has been on the same ward as $ | other patients from the unit $ stayed in
words:
  - <patient +attending = hospital doctor | treating physician
  - <attending +patient = inpatient
  - <patient +ward <ward +patient ! = ward mate
