# Model-labelled wordings. The format is described in models/README.md.
classes:
  Book:
    nouns: book | title | novel | publication
    names: The Salt Road | Winter Ledger | A Map of Small Things | Who Goes There | Night Editor
  Person:
    nouns: person | people | contributor
    names: Ines Varga | Tom Okafor | M. R. Lindqvist | Priya Nair
  Publisher:
    nouns: publisher | publishing house | organization
    names: Harbour Press | Quill & Stone | Northlight Books
  Subject:
    nouns: subject | topic | concept
    names: maritime history | bees | cold war | cooking
  number:
    names: 312 | 96 | 1040
relations:
  author:
    from: Book
    to: Person
    labels: author | written by | has author | creator | authored by
    flipped: wrote | author of | is author of | has written
    forward:
      roles: author | writer | novelist
      phrases: the person who wrote $ | whoever penned $ | the people credited with writing $
      questions: who wrote $ | $ is by whom | who is behind $ | $ was written by who | who gets the writing credit on $
    backward:
      roles: book | work | writing
      phrases: the books written by $ | books by $ | the titles $ wrote | anything authored by $ | $ novels
      questions: what did $ write | which books are by $ | $ is the author of what | what has $ published as a writer
    sameTarget: the books that share an author with $ | other titles by the writer of $ | books whose authors also wrote $ | novels with the same author as $
    sameSource: the co-authors of $ | people who wrote a book together with $ | $'s writing partners
  illustrator:
    from: Book
    to: Person
    labels: illustrator | illustrated by | has illustrator | artwork by
    flipped: illustrated | illustrator of
    forward:
      roles: illustrator | artist
      phrases: the person who illustrated $ | whoever drew the pictures for $
      questions: who illustrated $ | who did the drawings in $ | whose artwork is in $
    backward:
      phrases: the books illustrated by $ | titles with drawings by $ | the books $ did the art for
      questions: what did $ illustrate | which books have pictures by $ | $ drew for which titles
    sameTarget: books with the same illustrator as $ | the titles whose artist also drew for $
  publisher:
    from: Book
    to: Publisher
    labels: publisher | published by | has publisher | issued by
    flipped: publishes | publisher of | catalogue entry
    forward:
      roles: publisher | press | imprint
      phrases: the house that brought out $ | whoever published $
      questions: who published $ | which press put out $ | $ came out with which house
    backward:
      roles: title | release
      phrases: the books published by $ | everything $ has put out | titles from $
      questions: what does $ publish | which books came out with $ | what is on the list of $
    sameTarget: books from the same press as $ | other releases by the publisher of $
  subject:
    from: Book
    to: Subject
    labels: subject | about | has topic | keyword
    flipped: subject of | topic of | covered in
    forward:
      roles: subject | topic | theme
      phrases: what $ is about | the topics covered by $
      questions: what is $ about | what does $ cover | how would you categorise $
    backward:
      phrases: books about $ | titles on $ | the books that deal with $
      questions: what can I read on $ | which books cover $ | anything about $
  pages:
    from: Book
    to: number
    labels: number of pages | page count | pages | extent
    forward:
      roles: page count | length
      questions: how long is $ | how many pages does $ have | how thick is $
    backward:
      phrases: books with $ pages
      questions: which book runs to $ pages
chains:
  - <author +publisher = who has put out the work of $ | which presses does $ publish with | $ publishers
  - <author +illustrator = who illustrates for $ | which artists has $ worked with as a writer
  - +author <author ! +subject = what else does the author of $ write about | topics of other books by whoever wrote $
  - +publisher <publisher +author = which writers are with the press that issued $
words:
  - <publisher +author = house author | stable writer
