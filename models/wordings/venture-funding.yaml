# Model-labelled wordings. The format is described in models/README.md.
classes:
  Startup:
    nouns: startup | company | venture
    names: Loopwise | Second Breakfast | Qubit Forge Inc | N26X | Round Table AI
  Round:
    nouns: funding round | financing | deal
    names: Loopwise Series B | RND-2207 | Seed 2021 | Bridge II
  Investor:
    nouns: investor | venture firm | fund
    names: Granite Peak Ventures | First Light | a9 Capital | Fund IV
  Person:
    nouns: person | individual | entrepreneur
    names: Maya Lindgren | Chidi Eze | R. J. Park | Angel Torres
  Sector:
    nouns: sector | industry | vertical
    names: fintech | climate | developer tools | B2B SaaS
  number:
    names: 12000000 | 750000 | 40000000
  date:
    names: 2021-06-15 | November 2022 | 2024-01-30
relations:
  company:
    from: Round
    to: Startup
    labels: raised by | funded company | issuer | round of
    flipped: raised | has funding round
    forward:
      roles: recipient | investee
      phrases: the company that got the money in $ | the business financed by $ | whoever banked $
      questions: who got the money from $ | which business did $ finance | $ was for whom | who banked $
    backward:
      roles: round | raise | financing
      phrases: the raises $ has done | the cash injections into $ | the deals that financed $
      questions: what raises has $ done | how was $ financed | $ funding history | which deals put cash into $
    sameTarget: the other raises by the company behind $ | rounds for the same startup as $
  participant:
    from: Round
    to: Investor
    labels: investor | has participant | funded by | round investor
    flipped: participated in | invested in
    forward:
      roles: backer | participant
      phrases: the funds that chipped in to $ | whoever wrote a cheque in $ | the syndicate behind $
      questions: who chipped in to $ | who wrote cheques for $ | $ was backed by whom | who got a piece of $
    backward:
      roles: deal | investment
      phrases: the deals $ joined | the raises $ put money into | rounds with a cheque from $
      questions: which deals was $ in on | what raises did $ join | $ chipped in to what | deal sheet of $
    sameTarget: other deals sharing a backer with $ | raises joined by the same funds as $
    sameSource: the co-investors of $ | funds that went in alongside $
  lead:
    from: Round
    to: Investor
    labels: lead investor | led by | has lead
    flipped: led | lead investor in
    forward:
      roles: lead | anchor
      phrases: the fund that set the terms of $ | whoever headed $ | the firm anchoring $
      questions: who headed $ | who priced $ | whose term sheet was $ done on | $ was anchored by whom
    backward:
      phrases: the deals $ headed | raises priced by $ | the rounds $ anchored
      questions: what has $ headed | where did $ set the terms | $ anchored which raises | which deals had $ out in front
    sameTarget: other deals headed by the anchor of $ | raises with the same lead as $
  founder:
    from: Startup
    to: Person
    labels: founder | founded by | has co-founder | started by
    flipped: founded | founder of
    forward:
      roles: founder | creator
      phrases: whoever started $ | the people who set up $ | the entrepreneurs behind $
      questions: who started $ | who got $ off the ground | $ is whose baby | $ was set up by whom
    backward:
      roles: startup | venture
      phrases: the businesses $ started | companies launched by $ | whatever $ got off the ground
      questions: what did $ start | which businesses were launched by $ | $ set up what | what has $ built from scratch
    sameTarget: other ventures by the people who started $ | companies sharing a founder with $
    sameSource: the co-founders of $ | people who started a business with $
  board:
    from: Startup
    to: Person
    labels: board member | has director | governed by
    flipped: sits on board of | director of
    forward:
      roles: director | board member
      phrases: the people overseeing $ | whoever has a seat at $ | the directors governing $
      questions: who has a seat at $ | who is in the boardroom of $ | $ is overseen by whom | who does the chief executive of $ answer to
    backward:
      roles: directorship | board seat
      phrases: the companies where $ has a seat | businesses $ helps govern | startups overseen by $
      questions: where does $ have a seat | which boards is $ on | $ helps govern what | directorships held by $
    sameSource: the fellow directors of $ | people who share a boardroom with $
  acquired:
    from: Startup
    to: Startup
    labels: acquired by | acquirer | sold to | exited to
    flipped: acquired | has acquisition
    forward:
      roles: buyer | acquirer | new owner
      phrases: the company that snapped up $ | whoever took over $ | the business $ sold itself to
      questions: who snapped up $ | who did $ sell out to | $ was swallowed by whom | who took over $
    backward:
      roles: acquisition | purchase
      phrases: the companies $ snapped up | businesses taken over by $ | startups that sold themselves to $
      questions: who did $ snap up | what has $ taken over | who sold out to $ | $ swallowed which startups
    sameTarget: other startups bought by the buyer of $ | companies that went to the same acquirer as $
  lp:
    from: Investor
    to: Investor
    labels: limited partner | has lp | capital committed by
    flipped: limited partner in | commits capital to
    forward:
      roles: lp | limited partner
      phrases: the institutions whose money $ manages | whoever bankrolls $ | the backers who committed to $
      questions: whose money does $ manage | who bankrolls $ | where does $ get its capital | $ raised its fund from whom
    backward:
      roles: fund commitment
      phrases: the funds $ bankrolls | the managers investing on behalf of $ | the vehicles $ has committed to
      questions: which funds does $ bankroll | who manages money for $ | $ has committed to which managers | where is $ an lp
    sameSource: the fellow lps of $ | other institutions in the same funds as $
  sector:
    from: Startup
    to: Sector
    labels: industry | sector | operates in | has vertical
    flipped: includes company | industry of
    forward:
      roles: space | market | vertical
      phrases: the space $ plays in | the line of business of $ | the market $ goes after
      questions: what space is $ in | what does $ do | $ plays in which market | what line of work is $ in
    backward:
      roles: player
      phrases: the players in $ | $ startups | companies working on $
      questions: who is building in $ | which startups do $ | players in $ | $ is the market of which companies
    sameTarget: the peers of $ | other players in the same space as $
  partner:
    from: Person
    to: Investor
    labels: partner at | works for firm | affiliated fund
    flipped: has partner | employs
    forward:
      roles: firm | fund
      phrases: the fund $ invests for | the shop where $ works | the firm $ represents
      questions: which fund is $ with | who does $ write cheques for | $ represents what firm | where does $ work
    backward:
      roles: partner | dealmaker
      phrases: the dealmakers at $ | people who invest for $ | the team at $
      questions: who works at $ | who do i pitch at $ | $ is represented by whom | who makes the calls at $
    sameTarget: the colleagues of $ | other partners at the same fund as $
  amount:
    from: Round
    to: number
    labels: amount raised | round size | money raised
    forward:
      roles: size | proceeds
      phrases: the cash brought in by $ | the sum collected in $
      questions: how big was $ | how much came in with $ | $ was worth what | what did $ bring in
    backward:
      phrases: raises of $ | deals worth $
      questions: which raise brought in $ | what closed at $
  closed:
    from: Round
    to: date
    labels: closing date | announced on | closed on
    forward:
      roles: close date
      phrases: the day $ was signed | the date $ wrapped up
      questions: when did $ wrap up | when was $ signed | $ happened when | when was the money wired for $
    backward:
      phrases: deals signed on $ | raises completed in $
      questions: what was signed on $ | which deals date from $
