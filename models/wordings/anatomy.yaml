# Model-labelled wordings. The format is described in models/README.md.
classes:
  Muscle:
    nouns: muscle | skeletal muscle | muscle organ
    names: biceps brachii | flexor carpi ulnaris | FMA 22356 | masseter | long head of triceps
  Bone:
    nouns: bone | skeletal element | bone organ
    names: radius | left scapula | C7 | atlas | fifth metatarsal
  Nerve:
    nouns: nerve | peripheral nerve | neural structure
    names: median nerve | CN VII | vagus | deep fibular nerve
  Artery:
    nouns: artery | blood vessel | vessel
    names: brachial artery | aorta | external carotid | TA A12.2.16.010
  Region:
    nouns: body region | body part | anatomical region
    names: forearm | back | floor of the mouth | posterior thigh
  Movement:
    nouns: movement | action | motion
    names: elbow flexion | chewing | hip abduction | turning the head
  number:
    names: 24 | 4.5 | 48
  text:
    names: os coxae | os femoris | clavicula
relations:
  origin:
    from: Muscle
    to: Bone
    labels: origin | arises from | has proximal attachment | originates on
    flipped: origin of | gives origin to | proximal attachment of
    forward:
      roles: origin | proximal attachment | fixed end
      phrases: the bone $ arises from | where $ starts | the bones that anchor the fixed end of $
      questions: where does $ start | what does $ arise from | $ springs from which bone | where is the near end of $ anchored
    backward:
      phrases: the muscles arising from $ | muscles that start on $ | whatever originates at $
      questions: what arises from $ | which muscles begin at $ | $ gives origin to what | what takes off from $
    sameTarget: muscles with the same origin as $ | other muscles starting on the bone $ starts on
  insertion:
    from: Muscle
    to: Bone
    labels: insertion | inserts on | has distal attachment | muscle insertion
    flipped: insertion of | receives insertion | distal attachment of
    forward:
      roles: insertion | distal attachment | moving end
      phrases: the bone $ pulls on | where $ ends | the bones $ inserts into
      questions: where does $ end | which bone does $ tug on | $ inserts where | where does the far tendon of $ land
    backward:
      phrases: the muscles inserting on $ | muscles that pull on $ | whatever ends at $
      questions: what inserts on $ | which muscles finish on $ | $ is pulled by what | whose tendons end on $
    sameTarget: muscles that share an insertion with $ | other muscles ending on the same bone as $
  nerve:
    from: Muscle
    to: Nerve
    labels: innervated by | nerve supply | has innervation | motor nerve
    flipped: innervates | nerve supply of | motor to
    forward:
      roles: nerve | innervation | nerve supply
      phrases: the nerve that controls $ | whatever makes $ contract | the nerve running to $
      questions: what innervates $ | which nerve fires $ | $ gets its signals from what | damage to which nerve would paralyse $
    backward:
      roles: target muscle
      phrases: the muscles controlled by $ | everything $ innervates | muscles wired to $
      questions: what does $ control | which muscles go weak if $ is cut | $ is motor to what | what takes its orders from $
    sameTarget: muscles on the same nerve as $ | other muscles that share innervation with $
  artery:
    from: Muscle
    to: Artery
    labels: blood supply | supplied by | has arterial supply | perfused by
    flipped: supplies | perfuses | arterial supply of
    forward:
      roles: blood supply | artery | feeding vessel
      phrases: the vessels that feed $ | the artery bringing blood to $ | whatever perfuses $
      questions: where does $ get its blood | what feeds $ | $ is nourished by which vessel | how does oxygen reach $
    backward:
      roles: territory
      phrases: the muscles fed by $ | whatever gets blood from $ | muscles that $ perfuses
      questions: what does $ feed | which muscles starve if $ is blocked | $ carries blood to what | what relies on $ for oxygen
    sameTarget: muscles with the same blood supply as $ | other muscles fed by the artery of $
  branchOf:
    from: Artery
    to: Artery
    labels: branch of | parent vessel | branches from | has source artery
    flipped: has branch | gives off | divides into
    forward:
      roles: parent vessel | source | trunk
      phrases: the artery $ comes off | the vessel upstream of $ | the trunk that gives rise to $
      questions: what does $ come off | what gives rise to $ | $ splits from which vessel | what is just upstream of $
    backward:
      roles: branch | offshoot
      phrases: the vessels coming off $ | arteries $ splits into | whatever is directly downstream of $
      questions: what comes off $ | what does $ divide into | $ gives rise to what | which vessels fork from $
    sameTarget: the sister branches of $ | other arteries off the same trunk as $
  articulates:
    from: Bone
    to: Bone
    symmetric: true
    labels: articulates with | forms joint with | has articulation | jointed to
    flipped: articulates with | forms joint with
    forward:
      roles: joint partner | neighbouring bone
      phrases: the bones $ meets | whatever $ forms a joint with | bones jointed to $
      questions: what does $ connect to | which bones does $ meet | $ forms a joint with what | what is $ hinged to
    backward:
      phrases: the bones that touch $ | bones articulating with $ | whatever joins on to $
      questions: what articulates with $ | which bones link up with $ | what moves against $ | bones adjoining $
  action:
    from: Muscle
    to: Movement
    labels: action | produces movement | has function | performs
    flipped: performed by | has agonist | action of
    forward:
      roles: action | function | job
      phrases: the movements $ produces | what $ does | motions powered by $
      questions: what does $ do | what is $ for | what happens when $ contracts | $ is responsible for which movement
    backward:
      roles: agonist | mover
      phrases: the muscles used in $ | whatever powers $ | muscles responsible for $
      questions: which muscles do $ | what do I use for $ | $ works which muscles | what contracts during $
    sameTarget: the synergists of $ | other muscles that do the same job as $
  region:
    from: Bone
    to: Region
    labels: located in | body region | regional part of | has location
    flipped: contains bone | has skeletal part | region of
    forward:
      roles: region | location
      phrases: the part of the body that holds $ | where $ is found | the area $ lies in
      questions: where in the body is $ | whereabouts is $ | $ sits in which part | where would I feel for $
    backward:
      roles: bone | skeleton
      phrases: the bones in $ | the skeleton of $ | bones found in $
      questions: what bones are in $ | $ contains which bones | what makes up the framework of $ | $ bones
    sameTarget: other bones in the same part of the body as $ | bones that share a region with $
  length:
    from: Bone
    to: number
    labels: average length | length cm | maximum length | has length
    forward:
      roles: length | size
      questions: how long is $ | how many centimetres is $ | what does $ measure end to end | how big is $
    backward:
      phrases: bones $ cm long | bones measuring $
      questions: which bone is $ cm long | what measures $ end to end
  latin:
    from: Bone
    to: text
    labels: latin name | latin term | terminologia anatomica name
    forward:
      roles: latin name | formal term
      questions: what is $ in latin | what do anatomists call $ | $ goes by what scientific name | how did the romans say $
    backward:
      phrases: the bone called $ in latin | whatever anatomists term $
      questions: which bone is $ | what does $ mean in english
chains:
  - <nerve +action = what movements do you lose if $ is cut | $ controls which motions
  - <action +nerve = which nerves are needed for $ | $ tests what nerve
  - <origin +insertion = where do muscles starting on $ end | muscles from $ pull on which bones
  - +artery +branchOf = the vessel feeding $ comes off what | parent of the $ blood supply
  - <branchOf <artery = what muscles do the branches of $ feed | muscles getting blood from offshoots of $
  - <region <insertion +nerve = which nerves drive the muscles that pull on bones of $ | innervation of muscles inserting in $
  - <nerve +insertion +region = in what body parts do the muscles of $ end | $ moves bones in which region
  - +action <action ! +nerve = nerves of the other muscles that do what $ does | what innervates muscles with the same job as $
  - <action +artery +branchOf = where do the arteries feeding the $ muscles come from | parent vessels supplying whatever powers $
  - +origin +articulates +latin = latin names of the bones jointed to the origin of $ | $ starts on a bone, what are its neighbours called in latin
  - <branchOf <artery +insertion +length = how long are the bones pulled by muscles that branches of $ feed
words:
  - +action <action ! = synergist
  - +branchOf <branchOf ! = sister branch
  - <branchOf <branchOf = sub-branch
