# Model-labelled wordings. The format is described in models/README.md.
classes:
  Will:
    nouns: will | testament | testamentary document
    names: PROB 11/1602 | Last Will of Edith Crane | W-2019-0442 | The Second Will
  Person:
    nouns: person | individual | party
    names: Edith Crane | Will Hardy | Tobias Oyelaran | Aunt May
  Bequest:
    nouns: bequest | legacy | gift | disposition
    names: clause 4b | BQ-1187 | Gift of the Residue
  Asset:
    nouns: asset | property | possession
    names: Rose Cottage | the long case clock | account 40-11-62 | Second Best Bed
  Firm:
    nouns: law firm | solicitor | practice
    names: Pell & Mowbray | Trust Legal LLP | JKB Notaries
  Court:
    nouns: court | probate registry | tribunal
    names: Prerogative Court of York | Leeds District Registry | Kings County Surrogate
  number:
    names: 500 | 18000 | 640000
  date:
    names: 2019-03-04 | 1817-04-27 | 1996
relations:
  testator:
    from: Will
    to: Person
    labels: testator | made by | will of | has testator
    flipped: made will | has will | testator of
    forward:
      roles: testator | maker | testatrix
      phrases: the person whose last wishes are in $ | whoever made $ | the deceased in $
      questions: whose last wishes are in $ | who made $ | whose estate does $ divide | who is the deceased in $
    backward:
      roles: will | testament
      phrases: the last wishes of $ | the will $ left | the documents dividing the estate of $
      questions: what will did $ leave | where are the last wishes of $ written down | which document divides the estate of $ | $ testament
    sameTarget: other wills by the maker of $ | testaments of the same person as $
  executor:
    from: Will
    to: Person
    labels: executor | administered by | has personal representative | appoints
    flipped: executor of | administers | appointed in
    forward:
      roles: executor | executrix | administrator
      phrases: the person carrying out $ | whoever has to see $ through | the one trusted to act on $
      questions: who carries out $ | who has to see $ through | who is trusted to act on $ | $ puts whom in charge
    backward:
      phrases: the wills $ has to carry out | testaments that put $ in charge | the wills entrusted to $
      questions: which wills must $ carry out | what puts $ in charge of an estate | $ acts under which testaments | wills entrusted to $
    sameSource: the co-executors of $ | people winding up an estate with $
  witness:
    from: Will
    to: Person
    labels: witness | attested by | signed in presence of
    flipped: witnessed | attested
    forward:
      roles: witness
      phrases: the people who saw $ signed | whoever countersigned $ | those present at the signing of $
      questions: who saw $ being signed | who countersigned $ | who was in the room for the signing of $ | $ was signed in front of whom
    backward:
      phrases: the wills $ countersigned | testaments signed in front of $ | the documents $ saw signed
      questions: what did $ countersign | which wills were signed in front of $ | $ saw what being signed | what signings was $ present at
    sameSource: the fellow witnesses of $ | others who countersigned alongside $
  revokes:
    from: Will
    to: Will
    labels: revokes | supersedes | replaces will
    flipped: revoked by | superseded by
    forward:
      roles: predecessor | earlier version
      phrases: the will $ cancels | the older testament set aside by $ | whatever stood before $
      questions: what does $ cancel | which will was torn up for $ | what stood before $ | $ overrides what
    backward:
      roles: replacement | later version
      phrases: the will that cancels $ | the newer testament setting aside $ | whatever took the place of $
      questions: what cancels $ | $ was torn up in favour of what | what took the place of $ | what overrides $
  clause:
    from: Will
    to: Bequest
    labels: has bequest | contains disposition | provision
    flipped: bequest in | made under | set out in
    forward:
      roles: bequest | provision | clause
      phrases: the gifts made in $ | the legacies $ sets out | the clauses of $
      questions: what gifts does $ make | which legacies are in $ | what does $ provide | clauses of $
    backward:
      phrases: the will that sets out $ | the testament containing $ | the document $ is written in
      questions: where is $ written | which will sets out $ | $ comes from what testament | under what document is $ made
    sameSource: other gifts in the same will as $ | the remaining clauses alongside $
  beneficiary:
    from: Bequest
    to: Person
    labels: beneficiary | left to | legatee | in favour of
    flipped: receives | beneficiary of | has legacy
    forward:
      roles: recipient | legatee | beneficiary
      phrases: whoever gets $ | the person who gains from $ | the one $ goes to
      questions: who gets $ | who gains from $ | $ goes to whom | who is the lucky one in $
    backward:
      roles: legacy | windfall
      phrases: the gifts going to $ | legacies meant for $ | the clauses that favour $
      questions: which gifts go to $ | what clauses favour $ | legacies for $ | $ gains from which provisions
  asset:
    from: Bequest
    to: Asset
    labels: subject matter | bequeaths | asset given
    flipped: bequeathed in | subject of gift
    forward:
      phrases: the property handed down in $ | the thing $ gives away | whatever changes hands under $
      questions: what does $ give away | what changes hands under $ | $ hands down what | which property is $ about
    backward:
      phrases: the clause that gives away $ | the gift of $ | the legacy handing down $
      questions: which clause gives away $ | what provision deals with $ | $ is handed down by which gift | what legacy covers $
  kin:
    from: Person
    to: Person
    labels: next of kin | has nearest relative | closest relation
    flipped: next of kin of | nearest relative of
    forward:
      roles: next of kin | closest family
      phrases: the relative to notify about $ | whoever $ put down as closest family | the family contact for $
      questions: who do we notify if $ dies | who did $ put down as closest family | family contact for $ | who should be told about $
    backward:
      phrases: the people who put $ down as closest family | those for whom $ is the family contact | anyone whose death $ would be told of
      questions: who put $ down as closest family | for whom is $ the family contact | whose death would $ be told of | $ is listed as nearest relative by whom
  drafter:
    from: Will
    to: Firm
    labels: drafted by | prepared by | has solicitor
    flipped: drafted | solicitor for
    forward:
      roles: lawyer | solicitor | drafter
      phrases: the lawyers who drew up $ | the firm that worded $ | whoever did the paperwork for $
      questions: who drew up $ | which lawyers worded $ | who did the paperwork for $ | $ came out of which practice
    backward:
      phrases: the wills $ drew up | testaments worded by $ | the paperwork done at $
      questions: what did $ draw up | which wills were worded by $ | $ did the paperwork for what | wills out of $
    sameTarget: wills drawn up by the same lawyers as $ | other testaments from the firm behind $
  court:
    from: Will
    to: Court
    labels: proved at | probate court | grant issued by
    flipped: proved | granted probate of
    forward:
      roles: registry | probate court
      phrases: the court that validated $ | the registry $ went through | the bench that cleared $
      questions: where did $ go through probate | which court validated $ | $ was cleared where | where was $ lodged after the death
    backward:
      phrases: the wills validated by $ | testaments that went through $ | estates cleared at $
      questions: what went through $ | which wills did $ validate | probates at $ | $ cleared what
  signed:
    from: Will
    to: date
    labels: date of execution | signed on | will date
    forward:
      roles: date
      questions: when was $ made | how old is $ | $ dates from when | when was pen put to $
    backward:
      phrases: wills made on $
      questions: which testament dates from $
  value:
    from: Asset
    to: number
    labels: probate value | latest valuation | appraised at
    forward:
      roles: worth | value
      questions: how much is $ worth | what would $ fetch | what figure was put on $ | how valuable is $
    backward:
      phrases: things worth $
      questions: what would fetch $
