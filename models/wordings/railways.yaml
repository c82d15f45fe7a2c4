# Model-labelled wordings. The format is described in models/README.md.
classes:
  Train:
    nouns: train | train service | working
    names: 1A23 | Highland Sleeper | ICE 578 | The Morning Star
  Station:
    nouns: station | operational point | railway station
    names: Ashby Junction | KGX | Three Bridges | Lindau Hbf
  Line:
    nouns: line | railway line | route
    names: Coast Main Line | L-204 | Heart of the Valley | Old Quarry Branch
  Company:
    nouns: railway company | company | railway undertaking
    names: Northern Arrow | RailNetz AG | GWX | Open Track
  Locomotive:
    nouns: locomotive | traction unit | engine
    names: 66 142 | Evening Light | BR 193-204 | Duke of Marlow
  Call:
    nouns: call | stop event | timetable entry
    names: call-8812 | 1A23/07 | TT-40-3
  number:
    names: 160 | 12 | 225
  date:
    names: 1863-01-10 | 1994 | 2018-05-20
relations:
  origin:
    from: Train
    to: Station
    labels: origin | departs from | has origin station | first stop | train start location
    flipped: origin of | originating service | has departure
    forward:
      roles: origin | starting point | departure station
      phrases: the station $ sets off from | the place where $ begins its run | the station $ starts at
      questions: where does $ start | $ is coming from where | where does $ begin its journey | $ sets out from which station
    backward:
      phrases: the trains that start at $ | services beginning their run at $ | the workings originating in $
      questions: what starts from $ | which trains begin their journey at $ | $ is the starting point for what | services originating $
    sameTarget: trains that start where $ does | other services setting out from the same station as $
  destination:
    from: Train
    to: Station
    labels: destination | terminates at | has terminus | last stop | bound for
    flipped: destination of | terminating service | terminus for
    forward:
      roles: destination | terminus | final stop
      phrases: the station where $ ends up | the place $ is headed for | the end of the run for $
      questions: where is $ going | how far does $ go | $ finishes where | where does everyone have to get off $
    backward:
      phrases: the trains bound for $ | services that finish at $ | the trains going no further than $
      questions: what terminates at $ | which trains end their run in $ | $ is the end of the road for which services | trains headed for $
    sameTarget: trains headed to the same place as $ | other services that finish where $ does
  call:
    from: Train
    to: Call
    labels: has call | timetable entry | stop event | scheduled call
    flipped: call of | for train | made by service
    forward:
      roles: call | timetable entry
      phrases: the calls made by $ | the timetable rows for $ | the stop events of $
      questions: what calls does $ make | show the timetable rows of $ | $ has which stop events | schedule entries for $
    backward:
      roles: train | service
      phrases: the train that makes $ | the service $ is timetabled for | the working behind $
      questions: which train makes $ | $ belongs to what service | whose timetable has $ | train for $
  at:
    from: Call
    to: Station
    labels: at station | call location | takes place at | stop point
    flipped: station call | location of call | hosts call
    forward:
      roles: station | location
      phrases: the station where $ is made | the place $ happens | the location given for $
      questions: where is $ made | $ is at which station | where does $ happen | location for $
    backward:
      phrases: the calls made at $ | timetable rows for $ | stop events in $
      questions: which calls are made at $ | what timetable entries mention $ | $ sees which stop events | calls at $
  line:
    from: Station
    to: Line
    labels: on line | located on | station line | lies on route
    flipped: has station | passes through | serves
    forward:
      roles: line | route
      phrases: the line $ sits on | the railway running through $ | the routes that pass $
      questions: what line is $ on | which railway goes through $ | $ lies along what | whose tracks run past $
    backward:
      roles: station | halt
      phrases: the stations along $ | the places $ runs through | the halts on $
      questions: which stations are on $ | what does $ pass through | where can I board along $ | $ links which places
    sameTarget: other stations on the same line as $ | the stations up and down the line from $
  branch:
    from: Line
    to: Line
    labels: branches from | branch of | parent line | diverges from
    flipped: has branch | branch line | has spur
    forward:
      roles: parent line | trunk route | main line
      phrases: the line $ splits off from | the trunk route that $ leaves | the railway $ is an offshoot of
      questions: what does $ branch off | $ is a spur of what | which main line does $ peel away from | off which route does $ fork
    backward:
      roles: branch | spur | offshoot
      phrases: the lines that split off from $ | the spurs leaving $ | the routes forking off $
      questions: what branches off $ | which lines peel away from $ | $ has what offshoots | what forks from $
    sameTarget: other spurs off the same trunk as $ | the sister branches of $
  operator:
    from: Train
    to: Company
    labels: operator | operated by | has operating company | run by
    flipped: operates | runs service | operator of
    forward:
      roles: operator | carrier | train company
      phrases: the company that runs $ | whoever provides $ | the firm behind $
      questions: who runs $ | whose train is $ | $ is provided by whom | which carrier lays on $
    backward:
      roles: service | train
      phrases: the trains $ runs | services laid on by $ | the workings provided by $
      questions: what does $ run | which services are provided by $ | $ lays on what | what can I ride with $
    sameTarget: other trains from the company that runs $ | services with the same carrier as $
  manager:
    from: Line
    to: Company
    labels: infrastructure manager | maintained by | has track manager | managed by
    flipped: manages | maintains line | infrastructure manager of
    forward:
      roles: infrastructure manager | maintainer
      phrases: the company that looks after $ | whoever keeps $ in repair | the firm in charge of the track on $
      questions: who looks after $ | who fixes the rails on $ | upkeep of $ falls to whom | who is responsible for $
    backward:
      roles: network
      phrases: the lines $ looks after | the routes kept up by $ | track in the care of $
      questions: which lines does $ look after | what track is $ responsible for | $ does the upkeep on what | routes in the care of $
  traction:
    from: Train
    to: Locomotive
    labels: hauled by | traction | has locomotive | allocated unit
    flipped: hauls | allocated to | works service
    forward:
      roles: locomotive | engine | loco | motive power
      phrases: the engine pulling $ | the loco at the head of $ | the locomotive that works $
      questions: what pulls $ | what is on the front of $ | $ is drawn by which engine | which loco is booked for $
    backward:
      roles: duty | working
      phrases: the trains $ pulls | services with $ up front | the workings $ is booked on
      questions: what does $ pull | which trains run behind $ | $ is rostered for what | what is $ working
    sameTarget: other trains behind the same engine as $ | services sharing a loco with $
  speed:
    from: Line
    to: number
    labels: maximum speed | line speed | speed limit kmh | highest permitted speed
    forward:
      roles: speed limit | top speed
      questions: how fast can trains go on $ | what is the fastest allowed on $ | $ is cleared for what speed | how quick is $
    backward:
      phrases: lines limited to $ | the routes cleared for $ km/h
      questions: which lines allow $ km/h | where is the limit $
  opened:
    from: Station
    to: date
    labels: opening date | opened on | in service since
    forward:
      roles: opening date
      questions: when did $ open | since when has $ been in use | when did $ see its first passengers | $ dates from when
    backward:
      phrases: stations opened in $ | the halts dating from $
      questions: which stations opened in $ | what came into use on $
