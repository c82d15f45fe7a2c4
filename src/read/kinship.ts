// Whether two files are versions of one ontology. A shared IRI is not enough, since headers get copied and
// ontologies get split, and leaving out such a file would lose data. Names and content must both agree.
import { dirname } from 'node:path';
import { RDF_ENDING } from '../protocol';
import type { Candidate } from './candidates';
import { shareIn, type Sketch } from './sketch';
import { ontologiesOf, type Survey } from './survey';
import type { Marks } from './version-marks';

const HALF = 0.5;
const NEARLY_ALL = 0.8;

export interface Edition {
  file: Candidate;
  survey: Survey;
  marks: Marks;
}

/** A `twin` is a version that only its syntax tells apart. A `lookalike` shares much, but nothing marks it as one. */
export type Kinship = 'copy' | 'version' | 'twin' | 'lookalike' | undefined;

/** What `other` is to the `preferred` file. Sketches cost a reading, and are asked for only if names leave it open. */
export async function kinship(
  preferred: Edition,
  other: Edition,
  sketchOf: (file: Candidate) => Promise<Sketch | undefined>,
): Promise<Kinship> {
  const signs = signsOf(preferred, other);
  const { sameIri, sameName, sameSeries, labelled, dated, declared, translated, sameFolder } = signs;
  const isRelease = sameName && (labelled || (dated && declared));
  const isPlainly = sameIri && isRelease && sameSeries;
  if (isPlainly && (declared || hasVersionIri(preferred) !== hasVersionIri(other))) return 'version';
  if (!sameIri && !isRelease && !translated) return undefined;

  const ours = await sketchOf(preferred.file);
  const theirs = await sketchOf(other.file);
  // A release must not stand in for a working copy that is broken, or that only gathers its imports.
  if (isPlainly && (!ours?.slots.length || !theirs)) return 'version';
  if (!ours || !theirs) return undefined;
  if (ours.digest === theirs.digest) return 'copy';

  const covered = shareIn(theirs.slots, ours.slots);
  const covering = shareIn(ours.slots, theirs.slots);
  const overlap = Math.max(covered, covering);
  // A release may hold far more than its source: its imports, and what a reasoner adds.
  if (isRelease && (sameIri || preferred.marks.stage === 0 ? overlap : covered) >= HALF) return 'version';
  if (sameIri && declared && (sameName ? overlap : covered) >= HALF) return 'version';
  if (translated && sameIri && sameFolder && Math.min(covered, covering) >= HALF) return 'twin';
  if (covered >= NEARLY_ALL && shareIn(theirs.triples, ours.triples) >= HALF) {
    if (labelled || dated) return 'version';
    if (translated && covering >= NEARLY_ALL) return 'twin';
  }
  return overlap >= HALF || (sameIri && isRelease) ? 'lookalike' : undefined;
}

function hasVersionIri({ survey }: Edition): boolean {
  return survey.header.versions.length > 0;
}

type Sign =
  'sameIri' | 'sameName' | 'sameSeries' | 'sameFolder' | 'labelled' | 'dated' | 'declared' | 'translated';

function signsOf(a: Edition, b: Edition): Record<Sign, boolean> {
  const [ourIri, theirIri] = [a, b].map(({ survey }) => ontologiesOf(survey.header).at(0));
  const [ourEnding, theirEnding] = [a, b].map(({ file }) => RDF_ENDING.exec(file.path)?.[0].toLowerCase());
  const isEditFile = a.marks.stage === 0 || b.marks.stage === 0;
  const sameName =
    a.marks.stem === b.marks.stem && (isEditFile || a.marks.isReleaseForm === b.marks.isReleaseForm);
  const versions = declaredVersions(a.survey, b.survey);
  return {
    sameIri: ourIri !== undefined && theirIri !== undefined && looseIri(ourIri) === looseIri(theirIri),
    sameName,
    sameSeries: a.marks.place === b.marks.place || a.marks.isCalledVersion || b.marks.isCalledVersion,
    sameFolder: dirname(a.file.path) === dirname(b.file.path),
    labelled: a.marks.label !== b.marks.label,
    dated: a.marks.dates !== b.marks.dates,
    declared: versions !== undefined && versions[0] !== versions[1],
    translated: sameName && ourEnding !== theirEnding && a.marks.dates === b.marks.dates,
  };
}

/** What both files say of their versions, where they say it in the same way. */
export function declaredVersions(a: Survey, b: Survey): [string, string] | undefined {
  const pairs = [
    [a.header.versions.at(0), b.header.versions.at(0)],
    [a.versionInfo, b.versionInfo],
  ].filter((pair): pair is [string, string] => pair.every((each) => each !== undefined));
  return pairs.find(([ours, theirs]) => ours !== theirs) ?? pairs.at(0);
}

/** An ontology's IRI without what varies between its spellings: the scheme, an extension, a last `/` or `#`. */
export function looseIri(iri: string): string {
  return iri
    .replace(/^https?:/, '')
    .replace(/[/#]$/, '')
    .replace(RDF_ENDING, '');
}
