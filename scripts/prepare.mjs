// Builds Clew after `npm ci`, before `npm pack`, and when it is installed from git.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';

// A global install from git leaves out the tools that the build needs.
if (!existsSync('node_modules/tsx')) {
  execSync('npm ci --global=false --location=project --include=dev --ignore-scripts', {
    stdio: ['ignore', 2, 2],
  });
}
// Standard output is left to npm, since `npm pack` prints the tarball's name there.
execSync('npm run --silent build', { stdio: ['ignore', 2, 2] });
