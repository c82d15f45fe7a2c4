# Model-labelled wordings. The format is described in models/README.md.
classes:
  Vehicle:
    nouns: vehicle | car | fleet unit
    names: KX21 ZPD | Van 14 | unit 00872 | B-RT 4410
  Rental:
    nouns: rental | hire agreement | rental contract
    names: RA-558201 | hire 9043 | H/24/117
  Person:
    nouns: person | individual | contact
    names: Owen Price | Samira Haddad | T. Nakamura | Carl Ford
  Branch:
    nouns: branch | rental station | depot
    names: Airport Terminal 2 | Leeds Central | LAX01 | Harbour Road
  Model:
    nouns: model | vehicle model | car type
    names: Corolla Hybrid | Transit Custom | ID.4 | Golf
  number:
    names: 48200 | 7 | 112050
  date:
    names: 2024-07-19 | 2 June 2025 | 2023-11-30
relations:
  vehicle:
    from: Rental
    to: Vehicle
    labels: rented vehicle | vehicle | has car | assigned unit
    flipped: rented under | has rental
    forward:
      roles: car | vehicle | ride
      phrases: the car handed over on $ | the wheels supplied for $ | the van that went out under $
      questions: what went out on $ | which car was handed over for $ | $ came with what wheels | what plate is on $
    backward:
      roles: hire | rental
      phrases: the hires $ went out on | the contracts covering $ | agreements involving $
      questions: which hires used $ | what contracts has $ been out on | $ hire history | $ left the lot under which agreement
    sameTarget: other hires of the same car as $ | contracts that used the same van as $
  renter:
    from: Rental
    to: Person
    labels: renter | hired by | has customer | contract holder
    flipped: rented | customer on
    forward:
      roles: hirer | customer | client
      phrases: whoever took out $ | the person paying for $ | the one who signed for $
      questions: who took out $ | who gets the bill for $ | $ is in whose name | who signed at the counter for $
    backward:
      roles: hire | contract
      phrases: the hires taken out by $ | agreements in the name of $ | the contracts billed to $
      questions: what has $ signed for | which hires are billed to $ | $ took out which contracts | agreements under the name $
    sameTarget: other hires by the customer on $ | contracts billed to the same person as $
  extraDriver:
    from: Rental
    to: Person
    labels: additional driver | has named driver | second driver
    flipped: additional driver on | named on
    forward:
      roles: second driver | extra driver
      phrases: the person added to drive on $ | whoever shares the wheel on $ | the relief driver listed on $
      questions: who was added to drive on $ | who can take a turn at the wheel under $ | $ lists whom as a spare driver | who shares the driving on $
    backward:
      phrases: the hires $ was added to | contracts that let $ share the wheel | agreements listing $ as a spare driver
      questions: which hires was $ added to | where is $ down as a spare driver | $ can share the driving under what | on which contracts is $ the second name
  pickup:
    from: Rental
    to: Branch
    labels: pickup location | collected at | origin station | checked out from
    flipped: pickup location of | has departure
    forward:
      roles: starting point | collection point
      phrases: the desk where $ begins | the place the keys are collected for $ | the depot $ sets off from
      questions: where does $ start | where do i get the keys for $ | $ sets off from where | which counter hands over the car for $
    backward:
      roles: departure | outgoing hire
      phrases: the hires starting at $ | contracts collected from $ | the trips that set off from $
      questions: what goes out from $ | which hires begin at $ | $ hands over keys for which contracts | collections at $
    sameTarget: other hires starting where $ does | contracts collected at the same desk as $
  dropoff:
    from: Rental
    to: Branch
    labels: return location | dropped off at | destination station | has return branch
    flipped: return location of | receives return
    forward:
      roles: end point | drop-off point
      phrases: the desk where $ ends | the place the keys go back for $ | the depot $ finishes at
      questions: where does $ end | where do i leave the car on $ | $ finishes where | where are the keys handed back for $
    backward:
      roles: return | incoming hire
      phrases: the hires ending at $ | contracts handed back at $ | the trips that finish at $
      questions: what comes back to $ | which hires wind up at $ | $ takes the keys back for what | returns at $
    sameTarget: other hires ending where $ does | contracts handed back at the same desk as $
  home:
    from: Vehicle
    to: Branch
    labels: home branch | based at | stationed at | fleet depot
    flipped: has fleet vehicle | base of
    forward:
      roles: base | home depot
      phrases: the lot where $ is kept | the depot $ belongs to | the station that keeps $
      questions: where is $ kept | which lot does $ live on | $ belongs to what depot | whose fleet is $ in
    backward:
      roles: fleet | fleet car
      phrases: the cars kept at $ | the vans on the lot at $ | the motors belonging to $
      questions: what is on the lot at $ | which cars live at $ | $ keeps what vehicles | what can $ rent out
    sameTarget: the other cars on the same lot as $ | vehicles sharing a base with $
  model:
    from: Vehicle
    to: Model
    labels: model | has vehicle type | make and model
    flipped: model of | has fleet example
    forward:
      roles: model | make | type
      phrases: the kind of car $ is | the sort of motor $ is | the model badge on $
      questions: what kind of car is $ | what does the badge on $ say | $ is a what | what sort of motor is $
    backward:
      roles: example
      phrases: the cars badged $ | our examples of $ | fleet units of type $
      questions: which of our cars is a $ | plates for every $ | what do we run of type $ | $ in the fleet
    sameTarget: other cars of the same kind as $ | vehicles badged the same as $
  replaced:
    from: Vehicle
    to: Vehicle
    labels: replaces | replacement for | successor of
    flipped: replaced by | has successor
    forward:
      roles: predecessor
      phrases: the car $ took over from | the van retired to make room for $ | the old motor $ was bought to succeed
      questions: what did $ take over from | which car went when $ arrived | what did we run before $ | $ was brought in instead of what
    backward:
      roles: replacement | successor
      phrases: the car that took over from $ | the van brought in when $ was retired | the motor $ gave way to
      questions: what took the place of $ | what did we get after $ | $ was swapped out for what | which car came in when $ went
  hub:
    from: Branch
    to: Branch
    labels: satellite of | parent station | reports to | has hub
    flipped: has satellite | oversees
    forward:
      roles: hub | parent branch
      phrases: the main depot above $ | the station $ answers to | the office in charge of $
      questions: which depot is over $ | who does $ answer to | $ is an outpost of what | what station controls $
    backward:
      roles: satellite | outpost | sub-branch
      phrases: the desks under $ | the stations answering to $ | the counters run from $
      questions: which desks come under $ | what does $ control | who answers to $ | $ is the hub for what
    sameTarget: the sister stations of $ | other desks under the same hub as $
  mileage:
    from: Vehicle
    to: number
    labels: mileage | odometer reading | latest odometer | kilometres driven
    forward:
      roles: mileage | odometer
      phrases: the miles on $ | the distance $ has covered
      questions: how far has $ gone | what is on the clock of $ | how many miles has $ done | $ has clocked up how much
    backward:
      phrases: cars with $ on the clock | vans that have done $ miles
      questions: what has $ on the clock | which car has done $ miles
  due:
    from: Rental
    to: date
    labels: return date | due back | end date
    forward:
      roles: deadline | last day
      phrases: the day $ runs out | the date $ expires
      questions: when does $ run out | when is $ up | $ lasts until when | what day does $ finish
    backward:
      phrases: hires ending on $ | contracts that run out on $
      questions: what is due in on $ | which hires finish on $
