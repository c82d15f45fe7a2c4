import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

// Every test's files, and Clew's cache, live in one folder that goes when the run ends.
const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'clew-')));
process.env.CLEW_TEST_SCRATCH = scratch;
process.env.CLEW_CACHE = join(scratch, 'cache');
process.env.ORT_DISABLE_TELEMETRY = '1';
process.on('exit', () => rmSync(scratch, { recursive: true, force: true, maxRetries: 3 }));
