# Model-labelled wordings. The format is described in models/README.md.
classes:
  Perfume:
    nouns: perfume | fragrance | scent
    names: Nuit de Cuir | No. 88 | After the Storm | Vetiver Extreme | Do Not Disturb
  Perfumer:
    nouns: perfumer | person | nose
    names: Celine Roux | Omar Al Fayed | J. C. Ellery | Sofia Grosz
  Brand:
    nouns: brand | perfume house | label
    names: Maison Lierre | Smoke & Petal | Acqua Nera | Lab 11
  Note:
    nouns: note | ingredient | raw material
    names: bergamot | oud | pink pepper | Iso E Super | tonka bean
  Family:
    nouns: olfactory family | fragrance family | category
    names: chypre | fougere | white floral | gourmand
  number:
    names: 8 | 12 | 4
  date:
    names: 1925 | 2017-09-01 | 1994
relations:
  nose:
    from: Perfume
    to: Perfumer
    labels: perfumer | composed by | has creator | nose
    flipped: composed | creator of | has creation
    forward:
      roles: nose | perfumer | creator
      phrases: the nose behind $ | whoever wrote the formula for $ | the person who blended $
      questions: who composed $ | who wrote the formula for $ | whose handiwork is $ | $ was mixed by whom
    backward:
      roles: creation | composition
      phrases: the scents $ composed | formulas signed by $ | everything blended by $
      questions: what has $ composed | which formulas did $ sign | $ is the nose behind what | juices by $
    sameTarget: other scents by the nose behind $ | fragrances from the same perfumer as $
    sameSource: the people who co-signed a formula with $ | the collaborators of $
  brand:
    from: Perfume
    to: Brand
    labels: brand | marketed by | has house | sold under
    flipped: markets | has fragrance | product
    forward:
      roles: brand | house | label
      phrases: the house that sells $ | the name on the bottle of $ | the label behind $
      questions: who sells $ | whose name is on the bottle of $ | which counter has $ | $ is from what house
    backward:
      roles: fragrance | scent | release
      phrases: the line-up of $ | bottles from $ | the scents $ sells
      questions: what does $ sell | what is on the $ counter | $ bottles which scents | anything from $
    sameTarget: other bottles from the house behind $ | scents under the same label as $
  top:
    from: Perfume
    to: Note
    labels: top note | head note | opens with | has top note
    flipped: top note of | opens
    forward:
      roles: top note | opening | head note
      phrases: the notes that hit first in $ | the first whiff of $ | the things $ opens on
      questions: what hits you first in $ | how does $ open | what do I get on first spraying $ | $ starts out smelling of what
    backward:
      phrases: scents that open on $ | fragrances with $ up top | perfumes that start with a burst of $
      questions: what opens on $ | what has $ up top | which scents greet you with $ | $ is the first whiff of what
    sameTarget: scents that open like $ | perfumes sharing a head note with $
    sameSource: notes paired with $ in an opening | the other top notes found alongside $
  base:
    from: Perfume
    to: Note
    labels: base note | dries down to | has base note | fond
    flipped: base note of | anchors
    forward:
      roles: base note | drydown | base
      phrases: the notes that linger from $ | the things $ settles into | the last traces of $
      questions: what does $ settle into | what is left of $ hours later | what anchors $ | $ ends up smelling of what
    backward:
      phrases: scents that settle into $ | fragrances anchored by $ | perfumes that leave $ behind
      questions: what settles into $ | what has $ at the bottom | which scents finish on $ | $ lingers in what
    sameTarget: scents that dry down like $ | perfumes with the same base as $
  family:
    from: Perfume
    to: Family
    labels: olfactory family | classified as | has category | scent type
    flipped: includes | family of | has example
    forward:
      roles: family | genre | type
      phrases: the genre $ falls into | the kind of scent $ is | the group $ is filed under
      questions: what kind of scent is $ | how would you class $ | $ falls into which genre | what is $ filed under
    backward:
      roles: example
      phrases: scents classed as $ | the fragrances in the $ genre | examples of $
      questions: what counts as $ | recommend me a $ | which scents fall under $ | $ fragrances
    sameTarget: scents in the same genre as $ | other perfumes of the type of $
  flanker:
    from: Perfume
    to: Perfume
    labels: flanker of | variant of | pillar fragrance | derived from
    flipped: has flanker | has variant | pillar of
    forward:
      roles: pillar | original | parent scent
      phrases: the scent $ was spun off from | the original that $ riffs on | the pillar behind $
      questions: what was $ spun off from | what does $ riff on | $ is a twist on what | which original led to $
    backward:
      roles: flanker | spin-off | variant
      phrases: the spin-offs of $ | scents that riff on $ | later twists on $
      questions: what was spun off from $ | what riffs on $ | what other editions did $ spawn | $ led to which variants
    sameTarget: other spin-offs of the original behind $ | the sibling flankers of $
  dupe:
    from: Perfume
    to: Perfume
    labels: imitates | clone of | dupe of | inspired by
    flipped: imitated by | has clone | has dupe
    forward:
      roles: inspiration | model
      phrases: the scent $ copies | the real thing that $ mimics | the perfume $ rips off
      questions: what does $ copy | what is $ trying to smell like | $ is a knock-off of what | what does $ pass for
    backward:
      roles: dupe | clone | knock-off | copycat
      phrases: the knock-offs of $ | scents that mimic $ | the cheap stand-ins for $
      questions: what copies $ | what can pass for $ | budget stand-in for $ | $ has been ripped off by what
    sameTarget: other clones of what $ copies | scents mimicking the same thing as $
  mentor:
    from: Perfumer
    to: Perfumer
    labels: trained by | mentor | apprentice of
    flipped: trained | mentor of | has apprentice
    forward:
      roles: mentor | teacher
      phrases: whoever schooled $ | the nose $ learned from | the master who brought on $
      questions: who schooled $ | who did $ learn from | at whose bench did $ start | $ studied with whom
    backward:
      roles: apprentice | pupil | protege
      phrases: the noses $ schooled | those who learned from $ | perfumers brought on by $
      questions: who did $ school | who learned from $ | who started at the bench of $ | $ passed the craft to whom
    sameTarget: the fellow apprentices of $ | noses with the same teacher as $
  longevity:
    from: Perfume
    to: number
    labels: longevity | maximum wear hours | lasting time
    forward:
      roles: longevity | staying power | wear time
      phrases: the hours $ lasts | the staying power of $ | the time it takes $ to fade
      questions: how long does $ last | how soon does $ fade | how many hours do I get from $ | $ sticks around how long
    backward:
      phrases: scents that last $ hours | perfumes good for $ hours | fragrances that fade after $ hours
      questions: what lasts $ hours | what is good for $ hours | which scent fades after $ hours | $ hour perfumes
  launched:
    from: Perfume
    to: date
    labels: launch year | released | introduced in
    forward:
      roles: launch date | release year
      phrases: the year $ came out | the date $ reached counters | the debut of $
      questions: when did $ come out | since when has $ been sold | $ hit the shelves when | what year is $ from
    backward:
      phrases: scents from $ | the launches of $ | perfumes that came out in $
      questions: what came out in $ | what was new in $ | which scents date from $ | $ launches
