# Model-labelled wordings. The format is described in models/README.md.
classes:
  Work:
    nouns: written work | book | literary work | creative work
    names: The Glass Orchard | Letters from Nowhere | 1913 | A Short History of Rain | Come Back Tomorrow
  Person:
    nouns: person | author | human | writer
    names: Edith Marlowe | Kenji Arai | O. B. Tennant | Ibn Rashid
  Edition:
    nouns: book edition | edition
    names: Collected Tales (2nd ed.) | ISBN 0-14-118 | The 1962 Pocket Edition
  Publisher:
    nouns: publisher | publishing company | organization
    names: Faraday & Sons | Editions du Pont | Owl Books
  Genre:
    nouns: literary genre | genre
    names: science fiction | epic poetry | satire | true crime
  Series:
    nouns: series | literary series | book series
    names: The Ember Cycle | Inspector Roake Mysteries | Tales of the North
  Character:
    nouns: book character | fictional character | character
    names: Miss Pell | Tom the Tinker | Doctor Zero
  Language:
    nouns: language | human language
    names: Russian | Old Norse | Bengali
  Subject:
    nouns: literature subject | topic | subject
    names: whaling | French Revolution | grief
  Religion:
    nouns: religion | faith
    names: Jainism | Zoroastrianism | Sikhism
  date:
    names: 1851 | 2003-02-11 | 1927
