# Model-labelled wordings. The format is described in models/README.md.
classes:
  Charity:
    nouns: charity | nonprofit | charitable organization
    names: Shelter Now | The Wren Trust | RNIW | Friends of the River
  Donation:
    nouns: donation | gift | contribution
    names: DON-30418 | gift 7729 | G/2023/015
  Person:
    nouns: person | supporter | constituent
    names: Edith Crane | Mohammed Saleh | Dr P. Yeo | Hope Bennett
  Appeal:
    nouns: appeal | fundraising campaign | fundraiser
    names: Winter Warmth | Raise the Roof | APL-24-03 | Give a Day
  Cause:
    nouns: cause | charitable purpose | focus area
    names: homelessness | clean water | animal welfare | adult literacy
  number:
    names: 50 | 2500 | 100000
  date:
    names: 2023-12-24 | 5 April 2024 | 2022-09-10
relations:
  donor:
    from: Donation
    to: Person
    labels: donor | given by | has contributor | donated by
    flipped: gave | made donation
    forward:
      roles: giver | donor | benefactor
      phrases: the person who gave $ | whoever sent in $ | the well-wisher behind $
      questions: who gave $ | whose pocket did $ come from | who do we thank for $ | $ was sent by whom
    backward:
      roles: gift | contribution
      phrases: the money given by $ | the cheques $ sent | the offerings from $
      questions: what has $ given | which gifts came from $ | $ giving history | what did $ chip in
    sameTarget: other gifts from the giver of $ | contributions by the same person as $
  honours:
    from: Donation
    to: Person
    labels: in memory of | honouree | dedicated to | tribute to
    flipped: honoured by | commemorated by
    forward:
      roles: honouree | dedicatee
      phrases: the person $ commemorates | whoever is remembered by $ | the loved one named on $
      questions: who does $ commemorate | who is remembered by $ | $ pays respects to whom | for whose sake was $ made
    backward:
      roles: tribute | memorial gift
      phrases: the gifts remembering $ | money given to commemorate $ | the tributes paid to $
      questions: what was given to remember $ | which gifts commemorate $ | $ is remembered by what | anything sent in lieu of flowers for $
    sameTarget: other tributes to the same person as $ | gifts sharing an honouree with $
  appeal:
    from: Donation
    to: Appeal
    labels: given to appeal | designated for | appeal | in response to
    flipped: received donation | has gift
    forward:
      roles: appeal | designation
      phrases: the drive $ went to | the collection $ was earmarked for | the fundraiser that prompted $
      questions: what was $ earmarked for | which drive prompted $ | $ went towards what | what pot did $ go in
    backward:
      roles: gift | receipt
      phrases: the money sent to $ | gifts earmarked for $ | the contributions $ brought in
      questions: what came in for $ | which gifts went towards $ | $ attracted what | contributions to $
    sameTarget: other gifts to the same drive as $ | contributions in the same pot as $
  organiser:
    from: Appeal
    to: Charity
    labels: run by | organiser | benefits | appeal charity
    flipped: runs appeal | beneficiary of
    forward:
      roles: organiser | beneficiary
      phrases: the charity collecting through $ | the nonprofit behind $ | whoever gets the proceeds of $
      questions: who is behind $ | who gets the proceeds of $ | $ is in aid of whom | who launched $
    backward:
      roles: drive | fundraiser
      phrases: the collections in aid of $ | the drives $ launched | fundraisers held by $
      questions: what is $ collecting for | which drives are in aid of $ | how can i give to $ | $ launched what
    sameTarget: other drives by the charity behind $ | collections in aid of the same nonprofit as $
  trustee:
    from: Charity
    to: Person
    labels: trustee | has board member | governed by
    flipped: trustee of | governs
    forward:
      roles: trustee | governor
      phrases: the people on the board of $ | whoever is legally responsible for $ | those overseeing $
      questions: who is on the board of $ | who answers for $ | $ is overseen by whom | who keeps $ in check
    backward:
      roles: trusteeship
      phrases: the charities $ oversees | nonprofits with $ on the board | the organisations $ answers for
      questions: which boards is $ on | what does $ oversee | $ is legally responsible for which nonprofits | where does $ have a seat
    sameSource: the fellow trustees of $ | people on the same board as $
  volunteer:
    from: Charity
    to: Person
    labels: volunteer | has helper | assisted by
    flipped: volunteers for | helps at
    forward:
      roles: volunteer | helper
      phrases: the people who help out at $ | those giving their time to $ | the unpaid hands at $
      questions: who helps out at $ | who gives their time to $ | who lends a hand at $ | $ relies on whose unpaid work
    backward:
      phrases: the charities $ helps out at | the places $ gives time to | nonprofits where $ lends a hand
      questions: where does $ help out | who does $ give time to | $ works unpaid for whom | where does $ pitch in
    sameSource: people who help out alongside $ | the fellow volunteers of $
  grants:
    from: Charity
    to: Charity
    labels: makes grants to | grantee | funds
    flipped: funded by | receives grants from
    forward:
      roles: grantee
      phrases: the charities $ passes money to | groups living on grants from $ | the nonprofits $ bankrolls
      questions: who does $ hand money to | who gets grants from $ | $ bankrolls whom | which groups depend on $
    backward:
      roles: funder | grantmaker
      phrases: the foundations that bankroll $ | the trusts $ gets money from | whoever awards grants to $
      questions: who bankrolls $ | where does $ get its grants | $ depends on which foundations | who keeps $ afloat
    sameTarget: other foundations backing the same groups as $ | the co-funders of $
    sameSource: other groups with the same funder as $ | the fellow grantees of $
  cause:
    from: Charity
    to: Cause
    labels: cause | works on | has purpose | mission area
    flipped: addressed by | cause of
    forward:
      roles: mission | cause | focus
      phrases: the issue $ tackles | what $ campaigns on | the need $ exists to meet
      questions: what is $ all about | what does $ tackle | why does $ exist | $ fights for what
    backward:
      phrases: charities tackling $ | the groups devoted to $ | $ nonprofits
      questions: who is doing something about $ | which groups tackle $ | who should i give to for $ | $ is the mission of whom
    sameTarget: other groups with the same mission as $ | charities tackling the same issue as $
  amount:
    from: Donation
    to: number
    labels: amount | gift value | sum donated
    forward:
      roles: size | value
      phrases: the sum given in $ | the money in $
      questions: how much was $ | how generous was $ | $ came to what | what was $ worth
    backward:
      phrases: gifts of $ | cheques for $
      questions: which gift came to $ | what was worth $
  received:
    from: Donation
    to: date
    labels: date received | donated on | gift date
    forward:
      roles: date
      phrases: the day $ arrived | the date $ was banked
      questions: when did $ arrive | when was $ banked | $ came in when | what day did we get $
    backward:
      phrases: gifts that arrived on $ | the money banked on $
      questions: what arrived on $ | which gifts are dated $
  goal:
    from: Appeal
    to: number
    labels: fundraising goal | target amount | minimum target
    forward:
      roles: target | goal
      phrases: the sum $ hopes to reach | the money $ needs
      questions: how much does $ need | what is $ hoping to reach | $ is aiming for how much | how high is the bar for $
    backward:
      phrases: drives aiming for $ | collections that need $
      questions: which drive needs $ | what is trying to reach $
