# Model-labelled wordings. The format is described in models/README.md.
classes:
  Artwork:
    nouns: artwork | work of art | object | piece | collection item
    names: Woman Reading by a Window | Untitled No. 7 | INV-1954.212 | The Last Ferry | Study in Blue
  Person:
    nouns: person | individual | agent
    names: Marthe Delorme | Pieter van Aalst the Younger | K. Hoshino | Lady Anne Fenwick
  Museum:
    nouns: museum | gallery | institution
    names: Aldermoor Museum of Fine Arts | Kunsthalle Nord | MCAV | The Old Customs House
  Exhibition:
    nouns: exhibition | show | exhibit
    names: Light and Water | Made by Hand | EXH-2019-04 | Northern Painters 1880 to 1920
  Material:
    nouns: material | medium | substance
    names: bronze | oil on canvas | egg tempera | Carrara marble
  Acquisition:
    nouns: acquisition | accession | acquisition event
    names: ACQ-0412 | accession 1987/33 | A77-109
  number:
    names: 74 | 120.5 | 310
  date:
    names: 1888 | 1642 | 1961-05-12
relations:
  creator:
    from: Artwork
    to: Person
    labels: artist | created by | has maker | produced by | object creator
    flipped: created | maker of | has work
    forward:
      roles: artist | painter | maker | sculptor | creator
      phrases: the person who painted $ | whoever sculpted $ | the hand behind $ | the artist responsible for $
      questions: who painted $ | $ is by whom | whose work is $ | who is $ attributed to | who did $ | $ was made by which artist
    backward:
      roles: work | oeuvre | creation | output
      phrases: paintings by $ | the pieces $ made | anything from the hand of $ | works attributed to $
      questions: what did $ paint | which pieces are by $ | $ sculpted what | show me the art of $ | what came off the easel of $
    sameTarget: other works by the painter of $ | pieces by the same hand as $ | whatever else the maker of $ produced
    sameSource: the artists who collaborated on a piece with $ | $'s co-creators
  depicts:
    from: Artwork
    to: Person
    labels: depicts | sitter | portrays | has depicted person | main subject
    flipped: depicted in | sitter for | portrayed in
    forward:
      roles: sitter | model | subject
      phrases: the person shown in $ | whoever posed for $ | the figures seen in $
      questions: who is pictured in $ | who sat for $ | whose face is that in $ | $ is a portrait of whom | who modelled for $
    backward:
      roles: portrait | likeness
      phrases: pictures showing $ | the paintings $ posed for | works in which $ appears
      questions: which paintings show $ | what did $ sit for | any portraits of $ | $ turns up in which pictures
    sameTarget: other portraits of the sitter in $ | pictures showing the same person as $
    sameSource: the people pictured alongside $ | whoever shares a portrait with $
  keeper:
    from: Artwork
    to: Museum
    labels: collection | held by | current keeper | repository | in collection of
    flipped: holds | has holding | keeper of
    forward:
      roles: home | custodian | holding institution
      phrases: the museum that has $ | the gallery where $ hangs | the place that houses $
      questions: where can I see $ | where does $ hang | who looks after $ | $ is kept where | which museum has $
    backward:
      roles: holding | collection | treasure
      phrases: the works kept at $ | everything hanging in $ | pieces belonging to $
      questions: what is there to see at $ | what does $ own | which objects are housed in $ | what is on the walls of $
    sameTarget: works in the same collection as $ | the other pieces under the same roof as $
  shownIn:
    from: Artwork
    to: Exhibition
    labels: exhibited in | exhibition history | shown at | included in
    flipped: features | has exhibit | displays
    forward:
      roles: exhibition | showing | outing
      phrases: the shows that included $ | exhibitions featuring $ | the shows $ was lent to
      questions: which shows was $ in | what has $ been displayed in | $ was part of which exhibition | which retrospectives had $
    backward:
      roles: exhibit | checklist item
      phrases: the works on view in $ | pieces picked for $ | whatever was hung in $
      questions: what was on display in $ | which pieces made it into $ | what did visitors to $ get to see | $ brought together which works
    sameTarget: works exhibited alongside $ | the pieces that shared a show with $
  curator:
    from: Exhibition
    to: Person
    labels: curator | curated by | has organiser | exhibition curator
    flipped: curated | curator of | organised
    forward:
      roles: curator | organiser
      phrases: the person who put together $ | whoever selected the works for $ | the people who mounted $
      questions: who curated $ | who put $ together | who chose what went into $ | $ was organised by whom
    backward:
      phrases: the shows curated by $ | exhibitions $ put on | the displays mounted by $
      questions: what has $ curated | which shows did $ put together | $ organised what | exhibitions staged by $
    sameSource: $'s co-curators | people who put on a show with $
  material:
    from: Artwork
    to: Material
    labels: medium | made of | has material | material used
    flipped: used in | medium of
    forward:
      roles: medium | material
      phrases: what $ is made of | the stuff $ was carved from | the materials that went into $
      questions: what is $ made from | what was $ cast in | $ is executed in what | what did they use to make $
    backward:
      phrases: works done in $ | pieces made out of $ | objects fashioned from $
      questions: what is made of $ | which sculptures are in $ | anything executed in $ | $ was used for which pieces
    sameTarget: works in the same medium as $ | other objects made of the same stuff as $
  teacher:
    from: Person
    to: Person
    labels: student of | studied under | has teacher | trained by | apprenticed to
    flipped: teacher of | taught | has pupil
    forward:
      roles: teacher | master | mentor
      phrases: the artist $ trained under | whoever taught $ | the master $ was apprenticed to
      questions: who taught $ | who did $ learn from | in whose workshop did $ train | $ was a pupil of whom
    backward:
      roles: pupil | student | apprentice | protege
      phrases: the painters trained by $ | those who studied under $ | anyone who learned the craft from $
      questions: who did $ teach | who studied with $ as a pupil | who came up through the workshop of $ | $ mentored whom
    sameTarget: $'s fellow pupils | artists who had the same master as $
  acquired:
    from: Artwork
    to: Acquisition
    labels: acquisition | acquired through | has accession record | changed ownership through
    flipped: acquired object | transferred title of | accessioned item
    forward:
      roles: accession record | acquisition
      phrases: the accession that brought in $ | the acquisition entry for $ | the transaction by which $ came in
      questions: under which accession did $ come in | which acquisition covers $ | $ was accessioned under what | find the intake record for $
    backward:
      phrases: the objects that came in under $ | works covered by $ | the pieces accessioned in $
      questions: what came in with $ | which objects does $ cover | what changed hands in $ | $ added which works
  donor:
    from: Acquisition
    to: Person
    labels: donor | donated by | acquired from | has benefactor
    flipped: donor in | made gift | source of acquisition
    forward:
      roles: donor | benefactor | giver
      phrases: the person who gave $ | the benefactor behind $ | whoever bequeathed $
      questions: who was $ a gift from | who is the benefactor on $ | who do we thank for $ | $ came from whom
    backward:
      roles: gift | bequest | donation
      phrases: the gifts made by $ | bequests from $ | accessions credited to $
      questions: which donations came from $ | what bequests did $ make | which accessions name $ as giver | $ is credited on which gifts
  height:
    from: Artwork
    to: number
    labels: height | height in cm | has height | vertical dimension
    forward:
      roles: height
      questions: how tall is $ | how high does $ stand | what does $ measure top to bottom | $ is how many centimetres high
    backward:
      phrases: works $ cm tall | pieces standing $ centimetres high
      questions: which piece is $ cm tall | what measures $ from top to bottom
  made:
    from: Artwork
    to: date
    labels: date created | inception | production date | completed in
    forward:
      roles: date | year of completion
      questions: when was $ painted | what year is $ from | $ dates from when | how far back does $ go
    backward:
      phrases: works dating from $ | pieces finished in $
      questions: what was painted in $ | which objects date to $
chains:
  - <creator +keeper = where can I see paintings by $ | which museums own a $ | galleries with $ on their walls
  - <depicts +creator = who painted $'s portrait | which artists did $ sit for | $ posed for whom
  - <creator +depicts = who sat for $ | whose portraits did $ paint
  - +acquired +donor = who donated $ | who left $ to the museum | $ was a gift from whom
  - <donor <acquired = what did $ give to the museum | paintings bequeathed by $
  - <creator +material = what does $ work in | media used by $
  - <donor <acquired +creator = whose work did $ donate | artists represented in the $ bequest
  - <keeper +acquired +donor = who has given art to $ | $ benefactors
  - <curator <shownIn +creator = which artists has $ exhibited | whose work was in shows $ put together
  - +creator <creator ! +keeper = where else can I see things by whoever painted $ | museums holding other works by the artist of $
  - <teacher <creator +keeper = where do paintings by pupils of $ hang | which galleries have work by people $ trained
  - +creator +teacher <creator +made = when did the master of the man who painted $ make his works | dates of paintings by the teacher of $'s artist
words:
  - <depicts +creator = portraitist | portrait painter
  - +acquired +donor = donor
