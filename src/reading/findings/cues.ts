import type { Passage } from '../../text/passage.ts';
import { PhraseTable } from '../../text/phrases.ts';
import type { TokenRange } from '../../text/tokens.ts';
import { wordSet } from '../../text/words.ts';

/** Words that say how an outcome compares: Niu's change phrases (§5.2), split by what they do in a sentence. */
const CUES = new PhraseTable({
  more: `higher, highest, greater, greatest, more, larger, largest, longer, longest, bigger, stronger, heavier, thicker,
    deeper, wider, commoner, most frequent, most common, most pronounced, exceeded, exceed, twice as, times as, superior in number,
    denser, taller, steeper`,
  less: `lower, lowest, less, lesser, least, fewer, fewest, smaller, smallest, shorter, shortest, weaker, lighter,
    thinner, narrower, milder, rarer, half as, cheaper, shallower`,
  rose: `increase, increased, increases, increasing, raise, raised, raises, raising, rise, rises, rose, risen, elevated,
    elevates, elevate, elevation, elevations, enhanced, enhance, enhances, enhancing, enhancement, prolonged, prolongs,
    prolong, prolonging, prolongation, extended, extends, lengthened, doubled, doubles, doubling, tripled, augmented,
    boosted, gain, gains, gained, grew, excess, increment, increments, upregulated, up-regulated, upregulation,
    stimulated, promoted, promotes, potentiated, heightened, facilitated, positively associated, positively correlated`,
  fell: `decrease, decreased, decreases, decreasing, reduce, reduced, reduces, reducing, reduction, reductions, lowered,
    lowers, lowering, fell, fall, fallen, decline, declined, declines, drop, dropped, diminished, diminishes, shortened,
    shortens, shorten, shortening, attenuated, attenuates, attenuate, attenuating, attenuation, suppressed, suppresses,
    suppress, suppressing, suppression, inhibited, inhibits, inhibition, prevented, prevents, prevent, curbed, limited the, preventing, halved,
    cut, blunted, lessened, abolished, eliminated, decrement, downregulated, down-regulated, lost, loss of, loss in,
    relieved, relieves, relieve, relieving, alleviated, alleviates, alleviate, alleviating, eased, minimized, mitigated,
    protected against, protects against, protective against, protection against, inversely associated,
    negatively associated, negatively correlated, inversely related, saved, averted`,
  faster:
    'faster, fastest, earlier, sooner, quicker, more rapid, more rapidly, more quickly, accelerated, hastened, accelerates',
  slower: 'slower, slowest, more slowly, slowed, slows, delayed, delays, retarded, postponed',
  better: `better, best, improved, improve, improves, improving, improvement, improvements, superior, superiority,
    more effective, most effective, more efficacious, more effectively, more favorable, more successful, favored, favoring,
    favors, in favor of, favorable, benefit, benefits, beneficial, benefited, advantage, ameliorated, outperformed,
    positive effect, positive effects, positive impact, positively impact, positively impacted, positively affected,
    positively influenced, preserved, preserves, restored, preferred, safer, effective, efficacious`,
  worse: `worse, worst, worsened, worsen, worsens, worsening, poorer, inferior, less effective, less efficacious,
    less favorable, deteriorated, deterioration, impaired, impairs, aggravated, exacerbated, unfavorable, detrimental, impairment of, impairment in,
    adversely, negative effect`,
  same: `similar, similarly, comparable, comparably, equivalent, equivalence, equal, equally, same, identical, unchanged,
    unaffected, unaltered, unrelated, non-inferior, noninferior, not inferior, non-inferiority, noninferiority,
    as effective, as well as placebo, as safe, as good, indistinguishable, little or no, stable, ineffective`,
  differ: `differ, differed, differs, different, difference, differences, differently, effect, effects, affect, affected,
    affects, alter, altered, influence, influenced, impact, associated, association, correlated, related to, interaction,
    changed, change, changes, significance`,
  none: `lower limb, lower limbs, lower extremity, lower extremities, lower respiratory, lower back, lower urinary,
    lower esophageal, lower body, lower-limb, lower-extremity, lower dose, lower doses, lower-dose, higher dose,
    higher doses, higher-dose, lower limit, lower bound, at least, or more, or less, or greater, or higher, or lower,
    or longer, least squares, least-squares, least square, side effect, side effects, side-effect, side-effects,
    adverse effect, adverse effects, effect size, effect sizes, extended-release, extended release, weight gain,
    no longer, longer term, longer-term, st elevation, st-elevation, segment elevation, best corrected, best-corrected,
    best supportive, dropped out, lost to follow, loss of consciousness, loss of appetite, impaired glucose,
    reduced ejection, cut-off, drop-out, drop out, cost-effective, same time, same day, fall risk, fall rate, fall rates,
    fall-related, fall efficacy, prolonged abstinence, prolonged labor, prolonged ventilation, perceived benefits,
    delayed recall, delayed graft, cognitive decline, functional decline, clinical worsening, clinical benefit,
    impaired fasting, excess weight, higher scores indicate, higher scores indicating, lower scores indicate`,
});

type CueTag = NonNullable<ReturnType<typeof CUES.at>>['tag'];

/** `size` compares amounts, `change` moves them, `worth` needs to know whether more is good; `differ` gives no sign. */
type CueKind = 'size' | 'change' | 'speed' | 'worth' | 'same' | 'differ';

const MEANING: Record<Exclude<CueTag, 'none'>, [CueKind, number]> = {
  more: ['size', 1],
  less: ['size', -1],
  rose: ['change', 1],
  fell: ['change', -1],
  faster: ['speed', 1],
  slower: ['speed', -1],
  better: ['worth', 1],
  worse: ['worth', -1],
  same: ['same', 0],
  differ: ['differ', 0],
};

