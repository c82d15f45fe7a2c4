# Model-labelled wordings. The format is described in models/README.md.
classes:
  Asset:
    nouns: asset | equipment | machine | maintainable item
    names: P-101A | Conveyor 3 | main air compressor | Big Blue Press | left drive bearing
  Order:
    nouns: work order | maintenance job | work order record | ticket
    names: WO-48213 | Replace Worn Belt | job 772 | spring overhaul 2023
  Failure:
    nouns: failure event | failure | breakdown | fault
    names: FE-0319 | trip on 4 May | night shift stoppage | incident 56
  Mode:
    nouns: failure mode | fault type | failure category
    names: overheating | seal leak | fails to start | VIB | abnormal noise
  Technician:
    nouns: technician | maintainer | person | employee
    names: Carl Mensah | Bea Kowalski | T. Nguyen | fitter 08
  Part:
    nouns: spare part | part | material | stock item
    names: 6205-2RS | V-belt A42 | O-ring kit | high temp grease
  number:
    names: 6 | 1.5 | 500 | 48
  date:
    names: 2023-05-04 | 17 October 2022 | 2024-02-29
relations:
  asset:
    from: Order
    to: Asset
    labels: maintained item | performed on | for equipment | work order asset
    flipped: has work order | maintained in | maintenance record
    forward:
      roles: asset | equipment | target machine
      phrases: the machine that $ was raised for | the equipment serviced under $ | whatever was worked on in $
      questions: what is $ for | which machine does $ cover | what got serviced under $ | $ was done on what
    backward:
      roles: work order | service history | maintenance record | job
      phrases: the jobs done on $ | work raised against $ | the tickets for $
      questions: what work has been done on $ | which tickets concern $ | how has $ been looked after | $ repairs
    sameTarget: other jobs on the same machine as $ | work orders that share an asset with $
  componentOf:
    from: Asset
    to: Asset
    labels: component of | part of | installed in | parent asset
    flipped: has component | has subassembly | comprises
    forward:
      roles: parent asset | parent assembly | host machine
      phrases: the machine that $ is fitted in | the assembly containing $ | the larger system $ belongs to
      questions: what is $ part of | where is $ fitted | $ sits inside what | which system includes $
    backward:
      roles: component | subassembly | sub-unit
      phrases: the components inside $ | whatever $ is built from | the units fitted in $
      questions: what is $ made up of | what is inside $ | $ breaks down into which units | what is installed in $
    sameTarget: the other components of the machine $ is in | units in the same assembly as $
  assignedTo:
    from: Order
    to: Technician
    labels: assigned to | performed by | technician | carried out by
    flipped: performed | assigned work | works on
    forward:
      roles: technician | assignee | mechanic | fitter
      phrases: the person who carried out $ | whoever was put on $ | the crew doing $
      questions: who did $ | who is on $ | who turned the spanners for $ | $ was given to whom
    backward:
      roles: job | assignment | workload
      phrases: the jobs given to $ | work carried out by $ | the tickets on $'s plate
      questions: what is $ working on | which jobs did $ do | what has $ been given | $ handled which tickets
    sameTarget: other jobs by the technician on $ | work done by the same person as $
    sameSource: the people who worked a job with $ | the crewmates of $
  approvedBy:
    from: Order
    to: Technician
    labels: approved by | signed off by | approver | authorised by
    flipped: approved | signed off | approver of
    forward:
      roles: approver | signatory | authoriser
      phrases: the person who signed off $ | whoever okayed $ | the one who authorised $
      questions: who approved $ | who gave the go-ahead for $ | whose signature is on $ | $ was cleared by whom
    backward:
      roles: approval | sign-off
      phrases: the jobs $ signed off | work authorised by $ | tickets that $ okayed
      questions: what did $ approve | which jobs got the nod from $ | what has $ put a signature to | $ cleared which orders
    sameTarget: jobs with the same approver as $ | other work cleared by whoever signed $
  partUsed:
    from: Order
    to: Part
    labels: part used | consumes | requires spare | material
    flipped: used in | consumed by | issued to order
    forward:
      roles: spare | material | consumable
      phrases: the spares used in $ | whatever was drawn from stores for $ | the materials $ needs
      questions: what parts went into $ | what do I need from stores for $ | which spares did $ use up | $ took what materials
    backward:
      phrases: the jobs that used $ | work needing $ | orders that $ was issued to
      questions: where was $ used | which jobs call for $ | what did we draw $ for | $ went on which orders
    sameTarget: jobs that used the same spares as $ | other orders needing a part that $ needs
    sameSource: the spares used together with $ | other materials on the jobs that needed $
  addresses:
    from: Order
    to: Failure
    labels: addresses failure | raised for | in response to | corrects
    flipped: resolved by | triggered work order | corrective action
    forward:
      roles: trigger | reason
      phrases: the breakdown that prompted $ | the fault $ was meant to fix | the problem behind $
      questions: why was $ raised | what did $ fix | which fault led to $ | $ was a response to what
    backward:
      roles: fix | repair | remedy | corrective action
      phrases: the job that fixed $ | work raised after $ | the repairs prompted by $
      questions: how was $ fixed | what was done about $ | which ticket deals with $ | $ was put right by what job
  failedItem:
    from: Failure
    to: Asset
    labels: failed item | occurred on | affects | failure of
    flipped: has failure | suffered | failure history
    forward:
      roles: failed item | affected machine
      phrases: the machine that went down in $ | whatever broke in $ | the equipment hit by $
      questions: what broke in $ | which machine went down in $ | $ happened on what | what did $ knock out
    backward:
      roles: failure | breakdown | fault | outage
      phrases: the breakdowns on $ | faults suffered by $ | the times $ packed up
      questions: what breakdowns has $ had | which faults hit $ | what trouble has $ given | $ failure history
    sameTarget: other breakdowns of the same machine as $ | faults on the equipment also hit by $
  mode:
    from: Failure
    to: Mode
    labels: failure mode | has failure mode code | classified as | fault type
    flipped: mode of | realised in | has occurrence
    forward:
      roles: failure mode | fault type | symptom
      phrases: the kind of fault $ was | the way things failed in $ | the code given to $
      questions: what sort of failure was $ | how was $ coded | in what way did it fail in $ | $ was a case of what
    backward:
      roles: occurrence | case
      phrases: the cases of $ | breakdowns put down as $ | $ incidents
      questions: which failures were $ | what incidents were coded $ | list occurrences of $ | $ showed up in which breakdowns
    sameTarget: failures of the same kind as $ | other breakdowns coded like $
  causedBy:
    from: Failure
    to: Failure
    labels: caused by | root cause | consequence of | results from
    flipped: caused | led to | has consequence
    forward:
      roles: cause | root cause | precursor
      phrases: the fault that brought on $ | whatever led to $ | the earlier failure behind $
      questions: why did $ happen | what set off $ | $ stemmed from what | what is to blame for $
    backward:
      roles: consequence | knock-on effect | aftermath
      phrases: the failures that $ led to | faults brought on by $ | the secondary damage from $
      questions: what did $ cause | what went wrong as a result of $ | $ set off what | which faults trace back to $
    sameTarget: failures with the same cause as $ | other results of whatever brought on $
  downtime:
    from: Failure
    to: number
    labels: downtime | hours down | outage duration | lost hours
    forward:
      roles: downtime | duration | lost time
      phrases: the hours lost to $ | how long $ lasted
      questions: how long did $ last | how many hours did $ cost us | how long were we stopped by $ | $ downtime
    backward:
      phrases: outages lasting $ hours
      questions: which breakdown cost $ hours | what stopped us for $ hours
  completed:
    from: Order
    to: date
    labels: completion date | completed on | closed | actual finish
    forward:
      roles: completion date | closing date
      phrases: the day $ was finished | when $ was closed out
      questions: when was $ done | when did they finish $ | $ was closed on what day | what date was $ wrapped up
    backward:
      phrases: jobs finished on $ | the work closed out on $
      questions: what was completed on $ | which tickets closed on $
  interval:
    from: Asset
    to: number
    labels: maximum service interval | service interval | hours between services | maintenance frequency
    forward:
      roles: service interval | maintenance cycle
      phrases: the hours $ can run between services | how often $ needs attention
      questions: how often does $ need servicing | how long can $ go between services | $ is due every how many hours | what is the longest $ may run unserviced
    backward:
      phrases: machines serviced every $ hours
      questions: what needs a service every $ hours
