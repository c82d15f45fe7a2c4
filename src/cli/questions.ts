import { readFile } from 'node:fs/promises';

export interface Question {
  id?: unknown;
  question: string;
  kind?: unknown;
  topic?: unknown;
  answers?: unknown[];
}

/** A JSON Lines file, checked whole before any question is asked. */
export async function readQuestions(path: string): Promise<Question[]> {
  const text = await readFile(path)
    .then((bytes) => new TextDecoder('utf-8', { fatal: true }).decode(bytes))
    .catch((error: Error) => {
      throw new Error(`Cannot read ${path}: ${error.message}`);
    });
  return text.split('\n').flatMap((line, at) => {
    try {
      return line.trim() ? [toQuestion(JSON.parse(line) as Partial<Question> | null)] : [];
    } catch (error) {
      throw new Error(`${path}:${at + 1}: ${(error as Error).message}`, { cause: error });
    }
  });
}

function toQuestion(row: Partial<Question> | null): Question {
  if (typeof row?.question !== 'string') throw new Error('Each line needs a "question" that is text.');
  if (row.answers !== undefined && !Array.isArray(row.answers)) throw new Error('"answers" must be a list.');
  return { ...row, question: row.question };
}
