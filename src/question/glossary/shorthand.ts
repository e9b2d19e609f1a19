/** Clipped names, ward slang and abbreviations that have one clinical meaning. */
export const SHORTHAND = `
gent > gentamicin
tobra > tobramycin
pip/tazo, piptaz, pip-taz > piperacillin tazobactam
amox-clav, amox/clav > amoxicillin-clavulanate
amp-sulbactam > ampicillin-sulbactam
fluclox > flucloxacillin
pen G > penicillin G
pen V > penicillin V
azithro > azithromycin
clarithro > clarithromycin
doxy > doxycycline
doxy-PEP, doxyPEP > doxycycline postexposure prophylaxis
clinda > clindamycin
moxi > moxifloxacin
mero > meropenem
erta > ertapenem
dapto > daptomycin
ceftaz > ceftazidime
ceftaz-avi, CAZ-AVI > ceftazidime-avibactam
SMX-TMP > trimethoprim sulfamethoxazole
ampho B, ampho > amphotericin B
vori > voriconazole
posa > posaconazole
TB drugs, TB meds > antitubercular agents
HIV meds, HIV drugs > antiretroviral therapy
DAAs > direct-acting antivirals
malaria pills, malaria tablets > antimalarials
worming tablets, dewormers > anthelmintics
bival > bivalirudin
SAPT > single antiplatelet therapy
baby aspirin > low-dose aspirin
clot-busting drugs, lytics > thrombolysis
TNK > tenecteplase
4F-PCC, four-factor PCC > four-factor prothrombin complex concentrate
FFP > fresh frozen plasma
PRBCs, pRBC, packed cells > red blood cell transfusion
epo > erythropoietin
ESAs > erythropoiesis-stimulating agents
G-CSF, GCSF > granulocyte colony-stimulating factor
iron pills, iron tablets > oral iron
iron infusion, iron infusions, IV iron > intravenous iron
spiro > spironolactone
blood pressure pills, blood pressure tablets, blood pressure meds > antihypertensive agents
cholesterol pills, cholesterol drugs, cholesterol meds > lipid-lowering therapy
atorva > atorvastatin
rosuva > rosuvastatin
simva > simvastatin
GDMT > guideline-directed medical therapy
amio > amiodarone
pressors, pressor > vasopressors
norepi, norad > norepinephrine
epi pen, adrenaline pen > epinephrine autoinjector
dobut > dobutamine
mag sulfate, mag sulphate > magnesium sulfate
SGLT2s > sodium-glucose transporter 2 inhibitors
GLP-1s, GLP1s, GLP1-RA > glucagon-like peptide-1 receptor agonists
empa > empagliflozin
dapa > dapagliflozin
diabetes meds > hypoglycemic agents
diet pills, slimming pills > anti-obesity agents
LT4 > levothyroxine
methylpred > methylprednisolone
hydrocort > hydrocortisone
dexameth > dexamethasone
dexmed > dexmedetomidine
steroid shot, steroid shots, cortisone shot, cortisone shots, steroid jab > corticosteroid injection
steroid cream, steroid creams > topical corticosteroids
steroid pills, steroid tablets > oral corticosteroids
steroid nasal spray, nasal steroids > intranasal corticosteroids
puffer, puffers > inhaler
cough syrup, cough mixture > antitussive agents
allergy shots > allergen immunotherapy
anti-sickness drugs, anti-nausea drugs, nausea meds > antiemetics
urso > ursodeoxycholic acid
pain meds > analgesics
fever reducers > antipyretics
bupe > buprenorphine
MOUD > medications for opioid use disorder
benzos, benzo > benzodiazepines
midaz > midazolam
psych meds > psychotropic drugs
seizure meds, seizure drugs, epilepsy drugs > anticonvulsants
VPA > valproate
sux, succs > succinylcholine
paralytics > neuromuscular blocking agents
sevo > sevoflurane
gas and air > nitrous oxide
lido > lidocaine
bupi > bupivacaine
numbing cream > topical anesthetic
tacro > tacrolimus
anti-rejection drugs > immunosuppressants
jakinibs > janus kinase inhibitors
ritux > rituximab
toci > tocilizumab
pembro > pembrolizumab
nivo > nivolumab
ipi-nivo, ipi/nivo > nivolumab plus ipilimumab
atezo > atezolizumab
durva > durvalumab
PARPi > poly(ADP-ribose) polymerase inhibitors
ICIs > immune checkpoint inhibitors
T-DXd > trastuzumab deruxtecan
mini pill, minipill > progestin-only pill
morning-after pill > emergency contraception
miso > misoprostol
covid shot, covid jab, covid vax > COVID-19 vaccines
pneumonia shot, pneumonia jab > pneumococcal vaccination
shingles shot, shingles jab > herpes zoster vaccine
tetanus shot, tetanus jab > tetanus toxoid
OTC drugs, OTC meds > nonprescription drugs
keyhole gallbladder surgery > laparoscopic cholecystectomy
gallbladder removal, gallbladder out > cholecystectomy
lap appy > laparoscopic appendectomy
appendix removal, appendix out > appendectomy
ex lap, ex-lap > exploratory laparotomy
keyhole surgery > minimally invasive surgery
whipple procedure, whipple operation > pancreaticoduodenectomy
obesity surgery > bariatric surgery
gastric sleeve > sleeve gastrectomy
spleen removal > splenectomy
kidney removal > nephrectomy
thyroid removal > thyroidectomy
prostate removal > prostatectomy
womb removal > hysterectomy
ovary removal, ovaries removed > oophorectomy
tonsil removal, tonsils out > tonsillectomy
breast removal > mastectomy
SLNB > sentinel lymph node biopsy
ALND > axillary lymph node dissection
shoulder scope > shoulder arthroscopy
partial knee replacement, UKA > unicompartmental knee arthroplasty
ACLR, ACL recon > anterior cruciate ligament reconstruction
ORIF > open reduction and internal fixation
ex-fix, ex fix > external fixators
IM nail, IM nailing > intramedullary nailing
ACDF > anterior cervical discectomy and fusion
BKA > below-knee amputation
trach, trachy > tracheostomy
cric > cricothyrotomy
breathing tube, ET tube > endotracheal tube
LMA > laryngeal mask airway
vented, on the vent, on a ventilator > mechanical ventilation
breathing machine > mechanical ventilators
proning, proned > prone position
BVM > bag-mask ventilation
PICC, PICC line, PICCs > peripherally inserted central catheter
art line, a-line, arterial line > arterial catheter
peripheral IV, PIVC, IV cannula > peripheral intravenous catheter
IO access, IO line > intraosseous access
swan-ganz, PA catheter > pulmonary artery catheter
NG tube, NGT, ryles tube > nasogastric tube
PEG tube, g-tube > percutaneous endoscopic gastrostomy
tube feeds, tube feed > enteral nutrition
chest drain, chest drains > chest tubes
pleural tap > thoracentesis
Bell's > Bell palsy
heparin drip > unfractionated heparin
ascitic tap, belly tap > paracentesis
joint tap > arthrocentesis
I&D > incision and drainage
wound vac, NPWT > negative-pressure wound therapy
stitches > sutures
skin glue > tissue adhesives
heart cath, cardiac cath > cardiac catheterization
SAVR > surgical aortic valve replacement
IABP, balloon pump > intra-aortic balloon pumping
LAAO > left atrial appendage closure
EVAR > endovascular aneurysm repair
IVC filter > vena cava filters
clot retrieval > thrombectomy
TED stockings, TED hose, support stockings > compression stockings
CRRT > continuous renal replacement therapy
PLEX > plasma exchange
TURBT > transurethral resection of bladder
ESWL > lithotripsy
PCNL > percutaneous nephrolithotomy
VBAC > vaginal birth after cesarean
TOLAC > trial of labor after cesarean
ventouse > vacuum extraction
membrane sweep, stretch and sweep > membrane sweeping
cervical stitch > cervical cerclage
D&C > dilatation and curettage
tubes tied > tubal sterilization
contraceptive coil > intrauterine devices
ICSI > intracytoplasmic sperm injections
egg freezing > oocyte cryopreservation
phaco > phacoemulsification
pulling a tooth, tooth pulled > tooth extraction
radiation treatment > radiotherapy
SBRT, SABR > stereotactic body radiotherapy
poo transplant, poop transplant > fecal microbiota transplantation
rehab > rehabilitation
prehab > prehabilitation
kegels > pelvic floor muscle training
being put under, going under anesthesia > general anesthesia
trop, trops > troponin
hs-trop, hs-cTn, hsTn > high-sensitivity troponin
procal > procalcitonin
Hgb, Hb > hemoglobin
crit > hematocrit
white count, WBC count, WCC > leukocyte count
plts > blood platelets
retic count, retics > reticulocyte count
coags > blood coagulation tests
aPTT, PTT > partial thromboplastin time
TEG > thrombelastography
alk phos > alkaline phosphatase
bili > bilirubin
TFTs > thyroid function tests
PTH > parathyroid hormone
lytes > electrolytes
creat > creatinine
CrCl > creatinine clearance
UACR > urine albumin-to-creatinine ratio
FENa > fractional excretion of sodium
ABG, ABGs > blood gas analysis
VBG > venous blood gas
sats, O2 sat, O2 sats, SpO2 > oxygen saturation
pulse ox > oximetry
EtCO2 > end-tidal carbon dioxide
trigs > triglycerides
TSAT > transferrin saturation
utox, urine tox > urine drug screening
fecal calpro, calpro > fecal calprotectin
heart ultrasound, cardiac echo > echocardiography
chest film > chest radiograph
CCTA > coronary computed tomography angiography
LDCT > low-dose computed tomography
V/Q scan, VQ scan > ventilation-perfusion scan
bone density scan > dual-energy x-ray absorptiometry
bedside ultrasound > point-of-care ultrasound
mammo > mammography
upper scope > esophagogastroduodenoscopy
flex sig > sigmoidoscopy
pill camera, pill cam > capsule endoscopy
bronch > bronchoscopy
cysto > cystoscopy
FNA, FNAC > fine-needle biopsy
breathing tests > pulmonary function tests
peak flow, PEFR > peak expiratory flow rate
6MWT > six-minute walk test
ABPM > ambulatory blood pressure monitoring
GCS score > glasgow coma scale
MMSE, mini-mental > mini-mental state examination
MoCA > montreal cognitive assessment
NIPT > noninvasive prenatal testing
ctDNA > circulating tumor DNA
low serum sodium > hyponatremia
high serum sodium > hypernatremia
low serum potassium, low K, hypoK > hypokalemia
high serum potassium, high K, hyperK > hyperkalemia
low mag, hypomag > hypomagnesemia
low platelets, low platelet count > thrombocytopenia
low white count > leukopenia
high white count > leukocytosis
low neutrophils > neutropenia
low albumin > hypoalbuminemia
high uric acid > hyperuricemia
high triglycerides > hypertriglyceridemia
aflutter, a-flutter > atrial flutter
NSVT > nonsustained ventricular tachycardia
PSVT > paroxysmal supraventricular tachycardia
AVNRT > atrioventricular nodal reentry tachycardia
PVCs > premature ventricular contractions
WPW > wolff-parkinson-white syndrome
LBBB > left bundle branch block
RBBB > right bundle branch block
LQTS > long QT syndrome
TdP, torsades > torsades de pointes
NSTE-ACS > non-ST-elevation acute coronary syndrome
MINOCA > myocardial infarction with nonobstructive coronary arteries
HFmrEF > heart failure with mildly reduced ejection fraction
HCM > hypertrophic cardiomyopathy
HOCM > hypertrophic obstructive cardiomyopathy
ARVC > arrhythmogenic right ventricular dysplasia
ATTR-CM > transthyretin amyloid cardiomyopathy
IHCA > in-hospital cardiac arrest
PFO > patent foramen ovale
VSD > ventricular septal defect
triple A > abdominal aortic aneurysm
CLTI > chronic limb-threatening ischemia
CTEPH > chronic thromboembolic pulmonary hypertension
pulm HTN > pulmonary hypertension
POTS > postural orthostatic tachycardia syndrome
COAD > chronic obstructive pulmonary disease
ABPA > allergic bronchopulmonary aspergillosis
PJP > pneumocystis pneumonia
LTBI > latent tuberculosis
MDR-TB > multidrug-resistant tuberculosis
NTM > nontuberculous mycobacteria
MSSA > methicillin-susceptible staphylococcus aureus
staph aureus > staphylococcus aureus
VRE > vancomycin-resistant enterococci
ESBL > extended-spectrum beta-lactamase
group A strep > streptococcus pyogenes
CMV infection > cytomegalovirus infections
EBV > epstein-barr virus
VZV > varicella-zoster virus
hep A > hepatitis A
HBV > hepatitis B virus
HCV > hepatitis C virus
CAUTI > catheter-associated urinary tract infection
CLABSI > central line-associated bloodstream infection
CRBSI > catheter-related bloodstream infection
SSTI, SSTIs > skin and soft tissue infections
PJI > periprosthetic joint infection
FUO, PUO > fever of unknown origin
PASC, long-haul covid > post-acute COVID-19 syndrome
MIS-C, PIMS-TS > multisystem inflammatory syndrome in children
pyelo > pyelonephritis
ADPKD > autosomal dominant polycystic kidney
FSGS > focal segmental glomerulosclerosis
IgAN > IgA nephropathy
rhabdo > rhabdomyolysis
SUI > stress urinary incontinence
VUR > vesico-ureteral reflux
LADA > latent autoimmune diabetes in adults
SIADH > inappropriate ADH syndrome
PHPT > primary hyperparathyroidism
pheo > pheochromocytoma
HeFH > heterozygous familial hypercholesterolemia
alc hep > alcoholic hepatitis
ACLF > acute-on-chronic liver failure
DILI > drug-induced liver injury
PBC > primary biliary cirrhosis
IBS-C > constipation-predominant irritable bowel syndrome
IBS-D > irritable bowel syndrome with diarrhea
SIBO > small intestinal bacterial overgrowth
EoE > eosinophilic esophagitis
upper GI bleed > upper gastrointestinal bleeding
LGIB, lower GI bleed > lower gastrointestinal bleeding
SBO > small bowel obstruction
CBD stones > choledocholithiasis
LVO > large vessel occlusion
cSDH > chronic subdural hematoma
CVST > intracranial sinus thrombosis
IIH > pseudotumor cerebri
iNPH > idiopathic normal pressure hydrocephalus
RRMS > relapsing-remitting multiple sclerosis
PPMS > primary progressive multiple sclerosis
SPMS > secondary progressive multiple sclerosis
NMOSD > neuromyelitis optica
CIDP > chronic inflammatory demyelinating polyradiculoneuropathy
MND > motor neuron disease
DLB > lewy body disease
BPSD > behavioral and psychological symptoms of dementia
SUDEP > sudden unexpected death in epilepsy
PNES > psychogenic nonepileptic seizures
CRPS > complex regional pain syndrome
PDPH, spinal headache > post-dural puncture headache
CIPN > chemotherapy-induced peripheral neuropathy
TRD > treatment-resistant depressive disorder
PMDD > premenstrual dysphoric disorder
NSSI > nonsuicidal self-injury
ARFID > avoidant restrictive food intake disorder
axSpA > axial spondyloarthritis
ank spond > ankylosing spondylitis
EGPA > churg-strauss syndrome
APLS > antiphospholipid syndrome
CPPD > calcium pyrophosphate deposition disease
fibro > fibromyalgia
CLBP > chronic low back pain
DDH > developmental dysplasia of the hip
SCFE, SUFE > slipped capital femoral epiphyses
DOMS > delayed onset muscle soreness
MRONJ > medication-related osteonecrosis of the jaw
HUS > hemolytic-uremic syndrome
AIHA > autoimmune hemolytic anemia
PNH > paroxysmal hemoglobinuria
VWD > von willebrand diseases
HLH > hemophagocytic lymphohistiocytosis
sickle crisis, sickle cell crisis > vaso-occlusive crisis
TRALI > transfusion-related acute lung injury
DLBCL > diffuse large B-cell lymphoma
MGUS > monoclonal gammopathy of undetermined significance
TNBC > triple-negative breast cancer
mCRPC > metastatic castration-resistant prostate cancer
NMIBC > non-muscle invasive bladder neoplasms
HNSCC > squamous cell carcinoma of head and neck
PDAC > pancreatic ductal carcinoma
rodent ulcer > basal cell carcinoma
brain mets > brain metastases
bone mets > bone metastases
liver mets > liver metastases
CINV > chemotherapy-induced nausea and vomiting
irAEs > immune-related adverse events
neutropenic fever > febrile neutropenia
PPROM > preterm premature rupture of membranes
IUGR, FGR > fetal growth restriction
chorio > chorioamnionitis
OHSS > ovarian hyperstimulation syndrome
AUB > abnormal uterine bleeding
HIE > hypoxic-ischemic encephalopathy
ROP > retinopathy of prematurity
PPHN > persistent pulmonary hypertension of the newborn
NOWS > neonatal abstinence syndrome
BRUE > brief resolved unexplained event
FASD > fetal alcohol spectrum disorders
CMPA > cow's milk allergy
SNHL > sensorineural hearing loss
CRSwNP > chronic rhinosinusitis with nasal polyps
wet AMD, nAMD > wet macular degeneration
POAG > open-angle glaucoma
CRVO > central retinal vein occlusion
CRAO > central retinal artery occlusion
SJS > stevens-johnson syndrome
seb derm > seborrheic dermatitis
Barrett's > Barrett's esophagus
Raynaud's > Raynaud's phenomenon
Hashimoto's > Hashimoto's thyroiditis
Sjögren's, Sjogren's > Sjogren's syndrome
Dupuytren's > Dupuytren's contracture
Tourette's > Tourette syndrome
Meniere's > Meniere's disease
Addison's > Addison's disease
Asherman's > intrauterine adhesions
molluscum > molluscum contagiosum
myasthenia > myasthenia gravis
polymyalgia > polymyalgia rheumatica
phenobarb > phenobarbital
GIST > gastrointestinal stromal tumor
MRCP > magnetic resonance cholangiopancreatography
TACE > transarterial chemoembolization
FeNO > exhaled nitric oxide
IJ > internal jugular
PCP pneumonia > pneumocystis pneumonia
JVP > jugular venous pressure
S3 gallop > third heart sound`;
