import { parseArgs } from 'node:util';
import { COMMON_OPTIONS } from './arguments';
import { indexLines } from './index-text';
import { print, printJson } from './output';
import { openPaths, requireReadFile } from './session';
import { terminalText } from './text';

export async function indexFiles(args: string[]): Promise<number> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: COMMON_OPTIONS,
  });
  const { report } = await openPaths(positionals, values);
  await (values.json ? printJson(report) : print(terminalText(indexLines(report))));
  requireReadFile(report);
  return 0;
}
