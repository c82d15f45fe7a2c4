// npm run benchmark [-- SETS]: the planner beside word overlap, from each question's text alone.
// It exits with 1 if a target of accuracy or faithfulness is missed. Times are printed, and never fail it.
import { spawnSync } from 'node:child_process';
import { cpus } from 'node:os';
import { join } from 'node:path';
import type { Result } from '../../src/protocol';
import { StatedTriples } from './stated';

/** A row of several sets pools their questions. */
const ONTOLOGIES = ['pizza', 'cell-slim', 'brick-soda', 'ics-chart', 'dcat-ap-shapes'];
const TARGETS: { sets: string[]; f1?: number }[] = [
  ...ONTOLOGIES.map((set) => ({ sets: [set] })),
  { sets: ONTOLOGIES, f1: 0.7 },
  { sets: ['metaqa'], f1: 0.85 },
  { sets: ['pathquestion-2'], f1: 0.65 },
  { sets: ['pathquestion-3'], f1: 0.65 },
  { sets: ['geography'], f1: 0.8 },
  { sets: ['music'] },
  { sets: ['webqsp'] },
];

/** The kinds of question that today's moves can express. */
const KINDS = /^(path|restriction|schema)/;

interface Evaluation {
  results: { kind: string; f1: number; ms: number }[];
}

function clew(...args: string[]): string {
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    ['dist/js/cli.js', ...args, '--json', '--language', 'en'],
    {
      encoding: 'utf8',
      maxBuffer: 2 ** 29,
    },
  );
  if (status !== 0 && status !== 1) throw new Error(stderr);
  return stdout;
}

interface Measured {
  planner: Evaluation['results'];
  overlap: Evaluation['results'];
  shown: number;
  unstated: number;
  ran: string;
}

function measure(folder: string): Measured {
  const questions = join(folder, 'questions.jsonl');
  const scored = (scorer: string): Evaluation['results'] =>
    (JSON.parse(clew('eval', questions, folder, '--quick', '--scorer', scorer)) as Evaluation).results.filter(
      ({ kind }) => KINDS.test(kind),
    );
  const results = clew('ask', '--questions', questions, folder)
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line) as Result);
  const steps = results.flatMap(({ answers }) =>
    answers.flatMap(({ path, conditions }) => [...path, ...conditions]),
  );
  const stated = new StatedTriples();
  return {
    planner: scored('planner'),
    overlap: scored('overlap'),
    shown: sum(steps, ({ triples }) => triples.length),
    unstated: sum(steps, ({ triples }) => stated.unstated(triples)),
    ran: `${results[0].scorer} on ${results[0].provider}`,
  };
}

function sum<Item>(items: Item[], amount: (item: Item) => number): number {
  return items.reduce((total, item) => total + amount(item), 0);
}

const root = process.argv.at(2) ?? '../shared/eval';
const measured = new Map<string, Measured>();
console.log(
  `${cpus().length} cores, ${cpus()[0].model}, Node ${process.version}. A warm question on metaqa should take a median of 150 ms at most.\n`,
);
console.log(
  '| set | questions | F1 | target | word overlap | median ms | 95th percentile | triples shown | not in the files | ran |',
);
console.log(`|${' --- |'.repeat(10)}`);
for (const { sets, f1: target } of TARGETS) {
  const parts = sets.map((set) => measured.get(set) ?? measure(join(root, set)));
  sets.forEach((set, at) => measured.set(set, parts[at]));
  const [planner, overlap] = (['planner', 'overlap'] as const).map((scorer) =>
    parts.flatMap((part) => part[scorer]),
  );
  const mean = (results: Evaluation['results']): number => sum(results, ({ f1 }) => f1) / results.length;
  const times = planner.map(({ ms }) => ms).sort((a, b) => a - b);
  const unstated = sum(parts, (part) => part.unstated);
  const name = sets.length > 1 ? `those ${sets.length}, pooled` : sets[0];
  const cells = [
    name,
    planner.length,
    mean(planner).toFixed(3),
    target?.toFixed(2) ?? 'none',
    mean(overlap).toFixed(3),
    ...[0.5, 0.95].map((share) => Math.round(times[Math.floor(times.length * share)])),
    sum(parts, ({ shown }) => shown),
    unstated,
    parts[0].ran,
  ];
  console.log(`| ${cells.join(' | ')} |`);
  if (!(mean(planner) >= (target ?? 0)) || unstated > 0) {
    console.error(`${name} misses its target.`);
    process.exitCode = 1;
  }
}
