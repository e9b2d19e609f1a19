import { z } from 'zod';
import { readWording } from '../../src/question/read.ts';
import { spanOf } from '../../src/text/tokens.ts';
import { DataFolder } from '../data.ts';
import type { Setting } from '../experiments/harness/experiment.ts';
import { percent, section, table } from '../experiments/harness/markdown.ts';
import { bootstrap, precision, totalCounts } from '../experiments/harness/metrics.ts';
import type { Asked } from './asked.ts';

/** A concept at its offsets: "12-18 D014700". */
const judgedRow = z.object({ id: z.string(), right: z.array(z.string()), wrong: z.array(z.string()) });

/** Tags the judged questions afresh. A concept that the judging did not see is counted apart, never as right. */
export function conceptPrecision(rows: readonly Asked[], { knowledge, seed }: Setting): string {
  const judged = new Map(
    new DataFolder(import.meta.dirname).rows('concept-judgements', judgedRow).map((row) => [row.id, row]),
  );
  const counts = rows.flatMap(({ id, question }) => {
    const verdicts = judged.get(id);
    if (!verdicts) return [];
    const { wording } = readWording(question, knowledge);
    const tagged = wording.concepts.flatMap((found) => {
      const { start, end } = spanOf(wording, found);
      return found.concept.id ? `${start}-${end} ${found.concept.id}` : [];
    });
    const [hits, wrong] = [verdicts.right, verdicts.wrong].map(
      (keys) => tagged.filter((key) => keys.includes(key)).length,
    );
    return { hits, found: hits + wrong, wanted: tagged.length };
  });
  const title = "The concept tagger's precision (model-judged)";
  const { found, wanted } = totalCounts(counts);
  if (found === 0) return section(title, 'None of the judged questions is in this data.');
  const interval = bootstrap(counts, (sample) => precision(totalCounts(sample)), seed);
  return section(
    title,
    table(
      ['Questions', 'Concepts judged', 'Not judged', 'Precision, % (95% interval)'],
      [[counts.length, found, wanted - found, percent(interval)]],
    ),
  );
}
