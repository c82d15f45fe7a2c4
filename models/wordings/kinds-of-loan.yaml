# Model-labelled wordings. The format is described in models/README.md.
classes:
  Loan:
    nouns: loan | credit product | facility
    kinds:
      mortgage: fixed-rate mortgage | tracker mortgage | reverse mortgage
      consumer loan: car loan | student loan | payday loan
      business loan: bridging loan | term loan | revolving facility
  Asset:
    nouns: asset | property
    kinds:
      real estate: house | farm | warehouse
      movable asset: car | machine | boat
      financial asset: bond | deposit | receivable
  Party:
    nouns: party | legal entity
    kinds:
      bank: retail bank | investment bank
      individual: student | pensioner | homeowner
      firm: start-up | credit union | property developer
  Fee:
    nouns: fee | charge
    kinds:
      upfront fee: arrangement fee | valuation fee
      running fee: service charge | commitment fee
      penalty: late fee | prepayment penalty
  Risk:
    nouns: risk level | risk grade
    kinds:
      low-risk: prime | super-prime
      medium-risk: near-prime | standard
      high-risk: subprime | speculative
relations:
  collateral:
    from: Loan
    to: Asset
    labels: is collateralized by | has collateral | secured by
    flipped: collateral for
    forward:
      roles: collateral | security
      phrases: what backs a $ | the things pledged for $s
      questions: what do I have to put up for a $ | what backs a $ | what could I lose if I default on a $ | what gets pledged for $s | what can the bank seize under a $
      which: which %s back a $ | what % do I pledge for a $ | which % can be seized under $s
    backward:
      phrases: loans backed by a $ | borrowing against $s
      questions: what can I borrow against a $ | what can I pledge my $ for | what is backed by $s | what puts my $ at risk | how do I raise cash on a $
      which: which %s are backed by a $ | what % can I get against my $ | which %s take $s as a pledge
  finances:
    from: Loan
    to: Asset
    labels: has financing purpose | has use of proceeds | finances
    flipped: financed by
    forward:
      roles: purpose
      phrases: what a $ pays for | things bought with $s
      questions: what can I buy with a $ | what does a $ pay for | what are $s spent on | where does the money from a $ go | why would I take out a $
      which: which %s can I buy with a $ | what % does a $ pay for | which %s are bought on $s
    backward:
      phrases: loans for buying a $ | ways to pay for $s
      questions: how do I pay for a $ | what can I borrow to buy a $ | how do people fund $s | what covers the price of a $ | I want a $ what credit is there
      which: which %s pay for a $ | what % do I need to buy a $ | which %s fund $s
  lender:
    from: Loan
    to: Party
    labels: has creditor | has originator | is extended by
    flipped: creditor of
    forward:
      roles: lender | provider
      phrases: whoever offers $s | the people behind the money in a $
      questions: who offers $s | where do I get a $ | who puts up the money for a $ | who do I repay on a $ | who sells $s
      which: which %s offer $s | what % do I go to for a $ | which %s hand out $s
    backward:
      roles: offering
      phrases: loans offered by $s | what a $ lends
      questions: what does a $ offer | what can I borrow from a $ | what do $s lend | what credit do $s sell | what's on the books of a $ as lender
      which: which %s do $s offer | what % can I get from a $ | which %s does a $ hand out
  borrower:
    from: Loan
    to: Party
    labels: has obligor | has eligible debtor | has borrower role filled by
    flipped: eligible for
    forward:
      roles: borrower
      phrases: whoever can take out a $ | the customers for $s
      questions: who can get a $ | who are $s aimed at | who takes out a $ | who qualifies for a $ | who owes the money on $s
      which: which %s qualify for a $ | what % takes out $s | which %s can apply for a $
    backward:
      phrases: loans open to $s | what a $ can take out
      questions: what can a $ borrow | what does a $ qualify for | what is aimed at $s | I'm a $ what can I apply for | what debt do $s take on
      which: which %s can a $ get | what % is aimed at $s | which %s are open to a $
  barred:
    from: Loan
    to: Party
    labels: excludes party | has ineligible applicant | not available to
    flipped: ineligible for
    forward:
      phrases: whoever can't get a $ | applicants refused $s
      questions: who can't get a $ | who is turned down for $s | who is shut out of a $ | who needn't apply for a $ | who doesn't qualify for $s
      which: which %s can't get a $ | what % is refused a $ | which %s are shut out of $s
    backward:
      phrases: loans closed to $s | what a $ is refused
      questions: what can't a $ borrow | what is closed to $s | what will a $ be turned down for | what is off limits to a $ | what do $s not qualify for
      which: which %s are closed to $s | what % can't a $ get | which %s is a $ refused
  fee:
    from: Loan
    to: Fee
    labels: incurs | has fee obligation | is subject to charge
    flipped: levied on
    forward:
      roles: fee | cost
      phrases: the extras on a $ | what $s cost beyond interest
      questions: what do I pay on top for a $ | any hidden costs with a $ | what will I be billed on a $ | what extras come with $s | what does a $ cost besides interest
      which: which %s come with a $ | what % do I pay on a $ | which %s are added to $s
    backward:
      phrases: loans that carry a $ | credit with $s
      questions: where would I pay a $ | what carries a $ | what comes with $s | when do I get billed a $ | what has a $ in the small print
      which: which %s carry a $ | what % comes with a $ | which %s bill $s
  risk:
    from: Loan
    to: Risk
    labels: has credit quality | has risk classification | has quality
    flipped: risk classification of
    forward:
      roles: rating
      phrases: how risky a $ is | the safety of $s
      questions: how risky is a $ | how safe are $s | how likely is a $ to go bad | how are $s rated | how dicey is a $ for the bank
      which: what % is a $ | which % do $s fall in | which % is given to a $
    backward:
      phrases: $ loans | credit rated $
      questions: what is rated $ | what counts as $ | which debt is $ | what lands in the $ bucket | what do analysts call $
      which: which %s are $ | what % is rated $ | which %s count as $
  senior:
    from: Loan
    to: Loan
    transitive: true
    labels: is senior to | has priority over | ranks above
    flipped: subordinated to
    forward:
      roles: junior debt
      phrases: debt paid after a $ | whatever ranks behind $s
      questions: what gets paid after a $ | what waits behind a $ | what does a $ outrank | what is next in line after $s | what does a $ beat in a bankruptcy
      which: which %s are paid after a $ | what % waits behind a $ | which %s do $s outrank
      deep: everything behind a $ down to the last in line | what ranks anywhere below a $
    backward:
      roles: senior debt
      phrases: debt paid before a $ | whatever ranks ahead of $s
      questions: what gets paid before a $ | what outranks a $ | what is ahead of $s in the queue | what must be cleared before a $ | what does a $ have to wait for
      which: which %s are paid before a $ | what % outranks a $ | which %s come ahead of $s
      deep: everything ahead of a $ right to the top | what ranks above a $ at any level
chains:
  - <finances +lender = who lends money to buy a $ | where do I go to fund a $
  - <collateral +lender = who lends against a $ | who accepts $s as a pledge
  - <borrower +lender = who lends to $s | where can a $ borrow
  - <lender +borrower = who do $s lend to | who can borrow from a $
  - <lender +fee = what does a $ charge on its loans | extras on credit from $s
  - <borrower +collateral = what does a $ have to put up to borrow | what backs the loans open to $s
  - <collateral +risk = how risky is lending against a $ | how safe are loans backed by $s
  - <risk +fee = what extras come with $ loans | what am I billed on credit rated $
  - <senior +lender = who offers the debt paid before a $ | lenders ahead of a $ in the queue
  - <barred +finances = what do the loans closed to $s pay for | things bought with credit a $ is refused
words:
  - <lender +borrower = customer | client
  - <borrower +lender = funder
  - <senior +lender = senior creditor
