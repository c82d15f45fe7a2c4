import { PROVIDERS, SCORERS, type Settings } from '../protocol';

export const USAGE = `Ask a knowledge graph in English, and get answers with their paths.

  clew ask "question" [paths...] [--json]
  clew ask --questions FILE.jsonl [paths...] [--json]
  clew index [paths...] [--json] [--no-cache]
  clew eval FILE.jsonl [paths...] [--json]

Paths are RDF files or folders, and default to the current folder. ask and eval also take:

  --provider ${PROVIDERS.join('|')}   where the planner runs (auto)
  --scorer ${SCORERS.join('|')}                     what reads the question (planner)
`;

export const JSON_OPTION = { json: { type: 'boolean', default: false } } as const;

export const SETTING_OPTIONS = {
  provider: { type: 'string', default: 'auto' },
  scorer: { type: 'string', default: 'planner' },
} as const;

export function settingsOf({ provider, scorer }: { provider: string; scorer: string }): Settings {
  return { provider: oneOf(PROVIDERS, provider, '--provider'), scorer: oneOf(SCORERS, scorer, '--scorer') };
}

function oneOf<Choice extends string>(choices: readonly Choice[], given: string, flag: string): Choice {
  const choice = choices.find((each) => each === given);
  if (!choice) throw new Error(`${flag} takes one of ${choices.join(', ')}, not "${given}".`);
  return choice;
}
