# Model-labelled wordings. The format is described in models/README.md.
classes:
  Concept:
    nouns: concept | term | descriptor | subject heading | entry
    names: salt glaze | Coastal Wetlands | hand tools | running stitch | C-20417
  Scheme:
    nouns: concept scheme | thesaurus | vocabulary | taxonomy
    names: Crafts Thesaurus | LANDVOC | Subject Headings for Small Museums | Soil Terms 2020
  Collection:
    nouns: collection | group | facet
    names: materials by origin | Finishing Techniques | Group 12 | things that float
  Source:
    nouns: source | document | reference work
    names: A Potter's Dictionary | Hallam 1987 | ISO 14688 | Field Notes on Grasses
  text:
    names: 04.21.7 | marshland | QX12 | a thin glassy coating | tacking
relations:
  broader:
    from: Concept
    to: Concept
    labels: broader | has broader | broader term | broader concept | parent concept
    flipped: narrower | has narrower | narrower term | narrower concept
    forward:
      roles: broader term | parent | broader concept | umbrella term | hypernym | parent category
      phrases: the heading that $ falls under | the concept one level above $ | what $ is a kind of | terms more general than $
      questions: what does $ come under | what is broader than $ | $ is a type of what | under which heading is $ filed | go up one level from $ | $ is narrower than what
    backward:
      roles: narrower term | child | subcategory | narrower concept | hyponym | subdivision
      phrases: kinds of $ | the terms filed under $ | concepts more specific than $ | the varieties of $
      questions: what types of $ are there | what is narrower than $ | how is $ broken down | what falls under $ | drill down into $ | $ is broader than what
    sameTarget: the sibling terms of $ | other concepts under the same heading as $ | terms that share a parent with $
    sameSource: the other parents of the terms under $ | headings that share a narrower term with $
  related:
    from: Concept
    to: Concept
    symmetric: true
    labels: related | has related | related term | associated concept
    forward:
      roles: related term | associated concept | cross reference
      phrases: the concepts related to $ | terms associated with $ | whatever is connected with $
      questions: what is $ related to | what goes with $ | see also for $ | which topics have to do with $ | what else should I look up besides $
    backward:
      phrases: the entries that cross-refer to $ | terms listing $ as related | concepts with an associative link to $
      questions: which entries cross-refer to $ | what is associated with $ | where is $ given as a related term | which terms tie in with $
  exactMatch:
    from: Concept
    to: Concept
    symmetric: true
    labels: exact match | has exact match | equivalent concept | maps exactly to
    forward:
      roles: exact match | equivalent | counterpart | mapping
      phrases: the concept that $ maps to | the external term identical to $ | whatever corresponds to $ in other vocabularies
      questions: what does $ map to | which outside concept is the same as $ | what is $ aligned with | $ corresponds to what elsewhere | what can stand in for $ in another thesaurus
    backward:
      phrases: the concepts mapped to $ | terms aligned with $ | entries that match $ exactly
      questions: what is mapped onto $ | which of our terms equals $ | which entry matches $ | what has been reconciled to $
  inScheme:
    from: Concept
    to: Scheme
    labels: in scheme | is in scheme | belongs to vocabulary | concept scheme
    flipped: has concept | contains term | includes
    forward:
      roles: scheme | thesaurus | vocabulary
      phrases: the thesaurus that $ belongs to | the vocabulary containing $ | whichever scheme lists $
      questions: which thesaurus is $ in | what vocabulary has $ | $ is part of which scheme | in what taxonomy would I find $
    backward:
      roles: concept | term | entry
      phrases: the terms in $ | all the concepts that $ contains | headings listed by $
      questions: what is in $ | list the terms of $ | which concepts make up $ | what entries does $ hold
    sameTarget: other terms in the same thesaurus as $ | concepts that share a scheme with $
  topConcept:
    from: Scheme
    to: Concept
    labels: has top concept | top concept | top term | highest level concept
    flipped: top concept of | is top concept in scheme | root of
    forward:
      roles: top concept | root | top term | main heading
      phrases: the concepts at the top of $ | the top level categories in $ | the terms that $ starts from
      questions: what is at the top of $ | what are the main branches in $ | where do I start browsing $ | which headings form the first level of $
    backward:
      phrases: the scheme headed by $ | the thesaurus with $ at its root | vocabularies where $ is a top term
      questions: which scheme has $ at the top | $ is a root of what | which hierarchy does $ head | where is $ a first level heading
    sameSource: the other top terms beside $ | the fellow roots of $
  member:
    from: Collection
    to: Concept
    labels: member | has member | collection member | groups
    flipped: member of | in collection | in facet
    forward:
      roles: member | item
      phrases: the concepts grouped in $ | the terms collected under $ | everything gathered in $
      questions: what is in the group $ | which terms does $ bring together | who or what belongs to $ | $ consists of which concepts
    backward:
      roles: collection | group | facet
      phrases: the collections that include $ | the facet $ is placed in | groupings containing $
      questions: which collection is $ in | $ is a member of what | how is $ grouped | what facet holds $
    sameSource: terms grouped together with $ | the other members of the collection $ is in | concepts in the same facet as $
  source:
    from: Concept
    to: Source
    labels: source | bibliographic citation | has source | taken from
    flipped: source of | cited for | attests
    forward:
      roles: source | reference | citation | authority
      phrases: the works cited for $ | the book $ was taken from | the literature backing $
      questions: where does the term $ come from | what is cited for $ | on whose authority is $ included | where is $ attested | bibliography for $
    backward:
      phrases: the terms taken from $ | entries citing $ | concepts that rest on $
      questions: which terms came from $ | what is $ cited for | which entries rely on $ | what was drawn from $
    sameTarget: terms with the same source as $ | other entries from the work cited for $
  definition:
    from: Concept
    to: text
    labels: definition | has definition | scope note | description
    forward:
      roles: definition | meaning | explanation | sense
      phrases: what $ means | the text explaining $ | how $ is defined
      questions: what is $ | what does $ mean | define $ | what is understood by $ | explain the term $ | tell me about $
    backward:
      phrases: the term defined as $ | the concept meaning $
      questions: what is the word for $ | which concept is described as $
  prefLabel:
    from: Concept
    to: text
    labels: pref label | preferred label | preferred term | authorised heading
    forward:
      roles: preferred label | official name | standard term | preferred name
      phrases: the proper name for $ | the authorised form of $ | the wording recommended for $
      questions: what is $ properly called | which wording should I use for $ | how is $ officially named | what is the accepted term for $
    backward:
      phrases: the concept officially called $ | the entry headed $
      questions: which concept has the preferred name $ | $ is the official label of what
  altLabel:
    from: Concept
    to: text
    labels: alt label | alternative label | used for | non preferred term | synonym
    forward:
      roles: synonym | alias | variant | alternative name
      phrases: other words for $ | the names $ also goes by | variant spellings of $
      questions: what else is $ called | $ is also known as what | is there another way to say $ | $ aka | under what other names might I meet $
    backward:
      phrases: the concept also known as $ | the term that has $ as a synonym
      questions: $ is another name for what | what is sometimes called $ | which entry does the variant $ lead to
  notation:
    from: Concept
    to: text
    labels: notation | code | class number | has notation
    forward:
      roles: notation | code | identifier | classmark | symbol
      phrases: the code assigned to $ | the number that stands for $
      questions: how is $ coded | what number is $ classed at | which symbol stands for $ | $ code
    backward:
      phrases: the concept coded $ | the term with notation $
      questions: what does the code $ stand for | which concept is numbered $ | look up classmark $
