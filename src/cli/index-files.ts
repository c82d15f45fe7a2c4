import { parseArgs } from 'node:util';
import { JSON_OPTION } from './arguments';
import { print, printJson } from './output';
import { openPaths, requireReadFile } from './session';
import { indexLines, terminalText } from './text';

export async function indexFiles(args: string[]): Promise<number> {
  // No index is kept between runs, so every run already does what --no-cache asks.
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { ...JSON_OPTION, 'no-cache': { type: 'boolean' } },
  });
  const { report } = await openPaths(positionals);
  await (values.json ? printJson(report) : print(terminalText(indexLines(report))));
  requireReadFile(report);
  return 0;
}
