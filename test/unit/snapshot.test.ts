import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Snapshots } from '../../src/engine/snapshots';
import { Store } from '../../src/engine/store';
import { EX, folderWith, largeTurtle } from '../support/fixtures';
import { contents, Files } from '../support/store';

const LARGE = largeTurtle(10_000);
const SMALL = `@prefix x: <${EX}> . :a a :Thing ; :p :b, [ :q "thing" ] . :p owl:inverseOf :q ; rdfs:range :Part .`;

function snapshotsIn(cache) {
  const folder = join(cache, 'snapshots');
  return existsSync(folder) ? readdirSync(folder).map((name) => join(folder, name)) : [];
}

/** One run of the program: it looks at the files of `glanced`, and then indexes those of `states`. */
async function run(cache, states, glanced = states) {
  const store = new Store(cache);
  await store.load(glanced, {});
  const result = await contents(store, states, ['a', 'thinq', 'x:a', 'node 77', 'nodes']);
  await store.saved();
  return result;
}

describe('reopening from a snapshot', () => {
  let cache, files;
  beforeEach(() => {
    cache = folderWith();
    files = new Files().save('large', LARGE).save('small', SMALL).save('wrong', '\n:a :b .');
  });

  it('gives the same store, with nothing parsed or written', async () => {
    const fresh = await run(cache, files.named());
    const [path] = snapshotsIn(cache);
    const { ino } = statSync(path);
    assert.deepEqual(await run(cache, files.spoil('large', 'small', 'wrong').named()), fresh);
    assert.equal(statSync(path).ino, ino);
  });

  for (const [name, change] of Object.entries({
    changed: () => files.save('small', ':a :p :c .').named(),
    added: () => files.save('added', ':a :p :b, :c .').named(),
    removed: () => files.named('large'),
  })) {
    it(`parses no other file when one was ${name}`, async () => {
      await run(cache, files.named());
      const states = change();
      const fresh = await run(undefined, states);
      files.spoil('large');
      assert.deepEqual(await run(cache, states), fresh);
      assert.deepEqual(await run(cache, states), fresh);
    });
  }

  it('has the files that were looked at and set aside, in their latest version', async () => {
    await run(cache, files.named('small'), files.named());
    files.save('large', `${LARGE} :a :p :c .`);
    const fresh = await run(undefined, files.named());
    await run(cache, files.named('small'), files.named());
    assert.deepEqual(await run(cache, files.spoil('large').named()), fresh);
  });

  it('tries again a file that could not be opened', async () => {
    const absent = { path: join(files.folder, 'late'), size: 0, version: 'same' };
    assert.equal((await run(cache, [...files.named('large'), absent])).triples, 20_000);
    files.save('late', ':a :p :b .');
    assert.equal((await run(cache, [...files.named('large'), absent])).triples, 20_001);
  });

  it('parses a JSON-LD file again when its context changes, in this run or before the next', async () => {
    const path = join(files.folder, 'data');
    writeFileSync(path, JSON.stringify({ '@context': 'context', '@id': `${EX}a`, p: 'x' }));
    const states = [...files.named('large'), { path, size: 1, version: 'same' }];
    const running = new Store(cache);
    for (const [relation, store] of [
      ['first', running],
      ['second', running],
      ['the-third', new Store(cache)],
    ]) {
      writeFileSync(join(files.folder, 'context'), JSON.stringify({ '@context': { p: EX + relation } }));
      const { graph } = await (await store.load(states, {})).indexes({});
      assert.notEqual(graph.find(`${EX}a`, EX + relation, '"x"'), undefined);
      await store.saved();
    }
  });

  it('rebuilds a damaged one', async () => {
    const fresh = await run(cache, files.named());
    const [path] = snapshotsIn(cache);
    const sound = readFileSync(path);
    writeFileSync(path, Buffer.from(sound.toString('latin1').replace('"node 77"', '"node 78"'), 'latin1'));
    assert.deepEqual(await run(cache, files.named()), fresh);
    assert.deepEqual(await run(cache, files.spoil('large').named()), fresh);
  });

  it('leaves one sound snapshot when two write at once', async () => {
    const [fresh] = await Promise.all([run(cache, files.named()), run(cache, files.named())]);
    assert.equal(snapshotsIn(cache).length, 1);
    assert.deepEqual(await run(cache, files.spoil('large').named()), fresh);
  });

  it('writes nothing for small inputs, or with unsaved text', async () => {
    await run(cache, files.named('small'));
    await run(cache, files.type('small', ':a :p "secret" .').named());
    await run(cache, files.named('large'), files.named());
    assert.deepEqual(snapshotsIn(cache), []);
  });

  it('prefers unsaved text to the snapshot', async () => {
    await run(cache, files.named());
    assert.equal((await run(cache, files.type('small', ':a :p :c .').named())).triples, 20_001);
  });

  it('only takes longer if the cache cannot be written', async () => {
    const blocked = join(folderWith({ file: '' }), 'file');
    assert.deepEqual(await run(blocked, files.named()), await run(undefined, files.named()));
  });
});

