import assert from 'node:assert/strict';
import { mentionsIn } from '../../src/methods';
import { EX, sourceOf } from '../support/fixtures';

const TURTLE = `
  :Q1 a :City ; rdfs:label "Zürich"@de, "Zurich City"@en ; skos:altLabel "Limmat Town" .
  :Q2 a :Person ; rdfs:label "Ada O'Neill Lovelace" ; :born "1815" ; :motto "ever onward" .
  :Q3 rdfs:label "Łódź" . :Q4 rdfs:label "東京" . :Q5 rdfs:label "Mediterranean" .
  :FishingBoat a owl:Class . :Ferry a owl:Class . :Caf%C3%A9 a owl:Class .
  :c a :Language ; rdfs:label "C" . :cpp a :Language ; rdfs:label "C++" . :cs a :Language ; rdfs:label "C#" .
  :s1 a :Town ; rdfs:label "Newport" . :s2 a :Town ; rdfs:label "Newport" . :s3 a :Ship ; rdfs:label "Newport" .
  :inn a :Hotel ; rdfs:label "Newport Ship" .`;

describe('mentions', () => {
  let source;
  before(async () => (source = await sourceOf(TURTLE)));
  const short = (term) => (typeof term === 'string' ? term.replace(EX, '') : `"${term.text}"`);
  const found = async (question) =>
    (await mentionsIn(question, source)).map(({ terms, match }) => `${terms.map(short)} ${match}`);

  for (const [how, question, best] of [
    ['a label in any case', 'about ZURICH CITY', 'Q1 exact'],
    ['a label in another language, without its accent', 'about zurich', 'Q1 exact'],
    ['a decomposed accent', 'about Zu\u0308rich', 'Q1 exact'],
    ['letters that do not decompose', 'about lodz', 'Q3 exact'],
    ['a script without spaces', 'about 東京', 'Q4 exact'],
    ['a synonym', 'about limmat town', 'Q1 exact'],
    ['a local name', 'about FishingBoat', 'FishingBoat exact'],
    ['a local name as words', 'about fishing boat', 'FishingBoat exact'],
    ['an escaped local name', 'about café', 'Caf%C3%A9 exact'],
    ['a plural', 'about ferries', 'Ferry inflected'],
    ['a CURIE', 'about :Q2', 'Q2 exact'],
    ['a full IRI', `about <${EX}Q2>`, 'Q2 exact'],
    ['swapped letters', 'about fishing baot', 'FishingBoat typo'],
    ['an adjective made from it', 'about newportian things', 's1,s2 typo'],
    ['two slips in a long word', 'about mediteranian', 'Q5 typo'],
    ['a missing apostrophe', 'about ada oneill lovelace', 'Q2 exact'],
    ['a part of a name', 'about lovelace', 'Q2 partial'],
    ['a short value', 'about ever onward', '"ever onward" exact'],
    ['punctuation', 'about C++?', 'cpp exact'],
    ['the lack of punctuation', 'about C?', 'c exact'],
  ]) {
    it(`finds a term by ${how}`, async () => assert.equal((await found(question))[0], best));
  }

  it('tells namespaces apart by a CURIE', async () => {
    const two = await sourceOf('@prefix b: <http://b.example/> . :Tank a :Kind . b:Tank a :Kind .');
    assert.deepEqual((await mentionsIn('about b:Tank', two))[0].terms, ['http://b.example/Tank']);
  });

  it('takes an undeclared prefix as part of the name', async () => {
    const [{ terms, span }] = await mentionsIn('sea:FishingBoat', source);
    assert.deepEqual([terms, span], [[`${EX}FishingBoat`], { start: 0, end: 15 }]);
  });

  it('does not take one short name for a slip of another', async () => {
    const countries = await sourceOf(':iraq a :Country . :zambia a :Country .');
    assert.deepEqual(await mentionsIn('Iran or Gambia', countries), []);
  });

  it('keeps all the names that a part could mean, unless they are too many', async () => {
    const smiths = (count) =>
      sourceOf(
        Array.from({ length: count }, (_, n) => `:p${n} a :Person ; rdfs:label "Ann${n} Smith" .`).join(''),
      );
    assert.deepEqual(
      (await mentionsIn('smith', await smiths(40))).map(({ terms }) => terms.length),
      [40],
    );
    assert.deepEqual(await mentionsIn('smith', await smiths(41)), []);
  });

  it('never takes one number for a slip of another', async () =>
    assert.deepEqual(await found('about 1816'), []));

  it('splits namesakes by class', async () =>
    assert.deepEqual(await found('about newport'), ['s1,s2 exact', 's3 exact']));

  it('keeps overlapping names, and doubts one inside another unless the rest is its class', async () => {
    const priors = Object.fromEntries(
      (await mentionsIn('about newport ship', source)).map(({ terms, prior }) => [
        short(terms[0]),
        Math.round(prior) || 0,
      ]),
    );
    assert.deepEqual([priors.inn, priors.s3, priors.s1], [0, 0, -3]);
  });

  it('suggests the nearest terms', async () =>
    assert.equal((await source.nearest('who is lovlase', 3))[0].label, "Ada O'Neill Lovelace"));
});
