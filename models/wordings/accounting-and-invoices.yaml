# Model-labelled wordings. The format is described in models/README.md.
classes:
  Invoice:
    nouns: invoice | bill | billing document
    names: INV-2024-0381 | F/1187 | March Retainer | no. 99017
  Company:
    nouns: company | business partner | legal entity
    names: Tilden Paper Co | Net Thirty Ltd | Arco SpA | Blue Door Studio
  Payment:
    nouns: payment | remittance | settlement
    names: PAY-60412 | BACS 7731 | cheque 000418
  Account:
    nouns: ledger account | account | nominal code
    names: 6100 Travel | Office Supplies | GL-4000 | Other Income
  Person:
    nouns: employee | person | staff member
    names: Nora Feld | Kwame Asante | B. Ortiz | Bill Chandler
  number:
    names: 1480.50 | 320 | 27600
  date:
    names: 2024-03-31 | 7 October 2023 | 2025-02-15
relations:
  seller:
    from: Invoice
    to: Company
    labels: issued by | supplier | has seller | invoice issuer
    flipped: issued | issuer of
    forward:
      roles: issuer | sender | vendor | payee
      phrases: the firm that raised $ | whoever is owed the money on $ | the business that sent out $
      questions: who raised $ | who wants paying for $ | $ came from whom | whose letterhead is on $
    backward:
      roles: sales invoice | receivable
      phrases: the bills sent out by $ | the invoices $ raised | the charges coming from $
      questions: what has $ sent out | which bills came from $ | $ raised what | what is $ waiting to be paid for
    sameTarget: other bills from the sender of $ | invoices raised by the same firm as $
  customer:
    from: Invoice
    to: Company
    labels: billed to | customer | has debtor | invoice recipient
    flipped: was billed | received invoice
    forward:
      roles: addressee | debtor | recipient
      phrases: the firm that has to pay $ | whoever $ is made out to | the business charged on $
      questions: who has to pay $ | who is $ made out to | $ went to whom | who is on the hook for $
    backward:
      roles: purchase invoice | payable
      phrases: the bills sent to $ | the invoices $ must pay | charges made out to $
      questions: what does $ have to pay | which bills landed with $ | $ was charged on what | what is made out to $
    sameTarget: other bills sent to the same firm as $ | invoices with the same debtor as $
  settles:
    from: Payment
    to: Invoice
    labels: settles | applied to | pays invoice | allocated to
    flipped: settled by | has payment
    forward:
      phrases: the bill cleared by $ | the invoices $ went towards | the debt $ paid off
      questions: what was $ for | which bill did $ clear | $ went towards what | what is $ matched against
    backward:
      roles: payment | remittance
      phrases: the money received against $ | the transfers that cleared $ | the instalments towards $
      questions: what cleared $ | which transfer covers $ | $ was paid off by what | any money in against $
    sameTarget: other instalments on the same bill as $ | transfers towards the same invoice as $
    sameSource: other bills cleared in one go with $ | invoices covered by the same transfer as $
  account:
    from: Invoice
    to: Account
    labels: posted to | ledger account | has nominal code | booked to
    flipped: has posting | records
    forward:
      roles: account | nominal | expense category
      phrases: the heading $ is coded to | the ledger line $ hits | the bucket $ was put in
      questions: where was $ coded | what heading does $ go under | $ hits which line of the books | how is $ classified
    backward:
      roles: posting | entry
      phrases: the bills coded to $ | invoices that hit $ | everything charged against $
      questions: what hit $ | which bills go under $ | $ holds what entries | what has been coded to $
    sameTarget: other bills under the same heading as $ | invoices coded like $
  rollup:
    from: Account
    to: Account
    labels: rolls up to | parent account | sub-account of
    flipped: has sub-account | aggregates
    forward:
      roles: parent | control account
      phrases: the heading above $ | the total $ feeds into | the summary line that takes in $
      questions: what does $ feed into | which heading is above $ | $ is counted within what | where does $ get summarised
    backward:
      roles: sub-account | child account
      phrases: the lines beneath $ | the codes that feed into $ | the accounts $ breaks down into
      questions: what feeds into $ | what does $ break down into | which codes sit beneath $ | $ is made up of what
    sameTarget: the sibling accounts of $ | other codes under the same heading as $
  corrects:
    from: Invoice
    to: Invoice
    labels: corrects | credit note for | amends | reverses
    flipped: corrected by | has credit note
    forward:
      roles: original
      phrases: the bill $ puts right | the invoice cancelled by $ | the faulty bill behind $
      questions: what does $ put right | which bill does $ undo | $ was raised to fix what | what was wrong enough to need $
    backward:
      roles: correction | credit note | reversal
      phrases: the document that fixes $ | the note undoing $ | the bill reissued in place of $
      questions: what fixed $ | which note undoes $ | $ was put right by what | what was issued to cancel $
  approver:
    from: Invoice
    to: Person
    labels: approved by | approver | has authoriser
    flipped: approved | approver of
    forward:
      roles: approver | authoriser
      phrases: whoever signed off $ | the person who okayed $ | the manager who released $
      questions: who okayed $ | who gave the go-ahead on $ | $ was signed off by whom | who said we could pay $
    backward:
      roles: approval
      phrases: the bills $ signed off | invoices okayed by $ | whatever $ passed for payment
      questions: what did $ sign off | which bills got the nod from $ | $ okayed what | what has $ released for payment
    sameTarget: other bills okayed by whoever signed off $ | invoices with the same authoriser as $
  clerk:
    from: Invoice
    to: Person
    labels: entered by | recorded by | has bookkeeper
    flipped: entered | recorded
    forward:
      roles: bookkeeper | clerk
      phrases: whoever keyed in $ | the person who typed up $ | the clerk who logged $
      questions: who keyed in $ | who put $ on the system | $ was logged by whom | who did the data entry for $
    backward:
      phrases: the bills $ keyed in | invoices logged by $ | whatever $ put on the system
      questions: what did $ key in | which bills were typed up by $ | $ logged what | what has $ put through the books
  total:
    from: Invoice
    to: number
    labels: total amount | gross total | amount due | invoice value
    forward:
      roles: total | amount | value
      phrases: the sum charged on $ | the bottom line of $
      questions: how much is $ for | what does $ come to | what is the damage on $ | $ amounts to what
    backward:
      phrases: bills for $ | invoices that come to $
      questions: which bill comes to $ | what was charged at $
  due:
    from: Invoice
    to: date
    labels: due date | payable by | payment deadline
    forward:
      roles: deadline | due date
      phrases: the day $ falls due | the last day to settle $
      questions: when must $ be paid | when does $ become overdue | $ needs settling by when | how long have we got to pay $
    backward:
      phrases: bills falling due on $ | invoices to be settled by $
      questions: what falls due on $ | what needs paying on $
  paidOn:
    from: Payment
    to: date
    labels: payment date | value date | executed on
    forward:
      roles: date | clearing date
      phrases: the day $ went through | the date $ hit the bank
      questions: when did $ go through | when did $ hit the bank | $ cleared when | what day was $ sent
    backward:
      phrases: transfers made on $ | the money moved on $
      questions: what went through on $ | which transfers cleared on $
