// Git's conflict markers. A parser alone would miss those that lie inside a long literal or a comment.
import { lineBreaksIn, ParseError } from './syntax';

const [START, END] = ['<<<<<<< ', '>>>>>>> '];

function conflictAt(line: number): ParseError {
  return new ParseError('The file has an unresolved merge conflict.', line);
}

export class ConflictWatch {
  /** The end of the last chunk, since a marker may straddle two. */
  private tail = '\n';
  private line = 1;
  private startLine?: number;
  private endLine?: number;

  get hasMarker(): boolean {
    return (this.startLine ?? this.endLine) !== undefined;
  }

  /** Throws once both ends of a conflict have been seen. */
  scan(chunk: string): void {
    this.startLine ??= this.lineOf(START, chunk);
    this.endLine ??= this.lineOf(END, chunk);
    if (this.startLine && this.endLine) throw conflictAt(Math.min(this.startLine, this.endLine));
    this.tail = (this.tail + chunk.slice(-START.length)).slice(-START.length);
    this.line += lineBreaksIn(chunk);
  }

  /** One marker alone could be a literal's own text, so it counts only if the parser fails there or later. */
  explain(error: unknown): unknown {
    const line = this.startLine ?? this.endLine;
    return error instanceof ParseError && line && line <= (error.line ?? line) ? conflictAt(line) : error;
  }

  private lineOf(marker: string, chunk: string): number | undefined {
    if ((this.tail + chunk.slice(0, marker.length)).includes(`\n${marker}`)) return this.line;
    // A pattern is several times faster here than indexOf, which stops at each line's opening bracket.
    const at = chunk.search(`\n${marker}`);
    return at < 0 ? undefined : this.line + lineBreaksIn(chunk.slice(0, at + 1));
  }
}
