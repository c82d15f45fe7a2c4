import envPaths from 'env-paths';
import type { Scorer } from '../decode';
import { openPlanner, overlapScorer } from '../model';
import type { Settings } from '../protocol';
import type { Work } from './workspace';

export interface ReadyScorer extends Scorer {
  provider: string;
  note?: string;
  release?(): Promise<void>;
}

/** The scorer that the settings ask for, or word overlap with a note if the planner cannot run. */
export async function openScorer(
  { scorer, provider }: Settings,
  folder: string,
  { onProgress }: Work,
): Promise<ReadyScorer> {
  const baseline = { ...overlapScorer, provider: 'none' };
  if (scorer === 'overlap') return baseline;
  try {
    return await openPlanner({
      folder,
      provider,
      cacheFolder: process.env.CLEW_CACHE ?? envPaths('clew', { suffix: '' }).cache,
      onTry: (name) => onProgress?.({ message: `Checking the ${name} provider`, done: 0.9 }),
    });
  } catch (error) {
    const cause = (error as Error).message.split('\n')[0];
    return {
      ...baseline,
      note: `The planner could not be loaded, so word overlap read the question, which is far less accurate. ${cause}`,
    };
  }
}
