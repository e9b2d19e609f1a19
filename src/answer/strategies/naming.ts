// A quote with no label has only its wording to stand on, so it must name the very thing that was asked about.
import type { SentenceReading } from '../../reading/layers.ts';
import { type Frame, type Mention, SLOTS } from '../../shapes/analysis.ts';
import { PhraseTable } from '../../text/phrases.ts';
import type { TokenRange } from '../../text/tokens.ts';
import { wordSet } from '../../text/words.ts';
import type { Candidate } from '../records.ts';
import { closenessIn, isTelling, type Place, type Topics, titleOf } from '../topic.ts';

/** A sentence of a record. */
export interface Statement {
  record: Candidate;
  sentence: SentenceReading;
}

/** "Peptic ulcer" is not "peptic ulcer bleeding", but "DVT" will do for "first DVT". */
const LEAST_CLOSENESS = { whole: 0.9, modified: 0.7 };
const MODIFIED = /^(?:first|acute|chronic|new|early|serum|plasma|routine|heavy) | (?:test|tests|testing|scan|use)$/i;
/** Matching passes over these small words, though they tell one condition from another. */
const QUALIFIER = /\b(?:out[- ]of[- ]|in-|non-)[a-z]+/gi;

const spaced = (text: string): string => text.toLowerCase().replaceAll('-', ' ');

/** A vocabulary may list "digital mammography" as one more name for mammography. */
function narrowingOf({ text, concept }: Mention): string[] {
  const name = ` ${concept?.name.toLowerCase()}`;
  return concept && text.toLowerCase().endsWith(name) && !MODIFIED.test(text) ? [text.slice(0, -name.length)] : [];
}

function hasQualifiers({ document }: Candidate, mention: Mention): boolean {
  const qualifiers = [...(mention.text.match(QUALIFIER) ?? []), ...narrowingOf(mention)];
  return qualifiers.every((qualifier) => spaced(`${document.title} ${document.abstract}`).includes(spaced(qualifier)));
}

/** Two capitals that a study never spells out, as in "ST segment", are too easily taken for "strep test". */
function isGuessed({ reading: { passage, discourse } }: Candidate, { from, to }: Place, asked: Mention[]): boolean {
  return passage.lexemes.slice(from, to).some(({ text }, index) => {
    const isKnown = discourse.aliases[from + index] || discourse.conceptAt[from + index]?.concept.id;
    return /^[A-Z]{2}$/.test(text) && !isKnown && !asked.some((mention) => mention.text.includes(text));
  });
}

/** The record, with only those places that name a slot in full. Patients may be described more loosely. */
export function namedInFull(record: Candidate, frame: Frame): Candidate {
  const entries = SLOTS.map((slot) => {
    const places = record.topics[slot];
    if (slot === 'population') return [slot, places];
    const least = LEAST_CLOSENESS[frame[slot].some(({ text }) => MODIFIED.test(text)) ? 'modified' : 'whole'];
    const isQualified = frame[slot].some((mention) => hasQualifiers(record, mention));
    return [
      slot,
      isQualified ? places.filter((place) => place.closeness >= least && !isGuessed(record, place, frame[slot])) : [],
    ];
  });
  return { ...record, topics: Object.fromEntries(entries) as Topics };
}

export const wordsIn = ({ reading }: Candidate, { from, to }: TokenRange): string[] =>
  reading.passage.words.slice(Math.max(0, from), to);

/** The tags of a table's phrases in a stretch of a record. */
export const tagsIn = <Tag extends string>(
  table: PhraseTable<Tag>,
  { reading }: Candidate,
  range: TokenRange | undefined,
): Tag[] => (range ? table.findAll(reading.passage, range).map(({ tag }) => tag) : []);

/** A cue reaches over this many words to the condition. */
const REACH = 3;
/** Between a cue and a condition these make it speak of something else: "risk of death from D". */
const DIVERTS = wordSet('in from with after among for of to by on during recurrent fatal , ; .');
/** After a condition these make another thing of it: "risk of asthma exacerbations". */
const SEQUELS = new PhraseTable({
  sequel: `recurrence, relapse, mortality, death, deaths, exacerbation, exacerbations, progression, survival, patients,
    survivors, symptoms, severity, screening, treatment, care, medication, control, complications, hospitalization,
    hospitalizations, admission, admissions, outcome, outcomes, risk factors, -related, -specific, -associated`,
});

/** Whether a cue speaks of one of these places, which stands `before` or `after` it. */
export function speaksOf(
  record: Candidate,
  cue: TokenRange,
  side: 'before' | 'after',
  places: readonly TokenRange[],
): boolean {
  return places.some((place) => {
    const gap = side === 'after' ? { from: cue.to, to: place.from } : { from: place.to, to: cue.from };
    if (gap.to < gap.from || gap.to - gap.from > REACH || SEQUELS.at(record.reading.passage, place.to)) return false;
    return !wordsIn(record, gap).some((word) => DIVERTS.has(word));
  });
}

const HAVING = wordSet('with after among following');

/** Whether a condition is named as what patients already have: "depression in patients with heart disease". */
export const namesPatients = (record: Candidate, place: Place): boolean =>
  wordsIn(record, { from: place.from - 2, to: place.from }).some(
    (word, index, words) => HAVING.has(word) && !words[index - 1]?.startsWith('associat'),
  );

/** Title words that say what kind of study it is, and narrow neither its patients nor its subject. */
const NEUTRAL = wordSet(`prevalence incidence epidemiology trend prognosis prognostic survival mortality outcome natural
  history predictor predict risk factor diagnosis diagnostic accuracy detection screening test population community
  national cohort prospective systematic review meta analysis study long term`);
/** What a title that is wholly about something else still counts for. */
const LEAST_FOCUS = 0.3;

/** How much of a title is about the question and nothing narrower, from 0.3 to 1. */
export function focusOf({ reading, topics }: Candidate): number {
  const { from, to } = titleOf(reading) ?? { from: 0, to: 0 };
  const asked = Object.values(topics).flat();
  const others = reading.passage.lexemes
    .slice(from, to)
    .filter(
      (lexeme, index) =>
        isTelling(lexeme) &&
        !NEUTRAL.has(lexeme.lemma) &&
        closenessIn(asked, { from: from + index, to: from + index + 1 }) === 0,
    );
  return LEAST_FOCUS + (1 - LEAST_FOCUS) / Math.sqrt(1 + others.length);
}
