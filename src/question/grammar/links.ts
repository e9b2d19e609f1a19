import { PhraseTable } from '../../text/phrases.ts';
import type { TokenRange } from '../../text/tokens.ts';
import { wordSet } from '../../text/words.ts';
import { findToken, type Wording } from '../wording.ts';
import { ATTEND, CHANGE_VERBS, CUES, cross, cues, inflected, type Sense } from './cues.ts';
import { isPerson } from './phrase.ts';

/** What a link says of the phrase after it. */
export type Link =
  'versus' | 'against' | 'outcome' | 'also' | 'problem' | 'having' | 'with' | 'given' | 'for' | 'in' | 'at';

/** A stretch of a phrase, with the link that leads into it. */
export interface Piece extends TokenRange {
  link?: Link;
  /** Where the link starts. */
  start: number;
  sense?: Sense;
}

const COMPARED = cross('compared, as compared, when compared, in comparison, by comparison', 'with, to, against');
const WHO = 'who, that, who are, who were, who have been';

const LINKS = new PhraseTable<Link>({
  versus: `vs, vs., v, v., versus, ${COMPARED}, relative to, instead of, rather than, as opposed to, in place of, than,
    in contrast to, cf, cf., as against, ${cross(
      `more, any more, better, any better, faster, further, sooner, more often, more effectively, more quickly, less,
      less often, less well, to a greater extent`,
      'than',
    )}, ${cross('as', 'much as, well as, often as, effectively as, quickly as')}`,
  against: 'against, over, beyond, as',
  outcome: `in terms of, with respect to, with regard to, as regards, regarding, when it comes to, as measured by,
    for getting, at getting,
    ${cross('for, in, for the, in the, as', 'prevention of, reduction of, prophylaxis of, prophylaxis against, primary prevention of, secondary prevention of')}`,
  problem: `${cross('to', ATTEND)}, ${cross('for, in, at, when', inflected(ATTEND, 'ing'))},
    ${cross(cross('for, in, for the, in the, as, as a', 'treatment, management, diagnosis, detection, evaluation, therapy'), 'of, for')}`,
  having: `who have, who has, who had, who have had, having, suffering from, undergoing, who undergo, recovering from,
    ${cross('diagnosed, presenting, hospitalized, admitted, living, who present', 'with, for')}, treated for`,
  with: 'with, w/, on, from, by, under',
  given: `given, taking, receiving, using, getting, prescribed, treated with, managed with, started on, put on, exposed to,
    randomized to, assigned to, allocated to, after taking, when taking, while taking, while on, when given, when using,
    if given, ${cross(WHO, 'take, took, takes, get, got, receive, received, use, used, given, taking, on, treated with')},
    ${cross(cross('if, when', 'i, we, you, they, patients, people'), 'use, give, take, get, prescribe, start, are given')}`,
  for: 'for',
  in: 'in, among, amongst, after, following, during, post, in the subgroup of, in the subgroup with, in the setting of, in cases of, while',
  at: 'at, within',
  also: cross('and, or', 'improve, reduce, prevent, protect against, shorten'),
});

const INFINITIVES = cues(CHANGE_VERBS);
const BEFORE_GERUND = wordSet('for in at on');

/** Pairs in which the preposition belongs to the word beside it. */
const BOUND = cues(`${cross(
  'change, changes, reduction, increase, decrease, improvement, decline, rise, difference',
  'in, from',
)}, ${cross('need, needs, risk, admission, admissions, hospitalization, hospitalizations, readmission, requirement, visits', 'for')},
  ${cross('treatment, therapy, pretreatment, supplementation, combination, combined, along, together, satisfaction', 'with')},
  ${cross('time in, days in, stay in', 'range, hospital, icu, the hospital, the icu')}, ${cross('older, younger', 'than')}, recovery from, death from, deaths from, mortality from,
  such as, added on`);
const BOUND_AFTER = cues(`in combination, in addition, in conjunction, in vitro, in situ, in hospital, in bed, on top,
  on demand, as needed, as required, at home, at night, at bedtime, at rest, at risk, at high, at low, at least,
  for primary prevention, for secondary prevention, over the counter, by mouth`);

const SENSES = cues({ inverse: 'less', same: 'as much, as well, as often, as effectively, as quickly' });
const TAKES_NUMBER = wordSet('than over beyond');
const OPENERS = wordSet(', (');

interface FoundLink extends TokenRange {
  link: Link;
  sense?: Sense;
}

function linkAt(wording: Wording, from: number, limit: number): FoundLink | undefined {
  // "to prevent", "at lowering".
  const verbs =
    wording.words[from] === 'to' ? INFINITIVES : BEFORE_GERUND.has(wording.words[from]) ? CUES.VERBING : undefined;
  const purpose = verbs?.at(wording, from + 1, limit);
  const plain = LINKS.at(wording, from, limit);
  if (purpose && purpose.to > (plain?.to ?? from) && purpose.to < limit)
    return { from, to: purpose.to, link: 'outcome', sense: purpose.tag };
  if (!plain && wording.words[from] === 'to' && from + 1 < limit && isPerson(wording, { from: from + 1, to: limit }))
    return { from, to: from + 1, link: 'in' };
  return plain && { from, to: plain.to, link: plain.tag, sense: SENSES.at(wording, from)?.tag };
}

/** Whether a link starts here, after a comma or bracket if there is one. */
export const isLinkAt = (wording: Wording, index: number): boolean =>
  linkAt(wording, OPENERS.has(wording.words[index]) ? index + 1 : index, wording.count) !== undefined;

function separates(wording: Wording, found: FoundLink, limit: number): boolean {
  const { words, ties, lexemes } = wording;
  if (words[found.from - 1] === '(') return found.link === 'versus';
  if (ties[found.from] !== 'free' || ties[found.to] === 'fixed') return false;
  if (lexemes[found.from].text === 'V') return false;
  const leadsToPatients =
    found.link === 'problem' || (found.link !== 'versus' && isPerson(wording, { from: found.to, to: limit }));
  if (BOUND.at(wording, found.from - 1) && !leadsToPatients) return false;
  if ((BOUND_AFTER.at(wording, found.from)?.to ?? 0) > found.to) return false;
  // "more than 3 days" sets a threshold, unless it answers an earlier number: "80 mg better than 10 mg".
  const isNumber = (index: number): boolean => lexemes[index]?.kind === 'number';
  if (found.link !== 'versus' || !TAKES_NUMBER.has(words[found.to - 1]) || !isNumber(found.to)) return true;
  return findToken({ from: 0, to: found.from }, isNumber) >= 0;
}

/** Cuts a phrase at every link. Whether a piece really stands apart is decided when it is given a slot. */
export function cutAtLinks(wording: Wording, range: TokenRange): Piece[] {
  const pieces: Piece[] = [{ ...range, start: range.from }];
  for (let index = range.from; index < range.to; index++) {
    const found = linkAt(wording, index, range.to);
    const last = pieces[pieces.length - 1];
    const followsLink = last.link !== undefined && last.from === index;
    if (
      !found ||
      found.to === range.to ||
      followsLink ||
      !((index === range.from && wording.ties[found.to] !== 'fixed') || separates(wording, found, range.to))
    )
      continue;
    last.to = index;
    pieces.push({ from: found.to, to: range.to, start: index, link: found.link, sense: found.sense });
    index = found.to - 1;
  }
  return pieces.filter(
    (piece) => piece.link || findToken(piece, (index) => wording.lexemes[index].kind !== 'sign') >= 0,
  );
}
