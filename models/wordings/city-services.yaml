# Model-labelled wordings. The format is described in models/README.md.
classes:
  Request:
    nouns: service request | complaint | report | ticket
    names: SR-311-40922 | Pothole Outside School | Light Out Again | case 7718
  Resident:
    nouns: resident | citizen | person
    names: Olive Marsh | D. Petrosyan | Hamid Rahimi | Mr Street
  Street:
    nouns: street | road | thoroughfare
    names: Mill Lane | 5th Avenue | The Parade | B2104
  Ward:
    nouns: ward | district | neighbourhood
    names: Ward 9 | Riverside | North End | Castle and Priory
  Department:
    nouns: department | agency | service
    names: Public Works | DSNY | Parks and Open Spaces | Street Lighting
  Crew:
    nouns: crew | team | work gang
    names: Crew 14 | Night Shift East | RT-3
  Order:
    nouns: work order | job | dispatch record
    names: WO-55120 | job 8841 | 24/RD/0093
  date:
    names: 2024-02-12 | 2025-07-01 | 2023-11-20
  number:
    names: 180 | 2400 | 15300
relations:
  reporter:
    from: Request
    to: Resident
    labels: reported by | requester | submitted by | has complainant
    flipped: reported | submitted | requester of
    forward:
      roles: complainant | caller | reporter
      phrases: whoever phoned in $ | the resident who raised $ | the person who flagged $
      questions: who phoned in $ | who raised $ | who told the council about $ | $ came from whom
    backward:
      roles: complaint | grievance
      phrases: the problems $ phoned in | issues flagged by $ | everything $ has moaned about
      questions: what did $ phone in | what has $ been moaning about | issues flagged by $ | $ told the council about what
    sameTarget: other complaints from the same caller as $ | further issues raised by whoever flagged $
  street:
    from: Request
    to: Street
    labels: incident street | location | concerns street
    flipped: has request | location of
    forward:
      roles: location | street
      phrases: the road affected by $ | the street $ is about | the spot given in $
      questions: where is $ | what road does $ affect | $ is about which street | where should I go to inspect $
    backward:
      roles: problem | issue
      phrases: the problems on $ | complaints about $ | the faults logged along $
      questions: what is wrong on $ | any complaints about $ | faults along $ | what has been logged for $
    sameTarget: other problems on the same road as $ | complaints about the street affected by $
  home:
    from: Resident
    to: Street
    labels: lives on | home street | resident address | resides at
    flipped: has resident | home of
    forward:
      roles: address | street
      phrases: the road $ calls home | the street where $ has a house | the address on file for $
      questions: where does $ live | what road does $ call home | where do we post letters to $ | $ has a house where
    backward:
      roles: resident | householder
      phrases: the people living along $ | householders on $ | anyone with a front door on $
      questions: who lives along $ | whose front door is on $ | householders on $ | who calls $ home
    sameTarget: the neighbours of $ | people on the same road as $
  ward:
    from: Street
    to: Ward
    labels: in ward | district | located in
    flipped: has street | contains road
    forward:
      roles: ward | district
      phrases: the part of town $ runs through | the district around $ | the ward covering $
      questions: what part of town is $ in | which district covers $ | $ runs through where | whose patch is $ on
    backward:
      roles: street | road
      phrases: the roads in $ | streets running through $ | the lanes within $
      questions: what roads are in $ | which streets run through $ | $ street list | what lanes does $ take in
    sameTarget: other roads in the same part of town as $ | streets sharing a ward with $
  councillor:
    from: Ward
    to: Resident
    labels: councillor | represented by | has alderman
    flipped: represents | councillor for
    forward:
      roles: councillor | alderman | representative
      phrases: whoever speaks for $ at city hall | the member elected by $ | the person holding the seat for $
      questions: who speaks for $ at city hall | who did $ elect | who holds the seat for $ | $ is served by which member
    backward:
      roles: seat | patch
      phrases: the ward that elected $ | the area $ speaks for | the patch of $ on the council
      questions: where was $ elected | what area does $ speak for | $ sits for which ward | whose voice on the council is $
  duplicate:
    from: Request
    to: Request
    labels: duplicate of | merged into | master request
    flipped: has duplicate | absorbed | master of
    forward:
      roles: original | master ticket
      phrases: the ticket $ was folded into | the earlier report that $ repeats | the case that swallowed $
      questions: what was $ folded into | which earlier report does $ repeat | $ was closed in favour of what | what swallowed $
    backward:
      roles: duplicate | repeat
      phrases: the tickets folded into $ | later reports that repeat $ | the cases closed in favour of $
      questions: what was folded into $ | which reports just repeat $ | dupes of $ | what did $ swallow
    sameTarget: other tickets folded into the same case as $ | the fellow duplicates of $
  addresses:
    from: Order
    to: Request
    labels: addresses | raised for | resolves request | originating request
    flipped: has work order | resolved by | generated
    forward:
      phrases: the complaint behind $ | the problem $ is meant to fix | the report that triggered $
      questions: what is $ meant to fix | why was $ opened | what triggered $ | $ deals with which complaint
    backward:
      roles: fix | repair job
      phrases: the jobs opened for $ | the work done about $ | repairs triggered by $
      questions: what is being done about $ | which jobs came out of $ | $ triggered what work | what action was taken on $
  crew:
    from: Order
    to: Crew
    labels: assigned crew | carried out by | dispatched to
    flipped: assigned job | carries out
    forward:
      roles: crew | team
      phrases: the team sent out on $ | the gang doing $ | whoever got handed $
      questions: who is doing $ | which gang got $ | who was sent out on $ | $ was handed to whom
    backward:
      roles: job | workload
      phrases: the jobs handed to $ | the work on the plate of $ | the call-outs of $
      questions: what is on the plate of $ | what was $ sent out on | job sheet for $ | $ is doing which repairs
  department:
    from: Crew
    to: Department
    labels: department | works for | crew agency
    flipped: has crew | operates team
    forward:
      roles: department | employer
      phrases: the agency $ comes under | the service that employs $ | the office managing $
      questions: who employs $ | what service does $ come under | $ is managed by which office | whose team is $
    backward:
      roles: crew | field team
      phrases: the teams of $ | gangs employed by $ | the crews $ can send out
      questions: who can $ send out | what teams does $ employ | field staff of $ | which gangs come under $
  oversees:
    from: Department
    to: Department
    labels: oversees | has division | parent agency of
    flipped: division of | overseen by | parent agency
    forward:
      roles: division | sub-unit
      phrases: the services under $ | the offices that answer to $ | the units $ controls
      questions: what comes under $ | who answers to $ | which units does $ control | $ is split into what
    backward:
      roles: parent agency | umbrella department
      phrases: the department over $ | the office $ answers to | the agency that controls $
      questions: what does $ come under | who does $ answer to | which agency controls $ | who do I escalate to above $
    sameSource: the sister services of $ | other units under the same umbrella as $
  completed:
    from: Order
    to: date
    labels: completion date | closed on | finished
    forward:
      roles: finish date
      questions: when was $ wrapped up | when did $ get done | $ was signed off when | what day did $ end
    backward:
      phrases: the jobs wrapped up on $
      questions: what got done on $
  cost:
    from: Order
    to: number
    labels: cost | total spend | amount charged
    forward:
      roles: bill | price tag
      questions: how much was $ | what did $ set the city back | how expensive was $ | $ came to how much
    backward:
      phrases: jobs that came to $
      questions: which repair was billed at $
