import { languageTag, PROVIDERS, SCORERS, type Settings } from '../protocol';

export const USAGE = `Ask a knowledge graph in English, and get answers with their paths.

  clew ask "question" [paths...] [--json]
  clew ask --questions FILE.jsonl [paths...] [--json]
  clew index [paths...] [--json]
  clew eval FILE.jsonl [paths...] [--json] [--quick] [--junit FILE]

Paths are RDF files or folders, and default to the current folder. Imports come with them.

  --no-cache                                   neither read nor write a snapshot of the index

ask and eval also take:

  --provider ${PROVIDERS.join('|')}   where the planner runs (auto)
  --scorer ${SCORERS.join('|')}                     what reads the question (planner)
  --language TAG                               the language of labels, such as de (the system's)

eval also takes:

  --quick                                      do not search for the stage where each question was lost
  --junit FILE                                 also write the results as JUnit XML
`;

export const COMMON_OPTIONS = {
  json: { type: 'boolean', default: false },
  'no-cache': { type: 'boolean', default: false },
} as const;

export const SETTING_OPTIONS = {
  provider: { type: 'string', default: 'auto' },
  scorer: { type: 'string', default: 'planner' },
  language: { type: 'string' },
} as const;

export function settingsOf(given: { provider: string; scorer: string; language?: string }): Settings {
  const language = languageTag(given.language ?? systemLanguage());
  if (!language) throw new Error(`--language takes a tag such as de or pt-BR, not "${given.language}".`);
  return {
    provider: oneOf(PROVIDERS, given.provider, '--provider'),
    scorer: oneOf(SCORERS, given.scorer, '--scorer'),
    language,
  };
}

function systemLanguage(): string {
  const { locale } = new Intl.NumberFormat().resolvedOptions();
  // An empty LANG gives "undetermined".
  return locale === 'und' ? 'en' : locale;
}

function oneOf<Choice extends string>(choices: readonly Choice[], given: string, flag: string): Choice {
  const choice = choices.find((each) => each === given);
  if (!choice) throw new Error(`${flag} takes one of ${choices.join(', ')}, not "${given}".`);
  return choice;
}
