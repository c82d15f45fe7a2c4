# Model-labelled wordings. The format is described in models/README.md.
classes:
  Audit:
    nouns: audit | review | audit engagement
    names: FY24 Payroll Review | AUD-0172 | Annual Safety Check | Q3 Access Audit
  Finding:
    nouns: finding | nonconformity | audit observation
    names: F-2024-19 | Missing Sign-Off | NC 7 | Stale Accounts Left Open
  Control:
    nouns: control | safeguard | control activity
    names: AC-2 | Four Eyes Check | Quarterly Access Review | CTL-118
  Requirement:
    nouns: requirement | obligation | regulatory clause
    names: GDPR Article 32 | SOX 404 | ISO 27001 A.9 | Know Your Customer
  Unit:
    nouns: business unit | department | auditable entity
    names: Treasury | Plant 2 | Shared Services Poland | People Ops
  Person:
    nouns: person | employee | individual
    names: Irene Walsh | Tomas Berg | N. Gupta | Frank Check
  number:
    names: 3 | 12 | 85
  date:
    names: 2024-09-30 | 15 June 2025 | 2023-02-28
relations:
  auditee:
    from: Audit
    to: Unit
    labels: auditee | audited unit | has scope | covers
    flipped: audited in | subject of audit
    forward:
      roles: subject | auditee
      phrases: the department under scrutiny in $ | the team $ looked into | the part of the business inspected in $
      questions: who was under the microscope in $ | which department did $ look into | $ inspected whom | who was on the receiving end of $
    backward:
      roles: audit | inspection
      phrases: the inspections $ went through | reviews looking into $ | the checks carried out on $
      questions: what inspections has $ been through | which reviews looked into $ | $ was scrutinised in what | checks done on $
    sameTarget: other inspections of the same department as $ | reviews with the same subject as $
  auditor:
    from: Audit
    to: Person
    labels: lead auditor | conducted by | performed by | has assessor
    flipped: conducted | auditor of
    forward:
      roles: auditor | inspector | examiner
      phrases: whoever carried out $ | the person who did the fieldwork for $ | the inspector running $
      questions: who carried out $ | who did the digging in $ | $ was run by whom | who held the clipboard on $
    backward:
      roles: engagement | assignment
      phrases: the reviews $ carried out | inspections run by $ | the jobs $ did fieldwork on
      questions: what has $ carried out | which inspections did $ run | $ did the fieldwork for what | engagements of $
    sameTarget: other reviews by the inspector on $ | audits run by the same person as $
    sameSource: the fellow auditors of $ | people who did fieldwork with $
  signer:
    from: Audit
    to: Person
    labels: signed off by | approver | has reviewing partner
    flipped: signed off | approver of
    forward:
      roles: signatory | approver
      phrases: whoever put their name to $ | the partner who okayed $ | the person who gave $ final approval
      questions: who put their name to $ | who okayed $ | whose signature is on $ | $ got its final blessing from whom
    backward:
      phrases: the reports $ put their name to | reviews okayed by $ | audits bearing the signature of $
      questions: what did $ okay | which reports bear the signature of $ | $ put their name to what | what got final approval from $
  raisedIn:
    from: Finding
    to: Audit
    labels: raised in | identified during | source audit
    flipped: has finding | identified
    forward:
      roles: source
      phrases: the review that uncovered $ | the inspection where $ came to light | the audit that flagged $
      questions: where did $ come to light | which review caught $ | $ was spotted during what | what uncovered $
    backward:
      roles: finding | observation | result
      phrases: the problems uncovered by $ | whatever $ turned up | the gaps flagged in $
      questions: what did $ turn up | what came out of $ | $ caught what | what was wrong according to $
    sameTarget: other problems caught in the same review as $ | the gaps flagged alongside $
  failed:
    from: Finding
    to: Control
    labels: affected control | deficiency in | relates to control
    flipped: has deficiency | failed in
    forward:
      roles: failed control
      phrases: the safeguard that broke down in $ | the check $ criticises | the measure found wanting in $
      questions: what broke down in $ | which check does $ criticise | $ is a hole in what | what was found wanting in $
    backward:
      roles: weakness | deficiency | gap
      phrases: the holes found in $ | criticisms of $ | the lapses in $
      questions: what is wrong with $ | what holes were found in $ | $ drew which criticisms | where did $ fall short
    sameTarget: other lapses in the same safeguard as $ | findings against the same check as $
  satisfies:
    from: Control
    to: Requirement
    labels: satisfies | implements | maps to requirement | addresses
    flipped: satisfied by | implemented by
    forward:
      phrases: the rules $ helps us meet | the obligation behind $ | the clauses $ takes care of
      questions: why do we have $ | which rule does $ take care of | $ keeps us in line with what | what makes $ mandatory
    backward:
      roles: safeguard | control
      phrases: the measures in place for $ | the checks that take care of $ | whatever keeps us in line with $
      questions: how do we comply with $ | what is in place for $ | $ is met by what | which checks cover $
    sameTarget: other measures for the same rule as $ | checks serving the same obligation as $
    sameSource: other rules met by the same check as $ | clauses sharing a safeguard with $
  owner:
    from: Control
    to: Person
    labels: control owner | owned by | accountable person
    flipped: owns control | accountable for
    forward:
      roles: owner | custodian
      phrases: the person answerable for $ | whoever keeps $ running | the one in charge of $
      questions: who answers for $ | whose job is $ | who keeps $ running | the buck for $ stops with whom
    backward:
      roles: responsibility
      phrases: the checks $ answers for | safeguards in the care of $ | the measures $ keeps running
      questions: what does $ answer for | which checks are down to $ | $ looks after what safeguards | what is in the care of $
    sameTarget: other checks in the same hands as $ | safeguards sharing an owner with $
  compensates:
    from: Control
    to: Control
    labels: compensates for | backs up | mitigates failure of
    flipped: compensated by | has compensating control
    forward:
      roles: primary control
      phrases: the check $ covers for | the safeguard $ stands in for | the measure whose gaps $ plugs
      questions: what does $ cover for | whose gaps does $ plug | $ is the safety net for what | which check does $ stand in for
    backward:
      roles: fallback | safety net | backstop
      phrases: the check that covers for $ | the safeguard standing in for $ | whatever catches what $ misses
      questions: what covers for $ | what saves us if $ fails | $ falls back on what | what catches the things $ misses
  repeats:
    from: Finding
    to: Finding
    labels: repeat of | recurrence of | prior finding
    flipped: recurred as | repeated by
    forward:
      roles: earlier occurrence | precedent
      phrases: the old problem that came back as $ | the earlier lapse $ echoes | the previous write-up of $
      questions: where have we seen $ before | which old problem came back as $ | $ echoes what | what was $ called last time
    backward:
      roles: recurrence | repeat
      phrases: the later lapse echoing $ | the problem $ came back as | the reappearances of $
      questions: what did $ come back as | where did $ crop up again | which later lapse echoes $ | $ resurfaced as what
  due:
    from: Finding
    to: date
    labels: remediation deadline | fix by | latest closure date
    forward:
      roles: deadline | target date
      phrases: the day $ must be fixed by | the cut-off for closing $
      questions: when must $ be fixed | how long do we have to sort out $ | $ needs closing by when | when does $ go overdue
    backward:
      phrases: problems to be fixed by $ | actions falling due on $
      questions: what must be fixed by $ | which gaps fall due on $
  severity:
    from: Finding
    to: number
    labels: severity score | risk rating | has severity
    forward:
      roles: seriousness | severity
      phrases: the risk level of $ | the grade given to $
      questions: how bad is $ | how worried should we be about $ | $ is graded what | how serious is $
    backward:
      phrases: problems graded $ | gaps at level $
      questions: what is graded $ | which problems are at level $
