// Keeps one version of each ontology.
import { RDF_ENDING, RDF_EXTENSIONS } from '../protocol';
import type { Candidate } from './candidates';
import { commonFolder } from './folders';
import { declaredVersions, kinship, looseIri, type Edition } from './kinship';
import type { Library } from './library';
import { groupBy } from './maps';
import { ontologiesOf } from './survey';
import { compareVersions, marksOf } from './version-marks';

/** Thousands of files may share a placeholder IRI, and comparing all pairs would take their square. */
const MAX_RIVALS = 12;

export interface Judge extends Pick<Library, 'opening' | 'whole'> {
  /** A file that the user named is never left out. */
  isNamed(file: Candidate): boolean;
  /** The file with the higher claim is preferred, whatever its version. `folder` holds all its rivals. */
  claim(file: Candidate, folder: string): Promise<number>;
  imports(importer: Candidate, file: Candidate): boolean;
}

export interface Choice {
  leftOut: Map<Candidate, { inFavourOf: Candidate; reason: 'version' | 'copy' }>;
  mixed: Map<Candidate, Candidate>;
}

type Ranked = Edition & { claim: number };

export async function chooseVersions(files: readonly Candidate[], judge: Judge): Promise<Choice> {
  const choice: Choice = { leftOut: new Map(), mixed: new Map() };
  const surveyed: Omit<Edition, 'marks'>[] = [];
  for (const file of files) surveyed.push({ file, survey: await judge.opening(file) });

  const byIri = groupBy(surveyed, ({ survey }) => ontologiesOf(survey.header).slice(0, 1).map(looseIri));
  // Vocabularies often have no header, and some put the version in their IRI.
  const byName = groupBy(surveyed, ({ file }) => [marksOf(file.path).stem]);
  for (const group of [...byIri.values(), ...byName.values()]) {
    const members = group.filter(({ file }) => !choice.leftOut.has(file));
    if (members.length < 2) continue;
    const folder = commonFolder(members.map(({ file }) => file.path));
    const ranked: Ranked[] = [];
    for (const { file, survey } of members)
      ranked.push({
        file,
        survey,
        marks: marksOf(file.path.slice(folder.length)),
        claim: await judge.claim(file, folder),
      });
    await chooseAmong(ranked.sort(byPreference), judge, choice);
  }

  for (const entry of choice.leftOut.values()) {
    for (let next; (next = choice.leftOut.get(entry.inFavourOf));) {
      entry.inFavourOf = next.inFavourOf;
      if (next.reason === 'version') entry.reason = 'version';
    }
  }
  for (const [file, other] of choice.mixed)
    if (choice.leftOut.has(file) || choice.leftOut.has(other)) choice.mixed.delete(file);
  return choice;
}

async function chooseAmong(ranked: Ranked[], judge: Judge, { leftOut, mixed }: Choice): Promise<void> {
  const namesakes = groupBy(ranked, ({ marks }) => [marks.stem]);
  const kept = new Set<Ranked>();
  for (const edition of ranked) {
    const { file } = edition;
    kept.add(edition);
    const rivals = [namesakes.get(edition.marks.stem) ?? [], ranked].flatMap((each) =>
      each.slice(0, MAX_RIVALS),
    );
    for (const rival of new Set(rivals)) {
      if (rival === edition || !kept.has(rival)) continue;
      if (judge.imports(rival.file, file) || judge.imports(file, rival.file)) continue;
      const kin = await kinship(rival, edition, async (each) => (await judge.whole(each)).sketch);
      if (!kin) continue;
      if (kin === 'lookalike' || judge.isNamed(file)) {
        if (kin !== 'copy' && !mixed.has(file) && mixed.get(rival.file) !== file) mixed.set(file, rival.file);
        continue;
      }
      // Twins that have drifted apart: the one that was edited last is the source.
      const isEdited = kin === 'twin' && edition.claim === rival.claim && file.modified > rival.file.modified;
      const [winner, loser] = isEdited ? [edition, rival] : [rival, edition];
      kept.delete(loser);
      leftOut.set(loser.file, { inFavourOf: winner.file, reason: kin === 'copy' ? kin : 'version' });
      break;
    }
  }
}

function byPreference(a: Ranked, b: Ranked): number {
  return (
    b.claim - a.claim ||
    a.marks.stage - b.marks.stage ||
    compareVersions(...(declaredVersions(b.survey, a.survey) ?? ['', ''])) ||
    Number(a.marks.numbers !== '') - Number(b.marks.numbers !== '') ||
    compareVersions(b.marks.numbers, a.marks.numbers) ||
    syntaxRank(a.file) - syntaxRank(b.file) ||
    a.file.path.length - b.file.path.length
  );
}

/** The syntaxes that people write come first, and any plain file before a gzipped one. */
function syntaxRank({ path }: Candidate): number {
  const [, extension = '', gzip] = RDF_ENDING.exec(path.toLowerCase()) ?? [];
  return RDF_EXTENSIONS.indexOf(extension) + (gzip ? RDF_EXTENSIONS.length : 0);
}
