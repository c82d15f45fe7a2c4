// A process that tries the GPU providers and reports back. Drivers may crash, hang or print, and do so only here.
import { plannerBench } from './bench';
import { gpuProviders, tryProviders } from './providers';

process.on('disconnect', () => process.exit());

void plannerBench(process.argv[2])
  .then((bench) => tryProviders(gpuProviders(), bench))
  .then((trials) => process.send?.(trials));
