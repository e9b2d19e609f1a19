/**
 * Outcomes that patients feel, by what more of them means. Written in the singular, since they match on lemmas.
 * Of several terms in a name the last decides, so "pain relief" and "sleep disturbance" need no entry of their own.
 */

export const DEATH = `death, mortality, died, die, dying, fatal, fatality, lethality, stillbirth, suicide, dead, life lost,
  life-year lost`;

export const SURVIVAL = `survival, survived, survive, surviving, survivorship, alive, life expectancy, life-year, longevity,
  os, pfs, dfs, efs, rfs, ddfs, idfs, dmfs, live birth, liveborn, live-birth`;

export const EVENTS = `event, stroke, infarction, reinfarction, mi, mace, macce, arrest, embolism, thromboembolism, vte, dvt,
  thrombosis, fracture, recurrence, recurrent, recurred, relapse, relapsed, relapsing, progression, progressed,
  metastasis, exacerbation, flare, attack, hospitalization, hospitalized, rehospitalization, admission, admitted,
  readmission, amputation, sepsis, septicemia, bacteremia, shock, failure, failed, rejection, cancer, carcinoma,
  malignancy, neoplasm, neoplasia, dementia, blindness, paralysis, seizure, convulsion, eclampsia, preeclampsia,
  miscarriage, abortion, preterm, prematurity, low birth weight, low birthweight, small for gestational age,
  malformation, anomaly, hemorrhage, bleeding, bleed, rebleeding, infection, infected, reinfection, pneumonia,
  malaria, tuberculosis, influenza, hiv, measles, complication, morbidity, comorbidity, perforation, rupture,
  revascularization, reoperation, reintervention, revision, reintubation, dialysis, esrd, aki, ards, chd, cvd,
  fibrillation, flutter, arrhythmia, tia, overdose, self-harm, suicide attempt, injury, fall, faller, delirium, coma,
  diabetes, asthma, copd, disease, illness, disorder, syndrome, composite end point, composite endpoint, composite outcome, combined end point,
  combined endpoint, sequelae, dehiscence,
  leak, leakage, fistula, abscess, ulcer, ulceration, hernia, nonunion, non-union, dislocation, obstruction, occlusion,
  gvhd, caries, cesarean, episiotomy, perineal tear, trauma, insult, adhesion formation, emergence agitation, migration, subsidence, reherniation, encephalopathy,
  cataract, myopia, cerebral palsy, retinal detachment, reactivation, transmission, acquisition of hiv, aspiration, fetal loss, pregnancy loss, graft loss, cardiovascular risk,
  rebound, breakthrough, laceration, asphyxia, accident, crash, violence, abuse, ssi, uti, vap`;

export const GOOD_EVENTS = `cure, cured, remission, remitted, remitter, recovery, recovered, healing, healed, resolution,
  resolved, success, successful, successfully, response, responder, responded, responding, orr, eradication, eradicated,
  cessation, quit, quitting, abstinence, abstinent, sobriety, prevention, prevented, protection, salvage, preservation,
  conservation, union, fusion rate, engraftment, rosc, return of spontaneous circulation, stone passage, expulsion,
  discharge home, discharged, hospital discharge, vaginal delivery, vaginal birth, spontaneous delivery, conception,
  ongoing pregnancy, clinical pregnancy, fertility, continence, independence, independent, return to, benefit, efficacy, control rate, regeneration,
  effectiveness, improvement, improved, amelioration, relief, relieved, alleviation, controlled,
  local control, locoregional control, tumor control, effective rate, reattachment, flatus, first bowel movement,
  first defecation, eye opening, emergence time, hemostasis, weaning, extubation, closure, epithelialization, regression, restoration, good outcome,
  favorable, excellent, good`;