chains:
  - +clause +beneficiary = who inherits under $ | who is remembered in $
  - <beneficiary +asset = what did $ inherit | what does $ come into | $ was left what
  - <asset +beneficiary = who gets $ | $ passes to whom
  - <testator +executor = who is winding up the affairs of $ | who did $ put in charge of the estate
  - <executor +testator = whose affairs is $ winding up | $ is settling whose estate
  - <testator +drafter = which lawyers did $ use | who drew things up for $
  - <revokes +signed = when was $ cancelled | date of the will that overrode $
  - <testator +clause +beneficiary = who inherits from $ | who did $ leave things to | heirs of $
  - <beneficiary <clause +testator = who did $ inherit from | who left something to $ | who remembered $ in their will
  - <testator +clause +asset = what did $ leave behind | things $ willed away
  - <asset <clause +testator = who left $ | whose estate was $ in
  - <beneficiary +asset +value = how much is the inheritance of $ worth | what would the things left to $ fetch
  - +revokes +clause +beneficiary = who stood to inherit before $ | heirs under the will that $ cancelled
  - <testator +clause +asset +value = what is each thing $ left worth | valuations for the estate of $
  - <beneficiary <clause +clause +beneficiary ! = who else is in the same will as $ | co-heirs of $
words:
  - <testator +clause +beneficiary = heir | legatee | beneficiary
  - <beneficiary +asset = inheritance
  - <beneficiary <clause +testator = benefactor
  - <testator +executor = executor
  - <testator +clause +asset = estate
