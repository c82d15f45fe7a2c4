// npm run benchmark [-- SETS]: the planner beside word overlap, from each question's text alone.
// It exits with 1 if a target of accuracy or faithfulness is missed. Times are printed, and never fail it.
import { spawnSync } from 'node:child_process';
import { cpus } from 'node:os';
import { join } from 'node:path';
import type { Result } from '../../src/protocol';
import { StatedTriples } from './stated';

const TARGETS = [
  { set: 'metaqa', f1: 0.85 },
  { set: 'pathquestion-2', f1: 0.65 },
  { set: 'pathquestion-3', f1: 0.65 },
  { set: 'geography', f1: 0.8 },
  { set: 'webqsp' },
];

interface Evaluation {
  results: { kind: string; f1: number; ms: number }[];
}

function clew(...args: string[]): string {
  const { status, stdout, stderr } = spawnSync(process.execPath, ['dist/js/cli.js', ...args, '--json'], {
    encoding: 'utf8',
    maxBuffer: 2 ** 29,
  });
  if (status !== 0 && status !== 1) throw new Error(stderr);
  return stdout;
}

/** Over the questions of the `path` kinds, which are those that a chain can answer. */
function measure(
  folder: string,
  scorer: string,
): { questions: number; f1: number; median: number; slow: number } {
  const { results } = JSON.parse(
    clew('eval', join(folder, 'questions.jsonl'), folder, '--scorer', scorer),
  ) as Evaluation;
  const chains = results.filter(({ kind }) => kind.startsWith('path'));
  const times = chains.map(({ ms }) => ms).sort((a, b) => a - b);
  const percentile = (share: number): number => Math.round(times[Math.floor(times.length * share)]);
  return {
    questions: chains.length,
    f1: chains.reduce((sum, { f1 }) => sum + f1, 0) / chains.length,
    median: percentile(0.5),
    slow: percentile(0.95),
  };
}

function faithfulness(folder: string): { shown: number; unstated: number; ran: string } {
  const lines = clew('ask', '--questions', join(folder, 'questions.jsonl'), folder).trim().split('\n');
  const results = lines.map((line) => JSON.parse(line) as Result);
  const triples = results.flatMap(({ answers }) =>
    answers.flatMap(({ path }) => path.flatMap((step) => step.triples)),
  );
  const stated = new StatedTriples();
  return {
    shown: triples.length,
    unstated: triples.filter((triple) => !stated.has(triple)).length,
    ran: `${results[0].scorer} on ${results[0].provider}`,
  };
}

const sets = process.argv.at(2) ?? '../shared/eval';
console.log(
  `${cpus().length} cores, ${cpus()[0].model}, Node ${process.version}. A warm question on metaqa should take a median of 150 ms at most.\n`,
);
console.log(
  '| set | questions | F1 | target | word overlap | median ms | 95th percentile | triples shown | not in the files | ran |',
);
console.log(`|${' --- |'.repeat(10)}`);
for (const { set, f1: target } of TARGETS) {
  const folder = join(sets, set);
  const [planner, overlap] = [measure(folder, 'planner'), measure(folder, 'overlap')];
  const { shown, unstated, ran } = faithfulness(folder);
  const cells = [
    set,
    planner.questions,
    planner.f1.toFixed(3),
    target?.toFixed(2) ?? 'none',
    overlap.f1.toFixed(3),
    planner.median,
    planner.slow,
    shown,
    unstated,
    ran,
  ];
  console.log(`| ${cells.join(' | ')} |`);
  if (!(planner.f1 >= (target ?? 0)) || unstated > 0) {
    console.error(`${set} misses its target.`);
    process.exitCode = 1;
  }
}
