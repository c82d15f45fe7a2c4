# Model-labelled wordings. The format is described in models/README.md.
classes:
  Farm:
    nouns: wind farm | site | park
    names: Gannet Bank | WF-NORTH | site_07 | High Moor II
    kinds:
      offshore farm: fixed-bottom farm | floating farm
      onshore farm: ridge farm | lowland farm
      hybrid farm: wind and solar farm | wind and storage farm
  String:
    nouns: string | array circuit | feeder
    names: STR-A | string_04 | Feeder 6 | CCT-33-2
    kinds:
      radial string: spur string | branched string
      looped string: ring string | paired string
      land circuit: buried circuit | overhead circuit
  Turbine:
    nouns: turbine | wind turbine | machine
    names: WTG-14 | T07 | wtg_B03 | A12 | Old Faithful
    kinds:
      geared turbine: high-speed turbine | medium-speed turbine
      direct drive turbine: permanent magnet turbine | wound rotor turbine
      small turbine: vertical axis turbine | test turbine
  Component:
    nouns: component | assembly
    names: GBX-2291 | blade_14B | GEN0773 | MB-07 | Yaw Ring 3
    kinds:
      rotor component: blade | hub | pitch bearing
      drivetrain component: gearbox | main bearing | generator
      electrical component: converter | slip ring
  Sensor:
    nouns: sensor | probe | channel
    names: ACC-14-2 | tmp_gbx_hs | SG0031 | CMS-CH8
    kinds:
      vibration sensor: accelerometer | proximity probe
      load sensor: strain gauge | torque sensor
      oil sensor: particle counter | oil thermometer
  Substation:
    nouns: substation | station
    names: OSS-1 | sub_east | Landfall | SS-132A
    kinds:
      offshore substation: collector platform | converter platform
      onshore substation: grid substation | step-up substation
      switching site: ring main kiosk | compensation station
  Controller:
    nouns: controller | control unit
    names: PPC-1 | ctl_wtg14 | RTU-09 | Park Master
    kinds:
      plant controller: power controller | curtailment controller
      turbine controller: pitch controller | yaw controller
      remote unit: telemetry unit | gateway
  number:
    names: 3.6 | 8 | 14.7
