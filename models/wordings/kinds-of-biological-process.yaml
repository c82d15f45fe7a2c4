# Model-labelled wordings. The format is described in models/README.md.
classes:
  Process:
    nouns: biological process | process | pathway
    kinds:
      metabolic process: glycolysis | lipolysis | gluconeogenesis
      gene expression: transcription | translation | splicing
      transport: endocytosis | secretion | osmosis
      stress response: autophagy | inflammation
  Location:
    nouns: compartment | location | organelle
    kinds:
      membrane-bound organelle: mitochondrion | lysosome | nucleus
      fluid compartment: cytosol | stroma
      complex: ribosome | proteasome
  Chemical:
    nouns: chemical | molecule | metabolite
    kinds:
      nucleotide: adenosine triphosphate | guanosine triphosphate
      organic acid: pyruvate | citrate | lactate
      amino acid: glycine | glutamate | serine
  Enzyme:
    nouns: enzyme | catalyst | gene product
    kinds:
      transferase: kinase | polymerase
      hydrolase: lipase | protease | phosphatase
      oxidoreductase: dehydrogenase | oxidase
  Taxon:
    nouns: organism | taxon | life form
    kinds:
      animal: mammal | fish | nematode
      plant: moss | fern | grass
      microbe: bacterium | yeast
relations:
  part:
    from: Process
    to: Process
    transitive: true
    labels: part of | occurrent part of
    flipped: has part | has occurrent part
    forward:
      roles: parent process
      phrases: the bigger process $ belongs to | whatever includes $ as a step
      questions: what is $ a step in | what does $ belong to | what includes $ | where does $ fit in the bigger picture | what is $ a stage of
      which: which %s include $ | what % is $ a step of | to which % does $ belong
      deep: what does $ belong to at any level | list every larger process above $
    backward:
      roles: step | stage
      phrases: the steps of $ | what happens during $
      questions: what are the steps of $ | what happens during $ | what does $ involve | break $ into stages | what does $ consist of
      which: which %s are steps of $ | what % happens as a stage of $ | which %s make up $
      deep: list all steps and substeps of $ | what does $ involve down to the last detail
  up:
    from: Process
    to: Process
    labels: positively regulates | directly activates
    flipped: positively regulated by
    forward:
      phrases: what $ speeds up | the processes boosted by $
      questions: what does $ boost | what does $ switch on | what speeds up with $ | what does $ trigger | what is stimulated by $
      which: which %s does $ boost | what % is triggered by $ | which %s ramp up with $
    backward:
      roles: activator
      phrases: whatever boosts $ | the triggers of $
      questions: what boosts $ | what turns on $ | what makes $ go faster | what sets off $ | what drives $ up
      which: which %s stimulate $ | what % turns on $ | which %s promote $
  down:
    from: Process
    to: Process
    labels: negatively regulates | directly inhibits
    flipped: negatively regulated by
    forward:
      phrases: what $ slows down | the processes blocked by $
      questions: what does $ block | what does $ switch off | what slows because of $ | what does $ keep in check | what is damped by $
      which: which %s does $ block | what % is slowed by $ | which %s does $ suppress
    backward:
      roles: inhibitor | brake
      phrases: whatever blocks $ | the brakes on $
      questions: what blocks $ | what shuts down $ | what keeps $ in check | what slows $ | how is $ turned off
      which: which %s suppress $ | what % shuts off $ | which %s hold back $
  occurs:
    from: Process
    to: Location
    labels: occurs in | unfolds in
    flipped: contains process | site of
    forward:
      roles: site
      phrases: where $ happens | the compartment for $
      questions: where does $ happen | where does $ take place | which organelle hosts $ | where is $ carried out | where would I watch $
      which: in which % does $ happen | what % hosts $ | which %s carry out $
    backward:
      roles: activity
      phrases: what goes on in the $ | processes hosted by $s
      questions: what goes on in the $ | what happens inside a $ | what do $s do | what takes place in a $ | what is the $ busy with
      which: which %s happen in the $ | what % runs inside a $ | which %s do $s host
  input:
    from: Process
    to: Chemical
    labels: has input | has primary input
    flipped: input of
    forward:
      roles: substrate
      phrases: what $ uses up | the raw materials of $
      questions: what does $ use up | what fuels $ | what does $ start with | what gets burned in $ | what is fed into $
      which: which %s does $ consume | what % fuels $ | which %s go into $
    backward:
      roles: fate
      phrases: processes that use up $ | whatever runs on $
      questions: what uses up $ | what runs on $ | where does $ get spent | what is $ fed into | what depletes $
      which: which %s consume $ | what % runs on $ | which %s burn $
  output:
    from: Process
    to: Chemical
    labels: has output | has primary output
    flipped: output of
    forward:
      roles: product
      phrases: what $ makes | the end products of $
      questions: what does $ make | what comes out of $ | what does $ yield | what builds up during $ | what does $ end with
      which: which %s does $ make | what % comes out of $ | which %s result from $
    backward:
      roles: source
      phrases: processes that make $ | wherever $ comes from
      questions: what makes $ | where does $ come from | how is $ formed | what replenishes $ | how does the body get $
      which: which %s make $ | what % yields $ | by which % is $ formed
  enabled:
    from: Process
    to: Enzyme
    labels: enabled by | has agent
    flipped: enables | involved in
    forward:
      roles: catalyst
      phrases: the enzymes behind $ | whatever catalyses $
      questions: what catalyses $ | which proteins carry out $ | what does the work in $ | what machinery runs $ | what would I knock out to stop $
      which: which %s catalyse $ | what % carries out $ | which %s are needed for $
    backward:
      phrases: what a $ catalyses | the processes that need $s
      questions: what does a $ do | what needs $s | what does a $ catalyse | what stops without a $ | what are $s for
      which: which %s need a $ | what % does a $ catalyse | in which %s do $s work
  never:
    from: Process
    to: Taxon
    labels: never in taxon | absent from taxon
    flipped: taxon lacks process
    forward:
      phrases: organisms incapable of $ | whatever does without $
      questions: what can't do $ | who does without $ | where is $ unknown | which life forms have no $ | in what does $ not happen
      which: which %s can't do $ | what % has no $ | which %s manage without $
    backward:
      phrases: what a $ cannot do | the processes missing in $s
      questions: what can't a $ do | what is missing in $s | what do $s go without | which pathways does a $ not have | what does not happen in a $
      which: which %s are missing in $s | what % can a $ not perform | which %s do $s not have
chains:
  - <output +occurs = in which compartment is $ made | where does the process that yields $ happen
  - <input +output = what is $ converted to | what comes out when $ is used up
  - <enabled +output = what does a $ help make | products of processes run by $s
  - <part +enabled = what catalyses the steps of $ | enzymes for the stages of $
  - <output <down = what shuts off the making of $ | what blocks processes that yield $
  - <output <up = what boosts the making of $ | what turns on processes that give $
  - <occurs +input = what is used up in the $ | what fuels the processes inside $s
  - +output <input = what uses the products of $ | which processes run on what $ makes
  - <never +enabled = which enzymes run the processes that $s lack | what catalyses the things a $ can't do
  - +down +occurs = where do the processes blocked by $ happen | in what compartment is whatever $ suppresses
words:
  - <output +input = precursor | metabolic forerunner
  - <output +enabled = biosynthetic enzyme | producing enzyme
  - +part <part ! = sibling step | companion stage
