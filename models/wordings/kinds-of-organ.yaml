# Model-labelled wordings. The format is described in models/README.md.
classes:
  Organ:
    nouns: organ | anatomical structure | body part
    kinds:
      digestive organ: stomach | colon | gallbladder
      gland: thyroid | pancreas | adrenal gland
      sense organ: eye | cochlea | tongue
      urinary organ: kidney | bladder
  Vessel:
    nouns: blood vessel | vessel
    kinds:
      artery: renal artery | hepatic artery | carotid
      vein: portal vein | jugular | renal vein
      microvessel: arteriole | venule | sinusoid
  Nerve:
    nouns: nerve | nerve trunk
    kinds:
      cranial nerve: vagus | optic nerve | facial nerve
      spinal nerve: lumbar nerve | sacral nerve
      autonomic nerve: splanchnic nerve | cardiac nerve
  Region:
    nouns: body region | region | cavity
    kinds:
      trunk cavity: thorax | abdomen | pelvis
      head region: orbit | mouth | cranium
      neck region: throat | nape
  Secretion:
    nouns: secretion | body substance
    kinds:
      hormone: insulin | cortisol | thyroxine
      digestive fluid: bile | saliva | gastric juice
      excretion: urine | sweat
  Function:
    nouns: function | task
    kinds:
      digestion: fat breakdown | nutrient absorption
      perception: vision | hearing | taste
      homeostasis: blood filtration | salt balance
