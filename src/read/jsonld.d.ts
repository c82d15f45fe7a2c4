// The parts of jsonld.js that expand a document. Its main module would also bundle an HTTP client.
declare module 'jsonld/lib/expand' {
  const library: {
    expand: (input: { activeCtx: unknown; element: unknown; options: object }) => Promise<unknown>;
  };
  export default library;
}
declare module 'jsonld/lib/context' {
  export function getInitialContext(options: object): unknown;
}
declare module 'jsonld/lib/ContextResolver' {
  export default class ContextResolver {
    constructor(options: { sharedCache: Map<string, unknown> });
  }
}
