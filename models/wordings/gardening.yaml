# Model-labelled wordings. The format is described in models/README.md.
classes:
  Plant:
    nouns: plant | cultivar | variety
    names: lavender | Rosa 'Peace' | Black Beauty | tomato | forget-me-not
  Bed:
    nouns: bed | plot | border
    names: North Border | bed 4 | The Long Walk | RB-02
  Pest:
    nouns: pest | garden pest | pest species
    names: aphids | vine weevil | slugs | cabbage white
  Remedy:
    nouns: treatment | remedy | control method
    names: neem oil | copper tape | Bug Off | nematodes
  Person:
    nouns: gardener | person | plot holder
    names: Edith Moss | Raj Patel | C. Dubois
  Soil:
    nouns: soil type | soil | growing medium
    names: heavy clay | chalk | sandy loam | John Innes No 2
  number:
    names: 90 | 30 | 2.5
  date:
    names: 2024-04-12 | 2021 | 2023-10-01
relations:
  bed:
    from: Plant
    to: Bed
    labels: planted in | grows in bed | location | has plot
    flipped: contains plant | planted with
    forward:
      roles: spot | bed | patch
      phrases: the patch where $ grows | the beds with $ in them | the spot $ was put in
      questions: where did we put $ | where in the garden is $ | $ grows in which patch | which border has $
    backward:
      roles: plant | occupant
      phrases: the things growing in $ | everything sown in $ | the flowers filling $
      questions: what is growing in $ | what did we put in $ | what comes up in $ | $ is filled with what
    sameTarget: the bedfellows of $ | other plants in the same patch as $
  attacks:
    from: Pest
    to: Plant
    labels: attacks | feeds on | host plant | damages
    flipped: attacked by | susceptible to | has pest
    forward:
      roles: host | victim
      phrases: the plants $ goes for | whatever gets eaten by $ | the crops at risk from $
      questions: what does $ eat | what is at risk from $ | $ goes after which plants | which crops get ruined by $
    backward:
      roles: pest | attacker
      phrases: the bugs that go for $ | whatever chews on $ | the creatures plaguing $
      questions: what is eating my $ | what makes holes in $ | $ suffers from which bugs | what should I watch for on $
    sameTarget: other bugs that eat the same plants as $ | pests sharing a host with $
    sameSource: other plants with the same pests as $ | crops eaten by the same bugs as $
  deters:
    from: Pest
    to: Plant
    labels: repelled by | deterrent plant | avoids | kept away by
    flipped: repels | deters
    forward:
      roles: deterrent | repellent plant
      phrases: the plants that keep $ away | herbs $ cannot stand | the flowers that put off $
      questions: what can I grow to keep $ away | which plants does $ hate | $ stays clear of what | what smell puts off $
    backward:
      phrases: the bugs $ keeps away | pests that cannot stand $ | the insects driven off by $
      questions: what does $ keep away | which bugs hate $ | $ wards off what | what stays clear of $
  controls:
    from: Remedy
    to: Pest
    labels: controls | effective against | treats pest | kills
    flipped: controlled by | has treatment
    forward:
      roles: target
      phrases: the bugs $ gets rid of | pests killed by $ | whatever $ works on
      questions: what does $ get rid of | what is $ good against | $ deals with which bugs | what would I spray $ for
    backward:
      roles: cure | remedy | fix
      phrases: the sprays that kill $ | ways to get rid of $ | whatever works against $
      questions: how do I get rid of $ | what kills $ | $ infestation what to use | what sees off $
    sameTarget: other remedies for the same pest as $ | sprays that do the same job as $
  companion:
    from: Plant
    to: Plant
    symmetric: true
    labels: companion plant | grows well with | good neighbour
    flipped: companion of
    forward:
      roles: companion | good neighbour
      phrases: the plants that do well beside $ | good partners for $ | whatever thrives next to $
      questions: what goes well with $ | what should I put next to $ | $ likes being near what | what pairs with $
    backward:
      roles: companion
      phrases: the plants $ is a good neighbour to | things happy alongside $ | the crops paired with $
      questions: what is $ a good partner for | what likes growing by $ | $ teams up with what | what is happy beside $
  bred:
    from: Plant
    to: Plant
    labels: bred from | parent cultivar | hybrid of | selected from
    flipped: parent of | has derived cultivar
    forward:
      roles: parent | parent variety
      phrases: the varieties crossed to make $ | the stock $ came from | the plant $ was raised from
      questions: what was crossed to get $ | what does $ descend from | $ is a sport of what | which variety gave us $
    backward:
      roles: offspring | descendant | sport
      phrases: the varieties raised from $ | hybrids with $ as a parent | the cultivars that came out of $
      questions: what has been raised from $ | which hybrids descend from $ | $ gave rise to what | what did breeders make out of $
    sameTarget: the sister varieties of $ | other cultivars with the same parent as $
  soil:
    from: Plant
    to: Soil
    labels: preferred soil | thrives in | soil requirement | suited to soil
    flipped: suits plant | preferred by
    forward:
      roles: soil | favourite ground
      phrases: the ground $ likes | the earth that suits $ | the compost $ needs
      questions: what ground does $ like | what should I pot $ in | $ is happiest in what earth | what compost for $
    backward:
      phrases: the plants that like $ | things that do well on $ | flowers happy in $
      questions: what will grow on $ | what copes with $ | my garden is $ what can I plant | $ suits which plants
    sameTarget: other plants that like the same ground as $ | flowers with the same soil needs as $
  keeper:
    from: Bed
    to: Person
    labels: tended by | gardener | maintained by | plot holder
    flipped: tends | maintains
    forward:
      roles: gardener | keeper | caretaker
      phrases: whoever looks after $ | the person who weeds $ | the one digging $
      questions: who looks after $ | whose patch is $ | who does the weeding in $ | $ is cared for by whom
    backward:
      roles: patch | plot | allotment
      phrases: the beds $ looks after | the ground worked by $ | the patches in the care of $
      questions: which patch belongs to $ | where does $ dig | $ looks after what | what does $ have to weed
    sameTarget: other beds kept by the same person as $ | plots sharing a gardener with $
  height:
    from: Plant
    to: number
    labels: maximum height | ultimate height | height in cm | grows to
    forward:
      roles: height | full size
      phrases: the height $ reaches | how tall $ gets | the eventual size of $
      questions: how tall does $ get | how big will $ grow | $ tops out at what | how high does $ climb
    backward:
      phrases: plants reaching $ cm | things that grow $ cm tall | varieties topping out at $
      questions: what grows to $ cm | which plants reach $ | $ cm tall plants | what tops out at $
  mulched:
    from: Bed
    to: date
    labels: last mulched | mulch date | latest mulching
    forward:
      roles: mulching date
      phrases: the day $ was mulched | the date bark went on $ | when $ got its top dressing
      questions: when was $ last mulched | when did we spread bark on $ | $ got its top dressing when | when did mulch go down on $
    backward:
      phrases: beds mulched on $ | the borders top-dressed on $ | plots that got bark in $
      questions: what did we mulch on $ | which beds got bark on $ | borders top-dressed $ | where did mulch go down on $
