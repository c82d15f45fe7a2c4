# Model-labelled wordings. The format is described in models/README.md.
classes:
  Title:
    nouns: title | book | work | bibliographic record
    names: The Long Way Back | Gardening for Renters | Overdue | 978-0-14-118776-1
  Copy:
    nouns: copy | item | volume
    names: 30114 0098 221 | C-55810 | Reference Set Two
  Patron:
    nouns: patron | reader | member | cardholder
    names: Dana Whitlock | P-004417 | Yusuf Demir | Mrs Page
  Branch:
    nouns: branch | library | service point
    names: Eastgate Library | Central | Mobile Van 2 | BR-07
  Loan:
    nouns: loan | checkout | circulation record
    names: LN-88213 | checkout 5502 | 2024/00917
  number:
    names: 3 | 14 | 25
  date:
    names: 2024-06-14 | 2023-12-01 | 2025-02-28
relations:
  copyOf:
    from: Copy
    to: Title
    labels: copy of | exemplar of | has bib record | instance of work
    flipped: has copy | holdings | has exemplar
    forward:
      roles: title | catalogue record
      phrases: the book $ is a copy of | the work behind $ | the title catalogued for $
      questions: what book is $ | which work does $ scan as | $ is a copy of what | what is on the cover of $
    backward:
      roles: copy | physical copy
      phrases: the copies of $ | our stock of $ | the physical volumes of $
      questions: what stock do we have of $ | barcodes for $ | which volumes are attached to $ | list the physical items for $
    sameTarget: the duplicates of $ | other copies of the same book as $
  owner:
    from: Copy
    to: Branch
    labels: owning library | owned by | home branch | permanent location
    flipped: owns item | has stock | owning library of
    forward:
      roles: owner | home branch
      phrases: the branch $ belongs to | the library whose stamp is in $ | the branch that paid for $
      questions: whose property is $ | which branch should $ go back to | where does $ normally live | $ belongs to which library
    backward:
      roles: own stock | property
      phrases: the items belonging to $ | the volumes stamped as property of $ | the permanent stock of $
      questions: what belongs to $ | which volumes normally live at $ | $ bought which copies | what is on the inventory of $
  location:
    from: Copy
    to: Branch
    labels: current location | currently at | last seen at | item present location
    flipped: currently holds | has on shelf
    forward:
      roles: whereabouts | present location
      phrases: the branch where $ is right now | wherever $ was last scanned | the library $ has ended up in
      questions: where is $ right now | where has $ got to | where was $ last scanned | $ is sitting in which branch today
    backward:
      phrases: the items sitting at $ today | whatever is on the shelves of $ right now | the volumes last scanned at $
      questions: what is physically in $ today | which copies have ended up at $ | what is on the shelves at $ now | items last scanned at $
    sameTarget: other items in the building where $ is now | volumes sitting at the same branch as $
  item:
    from: Loan
    to: Copy
    labels: item | loaned item | for copy | checkout item
    flipped: has loan | circulated in | lent under
    forward:
      roles: item
      phrases: the copy that went out on $ | the volume issued under $ | the item covered by $
      questions: what went out on $ | which volume is $ for | barcode on $ | $ covers which copy
    backward:
      roles: checkout | circulation history
      phrases: the checkouts of $ | the times $ went out | the loans recorded against $
      questions: show the lending history of $ | which checkouts involve $ | $ went out under which loans | issues recorded for $
  borrower:
    from: Loan
    to: Patron
    labels: borrower | issued to | has patron | loan holder
    flipped: has checkout | borrower on | took loan
    forward:
      roles: borrower
      phrases: the reader who took out $ | the person whose card $ is on | whoever is liable for $
      questions: whose card is $ on | who took out $ | who do we chase about $ | $ is charged to whom
    backward:
      roles: loan | checkout
      phrases: the loans on the card of $ | checkouts charged to $ | the borrowings of $
      questions: what loans are on the account of $ | checkouts for $ | which loans is $ liable for | show the borrowing record of $
    sameTarget: other loans on the same card as $ | the remaining checkouts of whoever took out $
  hold:
    from: Patron
    to: Title
    labels: has hold on | reserved | requested title | reservation
    flipped: reserved by | hold placed by | has requester
    forward:
      roles: reservation | hold
      phrases: the books $ is waiting for | the titles $ is queuing for | whatever $ asked to have put aside
      questions: what is $ waiting for | which queues is $ in | what does $ want put aside | $ is in line for which books
    backward:
      roles: waiting list | queue
      phrases: the readers waiting for $ | everyone in line for $ | people who want $ put aside
      questions: who is in the queue for $ | who wants $ | who should be told when $ comes in | waitlist for $
    sameTarget: the readers in the same queue as $ | others waiting for a book $ wants
  guarantor:
    from: Patron
    to: Patron
    labels: guarantor | sponsored by | has responsible adult | guaranteed by
    flipped: guarantor for | sponsors | responsible for
    forward:
      roles: guarantor | sponsor | responsible adult
      phrases: the adult who signed for $ | whoever vouches for $ | the member who covers the fines of $
      questions: who signed for $ | who pays if $ loses a book | who vouches for $ | $ is backed by whom
    backward:
      roles: dependant
      phrases: the children $ signed for | the readers $ vouches for | members whose fines fall on $
      questions: who did $ sign for | whose fines does $ cover | $ vouches for whom | who is $ on the hook for
    sameTarget: other readers signed for by the same adult as $ | members who share a sponsor with $
  registered:
    from: Patron
    to: Branch
    labels: registered at | home library | member of | patron branch
    flipped: has member | registered patron
    forward:
      roles: local library | home library
      phrases: the branch where $ signed up | the library that gave $ a card | the branch $ joined
      questions: where did $ sign up | who gave $ a library card | $ joined at which branch | where is $ enrolled
    backward:
      roles: member | cardholder | reader
      phrases: the people who joined $ | readers with a card from $ | everyone signed up at $
      questions: who has a card from $ | who joined at $ | readers on the books of $ | who signed up with $
    sameTarget: people who joined the same branch as $ | the fellow members of $
  sequel:
    from: Title
    to: Title
    labels: sequel to | follows | continues | preceded by
    flipped: has sequel | continued by | next in series
    forward:
      roles: predecessor | previous instalment
      phrases: the book before $ | the story $ picks up from | the instalment leading into $
      questions: what should I read before $ | $ picks up from which book | what leads into $ | what does $ carry on from
    backward:
      roles: sequel | follow-up
      phrases: the book after $ | the instalment that carries on from $ | the follow-up to $
      questions: what do I read after $ | which book picks up where $ ends | $ leads into what | what carries on from $
  due:
    from: Loan
    to: date
    labels: due date | due on | return by | loan end
    forward:
      roles: deadline | due date
      questions: when does $ run out | how long have I got on $ | $ expires when | what is the last day of $
    backward:
      phrases: the loans running out on $ | checkouts expiring $
      questions: which loans run out on $ | what has to be back by $
  limit:
    from: Patron
    to: number
    labels: maximum loans | borrowing limit | max items
    forward:
      roles: allowance | quota
      questions: how many books may $ have out at once | what is the most $ can take home | what is the cap on the card of $ | how much is $ allowed to take out
    backward:
      phrases: readers allowed $ items
      questions: who is capped at $ books
