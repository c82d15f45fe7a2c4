// The classes and relations that one public row uses, typed so that they fit together, under safe ids.
import { Field, LITERAL_CLASSES, plainRelation, type FieldClass, type Relation } from '../field';
import { isTabular, isVariable, need, textOf, type Row, type RowGraph, type Step } from './public-rows';
import { isDate, isNumber } from './public-wording';

const DATE_LABEL = /\b(date|datetime|birthday|dob)\b/;
const NUMBER_LABEL =
  /\b(year|age|price|cost|count|id|amount|salary|quantity|total|number of|population|height|weight|length|points|rank|capacity|attendance)\b/;
const TEXT_RANGE = /^(identifier|url|media file|coordinates|enumeration)$/;

/** The kind of literal that a relation ends at, if it ends at one. */
export function literalEnd({ to, labels: [label] }: Relation, row: Row, source: Field): string | undefined {
  if (to === 'number' || to === 'date') return to;
  const isUnknown = !source.classes.has(to);
  if (isUnknown && DATE_LABEL.test(label)) return 'date';
  if (isUnknown && NUMBER_LABEL.test(label) && (isTabular(row) || !/\bid\b/.test(label))) return 'number';
  return (isTabular(row) ? isUnknown : to === 'text' || TEXT_RANGE.test(to)) ? 'text' : undefined;
}

export class Sketch {
  readonly classes = new Map<string, FieldClass>();
  /** By the source's relation. */
  readonly relations = new Map<Relation, Relation>();
  /** The class here for each class of the source. */
  readonly classBySource = new Map<string, string>();
  private readonly classByNode = new Map<string, string>();

  /** `operands` has the nodes that are measured, with the values that they are compared to. */
  constructor(
    readonly row: Row,
    readonly source: Field,
    private readonly graph: RowGraph,
    private readonly operands: ReadonlyMap<string, string[]>,
    private readonly values: ReadonlyMap<Relation, string[]>,
  ) {
    for (const node of graph.nodes) if (!this.classByNode.has(node)) this.classify(this.alike(node));
    for (const { subject, relation, object } of graph.links)
      this.add(relation, this.classOf(subject), this.classOf(object));
  }

  classOf(node: string): string {
    const owner = this.classByNode.get(node);
    need(owner, 'unknown variable');
    return owner;
  }

  isLiteral(node: string): boolean {
    return LITERAL_CLASSES.includes(this.classOf(node));
  }

  write(steps: readonly Step[]): string {
    const idOf = ({ link }: Step): string => this.relations.get(link.relation)?.id ?? '';
    return steps.map((step) => (step.direction === 'forward' ? '+' : '-') + idOf(step)).join(' ');
  }

  add(relation: Relation, from: string, to: string): void {
    if (this.relations.has(relation)) return;
    this.relations.set(relation, {
      ...plainRelation(`r${this.relations.size}`, relation.labels, from, to),
      flipped: relation.flipped,
      isSymmetric: relation.isSymmetric && from === to,
      values: to === 'text' ? this.values.get(relation) : undefined,
    });
  }

  /** The step to the id or code of a table's row, if the question asks for that and the row has only the link. */
  keyStep(node: string): string | undefined {
    const link = this.graph.linkInto(node)?.relation;
    const word = /\b(id|code)$/.exec(link?.labels[0] ?? '')?.[1];
    if (!link || !word || !new RegExp(`\\b${word}s?\\b`, 'i').test(this.row.question)) return undefined;
    const key = this.source
      .hopsFrom(link.to)
      .find(
        ({ relation, direction }) =>
          direction === 'forward' && [word, link.labels[0]].includes(relation.labels[0]),
      )?.relation;
    const end = key && literalEnd(key, this.row, this.source);
    if (!end) return undefined;
    this.add(key, this.classOf(node), end);
    return `+${this.relations.get(key)?.id ?? ''}`;
  }

  /** The class here for one of the source's, which is added if it is new. */
  classFor(owner: string): string {
    return this.classBySource.get(owner) ?? this.addClass([owner], []);
  }

