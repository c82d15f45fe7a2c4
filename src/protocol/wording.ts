import type { IndexReport, Step } from './results';

/** "1 answer", "1,200 answers". */
export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}

export function reportSummary({
  triples,
  files,
  missingImports,
  leftOut,
  brokenCatalogs,
}: IndexReport): string {
  const read = files.filter(({ problems }) => problems.length === 0).length;
  const skipped = files.length - read + brokenCatalogs.length;
  return [
    `${counted(triples, 'distinct triple')} in ${counted(read, 'file')}`,
    skipped > 0 && `${counted(skipped, 'file')} skipped`,
    leftOut.length > 0 && `${counted(leftOut.length, 'file')} left out`,
    missingImports.length > 0 && counted(missingImports.length, 'missing import'),
  ]
    .filter(Boolean)
    .join('; ');
}

/** A relation with its quantifier: "has topping some". */
export function linkWords({ relation, quantifier }: Step): string {
  return quantifier ? `${relation} ${quantifier}` : relation;
}
