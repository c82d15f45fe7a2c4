# Model-labelled wordings. The format is described in models/README.md.
classes:
  Camera:
    nouns: camera | imaging device
    kinds:
      film camera: rangefinder | view camera | twin-lens reflex
      digital camera: mirrorless camera | bridge camera | compact
      video camera: camcorder | action camera | cinema camera
  Part:
    nouns: part | component
    kinds:
      finder: optical viewfinder | electronic viewfinder
      mechanism: leaf shutter | reflex mirror | bellows unit
      electronic part: image sensor | stabiliser | flash
  Lens:
    nouns: lens | optic
    kinds:
      wide lens: fisheye | wide-angle lens
      long lens: telephoto | mirror lens
      special lens: macro lens | tilt-shift lens | anamorphic lens
  Subject:
    nouns: subject | genre
    kinds:
      nature photography: wildlife | landscape | night sky
      people photography: portraiture | street photography
      technical photography: architecture | close-up work
  Price:
    nouns: price band | price level
    kinds:
      cheap: budget | entry-level
      mid-priced: mid-range | enthusiast-level
      expensive: premium | top-end
relations:
  part:
    from: Camera
    to: Part
    labels: has component | has part | incorporates
    flipped: component of
    forward:
      roles: part
      phrases: the insides of a $ | what's built into $s
      questions: what's inside a $ | what is built into $s | what makes up a $ | what hardware does a $ come with | what would I find if I opened a $
      which: which %s are inside a $ | what % is built into a $ | which %s do $s come with
    backward:
      phrases: cameras with a $ | bodies that have $s
      questions: what has a $ | what comes with a $ built in | where would I find a $ | which bodies use $s | I need a $ what should I look at
      which: which %s have a $ | what % comes with a $ | which %s use $s
  lacks:
    from: Camera
    to: Part
    labels: lacks part | has omitted component | devoid of
    flipped: omitted from
    forward:
      phrases: what a $ does without | the hardware missing from $s
      questions: what doesn't a $ have | what is missing from a $ | what do $s do without | what do I give up with a $ | what is left out of $s
      which: which %s does a $ not have | what % is missing from a $ | which %s are left out of $s
    backward:
      phrases: cameras with no $ | bodies without $s
      questions: what has no $ | what works without a $ | which bodies drop the $ | what does away with $s | what doesn't come with a $
      which: which %s have no $ | what % works without a $ | which %s do away with $s
  mounts:
    from: Camera
    to: Lens
    labels: compatible with | accepts optic | has mountable lens
    flipped: mountable on
    forward:
      roles: lens option
      phrases: the glass that fits a $ | lenses for $s
      questions: what fits on a $ | what glass can I use with a $ | what can I put on the front of a $ | what do $s take | what attaches to a $
      which: which %s fit a $ | what % can I put on a $ | which %s work with $s
    backward:
      phrases: cameras that take a $ | bodies for $s
      questions: what does a $ fit | what can I put a $ on | which bodies take $s | what works with my $ | what will a $ attach to
      which: which %s take a $ | what % does a $ fit | which %s work with $s
  rejects:
    from: Camera
    to: Lens
    labels: incompatible with | cannot mount | has unsupported optic
    flipped: unsupported on
    forward:
      phrases: the glass that won't fit a $ | lenses unusable on $s
      questions: what won't fit a $ | what glass can't I use on a $ | what doesn't work with $s | which lenses are wasted money for a $ owner | what won't attach to a $
      which: which %s won't fit a $ | what % can't go on a $ | which %s don't work with $s
    backward:
      phrases: cameras that can't take a $ | bodies that refuse $s
      questions: what won't a $ fit | what can't take a $ | where is a $ unusable | which bodies refuse $s | what doesn't work with my $
      which: which %s can't take a $ | what % won't a $ fit | which %s refuse $s
  use:
    from: Camera
    to: Subject
    labels: has intended application | has function | optimised for
    flipped: application of
    forward:
      roles: speciality
      phrases: what a $ is good at | the things people shoot with $s
      questions: what is a $ good for | what do people shoot with a $ | why buy a $ | where do $s shine | what pictures suit a $
      which: which %s is a $ good for | what % do people shoot with $s | which %s suit a $
    backward:
      phrases: cameras for $ | bodies that are good at $
      questions: what should I shoot $ with | which body is good for $ | what do pros carry for $ | what camera do I buy for $ | what handles $ well
      which: which %s are good for $ | what % should I buy for $ | which %s handle $
  needs:
    from: Subject
    to: Lens
    labels: requires optic | has recommended lens | has instrument
    flipped: recommended for
    forward:
      roles: lens choice
      phrases: the glass for $ | lenses that suit $
      questions: what glass do I need for $ | what focal length suits $ | what goes on the front for $ | which lens do I pack for $ | what glass does $ call for
      which: which % suits $ | what %s do I pack for $ | which % does $ call for
    backward:
      phrases: what a $ is for | genres shot through $s
      questions: what is a $ for | when would I reach for a $ | what do people shoot through $s | what calls for a $ | why carry a $
      which: which %s call for a $ | what % is a $ best at | which %s are shot through $s
  price:
    from: Camera
    to: Price
    labels: has cost category | has market segment | has quality
    flipped: cost category of
    forward:
      roles: price
      phrases: how dear a $ is | the cost of $s
      questions: how expensive is a $ | are $s cheap | what will a $ set me back | how pricey are $s | can I afford a $
      which: what % is a $ in | which % do $s sell in | which % does a $ fall into
    backward:
      phrases: $ cameras | bodies priced as $
      questions: what is $ | what can I get that's $ | what sells at $ prices | show me something $ | what's at the $ end of the shop
      which: which %s are $ | what % sells at $ prices | any $ %s
  replaced:
    from: Camera
    to: Camera
    transitive: true
    labels: supersedes | successor of | has technological predecessor
    flipped: superseded by
    forward:
      roles: predecessor
      phrases: what the $ replaced | the cameras pushed out by $s
      questions: what did the $ replace | what did people use before $s | what did the $ kill off | what came before the $ | what did $s make obsolete
      which: which % did the $ replace | what %s came before $s | which % did $s push out
      deep: every generation before the $ | what came before the $ all the way back
    backward:
      roles: successor
      phrases: what replaced the $ | the cameras that pushed out $s
      questions: what replaced the $ | what came after $s | what killed off the $ | what did $ owners move to | what made $s obsolete
      which: which % replaced the $ | what %s came after $s | which % took over from the $
      deep: every generation since the $ | what followed the $ right up to today
chains:
  - <use +price = how expensive are cameras for $ | what will a body for $ set me back
  - +needs <mounts = which bodies take the glass for $ | what fits the lenses that suit $
  - +mounts <needs = what can I shoot with the lenses that fit a $ | genres covered by the glass for $s
  - +rejects <needs = which genres need glass that won't fit a $ | what calls for lenses unusable on $s
  - <price +part = what's inside $ cameras | hardware in bodies priced as $
  - <lacks +use = what are cameras with no $ good for | what do people shoot with bodies without $s
  - <replaced +lacks = what is missing from the successor of the $ | what does the camera that replaced $s do without
  - +replaced +mounts = what glass fits the camera the $ replaced | lenses for the predecessor of $s
  - +use <use ! = what else is good at the same things as a $ | other cameras for what $s shoot
  - <mounts +price = how pricey are bodies that take a $ | cost of cameras for $s
words:
  - +use <use ! = rival | competitor
  - <use +price = camera budget
  - +replaced +mounts = legacy lens
