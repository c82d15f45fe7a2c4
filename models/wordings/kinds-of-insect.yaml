# Model-labelled wordings. The format is described in models/README.md.
classes:
  Insect:
    nouns: insect | bug | insect taxon
    kinds:
      beetle: weevil | ladybird | chafer
      fly: hoverfly | midge | horsefly
      wasp: hornet | ichneumon | gall wasp
      true bug: aphid | cicada | leafhopper
  Plant:
    nouns: plant | host plant
    kinds:
      tree: oak | willow | poplar
      crop: cabbage | potato | maize
      wildflower: thistle | nettle | foxglove
  Part:
    nouns: body part | structure | appendage
    kinds:
      wing: elytron | haltere | hindwing
      mouthpart: proboscis | mandible | stylet
      abdominal appendage: stinger | ovipositor | cercus
  Behaviour:
    nouns: behaviour | activity | ability
    kinds:
      locomotion: hovering | jumping | swimming
      signalling: chirping | flashing
      defence: stinging | playing dead | spraying
  Site:
    nouns: microhabitat | site | breeding place
    kinds:
      water body: pond | puddle | stream
      decaying matter: dung heap | rotten log | carcass
      shelter: burrow | gall | bark crevice
relations:
  eats:
    from: Insect
    to: Plant
    labels: eats | acquires nutrients from | trophically interacts with
    flipped: is eaten by | provides nutrients for
    forward:
      roles: food plant
      phrases: the plants $s feed on | what a $ chews
      questions: what do $s feed on | what does a $ chew | which crops do $s damage | what should I feed a $ | what is the diet of a $
      which: which %s do $s feed on | what % does a $ damage | which %s are food for $s
    backward:
      roles: pest
      phrases: the pests of $s | whatever feeds on a $
      questions: what is chewing my $ | what feeds on $s | which pests go for a $ | what makes holes in $s | what lives off a $
      which: which %s feed on $s | what % damages a $ | which %s are pests of $s
  pollinates:
    from: Insect
    to: Plant
    labels: pollinates | visits flowers of
    flipped: pollinated by | has flowers visited by
    forward:
      roles: nectar plant
      phrases: the flowers $s visit | plants whose pollen a $ carries
      questions: whose pollen does a $ carry | which flowers attract $s | what do $s help set seed | what blooms does a $ go to | what relies on $s for pollen
      which: which %s does a $ fertilise | what % gets its pollen from $s | which %s draw $s to their flowers
    backward:
      roles: pollinator
      phrases: the pollen carriers of a $ | insects that come to $ flowers
      questions: what carries pollen for a $ | who comes to $ flowers | what helps $s set seed | what fertilises a $ | what buzzes round a $ in bloom
      which: which %s carry pollen for $s | what % comes to a $ in bloom | which %s fertilise $s
  preys:
    from: Insect
    to: Insect
    labels: preys on | has prey
    flipped: preyed upon by
    forward:
      roles: prey
      phrases: what $s hunt | the insects a $ catches
      questions: what do $s hunt | what does a $ catch | which pests do $s keep down | what falls victim to a $ | what does a $ kill for food
      which: which %s does a $ hunt | what % do $s catch | which %s get devoured by $s
    backward:
      roles: predator
      phrases: the hunters of $s | whatever catches a $
      questions: what hunts $s | what catches a $ | what would gobble up my $s | which hunters go after a $ | who has $s for dinner
      which: which %s hunt $s | what % catches a $ | which %s devour $s
  parasitoid:
    from: Insect
    to: Insect
    labels: parasitoid of | has host
    flipped: has parasitoid | host of
    forward:
      roles: host
      phrases: the hosts of a $ | insects that $ larvae grow inside
      questions: what do $ larvae grow inside | what does a $ parasitise | whose body do young $s live in | which host does a $ need | what do $s infest
      which: which %s does a $ parasitise | inside what % do $s grow | which %s host $s
    backward:
      roles: parasite
      phrases: the parasites of $s | whatever grows inside a $
      questions: what grows inside a $ | what parasitises $s | whose larvae live in a $ | what might hatch out of a $ | what uses $s as a host
      which: which %s parasitise $s | what % grows inside a $ | which %s infest $s
  part:
    from: Insect
    to: Part
    labels: has part | has anatomical structure
    flipped: part of | present in taxon
    forward:
      roles: appendage
      phrases: the body parts of a $ | what $s are equipped with
      questions: what is a $ equipped with | how is a $ built | what do $s have on their body | what appendages has a $ | what will I see on a $ under a lens
      which: which %s does a $ have | what % is found on $s | which %s do $s carry
    backward:
      phrases: insects with a $ | whatever has $s
      questions: what has a $ | who carries $s | which bugs come with a $ | on what would I see a $ | what is equipped with $s
      which: which %s have a $ | what % carries $s | on which %s is there a $
  lacks:
    from: Insect
    to: Part
    labels: lacks part | has lost structure
    flipped: never in taxon
    forward:
      roles: missing part
      phrases: the parts $s do without | what is missing on a $
      questions: what is missing on a $ | what do $s not have | what does a $ do without | what won't I find on $s | which appendages are absent in a $
      which: which %s are missing on $s | what % does a $ not have | which %s do $s do without
    backward:
      phrases: insects without a $ | whatever has no $s
      questions: what has no $ | who does without $s | which bugs are missing a $ | what never grows a $ | what gets by with no $s
      which: which %s have no $ | what % is without $s | which %s never grow a $
  capable:
    from: Insect
    to: Behaviour
    labels: capable of | has disposition
    flipped: disposition of
    forward:
      roles: ability
      phrases: what a $ can do | the habits of $s
      questions: what can a $ do | how do $s behave | what tricks has a $ | what are $s known for doing | how does a $ act
      which: which %s do $s show | what % can a $ manage | which %s are typical of a $
    backward:
      phrases: insects known for $ | whatever is good at $
      questions: what is good at $ | who goes in for $ | which bugs are known for $ | what might I see $ | what can manage $
      which: which %s are known for $ | what % is good at $ | which %s show $
  eggs:
    from: Insect
    to: Site
    labels: lays eggs in | has oviposition site
    flipped: has eggs laid in by
    forward:
      roles: breeding site
      phrases: where $s breed | the nursery of a $
      questions: where do $s breed | where does a $ put its eggs | where do $s hatch | where would I find $ eggs | where does a $ start life
      which: in which %s do $s breed | what % does a $ hatch in | which %s hold $ eggs
    backward:
      phrases: insects that breed in a $ | whatever hatches from $s
      questions: what breeds in a $ | what hatches out of $s | whose eggs are in a $ | what starts life in a $ | what uses $s as a nursery
      which: which %s breed in $s | what % hatches from a $ | which %s leave eggs in a $
chains:
  - <eats <preys = what hunts the pests of $s | what can I release against the bugs chewing my $
  - <eats <parasitoid = what parasitises the pests of a $ | whose larvae grow in insects that feed on $s
  - +preys +eats = what does the prey of a $ feed on | which plants do $s protect by hunting
  - <pollinates +eggs = where do the pollinators of $s breed | where do insects that fertilise a $ hatch
  - <part +capable = what can insects with a $ do | how do bugs that have $s behave
  - <lacks +eats = what do insects with no $ feed on | diet of bugs without $s
  - <eggs +pollinates = which flowers are visited by insects from a $ | what do bugs that breed in $s pollinate
  - +parasitoid +eggs = where do the hosts of a $ breed | where do insects parasitised by $s hatch
  - +eats <eats ! = what competes with $s for plants | what else feeds on the food plants of a $
  - <eats <preys +eggs = where do the hunters of $ pests breed | breeding sites of whatever catches the insects on my $
words:
  - <eats <preys = plant bodyguard | pest predator
  - +eats <eats ! = competitor | rival feeder
  - <parasitoid <parasitoid = hyperparasitoid | secondary parasite
