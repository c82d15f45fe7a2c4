# Model-labelled wordings. The format is described in models/README.md.
classes:
  Project:
    nouns: project | development | scheme
    names: Riverside Tower | PRJ-2207 | New North Wing | One Market Square
  Task:
    nouns: activity | task | work package
    names: pour ground slab | WP-14 | First Fix Electrics | A1040
  Firm:
    nouns: firm | company | organization
    names: Brandt Bau | Level Best Ltd | HKA Studio | City Housing Trust
  Material:
    nouns: material | building product | item
    names: C30 concrete | rebar | plasterboard | Oak Glulam
  Person:
    nouns: person | employee | staff member
    names: Owen Pryce | Leila Nassar | B. Kowalski
  Delivery:
    nouns: delivery | consignment | delivery ticket
    names: DN-55021 | load 17 | GRN 0934
  number:
    names: 14 | 2500000 | 90
  date:
    names: 2026-09-30 | 2025-04-07 | 2027
relations:
  client:
    from: Project
    to: Firm
    labels: client | commissioned by | has employer | project owner
    flipped: commissioned | client of | sponsors
    forward:
      roles: client | developer | customer
      phrases: the firm paying for $ | whoever ordered $ | the organization $ is being built for
      questions: who is paying for $ | who is $ being built for | $ was ordered by whom | who foots the bill on $
    backward:
      phrases: the schemes $ is paying for | the buildings going up for $ | projects ordered by $
      questions: what is $ having built | which schemes does $ pay for | $ ordered what | jobs going up for $
    sameTarget: other schemes for the same customer as $ | projects paid for by the client of $
  contractor:
    from: Project
    to: Firm
    labels: main contractor | built by | general contractor | awarded to
    flipped: builds | main contractor for | was awarded
    forward:
      roles: builder | general contractor | gc
      phrases: the firm putting up $ | whoever won the tender for $ | the company constructing $
      questions: who is putting up $ | who won the tender for $ | $ went to which builder | who got the job on $
    backward:
      roles: job | contract
      phrases: the schemes $ is putting up | the jobs won by $ | the sites where $ is the builder
      questions: what is $ putting up | which tenders did $ win | $ is the builder on what | order book of $
    sameTarget: other jobs by the builder of $ | schemes put up by the same firm as $
  architect:
    from: Project
    to: Firm
    labels: architect | designed by | has design firm | lead designer
    flipped: designed | architect of | design commission
    forward:
      roles: architect | designer
      phrases: the practice that drew up $ | whoever did the plans for $ | the studio behind the look of $
      questions: who drew up $ | who did the plans for $ | $ is whose design | which studio dreamed up $
    backward:
      roles: design | portfolio
      phrases: the buildings $ drew up | schemes with plans by $ | the projects off the drawing board of $
      questions: what has $ drawn up | which schemes have plans by $ | $ dreamed up what | buildings from the studio $
  task:
    from: Project
    to: Task
    labels: has activity | work package | includes task | programme item
    flipped: activity of | in project | part of programme
    forward:
      roles: activity | task | programme
      phrases: the work to be done on $ | the steps in the programme for $ | the packages $ is split into
      questions: what needs doing on $ | what is in the programme for $ | $ involves which work | to-do list for $
    backward:
      roles: project | site
      phrases: the scheme $ is part of | the job that includes $ | the site where $ happens
      questions: which job is $ for | on what site does $ happen | $ is in whose programme | scheme for $
    sameSource: the rest of the work on the same job as $ | other activities in the programme with $
  precedes:
    from: Task
    to: Task
    labels: precedes | successor | must finish before | followed by
    flipped: follows | predecessor | starts after
    forward:
      roles: successor | next step | follow-on task
      phrases: the work that comes after $ | the tasks waiting on $ | the activities $ clears the way for
      questions: what comes after $ | what slips if $ is late | $ clears the way for what | what can start once $ is done
    backward:
      roles: predecessor | prerequisite | previous step
      phrases: the work that comes before $ | the tasks $ is waiting on | the activities that clear the way for $
      questions: what has to be done before $ | what is holding up $ | $ is waiting on what | what leads up to $
    sameSource: other tasks waiting on the same work as $ | activities that share a prerequisite with $
  trade:
    from: Task
    to: Firm
    labels: performed by | subcontractor | assigned to | has trade contractor
    flipped: performs | subcontractor for | assigned task
    forward:
      roles: subcontractor | subbie | crew
      phrases: the crew doing $ | the firm hired for $ | whoever carries out $
      questions: who is doing $ | which crew is on $ | $ was let to whom | who was hired for $
    backward:
      roles: scope | workload
      phrases: the work $ is doing | the packages let to $ | the tasks $ was hired for
      questions: what is $ doing on site | which packages were let to $ | $ was hired for what | scope of $
    sameTarget: other work by the crew on $ | packages let to the same firm as $
  manager:
    from: Project
    to: Person
    labels: site manager | managed by | has superintendent | project lead
    flipped: manages | site manager of | leads
    forward:
      roles: site manager | superintendent | boss
      phrases: the person running $ | whoever is in charge at $ | the one who oversees $
      questions: who runs $ | who do I report to at $ | $ is overseen by whom | who is the boss on $
    backward:
      roles: site | project
      phrases: the sites $ runs | schemes overseen by $ | the jobs where $ is in charge
      questions: which sites does $ run | where is $ in charge | $ oversees what | jobs under $
  site:
    from: Delivery
    to: Project
    labels: delivered to | destination site | for project | ship to
    flipped: received delivery | has delivery | goods in
    forward:
      roles: destination
      phrases: the site $ went to | the job that took in $ | the scheme where $ was unloaded
      questions: where did $ go | where was $ unloaded | $ was dropped at which site | which job signed for $
    backward:
      roles: delivery | drop
      phrases: the loads dropped at $ | consignments sent to $ | the tickets signed for at $
      questions: which loads came to $ | what consignments did $ sign for | $ took in which drops | delivery log $
  material:
    from: Delivery
    to: Material
    labels: material delivered | contains | has goods | item
    flipped: delivered in | goods of | shipped as
    forward:
      roles: contents | cargo
      phrases: the goods in $ | the stuff that came with $ | the material unloaded from $
      questions: what was in $ | what came with $ | $ brought what | what was on the truck for $
    backward:
      phrases: the loads of $ | consignments that brought $ | the tickets listing $
      questions: which loads brought $ | what tickets list $ | $ came in which drops | consignments of $
  duration:
    from: Task
    to: number
    labels: duration | planned days | working days
    forward:
      roles: duration | length
      questions: how long will $ take | how many days for $ | $ goes on for how long | how much time is allowed for $
    backward:
      phrases: tasks lasting $ days | the work that takes $ days
      questions: what takes $ days | which activities last $
  budget:
    from: Project
    to: number
    labels: budget | contract value | guaranteed maximum price
    forward:
      roles: budget | price tag | cost
      questions: how much will $ cost | how much money is set aside for $ | $ is worth what | what is the bill for $
    backward:
      phrases: schemes worth $ | the jobs priced at $
      questions: which job is worth $ | what costs $
  finish:
    from: Project
    to: date
    labels: completion date | planned finish | latest handover date
    forward:
      roles: deadline | handover date
      questions: when will $ be ready | when do we get the keys to $ | $ wraps up when | when is $ due
    backward:
      phrases: schemes due in $ | the jobs wrapping up on $
      questions: what is due in $ | which jobs wrap up on $
