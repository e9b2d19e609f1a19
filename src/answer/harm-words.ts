import { PhraseTable } from '../text/phrases.ts';
import { tokenize } from '../text/tokens.ts';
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
  condition: 'if, when, unless, whom, where, whether, which, who, traditionally, considered to, formerly',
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
    one patient, single patient, one subject, one child, outcomes, outcome measures, of interest, endpoint, endpoints,
    end point, end points, criteria, excluded, defined, low incidence, cause minimal, causes minimal, interruption of`,
  doubt: '?, not reach, not significant, not statistically, nonsignificant, non-significant, tended, trend',
  turn: ';, but, whereas, although, though, while, however, without, despite, except, unlike, perhaps',
  patients: `patients with, women with, men with, children with, those with, subjects with, people with, treatment of,
    treatment for, therapy for, management of, presence of, in case of, concerns about, concern about, fear of`,
  common: `most common, most commonly, most frequent, most frequently, commonest, main, included, include, commonly reported, frequently reported`,
  // Harms that the vocabulary takes for no disease.
  symptom: `drowsiness, sedation, sleepiness, weakness, decreased appetite, decrease in appetite, reduced appetite,
    appetite decrease, appetite suppression, loss of appetite, increased appetite, decreased libido, decreased weight,
    taste disturbance, disturbance of taste, taste disturbances, bitter taste, bad taste, unpleasant taste, tingling,
    numbness, chest symptoms, chest tightness, chest heaviness, chest pressure, warm sensation, injection site reactions,
    application site reactions, gastrointestinal symptoms, gastrointestinal events, gastrointestinal side effects,
    gastrointestinal adverse events, gastrointestinal adverse effects, gastrointestinal disturbances, upset stomach,
    stomachache, stomachaches, stomach ache, difficulty falling asleep, sleep problems, tiredness, irritability,
    breast tenderness, vaginal bleeding, ankle swelling, extrapyramidal symptoms, extrapyramidal side effects`,
  // These only look like cues.
  blank: 'or higher, or more, or greater, while taking, while receiving, while on',
  elsewhere: 'in this, in these, in such',
});

/** How a study speaks of whether patients with a condition can take a drug, without the word "safe". */
export const PRECAUTIONS = new PhraseTable({
  risk: 'risk, risks',
  precaution: `worsen, worsens, worsened, worsening, exacerbate, exacerbates, exacerbation, exacerbations,
    deterioration, deleterious, detrimental, aggravate, precipitate, malformations, birth defects, teratogenic,
    teratogenicity, caution, cautiously, withheld, may be given, can be given, can be used, dose adjustment,
    dosage adjustment, dose reduction, cross-react, cross-reaction, cross-reactivity`,
});

/** The harms that a question means when it names only an organ. */
export const ORGAN_HARMS = {
  heart: `myocardial infarction, myocardial infarctions, cardiovascular events, cardiovascular risk, cardiotoxicity,
    cardiotoxic, heart failure, heart disease, arrhythmia, arrhythmias, torsade de pointes, torsades de pointes, qt, qtc,
    sudden death, cardiac effects, cardiac events, myocarditis, cardiomyopathy, tachycardia, bradycardia`,
  liver: `hepatotoxicity, hepatotoxic, hepatitis, hepatic failure, liver failure, liver injury, liver damage, jaundice,
    liver toxicity, hepatic toxicity, hepatic injury, hepatic dysfunction, liver dysfunction, hepatocellular injury,
    abnormal liver, elevated liver, liver enzyme elevations, transaminases, aminotransferase`,
  kidney: `nephrotoxicity, nephrotoxic, renal failure, renal insufficiency, renal impairment, renal function,
    kidney injury, kidney disease, renal toxicity`,
  stomach: 'ulcer, ulcers, dyspepsia, gastrointestinal bleeding, gastrointestinal events, gastrointestinal toxicity',
};

type Organ = keyof typeof ORGAN_HARMS;

const ORGAN_NAMES = new PhraseTable<Organ>({
  heart: 'heart, cardiac, cardiovascular',
  liver: 'liver, hepatic',
  kidney: 'kidney, kidneys, renal',
  stomach: 'stomach, gastrointestinal, gi, gastric',
});

/** By lemma. These say that a harm is meant, and not which. */
export const ANY_HARM = wordSet(
  'the any side adverse effect event reaction problem risk damage toxicity trouble safety harm -',
);

/** "Liver", "liver damage" and "hepatic side effects" all ask about the organ. */
export function organOf(outcome: string): Organ | undefined {
  const tokens = tokenize(outcome);
  const [organ] = ORGAN_NAMES.findAll(tokens);
  const isAll = tokens.lexemes.every(({ lemma }, at) => at === organ?.from || ANY_HARM.has(lemma));
  return isAll ? organ?.tag : undefined;
}

/** A drug that "affects" one of these is feared to harm it. */
export const BYSTANDERS = wordSet('growth height driving fertility libido');

export const RISK_OF = new PhraseTable({ risk: 'risk of, risks of, risk for' });

export type Cue = NonNullable<ReturnType<typeof CUES.at>>['tag'];

/** By lemma: "more" speaks of a harm only beside a word for how often it happens. */
export const OCCURRENCE =
  wordSet(`risk incidence frequency rate prevalence odds common commonly frequent frequently often report
  occur observe develop experience cause complaint event episode gain`);
export const NUMBERED_ARM = /\b[Gg]roup (?:[1-4]|I{1,3}|[A-D])\b/;
export const UNDECIDED = wordSet(
  '? whether conducted examined investigated evaluated covers discusses obtained focused published needed need knowledge',
);
export const ARM_NOUNS = wordSet('group arm recipients therapy treatment');
export const DENIALS = wordSet('no not without');
/** A background sentence with these gives the suspicion that its study goes on to test. */
export const SUSPECTING = wordSet(
  'may might could suggested suggest suggests reports concern concerns thought whether',
);
export const TOGETHER = wordSet(`combination combinations combined combining plus / + coadministration coadministered
  concomitant concomitantly concurrent together added addition interaction interactions`);
export const JOINERS = wordSet('/ + plus');
/** Too wide to name as a harm without the words around it. */
export const VAGUE = wordSet(
  'pain symptoms disease reaction reactions withdrawal discontinuation adr adrs ae sae teae',
);
/** A title with these may compare a drug with itself. */
export const FORMS = wordSet('release dose doses dosing daily formulation formulations regimens');
export const COMPARING = wordSet('versus vs comparing comparison comparative compared plus combination combined');

/** The harms to the organ that a phrase names, if it names one. */
export function harmsOfOrgan(phrase: string): string[] {
  const organ = organOf(phrase);
  return organ ? ORGAN_HARMS[organ].split(/,\s+/) : [];
}
