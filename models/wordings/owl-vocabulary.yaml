# Model-labelled wordings. The format is described in models/README.md.
classes:
  Class:
    nouns: class | concept | term | category | entity type
    names: Vehicle | Legal Entity | Act of Measuring | K14 Built Structure | storage tank | Part | Musical Work | WaterBody | planned process | Thing With Parts
  Property:
    nouns: property | relation | predicate | attribute | object property | datatype property
    names: has owner | is part of | startDate | R27 was moved by | located in | serial number | depends on | has maximum load | knows | was replaced by
  Individual:
    nouns: individual | named individual | instance | thing | resource
    names: Lake Orta | Monday | kilogram | Acme Holdings | sample 0042 | Not Started | Ruth Adeyemi | EUR | North Gate Bridge | high priority
  Ontology:
    nouns: ontology | vocabulary | schema | module
    names: Harbour Ontology | BLDG Core | The Small Parts Vocabulary | geo-lite | Units and Measures | OMX | Upper Model 2 | Events Module | Who Knows Whom | An Ontology for Rivers and Lakes
  text:
    names: 1.4.2 | automobile | v3 draft | a container for liquids | 2021-06 release | owned by | anything that takes up space | firm | use with care | links a whole to its pieces
relations:
  subClassOf:
    from: Class
    to: Class
    labels: sub class of | subclass of
    forward:
      roles: superclass | parent class | parent | supertype | base class | generalisation | super class | parent category | hypernym
      phrases: the classes that $ specialises | what $ is a kind of | the class directly above $ | whatever $ inherits from | the more general class that $ falls under | the classes $ extends | what $ is a subclass of
      questions: what is $ a kind of | $ is a subclass of what | what does $ inherit from | which class does $ extend | where does $ sit in the hierarchy | what is one level up from $ | $ is a special case of what | what is more general than $ | what does $ fall under | which classes subsume $ | every $ is also a what | what broader category does $ belong under
    backward:
      roles: subclass | subtype | child class | specialisation | kind | subcategory | child | variety | sub class | derived class
      phrases: kinds of $ | types of $ | the sorts of $ | the classes that extend $ | whatever inherits from $ | the classes directly under $ | more specific forms of $ | $ subclasses
      questions: what kinds of $ are there | which types of $ exist | how is $ subdivided | what comes under $ | which classes specialise $ | what sorts of $ are distinguished | $ breaks down into what | list the different kinds of $ | what is a subclass of $ | what is more specific than $ | what inherits from $ | $ is the parent of which classes
    sameTarget: the sibling classes of $ | classes with the same parent as $ | the other classes under the superclass of $ | the classes that sit alongside $ in the hierarchy | $'s siblings
    sameSource: the other parents of the subclasses of $ | classes that share a subclass with $
  type:
    from: Individual
    to: Class
    labels: type
    forward:
      roles: type | class | category | classification
      phrases: the class that $ belongs to | what $ is an instance of | the kind of thing $ is | the classes $ is a member of | whatever $ is classified as | the sort of entity that $ is
      questions: what kind of thing is $ | $ is an instance of what | which class does $ belong to | how is $ classified | what sort of entity is $ | $ is a what | what is $ an example of | what type is $ | what does $ count as | what is $ typed as
    backward:
      roles: instance | member | individual
      phrases: all $ | every $ | the things of type $ | the individuals classed as $ | anything that is a $ | the known $ instances | everything typed as $
      questions: list all $ | which $ are there | show me every $ | what $ do we have | name the $ in the data | which things are a $ | give me all the $ | what is an instance of $ | which $ exist | enumerate the $ | are there any $ on record and which | what belongs to the class $
    sameTarget: other things of the same type as $ | individuals in the same class as $ | everything else classified like $ | the fellow instances of $
    sameSource: the other types of things that are a $ | classes that share an instance with $
  domain:
    from: Property
    to: Class
    labels: domain
    forward:
      roles: domain | subject type | source class | subject class
      phrases: the class that $ applies to | the kind of thing that can have $ | the class $ is declared on | whatever can be the subject of $ | the class that $ starts from | the types that carry $
      questions: what does $ apply to | which class has the property $ | what can be the subject of $ | on what can I use $ | $ is an attribute of what | what kind of thing can have $ | which class is $ declared on | what goes on the left of $ | $ describes which sort of entity | what does $ link from
    backward:
      roles: property | attribute | field | outgoing relation | slot
      phrases: the properties that apply to $ | properties with domain $ | the attributes a $ can have | relations going out of $ | the predicates declared on $ | the fields available for $ | $ properties
      questions: what properties does $ have | what can be said about a $ | which attributes can a $ carry | which relations start from $ | what can I record for a $ | which predicates take $ as their subject | $ is the domain of what | what fields are there on $ | how can I describe a $ | which properties have $ as domain
    sameTarget: properties with the same domain as $ | the other attributes of the class that has $ | other predicates declared on the same class as $ | relations that share their subject type with $
  range:
    from: Property
    to: Class
    labels: range
    forward:
      roles: range | value type | target class | object type | expected type | codomain
      phrases: the class that $ points to | the kind of value $ takes | whatever can be the object of $ | the type expected for $ | the class at the receiving end of $ | what $ ranges over
      questions: what does $ point to | what kind of value does $ take | what can be the object of $ | which type does $ expect | $ leads to which class | what goes on the right of $ | what do I fill $ with | values of $ must be what | what does $ range over | what does $ link to
    backward:
      roles: incoming property | incoming relation | inbound link
      phrases: the properties that point to $ | properties with range $ | relations whose values are $ | the predicates that expect a $ | links leading into $ | attributes that take a $ as value
      questions: which properties point at $ | what takes a $ as its value | which relations end in $ | $ is the range of what | where can a $ be used as the object | how do I link something to a $ | which predicates return a $ | which properties have $ as range | through what can a $ be referred to
    sameTarget: properties with the same range as $ | other relations pointing to the same class as $ | predicates that take the same kind of value as $ | the other properties that share a target type with $
  subPropertyOf:
    from: Property
    to: Property
    labels: sub property of | subproperty of
    forward:
      roles: superproperty | parent property | super property | more general relation | base property
      phrases: the property that $ refines | the relations that $ specialises | what $ is a subproperty of | the property one level above $ | the broader predicate implied by $
      questions: which property does $ refine | $ is a subproperty of what | which relation is more general than $ | what other relation does $ imply | under which property does $ sit | $ is a special case of which relation | what is the generic form of the property $ | which predicate does $ specialise
    backward:
      roles: subproperty | child property | refinement | sub property | subrelation
      phrases: the properties that refine $ | more specific versions of the relation $ | the predicates under $ | relations that specialise $ | the narrower properties that imply $
      questions: which properties specialise $ | what refines $ | is there a more precise relation than $ and which | what is a subproperty of $ | $ is the parent of which properties | which predicates come under $ | which relations entail $ | what finer grained links exist for $
    sameTarget: the sibling properties of $ | other refinements of the property above $ | relations with the same superproperty as $
  inverseOf:
    from: Property
    to: Property
    symmetric: true
    labels: inverse of
    forward:
      roles: inverse | reverse | converse | inverse property | opposite | reciprocal
      phrases: the property that runs the other way from $ | $ read backwards | the relation that mirrors $ | $ in the opposite direction | the reversed form of $
      questions: what is $ the other way round | which property reverses $ | how do I say $ backwards | $ is the inverse of what | what do you get if you swap subject and object in $ | which relation goes back along $ | what mirrors $ | $ flipped is what
    backward:
      phrases: the properties declared inverse to $ | whatever has $ as its inverse | the relation that $ reverses
      questions: which property has $ as its inverse | what is inverse to $ | which relation does $ mirror | what does $ reverse
  equivalentClass:
    from: Class
    to: Class
    symmetric: true
    labels: equivalent class
    forward:
      roles: equivalent | equivalent class | counterpart | logical equivalent
      phrases: the classes equivalent to $ | whatever is the same class as $ | the class interchangeable with $ | classes with exactly the same members as $ | the class that $ maps to
      questions: what is $ equivalent to | which class is the same as $ | what does $ correspond to elsewhere | what can I use interchangeably with $ | $ equals which class | which class has exactly the instances of $ | what is $ aligned with | which class is identical to $
    backward:
      phrases: the classes declared equal to $ | whatever is mapped onto $ | classes that coincide with $
      questions: what is equivalent to $ | which classes are equated with $ | what maps onto $ | which class coincides with $
  disjointWith:
    from: Class
    to: Class
    symmetric: true
    labels: disjoint with
    forward:
      roles: disjoint class | incompatible class
      phrases: the classes disjoint from $ | whatever a $ can never be | classes that cannot overlap with $ | the categories mutually exclusive with $ | the types ruled out by $
      questions: what is $ disjoint with | what can a $ never be | which classes does $ exclude | what cannot overlap with $ | being a $ rules out what | what is incompatible with $ | which classes can have no members in common with $ | $ is mutually exclusive with what
    backward:
      phrases: the classes that exclude $ | whatever is declared disjoint with $ | types that clash with $
      questions: which classes rule out $ | what is disjoint from $ | what can never be a $ | which categories are kept apart from $
  definition:
    from: Class
    to: text
    labels: comment | definition | description | natural language definition
    forward:
      roles: definition | meaning | description | comment | explanation | gloss | documentation
      phrases: what $ means | the text that explains $ | how $ is defined | the note describing $
      questions: what is $ | what does $ mean | define $ | what is a $ | explain $ | what is meant by $ | how is $ defined | describe $ | tell me about $ | $ meaning | what exactly are $ | what does the class $ represent
    backward:
      phrases: the class defined as $ | the term described as $ | the concept that means $
      questions: which class is defined as $ | what is the term for $ | which concept has the description $ | what do you call $
  propertyComment:
    from: Property
    to: text
    labels: comment | definition | description
    forward:
      roles: definition | meaning | description | comment | purpose | explanation
      phrases: what the property $ means | the text documenting $ | what $ is used for
      questions: what does $ mean | what is $ for | what is $ | explain the relation $ | when should I use $ | what does $ express | how is the property $ defined | what do the docs say about $ | what does $ capture
    backward:
      phrases: the property described as $ | the relation defined as $
      questions: which property means $ | which relation is documented as $ | what predicate has the comment $
  label:
    from: Class
    to: text
    labels: label | pref label | preferred label
    forward:
      roles: label | name | display name | preferred name | human readable name
      phrases: what $ is called | the name shown for $ | the wording used to label $
      questions: what is $ called | how is $ labelled | what name does $ go by officially | how should $ be displayed | $ in plain words is named what | what do I print for $
    backward:
      phrases: the class labelled $ | the term named $ | whatever is called $
      questions: which class is called $ | what has the label $ | find the term named $ | $ is the name of what
  altLabel:
    from: Class
    to: text
    labels: alternative label | alt label | synonym | alternative term | has exact synonym
    forward:
      roles: synonym | alias | alternative name | other name | alternative label | variant name
      phrases: other words for $ | what else $ is called | the names $ also goes by | other ways of saying $
      questions: what else is $ called | is there another word for $ | $ is also known as what | $ aka | how else can I refer to $ | what other terms are used for $ | which aliases does $ have | by what other names is $ known
    backward:
      phrases: the class also known as $ | the term with the synonym $ | whatever has the alias $
      questions: what is also called $ | $ is a synonym of what | which class goes by the alias $ | $ is another word for what
  seeAlso:
    from: Class
    to: Class
    labels: see also
    forward:
      roles: cross reference | see also link | further reading
      phrases: the terms that $ refers the reader to | the entries cross-referenced from $ | whatever $ suggests looking at too | the pointers given under $
      questions: what else should I look at for $ | where can I read more about $ | what does $ cross-reference | see also for $ | which entries does $ send me to | where do I find further information on $ | what is worth consulting along with $
    backward:
      phrases: the terms that refer the reader to $ | entries with a see also to $ | whatever cross-references $
      questions: which entries send the reader to $ | what cross-references $ | where is $ given as further reading | which terms say see also $
  isDefinedBy:
    from: Class
    to: Ontology
    labels: is defined by
    forward:
      roles: defining ontology | source vocabulary | home ontology | module | origin
      phrases: the ontology that defines $ | the vocabulary $ comes from | the module where $ is declared | whichever schema introduces $ | the ontology $ lives in
      questions: where is $ defined | which ontology does $ come from | what vocabulary is $ part of | which module declares $ | $ is from which schema | where does the class $ live | which ontology introduced $ | what defines $
    backward:
      roles: class | term | concept
      phrases: the classes defined in $ | the terms that $ introduces | concepts from $ | every class declared by $ | $ classes
      questions: which classes does $ define | what terms are in $ | what concepts does $ provide | list the classes from $ | what kinds of things does $ model | which classes come with $ | $ declares which classes
    sameTarget: classes from the same ontology as $ | the other terms in the vocabulary that defines $ | concepts declared in the same module as $
  propertyDefinedBy:
    from: Property
    to: Ontology
    labels: is defined by
    forward:
      roles: defining ontology | source vocabulary | home module
      phrases: the ontology that declares the property $ | the vocabulary the relation $ is taken from | the schema in which $ is specified
      questions: where is the property $ defined | which vocabulary gives us $ | the relation $ comes from where | which ontology do I need for $ | in which module is $ declared
    backward:
      roles: property | relation | predicate
      phrases: the properties defined in $ | the relations that $ introduces | predicates from $ | $ properties
      questions: which properties does $ define | what relations does $ offer | list the predicates in $ | which attributes come with $ | $ declares which properties
    sameTarget: properties from the same ontology as $ | the other relations in the vocabulary that declares $
  imports:
    from: Ontology
    to: Ontology
    labels: imports
    forward:
      roles: import | dependency | imported ontology | prerequisite
      phrases: the ontologies that $ imports | the vocabularies $ builds on | whatever $ pulls in | the modules reused by $ | the schemas $ depends on
      questions: what does $ import | which ontologies does $ build on | what does $ depend on | what gets loaded along with $ | which vocabularies are reused in $ | $ pulls in what | what is imported by $ | what do I need in order to load $
    backward:
      roles: importer | dependent | downstream ontology
      phrases: the ontologies that import $ | vocabularies built on $ | whatever depends on $ | the modules that reuse $ | schemas pulling in $
      questions: what imports $ | which ontologies build on $ | who reuses $ | $ is imported by what | what would break without $ | which modules include $ | where is $ pulled in
    sameTarget: ontologies that share an import with $ | other vocabularies built on the same base as $ | modules with a dependency in common with $
    sameSource: the ontologies imported alongside $ | whatever else is loaded by the importers of $
  versionInfo:
    from: Ontology
    to: text
    labels: version info
    forward:
      roles: version | version number | release | revision | edition
      phrases: the version that $ is at | the release string given for $ | the revision stated in $
      questions: which version is $ | what release of $ is this | $ version | what revision is $ on | which edition of $ do we have | how is this release of $ numbered
    backward:
      phrases: the ontologies at version $ | the vocabulary whose release is $
      questions: which ontology has version $ | what is at release $ | which modules are marked as revision $
  ontologyComment:
    from: Ontology
    to: text
    labels: comment | description | abstract
    forward:
      roles: description | summary | abstract | scope | purpose
      phrases: what $ is about | the blurb describing $ | the overview given for $
      questions: what is $ | what is $ about | what is $ meant for | summarise $ | what does $ set out to do | give me an overview of $
    backward:
      phrases: the ontology described as $ | the vocabulary summarised as $
      questions: which ontology is described as $ | which vocabulary has the summary $
