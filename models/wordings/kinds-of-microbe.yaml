# Model-labelled wordings. The format is described in models/README.md.
classes:
  Microbe:
    nouns: microbe | microorganism | germ
    kinds:
      bacterium: lactobacillus | clostridium | pseudomonad
      archaeon: methanogen | halophile
      fungus: yeast | mould
      protist: amoeba | ciliate | diatom
  Compound:
    nouns: compound | chemical | metabolite
    kinds:
      gas: methane | hydrogen | carbon dioxide
      acid: lactic acid | acetic acid
      carbohydrate: cellulose | starch | sucrose
  Environment:
    nouns: environment | niche | habitat
    kinds:
      aquatic site: hot spring | brine pool | lake
      food: cheese rind | sourdough | pickle
      waste site: compost heap | landfill | sewer
  Host:
    nouns: host | host organism
    kinds:
      mammal: cow | pig | mouse
      invertebrate: termite | oyster | bee
      plant: pea | tomato | vine
  Drug:
    nouns: antimicrobial | drug
    kinds:
      antibiotic: ampicillin | vancomycin | rifampicin
      antifungal: nystatin | fluconazole
      disinfectant: bleach | iodine
  Oxygen:
    nouns: oxygen requirement | oxygen preference
    kinds:
      aerobic: strictly aerobic | microaerophilic
      anaerobic: strictly anaerobic | aerotolerant
      flexible: facultatively anaerobic | facultatively aerobic
