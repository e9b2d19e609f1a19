import { PhraseTable } from '../text/phrases.ts';

/** What a question's words are about. A few thousand questions are too few to learn each word by itself. */
export const THEMES = new PhraseTable({
  treating: `treat, treats, treated, treating, treatment, treatments, therapy, therapies, manage, managed, managing,
    management, cure, prescribe, prescribing, prescribed, give, giving, given, start, starting, stop, stopping, continue,
    discontinue, taper, switch, wean, remove, drug of choice, regimen, regimens, indications, indication, indicated,
    remedy, relieve, suture, cast, splint, handle, deal with, take care of, admit, transfuse, add, options, try, put on`,
  preventing: `prevent, preventing, prevention, prophylaxis, prophylactic, prophylactically, vaccine, vaccines, vaccination,
    vaccinate, immunization, immunizations, immunize, booster, shot, shots, precautions, protect`,
  screening: 'screen, screening, screened, routine, routinely, surveillance, monitor, monitoring, how often, periodic',
  medicine:
    'drug, drugs, medication, medications, medicine, medicines, pill, pills, antibiotic, antibiotics, cream, agent, agents',
  dosing:
    'dose, doses, dosage, dosages, dosing, maximum, how much, milligrams, times a day, twice a day, titrate, frequency',
  working: `effective, efficacy, effectiveness, work, works, help, helps, helpful, benefit, benefits, better, any good,
    worthwhile, useful, success rate, improve, reduce, decrease, evidence, role, versus, vs, recommended, recommendations`,
  harm: `side effect, side effects, adverse, safe, safely, safety, okay, ok, all right, harm, harmful, hurt, toxic, toxicity,
    dangerous, danger, contraindicated, contraindication, contraindications, interaction, interactions, interact,
    interfere, teratogenic, addictive, reaction, cross react, cross reactivity, tolerated, risks, any problem, allergic`,
  nursing:
    'pregnancy, pregnant, breast feeding, breastfeeding, breast-feeding, breast feed, lactation, trimester, fetus',
  diagnosing: `diagnose, diagnosed, diagnosing, diagnosis, diagnostic, diagnostically, workup, work up, work-up, worked up,
    evaluate, evaluation, evaluating, rule out, differential, distinguish, differentiate, tell if, tell the difference,
    confirm, detect, suspect, investigate, criteria, how do you know, look for, figure out, approach`,
  testing: `test, tests, testing, tested, order, check, lab, labs, laboratory, x-ray, x-rays, scan, ultrasound, biopsy, culture,
    imaging, smear, level, levels, titer, electrocardiogram, echocardiogram, urinalysis, mri, ct, films, exam, repeat`,
  accuracy:
    'sensitivity, specificity, sensitive, accurate, accuracy, reliable, false positive, false negative, predictive, yield',
  finding: `significance, significant, interpret, interpretation, implications, elevated, elevation, abnormal, positive,
    negative, low, high, finding, findings, results, result, shows, showed`,
  presenting: `symptoms, symptom, signs, sign, presentation, present with, presenting, features, manifestations, look like,
    characteristics, typical, consistent with, appearance`,
  causing:
    'cause, causes, caused, etiology, due to, secondary to, result from, lead to, related to, associated with, association',
  causingNow:
    'causing, is the cause of, going on, wrong with, explain, could this be, is this, are these, is it just, does he have, does she have',
  risk: `risk factor, risk factors, hereditary, inherited, genetic, familial, contagious, transmit, transmitted, transmission,
    spread, catch, predispose, relationship, linked, exposure, infectious, run in families`,
  outlook: `prognosis, outlook, natural history, course, life expectancy, survival, mortality, outcome, outcomes, resolve,
    go away, last, heal, recur, recurrence, sequelae, complications, long term, long-term, expect, incubation, persist`,
  counting: `how common, common, incidence, prevalence, prevalent, percent, percentage, chance, chances, likelihood, how likely,
    risk of, probability, how frequent, rare`,
  naming: `definition, define, defined, mean, means, meaning, stand for, name, names, called, term, word, spell, same as,
    same thing, difference between, classification, kinds, types, abbreviation, heard of, know about, familiar with`,
  product: `come in, come as, comes in, available, availability, generic, brand, ingredients, ingredient, contain, contains,
    what is in, what's in, size, sizes, strength, strengths, tablet, tablets, liquid, formulation, market, cost, costs,
    price, cheaper, expensive, manufacturer, over the counter, over-the-counter, supplied, preparation, equivalent`,
  mechanism: `mechanism, pathophysiology, physiology, pathway, enzyme, metabolized, metabolism, half life, half-life, absorbed,
    excreted, anatomy, nerve, dermatome, located, innervation, receptor, why does, why do, why is, why are, why would`,
  normal:
    'normal value, normal values, normal range, normal, upper limit, considered, units, formula, calculate, convert, correct for',
  technique:
    'how do you do, how to do, how do i do, technique, perform, procedure, inject, insert, apply, maneuver, how do you use, measure',
  sources:
    'reference, references, book, article, handout, information, website, internet, literature, read, find, source, textbook',
  office: `legal, legally, law, laws, liability, consent, ethical, ethics, insurance, medicare, medicaid, pay, covered,
    reimbursement, billing, bill, code, coding, form, forms, paperwork, chart, record, records, document, report to,
    reportable, staff, employee, employees, policy, license, disability, phone number, address, company, appointment,
    police, court, department, state, refuses, confidentiality, resuscitate, who does, where can, where do, schedule`,
  statistics: `statistical, statistics, statistically, regression, sample size, confidence interval, p value, odds ratio, variance,
    chi square, distribution, data, analyze, analysis, variable, variables, software, computer`,
  thisOne: `this patient, this child, this baby, this infant, this man, this woman, this guy, this lady, this kid, this boy,
    this girl, this person, this case, my patient, the patient's`,
  pronoun: 'he, she, him, her, his',
  pointing: 'this, these, those',
  anyone: `someone, somebody, anyone, people, patients, children, women, men, adults, infants, kids, a patient, a child, a woman,
    a person, in general, usually, always, ever, typically, guidelines`,
  next: `what to do, what should i do, what do i do, what should we do, what now, now what, next, next step, anything else,
    what else, further, what do you do, what should you do, refer, referral, follow up, follow-up, worry, worried`,
  asking:
    "the question is, the question was, my question, wondered, wondering, wonder, wanted to know, don't know, didn't know, not sure, looked up, looking up, look up",
});