  toField(): Field {
    return new Field(this.source.name, this.classes, [...this.relations.values()]);
  }

  /** Nodes share a class if they share a noun, or one end of a relation. */
  private alike(node: string): string[] {
    const { links, nouns } = this.graph;
    const found = new Set([node]);
    for (const each of found) {
      for (const [other, noun] of nouns) if (noun === nouns.get(each)) found.add(other);
      for (const end of ['subject', 'object'] as const)
        for (const { relation } of links.filter((link) => link[end] === each))
          for (const link of links) if (link.relation === relation) found.add(link[end]);
    }
    return [...found];
  }

  private classify(nodes: string[]): void {
    const { links, nouns } = this.graph;
    const into = links.filter(({ object }) => nodes.includes(object)).map(({ relation }) => relation);
    const outOf = links.filter(({ subject }) => nodes.includes(subject)).map(({ relation }) => relation);
    const own = [...new Set(nodes.flatMap((node) => nouns.get(node) ?? []))];
    need(own.length <= 1, 'two classes');
    const isThing = own.length + outOf.length > 0 || nodes.some((node) => node[0] === '@');
    const literal = isThing ? undefined : this.literalOf(nodes, into);
    const owners = [...outOf.map(({ from }) => from), ...into.map(({ to }) => to)];
    const owner = literal ?? this.classBySource.get(isTabular(this.row) ? owners[0] : '');
    const id = owner ?? this.addClass([...own, ...owners], own);
    for (const node of nodes) this.classByNode.set(node, id);
  }

  private literalOf(nodes: string[], into: Relation[]): string | undefined {
    const { row, source } = this;
    const [relation] = into;
    const declared = literalEnd(relation, row, source);
    if (isTabular(row) && !declared) return undefined;
    const isBare = nodes.every((node) => isVariable(node) && !this.operands.has(node));
    if (!declared && isBare) return undefined;
    need(new Set(into).size === 1, 'joined by a value');
    const constants = nodes.filter((node) => !isVariable(node)).map((node) => bareValue(node, relation));
    const compared = nodes.flatMap((node) => this.operands.get(node) ?? []);
    const given = [...constants, ...compared.map((node) => bareValue(node, relation))];
    if (given.some((value) => !isNumber(value) && !isDate(value))) return 'text';
    if (given.some(isDate)) return 'date';
    if (declared === 'number' || declared === 'date') return declared;
    const isMeasured = nodes.some((node) => this.operands.has(node) && compared.length === 0);
    if (!isMeasured && compared.length === 0 && (given.length === 0 || relation.to === 'text'))
      return declared;
    need(!/name|title/.test(relation.labels[0]), 'a name is measured');
    return 'number';
  }

  private addClass(owners: string[], own: string[]): string {
    const id = `C${this.classes.size}`;
    const known = owners.filter((owner) => !LITERAL_CLASSES.includes(owner));
    const declared = known.flatMap((owner) => this.source.classes.get(owner) ?? []);
    const isNameless = isTabular(this.row) || declared.some((each) => each.isNameless);
    // These schemas' classes are guessed from a few questions, and are often wrong.
    const isGuessed = /^(wikidata|kqapro)$/.test(this.row.kb) && !isNameless;
    const nouns = own.length > 0 || isGuessed ? own : (declared.at(0)?.nouns ?? []);
    this.classes.set(id, { nouns, names: [], isNameless });
    for (const owner of known) if (!this.classBySource.has(owner)) this.classBySource.set(owner, id);
    return id;
  }
}

/** Without its quotes, its thousands separators, and the unit that Overnight gives a number. */
export function bareValue(node: string, { to }: Relation): string {
  const text = textOf(node).replace(/^\d{1,3}(,\d{3})+$/, (digits) => digits.replaceAll(',', ''));
  return to === 'number' ? text.replace(/^([\d.]+) [a-z ]+$/, '$1') : text;
}