relations:
  consumes:
    from: Microbe
    to: Compound
    labels: has input | metabolizes | has carbon source
    flipped: metabolized by
    forward:
      roles: nutrient | substrate
      phrases: what $s feed on | the food of a $
      questions: what do $s feed on | what does a $ break down | what should I put in the medium for a $ | what fuels $s | what can a $ digest
      which: which %s does a $ feed on | what % do $s break down | which %s fuel a $
    backward:
      roles: consumer
      phrases: microbes that feed on $ | whatever breaks down $
      questions: what feeds on $ | what breaks down $ | what can live off $ | what digests $ | which bugs would get rid of $
      which: which %s feed on $ | what % breaks down $ | which %s live off $
  produces:
    from: Microbe
    to: Compound
    labels: produces | has metabolic output
    flipped: produced by
    forward:
      roles: product
      phrases: what $s give off | the waste products of a $
      questions: what does a $ give off | what do $s make | what builds up in a $ culture | what does a $ excrete | what can I harvest from $s
      which: which %s does a $ make | what % do $s give off | which %s come from a $
    backward:
      roles: producer
      phrases: microbes that make $ | whatever gives off $
      questions: what makes $ | what gives off $ | what should I culture to get $ | where is the $ coming from | which bugs excrete $
      which: which %s make $ | what % gives off $ | which %s release $
  habitat:
    from: Microbe
    to: Environment
    labels: has habitat | located in
    flipped: habitat of
    forward:
      roles: niche
      phrases: where $s grow | the usual home of a $
      questions: where do $s grow | where can I isolate a $ | where does a $ thrive | what places harbour $s | where should I sample for a $
      which: in which %s do $s grow | what % harbours a $ | which %s suit $s
    backward:
      roles: inhabitant
      phrases: the flora of a $ | microbes growing in $s
      questions: what grows in a $ | what could I isolate from $s | what colonises a $ | what would a swab of a $ show | what thrives in $s
      which: which %s grow in a $ | what % colonises $s | which %s turn up in a $
  pathogen:
    from: Microbe
    to: Host
    labels: pathogen of | parasite of
    flipped: has pathogen
    forward:
      roles: victim
      phrases: the hosts a $ sickens | whatever falls ill from $s
      questions: what does a $ make ill | who gets sick from $s | what do $s infect | what is a $ dangerous to | what does a $ attack
      which: which %s does a $ sicken | what % is harmed by $s | which %s fall ill from a $
    backward:
      roles: pathogen
      phrases: germs that sicken a $ | whatever infects $s
      questions: what makes a $ ill | what infects $s | why is my $ sick | which germs harm a $ | what is dangerous to $s
      which: which %s sicken $s | what % infects a $ | which %s are harmful to a $
  mutualist:
    from: Microbe
    to: Host
    labels: mutualistically interacts with | symbiont of
    flipped: has symbiont
    forward:
      roles: partner
      phrases: the hosts a $ helps | whatever benefits from $s
      questions: who benefits from a $ | what do $s help | what does a $ partner with | who is better off carrying $s | what is a $ good for living in
      which: which %s benefit from $s | what % does a $ help | which %s partner with a $
    backward:
      roles: symbiont
      phrases: the friendly microbes of a $ | germs that help $s
      questions: which germs help a $ | what are the good bugs in $s | what lives in harmony with a $ | what would be a probiotic for $s | what microbes does a $ rely on
      which: which %s help a $ | what % is good for $s | on which %s does a $ rely
  resistant:
    from: Microbe
    to: Drug
    labels: has resistance to | not susceptible to
    flipped: ineffective against
    forward:
      roles: resistance
      phrases: drugs that fail on a $ | what $s shrug off
      questions: what doesn't work on a $ | what do $s shrug off | what can a $ survive | what is useless against $s | which drugs won't touch a $
      which: which %s fail against $s | what % does a $ survive | which %s don't kill a $
    backward:
      phrases: germs that survive $ | whatever shrugs off $
      questions: what survives $ | what does $ not kill | what still grows on $ plates | what is $ useless against | what withstands $
      which: which %s survive $ | what % withstands $ | which %s are not killed by $
  susceptible:
    from: Microbe
    to: Drug
    labels: susceptible to | growth negatively regulated by
    flipped: negatively regulates growth of
    forward:
      phrases: drugs that kill a $ | whatever wipes out $s
      questions: what kills a $ | how do I get rid of $s | what works against a $ | what stops $s growing | what clears a $
      which: which %s kill $s | what % works on a $ | which %s stop a $
    backward:
      roles: spectrum
      phrases: germs killed by $ | whatever $ wipes out
      questions: what does $ kill | what does $ work on | what does $ cover | what dies in $ | what can I clear with $
      which: which %s does $ kill | what % dies in $ | which %s respond to $
  oxygen:
    from: Microbe
    to: Oxygen
    labels: has quality | has phenotype
    flipped: phenotype of
    forward:
      roles: oxygen need
      phrases: how much air a $ needs | the oxygen tolerance of $s
      questions: does a $ need air | can $s grow without oxygen | how much air do $s want | should I seal the jar for a $ | how does a $ cope with oxygen
      which: which % does a $ have | what % do $s show | which % describes a $
    backward:
      phrases: microbes that are $ | the $ germs
      questions: what is $ | which bugs are $ | what grows as a $ culture | name something $ | what is classed as $
      which: which %s are $ | what % is $ | which %s count as $
  engulfs:
    from: Microbe
    to: Microbe
    labels: preys on | acquires nutrients from
    flipped: preyed upon by
    forward:
      roles: prey
      phrases: the microbes a $ swallows | whatever $s hunt
      questions: what does a $ swallow | what do $s hunt | which germs does a $ graze on | what gets engulfed by $s | what falls victim to a $
      which: which %s does a $ swallow | what % do $s hunt | which %s get engulfed by a $
    backward:
      roles: predator
      phrases: the hunters of a $ | whatever swallows $s
      questions: what swallows a $ | what hunts $s | what grazes on $s | which microbes engulf a $ | who are the natural enemies of $s
      which: which %s hunt $s | what % swallows a $ | which %s graze on $s
chains:
  - <pathogen +susceptible = what do I give an infected $ | what kills the germs that sicken $s
  - <pathogen +resistant = which drugs fail on infections in $s | what do the pathogens of a $ survive
  - <consumes +produces = what do microbes turn $ into | what is given off by bugs feeding on $
  - <habitat +produces = what do microbes make in a $ | what is given off by the flora of $s
  - <produces +oxygen = do the makers of $ need air | how much oxygen do bugs that give off $ want
  - <mutualist +consumes = what do the good bugs of a $ digest | what feeds the symbionts of $s
  - <susceptible +mutualist = who loses helpful microbes to $ | which hosts rely on germs that $ kills
  - +produces <consumes = what lives off the waste of a $ | who feeds on what $s make
  - +habitat <habitat ! = what grows alongside a $ | what else lives where $s do
  - <engulfs +habitat = where do the hunters of a $ grow | where can I find something that swallows $s
words:
  - +produces <consumes = cross-feeder | downstream consumer
  - +consumes <consumes ! = competitor | nutrient rival
  - <consumes +produces = fermentation product | breakdown product
