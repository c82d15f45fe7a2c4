# Model-labelled wordings. The format is described in models/README.md.
classes:
  Sensor:
    nouns: sensor | instrument | device | probe
    names: TH-2201 | roof anemometer | Soil Probe 7 | node4/temp | Deep Blue Logger
  Observation:
    nouns: observation | reading | measurement
    names: obs-90412 | reading 77 | 2024-06-01-0800-A | morning check 3
  Property:
    nouns: observable property | quantity | variable | parameter
    names: air temperature | PM2.5 | wind speed | dissolved oxygen | water level
  Feature:
    nouns: feature of interest | site | monitored object
    names: Mill Creek | Room 214 | north field | Tank B | the Long Bridge
  Platform:
    nouns: platform | station | mount | host
    names: Buoy 46 | Hilltop Mast | UAV-3 | Weather Station East
  Unit:
    nouns: unit | unit of measure | measurement unit
    names: degree Celsius | ppm | metres per second | hPa
  number:
    names: 21.4 | 1013 | 0.07 | 85
  date:
    names: 2024-06-01 | 3 March 2022 | 2023-11-19T14:30
relations:
  madeBy:
    from: Observation
    to: Sensor
    labels: made by sensor | recorded by | observation sensor | instrument
    flipped: made observation | recorded | has reading
    forward:
      roles: sensor | instrument | source device
      phrases: the device that took $ | whichever probe logged $ | the instrument $ came from
      questions: what took $ | which device logged $ | $ came from which probe | what was $ captured with
    backward:
      roles: reading | observation | measurement
      phrases: the readings taken by $ | everything $ logged | measurements from $
      questions: which readings came from $ | what observations has $ made | show the log of $ | $ captured which measurements
    sameTarget: other readings from the device that took $ | observations by the same sensor as $
  observedProperty:
    from: Observation
    to: Property
    labels: observed property | measured quantity | parameter | of variable
    flipped: property observed in | measured in | has measurement
    forward:
      roles: variable | parameter | measurand
      phrases: the quantity measured in $ | what $ is a reading of | the variable that $ reports
      questions: what was measured in $ | which quantity does $ report | $ is a reading of what | what variable is $ for
    backward:
      roles: reading | measurement
      phrases: $ readings | the observations of $ | measurements reporting $
      questions: which readings are of $ | what $ data is there | show measurements for $ | in which observations was $ measured
    sameTarget: other readings of the same quantity as $ | observations that share a variable with $
  feature:
    from: Observation
    to: Feature
    labels: has feature of interest | observed feature | taken at | target
    flipped: is feature of interest of | has observation | observed in
    forward:
      roles: feature of interest | site | subject
      phrases: the thing that $ was taken on | the site $ describes | where $ was measured
      questions: where was $ taken | which site is $ about | what object does $ concern | $ was measured on what
    backward:
      roles: observation | reading
      phrases: the readings taken at $ | observations about $ | data collected on $
      questions: what readings do we have for $ | which observations concern $ | what was collected at $ | $ measurements
    sameTarget: other readings from the same site as $ | observations of the same object as $
  result:
    from: Observation
    to: number
    labels: has simple result | value | result | numeric value
    forward:
      roles: value | result | figure | outcome
      phrases: the number recorded in $ | what $ came to
      questions: how high was $ | what did $ show | $ came out at what | how much was measured in $
    backward:
      phrases: readings of exactly $ | the observations that gave $
      questions: which reading showed $ | what came out at $
  time:
    from: Observation
    to: date
    labels: result time | phenomenon time | timestamp | observed at
    forward:
      roles: timestamp | time | date
      phrases: the moment $ was taken | when $ was logged
      questions: when was $ taken | what time is $ from | $ was logged when | how recent is $
    backward:
      phrases: the readings from $ | observations stamped $
      questions: what was logged on $ | which readings date from $
    sameTarget: readings taken at the same time as $ | the observations simultaneous with $
  observes:
    from: Sensor
    to: Property
    labels: observes | measures | senses | detects
    flipped: is observed by | measured by | sensed by
    forward:
      roles: measurand | sensed quantity
      phrases: what $ is built to measure | the quantities $ can pick up | the variables tracked by $
      questions: what does $ measure | what can $ detect | what kind of sensor is $ | $ keeps track of what | what is $ sensitive to
    backward:
      roles: sensor | detector | gauge
      phrases: $ sensors | the devices that can measure $ | instruments sensitive to $
      questions: what measures $ | which devices pick up $ | what can I use to track $ | $ is sensed by what
    sameTarget: sensors that measure the same thing as $ | other devices for the quantity $ tracks
    sameSource: the other quantities picked up by $ sensors | variables measured by the same devices as $
  hostedBy:
    from: Sensor
    to: Platform
    labels: is hosted by | mounted on | platform | installed on
    flipped: hosts | carries | has sensor
    forward:
      roles: platform | host | mount | carrier
      phrases: the station carrying $ | whatever $ is fitted to | the rig $ sits on
      questions: where is $ mounted | what carries $ | $ is attached to what | which station has $ on board
    backward:
      roles: sensor | payload | instrument
      phrases: the sensors on $ | the kit aboard $ | instruments fitted to $
      questions: what is mounted on $ | what does $ carry | how is $ instrumented | $ is equipped with what
    sameTarget: the sensors mounted alongside $ | other instruments on the same platform as $
  calibratedAgainst:
    from: Sensor
    to: Sensor
    labels: calibrated against | reference sensor | has calibration standard | checked against
    flipped: reference for | calibrates | standard for
    forward:
      roles: reference | calibration standard | benchmark
      phrases: the instrument $ was checked against | the device used to calibrate $ | the standard that $ is tuned to
      questions: what was $ calibrated against | what do we check $ with | $ is tuned to match what | which instrument vouches for $
    backward:
      phrases: the sensors checked against $ | devices calibrated with $ | probes that take $ as their standard
      questions: what was calibrated using $ | $ is the reference for what | which probes are tuned to $ | what relies on $ as a benchmark
    sameTarget: sensors with the same reference as $ | other probes checked against the standard of $
  sampleOf:
    from: Feature
    to: Feature
    labels: is sample of | sampled from | represents | drawn from
    flipped: has sample | sampled as | represented by
    forward:
      roles: sampled feature | parent feature
      phrases: what $ was sampled from | the larger whole that $ stands for | the body $ was drawn from
      questions: what is $ a sample of | where was $ drawn from | $ is representative of what | what does $ stand for
    backward:
      roles: sample | specimen | sampling point
      phrases: the samples taken from $ | specimens drawn out of $ | the spots that represent $
      questions: what was sampled from $ | which specimens came from $ | how is $ sampled | $ is represented by which samples
    sameTarget: other samples from the same source as $ | specimens drawn from where $ was
  unit:
    from: Property
    to: Unit
    labels: unit | has unit | expressed in | unit of measure
    flipped: unit of | unit for
    forward:
      roles: unit | scale
      phrases: the unit that $ is given in | what $ is expressed in | the scale used for $
      questions: what is $ measured in | which units for $ | $ is reported in what | on what scale is $ given
    backward:
      phrases: the quantities given in $ | variables expressed in $ | whatever is reported in $
      questions: what is measured in $ | $ is the unit of what | which variables use $ | what gets reported in $
  maxRange:
    from: Sensor
    to: number
    labels: maximum range | upper limit | highest measurable value | full scale
    forward:
      roles: upper limit | maximum range | ceiling
      phrases: the most that $ can register | the top of the scale on $
      questions: how high can $ read | where does $ max out | what is the highest value $ can handle | $ goes up to what
    backward:
      phrases: sensors that top out at $
      questions: which devices read up to $ | what saturates at $
