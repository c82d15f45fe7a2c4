# Model-labelled wordings. The format is described in models/README.md.
classes:
  Machine:
    nouns: machine tool | machine
    kinds:
      lathe: turret lathe | bench lathe | vertical lathe
      mill: knee mill | gantry mill
      grinder: surface grinder | centreless grinder
      drilling machine: pillar drill | radial drill
  Process:
    nouns: process | operation
    kinds:
      rotary cutting: turning | facing | threading
      hole making: boring | reaming | tapping
      abrasive process: honing | lapping
  Cutter:
    nouns: cutter | cutting tool
    kinds:
      milling cutter: end mill | fly cutter
      hole tool: twist drill | reamer | tap
      abrasive tool: grinding wheel | honing stone
  Material:
    nouns: material | stock
    kinds:
      ferrous metal: mild steel | cast iron | tool steel
      non-ferrous metal: brass | aluminium
      non-metal: nylon | carbide | ceramic
  Precision:
    nouns: precision grade | tolerance class
    kinds:
      coarse: rough | very rough
      medium: general-purpose | semi-fine
      fine: high-precision | ultra-precise
relations:
  capable:
    from: Machine
    to: Process
    labels: capable of | has function | has capability realized in
    flipped: capability of
    forward:
      roles: capability
      phrases: the jobs a $ can do | what $s are used for
      questions: what can a $ do | what is a $ for | what jobs go on a $ | why would a shop buy a $ | what work do $s handle
      which: which %s can a $ do | what % is a $ used for | which %s run on $s
    backward:
      phrases: machines for $ | anything that can do $
      questions: what do I need for $ | what can do $ | where do I send a $ job | what handles $ | what is $ done on
      which: which %s can do $ | what % do I need for $ | which %s handle $
  unable:
    from: Machine
    to: Process
    labels: incapable of | lacks function | has excluded operation
    flipped: not supported by
    forward:
      roles: limitation
      phrases: the jobs a $ can't do | work beyond $s
      questions: what can't a $ do | what is a $ no good for | what is beyond a $ | what jobs must stay off $s | what shouldn't I try on a $
      which: which %s can't a $ do | what % is impossible on a $ | which %s are beyond $s
    backward:
      phrases: machines that can't do $ | anything useless for $
      questions: what can't do $ | what is useless for $ | where is $ impossible | what shouldn't I book for $ | what won't manage $
      which: which %s can't do $ | what % is no good for $ | which %s won't manage $
  holds:
    from: Machine
    to: Cutter
    labels: accepts tooling | has mountable tool | has tool interface for
    flipped: mountable on
    forward:
      roles: tooling
      phrases: what fits in a $ | the cutters $s take
      questions: what fits in a $ | what can I load into a $ | what do $s cut with | what goes in the holder of a $ | what bits does a $ take
      which: which %s fit a $ | what % can I load in a $ | which %s do $s take
    backward:
      phrases: machines that take a $ | whatever $s fit
      questions: what does a $ fit | where can I run a $ | what takes $s | what can I clamp a $ in | what drives a $
      which: which %s take a $ | what % can run a $ | which %s do $s fit
  tool:
    from: Process
    to: Cutter
    labels: has instrument | has participant | requires resource
    flipped: instrument of
    forward:
      roles: tool
      phrases: the cutter used for $ | what $ is done with
      questions: what do I cut with for $ | what is $ done with | what do I fetch from the crib for $ | what bit does $ take | what removes the metal in $
      which: which % is used for $ | what %s does $ need | which % do I pick for $
    backward:
      roles: use
      phrases: the operations done with a $ | what $s are for
      questions: what is a $ for | when do I reach for a $ | what is done with $s | which jobs need a $ | what would I use a $ to do
      which: which %s need a $ | what % is done with a $ | which %s use $s
  cuts:
    from: Cutter
    to: Material
    labels: has workpiece material | acts on | rated for
    flipped: machinable by
    forward:
      roles: workpiece material
      phrases: what a $ can cut | the stock $s get through
      questions: what can a $ cut | what will a $ get through | what do $s work on | what stock suits a $ | what can I machine with a $
      which: which %s can a $ cut | what % will a $ get through | which %s do $s work on
    backward:
      phrases: cutters for $ | tools that get through $
      questions: what cuts $ | how do I machine $ | what gets through $ | what do I use on $ | what works on a block of $
      which: which %s cut $ | what % do I use on $ | which %s get through $
  made:
    from: Cutter
    to: Material
    labels: composed of | has constituent material | made of
    flipped: constituent of
    forward:
      roles: tool material
      phrases: what a $ is made from | the stuff of $s
      questions: what is a $ made from | what's the edge of a $ | what are $s ground out of | what does a $ consist of | what do toolmakers use for $s
      which: which % is a $ made from | what %s are $s sold in | which % forms the edge of a $
    backward:
      phrases: $ cutters | tools made from $
      questions: what is made from $ | which cutters come in $ | what has a $ edge | what do toolmakers shape out of $ | what is tipped with $
      which: which %s are made from $ | what % comes in $ | which %s have $ edges
  precision:
    from: Machine
    to: Precision
    labels: has tolerance class | has quality | has accuracy value
    flipped: tolerance class of
    forward:
      roles: accuracy
      phrases: how exact a $ is | the limits $s can hold
      questions: how accurate is a $ | how tight can a $ hold | how exact are $s | how close to size does a $ get | is a $ rough or fine
      which: what % does a $ hold | which % are $s | which % can I expect of a $
    backward:
      phrases: $ machines | anything rated $
      questions: what is $ | what does $ work | what holds $ limits | which machines count as $ | what do I book for a $ job
      which: which %s are $ | what % holds $ limits | which %s are rated $
  precedes:
    from: Process
    to: Process
    transitive: true
    labels: precedes | has successor operation | temporally before
    flipped: preceded by
    forward:
      roles: next step
      phrases: the step after $ | what follows $
      questions: what comes after $ | what do I do once $ is done | what follows $ | where does the part go after $ | what is $ a preparation for
      which: which % follows $ | what % is next after $ | which %s come after $
      deep: everything after $ until the part is finished | all later steps downstream of $
    backward:
      roles: previous step
      phrases: the step before $ | what leads up to $
      questions: what comes before $ | what must be done ahead of $ | how do I prepare for $ | what leads into $ | what does $ follow
      which: which % comes before $ | what %s prepare for $ | which % does $ follow
      deep: everything before $ back to raw stock | all earlier steps however far ahead of $
chains:
  - +holds +cuts = what materials can a $ cut | what stock does the tooling of $s get through
  - <cuts <holds = which machines can cut $ | what takes cutters for $
  - <capable +precision = how accurate are machines for $ | what limits do machines that do $ hold
  - +tool +made = what are the cutters for $ made from | edge material of the tools used in $
  - +precedes <capable = which machine does the step after $ | what handles the job that follows $
  - <precedes +tool = what cutter does the step before $ need | tools for whatever leads up to $
  - +capable <capable ! = what else does the jobs of a $ | what could replace a $
  - +unable <capable = what can do the jobs a $ can't | machines for work beyond $s
  - <precision +capable = what can $ machines do | jobs handled by anything rated $
  - <cuts <tool = which operations use cutters for $ | jobs done with tools that get through $
words:
  - +capable <capable ! = alternative machine
  - +holds +cuts = workable material
  - +precedes <capable = downstream machine
