# Model-labelled wordings. The format is described in models/README.md.
classes:
  Company:
    nouns: company | legal entity | corporation | firm | business
    names: Alder Holdings plc | Second Wind Ventures | Marisol Trading SA | 08841923 Ltd | Open Door Group
  Person:
    nouns: person | individual | natural person | people
    names: Viktor Halloran | Mei-Lin Chow | A. B. Castellanos | Hope Price
  Bank:
    nouns: bank | financial institution | credit institution
    names: First Meridian Bank | Banco del Istmo Sur | KRB | Farmers and Merchants
  Account:
    nouns: account | bank account | deposit account
    names: ACC-0091-4472 | Main Operating Account | 55-017733 | Rainy Day Fund
  Transfer:
    nouns: transfer | transaction | payment | wire
    names: TX-88120394 | March Rent | wire 5512 | PMT_00731
  Stake:
    nouns: shareholding | stake | ownership interest
    names: SH-2210 | holding_418 | OI-77-B
  Country:
    nouns: jurisdiction | country | territory
    names: Luxembourg | Cayman Islands | Delaware | Singapore
  number:
    names: 25000 | 51 | 980.5
  date:
    names: 1998-07-21 | 2015-01-30 | 2022-10-04
relations:
  parent:
    from: Company
    to: Company
    labels: subsidiary of | parent company | controlled by | is directly consolidated by
    flipped: has subsidiary | controls | parent of
    forward:
      roles: parent | parent company | holding company | corporate owner
      phrases: the company that controls $ | the group $ belongs to | the firm sitting above $
      questions: which company owns $ | what group is $ part of | $ is an arm of what | which firm consolidates $ | whose subsidiary is $
    backward:
      roles: subsidiary | daughter company | offshoot
      phrases: the firms controlled by $ | companies under the umbrella of $ | the businesses $ is the parent of
      questions: which companies does $ control | what sits under $ | what businesses belong to $ | $ is the parent of what
    sameTarget: the sister companies of $ | other firms in the same group as $ | businesses sharing a parent with $
  director:
    from: Company
    to: Person
    labels: director | has board member | directed by | company officer
    flipped: director of | sits on board of | officer of
    forward:
      roles: director | board member
      phrases: the people on the board of $ | whoever holds a board seat at $ | those who govern $
      questions: who is on the board of $ | who governs $ | who sits in the boardroom at $ | $ has which directors
    backward:
      roles: directorship | board seat
      phrases: the companies where $ is a director | firms with $ on the board | the boards $ sits on
      questions: which boards is $ on | where does $ hold a seat | $ is a director of what | what firms appointed $ to the board
    sameTarget: companies that share a director with $ | firms whose boards overlap with that of $
    sameSource: the fellow directors of $ | people on a board with $
  founder:
    from: Company
    to: Person
    labels: founder | founded by | established by | has incorporator
    flipped: founded | founder of | set up
    forward:
      roles: founder | originator
      phrases: the person who set up $ | whoever started $ | the entrepreneurs who launched $
      questions: who started $ | who got $ off the ground | $ was set up by whom | whose startup was $
    backward:
      roles: venture | startup
      phrases: the companies $ started | businesses set up by $ | the firms $ launched
      questions: what did $ found | which businesses were started by $ | $ launched what | what firms owe their existence to $
    sameSource: the co-founders of $ | people who started a business with $
  holder:
    from: Stake
    to: Person
    labels: held by | shareholder | interested party | stake holder
    flipped: holds stake | has shareholding | has interest
    forward:
      roles: holder | owner
      phrases: the person holding $ | whoever $ is registered to | the investor behind $
      questions: who holds $ | whose stake is $ | $ is in whose name | which investor has $
    backward:
      roles: stake | shareholding | equity position
      phrases: the stakes held by $ | shareholdings in the name of $ | the positions $ has taken
      questions: which stakes does $ hold | what shareholdings are registered to $ | list the positions of $ | $ has what ownership interests
  issuer:
    from: Stake
    to: Company
    labels: stake in | issuer | investee | subject company
    flipped: has share block | issued holding | subject of interest
    forward:
      roles: issuer | investee
      phrases: the company $ is a stake in | the firm whose shares make up $ | the business that issued $
      questions: what is $ a stake in | whose shares are in $ | $ is a slice of which company | which firm issued $
    backward:
      roles: share block
      phrases: the stakes in $ | holdings of $ stock | the blocks of shares $ has issued
      questions: what stakes exist in $ | how is the equity of $ divided up | which holdings are on the register of $ | $ issued which share blocks
  owner:
    from: Account
    to: Company
    labels: account holder | held by | in the name of | has account owner
    flipped: has account | holds account | account holder of
    forward:
      roles: holder | owner | account holder
      phrases: the company that $ belongs to | whoever opened $ | the firm named on $
      questions: whose account is $ | whose money is in $ | $ is in the name of which firm | who opened $
    backward:
      roles: account | bank account
      phrases: the accounts in the name of $ | accounts opened by $ | the accounts where $ keeps its cash
      questions: what accounts does $ have | which accounts belong to $ | $ is named on which accounts | account numbers for $
    sameTarget: other accounts of the holder of $ | accounts in the same name as $
  bank:
    from: Account
    to: Bank
    labels: held at | bank | serviced by | account provider
    flipped: services account | maintains | provider of
    forward:
      roles: bank | provider
      phrases: the bank where $ is kept | the institution servicing $ | whichever bank $ is with
      questions: which bank is $ with | where was $ opened | $ sits at what institution | who services $
    backward:
      phrases: the accounts at $ | accounts kept with $ | the deposits on the books of $
      questions: which accounts are with $ | what accounts does $ service | what has been opened at $ | $ keeps which accounts
    sameTarget: accounts at the same bank as $ | other accounts kept where $ is
  payer:
    from: Transfer
    to: Account
    labels: from account | debited account | source account | paid from
    flipped: outgoing transfer | source of | debited by
    forward:
      roles: source account | sender | payer
      phrases: the account $ came out of | the account debited for $ | wherever $ was sent from
      questions: where did $ come from | which account funded $ | $ was taken out of what | which account got charged for $
    backward:
      roles: debit | outgoing payment | outflow
      phrases: the payments out of $ | money leaving $ | wires sent from $
      questions: what went out of $ | which payments did $ make | show debits on $ | $ funded which transfers
    sameTarget: other payments from the same account as $ | wires with the same sender as $
  payee:
    from: Transfer
    to: Account
    labels: to account | credited account | beneficiary account | paid into
    flipped: incoming transfer | credited by | destination of
    forward:
      roles: beneficiary | payee | receiving account
      phrases: the account $ landed in | the account credited with $ | wherever $ was sent
      questions: where did $ go | which account received $ | $ ended up where | what was $ paid into
    backward:
      roles: credit | incoming payment | inflow
      phrases: the payments into $ | money arriving in $ | wires sent to $
      questions: what came into $ | which payments did $ receive | show credits on $ | $ was topped up by which transfers
    sameTarget: other payments into the same account as $ | wires with the same beneficiary as $
  registered:
    from: Company
    to: Country
    labels: jurisdiction | incorporated in | country of registration | legal domicile
    flipped: jurisdiction of | has registered entity | domicile of
    forward:
      roles: jurisdiction | domicile | home country
      phrases: the place $ is incorporated | the country whose law governs $ | wherever $ is registered
      questions: where is $ registered | under whose laws was $ formed | where is $ based on paper | $ is domiciled where
    backward:
      phrases: $ companies | firms registered in $ | the entities formed under the law of $
      questions: which firms are incorporated in $ | what is on the company register of $ | who is domiciled in $ | $ is home to which entities
    sameTarget: firms registered in the same place as $ | other entities from the jurisdiction of $
  amount:
    from: Transfer
    to: number
    labels: amount | transaction value | sum transferred | has monetary amount
    forward:
      roles: amount | value | size
      phrases: the sum moved in $ | what $ was worth
      questions: how much was $ | how much money changed hands in $ | how large is $ | $ was for what sum
    backward:
      phrases: payments of $ | wires worth $
      questions: which transfer was for $ | what payments came to $
  formed:
    from: Company
    to: date
    labels: incorporation date | founded on | date of formation | registered since
    forward:
      roles: founding date | incorporation date
      phrases: the day $ was set up | the date $ came into being
      questions: when was $ formed | since when has $ existed | how far back does $ go | $ was established when
    backward:
      phrases: companies formed on $ | firms dating from $
      questions: what was incorporated on $ | which businesses were set up on $
