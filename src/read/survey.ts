// Looks at a file without storing its triples, to decide whether it belongs in the graph.
import { readFile } from 'node:fs/promises';
import { lexicalForm, termKind, type Term } from '../graph';
import type { Candidate } from './candidates';
import { HeaderReader, type Header } from './header';
import { parseFile } from './parse';
import { Sketcher, type Sketch } from './sketch';
import { OWL } from './terms';

/** Tools write the header first. One that comes later is seen when the file is read. */
const OPENING_TRIPLES = 1000;
const MAX_CONTEXT_BYTES = 4 * 2 ** 20;
const VERSION_INFO = `${OWL}versionInfo`;

/** Plain JSON, so that it can be cached. */
export interface Survey {
  header: Header;
  versionInfo?: string;
  /** Whether the header comes from all of the file. */
  isComplete: boolean;
  isBroken: boolean;
  /** Its problem has no line, and may pass without the file changing. */
  mayMend?: boolean;
  /** A JSON-LD context, which serves other files and holds no data. */
  isContext?: boolean;
  sketch?: Sketch;
}

export async function survey(
  file: Candidate,
  extent: 'opening' | 'whole',
  signal?: AbortSignal,
): Promise<Survey> {
  signal?.throwIfAborted();
  const headers = new HeaderReader();
  const found: Survey = { header: headers.header, isComplete: true, isBroken: false };
  if (await isContext(file)) return { ...found, isContext: true };
  const sketcher = extent === 'whole' ? new Sketcher() : undefined;
  const versionInfos = new Map<Term, string>();
  let count = 0;

  const problem = await parseFile(
    file,
    { blankPrefix: 'b', signal },
    {
      triple(subject, predicate, object, line) {
        if (!sketcher && ++count > OPENING_TRIPLES) {
          found.isComplete = false;
          throw new Error('The opening has been read.');
        }
        const isHeader = headers.note(subject, predicate, object, line);
        if (predicate === VERSION_INFO) versionInfos.set(subject, lexicalForm(object));
        sketcher?.add(subject, predicate, object, isHeader);
      },
      prefix: () => undefined,
    },
  );
  found.isBroken = problem !== undefined && found.isComplete;
  found.mayMend = found.isBroken && !problem?.line;
  found.versionInfo = versionInfos.get(ontologiesOf(found.header)[0]);
  // A copy, since the parser's strings are slices that keep whole chunks alive.
  return structuredClone({ ...found, sketch: problem ? undefined : sketcher?.finish() });
}

/** The ontologies that a file holds, its own first. Some tools also declare each one that it imports. */
export function ontologiesOf({ ontologies, imports }: Header): string[] {
  const named = ontologies.filter((term) => termKind(term) === 'iri');
  const imported = new Set(imports.map(({ iri }) => iri));
  const own = named.filter((iri) => !imported.has(iri));
  return own.length > 0 ? own : named.slice(0, 1);
}

async function isContext({ path, size, text }: Candidate): Promise<boolean> {
  if (!/\.jsonld$/i.test(path) || size > MAX_CONTEXT_BYTES) return false;
  try {
    const json = JSON.parse(text ?? new TextDecoder().decode(await readFile(path))) as object;
    return Object.keys(json).join() === '@context';
  } catch {
    // Reading the file reports the cause.
    return false;
  }
}
