# Model-labelled wordings. The format is described in models/README.md.
classes:
  Tender:
    nouns: tender | call for tenders | procurement procedure | solicitation
    names: School Meals 2025 | RFP-24-0117 | Supply of Road Salt | Lot 3 Cleaning
  Bid:
    nouns: bid | offer | proposal
    names: BID-4471 | offer 12 | S-2024-88
  Supplier:
    nouns: supplier | economic operator | vendor
    names: Brackley Civils | Clean Sweep Ltd | OMT GmbH | Best Value Foods
  Buyer:
    nouns: contracting authority | buyer | public body
    names: Norfield County Council | Ministry of Works | NHS Eastvale | Port Authority
  Person:
    nouns: person | official | officer
    names: Ruth Adeyemi | Pavel Novak | S. Whitlock
  number:
    names: 250000 | 18400 | 1200000
  date:
    names: 2024-09-30 | 15 January 2025 | 2023-04-12
relations:
  buyer:
    from: Tender
    to: Buyer
    labels: contracting authority | issued by | has buyer | procuring entity
    flipped: issued | procures through
    forward:
      roles: buyer | purchaser | issuer
      phrases: the body that put out $ | whoever is buying through $ | the authority behind $
      questions: who put out $ | who is doing the buying in $ | $ was launched by whom | whose money is being spent on $
    backward:
      roles: tender | procurement
      phrases: the calls put out by $ | the competitions $ launched | the work advertised by $
      questions: what is $ shopping for | what has $ put out to market | $ launched which competitions | open opportunities from $
    sameTarget: other calls from the body behind $ | competitions with the same purchaser as $
  tender:
    from: Bid
    to: Tender
    labels: submitted for | responds to | bid tender | in response to
    flipped: has bid | received offer
    forward:
      roles: target tender
      phrases: the call $ answers | the competition $ was entered in | the job $ pitches for
      questions: what is $ pitching for | which call does $ answer | $ was entered in what | what job is $ after
    backward:
      roles: bid | response | submission
      phrases: the offers received for $ | the pitches entered in $ | quotes sent in for $
      questions: what came in for $ | which quotes answer $ | $ drew what responses | entries for $
    sameTarget: the offers competing with $ | other pitches for the same job as $
  bidder:
    from: Bid
    to: Supplier
    labels: bidder | submitted by | has tenderer | offered by
    flipped: submitted | made offer
    forward:
      roles: bidder | tenderer | sender
      phrases: the firm that sent in $ | the company behind $ | whoever put $ forward
      questions: who sent in $ | whose pitch is $ | $ came from which firm | who put $ on the table
    backward:
      roles: bid | pitch | quote
      phrases: the offers from $ | the pitches $ sent in | quotes put forward by $
      questions: what has $ sent in | which quotes came from $ | $ put in which offers | pitches by $
    sameSource: the consortium partners of $ | firms that made a joint offer with $
  winner:
    from: Tender
    to: Supplier
    labels: awarded to | winner | has successful tenderer | contractor
    flipped: won | was awarded
    forward:
      roles: winner | contractor | awardee
      phrases: the firm that landed $ | whoever got the job in $ | the company picked for $
      questions: who landed $ | who came out on top in $ | $ went to whom | which firm got the nod for $
    backward:
      roles: win | contract
      phrases: the jobs $ landed | the work that went to $ | competitions where $ was picked
      questions: what has $ landed | which jobs went to $ | where did $ beat the field | $ was chosen for what
    sameTarget: other jobs landed by the winner of $ | contracts that went to the same firm as $
  excluded:
    from: Tender
    to: Supplier
    labels: excluded supplier | disqualified | has rejected candidate
    flipped: excluded from | disqualified in
    forward:
      phrases: the firms thrown out of $ | companies barred from $ | whoever was ruled ineligible for $
      questions: who got kicked out of $ | who was ruled ineligible for $ | $ shut out which firms | who was struck off $
    backward:
      phrases: the competitions $ was thrown out of | calls that barred $ | the jobs $ was ruled ineligible for
      questions: what was $ kicked out of | where was $ ruled ineligible | which calls shut $ out | $ got barred from what
  evaluator:
    from: Tender
    to: Person
    labels: evaluator | evaluated by | has panel member | assessor
    flipped: evaluates | sits on panel of
    forward:
      roles: assessor | judge | panellist
      phrases: the people scoring $ | whoever marks the offers for $ | the officials on the jury of $
      questions: who scores $ | who is on the jury for $ | who picks the winner of $ | $ is judged by whom
    backward:
      phrases: the competitions $ scores | calls judged by $ | the tenders with $ on the jury
      questions: what is $ judging | which competitions does $ mark | $ is on the jury for what | where does $ have a say in the award
    sameSource: the fellow panellists of $ | officials who score alongside $
  sub:
    from: Supplier
    to: Supplier
    labels: subcontracts to | has subcontractor | outsources to
    flipped: subcontractor of | works under
    forward:
      roles: subcontractor | subbie
      phrases: the firms $ farms work out to | companies working under $ | the outfits $ hires in
      questions: who does $ farm work out to | who works under $ | $ passes jobs down to whom | which firms does $ bring in
    backward:
      roles: prime contractor | main contractor
      phrases: the firms that farm work out to $ | the companies $ works under | whoever passes jobs down to $
      questions: who does $ work under | who hands work down to $ | $ is a subbie for whom | which primes bring in $
    sameTarget: other primes using the same subbies as $ | firms that share a subcontractor with $
    sameSource: other subbies under the same prime as $ | the fellow subcontractors of $
  framework:
    from: Tender
    to: Tender
    labels: call-off from | under framework | parent procedure
    flipped: has call-off | framework for
    forward:
      roles: framework | umbrella agreement
      phrases: the umbrella deal $ falls under | the framework $ draws on | the master procedure above $
      questions: what umbrella deal covers $ | what is $ drawn down from | $ is run under which agreement | which master procedure is above $
    backward:
      roles: call-off | mini-competition
      phrases: the purchases drawn down from $ | the mini-competitions run under $ | orders placed off $
      questions: what has been bought off $ | which mini-competitions sit under $ | $ is the umbrella for what | drawdowns from $
    sameTarget: other call-offs under the same umbrella as $ | purchases drawn from the same framework as $
  price:
    from: Bid
    to: number
    labels: bid amount | offered price | tender sum
    forward:
      roles: price | figure
      phrases: the sum quoted in $ | the money asked for in $
      questions: how much is $ | what does $ come in at | $ asks for how much | what would $ cost us
    backward:
      phrases: offers priced at $ | quotes that came in at $
      questions: which offer came in at $ | what was priced at $
  ceiling:
    from: Tender
    to: number
    labels: maximum value | budget ceiling | estimated value
    forward:
      roles: budget | cap
      phrases: the money set aside for $ | the spending limit on $
      questions: how much is $ worth | what is the most they will pay for $ | how big is the pot for $ | $ is capped at what
    backward:
      phrases: jobs worth $ | calls capped at $
      questions: which job is worth $ | what has a pot of $
  deadline:
    from: Tender
    to: date
    labels: submission deadline | closing date | offers due
    forward:
      roles: deadline | cut-off
      phrases: the day $ closes | the last day to respond to $
      questions: when does $ close | how late can i apply for $ | $ shuts when | by when must offers be in for $
    backward:
      phrases: calls closing on $ | competitions that shut on $
      questions: what closes on $ | which calls have a cut-off of $