export const SYMPTOMS = `pain, painful, ache, headache, backache, migraine, symptom, symptomatic, symptomatology, complaint,
  severity, burden, discomfort, distress, suffering, bother, soreness, tenderness, tender, swollen, swelling, stiffness,
  cramp, spasm, spasticity, rigidity, tremor, fatigue, tiredness, exhaustion, weakness, malaise, lethargy, frailty,
  dyspnea, breathlessness, shortness of breath, cough, coughing, wheeze, wheezing, sneezing, congestion, rhinorrhea,
  snoring, apnea, itch, itching, fever, febrile, chill, shivering, angina, palpitation, syncope, claudication, edema,
  insomnia, sleepiness, awakening, nightmare, sleep latency, sleep onset latency, wake after sleep onset, waso,
  depression, depressive, depressed, anxiety, anxious, worry, fear, panic, phobia, stress, ptsd, burnout, loneliness,
  anger, hostility, aggression, aggressive, agitation, irritability, hyperactivity, impulsivity, inattention, adhd,
  mania, manic, psychosis, psychotic, hallucination, delusion, psychopathology, hopelessness, suicidality, ideation,
  rumination, catastrophizing, apathy, stigma, grief, negative affect, craving, urge, urgency, incontinence, nocturia,
  enuresis, micturition, urinary frequency, urinary retention, hot flash, hot flush, flash, flush, sweat, dryness,
  dysmenorrhea, dyspareunia, menorrhagia, heartburn, reflux, regurgitation, dyspepsia, dysphagia, bloating, flatulence,
  distension, colic, crying, tinnitus, vertigo, hoarseness, sore throat, disability, disabled, handicap, impairment,
  impaired, dysfunction, deficit, deficiency, insufficiency, limitation, interference, difficulty, problem, disturbance,
  deterioration, worsening, worsened, worse, poor, unfavorable, inadequate, abnormal, abnormality, damage, lesion, scar,
  scarring, wrinkle, acne, eczema, psoriasis, episode, dependence, dependency, addiction, misuse, smoking, cigarette,
  tobacco use, drinking, drink, alcohol consumption, alcohol use, alcohol intake, drug use, substance use, cannabis use,
  cocaine use, binge, sedentary, sitting time, screen time, inactivity, risk behavior, risky, unprotected, obesity,
  obese, overweight, malnutrition, stunting, wasting, underweight, dissatisfaction, conflict, regret, error, barrier,
  disease activity, perceived exertion, off time, stereotypy, tic, loss, absenteeism, sick leave, sickness, ileus,
  intolerance, instability, contracture, deformity, lymphedema, hunger, thirst, stereotypic, effusion, unpleasant, unpleasantness, inconvenience, functional decline, sickness absence, blurred vision, eye strain,
  incapacity, immobility, straining, soiling, myoclonus, laxity, vulnerability, restlessness, nervousness, tension,
  negative emotion, negative behavior, disruptive, challenging behavior, repetitive behavior, autistic,
  time awake, wakefulness, daytime dysfunction, halitosis, odor`;

export const WELLBEING = `quality of life, life quality, qol, hrqol, hrql, quality-of-life, qaly, well-being, wellbeing,
  well being, health status, general health, mental health, physical health, global health, self-rated health,
  satisfaction, satisfied, comfort, acceptability, acceptance, preference, tolerability, tolerated, tolerance, safety,
  function, functioning, functionality, functional status, functional outcome, functional capacity, performance,
  capacity, ability, capability, fitness, endurance, strength, mobility, ambulation, flexibility, balance, agility,
  dexterity, range of motion, rom, flexion, abduction, walking, walk test, walk distance, walked, gait speed,
  gait velocity, stride length, step count, step per day, daily step, physical activity, mvpa, exercise time,
  exercise duration, activity of daily living, adl, vitality, vigor, alertness, cognition, cognitive, memory, recall, attention,
  learning, intelligence, iq, fluency, language, communication, social interaction, social support, skill, knowledge,
  awareness, understanding, literacy, competence, confidence, self-efficacy, self-esteem, self-care, self-management,
  empowerment, coping, resilience, mindfulness, motivation, happiness, hope, optimism, positive affect, enjoyment,
  sleep quality, quality of sleep, sleep efficiency, sleep duration, sleep time, visual acuity, acuity, vision, hearing,
  libido, erection, orgasm, sexual desire, breastfeeding, breast-feeding, breast feeding, pain threshold, analgesia,
  analgesic effect, pain intensity difference, cosmesis, employment, productivity, participation, on time, dorsiflexion, mouth opening, sleep, health, coordination, speech, neurodevelopment, mobilization, painfree, stamina,
  social behavior, gait, teamwork, insight, mandibular opening,
  torque, power output, peak power, jump height, component summary, self-compassion, body image, readiness, usability,
  responsiveness, joint attention, adaptive behavior, time to exhaustion, time to fatigue, exercise tolerance`;

