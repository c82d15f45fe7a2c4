import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { discover, readFiles } from '../../src/read';
import { buildIndexes, MemorySource } from '../../src/source';

export const ROOT = join(__dirname, '../..');
export const SAMPLE = join(ROOT, 'media/sample/labyrinth.ttl');
export const EX = 'http://example.org/';

/** One line, so that a fixture's own first line is line 1. */
export const PREFIXES =
  `@prefix : <${EX}> . @prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> . @prefix owl: <http://www.w3.org/2002/07/owl#> . ` +
  '@prefix skos: <http://www.w3.org/2004/02/skos/core#> . @prefix xsd: <http://www.w3.org/2001/XMLSchema#> . ';

export function folderWith(files = {}) {
  const folder = mkdtempSync(join(process.env.CLEW_TEST_SCRATCH, 'files-'));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

export async function load(files, options?) {
  return readFiles(
    (await discover([folderWith(files)])).map((path) => ({ path })),
    options,
  );
}

export async function graphOf(turtle) {
  const loaded = await load({ 'graph.ttl': PREFIXES + turtle });
  const [problem] = loaded.files[0].problems;
  if (problem) throw new Error(problem.message);
  return loaded;
}

export async function sourceOf(turtle) {
  const { graph, prefixes } = await graphOf(turtle);
  return new MemorySource(buildIndexes(graph, prefixes));
}

/** A scorer that favours these phrases, one a turn and the shortest first, and rejects any menu that lacks the next. */
export function scripted(...phrases) {
  return {
    name: 'scripted',
    minProbability: 0.01,
    minConfidence: 0.01,
    score: async (menus) =>
      menus.map(({ soFar, options }) =>
        options.map(({ phrase, effect }) =>
          phrase.startsWith(phrases[soFar.length] ?? 'stop')
            ? 30 - phrase.split(' ').length
            : effect === 'reject'
              ? 10
              : 0,
        ),
      ),
  };
}

/** Large enough that reading it takes a while, and so can be interrupted. */
export function largeTurtle(nodes) {
  return (
    PREFIXES +
    Array.from({ length: nodes }, (_, n) => `:n${n} :next :n${n + 1} ; rdfs:label "node ${n}" .\n`).join('')
  );
}
