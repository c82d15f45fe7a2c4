import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Tokenizer } from '@huggingface/tokenizers';
import { unusedParts, type Menu } from '../decode';

export const SHEET_COLUMNS = ['ids', 'positions', 'types', 'marks', 'groups'] as const;

/**
 * A menu as the planner reads it, one entry a token. Group 0 is the question and the plan so far, and
 * group n is option n - 1. An option sees group 0 and itself, so its score does not depend on its rivals.
 * A mark is twice the token's role, plus one if the same token occurs on the other side.
 */
export type Sheet = Record<(typeof SHEET_COLUMNS)[number], number[]>;

const ROLE = { question: 0, mention: 1, soFar: 2, option: 3 };
const MAX_PHRASE_TOKENS = 24;
const LAST_POSITION = 511;
const MAX_REMEMBERED_WORDS = 100_000;

export class SheetEncoder {
  private readonly idsByWord = new Map<string, number[]>();
  private readonly marker: Record<'first' | 'separator' | 'open' | 'close', number>;

  private constructor(private readonly tokenizer: Tokenizer) {
    const [first, separator, open, close] = ['[CLS]', '[SEP]', '[', ']'].map(
      (text) => this.tokenize(text)[0],
    );
    this.marker = { first, separator, open, close };
  }

  static async load(folder: string): Promise<SheetEncoder> {
    const read = async (name: string): Promise<object> =>
      JSON.parse(await readFile(join(folder, name), 'utf8')) as object;
    return new SheetEncoder(new Tokenizer(await read('tokenizer.json'), await read('tokenizer_config.json')));
  }

  encode({ question, used, soFar, options }: Menu): Sheet {
    const named = used.map(({ start, end }) => this.idsOf(question.slice(start, end)));
    const gaps = unusedParts({ question, used }).map((text) => this.idsOf(text));
    const plan = soFar.flatMap((phrase) => this.phraseIds(phrase));
    const inQuestion = new Set(gaps.flat());
    const inPlan = new Set(plan);

    const sheet: Sheet = { ids: [], positions: [], types: [], marks: [], groups: [] };
    let position = 0;
    const write = (ids: number[], role: number, otherSide: Set<number>, group = 0): void => {
      for (const id of ids) {
        sheet.ids.push(id);
        sheet.positions.push(Math.min(position++, LAST_POSITION));
        sheet.types.push(Number(role >= ROLE.soFar));
        sheet.marks.push(role * 2 + Number(otherSide.has(id)));
        sheet.groups.push(group);
      }
    };
    const { first, separator, open, close } = this.marker;
    write([first], ROLE.question, inPlan);
    gaps.forEach((gap, at) => {
      write(gap, ROLE.question, inPlan);
      if (at < named.length) write([open, ...named[at], close], ROLE.mention, inPlan);
    });
    write([separator], ROLE.question, inPlan);
    write(plan, ROLE.soFar, inQuestion);
    const shared = position;
    options.forEach(({ phrase }, option) => {
      position = shared;
      write(this.phraseIds(phrase), ROLE.option, inQuestion, option + 1);
    });
    return sheet;
  }

  private phraseIds(phrase: string): number[] {
    return this.idsOf(phrase).slice(0, MAX_PHRASE_TOKENS);
  }

  /** Square brackets mark the mention and spell control tokens, so the user's own become round ones. */
  private idsOf(text: string): number[] {
    if (this.idsByWord.size > MAX_REMEMBERED_WORDS) this.idsByWord.clear();
    const ids: number[] = [];
    for (const word of text.split(/\s+/)) {
      const known = this.idsByWord.get(word) ?? this.tokenize(word.replaceAll('[', '(').replaceAll(']', ')'));
      this.idsByWord.set(word, known);
      for (const id of known) ids.push(id);
    }
    return ids;
  }

  private tokenize(text: string): number[] {
    return this.tokenizer.encode(text, { add_special_tokens: false }).ids;
  }
}
