# Model-labelled wordings. The format is described in models/README.md.
classes:
  Patent:
    nouns: patent | patent document | invention
    names: US 9,412,887 | EP3301542 | Method for Drying Seeds | Folding Hinge Assembly
  Mark:
    nouns: trademark | mark | registered sign
    names: ZIPLO | Just Add Water | EUTM 01827364 | Red Kite
  Org:
    nouns: organization | company | legal entity
    names: Veltran Corp | Kyoto Institute of Optics | Marks & Reed LLP | Prior Industries
  Person:
    nouns: person | individual | natural person
    names: Hedy Lam | Otto Brenner | A. S. Iyer | Pat Young
  Field:
    nouns: technology class | classification | technical field
    names: H04L | battery electrodes | A61K 31/00 | optics
  Opposition:
    nouns: opposition | opposition proceeding | dispute
    names: B 3 114 520 | OPP-91244 | case 77/23
  number:
    names: 20 | 7 | 43
  date:
    names: 2016-02-09 | 4 July 2011 | 2031-10-22
relations:
  inventor:
    from: Patent
    to: Person
    labels: inventor | invented by | has named inventor
    flipped: invented | inventor of
    forward:
      roles: inventor | originator
      phrases: whoever came up with $ | the brains behind $ | the people who devised $
      questions: who came up with $ | whose brainchild is $ | $ was thought up by whom | who is the brains behind $
    backward:
      roles: invention | brainchild
      phrases: the things $ came up with | ideas credited to $ | the filings devised by $
      questions: what did $ come up with | which ideas are credited to $ | $ devised what | what has $ dreamt up
    sameTarget: other ideas from the mind behind $ | filings sharing an inventor with $
    sameSource: the co-inventors of $ | people who devised something together with $
  examiner:
    from: Patent
    to: Person
    labels: examiner | examined by | primary examiner
    flipped: examined | examiner of
    forward:
      roles: examiner | reviewer
      phrases: the official who vetted $ | whoever checked $ for novelty | the person at the office who allowed $
      questions: who vetted $ | who at the office let $ through | $ was checked by whom | who did the novelty search on $
    backward:
      roles: docket
      phrases: the filings $ vetted | patents allowed by $ | the cases $ checked for novelty
      questions: what did $ let through | which filings crossed the desk of $ | $ vetted what | what is on the docket of $
    sameTarget: other filings vetted by the same official as $ | patents sharing an examiner with $
  assignee:
    from: Patent
    to: Org
    labels: assignee | owned by | patent holder | assigned to
    flipped: holds patent | assignee of
    forward:
      roles: owner | patentee | rights holder
      phrases: the company with the rights to $ | whoever controls $ | the firm $ belongs to
      questions: who has the rights to $ | who do i ask for permission to use $ | $ belongs to whom | who controls $
    backward:
      roles: patent | patent portfolio
      phrases: the inventions belonging to $ | the technology $ has the rights to | filings controlled by $
      questions: what has $ patented | which inventions belong to $ | $ controls what technology | what is in the patent portfolio of $
    sameTarget: other inventions in the same hands as $ | the rest of the portfolio containing $
  licensee:
    from: Patent
    to: Org
    labels: licensed to | licensee | has licence holder
    flipped: licensee of | has licence for
    forward:
      roles: licensee
      phrases: the firms allowed to use $ | whoever pays royalties on $ | companies with permission to work $
      questions: who may use $ | who pays royalties on $ | $ is used with permission by whom | who took a licence on $
    backward:
      phrases: the inventions $ pays royalties on | technology $ has permission to use | the patents $ licenses in
      questions: what does $ pay royalties on | what has $ got permission to use | $ licenses in what | which inventions is $ cleared to work
    sameSource: the fellow licensees of $ | other firms paying for the same technology as $
  cites:
    from: Patent
    to: Patent
    labels: cites | references | has prior art | backward citation
    flipped: cited by | prior art for | forward citation
    forward:
      roles: prior art | reference
      phrases: the earlier work $ builds on | the filings mentioned in $ | the documents $ points back to
      questions: what does $ build on | which earlier filings does $ mention | $ points back to what | what is acknowledged in $
    backward:
      roles: citer | citing patent
      phrases: the later work building on $ | filings that mention $ | the documents pointing back to $
      questions: what builds on $ | which later filings mention $ | $ is acknowledged where | what lists $ as prior art
    sameTarget: other filings drawing on the same prior art as $ | patents sharing a reference with $
    sameSource: the patents cited together with $ | other documents mentioned alongside $
  continues:
    from: Patent
    to: Patent
    labels: continuation of | divided from | claims priority from
    flipped: has continuation | priority document for
    forward:
      roles: parent | priority filing
      phrases: the filing $ was split off from | the application $ descends from | the case $ takes its date from
      questions: what was $ split off from | where does $ get its priority | $ descends from what | which filing spawned $
    backward:
      roles: continuation | divisional | child
      phrases: the filings split off from $ | the offshoots of $ | applications descending from $
      questions: what was split off from $ | which filings did $ spawn | what takes its date from $ | $ has which offshoots
    sameTarget: the sibling filings of $ | other offshoots of the parent of $
  field:
    from: Patent
    to: Field
    labels: classified as | ipc class | technical field | has classification
    flipped: classifies | has patent
    forward:
      roles: field | class | technology area
      phrases: the area $ falls in | the heading $ is filed under | the kind of technology in $
      questions: what area is $ in | what kind of technology is $ | $ is filed under what | how is $ categorised
    backward:
      phrases: inventions in $ | filings under $ | the patents to do with $
      questions: what has been patented in $ | which filings fall under $ | inventions to do with $ | $ covers which documents
    sameTarget: other inventions in the same area as $ | filings classed alongside $
  proprietor:
    from: Mark
    to: Org
    labels: proprietor | registered to | trademark owner
    flipped: owns mark | registrant of
    forward:
      roles: owner | registrant | holder
      phrases: the company that registered $ | whoever trades under $ | the firm entitled to the name $
      questions: whose brand is $ | who registered $ | who can put $ on their goods | $ is the property of whom
    backward:
      roles: brand | trademark | logo
      phrases: the names $ has registered | brands belonging to $ | the logos protected by $
      questions: what brands does $ have | which names has $ protected | $ trades under what | logos belonging to $
    sameTarget: the sister brands of $ | other names registered by the holder of $
  contested:
    from: Opposition
    to: Mark
    labels: contested mark | opposes | directed against
    flipped: opposed in | has opposition
    forward:
      roles: target
      phrases: the name under attack in $ | the brand $ seeks to block | the sign disputed in $
      questions: what is $ trying to block | which brand is at stake in $ | $ attacks what | what name is $ over
    backward:
      roles: challenge | objection
      phrases: the objections to $ | proceedings against $ | the attempts to block $
      questions: what objections were lodged to $ | which proceedings attack $ | $ faces what challenges | disputes over $
  opponent:
    from: Opposition
    to: Org
    labels: opponent | filed by | has objector
    flipped: filed opposition | opponent in
    forward:
      roles: challenger | objector
      phrases: the firm that lodged $ | whoever brought $ | the party complaining in $
      questions: who lodged $ | who is objecting in $ | $ was brought by whom | who started $
    backward:
      roles: objection
      phrases: the challenges lodged by $ | proceedings $ brought | the fights $ started
      questions: what has $ lodged | which challenges did $ bring | $ started which disputes | objections from $
  expiry:
    from: Patent
    to: date
    labels: expiry date | expires on | protected until
    forward:
      roles: expiry | end of term
      phrases: the day $ lapses | the date $ runs out
      questions: when does $ run out | when is $ free for anyone to use | $ lasts until when | when does protection end for $
    backward:
      phrases: patents lapsing on $ | rights that run out on $
      questions: what lapses on $ | which rights end on $
  claims:
    from: Patent
    to: number
    labels: number of claims | claim count | claims
    forward:
      roles: claim count
      phrases: the number of claims in $ | the tally of claims $ makes
      questions: how many claims does $ make | how long is the claim set of $ | $ has how many claims | claims in $, how many
    backward:
      phrases: patents with $ claims | filings making $ claims
      questions: which filing has $ claims | what makes $ claims
