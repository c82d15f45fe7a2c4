import { isNumberColumn, type Answer, type Result } from '../src/protocol';
import { evidence, type Send } from './answers';
import { element } from './dom';
import { paged } from './pages';
import { clickable } from './steps';

/** Each cell is a button that unfolds its evidence under its row. */
export function table(result: Result, send: Send): HTMLElement {
  const { columns, cells } = result;
  const aligned = columns.map((_, column) => ({ class: isNumberColumn(result, column) ? 'number' : 'text' }));
  let unfolded: { button: HTMLElement; line: HTMLElement } | undefined;

  function toggle(button: HTMLElement, cell: Answer, row: number, column: number): void {
    const last = unfolded;
    last?.line.remove();
    last?.button.setAttribute('aria-expanded', 'false');
    unfolded = undefined;
    if (last?.button === button) return;
    const shown = evidence(cell, { row, column }, send);
    const line = element(
      'tr',
      {},
      element('td', { class: 'evidence', colspan: `${columns.length}` }, ...shown),
    );
    button.setAttribute('aria-expanded', 'true');
    button.closest('tr')?.after(line);
    unfolded = { button, line };
  }

  function content(cell: Answer | null, row: number, column: number): HTMLElement {
    if (!cell) return element('span', { class: 'missing', title: 'Nothing stated' }, '—');
    const attributes = { class: 'cell', title: cell.value, 'aria-expanded': 'false' };
    const button = clickable(
      attributes,
      () => toggle(button, cell, row, column),
      element('bdi', {}, cell.label),
    );
    return button;
  }

  const body = element('tbody', {});
  const more = paged(body, cells, 'row', (line, row) =>
    element(
      'tr',
      {},
      ...line.map((cell, column) => element('td', aligned[column], content(cell, row, column))),
    ),
  );
  const titles = columns.map((title, column) => element('th', { ...aligned[column], scope: 'col' }, title));
  return element(
    'div',
    {},
    element('p', { class: 'gives' }, 'Select a cell to see its evidence.'),
    element(
      'div',
      { class: 'sheet' },
      element('table', {}, element('thead', {}, element('tr', {}, ...titles)), body),
    ),
    more,
  );
}
