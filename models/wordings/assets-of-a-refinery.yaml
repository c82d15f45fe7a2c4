# Model-labelled wordings. The format is described in models/README.md.
classes:
  Unit:
    nouns: unit | process unit | plant
    names: CDU-1 | FCC_2 | U-300 | Hydrotreater North | VDU2
    kinds:
      distillation unit: crude unit | vacuum unit
      conversion unit: hydrocracker | coker | reformer
      treating unit: hydrotreater | amine unit
  Skid:
    nouns: skid | package | module
    names: SK-101 | skid_14B | Lube Oil Package | PKG-2207
    kinds:
      pumping skid: transfer skid | booster skid
      chemical skid: dosing skid | injection skid
      utility skid: seal oil skid | flushing skid
  Pump:
    nouns: pump | machine
    names: pump_P12 | P-101A | P-101B | 21-P-4403 | Bottoms Booster
    kinds:
      centrifugal pump: overhung pump | multistage pump
      displacement pump: gear pump | screw pump | plunger pump
      sealless pump: canned pump | magnetic drive pump
  Vessel:
    nouns: vessel | pressure vessel
    names: V-204 | D_310 | C-1501 | Main Fractionator | TK-88
    kinds:
      column: stripper | absorber | splitter
      drum: reflux drum | knockout drum | surge drum
      reactor: fixed bed reactor | riser reactor
  Instrument:
    nouns: instrument | transmitter | sensor
    names: PT-1042 | LT_204A | 21-TI-330 | FT0087
    kinds:
      pressure instrument: pressure gauge | pressure switch
      level instrument: radar gauge | displacer
      temperature instrument: thermocouple | pyrometer
  Controller:
    nouns: controller | control system
    names: DCS-03 | plc_crude_1 | SIS-A | FCS0102
    kinds:
      process controller: loop controller | batch controller
      safety controller: shutdown system | trip relay
      motor controller: soft starter | speed drive
  Area:
    nouns: area | plot | block
    names: Plot 12 | Area 400 | Tank Farm East | BLK-C
    kinds:
      process area: battery area | pipe alley
      offsite area: tank farm | flare field
      loading area: jetty | rail gantry
  number:
    names: 16 | 42.5 | 110
