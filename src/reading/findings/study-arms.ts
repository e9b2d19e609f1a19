import type { Role } from '../../shapes/analysis.ts';
import { wordSet } from '../../text/words.ts';
import { type ArmMention, drugsIn } from './arm-mentions.ts';
import { isControl, sharedWeight } from './arm-names.ts';
import type { Discourse } from './discourse.ts';

/** The two arms that a study is chiefly about, each by the mention that first describes it. */
export interface StudyArms {
  tested?: ArmMention;
  comparator?: ArmMention;
}

const ALLOCATES = wordSet(
  'randomized randomly assigned allocated receive received versus vs compare compared comparing',
);
const WEIGHT_OF_ROLE: Record<Role, number> = {
  title: 3,
  background: 0.3,
  aim: 1.5,
  methods: 0.5,
  results: 1,
  conclusion: 1,
};
const ALLOCATION_WEIGHT = 2;
/** A phrase that only the tagger takes for a treatment counts for this much. */
const UNCERTAIN_ARM = 0.7;
const MOST_ARMS = 24;

/** How strongly a mention in this sentence shows that its treatment is an arm of the study. */
export function armEvidence({ passage, sentences }: Discourse, index: number): number {
  const { from, to, role } = sentences[index];
  const allocates =
    (role === 'methods' || role === 'aim') && passage.words.slice(from, to).some((word) => ALLOCATES.has(word));
  return allocates ? ALLOCATION_WEIGHT : WEIGHT_OF_ROLE[role];
}

/** One name holds the other, unless what it adds is another treatment: "A plus B" is not "A". */
export function isSameArm({ name: a }: ArmMention, { name: b }: ArmMention): boolean {
  if (a.role !== undefined && a.role === b.role && (a.role === 'inert' || Math.min(a.keys.size, b.keys.size) <= 1))
    return true;
  if (isControl(a) !== isControl(b) || a.isCombination !== b.isCombination || sharedWeight(a, b) < 1) return false;
  return Math.min(sharedWeight(a, a, b), sharedWeight(b, b, a)) < 1;
}

export function findStudyArms(discourse: Discourse): StudyArms {
  const arms: { first: ArmMention; score: number; asReference: number }[] = [];
  discourse.sentences.forEach(({ arms: inSentence }, index) => {
    const evidence = inSentence.length > 0 ? armEvidence(discourse, index) : 0;
    for (const mention of inSentence) {
      if (!mention.name.role && mention.name.keys.size === 0) continue;
      let arm = arms.find(({ first }) => isSameArm(first, mention));
      if (!arm) {
        if (arms.length === MOST_ARMS) continue;
        arm = { first: mention, score: 0, asReference: 0 };
        arms.push(arm);
      }
      // The plainest name stands for the arm, since it is the one that most other mentions hold.
      if (mention.name.keys.size < arm.first.name.keys.size && drugsIn(discourse, mention.described).length > 0)
        arm.first = mention;
      arm.score +=
        evidence *
        (drugsIn(discourse, mention.described).length > 0 || mention.strength === 'group' ? 1 : UNCERTAIN_ARM);
      if (mention.isReference) arm.asReference += evidence;
    }
  });
  const best = (candidates: typeof arms, score: (arm: (typeof arms)[number]) => number): ArmMention | undefined =>
    candidates.toSorted((a, b) => score(b) - score(a))[0]?.first;
  const active = arms.filter(({ first }) => !isControl(first.name) && first.name.role !== 'tested');
  const tested = best(active, (arm) => arm.score - arm.asReference);
  const controls = arms.filter(({ first, score }) => isControl(first.name) && score >= UNCERTAIN_ARM);
  const rivals = active.filter(
    ({ first, asReference, score }) =>
      first !== tested &&
      (asReference > 0 || score > ALLOCATION_WEIGHT) &&
      !(tested && sharedWeight(first.name, first.name, tested.name) < 1 && !tested.name.isCombination),
  );
  return withAdditionTested({
    tested,
    comparator: best(controls, (arm) => arm.score) ?? best(rivals, (arm) => arm.asReference * 2 + arm.score),
  });
}

/** In "A versus A plus B" it is B that is on trial, whichever is named first. */
export function withAdditionTested({ tested, comparator }: StudyArms): StudyArms {
  const addsToTested =
    tested &&
    comparator?.name.isCombination &&
    !tested.name.isCombination &&
    sharedWeight(tested.name, comparator.name) >= 1;
  return addsToTested ? { tested: comparator, comparator: tested } : { tested, comparator };
}
