// Doctors and authors often name one thing in different words, where a vocabulary lists no link between them.
import type { Mention } from '../shapes/analysis.ts';
import { byLine, type PhraseTable } from '../text/phrases.ts';
import { spanOf, tokenize } from '../text/tokens.ts';
import { wordSet } from '../text/words.ts';
import { FAMILIES } from './match/outcome-words.ts';
import { isTelling } from './topic.ts';

/** A line of phrases that may stand for each other inside a name. After `>` come some that only a study would use. */
const SAME = byLine(`
  stool, fecal
  MR, magnetic resonance
  cath, catheterization > invasive coronary angiography, conventional coronary angiography
  IGRA, interferon-gamma release assay > QuantiFERON, ELISpot, interferon gamma assay
  PPD, tuberculin skin test, Mantoux
  borderline PD, borderline personality disorder
  urine, urinary
  gum, gingival
  bowel, intestinal
  bowel cancer, colon cancer, colorectal cancer > colorectal neoplasia
  womb, uterine, endometrial
  cervix, cervical
  vulvar, vulval
  spread, metastases > involvement
  cervical lesions, cervical neoplasia, CIN, cervical precancer > cervical intraepithelial neoplasia, cervical cancer
  polyps, adenomas > colorectal neoplasia, advanced neoplasia
  brain tumor, brain cancer > glioma
  cancer > carcinoma
  goitre, goiter
  old age, elderly, older adults
  sun exposure, sunlight > ultraviolet radiation
  hypo, hypos, hypoglycemia
  obstetric cholestasis, cholestasis of pregnancy
  hyperplasia, overgrowth
  gum overgrowth, gingival overgrowth > gingival enlargement
  preemies, preemie > preterm infants, very low birth weight
  nocturnal, night, nighttime
  daytime, day
  viral load > DNA level, RNA level
  preterm, premature, prematurity
  babies, infants
  preterm infants, preterm babies, premature infants, premature babies
  baby, infant
  small babies, small baby, small for gestational age, fetal growth restriction > low birth weight
  ICD > defibrillator
  AAA, abdominal aortic aneurysm
  PFO, patent foramen ovale
  SARS, severe acute respiratory syndrome
  reflux, GERD, GORD, gastroesophageal reflux
  Barrett's, Barrett's esophagus
  Alzheimer's, Alzheimer's disease, Alzheimer disease
  Parkinson's, Parkinson's disease
  coronary disease, coronary heart disease, coronary artery disease, ischemic heart disease > coronary events, myocardial infarction
  cardiovascular disease, cardiovascular events
  rebleeding, recurrent bleeding > further bleeding
  pregnancy, pregnant, fetus, unborn baby, unborn child > in utero, fetal exposure, prenatal exposure, first trimester, first-trimester
  HRT, hormone replacement therapy > estrogen plus progestin, oral estrogen
  gallstones, gallstone > gallbladder disease, cholelithiasis, cholecystectomy, biliary tract surgery
  addictive, addiction, habit-forming > abuse, dependence
  rhabdo, rhabdomyolysis
  muscle aches, muscle pain, myalgia > myopathy, muscle symptoms
  estrogen therapy, estrogen replacement > hormone replacement therapy, estrogen plus progestin, conjugated equine estrogens
  blood clots, blood clot, clots > venous thromboembolism, thromboembolic events, venous thrombosis, pulmonary embolism
  cot death, sudden infant death, SIDS
  miscarriage, spontaneous abortion, pregnancy loss
  stillbirth > fetal death
  diabetics, diabetes
  asthmatics, asthma
  another, second, repeat, recurrent
  CT, CAT scan, computed tomography, computed tomographic
  angiogram, angiography
  endoscopic ultrasound, EUS, endosonography
  CTPA, CT pulmonary angiography > CT angiography, computed tomographic angiography, computed tomography
  virtual colonoscopy, CT colonography, computed tomographic colonography
  x-ray, radiograph, radiography
  ultrasound, ultrasonography, sonography
  echo, echocardiogram, echocardiography
  mammogram, mammography
  exercise ECG, stress ECG, exercise test, stress test, treadmill test, exercise electrocardiography
  Pap, Pap smear, smear, Papanicolaou > cervical cytology, conventional cytology
  HPV, human papillomavirus
  serology, serologic, antibody test
  BNP, brain natriuretic peptide, B-type natriuretic peptide > NT-proBNP
  NT-proBNP > N-terminal pro-B-type natriuretic peptide, N-terminal pro-brain natriuretic peptide
  FOBT, FOB, fecal occult blood > Hemoccult
  FIT, fecal immunochemical test, immunochemical fecal occult blood test
  NIPT, non-invasive prenatal testing, cell-free DNA > gNIPT
  MMSE, Mini-Mental State Examination, mini-mental
  PPI trial, PPI test, trial of a PPI, trial of PPI, omeprazole test
  lateral flow, rapid antigen
  blood test, blood tests > blood biomarkers, serum markers
  sentinel node biopsy > sentinel node
  exam, examination
  listening to the chest, auscultation
  lab tests, laboratory tests, routine blood tests
  BP, blood pressure
  video visit, video call, telemedicine, telehealth
  dye spray, chromoendoscopy, chromoscopy
  AVM, arteriovenous malformation > vascular malformation
  fingerstick, fingerprick > rapid
  bone scan, bone scintigraphy
  smoking, smoker, smokers, tobacco, cigarettes
  passive smoking, secondhand smoke, second-hand smoke, environmental tobacco smoke
  maternal smoking, smoking in pregnancy, smoking during pregnancy > mothers who smoked
  alcohol, drinking, drinking alcohol > drinkers
  drinking water, tap water
  coffee > caffeine
  cannabis, marijuana
  obesity, obese, overweight, BMI, body mass index > adiposity, body mass
  waist size, waist circumference, abdominal obesity, central obesity, belly fat > abdominal adiposity, waist-to-hip ratio
  exercise, physical activity > physical exertion
  inactivity, sedentary
  low birth weight > birth weight, birthweight, size at birth
  family history of, family history > familial, parental, first-degree relative
  run in families, runs in families, hereditary, inherited, familial > family history, heritability, predisposition
  air pollution > particulate matter, air pollutants, fine particles
  mobile, mobile phone, mobile phones, cell phones, cell phone, cellular telephone, cellular phone
  shift work, night shift, night work
  pets, pet > dogs, cats
  vitamin D > hydroxyvitamin D
  cholesterol > hypercholesterolemia
  blood sugar, blood glucose > glycemia, hyperglycemia
  salt > sodium intake, dietary sodium
  soda, soft drinks, sugary drinks > sugar-sweetened beverages
  TV, television
  poverty, low income > socioeconomic, deprivation
  breastfeeding, breast feeding, breast-feeding, breastfed
  IVF babies, IVF, in vitro fertilization > assisted reproductive technology, assisted conception
  flying, air travel, long flights
  head injury, head trauma, concussion > traumatic brain injury
  gum disease, periodontitis, periodontal disease
  sleep apnea > sleep-disordered breathing
  heart rate, pulse rate
  fitness > exercise capacity
  birth defects, malformations, congenital anomalies
  allergies, allergy, atopy > allergic sensitization
  iron stores > ferritin
  eGFR, GFR, glomerular filtration rate > kidney disease, renal insufficiency, renal dysfunction, kidney function
  kidney function, renal function > glomerular filtration rate, renal insufficiency, renal dysfunction, kidney disease, creatinine clearance
  high blood pressure, hypertension
  depression > depressive symptoms
  MMR, measles mumps and rubella
  C-section, cesarean
  gallbladder out, gallbladder removed, gallbladder removal, gallbladder surgery, cholecystectomy
  tonsils out, tonsils removed, tonsillectomy
  appendix out, appendix removed, appendectomy
  spleen out, spleen removed, splenectomy
  ovaries out, ovaries removed, oophorectomy
  tubes tied, tubal ligation, tubal sterilization
  heart surgery, cardiac surgery
  blood pressure pills, blood pressure drugs, blood pressure tablets > antihypertensive
  veg, veggies, vegetables
  diabetics, diabetic patients > diabetes
  asthmatics > asthma
  poor patients, poor people > socioeconomic, deprivation
  H. pylori infection, H pylori infection, H. pylori, H pylori > Helicobacter pylori
  spine, spinal
  wound infection, surgical site infection
  cell-free DNA, cfDNA, NIPT, non-invasive prenatal, noninvasive prenatal
  CLO test, CLOtest, rapid urease test
  silent, unrecognized, unrecognised
  daycare, day care, day-care > child care
  behavioral symptoms, behavioural symptoms, neuropsychiatric symptoms
  HCM, hypertrophic cardiomyopathy
  skipping school, truancy, school absenteeism
  cardiovascular risk > cardiovascular morbidity, cardiovascular mortality
  previous, prior
  delaying, delayed, delay in, delay to > timing of
  liquorice, licorice
  older mothers, maternal age
  older fathers, paternal age
  asthma attack, asthma attacks, asthma exacerbation > acute asthma`);

