// An open workspace, wired together. The editor reaches it through ./client, in a child process.
export { discover } from '../read';
export { Engine } from './engine';