chains:
  - <asset +assignedTo = who has worked on $ | who looks after $ | who serviced $
  - <asset +completed = when was $ serviced | dates of work on $
  - <asset +partUsed = which spares has $ needed | what has been replaced on $
  - <failedItem +mode = how does $ tend to fail | what has gone wrong with $
  - <assignedTo +asset = which machines has $ worked on | what kit does $ maintain
  - <mode +failedItem = which machines have suffered $ | where have we seen $
  - <addresses +assignedTo = who fixed $ | who was sent out to $
  - <componentOf <failedItem +downtime = how long were the outages on components of $ | hours lost each time a unit inside $ broke
  - <mode <addresses +partUsed = what spares does it take to fix $ | parts used on $ repairs
  - <failedItem <addresses +approvedBy = who signed off the repairs after $ broke down | approvers of fixes for faults on $
  - <partUsed +asset +componentOf = which systems contain the equipment that got $ | $ was used on units belonging to what
  - +causedBy +failedItem +interval = how often is the machine whose fault led to $ serviced
  - +asset <asset ! +assignedTo = who did the other jobs on the same machine as $ | technicians on any other work for the asset in $
  - <failedItem +mode <mode +failedItem ! = what other machines have failed the same way as $ | which equipment shares a fault type with $
words:
  - <asset +assignedTo = maintainer | mechanic | repairer
  - <failedItem +mode = failure mode | failure pattern
  - <asset +completed = service date