/** A term, and the wider one under which it is mostly studied. */
const WIDER = byLine(`
  DVT, deep vein thrombosis, deep venous thrombosis, PE, pulmonary embolism > venous thromboembolism
  STEMI, NSTEMI > myocardial infarction
  heart attack, heart attacks > coronary heart disease
  unstable angina > acute coronary syndrome
  type 2 diabetes > diabetes
  ischemic stroke > stroke
  Alzheimer's, Alzheimer's disease, Alzheimer disease > dementia
  Crohn's, Crohn's disease, ulcerative colitis > inflammatory bowel disease
  duodenal ulcer, gastric ulcer, stomach ulcer > peptic ulcer
  solitary pulmonary nodule, lung nodule, lung nodules > pulmonary nodules
  trisomy, trisomies > aneuploidy
  rectal cancer > colorectal cancer
  emphysema, chronic bronchitis > COPD`);

const MOST_REWORDINGS = 12;

/** A name with each of the table's phrases in it replaced in turn. */
function rewritten<Tag extends string>(
  text: string,
  table: PhraseTable<Tag>,
  replacementsOf: (tag: Tag) => string[],
): string[] {
  const tokens = tokenize(text);
  const written = table.findAll(tokens).flatMap((match) => {
    const { start, end } = spanOf(tokens, match);
    return replacementsOf(match.tag).map((phrase) => text.slice(0, start) + phrase.trim() + text.slice(end));
  });
  return written.filter((other) => other.toLowerCase() !== text.toLowerCase()).slice(0, MOST_REWORDINGS);
}

