// The planner on schemas and wordings left out of training, at several confidence floors.
// npm run benchmark:held-out -- DATA [PLANNER_FOLDER] [QUESTIONS]
import { Random } from '../../models/examples/random';
import { School } from '../../models/examples/school';
import { Fork, waysOf, type Exercise } from '../../models/examples/ways';
import type { Scorer } from '../../src/decode';
import { readQuestion } from '../../src/methods';
import { openPlanner } from '../../src/model';
import { isSameMove, type Move } from '../../src/plan';

const FLOORS = [0.01, 0.02, 0.05, 0.1, 0.15, 0.2, 0.3, 0.5];

interface Attempt {
  origin: string;
  isAnswerable: boolean;
  isRight: boolean;
  confidence: number;
}

function share(attempts: Attempt[], counts: (attempt: Attempt) => boolean): number {
  return Number((attempts.filter(counts).length / attempts.length).toFixed(3));
}

async function attemptOf(exercise: Exercise, scorer: Scorer): Promise<Attempt | undefined> {
  const { origin, question, source, turns, detour = [] } = exercise;
  const ways = await waysOf(await Fork.root(exercise), { anyOf: [turns, detour] });
  if (ways.length === 0) return undefined;
  const best = (await readQuestion(question, source, scorer)).finished.at(0);
  const taken = best?.node.taken ?? [];
  const isTaken = (way: Move[]): boolean =>
    way.length === taken.length && way.every((move, at) => isSameMove(move.does, taken[at].does));
  return {
    origin,
    isRight: ways.some(isTaken),
    isAnswerable: ways.some((way) => way[way.length - 1].effect === 'finish'),
    confidence: best?.probability ?? 0,
  };
}

async function main(data: string, folder = 'dist/planner', questions = '4000'): Promise<void> {
  const planner = await openPlanner('cpu', { folder, cacheFolder: '', trialScript: '' });
  const random = new Random(5);
  const school = await School.open({ data, models: 'models' }, 'held-out', random);
  const attempts: Attempt[] = [];
  while (attempts.length < Number(questions)) {
    const attempt = await attemptOf(await school.next(), { ...planner, minConfidence: FLOORS[0] });
    if (attempt) attempts.push(attempt);
  }

  const answerable = attempts.filter(({ isAnswerable }) => isAnswerable);
  const unanswerable = attempts.filter(({ isAnswerable }) => !isAnswerable);
  console.table(
    FLOORS.map((floor) => {
      const isShown = ({ confidence }: Attempt): boolean => confidence >= floor;
      return {
        floor,
        'answerable: right': share(answerable, (each) => isShown(each) && each.isRight),
        'unanswerable: declined': share(unanswerable, (each) => !isShown(each)),
        'shown: right': share(attempts.filter(isShown), ({ isRight }) => isRight),
      };
    }),
  );
  console.table(
    [...new Set(attempts.map(({ origin }) => origin))].sort().map((origin) => {
      const own = attempts.filter((each) => each.origin === origin);
      const isHandled = (each: Attempt): boolean =>
        each.confidence >= planner.minConfidence ? each.isRight : !each.isAnswerable;
      return { origin, questions: own.length, 'right, or rightly declined': share(own, isHandled) };
    }),
  );
}

void main(process.argv[2], process.argv[3], process.argv[4]);
