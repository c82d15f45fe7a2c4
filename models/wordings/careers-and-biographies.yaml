# Model-labelled wordings. The format is described in models/README.md.
classes:
  Person:
    nouns: person | individual | professional
    names: Ada Whitcombe | Rajiv Menon | C. J. Okoro | Hope Baker
  Job:
    nouns: position | employment | career station | tenure
    names: POS-3318 | stint 2009-14 | Second Term at the Bank
  Organization:
    nouns: organization | employer | company
    names: Bell Labs | Ministry of Supply | KPMG | Good Energy
  Role:
    nouns: role | job title | occupation
    names: chief engineer | CFO | foreign correspondent | head of people
  School:
    nouns: university | college | educational institution
    names: MIT | Girton College | Open University | Sciences Po
  Place:
    nouns: place | city | town
    names: Lagos | Dundee | Santa Fe | Reading
  Biography:
    nouns: biography | life story | profile
    names: A Life in Numbers | ODNB 40217 | The Woman Who Said No | Late Starter
  date:
    names: 1974-09-01 | 2009 | 2021-01-15
  number:
    names: 32000 | 87500 | 240000
relations:
  held:
    from: Person
    to: Job
    labels: position held | has employment | career station | work history
    flipped: held by | employee | incumbent
    forward:
      roles: stint | job | cv entry
      phrases: the jobs $ has had | the stints on the cv of $ | the posts $ filled
      questions: what is on the cv of $ | which posts has $ filled | track record of $ | what jobs has $ had
    backward:
      roles: holder | occupant
      phrases: the person who filled $ | whoever has $ on their cv | the one hired for $
      questions: who filled $ | whose cv lists $ | who was hired for $ | $ went to whom
    sameSource: the other jobs of whoever filled $ | stints on the same cv as $
  employer:
    from: Job
    to: Organization
    labels: employer | at organization | position with
    flipped: has position | employer in | offers post
    forward:
      roles: employer | workplace
      phrases: the outfit $ was with | the firm that paid for $ | the place $ was spent at
      questions: who was $ with | where was $ spent | $ was on whose payroll | which outfit offered $
    backward:
      roles: post | position
      phrases: the jobs at $ | stints spent with $ | the posts on the payroll of $
      questions: what posts are there at $ | which stints were spent with $ | jobs at $ | $ has had which positions on its payroll
  role:
    from: Job
    to: Role
    labels: job title | in role | has function | capacity
    flipped: title of | role in
    forward:
      roles: title | function
      phrases: the title that came with $ | the capacity served in during $ | what the business card said for $
      questions: what title came with $ | what kind of work was $ | $ was in what capacity | what did the business card say for $
    backward:
      phrases: the stints as $ | jobs titled $ | the spells spent working as $
      questions: which jobs were as $ | $ posts | what stints carry the title $ | spells as $
  started:
    from: Job
    to: date
    labels: start date | from | appointed on
    forward:
      roles: first day | start
      questions: when did $ begin | $ dates from when | when was day one of $ | what year did $ get under way
    backward:
      phrases: jobs that began in $
      questions: which stints got under way in $
  salary:
    from: Job
    to: number
    labels: salary | highest pay | annual compensation
    forward:
      roles: pay | wage | salary
      questions: how much did $ pay | how lucrative was $ | what did $ bring in | $ was worth how much a year
    backward:
      phrases: jobs paying $
      questions: which post brought in $
  succeeded:
    from: Person
    to: Person
    labels: succeeded | replaces | has predecessor | took over from
    flipped: succeeded by | replaced by | has successor
    forward:
      roles: predecessor | forerunner
      phrases: the person whose shoes $ filled | whoever had the job before $ | the one who made way for $
      questions: whose shoes did $ fill | who had the job before $ | who made way for $ | $ inherited the desk of whom | who handed over to $
    backward:
      roles: successor | replacement
      phrases: the person who filled the shoes of $ | whoever had the job after $ | the one $ made way for
      questions: who filled the shoes of $ | who had the job after $ | who did $ make way for | who stepped in when $ left | $ passed the baton to whom
  mentor:
    from: Person
    to: Person
    labels: mentor | mentored by | protege of | trained under
    flipped: mentored | has protege | mentor of
    forward:
      roles: mentor | guide | coach
      phrases: whoever showed $ the ropes | the person who groomed $ | the one $ learned the trade from
      questions: who showed $ the ropes | who gave $ a leg up | who did $ learn the trade from | $ was groomed by whom
    backward:
      roles: protege | mentee | apprentice
      phrases: the people $ groomed | those who learned the trade from $ | the talents $ brought on
      questions: who did $ groom | who learned the trade from $ | whose careers did $ launch | $ gave a leg up to whom
    sameTarget: others groomed by the same person as $ | the fellow proteges of $
  educated:
    from: Person
    to: School
    labels: educated at | alma mater | alumnus of | studied at
    flipped: alumni | has graduate | educated
    forward:
      roles: alma mater | college | old school
      phrases: the college $ went to | the place $ got a degree from | the campus where $ spent student days
      questions: where did $ go to college | where is the degree of $ from | $ graduated where | where did $ spend student days
    backward:
      roles: graduate | alumnus | old student
      phrases: the people who went to $ | anyone with a degree from $ | the products of $
      questions: who went to $ | who has a degree from $ | $ grads | who came out of $
    sameTarget: people who went to the same college as $ | the fellow alumni of $
  born:
    from: Person
    to: Place
    labels: place of birth | born in | birthplace
    flipped: birthplace of | has native
    forward:
      roles: birthplace | home town
      phrases: the town $ hails from | the place where $ started life | the native city of $
      questions: where is $ from | where did $ start life | $ is a native of where | which town produced $
    backward:
      roles: native | son or daughter
      phrases: the people who hail from $ | natives of $ | those who started life in $
      questions: who comes from $ | who has $ produced | famous sons and daughters of $ | who started life in $
    sameTarget: people from the same town as $ | others who started life where $ did
  died:
    from: Person
    to: Place
    labels: place of death | died in | death place
    flipped: death place of | place of death of
    forward:
      roles: place of death
      phrases: the town where $ passed away | the place $ breathed their last | the city where the life of $ ended
      questions: where did $ pass away | where did $ breathe their last | $ met their end where | where did the life of $ end
    backward:
      phrases: the people who passed away in $ | those who met their end in $ | anyone whose life ended in $
      questions: who passed away in $ | who met their end in $ | whose life ended in $ | deaths in $
  subject:
    from: Biography
    to: Person
    labels: subject | biography of | about | portrays
    flipped: has biography | subject of | profiled in
    forward:
      roles: subject | protagonist
      phrases: the person whose life $ tells | whoever $ is about | the figure chronicled in $
      questions: whose life does $ tell | who is $ about | who gets chronicled in $ | $ is the story of whom
    backward:
      roles: biography | life story
      phrases: the books about $ | accounts of the life of $ | the profiles written on $
      questions: what can I read about $ | where is the life of $ told | books on $ | $ is chronicled in what
    sameTarget: other accounts of the life told in $ | books about the same person as $
  author:
    from: Biography
    to: Person
    labels: author | written by | biographer
    flipped: wrote | author of
    forward:
      roles: author | writer
      phrases: whoever penned $ | the person with the byline on $ | the writer who researched $
      questions: who penned $ | whose byline is on $ | $ is by whom | who put $ together
    backward:
      phrases: the books by $ | lives penned by $ | profiles with the byline of $
      questions: what has $ penned | books by $ | which profiles carry the byline of $ | $ put together which lives
