// What editors write about terms, whatever the field.
import { text, type Sketch } from './sketch';

export const LANGUAGES = ['de', 'fr', 'es', 'it', 'nl', 'pt', 'pl', 'sv', 'fi', 'ja', 'zh', 'ru', 'cs', 'da'];

/** A prefixed name is used as it is; other names become properties of the sketch. */
const NAMES = {
  definition: [
    'skos:definition',
    'definition',
    'definition',
    'description',
    'rdfs:comment',
    'natural language definition',
  ],
  remark: [
    'editor note',
    'skos:historyNote',
    'skos:editorialNote',
    'curation status',
    'term editor',
    'created by',
    'skos:changeNote',
    'creation date',
  ],
  synonym: ['skos:altLabel', 'oio:hasExactSynonym', 'oio:hasRelatedSynonym', 'synonym'],
  example: ['skos:example', 'example of usage', 'example'],
  xref: ['oio:hasDbXref', 'database cross reference', 'xref', 'has db xref'],
  code: ['skos:notation', 'skos:notation', 'code', 'short code'],
  replacement: ['term replaced by', 'is replaced by', 'superseded by', 'replaced by'],
  subset: ['oio:inSubset', 'in subset'],
  source: ['source', 'definition source', 'reference', 'provenance'],
};

const SYLLABLES = 'ka lo mi ner us ta vo zen bra fen gor hal'.split(' ');

export function annotate(sketch: Sketch, terms: readonly string[], labelledBy = 'rdfs:label'): void {
  const { random } = sketch;
  const property = (names: string[]): string => {
    const name = random.pick(names);
    return name.includes(':')
      ? name
      : `ex:${name.replace(/ (\w)/g, (_, letter: string) => letter.toUpperCase())}`;
  };
  const word = (): string => random.sample(SYLLABLES, 3).join('');
  const prose = (): string => `${word()} `.repeat(10);
  const given = (share: number, chance: number): string[] =>
    random.chance(share) ? sketch.some(terms, chance) : [];
  const languages = random.chance(0.35) ? random.sample(LANGUAGES, 1 + random.below(4)) : [];
  const [definition, xref] = [property(NAMES.definition), property(NAMES.xref)];
  const notes = random.chance(0.45) ? [random.chance(0.6) ? xref : property(NAMES.source)] : [];

  function state(term: string, predicate: string, value: string): void {
    sketch.add(term, predicate, value);
    for (const note of sketch.some(notes, 0.6)) {
      const about = `a owl:Axiom ; owl:annotatedSource ${term} ; owl:annotatedProperty ${predicate} ; owl:annotatedTarget ${value}`;
      sketch.add(`[ ${about} ]`, note, text(`REF:${random.below(99999)}`));
    }
  }

  const translated = random.chance(0.5) ? languages : [];
  for (const term of given(0.85, 0.75)) {
    state(term, definition, text(prose(), translated.length > 0 ? 'en' : sketch.language));
    sketch.add(term, definition, ...translated.map((tag) => text(prose(), tag)));
  }
  for (const term of terms)
    sketch.add(term, labelledBy, ...sketch.some(languages, 0.85).map((tag) => text(word(), tag)));
  const plain: [string, number, () => string][] = [
    ['rdfs:comment', 0.3, prose],
    ['ex:description', 0.2, prose],
    [property(NAMES.remark), 0.5, prose],
    [property(NAMES.remark), 0.3, prose],
    [property(NAMES.synonym), 0.6, word],
    [property(NAMES.example), 0.3, prose],
    [xref, 0.4, (): string => `DB:${random.below(99999)}`],
    [property(NAMES.code), 0.3, (): string => word()[0].toUpperCase() + random.below(999)],
  ];
  for (const [predicate, share, value] of plain)
    for (const term of given(share, 0.5)) state(term, predicate, text(value(), sketch.language));

  const [replacement, subset] = [property(NAMES.replacement), property(NAMES.subset)];
  for (const term of given(0.35, 0.1)) {
    sketch.add(term, 'owl:deprecated', 'true');
    sketch.add(term, replacement, random.pick(terms));
  }
  const slims = [`ex:${word()}_slim`, `ex:${word()}_subset`, `ex:core_${word()}`];
  for (const term of given(0.25, 0.4)) sketch.add(term, subset, random.pick(slims));
}
