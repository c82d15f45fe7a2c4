# Model-labelled wordings. The format is described in models/README.md.
classes:
  Crime:
    nouns: crime | incident | case | offence
    names: CR-24-00871 | Canal Street Break-in | The Night Safe Job | occurrence 5519
  Person:
    nouns: person | individual | nominal
    names: Ray Dunphy | Marta Kowal | N-330912 | Little Joe
  Officer:
    nouns: officer | police officer | detective
    names: DS Amara Cole | PC 4471 | Inspector Lund | Sgt Law
  Station:
    nouns: station | precinct | police unit
    names: 14th Precinct | Bow Lane | Division K
  Area:
    nouns: area | neighbourhood | location
    names: Dockside | Beat 7C | Market Square | Old Town
  Arrest:
    nouns: arrest | custody record | booking
    names: AR-99120 | booking 4406 | CUS/23/118
  date:
    names: 2024-03-17 | 2021-10-31 | 1998
  number:
    names: 450 | 12000 | 86000
relations:
  victim:
    from: Crime
    to: Person
    labels: victim | committed against | has injured party | complainant
    flipped: victim of | harmed in
    forward:
      roles: victim | target | injured party
      phrases: the person hurt in $ | whoever was targeted in $ | the people who suffered from $
      questions: who got hurt in $ | who was targeted in $ | $ was done to whom | who was on the wrong end of $
    backward:
      phrases: the crimes against $ | offences $ fell prey to | the incidents that harmed $
      questions: what happened to $ | what did $ fall prey to | offences against $ | $ was targeted in which incidents
    sameTarget: other crimes against the same person as $ | incidents sharing a victim with $
  suspect:
    from: Crime
    to: Person
    labels: suspect | has person of interest | alleged offender
    flipped: suspected of | suspect in | implicated in
    forward:
      roles: suspect | alleged culprit
      phrases: the people in the frame for $ | whoever is thought to have done $ | the person blamed for $
      questions: who is in the frame for $ | who do police think did $ | $ is being pinned on whom | who is wanted over $
    backward:
      phrases: the jobs pinned on $ | crimes $ is thought to have done | the offences $ is wanted for
      questions: what is $ wanted for | what is $ supposed to have done | which jobs are pinned on $ | $ is in the frame for what
    sameSource: the alleged accomplices of $ | others in the frame with $
    sameTarget: other jobs pinned on the same person as $ | crimes sharing a suspect with $
  witness:
    from: Crime
    to: Person
    labels: witness | witnessed by | has eyewitness
    flipped: witnessed | witness to
    forward:
      roles: witness | eyewitness | onlooker
      phrases: the people who saw $ | anyone who watched $ happen | the bystanders at $
      questions: who saw $ | who was looking on during $ | who can testify about $ | $ was seen by whom
    backward:
      phrases: the incidents $ saw | crimes that happened in front of $ | the cases $ can testify about
      questions: what did $ see | what happened in front of $ | which cases can $ testify about | $ was a bystander at what
    sameSource: others who saw the same thing as $ | the fellow eyewitnesses of $
  investigator:
    from: Crime
    to: Officer
    labels: investigating officer | investigated by | officer in charge | assigned to
    flipped: investigates | has case | officer in charge of
    forward:
      roles: investigator | detective | case officer
      phrases: the detective working $ | whoever is looking into $ | the cop handling $
      questions: who is working $ | who is looking into $ | whose desk did $ land on | $ is being handled by whom
    backward:
      roles: case | caseload
      phrases: the cases $ is working | whatever $ is looking into | the files on the desk of $
      questions: what is $ working on | what is on the desk of $ | $ is looking into what | which files does $ handle
    sameTarget: other cases of the detective on $ | files on the same desk as $
  scene:
    from: Crime
    to: Area
    labels: location | occurred in | crime scene | incident area
    flipped: scene of | has incident
    forward:
      roles: scene | location
      phrases: the area where $ went down | the neighbourhood hit by $ | the part of town $ happened in
      questions: where did $ go down | which part of town was $ in | $ happened where | what neighbourhood was hit by $
    backward:
      phrases: the crimes in $ | trouble reported around $ | the incidents that hit $
      questions: what has gone down in $ | any trouble around $ | $ crime log | which offences took place in $
    sameTarget: other crimes in the same part of town as $ | incidents where $ happened
  supervisor:
    from: Officer
    to: Officer
    labels: supervisor | reports to | has commanding officer | supervised by
    flipped: supervises | commands | has subordinate
    forward:
      roles: boss | superior | guv | commander
      phrases: the officer $ answers to | whoever gives $ orders | the one directly over $
      questions: who does $ answer to | who gives $ orders | who is over $ | $ serves under whom | who do I complain to about $
    backward:
      roles: subordinate | squad | junior
      phrases: the officers under $ | everyone who answers to $ | the cops taking orders from $
      questions: who answers to $ | who does $ give orders to | who serves under $ | $ is the boss of whom
    sameTarget: officers under the same boss as $ | the squadmates of $
  station:
    from: Officer
    to: Station
    labels: stationed at | based at | has unit | officer station
    flipped: has officer | staffed by
    forward:
      roles: station | precinct | base
      phrases: the precinct $ works out of | the nick where $ is posted | the station $ clocks in at
      questions: where does $ work out of | which nick is $ from | $ is posted where | where does $ clock in
    backward:
      roles: officer | personnel
      phrases: the cops working out of $ | everyone posted to $ | the officers on the roster of $
      questions: who works out of $ | roster for $ | who is posted to $ | which cops are from $
    sameTarget: cops from the same precinct as $ | the station colleagues of $
  detainee:
    from: Arrest
    to: Person
    labels: arrestee | person arrested | has detainee | custody subject
    flipped: has arrest | detained in
    forward:
      roles: detainee | prisoner
      phrases: the person taken in during $ | whoever was cuffed in $ | the one held under $
      questions: who was taken in during $ | who got cuffed in $ | who is held under $ | $ is the booking of whom
    backward:
      roles: arrest | rap sheet | booking
      phrases: the times $ was picked up | the bookings of $ | custody records naming $
      questions: rap sheet of $ | what priors does $ have | which bookings name $ | show the times $ was picked up
  arresting:
    from: Arrest
    to: Officer
    labels: arresting officer | made by | effected by
    flipped: made arrest | arresting officer in
    forward:
      roles: arresting officer
      phrases: the cop who made $ | the officer credited with $ | whoever put the cuffs on in $
      questions: who made $ | who gets credit for $ | who put the cuffs on in $ | $ was whose collar
    backward:
      roles: collar | bust
      phrases: the collars of $ | busts made by $ | the bookings credited to $
      questions: what busts has $ made | collars for $ | which bookings are credited to $ | $ carried out which arrests
  grounds:
    from: Arrest
    to: Crime
    labels: for offence | in connection with | arrest grounds
    flipped: led to arrest | resulted in | has custody record
    forward:
      roles: grounds | reason
      phrases: the crime behind $ | the offence that led to $ | the case $ was made over
      questions: what was $ over | why was $ made | which case led to $ | $ relates to what crime
    backward:
      phrases: the arrests over $ | bookings arising from $ | the busts that followed $
      questions: what arrests came of $ | which bookings arose from $ | busts following $ | $ led to which detentions
  when:
    from: Crime
    to: date
    labels: date of offence | occurred on | incident date
    forward:
      roles: date
      questions: when did $ go down | what day was $ | $ happened when | how long ago was $
    backward:
      phrases: the crimes on $
      questions: what went down on $
  loss:
    from: Crime
    to: number
    labels: value stolen | loss amount | estimated loss
    forward:
      roles: haul | take
      questions: how much was taken in $ | what did they get away with in $ | how big was the haul from $ | $ netted how much
    backward:
      phrases: thefts worth $
      questions: which job netted $
