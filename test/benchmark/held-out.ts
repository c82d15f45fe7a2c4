// The planner on schemas and wordings left out of training, at several confidence floors.
// npm run benchmark:held-out -- DATA [PLANNER_FOLDER]
import { Curriculum } from '../../models/examples/curriculum';
import { nextExercise } from '../../models/examples/exercise';
import { Random } from '../../models/examples/random';
import { readQuestion } from '../../src/methods';
import { openPlanner } from '../../src/model';
import { isSameMove } from '../../src/plan';

const QUESTIONS = 4000;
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

async function main(data: string, folder = 'dist/planner'): Promise<void> {
  const planner = await openPlanner('cpu', { folder, cacheFolder: '', trialScript: '' });
  const random = new Random(5);
  const curriculum = new Curriculum({ data, wordings: 'models/wordings' }, 'held-out', random);
  const attempts: Attempt[] = [];
  while (attempts.length < QUESTIONS) {
    const { origin, question, source, turns } = nextExercise(curriculum, random);
    const best = (await readQuestion(question, source, { ...planner, minConfidence: FLOORS[0] })).finished.at(
      0,
    );
    const isRight =
      best?.node.taken.every((move, turn) => turns[turn]?.some((right) => isSameMove(right, move))) ?? false;
    attempts.push({
      origin,
      isRight,
      isAnswerable: turns.at(-1)?.[0].kind === 'stop',
      confidence: best?.probability ?? 0,
    });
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

void main(process.argv[2], process.argv[3]);
