import type { TokenRange } from '../../text/tokens.ts';
import { wordSet } from '../../text/words.ts';
import { LINKS, OPENERS } from './cues.ts';
import type { Place } from './links.ts';
import type { Name } from './names.ts';

const CONJUNCTIONS = wordSet('and or nor /');
/** Words that may stand between a cue and the name that it points to: "than in those treated with". */
const FILLERS =
  wordSet(`the a an from with to in of for on after that those patients treated receiving taking given either
  when is was were are alone group oral intravenous ,`);
const MOST_FILLERS = 5;
const LONGEST_CUE = 3;
const ARM_NOUNS = wordSet('group arm');

/** What joins two names, if nothing but brackets and small words stand beside it. */
function jointOf({ passage, closeOf }: Place, from: number, to: number): 'cue' | 'conjunction' | undefined {
  let joint: ReturnType<typeof jointOf>;
  for (let index = from; index < to; index++) {
    const word = passage.words[index];
    const cue = LINKS.screenedAt(passage, index, to);
    if (closeOf[index] > 0 && closeOf[index] < to) index = closeOf[index];
    else if (cue) {
      joint = 'cue';
      index = cue.to - 1;
    } else if (CONJUNCTIONS.has(word)) joint ??= 'conjunction';
    else if (!(joint ? FILLERS : ARM_NOUNS).has(word)) return undefined;
  }
  return joint;
}

/** Whether a cue stands just before the name, with only small words after it. */
function followsCue({ passage, sentence }: Place, { from }: TokenRange): boolean {
  let start = from;
  while (start > sentence.from && from - start < MOST_FILLERS && FILLERS.has(passage.words[start - 1])) start--;
  const before = { from: Math.max(sentence.from, start - LONGEST_CUE), to: from };
  return [...LINKS.findAll(passage, before), ...OPENERS.findAll(passage, before)].some(({ to }) => to >= start);
}

/**
 * The names that are treatments. Besides those already known to be, a name is one by the company that it keeps:
 * whatever is compared with, added to or listed beside a treatment is a treatment too.
 */
export function chooseTreatments(place: Place, names: readonly Name[]): Name[] {
  const chosen = names.map(
    (name) =>
      name.standing === 'known' ||
      (name.standing === 'likely' && (followsCue(place, name) || ARM_NOUNS.has(place.passage.lexemes[name.to]?.lemma))),
  );
  const joints = names.map((name, at) => {
    if (at === 0) return undefined;
    const earlier = names[at - 1];
    // A cue in two parts: "addition of A to B", "switched from A to B".
    const isSplitCue =
      name.from === earlier.to + 1 && place.passage.words[earlier.to] === 'to' && followsCue(place, earlier);
    return isSplitCue ? 'cue' : jointOf(place, earlier.to, name.from);
  });
  const spread = (from: number, to: number): void => {
    const joint = joints[Math.max(from, to)];
    const areLikely = names[from].standing === 'likely' && names[to].standing === 'likely';
    if (joint === 'cue') chosen[to] ||= chosen[from] || areLikely;
    else if (joint) chosen[to] ||= chosen[from] && names[to].standing === 'likely';
  };
  for (let at = 1; at < names.length; at++) spread(at - 1, at);
  for (let at = names.length - 1; at > 0; at--) spread(at, at - 1);
  // "A was better … than B": a cue before the first treatment found means that an earlier one was passed over.
  const first = chosen.indexOf(true);
  if (first > 0 && LINKS.findAll(place.passage, { from: names[first - 1].to, to: names[first].from }).length > 0) {
    const subject = names.findIndex(({ standing }) => standing === 'likely');
    if (subject >= 0 && subject < first) chosen[subject] = true;
  }
  return names.filter((_, at) => chosen[at]);
}
