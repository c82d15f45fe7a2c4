# Model-labelled wordings. The format is described in models/README.md.
classes:
  Agency:
    nouns: agency | operator | transit company | carrier
    names: Valley Transit | MetroNord | Go Coastal | TRB
  Route:
    nouns: route | line | bus route
    names: 42X | Red Line | Airport Express | N7 | Harbour to Hill Circular
  Trip:
    nouns: trip | journey | run | vehicle journey
    names: T-88104 | 0715 outbound | run 12 | Early Bird to Town
  Call:
    nouns: stop time | call | timetable entry | scheduled stop
    names: ST-5521 | T88104-07 | call 19 | entry 3 of run 12
  Stop:
    nouns: stop | station | halt | stop point
    names: Market Square | Elm St & 5th Ave | Central Platform 2 | World's End | 490013
  Zone:
    nouns: zone | fare zone | tariff area
    names: Zone 2 | Inner Ring | AB | Outer East
  date:
    names: 07:15 | 23:48 | 16:05:00
  number:
    names: 10 | 30 | 7
relations:
  agency:
    from: Route
    to: Agency
    labels: agency | operated by | has operator | route agency
    flipped: operates | runs route | operator of
    forward:
      roles: operator | agency | carrier | bus company
      phrases: the company that runs $ | whoever operates $ | the firm in charge of $
      questions: who runs $ | whose buses are on $ | $ is operated by whom | who do I complain to about $
    backward:
      roles: route | line | network
      phrases: the lines run by $ | the routes that $ operates | $ lines
      questions: what does $ run | which lines belong to $ | what routes can I ride with $ | $ operates what
    sameTarget: other lines from the operator of $ | routes run by the same company as $
  route:
    from: Trip
    to: Route
    labels: route | on route | belongs to line | trip route
    flipped: has trip | scheduled run | route of
    forward:
      roles: route | line
      phrases: the line that $ runs on | the route followed by $ | the number $ runs under
      questions: which line is $ on | what route does $ follow | $ runs as which number | what line does $ belong to
    backward:
      roles: trip | run | journey
      phrases: the trips on $ | the runs scheduled for $ | each journey made along $
      questions: which trips run on $ | what journeys are timetabled for $ | list the runs on $ | $ has which trips
    sameTarget: other trips on the same line as $ | the runs that share a route with $
  trip:
    from: Call
    to: Trip
    labels: trip | on trip | part of journey | stop time trip
    flipped: has stop time | has call | timetable row
    forward:
      roles: trip | journey
      phrases: the trip that $ is part of | the run making $ | the journey $ belongs to
      questions: which trip is $ part of | what run makes $ | $ is on which journey | which trip does the entry $ describe
    backward:
      roles: stop time | call | timetable entry
      phrases: the calls made by $ | the timetable rows for $ | the stop times along $
      questions: which calls does $ make | show the timetable entries for $ | what stop times are listed for $ | $ consists of which calls
  stop:
    from: Call
    to: Stop
    labels: stop | at stop | calls at | stop point
    flipped: has call | served by stop time | stop of
    forward:
      roles: stop | location
      phrases: the stop where $ is made | the place $ happens | the halt named in $
      questions: where is $ made | which stop is $ at | at what halt does $ happen | $ is for which stop
    backward:
      roles: call | timetable entry
      phrases: the calls at $ | stop times listed for $ | the rows on the board at $
      questions: which calls are made at $ | what is on the board at $ | timetable entries for $ | which stop times involve $
  departure:
    from: Call
    to: date
    labels: departure time | departs at | scheduled departure | leaves
    forward:
      roles: departure time | leaving time
      phrases: the time $ leaves | when $ pulls out
      questions: when does $ leave | what time does $ pull out | $ is due off when | when does $ set off
    backward:
      phrases: the calls leaving at $ | departures timed $
      questions: what leaves at $ | which departures are at $
  arrival:
    from: Call
    to: date
    labels: arrival time | arrives at | scheduled arrival | due in
    forward:
      roles: arrival time | eta
      phrases: the time $ gets in | when $ is due
      questions: when does $ arrive | what time does $ get in | $ pulls in when | when is $ due
    backward:
      phrases: the calls arriving at $ | arrivals timed $
      questions: what gets in at $ | which arrivals are due at $
  origin:
    from: Trip
    to: Stop
    labels: origin | first stop | starts at | departs from
    flipped: origin of | first stop of | starting point for
    forward:
      roles: origin | starting point | first stop
      phrases: the stop where $ begins | where $ sets out from | the place $ comes from
      questions: where does $ start | where is $ coming from | $ sets off from which stop | where does $ originate
    backward:
      phrases: the trips starting at $ | runs that set out from $ | journeys originating in $
      questions: what starts from $ | which runs begin at $ | $ is the starting point of what | which journeys originate at $
    sameTarget: trips that start where $ does | other runs with the same origin as $
  destination:
    from: Trip
    to: Stop
    labels: destination | last stop | terminates at | headed for
    flipped: terminus of | last stop of | destination of
    forward:
      roles: destination | terminus | final stop | end point
      phrases: the stop where $ terminates | where $ is headed | the end of the line for $
      questions: where does $ end | where is $ going | $ is bound for where | how far does $ go
    backward:
      phrases: the trips ending at $ | runs bound for $ | $ bound journeys
      questions: what terminates at $ | which runs finish at $ | what is headed to $ | $ is the end of the line for what
    sameTarget: trips that end where $ does | other runs with the same terminus as $
  parentStation:
    from: Stop
    to: Stop
    labels: parent station | part of station | within stop area | platform of
    flipped: has platform | child stop | contains stop
    forward:
      roles: parent station | station | hub
      phrases: the station that $ is part of | the interchange containing $ | the complex $ sits in
      questions: which station is $ in | $ is a platform of what | what hub does $ belong to | inside which interchange is $
    backward:
      roles: platform | bay | stand | boarding point
      phrases: the platforms at $ | the stops inside $ | the bays that make up $
      questions: what platforms does $ have | where can I board within $ | which stands are part of $ | $ contains which stops
    sameTarget: the other platforms in the same station as $ | stops that share a hub with $
  zone:
    from: Stop
    to: Zone
    labels: zone | fare zone | in zone | tariff area
    flipped: covers stop | zone of | includes stop
    forward:
      roles: zone | fare zone | fare band
      phrases: the zone that $ lies in | the ticket area covering $ | the band $ is charged in
      questions: what zone is $ in | which ticket area covers $ | $ falls in which band | which zone must my pass cover for $
    backward:
      roles: stop | station
      phrases: the stops in $ | stations covered by $ | $ stops
      questions: which stops are in $ | where can I go on a $ ticket | what does $ cover | which stations lie within $
    sameTarget: stops in the same zone as $ | other stations in the fare band of $
  headway:
    from: Route
    to: number
    labels: headway | frequency | minutes between services | maximum wait
    forward:
      roles: headway | frequency | interval
      phrases: the gap between buses on $ | how often $ runs
      questions: how often does $ run | how long is the wait for $ | how many minutes between buses on $ | how frequent is $
    backward:
      phrases: lines running every $ minutes
      questions: what comes every $ minutes | which routes have a $ minute gap
chains:
  - <trip +stop = where does $ stop | calling points of $ | where can I get off $
  - <stop +trip = which trips stop at $ | what runs can I catch from $
  - <stop +departure = when do buses leave $ | $ departures times | what times can I get away from $
  - <route +destination = where does the $ terminate | end points of line $
  - +route +agency = who runs the trip $ | whose bus is $
  - <route <trip +stop = which stops are on $ | where does line $ call | $ stop list
  - <stop +trip +route = which lines serve $ | what buses stop at $ | $ is on which routes
  - <stop +trip +destination = where are the buses through $ headed | final destinations from $
  - <trip +stop +zone = which zones does $ pass through | fare bands I cross riding $
  - <parentStation <stop +arrival = when do trains get in at the platforms of $ | arrival times across all bays in $
  - <destination +route +headway = how often do the lines that end at $ run | frequency of routes terminating in $
  - <stop +trip +route +agency = which companies serve $ | who runs the buses that call at $
  - <stop +trip <trip +stop ! = which other stops share a trip with $ | where else do the buses through $ call
words:
  - <trip +stop = calling point | stop | itinerary
  - <route +destination = terminus | terminal
  - +route +agency = operator | carrier