/** Other ways to write a name. */
export const rewordingsOf = (text: string): string[] => rewritten(text, SAME, (line) => line.split(/[,>]/));

/** The name with a wider term in it, if there is one. */
export const widerTermsOf = (text: string): string[] => rewritten(text, WIDER, (line) => line.split('>').slice(1));

/** The name in the words that matching takes for the same. */
export const kindredOf = (text: string): string[] => rewritten(text, FAMILIES, (tag) => FAMILIES.phrasesOf(tag));

/** The name with its core in the vocabulary's words, and the rewordings of that. */
export function renamed({ text, core, concept }: Mention): string[] {
  const isPlain =
    core && concept && !concept.name.includes(',') && concept.name.toLowerCase() !== core.text.toLowerCase();
  const name = isPlain && text.replace(core.text, () => concept.name);
  return name ? [name, ...rewordingsOf(name)] : [];
}

export const mentionOf = (text: string): Mention => ({ text, start: 0, end: text.length });

/** A study of the thing need not repeat these words of its name. */
export const DISPENSABLE =
  wordSet(`first acute chronic new early routine heavy moderate longer shorter slow vigorous low high higher raised elevated normal negative
  positive abnormal testing scan screening screen imaging check measurement lesion eating drinking taking having being
  exposure previous prior history consumption intake regular later life incident getting staging more fewer woman man people home house
  sufferer bedside talking criteria software measuring`);

/** The words of a name that a search should require. */
export function neededWords(text: string): string {
  const needed = tokenize(text).lexemes.filter(
    (lexeme) => (isTelling(lexeme) || lexeme.kind === 'number') && !DISPENSABLE.has(lexeme.lemma),
  );
  return needed.map((lexeme) => lexeme.text).join(' ') || text;
}
