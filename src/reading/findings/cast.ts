import { overlaps, type TokenRange } from '../../text/tokens.ts';
import type { Discourse } from './discourse.ts';
import type { SidedMention } from './sides.ts';

/** The arm that a clause is about, and the arm that it is measured against. */
interface Cast {
  subject?: SidedMention;
  reference?: SidedMention;
}

/** How many tokens farther from the cue a mention counts as standing, for each doubt about it. */
const DOUBT = { bracketed: 30, noSide: 8, unsure: 5, untagged: 10 };

/** `anchor` is the clause's cue. A clause that names no subject takes that of the clause before it. */
export function castOf(
  { depth }: Discourse,
  mentions: readonly SidedMention[],
  clause: TokenRange,
  anchor: TokenRange,
): Cast {
  const cost = (arm: SidedMention): number =>
    (arm.to <= anchor.from ? anchor.from - arm.to : arm.from - anchor.to) +
    (depth[arm.from] > 0 ? DOUBT.bracketed : 0) +
    (arm.side === 0 ? DOUBT.noSide : arm.isSure ? 0 : DOUBT.unsure) +
    (arm.strength === 'word' ? DOUBT.untagged : arm.strength === 'group' ? -DOUBT.unsure : 0);
  const nearest = (candidates: readonly SidedMention[]): SidedMention | undefined =>
    candidates.toSorted((a, b) => cost(a) - cost(b))[0];
  const arms = mentions.filter((arm) => overlaps(arm, clause));
  const earlier = mentions.filter((arm) => arm.to <= clause.from);
  // Arms named only beside their figures, in brackets, are not what the clause is about.
  const bracketed = arms.filter((arm) => depth[arm.from] > depth[anchor.from]);
  const inBrackets = arms.length === 2 && arms[1].isReference && arms[1].from - arms[0].to === 1 ? [] : bracketed;
  const subjects = arms.filter((arm) => !arm.isReference && (inBrackets.length < 2 || !inBrackets.includes(arm)));
  const references = arms.filter(
    (arm) => arm.isReference && (subjects.length === 0 || inBrackets.length < 2 || !inBrackets.includes(arm)),
  );
  const reference = nearest(references) ?? (earlier[0]?.isReference ? earlier[0] : undefined);
  const subject =
    nearest(subjects.filter((arm) => arm.side === 0 || arm.side !== reference?.side)) ??
    nearest(subjects) ??
    earlier.findLast((arm) => !arm.isReference && arm.strength !== 'word');
  // "A and B were better than C and D" holds each of the four comparisons.
  const wanted = subjects.find(({ side }) => side !== 0 && references.some((arm) => arm.side === -side));
  const speaker = subject?.side && references.some((arm) => arm.side === -subject.side) ? subject : (wanted ?? subject);
  return {
    subject: speaker,
    reference: references.find((arm) => speaker?.side && arm.side === -speaker.side) ?? reference,
  };
}