chains:
  - <tender +bidder = who went for $ | who threw their hat in the ring for $ | $ contenders
  - <bidder +tender = what did $ go after | which jobs has $ pitched for
  - <buyer +winner = who does $ buy from | firms that got work from $
  - <winner +buyer = who buys from $ | which bodies gave $ work
  - <tender +price = how much was quoted for $ | prices offered on $
  - <bidder +tender +buyer = who has $ pitched to | which authorities did $ try to sell to
  - <buyer <tender +bidder = who has tried to sell to $ | firms chasing work from $
  - <bidder +tender <tender +bidder ! = who else went for the same jobs as $ | other firms $ was up against
  - <bidder +tender +winner = who ended up with the jobs $ went for | winners wherever $ put in an offer
  - +winner +sub = who is the winner of $ farming work out to | subbies on the $ job
  - <sub <winner +buyer = which authorities hired the primes above $ | $ works under firms that sell to whom
  - +tender +evaluator = who will mark $ | who gets to score $
  - <framework +winner = who got work off $ | firms picked in the mini-competitions under $
  - +framework +buyer = who set up the umbrella deal for $ | $ draws on whose framework
  - <bidder +tender +deadline = when do the calls $ entered close | cut-offs for whatever $ is pitching for
words:
  - <tender +bidder = bidder | contender
  - <winner +buyer = client | customer
  - <buyer +winner = supplier | vendor
