# Model-labelled wordings. The format is described in models/README.md.
classes:
  Attack:
    nouns: attack | cyberattack | threat
    kinds:
      social engineering attack: phishing attack | pretexting attack
      injection attack: script injection | query injection
      denial of service: flood attack | amplification attack
      credential attack: password spray | replay attack
  Weakness:
    nouns: weakness | flaw
    kinds:
      coding flaw: buffer overflow | unchecked input
      configuration flaw: default password | open port
      human flaw: reused password | training gap
  Asset:
    nouns: asset | system
    kinds:
      server: web server | mail server | database server
      endpoint: laptop | phone
      network device: router | wireless access point
  Control:
    nouns: control | defence | safeguard
    kinds:
      preventive control: firewall | security key | rate limiter
      monitoring control: audit log | intrusion sensor | honeypot
      recovery control: offline backup | failover site
  Severity:
    nouns: severity | impact level
    kinds:
      minor: negligible | low
      moderate: medium | elevated
      major: high | critical
relations:
  exploits:
    from: Attack
    to: Weakness
    labels: exploits | has prerequisite weakness | realizes vulnerability
    flipped: exploited by
    forward:
      roles: root cause
      phrases: the flaws behind a $ | what $s rely on
      questions: what makes a $ possible | why do $s work | what does a $ take advantage of | what mistake opens us to a $ | what do $s rely on
      which: which %s allow a $ | what % does a $ rely on | which %s lie behind $s
    backward:
      phrases: attacks that rely on a $ | threats opened up by $s
      questions: what does a $ open us to | why is a $ dangerous | what takes advantage of $s | what can happen if we leave a $ | what depends on a $ to work
      which: which %s rely on a $ | what % does a $ allow | which %s take advantage of $s
  targets:
    from: Attack
    to: Asset
    labels: has target | affects artifact | directed at
    flipped: target of
    forward:
      roles: victim
      phrases: what a $ hits | the systems $s go after
      questions: what does a $ hit | what is at risk from a $ | what do $s go after | what gets hurt in a $ | where does a $ land
      which: which %s does a $ hit | what % is at risk from $s | which %s do $s go after
    backward:
      roles: threat
      phrases: attacks on a $ | whatever goes after $s
      questions: what threatens a $ | what could hit our $s | what should I worry about on a $ | what goes after $s | what is aimed at a $
      which: which %s hit $s | what % threatens a $ | which %s are aimed at a $
  mitigates:
    from: Control
    to: Attack
    labels: mitigates | counters | has preventive effect on
    flipped: mitigated by
    forward:
      phrases: what a $ stops | attacks blocked by $s
      questions: what does a $ stop | what do $s protect against | what will a $ keep out | why do we need a $ | what does a $ blunt
      which: which %s does a $ stop | what % is blocked by a $ | which %s do $s guard against
    backward:
      roles: countermeasure
      phrases: defences against a $ | whatever stops $s
      questions: how do I stop a $ | what protects against $s | what blocks a $ | how do we defend against a $ | what keeps $s out
      which: which %s stop a $ | what % protects against $s | which %s block a $
  detects:
    from: Control
    to: Attack
    labels: detects | produces evidence of | has detection coverage
    flipped: detected by
    forward:
      phrases: what a $ spots | attacks that show up in $s
      questions: what does a $ spot | what shows up in a $ | what will a $ alert on | what can $s notice | what sets off a $
      which: which %s does a $ spot | what % sets off a $ | which %s show up in $s
    backward:
      roles: detector
      phrases: ways to spot a $ | whatever notices $s
      questions: how would we notice a $ | what spots $s | where does a $ show up | what raises the alarm on a $ | how can I tell a $ is under way
      which: which %s spot a $ | what % alerts on $s | which %s would notice a $
  useless:
    from: Control
    to: Attack
    labels: ineffective against | lacks coverage of | does not mitigate
    flipped: unaffected by
    forward:
      roles: blind spot
      phrases: what a $ can't stop | attacks that $s miss
      questions: what does a $ miss | what won't a $ help with | where do $s fall short | what are we still open to with a $ | what is a $ useless against
      which: which %s does a $ miss | what % can't a $ stop | which %s are $s no help with
    backward:
      phrases: defences that fail against a $ | whatever is no help with $s
      questions: what won't stop a $ | what is no help against $s | what fails in a $ | what shouldn't we count on in a $ | what is wasted on $s
      which: which %s fail against a $ | what % won't stop $s | which %s are no help with a $
  bears:
    from: Asset
    to: Weakness
    labels: bearer of | has vulnerability | has disposition
    flipped: inheres in
    forward:
      roles: weak spot
      phrases: the flaws of a $ | what tends to be wrong with $s
      questions: what tends to be wrong with a $ | where is a $ weak | what should I check on our $s | what do audits find on a $ | what needs hardening on $s
      which: which %s does a $ have | what % is common on $s | which %s should I check a $ for
    backward:
      phrases: systems with a $ | assets prone to $s
      questions: what is prone to a $ | where do $s turn up | what should I audit for a $ | what suffers from $s | what tends to ship with a $
      which: which %s are prone to a $ | what % suffers from $s | which %s should be checked for a $
  severity:
    from: Attack
    to: Severity
    labels: has severity rating | has quality | has impact value
    flipped: severity rating of
    forward:
      roles: seriousness
      phrases: how bad a $ is | the gravity of $s
      questions: how bad is a $ | how serious are $s | how worried should I be about a $ | how much harm does a $ do | how urgent is a $
      which: what % is a $ | which % do $s get | which % should I log a $ at
    backward:
      phrases: $ attacks | threats rated $
      questions: what is rated $ | what counts as $ | which threats are $ | what gets triaged as $ | what falls in the $ band
      which: which %s are $ | what % is rated $ | which %s count as $
  enables:
    from: Attack
    to: Attack
    transitive: true
    labels: enables | causally upstream of | can precede
    flipped: enabled by
    forward:
      roles: follow-on attack
      phrases: what a $ leads to | the next stage after $s
      questions: what does a $ lead to | what should we expect after a $ | what follows $s | what does a $ pave the way for | what can a $ escalate into
      which: which %s follow a $ | what % does a $ lead to | which %s come after $s
      deep: what can a $ eventually lead to | everything downstream of a $ at any stage
    backward:
      roles: precursor
      phrases: what leads to a $ | the stage before $s
      questions: what leads to a $ | what usually comes before a $ | what sets up $s | what paves the way for a $ | what escalates into a $
      which: which %s lead to a $ | what % comes before a $ | which %s set up $s
      deep: every earlier stage that can end in a $ | what leads to a $ directly or indirectly
chains:
  - <targets <mitigates = how do I protect a $ | what stops attacks on $s
  - <targets <detects = how would we notice an attack on a $ | what spots threats to $s
  - +bears <exploits = what takes advantage of the flaws of a $ | threats opened up by the weak spots of $s
  - <exploits +severity = how bad are attacks that rely on a $ | how serious is what a $ opens us to
  - +mitigates +targets = which systems does a $ protect | what is hit by the attacks $s stop
  - +useless <mitigates = what stops the things a $ misses | what covers the blind spots of $s
  - <enables <detects = what spots the stage before a $ | how do we notice what leads to $s
  - +enables +severity = how bad is what follows a $ | seriousness of what $s lead to
  - <severity <mitigates = what stops $ attacks | defences against threats rated $
  - +exploits <bears = which systems have the flaws behind a $ | what is prone to the weaknesses $s rely on
words:
  - <targets <mitigates = protection
  - +mitigates +targets = protected system
  - <enables <detects = early warning
