# Model-labelled wordings. The format is described in models/README.md.
classes:
  Flight:
    nouns: flight | service | scheduled flight
    names: BA117 | QF 9 | the Morning Shuttle | NW-2204
  Airport:
    nouns: airport | aerodrome | airfield
    names: Heathrow | JFK | Port Ellis International | EDDM | Love Field
  Airline:
    nouns: airline | carrier | air operator
    names: Northwind Air | KLM | Blue Islands | Go First
  Aircraft:
    nouns: aircraft | airframe | plane
    names: G-XLEA | N738MA | Spirit of Dunedin | MSN 4412
  Model:
    nouns: aircraft type | aircraft model | design
    names: A320neo | 737-800 | Twin Otter | Dash 8 Q400
  Pilot:
    nouns: pilot | crew member | person
    names: Elena Rossi | D. K. Mensah | Tom Bright | Yuki Sato
  Duty:
    nouns: crew assignment | duty | roster entry
    names: DUTY-5521 | pairing 88A | RST-0193
  number:
    names: 6300 | 180 | 14800
  date:
    names: 2024-03-18T07:45 | 2023-11-02 | 2025-01-09
relations:
  origin:
    from: Flight
    to: Airport
    labels: origin | departs from | departure airport | from airport
    flipped: departure | origin of | has outbound flight
    forward:
      roles: origin | starting point | point of departure
      phrases: the airport $ leaves from | the place where $ takes off | wherever $ starts
      questions: where does $ take off | where do I board $ | where is $ coming from | $ leaves out of where
    backward:
      roles: departure | outbound flight
      phrases: flights out of $ | services leaving $ | everything taking off from $
      questions: what leaves $ | what can I catch from $ | which flights start at $ | $ departures board
    sameTarget: flights leaving the same airport as $ | other departures from where $ takes off
  destination:
    from: Flight
    to: Airport
    labels: destination | arrives at | arrival airport | to airport
    flipped: arrival | destination of | has inbound flight
    forward:
      roles: destination | final stop
      phrases: the airport where $ lands | the place $ is bound for | wherever $ touches down
      questions: where does $ land | where is $ headed | where do I pick up someone on $ | $ goes to where
    backward:
      roles: arrival | inbound flight
      phrases: flights into $ | services bound for $ | everything landing at $
      questions: what lands at $ | which flights get me to $ | what is coming in to $ | $ arrivals
    sameTarget: flights going to the same place as $ | other arrivals where $ lands
  alternate:
    from: Flight
    to: Airport
    labels: alternate airport | diverts to | has alternate | diversion field
    flipped: alternate for | diversion airport of
    forward:
      roles: alternate | backup airport | fallback
      phrases: the airport $ would divert to | the fallback field for $ | the plan b airport of $
      questions: where would $ divert | where does $ go if it cannot land | what is the backup field for $ | in bad weather $ ends up where
    backward:
      phrases: flights that would divert to $ | services with $ as a fallback | the flights keeping $ as a backup
      questions: what might divert to $ | which flights have $ as plan b | $ is the fallback for what | which services list $ as their backup
  operator:
    from: Flight
    to: Airline
    labels: operated by | carrier | airline | has operator
    flipped: operates | runs flight | carrier of
    forward:
      roles: carrier | airline | operator
      phrases: the airline running $ | the company that flies $ | the carrier behind $
      questions: who runs $ | which airline is $ with | whose flight is $ | $ is flown by which company
    backward:
      roles: flight | service | schedule
      phrases: $ flights | services run by $ | everything on the timetable of $
      questions: what does $ operate | which services are run by $ | what can I book with $ | show the timetable of $
    sameTarget: flights on the same airline as $ | other services by the carrier of $
  equipment:
    from: Flight
    to: Aircraft
    labels: aircraft | flown with | assigned aircraft | equipment
    flipped: assigned to flight | used on | flies
    forward:
      roles: plane | tail | jet | aircraft
      phrases: the plane used for $ | the jet doing $ | the tail number on $
      questions: which plane is doing $ | what tail is on $ | which jet will I board for $ | $ uses which airframe
    backward:
      roles: rotation | leg
      phrases: the legs flown by $ | trips $ is used on | services that use $
      questions: which legs does $ fly | what is $ scheduled on | $ is used for which services | what trips has $ made
    sameTarget: flights using the same plane as $ | other legs of the jet on $
  model:
    from: Aircraft
    to: Model
    labels: aircraft type | model | is of type | has type designation
    flipped: has airframe | type of | example built
    forward:
      roles: type | model | make
      phrases: the kind of plane $ is | the design $ was built to | the sort of jet $ is
      questions: what kind of plane is $ | what make is $ | $ is what sort of jet | which design is $ an example of
    backward:
      roles: example | airframe
      phrases: planes of type $ | every $ built | the individual $ jets
      questions: which planes are a $ | list the registrations of type $ | what examples of $ exist | $ tail numbers
    sameTarget: planes of the same type as $ | other jets of $'s kind
  derivedFrom:
    from: Model
    to: Model
    labels: developed from | variant of | based on | has base model
    flipped: developed into | has variant | basis for
    forward:
      roles: base model | forerunner | parent design
      phrases: the design $ grew out of | the type $ is based on | the original behind $
      questions: what is $ based on | what did $ evolve from | $ is a stretch of what | which older design led to $
    backward:
      roles: variant | derivative | spin-off
      phrases: types developed from $ | designs that grew out of $ | later versions of $
      questions: what was $ developed into | which types descend from $ | what did $ spawn | $ was the basis for what
    sameTarget: other variants of the design behind $ | types with the same base model as $
  hub:
    from: Airline
    to: Airport
    labels: hub | based at | has main base | home airport
    flipped: hub for | base of | home carrier
    forward:
      roles: hub | base | home airport
      phrases: the airport $ is based at | the place $ routes its connections through | $'s home field
      questions: where is $ based | where do you change planes with $ | which airport is home to $ | $ hubs where
    backward:
      roles: home carrier | resident airline
      phrases: airlines based at $ | carriers that hub at $ | the operators calling $ home
      questions: who is based at $ | whose hub is $ | which carriers call $ home | $ is the main base of whom
    sameTarget: airlines sharing a hub with $ | other carriers based where $ is
  dutyFlight:
    from: Duty
    to: Flight
    labels: flight | for flight | duty flight | covers
    flipped: has crew assignment | crewed through | roster entry
    forward:
      phrases: the flight covered by $ | the leg $ is for | the sector worked under $
      questions: which flight is $ for | what leg does $ cover | $ is on which service | what sector is worked under $
    backward:
      roles: roster entry | crew assignment
      phrases: the duties on $ | roster lines for $ | crew slots covering $
      questions: which duties cover $ | what roster lines exist for $ | list crew slots on $ | $ is staffed through which assignments
  dutyPilot:
    from: Duty
    to: Pilot
    labels: crew member | assigned pilot | assignee | worked by
    flipped: has duty | rostered on | assigned
    forward:
      roles: assignee | pilot
      phrases: the pilot rostered on $ | whoever works $ | the person down for $
      questions: who works $ | who is down for $ | who got $ | $ was given to whom
    backward:
      roles: duty | roster | shift
      phrases: the duties given to $ | shifts $ works | lines on $'s roster
      questions: what is on the roster of $ | which shifts has $ got | $ is down for which duties | what assignments does $ have
  range:
    from: Model
    to: number
    labels: maximum range | range km | max range | has range
    forward:
      roles: range | reach
      questions: how far can $ fly | what is the furthest $ can go | how many km does $ manage on one tank | $ can cover what distance
    backward:
      phrases: types that can fly $ km | designs with a reach of $
      questions: which type can go $ km | what has a range of $
  departs:
    from: Flight
    to: date
    labels: departure time | scheduled departure | departs at | std
    forward:
      roles: departure time | takeoff time
      questions: when does $ leave | what time is wheels up for $ | when is $ due out | $ takes off when
    backward:
      phrases: flights leaving at $ | services due out on $
      questions: what leaves at $ | which flights take off on $
