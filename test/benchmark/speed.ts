// npm run benchmark:speed: indexing and answering on generated graphs, by the command line.
import { spawnSync } from 'node:child_process';
import { appendFileSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { Random } from '../../models/examples/random';
import type { Result } from '../../src/protocol';

const SIZES = [1_000, 1_000_000, 5_000_000];
const TRIPLES_PER_PART = 5;
const SYLLABLES = 'ka lo mi ne ru sa ti vo ze bra fen gor hal jun pel'.split(' ');

/** Labelled parts that all link to one hub. */
function writeGraph(path: string, parts: number): void {
  const random = new Random(1);
  const word = (): string => random.sample(SYLLABLES, 4).join('');
  writeFileSync(
    path,
    '@prefix : <http://example.org/> . @prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .\n',
  );
  for (let from = 0; from < parts; from += 10_000) {
    const lines = Array.from({ length: Math.min(10_000, parts - from) }, (_, at) => {
      const links = `:storedAt :depot ; :feeds :part${random.below(parts)} ; :weight ${random.below(5000)}`;
      return `:part${from + at} a :${random.pick(['Pump', 'Valve'])} ; rdfs:label "${word()} ${word()}" ; ${links} .\n`;
    });
    appendFileSync(path, lines.join(''));
  }
}

function timed(...args: string[]): { seconds: string; stdout: string } {
  const started = performance.now();
  const { status, stdout, stderr } = spawnSync(process.execPath, ['dist/js/cli.js', ...args], {
    encoding: 'utf8',
  });
  if (status !== 0) throw new Error(stderr);
  return { seconds: ((performance.now() - started) / 1000).toFixed(1), stdout };
}

const folder = mkdtempSync(join(tmpdir(), 'clew-speed-'));
const [graph, questions] = [join(folder, 'parts.ttl'), join(folder, 'questions.jsonl')];
const asked = Array.from({ length: 51 }, (_, n) => `how heavy is the thing that part${n} feeds?`);
writeFileSync(questions, asked.map((question) => JSON.stringify({ question })).join('\n'));

console.log(`${cpus().length} cores, ${cpus()[0].model}, Node ${process.version}\n`);
console.log(
  '| triples | `clew index`, s | `clew ask`, start to exit, s | warm question, median ms | answered |',
);
console.log(`|${' --- |'.repeat(5)}`);
for (const size of SIZES) {
  writeGraph(graph, size / TRIPLES_PER_PART);
  const lines = timed('ask', '--questions', questions, graph, '--json').stdout.trim().split('\n');
  const results = lines.map((line) => JSON.parse(line) as Result);
  const median = Math.round(results.map(({ ms }) => ms).sort((a, b) => a - b)[results.length >> 1]);
  const answered = `${results.filter(({ status }) => status === 'answered').length} of ${results.length}`;
  const cells = [
    size.toLocaleString('en'),
    timed('index', graph).seconds,
    timed('ask', asked[0], graph).seconds,
    median,
    answered,
  ];
  console.log(`| ${cells.join(' | ')} |`);
}
rmSync(folder, { recursive: true });
