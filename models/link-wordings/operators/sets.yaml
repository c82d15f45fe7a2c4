# Model-labelled wordings. The format is described in models/README.md.
- given: A=class.kinds
  plan: A kinds
  of: class
  weight: 9
  said: subclasses of $A | kinds of $A | types of $A | $A subclasses | classes under $A | descendants of $A | $A subtypes | sorts of $A | classes in the $A branch | terms below $A | specialisations of $A | $A types | $A classes | classes subsumed by $A | subclasses of $A at any depth
  curator: varieties of $A | classes falling beneath $A
- given: A=class.directKinds
  plan: A directKinds
  of: class
  weight: 2
  said: direct subclasses of $A | immediate children of $A | classes directly under $A | direct subtypes of $A | classes one level below $A | immediate subclasses of $A
  curator: classes placed immediately beneath $A
- given: A=class.ancestors
  plan: A ancestors
  of: class
  weight: 0.6
  said: ancestors of $A | classes above $A at any level | direct and indirect superclasses of $A
- given: A=class.instances
  plan: A instances
  of: individual
  weight: 2
  said: instances of $A | individuals of type $A | $A individuals | $A instances | members of the class $A
  curator: recorded instances of $A
- given: H=class.>R A=H.>R.orAbove
  plan: A <R
  of: class
  weight: 2.5
  said: classes that $R(A) | things that $R(A) | terms that $R(A) | classes with $R some $A | classes which $R(A)
- given: A=class.properties
  plan: A properties
  of: property
  weight: 2.5
  said: properties of $A | fields of $A | $A properties | attributes of a $A | slots on $A | $A fields | properties that apply to $A
  curator: properties recorded for $A
- given: A=class.required
  plan: A required
  of: property
  weight: 1.5
  said: required properties of $A | mandatory fields of $A | required $A fields | mandatory properties on a $A | compulsory attributes of $A
  curator: obligatory properties of $A
- given: A=class.optional
  plan: A optional
  of: property
  weight: 0.6
  said: optional properties of $A | optional $A fields | optional attributes on a $A
- given: A=class.incoming
  plan: A incoming
  of: property
  said: properties with range $A | properties pointing to $A | relations whose range is $A | properties that take a $A as value
- given: A=class.~statedDomain
  plan: A ~statedDomain
  of: property
  said: properties with domain $A | properties whose domain is $A | relations with $A as their domain
- given: A=property.subProperties
  plan: A subProperties
  of: property
  weight: 0.7
  said: subproperties of $A | properties under $A | specialisations of the property $A
- given: A=concept.narrower
  plan: A allNarrower
  of: concept
  weight: 3
  said: concepts anywhere under $A | descendants of $A | concepts in the $A branch | narrower concepts of $A at any depth | terms at all levels below $A | concepts in the subtree of $A
  curator: concepts at every level beneath $A
- given: A=concept.narrower
  plan: A narrower
  of: concept
  weight: 3
  said: narrower concepts of $A | narrower terms of $A | concepts directly under $A | children of $A | subdivisions of $A | direct subtopics of $A
  curator: immediately narrower headings of $A
- given: A=concept.narrower B=A.allNarrower.rank
  plan: A allNarrower as:B
  of: concept
  weight: 3
  said: $Bs under $A | $Bs in $A | $Bs of $A | $Bs within $A | concepts of rank $B under $A | $A $Bs
  curator: $Bs belonging to $A
- given: H=concept B=H.rank
  plan: B <rank
  of: concept
  weight: 1.5
  said: $Bs | $Bs | concepts of rank $B | $B level concepts
- given: A=any.schemeMembers
  plan: A schemeMembers
  of: concept
  said: concepts in the scheme $A | concepts in the $A scheme | entries of the $A vocabulary
- given: A=any.topConcepts
  plan: A topConcepts
  of: concept
  weight: 0.6
  said: top concepts of $A | top-level concepts in $A | top terms of $A
- given: A=any.subsetMembers
  plan: A subsetMembers
  of: term
  weight: 0.6
  said: terms in the subset $A | members of the $A subset
- plan: all:classes
  of: class
  weight: 9
  said: classes | classes | classes | named classes | owl classes | declared classes
- plan: all:properties
  of: property
  weight: 3.5
  said: properties | properties | predicates | declared properties
- plan: all:objectProperties
  of: property
  weight: 2.2
  said: object properties
- plan: all:datatypeProperties
  of: property
  weight: 1.2
  said: datatype properties | datatype properties | data properties
- plan: all:annotationProperties
  of: term
  weight: 0.4
  said: annotation properties
- plan: all:individuals
  of: individual
  weight: 0.5
  said: named individuals
- plan: all:concepts
  of: concept
  weight: 7
  said: concepts | concepts | skos concepts
- plan: all:shapes
  of: shape
  weight: 3
  said: shapes | node shapes
- plan: all:terms
  of: term
  weight: 3
  said: terms | terms | entities
