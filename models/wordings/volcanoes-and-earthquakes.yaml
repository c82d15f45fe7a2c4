# Model-labelled wordings. The format is described in models/README.md.
classes:
  Volcano:
    nouns: volcano | volcanic centre | edifice
    names: Etna | Mount St Helens | Kick 'em Jenny | VN 263250 | Eyjafjallajökull
  Eruption:
    nouns: eruption | eruptive episode | volcanic event
    names: the 1883 eruption | ERU-10442 | Minoan eruption | episode 61g
  Quake:
    nouns: earthquake | seismic event | quake
    names: Good Friday earthquake | us7000abcd | Tōhoku 2011 | Loma Prieta
  Fault:
    nouns: fault | fault zone | seismic source
    names: San Andreas | North Anatolian Fault | Alpine Fault | F-203
  Plate:
    nouns: plate | tectonic plate | crustal block
    names: Nazca Plate | Pacific Plate | Juan de Fuca | Sunda
  Town:
    nouns: settlement | town | city
    names: Catania | Anchorage | Pompeii | Christchurch
  number:
    names: 7.8 | 3357 | 6.1
  date:
    names: 1980-05-18 | 1906 | 2011-03-11
relations:
  volcano:
    from: Eruption
    to: Volcano
    labels: source volcano | eruption of | occurred at | vent
    flipped: has eruption | erupted in
    forward:
      roles: source | volcano
      phrases: the mountain that blew in $ | the peak behind $ | the volcano responsible for $
      questions: which mountain blew in $ | what went off in $ | $ came from which peak | what volcano was behind $
    backward:
      roles: eruption | outburst | blast
      phrases: the outbursts of $ | the times $ blew | blasts from $
      questions: what eruptions has $ had | outbursts of $ | $ blew in which events | eruptive history of $
    sameTarget: other outbursts of the same mountain as $ | eruptions sharing a source with $
  buried:
    from: Eruption
    to: Town
    labels: affected settlement | deposited ash on | buried | impact area
    flipped: buried by | received ash from
    forward:
      phrases: the towns smothered by $ | places $ covered in ash | the villages lost to $
      questions: where did the ash from $ fall | which towns did $ smother | $ wiped out what | what lay in the path of $
    backward:
      phrases: the eruptions that smothered $ | blasts that rained ash on $ | the outburst $ was lost to
      questions: what buried $ | which blast rained ash on $ | $ was smothered in what | what sent lava into $
    sameSource: other towns smothered along with $ | places hit by the same eruption as $
  epicentre:
    from: Quake
    to: Town
    labels: epicentre | nearest town | centred near | epicentral location
    flipped: epicentre of | nearest town to
    forward:
      roles: epicentre | ground zero
      phrases: the town $ was centred on | the place right above $ | the city at the heart of $
      questions: where was $ centred | which town sat right above $ | $ struck under what city | ground zero of $
    backward:
      phrases: the quakes centred on $ | tremors right under $ | shocks that started beneath $
      questions: what struck right under $ | which quakes were centred on $ | $ was ground zero for what | tremors starting beneath $
    sameTarget: other quakes centred where $ was | tremors with the same epicentre as $
  felt:
    from: Quake
    to: Town
    labels: felt in | shaking reported at | felt area | shook
    flipped: felt quake | shaken by
    forward:
      phrases: the towns rattled by $ | places where people noticed $ | the cities $ shook
      questions: where did people notice $ | which towns did $ rattle | how far away was $ noticed | $ made buildings sway where
    backward:
      phrases: the quakes that rattled $ | tremors noticed in $ | the shocks people in $ sensed
      questions: what rattled $ | which tremors were noticed in $ | what made the ground move in $ | $ was jolted by what
    sameSource: other towns rattled by the same quake as $ | places that shook along with $
  main:
    from: Quake
    to: Quake
    labels: aftershock of | mainshock | triggered by | follows event
    flipped: has aftershock | triggered | mainshock of
    forward:
      roles: mainshock | parent quake
      phrases: the big one before $ | the quake that set off $ | the shock $ came in the wake of
      questions: what set off $ | $ came in the wake of what | which big one led to $ | what is $ an aftershock of
    backward:
      roles: aftershock
      phrases: the tremors in the wake of $ | quakes set off by $ | the smaller shocks after $
      questions: what did $ set off | which tremors came after $ | $ was followed by what | what rumbled on in the wake of $
    sameTarget: other aftershocks of the same quake as $ | tremors in the same sequence as $
  fault:
    from: Quake
    to: Fault
    labels: ruptured fault | occurred on | causative fault | source structure
    flipped: ruptured in | generated
    forward:
      roles: fault | source
      phrases: the fault that slipped in $ | the crack behind $ | the line that gave way in $
      questions: what slipped in $ | which fault was to blame for $ | $ broke along what | what gave way during $
    backward:
      roles: quake | rupture
      phrases: the quakes along $ | tremors blamed on $ | the shocks $ produced
      questions: what quakes has $ produced | which tremors are blamed on $ | $ slipped in which events | shocks along $
    sameTarget: other quakes on the same fault as $ | tremors from the same source as $
  plate:
    from: Volcano
    to: Plate
    labels: on plate | tectonic plate | sits on | tectonic setting
    flipped: carries volcano | has volcano
    forward:
      roles: plate
      phrases: the plate under $ | the slab $ rides on | the piece of crust carrying $
      questions: what plate is under $ | what does $ ride on | $ stands on which slab | which piece of crust carries $
    backward:
      roles: volcano
      phrases: the volcanoes riding on $ | peaks carried by $ | the cones standing on $
      questions: which volcanoes ride on $ | what cones stand on $ | $ carries which peaks | volcanoes atop $
    sameTarget: other volcanoes on the same plate as $ | peaks sharing a plate with $
  subducts:
    from: Plate
    to: Plate
    labels: subducts under | descends beneath | overriding plate | underthrusts
    flipped: overrides | subducting plate
    forward:
      roles: overriding plate | upper plate
      phrases: the plate $ dives under | the slab riding over $ | the crust on top of $
      questions: what does $ dive under | what rides over $ | $ sinks below what | which plate ends up on top of $
    backward:
      roles: downgoing slab | lower plate
      phrases: the plate diving under $ | the slab $ rides over | the crust sinking below $
      questions: what dives under $ | what does $ ride over | which slab is sinking below $ | $ sits on top of what
    sameTarget: other plates diving under the same plate as $ | slabs with the same upper plate as $
  magnitude:
    from: Quake
    to: number
    labels: magnitude | moment magnitude | Mw | event size
    forward:
      roles: magnitude | strength | size
      phrases: the strength of $ | what $ measured | the richter reading for $
      questions: how strong was $ | how big was $ | what did $ measure | $ on the richter scale
    backward:
      phrases: quakes measuring $ | tremors of strength $ | the shocks rated $
      questions: which quake measured $ | what came in at $ on the scale | tremors rated $ | any $ quakes
  began:
    from: Eruption
    to: date
    labels: start date | began on | onset | eruption date
    forward:
      roles: onset | start
      phrases: the day $ began | the date of $ | when $ broke out
      questions: when did $ begin | when was $ | $ broke out when | what year did $ happen
    backward:
      phrases: eruptions that began on $ | the blasts of $ | outbursts dating from $
      questions: what eruptions began on $ | blasts of $ | which outburst dates from $ | what episode started in $
