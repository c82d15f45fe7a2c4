// npm run benchmark:closures: the widest links of a generated ontology, at three sizes, to show how their cost grows.
import { rdfs } from '../../src/links';
import type { Plan, Step } from '../../src/plan';
import { readFiles } from '../../src/read';
import { buildIndexes, MemorySource } from '../../src/source';
import { NAMESPACES } from './speed/generate';
import { ontologyTurtle } from './speed/ontology';

const SIZES = [50_000, 100_000, 200_000];
const [SUBCLASS, PART_OF] = [rdfs('subClassOf'), `${NAMESPACES.ex}R_0`];

/** Each starts at the class that lies this far from the root to the last leaf. */
const CASES: [name: string, position: number, step: Step][] = [
  ['all ancestors of a leaf', 0.9999, { relation: SUBCLASS, direction: 'forward', depth: 'any' }],
  ['what a leaf is part of, inherited', 0.9999, { relation: PART_OF, direction: 'forward', inherited: true }],
  ['all kinds of a middle class', 0.004, { relation: SUBCLASS, direction: 'backward', depth: 'any' }],
  ['all kinds of the root', 0, { relation: SUBCLASS, direction: 'backward', depth: 'any' }],
  [
    'all that is part of the root, inherited',
    0,
    { relation: PART_OF, direction: 'backward', inherited: true },
  ],
  ['the same at any depth', 0, { relation: PART_OF, direction: 'backward', inherited: true, depth: 'any' }],
];

async function main(): Promise<void> {
  const rows = CASES.map(([name]) => [name]);
  for (const size of SIZES) {
    const { graph, prefixes } = await readFiles([
      { path: '/classes.ttl', text: [...ontologyTurtle(size)].join('') },
    ]);
    const source = new MemorySource(buildIndexes(graph, prefixes));
    for (const [at, [, position, step]] of CASES.entries()) {
      const terms = [`${NAMESPACES.ex}C_${String(Math.floor(size * position)).padStart(7, '0')}`];
      const plan: Plan = { kind: 'follow', from: { kind: 'start', terms }, ...step };
      const started = performance.now();
      const { answers } = await source.run(plan);
      rows[at].push(`${Math.round(performance.now() - started)} ms (${answers.length.toLocaleString('en')})`);
    }
  }
  const header = ['link (answers)', ...SIZES.map((size) => `${size.toLocaleString('en')} classes`)];
  for (const cells of [header, header.map(() => '---'), ...rows]) console.log(`| ${cells.join(' | ')} |`);
}

void main();