chains:
  - +held +employer = where has $ worked | who has had $ on the payroll | $ employers
  - <employer <held = who has worked at $ | $ staff past and present
  - +held +role = what has $ worked as | what does $ do for a living
  - <role <held = who has been $ | people who served as $
  - +held +salary = how much did $ make | what was $ earning
  - +held +started = when was $ hired | when did $ take up each post
  - <subject +author = who wrote the life of $ | who has written about $
  - <author +subject = whose lives has $ told | who has $ written about
  - <succeeded +educated = where did the person who came after $ study | alma mater of the replacement for $
  - <educated +held +employer = where do graduates of $ end up working | who hires from $
  - <employer <held +educated = where does $ recruit from | colleges the staff of $ went to
  - +succeeded +held +role = what titles did the person before $ have | jobs done by whoever made way for $
  - <mentor +held +employer = where did the people $ groomed find work | employers of the proteges of $
  - +subject +mentor +born = where is the person who trained the subject of $ from | home town of the mentor of whoever $ is about
  - +held +employer <employer <held ! = who else has worked where $ did | former colleagues of $ | people who share an employer with $
words:
  - +held +employer = employer | workplace
  - <employer <held = employee | staffer
  - <subject +author = biographer
  - +held +employer <employer <held ! = colleague | co-worker
  - +held +salary = salary | earnings
