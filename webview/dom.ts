export type Child = Node | string | false | null | undefined;

/** The only way that the page makes elements. Strings become text nodes, so a label is never markup. */
export function element(tag: string, attributes: Record<string, string>, ...children: Child[]): HTMLElement {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children.filter((child) => typeof child === 'string' || child instanceof Node));
  return made;
}
