export const PROVIDERS = ['auto', 'cpu', 'webgpu', 'cuda', 'dml', 'coreml'] as const;
export const SCORERS = ['planner', 'overlap'] as const;

export interface Settings {
  provider: (typeof PROVIDERS)[number];
  scorer: (typeof SCORERS)[number];
  /** The BCP 47 tag of the language that labels are shown in. */
  language: string;
}

/** The tag in its usual spelling, or nothing if the text is no BCP 47 tag. */
export function languageTag(text: string): string | undefined {
  try {
    return Intl.getCanonicalLocales(text)[0];
  } catch {
    return undefined;
  }
}