chains:
  - +task +trade = which subbies are on $ | who is working at $
  - <trade <task = which sites is $ subcontracting on | where does $ have crews
  - <site +material = what has arrived at $ | materials dropped off for $
  - <material +site = where did the $ go | which jobs got $
  - <material +site +manager = who runs the sites that got $ | site bosses to warn about a bad batch of $
  - <contractor +client = who does $ build for | customers of $
  - <client +contractor = who builds for $ | which builders has $ hired
  - <architect +contractor = who puts up the designs of $ | builders working from plans by $
  - <contractor +task +trade = who does $ sub work out to | trades on the jobs won by $
  - <trade <task +contractor = which main contractors does $ work under | who subs work out to $
  - +precedes +trade = who is up next after $ | which crews are held up if $ slips
  - <precedes +trade = who has to finish before $ can start | whose work is $ waiting on
  - <trade +precedes +trade = who follows $ on site | crews waiting on work by $
  - <manager +finish = when are the sites $ runs due | deadlines facing $
  - +contractor <contractor ! +budget = what are the other jobs of the builder of $ worth | value of everything else the firm putting up $ has won
  - <client +task +precedes +duration = how long are the follow-on tasks in schemes ordered by $ | days needed for whatever comes after each activity on the jobs $ pays for
words:
  - +task +trade = subcontractor | trade
  - <contractor +client = customer
