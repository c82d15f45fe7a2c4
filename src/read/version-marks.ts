// What a file's path says about which version of an ontology it holds.
import { basename, dirname } from 'node:path';
import { RDF_ENDING } from '../protocol';

const mark = (pattern: string): RegExp => new RegExp(`(?<![a-z\\d])(?:${pattern})(?![a-z\\d])`, 'g');

const EDIT = /[-_.]edit$/g;
const PUBLISHED = mark('releases?|released|versions?|snapshots?|latest|current|stable|published');
const BUILT = /(?<=^|[\\/])(docs?|dist|build|out|target|public|_?site|generated)(?=[\\/])/g;
const OLD = mark('old|archives?|archived|backups?|bak|previous|copy');
const SAMPLES = /(?<=^|[\\/])(tests?|fixtures|examples?|samples?)(?=[\\/])/;
const DATE = mark('v?(?:19|20)\\d\\d(?:[-_/\\\\]?[01]\\d(?:[-_/\\\\]?[0-3]\\d)?)?');
const NUMBER = /(?:(?<![a-z\d])v\d+(?:[._-]\d+)*|\d+(?:\.\d+)+)(?:[-.]?(?:alpha|beta|rc)[.\d]*)?/g;
/** OBO releases one edit file in these forms. Anywhere else, such names are modules. */
const RELEASE_FORM = /-(base|full|simple|basic|non-classified)/g;

export interface Marks {
  /** The file's name without its marks and extension. */
  stem: string;
  /** Its folder's path without marks. */
  place: string;
  /** The words and version numbers, as one text. */
  label: string;
  dates: string;
  isReleaseForm: boolean;
  /** Whether a word calls it an edit file or a release. */
  isCalledVersion: boolean;
  /** From an edit file, through a plain and a published one, to an old one or a sample. */
  stage: 0 | 1 | 2 | 3;
  /** The version numbers and dates, in their order. */
  numbers: string;
}

export function marksOf(path: string): Marks {
  const bare = path.replace(RDF_ENDING, '').toLowerCase();
  const all = (pattern: RegExp): string[] => bare.match(pattern) ?? [];
  const [edit, published, built, old, numbers, dates] = [EDIT, PUBLISHED, BUILT, OLD, NUMBER, DATE].map(all);
  const name = basename(bare);
  const isPublished = published.length + built.length + dates.length > 0;
  return {
    stem: unmarked(name),
    place: unmarked(dirname(bare)),
    isCalledVersion: edit.length + published.length > 0,
    label: [...edit, ...published, ...built, ...old, ...numbers].join(' '),
    dates: dates.join(' '),
    isReleaseForm: name.search(RELEASE_FORM) >= 0,
    stage: old.length > 0 || SAMPLES.test(bare) ? 3 : isPublished ? 2 : edit.length > 0 ? 0 : 1,
    numbers: [...numbers, ...dates].join(' '),
  };
}

function unmarked(text: string): string {
  const marks = [EDIT, RELEASE_FORM, NUMBER, DATE, PUBLISHED, OLD, /[^\p{L}\p{N}]/gu];
  return marks.reduce((rest, each) => rest.replace(each, ''), text);
}

/** Orders by the numbers in two texts, so that 1.10 follows 1.9, and 2.0 follows 2.0-rc1. */
export function compareVersions(a: string, b: string): number {
  const [ours, theirs] = [a, b].map((text) =>
    (text.match(/\d+|(?<![a-z])(alpha|beta|rc)(?![a-z])/gi) ?? []).map((part) =>
      /\d/.test(part) ? Number(part) : part.toLowerCase().charCodeAt(0) - 128,
    ),
  );
  for (let at = 0; at < Math.max(ours.length, theirs.length); at++) {
    const difference = (ours.at(at) ?? 0) - (theirs.at(at) ?? 0);
    if (difference !== 0) return difference;
  }
  return 0;
}
