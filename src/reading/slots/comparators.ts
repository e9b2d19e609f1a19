import { mix } from '../../text/hash.ts';
import type { Passage } from '../../text/passage.ts';
import { PhraseTable } from '../../text/phrases.ts';
import { wordSet } from '../../text/words.ts';
import type { SlotRange } from '../layers.ts';

/** An arm with one of these in its name is a control wherever it stands. */
export const CONTROL_NAMES = new PhraseTable({
  control: `placebo, placebos, sham, vehicle, dummy, usual care, usual treatment, treatment as usual, care as usual,
    standard care, standard of care, routine care, waiting list, wait list, wait-list, waitlist, no treatment,
    no intervention`,
});
/** Controls by custom, but also tested in their own right. Each counts as one vote. */
const OFTEN_CONTROLS = wordSet(
  'saline control controls conventional standard usual routine traditional untreated observation no',
);
const AGAINST = new PhraseTable({
  against: `than, versus, vs, v, compared with, compared to, comparison with, comparison to, relative to, against,
    superior to, inferior to, noninferior to, equivalent to, comparable to, similar to, as effective as, instead of`,
});
/** How many tokens may stand between "than" and the arm: "than in those who received". */
const REACH = 7;

function keyOf({ lexemes }: Passage, { core, concept }: SlotRange): string | number {
  if (concept) return concept.id || concept.name;
  let key = 0;
  for (let index = core.from; index < core.to; index++) key = mix(key, lexemes[index].lemmaHash);
  return key;
}

/** Each mention's vote on whether its arm is the comparator: for, if it follows "than"; against, if it precedes. */
function castVotes(passage: Passage, arms: SlotRange[], vote: (arm: SlotRange, weight: number) => void): void {
  arms.forEach((arm, index) => {
    const earlier = arms[index - 1];
    if (
      earlier &&
      AGAINST.findAll(passage, { from: earlier.to, to: arm.from }).some(({ to }) => arm.from - to <= REACH)
    ) {
      vote(arm, 1);
      vote(earlier, -1);
    }
    if (OFTEN_CONTROLS.has(passage.words[arm.from]) || passage.words[arm.to] === 'alone') vote(arm, 1);
  });
}

/** Turns the mentions of the arms that others are measured against into comparators, alike all through the text. */
export function markComparators(passage: Passage, sentences: readonly SlotRange[][]): void {
  const arms = sentences.map((slots) => slots.filter(({ slot }) => slot === 'intervention'));
  const votes = new Map<string | number, number>();
  const vote = (arm: SlotRange, weight: number): void => {
    const key = keyOf(passage, arm);
    votes.set(key, (votes.get(key) ?? 0) + weight);
  };
  const controls = new Set(arms.flat().filter((arm) => CONTROL_NAMES.findAll(passage, arm).length > 0));
  for (const mentions of arms) castVotes(passage, mentions, vote);
  // Beside a true control, an active arm is a comparator only if the text keeps making it one.
  const needed = controls.size > 0 ? 2 : 1;
  for (const arm of arms.flat()) {
    if (controls.has(arm) || (votes.get(keyOf(passage, arm)) ?? 0) >= needed) arm.slot = 'comparator';
  }
}
