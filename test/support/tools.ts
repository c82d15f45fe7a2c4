import { existsSync, realpathSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import envPaths from 'env-paths';

/** The oldest VS Code that package.json allows. */
const version = '4.100.3';

export const CODE_SERVER = {
  version,
  folder: join(envPaths('clew-tests', { suffix: '' }).cache, `code-server-${version}`),
};

export function findChromium(): string | undefined {
  const onPath = (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, 'chromium'));
  return process.env.CHROMIUM ?? onPath.find((path) => existsSync(path));
}

/** The manifest of Chromium's software Vulkan driver, on which WebGPU runs without a GPU. */
export function findSwiftShader(): string | undefined {
  const folder = dirname(realpathSync(findChromium() ?? '.'));
  return [folder, join(folder, '../lib/chromium')]
    .map((each) => join(each, 'vk_swiftshader_icd.json'))
    .find((path) => existsSync(path));
}
