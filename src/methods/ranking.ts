// Ranks finished readings whole. A menu's softmax cannot tell that a plan has passed over half the question.
import type { Hypothesis, Scorer } from '../decode';
import type { Plan, Ran, Source, State } from '../plan';
import { leftoversOf, type Leftovers } from './leftovers';
import type { Readings } from './reading';
import { signsOf } from './signs';

export interface Ranked {
  state: State;
  plan: Plan;
  ran: Ran;
  leftovers: Leftovers;
  signs: Record<string, number>;
  confidence: number;
}

/** Each is run, so only so many are ranked. */
const MAX_RANKED = 5;

/** Best first. Readings that give the same answers count as one, under the likeliest of them. */
export async function rankReadings(
  question: string,
  { mentions, finished }: Readings,
  source: Pick<Source, 'run'>,
  scorer: Scorer,
  signal?: AbortSignal,
): Promise<Ranked[]> {
  const groups = new Map<string, { best: Hypothesis<State>; plan: Plan; ran: Ran; probability: number }>();
  for (const best of finished.slice(0, MAX_RANKED)) {
    const plan = best.node.plan as Plan;
    const ran = await source.run(plan, signal);
    const key = keyOf(best.node, ran);
    const group = groups.get(key) ?? { best, plan, ran, probability: 0 };
    group.probability += best.probability;
    groups.set(key, group);
  }
  const total = finished.reduce((sum, { probability }) => sum + probability, 0);
  return [...groups.values()]
    .map(({ best, plan, ran, probability }): Ranked => {
      const leftovers = leftoversOf(question, mentions, best.node.taken);
      const signs = signsOf(question, best, {
        probability,
        total,
        leftovers,
        isEmpty: ran.answers.length === 0,
      });
      return {
        state: best.node,
        plan,
        ran,
        leftovers,
        signs,
        confidence: scorer.judge?.(signs) ?? probability,
      };
    })
    .sort((a, b) => b.confidence - a.confidence);
}

/** Many different readings give nothing, zero or no, so those are alike only if their moves are. */
function keyOf({ taken }: State, { answers }: Ran): string {
  const terms = answers.map(({ term }) => term);
  const isTelling = terms.some((term) => !/^"(0|true|false)"/.test(term));
  return JSON.stringify((isTelling ? terms : taken.map(({ phrase }) => phrase)).sort());
}
