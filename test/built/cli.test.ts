import assert from 'node:assert/strict';
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { folderWith, largeTurtle, PREFIXES, ROOT, SAMPLE } from '../support/fixtures';
import { ontology } from '../support/scopes';
import { clew } from '../support/processes';

const MYTH = 'https://example.org/labyrinth#';
const jsonLines = (...rows) =>
  join(
    folderWith({ 'q.jsonl': `\ufeff${rows.map((row) => JSON.stringify(row)).join('\r\n')}\r\n\r\n` }),
    'q.jsonl',
  );
const lines = ({ stdout }) =>
  stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

describe('clew ask', () => {
  it('prints a result with every documented field, and lines that hold its triples', () => {
    const run = clew(['ask', 'Who are the parents of whoever killed the Minotaur?', SAMPLE, '--json']);
    const result = run.json();
    assert.deepEqual(
      [run.status, run.stderr, result.status, result.method, result.scorer],
      [0, '', 'answered', 'auto', 'planner'],
    );
    for (const field of 'question reason reading plan sparql ms provider stages columns rows'.split(' '))
      assert.ok(field in result, field);
    assert.deepEqual(
      result.answers.map(({ value }) => value),
      [`${MYTH}aegeus`, `${MYTH}aethra`],
    );
    const text = readFileSync(SAMPLE, 'utf8').split('\n');
    const [killed, parent] = result.answers[1].path.map(({ triples: [{ line }] }) => text[line - 1].trim());
    assert.deepEqual([killed, parent], [':killedBy :theseus .', ':hasParent :aegeus, :aethra ;']);
  });

  it('reads the sample in the words that people use, one result a line', () => {
    const expected = {
      'who made the labyrinth': 'Daedalus',
      'What did Deadalus build?': 'Labyrinth, Wings of Icarus, Wooden Cow',
      'children of pasiphae': 'Androgeus, Ariadne, Minotaur, Phaedra',
      "who is Bacchus's wife": 'Ariadne',
      'what is made of bronze?': 'Talos',
      'list all creatures': 'Cretan Bull, Minotaur',
      'where was the builder of the Labyrinth born?': 'Athens',
      'where was Icarus born?': 'empty',
      'who built the Parthenon?': 'declined',
      'how many children does Minos have?': '3',
      'Which inventions by Daedalus are made of wax?': 'Wings of Icarus',
      'Which character built the most inventions?': 'Daedalus',
      'Is Ariadne a mortal?': 'yes',
      'How is Icarus related to the Labyrinth?': 'Daedalus',
    };
    const results = lines(
      clew([
        'ask',
        '--questions',
        jsonLines(...Object.keys(expected).map((question) => ({ question }))),
        SAMPLE,
        '--json',
      ]),
    );
    assert.deepEqual(
      results.map(({ question, status, answers }) => [
        question,
        answers.map(({ label }) => label).join(', ') || status,
      ]),
      Object.entries(expected),
    );
  });

  it('reads the current folder, says what it skipped, and prints labels as plain text', () => {
    const cwd = folderWith({
      'a.ttl': `${PREFIXES}:tern :captain :ida . :ida rdfs:label "Ida\\u001b[2J\\nforged" .`,
      'b.ttl': '\n:a',
    });
    const { status, stdout, stderr } = clew(['ask', 'who is the captain of tern'], { cwd });
    assert.equal(status, 0);
    assert.match(stdout, /^ {4}tern —captain→ Ida \[2J forged {2}\(a\.ttl:1\)$/m);
    assert.match(stdout, /Skipped .*b\.ttl/);
    assert.match(stderr, /^b\.ttl:2: skipped/);
  });

  it('answers by word overlap, and says so, when it has no planner', () => {
    const bare = folderWith();
    cpSync(join(ROOT, 'dist/js'), join(bare, 'js'), { recursive: true });
    const result = clew(['ask', 'material of Talos', SAMPLE, '--json'], {
      program: join(bare, 'js/cli.js'),
    }).json();
    assert.deepEqual([result.scorer, result.answers[0].value], ['overlap', 'bronze']);
    assert.match(result.notes[0], /planner could not be loaded/);
  });
});

describe('clew index', () => {
  it('reports each file, with the position of its problem', () => {
    const folder = folderWith({
      'a.ttl': `${PREFIXES}:a :p :b, :c .`,
      'b.ttl': `${PREFIXES}\n\n:a :p .\n:a :p :b .`,
    });
    const run = clew(['index', folder, '--json', '--no-cache']);
    assert.equal(run.status, 0);
    assert.deepEqual(run.json(), {
      triples: 2,
      files: [
        { path: join(folder, 'a.ttl'), triples: 2, problems: [] },
        {
          path: join(folder, 'b.ttl'),
          triples: 0,
          problems: [{ message: 'Expected entity but got . on line 3.', line: 3 }],
        },
      ],
      missingImports: [],
      leftOut: [],
      mixed: [],
      brokenCatalogs: [],
    });
  });
});

describe('a repository on the command line', () => {
  const repository = () =>
    folderWith({
      '.git/HEAD': '',
      'src/fleet.ttl': ontology('fleet', { imports: ['crew', 'absent'] }, ':tern :captain :ida .'),
      'lib/crew.ttl': ontology('crew', {}, ':ida :birthplace :skarvik .'),
      'releases/1.0/fleet.ttl': ontology('fleet', { version: '1.0' }, ':tern :captain :eva .'),
    });

  it('lists missing imports and left-out versions', () =>
    assert.deepEqual(clew(['index'], { cwd: repository() }).stdout.split('\n').slice(2, -1), [
      'releases/1.0/fleet.ttl: left out: another version of src/fleet.ttl',
      'src/fleet.ttl:3: missing import: http://example.org/absent',
      '6 distinct triples in 2 files; 1 file left out; 1 missing import',
    ]));

  it('says both on each result', () => {
    const { answers, notes } = clew(['ask', 'who is the captain of tern', '--json'], {
      cwd: repository(),
    }).json();
    assert.deepEqual(
      answers.map(({ label }) => label),
      ['ida'],
    );
    assert.deepEqual(notes, [
      'Answers may be incomplete, with 1 missing import: http://example.org/absent.',
      'Left out releases/1.0/fleet.ttl, another version of src/fleet.ttl.',
    ]);
  });

  it('answers from a named file and its imports', () => {
    const file = join(repository(), 'src/fleet.ttl');
    const { answers } = clew([
      'ask',
      'where was the captain of tern born?',
      file,
      '--json',
      '--language',
      'de',
    ]).json();
    assert.deepEqual(
      answers.map(({ label }) => label),
      ['skarvik'],
    );
  });
});

describe('the cache', () => {
  const run = (folder, cache, ...flags) =>
    clew(['index', folder, '--json', ...flags], { env: { CLEW_CACHE: cache } }).json();

  it('is not written with --no-cache', () => {
    const cache = folderWith();
    assert.equal(run(folderWith({ 'a.ttl': largeTurtle(15_000) }), cache, '--no-cache').triples, 30_000);
    assert.deepEqual(readdirSync(cache), []);
  });

  it('gives the same report when it is sound or damaged, and a new one after an edit', () => {
    const [folder, cache] = [folderWith({ 'a.ttl': largeTurtle(15_000) }), folderWith()];
    const first = run(folder, cache);
    assert.deepEqual(readdirSync(cache), ['headers', 'snapshots']);
    assert.deepEqual(run(folder, cache), first);
    for (const kind of readdirSync(cache))
      for (const name of readdirSync(join(cache, kind))) writeFileSync(join(cache, kind, name), 'damaged');
    assert.deepEqual(run(folder, cache), first);
    writeFileSync(join(folder, 'a.ttl'), largeTurtle(15_001));
    assert.equal(run(folder, cache).triples, 30_002);
  });
});

describe('clew eval', () => {
  const right = { question: 'who built Talos', answers: [`${MYTH}hephaestus`] };

  it('exits 0 when every answer is right', () => {
    const run = clew([
      'eval',
      jsonLines(right, { question: 'who is Zzyzx', answers: [] }, { question: 'not scored' }),
      SAMPLE,
    ]);
    assert.equal(run.status, 0);
    assert.match(run.stdout, /Left out 1 question.*\nall +F1 1\.000 {2}2 questions/);
  });

  it('exits 1 when one is not', () => {
    const run = clew([
      'eval',
      jsonLines(right, { ...right, kind: 'wrong', answers: ['someone'] }),
      SAMPLE,
      '--json',
    ]);
    assert.deepEqual([run.status, run.json().f1, run.json().kinds.wrong.f1], [1, 0.5, 0]);
  });

  const missed = {
    question: 'Who built Talos?',
    kind: 'path',
    answers: [`${MYTH}nobody`],
    topic: [`${MYTH}nobody`],
  };

  it('names the stage of a miss, unless it is to be quick', () => {
    const args = ['eval', jsonLines(missed), SAMPLE, '--scorer', 'overlap'];
    assert.match(clew(args).stdout, /stage: term not found\n[^]*\npath +1\.000 +- /);
    const [full, quick] = [[], ['--quick']].map((flags) => clew([...args, '--json', ...flags]).json());
    assert.deepEqual(
      [full.results[0].stage, full.loss['term not found'], full.reachable],
      ['term not found', 1, 0],
    );
    assert.deepEqual([quick.results[0].stage, quick.loss, quick.reachable], [null, null, null]);
  });

  it('writes JUnit XML over an old report, and never over a file that it reads', () => {
    const files = { 'q.jsonl': JSON.stringify(missed), 'a.ttl': `${PREFIXES} :a :b :c .`, 'out.xml': 'old' };
    const cwd = folderWith(files);
    const statusWith = (name) => clew(['eval', 'q.jsonl', '--quick', '--junit', name], { cwd }).status;
    assert.deepEqual(Object.keys(files).map(statusWith), [2, 2, 1]);
    const [questions, graph, report] = Object.keys(files).map((name) =>
      readFileSync(join(cwd, name), 'utf8'),
    );
    assert.deepEqual([questions, graph], [files['q.jsonl'], files['a.ttl']]);
    assert.match(report, /tests="1" failures="1"/);
  });
});

describe('wrong use', () => {
  for (const [what, args, message] of [
    ['no command', () => [], /Name a command/],
    ['no question', () => ['ask'], /needs a question/],
    ['an unknown flag', () => ['ask', 'x', '--fast'], /--fast/],
    ['an unknown provider', () => ['ask', 'x', '--provider', 'tpu'], /takes one of/],
    ['a language that is no tag', () => ['ask', 'x', '--language', 'de_DE!'], /--language takes a tag/],
    ['a missing path', () => ['ask', 'x', SAMPLE, 'nowhere'], /no file or folder "nowhere"/],
    ['a folder with no RDF', () => ['ask', 'x', folderWith()], /No RDF files/],
    ['only broken files', () => ['index', folderWith({ 'a.ttl': '!' })], /None of the files/],
    [
      'a bad line of questions',
      () => ['eval', jsonLines({ question: 'x', answers: [] }, { text: 'x' })],
      /q\.jsonl:2: /,
    ],
  ]) {
    it(`exits 2 for ${what}`, () => {
      const { status, stderr } = clew(args());
      assert.equal(status, 2);
      assert.match(stderr, message);
    });
  }
});
