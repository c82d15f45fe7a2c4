import { counted, type PanelState, type Result } from '../src/protocol';
import { answerList, type Send } from './answers';
import { element, type Child } from './dom';
import { button, spinner } from './toolkit';

export function view(state: PanelState, send: Send): HTMLElement {
  const question = state.type === 'result' ? state.result.question : state.question;
  const header = element(
    'header',
    {},
    element('h1', { dir: 'auto' }, question),
    button('Ask again', () => send({ type: 'ask' })),
  );
  return element(
    'article',
    { 'data-state': state.type === 'result' ? state.result.status : state.type },
    header,
    ...body(state, send),
  );
}

function body(state: PanelState, send: Send): Child[] {
  switch (state.type) {
    case 'working':
      return [spinner('Working')];
    case 'stopped':
      return [element('p', { class: 'reason', role: 'alert' }, state.message)];
    case 'result':
      return resultSections(state.result, send);
  }
}

function resultSections(result: Result, send: Send): Child[] {
  const { status, reading, reason, notes, answers, sparql, scorer, provider, ms } = result;
  const heading = {
    answered: counted(answers.length, 'answer'),
    empty: 'Nothing stated',
    declined: 'No answer',
  }[status];
  return [
    reading &&
      element('section', {}, element('h2', {}, 'Read as'), element('p', { class: 'reading' }, reading)),
    ...notes.map((note) => element('p', { class: 'note', role: 'note' }, note)),
    element(
      'section',
      {},
      element('h2', { 'aria-live': 'polite' }, heading),
      reason && element('p', { class: 'reason' }, reason),
      answers.length > 0 && answerList(answers, send),
    ),
    sparql &&
      element(
        'details',
        {},
        element('summary', {}, 'SPARQL'),
        element('pre', { tabindex: '0' }, sparql),
        button('Copy', () => send({ type: 'copySparql' })),
      ),
    element(
      'footer',
      {},
      `${scorer === 'overlap' ? 'Word overlap' : `Planner on ${provider}`}, ${Math.round(ms)} ms`,
    ),
  ];
}