relations:
  unitSkid:
    from: Unit
    to: Skid
    labels: has part | composed of | has subsystem | consists of
    flipped: part of | component of | belongs to | member of
    forward:
      roles: package
      phrases: the skids that came with $ | the skids under $ | the skids that make up $
      questions: what packaged equipment does $ have | what skid-mounted gear is in $ | list the skids of $ | skids in $ | what skids come with $
      which: which %s were delivered for $ | what %s does $ have | which %s belong to $ | show the %s under $
    backward:
      roles: parent unit
      phrases: the plant $ works for | the unit that includes $ | the unit that $ belongs to
      questions: which process is $ there for | whose package is $ | what does $ belong to | what is the parent of $ | what has $ in it
      which: which % owns $ | which % has $ | which % includes $ | $ is from what %
  skidPump:
    from: Skid
    to: Pump
    labels: has part | composed of | has subsystem | consists of
    flipped: part of | component of | belongs to | member of
    forward:
      roles: pump
      phrases: the pumps bolted to $ | all pumps of $ | the pumps belonging to $
      questions: what is bolted onto $ | what does the pumping on $ | list the pieces of $ | show the breakdown of $ | what is $ built from
      which: which %s are mounted on $ | which %s make up $ | what %s come with $ | what %s does $ have
    backward:
      roles: skid
      phrases: the frame $ is bolted to | the parent skid of $ | the skid with $ in it
      questions: what is $ mounted on | what was $ shipped on | what does $ come under | what is $ a piece of | $ goes with what
      which: on which % is $ mounted | which % does $ belong to | what % is $ in | $ comes under which %
  unitVessel:
    from: Unit
    to: Vessel
    labels: has part | composed of | has subsystem | consists of
    flipped: part of | component of | belongs to | member of
    forward:
      roles: vessel
      phrases: the columns and drums of $ | the vessels belonging to $ | the vessels that make up $
      questions: what static equipment is in $ | what columns and drums does $ have | list the vessels of $ | which vessels belong to $ | what vessels does $ have
      which: which %s get opened when $ has its turnaround | what %s does $ have | show the %s under $ | what %s come with $
    backward:
      roles: owning unit
      phrases: the plant that owns $ | the parent unit of $ | the unit that $ belongs to
      questions: whose turnaround covers $ | which process uses $ | what is one level above $ | what does $ roll up to | what is the parent of $
      which: under which % is $ registered | parent % of $ | what % is $ in | which % includes $
  area:
    from: Unit
    to: Area
    labels: located in | is located in | sited in | situated in
    flipped: location of | is location of | hosts | houses
    forward:
      roles: plot | location
      phrases: the plot $ stands on | the area housing $ | the area where $ is
      questions: where on site is $ | where was $ built | where should I look for $ | whereabouts is $ | where does $ sit
      which: on which % does $ stand | which % has $ in it | which % is $ in | what % do I go to for $
    backward:
      roles: occupant
      phrases: the plants built on $ | any unit sitting in $ | the units in $
      questions: what stands on $ | what is operating in $ | what will I find in $ | what was put in $ | inventory of $
      which: which %s stand on $ | list the %s at $ | what %s does $ hold | which %s are in $
  discharge:
    from: Pump
    to: Vessel
    labels: flows into | supplies | feeds | outputs to
    flipped: fed by | supplied by | downstream of | is fed by
    forward:
      roles: destination
      phrases: the vessel $ pumps into | the vessel that $ feeds | the vessel right after $
      questions: where does $ pump to | what does $ fill | what is on the discharge of $ | what does $ feed | what is on the receiving end of $
      which: which % does $ charge | $ goes into which % | which % comes after $ | what % gets the output of $
    backward:
      roles: charge pump | feed pump
      phrases: the pumps filling $ | the pumps going into $ | the pump just before $
      questions: what fills $ | what pushes liquid into $ | $ takes from which pump | which pump feeds $ | what pumps go into $
      which: which %s pump into $ | which % comes before $ | what % delivers to $ | what %s go into $
  drains:
    from: Vessel
    to: Vessel
    transitive: true
    labels: flows into | supplies | feeds | outputs to
    flipped: fed by | supplied by | downstream of | is fed by
    forward:
      roles: downstream vessel
      phrases: the vessel $ drains to | the vessels fed from $ | the vessel that $ feeds
      questions: where does $ drain | where does product go from $ | $ goes into what | what is next after $ | what comes after $
      which: into which % does $ empty | what % does $ feed | which %s take from $ | $ goes into which %
      deep: where does product from $ eventually get to | everything downstream of $ however far
    backward:
      roles: upstream vessel
      phrases: the vessel that empties into $ | the vessel that feeds $ | the vessels going into $
      questions: what drains into $ | where does the feed of $ come from | which vessel comes before $ | which vessel feeds $ | what vessels go into $
      which: which %s run down to $ | which % feeds $ | what % delivers to $ | what %s go into $
      deep: trace the feed of $ all the way back | everything upstream of $ at any distance
  instrument:
    from: Vessel
    to: Instrument
    labels: has sensor | instrumented with | has instrument | has point
    flipped: sensor of | monitors | is point of | is sensor of
    forward:
      roles: instrument | transmitter
      phrases: the tags on $ | the instruments on $ | the instrument fitted to $
      questions: what tells me the level in $ | what tags are on $ | what reports on $ | what can I trend for $ | where do the readings for $ come from
      which: which %s are tapped into $ | which %s report on $ | which %s are on $ | what % watches $
    backward:
      roles: measured vessel
      phrases: the vessel $ is tapped into | the vessel that $ watches | the vessel fitted with $
      questions: where is the tapping for $ | whose pressure does $ show | what does $ report on | what does $ watch | whose readings come from $
      which: which % is $ tapped into | which % is $ on | which % is fitted with $ | what % does $ watch
  controls:
    from: Controller
    to: Pump
    labels: controls | governs | commands | has control over
    flipped: controlled by | is controlled by | commanded by | regulated by
    forward:
      roles: driven pump
      phrases: the pumps $ starts and stops | the pumps run by $ | the pumps under the control of $
      questions: what does $ start and stop | what can $ trip | what does $ send commands to | what does $ run | what is $ in charge of
      which: which %s can $ trip | which %s take commands from $ | $ is in charge of which %s | list the %s operated from $
    backward:
      roles: controller
      phrases: whatever starts $ | the controller in charge of $ | the controller that runs $
      questions: what starts $ | what can trip $ | where do the commands for $ come from | what tells $ what to do | what is in charge of $
      which: which % starts and stops $ | what % is in charge of $ | what % commands $ | which % runs $
  standby:
    from: Pump
    to: Pump
    labels: standby for | redundant for | is backup of | backs up
    flipped: has standby | has backup | has redundant unit | backed up by
    forward:
      roles: duty pump
      phrases: the pump $ is the spare of | the pump covered by $ | the pump that $ stands in for
      questions: $ kicks in when what trips | what is the duty side of $ | what is $ the spare for | what is $ held in reserve for | what does $ take over from
      which: for which % does $ cut in | which %s can fall back on $ | which % does $ stand in for | what % does $ take over from
    backward:
      roles: spare | standby
      phrases: the pump that cuts in for $ | the pump that takes over from $ | the spare pump for $
      questions: what cuts in if $ trips | what do we run while $ is stripped down | what do we switch to without $ | what stands in for $ | what is the fallback for $
      which: which % cuts in for $ | which % takes over from $ | which %s can stand in for $ | what % is the spare for $
  pressure:
    from: Vessel
    to: number
    labels: design pressure | has MAWP | pressure rating
    forward:
      roles: design pressure | rating
      phrases: the pressure $ is built for | the bar rating of $
      questions: how much pressure can $ take | what is $ rated to | how many bar is $ good for | how high can we push $ | what does the nameplate of $ allow
    backward:
      phrases: vessels rated at $ bar | the vessels whose design pressure is $
      questions: what is good for $ bar | what is rated to $ barg | what is listed with design pressure $ | whose design pressure is $ | anything with design pressure $
      which: which %s are built for $ bar | list the %s whose design pressure is $ | which %s have design pressure $