chains:
  - <addresses +crew = who is fixing $ | who got sent out for $
  - <addresses +completed = when was $ fixed | when did they sort out $
  - <addresses +cost = how much did it take to fix $ | repair bill for $
  - <street +reporter = who has complained about $ | callers about problems on $
  - <reporter +street = which roads has $ complained about | where did $ spot problems
  - <ward <street = what is broken in $ | complaints across $
  - <duplicate +reporter = who sent in repeats of $ | callers whose tickets were folded into $
  - +home +ward +councillor = who represents $ at city hall | which councillor should $ write to
  - <addresses +crew +department = which agency is dealing with $ | what service fixed $
  - <crew +addresses +street = where has $ been working | roads $ was sent to
  - <street <addresses +cost = what did repairs on $ come to each | bills for fixing things along $
  - +duplicate <addresses +completed = when was the ticket $ got folded into fixed | finish date of work on the original of $
  - <reporter <addresses +crew = who came out when $ called | teams sent for problems $ flagged
  - <councillor <ward <home = who are the constituents of $ | people living on the patch of $
  - <department <crew +addresses +reporter = whose complaints has $ dealt with | residents helped by teams from $
words:
  - +home +ward +councillor = councillor | local representative
  - <councillor <ward <home = constituent
  - <ward <home = resident | inhabitant
