import type { Value } from '../ontology';
import type { Plan } from './plan';

/** SPARQL 1.1 that gives the plan's answers on the same files, with all their graphs as the default graph. */
export function toSparql(plan: Plan): string {
  return `SELECT DISTINCT ?answer WHERE {\n${patterns(plan, '?answer')
    .map((line) => `  ${line}\n`)
    .join('')}}`;
}

function patterns(plan: Plan, focus: string): string[] {
  if (plan.kind === 'start') return [`VALUES ${focus} { ${plan.terms.map(print).join(' ')} }`];
  const from = plan.from.kind === 'start' ? '?start' : `?step${depth(plan.from)}`;
  const [subject, object] = plan.direction === 'forward' ? [from, focus] : [focus, from];
  return [...patterns(plan.from, from), `${subject} ${print(plan.relation)} ${object} .`];
}

function depth(plan: Plan): number {
  return plan.kind === 'start' ? 0 : depth(plan.from) + 1;
}

/** The parser refuses IRIs with characters that could end one. JSON's string escapes are all SPARQL's too. */
function print(value: Value): string {
  if (typeof value === 'string') return `<${value}>`;
  const { text, language, datatype } = value;
  return JSON.stringify(text) + (language ? `@${language}` : datatype ? `^^${print(datatype)}` : '');
}
