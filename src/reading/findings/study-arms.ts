import type { Role } from '../../shapes/analysis.ts';
import { wordSet } from '../../text/words.ts';
import type { ArmMention } from './arm-mentions.ts';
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
const MOST_ARMS = 24;

/** How strongly a mention in this sentence shows that its treatment is an arm of the study. */
export function armEvidence({ passage, sentences }: Discourse, index: number, role: Role): number {
  const { from, to } = sentences[index];
  const allocates =
    (role === 'methods' || role === 'aim') && passage.words.slice(from, to).some((word) => ALLOCATES.has(word));
  return allocates ? ALLOCATION_WEIGHT : WEIGHT_OF_ROLE[role];
}

export const isSameArm = (a: ArmMention, b: ArmMention): boolean =>
  isControl(a.name) === isControl(b.name) &&
  (sharedWeight(a.name, b.name) >= 1 || (a.name.role !== undefined && a.name.role === b.name.role));

export function findStudyArms(discourse: Discourse, roles: readonly Role[]): StudyArms {
  const arms: { first: ArmMention; score: number; asReference: number }[] = [];
  discourse.sentences.forEach(({ arms: inSentence }, index) => {
    const evidence = inSentence.length > 0 ? armEvidence(discourse, index, roles[index]) : 0;
    for (const mention of inSentence) {
      if (!mention.name.role && mention.name.keys.size === 0) continue;
      let arm = arms.find(({ first }) => isSameArm(first, mention));
      if (!arm) {
        if (arms.length === MOST_ARMS) continue;
        arm = { first: mention, score: 0, asReference: 0 };
        arms.push(arm);
      }
      arm.score += evidence;
      if (mention.isReference) arm.asReference += evidence;
    }
  });
  const best = (candidates: typeof arms, score: (arm: (typeof arms)[number]) => number): ArmMention | undefined =>
    candidates.toSorted((a, b) => score(b) - score(a))[0]?.first;
  const active = arms.filter(({ first }) => !isControl(first.name) && first.name.role !== 'tested');
  const tested = best(active, (arm) => arm.score - arm.asReference);
  const controls = arms.filter(({ first, score }) => isControl(first.name) && score >= 1);
  const rivals = active.filter(({ first, asReference }) => first !== tested && asReference > 0);
  return { tested, comparator: best(controls, (arm) => arm.score) ?? best(rivals, (arm) => arm.asReference) };
}
