# Model-labelled wordings. The format is described in models/README.md.
classes:
  Species:
    nouns: species | organism | taxon
    names: Lutra lutra | barn owl | painted lady | lesser spotted woodpecker | GBIF 2435099
  Family:
    nouns: family | taxonomic family | higher taxon
    names: Mustelidae | true finches | Rosaceae
  Habitat:
    nouns: habitat | ecosystem | biotope
    names: salt marsh | old-growth beech forest | EUNIS E1.2 | open water
  Region:
    nouns: region | area | territory
    names: Madagascar | Lower Danube | North Island | Great Basin
  Sighting:
    nouns: sighting | observation | occurrence record
    names: OBS-99214 | record 5512 | 2023-T4-017
  Person:
    nouns: person | naturalist | recorder
    names: Maren Holt | D. Achterberg | Robin Marsh
  number:
    names: 12 | 45 | 3
  date:
    names: 2023-05-14 | April 2019 | 1987
relations:
  eats:
    from: Species
    to: Species
    labels: preys on | eats | has food source | feeds on | diet includes
    flipped: eaten by | has predator | prey of | food of
    forward:
      roles: prey | food | diet | quarry
      phrases: the animals $ hunts | whatever $ feeds on | species eaten by $ | the things $ lives on
      questions: what does $ eat | what is on the menu for $ | $ hunts what | what falls prey to $ | what does $ go after
    backward:
      roles: predator | natural enemy | consumer
      phrases: the animals that hunt $ | whatever feeds on $ | species that make a meal of $
      questions: what eats $ | $ gets eaten by what | what does $ have to hide from | who has $ for dinner | $ is food for what
    sameTarget: the species competing with $ for food | other animals that eat what $ eats | hunters that share prey with $
    sameSource: other prey of the predators of $ | species hunted by the same animals as $
  parasitises:
    from: Species
    to: Species
    labels: parasite of | has host | parasitises | infests
    flipped: has parasite | host of | parasitised by
    forward:
      roles: host | host species
      phrases: the species $ infests | the creatures that carry $ | organisms parasitised by $
      questions: what does $ parasitise | which animals harbour $ | $ latches on to what | what can be infested with $
    backward:
      roles: parasite
      phrases: the organisms that infest $ | whatever parasitises $ | the freeloaders carried by $
      questions: what parasites does $ get | $ is host to what | what infests $ | what lives at the expense of $
    sameTarget: parasites that share a host with $ | other species infesting the hosts of $
  family:
    from: Species
    to: Family
    labels: family | parent taxon | classified in | belongs to family
    flipped: has species | includes taxon | family of
    forward:
      roles: family | taxonomic group
      phrases: the family $ belongs to | the group $ is placed in | the higher taxon containing $
      questions: what family is $ in | how is $ classified | where does $ sit on the tree of life | $ is placed in which group
    backward:
      roles: member | species
      phrases: the species in $ | organisms classed under $ | everything placed in $
      questions: what belongs to $ | which species make up $ | $ covers which organisms | examples of $
    sameTarget: the relatives of $ | species in the same family as $ | the taxonomic cousins of $
  habitat:
    from: Species
    to: Habitat
    labels: habitat | lives in | has preferred habitat | inhabits
    flipped: habitat of | supports species | inhabited by
    forward:
      roles: habitat | environment | natural setting
      phrases: the kind of place $ lives in | environments that suit $ | the ecosystems $ depends on
      questions: what sort of terrain does $ like | in what surroundings does $ thrive | $ lives in what kind of place | what environment does $ need
    backward:
      roles: inhabitant | resident | wildlife
      phrases: the species that live in $ | wildlife of $ | creatures at home in $
      questions: what lives in $ | what thrives in $ | $ supports which species | flora and fauna of $
    sameTarget: species that share a habitat with $ | other wildlife from the same environment as $
  native:
    from: Species
    to: Region
    labels: native to | native range | indigenous to | has origin
    flipped: has native species | native range of | origin of
    forward:
      roles: native range | homeland | place of origin
      phrases: the areas $ originally comes from | regions where $ occurs naturally | where $ is indigenous
      questions: where does $ come from | where is $ naturally found | $ originated where | what part of the world is home to $
    backward:
      roles: native | indigenous species
      phrases: the species native to $ | wildlife that originated in $ | organisms naturally occurring in $
      questions: what is indigenous to $ | which species come from $ | $ is the original home of what | what occurs naturally in $
    sameTarget: species from the same homeland as $ | other natives of the region $ comes from
  invasive:
    from: Species
    to: Region
    labels: invasive in | introduced to | introduced range | alien in
    flipped: invaded by | has invasive species | has introduced species
    forward:
      roles: introduced range | invaded area
      phrases: the places $ has invaded | regions where $ is an alien | areas overrun by $
      questions: where has $ been introduced | where has $ spread outside its home | $ is non-native where | which areas has $ taken over
    backward:
      roles: invader | alien species
      phrases: the species that invaded $ | non-natives in $ | organisms brought into $
      questions: what has been introduced to $ | which exotics have taken hold in $ | $ is overrun by what | invasives in $
  observed:
    from: Sighting
    to: Species
    labels: observed species | taxon | identified as | occurrence of
    flipped: has occurrence | observed in | has sighting
    forward:
      roles: species | identification
      phrases: the species seen in $ | what was spotted in $ | the organism logged in $
      questions: what was seen in $ | $ was identified as what | which creature is $ a record of | what turned up in $
    backward:
      roles: sighting | record | observation
      phrases: the records of $ | reports of $ being seen | observations identified as $
      questions: what records are there for $ | show sightings of $ | which observations feature $ | $ occurrences
  observer:
    from: Sighting
    to: Person
    labels: recorded by | observer | has recorder | reported by
    flipped: recorded | made observation | observer of
    forward:
      roles: observer | recorder | spotter
      phrases: the person who logged $ | whoever reported $ | the naturalist behind $
      questions: who logged $ | whose record is $ | $ was sent in by whom | who made $
    backward:
      roles: sighting | observation
      phrases: the records submitted by $ | observations $ made | entries from $
      questions: which records did $ submit | what entries has $ logged | sightings by $ | $ sent in which reports
    sameTarget: other records by whoever logged $ | sightings with the same observer as $
  seenOn:
    from: Sighting
    to: date
    labels: event date | observed on | date recorded
    forward:
      roles: date | day
      questions: when was $ made | what day is $ from | $ was logged when | when did $ happen
    backward:
      phrases: sightings from $ | records dated $
      questions: which observations were made on $ | what records date from $
  lifespan:
    from: Species
    to: number
    labels: maximum lifespan | longevity | highest recorded age | max age years
    forward:
      roles: lifespan | longevity | maximum age
      questions: how long can $ live | how old does $ get | what is the oldest $ can become | $ survives up to how many years
    backward:
      phrases: species that live up to $ years | organisms with a lifespan of $
      questions: what can reach the age of $ | which species lives $ years at most
chains:
  - <observed +observer = who has seen $ | $ was spotted by whom
  - <observer +observed = what has $ spotted | life list of $
  - <observed +seenOn = when was $ seen | dates $ turned up
  - +eats +eats = what does the prey of $ feed on | two links below $ in the food chain
  - <eats +habitat = where do the things that hunt $ live | $ predators habitat
  - <invasive +native = where do the invaders of $ come from | homelands of the aliens in $
  - <family <observed +observer = who has recorded any species of $ | people with $ sightings
  - <observer +observed +family = which families has $ seen members of | the things $ spotted belong to what groups
  - <invasive +eats +family = which families do the invasives in $ prey on | taxonomic groups eaten by species introduced to $
  - +family <family ! +lifespan = how long do the other species in the family of $ live | max ages for fellow members of the $ family
  - <habitat <parasitises +native = where do parasites of $ wildlife originate | native range of whatever infests the species living in $
  - <observer +observed <observed +observer ! = who else has seen the species $ saw | other recorders of the same wildlife as $
words:
  - +eats <eats ! = food competitor
  - <observer +observed = life list
