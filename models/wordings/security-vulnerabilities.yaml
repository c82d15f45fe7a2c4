# Model-labelled wordings. The format is described in models/README.md.
classes:
  Vulnerability:
    nouns: vulnerability | cve | security flaw
    names: CVE-2031-10442 | Open Window | GHSA-7xq2-m4pp | VU 90114
  Release:
    nouns: release | version | build
    names: libfoo 2.4.1 | Gateway 11 SP2 | v3.0.7 | Spring Update
  Product:
    nouns: product | software | application
    names: libfoo | Acme Gateway | Mail Room | OpenLedger
  Organization:
    nouns: vendor | organization | company
    names: Acme Networks | Bright Lock Labs | OLF
  Person:
    nouns: researcher | person | analyst
    names: Nadia Petrov | k0ala | Sam Whitlock
  Weakness:
    nouns: weakness | cwe | bug class
    names: CWE-79 | use after free | Improper Input Validation | path traversal
  Finding:
    nouns: finding | scan result | detection
    names: F-20931 | alert 4471 | SCN-88/12
  Host:
    nouns: host | asset | machine
    names: web-03 | Front Desk PC | build-runner-7
  number:
    names: 9.8 | 5.3 | 7.5
  date:
    names: 2024-04-12 | 2021-12-10 | 2023
relations:
  affects:
    from: Vulnerability
    to: Release
    labels: affects | affected version | present in | has vulnerable release
    flipped: affected by | has vulnerability | vulnerable to
    forward:
      phrases: the versions hit by $ | the builds that suffer from $ | releases exposed to $
      questions: which versions are hit by $ | what builds suffer from $ | $ puts which releases at risk | which versions are unsafe because of $
    backward:
      roles: vulnerability | flaw | security hole
      phrases: the holes in $ | the flaws $ suffers from | known security bugs open in $
      questions: what is wrong with $ | which holes does $ have | $ is exposed to what | known issues in $
    sameTarget: other flaws in the versions hit by $ | bugs present in the same builds as $
    sameSource: other builds with the same holes as $ | versions sharing a flaw with $
  fixed:
    from: Vulnerability
    to: Release
    labels: fixed in | first patched version | resolved by | has fix release
    flipped: fixes | patches | resolves
    forward:
      roles: fix | patch | remedy
      phrases: the version that closes $ | the update that gets rid of $ | the build where $ was put right
      questions: what do I upgrade to for $ | which update closes $ | $ goes away in what version | how do I get rid of $
    backward:
      phrases: the holes closed by $ | the flaws $ puts right | the bugs that go away with $
      questions: what does $ close | which flaws go away with $ | $ takes care of what | security reasons to install $
    sameTarget: other holes closed by the same update as $ | flaws patched together with $
  product:
    from: Release
    to: Product
    labels: version of | product | release of | belongs to product
    flipped: has version | release | has build
    forward:
      roles: product
      phrases: the software $ is a build of | the product shipped as $ | the program that $ updates
      questions: $ is a build of what | what software is $ | which program does $ update | product for $
    backward:
      roles: version | release | build
      phrases: the builds of $ | the versions $ has shipped in | updates put out for $
      questions: what builds of $ exist | which updates came out for $ | $ has shipped in what versions | release history $
    sameTarget: other builds of the same software as $ | the sibling versions of $
  vendor:
    from: Product
    to: Organization
    labels: vendor | developed by | has supplier | publisher
    flipped: develops | vendor of | offers
    forward:
      roles: vendor | maker | developer
      phrases: the company behind $ | whoever ships $ | the firm that makes $
      questions: who makes $ | who ships $ | $ comes from which company | whose software is $
    backward:
      roles: product | offering
      phrases: the software $ ships | programs made by $ | the products from $
      questions: what does $ ship | which programs come from $ | $ makes what | software by $
  bundles:
    from: Product
    to: Product
    labels: embeds | bundles | has third-party component | depends on
    flipped: embedded in | bundled with | component of
    forward:
      roles: dependency | embedded library
      phrases: the libraries inside $ | the software $ pulls in | third-party code shipped within $
      questions: what does $ pull in | which libraries are baked into $ | $ relies on what | what is inside $
    backward:
      roles: dependent | downstream product
      phrases: the products with $ inside | the software that pulls in $ | programs relying on $
      questions: what pulls in $ | where is $ baked in | $ ships inside what | which programs rely on $
    sameTarget: other products with the same libraries as $ | software sharing a dependency with $
  reporter:
    from: Vulnerability
    to: Person
    labels: reported by | finder | credited to | has discoverer
    flipped: reported | discovered | credited for
    forward:
      roles: finder | discoverer | reporter
      phrases: the person who spotted $ | whoever raised the alarm about $ | the researcher thanked for $
      questions: who spotted $ | who gets the credit for $ | $ was uncovered by whom | who raised the alarm on $
    backward:
      roles: discovery | find
      phrases: the flaws $ spotted | bugs uncovered by $ | the holes $ is thanked for
      questions: what has $ uncovered | which bugs did $ spot | $ gets the credit for what | finds by $
    sameTarget: other bugs from the person who spotted $ | flaws with the same finder as $
    sameSource: the co-discoverers of $ | researchers who share a credit with $
  weakness:
    from: Vulnerability
    to: Weakness
    labels: weakness | problem type | has cwe | classified as
    flipped: weakness of | observed example | has instance
    forward:
      roles: bug class | root cause | category
      phrases: the kind of mistake behind $ | the class $ falls under | the coding error that caused $
      questions: what kind of bug is $ | what mistake led to $ | $ falls under what | how is $ categorised
    backward:
      roles: example | instance
      phrases: the flaws caused by $ | real cases of $ | the cves filed under $
      questions: which flaws come down to $ | real cases of $ | $ is to blame for which cves | what is filed under $
    sameTarget: other bugs of the same kind as $ | flaws sharing a root cause with $
  child:
    from: Weakness
    to: Weakness
    labels: child of | parent weakness | specializes | broader
    flipped: parent of | has variant | narrower
    forward:
      roles: parent | broader class
      phrases: the wider family $ belongs to | the class $ is a special case of | the category above $
      questions: $ is a special case of what | what family does $ belong to | what is more general than $ | one level up from $
    backward:
      roles: variant | subtype | special case
      phrases: the special cases of $ | the narrower kinds of $ | the categories below $
      questions: what forms does $ take | what is a special case of $ | $ splits into which kinds | one level down from $
  flagged:
    from: Finding
    to: Vulnerability
    labels: detected vulnerability | refers to cve | finding of | identifies
    flipped: has finding | detected as | identified in
    forward:
      phrases: the flaw $ warns about | the cve named in $ | the bug that set off $
      questions: what does $ warn about | which cve is named in $ | $ was set off by what | flaw behind $
    backward:
      roles: detection | alert
      phrases: the alerts about $ | scan hits for $ | the findings that name $
      questions: which alerts mention $ | any scan hits for $ | $ set off which findings | detections of $
  host:
    from: Finding
    to: Host
    labels: on asset | found on | has host | scan target
    flipped: has scan result | asset finding | host of
    forward:
      roles: host | machine
      phrases: the machine $ was raised on | the box named in $ | the asset $ concerns
      questions: where was $ raised | which box is $ about | $ concerns what machine | asset in $
    backward:
      roles: finding | alert
      phrases: the alerts raised on $ | scan results for $ | the findings against $
      questions: what alerts are open on $ | what did the scanner log for $ | $ has which findings | scan results $
  score:
    from: Vulnerability
    to: number
    labels: cvss score | base score | severity | highest severity rating
    forward:
      roles: severity | score | rating
      questions: how bad is $ | how worried should I be about $ | $ is rated what | how serious is $
    backward:
      phrases: flaws rated $ | the cves scoring $
      questions: what is rated $ | which bugs score $
  published:
    from: Vulnerability
    to: date
    labels: published date | disclosed on | date public
    forward:
      roles: disclosure date
      questions: when did $ come to light | since when is $ known | $ was announced when | when did word of $ get out
    backward:
      phrases: flaws announced on $ | the bugs that came to light in $
      questions: what was announced on $ | which cves date from $
