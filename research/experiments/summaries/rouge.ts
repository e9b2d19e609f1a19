import type { Counts } from '../harness/metrics.ts';

/** ROUGE-L (Lin, 2004) as counts: the words of the longest common subsequence, of the summary and of the reference. */
export function rougeL(summary: readonly string[], reference: readonly string[]): Counts {
  const lengths = new Int32Array(reference.length + 1);
  for (const word of summary) {
    let diagonal = 0;
    reference.forEach((other, index) => {
      const above = lengths[index + 1];
      lengths[index + 1] = word === other ? diagonal + 1 : Math.max(above, lengths[index]);
      diagonal = above;
    });
  }
  return { hits: lengths[reference.length], found: summary.length, wanted: reference.length };
}
