import { isControl } from '../../reading/findings/arm-names.ts';
import { undisputed } from '../../reading/findings/disputed.ts';
import { labelOf, opposite, oppositePolarity, toFinding, withheld } from '../../reading/findings/finding.ts';
import { sideOf } from '../../reading/findings/sides.ts';
import type { Statement } from '../../reading/findings/statement.ts';
import type { TokenRange } from '../../text/tokens.ts';
import type { Alignment } from './candidates.ts';
import { namedWithTitle } from './outcome.ts';
import type { Ranked } from './rank.ts';
import type { MatchedFinding } from './types.ts';

/** A statement with its labels twice: from the question's side, and as the study reports it. */
export function toMatched(
  alignment: Alignment,
  { statement, sense, judgement, subgroup, overruled, relevance, located }: Ranked,
): MatchedFinding {
  const { discourse, study, sentences } = alignment.reading;
  const label = labelOf(discourse, statement, judgement, sense.valence);
  const asked = overruled
    ? withheld(label)
    : { ...label, polarity: undisputed(label.polarity, sentences[statement.sentence]) };
  const flipped = isFlipped(alignment, statement);
  const side = flipped ? -1 : 1;
  const { figures } = statement;
  const reported =
    figures && flipped
      ? { ...statement, figures: { ...figures, intervention: figures.comparator, comparator: figures.intervention } }
      : statement;
  const finding = toFinding(discourse, reported, {
    label: {
      confidence: asked.confidence,
      direction: side * sense.turn < 0 ? opposite(asked.direction) : asked.direction,
      polarity: flipped ? oppositePolarity(asked.polarity) : asked.polarity,
    },
    design: study.design,
    intervention: armOn(alignment, statement, side),
    comparator: armOn(alignment, statement, -side),
    subgroup,
  });
  return {
    finding,
    statement,
    named: located && namedWithTitle(alignment.reading, located.range, located.overlay),
    sentence: statement.sentence,
    direction: asked.direction,
    polarity: asked.polarity,
    flipped,
    relevance: Math.min(1, relevance),
  };
}

/** "Worse with placebo than with A" is still a result of A against placebo. */
function isFlipped({ pair }: Alignment, { subject, reference, orientation }: Statement): boolean {
  return reference && !(subject && isControl(subject.name)) ? orientation < 0 : pair.tested < 0;
}

/** The study's words for the arm on one side: those of the clause if they describe it, else those of the study. */
function armOn(
  { reading, pair }: Alignment,
  { arms, subject, reference, orientation }: Statement,
  side: number,
): TokenRange | undefined {
  const cast = orientation === side ? subject : reference;
  const inClause = [cast, ...arms].find(
    (arm) => arm && (arm.side === side || (arm === cast && arm.side === 0)) && (arm.isSure || arm.strength !== 'word'),
  );
  const inStudy = [reading.arms.tested, reading.arms.comparator].find(
    (arm) => arm && sideOf(arm.name, pair).side === side,
  );
  return (inClause && (inClause.name.role !== 'tested' || !inStudy) ? inClause : inStudy)?.described;
}
