import { join } from 'node:path';
import { openNetwork } from './network';
import { PROBE_MENUS } from './probes';
import type { Bench } from './providers';
import { SheetEncoder } from './sheet';

export const PLANNER_FILE = 'planner.onnx';

/** What it takes to run the planner in `folder` on any provider. */
export async function plannerBench(folder: string): Promise<Bench & { encoder: SheetEncoder }> {
  const encoder = await SheetEncoder.load(folder);
  return {
    encoder,
    open: (provider) => openNetwork(join(folder, PLANNER_FILE), provider),
    probes: PROBE_MENUS.map((menu) => encoder.encode(menu)),
  };
}
