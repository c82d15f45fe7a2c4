# Model-labelled wordings. The format is described in models/README.md.
classes:
  Vessel:
    nouns: vessel | fishing boat | trawler
    names: Girl Rona | PD 340 | Good Intent | Northern Star II
  Port:
    nouns: port | harbour | landing site
    names: Peterhead | Vigo | Dutch Harbor | NOAES
  Species:
    nouns: species | fish | target species
    names: cod | Atlantic mackerel | brown crab | Thunnus albacares
  Landing:
    nouns: landing | catch record | catch report
    names: LD-55120 | trip 18 declaration | logbook sheet 902
  Area:
    nouns: fishing area | fishing ground | zone
    names: Dogger Bank | ICES 4a | Grand Banks | FAO 27
  Person:
    nouns: person | fisher | mariner
    names: Alec Buchan | Marta Souto | T. Eide
  number:
    names: 24 | 1350 | 8.2
  date:
    names: 2023-08-04 | 2019 | 2024-01-22
relations:
  home:
    from: Vessel
    to: Port
    labels: home port | registered at | based in | port of registry
    flipped: home port of | registered vessel
    forward:
      roles: home port | base
      phrases: the harbour $ sails out of | the port $ calls home | the place $ is registered
      questions: where does $ sail out of | where is $ from | $ hails from where | which harbour does $ call home
    backward:
      roles: boat | fleet
      phrases: the boats out of $ | vessels hailing from $ | the fleet based at $
      questions: which boats sail out of $ | what fleet does $ have | $ is home to which trawlers | boats hailing from $
    sameTarget: other boats from the same harbour as $ | vessels sharing a base with $
  skipper:
    from: Vessel
    to: Person
    labels: skipper | master | captained by | has captain
    flipped: skippers | master of | commands
    forward:
      roles: skipper | captain
      phrases: whoever is at the wheel of $ | the person commanding $ | the one who takes $ to sea
      questions: who is at the helm of $ | who takes $ out | $ is captained by whom | who is in charge aboard $
    backward:
      roles: command
      phrases: the boat $ captains | vessels with $ at the wheel | the trawler $ takes to sea
      questions: what does $ captain | which boat does $ take out | $ is at the helm of what | what sails under $
  owner:
    from: Vessel
    to: Person
    labels: owner | owned by | licence holder | registered owner
    flipped: owns | holds licence for
    forward:
      roles: owner | proprietor
      phrases: the person $ belongs to | whoever holds the papers for $ | the people with a share in $
      questions: whose boat is $ | who does $ belong to | who has a stake in $ | $ is the property of whom
    backward:
      phrases: the boats belonging to $ | vessels $ has a share in | the fleet owned by $
      questions: what boats does $ have | which vessels belong to $ | $ has a stake in what | what is registered in the name of $
    sameTarget: other boats with the same owner as $ | vessels in the same hands as $
    sameSource: the co-owners of $ | people who share a boat with $
  vessel:
    from: Landing
    to: Vessel
    labels: landed by | vessel | reporting vessel | declared by
    flipped: has landing | declared catch
    forward:
      roles: boat | vessel
      phrases: the boat that brought in $ | the trawler behind $ | whichever vessel reported $
      questions: which boat brought in $ | who reported $ | $ came off which vessel | what trawler logged $
    backward:
      roles: haul | landing
      phrases: the hauls brought in by $ | catch reports from $ | the landings $ logged
      questions: what hauls has $ logged | catch reports of $ | $ filed which declarations | which landings came off $
    sameTarget: other hauls by the same boat as $ | landings from the same vessel as $
  species:
    from: Landing
    to: Species
    labels: species caught | catch species | of species | contains fish
    flipped: caught in landing | recorded in catch
    forward:
      roles: species | fish
      phrases: the fish in $ | what was in the boxes of $ | the species declared on $
      questions: what fish was in $ | what was $ made up of | $ was a haul of what | what is declared on $
    backward:
      roles: haul | catch
      phrases: the hauls of $ | landings with $ in them | the reports listing $
      questions: which hauls had $ | landings of $ | $ shows up in which reports | what declarations list $
  ground:
    from: Landing
    to: Area
    labels: catch area | fished in | taken from zone | fishing ground
    flipped: area of catch | yielded
    forward:
      roles: ground | catch area
      phrases: the waters $ came from | the ground where $ was netted | the zone fished for $
      questions: where was $ netted | which waters did $ come from | $ was taken where | where were the nets shot for $
    backward:
      phrases: the hauls taken from $ | catches out of $ | landings netted in $
      questions: which hauls came out of $ | catches from $ | $ yielded which landings | what reports give $ as the ground
  port:
    from: Landing
    to: Port
    labels: landed at | port of landing | discharged in | offload port
    flipped: received landing | landing port of
    forward:
      roles: landing port
      phrases: the quay where $ came ashore | the harbour that took $ | the port $ was unloaded at
      questions: where did $ come ashore | where was $ unloaded | which quay took $ | $ was put ashore where
    backward:
      phrases: the hauls unloaded at $ | catches brought ashore in $ | landings across the quay at $
      questions: which hauls came ashore at $ | catches unloaded in $ | $ took which landings | what loads crossed the quay at $
  eats:
    from: Species
    to: Species
    labels: preys on | feeds on | prey species | diet includes
    flipped: preyed on by | predator | eaten by
    forward:
      roles: prey | food
      phrases: the fish $ hunts | what $ lives on | the species eaten by $
      questions: what does $ eat | what does $ go after | $ lives on what | what ends up in the belly of $
    backward:
      roles: predator | natural enemy
      phrases: the fish that hunt $ | whatever eats $ | the species living off $
      questions: what eats $ | what is $ food for | $ gets hunted by what | which fish chase $
    sameTarget: other fish with the same diet as $ | species competing with $ for food
  weight:
    from: Landing
    to: number
    labels: live weight | weight in kg | quantity landed | tonnage
    forward:
      roles: weight | tonnage
      phrases: the kilos in $ | what $ weighed | the size of $
      questions: how heavy was $ | how many kilos was $ | $ tipped the scales at what | how big was $
    backward:
      phrases: hauls of $ kg | landings weighing $ | catches that came to $ kilos
      questions: which haul weighed $ | what came to $ kilos | $ kg landings | catches of $ tonnes
  date:
    from: Landing
    to: date
    labels: landing date | landed on | date of discharge
    forward:
      roles: landing date
      phrases: the day $ came ashore | the date on $ | when $ was unloaded
      questions: when did $ come ashore | when was $ unloaded | $ came in on what day | date of $
    backward:
      phrases: hauls unloaded on $ | the landings of $ | catches brought in on $
      questions: what came ashore on $ | which hauls date from $ | landings on $ | what was unloaded in $
chains:
  - <vessel +species = what does $ catch | what has $ been bringing in
  - <species +vessel = who fishes for $ | $ boats
  - <vessel +ground = where does $ fish | which waters does $ work
  - <species +ground = where is $ caught | grounds for $
  - <vessel +port = where does $ unload | which quays does $ sell at
  - <port +species = what fish comes ashore at $ | what can I buy off the quay in $
  - <skipper +home = where does captain $ sail from | home harbour of the boat $ commands
  - <skipper <vessel +species = what does skipper $ fish for | what has captain $ caught
  - <home <vessel +ground = where does the $ fleet fish | waters worked by boats out of $
  - <ground +vessel +owner = whose boats work $ | owners of the trawlers fishing in $
  - <eats <species +ground = where are the fish that hunt $ caught | grounds for predators of $
  - +eats <species +vessel = which boats net the fish $ lives on | who catches the prey of $
  - +owner <owner ! +skipper = who captains the other boats of the owner of $ | skippers of vessels in the same hands as $
  - <owner <vessel +species <eats = what preys on the fish that boats owned by $ catch | predators of the species landed by the fleet of $
words:
  - <vessel +ground = fishing ground
  - <skipper +home = home port
