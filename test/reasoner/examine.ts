// One ontology, from Clew's links to the reasoner's verdicts.
import type { Loaded } from '../../src/read';
import { buildIndexes, MemorySource } from '../../src/source';
import { claimOf, exemption, type Claim } from './claims';
import { linksOf, type Sampling } from './links';
import { Ontology } from './ontology';
import type { Reasoner, ReasonerName } from './reasoner';
import { recallOf, type Recall, type Sort } from './recall';
import { judge, planted, type Verdict } from './verdicts';

export interface Effort extends Sampling {
  /** For each kind of link, direction and set of rules, so that rare ones are never crowded out. */
  linksOfKind: number;
  evidenceShare: number;
}

export interface Case {
  name: string;
  loaded: Loaded;
  reasoner: ReasonerName;
  /** The kinds of which a false link is planted, if not all. */
  plantedKinds?: string[];
}

export interface Examined {
  name: string;
  ontology: Ontology;
  isConsistent: boolean;
  unsatisfiable: number;
  violations: string[];
  /** One reason for each link that claims no entailment. */
  exemptions: string[];
  verdicts: Verdict[];
  planted: Verdict[];
  recall: Record<Sort, Recall>;
}

export async function examine(java: Reasoner, subject: Case, effort: Effort): Promise<Examined> {
  const { name, loaded, reasoner, plantedKinds } = subject;
  const source = new MemorySource(buildIndexes(loaded.graph, loaded.prefixes));
  const ontology = new Ontology(loaded.graph);
  const exemptions: string[] = [];
  const kinds = new Map<string, Claim[]>();
  for (const link of await linksOf(source, ontology, effort)) {
    const reason = exemption(ontology, link);
    if (reason) {
      exemptions.push(reason);
      continue;
    }
    const claim = claimOf(ontology, link);
    const key = [
      claim.kind,
      'direction' in link.move && link.move.direction,
      ...[...link.rules].sort(),
    ].join();
    if (!kinds.get(key)?.push(claim)) kinds.set(key, [claim]);
  }
  const claims = [...kinds.values()].flatMap((alike) => effort.random.sample(alike, effort.linksOfKind));
  const plants = planted(
    ontology,
    claims.filter(({ kind }) => plantedKinds?.includes(kind) ?? true),
  );
  const { whole, verdicts } = await judge(java, {
    ...effort,
    ontology,
    reasoner,
    claims: [...claims, ...plants],
  });
  return {
    name,
    ontology,
    isConsistent: whole.isConsistent,
    unsatisfiable: whole.isConsistent ? whole.unsatisfiable.length : 0,
    violations: Object.keys(whole.violations),
    exemptions,
    verdicts: verdicts.slice(0, claims.length),
    planted: verdicts.slice(claims.length),
    recall: {
      subclasses: await recallOf(source, whole, 'subclasses'),
      instances: await recallOf(source, whole, 'instances'),
    },
  };
}