relations:
  supplies:
    from: Vessel
    to: Organ
    labels: supplies | vessel supplies blood to
    flipped: has arterial supply
    forward:
      roles: territory
      phrases: the organs fed by the $ | where a $ takes blood
      questions: what does the $ feed | where does the $ take blood | what starves if the $ is blocked | what gets its blood from a $ | where does a $ deliver oxygen
      which: which %s does the $ feed | what % gets blood from a $ | to which %s do $s bring blood
    backward:
      roles: blood supply
      phrases: the vessels feeding the $ | whatever brings blood to a $
      questions: what feeds the $ | how does blood reach a $ | where does the $ get its blood | what brings oxygen to $s | what carries blood into the $
      which: which %s feed the $ | what % brings blood to a $ | through which % does blood enter $s
  drains:
    from: Vessel
    to: Organ
    labels: drains | vessel drains blood from
    flipped: has venous drainage
    forward:
      phrases: the organs that empty into the $ | where a $ collects blood
      questions: what empties into the $ | where does a $ collect blood | whose blood leaves by the $ | what backs up if the $ clots | what does the $ carry blood away from
      which: which %s empty into the $ | from what % does a $ collect blood | which %s send blood out by the $
    backward:
      roles: outflow
      phrases: the vessels leaving the $ | whatever takes blood from a $
      questions: how does blood leave the $ | where does blood go after the $ | what takes blood away from $s | what does a $ empty into | what collects used blood from the $
      which: which %s leave the $ | what % takes blood from a $ | by which % does blood exit $s
  nerve:
    from: Organ
    to: Nerve
    labels: innervated by | receives neural input from
    flipped: innervates
    forward:
      roles: nerve supply
      phrases: the nerves to the $ | whatever signals to a $
      questions: what controls the $ | which nerves run to a $ | how is the $ wired | what do I block to numb the $ | what carries signals to $s
      which: which %s reach the $ | what % controls a $ | which %s serve $s
    backward:
      roles: target
      phrases: the organs served by the $ | what a $ controls
      questions: what does the $ control | where does a $ end | what goes numb if the $ is cut | what gets signals from the $ | where do $s run to
      which: which %s does the $ serve | what % is controlled by a $ | which %s are wired to the $
  located:
    from: Organ
    to: Region
    labels: located in | contained in
    flipped: location of | contains
    forward:
      roles: location
      phrases: where the $ sits | the region holding a $
      questions: where is the $ | where does a $ sit | where would a surgeon look for the $ | what houses the $ | whereabouts in the body are $s
      which: in which % is the $ | what % houses a $ | which %s hold $s
    backward:
      roles: content
      phrases: the organs in the $ | whatever sits in a $
      questions: what is in the $ | what sits inside a $ | what does the $ house | what shows on a scan of the $ | what is packed into the $
      which: which %s are in the $ | what % lies in a $ | which %s does the $ hold
  produces:
    from: Organ
    to: Secretion
    labels: produces | secretes
    flipped: produced by
    forward:
      roles: secretion
      phrases: what the $ releases | the substances made in a $
      questions: what does the $ make | what comes out of a $ | what do $s release | what does the $ give off | what runs short if the $ is removed
      which: which %s does the $ make | what % comes from a $ | which %s do $s release
    backward:
      roles: source
      phrases: the organs that make $ | wherever $ comes from
      questions: where is $ made | what releases $ | where does $ come from | what makes $ | which gland puts out $
      which: which % makes $ | what %s release $ | from which % does $ come
  function:
    from: Organ
    to: Function
    labels: capable of | has function
    flipped: function of
    forward:
      roles: job | purpose
      phrases: the job of the $ | what a $ is for
      questions: what does the $ do | what is a $ for | why do we have $s | what stops when the $ fails | why do I need a $
      which: which %s does the $ perform | what % is a $ for | which %s depend on $s
    backward:
      phrases: the organs that handle $ | whatever carries out $
      questions: what handles $ | what is responsible for $ | what do we need for $ | which organ does $ | what fails when $ stops
      which: which %s handle $ | what % carries out $ | which %s are needed for $
  branch:
    from: Vessel
    to: Vessel
    transitive: true
    labels: branching part of | branch of
    flipped: has branching part
    forward:
      roles: parent vessel
      phrases: the vessel the $ comes off | where a $ arises
      questions: what does the $ come off | where does a $ arise | what does the $ split from | what gives off the $ | which trunk do $s start from
      which: which % gives off the $ | from what % does a $ arise | which %s split into $s
      deep: trace the $ all the way back to the main trunk | what does the $ come off directly or indirectly
    backward:
      roles: branch | offshoot
      phrases: the offshoots of the $ | vessels coming off a $
      questions: what comes off the $ | what does a $ split into | what arises from the $ | how does the $ divide | what do $s give off
      which: which %s come off the $ | what % arises from a $ | into which %s does the $ divide
      deep: show the whole tree below the $ | list offshoots of the $ at every level
  inhibits:
    from: Secretion
    to: Function
    labels: negatively regulates | inhibits
    flipped: negatively regulated by
    forward:
      phrases: what $ slows down | the functions damped by $
      questions: what does $ slow down | what does $ suppress | what drops when $ is high | what does $ hold back | what does $ switch off
      which: which %s does $ suppress | what % is slowed by $ | which %s fall as $ rises
    backward:
      roles: inhibitor
      phrases: whatever suppresses $ | the substances that slow $
      questions: what slows $ | what puts a brake on $ | what suppresses $ | which hormone turns $ down | what holds back $
      which: which %s slow $ | what % suppresses $ | which %s work against $
chains:
  - <produces +located = in what region is $ made | where is the organ that makes $
  - +supplies +function = what stops working if the $ is blocked | what do organs fed by the $ do
  - <function +nerve = which nerves matter for $ | what controls the organs that handle $
  - <located +produces = what is secreted in the $ | what do organs in the $ make
  - <produces <drains = which vessel carries blood from where $ is made | what drains the source of $
  - <branch +supplies = what do the offshoots of the $ feed | which organs get blood from branches of a $
  - <supplies +branch = where does the vessel feeding the $ arise | what gives off the blood supply of a $
  - +produces +inhibits = what do secretions of the $ suppress | what is slowed by the stuff a $ makes
  - +located <located ! = what shares a cavity with the $ | what else is in the same region as a $
  - <nerve +produces = what is released by organs the $ controls | secretions of whatever the $ serves
words:
  - +located <located ! = neighbouring organ | cavity mate
  - <produces +located = production region | source region
  - <supplies +branch = feeding trunk | source artery
