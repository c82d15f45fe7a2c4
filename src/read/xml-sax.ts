import { SaxesParser } from '@rubensworks/saxes';
import { cutShort, ParseError } from './syntax';

const HANDLERS = ['doctype', 'text', 'cdata', 'openTagStart', 'attribute', 'openTag', 'closeTag'];

/** saxes, with Clew's errors, and without two of its costs. */
export class Sax extends SaxesParser<{ xmlns: true }> {
  private atEnd = false;
  /** Each prefix's namespaces, innermost last. saxes would search every open element for each name. */
  private readonly bindings = new Map([
    ['xml', ['http://www.w3.org/XML/1998/namespace']],
    ['xmlns', ['http://www.w3.org/2000/xmlns/']],
  ]);

  constructor() {
    super({ xmlns: true });
    // If `on` adds these fields, V8 turns the parser into a hash table, and it runs at a quarter of the speed.
    for (const name of HANDLERS) Object.defineProperty(this, `${name}Handler`, { writable: true });
  }

  bind(prefix: string, namespace: string): void {
    const outer = this.bindings.get(prefix);
    if (outer) outer.push(namespace);
    else this.bindings.set(prefix, [namespace]);
  }

  unbind(prefix: string): void {
    this.bindings.get(prefix)?.pop();
  }

  override resolve(prefix: string): string | undefined {
    return this.bindings.get(prefix)?.at(-1);
  }

  override fail(message: string): never {
    throw this.atEnd
      ? cutShort(this.line)
      : new ParseError(`The XML is not well formed: ${message}`, this.line);
  }

  override close(): this {
    this.atEnd = true;
    return super.close();
  }
}
