import { basename } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Work } from '../protocol';
import type { Candidate } from './candidates';
import type { Header } from './header';
import { survey, type Survey } from './survey';

export interface Remembered {
  version: string;
  isSaved: boolean;
  survey: Survey;
}

/** What is known of each file, for as long as it stays unchanged. */
export class Surveys {
  readonly byPath = new Map<string, Remembered>();
  /** Counts the headers that turned out otherwise than was thought. Choices made before one are out of date. */
  corrections = 0;
  /** Set when there is something new to keep between runs. */
  hasNews = false;

  async opening(file: Candidate, signal?: AbortSignal): Promise<Survey> {
    const known = this.byPath.get(file.path);
    if (known?.version === file.version) return known.survey;
    const found = await survey(file, 'opening', signal);
    // A header deep in a file most likely outlives an edit, and guessing so saves reading a wrong set of files.
    const isHidden = !found.isComplete && found.header.ontologies.length === 0;
    return this.keep(file, known && isHidden ? { ...found, header: known.survey.header } : found);
  }

  async whole(file: Candidate, { signal, onProgress }: Work): Promise<Survey> {
    const known = await this.opening(file, signal);
    if (known.sketch || known.isBroken || known.isContext) return known;
    onProgress?.({ message: `Examining ${basename(file.path)}`, done: 0 });
    return this.correct(file, known, await survey(file, 'whole', signal));
  }

  /** Takes the header that reading the file gave. */
  async confirm(file: Candidate, header: Header): Promise<void> {
    const known = await this.opening(file);
    if (!known.isComplete || !isDeepStrictEqual(known.header, header))
      this.correct(file, known, { ...known, header, isComplete: true });
  }

  private correct(file: Candidate, known: Survey, found: Survey): Survey {
    if (!isDeepStrictEqual(known.header, found.header) || known.versionInfo !== found.versionInfo)
      this.corrections++;
    return this.keep(file, found);
  }

  private keep(file: Candidate, survey: Survey): Survey {
    const isSaved = file.text === undefined;
    this.byPath.set(file.path, { version: file.version, isSaved, survey });
    this.hasNews ||= isSaved && !survey.mayMend;
    return survey;
  }
}
