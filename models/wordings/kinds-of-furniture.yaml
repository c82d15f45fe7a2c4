# Model-labelled wordings. The format is described in models/README.md.
classes:
  Furniture:
    nouns: piece of furniture | furniture item | furnishing
    kinds:
      seat: armchair | stool | sofa | bench
      table: desk | dining table | coffee table
      storage unit: wardrobe | bookcase | sideboard
      bed: bunk bed | daybed
  Part:
    nouns: part | element
    kinds:
      support: leg | backrest | armrest
      compartment: drawer | shelf
      fitting: hinge | castor | handle
  Material:
    nouns: material | stuff
    kinds:
      timber: oak | pine | walnut
      board: plywood | chipboard
      soft material: leather | linen | velvet
  Room:
    nouns: room | space
    kinds:
      living area: lounge | dining room | conservatory
      private room: bedroom | nursery
      work area: study | kitchen | workshop
  Activity:
    nouns: activity | use
    kinds:
      resting: sleeping | lounging
      working: writing | sewing
      entertaining: dining | card playing
  Size:
    nouns: size | size class
    kinds:
      small: tiny | compact
      medium: mid-sized | standard
      large: bulky | oversized
relations:
  part:
    from: Furniture
    to: Part
    labels: has part | has structural element | has component
    flipped: element of
    forward:
      roles: part
      phrases: the pieces of a $ | what $s are assembled from
      questions: what pieces make up a $ | what's in the flat pack for a $ | what are $s assembled from | what does a $ come with | what do I screw together to get a $
      which: which %s make up a $ | what % does a $ come with | which %s are on $s
    backward:
      phrases: furniture with a $ | anything that has $s
      questions: what has a $ | what comes with $s | where does a $ belong | what is built with a $ | what could this $ have come off
      which: which %s have a $ | what % comes with $s | which %s are built with a $
  lacks:
    from: Furniture
    to: Part
    labels: lacks part | has no element | without component
    flipped: absent in
    forward:
      phrases: what a $ does without | the pieces missing from $s
      questions: what doesn't a $ have | what is missing from a $ | what do $s do without | what won't I find on a $ | what is left off $s
      which: which %s does a $ not have | what % is missing from a $ | which %s are left off $s
    backward:
      phrases: furniture with no $ | anything without $s
      questions: what has no $ | what comes without $s | I don't want a $ what can I get | what gets by without a $ | where is the $ left off
      which: which %s have no $ | what % comes without $s | which %s do without a $
  frame:
    from: Furniture
    to: Material
    labels: has structural material | composed of | has carcass material
    flipped: structural material of
    forward:
      roles: frame material
      phrases: what a $ is built from | the carcass of $s
      questions: what is a $ made of | what do joiners build $s from | what's the frame of a $ | what do I buy to build a $ | what is a $ underneath its finish
      which: which % is a $ built from | what %s are $s made of | which % forms the frame of a $
    backward:
      phrases: $ furniture | things built from $
      questions: what can I build from $ | what is made of $ | what has a $ frame | what do joiners use $ for | what comes in solid $
      which: which %s are built from $ | what % has a $ frame | which %s can I make out of $
  cover:
    from: Furniture
    to: Material
    labels: has surface material | has covering | finished in
    flipped: covering of
    forward:
      roles: covering | finish
      phrases: what a $ is wrapped in | the outer layer of $s
      questions: what is a $ upholstered in | what's on the outside of a $ | what are $s veneered with | what is a $ faced with | what do I touch on a $
      which: which % is a $ wrapped in | what %s face $s | which % is on the outside of a $
    backward:
      phrases: furniture wrapped in $ | things faced with $
      questions: what is upholstered in $ | what has $ on the outside | what is veneered in $ | what gets wrapped in $ | what can I reface with $
      which: which %s are wrapped in $ | what % is faced with $ | which %s have $ on the outside
  room:
    from: Furniture
    to: Room
    labels: typically located in | has usual location | occurs in
    flipped: furnished with
    forward:
      roles: place
      phrases: where a $ goes | the rooms that have $s
      questions: where does a $ go | where should I put a $ | where in the house are $s | where does a $ belong | where do the movers take the $
      which: which % does a $ go in | what %s have $s | which % suits a $
    backward:
      phrases: the furniture of a $ | what stands in $s
      questions: what goes in a $ | how do I kit out a $ | what do I need for my $ | what stands in most $s | what belongs in the $
      which: which %s go in a $ | what % does a $ need | which %s are found in $s
  affords:
    from: Furniture
    to: Activity
    labels: affords | has function | has disposition realized in
    flipped: afforded by
    forward:
      roles: purpose
      phrases: what a $ is for | the things people do with $s
      questions: what is a $ for | what do people do at a $ | why would I buy a $ | how are $s used | what is a $ good for
      which: which %s is a $ good for | what % is a $ meant for | which %s do people use $s for
    backward:
      phrases: furniture for $ | anything meant for $
      questions: what do I need for $ | what is good for $ | what should I buy for $ | what is meant for $ | what do people use when $
      which: which %s are good for $ | what % do I need for $ | which %s are meant for $
  size:
    from: Furniture
    to: Size
    labels: has size value | has quality | has spatial extent
    flipped: size value of
    forward:
      roles: bulk
      phrases: how big a $ is | the footprint of $s
      questions: how big is a $ | how much space does a $ take | are $s large or small | how much floor does a $ eat | how bulky are $s
      which: what % is a $ | which % do $s come in | which % does a $ count as
    backward:
      phrases: $ furniture | pieces that are $
      questions: what is $ | I need something $ | what counts as $ | what fills a $ gap | which pieces run $
      which: which %s are $ | what % counts as $ | any $ %s
  matches:
    from: Furniture
    to: Furniture
    symmetric: true
    labels: coordinates with | forms set with | has companion piece
    forward:
      roles: companion piece
      phrases: what goes with a $ | pieces sold alongside $s
      questions: what goes with a $ | what should I put next to a $ | what is sold together with $s | what completes a $ | what looks right beside a $
      which: which %s go with a $ | what % looks right next to a $ | which %s are sold with $s
    backward:
      phrases: pieces that a $ goes with | anything completed by $s
      questions: what does a $ go with | what is a $ sold alongside | what does a $ complete | what would a $ look right beside | what are $s bought to match
      which: which %s does a $ go with | what % does a $ complete | which %s are $s sold alongside
chains:
  - <room +frame = what is $ furniture built from | frame materials of what stands in a $
  - <room +affords = what can people do with the furniture in a $ | what is the stuff in a $ for
  - <affords +room = where does furniture for $ go | which rooms are kitted out for $
  - <affords +size = how big is furniture for $ | how much space do things meant for $ take
  - +matches +cover = what are the pieces that go with a $ upholstered in | finish of the companions of $s
  - +room <room ! = what else goes in the same room as a $ | what shares a room with $s
  - <lacks +affords = what is furniture with no $ for | uses of anything without $s
  - <cover +room = where does furniture wrapped in $ go | rooms for things faced with $
  - <size +part = what pieces make up $ furniture | parts of anything $
  - <part +frame = what is furniture with $s built from | frames of things that have a $
words:
  - +room <room ! = neighbouring piece
  - <room +cover = room finish
  - +affords <affords ! = alternative piece
