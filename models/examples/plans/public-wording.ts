// Finds a public row's names, numbers and operators in its question. What is not there cannot be taught.
import { locate } from '../public-questions';
import { need, textOf, type Row } from './public-rows';

const NUMBER_WORDS = [
  ...['zero', 'one|once|single', 'two|twice', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine'],
  ...['ten', 'eleven', 'twelve'],
];

export const CUES: Record<string, RegExp> = {
  count: /how many|how often|number of|numbers of|\bcount|total number/i,
  sum: /total|\bsum|combined|altogether/i,
  avg: /average|\bmean\b|\bavg/i,
  max: /\bmax|\bmost\b|(high|larg|bigg|great|long|lat|new|tall|heavi|fast|wid|deep)est|\blast\b|\btop\b/i,
  min: /\bmin(im\w+)?\b|\bleast\b|(low|small|few|short|earli|light|slow|cheap)est|\bfirst\b/i,
  ask: /^\W*(is|are|was|were|do|does|did|has|have|had|can)\b(?! you)/i,
};

const INCLUSIVE =
  /at (least|most|minimum|maximum)|\bnot? \w+ (than|after|before)|(equal( to)?|same as|\b(on|in|at|during)) or \w+( than)?|(\w+ than |before |after |over |under )?or (equal|the same|on|in|at|during)\b|\b(or|and) (more|less|fewer|\w+er|above|below|after|before|up)\b(?! than)|\b(since|up to|by|until|minimum of|maximum of|not exceed\w*)\b|[<>]=/gi;
const STRICT = /than|then|after|before|over|under|above|below|exceed|prior|past|beyond|multiple|[<>]/i;
const MONTH = '(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*';

export const isDate = (text: string): boolean => /^\d{4}-\d\d-\d\d([ T][\d:]+)?$/.test(text);
export const isNumber = (text: string): boolean => /^-?\d+(\.\d+)?$/.test(text);

export function saysNumber(question: string, value: string): boolean {
  if (isDate(value)) return question.includes(value);
  // A year is not what is asked where the question gives the month or day too.
  const fullDate = `(${MONTH}\\W+(\\d+\\w*\\W+|of )?|\\d[/.-]\\d+[/.-])${value}|${value}[/.-]\\d\\d?[/.-]`;
  if (/^\d{4}$/.test(value) && new RegExp(`\\b(${fullDate})`, 'i').test(question)) return false;
  const written = question.match(/(?:(?<!\w)-)?\d+(?:,\d{3})*(?:\.\d+)?/g) ?? [];
  const words = /^\d+$/.test(value) ? NUMBER_WORDS.at(Number(value)) : undefined;
  return (
    written.some((each) => Number(each.replaceAll(',', '')) === Number(value)) ||
    (words !== undefined && new RegExp(`\\b(${words})\\b`, 'i').test(question))
  );
}

export class Wording {
  private readonly checks: ((question: string) => boolean)[] = [];
  private readonly found = new Map<string, string | undefined>();

  constructor(private readonly row: Row) {}

  /** Whether another wording has all the names and numbers that were found in this one. */
  fits(question: string): boolean {
    return this.checks.every((check) => check(question));
  }

  /** The name as the question spells it. */
  find(node: string): string | undefined {
    if (!this.found.has(node)) this.found.set(node, this.search(node));
    return this.found.get(node);
  }

  private search(node: string): string | undefined {
    const { question } = this.row;
    const text = textOf(node);
    // A short code must be there as it is, or "A" would be found in any article.
    if (/^[A-Z]{1,2}$/.test(text)) return new RegExp(`\\b${text}\\b`).test(question) ? text : undefined;
    // Most names are there word for word, and compiling a pattern for each would slow the start.
    const padded = ` ${question.replace(/\?$/, '')} `;
    const exact = padded.toLowerCase().indexOf(` ${text.toLowerCase()} `);
    if (text && exact >= 0) return question.slice(exact, exact + text.length);
    const loose = locate(question, text, [])?.name;
    // `locate` drops punctuation at the ends, such as a closing bracket.
    const at = loose && /^\W|\W$/.test(text) ? question.toLowerCase().indexOf(text.toLowerCase()) : -1;
    return at < 0 ? loose : question.slice(at, at + text.length);
  }

  position(node: string): number {
    const found = this.find(node);
    return found ? this.row.question.indexOf(found) : Infinity;
  }

  name(node: string): string {
    const found = this.find(node);
    const name = found ?? textOf(node);
    need(found ?? this.isImplied(name), 'name not in the text');
    need(name.trim() && !name.includes('"'), 'name cannot be quoted');
    if (found) this.checks.push((question) => question.toLowerCase().includes(found.toLowerCase()));
    return `"${name}"`;
  }

  /** Part of a text, which is tested letter by letter and so is never respelt. */
  fragment(node: string): string {
    const name = this.name(node);
    need(this.find(node)?.toLowerCase() === textOf(node).toLowerCase(), 'name not in the text');
    return name;
  }

  number(value: string): string {
    need(isNumber(value) || isDate(value), 'not a number');
    need(saysNumber(this.row.question, value), 'number not in the text');
    this.checks.push((question) => saysNumber(question, value));
    return isDate(value) ? value.replace(' ', 'T') : value.replace(/\.0+$/, '');
  }

  /** Gold queries often have `>=` for "more than", or `>` for "at least". */
  comparator(is: string): string {
    const check = (question: string): boolean =>
      /^[gl]e$/.test(is)
        ? question.search(INCLUSIVE) >= 0
        : !/^[gl]t$/.test(is) || STRICT.test(question.replace(INCLUSIVE, ''));
    need(check(this.row.question), 'comparison not in the text');
    this.checks.push(check);
    return is;
  }

  /** Sorts columns as the question says them, if each can be found there. */
  inOrder<Column extends { label?: string; op?: string }>(columns: Column[]): Column[] {
    const question = this.row.question.toLowerCase();
    const stemsOf = ({ label = '' }: Column): string[] =>
      (label.match(/[a-z]{2,}/g) ?? []).filter((word) => word !== 'of').map((word) => word.slice(0, 5));
    const places = columns.map((column) => {
      if (column.op) return question.search(CUES[column.op]);
      const taken = columns.filter((other) => other !== column).flatMap(stemsOf);
      const stem = stemsOf(column).findLast((each) => !taken.includes(each));
      return stem ? question.search(new RegExp(`\\b${stem}`)) : -1;
    });
    if (places.includes(-1)) return columns;
    return columns.toSorted((a, b) => places[columns.indexOf(a)] - places[columns.indexOf(b)]);
  }

  /** A truth value, or in Spider a code ("F") or another form of a word ("Italy" for "Italian"). */
  private isImplied(text: string): boolean {
    const { kb, question } = this.row;
    if (/^(true|false)$/i.test(text)) return true;
    const isRelated = text.length <= 3 || question.toLowerCase().includes(text.slice(0, 4).toLowerCase());
    return kb.startsWith('spider') && !/\d/.test(text) && isRelated;
  }
}
