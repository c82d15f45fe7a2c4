// The rows of the public question sets, and the graph of variables that each one describes.
import type { Direction } from '../../../src/graph';
import type { Field, Relation } from '../field';

/** A node is `?variable`, `@entity` or `"literal"`. After the predicate `a` comes `#class`. */
export type Pattern = [subject: string, predicate: string, object: string];

export interface Test {
  on: string;
  cmp: string;
  value: string | string[] | { op: string; on: string; patterns: Pattern[] };
}

export interface Row {
  question: string;
  question_syn?: string;
  kb: string;
  db?: string;
  sql?: string;
  mentions: string[];
  patterns: Pattern[];
  answer: string | null;
  answer2?: string;
  answers?: string[];
  aggregates?: { op: string; on: string; column: number }[];
  op: string;
  op_on?: string;
  op_cmp?: string;
  op_value?: Test['value'];
  op_detail?: string;
  op_distinct?: boolean;
  distinct?: boolean;
  group_by?: string[];
  filters?: Test[];
  negated?: Pattern[];
  negated_filters?: Test[];
  order_by?: { on: string; dir: string; op?: string }[];
  limit?: number;
  also_correct?: Pattern[][];
  negatives?: string[];
}

export interface Link {
  subject: string;
  relation: Relation;
  object: string;
  isNegated: boolean;
}

export interface Step {
  link: Link;
  direction: Direction;
  to: string;
}

/** The row has no plan that is exactly what it asks. */
export class Unfit extends Error {}

export function need(condition: unknown, reason: string): asserts condition {
  if (!condition) throw new Unfit(reason);
}

export const isVariable = (node: string): boolean => node[0] === '?';
export const textOf = (node: string): string => node.replace(/^@|^"|" *$/g, '');
export const isTabular = ({ kb }: Row): boolean => /^(spider|wikisql)/.test(kb);
/** A column that tells one row from the others. */
export const isKey = ({ labels: [label], from }: Relation): boolean =>
  label === from || /(name|title|\bid)$/.test(label);

export class RowGraph {
  readonly links: Link[] = [];
  /** The classes that the row itself gives its nodes. */
  readonly nouns = new Map<string, string>();

  constructor(row: Row, source: Field) {
    const blocks = [row.patterns, row.negated ?? []];
    const twins = isTabular(row) ? twinRows(blocks.flat(), source) : new Map<string, string>();
    const seen = new Set<string>();
    for (const patterns of blocks)
      for (const pattern of patterns) {
        const [subject, predicate, object] = pattern.map((node) => twins.get(node) ?? node);
        const key = [subject, predicate, object].join('\n');
        if (seen.has(key)) continue;
        seen.add(key);
        if (predicate === 'a') {
          need(!this.nouns.has(subject), 'two classes');
          this.nouns.set(subject, object.slice(1));
          continue;
        }
        const relation = source.relations.get(predicate);
        need(relation, 'unknown relation');
        // Equal literals are not one node, so each is padded to a length of its own.
        const node = object[0] === '"' ? object + ' '.repeat(this.links.length) : object;
        this.links.push({ subject, relation, object: node, isNegated: patterns === row.negated });
      }
    const denied = this.links.filter(({ isNegated }) => isNegated).map(({ object }) => object);
    need(!row.negated || denied.length > 0, 'a negation with no link');
    need(row.negated_filters?.every(({ on }) => denied.includes(on)) ?? true, 'a negated comparison');
    const { nodes } = this;
    need(nodes.length === this.links.length + 1, 'not a tree');
    for (const node of nodes) this.path(nodes[0], node);
  }

  get nodes(): string[] {
    const linked = this.links.flatMap(({ subject, object }) => [subject, object]);
    return [...new Set([...this.nouns.keys(), ...linked])];
  }

  stepsFrom(node: string, except: readonly (Step | undefined)[] = []): Step[] {
    return this.links.flatMap((link): Step | [] => {
      if (except.some((step) => step?.link === link)) return [];
      if (link.subject === node) return { link, direction: 'forward', to: link.object };
      return link.object === node ? { link, direction: 'backward', to: link.subject } : [];
    });
  }

  path(from: string, to: string): Step[] {
    const paths = new Map<string, Step[]>([[from, []]]);
    for (const [node, steps] of paths)
      for (const step of this.stepsFrom(node)) if (!paths.has(step.to)) paths.set(step.to, [...steps, step]);
    const found = paths.get(to);
    need(found, 'not connected');
    return found;
  }

  linkInto(node: string): Link | undefined {
    return this.links.find(({ object }) => object === node);
  }

  /** The node itself if it has a class, and otherwise the one whose column it is. */
  ownerOf(node: string): string {
    return this.nouns.has(node) ? node : (this.linkInto(node)?.subject ?? node);
  }
}

/** INTERSECT and EXCEPT name a table twice and match the two by a key, where a person means one row. */
function twinRows(patterns: Pattern[], source: Field): Map<string, string> {
  const twins = new Map<string, string>();
  for (const [subject, predicate, object] of patterns) {
    const relation = source.relations.get(predicate);
    if (!relation || !isKey(relation) || !isVariable(object) || source.classes.has(relation.to)) continue;
    const [first] = patterns.find(([, p, o]) => p === predicate && o === object) ?? [subject];
    if (first !== subject) twins.set(subject, first);
  }
  return twins;
}