chains:
  - <nose +brand = which houses has $ worked for | labels that hired $
  - <brand +nose = who composes for $ | noses used by $
  - <nose +base = what does $ like to finish on | drydowns in the work of $
  - <top +brand = who sells something that opens on $ | houses with $ up top
  - <dupe +brand = who sells a knock-off of $ | which labels have copied $
  - +dupe +brand = which house is $ ripping off | who sells the real thing that $ mimics
  - +flanker +launched = when did the original of $ come out | year of the scent $ riffs on
  - <flanker +longevity = how long do the spin-offs of $ last | staying power of $ variants
  - <family +top = how does a $ usually open | first notes in $ scents
  - <brand <dupe +brand = who copies $ | which labels knock off scents from $
  - <brand +dupe +brand = who does $ copy | houses whose scents get cloned by $
  - +nose +mentor <nose = what did the teacher of the nose behind $ compose | scents by whoever schooled the creator of $
  - <mentor <nose +family = what genres do the pupils of $ work in | types of scent made by those who learned from $
  - +base <base ! +brand = who sells other things that dry down like $ | labels of other scents sharing a base note with $
  - +dupe +nose <nose +launched = when did the scents by the nose behind what $ copies come out | launch years for the work of whoever composed the model for $
words:
  - +flanker <flanker ! = sister scent
  - <nose +brand = client
