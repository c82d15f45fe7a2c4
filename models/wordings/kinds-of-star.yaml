# Model-labelled wordings. The format is described in models/README.md.
classes:
  Star:
    nouns: star | stellar type | stellar object
    kinds:
      dwarf: red dwarf | yellow dwarf | orange dwarf
      giant: red giant | blue giant | supergiant
      remnant: white dwarf | pulsar | magnetar
      young star: protostar | flare star
  Element:
    nouns: element | chemical element
    kinds:
      light element: hydrogen | helium | lithium
      middle element: carbon | oxygen | silicon
      heavy element: iron | barium | technetium
  Colour:
    nouns: colour | hue
    kinds:
      warm: red | orange
      pale: yellow | white
      bluish: blue | blue-white
  Region:
    nouns: region | stellar environment
    kinds:
      cluster: open cluster | globular cluster
      nebula: molecular cloud | emission nebula
      galactic component: halo | bulge | spiral arm
  Event:
    nouns: event | phenomenon
    kinds:
      explosion: supernova | nova | kilonova
      outburst: flare | radio burst | helium flash
      mass loss: stellar wind | shell ejection
  Radiation:
    nouns: radiation | waveband | emission
    kinds:
      high-energy radiation: gamma ray | hard x-ray | soft x-ray
      optical radiation: ultraviolet light | visible light
      long-wave radiation: infrared light | radio wave
relations:
  evolves:
    from: Star
    to: Star
    transitive: true
    labels: develops from | transformation of
    flipped: develops into | transforms into
    forward:
      roles: progenitor
      phrases: what a $ used to be | the stars that turn into $s
      questions: what was a $ before | what turns into a $ | where do $s come from | what stage comes before a $ | what leaves a $ behind
      which: which %s turn into $s | what % was a $ before | from which % does a $ evolve
      deep: list every stage on the way to a $ | what did a $ start as at the very beginning
    backward:
      roles: next stage
      phrases: what a $ becomes | the stage after a $
      questions: what does a $ become | what do $s age into | what is next for a $ | what does a $ evolve to | what follows the $ phase
      which: which % does a $ become | what %s do $s age into | which % comes after a $
      deep: what does a $ end up as eventually | list all later stages of a $
  fuses:
    from: Star
    to: Element
    labels: has input | consumes in fusion
    flipped: input of
    forward:
      roles: fuel
      phrases: the fuel of a $ | what $s burn
      questions: what does a $ burn | what powers $s | what does a $ run on | what keeps a $ shining | what gets used up in $s
      which: which % does a $ burn | what %s fuel $s | on which % does a $ run
    backward:
      phrases: stars that burn $ | whatever runs on $
      questions: what burns $ | what runs on $ | where is $ used as fuel | what shines by fusing $ | what uses up $
      which: which %s burn $ | what % runs on $ | which %s are fuelled by $
  makes:
    from: Star
    to: Element
    labels: produces | has nucleosynthetic output
    flipped: produced by
    forward:
      roles: product
      phrases: the elements forged in a $ | what $s create
      questions: what does a $ forge | what is made inside $s | what ash builds up in a $ | what do $s add to the galaxy | what does fusion in a $ yield
      which: which %s does a $ forge | what % is made in $s | which %s build up in a $
    backward:
      roles: source
      phrases: stars that forge $ | wherever $ is made
      questions: where is $ made | what forges $ | where does $ come from | what creates $ | what do we owe our $ to
      which: which %s forge $ | what % makes $ | in which %s is $ created
  lacks:
    from: Star
    to: Element
    labels: lacks part | depleted in
    flipped: absent from
    forward:
      roles: missing element
      phrases: the elements missing from a $ | what $s have run out of
      questions: what is missing from a $ | what have $s run out of | what doesn't show in a $ spectrum | what is a $ poor in | what do $s not contain
      which: which %s are missing from $s | what % is a $ poor in | which %s does a $ not show
    backward:
      phrases: stars without $ | whatever has run out of $
      questions: what has no $ | what has run out of $ | whose spectrum shows no $ | where is $ missing | what is poor in $
      which: which %s have no $ | what % is poor in $ | which %s show no $
  colour:
    from: Star
    to: Colour
    labels: has quality | bearer of
    flipped: quality of | inheres in
    forward:
      roles: colour | tint
      phrases: the colour of a $ | how $s look to the eye
      questions: what colour is a $ | how does a $ look through a telescope | what shade do $s glow | what tint has a $ | how should I paint a $
      which: which % is a $ | what % do $s glow | which %s do $s come in
    backward:
      phrases: stars that look $ | the $ ones
      questions: what looks $ | what glows $ | which stars are $ | what could that $ dot be | what shines $
      which: which %s are $ | what % glows $ | which %s appear $
  located:
    from: Star
    to: Region
    labels: located in | member of
    flipped: location of | has member
    forward:
      roles: location
      phrases: where $s are found | the surroundings of a $
      questions: where are $s found | where should I look for a $ | where do $s gather | what part of the galaxy has $s | where does a $ usually sit
      which: in which %s are $s found | what % holds a $ | which %s are rich in $s
    backward:
      roles: member | population
      phrases: the stars in a $ | whatever populates $s
      questions: what is in a $ | what populates $s | what would I see in a $ | which stars make up a $ | what shines in $s
      which: which %s are in a $ | what % is typical of $s | which %s populate a $
  event:
    from: Star
    to: Event
    labels: participates in | capable of
    flipped: has participant
    forward:
      roles: outburst
      phrases: what a $ goes through | the events that $s undergo
      questions: what happens to a $ | can a $ blow up | what do $s go through | how does a $ act up | what might I catch a $ doing
      which: which %s does a $ undergo | what % happens to $s | which %s can a $ set off
    backward:
      phrases: stars that undergo a $ | whatever is behind $s
      questions: what is behind a $ | what sets off $s | which stars go through a $ | what could have caused a $ | where do $s come from
      which: which %s undergo a $ | what % is behind $s | which %s set off a $
  emits:
    from: Event
    to: Radiation
    labels: has output | emits
    flipped: output of | emitted by
    forward:
      roles: signal
      phrases: what a $ gives off | the signals from $s
      questions: what does a $ give off | how do we detect a $ | what reaches us from $s | in what band does a $ show | what should I tune to for a $
      which: which % does a $ give off | in what % are $s seen | which %s come from a $
    backward:
      roles: source
      phrases: events that give off $ | whatever shows up in $
      questions: what gives off $ | what shows up in $ | what can I detect with $ | what could a flash of $ be | what sends out $
      which: which %s give off $ | what % shows in $ | which %s are seen in $
chains:
  - +event +emits = what radiation comes from outbursts of a $ | how do we detect what happens to $s
  - <evolves +colour = what colour will a $ turn next | how does the stage after a $ look
  - +evolves +fuses = what did a $ burn in its previous stage | fuel of the stars that become $s
  - <located +colour = what colour are the stars in a $ | how do the members of $s look
  - <fuses +makes = what is $ fused into | what do stars burning $ forge
  - <makes +located = in which regions is $ forged | where are the stars that make $
  - <event <evolves = what is left after a $ | what do stars that go through $s become
  - <lacks +located = where are stars with no $ | which regions hold stars poor in $
  - +fuses <fuses ! = what burns the same fuel as a $ | what else runs on what $s do
  - <emits <event +located = where are the stars whose outbursts give off $ | which regions hold stars behind events seen in $
words:
  - +evolves +colour = progenitor colour | former colour
  - <fuses +makes = fusion product | nuclear ash
  - +located <located ! = stellar neighbour | fellow member
