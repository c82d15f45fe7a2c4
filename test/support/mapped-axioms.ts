const count = (n) => `"${n}"^^xsd:nonNegativeInteger`;
const restriction = (rest) => `:A rdfs:subClassOf [ a owl:Restriction ; owl:onProperty :p ; ${rest} ]`;
const reified = (type, source, property, target) =>
  `a owl:${type} ; owl:annotatedSource ${source} ; owl:annotatedProperty ${property} ; owl:annotatedTarget ${target}`;

/** Functional syntax, its triples by the W3C mapping, and OWL/XML where that has a shape of its own. */
export const MAPPED: [functional: string, turtle: string, xml?: string][] = [
  ['Import(:other)', ':o owl:imports :other', '<Import>http://example.org/other</Import>'],
  [
    'Annotation(Annotation(:n "b") :n "a")',
    `:o :n "a" . [] ${reified('Annotation', ':o', ':n', '"a"')} ; :n "b"`,
  ],
  [
    'Declaration(Class(:A)) Declaration(NamedIndividual(:A)) Declaration(DataProperty(:d)) Declaration(Datatype(:T))',
    ':A a owl:Class, owl:NamedIndividual . :d a owl:DatatypeProperty . :T a rdfs:Datatype',
  ],
  [
    'SubClassOf(Annotation(Annotation(:n "b") :n "a") :A ObjectComplementOf(:B))',
    `:A rdfs:subClassOf _:c . _:c a owl:Class ; owl:complementOf :B . _:x ${reified('Axiom', ':A', 'rdfs:subClassOf', '_:c')} ; :n "a" .
     [] ${reified('Annotation', '_:x', ':n', '"a"')} ; :n "b"`,
  ],
  [
    'EquivalentClasses(:A ObjectUnionOf(:B ObjectOneOf(:a)) :C)',
    ':A owl:equivalentClass [ a owl:Class ; owl:unionOf (:B [ a owl:Class ; owl:oneOf (:a) ]) ; owl:equivalentClass :C ]',
  ],
  ['SubClassOf(:A ObjectAllValuesFrom(:p :B))', restriction('owl:allValuesFrom :B')],
  ['SubClassOf(:A ObjectHasValue(:p :a))', restriction('owl:hasValue :a')],
  ['SubClassOf(:A ObjectHasSelf(:p))', restriction('owl:hasSelf true')],
  ['SubClassOf(:A ObjectMinCardinality(0 :p))', restriction(`owl:minCardinality ${count(0)}`)],
  [
    'SubClassOf(:A ObjectExactCardinality(2 :p :B))',
    restriction(`owl:qualifiedCardinality ${count(2)} ; owl:onClass :B`),
  ],
  [
    'SubClassOf(:A DataMaxCardinality(1 :p :T))',
    restriction(`owl:maxQualifiedCardinality ${count(1)} ; owl:onDataRange :T`),
  ],
  [
    'SubClassOf(:A DataSomeValuesFrom(:p :q :T))',
    ':A rdfs:subClassOf [ a owl:Restriction ; owl:onProperties (:p :q) ; owl:someValuesFrom :T ]',
  ],
  [
    'DatatypeDefinition(:T DatatypeRestriction(:U xsd:minLength "01"^^xsd:integer))',
    ':T owl:equivalentClass [ a rdfs:Datatype ; owl:onDatatype :U ; owl:withRestrictions ([ xsd:minLength 01 ]) ]',
    `<DatatypeDefinition><Datatype IRI="T"/><DatatypeRestriction><Datatype IRI="U"/>
     <FacetRestriction facet="http://www.w3.org/2001/XMLSchema#minLength">
     <Literal datatypeIRI="http://www.w3.org/2001/XMLSchema#integer">01</Literal>
     </FacetRestriction></DatatypeRestriction></DatatypeDefinition>`,
  ],
  [
    'DataPropertyRange(:d DataComplementOf(:T))',
    ':d rdfs:range [ a rdfs:Datatype ; owl:datatypeComplementOf :T ]',
  ],
  ['DisjointClasses(:A :B) DisjointUnion(:A :C :D)', ':A owl:disjointWith :B ; owl:disjointUnionOf (:C :D)'],
  [
    'DisjointClasses(Annotation(:n "a") :A :B :C)',
    '[] a owl:AllDisjointClasses ; owl:members (:A :B :C) ; :n "a"',
  ],
  [
    'HasKey(:A (:p) (:d))',
    ':A owl:hasKey (:p :d)',
    '<HasKey><Class IRI="A"/><ObjectProperty IRI="p"/><DataProperty IRI="d"/></HasKey>',
  ],
  [
    'SubObjectPropertyOf(ObjectPropertyChain(:p ObjectInverseOf(:q)) :r)',
    ':r owl:propertyChainAxiom (:p [ owl:inverseOf :q ])',
  ],
  [
    'SubObjectPropertyOf(:p :q) InverseObjectProperties(:p :r) ObjectPropertyDomain(:p :A) TransitiveObjectProperty(:p)',
    ':p rdfs:subPropertyOf :q ; owl:inverseOf :r ; rdfs:domain :A ; a owl:TransitiveProperty',
  ],
  [
    'DisjointDataProperties(:p :q) FunctionalDataProperty(:p)',
    ':p owl:propertyDisjointWith :q ; a owl:FunctionalProperty',
  ],
  [
    'SameIndividual(:a :b) DifferentIndividuals(:a :c :d)',
    ':a owl:sameAs :b . [] a owl:AllDifferent ; owl:members (:a :c :d)',
  ],
  ['ClassAssertion(:A _:x) ObjectPropertyAssertion(ObjectInverseOf(:p) _:x :b)', ':b :p [ a :A ]'],
  [
    'NegativeObjectPropertyAssertion(:p :a :b)',
    '[] a owl:NegativePropertyAssertion ; owl:assertionProperty :p ; owl:sourceIndividual :a ; owl:targetIndividual :b',
  ],
  [
    'AnnotationAssertion(:n :A "a@b@en"^^rdf:PlainLiteral)',
    ':A :n "a@b"@en',
    `<AnnotationAssertion><AnnotationProperty IRI="n"/><AbbreviatedIRI>:A</AbbreviatedIRI>
     <Literal xml:lang="en" datatypeIRI="http://www.w3.org/1999/02/22-rdf-syntax-ns#PlainLiteral">a@b</Literal></AnnotationAssertion>`,
  ],
  [
    'DLSafeRule(Body(BuiltInAtom(:f Variable(:x))) Head(ClassAtom(:A Variable(:x))))',
    `:x a swrl:Variable . [] a swrl:Imp ;
     swrl:body [ a swrl:AtomList ; rdf:rest () ; rdf:first [ a swrl:BuiltinAtom ; swrl:builtin :f ;
       swrl:arguments [ a rdf:List ; rdf:first :x ; rdf:rest () ] ] ] ;
     swrl:head [ a swrl:AtomList ; rdf:rest () ; rdf:first [ a swrl:ClassAtom ; swrl:classPredicate :A ; swrl:argument1 :x ] ]`,
    `<DLSafeRule><Body><BuiltInAtom IRI="f"><Variable IRI="x"/></BuiltInAtom></Body>
     <Head><ClassAtom><Class IRI="A"/><Variable IRI="x"/></ClassAtom></Head></DLSafeRule>`,
  ],
];