chains:
  - <skidPump <unitSkid = which unit does $ belong to | what process unit is pump $ in
  - +unitSkid +skidPump = which pumps are in $ | list the pumps of unit $
  - <skidPump <unitSkid +area = which area is $ in | what plot do I walk to for pump $
  - <unitVessel +area = which plot is vessel $ on | area for $
  - <area +unitVessel = what vessels stand in $ | all vessels on plot $
  - <area +unitSkid +skidPump = pumps in area $ | which pumps would a walkdown of $ cover
  - +unitVessel +instrument = what instruments does $ have | transmitter list for unit $
  - <instrument <unitVessel = which unit is $ in | tag $ is from what process unit
  - <instrument <unitVessel +area = in which area is transmitter $ | what plot is $ on
  - +skidPump <controls = which controller runs skid $ | what control system is $ on
  - +unitSkid +skidPump <controls = which controllers does unit $ depend on | controllers for $
  - +controls <skidPump <unitSkid = which units are hit if $ goes down | what units does $ control
  - +discharge +instrument = which transmitters are on the vessel that $ fills | what instruments are downstream of pump $
  - <unitSkid +area = what area is skid $ in | which plot has $
  - <discharge <standby = what are the spares for the pumps filling $ | which standby pump can charge $
  - <skidPump +skidPump ! = what other pumps share a skid with $ | which pumps sit on the same package as $
words:
  - <skidPump <unitSkid = home unit | process unit
  - +unitVessel +instrument = instrumentation | instrument list
  - <skidPump +skidPump ! = sister pump
