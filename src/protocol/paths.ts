// In order of preference. Clew cannot read the last two, and finds them to say how to convert them.
export const RDF_EXTENSIONS = 'ttl trig ofn owl rdf owx jsonld nt nq omn obo'.split(' ');
export const RDF_ENDING = new RegExp(`\\.(${RDF_EXTENSIONS.join('|')})(\\.gz)?$`, 'i');
export const CATALOG_NAME = 'catalog-v001.xml';

/** A document that was never saved has its editor's address in place of a path. */
export function isUntitled(path: string): boolean {
  return path.startsWith('untitled:');
}

/** True for the folder itself too. Both paths must be absolute and normal. */
export function isWithin(folder: string, path: string): boolean {
  return path.startsWith(folder) && /^.?$|[\\/]/.test(path.slice(folder.length - 1, folder.length + 1));
}
