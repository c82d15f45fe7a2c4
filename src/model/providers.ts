import type { Network } from './network';
import type { Sheet } from './sheet';

/** The providers that onnxruntime-node supports on each platform. */
const GPU_PROVIDERS: Partial<Record<string, string[]>> = {
  'linux-x64': ['cuda', 'webgpu'],
  'win32-x64': ['dml', 'webgpu'],
  'win32-arm64': ['dml', 'webgpu'],
  'darwin-arm64': ['coreml', 'webgpu'],
};

/** A menu's logits span about 10. Rounding 8-bit products another way moves one by a tenth or so. */
const TOLERANCE = 0.4;
const TIMED_ROUNDS = 5;

export interface Bench {
  open(provider: string): Promise<Network>;
  /** Sheets of different lengths, one of them past 64 tokens, where faulty kernels start to show. */
  probes: Sheet[];
}

export interface Chosen {
  provider: string;
  network: Network;
  /** Why the provider that was asked for is not the one that runs. */
  note?: string;
}

export interface Trial {
  provider: string;
  /** For all the probes. A provider that is missing or wrong has a fault instead. */
  ms?: number;
  fault?: string;
}

export function gpuProviders(): string[] {
  return GPU_PROVIDERS[`${process.platform}-${process.arch}`] ?? [];
}

/** The wanted provider if its numbers match the CPU's, else the CPU. */
export async function openProvider(wanted: string, bench: Bench): Promise<Chosen> {
  const cpu: Chosen = { provider: 'cpu', network: await bench.open('cpu') };
  if (wanted === 'cpu') return cpu;
  const network = await checked(wanted, cpu.network, bench);
  if (typeof network === 'string')
    return { ...cpu, note: `The ${wanted} provider ${network}, so the CPU was used.` };
  await cpu.network.release();
  return { provider: wanted, network };
}

/** Times the CPU, and each candidate whose numbers match the CPU's. */
export async function tryProviders(
  candidates: readonly string[],
  bench: Bench,
  now = (): number => performance.now(),
): Promise<Trial[]> {
  // The best of a few rounds. A software adapter is many times slower, which one round is enough to show.
  async function timeOf(network: Network, hopeless: number): Promise<number> {
    let best = Infinity;
    for (let round = 0; round < TIMED_ROUNDS && (round === 0 || best < hopeless); round++) {
      const started = now();
      for (const sheet of bench.probes) await network.logits(sheet);
      best = Math.min(best, now() - started);
    }
    return best;
  }

  const cpu = await bench.open('cpu');
  const cpuTime = await timeOf(cpu, Infinity);
  const trials: Trial[] = [{ provider: 'cpu', ms: cpuTime }];
  for (const provider of candidates) {
    const network = await checked(provider, cpu, bench);
    if (typeof network === 'string') trials.push({ provider, fault: network });
    else trials.push({ provider, ms: await timeOf(network, cpuTime * 5).finally(() => network.release()) });
  }
  await cpu.release();
  return trials;
}

export function fastest(trials: readonly Trial[]): string {
  return trials.reduce((best, each) => ((each.ms ?? Infinity) < (best.ms ?? Infinity) ? each : best), {
    provider: 'cpu',
  }).provider;
}

/** The provider's network, or what is wrong with it. */
async function checked(provider: string, cpu: Network, bench: Bench): Promise<Network | string> {
  let network: Network | undefined;
  let fault = 'gave other numbers than the CPU';
  try {
    network = await bench.open(provider);
    if (await agree(cpu, network, bench.probes)) return network;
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