chains:
  - <item +borrower = who has $ out | who took $ home | $ is with which reader
  - <borrower +item = which copies does $ have out | barcodes of the things $ took home
  - <item +due = when is $ coming back | $ has to be returned by when
  - <borrower +due = when does $ have to bring things back | return deadlines for $
  - <copyOf +location = where can I pick up $ today | which branches have $ in right now
  - <copyOf +owner = which libraries own $ | branches that bought $
  - <borrower +item +copyOf = what is $ reading | titles $ has checked out | which books did $ take home
  - <copyOf <item +borrower = who has borrowed $ | readers who took out a copy of $
  - <copyOf <item +due = when will a copy of $ be back | return dates on our copies of $
  - <item +borrower +guarantor = who signed for the kid that has $ | adult answerable for whoever took $ home
  - <sequel <hold +registered = where did the people queuing for the follow-up to $ sign up | home libraries of readers waiting on the book after $
  - <guarantor <borrower +item +copyOf = what are the children $ signed for reading | titles out to the dependants of $
  - <guarantor +hold = what are the dependants of $ waiting for | books wanted by readers $ vouches for
  - +hold <hold ! +registered = where are the others in the same queue as $ enrolled | home branches of who else wants the books $ wants
words:
  - <item +borrower = borrower
  - <copyOf <item +borrower = borrower | reader
  - <item +due = return date
