# Model-labelled wordings. The format is described in models/README.md.
- {
    plan: definition,
    weight: 5,
    said: definition | definition | textual definition | def | written definition,
  }
- { plan: label, weight: 3, said: label | label | human-readable name | preferred label }
- { plan: synonyms, weight: 2, kind: many, said: synonym | alternative label | alt label | alternative name }
- { plan: xrefs, weight: 0.7, kind: many, said: xref | cross-reference | database cross reference }
- { plan: example, weight: 0.5, said: example | usage example }
- { plan: code, of: concept class, weight: 0.7, said: notation | code }
- { plan: kinds, of: class, weight: 4, kind: many, said: subclass | subclass | descendant | subtype }
- {
    plan: directKinds,
    of: class,
    weight: 2.5,
    kind: many,
    said: direct subclass | direct child | immediate subclass,
  }
- {
    plan: parents,
    of: class,
    weight: 3,
    kind: many,
    said: parent | superclass | parent class | direct superclass,
  }
- { plan: ancestors, of: class, weight: 0.4, kind: many, said: ancestor }
- { plan: instances, of: class, weight: 3.5, kind: many, said: instance | instance | individual }
- {
    plan: properties,
    of: class shape,
    weight: 2.5,
    kind: many,
    said: property | property | field | attribute,
  }
- {
    plan: required,
    of: class shape,
    weight: 2,
    kind: many,
    said: required property | mandatory field | required field | mandatory property,
  }
- { plan: optional, of: shape, kind: many, said: optional property | optional field }
- { plan: disjoint, of: class, weight: 0.5, kind: many, said: disjoint class }
- { plan: equivalents, of: class, weight: 0.5, said: equivalent class | logical definition }
- { plan: shapes, of: class, weight: 0.5, said: shape | shacl shape }
- { plan: target, of: shape, weight: 2, said: target class | target }
- {
    plan: statedDomain,
    of: property,
    weight: 4,
    kind: many,
    said: domain | domain | declared domain | domain class,
  }
- { plan: range, of: property, weight: 4, kind: many, said: range | range | declared range | value type }
- { plan: inverse, of: property, weight: 2, said: inverse | inverse property }
- { plan: subProperties, of: property, kind: many, said: subproperty | child property }
- { plan: superProperties, of: property, kind: many, said: superproperty | parent property }
- {
    plan: narrower,
    of: concept,
    weight: 5,
    kind: many,
    said: narrower concept | narrower term | child | direct subdivision,
  }
- { plan: allNarrower, of: concept, kind: many, said: descendant }
- { plan: broader, of: concept, weight: 3, kind: many, said: broader concept | broader term | parent }
- { plan: related, of: concept, kind: many, said: related concept | related term }
- { plan: mappings, of: concept, kind: many, said: mapping | external match }
- { plan: types, of: individual, kind: many, said: type | asserted class }
