# Model-labelled wordings. The format is described in models/README.md.
classes:
  Assay:
    nouns: assay | test | method
    kinds:
      immunoassay: western blot | lateral flow test | radioimmunoassay
      nucleic acid assay: melt curve assay | northern blot | microarray assay
      enzyme assay: kinase assay | luciferase assay
      separation assay: gel shift assay | chromatography assay
  Analyte:
    nouns: analyte | target | substance
    kinds:
      protein: albumin | ferritin | troponin
      metabolite: glucose | lactate | urea
      electrolyte: sodium | potassium | chloride
  Specimen:
    nouns: specimen | sample
    kinds:
      blood specimen: serum sample | plasma sample | dried blood spot
      swab: throat swab | nasal swab
      tissue specimen: needle biopsy | frozen section
  Device:
    nouns: instrument | device | machine
    kinds:
      optical instrument: plate reader | fluorometer | microscope
      separator: centrifuge | chromatograph
      heater: thermocycler | incubator
  Reagent:
    nouns: reagent | chemical
    kinds:
      stain: eosin | silver stain
      anticoagulant: heparin | citrate
      detergent: polysorbate | saponin
  Data:
    nouns: readout | result | data item
    kinds:
      scalar: titre | concentration | absorbance
      image: gel image | micrograph
      curve: spectrum | chromatogram
relations:
  measures:
    from: Assay
    to: Analyte
    labels: has analyte | is about | measures
    flipped: analyte of
    forward:
      roles: target | analyte
      phrases: what a $ detects | the substances picked up by $s
      questions: what does a $ detect | what do $s look for | what does a $ check | why would I order a $ | what can a $ quantify
      which: which %s does a $ detect | what % do $s look for | which %s show up in a $
    backward:
      roles: test
      phrases: tests for $ | the methods that detect $
      questions: how do I test for $ | what detects $ | how are $ levels checked | what should I run to see $ | what picks up $
      which: which %s detect $ | what % do I run for $ | which %s can quantify $
  input:
    from: Assay
    to: Specimen
    labels: has specified input | has evaluant
    flipped: is specified input of
    forward:
      roles: sample type
      phrases: the samples a $ runs on | what is collected for a $
      questions: what do I collect for a $ | what is a $ run on | what should I send the lab for a $ | what sample do $s take | what does the patient give for a $
      which: which %s is a $ run on | what % do I collect for a $ | which %s suit $s
    backward:
      phrases: tests run on a $ | the methods that accept $s
      questions: what can I run on a $ | what accepts $s | what can the lab do with a $ | how are $s analysed | what is a $ collected for
      which: which %s accept a $ | what % can be run on $s | which %s work with a $
  output:
    from: Assay
    to: Data
    labels: has specified output | generates data item
    flipped: is specified output of
    forward:
      roles: readout | result
      phrases: what a $ reports | the data from $s
      questions: what do I get back from a $ | what does a $ report | how do $ results come | what data do $s give | what is read off at the end of a $
      which: which % does a $ give | what %s come out of $s | as which % is a $ reported
    backward:
      phrases: tests that report a $ | the methods giving $s
      questions: what gives a $ | how do I get a $ | where do $s come from | what is reported as a $ | which experiment ends in a $
      which: which %s give a $ | what % yields $s | from which % do I get a $
  device:
    from: Assay
    to: Device
    labels: has participant | uses device
    flipped: participates in
    forward:
      roles: instrument
      phrases: the equipment for a $ | machines that run $s
      questions: what equipment does a $ need | what machine runs $s | what hardware do I book for a $ | what must be on the bench for a $ | what do I read a $ with
      which: which %s does a $ need | what % runs $s | on which % is a $ done
    backward:
      phrases: tests done with a $ | the methods that need $s
      questions: what is a $ for | what can I do with a $ | what needs a $ | what stops if the $ breaks | why would a lab buy $s
      which: which %s need a $ | what % is done on a $ | which %s rely on $s
  reagent:
    from: Assay
    to: Reagent
    labels: has reagent | realizes reagent role of
    flipped: reagent in
    forward:
      roles: reagent
      phrases: the chemicals for a $ | what is added during $s
      questions: what chemicals does a $ take | what do I add in a $ | what is in a $ kit | what do $s use up | what do I pipette for a $
      which: which %s go into a $ | what % is added in $s | which %s does a $ call for
    backward:
      phrases: tests that call for $ | the protocols using $
      questions: what calls for $ | what is $ used in | why do we stock $ | when do I add $ | what can't be run without $
      which: which %s call for $ | what % uses $ | in which %s is $ added
  interferes:
    from: Reagent
    to: Assay
    labels: interferes with | incompatible with
    flipped: has interferent
    forward:
      phrases: tests spoiled by $ | the methods $ throws off
      questions: what does $ spoil | what goes wrong with $ in the tube | which results does $ skew | when must I leave out $ | what can't tolerate $
      which: which %s does $ spoil | what % is thrown off by $ | which %s fail with $ present
    backward:
      roles: interferent
      phrases: whatever spoils a $ | the chemicals to keep out of $s
      questions: what spoils a $ | what must be kept out of $s | what skews a $ | why is my $ giving false results | what can a $ not tolerate
      which: which %s ruin a $ | what % throws off $s | which %s must stay out of a $
  preceded:
    from: Assay
    to: Assay
    transitive: true
    labels: preceded by | temporally follows
    flipped: precedes
    forward:
      roles: prerequisite
      phrases: the test before a $ | what has to be run ahead of $s
      questions: what comes before a $ | what do I run ahead of a $ | what must be done prior to $s | what screen does a $ confirm | what is a $ a follow-up to
      which: which % comes before a $ | what %s are run ahead of $s | which % does a $ confirm
      deep: list every test on the way to a $ | what comes before a $ right back to the start
    backward:
      roles: follow-up
      phrases: the test after a $ | whatever confirms $s
      questions: what comes after a $ | what do I run next after a $ | how is a $ confirmed | what follows $s | what is the next step once a $ is done
      which: which % follows a $ | what %s confirm $s | which % is next after a $
      deep: list all tests downstream of a $ | what follows a $ at any later point
  contains:
    from: Specimen
    to: Analyte
    labels: has part | has grain
    flipped: part of
    forward:
      roles: constituent
      phrases: the substances in a $ | what $s contain
      questions: what is in a $ | what do $s contain | what is present in a $ | what could be extracted from a $ | what turns up in $s
      which: which %s are in a $ | what % is present in $s | which %s does a $ hold
    backward:
      phrases: samples containing $ | the specimens where $ occurs
      questions: what contains $ | where is $ present | which samples have $ in them | what could I extract $ from | where does $ turn up
      which: which %s contain $ | what % has $ in it | in which %s is $ present
chains:
  - <measures +input = what do I collect to test for $ | which sample is needed to check $
  - <measures +device = what machine do I need to detect $ | equipment for measuring $
  - <measures <interferes = what throws off a test for $ | which chemicals skew $ results
  - <input +output = what results can I get from a $ | what data come from tests on $s
  - <device +measures = what can a $ detect | which substances are tested with $s
  - <preceded +reagent = what chemicals does the follow-up to a $ take | reagents for the test after a $
  - +preceded +input = what sample does the test before a $ need | what is collected for the screen ahead of $s
  - <reagent +device = which machines run tests that use $ | equipment for protocols calling for $
  - +measures <measures ! = what can I run instead of a $ | what else detects the same thing as $s
  - <measures +output = how is a test for $ reported | what readout do I get when checking $
words:
  - +measures <measures ! = alternative test | orthogonal method
  - <measures +input = test sample | required specimen
  - <measures +device = detector | analyser
