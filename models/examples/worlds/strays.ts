// A large ontology has a term for nearly every word of a question, and several for some names.
import { LITERAL_CLASSES, type Field } from '../field';
import { text, type Sketch } from './sketch';
import type { SketchedClass } from './taxonomy';

export function addStrays(sketch: Sketch, field: Field, classes: ReadonlyMap<string, SketchedClass>): void {
  const { random } = sketch;
  const owners = [...classes].filter(([id]) => !LITERAL_CLASSES.includes(id)).map(([, owner]) => owner);
  const taken = new Set(
    [...field.classes.values()]
      .flatMap(({ nouns, kinds }) => [...nouns, ...[...(kinds ?? [])].flat(2)])
      .join(' ')
      .split(' '),
  );
  const wordings = [...field.relations.values()].flatMap(({ forward, backward }) => [
    ...forward.questions,
    ...backward.questions,
  ]);
  const words = [...new Set(wordings.join(' ').match(/[a-z]{4,}/g))].filter(
    (word) => !taken.has(word) && !taken.has(word.slice(0, -1)) && !word.startsWith('wh'),
  );
  const parents = ['process', 'quality', 'role', 'quantity', 'tag'].map((name) =>
    sketch.term(`${name} entity`, 'class'),
  );
  const mention = sketch.term(random.pick(['has associated tag', 'see also', 'keyword']), 'property');
  for (const word of random.sample(words, random.pick([0, 10, 25, 50]))) {
    const name = random.chance(0.3) ? `${word} ${random.pick(words)}` : word;
    const stray = sketch.term(name, 'class');
    sketch.add(stray, random.chance(0.7) ? 'rdfs:subClassOf' : 'a', random.pick(parents));
    if (random.chance(0.3)) sketch.add(random.pick(owners).term, mention, stray);
  }
  for (const owner of sketch.some(owners, 0.3)) {
    const other = random.pick(owners);
    const name = sketch.nameOf(random.pick(other.members));
    if (other !== owner && name) sketch.add(random.pick(owner.members), 'skos:altLabel', text(name));
  }
}
