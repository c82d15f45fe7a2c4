import assert from 'node:assert/strict';
import { answer } from '../../src/methods/answer';
import { toEnglish } from '../../src/plan';
import { sourceOf } from '../support/fixtures';
import { HARBOUR } from '../support/harbour';
import { walk } from '../support/menus';

/** The English and the answers of the plan that these moves finish. */
async function read(source, question, moves) {
  const { plan, taken } = (await walk(source, question, moves.split(' | '))).state;
  assert.equal(taken.at(-1).effect, 'finish');
  const { status, answers, table } = await answer({ plan, english: '', confidence: 1 }, source);
  const rows = table?.rows ?? answers.map((each) => [each]);
  const cells = rows.map((row) => row.map((cell) => cell?.answer.label ?? '-').join(' '));
  return { english: toEnglish(taken), result: status === 'answered' ? cells.join(', ') : status };
}

const SHIPS = 'at Ship | < type';
const OF_SHIPS = 'Start at “Ship” (Class), then follow “type” backwards (at any depth), then';

describe('a plan made from the menus', () => {
  let source;
  before(async () => (source = await sourceOf(HARBOUR)));

  for (const [question, moves, english, result] of [
    [
      'ships that are tugs',
      `${SHIPS} | keep Tug | stop`,
      `${OF_SHIPS} keep those that are “Tug”, or under it.`,
      'ox',
    ],
    [
      'ships that are not ferries',
      `${SHIPS} | not Ferry | stop`,
      `${OF_SHIPS} keep those that are neither “Ferry” nor under it.`,
      'ox',
    ],
    [
      'ships with no captain',
      `${SHIPS} | having no | > captain | done | stop`,
      `${OF_SHIPS} keep those with no “captain”.`,
      'puffin',
    ],
    [
      'ships longer than 40',
      `${SHIPS} | over 40 | > length | done | stop`,
      `${OF_SHIPS} keep those with “length” over 40.`,
      'gannet',
    ],
    [
      'ships of 25 to 40',
      `${SHIPS} | between 25 and 40 | > length | done | stop`,
      `${OF_SHIPS} keep those with “length” between 25 and 40.`,
      'puffin, tern',
    ],
    [
      'ships whose motto contains "onw"',
      `${SHIPS} | containing onw | > motto | done | stop`,
      `${OF_SHIPS} keep those with “motto” containing “onw”.`,
      'tern',
    ],
    [
      'ships longer than tern',
      `${SHIPS} | over another | > length | done | that of tern | stop`,
      `${OF_SHIPS} keep those with “length” over that of “tern”.`,
      'gannet',
    ],
    [
      'ships shorter than average',
      `${SHIPS} | under another | > length | done | the average | stop`,
      `${OF_SHIPS} keep those with “length” under its average.`,
      'ox, puffin',
    ],
    [
      'ships that are tugs or over 50',
      `${SHIPS} | keep Tug | or | over 50 | > length | done | stop`,
      `${OF_SHIPS} keep those that are “Tug”, or under it or with “length” over 50.`,
      'gannet, ox',
    ],
    [
      'the 2 longest ships',
      `${SHIPS} | the 2 with the highest | > length | done | stop`,
      `${OF_SHIPS} keep the 2 highest by “length”.`,
      'gannet, tern',
    ],
    [
      'sort ships by length',
      `${SHIPS} | sort ascending | > length | done | stop`,
      `${OF_SHIPS} sort by “length”, lowest first.`,
      'ox, puffin, tern, gannet',
    ],
    [
      'the stoutest of the ships',
      `${SHIPS} | with the lowest | ratio of two | > length | done | > beam | done | stop`,
      `${OF_SHIPS} keep the lowest by “length” divided by “beam”.`,
      'ox',
    ],
    ['how many ships', `${SHIPS} | count them | stop`, `${OF_SHIPS} give their number.`, '4'],
    [
      'total beam of ships',
      `${SHIPS} | give total of | > beam | done | stop`,
      `${OF_SHIPS} give the total of “beam”.`,
      '32',
    ],
    [
      'ships and captains',
      `${SHIPS} | show each of them | show column | > captain | done | stop`,
      `${OF_SHIPS} give each of them and “captain”.`,
      'gannet finn, ox ida, puffin -, tern ida',
    ],
    [
      'ships per captain',
      `${SHIPS} | > captain | show each of them | give number of | back to its group | done | stop`,
      `${OF_SHIPS} follow “captain”, then give each of them and the number of those that led to it.`,
      'finn 1, ida 2',
    ],
    [
      'harbours with one over 50 or under 20',
      'at Harbour | < type | having some | < port | over 50 | > length | done | or | under 20 | > length | done | done | stop',
      'Start at “Harbour” (Class), then follow “type” backwards, then keep those with some “port” backwards (with “length” over 50 or with “length” under 20).',
      'oban',
    ],
    [
      'captains of tern or gannet',
      'at tern | or also gannet | > captain | stop',
      'Start at “tern” (Ferry) and “gannet”, then follow “captain”.',
      'finn, ida',
    ],
    [
      'others at the port of tern',
      'at tern | > port | < port | other than it | stop',
      'Start at “tern” (Ferry), then follow “port”, then follow “port” backwards, then leave out the start.',
      'puffin',
    ],
    [
      'is finn the captain of tern',
      'at tern | > captain | whether it is finn',
      'Start at “tern” (Ferry), then follow “captain”, then say whether that includes “finn”, or something under it.',
      'no',
    ],
    [
      'is tern over 30',
      'at tern | over 30 | > length | done | whether there is any',
      'Start at “tern” (Ferry), then keep those with “length” over 30, then say whether there is any.',
      'yes',
    ],
    [
      'can a ferry be a ship',
      'at Ferry | whether it can also be Ship',
      'Start at “Ferry” (kind of Ship), then say whether something can be both that and “Ship”.',
      'yes',
    ],
    [
      'how is tern tied to skarsund',
      'at tern | how it relates to skarsund',
      'Start at “tern” (Ferry), then find the shortest paths to “skarsund”.',
      'ida',
    ],
    [
      'what is wick',
      'at wick | describe it',
      'Start at “wick” (Harbour), then list what is stated of it.',
      'Harbour',
    ],
    // Joins
    [
      'ships of oban',
      `${SHIPS} | keep oban : port | stop`,
      `${OF_SHIPS} keep those that lead by “port” to “oban”.`,
      'gannet, ox',
    ],
    [
      'ships led from leith',
      `${SHIPS} | keep leith : captain, birthplace | stop`,
      `${OF_SHIPS} keep those that lead by “captain” and “birthplace” to “leith”.`,
      'gannet',
    ],
    [
      'ships led from norway',
      `${SHIPS} | keep norway : captain, birthplace, country | stop`,
      `${OF_SHIPS} keep those that lead by “captain” and “birthplace” and “country” to “norway”.`,
      'ox, tern',
    ],
    [
      'ships not under ida',
      `${SHIPS} | not ida : captain | stop`,
      `${OF_SHIPS} keep those that do not lead by “captain” to “ida”.`,
      'gannet, puffin',
    ],
    [
      'what does finn captain at skarvik',
      'at skarvik | < port | keep finn : captain | stop',
      'Start at “skarvik” (Harbour), then follow “port” backwards, then keep those that lead by “captain” to “finn”.',
      'empty',
    ],
    // Flags
    [
      'retired ships',
      `${SHIPS} | having some | > retired | being true | done | stop`,
      `${OF_SHIPS} keep those with some “retired” (being “true”).`,
      'puffin',
    ],
    [
      'working ships',
      `${SHIPS} | having some | > retired | being false | done | stop`,
      `${OF_SHIPS} keep those with some “retired” (being “false”).`,
      'gannet, tern',
    ],
  ]) {
    it(`reads and answers: ${question}`, async () =>
      assert.deepEqual(await read(source, question, moves), { english, result }));
  }

  it('starts at a class that the question means in other words, and at none twice', async () => {
    assert.equal((await read(source, 'how many vessels', `${SHIPS} | count them | stop`)).result, '4');
    const { options } = await walk(source, 'how many ships', []);
    assert.equal(options.filter(({ phrase }) => phrase.startsWith('at Ship')).length, 1);
  });

  for (const stated of ['false', '"0"^^xsd:boolean', '"False"']) {
    it(`does not take a flag that is stated as ${stated} to hold`, async () => {
      const flagged = await sourceOf(HARBOUR.replaceAll('false', stated));
      const offered = async (question, moves) =>
        (await walk(flagged, question, moves.split(' | '))).options.map(({ phrase }) => phrase);
      assert.ok(!(await offered('retired ships', `${SHIPS} | having some | > retired`)).includes('done'));
      assert.ok(!(await offered('is tern retired', 'at tern | > retired')).includes('whether there is any'));
      assert.ok(
        (await offered('is puffin retired', 'at puffin | > retired')).includes('whether there is any'),
      );
    });
  }
});

