export const PROVIDERS = ['auto', 'cpu', 'webgpu', 'cuda', 'dml', 'coreml'] as const;
export const SCORERS = ['planner', 'overlap'] as const;

export interface Settings {
  provider: (typeof PROVIDERS)[number];
  scorer: (typeof SCORERS)[number];
}
