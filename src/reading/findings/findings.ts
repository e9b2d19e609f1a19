import type { Finding } from '../../shapes/analysis.ts';
import { overlaps } from '../../text/tokens.ts';
import type { Knowledge } from '../knowledge.ts';
import type { Reading } from '../layers.ts';
import type { ArmMention } from './arm-mentions.ts';
import { type ArmName, isControl } from './arm-names.ts';
import { labelOf, toFinding, withheld } from './finding.ts';
import { type Judgement, judge } from './judge.ts';
import { isOverruled } from './overruled.ts';
import { placesOf, statesComparison, statesResults } from './places.ts';
import { type OutcomeSense, senseOf } from './sense.ts';
import { assignSides } from './sides.ts';
import { type Place, readStatement, type Statement } from './statement.ts';
import { isSameArm, type StudyArms, withAdditionTested } from './study-arms.ts';
import { populationStems, subgroupOf } from './subgroups.ts';

const UNNAMED: ArmName = { keys: new Map(), role: 'tested' };
/** How many statements apart one may be from another that overrules it. */
const NEIGHBOURS = 12;

/** Each sentence's findings, from the side of the treatment under test. */
export function readFindings(reading: Reading, knowledge: Knowledge): Finding[][] {
  const { discourse, sentences, arms, study } = reading;
  const population = populationStems(reading);
  const read: (StudyArms & { statement: Statement; sense: OutcomeSense; judgement: Judgement })[] = [];
  let places: Place[] = [];
  discourse.sentences.forEach(({ outcomes, arms: mentions }, index) => {
    places = statesResults(reading, index) ? placesOf(discourse, index, outcomes, mentions, places) : [];
    for (const place of places) {
      const { tested, comparator } = withAdditionTested(armsAt(place, mentions, arms));
      const pair = { intervention: tested?.name ?? UNNAMED, comparator: comparator?.name, tested: 1 };
      const statement = readStatement(discourse, place, assignSides(mentions, pair), pair);
      if (!statesComparison(discourse, statement)) continue;
      const sense = senseOf(discourse, place.outcome, knowledge);
      read.push({ tested, comparator, statement, sense, judgement: judge(discourse, statement, sense, knowledge) });
    }
  });
  const findings = sentences.map((): Finding[] => []);
  const wording = read.map(({ statement: { outcome } }) =>
    discourse.passage.words.slice(outcome.from, outcome.to).join(' '),
  );
  read.forEach((one, index) => {
    const { statement, sense, judgement } = one;
    const from = Math.max(0, index - NEIGHBOURS);
    const rivals = read.slice(from, index + NEIGHBOURS).filter((_, i) => wording[from + i] === wording[index]);
    const label = labelOf(discourse, statement, judgement, sense.valence);
    findings[statement.sentence].push(
      toFinding(discourse, statement, {
        label: isOverruled(discourse, one, rivals) ? withheld(label) : label,
        design: study.design,
        intervention: one.tested?.described,
        comparator: one.comparator?.described,
        subgroup: subgroupOf(discourse, statement, population),
      }),
    );
  });
  return findings;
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
