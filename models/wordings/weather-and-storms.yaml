# Model-labelled wordings. The format is described in models/README.md.
classes:
  Storm:
    nouns: storm | cyclone | weather system
    names: Katrina | Storm Eunice | AL092021 | the Great Gale | Typhoon Tip
  Place:
    nouns: place | area | region
    names: Louisiana | Luzon | Cornwall | Outer Banks
  Basin:
    nouns: basin | ocean basin | sea area
    names: North Atlantic | Bay of Bengal | WPAC
  Warning:
    nouns: warning | alert | advisory
    names: advisory 14A | WRN-2209 | Red Wind Alert
  Agency:
    nouns: agency | weather service | forecast office
    names: Met Office | NHC | PAGASA | Bureau of Meteorology
  Station:
    nouns: weather station | station | observing site
    names: KMSY | Needles Old Battery | buoy 42040 | High Top
  number:
    names: 175 | 64 | 902
  date:
    names: 2005-08-29 | 1987 | 2022-02-18
relations:
  landfall:
    from: Storm
    to: Place
    labels: landfall | made landfall at | landfall location | came ashore in
    flipped: landfall site of | had landfall of
    forward:
      roles: landfall | landfall point
      phrases: the coast where $ came ashore | the spot $ first touched land | the place the eye of $ crossed
      questions: where did $ come ashore | where did the eye of $ hit land | $ crossed the coast where | where did $ move inland
    backward:
      phrases: the storms that came ashore at $ | cyclones whose eye crossed $ | systems that moved inland over $
      questions: what came ashore at $ | which hurricanes hit land in $ | $ took a direct hit from what | whose eye crossed $
    sameTarget: other storms that came ashore where $ did | cyclones with the same landfall as $
  damaged:
    from: Storm
    to: Place
    labels: affected area | caused damage in | impacted | affects
    flipped: affected by | damaged by
    forward:
      roles: damage zone
      phrases: the areas battered by $ | places $ tore through | the regions that suffered from $
      questions: where did $ do damage | which areas got battered by $ | $ wrecked what | who felt the effects of $
    backward:
      phrases: the storms that battered $ | systems that tore through $ | the gales $ suffered
      questions: what has battered $ | which storms wrecked $ | $ was lashed by what | what left a mess in $
    sameSource: other areas battered by the same storm as $ | places that suffered along with $
  basin:
    from: Storm
    to: Basin
    labels: basin | formed in | genesis basin | origin
    flipped: spawned | basin of
    forward:
      roles: basin | birthplace
      phrases: the waters where $ formed | the ocean that spawned $ | the sea $ brewed over
      questions: where did $ form | which ocean spawned $ | $ brewed where | over what waters did $ spin up
    backward:
      roles: storm
      phrases: the storms born in $ | cyclones that spun up over $ | systems out of $
      questions: what formed over $ | which storms came out of $ | $ has spawned what | what brewed in $
    sameTarget: other storms from the same waters as $ | cyclones born where $ was
  remnant:
    from: Storm
    to: Storm
    labels: formed from remnants of | developed from | regenerated from | precursor system
    flipped: remnants became | developed into | precursor of
    forward:
      roles: precursor | forerunner
      phrases: the system $ grew out of | the storm whose leftovers became $ | what $ used to be
      questions: what did $ grow out of | whose leftovers became $ | $ started out as what | what turned into $
    backward:
      roles: successor | later form
      phrases: the system $ turned into | the storm born from the leftovers of $ | what became of $
      questions: what did $ turn into | what grew out of $ | $ came back as what | what did the leftovers of $ become
  about:
    from: Warning
    to: Storm
    labels: issued for storm | concerns | hazard | triggered by
    flipped: has warning | prompted
    forward:
      roles: subject | trigger
      phrases: the storm that prompted $ | the system $ is about | the threat behind $
      questions: what is $ about | which storm prompted $ | why did $ go out | $ warns of what
    backward:
      roles: alert | advisory
      phrases: the alerts prompted by $ | bulletins about $ | the warnings $ set off
      questions: what alerts went out over $ | bulletins on $ | $ set off which warnings | any advisories about $
    sameTarget: other alerts about the same storm as $ | bulletins on the same system as $
  covers:
    from: Warning
    to: Place
    labels: area covered | applies to | in force for | warning zone
    flipped: under warning | covered by
    forward:
      roles: coverage | zone
      phrases: the areas under $ | places $ applies to | the regions named in $
      questions: where does $ apply | which areas are under $ | $ is in force where | who needs to heed $
    backward:
      roles: alert | warning
      phrases: the alerts in force for $ | bulletins naming $ | the warnings over $
      questions: what alerts is $ under | any warnings for $ | $ is named in which bulletins | what is in force in $
    sameSource: other places under the same alert as $ | areas warned along with $
  issuer:
    from: Warning
    to: Agency
    labels: issued by | issuer | issuing office | source agency
    flipped: issued | issuer of
    forward:
      roles: issuer | source
      phrases: the office that put out $ | whoever sent $ | the forecasters behind $
      questions: who put out $ | who sent $ | $ came from which office | whose alert is $
    backward:
      roles: bulletin | alert
      phrases: the alerts put out by $ | bulletins from $ | everything $ has sent
      questions: what has $ put out | alerts from $ | $ sent which bulletins | which warnings carry the name of $
  station:
    from: Station
    to: Place
    labels: located in | station location | sited at | observes area
    flipped: has station | observed by
    forward:
      roles: location | site
      phrases: the place $ stands | the area $ takes readings for | the region around $
      questions: where is $ | what area does $ measure | $ stands where | where does $ take its readings
    backward:
      roles: station | gauge
      phrases: the gauges in $ | stations taking readings at $ | the masts set up in $
      questions: which gauges are in $ | what measures the weather at $ | stations around $ | $ gets its readings from where
    sameTarget: other stations in the same area as $ | gauges sited where $ is
  operator:
    from: Station
    to: Agency
    labels: operated by | operator | maintained by | network owner
    flipped: operates | runs station
    forward:
      roles: operator
      phrases: whoever runs $ | the service keeping $ going | the office responsible for $
      questions: who runs $ | whose gauge is $ | who fixes $ | $ is kept up by whom
    backward:
      roles: station
      phrases: the gauges run by $ | stations in the network of $ | the sites $ keeps up
      questions: which gauges does $ run | what is in the network of $ | $ keeps up which sites | stations of $
  wind:
    from: Storm
    to: number
    labels: maximum sustained wind | peak wind speed | highest wind | peak intensity
    forward:
      roles: top wind speed | strength
      phrases: the peak winds of $ | how hard $ blew | the force of $
      questions: how strong was $ | how hard did $ blow | how fast were the winds in $ | $ peaked at what speed
    backward:
      phrases: storms with $ mph winds | systems that peaked at $ | cyclones blowing $ knots
      questions: which storm blew at $ mph | what peaked at $ knots | $ mph storms | whose winds reached $
  ended:
    from: Storm
    to: date
    labels: dissipated | dissipation date | ended on
    forward:
      roles: end date
      phrases: the day $ died out | the date $ fizzled | when $ broke up
      questions: when did $ die out | when was $ over | $ fizzled when | when did $ blow itself out
    backward:
      phrases: storms that died out on $ | systems gone by $ | cyclones that broke up in $
      questions: what fizzled on $ | which storm ended $ | what blew itself out on $ | systems dying out in $