chains:
  - <renter +vehicle = what is $ driving | which car did we give $
  - <vehicle +renter = who has $ | who took $ out | $ was hired by whom
  - <vehicle +due = when is $ coming back | when do we get $ again
  - <renter +vehicle +model = what kind of car did $ get | $ drove off in what make
  - <model <vehicle +renter = who has hired a $ | customers given a $
  - <renter +dropoff = where is $ leaving the car | where does $ hand the keys back
  - <pickup +dropoff = where do hires from $ end up | cars collected at $ get left where
  - <renter +extraDriver = who did $ add as a driver | who may drive on the contract of $
  - <extraDriver +renter = who put $ on their hire | on whose contract can $ drive
  - <hub <home +model = what makes do the outposts of $ keep | kinds of car at desks under $
  - <replaced +mileage = miles on the car that came after $ | how far has the successor to $ gone
  - +replaced <vehicle +renter = who hired the car we had before $ | customers of the van $ took over from
  - <renter +vehicle <vehicle +renter ! = who else has had the same car as $ | other hirers of the van $ took
  - +vehicle +home +hub = which hub is over the base of the car on $ | the van on $ lives at an outpost of what
  - <home <vehicle +due = when are the cars belonging to $ back | return days for the $ fleet
words:
  - <vehicle +renter = hirer | renter
  - <renter +vehicle = hire car | rental car
