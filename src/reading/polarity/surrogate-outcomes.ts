/** Measurements that stand in for what patients feel, by what more of them means. In the singular. */

export const BAD_MARKERS = `hba1c, a1c, hba, glycated hemoglobin, glycosylated hemoglobin, hemoglobin a1c, glycohemoglobin,
  glucose, blood sugar, glycemia, fpg, fbg, fbs, ppg, fructosamine, fasting insulin, insulin resistance, homa, homa-ir,
  glycemic variability, cholesterol, ldl, ldl-c, ldl cholesterol, ldl-cholesterol, low-density lipoprotein, vldl,
  low density lipoprotein, non-hdl, non-hdl cholesterol, tc, tg, triglyceride, triacylglycerol, lipid, apob, apo b,
  apolipoprotein b, lipoprotein (a), homocysteine, uric acid, urate, creatinine, urea, bun, cystatin, albuminuria,
  microalbuminuria, proteinuria, albumin excretion, protein excretion, albumin-to-creatinine, uacr, crp, hs-crp, hscrp,
  c-reactive protein, esr, sedimentation rate, il-6, il6, interleukin-6, interleukin 6, il-8, il-1beta, tnf, tnfalpha,
  tumor necrosis factor, inflammation, inflammatory, fibrinogen, d-dimer, procalcitonin, troponin, ck-mb,
  creatine kinase, bnp, nt-probnp, natriuretic peptide, alt, ast, ggt, aminotransferase, transaminase, liver enzyme,
  bilirubin, ammonia, lactate, malondialdehyde, mda, oxidative stress, peroxidation, viral load, hiv rna, hiv-1 rna,
  hbv dna, hcv rna, parasite density, bacterial count, bacterial load, colony count, colonization, carriage,
  contamination, shedding, antibiotic resistance, drug resistance, psa, prostate-specific antigen, tumor size,
  tumor volume, ki-67, ki67, breast density, mammographic density, infarct size, infarct volume, lesion size,
  intraocular pressure, iop, intracranial pressure, macular thickness, foveal thickness, intima-media thickness, imt,
  cimt, plaque, calcification, stenosis, restenosis, lumen loss, late loss, arterial stiffness, pulse wave velocity, pwv,
  augmentation index, vascular resistance, wedge pressure, pulmonary artery pressure, ventricular mass, lv mass,
  hypertrophy, end-systolic volume, qtc, qt interval, st-segment depression, ischemia, waist, hip circumference,
  body fat, fat mass, visceral fat, liver fat, adiposity, skinfold, steatosis, fibrosis, atrophy, bone loss,
  bone resorption, probing depth, pocket depth, attachment loss, gingival index, bleeding on probing, recession,
  ahi, apnea-hypopnea index, airway resistance, hyperresponsiveness, eosinophil, exhaled nitric oxide, feno,
  residual volume, residual urine, prostate volume, acid exposure, adenoma, polyp, dysplasia, hyperplasia,
  sodium intake, salt intake, fat intake, saturated fat, sugar intake, astigmatism, transepidermal water loss,
  glycemic excursion, glycemic response, calprotectin, urine albumin, urinary albumin, risk factor, bone turnover, peak airway pressure, selectin, activator inhibitor, virus rna,
  adipose tissue, telopeptide, acid output, rate pressure product, rate-pressure product, wheal, glutamyl, ngal, lipocalin, egg count, mutans, neovascularization, adhesion molecule, free fatty acid,
  isoprostane, endothelin, pai-1, wall motion score, microleakage, tumor burden, hiv-rna, lesion count, lesion volume`;

export const GOOD_MARKERS = `hdl, hdl-c, hdl cholesterol, hdl-cholesterol, high-density lipoprotein, high density lipoprotein,
  high-density lipoprotein cholesterol, high density lipoprotein cholesterol, high-density lipoprotein (hdl) cholesterol,
  apolipoprotein a, apoa, adiponectin, insulin sensitivity, quicki, glucose tolerance, glycemic control, glucose control,
  metabolic control, blood pressure control, bp control, time in range, beta-cell function, hemoglobin, hb, hematocrit,
  ferritin, iron status, albumin, prealbumin, vitamin d, 25-hydroxyvitamin d, 25(oh)d, folate, antioxidant, glutathione,
  superoxide dismutase, fev1, fev, fvc, forced expiratory volume, vital capacity, pef, pefr, peak expiratory flow,
  peak flow, lung function, pulmonary function, oxygenation, oxygen saturation, spo2, sao2, pao2, vo2, vo2max, vo2peak,
  oxygen uptake, peak oxygen consumption, ejection fraction, lvef, cardiac output, cardiac index, stroke volume,
  flow-mediated, fmd, endothelial function, heart rate variability, perfusion, reperfusion, recanalization, patency,
  lumen diameter, luminal diameter, gfr, egfr, filtration rate, creatinine clearance, renal function, kidney function,
  urinary flow, qmax, bladder capacity, volume voided, voided volume, bone mineral density, bone density, bmd, bone mass,
  bone mineral content, lean mass, lean body mass, fat-free mass, muscle mass, cd4, viral suppression, undetectable,
  virologic suppression, virological suppression, virologic response, virological response, svr, viral clearance,
  parasite clearance, seroconversion, seroprotection, immunogenicity, antibody titer, antibody response, immune response,
  pathologic complete response, pathological complete response, pcr rate, adenoma detection, birth weight, birthweight,
  gestational age, height, growth velocity, linear growth, head circumference, apgar, ovulation, implantation,
  fertilization, oocyte, sperm count, sperm concentration, motility, attachment gain, root coverage, break-up time,
  schirmer, sinus rhythm, hydration, tear film, reactive hyperemia, weight-for-age, disposition index, tear production, transferrin saturation, tsat, blastocyst, bifidobacteria,
  lactobacilli, bond strength, perfusion pressure, endometrial receptivity, bone formation, cartilage volume`;

