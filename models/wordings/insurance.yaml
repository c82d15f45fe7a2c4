# Model-labelled wordings. The format is described in models/README.md.
classes:
  Policy:
    nouns: policy | insurance contract | plan | cover
    names: POL-7730912 | Home Plus 2024 | Safe Journey Gold | H-44-1820
  Person:
    nouns: person | individual | party | people
    names: Marta Lindgren | Owen Baptiste | K. Sundaram | Will Banks
  Insurer:
    nouns: insurer | insurance company | carrier | underwriter
    names: Lighthouse Mutual | Helvetic Re | Good Neighbour Assurance | AGL
  Claim:
    nouns: claim | loss report | case
    names: CLM-2023-00418 | Burst Pipe in Kitchen | C88213 | Hail Damage June
  Peril:
    nouns: peril | risk | hazard | cause of loss
    names: flood | theft | accidental damage | fire and smoke
  Coverage:
    nouns: coverage | coverage item | policy section
    names: COV-118 | section_B2 | CV0904
  number:
    names: 1250 | 500000 | 89.9
  date:
    names: 2025-03-31 | 2024-08-15 | 2026-01-01
relations:
  holder:
    from: Policy
    to: Person
    labels: policyholder | held by | issued to | has named insured
    flipped: holds policy | policyholder of | took out
    forward:
      roles: policyholder | holder | owner
      phrases: the person who took out $ | whoever bought $ | the customer named on $
      questions: who took out $ | whose policy is $ | $ is in whose name | who signed up for $
    backward:
      roles: policy | insurance | plan
      phrases: the policies $ took out | insurance in the name of $ | the plans bought by $
      questions: what insurance does $ have | which plans did $ buy | what has $ taken out | $ holds which contracts
    sameTarget: other policies of the holder of $ | plans in the same name as $
    sameSource: the joint policyholders with $ | people who hold a policy together with $
  beneficiary:
    from: Policy
    to: Person
    labels: beneficiary | payable to | has nominee | in favour of
    flipped: beneficiary of | benefits from | nominated in
    forward:
      roles: beneficiary | nominee | payee
      phrases: the person $ pays out to | whoever stands to collect on $ | those who benefit from $
      questions: who gets the money from $ | who collects on $ | $ pays out to whom | who stands to gain from $
    backward:
      phrases: the policies that pay out to $ | plans in favour of $ | the contracts $ stands to collect on
      questions: which policies benefit $ | what could $ collect on | where is $ the nominee | $ gets the payout from which plans
    sameSource: the co-beneficiaries of $ | others who share a payout with $
  insurer:
    from: Policy
    to: Insurer
    labels: underwritten by | insurer | issued by | has carrier
    flipped: underwrites | issued policy | insurer of
    forward:
      roles: insurer | underwriter | carrier | provider
      phrases: the company that wrote $ | whoever carries the risk on $ | the firm standing behind $
      questions: who is $ with | who underwrites $ | which company is on the hook for $ | $ was written by what carrier
    backward:
      roles: policy | book of business
      phrases: the policies written by $ | plans from $ | the contracts $ stands behind
      questions: what does $ underwrite | which policies are with $ | what is on the books of $ | $ issued which plans
    sameTarget: other plans from the carrier of $ | policies with the same insurer as $
  reinsurer:
    from: Insurer
    to: Insurer
    labels: reinsured by | cedes risk to | has reinsurer | reinsurance provider
    flipped: reinsures | assumes risk from | has cedent
    forward:
      roles: reinsurer | backer
      phrases: the firms $ passes risk on to | whoever reinsures $ | the companies backstopping $
      questions: who reinsures $ | where does $ lay off its risk | who backs up $ on big losses | $ cedes to whom
    backward:
      roles: cedent | ceding company
      phrases: the insurers that $ backstops | carriers passing risk to $ | the companies reinsured by $
      questions: who does $ reinsure | whose risk does $ take on | which carriers cede to $ | $ backstops whom
    sameTarget: carriers with the same reinsurer as $ | other insurers ceding to the backer of $
  under:
    from: Claim
    to: Policy
    labels: filed under | against policy | claim policy | relates to contract
    flipped: has claim | claims made | claimed on by
    forward:
      roles: policy
      phrases: the policy $ was made on | the contract $ draws on | the plan that $ falls under
      questions: which policy is $ against | what plan does $ fall under | $ was lodged on what contract | which insurance is meant to pay $
    backward:
      roles: claim | loss | claims history
      phrases: the claims made on $ | losses reported under $ | everything claimed against $
      questions: what has been claimed on $ | which losses were put through $ | $ loss history | what cases were opened under $
    sameTarget: other claims on the same policy as $ | losses under the same contract as $
  claimant:
    from: Claim
    to: Person
    labels: claimant | filed by | submitted by | has reporting party
    flipped: filed | claimant of | lodged
    forward:
      roles: claimant | filer
      phrases: the person who put in $ | whoever lodged $ | the party seeking payment in $
      questions: who filed $ | who is asking for money in $ | $ came from whom | who put in $
    backward:
      roles: claim
      phrases: the claims $ put in | losses reported by $ | whatever $ has claimed for
      questions: what has $ claimed for | which cases did $ lodge | what losses did $ report | $ submitted which claims
    sameTarget: other claims by the person who filed $ | cases with the same claimant as $
  adjuster:
    from: Claim
    to: Person
    labels: adjuster | handled by | assessed by | claim handler
    flipped: handles | adjuster of | assesses
    forward:
      roles: adjuster | handler | assessor | case worker
      phrases: the person dealing with $ | whoever is assessing $ | the one who sized up the damage for $
      questions: who is dealing with $ | whose desk is $ on | who do I chase about $ | $ is being looked at by who
    backward:
      roles: caseload | case
      phrases: the claims on the desk of $ | cases assessed by $ | the files $ is working through
      questions: what is $ handling | which losses did $ assess | what is on the plate of $ | $ is looking into which claims
    sameTarget: other cases with the handler of $ | claims assessed by the same person as $
  coverage:
    from: Policy
    to: Coverage
    labels: has coverage | includes section | coverage detail | provides
    flipped: coverage of | section of | in policy
    forward:
      roles: section | coverage item
      phrases: the sections of $ | coverage items written into $ | the clauses that make up $
      questions: which sections does $ have | what coverage items are in $ | list the clauses of $ | $ includes which sections
    backward:
      roles: policy
      phrases: the policy containing $ | the contract $ is written into | the plan with the section $
      questions: which policy includes $ | what contract is $ from | $ is a section of what | where is $ written in
  peril:
    from: Coverage
    to: Peril
    labels: covered peril | protects against | insured risk | for hazard
    flipped: covered by | peril of | insured under
    forward:
      roles: peril | insured risk
      phrases: the hazards $ guards against | the risk dealt with in $ | the events that trigger $
      questions: what does $ protect against | which events trigger $ | $ is for what kind of damage | what risk does $ deal with
    backward:
      phrases: the sections dealing with $ | coverage items for $ | the clauses triggered by $
      questions: which sections deal with $ | what clauses kick in for $ | $ comes under which coverage items | which coverages respond to $
  limit:
    from: Coverage
    to: number
    labels: maximum payout | coverage limit | sum insured | limit of liability
    forward:
      roles: limit | cap | ceiling | maximum payout
      phrases: the most $ will pay | the amount $ is capped at
      questions: how much does $ pay at most | up to what amount does $ go | where does $ max out | how high is the cap on $
    backward:
      phrases: sections capped at $ | coverage up to $
      questions: which coverage maxes out at $ | what sections pay up to $
  premium:
    from: Policy
    to: number
    labels: premium | annual premium | policy price | has premium amount
    forward:
      roles: premium | price | cost
      phrases: what $ costs | the yearly charge for $
      questions: how much is $ a year | what does $ cost | how expensive is $ | what is the customer charged for $
    backward:
      phrases: policies costing $ | plans priced at $
      questions: which policy costs $ | what can I get for $ a year
  expires:
    from: Policy
    to: date
    labels: expiry date | valid until | end of term | expires on
    forward:
      roles: expiry | end date | renewal date
      phrases: the day $ runs out | the date $ lapses
      questions: when does $ run out | until when is $ good | when is $ up for renewal | $ ends when
    backward:
      phrases: policies ending on $ | the plans that lapse on $
      questions: what runs out on $ | which contracts are up on $
