// Oxigraph on raw files. It runs on a thread of its own, since nothing else can stop one of its queries.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { parentPort, Worker, workerData } from 'node:worker_threads';
import { gunzipSync } from 'node:zlib';
import { Store } from 'oxigraph';

export const BLANK = '_';

/** Each cell's text. A yes or no is one cell. */
export type Rows = (string | null)[][];

const ROLE = 'other engine';
const WATCH_MS = 50;

export class OtherEngine {
  private worker?: Worker;
  private paths: readonly string[] = [];

  /** The patience is in processor time, so that a busy machine stops no more queries than an idle one. */
  constructor(private readonly patienceMs: number) {}

  async load(paths: readonly string[]): Promise<Worker> {
    const code = `require(${JSON.stringify(require.resolve('tsx/cjs'))}); require(${JSON.stringify(__filename)});`;
    const worker = (this.worker ??= new Worker(code, { eval: true, workerData: ROLE, execArgv: [] }));
    worker.postMessage((this.paths = paths));
    await once(worker, 'message');
    return worker;
  }

  /** Undefined if it takes too long. */
  async query(sparql: string): Promise<Rows | undefined> {
    const worker = this.worker ?? (await this.load(this.paths));
    const [stop, before] = [new AbortController(), process.cpuUsage()];
    const { signal } = stop;
    const watch = setInterval(
      () => process.cpuUsage(before).user / 1000 > this.patienceMs && stop.abort(),
      WATCH_MS,
    );
    worker.postMessage(sparql);
    try {
      return ((await once(worker, 'message', { signal })) as [Rows])[0];
    } catch (error) {
      await this.close();
      if (signal.aborted) return undefined;
      throw error;
    } finally {
      clearInterval(watch);
    }
  }

  async close(): Promise<void> {
    await this.worker?.terminate();
    this.worker = undefined;
  }
}

function storeOf(paths: readonly string[]): Store {
  const store = new Store();
  for (const path of paths) {
    const text = (path.endsWith('.gz') ? gunzipSync(readFileSync(path)) : readFileSync(path)).toString();
    const format = /\.ttl(\.gz)?$/.test(path) ? 'text/turtle' : 'application/rdf+xml';
    // Real files have language tags that are not well formed.
    store.load(text, { format, base_iri: pathToFileURL(path).href, lenient: true, no_transaction: true });
  }
  return store;
}

interface Results {
  boolean?: boolean;
  head: { vars: string[] };
  results: { bindings: Partial<Record<string, { type: string; value: string }>>[] };
}

export function rowsOf(store: Store, sparql: string): Rows {
  const { boolean, head, results } = JSON.parse(
    store.query(sparql, { results_format: 'json' }) as string,
  ) as Results;
  if (boolean !== undefined) return [[String(boolean)]];
  return results.bindings.map((row) =>
    head.vars.map((name) => (row[name]?.type === 'bnode' ? BLANK : (row[name]?.value ?? null))),
  );
}

if (workerData === ROLE) {
  let store = new Store();
  parentPort?.on('message', (message: string | string[]) => {
    if (typeof message === 'string') return parentPort?.postMessage(rowsOf(store, message));
    store = storeOf(message);
    parentPort?.postMessage('loaded');
  });
}
