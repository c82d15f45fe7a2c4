import { fork } from 'node:child_process';
import { mkdir, readFile, stat, writeFile } from 'node:fs/promises';
import { cpus, release } from 'node:os';
import { join } from 'node:path';
import { PLANNER_FILE } from './bench';
import { fastest, type Trial } from './providers';

export interface AutoProviderOptions {
  /** Holds the planner's graph and tokenizer. */
  folder: string;
  cacheFolder: string;
  /** The bundle of ./trial. */
  trialScript: string;
  signal?: AbortSignal;
  onTrial?: () => void;
}

/** A GPU compiles its kernels in a few seconds. Only a software adapter needs longer. */
const TRIAL_LIMIT_MS = 15_000;

/** The fastest provider with right numbers. It is remembered until the model, the processor or the system changes. */
export async function autoProvider(options: AutoProviderOptions): Promise<string> {
  const { folder, cacheFolder, signal, onTrial } = options;
  const path = join(cacheFolder, 'provider.json');
  const { size, mtimeMs } = await stat(join(folder, PLANNER_FILE));
  const machine = [cpus().at(0)?.model, release()].join(' ');
  const model = `${size} ${mtimeMs}`;

  // The editor's and the command line's copies share this file, so it has an entry for each.
  const saved = await readFile(path, 'utf8')
    .then((text) => ({ ...(JSON.parse(text) as Saved) }))
    .catch((): Saved => ({}));
  const entry = saved[folder];
  if (entry?.machine === machine && entry.model === model) return entry.provider;

  onTrial?.();
  const trials = await runTrials(options);
  signal?.throwIfAborted();
  const provider = fastest(trials);
  // With nowhere to write, the trial runs again next time.
  await mkdir(cacheFolder, { recursive: true })
    .then(() =>
      writeFile(path, JSON.stringify({ ...saved, [folder]: { machine, model, provider, trials } }, null, 2)),
    )
    .catch(() => undefined);
  return provider;
}

type Saved = Partial<Record<string, { machine: string; model: string; provider: string }>>;

/** No trials at all, if the process crashes or runs out of time. */
function runTrials({ trialScript, folder, signal }: AutoProviderOptions): Promise<Trial[]> {
  const child = fork(trialScript, [folder], {
    execArgv: [],
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    timeout: TRIAL_LIMIT_MS,
    killSignal: 'SIGKILL',
    signal,
  });
  return new Promise<Trial[]>((resolve) => {
    child.on('message', resolve);
    child.on('error', () => resolve([]));
    child.on('close', () => resolve([]));
  }).finally(() => child.kill('SIGKILL'));
}