chains:
  - <subClassOf +definition = define each kind of $ | what do the subclasses of $ mean | explain the different types of $ | $ subtypes with definitions
  - +subClassOf +definition = what does the parent of $ mean | describe the class that $ extends | $ is a kind of something, how is that defined
  - +subClassOf +subClassOf = what is two levels above $ | the parent of $ is itself a kind of what | $ grandparent class
  - <subClassOf <subClassOf = what is two levels below $ | how are the kinds of $ further divided | subtypes of subtypes of $
  - <subClassOf <type = list the instances of each kind of $ | which individuals belong to some subclass of $ | things typed with a subtype of $
  - +subClassOf <domain = what properties does $ inherit | which attributes does $ get from its parent | inherited fields of $
  - <domain +range = what can a $ be linked to | which classes do the properties of $ point at | value types of $ attributes
  - <range +domain = which classes can point to a $ | what kinds of things refer to $ | who has a property whose value is a $
  - <domain +propertyComment = explain the properties of $ | what do the fields on $ mean | $ attributes documentation
  - +type +definition = what does the class of $ mean | define the kind of thing $ is | $ belongs to a class, describe it
  - +type <domain = which properties can $ have given its class | what could be recorded about the individual $ | attributes that apply to things like $
  - +range <type = which values are allowed for $ | what individuals can fill $ | possible values of $
  - +range <subClassOf = which more specific classes can $ point to | subtypes accepted as the value of $
  - +inverseOf +domain = what does the reverse of $ apply to | $ inverse domain | turn $ around, which class does it start from
  - +imports <isDefinedBy = which classes does $ get through its imports | imported classes in $ | what concepts does $ borrow from its dependencies
  - +isDefinedBy +versionInfo = which version of the ontology is $ from | release of the vocabulary defining $
  - +subClassOf +disjointWith = what is the parent of $ incompatible with | what is ruled out for $ by its superclass
  - +subClassOf <subClassOf ! +definition = what do the siblings of $ mean | define the other classes under the same parent as $
  - +subClassOf <subClassOf ! <type = instances of the sibling classes of $ | which individuals belong to the other subclasses of $'s parent
  - +type +subClassOf +definition = explain the parent of the class that $ is in | how is the supertype of $'s type defined
  - +type +subClassOf <domain = which properties does the individual $ inherit from above its own class | attributes of the superclass of whatever $ is
  - <domain +range +definition = describe the classes that the properties of $ lead to | what do the value types of $'s attributes mean
  - <domain +inverseOf +propertyComment = explain the inverses of the properties on $ | for relations starting at $, what do their reverses mean
  - <subClassOf <domain +range = what do the properties of the various kinds of $ point to | value types used by subclasses of $
  - +subPropertyOf +range <subClassOf = kinds of the thing that the parent property of $ points to | $ superproperty range subtypes
  - +isDefinedBy +imports +versionInfo = which versions does the ontology behind $ depend on | releases of whatever is imported by the vocabulary $ comes from
  - +equivalentClass +subClassOf +altLabel = other names for the parent of the class that equals $ | synonyms of what the equivalent of $ is a kind of
  - +domain <domain ! +range = what do the other properties on the same class as $ point to | ranges of relations sharing a domain with $
  - +type <domain +range +definition = define the value types of the properties that apply to the class of $
  - +imports <propertyDefinedBy +domain +label = names of the classes that the properties imported by $ apply to
words:
  - +subClassOf +subClassOf = grandparent class | grandparent
  - <subClassOf <subClassOf = grandchild class | sub-subclass
  - +subClassOf <subClassOf ! = sibling | sibling class | sister class
  - +subClassOf <domain = inherited property | inherited attribute
  - +range <type = allowed value | permitted value
  - +imports +imports = indirect import | indirect dependency