chains:
  - <issuer +holder = who owns shares in $ | who has put money into $ | $ shareholders
  - <holder +issuer = what has $ invested in | which companies does $ own a piece of
  - <owner +bank = who does $ bank with | where does $ keep its money
  - <payer +payee = which accounts did $ send money to | where does money from $ go
  - <payee +payer = which accounts paid $ | where did the money in $ come from
  - +parent +registered = where is the firm that controls $ incorporated | $ parent jurisdiction
  - +parent <issuer +holder = who has shares in the parent of $ | investors in the group that $ belongs to
  - <holder +issuer +registered = in which countries does $ have investments | where are the firms that $ holds stock in registered
  - <payer +payee +owner = which companies got paid out of $ | whose accounts did $ wire money to
  - <owner <payee +amount = how much was each payment that $ received | sizes of wires into accounts of $
  - +director <director ! +registered = where are the other companies of the directors of $ registered | jurisdictions of firms that share a board member with $
  - <bank +owner +director = who is on the boards of firms that bank with $ | directors of $ clients
  - <owner <payer +payee +owner = who has $ paid | which firms got money from $
  - <owner <payee +payer +owner = who has paid $ | which firms does $ get money from
words:
  - <issuer +holder = shareholder | investor | stockholder
  - <holder +issuer = portfolio company | investment
  - <owner +bank = bank | banker
  - <bank +owner = client | customer | depositor
  - +parent +parent = grandparent company
