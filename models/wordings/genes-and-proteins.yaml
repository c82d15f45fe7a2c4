# Model-labelled wordings. The format is described in models/README.md.
classes:
  Gene:
    nouns: gene | locus | genetic element
    names: BRCA1 | sonic hedgehog | ENSG00000141510 | lacZ | white
  Protein:
    nouns: protein | gene product | polypeptide
    names: p53 | Q9Y6K9 | heat shock protein 70 | tyrosine-protein kinase ABL1
  Chromosome:
    nouns: chromosome | linkage group
    names: chr17 | chromosome X | 2L | NC_000011
  Pathway:
    nouns: pathway | biological process | signalling cascade
    names: glycolysis | Wnt signalling | R-HSA-109581 | DNA mismatch repair
  Tissue:
    nouns: tissue | anatomical site | cell type
    names: liver | cerebral cortex | brown fat | UBERON_0002048
  Expression:
    nouns: expression record | expression measurement | expression call
    names: EXP-20431 | run 7 sample 12 | gx_88a
  number:
    names: 393 | 1863 | 70
  date:
    names: 1994-10-07 | 2003 | June 2016
relations:
  encodes:
    from: Gene
    to: Protein
    labels: encodes | has gene product | codes for | translated to
    flipped: encoded by | product of | coding gene
    forward:
      roles: product | protein | gene product
      phrases: the protein $ codes for | what $ is translated into | the proteins made from $
      questions: what does $ code for | which protein comes from $ | $ is the blueprint for what | what does $ produce
    backward:
      roles: gene | coding gene
      phrases: the gene that encodes $ | the locus behind $ | the stretch of dna coding for $
      questions: which gene makes $ | $ is the product of what | what holds the instructions for $ | gene for $
    sameSource: the other isoforms of $ | proteins made from the same gene as $
  activates:
    from: Protein
    to: Gene
    labels: activates | upregulates | positively regulates | induces transcription of
    flipped: activated by | upregulated by | has activator
    forward:
      roles: activation target
      phrases: the genes $ switches on | loci induced by $ | the genes whose transcription $ boosts
      questions: what does $ turn on | which genes go up because of $ | $ drives transcription of what | what is upregulated by $
    backward:
      roles: activator | inducer | positive regulator
      phrases: the factors that switch on $ | proteins that boost $ | whatever induces $
      questions: what turns $ on | $ is upregulated by what | which factors drive $ | what ramps up transcription of $
    sameTarget: the co-activators of $ | other factors that switch on the same genes as $
    sameSource: genes induced together with $ | other genes turned on by the activators of $
  represses:
    from: Protein
    to: Gene
    labels: represses | downregulates | negatively regulates | silences
    flipped: repressed by | has repressor | downregulated by
    forward:
      roles: repression target
      phrases: the genes $ shuts off | loci silenced by $ | the genes that $ keeps quiet
      questions: what does $ switch off | which genes are damped down by $ | $ suppresses what | what does $ hold in check
    backward:
      roles: repressor | silencer | negative regulator
      phrases: the proteins that shut down $ | whatever keeps $ off | factors suppressing $
      questions: what turns $ off | $ is silenced by what | what puts the brakes on $ | which factors dial down $
    sameSource: other genes silenced by the repressors of $ | genes that share a repressor with $
  phosphorylates:
    from: Protein
    to: Protein
    labels: phosphorylates | has substrate | kinase of | phosphorylation target
    flipped: phosphorylated by | substrate of | has kinase
    forward:
      roles: substrate | downstream target
      phrases: the proteins $ phosphorylates | whatever gets a phosphate from $ | proteins modified by $
      questions: what does $ phosphorylate | what does the kinase $ act on | $ adds phosphate to what | which proteins are phosphorylated by $
    backward:
      roles: kinase | upstream kinase
      phrases: the enzymes that phosphorylate $ | kinases acting on $ | whatever puts a phosphate on $
      questions: what phosphorylates $ | $ is a substrate of what | which kinase targets $ | what is $ phosphorylated by
    sameSource: other substrates of the kinase acting on $ | proteins that share a kinase with $
  ortholog:
    from: Gene
    to: Gene
    symmetric: true
    labels: ortholog | orthologous to | has orthologue | homolog
    flipped: ortholog of | orthologous to
    forward:
      roles: ortholog | homologue | counterpart
      phrases: the equivalents of $ in other species | genes orthologous to $ | the versions of $ in other organisms
      questions: what matches $ in other species | which genes are homologous to $ | $ corresponds to what in other genomes | $ orthologs
    backward:
      phrases: genes that have $ as an ortholog | the cross-species matches for $ | the genes homologous with $
      questions: what is $ the ortholog of | which genes map to $ across species | $ is the counterpart of what | whose homologue is $
  chromosome:
    from: Gene
    to: Chromosome
    labels: chromosome | located on | maps to | gene location
    flipped: contains gene | carries | has locus
    forward:
      roles: chromosome | genomic location
      phrases: the chromosome that carries $ | where $ sits in the genome | the chromosome $ maps to
      questions: where in the genome is $ | which chromosome is $ on | $ maps where | where does $ lie
    backward:
      roles: gene
      phrases: the genes on $ | loci carried by $ | everything mapped to $
      questions: what sits on $ | which genes does $ carry | $ harbours which loci | list the genes along $
    sameTarget: genes on the same chromosome as $ | the loci syntenic with $
  pathway:
    from: Protein
    to: Pathway
    labels: participates in | pathway | involved in | has biological process
    flipped: has participant | pathway component | involves
    forward:
      roles: pathway | process
      phrases: the processes $ takes part in | cascades involving $ | the pathways where $ plays a role
      questions: what is $ involved in | which processes need $ | $ plays a part in what | what does $ do in the cell
    backward:
      roles: component | participant | player
      phrases: the proteins involved in $ | the machinery of $ | everything that takes part in $
      questions: which proteins carry out $ | what takes part in $ | $ relies on which proteins | players in $
    sameTarget: proteins in the same pathway as $ | the other players in the processes of $
  measuredGene:
    from: Expression
    to: Gene
    labels: measured gene | expression of | for gene | has subject gene
    flipped: has expression | expression record | measured in
    forward:
      roles: gene
      phrases: the gene measured in $ | the locus that $ is about | the gene assayed in $
      questions: which gene does $ concern | what was quantified in $ | $ is a reading of which gene | what gene was assayed in $
    backward:
      roles: expression record | expression measurement
      phrases: the expression data for $ | readings taken for $ | measurements of $
      questions: what expression data is there on $ | which records measure $ | show readings for $ | $ was quantified in which assays
  tissue:
    from: Expression
    to: Tissue
    labels: tissue | observed in | has anatomical site | sample source
    flipped: site of expression | has measurement | tissue of
    forward:
      roles: tissue | sample site
      phrases: the tissue sampled for $ | where $ was observed | the site $ comes from
      questions: which tissue is $ from | where was $ measured | $ was sampled from what | what part of the body gave $
    backward:
      phrases: the readings taken in $ | expression records from $ | measurements made on $
      questions: what data do we have from $ | which readings came from $ | $ expression records | which assays sampled $
  length:
    from: Protein
    to: number
    labels: sequence length | amino acid count | has length | residues
    forward:
      roles: length | size | residue count
      questions: how long is $ | how many amino acids are in $ | how big is $ | $ has how many residues
    backward:
      phrases: proteins of $ amino acids | chains $ residues long
      questions: which protein is $ aa long | what has $ residues
  annotated:
    from: Gene
    to: date
    labels: last annotated | latest annotation date | date modified | last updated
    forward:
      roles: last update | latest annotation date
      questions: when was $ last revised | how fresh is the entry for $ | when did curators last touch $ | $ was last updated when
    backward:
      phrases: genes last revised in $ | loci last updated on $
      questions: which genes were last curated in $ | what had its latest update on $
chains:
  - <measuredGene +tissue = where is $ expressed | which tissues is $ active in | $ expression sites
  - <tissue +measuredGene = which genes are expressed in $ | what gets transcribed in $
  - +encodes +pathway = what processes is the gene $ involved in | pathways for the product of $
  - <encodes +chromosome = which chromosome codes for $ | where in the genome is the protein $ encoded
  - +activates +encodes = which proteins get made when $ switches its targets on | products of genes induced by $
  - <tissue +measuredGene +encodes = which proteins are made in $ | products of the genes active in $
  - <pathway <encodes +chromosome = on which chromosomes are the $ genes | the proteins of $ are encoded where in the genome
  - +represses <measuredGene +tissue = where are the genes $ silences expressed | tissues that express targets repressed by $
  - <encodes +ortholog +encodes = what proteins do orthologs of the gene for $ make | the protein $ in other species, going by gene orthology
  - <phosphorylates +phosphorylates ! +length = how long are the other substrates of the kinase that hits $ | sizes of proteins sharing a kinase with $
  - <pathway <encodes <measuredGene +tissue = in which tissues are the genes for $ proteins expressed | where in the body are the genes behind $ active
words:
  - <measuredGene +tissue = expression site
  - <encodes +encodes ! = isoform | splice variant