export const SIDE_EFFECTS = `adverse, side effect, side-effect, ae, sae, teae, adr, toxicity, toxic, harm, reaction,
  nausea, vomiting, emesis, retching, ponv, diarrhea, constipation, dizziness, drowsiness, somnolence, confusion,
  dry mouth, xerostomia, rash, pruritus, urticaria, erythema, redness, irritation, burning, stinging, flushing, alopecia,
  allergy, hypersensitivity, anaphylaxis, angioedema, hypotension, hypertension, bradycardia, tachycardia, hypoglycemic,
  hypoxia, desaturation, hypothermia, hematoma, seroma, bruising, ecchymosis, epistaxis, spotting, numbness, paresthesia,
  akathisia, dyskinesia, dystonia, parkinsonism, extrapyramidal, asthenia, anorexia, jaundice, dehydration, necrosis,
  erosion, adhesion, stricture, withdrawal, withdrew, discontinuation, discontinued, dropout, drop-out, attrition,
  cardiotoxicity, nephrotoxicity, hepatotoxicity, neurotoxicity, myelosuppression, bone marrow suppression, blood loss,
  blood lost, tachysystole, hyperstimulation, reactogenicity, laryngospasm, bronchospasm, misplacement, malposition`;

export const BURDENS = `stay, los, hospital day, cost, expenditure, expense, charge, transfusion, transfused, rescue,
  analgesic, analgesic consumption, analgesia requirement, analgesia request, additional analgesia, rescue analgesia,
  supplemental analgesia, opioid, morphine, fentanyl consumption, tramadol consumption, pethidine, meperidine,
  antiemetic, vasopressor, requirement, request, demand, need for, needing, requiring, antibiotic use,
  antibiotic prescribing, antibiotic prescription, medication use, emergency department, emergency room, ed visit, return visit, revisit, unplanned, intubation, tracheostomy, need for surgery, additional surgery,
  hysterectomy, colectomy, joint replacement, instrumental delivery, assisted delivery, operative delivery, icu,
  intensive care, nursing home, institutionalization, resource use, health care use, healthcare use,
  health care utilization, healthcare utilization, reconsultation, repeat, steroid use, corticosteroid use, convalescence,
  unscheduled, mechanical ventilation, ventilation time, intubation time, operative time, operating time,
  operation time, surgical time, surgery time, procedure time, procedural time, duration of surgery,
  duration of operation, duration of labor, labor duration, stage of labor, fluoroscopy time, insertion time,
  waiting time, duration of procedure, duration of the procedure, needle pass, puncture attempt, oxytocin augmentation, performance time, reaction time, response time, radiation dose, radiation exposure, attempt, drainage, retreatment,
  medication, reliever, ketorolac, diclofenac consumption, paracetamol consumption, acetaminophen consumption, narcotic,
  opiate, sufentanil consumption, remifentanil consumption, propofol consumption, ephedrine, phenylephrine, labor time,
  induction-delivery interval, induction to delivery, preparation time, anesthesia time, sprint time, catheterization,
  conversion to open`;

export const GOOD_CARE = `adherence, adherent, compliance, uptake, attendance, completion, completed, coverage, retention,
  vaccination, immunization, screening, detection, accuracy, sensitivity, specificity, yield, quality, cost-effectiveness,
  cost effectiveness, saving, condom use, contraceptive use, fruit, vegetable, hygiene, appropriate, correct, adequate,
  adequacy, optimal, achievement, achieved, achieving, attainment, target, goal, normalization, normal, ease, efficiency, intubating condition, intubation condition,
  stability, engagement, quit attempt, fiber intake, contraception use, seal pressure, leak pressure`;
