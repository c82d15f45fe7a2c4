# Model-labelled wordings. The format is described in models/README.md.
classes:
  Case:
    nouns: case | support ticket | service request
    names: CS-104882 | Cannot Log In | ticket 5521 | Where Is My Refund
  Customer:
    nouns: customer | account | client
    names: Dana Whitfield | Orchard Dental | CUST-0932 | Mr Ibe
  Agent:
    nouns: agent | support representative | adviser
    names: Joel Tan | Mina K. | agent 417 | Rosa Quill
  Team:
    nouns: team | support group | queue
    names: Tier 2 | Billing Desk | EMEA Night Shift | Customer Love
  Product:
    nouns: product | service | offering
    names: HomeHub 3 | Premium Plan | XR-200 | Easy Pay
  Article:
    nouns: help article | knowledge base entry | guide
    names: How to Reset Your Password | KB0041 | Getting Started | Returns FAQ
  number:
    names: 4 | 9 | 35
  date:
    names: 2024-11-04 | 12 February 2025 | 2023-08-21
relations:
  requester:
    from: Case
    to: Customer
    labels: requester | raised by | has contact | opened by
    flipped: raised | has case
    forward:
      roles: requester | caller | complainant
      phrases: whoever wrote in with $ | the customer who phoned about $ | the person needing help in $
      questions: who wrote in with $ | whose problem is $ | $ came from whom | who is waiting to hear back on $
    backward:
      roles: complaint | query | ticket
      phrases: the problems $ wrote in about | the queries from $ | everything $ has asked for help with
      questions: what did $ call about | what has $ complained of | $ contact history | which queries came from $
    sameTarget: other queries from the caller behind $ | complaints by the same customer as $
  assignee:
    from: Case
    to: Agent
    labels: assigned to | case owner | handled by | has assignee
    flipped: handles | owns case
    forward:
      roles: handler | owner | assignee
      phrases: the rep working on $ | whoever is looking after $ | the adviser who picked up $
      questions: who is on $ | who picked up $ | whose plate is $ on | $ is sitting with whom
    backward:
      roles: workload | caseload
      phrases: the tickets on the plate of $ | the queries $ is dealing with | whatever is sitting with $
      questions: what is $ working on | what is in the inbox of $ | $ is looking after what | which queries did $ pick up
    sameTarget: other tickets with the same rep as $ | the queries whose handler is also on $
  closer:
    from: Case
    to: Agent
    labels: resolved by | closed by | has resolver
    flipped: resolved | closed
    forward:
      roles: resolver | closer
      phrases: whoever sorted out $ | the rep who wrapped up $ | the adviser who finally fixed $
      questions: who sorted out $ | who put $ to bed | $ was wrapped up by whom | who marked $ as done
    backward:
      roles: resolution
      phrases: the tickets $ wrapped up | problems sorted out by $ | the queries $ marked as done
      questions: what has $ sorted out | which problems did $ fix | $ finished off what | what did $ put to bed
    sameTarget: other problems fixed by whoever wrapped up $ | tickets with the same closer as $
  team:
    from: Agent
    to: Team
    labels: member of | team | works in queue | support group
    flipped: has member | staffed by
    forward:
      roles: team | desk | unit
      phrases: the desk $ sits on | the group $ works in | the crew that includes $
      questions: which desk is $ on | where does $ sit | $ works with what group | what queue does $ cover
    backward:
      roles: member | rep | adviser
      phrases: the reps on $ | the people staffing $ | whoever answers the phones in $
      questions: who is on $ | who staffs $ | who takes calls for $ | $ is made up of whom
    sameTarget: the teammates of $ | other reps on the same desk as $
  escalates:
    from: Team
    to: Team
    labels: escalates to | next tier | has escalation group
    flipped: receives escalations from | previous tier
    forward:
      roles: next level | escalation point
      phrases: the desk $ passes hard problems to | the tier above $ | the group $ turns to when stuck
      questions: who does $ turn to when stuck | where does $ send the hard ones | what is one level up from $ | $ kicks things up to whom
    backward:
      roles: feeder team
      phrases: the desks that pass hard problems to $ | the tier below $ | the groups that turn to $ when stuck
      questions: who passes things up to $ | whose hard cases land with $ | $ backs up which desks | what is one level down from $
    sameTarget: other desks that escalate to the same place as $ | groups sharing a next tier with $
  merged:
    from: Case
    to: Case
    labels: merged into | duplicate of | has master case
    flipped: absorbed | has duplicate
    forward:
      roles: master ticket | surviving case
      phrases: the ticket $ was folded into | the case that swallowed $ | the thread $ now continues in
      questions: what was $ folded into | where did $ go after the merge | which ticket swallowed $ | $ repeats what earlier query
    backward:
      roles: duplicate | dupe
      phrases: the tickets folded into $ | the repeats of $ | the queries $ swallowed
      questions: what got folded into $ | which tickets just repeat $ | $ swallowed what | any dupes of $
    sameTarget: other tickets folded into the same case as $ | the fellow duplicates of $
  product:
    from: Case
    to: Product
    labels: concerns product | about | affected service | case product
    flipped: subject of case | has support case
    forward:
      roles: product | subject
      phrases: the thing playing up in $ | the item $ complains about | the service at fault in $
      questions: what is playing up in $ | what is $ about | which item is at fault in $ | $ is a gripe about what
    backward:
      roles: complaint | reported problem
      phrases: the gripes about $ | queries to do with $ | the trouble reported with $
      questions: what goes wrong with $ | what are people saying is broken in $ | any gripes about $ | $ generated which tickets
    sameTarget: other gripes about the same item as $ | tickets on the same service as $
  article:
    from: Case
    to: Article
    labels: suggested article | solution | answered with | has linked guide
    flipped: used in case | answers
    forward:
      roles: solution | how-to
      phrases: the guide sent in reply to $ | the help page that answered $ | the instructions given for $
      questions: what did we send in reply to $ | which page answers $ | what reading was offered on $ | $ was pointed to which guide
    backward:
      phrases: the queries answered by $ | tickets where we sent $ | the problems $ helped with
      questions: where was $ sent out | which problems did $ help with | $ answered what | which replies link to $
    sameTarget: other queries answered by the same guide as $ | tickets with the same fix as $
  score:
    from: Case
    to: number
    labels: satisfaction score | csat | customer rating
    forward:
      roles: rating | feedback score
      phrases: the mark given for $ | the stars left on $
      questions: how happy were they with $ | how many stars did $ get | how did $ go down | $ was marked what
    backward:
      phrases: tickets rated $ | queries that got $ stars
      questions: which tickets scored $ | what got $ stars
  lastReply:
    from: Case
    to: date
    labels: latest response date | last contacted | most recent reply at
    forward:
      roles: last reply date
      phrases: the day we last wrote back on $ | the last time $ got an answer
      questions: when did we last write back on $ | when was $ last touched | $ has been quiet since when | when did anyone last answer $
    backward:
      phrases: tickets last answered on $ | queries quiet since $
      questions: what was last answered on $ | which tickets have been quiet since $
chains:
  - <requester +assignee = who is helping $ | who is $ talking to | rep for $
  - <assignee +requester = who is $ helping | which callers are waiting on $
  - <requester +product = what is $ having trouble with | what broke for $
  - <product +requester = who has complained about $ | people struggling with $
  - +assignee +team = which desk has $ | $ is sitting with what group
  - +assignee +team +escalates = where would $ go if escalated | next level up for $
  - <team <assignee +requester = which customers is $ dealing with | who is waiting on someone in $
  - <closer +score = how do people rate the fixes of $ | marks $ got for closed tickets
  - <requester +merged +assignee = who has the ticket that the query from $ was folded into | $ got merged, so who is handling it now
  - <merged +requester = who sent the dupes of $ | callers whose tickets were folded into $
  - <escalates <team = who works on the desks that feed $ | reps one tier below $
  - <requester +product <product +requester ! = who else has trouble with the same thing as $ | other callers moaning about what $ did
  - <product +article = what guides do we send for $ | help pages used when $ plays up
  - <requester +lastReply = when did $ last hear from us | when did we last get back to $
  - <product +closer +team = which desks fix $ problems | trouble with $ ends up solved by what group
words:
  - <requester +assignee = support contact | case handler
  - <team <assignee = backlog | caseload
