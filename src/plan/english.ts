import type { Mention } from '../terms';
import { languageName } from './languages';
import type { Move } from './moves';

const MANNER = {
  directly: 'only as directly stated',
  'at any depth': 'at any depth',
  repeatedly: 'again and again',
  'inherited too': 'inherited links too',
  'in every language': 'in every language',
};

/** A plan's moves as one sentence. */
export function toEnglish(moves: readonly Move[]): string {
  return `${moves.flatMap(clause).join(', then ')}.`;
}

function clause({ does, label = '', manner, mention }: Move): string[] {
  switch (does.kind) {
    case 'start':
      return mention ? [`Start at ${termOf(mention, mention.className)}`] : [];
    case 'follow': {
      const what = { rule: 'the rules for ', note: 'the notes on ', value: '' }[does.aspect ?? 'value'];
      const languages = does.languages?.filter(Boolean).map((tag) => `in ${languageName(tag)}`) ?? [];
      const details = inBrackets([manner && MANNER[manner], ...languages]);
      return [`follow ${what}“${label}”${does.direction === 'backward' ? ' backwards' : ''}${details}`];
    }
    case 'keep':
      if (!mention) return ['give the term itself'];
      return [`keep those ${does.relation ? `whose “${label}” is` : 'of the class'} ${termOf(mention)}`];
    case 'exclude':
      return ['leave out the start'];
    case 'describe':
      return ['list what is stated of it'];
    default:
      return [];
  }
}

function termOf({ label, name, terms, isGuess, text }: Mention, className?: string): string {
  const isSeveral = terms.length > 1;
  const match = isSeveral
    ? `${terms.length} with ${isGuess ? 'a name like this' : 'this name'}`
    : isGuess && `taken for “${text}”`;
  return `“${isSeveral ? name : label}”${inBrackets([className, match])}`;
}

function inBrackets(details: (string | false | undefined)[]): string {
  const text = details.filter(Boolean).join(', ');
  return text && ` (${text})`;
}
