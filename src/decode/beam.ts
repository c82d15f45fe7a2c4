import type { Menu, Option, Scorer } from './scorer';

/** A lazy trie: only the nodes that the beam reaches are asked for their menus. It must be finite. */
export interface Trie<Node, Choice extends Option> {
  root: Node;
  menus(nodes: readonly Node[]): Promise<Menu<Choice>[]>;
  take(node: Node, choice: Choice): Node;
}

export interface Hypothesis<Node> {
  node: Node;
  probability: number;
  /** The probability of its least likely choice. */
  weakest: number;
}

export interface Decoded<Node> {
  /** Best first. Each is a path of the trie: nothing off the menu can be chosen. */
  finished: Hypothesis<Node>[];
  /** The likeliest place where the scorer found nothing that fits. */
  rejected?: Hypothesis<Node>;
}

/** A branch that is this far behind the best finished one is no rival to it. */
const RIVAL_SHARE = 0.12;

export async function beamSearch<Node, Choice extends Option>(
  trie: Trie<Node, Choice>,
  scorer: Scorer,
  { width, signal }: { width: number; signal?: AbortSignal },
): Promise<Decoded<Node>> {
  const finished: Hypothesis<Node>[] = [];
  const rejected: Hypothesis<Node>[] = [];
  let beam: Hypothesis<Node>[] = [{ node: trie.root, probability: 1, weakest: 1 }];

  while (beam.length > 0) {
    signal?.throwIfAborted();
    const menus = await trie.menus(beam.map(({ node }) => node));
    const logits = await scorer.score(menus, signal);
    const next: Hypothesis<Node>[] = [];
    beam.forEach(({ node, probability: stem, weakest: before }, at) => {
      const { options } = menus[at];
      softmax(options.map(({ prior }, option) => logits[at][option] + prior)).forEach((share, option) => {
        const [choice, probability, weakest] = [options[option], stem * share, Math.min(before, share)];
        if (choice.effect === 'reject') rejected.push({ node, probability, weakest });
        else if (probability >= scorer.minProbability) {
          (choice.effect === 'finish' ? finished : next).push({
            node: trie.take(node, choice),
            probability,
            weakest,
          });
        }
      });
    });
    const toBeat = RIVAL_SHARE * (finished.sort(bestFirst).at(0)?.probability ?? 0);
    beam = next
      .filter(({ probability }) => probability > toBeat)
      .sort(bestFirst)
      .slice(0, width);
  }
  const floor = RIVAL_SHARE * (finished.at(0)?.probability ?? 0);
  return {
    finished: finished.filter(({ probability }) => probability > floor),
    rejected: rejected.sort(bestFirst).at(0),
  };
}

function bestFirst<Node>(a: Hypothesis<Node>, b: Hypothesis<Node>): number {
  return b.probability - a.probability;
}

export function softmax(logits: number[]): number[] {
  const highest = logits.reduce((a, b) => Math.max(a, b), -Infinity);
  const weights = logits.map((logit) => Math.exp(logit - highest));
  const total = weights.reduce((a, b) => a + b, 0);
  return weights.map((weight) => weight / total);
}
