// The notation of plans in models/questions, which public and sampled questions are also put into.

/** A word with its arguments, or names, each of which may be given a class. */
export interface Item {
  word: string;
  args: Item[][];
  names?: string[];
  owner?: string;
}

const TOKEN = /"[^"]*"(?:\|"[^"]*")*(?::[^\s(),]+)?|[(),]|[^\s(),]+/g;

export function parsePlan(text: string): Item[] {
  const tokens: string[] = text.match(TOKEN) ?? [];
  function sequence(): Item[] {
    const items: Item[] = [];
    while (tokens.length > 0 && !'(),'.includes(tokens[0])) {
      const item = itemOf(tokens.shift() ?? '');
      for (let opening = '('; tokens[0] === opening; opening = ',') {
        tokens.shift();
        item.args.push(sequence());
      }
      if (item.args.length > 0 && tokens.shift() !== ')') throw new Error('a bracket is not closed');
      items.push(item);
    }
    if (items.length === 0) throw new Error('a move is missing');
    return items;
  }
  const plan = sequence();
  if (tokens.length > 0) throw new Error(`unexpected ${tokens[0]}`);
  return plan;
}

function itemOf(token: string): Item {
  if (token[0] !== '"') return { word: token, args: [] };
  const end = token.lastIndexOf('"');
  return {
    word: '',
    args: [],
    names: token.slice(1, end).split('"|"'),
    owner: token.slice(end + 2) || undefined,
  };
}