chains:
  - <contested +opponent = who objected to $ | who is trying to block $
  - <opponent +contested = which brands has $ gone after | what names does $ want blocked
  - <opponent +contested +proprietor = who has $ picked a fight with | whose brands did $ challenge
  - <proprietor <contested +opponent = who has challenged $ | who is attacking the brands of $
  - <assignee +licensee = who pays royalties to $ | who uses technology from $
  - <licensee +assignee = who does $ pay royalties to | whose technology does $ rent
  - <inventor +assignee = who has $ invented for | who ended up with the ideas of $
  - <assignee <cites +assignee = who builds on the work of $ | firms whose filings mention patents of $
  - <assignee +cites +assignee = whose work does $ build on | owners of the prior art $ relies on
  - <cites +inventor = who built on $ | people whose later filings mention $
  - +continues +expiry = when does the parent of $ lapse | $ came off a filing that runs out when
  - <continues +examiner = who vetted the offshoots of $ | officials on the divisionals from $
  - <assignee +field = what areas does $ innovate in | $ technology focus
  - +proprietor <assignee +inventor = who invents for the company behind $ | the brand $ belongs to a firm with which inventors
  - <assignee +field <field +assignee ! = who else patents in the same areas as $ | other firms filing where $ does
words:
  - <licensee +assignee = licensor
  - <contested +opponent = challenger | opponent
