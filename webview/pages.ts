import { counted } from '../src/protocol';
import { element } from './dom';
import { button } from './toolkit';

const PAGE = 500;

/** Fills the holder a page at a time. Returns the control that says how much is left, and draws more. */
export function paged<Item>(
  holder: HTMLElement,
  items: readonly Item[],
  noun: string,
  draw: (item: Item, at: number) => HTMLElement,
): HTMLElement {
  const more = element('p', { class: 'more' });
  function drawPage(from: number): void {
    holder.append(...items.slice(from, from + PAGE).map((item, at) => draw(item, from + at)));
    const left = items.length - from - PAGE;
    more.replaceChildren(
      ...(left > 0 ? [button(`Show more (${counted(left, noun)} left)`, () => drawPage(from + PAGE))] : []),
    );
  }
  drawPage(0);
  return more;
}