chains:
  - <host +flagged = what is $ exposed to | holes on $
  - <flagged +host = which machines have $ | where do we need to patch $
  - <host +flagged +fixed = what should I install on $ | updates needed by $
  - <host +flagged +score = how bad are the holes on $ | severities for machine $
  - +affects +product = what software does $ hit | $ is a bug in what
  - +affects +product +vendor = whose software has $ | which company has to fix $
  - <product <affects = known holes in any version of $ | $ cves
  - <affects +fixed = what should I upgrade $ to | which updates close the holes in $
  - +affects +product <bundles = what ships with the library hit by $ | products that pull in software suffering from $
  - +bundles <product <affects = what holes does $ pick up from its libraries | flaws in the code baked into $
  - <reporter +weakness = what kinds of bug does $ find | bug classes uncovered by $
  - <child <weakness = cves under the narrower kinds of $ | real cases of the variants of $
  - +weakness +child = what wider family is the mistake behind $ in | parent category for the bug class of $
  - +reporter <reporter ! +published = when were the other finds by whoever spotted $ announced | dates of other bugs from the finder of $
  - <vendor <product <affects +reporter = who has found bugs in software from $ | researchers with credits against $ products
words:
  - +affects +product = affected product
  - +affects +product +vendor = affected vendor
  - <affects +fixed = security update
