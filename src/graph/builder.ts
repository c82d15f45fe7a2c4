import { countingSort } from './counting-sort';
import { Graph } from './graph';
import { IntList } from './int-list';
import { LimitError, MAX_TRIPLES } from './limits';
import type { Term } from './term';
import { TermTable } from './term-table';

/** Collects triples one file at a time. A file counts only once it is committed. */
export class GraphBuilder {
  private readonly terms = new TermTable();
  private readonly columns = {
    subject: new IntList(),
    predicate: new IntList(),
    object: new IntList(),
    file: new IntList(),
    line: new IntList(),
  };
  private readonly files: string[] = [];
  private committed = 0;
  private lastSubject = { term: '', id: 0 };

  constructor(private readonly maxTriples = MAX_TRIPLES) {}

  add(subject: Term, predicate: Term, object: Term, line: number): void {
    const { columns, terms } = this;
    if (columns.line.length === this.maxTriples) {
      throw new LimitError(`The files hold more than ${this.maxTriples.toLocaleString('en')} triples.`);
    }
    // Files group triples by subject, which saves most of its look-ups.
    if (subject !== this.lastSubject.term) this.lastSubject = { term: subject, id: terms.intern(subject) };
    columns.subject.push(this.lastSubject.id);
    columns.predicate.push(terms.intern(predicate));
    columns.object.push(terms.intern(object));
    columns.file.push(this.files.length);
    columns.line.push(line);
  }

  /** Keeps what was added since the last commit as the triples of `path`, and counts them. */
  commitFile(path: string): number {
    const added = this.columns.line.length - this.committed;
    this.committed += added;
    this.files.push(path);
    return added;
  }

  discardFile(): void {
    for (const column of Object.values(this.columns)) column.length = this.committed;
  }

  /** A triple that is stated twice is kept once, with its first position. */
  build(): Graph {
    const { subject, predicate, object, file, line } = this.columns;
    let order: Int32Array | undefined;
    for (const key of [object, predicate, subject])
      order = countingSort(key.view(), this.terms.size, order).rows;

    const distinct = new IntList();
    let last = -1;
    for (const row of order ?? []) {
      const repeated =
        last >= 0 &&
        object.get(row) === object.get(last) &&
        predicate.get(row) === predicate.get(last) &&
        subject.get(row) === subject.get(last);
      if (!repeated) distinct.push((last = row));
    }
    const sorted = (column: IntList): Int32Array => distinct.view().map((row) => column.get(row));
    return new Graph(this.terms, this.files, {
      subject: sorted(subject),
      predicate: sorted(predicate),
      object: sorted(object),
      file: sorted(file),
      line: sorted(line),
    });
  }
}