chains:
  - <company +participant = who backs $ | who has money in $ | $ cap table
  - <participant +company = who has $ bet on | $ portfolio | where has $ put its money
  - <company +amount = how much did $ raise each time | sizes of the raises at $
  - <company +closed = when did $ raise | when did $ take outside money
  - <participant +company +founder = which entrepreneurs has $ backed | who started the companies $ is in
  - <founder <company +participant = who has backed $ | which funds bet on the ventures of $
  - <participant +company +sector = what spaces does $ like | markets $ has bet on
  - <sector <company +lead = who leads deals in $ | funds setting terms for $ startups
  - <participant +company +acquired = who bought companies $ backed | $ got its exits from which buyers
  - <acquired +founder = who sold their company to $ | entrepreneurs bought out by $
  - +board +partner = which funds have a seat at $ | firms represented in the boardroom of $
  - <lp <participant +company = which startups does the money of $ end up in | indirect holdings of $ through its funds
  - <company +lead +lp = who bankrolls the lead investors in $ | lps behind whoever priced the raises of $
  - <company +participant <participant +company ! = what else have the backers of $ funded | other startups sharing an investor with $
  - +acquired +sector = what does the buyer of $ do | $ was sold into which industry
words:
  - <company +participant = backer | investor
  - <participant +company = portfolio company | investee
