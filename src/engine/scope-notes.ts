import { counted, type IndexReport } from '../protocol';

const MAX_NAMED_FILES = 5;

export function scopeNotes({ files }: IndexReport): string[] {
  const notes = files.flatMap(({ path, problems }) =>
    problems.map(({ message }) => `Skipped ${path}: ${message}`),
  );
  const unnamed = notes.length - MAX_NAMED_FILES;
  return unnamed > 0
    ? [...notes.slice(0, MAX_NAMED_FILES), `Skipped ${counted(unnamed, 'other file')}.`]
    : notes;
}