chains:
  - <detainee +arresting = who nicked $ | which cop brought $ in | $ was busted by whom
  - <arresting +detainee = who has $ nicked | people $ put in cuffs
  - <detainee +grounds = what was $ picked up for | why is $ in the cells
  - <grounds +detainee = who was picked up for $ | people held over $
  - <victim +suspect = who is thought to have attacked $ | who robbed $ according to police
  - <suspect +victim = who is $ accused of harming | alleged targets of $
  - <victim +loss = how much was $ robbed of | what did $ lose to thieves
  - +investigator +station = which precinct is handling $ | $ is with what station
  - +investigator +supervisor = who is over the detective on $ | boss of whoever is working $
  - <detainee +grounds +witness = who saw what $ was picked up for | eyewitnesses in the case $ is held over
  - <detainee +arresting +supervisor = who does the cop that nicked $ answer to | boss of whoever brought $ in
  - <supervisor <arresting +detainee = who has the squad of $ brought in | people busted by officers under $
  - <scene <grounds +detainee = who has been picked up for crimes in $ | people held over trouble around $
  - <station <investigator +scene = where did the cases worked out of $ happen | neighbourhoods that detectives from $ are looking into
  - +suspect <suspect ! +victim = who was hurt in the other jobs pinned on the suspect in $ | victims of whatever else the person blamed for $ is wanted for
  - <victim <grounds +arresting +station = which precinct made the arrest for what happened to $ | station of the cop who caught the attacker of $
words:
  - <victim +suspect = alleged attacker | suspected assailant
  - <detainee +arresting = arresting officer | captor
