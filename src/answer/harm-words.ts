import { PhraseTable } from '../text/phrases.ts';
import { wordSet } from '../text/words.ts';

export const CUES = new PhraseTable({
  harm: `adverse event, adverse events, adverse effect, adverse effects, adverse reaction, adverse reactions,
    adverse drug, adverse experience, adverse experiences, side effect, side effects, side-effect, side-effects,
    toxicity, toxicities, toxic effects, aes, saes, teaes, treatment-emergent, drug-related, intolerance`,
  safety:
    'safe, safely, safety, tolerated, tolerability, adverse, harm, harmful, contraindicated, contraindication, contraindications',
  warning: `is contraindicated, are contraindicated, be contraindicated, remain contraindicated, remains contraindicated,
    is teratogenic, are teratogenic, is fetotoxic, are fetotoxic, should be avoided, must be avoided, should not be used,
    should not be given, should not be prescribed, should be used with caution, should be used cautiously`,
  condition: 'if, when, unless, whom, where, whether, which, who',
  up: `more, higher, greater, increased, increase, increases, elevated, excess, doubled, can cause, may cause, caused,
    causes`,
  down: 'less, fewer, lower',
  than: 'than, compared, versus, vs, relative to',
  benefit: `resolved, resolution, improved, improvement, improvements, relief, free, freedom, healing, healed, effective,
    effectiveness, efficacy, benefit, beneficial, respond, response, remission, reduced, reduces, reduce, reducing,
    reduction, reductions, improve, improves, protect, prevent, prevents, prevention, protective, minimize, superior`,
  // The clause denies a harm, or speaks of both arms or of what the patients already had.
  blameless: `no, not, none, neither, nor, similar, similarly, comparable, same, equal, equally, both, unrelated,
    decreased, decrease, decreases, data on, avoid, history, previous, prior, baseline, pre-existing, preexisting, risk factor,
    risk factors, predictor, predictors, multivariate,
    assessed, recorded, monitored, evaluated, measured, switching, switch, withdrawal of, absence, lack, devoid, each,
    one patient, single patient, one subject`,
  doubt: 'not reach, not significant, not statistically, nonsignificant, non-significant, tended, trend',
  turn: ';, but, whereas, although, though, while, however, without, despite, except, unlike, perhaps',
  patients: `patients with, women with, men with, children with, those with, subjects with, people with, treatment of,
    treatment for, therapy for, management of, presence of, in case of, concerns about, concern about, fear of`,
  common: 'most common, most commonly, most frequent, most frequently, commonest, main, included, including, include',
  // Harms that the vocabulary takes for no disease.
  symptom: `drowsiness, sedation, sleepiness, weakness, decreased appetite, decrease in appetite, reduced appetite,
    appetite decrease, appetite suppression, loss of appetite, increased appetite, decreased libido`,
  // These only look like cues.
  blank: 'or higher, or more, or greater, while taking, while receiving, while on',
  elsewhere: 'in this, in these, in such',
});

export const RISK_OF = new PhraseTable({ risk: 'risk of, risks of, risk for' });

export type Cue = NonNullable<ReturnType<typeof CUES.at>>['tag'];

/** By lemma: "more" speaks of a harm only beside a word for how often it happens. */
export const OCCURRENCE =
  wordSet(`risk incidence frequency rate prevalence odds common commonly frequent frequently often report
  occur develop experience cause event episode gain`);
export const NUMBERED_ARM = /\b[Gg]roup (?:[1-4]|I{1,3}|[A-D])\b/;
export const UNDECIDED = wordSet('? whether conducted');
export const JOINERS = wordSet('/ + plus');
/** Too wide to name as a harm without the words around it. */
export const VAGUE = wordSet(
  'pain symptoms disease reaction reactions withdrawal discontinuation adr adrs ae sae teae',
);
export const COMPARING = wordSet('versus vs comparing comparison comparative compared plus combination');
