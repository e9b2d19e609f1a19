import { PhraseTable } from '../../text/phrases.ts';
import { wordSet } from '../../text/words.ts';

/** The nouns that make an arm of what stands before or after them: "aspirin group", "arm B". */
export const GROUP_NOUNS = wordSet('group groups arm arms condition conditions cohort cohorts');

/**
 * Names that give an arm's part in the trial. An `inert` arm gets nothing active; a `control` may get anything;
 * a `usual` one is a control only where it names no treatment of its own.
 */
export const ARM_ROLES = new PhraseTable({
  inert: `placebo, placebos, sham, saline, vehicle, dummy, untreated, no treatment, no intervention, no therapy,
    waitlist, wait-list, waiting list, waiting-list, wait list, observation alone, nothing, unexposed, non-users,
    nonusers, never users, non-intervention, no further treatment, watchful waiting`,
  control: `control, controls, comparator, comparison group, comparison arm, reference group, usual care, usual-care,
    standard care, standard-care, routine care, standard of care, treatment as usual, care as usual, usual treatment,
    conventional care, standard treatment, standard therapy, conventional treatment, conventional therapy,
    routine treatment, supportive care, usual practice`,
  usual: 'standard, conventional, routine, usual, traditional',
  tested: `intervention, interventions, experimental, study group, study arm, treatment group, treatment arm,
    treated group, test group, active group, active treatment, active arm, case group, observation group,
    trial group, treated patients, verum`,
  combined: 'combination, combined, combinations',
});

export type ArmRole = NonNullable<ReturnType<typeof ARM_ROLES.at>>['tag'];

/** Words of an arm's description that tell no arm from another. */
export const ARM_FILLER = wordSet(`
  group groups arm arms condition conditions cohort patient patients participant participants subject subjects
  received receiving receive given treated treatment treatments therapy administered administration use using used
  plus alone only mg g kg ml mcg ug day days daily n assigned randomized randomly allocated followed underwent
  intervention interventions addition adding added combined combination containing
`);

/** These join treatments into one arm. */
export const JOINERS = wordSet('+ plus / - &');

export const DOSE_UNITS = wordSet('mg g kg ml mcg ug iu u % day d dose mmol gy');

/** After one of these, a treatment is what the arm does not get. */
export const WITHOUT = wordSet('no non without not');
