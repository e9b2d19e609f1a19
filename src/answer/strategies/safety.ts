import { listed } from '../../shapes/wording.ts';

import { namesRival } from '../arms.ts';
import { countStudies } from '../bottom-line.ts';
import { evidenceOf, onePerStudy } from '../excerpts.ts';
import { type Harm, harmsIn, statedHarms } from '../harms.ts';
import { type Composition, fits, type Inquiry, type MatchedRecord, matchRecords, nothingFound } from '../inquiry.ts';
import { groupBy } from '../outcomes.ts';
import { summarise } from '../summary/summarise.ts';
import { closenessIn } from '../topic.ts';
import { standingOf } from './overview.ts';

const MOST = { quotes: 8, named: 6 };
const NOT_PROOF =
  'Abstracts leave out most harms, and trials miss rare and late ones: nothing here shows that a treatment is safe.';

/** Is A safe? Harms only, in the population asked about, from cohorts as well as trials. The reply is never "yes". */
export function answerSafety(inquiry: Inquiry): Composition {
  const isAskedComparison = ({ evidence }: Harm): boolean =>
    namesRival(inquiry.question.frame) && !!evidence.direction && !!evidence.against;
  const found = matchRecords(inquiry)
    .flatMap((record) => (fits(record, 'outcome') ? harmsIn(record) : harmsInPassing(record, inquiry)))
    .map((harm) => ({ ...harm, relevance: (isAskedComparison(harm) ? 1 : harm.relevance) * standingOf(harm.record) }))
    .sort((a, b) => b.relevance - a.relevance);
  if (found.length === 0) return nothingFound();
  const byHarm = groupBy(
    found.flatMap((harm) => harm.named.map((named) => ({ harm, named }))),
    ({ named }) => named.key,
  )
    .map((mentions) => {
      const studies = onePerStudy(mentions.map(({ harm }) => harm));
      const { name } = mentions[0].named;
      return { name: name.toLowerCase(), studies, worth: studies.reduce((sum, { relevance }) => sum + relevance, 0) };
    })
    .sort((a, b) => b.worth - a.worth)
    .slice(0, MOST.named);
  // Each harm that the bottom line names has its quote.
  const shown = onePerStudy([...byHarm.map(({ studies }) => studies[0]), ...found]).slice(0, MOST.quotes);
  const names = byHarm.filter(({ studies }) =>
    shown.some(
      ({ evidence }) => evidence.doc === studies[0].evidence.doc && evidence.start === studies[0].evidence.start,
    ),
  );
  const tally = listed(names.map(({ name, studies }) => `${name} (${countStudies(studies.length)})`));
  return {
    verdict: 'overview',
    reply: inquiry.question.isYesNo ? 'maybe' : undefined,
    bottomLine: `${tally ? `Harms reported with it: ${tally}.` : 'What these abstracts say of harms is quoted below.'} ${NOT_PROOF}`,
    summary: summarise(inquiry, { leading: shown.slice(0, 2), rest: shown }, ({ relevance }) => relevance ** 2),
    harms: evidenceOf(shown),
  };
}

/** A record on something else still counts where one sentence names the treatment, the patients and a harm. */
function harmsInPassing(record: MatchedRecord, { question: { frame } }: Inquiry): Harm[] {
  const { reading, topics } = record;
  return statedHarms(record).filter(({ sentence }) =>
    (['intervention', 'comparator', 'population', 'problem'] as const).every(
      (slot) =>
        frame[slot].length === 0 ||
        closenessIn(topics[slot], reading.sentences[sentence]) > 0 ||
        ((slot === 'population' || slot === 'problem') && !record.match.misses.includes(slot)),
    ),
  );
}
