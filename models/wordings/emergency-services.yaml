# Model-labelled wordings. The format is described in models/README.md.
classes:
  Incident:
    nouns: incident | emergency | call
    names: INC-240117-044 | Mill Lane warehouse fire | M6 pile-up | Cat In Tree
  Dispatch:
    nouns: dispatch | deployment | mobilisation
    names: DSP-90211 | turnout 17 | assignment 4402
  Unit:
    nouns: unit | vehicle | appliance
    names: Engine 12 | Medic 4 | Rescue One | KT21P1
  Station:
    nouns: station | base | depot
    names: Station 9 | Harbour Road | Central Fire Hall | North Ambulance Post
  Person:
    nouns: responder | person | officer
    names: Capt. Dana Reyes | Sam Burns | PC 4471 | Ifeoma Eze
  District:
    nouns: district | area | response zone
    names: Old Town | Zone 3 | Eastfield | West End
  Hospital:
    nouns: hospital | receiving facility | emergency department
    names: Royal Infirmary | Mercy General | St Luke's
  number:
    names: 8 | 14 | 3
  date:
    names: 2024-01-17 | 2022-12-31 | 2023
relations:
  incident:
    from: Dispatch
    to: Incident
    labels: for incident | responds to | dispatch incident | call reference
    flipped: has dispatch | response
    forward:
      roles: incident | call
      phrases: the emergency behind $ | the call that prompted $ | the job $ was for
      questions: what was $ for | which call prompted $ | why did $ go out | $ answered what emergency
    backward:
      roles: dispatch | turnout
      phrases: the turnouts for $ | deployments prompted by $ | the dispatch records of $
      questions: which turnouts were logged for $ | dispatch records of $ | $ prompted which deployments | what mobilisations did $ need
  unit:
    from: Dispatch
    to: Unit
    labels: unit dispatched | assigned unit | resource | mobilised vehicle
    flipped: dispatched in | has assignment
    forward:
      roles: unit | vehicle
      phrases: the rig sent on $ | the vehicle that rolled for $ | the crew given $
      questions: which rig took $ | what rolled for $ | $ went to which vehicle | who was sent on $
    backward:
      roles: turnout | assignment
      phrases: the turnouts of $ | deployments given to $ | the runs logged by $
      questions: what turnouts has $ logged | assignments of $ | $ was given which deployments | run sheet for $
  base:
    from: Unit
    to: Station
    labels: based at | home station | stationed at | quarters
    flipped: houses unit | has appliance
    forward:
      roles: base | home station | firehouse
      phrases: the station $ runs out of | the place $ is parked | the quarters of $
      questions: where does $ run out of | where is $ parked between calls | $ belongs to which house | where does $ return to
    backward:
      roles: rig | vehicle | appliance
      phrases: the rigs parked at $ | vehicles running out of $ | the fleet of $
      questions: what runs out of $ | what is in the bays at $ | $ keeps which vehicles | rigs at $
    sameTarget: other rigs from the same house as $ | vehicles parked with $
  crew:
    from: Person
    to: Unit
    labels: crew member of | rides on | assigned to unit | serves on
    flipped: has crew | staffed by
    forward:
      roles: rig | unit
      phrases: the rig $ rides | the vehicle $ works on | the truck with $ aboard
      questions: what does $ ride | which truck is $ on | $ works aboard what | what rig is $ rostered to
    backward:
      roles: crew member | crew
      phrases: the people aboard $ | those who ride $ | the team staffing $
      questions: who rides $ | who is aboard $ | $ is staffed by whom | roster for $
    sameTarget: the crewmates of $ | others on the same rig as $
  boss:
    from: Person
    to: Person
    labels: reports to | supervisor | commanding officer | under command of
    flipped: commands | supervises | subordinate
    forward:
      roles: boss | superior | chief
      phrases: the officer above $ | whoever gives $ orders | the person $ answers to
      questions: who does $ answer to | who gives $ orders | $ serves under whom | who is one rung above $
    backward:
      roles: subordinate | junior
      phrases: the people under $ | those taking orders from $ | responders who answer to $
      questions: who answers to $ | who does $ give orders to | $ is in charge of whom | who serves under $
    sameTarget: others under the same officer as $ | responders who share a boss with $
  commander:
    from: Incident
    to: Person
    labels: incident commander | commanded by | officer in charge | led by
    flipped: commanded incident | in charge of
    forward:
      roles: commander | officer in charge
      phrases: whoever ran the scene at $ | the officer calling the shots at $ | the person who directed $
      questions: who ran the scene at $ | who called the shots at $ | $ was directed by whom | who took charge of $
    backward:
      phrases: the scenes $ ran | emergencies directed by $ | the jobs $ took charge of
      questions: which scenes did $ run | where did $ call the shots | $ took charge of what | jobs directed by $
    sameTarget: other scenes run by the commander of $ | incidents with the same officer in charge as $
  logger:
    from: Incident
    to: Person
    labels: call taker | logged by | call handled by | received by
    flipped: took call | logged incident
    forward:
      roles: call taker | operator
      phrases: whoever picked up the phone for $ | the operator who logged $ | the person who answered the call about $
      questions: who picked up the phone for $ | who logged $ | $ was phoned in to whom | which operator got $
    backward:
      phrases: the calls $ picked up | emergencies phoned in to $ | the jobs logged by $
      questions: which calls did $ pick up | what was phoned in to $ | $ logged what | calls answered by $ in the control room
  district:
    from: Incident
    to: District
    labels: location | occurred in | incident area | in district
    flipped: has incident | scene of
    forward:
      roles: location | scene | neighbourhood
      phrases: the part of town where $ happened | the area of $ | the neighbourhood hit by $
      questions: where did $ happen | what part of town was $ in | $ was where | which neighbourhood had $
    backward:
      roles: emergency | incident
      phrases: the emergencies in $ | calls from $ | what has gone wrong in $
      questions: what has happened in $ | which calls came from $ | trouble in $ | $ has seen which emergencies
    sameTarget: other emergencies in the same area as $ | calls from the same part of town as $
  covers:
    from: Station
    to: District
    labels: covers | serves area | first due area | protects
    flipped: covered by | served by
    forward:
      roles: patch | turf | territory
      phrases: the areas $ protects | the ground $ is first due in | the neighbourhoods relying on $
      questions: what is the patch of $ | which areas rely on $ | $ looks after where | where is $ first due
    backward:
      roles: local station
      phrases: the station protecting $ | the house that answers calls in $ | the base $ relies on
      questions: who protects $ | which house is first due in $ | $ relies on what station | where does help for $ come from
    sameSource: other areas protected by the same station as $ | districts sharing a station with $
  hospital:
    from: Incident
    to: Hospital
    labels: casualties taken to | receiving hospital | conveyed to | transport destination
    flipped: received casualties from | receiving hospital for
    forward:
      roles: receiving hospital
      phrases: the hospital that took the injured from $ | the place victims of $ were rushed | the ER used for $
      questions: where were the injured from $ taken | who treated the victims of $ | $ sent patients where | which ER took those hurt in $
    backward:
      phrases: the emergencies that sent patients to $ | incidents whose victims went to $ | the calls ending at $
      questions: which emergencies sent patients to $ | what calls ended at $ | $ took the injured from what | incidents whose victims were rushed to $
  minutes:
    from: Dispatch
    to: number
    labels: response time | minutes to arrive | time to scene
    forward:
      roles: response time
      phrases: the minutes $ took | the travel time on $ | how long $ took to arrive
      questions: how long did $ take | how quick was $ | minutes to scene for $ | $ got there how fast
    backward:
      phrases: turnouts that took $ minutes | runs arriving in $ minutes | the $ minute responses
      questions: which turnout took $ minutes | what arrived in $ min | $ minute responses | runs timed at $
  date:
    from: Incident
    to: date
    labels: reported on | incident date | call received
    forward:
      roles: date
      phrases: the day of $ | the date $ was phoned in | when $ happened
      questions: when did $ happen | when was $ phoned in | $ was on what day | when did the alarm go for $
    backward:
      phrases: the emergencies of $ | calls that came in on $ | incidents dated $
      questions: what happened on $ | which calls came in on $ | log for $ | emergencies in $
