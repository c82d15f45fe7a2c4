# Model-labelled wordings. The format is described in models/README.md.
classes:
  Body:
    nouns: celestial body | astronomical object | world
    names: Europa | Kepler-452b | 67P/Churyumov-Gerasimenko | Mars | 2014 MU69
  Mission:
    nouns: mission | space mission | spaceflight
    names: Far Horizon 2 | STS-61 | Dawn | Lunar Polar Sample Return | Opportunity
  Agency:
    nouns: space agency | agency | organization
    names: ESA | Indian Space Research Organisation | Polar Orbit Ltd
  Rocket:
    nouns: launch vehicle | rocket | launcher
    names: Ariane 5 | Long March 3B | Electron | PSLV-XL
  Person:
    nouns: person | individual | people
    names: Yelena Sokol | Marcus T. Reed | Aiko Hoshino
  Seat:
    nouns: crew assignment | crew position | flight assignment
    names: CA-0412 | seat 3 of flight 88 | asg_19
  number:
    names: 1560 | 22800 | 3389.5
  date:
    names: 1977-09-05 | 2011 | July 1969
relations:
  orbits:
    from: Body
    to: Body
    labels: orbits | parent body | satellite of | revolves around | has primary
    flipped: has satellite | orbited by | child body
    forward:
      roles: primary | parent body | host
      phrases: the body $ goes around | whatever $ circles | the object $ is a satellite of
      questions: what does $ go round | $ is a moon of what | what holds $ in orbit | around what does $ revolve
    backward:
      roles: moon | satellite
      phrases: the objects circling $ | everything in orbit around $ | the bodies that revolve about $
      questions: what goes around $ | which moons does $ have | $ is orbited by what | what circles $
    sameTarget: the sibling moons of $ | other bodies circling the same object as $ | worlds that share a primary with $
  target:
    from: Mission
    to: Body
    labels: destination | target | has target body | sent to
    flipped: target of | destination of | explored by
    forward:
      roles: destination | target | goal
      phrases: the world $ was sent to | where $ is headed | the object $ set out to study
      questions: where is $ going | what was $ built to explore | $ was bound for where | where did they send $
    backward:
      phrases: the missions to $ | probes sent to study $ | flights bound for $
      questions: what has been sent to $ | which probes were aimed at $ | $ missions | $ is the goal of which flights
    sameTarget: other missions to the same place as $ | flights that share a destination with $
  flyby:
    from: Mission
    to: Body
    labels: flew by | gravity assist at | has flyby | swing-by body
    flipped: flown past by | flyby of | gave gravity assist to
    forward:
      roles: flyby body | gravity assist body
      phrases: the worlds $ passed on the way | bodies $ swung past | the planets $ used as a slingshot
      questions: what did $ pass en route | where did $ get a gravity boost | $ whizzed past what | which planets did $ slingshot around
    backward:
      phrases: the probes that swung past $ | missions that used $ as a slingshot | craft that skimmed by $
      questions: what flew past $ | which missions picked up speed at $ | $ was passed by which probes | flybys of $
  operator:
    from: Mission
    to: Agency
    labels: operator | operated by | has lead agency | mission owner
    flipped: operates | runs mission | operator of
    forward:
      roles: operator | agency
      phrases: the agency behind $ | whoever runs $ | the organisation in control of $
      questions: who runs $ | whose mission is $ | $ is managed by which agency | who is at the controls of $
    backward:
      roles: mission | project
      phrases: the missions run by $ | flights under $ | everything $ operates
      questions: what does $ fly | which missions belong to $ | what has $ sent up | $ is in charge of which probes
    sameTarget: other missions by the agency behind $ | flights with the same operator as $
  rocket:
    from: Mission
    to: Rocket
    labels: launch vehicle | launched on | has launcher | carrier rocket
    flipped: launched | carried mission | launch vehicle of
    forward:
      roles: rocket | launcher | booster | ride
      phrases: the rocket that lifted $ | whatever carried $ to space | the vehicle $ went up on
      questions: what did $ go up on | how did $ get off the ground | $ rode which rocket | what lofted $
    backward:
      roles: payload | launch
      phrases: the missions lofted by $ | everything that went up on $ | flights atop $
      questions: what has $ carried | which missions rode $ | $ put what into space | what lifted off aboard $
    sameTarget: missions that used the same rocket as $ | other payloads of the launcher of $
  discoverer:
    from: Body
    to: Person
    labels: discoverer | discovered by | first observed by
    flipped: discovered | discoverer of | has discovery
    forward:
      roles: discoverer | finder
      phrases: the astronomer who found $ | whoever first spotted $ | the person credited with detecting $
      questions: who found $ | who saw $ first | $ was detected by whom | who first picked out $
    backward:
      roles: discovery | find
      phrases: the objects found by $ | worlds $ first spotted | bodies credited to $
      questions: what did $ find | which objects did $ detect | $ was first to see what | $ discoveries
    sameTarget: other finds by whoever spotted $ | objects with the same discoverer as $
  seatOn:
    from: Seat
    to: Mission
    labels: mission | assigned to mission | for flight
    flipped: has crew assignment | crew slot | crew position
    forward:
      roles: mission | flight
      phrases: the flight $ is for | the mission that $ belongs to | the mission named in $
      questions: which flight is $ for | $ is a place on what mission | what mission does $ concern | which mission has the slot $
    backward:
      roles: crew slot | crew assignment
      phrases: the crew positions on $ | seats aboard $ | assignments for $
      questions: what crew slots does $ have | list the seats on $ | which assignments are for $ | $ crew positions
  astronaut:
    from: Seat
    to: Person
    labels: astronaut | filled by | has crew member | assignee
    flipped: holds assignment | assigned as | fills
    forward:
      roles: astronaut | holder | occupant
      phrases: the person who filled $ | whoever got $ | the astronaut picked for $
      questions: who got $ | who was picked for $ | $ went to whom | who filled $
    backward:
      roles: assignment | posting
      phrases: the seats held by $ | crew positions given to $ | the slots $ filled
      questions: which seats has $ held | what assignments did $ get | $ filled which slots | postings of $
  launched:
    from: Mission
    to: date
    labels: launch date | launched on date | liftoff time | start date
    forward:
      roles: launch date | liftoff date
      questions: when did $ blast off | when did $ leave earth | $ went up when | what day was liftoff for $
    backward:
      phrases: missions launched in $ | flights that lifted off on $
      questions: what went up in $ | which mission blasted off on $
  radius:
    from: Body
    to: number
    labels: mean radius | radius km | has radius
    forward:
      roles: radius | size
      questions: how big is $ | how many km from centre to surface is $ | how large is $ | $ radius
    backward:
      phrases: bodies with a radius of $ | worlds measuring $ km in radius
      questions: which object has a radius of $ | what measures $ km from core to surface
  payload:
    from: Rocket
    to: number
    labels: maximum payload | max payload to orbit | lift capacity
    forward:
      roles: maximum payload | lift capacity
      questions: how much can $ lift | what is the heaviest load $ can take | how many kilos does $ get to orbit | $ can haul how much
    backward:
      phrases: rockets that can lift $ kg | launchers rated for $
      questions: which rocket tops out at $ kg | what can carry $ kilos to orbit
chains:
  - <seatOn +astronaut = who flew on $ | who was aboard $ | $ crew
  - <astronaut +seatOn = what did $ fly on | which missions was $ part of
  - <target +operator = who has sent something to $ | agencies exploring $
  - <orbits <target = missions to the moons of $ | what has been sent to things circling $
  - +rocket +payload = how much can the rocket under $ lift | $ launcher capacity
  - <astronaut +seatOn +target = where in space has $ been sent | destinations of the flights $ was on
  - <astronaut +seatOn +launched = when did $ go to space | $ blasted off when
  - <target <seatOn +astronaut = who has flown to $ | astronauts on $ missions
  - <operator +target +discoverer = who found the worlds $ is exploring | discoverers of the places $ sends probes to
  - <orbits <flyby +rocket = what launched the probes that swung past moons of $ | rockets behind flybys of $ satellites
  - <astronaut +seatOn <seatOn +astronaut ! = who else was on board with $ | who shared a flight with $
words:
  - <seatOn +astronaut = crew | crew member
  - <astronaut +seatOn <seatOn +astronaut ! = crewmate
  - <astronaut +seatOn = spaceflight
