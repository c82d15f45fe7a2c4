import type { Menu, Option } from '../decode';

function options(...phrases: string[]): Option[] {
  return phrases.map((phrase) => ({ phrase, effect: 'continue', prior: 0 }));
}

/** Fixed menus, for comparing one implementation of the planner with another. */
export const PROBE_MENUS: Menu[] = [
  {
    question: 'Who looks after the Lamp Room?',
    used: [],
    soFar: [],
    options: options('none of these', 'at Lamp Room : Room', 'at room : Class', 'at After Hours : Event'),
  },
  {
    question: 'Where were the people who built the ferries that call at Skarvik trained?',
    used: [{ start: 57, end: 64 }],
    soFar: ['at : Harbour', '< calls at : Ferry'],
    options: options(
      ...['none of these', 'stop', '> built by : Shipwright', '> calls at : Harbour', '> launched : date'],
      ...[
        '> operated by : Company',
        '< captain of : Person',
        '> length in metres : number',
        '> label : text',
      ],
      ...['> type : Class', '< replaced by : Ferry', '> replaced by : Ferry', '> trained at : School'],
    ),
  },
];