chains:
  - <about +covers = which areas were warned about $ | who was told to brace for $
  - <about +issuer = who raised the alarm over $ | which forecasters warned of $
  - <covers +about = what storm is $ being warned of | what is $ bracing for
  - <landfall +wind = how strong were the storms that came ashore at $ | winds of direct hits on $
  - +remnant +basin = where did the system that became $ form | home waters of the forerunner of $
  - <remnant +damaged = where did the storm that $ turned into do damage | areas hit by what grew out of $
  - <station +operator = who measures the weather in $ | which service has gauges at $
  - <basin +landfall = where do storms out of $ come ashore | coasts struck by cyclones from $
  - +landfall <station +operator = who runs the gauges where $ came ashore | services with stations at the landfall of $
  - <issuer +about +wind = how strong were the storms $ warned of | top winds of systems in bulletins from $
  - <covers +about +basin = where did the storms $ was warned about form | home oceans of the systems behind alerts for $
  - +landfall <landfall ! +ended = when did the other storms that came ashore where $ did die out | end dates of other cyclones with the same landfall as $
  - <remnant <about +covers = which places were warned about the storm $ became | areas on alert for what grew from the leftovers of $
  - <operator +station <damaged +basin = where did the storms that battered places with gauges of $ form | basins of systems that hit areas $ has stations in
words:
  - <about +covers = warning area
