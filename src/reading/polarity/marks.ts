import { contains, overlaps, type TokenRange } from '../../text/tokens.ts';
import { wordSet } from '../../text/words.ts';
import type { ArmMention } from '../findings/arm-mentions.ts';
import { isControl } from '../findings/arm-names.ts';
import { changeOf } from '../findings/change.ts';
import type { Cue } from '../findings/cues.ts';
import { meaningOf, valenceOf } from '../findings/sense.ts';
import { isSameArm } from '../findings/study-arms.ts';
import type { Knowledge } from '../knowledge.ts';
import type { Reading } from '../layers.ts';
import { APPRAISALS } from './appraisals.ts';

/** A clause with all taken out that does not bear on its polarity. */
export interface MarkedClause {
  /** Kinds of word in the order of the text: "bad thing", "size -1", "tested", "than control", "significant". */
  marks: string[];
  /** What each outcome, by the cue that governs it, says for the treatment under test. */
  votes: string[];
}

type Marked = TokenRange & { mark: string };
type Thing = TokenRange & { worth: number };

/** Part of a name when they stand between its words: "time to recovery", "quality of life". */
const NAME_LINKS = wordSet('- of to /');
const FILLERS = wordSet(
  'group groups arm arms patients participants respectively p ci frequent frequently common likely',
);
/** Marks that may be part of an outcome's name: "severe pain", "poor sleep". */
const INSIDE_NAMES = wordSet('slight large blame');
/** Marks that report a bad thing without comparing it, and those that say how much of it there was. */
const REPORTING = ['occurred', 'slight', 'large', 'no'];
const HARM_KINDS = ['no', 'test true', 'test false', 'slight'];
const NEGATORS = wordSet('no not none neither without');

const marked = ({ from, to }: TokenRange, mark: string): Marked => ({ from, to, mark });

/** The marks and votes of each clause of a sentence. It looks for outcomes itself, and so sees those the tagger missed. */
export function markClauses(reading: Reading, index: number, knowledge: Knowledge): MarkedClause[] {
  const sentence = reading.discourse.sentences[index];
  const known = knownWords(reading, index);
  const things = thingsBetween(reading, sentence, known, knowledge);
  const all = [...known, ...things.map((thing) => marked(thing, thing.worth > 0 ? 'good thing' : 'bad thing'))];
  all.sort((a, b) => a.from - b.from);
  return sentence.clauses.map((clause) => {
    const within = <Range extends TokenRange>(ranges: readonly Range[]): Range[] =>
      ranges.filter(({ from }) => from >= clause.from && from < clause.to);
    const [cues, arms] = [within(sentence.cues), within(sentence.arms)];
    const marks = within(all).map(({ mark }) => mark);
    return {
      marks: marks.filter((mark, at) => mark !== marks[at - 1]),
      votes: votesOf(reading, marks, within(things), cues, arms),
    };
  });
}

function knownWords(reading: Reading, index: number): Marked[] {
  const { passage, discourse } = reading;
  const sentence = discourse.sentences[index];
  const { cues, arms, qualifiers, statistics } = sentence;
  const tests = [...statistics.estimates, ...statistics.pValues.filter(({ test }) => !test)];
  const known = [
    ...cues.map((cue) => marked(cue, `${cue.negated ? 'not ' : ''}${cue.kind} ${cue.sign}`)),
    ...arms.map((arm) => marked(arm, `${arm.isReference ? 'than ' : ''}${sideOf(reading, arm)}`)),
    ...qualifiers.map((qualifier) => marked(qualifier, qualifier.tag)),
    ...tests.map((test) => marked(test, `test ${test.significant}`)),
  ];
  for (const word of APPRAISALS.findAll(passage, sentence)) {
    if (word.to - word.from > 1 || !known.some((other) => overlaps(other, word))) known.push(marked(word, word.tag));
  }
  for (let at = sentence.from; at < sentence.to; at++) {
    if (NEGATORS.has(passage.words[at])) known.push({ from: at, to: at + 1, mark: 'no' });
  }
  return known;
}

