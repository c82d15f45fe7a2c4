import envPaths from 'env-paths';

export function cacheFolder(): string {
  return process.env.CLEW_CACHE || envPaths('clew', { suffix: '' }).cache;
}