chains:
  - <attacks <controls = what should I spray on $ | how do I save my $ from bugs
  - <attacks +deters = what can I grow to protect $ | plants that put off whatever eats $
  - <keeper <bed = what does $ grow | what has $ got in the ground
  - +bed +keeper = who grows $ | who has $ on their patch
  - <bed <attacks = which bugs should I expect in $ | pests likely in $
  - +bred +height = how tall do the parents of $ get | height of the variety $ was raised from
  - <bred +soil = what ground do the hybrids raised from $ like | compost for offspring of $
  - +companion +height = how tall do good neighbours for $ grow | size of the things that pair with $
  - <bed <attacks <controls = what sprays do I need for the border $ | remedies for bugs on what grows in $
  - +attacks +bed +keeper = who should be warned about $ | whose plots have something $ eats
  - <keeper <bed +companion = what would go well with what $ grows | partners for the plants on the plot of $
  - +controls +attacks +bed = in which beds would $ be useful | where do we grow things eaten by the bugs $ kills
  - +bred <bred ! +bed = where are the other varieties from the same parent as $ planted | beds with sister cultivars of $
  - <keeper <bed <attacks <controls = what pest killers should $ buy | sprays for the bugs on the crops $ grows
words:
  - +bred +bred = grandparent
  - +bed +keeper = grower
  - <keeper <bed = crop