chains:
  - +coverage +peril = what does $ cover | what am I protected from with $ | $ insured risks
  - <peril <coverage = which policies cover $ | what plans pay out for $
  - <holder +insurer = who is $ insured with | which companies insure $
  - <holder +expires = when does the insurance of $ run out | until when is $ covered
  - +coverage +limit = how much will $ pay at most | $ limits
  - <adjuster +claimant = whose claims is $ handling | who filed the cases that $ is assessing
  - <holder +coverage +peril = what is $ insured against | which risks does $ have cover for
  - +under +insurer +reinsurer = who reinsures the company that has to pay $ | reinsurer behind the carrier on $
  - <peril <coverage +insurer = who offers $ cover | which carriers are exposed to $
  - <insurer <under +adjuster = who handles claims on $ policies | assessors working on losses insured by $
  - <beneficiary +holder = who named $ as a beneficiary | who took out the policies paying out to $
  - +under <under ! +claimant = who made the other claims on the same policy as $ | who filed the other losses under the contract behind $
  - <peril <coverage +holder = who is insured against $ | customers with $ protection
  - <reinsurer <insurer +coverage +peril = what hazards is $ exposed to through the carriers it reinsures | risks covered by policies of companies ceding to $
words:
  - <holder +insurer = insurer | insurance company
  - <insurer +holder = customer | client | policyholder
  - +coverage +peril = covered risk