relations:
  author:
    from: Work
    to: Person
    labels: author | writer | written by | has author
    flipped: works written | author of
    forward:
      roles: author | writer
      phrases: whoever wrote $ | the mind behind $ | the person credited with $
      questions: who wrote $ | from whose pen is $ | $ is by who | who authored $ | whose name is on the cover of $
    backward:
      roles: book | work | writing
      phrases: the works of $ | what $ wrote | books from the pen of $
      questions: what did $ write | what can I read by $ | $ authored what | books by $ | which titles are credited to $
    sameTarget: other works by whoever wrote $ | books by the same writer as $
    sameSource: $'s co-authors | writers who shared a byline with $
  notable:
    from: Person
    to: Work
    labels: notable work | known for | best known work | major works
    flipped: notable work of | made famous
    forward:
      roles: masterpiece | best known work | magnum opus | claim to fame
      phrases: the work $ is famous for | the book that made $'s name
      questions: what is $ famous for | which book made $ a household name | what is $ remembered for | $ is best known for what
    backward:
      phrases: the person famous for $ | whoever made their name with $
      questions: who is known for $ | whose masterpiece is $ | who rose to fame with $ | $ made whom famous
  influencedBy:
    from: Person
    to: Person
    labels: influenced by | was inspired by | has influence from
    flipped: influenced | influence on
    forward:
      roles: influence | inspiration | role model
      phrases: the people who inspired $ | those $ learned from | the thinkers who shaped $
      questions: who influenced $ | who did $ look up to | whose ideas rubbed off on $ | $ drew on whom | who left a mark on $
    backward:
      roles: follower | disciple | intellectual heir
      phrases: the writers $ inspired | those who took after $ | people shaped by $
      questions: who did $ influence | who followed in $'s footsteps | who owes a debt to $ | on whom did $ have an impact | who was inspired by $
    sameTarget: others with the same influences as $ | people inspired by those who also inspired $
    sameSource: the other influences on $'s followers | others who shaped the people $ shaped
  publisher:
    from: Work
    to: Publisher
    labels: publisher | published by | has publisher
    flipped: books published | publisher of
    forward:
      roles: publisher | publishing house
      phrases: the firm that printed $ | whoever issued $
      questions: who published $ | which house issued $ | who brought $ into print | $ appeared under what imprint
    backward:
      roles: title | publication
      phrases: the works issued by $ | books under the $ imprint
      questions: what has $ published | which books did $ bring into print | what is in the catalogue of $ | $ issued what
    sameTarget: other books from the house that issued $ | works with the same publisher as $
  genre:
    from: Work
    to: Genre
    labels: literary genre | genre | has genre
    flipped: books in this genre | genre of
    forward:
      roles: genre | category
      phrases: the kind of book $ is | the genre $ falls under
      questions: what kind of book is $ | what shelf does $ go on | $ counts as what sort of writing | which genre does $ fall into
    backward:
      phrases: $ books | works classed as $ | anything shelved under $
      questions: which books are $ | recommend some $ | what counts as $ | what is shelved under $
    sameTarget: books of the same kind as $ | other works in $'s genre
  series:
    from: Work
    to: Series
    labels: part of the series | series | in series
    flipped: works in this series | has part | volumes
    forward:
      roles: series | saga | cycle
      phrases: the series $ belongs to | the saga that includes $
      questions: what series is $ from | $ is an instalment of what | which saga includes $ | what cycle is $ part of
    backward:
      roles: volume | instalment | entry
      phrases: the books in $ | the volumes making up $
      questions: what books make up $ | which titles belong to $ | what do I need to read to finish $ | $ consists of what
    sameTarget: the other volumes in the same series as $ | companion books from the saga $ is in
  basedOn:
    from: Work
    to: Work
    labels: based on | adapted from | derived from
    flipped: derivative work | adaptations | basis of
    forward:
      roles: source | basis | source material
      phrases: the work $ is based on | the original behind $ | the story $ retells
      questions: what is $ based on | what was $ adapted from | where does the plot of $ come from | $ is a retelling of what
    backward:
      roles: adaptation | retelling
      phrases: works based on $ | the stories drawn from $ | anything adapted from $
      questions: what is based on $ | what was $ turned into | which works retell $ | $ served as the source for what
    sameTarget: other adaptations of the source of $ | works based on the same original as $
  appearsIn:
    from: Character
    to: Work
    labels: appears in books | present in work | character in
    flipped: characters | features character
    forward:
      phrases: the books featuring $ | the stories $ turns up in | works with $ in them
      questions: what book is $ from | where does $ appear | in which stories do we meet $ | $ features in what
    backward:
      roles: character | cast of characters
      phrases: the characters in $ | the figures we meet in $
      questions: who appears in $ | who do we meet in $ | which characters populate $ | $ features whom
    sameTarget: characters from the same book as $ | figures who appear alongside $
    sameSource: books that share a character with $ | other stories featuring the characters of $
  creator:
    from: Character
    to: Person
    labels: creator | created by | character created by
    flipped: characters created | creator of
    forward:
      roles: creator | inventor
      phrases: whoever dreamed up $ | the person who created $
      questions: who created $ | who thought up $ | whose brainchild is $ | $ was invented by whom
    backward:
      roles: creation | brainchild
      phrases: the characters $ invented | figures dreamed up by $
      questions: which characters did $ create | who did $ dream up | what figures sprang from the imagination of $ | $ invented whom
    sameTarget: other characters by the creator of $ | figures invented by the same person as $
  edition:
    from: Work
    to: Edition
    labels: editions | has edition or translation | has edition
    flipped: edition of | edition or translation of
    forward:
      roles: edition | printing | version
      phrases: the editions of $ | the printings $ went through
      questions: what editions of $ exist | in which versions was $ printed | list the printings of $ | $ is available in what editions
    backward:
      phrases: the work $ is an edition of | the book reprinted as $
      questions: $ is an edition of what | which work does $ reprint | what text is in $ | what book is $ a version of
  editor:
    from: Edition
    to: Person
    labels: author/editor | editor | edited by
    flipped: book editions published | editions edited
    forward:
      roles: editor
      phrases: whoever edited $ | the person who prepared $ for press
      questions: who edited $ | who put $ together | who prepared the text of $ | $ was compiled by whom
    backward:
      phrases: the editions $ prepared | volumes edited by $
      questions: which editions did $ edit | what did $ see through the press | $ compiled what | what editions name $ as editor
  language:
    from: Work
    to: Language
    labels: language | language of work or name | original language | written in
    flipped: works in this language | language of
    forward:
      roles: language | original language
      phrases: the language $ is written in | the tongue $ was composed in
      questions: what language is $ in | what must I know to read $ in the original | $ was written in which tongue | in what language did $ first appear
    backward:
      phrases: books in $ | works written in $ | $ literature
      questions: what was written in $ | which books are in $ | what can I read in $ | name some $ language works
  subject:
    from: Work
    to: Subject
    labels: main subject | subjects | is about
    flipped: works written about this topic | subject of
    forward:
      roles: subject | theme | topic
      phrases: what $ deals with | the matter treated in $
      questions: what is $ about | what does $ explore | $ concerns what | which themes run through $
    backward:
      phrases: works about $ | the literature on $ | books dealing with $
      questions: what has been written on $ | which books treat $ | where can I read up on $ | $ is the theme of what
    sameTarget: other books on the same topic as $ | works that share a theme with $
  texts:
    from: Religion
    to: Work
    labels: texts | sacred text | has scripture
    flipped: religious text of | scripture of
    forward:
      roles: scripture | holy book | sacred text
      phrases: the writings sacred to $ | the books revered in $
      questions: what is the holy book of $ | what do followers of $ read | which writings does $ hold sacred | where are the teachings of $ written down
    backward:
      phrases: the faiths that revere $ | the religion whose scripture is $
      questions: which religion uses $ | who holds $ sacred | $ is the holy book of what | in what faith is $ scripture
  published:
    from: Work
    to: date
    labels: publication date | date of first publication | first published
    forward:
      roles: publication date | year of publication
      phrases: the year $ appeared
      questions: when was $ published | when did $ first see print | $ dates from when | what year did $ appear
    backward:
      phrases: works published in $ | books dating from $
      questions: what was published in $ | which books appeared in $
chains:
  - <appearsIn +creator = who invented the characters in $ | the figures in $ were thought up by whom
  - +appearsIn +author = who wrote the book with $ in it | $ is in a novel by whom
  - <author +genre = what kind of books does $ write | $ writes in which genres
  - <author +language = what language did $ write in | $ wrote in which tongue
  - +edition +editor = who has edited $ | editors of the various printings of $
  - +basedOn +author = who wrote the original of $ | $ is adapted from whose book
  - <series +author +influencedBy = who inspired the writer of the $ books | influences on whoever wrote the volumes of $
  - +appearsIn +series <series = list all the books in the series where $ appears | every volume of the saga that has $ in it
  - <influencedBy <author +genre = what kinds of books do $'s disciples write | genres of works by people $ inspired
  - +author <author ! +published = when did the other books by $'s author come out | dates of everything else the writer of $ wrote
  - <author <basedOn +publisher = who published adaptations of $'s books | works based on something $ wrote came out with which houses
  - +texts +edition +editor = who has edited the scriptures of $ | editions of the holy books of $ were prepared by whom
  - <creator +appearsIn <basedOn +author = who wrote adaptations of books with characters $ invented | stories featuring $'s creations were retold by whom
words:
  - <series +author = author | writer