chains:
  - +call +at = where does $ stop | $ calling points | where can I get off $
  - <at <call = what stops at $ | which trains can I catch from $
  - <at <call +operator = who serves $ | which companies have trains stopping in $
  - <at <call +destination = where are the trains that stop at $ headed | final destinations of anything calling at $
  - <origin +destination = trains that start at $ finish where | end points of services out of $
  - <destination +origin = where do the trains terminating at $ come from | services that end in $ set off where
  - <operator +traction = which engines does $ use | $ trains are pulled by what
  - +line +manager = who looks after the track through $ | the rails at $ are whose job
  - +line +speed = how fast can trains go through $ | speed limit on the tracks past $
  - <branch <line = stations on the spurs off $ | which places do the branches of $ reach
  - +branch +manager = who keeps up the main line $ comes off | $ forks from a line maintained by whom
  - +line +branch <line = $ is on a spur, which stations are on the trunk it leaves | stops along the main line that the line through $ comes off
  - <traction +call +at = where does engine $ stop on its duties | stations where I could see $ pull in
  - +operator <operator ! +destination = where else does the company behind $ run to | end points of the other trains from the carrier of $
  - +call +at +line +manager = whose track does $ stop on | who maintains the lines through the stops of $
  - +destination +opened = when did the station at the end of $ open | $ finishes at a station dating from when
words:
  - +call +at = calling point | stop
  - <operator +traction = locomotive fleet