relations:
  farmString:
    from: Farm
    to: String
    labels: has part | includes | has component | comprises
    flipped: part of | belongs to | member of | has parent
    forward:
      roles: circuit
      phrases: the circuits $ is wired as | the strings under $ | the strings that make up $
      questions: how is $ split up electrically | what circuits does $ have | show the breakdown of $ | what sits below $ in the hierarchy | what is $ built from
      which: which %s is $ wired as | show the %s under $ | what %s does $ have | which %s belong to $
    backward:
      roles: site
      phrases: the project $ was laid for | the parent wind farm of $ | the wind farm that $ belongs to
      questions: what project was $ laid for | whose circuit is $ | what does $ roll up to | $ goes with what | what does $ come under
      which: at which % is $ | $ comes under which % | $ is from what % | which % has $
  stringTurbine:
    from: String
    to: Turbine
    labels: has part | includes | has component | comprises
    flipped: part of | belongs to | member of | has parent
    forward:
      roles: turbine
      phrases: the machines along $ | all turbines of $ | the turbines belonging to $
      questions: what generates on $ | what stops if we isolate $ | what belongs to $ | what makes up $ | list the pieces of $
      which: which %s are strung along $ | list the %s of $ | what %s come with $ | which %s make up $
    backward:
      roles: string | circuit
      phrases: the circuit $ sits on | the string that includes $ | the string with $ in it
      questions: what circuit is $ on | what do I isolate to work on $ | what is $ a piece of | what has $ in it | what is one level above $
      which: which % is $ on | what % is $ in | which % includes $ | which % does $ belong to
  component:
    from: Turbine
    to: Component
    labels: has part | includes | has component | comprises
    flipped: part of | belongs to | member of | has parent
    forward:
      roles: component
      phrases: the major parts inside $ | the components belonging to $ | the components that make up $
      questions: what is up the tower of $ | what serials are fitted in $ | what comes under $ | break down $ for me | list the pieces of $
      which: which %s are fitted in $ | which %s make up $ | list the %s of $ | what %s come with $
    backward:
      roles: host turbine
      phrases: the machine $ is fitted in | the turbine that $ belongs to | the turbine that includes $
      questions: where is $ fitted | what do we climb to reach $ | what does $ belong to | what is the parent of $ | what is one level above $
      which: which % is $ fitted in | parent % of $ | $ comes under which % | $ is from what %
  sensor:
    from: Component
    to: Sensor
    labels: has sensor | has point | monitored by | observed by
    flipped: sensor of | is sensor of | observes | mounted on
    forward:
      roles: probe
      phrases: the probes glued to $ | the sensors watching $ | the sensor fitted to $
      questions: what picks up vibration on $ | how do we track the condition of $ | where do the readings for $ come from | what measures $ | what reports on $
      which: which %s track the wear of $ | which %s are on $ | list the %s fitted to $ | what %s does $ carry
    backward:
      roles: monitored component
      phrases: the part $ listens to | the component fitted with $ | the component that $ watches
      questions: what is $ listening to | whose condition does $ track | an alarm from $ points to what | what is $ fitted to | what is $ stuck on
      which: which % is $ glued to | which % is fitted with $ | which % is $ on | what % does $ watch
  export:
    from: String
    to: Substation
    labels: flows into | flows to | discharges to | outputs to
    flipped: fed by | supplied by | has input from | receives from
    forward:
      roles: collector station
      phrases: the station $ exports to | the substation right after $ | the substation that $ feeds
      questions: where does the power from $ go | where does $ land | where does the output of $ go | what comes after $ | what is on the receiving end of $
      which: at which % does $ land | what % gets the output of $ | which %s take from $ | what % does $ feed
    backward:
      roles: incoming circuit
      phrases: the circuits landing at $ | the string that feeds $ | the string just before $
      questions: what array cables land at $ | what does $ collect from | what string delivers to $ | $ takes from which string | which string comes before $
      which: which %s land at $ | what %s go into $ | which % comes before $ | which % feeds $
  onward:
    from: Substation
    to: Substation
    transitive: true
    labels: flows into | flows to | discharges to | outputs to
    flipped: fed by | supplied by | has input from | receives from
    forward:
      roles: next station
      phrases: the station $ sends power on to | the substations fed from $ | the substation right after $
      questions: where does $ send power on to | where does the export cable of $ end | what does $ feed | what takes the output of $ | $ goes into what
      which: to which % does $ export | which % comes after $ | $ goes into which % | which %s take from $
      deep: every station between $ and the grid | where does power from $ finally arrive
    backward:
      roles: sending station
      phrases: the stations exporting to $ | the substations going into $ | the substation that feeds $
      questions: who exports to $ | whose export cable ends at $ | what substations go into $ | what substation delivers to $ | which substation feeds $
      which: which %s export through $ | $ takes from which % | what % delivers to $ | what %s go into $
      deep: all stations behind $ however remote | trace the power at $ back through every station
  controls:
    from: Controller
    to: Turbine
    labels: controls | operates | governs | commands
    flipped: controlled by | operated by | is controlled by | regulated by
    forward:
      roles: controlled turbine
      phrases: the machines $ can curtail | the turbines run by $ | the turbines that $ commands
      questions: what can $ curtail | what gets setpoints from $ | what does $ run | what can I operate from $ | what does $ send commands to
      which: which %s get setpoints from $ | $ is in charge of which %s | which %s take commands from $ | list the %s operated from $
    backward:
      roles: controller
      phrases: whatever curtails $ | the controller that runs $ | the controller in charge of $
      questions: what curtails $ | where do the setpoints of $ come from | what runs $ | what tells $ what to do | what does $ answer to
      which: which % can pause $ | what % is in charge of $ | which % runs $ | from which % is $ operated
  misfit:
    from: Component
    to: Turbine
    labels: incompatible with | unsuitable for | not rated for | not approved for
    flipped: cannot accept | does not permit | rules out | excludes
    forward:
      roles: unsuitable turbine
      phrases: the machines $ will not fit | the turbines ruled out for $ | the turbines that $ is unfit for
      questions: where won't $ fit | where can't we reuse $ | what does $ not work with | what is $ not cleared for | what is $ no good for
      which: which %s can't take $ | list the %s that $ does not suit | what %s are off limits for $ | which % is $ not cleared for
    backward:
      roles: unsuitable part
      phrases: the parts that do not fit $ | the components unfit for $ | the components not cleared for $
      questions: what won't fit $ | what spares are useless for $ | what will not work with $ | what is no good for $ | what is not cleared for $
      which: which %s don't fit $ | which % is ruled out for $ | list the %s that do not suit $ | which %s are no good for $
  rating:
    from: Turbine
    to: number
    labels: rated power | nameplate capacity | has nominal output
    forward:
      roles: rating | rated output
      phrases: the megawatts $ can make | the size of $
      questions: how big is $ | how many megawatts is $ | what does $ make at full wind | how powerful is $ | what can $ put out
    backward:
      phrases: turbines of $ MW | the turbines whose rating is $
      questions: what makes $ megawatts | what is rated at $ MW | what is listed with rating $ | what has $ as its rating | whose rating is $
      which: which %s put out $ MW | list the %s whose rating is $ | which %s have rating $
chains:
  - <stringTurbine <farmString = which wind farm is $ in | what site does turbine $ belong to
  - +farmString +stringTurbine = which turbines are at $ | list the turbines of $
  - <component <stringTurbine = which string is gearbox $ on | what feeder does $ come under
  - <component <stringTurbine <farmString = which farm has blade $ | at what site is component $
  - +farmString +stringTurbine +component = all components at $ | what assemblies are in service at site $
  - +component +sensor = what sensors does turbine $ have | channels for $
  - <sensor <component = which turbine is $ in | alarm on $, what turbine is that
  - <sensor <component <stringTurbine = which string does sensor $ belong to | what feeder is probe $ on
  - +stringTurbine +component +sensor = which sensors are on string $ | probes along $
  - <stringTurbine +export = which substation does $ feed | to what station does turbine $ export
  - <export +stringTurbine = which turbines are behind $ | what turbines stop if $ trips
  - +farmString +export = what substations does $ use | which station collects for farm $
  - <component <controls = which controller is responsible for $ | what control unit is over component $
  - +controls <stringTurbine <farmString = which wind farm does $ control | what site is $ the controller for
  - +stringTurbine +rating = how big are the turbines on $ | ratings along string $
  - <stringTurbine +stringTurbine ! = which other turbines are on the same string as $ | what else goes off when we isolate the circuit of $
words:
  - +farmString +stringTurbine = fleet | turbine fleet
  - <stringTurbine +export = collector substation
  - +component +sensor = monitoring channel
