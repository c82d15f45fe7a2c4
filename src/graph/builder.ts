import { countingSort, members, type Grouping } from './counting-sort';
import { Graph } from './graph';
import { IntList } from './int-list';
import { layOut, type Columns } from './layout';
import { MAX_TRIPLES } from './limits';
import type { Term } from './term';
import { forEachTermOf, TermOrder } from './term-order';
import { TermTable, type SavedTerms } from './term-table';

/** One of a graph's files, by its position in `graph.files`. */
export interface GraphFile {
  graph: Graph;
  file: number;
}

/** Triples in the order in which they were added, with their own numbering of terms. */
export type SavedPart = Omit<Columns, 'file'> & { terms: SavedTerms };

/** Terms wait to be numbered together until they are this long. */
const BATCH_CHARACTERS = 1 << 15;
const [SAME_SUBJECT, NEW_SUBJECT] = [-1, -2];

/** Collects triples one file at a time. A file counts only once it is committed. */
export class GraphBuilder {
  private readonly terms = new TermTable();
  private readonly termOrder = new TermOrder();
  private readonly columns = {
    subject: new IntList(),
    predicate: new IntList(),
    object: new IntList(),
    line: new IntList(),
  };
  private readonly files: string[] = [];
  private readonly fileStarts = [0];
  /** For each graph that files are copied from: its rows by file, and our ids for its terms, plus one. */
  private readonly sources = new Map<Graph, { byFile: Grouping; ids: Int32Array }>();
  /** The terms of the last triples, whose subject column says which of them have a subject here. */
  private waiting: Term[] = [];
  private waitingCharacters = 0;
  private lastSubject: Term | undefined;

  add(subject: Term, predicate: Term, object: Term, line: number): void {
    // Files group triples by subject, which saves most of its look-ups.
    if (subject !== this.lastSubject) {
      this.lastSubject = subject;
      this.waiting.push(subject);
      this.columns.subject.push(NEW_SUBJECT);
    } else this.columns.subject.push(SAME_SUBJECT);
    this.waiting.push(predicate, object);
    this.columns.line.push(line);
    this.waitingCharacters += subject.length + predicate.length + object.length;
    if (this.waitingCharacters > BATCH_CHARACTERS) this.numberWaiting();
  }

  /**
   * Makes room for this many times what the current file has added so far. Growing by steps would leave
   * outgrown arrays, which take memory until they are collected.
   */
  expect(times: number): void {
    const more = (soFar: number): number => Math.min(MAX_TRIPLES, Math.ceil(soFar * times));
    const rows = more(this.columns.line.length - this.fileStarts[this.files.length]);
    for (const column of Object.values(this.columns)) column.reserve(rows);
    const { committed } = this.termOrder;
    this.terms.reserve(more(this.terms.size - committed), committed);
  }

  /** Hands all that was added to another builder's `addPart`. Ends this builder's use. */
  savePart(): SavedPart {
    this.numberWaiting();
    const { subject, predicate, object, line } = this.columns;
    return {
      subject: subject.view(),
      predicate: predicate.view(),
      object: object.view(),
      line: line.view(),
      terms: this.terms.save(),
    };
  }

  /** The same as `add` on each triple. */
  addPart({ subject, predicate, object, line, terms }: SavedPart): void {
    this.numberWaiting();
    const ids = this.terms.copyAll(new TermTable(terms));
    for (let at = 0; at < ids.length; at++) this.termOrder.note(ids[at]);
    for (let row = 0; row < line.length; row++)
      this.push(ids[subject[row]], ids[predicate[row]], ids[object[row]], line[row]);
  }

  /** Keeps what was added since the last commit as the triples of `path`, and counts them. */
  commitFile(path: string): number {
    this.numberWaiting();
    const added = this.columns.line.length - this.fileStarts[this.files.length];
    this.fileStarts.push(this.columns.line.length);
    this.files.push(path);
    this.termOrder.commitFile();
    return added;
  }

  discardFile(): void {
    this.numberWaiting();
    for (const column of Object.values(this.columns)) column.length = this.fileStarts[this.files.length];
    this.termOrder.discardFile();
    this.terms.truncate(this.termOrder.committed);
  }

  /** Adds and commits another graph's file, with the same outcome as parsing it again. */
  copyFile({ graph, file }: GraphFile): void {
    const { subject, predicate, object, line, file: files } = graph.layout.stated;
    const { byFile, ids } = this.sources.get(graph) ?? {
      byFile: countingSort(files, graph.files.length),
      ids: new Int32Array(graph.terms.size),
    };
    this.sources.set(graph, { byFile, ids });
    forEachTermOf(graph.termOrder, file, (id) =>
      this.termOrder.note((ids[id] ||= this.terms.copy(graph.terms, id) + 1) - 1),
    );
    for (const row of members(byFile, file))
      this.push(ids[subject[row]] - 1, ids[predicate[row]] - 1, ids[object[row]] - 1, line[row]);
    this.commitFile(graph.files[file]);
  }

  /** A triple that is stated twice is kept once, with its first position. Ends the builder's use. */
  build(): Graph {
    const { subject, predicate, object, line } = this.columns;
    const file = new Int32Array(line.length);
    for (let at = 1; at < this.files.length; at++)
      file.fill(at, this.fileStarts[at], this.fileStarts[at + 1]);
    const layout = layOut(
      {
        subject: subject.view(),
        predicate: predicate.view(),
        object: object.view(),
        file,
        line: line.view(),
      },
      this.terms.size,
    );
    return new Graph(this.terms, this.files, layout, this.termOrder.save());
  }

  private numberWaiting(): void {
    const { termOrder } = this;
    const { subject, predicate, object } = this.columns;
    const ids = this.terms.internAll(this.waiting);
    for (let at = 0, row = object.length; at < ids.length; row++) {
      subject.set(row, subject.get(row) === NEW_SUBJECT ? termOrder.note(ids[at++]) : subject.get(row - 1));
      predicate.push(termOrder.note(ids[at++]));
      object.push(termOrder.note(ids[at++]));
    }
    this.waiting = [];
    this.waitingCharacters = 0;
    this.lastSubject = undefined;
  }

  private push(subject: number, predicate: number, object: number, line: number): void {
    const { columns } = this;
    columns.subject.push(subject);
    columns.predicate.push(predicate);
    columns.object.push(object);
    columns.line.push(line);
  }
}

/** The graph of these files, in this order. */
export function joinFiles(files: readonly GraphFile[]): Graph {
  const whole = files.at(0)?.graph;
  if (
    whole?.files.length === files.length &&
    files.every(({ graph, file }, at) => graph === whole && file === at)
  )
    return whole;
  const builder = new GraphBuilder();
  for (const file of files) builder.copyFile(file);
  return builder.build();
}