chains:
  - <appeal +donor = who gave to $ | who dug deep for $ | $ supporters
  - <donor +appeal = what has $ given to | which drives did $ support
  - <donor +appeal +organiser = which charities does $ support | who gets money from $ | $ gives to whom
  - <organiser <appeal +donor = who gives to $ | $ donor list | whose generosity does $ rely on
  - <donor +amount = how much did $ give each time | gift sizes from $
  - <donor +received = when did $ give | what days did we get money from $
  - <honours +donor = who gave in memory of $ | who remembered $ with a gift
  - <donor +honours = who was $ remembering | in whose memory did $ give
  - <donor +appeal +organiser +cause = what issues does $ care about enough to give | causes the money of $ goes to
  - <grants +trustee = who is on the boards that fund $ | governors of the foundations behind $
  - +grants +cause = what issues do grants from $ go to | missions of the groups $ bankrolls
  - <honours +appeal +organiser = which charity benefits from tributes to $ | where did the money in memory of $ go
  - <donor +appeal <appeal +donor ! = who else gave to the same drives as $ | fellow supporters of the fundraisers $ backed
  - <cause <organiser +goal = how much does each $ drive need | targets set by charities tackling $
  - <volunteer +cause = what issues does $ give time to | $ helps out in aid of what
words:
  - <organiser <appeal +donor = donor | benefactor
  - <appeal +donor = supporter | contributor
