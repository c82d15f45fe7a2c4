# Model-labelled wordings. The format is described in models/README.md.
classes:
  Animal:
    nouns: animal | horse | dog | registered animal
    names: Northern Promise | Ch. Willowmere Dark Secret | UK 123456 700012 | Bella | Who Told You
  Breed:
    nouns: breed | strain | variety
    names: Border Collie | Hanoverian | Belted Galloway | Irish Draught
  Person:
    nouns: person | member | individual
    names: Fiona McAllister | R. van Dijk | Carlos Hunter
  Stud:
    nouns: stud | kennel | breeding establishment | yard
    names: Willowmere | Ballyhale Stud | Red Gate Kennels
  Entry:
    nouns: show entry | result | exhibit record
    names: entry 418 | SR-2023-0071 | ring 4 no. 12
  Show:
    nouns: show | competition | championship
    names: Royal Highland 2023 | Spring Breed Classic | Best of the West
  number:
    names: 163 | 58 | 2
  date:
    names: 2019-04-22 | 2015 | February 2021
relations:
  sire:
    from: Animal
    to: Animal
    labels: sire | has father | sired by | male parent
    flipped: sire of | sired | father of
    forward:
      roles: sire | father | dad
      phrases: the male that fathered $ | the stallion $ is by | whoever sired $
      questions: who sired $ | $ is by which stallion | which male produced $ | who is the daddy of $ | $ was fathered by whom
    backward:
      roles: get | sired offspring
      phrases: the animals sired by $ | foals by $ | everything $ has fathered | pups with $ as their dad
      questions: what has $ sired | $ is the father of whom | which youngsters are by $ | who has $ for a dad
    sameTarget: the paternal half-siblings of $ | others by the same sire as $ | animals that share a father with $
  dam:
    from: Animal
    to: Animal
    labels: dam | has mother | out of | female parent
    flipped: dam of | mother of | gave birth to
    forward:
      roles: dam | mother | mum
      phrases: the mare $ is out of | the female that bore $ | whoever gave birth to $
      questions: who is $ out of | which mare foaled $ | $ was born to which female | who whelped $
    backward:
      roles: produce | baby
      phrases: the animals out of $ | the young $ gave birth to | foals born to $
      questions: what has $ foaled | $ is the mother of whom | which pups did $ have | who is out of $
    sameTarget: the maternal half-siblings of $ | others out of the same dam as $ | animals that share a mother with $
  breed:
    from: Animal
    to: Breed
    labels: breed | is of breed | has breed | registered as
    flipped: breed of | has registered animal | studbook member
    forward:
      roles: breed | type
      phrases: the breed $ belongs to | the kind of dog $ is | what $ is registered as
      questions: what breed is $ | what sort of horse is $ | $ is registered as what | which studbook is $ in
    backward:
      roles: specimen | representative
      phrases: the animals registered as $ | $ stock | everything in the $ studbook
      questions: which animals are $ | show me every $ | who is in the $ herd book | $ is the breed of which dogs
    sameTarget: animals of the same breed as $ | others in the studbook of $
  breeder:
    from: Animal
    to: Person
    labels: breeder | bred by | has breeder | produced by
    flipped: bred | breeder of | has bred
    forward:
      roles: breeder
      phrases: the person who bred $ | whoever planned the mating behind $ | the breeder responsible for $
      questions: who bred $ | whose breeding is $ | $ came from whose programme | who arranged the mating that gave $
    backward:
      roles: homebred
      phrases: the animals bred by $ | stock from the programme of $ | everything $ has bred
      questions: what has $ bred | which dogs came from the litters of $ | $ is the breeder of what | horses of $ breeding
    sameTarget: other animals from the breeder of $ | stock bred by the same person as $
  owner:
    from: Animal
    to: Person
    labels: owner | owned by | current keeper | registered to
    flipped: owns | keeper of | owner of
    forward:
      roles: owner | keeper | master
      phrases: the person $ belongs to | whoever has $ now | the people who own $
      questions: whose is $ | who has $ now | $ belongs to whom | in whose name is $ registered
    backward:
      roles: animal | horse | dog
      phrases: the animals belonging to $ | stock kept by $ | the horses $ owns
      questions: what does $ own | which dogs belong to $ | $ keeps which animals | what is registered to $
    sameTarget: other animals kept by the owner of $ | dogs in the same ownership as $
    sameSource: the co-owners of $ | people who share an animal with $
  stud:
    from: Animal
    to: Stud
    labels: stands at | housed at | has home stud | kennel
    flipped: houses | has resident | stands
    forward:
      roles: stud | yard | home
      phrases: the yard where $ lives | the stud $ stands at | where $ is kennelled
      questions: where does $ stand | where is $ stabled | $ lives at which yard | where can I visit $
    backward:
      roles: resident
      phrases: the animals housed at $ | stallions standing at $ | everything stabled at $
      questions: who stands at $ | which dogs live at $ | $ is home to which horses | $ roster
    sameTarget: the stablemates of $ | other animals at the same yard as $
  exhibit:
    from: Entry
    to: Animal
    labels: exhibit | animal entered | entry for | has competitor
    flipped: has entry | entered as | show record
    forward:
      roles: exhibit | competitor
      phrases: the animal shown as $ | the dog entered under $ | the horse named on $
      questions: which animal is $ | who was shown under $ | $ is for which dog | who competed as $
    backward:
      roles: entry | show record
      phrases: the entries made for $ | ring appearances of $ | results on file for $
      questions: what entries does $ have | show the ring record of $ | which results belong to $ | $ entries
  show:
    from: Entry
    to: Show
    labels: show | at event | entered in | has competition
    flipped: has show entry | received entry | catalogue item
    forward:
      roles: show | event
      phrases: the show $ was for | the event that took $ | the competition listing $
      questions: which show was $ for | $ is from what event | where was $ judged | what competition lists $
    backward:
      roles: entry
      phrases: the entries at $ | results from $ | the catalogue lines of $
      questions: what entries did $ get | list the results of $ | what is in the catalogue for $ | $ entries
  placing:
    from: Entry
    to: number
    labels: placing | rank | best placing | finishing position
    forward:
      roles: placing | rank | position
      questions: where did $ finish | how high did $ place | $ came in what position | how did the judges rank $
    backward:
      phrases: entries placed $ | results with rank $
      questions: which entry finished in position $ | what was ranked $
  born:
    from: Animal
    to: date
    labels: date of birth | foaled | born on | whelping date
    forward:
      roles: birthday | date of birth | foaling date
      questions: when was $ born | when did $ come into the world | $ was foaled when | $ dob
    backward:
      phrases: animals born in $ | the $ foal crop
      questions: who was born on $ | which pups arrived in $
  height:
    from: Animal
    to: number
    labels: height at withers | height | has shoulder height
    forward:
      roles: height | size
      questions: how tall is $ | how many hands is $ | what does $ measure at the shoulder | how big is $
    backward:
      phrases: animals standing $ cm | horses $ high
      questions: who measures $ at the withers | which animal is $ cm tall
