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
}

export interface Decoded<Node> {
  /** Best first. Each is a path of the trie: nothing off the menu can be chosen. */
  finished: Hypothesis<Node>[];
  /** The likeliest place where the scorer found nothing that fits. */
  rejected?: Hypothesis<Node>;
}

export async function beamSearch<Node, Choice extends Option>(
  trie: Trie<Node, Choice>,
  scorer: Scorer,
  { width, signal }: { width: number; signal?: AbortSignal },
): Promise<Decoded<Node>> {
  const finished: Hypothesis<Node>[] = [];
  const rejected: Hypothesis<Node>[] = [];
  let beam: Hypothesis<Node>[] = [{ node: trie.root, probability: 1 }];

  while (beam.length > 0) {
    signal?.throwIfAborted();
    const menus = await trie.menus(beam.map(({ node }) => node));
    const logits = await scorer.score(menus, signal);
    const next: Hypothesis<Node>[] = [];
    beam.forEach(({ node, probability: stem }, at) => {
      const { options } = menus[at];
      softmax(options.map(({ prior }, option) => logits[at][option] + prior)).forEach((share, option) => {
        const [choice, probability] = [options[option], stem * share];
        if (choice.effect === 'reject') rejected.push({ node, probability });
        else if (probability >= scorer.minConfidence) {
          (choice.effect === 'finish' ? finished : next).push({ node: trie.take(node, choice), probability });
        }
      });
    });
    // Probabilities only fall, so a branch that is behind a finished reading can never win.
    const toBeat = finished.sort(bestFirst).at(0)?.probability ?? 0;
    beam = next
      .filter(({ probability }) => probability > toBeat)
      .sort(bestFirst)
      .slice(0, width);
  }
  return { finished, rejected: rejected.sort(bestFirst).at(0) };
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
