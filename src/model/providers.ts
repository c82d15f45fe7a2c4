import type { Network } from './network';
import type { Sheet } from './sheet';

/** The providers that onnxruntime-node ships for each platform. */
const GPU_PROVIDERS: Partial<Record<string, string[]>> = {
  'linux-x64': ['cuda', 'webgpu'],
  'win32-x64': ['dml', 'webgpu'],
  'win32-arm64': ['dml', 'webgpu'],
  'darwin-arm64': ['coreml', 'webgpu'],
};

/** Logits span about 20. Providers round their 8-bit products differently, which moves one by a few tenths. */
const TOLERANCE = 0.75;
const TIMED_ROUNDS = 3;

export interface Memory {
  recall(): Promise<string | undefined>;
  remember(provider: string): Promise<void>;
}

export interface ProviderSearch {
  open(provider: string): Promise<Network>;
  /** Sheets of different lengths, one of them past 64 tokens, where faulty kernels start to show. */
  probes: Sheet[];
  memory: Memory;
  candidates?: string[];
  onTry?(provider: string): void;
  now?(): number;
}

export interface Chosen {
  provider: string;
  network: Network;
  /** Why the provider that was asked for is not the one that runs. */
  note?: string;
}

/** `wanted` is `auto` or a provider. No GPU provider is used unless its numbers have matched the CPU's. */
export async function chooseProvider(wanted: string, search: ProviderSearch): Promise<Chosen> {
  const name = wanted === 'auto' ? await search.memory.recall() : wanted;
  const cpu: Chosen = { provider: 'cpu', network: await search.open('cpu') };
  if (name === 'cpu') return cpu;
  if (name === undefined) return fastest(cpu, search);

  const tried = await checked(name, cpu.network, search);
  if (typeof tried === 'string')
    return wanted === 'auto'
      ? fastest(cpu, search)
      : { ...cpu, note: `The ${name} provider ${tried}, so the CPU was used.` };
  await cpu.network.release();
  return tried;
}

async function fastest(cpu: Chosen, search: ProviderSearch): Promise<Chosen> {
  const { memory, candidates = GPU_PROVIDERS[`${process.platform}-${process.arch}`] ?? [] } = search;
  // Written first, so that a driver which crashes the process is not tried again.
  await memory.remember('cpu');
  let best = cpu;
  let bestTime: number | undefined;
  for (const provider of candidates) {
    const rival = await checked(provider, cpu.network, search);
    if (typeof rival === 'string') continue;
    bestTime ??= await timeOf(cpu.network, search, Infinity);
    const time = await timeOf(rival.network, search, bestTime);
    const loser = time < bestTime ? best : rival;
    if (loser !== rival) [best, bestTime] = [rival, time];
    if (loser !== cpu) await loser.network.release();
  }
  if (best !== cpu) await cpu.network.release();
  await memory.remember(best.provider);
  return best;
}

/** The provider, or what is wrong with it. */
async function checked(provider: string, cpu: Network, search: ProviderSearch): Promise<Chosen | string> {
  search.onTry?.(provider);
  let network: Network | undefined;
  let fault = 'gave other numbers than the CPU';
  try {
    network = await search.open(provider);
    if (await agree(cpu, network, search.probes)) return { provider, network };
  } catch (error) {
    fault = `is not available here (${(error as Error).message.split('\n')[0].slice(0, 200)})`;
  }
  await network?.release();
  return fault;
}

async function agree(cpu: Network, other: Network, probes: Sheet[]): Promise<boolean> {
  for (const sheet of probes) {
    const [expected, actual] = [await cpu.logits(sheet), await other.logits(sheet)];
    if (!expected.every((logit, at) => Math.abs(logit - actual[at]) <= TOLERANCE)) return false;
  }
  return true;
}

/** The best of a few rounds. A software adapter is many times slower, which one round is enough to show. */
async function timeOf(
  network: Network,
  { probes, now = () => performance.now() }: ProviderSearch,
  toBeat: number,
): Promise<number> {
  let best = Infinity;
  for (let round = 0; round < TIMED_ROUNDS; round++) {
    const started = now();
    for (const sheet of probes) await network.logits(sheet);
    best = Math.min(best, now() - started);
    if (best > toBeat * 5) break;
  }
  return best;
}