chains:
  - <auditee +auditor = who inspected $ | who came to check on $
  - <auditor +auditee = who has $ inspected | departments $ looked into
  - <auditee <raisedIn = what was found at $ | what did $ get written up for
  - +raisedIn +auditor = who caught $ | who spotted $
  - +failed +owner = who has to fix $ | whose check broke down in $
  - +failed +satisfies = which rule does $ put us in breach of | $ endangers compliance with what
  - <auditee <raisedIn +failed = which safeguards failed at $ | where are the checks weak in $
  - <satisfies <failed +raisedIn = which reviews found us short on $ | inspections that flagged the measures for $
  - <owner <failed +due = when must $ have things fixed | repair deadlines facing $
  - +failed <compensates +owner = who runs the fallback for the check that failed in $ | owner of the safety net given $
  - +compensates +satisfies = which rule is behind the check $ covers for | $ stands in for something required by what
  - +repeats +raisedIn = which review first caught $ | earlier inspection where the same trouble as $ came up
  - <repeats +severity = how bad was $ when it came back | grade of the recurrence of $
  - <auditee <raisedIn +failed +satisfies = what rules is $ falling short of | obligations at risk from the lapses at $
  - <auditee +auditor <auditor +auditee ! = who else was inspected by the people who checked $ | other departments with the same auditor as $
words:
  - <auditee +auditor = auditor | inspector
  - <auditee <raisedIn = audit finding | shortcoming