describe('a quality check made from the menus', () => {
  const ONTOLOGY = `
    :Boat a owl:Class ; rdfs:label "Boat"@en, "Bateau"@fr .
    :Sloop a owl:Class ; rdfs:label "Sloup"@fr ; rdfs:subClassOf :Craft .
    :Raft a owl:Class ; rdfs:subClassOf :Boat .
    :Craft a owl:Class ; rdfs:label "Craft"@en ; owl:deprecated true .
    :Hulk a owl:Class ; rdfs:label "Hulk"@en ; owl:deprecated true .
    :Barge a owl:Class ; rdfs:label "Barge"@en ; owl:deprecated false . :Scow a owl:Class ; rdfs:label "Scow"@en ; rdfs:subClassOf :Barge .
    :tows a owl:ObjectProperty ; rdfs:range :Boat . :moors a owl:ObjectProperty ; rdfs:domain :Boat .
    :draught a owl:DatatypeProperty .`;

  for (const [question, moves, result] of [
    ['classes with no label', 'at Class | < type | having no | > label | done | stop', 'Raft'],
    [
      'classes with a label only in French',
      'at Class | < type | having some | > label : French text | done | having no | > label : English text | done | stop',
      'Sloop',
    ],
    [
      'deprecated terms that are still used',
      'at every term | having some | > deprecated | being true | done | in use | stop',
      'Craft',
    ],
    [
      'properties with no range',
      'at Property | < type | having no | > range | done | stop',
      'draught, moors',
    ],
  ]) {
    it(`finds ${question}`, async () =>
      assert.equal((await read(await sourceOf(ONTOLOGY), question, moves)).result, result));
  }
});

describe('a check for what nothing has', () => {
  it('finds every class where none has a label', async () => {
    const source = await sourceOf(':Raft a owl:Class . :Sloop a owl:Class .');
    const moves = 'at Class | < type | having no | > label | done | stop';
    assert.equal((await read(source, 'classes with no label', moves)).result, 'Raft, Sloop');
  });
});
