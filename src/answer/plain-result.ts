import { rangeOf } from '../text/tokens.ts';
import { tellsResult } from './conclusions.ts';
import { type Excerpt, quoteFinding } from './excerpts.ts';
import { measuresBenefit } from './outcomes.ts';
import { withoutDoubtfulLabel } from './scrutiny/doubt.ts';
import { remediesIn, type Tested } from './tested.ts';
import type { TreatedRecord } from './treated.ts';

/** A sure result on the condition itself, in a sentence that names one drug, its placebo and nothing else. */
export function resultOf(record: TreatedRecord, { key }: Tested): Excerpt | undefined {
  const { reading, namesTarget } = record;
  return reading.sentences.flatMap((sentence, index) => {
    const [finding, ...others] = sentence.findings;
    const isPlain =
      sentence.role === 'results' &&
      tellsResult(reading, sentence) &&
      new Set(sentence.statistics.pValues.map(({ significant }) => significant)).size <= 1 &&
      reading.passage.words.slice(sentence.from, sentence.to).includes('placebo') &&
      remediesIn(record, sentence)
        .map((each) => each.key)
        .join() === key;
    if (
      !isPlain ||
      !finding?.outcome ||
      finding.subgroup ||
      finding.flags.includes('composite') ||
      finding.outcome.text.includes(',') ||
      finding.outcome.text.endsWith('at baseline') ||
      others.length > 0
    )
      return [];
    const { direction, polarity } = finding;
    const matched = { finding, sentence: index, direction, polarity, flipped: false, relevance: 1 };
    const excerpt = quoteFinding(record, withoutDoubtfulLabel(matched, record, 0));
    const outcome = rangeOf(reading.passage, finding.outcome);
    const isAsked =
      namesTarget(outcome) || (!record.needsTarget && /\b(?:mortality|deaths?)\b/i.test(finding.outcome.text));
    return isAsked &&
      measuresBenefit(excerpt) &&
      excerpt.evidence.polarity !== 'negative' &&
      excerpt.evidence.against?.toLowerCase() === 'placebo'
      ? [excerpt]
      : [];
  })[0];
}
