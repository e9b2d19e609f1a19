import { PhraseTable } from '../../text/phrases.ts';

/** Cues between two treatments that settle their relation. They extend Niu's Table 3.3. */
export const LINKS = new PhraseTable({
  comparison: `versus, vs, v, than, compared, comparison, comparing, relative to, against, superior, inferior,
    superiority, noninferior, noninferiority, equivalent, comparable, similar, as effective as, as efficacious as,
    as safe as, as good as, equally,  but not, unlike, in contrast, outperformed, as opposed to,
    advantage over, advantages over, benefit over, differ from, different from`,
  combination: `plus, +, combined, in combination, in association with, in conjunction with, added, addition to, add-on,
    adjunct, adjunctive, adjuvant to, along with, together with, followed by, concomitant, concomitantly, concurrent,
    coadministered, co-administered, supplemented with, augmentation of, augmented with, on top of, with or without,
    with and without, alone or with, mixed with, background, in patients on, in patients receiving, in patients taking`,
  specification: 'such as, including, e.g., eg, i.e., namely, for example, especially, particularly, containing',
  firstPreferred: 'rather than, instead of, preferred to, preferred over, preferable to, in preference to',
  firstReplaces: `substituted for, substitute for, replace, replaces, replaced, replacing, in place of, alternative to,
    replacement for`,
  secondReplaces: `replaced by, replaced with, substituted by, substituted with, switched to, switching to, switch to,
    converted to, changed to, crossed over to`,
});

/** Cues before the first treatment, which give a weak link between the two its sense: "addition of A to B". */
export const OPENERS = new PhraseTable({
  contrast: 'compared with, compared to, comparison with, comparison to, relative to, unlike, in contrast to, versus',
  comparing:
    'compare, compares, compared, comparing, comparison, between, superiority of, noninferiority of, equivalence of',
  adding: 'addition of, adding, add, added, augmenting',
  combining: `combination, combinations, combined, combining, coadministration, co-administration, concomitant,
    concurrent, sequential, regimens of, mixture, containing, consisting of, consisted of, regimen of, dual, triple`,
  switching: 'switch, switched, switching, conversion, converted, converting, changing, crossing over, transition',
  replacing: 'replacing, replacement of, substituting, substitution of',
  preferring: 'prefer, preferred, preference for',
  both: 'both, neither',
  receiving: 'received, were given, were administered, were treated with',
  giving: 'receive, receiving, treated with, given, treatment with, assigned to, randomized to',
});

/** Signs, anywhere in a sentence, that the treatments which it lists are the arms of a trial. */
export const TRIAL_SIGNS = new PhraseTable({
  allocation: `randomized, randomly, randomization, random, assigned, allocated, crossover, cross-over, double-blind,
    received either, receive either, divided`,
  contrast: `respectively, difference, differences, differ, differed, different, similar, comparable, equally,
    equivalent, groups, arms, compare, comparing, comparison, comparative`,
});
