import { PhraseTable } from '../../text/phrases.ts';

/** Words that judge a treatment without comparing it: Niu's good and bad words, and those that report an event. */
export const APPRAISALS = new PhraseTable({
  praise: `effectively, advantages, advantageous, favorably, outweigh the risks, well tolerated, well-tolerated, tolerable, safe, safely, useful,
    helpful, promising, protective, feasible, acceptable, satisfactory, excellent, preferred, preferable, easier, valuable,
    good, suitable, successful, successfully, cost-effective, viable, reliable, convenient, attractive, facilitates, facilitate, help, helps, value, potential,
    promise, support, supports, recommend, recommended, alternative, option, achieved, encouraging, satisfied, accurate`,
  blame: `harmful, deleterious, compromised, suffered, caution, cautiously, concern, concerns, unacceptable, hazardous, hazards,
    outweigh, outweighed, poorly, poor, dangerous, unsafe, avoided, problematic, less well, least favorable, cannot be recommended, not be recommended, not recommended,
    should not, cannot recommend, outweigh the benefits, outweighed the benefits, not tolerate, deleteriously, bad, unpleasant, disadvantage, disadvantages, disadvantageous, drawback,
    difficult, barriers, limit, limited, negative, negatively, costly, costlier, intolerable, risk factor, risk factors, at the cost of, at the expense of`,
  slight:
    'low, few, rare, rarely, uncommon, infrequent, mild, minor, minimal, transient, negligible, only, manageable, free of',
  large: 'high, common, frequent, frequently, substantial, considerable, marked, severe, serious, major, multiple',
  level: `constant, consistent with, consistent to, parallel to, matched, null, futility, relationship, relation, relations,
    correlation, correlate, bioequivalent, bioequivalence, preserved, maintained, predictive, predict`,
  occurred: `occurred, reported, experienced, developed, caused, causes, cause, induced, observed, noted, seen, had, died,
    included, resulted in, led to`,
});
