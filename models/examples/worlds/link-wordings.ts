import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { parse } from 'yaml';
import { LISTINGS, splitOf, type Split } from '../curriculum';
import { split } from '../written';

type Voice = Partial<Record<string, { questions?: string; phrases?: string }>>;

/** How people ask about the links that all ontologies share, by the keys of link-topics.ts. */
export class LinkWordings {
  private readonly voices: Voice[];

  constructor(folder: string, wanted: Split) {
    this.voices = readdirSync(folder)
      .filter((file) => file.endsWith('.yaml') && splitOf({ name: basename(file, '.yaml') }) === wanted)
      .map((file) => parse(readFileSync(join(folder, file), 'utf8'), { schema: 'failsafe' }) as Voice);
  }

  questions(key: string): string[] {
    if (key === 'listing') return LISTINGS.map((template) => template.replace('$', '$$s'));
    return this.voices.flatMap((voice) => split(voice[key]?.questions));
  }

  phrases(key: string): string[] {
    return this.voices.flatMap((voice) => split(voice[key]?.phrases));
  }
}
