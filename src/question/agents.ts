// The intervention slot holds treatments, tests and exposures alike. Each is answered in its own way.
import type { Mention } from '../shapes/analysis.ts';
import { tokenize } from '../text/tokens.ts';
import { wordSet } from '../text/words.ts';
import { DRUG_TYPE, TREATING_GROUPS } from '../vocabulary/semantic-types.ts';
import type { Vocabulary } from '../vocabulary/vocabulary.ts';

/** A `marker` is a substance of the body, which may be measured as a test or studied as a risk factor. */
export type Agent = 'treatment' | 'test' | 'marker' | 'exposure' | 'unknown';

const TEST_TYPES = wordSet('T059 T060');
const MARKER_TYPES = wordSet('T116 T123 T126');
const TEST_WORDS = wordSet(`test testing assay scan scanning imaging score scale rule questionnaire criteria index
  dipstick smear swab serology cytology culture exam examination sign doppler biopsy`);
const MEASURED_WORDS = wordSet('level concentration count store deficiency');
const LEVELS = wordSet('low high raised elevated');
const PAST = wordSet('previous prior past history delaying delay waiting');
/** A vocabulary files these with drugs, though nobody prescribes them. */
const EVERYDAY = wordSet(`alcohol coffee caffeine tea tobacco cigarette cannabis marijuana cocaine radon lead arsenic
  aluminum aluminium fluoride mercury asbestos pesticide solvent ozone salt sugar fat meat cholesterol triglyceride ldl hdl`);
/** These may be prescribed, or only observed. */
export const WAYS_OF_LIFE = wordSet('exercise activity exertion diet');
const TREATING = wordSet('lowering therapy treatment drug restriction reduction supplement');

export const namesDisease = ({ concept }: Mention, vocabulary: Vocabulary): boolean =>
  !!concept && vocabulary.concept(concept.id)?.group === 'disease';

export function agentOf({ text, core, concept }: Mention, vocabulary: Vocabulary): Agent {
  const lemmas = tokenize(text).lexemes.map(({ lemma }) => lemma);
  const head = lemmas.at(-1) ?? '';
  const { group, types = [] } = (concept && vocabulary.concept(concept.id)) ?? {};
  const isDrug = types.includes(DRUG_TYPE);
  if (TEST_WORDS.has(head) || (types.length > 0 && types.every((type) => TEST_TYPES.has(type)))) return 'test';
  const isSubstance = !isDrug && !!core && text.endsWith(core.text) && types.some((type) => MARKER_TYPES.has(type));
  const isLevel =
    !!core && LEVELS.has(lemmas[0]) && text.endsWith(core.text) && tokenize(core.text).count === lemmas.length - 1;
  if (MEASURED_WORDS.has(head) || isSubstance || (isLevel && group === 'chemical')) return 'marker';
  if (PAST.has(lemmas[0]) && !isDrug) return 'exposure';
  if (lemmas.some((lemma) => EVERYDAY.has(lemma)) && !lemmas.some((lemma) => TREATING.has(lemma))) return 'exposure';
  if (lemmas.includes('exposure')) return 'exposure';
  if (!group || lemmas.some((lemma) => WAYS_OF_LIFE.has(lemma))) return 'unknown';
  return TREATING_GROUPS.includes(group) ? 'treatment' : 'exposure';
}