function sideOf({ arms: { tested, comparator } }: Reading, arm: ArmMention): 'tested' | 'control' | 'rival' | 'arm' {
  if (isControl(arm.name)) return 'control';
  if (arm.name.role === 'tested' || (tested && isSameArm(arm, tested))) return 'tested';
  return comparator && isSameArm(arm, comparator) ? 'rival' : 'arm';
}

/** The runs of content words that name something good or bad. */
function thingsBetween(
  reading: Reading,
  sentence: TokenRange,
  known: readonly Marked[],
  knowledge: Knowledge,
): Thing[] {
  const { passage, discourse } = reading;
  const isKnown = new Uint8Array(sentence.to - sentence.from);
  for (const { from, to, mark } of known) {
    if (!INSIDE_NAMES.has(mark) && passage.words[from] !== 'died')
      isKnown.fill(1, from - sentence.from, to - sentence.from);
  }
  const isName = (at: number): boolean => {
    const { kind, isContent, word } = passage.lexemes[at];
    return !isKnown[at - sentence.from] && kind === 'word' && isContent && !FILLERS.has(word);
  };
  const things: Thing[] = [];
  for (let from = sentence.from; from < sentence.to; from++) {
    if (!isName(from)) continue;
    let to = from + 1;
    while (
      to < sentence.to &&
      (isName(to) || (NAME_LINKS.has(passage.words[to]) && to + 1 < sentence.to && isName(to + 1)))
    )
      to++;
    const worth = valenceOf(passage, meaningOf(discourse, { from, to }), knowledge);
    if (worth !== 0) things.push({ from, to, worth });
    from = to;
  }
  return things;
}

/** -1 where a cue speaks of the control arm, as in "higher with placebo than with the drug"; else 1. */
function standpoint(reading: Reading, cue: Cue, arms: readonly ArmMention[]): number {
  const distance = (arm: ArmMention): number => Math.abs(arm.from - cue.from);
  const [subject] = arms.filter(({ isReference }) => !isReference).sort((a, b) => distance(a) - distance(b));
  const side = subject && sideOf(reading, subject);
  const isAgainstTested = arms.some((arm) => arm.isReference && sideOf(reading, arm) === 'tested');
  return side === 'control' || (side === 'rival' && isAgainstTested) ? -1 : 1;
}

/** Niu's rule: less of a bad thing is good, more of it is bad, and a change that is denied or may be chance is none. */
function votesOf(
  reading: Reading,
  marks: readonly string[],
  things: readonly Thing[],
  cues: readonly Cue[],
  arms: readonly ArmMention[],
): string[] {
  const has = (mark: string): boolean => marks.includes(mark);
  const isChance = has('notSignificant') || has('trend') || has('no') || (has('test false') && !has('test true'));
  const vote = (cue: Cue, sign: number, isDenied: boolean): string => {
    if (isDenied || cue.kind === 'same') return 'same';
    if (sign === 0) return isChance ? 'same' : 'change';
    const side = standpoint(reading, cue, arms);
    return `${isChance ? 'maybe ' : ''}${sign * side > 0 ? 'good' : 'bad'}${side < 0 ? ' by turning' : ''}`;
  };
  const votes: string[] = [];
  const governing: Cue[] = [];
  for (const thing of things) {
    const change = changeOf(reading.discourse, cues, thing);
    if (!change || change.link === 'loose' || change.cue.kind === 'differ') {
      if (thing.worth < 0 && REPORTING.some(has)) votes.push(`harm, ${HARM_KINDS.find(has) ?? 'seen'}`);
      if (!change?.negated) continue;
    }
    if (!change) continue;
    const { cue, turn, negated } = change;
    const isJudged = cue.kind === 'worth' || (cue.kind === 'speed' && cue.sign > 0);
    const worth = isJudged ? 1 : thing.worth;
    votes.push(vote(cue, cue.sign * turn * worth, negated));
    governing.push(cue);
  }
  for (const cue of cues) {
    if (governing.length > 0 && (cue.kind !== 'same' || governing.some((other) => contains(other, cue)))) continue;
    if (cue.kind !== 'differ' || cue.negated) votes.push(vote(cue, cue.kind === 'worth' ? cue.sign : 0, cue.negated));
  }
  return votes;
}
