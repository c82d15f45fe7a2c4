import type { Term } from '../graph';
import { Operands, unexpected, type Construct, type Leaf, type Located, type Tree } from './owl-tree';
import type { TripleSink } from './syntax';
import { RDF } from './terms';

const [TYPE, FIRST, REST, NIL] = ['type', 'first', 'rest', 'nil'].map((name) => RDF + name);

/** Writes the triples of one kind of construct, and returns the node that stands for it. */
export type Rule<Result = Located> = (out: Writer, operands: Operands) => Result;

/** What may stand in one place of a construct. */
export interface Sort {
  description: string;
  leaves: Leaf['kind'][];
  /** A Map, since names come from the file. */
  rules: Map<string, Rule>;
}

export function sort(description: string, leaves: Leaf['kind'][], rules: Record<string, Rule> = {}): Sort {
  return { description, leaves, rules: new Map(Object.entries(rules)) };
}

/** The steps that the rules of the mapping are made of. */
export class Writer {
  constructor(
    private readonly sink: TripleSink,
    private readonly newBlank: () => Term,
  ) {}

  read(sort: Sort, tree: Tree): Located {
    if (tree.kind === 'construct') {
      const rule = sort.rules.get(tree.name);
      if (rule) return this.apply(rule, tree);
    } else if (sort.leaves.includes(tree.kind)) return tree;
    throw unexpected(tree, sort.description);
  }

  readAll(sort: Sort, trees: Tree[]): Located[] {
    return trees.map((tree) => this.read(sort, tree));
  }

  apply<Result>(rule: Rule<Result>, construct: Construct): Result {
    const operands = new Operands(construct);
    const result = rule(this, operands);
    operands.end();
    return result;
  }

  add(subject: Located, predicate: Term, object: Located): void {
    this.sink.triple(subject.term, predicate, object.term, object.line);
  }

  type(subject: Located, type: Term): Located {
    this.sink.triple(subject.term, TYPE, type, subject.line);
    return subject;
  }

  /** A new blank node. */
  node(line: number, type?: Term): Located {
    const node = { term: this.newBlank(), line };
    return type ? this.type(node, type) : node;
  }

  /** `line` is for an empty list, which has no member to take one from. */
  list(members: Located[], line: number, cellType?: Term): Located {
    return members.reduceRight(
      (rest, member) => {
        const cell = this.node(member.line, cellType);
        this.add(cell, FIRST, member);
        this.add(cell, REST, rest);
        return cell;
      },
      { term: NIL, line: members.at(-1)?.line ?? line },
    );
  }
}