export interface Cue extends TokenRange {
  kind: CueKind;
  sign: number;
  /** Whether its outcome follows it ("reduced pain") or came before ("pain was reduced"). */
  facesForward: boolean;
  isNoun: boolean;
  negated: boolean;
}

const COPULAS = wordSet('was were is are be been being remained remains became seemed appeared');
const AFTER_PREDICATE = wordSet(`
  in with than among for at after by from to between during over on when compared versus vs following across
  relative throughout within as , . ; ( ) : [ but whereas while only more less
`);
const NEGATORS = wordSet('no not neither nor without none failed fail never cannot lack absence t insufficient');
const LONGEST_LIST = 25;
const NEGATION_REACH = 6;
const ENDS_NEGATION = wordSet(', ; ( ) but');
export const FREQUENCY = wordSet(
  'often frequently frequent common commonly likely prevalent severe pronounced marked intense',
);
const NOUN_ENDING = /(?:tions?|ments?|ences?|ance|ority|sion)$/;

export function isChangeAt(passage: Passage, index: number): boolean {
  const tag = CUES.at(passage, index)?.tag;
  return (tag === 'rose' || tag === 'fell') && passage.words[index].endsWith('ed');
}

export function findCues(passage: Passage, tags: readonly string[], sentence: TokenRange): Cue[] {
  const { words } = passage;
  const cues = CUES.findAll(passage, sentence).flatMap(({ from, to, tag }) => {
    if (tag === 'none' || isBound(passage, from, to)) return [];
    const [kind, sign] = MEANING[tag];
    const isNoun =
      kind !== 'size' &&
      (NOUN_ENDING.test(words[to - 1]) || (tags[from].startsWith('NN') && !/(?:ed|ing)$/.test(words[from])));
    const facesForward = isNoun
      ? !COPULAS.has(words[to]) || isExistential(words, to)
      : !isPredicate(passage, { from, to }, kind, sentence);
    return [{ from, to, kind, sign, isNoun, facesForward, negated: isNegated(passage, from, sentence) }];
  });
  for (let index = 1; index < cues.length; index++)
    cues[index].negated ||= cues[index - 1].negated && continuesDenial(passage, cues[index - 1], cues[index], sentence);
  return cues;
}

/** "Did not lead to better flow, smaller infarcts or longer survival" denies all three. */
function continuesDenial({ words }: Passage, denied: Cue, cue: Cue, sentence: TokenRange): boolean {
  if (
    !denied.facesForward ||
    !cue.facesForward ||
    denied.sign === 0 ||
    (words[cue.from - 1] !== ',' && words[cue.from - 1] !== 'or')
  )
    return false;
  const rest = words.slice(cue.from - 1, Math.min(sentence.to, cue.from + LONGEST_LIST));
  return rest.find((word) => word === 'or' || word === 'and' || word === 'but') === 'or';
}

const FOUND = wordSet(
  'observed seen found noted detected reported shown achieved evident recorded obtained demonstrated',
);

/** "A reduction was seen in pain": the outcome is still to come. */
const isExistential = (words: readonly string[], copula: number): boolean =>
  FOUND.has(words[copula + 1]) || FOUND.has(words[copula + 2]);

/** "more than 50%" sets a bound and compares no arms. */
function isBound({ words, lexemes }: Passage, from: number, to: number): boolean {
  return (
    words[to] === 'than' &&
    (words[from - 1] === 'p' ||
      words[to + 1] === 'or' ||
      (lexemes[to + 1]?.kind === 'number' && !COPULAS.has(words[from - 1]) && words[from - 1] !== 'significantly'))
  );
}

function isPredicate(passage: Passage, cue: TokenRange, kind: CueKind, sentence: TokenRange): boolean {
  const { words } = passage;
  let next = cue.to;
  while (next < sentence.to && (words[next].endsWith('ly') || FREQUENCY.has(words[next]))) next++;
  if (next >= sentence.to) return true;
  // "more likely to stop smoking", "effective in reducing pain".
  if (words[next] === 'to' && words[next - 1] === 'likely') return false;
  if (words[cue.to] === 'likely' && words[cue.to + 1] === 'than') return false;
  if (AFTER_PREDICATE.has(words[next])) return true;
  if (words[next] === 'and' || words[next] === 'or' || words[next].endsWith('ed')) {
    for (let before = cue.from - 1; before >= Math.max(sentence.from, cue.from - 3); before--) {
      if (COPULAS.has(words[before])) return words[before - 1] !== 'there';
    }
    return (
      (kind === 'size' && next > cue.to) ||
      (words[next] === 'and' && words[cue.from].endsWith('ed') && !CUES.at(passage, next + 1))
    );
  }
  return false;
}

function isNegated({ words }: Passage, from: number, sentence: TokenRange): boolean {
  for (let before = from - 1; before >= Math.max(sentence.from, from - NEGATION_REACH); before--) {
    const word = words[before];
    if (ENDS_NEGATION.has(word) || ((word === 'and' || word === 'group') && before < from - 1)) break;
    if (word === 'nonsignificant' || word === 'insignificant' || word === 'nonsignificantly') return true;
    if (word === 'non' && words[before + 2]?.startsWith('significant')) return true;
    if (NEGATORS.has(word) && (word !== 't' || words[before - 1] === "'"))
      return words[before + 1] !== 'only' && words[before + 1] !== '-';
  }
  return false;
}
