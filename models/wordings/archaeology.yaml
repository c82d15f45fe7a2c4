# Model-labelled wordings. The format is described in models/README.md.
classes:
  Find:
    nouns: find | artefact | object
    names: SF 1042 | Bronze Hare Brooch | The Sleeping Lady | BK19.204.7
  Context:
    nouns: context | layer | stratigraphic unit | deposit
    names: SU 311 | Burnt Floor | context 2087 | Upper Midden
  Site:
    nouns: site | archaeological site | monument
    names: Tell Harif | Black Knoll | Site 41BX | Old Ford Barrow
  Dig:
    nouns: excavation | dig | field season
    names: BK19 | Harif 1964 Campaign | Bypass Rescue Project
  Person:
    nouns: archaeologist | person | researcher
    names: Kathleen Moor | Dr Idris Bello | S. Takeda
  Period:
    nouns: period | era | phase
    names: Late Bronze Age | Iron II | Early Roman | LH IIIB
  Material:
    nouns: material | substance | fabric
    names: flint | copper alloy | antler | red slip ware
  number:
    names: 1.4 | 35 | 220
  date:
    names: 1964-05-02 | 2019 | 1998-07-20
relations:
  context:
    from: Find
    to: Context
    labels: found in | has context | recovered from | find context
    flipped: yielded | contains find | has artefact
    forward:
      roles: context | layer
      phrases: the layer $ came out of | the deposit in which $ lay | the stratum that gave up $
      questions: which layer did $ come out of | what deposit was $ buried in | $ turned up in which stratum | what was $ lifted from
    backward:
      roles: find | assemblage
      phrases: the objects lifted from $ | whatever turned up in $ | the artefacts buried in $
      questions: what turned up in $ | what did $ produce | which objects were buried in $ | anything come out of $
    sameTarget: the objects buried with $ | other finds from the same layer as $ | artefacts associated with $
  above:
    from: Context
    to: Context
    labels: overlies | stratigraphically above | covers | seals
    flipped: underlies | is below | sealed by
    forward:
      phrases: the layer beneath $ | the deposit $ rests on | whatever lies under $
      questions: what is under $ | what does $ sit on | what do you hit after removing $ | $ was laid down over what | which layer does $ cap
    backward:
      roles: overburden | covering layer
      phrases: the layer on top of $ | the deposit resting on $ | whatever caps $
      questions: what is on top of $ | what sits on $ | what has to come off to expose $ | $ is buried under what | which layer built up over $
    sameTarget: other layers resting on the same deposit as $ | deposits that cap the same layer as $
  cuts:
    from: Context
    to: Context
    labels: cuts | truncates | intrudes into
    flipped: cut by | truncated by | has intrusion
    forward:
      phrases: the layers $ slices through | the deposits disturbed by $ | the strata $ was dug into
      questions: what was $ dug into | what does $ disturb | $ slices through which layers | which deposits were damaged by $
    backward:
      phrases: the features dug into $ | whatever disturbs $ | the pits that slice through $
      questions: what was dug into $ | what disturbs $ | $ is broken into by what | which later features damaged $
  site:
    from: Context
    to: Site
    labels: site | at site | context site | recorded at
    flipped: has context | has stratum | stratigraphy
    forward:
      roles: site
      phrases: the site where $ was recorded | the place $ was exposed at | the monument $ belongs to
      questions: where was $ exposed | which site is $ from | $ belongs to the sequence of what place | where on earth is $
    backward:
      roles: layer | stratum
      phrases: the layers at $ | the deposits making up $ | the strata exposed at $
      questions: what is the sequence at $ | which deposits were exposed at $ | layers of $ | what strata make up $
  investigated:
    from: Dig
    to: Site
    labels: investigated | excavation of | has target site | took place at
    flipped: investigated by | has excavation | fieldwork
    forward:
      phrases: the site opened up by $ | the place where $ put its trenches | the monument explored during $
      questions: where were the trenches of $ | what did $ explore | $ broke ground where | which place was opened up in $
    backward:
      roles: excavation | dig
      phrases: the digs at $ | fieldwork carried out on $ | the seasons spent at $
      questions: what fieldwork has been done at $ | which campaigns opened up $ | digs at $ | $ was explored in which seasons
    sameTarget: other seasons at the same site as $ | digs on the same ground as $
  director:
    from: Dig
    to: Person
    labels: director | directed by | principal investigator | has lead archaeologist
    flipped: directed | director of | led excavation
    forward:
      roles: director | leader | head
      phrases: the person who ran $ | whoever was in charge of $ | the archaeologist heading $
      questions: who ran $ | who was in charge on $ | $ was headed by whom | who called the shots at $
    backward:
      phrases: the digs $ ran | campaigns headed by $ | the fieldwork done under $
      questions: which digs did $ run | what was $ in charge of | $ headed which seasons | campaigns under $
    sameSource: the co-directors of $ | people who ran a dig jointly with $
  finder:
    from: Find
    to: Person
    labels: finder | discovered by | found by | has discoverer
    flipped: discovered | finder of
    forward:
      roles: finder | discoverer
      phrases: whoever unearthed $ | the person who spotted $ | the digger who came across $
      questions: who unearthed $ | whose trowel hit $ | who came across $ | $ was spotted by whom
    backward:
      roles: discovery
      phrases: the things $ unearthed | objects dug up by $ | whatever $ brought to light
      questions: what did $ dig up | what has $ brought to light | $ came across which objects | discoveries credited to $
    sameTarget: other things unearthed by whoever spotted $ | objects with the same discoverer as $
  period:
    from: Context
    to: Period
    labels: period | dated to | has phase | chronological attribution
    flipped: period of | phase includes
    forward:
      roles: period | era | age
      phrases: the era $ goes back to | the age in which $ formed | the phase $ is assigned to
      questions: what era is $ | in which age did $ form | how far back does $ go | $ is assigned to what phase
    backward:
      phrases: the layers from $ | deposits laid down during $ | the strata going back to $
      questions: which layers formed in $ | what was laid down during $ | $ deposits | which strata go back to $
    sameTarget: layers contemporary with $ | deposits of the same age as $
  material:
    from: Find
    to: Material
    labels: material | made of | consists of | has fabric
    flipped: material of | used for
    forward:
      roles: material | composition
      phrases: the stuff $ is made from | what $ was fashioned out of | the substance of $
      questions: what was $ fashioned from | what is $ carved in | $ is worked in what | what stuff is $
    backward:
      phrases: objects in $ | things fashioned from $ | the finds worked out of $
      questions: what was fashioned out of $ | $ artefacts | which objects are worked in $ | what did they use $ for
    sameTarget: objects of the same stuff as $ | other finds in the same material as $
  depth:
    from: Context
    to: number
    labels: maximum depth | depth below surface | lowest level
    forward:
      roles: depth
      questions: how far down does $ go | how deep is $ | how many metres down is $ | what is the deepest point of $
    backward:
      phrases: layers $ metres down
      questions: which deposit bottoms out at $ metres
  start:
    from: Dig
    to: date
    labels: start date | began on | fieldwork start
    forward:
      roles: first day | start
      questions: when did $ break ground | when did $ get going | $ kicked off when | what year was $
    backward:
      phrases: digs that opened in $
      questions: which campaign broke ground on $
chains:
  - +context +site = where was $ dug up | which site produced $ | $ findspot
  - +context +period = what era is $ from | $ goes back to which age
  - +context +depth = how far down was $ | how deep was $ buried
  - <site <context = what has been dug up at $ | artefacts from $
  - <investigated +director = who dug $ | who has run fieldwork at $
  - <director +investigated = where has $ dug | sites opened up under $
  - <investigated +start = when was $ dug | when did trenches first open at $
  - +above <context = what was lying in the layer under $ | objects from just beneath $
  - <above +period = what era is the layer capping $ | age of whatever sits on $
  - +context +above <context = what turned up in the layer below $ | finds one stratum deeper than $
  - +context <above <context = what turned up in the layer over $ | finds one stratum higher than $
  - <site <context +material = what are the things from $ made of | materials that turn up at $
  - <material +context +site = where has $ turned up | sites with objects made from $
  - <finder +context +period = what eras do the discoveries of $ come from | ages of the layers $ pulled things out of
  - +context +site <investigated +director = who ran the digs at the place $ came from | excavators of the findspot of $
  - +context <context ! +material = what are the other things buried with $ made from | materials of whatever else lay with $
words:
  - +context +site = findspot | provenience
  - <investigated +director = excavator
