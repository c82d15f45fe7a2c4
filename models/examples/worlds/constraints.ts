import { list, text, type Sketch } from './sketch';
import type { SketchedClass } from './taxonomy';

/** Puts a rule for one property on a class (OWL) or a node shape (SHACL). */
export function constrain(
  sketch: Sketch,
  language: 'owl' | 'shacl',
  owner: string,
  property: string,
  range: SketchedClass,
): void {
  const { random } = sketch;
  const isValue = range.term.startsWith('xsd:');
  const [min, max] = [random.pick([0, 0, 0, 1, 1, 1, 2]), random.pick([0, 0, 1, 1, 1, 3])];
  const kinds = random.sample(
    isValue ? [range.term, 'xsd:token', 'xsd:anyURI'] : [...range.groups, range.term],
    2,
  );
  if (language === 'owl') {
    const parts = [
      random.chance(0.7) &&
        `owl:allValuesFrom ${random.chance(0.7) ? range.term : `[ owl:unionOf ${list(kinds)} ]`}`,
      min > 0 && `owl:${min === max ? 'cardinality' : 'minCardinality'} ${min}`,
      max > min && `owl:maxCardinality ${max}`,
      isValue && random.chance(0.1) && `owl:hasValue ${random.pick(range.members)}`,
    ];
    const restrictions = parts
      .filter(Boolean)
      .map((part) => `[ a owl:Restriction ; owl:onProperty ${property} ; ${part} ]`);
    return sketch.add(owner, 'rdfs:subClassOf', ...restrictions);
  }
  const typeBy = isValue ? 'sh:datatype' : 'sh:class';
  const parts = [
    random.weighted([
      [7, `${typeBy} ${range.term}`],
      [1, `sh:or ${list(kinds.map((kind) => `[ ${typeBy} ${kind} ]`))}`],
      [1, `sh:in ${list(random.sample(range.members, 3))}`],
      [1, `sh:hasValue ${random.pick(range.members)}`],
      [1, `sh:nodeKind sh:${isValue ? 'Literal' : 'IRI'}`],
    ]),
    min > 0 && `sh:minCount ${min}`,
    max > 0 && max >= min && `sh:maxCount ${max}`,
    random.chance(0.3) && 'sh:severity sh:Violation',
    random.chance(0.15) &&
      `sh:message ${text('This value breaks the rule, so please check it against the guidelines.')}`,
  ];
  sketch.add(owner, 'sh:property', `[ sh:path ${property} ; ${parts.filter(Boolean).join(' ; ')} ]`);
}