chains:
  - <madeBy +result = what did $ read | values from $ | what numbers is $ giving
  - <madeBy +time = when did $ report | at what times did $ take readings
  - <feature +madeBy = what monitors $ | which sensors have been watching $
  - <madeBy +feature = what does $ keep an eye on | which sites has $ measured
  - <feature +observedProperty = what gets measured at $ | which variables do we have for $
  - <hostedBy +observes = what can $ measure | quantities covered by the kit on $
  - <hostedBy <madeBy +result = what values came from $ | figures logged by the instruments aboard $
  - <feature +madeBy +hostedBy = which stations monitor $ | what carries the sensors reporting on $
  - <sampleOf <feature +result = what did the samples from $ show | results for specimens out of $
  - +hostedBy <hostedBy ! +observes = what do the other sensors on the same mast as $ measure | quantities tracked by devices mounted alongside $
  - <calibratedAgainst <madeBy +feature = which sites were measured with probes checked against $ | if $ is off, where were readings taken by the sensors it calibrated
  - <hostedBy +observes +unit = what units do the instruments on $ report in
  - <madeBy +feature <feature +madeBy ! = what other sensors watch the same site as $ | which devices also measure where $ does
words:
  - <madeBy +result = measured value | output value
  - <feature +madeBy = monitor | monitoring device
