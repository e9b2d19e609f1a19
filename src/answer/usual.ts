// Sentences in which authors say what the usual treatment of a condition is: "A is the first-line treatment for D".
import type { SentenceReading } from '../reading/layers.ts';
import type { Frame } from '../shapes/analysis.ts';
import type { Document } from '../shapes/document.ts';
import { PhraseTable } from '../text/phrases.ts';
import { hasWord, overlaps, type TokenRange } from '../text/tokens.ts';
import { wordSet } from '../text/words.ts';
import { SURVEYS } from './appraisal.ts';
import { statesFact } from './conclusions.ts';
import { remediesIn } from './tested.ts';
import { closenessIn, shareOfStems, stemsOf } from './topic.ts';
import type { TreatedRecord } from './treated.ts';

const USUAL = `first-line, first line, of choice, first choice, first-choice, mainstay, mainstays, cornerstone,
  cornerstones, standard treatment, standard therapy, standard of care, gold standard, most effective treatment,
  most effective therapy, most effective drugs, most effective agents, recommended treatment, recommended initial`;

const CUES = new PhraseTable({
  usual: USUAL,
  /** The sentence only proposes it, doubts it, or keeps it to some patients. */
  qualified: `may, might, could, can, would, potential, potentially, alternative, questionable, unclear,
    whether, if, when, who, whom, some, selected, compared, than, prescribed, despite, diagnosis, diagnostic, until,
    traditionally, these, this, such patients, failed, fail, refractory, resistant, intolerant, after, undergoing, our results, our findings, we conclude, rather, investigated, evaluated`,
  turn: 'but, however, although',
  denied: 'not, no, nor, never',
  preventing: 'for prevention, for the prevention of, to prevent, for preventing, for prophylaxis',
});
const IS = wordSet('is are be remain remains');
const DENIAL_REACH = 7;
const IN_FULL = 0.85;
const USUAL_WORDS = new RegExp(`\\b(?:${[...IS].join('|')}) [^.]{0,40}(?:${USUAL.split(/,\s+/).join('|')})`);

/** A quick look at a record that has not been read. */
export const mayStateUsual = ({ abstract }: Document): boolean => USUAL_WORDS.test(abstract);

/** It names the condition in full before any other, or names none in a record that is of nothing else. */
function isOfCondition(record: TreatedRecord, sentence: SentenceReading, frame: Frame): boolean {
  const { reading, topics, needsTarget, closeness } = record;
  // What is first-line for psoriatic arthritis is not so for psoriasis.
  const asked = [...frame.problem, ...frame.outcome];
  const isNarrower = (place: TokenRange): boolean =>
    asked.every(({ text, concept }) => {
      const id = reading.discourse.conceptAt[place.from]?.concept.id;
      return (
        !!id &&
        !!concept?.id &&
        id !== concept.id &&
        [place, record.title].every((range) => shareOfStems(stemsOf(text), reading, range) < 1) &&
        record.vocabulary.ancestors(id).has(concept.id)
      );
    });
  const named = (needsTarget ? topics.outcome : topics.problem).find(
    (place) => overlaps(place, sentence) && place.closeness >= IN_FULL && !isNarrower(place),
  );
  const before = { from: sentence.from, to: named?.from ?? sentence.to };
  const treatsOther = reading.concepts.some(
    (other) => overlaps(other, before) && other.concept.group === 'disease' && !record.touchesCondition(other),
  );
  // A study of something else may state it in passing, for patients whom it must then name.
  const isForThem =
    closeness > 0 || (!needsTarget && (frame.population.length === 0 || closenessIn(topics.population, sentence) > 0));
  return (
    !treatsOther && isForThem && !record.namesOtherForm(sentence) && (!!named || (closeness === 1 && !needsTarget))
  );
}

export function statesUsual(record: TreatedRecord, sentence: SentenceReading, frame: Frame): boolean {
  const { passage, study } = record.reading;
  const cues = CUES.findAll(passage, sentence);
  const usual = cues.find(({ tag }) => tag === 'usual');
  if (!usual) return false;
  // What follows a "but" qualifies something else.
  const end = cues.find(({ tag, from }) => tag === 'turn' && from > usual.from)?.from ?? sentence.to;
  if (cues.some((cue) => cue.tag === 'qualified' && cue.from < end && !record.touchesCondition(cue))) return false;
  if (cues.some(({ tag, to }) => tag === 'denied' && to <= usual.from && usual.from - to < DENIAL_REACH)) return false;
  if (!record.needsTarget && cues.some(({ tag }) => tag === 'preventing')) return false;
  const subject = { from: sentence.from, to: usual.from };
  return (
    // A trial that ends on "A is the drug of choice" is making a bid.
    (sentence.role === 'background' ||
      SURVEYS.includes(study.design) ||
      (study.design === 'unknown' && !study.sampleSize)) &&
    statesFact(record.reading, sentence) &&
    hasWord(passage, subject, IS) &&
    remediesIn(record, subject).length > 0 &&
    isOfCondition(record, sentence, frame)
  );
}
