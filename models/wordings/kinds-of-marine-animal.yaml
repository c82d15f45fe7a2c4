# Model-labelled wordings. The format is described in models/README.md.
classes:
  Animal:
    nouns: marine animal | sea creature | animal
    kinds:
      fish: tuna | grouper | herring | manta ray
      mollusc: octopus | mussel | squid
      crustacean: crab | shrimp | barnacle
      marine mammal: seal | dolphin | sea otter
  Habitat:
    nouns: habitat | marine environment | zone
    kinds:
      coastal habitat: rock pool | estuary | kelp forest
      reef: atoll | fringing reef
      deep habitat: trench | seamount | hydrothermal vent
  Part:
    nouns: body part | structure | feature
    kinds:
      appendage: tentacle | flipper | claw
      covering: shell | scale | carapace
      internal organ: swim bladder | ink sac | gill
  Behaviour:
    nouns: behaviour | ability
    kinds:
      movement: jet propulsion | burrowing | diving
      sensing: echolocation | electroreception
      defence: camouflage | schooling | inking
  Larva:
    nouns: larva | larval stage | young
    kinds:
      crustacean larva: nauplius | zoea | megalopa
      mollusc larva: veliger | paralarva
      fish larva: leptocephalus | yolk-sac larva
relations:
  eats:
    from: Animal
    to: Animal
    labels: preys on | eats | acquires nutrients from
    flipped: preyed upon by | is eaten by
    forward:
      roles: prey | food
      phrases: what $s hunt | the diet of a $
      questions: what do $s hunt | what does a $ feed on | what is in the stomach of a $ | what bait works for $s | what does a $ catch
      which: which %s does a $ hunt | what % do $s feed on | which %s are food for a $
    backward:
      roles: predator
      phrases: the hunters of $s | whatever feeds on a $
      questions: what hunts $s | what feeds on a $ | what does a $ have to fear | who has $s on the menu | what goes after a $
      which: which %s hunt $s | what % feeds on a $ | which %s go after $s
  commensal:
    from: Animal
    to: Animal
    labels: commensually interacts with | has host | epibiont of
    flipped: host of
    forward:
      roles: host
      phrases: the animals a $ rides on | whatever carries $s
      questions: what does a $ ride on | what do $s cling to | who carries $s around | what does a $ hitch a lift with | whose body does a $ settle on
      which: which %s does a $ ride on | what % carries $s | to which %s do $s cling
    backward:
      roles: hitchhiker
      phrases: the hitchhikers on a $ | whatever clings to $s
      questions: what rides on a $ | what clings to $s | what settles on a $ | who hitches a lift with $s | what does a $ carry around
      which: which %s ride on $s | what % clings to a $ | which %s settle on a $
  lives:
    from: Animal
    to: Habitat
    labels: has habitat | located in
    flipped: habitat of
    forward:
      roles: home
      phrases: the waters where $s live | the home of a $
      questions: where do $s live | where can I see a $ | where should I dive for $s | what waters suit a $ | where does a $ spend its days
      which: in which %s do $s live | what % is home to a $ | which %s suit $s
    backward:
      roles: inhabitant
      phrases: the wildlife of a $ | whatever lives in $s
      questions: what lives in a $ | what would I see diving at a $ | what swims around $s | who calls a $ home | what is found in $s
      which: which %s live in a $ | what % could I see at a $ | which %s inhabit $s
  spawns:
    from: Animal
    to: Habitat
    labels: lays eggs in | has reproductive site
    flipped: reproductive site of
    forward:
      roles: spawning ground | nursery
      phrases: where $s breed | the spawning grounds of a $
      questions: where do $s breed | where does a $ spawn | where are $s born | where does a $ go to mate | where do baby $s come from
      which: in which %s do $s breed | what % does a $ spawn in | which %s are nurseries for $s
    backward:
      phrases: animals that breed in a $ | whatever spawns at $s
      questions: what breeds in a $ | what spawns at $s | what is born in a $ | who uses $s as a nursery | what gathers at a $ to mate
      which: which %s breed in $s | what % spawns at a $ | which %s are born in a $
  part:
    from: Animal
    to: Part
    labels: has part | has anatomical structure
    flipped: part of | in taxon
    forward:
      roles: feature
      phrases: the body parts of a $ | what $s are equipped with
      questions: how is a $ built | what do $s have on their body | what is a $ equipped with | what features has a $ | what is the anatomy of $s
      which: which %s does a $ have | what % is found on $s | which %s do $s grow
    backward:
      phrases: animals with a $ | whatever grows $s
      questions: what has a $ | who grows $s | which creatures come with $s | whose $ could this be | what is equipped with a $
      which: which %s have $s | what % grows a $ | on which %s is there a $
  lacks:
    from: Animal
    to: Part
    labels: lacks part | has lost structure
    flipped: never in taxon
    forward:
      roles: missing part
      phrases: what $s do without | the parts missing on a $
      questions: what does a $ not have | what do $s do without | what is missing on a $ | what do $s never grow | what won't I find on a $
      which: which %s are missing on $s | what % does a $ not have | which %s do $s never grow
    backward:
      phrases: animals without a $ | whatever has no $s
      questions: what has no $ | who manages without $s | what never grows a $ | which creatures are missing $s | what gets by with no $
      which: which %s have no $ | what % manages without $s | which %s never grow a $
  capable:
    from: Animal
    to: Behaviour
    labels: capable of | has disposition
    flipped: disposition of
    forward:
      roles: ability | skill
      phrases: what a $ can do | the skills of $s
      questions: what can a $ do | how do $s behave | what is a $ good at | what tricks do $s have | how does a $ get by
      which: which %s do $s show | what % can a $ use | which %s is a $ known for
    backward:
      phrases: animals that use $ | whatever relies on $
      questions: what uses $ | who is good at $ | which creatures rely on $ | what is known for $ | what has mastered $
      which: which %s use $ | what % relies on $ | which %s are good at $
  larva:
    from: Animal
    to: Larva
    labels: develops from | has larval stage
    flipped: develops into
    forward:
      roles: larva | juvenile form
      phrases: the young of a $ | what $s hatch as
      questions: what does a $ hatch as | what is a baby $ called | how do $s start life | what is a $ before it grows up | what are young $s like
      which: which % grows into a $ | what %s do $s hatch as | as which % does a $ begin
    backward:
      roles: adult form
      phrases: what a $ grows into | the adults of $s
      questions: what does a $ grow into | whose young is a $ | what do $s become | what hatches as a $ | what will a $ be as an adult
      which: which %s hatch as a $ | what % does a $ become | which %s start as $s
chains:
  - +eats +lives = where does the prey of a $ live | which waters hold the food of $s
  - <lives <eats = what hunts the animals of a $ | predators of whatever lives in $s
  - <eats +capable = what can the hunters of $s do | skills of the animals that feed on a $
  - <larva +spawns = where do the adults of a $ breed | spawning grounds of whatever $s grow into
  - <spawns +larva = which larvae hatch in a $ | what young come from animals breeding at $s
  - <capable +part = what body parts do animals that use $ have | how are creatures known for $ built
  - <lacks +capable = how do animals with no $ get by | what can creatures without $s do
  - +commensal +lives = where do the hosts of a $ live | what waters are home to whatever $s ride on
  - +eats <eats ! = what competes with $s for food | what else hunts the prey of a $
  - +eats +eats = what does the prey of a $ feed on | what is eaten by the things $s hunt
words:
  - +eats <eats ! = competitor | rival hunter
  - +lives <lives ! = neighbour | habitat mate
  - +eats +lives = feeding ground | hunting ground