chains:
  - <volcano +began = when did $ blow | when has $ gone off | $ eruption dates
  - <volcano +buried = which towns has $ smothered | where has ash from $ come down
  - <buried +volcano = which mountain destroyed $ | whose ash fell on $
  - <main +magnitude = how strong were the tremors after $ | $ aftershock sizes
  - +main +epicentre = where was the big one before $ centred | ground zero of the quake that set off $
  - <felt +fault = which faults have rattled $ | what cracks are to blame for the shaking in $
  - <fault +felt = which towns shake when $ slips | where have quakes on $ been noticed
  - +subducts <plate = which volcanoes sit on the plate $ dives under | peaks on the slab riding over $
  - +plate <subducts = what is sinking beneath $ | which slab dives under the crust carrying $
  - <buried +volcano +plate = what plate is the mountain that buried $ on | crust under the peak whose ash hit $
  - <plate <volcano +began = when did volcanoes on $ go off | eruption dates across $
  - <epicentre <main +magnitude = how big were the aftershocks of the quake under $ | strength of tremors following the one centred on $
  - +fault <fault ! +magnitude = how strong were the other quakes on the fault of $ | sizes of other ruptures along the same line as $
  - +main <main ! +felt = where were the other aftershocks in the same sequence as $ noticed | towns rattled by other tremors after the mainshock of $
  - +subducts <plate <volcano +buried = which towns were smothered by volcanoes on the plate above $ | places buried by peaks on the slab that $ sinks under
words:
  - <volcano +began = eruption date
