import { readdirSync, readFileSync } from 'node:fs';
import { basename, join, relative } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { Parser, Store, type Term } from 'n3';

const MF = 'http://www.w3.org/2001/sw/DataAccess/tests/test-manifest#';
const TYPE = 'http://www.w3.org/1999/02/22-rdf-syntax-ns#type';

export interface Case {
  /** The input's path in the suite. */
  name: string;
  input: string;
  mustFail: boolean;
  result?: string;
}

/** The entries of every manifest under the folder. Inclusions are not followed, so no case comes twice. */
export function casesIn(folder: string): Case[] {
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' }).sort();
  return files
    .filter((file) => basename(file) === 'manifest.ttl')
    .flatMap((file) => {
      const path = join(folder, file);
      const store = new Store(
        new Parser({ baseIRI: pathToFileURL(path).href }).parse(readFileSync(path, 'utf8')),
      );
      const lists = store.extractLists();
      const entries = store.getObjects(null, `${MF}entries`, null).flatMap((list) => lists[list.value] ?? []);
      return entries.map((entry) => {
        const value = (predicate: string) => store.getObjects(entry as Term, predicate, null)[0]?.value;
        const [input, result] = [fileURLToPath(value(`${MF}action`)), value(`${MF}result`)];
        return {
          name: relative(folder, input).replaceAll('\\', '/'),
          input,
          mustFail: value(TYPE).includes('Negative'),
          result: result && fileURLToPath(result),
        };
      });
    });
}