chains:
  - <broader +definition = explain each kind of $ | what do the terms under $ mean | $ subtypes defined
  - +broader +broader = what is two levels up from $ | the heading above $ falls under what
  - +exactMatch +inScheme = which other vocabularies is $ mapped into | what thesauri have an equivalent of $
  - +topConcept <broader = what is on the second level of $ | how are the main headings of $ split up
  - +member +notation = codes for everything in the group $ | $ members classmarks
  - +related +altLabel = other names for things associated with $ | what else are the terms related to $ called
  - <notation +broader +definition = what does the heading above code $ mean | define the parent of whatever is numbered $
  - +broader <broader ! +definition = what do the other terms under the same heading as $ mean | define the siblings of $
  - <broader +exactMatch +inScheme = into which vocabularies are the kinds of $ mapped | schemes with equivalents for terms below $
  - <member +member ! +source = what is cited for the other terms grouped with $ | references for concepts in the same facet as $
  - <source +broader +notation = codes of the headings above terms taken from $ | for entries citing $, how are their parents numbered
  - <altLabel <broader +prefLabel = official names of the kinds of the thing also known as $
  - +topConcept <broader +related +definition = define whatever is related to the second level terms of $
words:
  - +broader <broader ! = sibling | sibling term | coordinate term
  - +broader +broader = grandparent | grandparent term
  - <broader <broader = grandchild
