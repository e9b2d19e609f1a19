import type { Finding } from '../../shapes/analysis.ts';
import { overlaps } from '../../text/tokens.ts';
import type { Knowledge } from '../knowledge.ts';
import type { Reading } from '../layers.ts';
import type { ArmMention } from './arm-mentions.ts';
import { type ArmName, isControl } from './arm-names.ts';
import { labelOf, toFinding } from './finding.ts';
import { judge } from './judge.ts';
import { placesOf, statesComparison, statesResults } from './places.ts';
import { senseOf } from './sense.ts';
import { assignSides } from './sides.ts';
import { type Place, readStatement } from './statement.ts';
import { isSameArm, type StudyArms } from './study-arms.ts';
import { populationStems, subgroupOf } from './subgroups.ts';

const UNNAMED: ArmName = { keys: new Map(), role: 'tested' };

/** Each sentence's findings, from the side of the treatment under test. */
export function readFindings(reading: Reading, knowledge: Knowledge): Finding[][] {
  const { discourse, sentences, arms, study } = reading;
  const population = populationStems(reading);
  return sentences.map((sentence, index) => {
    if (!statesResults(sentence)) return [];
    const { outcomes, arms: mentions } = discourse.sentences[index];
    return placesOf(discourse, index, outcomes, mentions).flatMap((place) => {
      const { tested, comparator } = armsAt(place, mentions, arms);
      const pair = { intervention: tested?.name ?? UNNAMED, comparator: comparator?.name, tested: 1 };
      const statement = readStatement(discourse, place, assignSides(mentions, pair), pair);
      if (!statesComparison(discourse, statement)) return [];
      const sense = senseOf(discourse, place.outcome, knowledge);
      return toFinding(discourse, statement, {
        label: labelOf(discourse, statement, judge(discourse, statement, sense, knowledge), sense.valence),
        design: study.design,
        intervention: tested?.described,
        comparator: comparator?.described,
        subgroup: subgroupOf(discourse, statement, population),
      });
    });
  });
}

/** The two arms that a clause compares: those it names, and the study's own for any that it leaves out. */
function armsAt({ clause }: Place, mentions: readonly ArmMention[], study: StudyArms): StudyArms {
  const inClause = mentions.filter((arm) => overlaps(arm, clause));
  const named =
    inClause.length > 0
      ? [...inClause, ...mentions.filter((arm) => arm.to <= clause.from && arm.isReference)]
      : mentions.filter((arm) => arm.to <= clause.from);
  const active = named.filter(({ name }) => !isControl(name) && (name.keys.size > 0 || name.role));
  const isStudyComparator = (arm: ArmMention): boolean =>
    study.comparator !== undefined && isSameArm(arm, study.comparator);
  const tested =
    active.find((arm) => study.tested && isSameArm(arm, study.tested) && (!arm.isReference || active.length > 1)) ??
    active.find((arm) => !arm.isReference && !isStudyComparator(arm)) ??
    active.find((arm) => !isStudyComparator(arm) && named.some(({ name }) => isControl(name))) ??
    study.tested;
  const rivals = named.filter(
    (arm) =>
      arm !== tested &&
      !(
        tested &&
        isSameArm(arm, tested) &&
        arm.name.keys.size === tested.name.keys.size &&
        [...arm.name.keys.keys()].every((key) => tested.name.keys.has(key))
      ),
  );
  const comparator =
    rivals.find(({ isReference }) => isReference) ??
    rivals.find(({ name }) => isControl(name)) ??
    rivals.find(isStudyComparator) ??
    (tested?.isReference ? rivals[0] : undefined) ??
    study.comparator;
  return {
    tested:
      tested?.name.role === 'tested' && tested.name.keys.size <= 1 && study.tested
        ? { ...tested, described: study.tested.described }
        : tested,
    comparator,
  };
}