chains:
  - <seller +customer = who does $ bill | who owes $ | $ sells to whom
  - <customer +seller = who does $ owe | who has been charging $ | $ buys from whom
  - <settles +paidOn = when was $ paid | what day did the money for $ come in
  - +settles +seller = who got the money from $ | $ went to which vendor
  - <customer <settles +paidOn = when did $ pay its bills | dates $ settled up
  - <seller <settles +paidOn = when did $ get paid | days the money reached $
  - <account +seller = who do we spend $ with | vendors coded to $
  - <rollup <account +seller = who bills us under the lines beneath $ | vendors across the sub-accounts of $
  - <seller +account +rollup = what top heading do charges from $ end up in | bills by $ are coded to lines feeding what
  - <clerk +approver = who signs off what $ keys in | who okays the entries of $
  - +corrects +total = how much was the bill that $ fixes | amount originally charged before $
  - <corrects +approver = who okayed the reversal of $ | $ was credited on whose say-so
  - <seller +customer <customer +seller ! = who else bills the clients of $ | other vendors sharing a customer with $
  - +settles +account +rollup = which parent heading does the bill paid by $ fall in | $ cleared something summarised under what
  - <customer +total = how much was $ charged on each bill | amounts billed to $
words:
  - <seller +customer = client | customer
  - <customer +seller = supplier | creditor
  - <settles +paidOn = settlement date
