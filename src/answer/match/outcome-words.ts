import { PhraseTable } from '../../text/phrases.ts';
import { wordSet } from '../../text/words.ts';

/** Ways of naming one thing that share no stem. Survival is with death: `INVERTERS` turns the direction. */
export const FAMILIES = new PhraseTable({
  death:
    'death, deaths, mortality, die, died, dying, dead, fatality, fatalities, survival, survive, survived, surviving, alive',
  admission: `admission, admissions, admitted, hospitalization, hospitalizations, hospitalized, readmission, readmissions,
    readmitted, rehospitalization, rehospitalizations, hospital admission, hospital admissions, re-admission`,
  bleeding: 'bleeding, bleed, bleeds, hemorrhage, hemorrhages, hemorrhagic, blood loss',
  harm: `adverse event, adverse events, adverse effect, adverse effects, side effect, side effects, side-effect, side-effects,
    adverse reaction, adverse reactions, adverse drug reactions, adverse experiences, toxicity, toxicities, toxic effects,
    safety, tolerability, tolerated, AE, AEs, TEAEs, SAEs`,
  quitting: 'quit, quitting, cessation, abstinence, abstinent, stop smoking, stopped smoking',
  stay: 'length of stay, hospital stay, length of hospital stay, duration of hospitalization, hospital days, days in hospital, LOS, hospitalization time',
  recurrence:
    'recurrence, recurrences, recurrent, recurred, relapse, relapses, relapsed, coming back, come back, comes back',
  withdrawal:
    'withdrawal, withdrawals, withdrew, discontinuation, discontinuations, discontinued, dropout, dropouts, drop-out',
  vomiting: 'vomiting, emesis, vomited',
  drowsiness: 'drowsy, drowsiness, somnolence, sleepy, sleepiness, sedation, sedating',
  growth: 'growth, height',
  clot: 'blood clot, blood clots, clots, thromboembolism, thromboembolic, VTE',
  itch: 'itch, itching, pruritus',
  lifeQuality: 'quality of life, quality-of-life, QOL, HRQOL, HRQL',
  adherence: 'adherence, compliance, adherent, compliant',
  duration: 'duration, time, length',
  operation: 'operative, operation, operating, surgery, surgical',
  use: 'consumption, intake, use, usage, requirement, requirements, required, need, needed',
  efficacy: 'efficacy, effectiveness, effective, efficacious',
  child: 'child, children, childhood, pediatric, kids, infants, infant, adolescents, boys, girls, toddlers',
  elderly:
    'elderly, older adults, older people, older patients, older persons, older men, older women, geriatric, seniors, nursing home residents, care home residents',
  pregnancy: 'pregnancy, pregnancies, pregnant, antenatal, prenatal, gestation, trimester, in utero',
  women: 'women, woman, female, females',
  men: 'men, man, male, males',
  hba1c: 'HbA1c, A1c, glycated hemoglobin, glycosylated hemoglobin, hemoglobin A1c, glycemic control',
  gut: 'gastrointestinal, digestive, GI, stomach, gastroduodenal',
  newborn: 'neonatal, neonates, newborn, newborns',
  speed: 'speed, velocity',
  kidney: 'kidney, renal',
  heart: 'heart, cardiac',
  liver: 'liver, hepatic',
  lung: 'lung, pulmonary',
  menopausalHormones: `hormone replacement therapy, hormone-replacement therapy, HRT, postmenopausal hormone therapy,
    menopausal hormone therapy, estrogen plus progestin, estrogen replacement therapy, conjugated equine estrogens`,
  beforeSurgery: 'preoperative, preoperatively, pre-operative, pre-op, preop, perioperative, prophylactic, prophylaxis',
  slowRelease: 'XL, XR, extended-release, extended release, sustained-release, controlled-release, modified-release',
  closure: 'closure, closing',
  wound: 'wound, wounds, surgical site, surgical-site, incisional',
  infection: 'infection, infections, infected, transmission, seroconversion',
  flushes: 'hot flush, hot flushes, hot flash, hot flashes, flushes, vasomotor symptoms, vasomotor symptom',
  intensiveCare:
    'intensive care, intensive care unit, intensive care units, ICU, ICUs, critically ill, critical illness',
  strict: 'tight, strict, intensive, aggressive',
  intravenous: 'intravenous, intravenously, IV, i.v.',
});

/** By lemma: words that measure an outcome or surround a treatment without saying which it is. */
export const GENERAL_WORDS = wordSet(`
  rate risk level score mean median average number incidence frequency proportion percentage percent total overall
  amount value concentration patient participant subject people person case event episode measure measurement measured
  outcome result likelihood chance odds probability occurrence prevalence degree severity scale index status test
  assessment assessed developing development experiencing achieving least one more end endpoint point primary secondary
  follow up post time period term long short serum plasma blood clinical significant significantly difference change
  baseline effect cause any general related reported self group arm treatment therapy intervention drug agent medication
  program received receiving given using used use dose daily day week month year hour min minute mg kg ml g per alone plus
  combined combination adding added administration administered based study trial disease disorder syndrome adult type
  supplement supplementation another too much get getting take taking keep keeping tablet capsule xl xr oral symptom
  newly diagnosed
`);

/** Words of an outcome that ask for its change and not its level, with the sign of that change; 0 is "for the better". */
export const CHANGE_WORDS: ReadonlyMap<string, number> = new Map([
  ...[...wordSet('reduction decrease decline drop reducing decreasing reduced decreased')].map(
    (word) => [word, -1] as const,
  ),
  ...[...wordSet('increase rise elevation increasing increased increment')].map((word) => [word, 1] as const),
  ...[...wordSet('improvement improving improved')].map((word) => [word, 0] as const),
]);

/** A word that makes an outcome its own opposite: more pain relief is less pain. */
export const INVERTERS = wordSet(`
  survival survive survived surviving alive relief free freedom prevention preventing absence resolution cessation
  abstinence quit quitting loss failure control remission
`);
