import { countStudies, withReply } from '../bottom-line.ts';
import { caveatsOf } from '../caveats.ts';
import { evidenceOf, onePerStudy } from '../excerpts.ts';
import { harmsIn } from '../harms.ts';
import { type Composition, fits, type Inquiry, matchRecords, nothingFound } from '../inquiry.ts';
import { summarise } from '../summary/summarise.ts';
import { strongestFirst } from '../verdict.ts';

const MOST_HARMS = 10;
const NOT_PROOF =
  'Abstracts leave out most harms, and trials miss rare and late ones: none of this shows that a treatment is safe.';

/** Is A safe? Harms only, in the population asked about. The reply is never "yes". */
export function answerSafety(inquiry: Inquiry): Composition {
  const records = matchRecords(inquiry).filter((record) => fits(record, 'outcome'));
  const studies = onePerStudy(strongestFirst(records.flatMap((record) => harmsIn(record, inquiry))));
  if (studies.length === 0) return nothingFound();
  const harms = evidenceOf(studies.slice(0, MOST_HARMS));
  const reply = inquiry.question.isYesNo ? 'maybe' : undefined;
  return {
    verdict: 'overview',
    reply,
    bottomLine: withReply(reply, `Adverse effects are reported by ${countStudies(studies.length)}.`),
    summary: summarise(inquiry, { rest: studies }),
    harms,
    caveats: [NOT_PROOF, ...caveatsOf(harms, inquiry.question)],
  };
}
