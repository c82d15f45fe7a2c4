# Model-labelled wordings. The format is described in models/README.md.
classes:
  Animal:
    nouns: animal | individual | specimen
    names: Kibo | Little Miss Sunshine | GAN 27-0091 | Mei Xiang | Biscuit
  Species:
    nouns: species | taxon | kind of animal
    names: red panda | Panthera leo | okapi | Humboldt penguin
  Enclosure:
    nouns: enclosure | exhibit | habitat
    names: Penguin Beach | paddock 6 | Into the Wild | RH-12
  Zoo:
    nouns: zoo | institution | wildlife park
    names: Chester Zoo | Taronga | Wild Valley Park | Tiergarten Schönbrunn
  Person:
    nouns: keeper | staff member | person
    names: Holly Marsh | Diego Paz | S. Nakamura
  Food:
    nouns: feed | food | diet item
    names: bamboo | herring | leaf-eater pellets | mealworms
  number:
    names: 190 | 4.5 | 3200
  date:
    names: 2016-07-09 | 2003 | 2024-03-18
relations:
  species:
    from: Animal
    to: Species
    labels: species | is of species | taxon | animal type
    flipped: has individual | represented by
    forward:
      roles: species | kind
      phrases: the kind of creature $ is | the species $ belongs to | the sort of beast $ is
      questions: what kind of animal is $ | what is $ | $ is what sort of creature | which species does $ belong to
    backward:
      roles: individual | specimen
      phrases: the animals that are $ | individuals of $ | our specimens of $
      questions: which animals are $ | what are our $ called | names of each $ | who in the collection is a $
    sameTarget: others of the same kind as $ | animals of the same species as $
  home:
    from: Animal
    to: Enclosure
    labels: housed in | enclosure | kept in | current exhibit
    flipped: houses | occupant
    forward:
      roles: enclosure | pen | home
      phrases: the pen $ lives in | the exhibit where you can see $ | the quarters of $
      questions: where can I see $ | which pen is $ in | $ sleeps where | where in the park does $ live
    backward:
      roles: resident | occupant | inhabitant
      phrases: the animals living in $ | whoever is on show in $ | the creatures inside $
      questions: who lives in $ | which animals are on show at $ | $ is home to whom | who is inside $
    sameTarget: the pen mates of $ | animals that live with $
  zoo:
    from: Enclosure
    to: Zoo
    labels: located at | in zoo | part of institution | exhibit site
    flipped: has exhibit | has enclosure
    forward:
      roles: zoo | park
      phrases: the zoo that has $ | the park where $ is | the institution running $
      questions: which zoo has $ | where is $ | $ is an attraction at what park | where do I go to visit $
    backward:
      roles: exhibit | attraction
      phrases: the exhibits at $ | pens on the grounds of $ | the habitats $ has built
      questions: what exhibits does $ have | which pens are at $ | $ has what attractions | map of habitats in $
    sameTarget: other exhibits at the same zoo as $ | pens in the same park as $
  born:
    from: Animal
    to: Zoo
    labels: born at | birth institution | bred by | place of birth
    flipped: birthplace of | bred
    forward:
      roles: birthplace | breeder
      phrases: the zoo where $ was born | the park that bred $ | the place $ started life
      questions: where was $ born | which zoo bred $ | $ hatched where | where did $ start life
    backward:
      phrases: the animals bred at $ | babies born in $ | creatures that started life at $
      questions: who was born at $ | which animals has $ bred | $ is the birthplace of whom | who hatched at $
    sameTarget: other animals born where $ was | animals with the same birthplace as $
  owner:
    from: Animal
    to: Zoo
    labels: owned by | owning institution | on loan from | legal owner
    flipped: owns | lender of
    forward:
      roles: owner | lender
      phrases: the zoo $ belongs to | the park that lent out $ | whoever has title to $
      questions: who does $ belong to | who lent us $ | $ is borrowed from where | which zoo has title to $
    backward:
      roles: loan animal
      phrases: the animals belonging to $ | creatures lent out by $ | the stock $ has title to
      questions: which animals belong to $ | who has $ lent out | $ has title to whom | what is borrowed from $
  dam:
    from: Animal
    to: Animal
    labels: dam | mother | born to | has female parent
    flipped: dam of | offspring | gave birth to
    forward:
      roles: mother | mum | dam
      phrases: the female that bore $ | the mum of $ | whoever gave birth to $
      questions: who gave birth to $ | whose cub is $ | $ is the baby of whom | who had $
    backward:
      roles: cub | baby | calf | offspring
      phrases: the young of $ | the cubs $ gave birth to | animals born to $
      questions: who did $ give birth to | whose mum is $ | what babies has $ had | $ is mother to whom
    sameTarget: the siblings of $ | others with the same mum as $
  keeper:
    from: Animal
    to: Person
    labels: keeper | cared for by | primary keeper | has handler
    flipped: cares for | keeper of
    forward:
      roles: keeper | handler | carer
      phrases: whoever looks after $ | the person who mucks out $ | the staff tending $
      questions: who looks after $ | who mucks out $ | $ is in whose care | who handles $
    backward:
      roles: charge
      phrases: the animals $ looks after | creatures in the care of $ | those tended by $
      questions: who does $ look after | which animals are on the round of $ | $ tends whom | who is in the care of $
    sameTarget: other animals with the same keeper as $ | creatures sharing a handler with $
    sameSource: the fellow keepers of $ | staff who look after the same animals as $
  food:
    from: Species
    to: Food
    labels: diet | fed on | eats | feed item
    flipped: fed to | eaten by
    forward:
      roles: food | diet | ration
      phrases: what $ eats | the feed given to $ | the meals of $
      questions: what does $ eat | what do you give $ for dinner | $ lives on what | what is on the menu for $
    backward:
      roles: eater | consumer
      phrases: the species that eat $ | kinds of animal living on $ | the creatures given $
      questions: what eats $ | which species get $ | $ is ordered for what animals | what lives on $
    sameTarget: other species with the same diet as $ | creatures that eat what $ eats
  weight:
    from: Animal
    to: number
    labels: weight | body mass | latest weight | weight in kg
    forward:
      roles: weight | mass
      phrases: what $ weighs | the kilos on $ | the scale reading for $
      questions: how heavy is $ | what does $ weigh | $ tips the scales at what | how many kilos is $
    backward:
      phrases: animals weighing $ | those at $ kg | creatures of $ kilos
      questions: who weighs $ | which animal is $ kg | who came in at $ kilos | $ kg animals
  birthday:
    from: Animal
    to: date
    labels: date of birth | born on | hatch date
    forward:
      roles: birthday | birth date
      phrases: the day $ was born | the date $ hatched | when $ came into the world
      questions: when was $ born | when did $ hatch | $ came into the world when | when do we celebrate the birthday of $
    backward:
      phrases: animals born on $ | the babies of $ | those hatched in $
      questions: who was born on $ | whose birthday is $ | births in $ | who hatched on $
chains:
  - +home +zoo = which zoo is $ at now | what park do I visit to meet $
  - +species +food = what do we feed $ | what does $ get for lunch
  - <species +home = which pens have $ | where in the park are the $
  - <home +keeper = who works in $ | keepers for the animals of $
  - +dam +born = where was the mum of $ born | which zoo bred the female that had $
  - <dam +birthday = when did $ give birth | birthdays of the cubs of $
  - +dam +dam = who is the gran of $ | mother's mother of $
  - <zoo <home +species = what kinds of animal can I see at $ | $ species list
  - <species +home +zoo = which zoos keep $ | where can I go to see a live $
  - <home +species +food = what feed goes to $ | what should be delivered to the pen $
  - <keeper +species +food = what feed does $ need to prepare | what do the charges of $ eat
  - <dam +home +zoo = which zoos have the young of $ now | where did the babies of $ end up
  - +dam <dam ! +keeper = who looks after the siblings of $ | keepers of the other cubs by the mum of $
  - <zoo <home +species +food = what feed does $ have to buy | food for all the kinds of animal at $
words:
  - +dam +dam = grandmother | granddam
  - <dam <dam = grandchild
  - +home +zoo = current zoo | holder