describe('the folder of snapshots', () => {
  const BUILD = '0123456789abcdef';
  const body = {
    numbers: Int32Array.of(1, -2, 3).subarray(1),
    bytes: Uint8Array.of(7),
    names: new Map([['é', 1]]),
  };
  const read = (cache, build = BUILD) => new Snapshots(cache, build).best(() => 1);
  async function write(cache, key = 'key') {
    const snapshots = new Snapshots(cache, BUILD);
    snapshots.save(key, key, body);
    await snapshots.saved();
    return cache;
  }

  it('notices any flipped byte and any cut', async () => {
    const cache = await write(folderWith());
    assert.deepEqual(await read(cache), { head: 'key', body });
    const [path] = snapshotsIn(cache);
    const sound = readFileSync(path);
    for (let at = 0; at < sound.length; at++) {
      for (const damaged of [
        sound.subarray(0, at),
        sound.map((byte, each) => (each === at ? byte ^ 64 : byte)),
      ]) {
        writeFileSync(path, damaged);
        assert.equal(await read(cache), undefined, `at ${at}`);
      }
    }
  });

  it("does not read another build's, even under its own name", async () => {
    const [cache, other] = [await write(folderWith()), 'f'.repeat(16)];
    const [path] = snapshotsIn(cache);
    writeFileSync(path.replace(BUILD, other), readFileSync(path));
    assert.equal(await read(cache, other), undefined);
  });

  it('is private to the user', async function () {
    if (process.platform === 'win32') this.skip();
    const cache = await write(folderWith());
    assert.deepEqual(
      [join(cache, 'snapshots'), ...snapshotsIn(cache)].map((path) => statSync(path).mode & 0o777),
      [0o700, 0o600],
    );
  });

  it('keeps the twenty last used', async () => {
    const cache = await write(folderWith(), 'used');
    const only = (key) => new Snapshots(cache, BUILD).best((head) => Number(head === key));
    for (let key = 0; key < 25; key++) {
      for (const path of snapshotsIn(cache)) utimesSync(path, 0, statSync(path).mtimeMs / 1000 - 10);
      assert.ok(await only('used'));
      await write(cache, `${key}`);
    }
    assert.equal(snapshotsIn(cache).length, 20);
    assert.deepEqual([await only('5'), (await only('6')).head], [undefined, '6']);
  });

  it("removes old and unfinished snapshots, and nobody else's files", async () => {
    const stem = `snapshots/${BUILD}-${BUILD}`;
    const names = [`${stem}.snapshot`, `${stem}.${'0'.repeat(36)}.unfinished`, 'snapshots/notes.snapshot'];
    const cache = folderWith(Object.fromEntries(names.map((name) => [name, ''])));
    for (const path of snapshotsIn(cache)) utimesSync(path, 0, 0);
    await write(cache);
    assert.deepEqual(
      names.map((name) => existsSync(join(cache, name))),
      [false, false, true],
    );
  });
});
