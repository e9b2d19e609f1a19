import type { Passage } from '../../text/passage.ts';
import { contains, overlaps, type TokenRange } from '../../text/tokens.ts';
import { wordSet } from '../../text/words.ts';
import type { SentenceReading } from '../layers.ts';
import { outcomeRank } from '../polarity/outcome-kind.ts';
import { outcomeTerms } from '../polarity/outcome-terms.ts';
import { endpointsIn } from './aliases.ts';
import { withoutCues } from './change.ts';
import type { Cue } from './cues.ts';
import { NUMBER_WORDS, TIME_UNITS } from './qualifiers.ts';
import { PEOPLE } from './subgroups.ts';

export type TaggedSentence = Pick<SentenceReading, 'from' | 'to' | 'role' | 'slots' | 'statistics'>;

/** By lemma: the words of statistics, which the tagger takes for outcomes because they stand beside them. */
const NAMES_NOTHING = wordSet(`
  mean median average sd se sem iqr range confidence interval ci hazard odds relative absolute risk ratio rate hr or rr
  respective adjusted unadjusted baseline frequency incidence proportion percentage number value level p total overall
  difference change reduction increase decrease improvement effect benefit result probably significant significantly m
  cause type analysis group
`);
const SYMPTOM_RANK = 2;
const ENDS_PATIENTS = wordSet('; ( than compared but whereas was were had who');
const LONGEST_PATIENTS = 25;

/** The outcomes that a sentence reports on, in order. */
export function outcomesOf(
  passage: Passage,
  tags: readonly string[],
  sentence: TaggedSentence,
  cues: readonly Cue[],
): TokenRange[] {
  const asides = [...patientPhrases(passage, tags, sentence), ...covariateLists(passage, tags, sentence)];
  const tagged = sentence.slots
    .filter((filler) => filler.slot === 'outcome' && !cues.some((cue) => contains(cue, filler) && !cue.isNoun))
    .map((outcome) => withDeath(passage, withoutCues(passage, cues, outcome), sentence))
    .filter((outcome) => namesSomething(passage, outcome) && !asides.some((phrase) => contains(phrase, outcome)));
  const endpoints = endpointsIn(passage, sentence).filter(
    (endpoint) => !tagged.some((range) => overlaps(range, endpoint)),
  );
  const named = withSharedRelief(
    passage,
    [...tagged, ...endpoints].sort((a, b) => a.from - b.from),
  );
  const { pairs, estimates, pValues } = sentence.statistics;
  if (named.length > 0 || pairs.length + estimates.length + pValues.length === 0) return named;
  // The tagger looks for nouns, and misses the outcome of "34 and 31 patients died".
  const isTaken = (term: TokenRange): boolean =>
    [...asides, ...cues].some((phrase) => overlaps(phrase, term)) ||
    sentence.slots.some((slot) => slot.slot !== 'problem' && slot.slot !== 'outcome' && overlaps(slot, term));
  return outcomeTerms(passage, sentence)
    .filter((term) => outcomeRank(passage, term) <= SYMPTOM_RANK && !isTaken(term))
    .slice(0, 1);
}

const RELIEF = wordSet('relief freedom resolution absence control');
const LIST_JOINTS = wordSet(', and or (');

/** In "relief of pain and nausea" and "freedom from symptoms (heartburn, …)", the later items are relieved too. */
function withSharedRelief({ words }: Passage, outcomes: readonly TokenRange[]): TokenRange[] {
  const merged: TokenRange[] = [];
  let isRelieved = false;
  for (const { from, to } of outcomes) {
    const last = merged.at(-1);
    if (
      last &&
      isRelieved &&
      from - last.to <= 2 &&
      words.slice(last.to, from).every((word) => LIST_JOINTS.has(word)) &&
      to - last.from <= LONGEST_PATIENTS
    ) {
      last.to = to;
      continue;
    }
    const start = Math.max(0, from - 2);
    const relief = words
      .slice(start, to)
      .findIndex((word, i) => RELIEF.has(word) && (words[start + i + 1] === 'of' || words[start + i + 1] === 'from'));
    isRelieved = relief >= 0 && start + relief >= (last?.to ?? 0);
    merged.push({ from: isRelieved ? Math.min(from, start + relief) : from, to });
  }
  return merged;
}

function namesSomething({ lexemes }: Passage, { from, to }: TokenRange): boolean {
  return lexemes
    .slice(from, to)
    .some(
      ({ kind, isContent, lemma }) =>
        kind === 'word' && isContent && !NAMES_NOTHING.has(lemma) && !TIME_UNITS.has(lemma) && !NUMBER_WORDS.has(lemma),
    );
}

/** To have "died from cancer" is not to have cancer. */
function withDeath({ words }: Passage, outcome: TokenRange, sentence: TokenRange): TokenRange {
  const start = Math.max(sentence.from, outcome.from - 3);
  const died = words.slice(start, outcome.from).indexOf('died');
  return died >= 0 && (words[start + died + 1] === 'from' || words[start + died + 1] === 'of')
    ? { from: start + died, to: outcome.to }
    : outcome;
}

const ADJUSTS = wordSet('adjusting adjusted adjustment controlling');

/** "After adjusting for age, sex, and comorbidity," lists what was held equal. */
function covariateLists({ words }: Passage, tags: readonly string[], sentence: TokenRange): TokenRange[] {
  const lists: TokenRange[] = [];
  for (let from = sentence.from; from < sentence.to - 2; from++) {
    if (words[from + 1] !== 'for' || !ADJUSTS.has(words[from])) continue;
    // Its last comma is the last before the verb.
    let to = from;
    const limit = Math.min(sentence.to, from + LONGEST_PATIENTS);
    for (let index = from; index < limit && tags[index] !== 'VBD' && words[index] !== '('; index++) {
      if (words[index] === ',') to = index;
      if (words[index] === ',' && words[index + 1] === 'the') break;
    }
    lists.push({ from, to });
  }
  return lists;
}

/** "In patients with severe heart failure and a wide QRS interval" says who was treated, not what came of it. */
function patientPhrases({ words }: Passage, tags: readonly string[], sentence: TokenRange): TokenRange[] {
  const phrases: TokenRange[] = [];
  for (let from = sentence.from + 1; from < sentence.to - 2; from++) {
    const opens = ['in', 'for', 'among'].includes(words[from - 1]) && PEOPLE.has(words[from]);
    if (!opens || (words[from + 1] !== 'with' && words[from + 2] !== 'had')) continue;
    // One that opens the sentence ends at its comma; one that closes it may be a list.
    const isOpening = from === sentence.from + 1;
    let to = from + 3;
    while (
      to < Math.min(sentence.to, from + LONGEST_PATIENTS) &&
      !ENDS_PATIENTS.has(words[to]) &&
      !(isOpening && words[to] === ',') &&
      tags[to] !== 'VBD'
    )
      to++;
    phrases.push({ from, to: !isOpening && to < sentence.to - 1 ? Math.min(to, from + 6) : to });
  }
  return phrases;
}
