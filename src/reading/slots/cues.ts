import { lexemeOf } from '../../text/lexeme.ts';
import { wordSet } from '../../text/words.ts';

/** Words that signal a slot nearby. The first three lists are Niu's cue words for outcomes (Figure 3.1). */
export const CUE_WORDS = {
  outcomeNoun: wordSet(`death benefit dependency outcome evidence harm difference risk deterioration mortality
    disability independence survival significance`),
  outcomeVerb: wordSet('improve reduce prevent produce increase decrease affect'),
  outcomeAdjective: wordSet('beneficial harmful negative adverse superior effective'),
  change: wordSet(`higher lower greater less fewer more better worse shorter longer smaller larger similar comparable
    reduction decline change fell rose elevated attenuated enhanced unchanged prolonged shortened`),
  quantity: wordSet(`rate incidence level score concentration frequency duration number proportion percentage
    prevalence occurrence severity intensity degree amount value index scale ratio time likelihood odds`),
  measuring: wordSet('measure assess evaluate record determine endpoint monitor questionnaire examine'),
  giving: wordSet('receive assign allocate randomized randomly treated given administered undergo underwent taking'),
  comparing: wordSet('versus vs compared comparison than either between plus alone'),
  arm: wordSet('group arm placebo control sham'),
  people: wordSet(`patient subject participant volunteer people person individual adult child infant neonate newborn
    baby adolescent teenager youth woman man male female girl boy mother parent student worker smoker survivor
    outpatient inpatient resident veteran elderly recipient parturient caregiver nurse physician athlete user
    schoolchildren toddler preschooler family couple donor population`),
  enrolling: wordSet('enrolled recruited eligible aged diagnosed participated scheduled healthy consecutive'),
} as const;

export type Cue = keyof typeof CUE_WORDS;
const CUES = Object.keys(CUE_WORDS) as Cue[];

let numbersByStem: Map<number, number> | undefined;

/** The number of the list that holds a word with this stem, counting from 1, or 0. */
export function cueNumber(stemHash: number): number {
  numbersByStem ??= new Map(
    CUES.flatMap((cue, index) => [...CUE_WORDS[cue]].map((word) => [lexemeOf(word).stemHash, index + 1] as const)),
  );
  return numbersByStem.get(stemHash) ?? 0;
}