/** Markers of which more is neither good nor bad in itself. */
export const PLAIN_MARKERS = `heart rate, platelet count, neutrophil count, alkaline phosphatase, potassium, calcium, leptin,
  c-peptide, paco2, tmax, gastric emptying, lymphocyte, metalloproteinase, pulse rate, respiratory rate, temperature, concentration, serum, plasma, biomarker,
  marker, expression, auc, cmax, half-life, bioavailability, pharmacokinetic, hormone, insulin, cortisol, estradiol,
  testosterone, prolactin, cytokine, interleukin, cell count, ph, excretion, secretion, blood flow, hemodynamic,
  growth factor, receptor, protein, antibody, enzyme, aggregation, energy expenditure, mrna, cytokine response`;

export const BLOOD_PRESSURE = `blood pressure, bp, sbp, dbp, systolic, diastolic, arterial pressure, pulse pressure`;

export const BODY_WEIGHT = 'weight, bodyweight, bmi, body mass, body mass index';

/** A scale outranks what it is said to measure: on the SGRQ, a higher "quality of life score" is worse. */
export const BAD_SCALES = `womac, odi, oswestry, roland-morris, roland morris, rmdq, ndi, dash score, quickdash, spadi, haq,
  haq-di, health assessment questionnaire, das28, das-28, basdai, basfi, cdai, sdai, sledai, fiq, fibromyalgia impact,
  lequesne, mcgill, bpi, midas, hit-6, sgrq, st george, st. george, copd assessment test, cat score, ccq, acq,
  asthma control questionnaire, mmrc, borg, tnss, snot-22, snot, rqlq, dlqi, dermatology life quality index, pasi, easi,
  scorad, mlhfq, minnesota living, nyha, nihss, rankin, mrs score, edss, updrs, pdq-39, ashworth, adas-cog, adas, cdr,
  npi, neuropsychiatric inventory, cmai, hamilton, ham-d, hamd, hdrs, hrsd, ham-a, hama, madrs, montgomery, beck, bdi, bai,
  phq, phq-9, gad-7, hads, ces-d, epds, gds, stai, dass, ghq, scl-90, panss, bprs, sans, ymrs, y-bocs, ybocs, caps, pcl,
  cgi-s, adhd-rs, conners, aberrant behavior checklist, cbcl, sdq, ados, autism rating scale, social responsiveness scale,
  psqi, pittsburgh sleep quality index, isi, epworth, ess, ipss, iciq, oab-q, kupperman, ohip, osdi, ibs-sss, gsrs,
  mayo score, apache, sofa, meld, child-pugh, timed up and go, timed up-and-go, tug, trail making, logmar, dmft, zarit,
  fes-i, scl90, cerebral performance category, functional class, ecog, audit score, fagerstrom`;

export const GOOD_SCALES = `sf-36, sf36, sf-12, short form-36, short form 36, short-form 36, rand-36, eq-5d, eq5d, eq-vas,
  euroqol, whoqol, pedsql, fact-g, fact-b, facit, aqlq, ibdq, kccq, kansas city, seattle angina, crq, qor-40, qor-15,
  asthma control test, transition dyspnea index, tdi, koos, osteoarthritis outcome score, hoos, ikdc, lysholm, harris hip, oxford knee, oxford hip,
  knee society, constant score, constant-murley, aofas, joa, barthel, fim, fugl-meyer, fma, berg, tinetti, sppb, arat,
  gmfm, karnofsky, glasgow coma, gcs, glasgow outcome, mmse, mini-mental, moca, montreal cognitive, bayley, vineland, gaf,
  iief, fsfi, 6mwd, 6mwt, bcva, etdrs, acr20, acr50, acr70, acr 20, acr 50, pasi 75, pasi75, pasi 90, pasi90, pasi-75,
  totpar, spid, functional assessment of cancer therapy, functional assessment of chronic illness, wolf motor,
  disability assessment for dementia, boston bowel, bishop score, aldrete`;
