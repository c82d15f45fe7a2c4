# Model-labelled wordings. The format is described in models/README.md.
classes:
  Instrument:
    nouns: instrument | musical instrument
    kinds:
      string instrument: violin | cello | lute | harp
      woodwind: clarinet | bassoon | flute
      brass instrument: trumpet | trombone | tuba
      percussion instrument: marimba | snare drum
  Part:
    nouns: part | component
    kinds:
      sound source: reed | string | drumhead
      resonator: bell | soundboard
      control: valve | fret | pedal
  Technique:
    nouns: technique | playing method
    kinds:
      string technique: bowing | plucking | strumming
      wind technique: tonguing | overblowing
      striking technique: rolling | hammering
  Ensemble:
    nouns: ensemble | group
    kinds:
      orchestra: symphony orchestra | chamber orchestra
      band: brass band | jazz band | marching band
      small ensemble: string quartet | wind quintet
  Register:
    nouns: register | pitch range
    kinds:
      high: sopranino | soprano
      middle: alto | tenor
      low: baritone | bass | contrabass
relations:
  part:
    from: Instrument
    to: Part
    labels: has part | has component | has proper part
    flipped: part of
    forward:
      roles: part
      phrases: the pieces of a $ | what $s are built from
      questions: what is a $ built from | what pieces make up a $ | what will I find on a $ | what are the bits of $s called | what does a maker fit to a $
      which: which %s are on a $ | what % does a $ come with | which %s make up $s
    backward:
      phrases: instruments with a $ | anything fitted with $s
      questions: what has a $ | where would I find a $ | what is built with $s | what does a $ belong to | what comes with $s
      which: which %s have a $ | what % is fitted with $s | which %s come with a $
  lacks:
    from: Instrument
    to: Part
    labels: lacks part | devoid of | has no component
    flipped: missing from
    forward:
      phrases: what a $ does without | the pieces absent from $s
      questions: what doesn't a $ have | what is missing on a $ | what do $s do without | what won't I find on a $ | what is a $ built without
      which: which %s does a $ not have | what % is missing from $s | which %s do $s do without
    backward:
      phrases: instruments with no $ | anything built without $s
      questions: what has no $ | what works without a $ | what can I play that has no $s | where is the $ absent | what doesn't need $s
      which: which %s have no $ | what % works without $s | which %s don't need a $
  vibrator:
    from: Instrument
    to: Part
    labels: has primary vibrator | has sound generator | has oscillating element
    flipped: sound generator of
    forward:
      roles: sound source
      phrases: what vibrates in a $ | the thing that makes $s sound
      questions: what vibrates in a $ | what makes the noise in a $ | where does the tone of a $ start | what sets the air moving in $s | what actually sounds in a $
      which: which % vibrates in a $ | what % makes a $ sound | which %s produce the tone of $s
    backward:
      phrases: instruments that sound through a $ | anything voiced by $s
      questions: what gets its sound from a $ | what speaks through a $ | where does a $ make the note | what relies on vibrating $s | what is voiced by a $
      which: which %s sound through a $ | what % gets its tone from $s | which %s are voiced by a $
  technique:
    from: Instrument
    to: Technique
    labels: has function realized in | played by means of | has excitation method
    flipped: excitation method of
    forward:
      roles: technique
      phrases: the way a $ is played | what players do to $s
      questions: how do you play a $ | how do I get a note out of a $ | what do players do with $s | what must I practise on a $ | how are $s sounded
      which: which %s work on a $ | what % do I learn for the $ | which %s do $ players use
    backward:
      phrases: instruments played by $ | anything that responds to $
      questions: what is played by $ | where is $ used | what can I try $ on | what responds to $ | what needs $ to sound
      which: which %s are played by $ | what % calls for $ | which %s respond to $
  ensemble:
    from: Instrument
    to: Ensemble
    labels: member of | participates in | has typical ensemble
    flipped: has member
    forward:
      roles: ensemble
      phrases: the groups that use a $ | line-ups with $s
      questions: where can I play the $ | who needs a $ player | what can I join with a $ | which line-ups include $s | where would I hear a $
      which: which %s use a $ | what % can I join with a $ | which %s have a seat for $s
    backward:
      phrases: the line-up of a $ | instruments heard in $s
      questions: what plays in a $ | what makes up a $ | what will I hear in $s | what's the line-up of a $ | what could I learn to get into a $
      which: which %s play in a $ | what % does a $ need | which %s are heard in $s
  register:
    from: Instrument
    to: Register
    labels: has tessitura | has quality | has pitch range
    flipped: tessitura of
    forward:
      roles: range
      phrases: how high a $ plays | the pitch of $s
      questions: how high does a $ go | how low is a $ | is a $ deep or shrill | where does a $ sit in pitch | what voice do $s take
      which: what % is a $ | which % do $s play in | which % does a $ cover
    backward:
      phrases: $ instruments | anything pitched $
      questions: what plays $ | what sounds $ | what takes the $ line | what is pitched $ | what sits in the $ range
      which: which %s are $ | what % plays the $ line | which %s are pitched $
  ancestor:
    from: Instrument
    to: Instrument
    transitive: true
    labels: develops from | has historical precursor | derives from
    flipped: precursor of
    forward:
      roles: forerunner
      phrases: what the $ grew out of | the older form of $s
      questions: what did the $ grow out of | what did people play before the $ | what is the $ based on | what turned into the $ | what's the older form of a $
      which: which % became the $ | what % is the $ based on | which %s led to $s
      deep: what does the $ ultimately go back to | all ancestors of the $ back to the earliest
    backward:
      roles: successor
      phrases: what the $ turned into | later forms of $s
      questions: what did the $ turn into | what grew out of the $ | what is the modern form of a $ | what did $s lead to | what was modelled on the $
      which: which %s grew out of the $ | what % is modelled on a $ | which %s did $s become
      deep: every descendant of the $ down to today | what came from the $ over all the generations
  doubles:
    from: Instrument
    to: Instrument
    symmetric: true
    labels: commonly doubled with | has doubling instrument | shares player with
    forward:
      roles: double
      phrases: what $ players also play | second instruments for a $ player
      questions: what else do $ players play | what's an easy switch from the $ | what do I pick up after the $ | what does a $ player swap to mid-show | what shares a chair with the $
      which: which %s do $ players also play | what % is an easy switch from a $ | which % shares a chair with the $
    backward:
      phrases: instruments whose players also play the $ | anything that pairs with a $ in one chair
      questions: whose players also play the $ | from what is the $ an easy switch | what do people play as well as the $ | who swaps to a $ mid-show | what is the $ a second instrument for
      which: players of which %s also play the $ | from what % is a $ an easy switch | which %s have the $ as a second instrument
chains:
  - <ensemble +technique = how are the instruments in a $ played | playing methods heard in $s
  - <ensemble +register = what ranges does a $ cover | how high do the instruments in $s go
  - <vibrator +ensemble = which groups use instruments that sound through a $ | where can I play something voiced by $s
  - +ensemble <ensemble ! = what plays alongside a $ | what sits in the same groups as $s
  - +ancestor +technique = how was the forerunner of the $ played | how did people sound what the $ grew out of
  - +doubles +register = how high are the other things $ players play | range of the doubles of a $
  - <technique +vibrator = what vibrates in instruments played by $ | what makes the noise in things that respond to $
  - <lacks +technique = how do you play instruments with no $ | techniques for anything built without $s
  - <register +part = what are $ instruments built from | pieces found on anything pitched $
  - <ancestor +ensemble = where are the successors of the $ heard | which groups use what the $ turned into
words:
  - +ensemble <ensemble ! = bandmate
  - +ancestor <ancestor ! = sister instrument
  - <ensemble +register = voice range