chains:
  - +dam +sire = who sired the mother of $ | grandfather of $ on the dam side | $ is out of a mare by whom
  - +sire +dam = who is the mum of the dad of $ | the sire of $ is out of which mare
  - <sire +dam = which mares has $ had foals with | who are the mothers of the pups by $
  - <dam +sire = which males has $ had young by | fathers of the foals out of $
  - <exhibit +show = where has $ been shown | which events did $ compete in
  - <show +exhibit = who competed at $ | dogs in the ring at $
  - <sire <exhibit +placing = how have the offspring sired by $ placed | show rankings for foals by $
  - <show +exhibit +breeder = who bred the animals at $ | breeders represented at $
  - +sire <sire ! +owner = who owns the other foals by the sire of $ | keepers of animals that share a dad with $
  - +dam +sire +stud = where does the maternal grandfather of $ stand | $ damsire lives where
  - <owner <exhibit +show = where does $ show their dogs | events that animals belonging to $ were entered in
  - <show +exhibit +sire +breeder = who bred the fathers of the competitors at $ | breeders of the sires behind the $ entrants
words:
  - +dam +sire = damsire | broodmare sire | maternal grandfather
  - +sire +sire = grandsire | paternal grandfather
  - +dam +dam = granddam | second dam | maternal grandmother
  - +sire +dam = paternal grandmother
  - +dam +dam +dam = third dam
  - +stud <stud ! = stablemate | kennelmate