chains:
  - <incident +unit = which rigs went to $ | what was sent to $ | vehicles at $
  - <unit +incident = what calls did $ go on | where has $ been called out to
  - <incident +minutes = how long did help take to reach $ | how fast did crews get to $
  - +crew +base = which house does $ work out of | where does $ report for duty
  - +commander +boss = who is above the officer who ran $ | boss of whoever took charge at $
  - <boss +crew = which rigs do the people under $ ride | trucks staffed by those answering to $
  - <district +hospital = where do the injured from $ get taken | hospitals used for emergencies in $
  - <incident +unit <crew = who was on scene at $ | which firefighters attended $
  - <incident +unit +base = which stations turned out for $ | where did the rigs at $ come from
  - +crew <unit +incident = what calls has $ been on | emergencies $ attended
  - <base <unit +minutes = how quick are the rigs from $ | response times out of $
  - <covers <base <crew = who would turn up to a fire in $ | crews of the station protecting $
  - +boss <boss ! +crew = what do the others under the boss of $ ride | rigs of people with the same chief as $
  - <base <unit +incident +district = which neighbourhoods have rigs from $ been sent to | parts of town where $ has turned out
words:
  - +crew <crew ! = crewmate | partner
  - <incident +unit <crew = responder | first responder
  - +crew +base = home station
