// An ontology's header, axioms and annotations as triples. Both OWL syntaxes end here.
import type { Term } from '../graph';
import { ANNOTATION_VALUE, AXIOMS, type MainTriple } from './owl-axioms';
import { ANNOTATION_PROPERTY, entity } from './owl-expressions';
import { isNamed, Operands, unexpected, type Construct, type Located, type Tree } from './owl-tree';
import type { Writer } from './owl-writer';
import { ParseError } from './syntax';
import { OWL } from './terms';

/** An annotation is written again for each main triple of its axiom, which a small file could make a product. */
const MAX_REPEATED_ANNOTATIONS = 10_000;

/** Takes the operands of `Ontology(…)` one by one, so that no more than one axiom is held. */
export class OntologyMapping {
  private ontology?: Located;
  private taken = 0;
  private named = false;

  constructor(
    private readonly out: Writer,
    private readonly line: number,
  ) {}

  take(tree: Tree): void {
    const position = this.taken++;
    if (tree.kind === 'iri' && position === 0) {
      this.ontology = this.out.type({ term: tree.term, line: this.line }, `${OWL}Ontology`);
      this.named = true;
    } else if (tree.kind === 'iri' && position === 1 && this.named)
      this.out.add(this.node(), `${OWL}versionIRI`, tree);
    else if (tree.kind !== 'construct') throw unexpected(tree, 'an axiom');
    else if (tree.name === 'Import') this.out.add(this.node(), `${OWL}imports`, this.out.apply(entity, tree));
    else if (tree.name === 'Annotation') this.annotate(this.node(), [tree]);
    else this.axiom(tree);
  }

  end(): void {
    this.node();
  }

  private node(): Located {
    return (this.ontology ??= this.out.node(this.line, `${OWL}Ontology`));
  }

  private axiom(construct: Construct): void {
    const rule = AXIOMS.get(construct.name);
    if (!rule) throw unexpected(construct, 'an axiom');
    const operands = new Operands(construct);
    const annotations = operands.annotations();
    const stated = rule(this.out, operands);
    operands.end();
    if (!Array.isArray(stated)) return this.annotate(stated, annotations);
    if (stated.length > 1 && (stated.length - 1) * count(annotations) > MAX_REPEATED_ANNOTATIONS)
      throw new ParseError(`${construct.name} has too many members for so many annotations.`, construct.line);
    for (const triple of stated) this.state(triple, `${OWL}Axiom`, annotations);
  }

  private state([subject, predicate, object]: MainTriple, type: Term, annotations: Construct[]): void {
    this.out.add(subject, predicate.term, object);
    if (annotations.length === 0) return;
    const node = this.out.node(annotations[0].line, type);
    this.out.add(node, `${OWL}annotatedSource`, subject);
    this.out.add(node, `${OWL}annotatedProperty`, predicate);
    this.out.add(node, `${OWL}annotatedTarget`, object);
    this.annotate(node, annotations);
  }

  private annotate(subject: Located, annotations: Construct[]): void {
    for (const annotation of annotations) {
      this.out.apply((out, operands) => {
        const nested = operands.annotations();
        const property = out.read(ANNOTATION_PROPERTY, operands.next());
        this.state(
          [subject, property, out.read(ANNOTATION_VALUE, operands.next())],
          `${OWL}Annotation`,
          nested,
        );
      }, annotation);
    }
  }
}

function count(trees: Tree[]): number {
  return trees.reduce((sum, tree) => (isNamed(tree, 'Annotation') ? sum + 1 + count(tree.operands) : sum), 0);
}
