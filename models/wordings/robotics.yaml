# Model-labelled wordings. The format is described in models/README.md.
classes:
  Robot:
    nouns: robot | platform | unit
    names: UR10e-3 | Little Helper | AMR 17 | Spot Check
  Joint:
    nouns: joint | axis | articulation
    names: shoulder_pan | J4 | left knee | wrist roll
  Link:
    nouns: link | rigid body | segment
    names: base_link | forearm | L3 | upper leg
  Sensor:
    nouns: sensor | sensing device | detector
    names: front lidar | IMU-2 | Depth Cam | ft_sensor
  Node:
    nouns: node | software component | process
    names: move_base | slam_toolbox | Path Planner | ekf2
  Topic:
    nouns: topic | channel | message stream
    names: /cmd_vel | /scan | joint states | odom
  Skill:
    nouns: skill | capability | behaviour
    names: pick and place | spot welding | Open Door | docking
  number:
    names: 12.5 | 150 | 30
  date:
    names: 2024-07-22 | 2025-02-10 | 2023-10-03
relations:
  joint:
    from: Robot
    to: Joint
    labels: has joint | axis | robot joint | articulated by
    flipped: joint of | belongs to robot | axis of
    forward:
      roles: joint | axis
      phrases: the axes of $ | the places where $ bends | the pivots in $
      questions: where does $ bend | which axes does $ have | $ pivots at what | articulations on $
    backward:
      roles: robot
      phrases: the robot with $ | the machine $ belongs to | the arm that bends at $
      questions: which machine has $ | whose axis is $ | $ is on what robot | what bot bends at $
    sameSource: the other axes on the same robot as $ | joints sharing a machine with $
  parent:
    from: Joint
    to: Link
    labels: parent link | has parent body | proximal segment | anchored to
    flipped: child joint | parent link of | anchors
    forward:
      roles: parent link | fixed side
      phrases: the segment $ is anchored on | the body on the base side of $ | the link that stays put when $ turns
      questions: what is $ anchored on | what is on the base side of $ | $ hangs off which body | which segment comes before $
    backward:
      phrases: the joints hanging off $ | the axes anchored on $ | the pivots at the far end of $
      questions: which joints hang off $ | what pivots at the far end of $ | $ is the base for which axes | joints anchored on $
    sameTarget: other joints hanging off the same body as $ | axes anchored where $ is
  child:
    from: Joint
    to: Link
    labels: child link | moves | distal segment | has child body
    flipped: parent joint | moved by | child link of
    forward:
      roles: child link | moving side
      phrases: the segment $ swings | the body driven by $ | the link on the tip side of $
      questions: what does $ swing | what turns when $ turns | $ drives which body | which segment comes after $
    backward:
      roles: driving joint
      phrases: the joint that swings $ | the axis driving $ | the pivot $ turns on
      questions: what swings $ | which axis drives $ | $ turns on what | which joint do I jog to shift $
  mounted:
    from: Sensor
    to: Link
    labels: mounted on | attached to | sensor frame | has mount link
    flipped: carries sensor | has sensor | mount for
    forward:
      roles: mount | mounting point
      phrases: the segment $ is bolted to | the body carrying $ | the link where $ sits
      questions: where does $ sit | what is $ bolted to | $ rides on which segment | what carries $
    backward:
      roles: sensor | instrument
      phrases: the sensors bolted to $ | the instruments riding on $ | the devices $ carries
      questions: what is bolted to $ | which instruments ride on $ | $ carries what | sensing on $
    sameTarget: other sensors on the same segment as $ | the devices bolted next to $
  runs:
    from: Robot
    to: Node
    labels: runs node | has software | executes | onboard process
    flipped: runs on | deployed on | hosted by
    forward:
      roles: software | node | software stack
      phrases: the software on board $ | the processes alive on $ | the programs loaded onto $
      questions: what software is on $ | which processes are up on $ | $ is loaded with what | stack on board $
    backward:
      roles: host
      phrases: the robots loaded with $ | machines that have $ on board | the bots where $ is up
      questions: where is $ up | which machines have $ on board | $ is loaded on what | bots using $
    sameTarget: other robots with the same software as $ | machines sharing a node with $
  publishes:
    from: Node
    to: Topic
    labels: publishes | advertises | output topic | writes to
    flipped: published by | publisher | advertised by
    forward:
      roles: output
      phrases: the channels $ sends on | the streams coming out of $ | the messages $ broadcasts
      questions: what does $ broadcast | what comes out of $ | $ talks on which channels | what does $ emit
    backward:
      roles: publisher | source | sender
      phrases: the nodes sending on $ | the process that emits $ | the programs broadcasting $
      questions: who is sending $ | where does $ come from | $ is emitted by what | what talks on $
  subscribes:
    from: Node
    to: Topic
    labels: subscribes to | input topic | has subscription | reads from
    flipped: subscriber | subscribed by | consumed by
    forward:
      roles: input | subscription
      phrases: the channels $ listens to | the streams going into $ | the messages $ waits for
      questions: what does $ listen to | what goes into $ | $ is tuned in to what | which messages does $ need
    backward:
      roles: subscriber | listener | consumer
      phrases: the nodes listening to $ | the processes that take in $ | the programs tuned in to $
      questions: who listens to $ | where does $ go | $ is picked up by what | what reacts to $
    sameTarget: other nodes listening to the same channels as $ | processes that share an input with $
  skill:
    from: Robot
    to: Skill
    labels: has capability | capable of | skill | can perform
    flipped: capability of | performed by | offered by
    forward:
      roles: skill | ability | repertoire
      phrases: the things $ can do | the jobs $ is up to | the tricks $ knows
      questions: what can $ do | what is $ good for | $ knows which tricks | what jobs can I give $
    backward:
      phrases: the robots that can do $ | machines up to $ | the bots trained for $
      questions: which robot can do $ | what do I send for $ | $ can be handled by which machines | bots able to manage $
    sameTarget: other robots that can do what $ does | machines with a skill in common with $
  leader:
    from: Robot
    to: Robot
    labels: follows | leader | controlled by | has master
    flipped: leads | follower | controls
    forward:
      roles: leader | master
      phrases: the robot $ takes orders from | the machine that $ trails | the unit directing $
      questions: which robot does $ take orders from | what is $ trailing | $ takes its cue from what | which unit directs $
    backward:
      roles: follower | subordinate
      phrases: the robots taking orders from $ | the machines trailing $ | the units $ directs
      questions: which robots take orders from $ | what is trailing $ | $ directs which units | what takes its cue from $
    sameTarget: other robots behind the same leader as $ | the convoy mates of $
  payload:
    from: Robot
    to: number
    labels: maximum payload | rated load kg | payload capacity
    forward:
      roles: payload | lifting capacity
      questions: how much can $ lift | how strong is $ | what is the heaviest thing $ can carry | $ handles how many kilos
    backward:
      phrases: robots that lift $ kg | the machines rated for $
      questions: what can lift $ kilos | which bots are rated for $
  rate:
    from: Topic
    to: number
    labels: publish rate | frequency hz | update rate
    forward:
      roles: frequency | rate
      questions: how often does $ update | how fast does $ tick | $ comes how many times a second | how chatty is $
    backward:
      phrases: channels ticking at $ hz | the streams sent $ times a second
      questions: what ticks at $ hz | which streams come $ times a second
  calibrated:
    from: Sensor
    to: date
    labels: last calibration | calibrated on | calibration date
    forward:
      roles: calibration date
      questions: when was $ last zeroed | when did $ get tuned | $ was last trued up when | how old is the calibration on $
    backward:
      phrases: sensors zeroed on $ | the devices last tuned on $
      questions: what was zeroed on $ | which sensors were tuned $