chains:
  - <origin +destination = where can I fly to from $ | nonstop destinations out of $ | $ has direct flights to where
  - <destination +origin = where do flights into $ come from | from which airports can I reach $ direct
  - <operator +destination = where does $ fly to | $ destinations
  - <destination +operator = who flies to $ | airlines landing at $
  - <dutyFlight +dutyPilot = who is flying $ | who is in the cockpit on $ | $ crew
  - <dutyPilot +dutyFlight = which flights is $ working | what is $ flying
  - <dutyPilot +dutyFlight +destination = where is $ flying to | which airports does captain $ land at
  - <operator +equipment +model = what types does $ fly | kinds of plane in use at $
  - <model <equipment +operator = who flies the $ | which airlines put a $ on their routes
  - +equipment +model +range = how far could the plane on $ go | range of the jet doing $
  - +hub <origin +destination = where can you get to from the home base of $ | places served out of $'s hub
  - <dutyPilot +dutyFlight <dutyFlight +dutyPilot ! = who else is on the same flights as $ | other pilots $ has shared a cockpit with
  - <dutyPilot +dutyFlight +equipment +model = what types has $ flown | kinds of plane $ is rostered to fly
words:
  - <operator +equipment = fleet
  - <dutyFlight +dutyPilot = crew | pilot | flight crew
  - <operator +destination = destination
