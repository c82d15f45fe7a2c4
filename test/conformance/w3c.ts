// Puts the W3C syntax suites through Clew's loader. Usage: tsx test/conformance/w3c.ts [ARCHIVE]
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Parser, termToId } from 'n3';
import { parsed, sameGraph, type Row } from '../support/parsed';
import { KNOWN_FAILURES } from './known-failures';
import { casesIn, type Case } from './manifests';

const PUBLISHED_AT = 'https://w3c.github.io/rdf-tests/rdf';

/** Clew's base IRI is the file's own URL, and it merges named graphs. */
function expectedRows(result: string, folder: string): Row[] {
  const text = readFileSync(result, 'utf8').replaceAll(PUBLISHED_AT, pathToFileURL(folder).href);
  return new Parser({ format: 'N-Quads' })
    .parse(text)
    .map(({ subject, predicate, object }) => [termToId(subject), termToId(predicate), termToId(object)]);
}

async function failureOf({ input, mustFail, result }: Case, folder: string): Promise<string | undefined> {
  const { rows, problem } = await parsed({ path: input });
  if (mustFail) return problem ? undefined : 'accepted';
  if (problem) return `refused: ${problem.message}`;
  return !result || sameGraph(rows, expectedRows(result, folder)) ? undefined : 'gave another graph';
}

async function run(folder: string): Promise<string[]> {
  const cases = casesIn(folder);
  const known = new Set(Object.values(KNOWN_FAILURES).flat());
  const suites: Record<string, { cases: number; passed: number }> = {};
  const surprises = cases.length === 0 ? ['The archive holds no cases.'] : [];
  for (const each of cases) {
    const failure = await failureOf(each, folder);
    const suite = (suites[each.name.split('/', 2).join('/')] ??= { cases: 0, passed: 0 });
    suite.cases++;
    if (!failure) suite.passed++;
    const listed = known.delete(each.name);
    if (failure && !listed) surprises.push(`${each.name}: ${failure}`);
    if (!failure && listed) surprises.push(`${each.name}: passes, but is listed as a failure`);
  }
  console.table(suites);
  for (const [reason, names] of Object.entries(KNOWN_FAILURES))
    console.log(`${names.length} known: ${reason}`);
  return [...surprises, ...[...known].map((name) => `${name}: is listed, but is not in the archive`)];
}

async function main() {
  const archive = resolve(process.argv[2] ?? join(dirname(__dirname), '../../shared/rdf-tests.tar.gz'));
  const scratch = mkdtempSync(join(tmpdir(), 'clew-w3c-'));
  try {
    execFileSync('tar', ['-xzf', archive, '-C', scratch]);
    const surprises = await run(join(scratch, 'rdf-tests/rdf'));
    surprises.forEach((surprise) => console.error(surprise));
    process.exitCode = surprises.length > 0 ? 1 : 0;
  } finally {
    rmSync(scratch, { recursive: true });
  }
}

void main();