chains:
  - +publishes <subscribes = who listens to node $ | which processes get data from $ | nodes downstream of $
  - +subscribes <publishes = who feeds $ | which processes does $ get its data from
  - <parent +child = next segment out from $ | which bodies hang off $
  - <child +parent = which body does $ hang off | segment one closer to the base than $
  - +child <mounted = which sensors swing when $ turns | devices carried by the segment $ drives
  - +mounted <child = which joint aims $ | what do I jog to point $ elsewhere
  - +mounted <child <joint = which robot is $ on | machine carrying the sensor $
  - +joint +child <mounted = what sensors ride on the moving parts of $ | instruments on the limbs of $
  - +joint +child <mounted +calibrated = when were the sensors on the limbs of $ zeroed | calibration dates for devices on the moving parts of $
  - +runs +publishes = what does robot $ broadcast | streams coming off the software on $
  - +runs +publishes +rate = how often does $ send its messages | update rates of what the software on $ emits
  - <skill +payload = how much can the robots that do $ lift | lifting limits for $ machines
  - +leader +skill = what can the robot in charge of $ do | abilities of the unit $ trails
  - <leader +payload = how much can the ones following $ carry | load limits of units taking orders from $
  - +subscribes <subscribes ! +publishes = what do the other listeners on the inputs of $ send | outputs of nodes sharing an input with $
  - <publishes <runs = which robots send $ | $ comes off what machines
words:
  - <parent +child = child link
  - <child +parent = parent link
  - +publishes <subscribes = downstream node | listener
