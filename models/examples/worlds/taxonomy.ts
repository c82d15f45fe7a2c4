// A field's classes, their subclasses and their members.
import { LITERAL_CLASSES, type Field, type FieldClass } from '../field';
import { list, text, type Sketch } from './sketch';

const QUALIFIERS =
  'registered historic standard special listed major primary certified local private active modern featured approved'.split(
    ' ',
  );

export interface SketchedClass {
  term: string;
  /** Its subclasses one level down. */
  groups: string[];
  /** Individuals, or the lowest classes where facts are restrictions, or literals. */
  members: string[];
}

export function sketchClasses(
  sketch: Sketch,
  field: Field,
  asClasses: boolean,
  spareNames: readonly string[],
): Map<string, SketchedClass> {
  const { random } = sketch;
  const root = random.chance(0.5)
    ? [sketch.term(random.pick(['entity', 'domain thing', 'item', 'resource']), 'class')]
    : [];
  const sketched = new Map<string, SketchedClass>();
  for (const [id, owner] of field.classes) {
    if (!LITERAL_CLASSES.includes(id))
      sketched.set(id, sketchClass(sketch, id, owner, asClasses, spareNames, root));
  }
  const tops = [...sketched.values()].map(({ term }) => term);
  if (random.chance(0.4)) sketch.add('[ a owl:AllDisjointClasses ]', 'owl:members', list(tops));
  for (const id of LITERAL_CLASSES) {
    const fallback =
      id === 'text'
        ? random.sample(spareNames, 6)
        : Array.from({ length: 6 }, () => String(1700 + random.below(330)));
    const values = [...(field.classes.get(id)?.names ?? []), ...fallback].map(
      (value) => text(value) + (id === 'date' ? '^^xsd:date' : ''),
    );
    sketched.set(id, {
      term: { number: 'xsd:decimal', date: 'xsd:date' }[id] ?? 'xsd:string',
      groups: [],
      members: values,
    });
  }
  return sketched;
}

function sketchClass(
  sketch: Sketch,
  id: string,
  { nouns, names, kinds }: FieldClass,
  asClasses: boolean,
  spareNames: readonly string[],
  root: string[],
): SketchedClass {
  const { random } = sketch;
  const noun = (random.chance(0.7) ? nouns[0] : random.pick(nouns)) ?? id;
  const declare = (name: string, ...parents: string[]): string => {
    const term = sketch.term(name, 'class');
    sketch.add(term, 'a', 'owl:Class');
    sketch.add(term, 'rdfs:subClassOf', ...parents.filter((parent) => parent !== term));
    return term;
  };
  const term = declare(noun, ...root);
  sketch.add(
    term,
    'skos:altLabel',
    ...sketch
      .some(
        nouns.filter((other) => other !== noun),
        0.25,
      )
      .map((other) => text(other)),
  );
  const [crossing, ...qualified] = random.sample(QUALIFIERS, 3).map((qualifier) => `${qualifier} ${noun}`);
  const tree = kinds ?? new Map(random.chance(0.6) ? qualified.map((name) => [name, []]) : []);
  const suffix = random.chance(0.25) ? ` ${noun}` : '';
  const suffixed = (name: string): string => (name.includes(noun) ? name : name + suffix);

  const groups: string[] = [];
  const leaves: string[] = [];
  for (const [name, kindsOfIt] of tree) {
    const group = declare(suffixed(name), term);
    const own = kindsOfIt.map((leaf) => declare(suffixed(leaf), group));
    if (own.length > 1 && random.chance(0.15))
      sketch.add(group, 'owl:equivalentClass', `[ owl:unionOf ${list(own)} ]`);
    if (random.chance(0.3)) sketch.add(group, 'owl:disjointWith', ...groups);
    if (random.chance(0.1)) sketch.add(group, 'owl:equivalentClass', declare(`${name} entity`));
    groups.push(group);
    leaves.push(...own);
  }
  const types = leaves.length > 0 ? leaves : [...groups, term];
  const called = [...names, ...random.sample(spareNames, 4)].map((name, at) =>
    at >= names.length && kinds ? `${noun[0].toUpperCase()}${random.below(900)}` : name,
  );
  const members =
    asClasses && leaves.length > 0
      ? leaves
      : called.map((name) => {
          if (asClasses) return declare(name, random.pick(types));
          const individual = sketch.term(name, 'individual');
          sketch.add(individual, 'a', random.pick(types));
          return individual;
        });
  if (random.chance(0.5)) {
    groups.push(declare(crossing, term));
    for (const member of sketch.some(members, 0.5))
      sketch.add(member, asClasses ? 'rdfs:subClassOf' : 'a', groups[groups.length - 1]);
  }
  if (!asClasses && random.chance(0.1))
    sketch.add(random.pick(members), 'owl:sameAs', sketch.term(random.pick(spareNames), 'individual'));
  return { term, groups, members };
}
