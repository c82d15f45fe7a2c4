// Contexts in other files. Nothing here can reach the network.
import { stat } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { diagnose } from './diagnose';
import { checkJsonLength, parseJson } from './json';
import { ParseError, type Document } from './syntax';
import { textOf } from './text';

export interface LoadedContext {
  documentUrl: string;
  document: unknown;
}

async function readJson(path: string): Promise<unknown> {
  // A device or a pipe may never end.
  if (!(await stat(path)).isFile()) throw new ParseError('It is not a file.');
  let text = '';
  for await (const chunk of textOf(path)) checkJsonLength((text += chunk).length);
  try {
    return parseJson(text);
  } catch {
    // The usual message quotes the text, and a document may name any file as its context.
    throw new ParseError('It is not well-formed JSON.');
  }
}

export async function loadContext(
  reference: string,
  { baseIRI, onOtherFile }: Document,
): Promise<LoadedContext> {
  const url = new URL(reference, baseIRI);
  // On Windows, a file URL with another host is a request to that host.
  if (url.protocol !== 'file:' || url.host !== new URL(baseIRI).host || url.pathname.startsWith('//')) {
    throw new ParseError(
      `The context ${reference} is remote, and Clew fetches nothing. Save a copy beside this file, and name it by a relative path.`,
    );
  }
  const path = fileURLToPath(url);
  onOtherFile?.(path);
  const document = await readJson(path).catch((error: unknown) => {
    throw new ParseError(`The context ${path} cannot be read. ${diagnose(error).message}`);
  });
  return { documentUrl: url.href, document };
}
