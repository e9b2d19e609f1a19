/** Outcomes, complaints, people and habits as they are spoken of. */
export const EVERYDAY = `
die, passing away > death
risk of dying, chance of dying > mortality
dying in hospital, dying in the hospital, die in hospital > in-hospital mortality
dying from any cause, dying of any cause, death from any cause > all-cause mortality
dying early, dying prematurely > premature mortality
dying suddenly, dropping dead > sudden death
dying at home, die at home > home death
dying from heart disease, dying of heart disease > cardiac death
dying from cancer, dying of cancer > cancer mortality
dying in childbirth > maternal mortality
staying alive, stay alive > survival
surviving to discharge, leaving hospital alive, leaving the hospital alive > survival to hospital discharge
being admitted, ending up in hospital, end up in the hospital, ending up in the hospital, end up in hospital > hospitalization
being readmitted, getting readmitted, ending up back in hospital, coming back to hospital > readmission
time in hospital, time in the hospital, days in hospital, days in the hospital > hospital stay
going home the same day, go home the same day > same-day discharge
ending up in the ICU, ending up in intensive care, needing intensive care, needing the ICU > ICU admission
time in the ICU, days in the ICU, time in intensive care > ICU length of stay
ending up in a nursing home, going into a nursing home, going into a care home > nursing home admission
trips to the ER, ER visits, A&E attendances, A&E visits > emergency department visits
leaving AMA, signing out AMA > discharge against medical advice
needing surgery, needing an operation, need an operation > surgery
needing another operation, needing more surgery, redo surgery, going back to theatre, going back to the OR > reoperation
needing a transfusion, needing blood, getting transfused > blood transfusion
needing dialysis, ending up on dialysis, going on dialysis > dialysis
needing a ventilator, ending up on a ventilator > mechanical ventilation
being intubated, getting intubated, getting tubed, needing a breathing tube > intubation
being reintubated, getting reintubated > reintubation
coming off the ventilator, getting off the vent, getting off the ventilator, vent weaning > ventilator weaning
time on the ventilator, time on the vent, vent days > duration of mechanical ventilation
needing oxygen > oxygen requirement
losing a leg, lose a leg > leg amputation
losing a limb > amputation
saving the limb, saving the leg > limb salvage
getting pregnant, get pregnant, falling pregnant, becoming pregnant > pregnancy
time to conceive, time to get pregnant > time-to-pregnancy
trouble conceiving, trouble getting pregnant, difficulty conceiving > infertility
miscarrying, miscarry > miscarriage
losing the pregnancy > pregnancy loss
repeated miscarriages > recurrent miscarriage
giving birth, give birth > childbirth
being born early, being born too soon, delivering early, giving birth early > preterm birth
going into labor early, going into labour early > preterm labor
take-home baby rate > live birth rate
tearing during birth, tearing in childbirth, tearing during delivery > perineal laceration
bleeding after birth, bleeding after delivery, bleeding after childbirth > postpartum hemorrhage
throwing up, throw up, barfing > vomiting
feeling queasy, feeling nauseous, feeling nauseated > nausea
throwing up blood, vomiting blood > hematemesis
coughing up blood, coughing blood > hemoptysis
coming back, come back > recurrence
going away on its own, clearing up on its own, resolving on its own > spontaneous remission
flaring up, flare-ups, flare up > flare
tumor shrinkage, shrinking the tumor, shrinking the tumour > tumor regression
breaking a hip, break a hip > hip fracture
breaking a bone, breaking bones > fracture
bone knitting, bones knitting > fracture healing
falling over, taking a fall, having a fall > accidental falls
getting back to work, going back to work, get back to work, back at work > return to work
getting back to sport, getting back to sports, getting back to play > return to sport
getting back to normal activities > return to normal activities
time off work, days off work, missing work > sick leave
missing school, days off school > school absenteeism
getting out of bed early, getting up and walking early > early mobilization
losing weight, lose weight, shedding pounds, slimming down > weight loss
gaining weight, putting on weight, put on weight, gain weight > weight gain
keeping weight off, keeping the weight off > weight loss maintenance
putting weight back on, regaining weight > weight regain
losing muscle > muscle loss
giving up smoking, kicking cigarettes > smoking cessation
staying sober, quitting drinking, giving up alcohol > alcohol abstinence
overdosing, ODing > overdose
getting hooked, getting addicted, becoming addicted > dependence
killing themselves, taking their own life, taking their own lives > suicide
trying to kill themselves > suicide attempt
thoughts of suicide, thinking about suicide, feeling suicidal > suicidal ideation
hurting themselves, harming themselves, self-harming > self-harm
sticking to treatment, sticking with treatment > treatment adherence
taking their pills, taking their meds, taking meds as prescribed > medication adherence
skipping doses, missing doses > medication nonadherence
stopping treatment, coming off treatment > treatment cessation
no-shows, missing appointments > no-show patients
time to fall asleep > sleep latency
waking at night, waking up at night > nocturnal awakenings
waking up during surgery, awareness under anesthesia > intraoperative awareness
waking up agitated > emergence agitation
confusion after surgery > postoperative delirium
pain after surgery > postoperative pain
sickness after surgery, post-op nausea and vomiting > postoperative nausea and vomiting
complications after surgery, post-op complications, postop complications > postoperative complications
wound opening up, wound coming apart, wound splitting open > surgical wound dehiscence
post-op wound infection, postop wound infection > surgical site infection
bleeding again, bleed again, re-bleed, rebleed > rebleeding
bleeding out, bleed out > exsanguination
stopping the bleeding, stop the bleeding > hemostasis
major bleed, major bleeds > major bleeding
going blind, go blind > blindness
losing sight, losing vision, sight loss > vision loss
going deaf, losing hearing > hearing loss
going bald, losing hair, hair falling out > alopecia
losing teeth, teeth falling out > tooth loss
passing out, pass out, fainting spells > syncope
passing a stone, passing the stone, pass the stone > stone expulsion
passing gas, passing wind > flatulence
getting infected, catching an infection > infection
passing it on, spreading to others > transmission
catching covid, getting covid > COVID-19
catching HIV, getting HIV > HIV infection
passing it to the baby > mother-to-child transmission
another stroke, second stroke, repeat stroke > recurrent stroke
another heart attack, second heart attack > reinfarction
heart stopping > cardiac arrest
getting a pulse back, ROSC > return of spontaneous circulation
stent clotting, clotted stent > stent thrombosis
re-narrowing, renarrowing > restenosis
rejecting the transplant, rejecting the organ > graft rejection
staying seizure-free, being seizure-free > seizure freedom
desatting, desats > desaturation
being able to walk, ability to walk > ambulation
staying independent > functional independence
memory getting worse > memory decline
mental decline > cognitive decline
doing well at school, school grades > academic achievement
saving money, save money > cost savings
value for money > cost-effectiveness
burning out, burned out, burnt out > burnout
missed diagnoses, missing the diagnosis > missed diagnosis
wrong diagnosis > misdiagnosis
being sued, getting sued > malpractice claims
tummy ache, tummy pain > abdominal pain
the runs, loose motions, runny poo > diarrhea
poo, poop > feces
pooping, pooing, opening bowels > defecation
weeing > micturition
blood in the urine, blood in urine, peeing blood > hematuria
protein in the urine, protein in urine, spilling protein > proteinuria
painful urination, burning on urination, pain when peeing > dysuria
peeing at night, getting up at night to pee > nocturia
leaking urine, bladder leaks, urine leaks > urinary incontinence
wetting the bed, wet the bed > nocturnal enuresis
unable to pee, can't pee > urinary retention
water infection, waterworks infection > urinary tract infection
kidney infection, kidney infections > pyelonephritis
big prostate > prostatic hyperplasia
twisted testicle > spermatic cord torsion
erection problems, trouble getting an erection > erectile dysfunction
sex drive > libido
low sperm count > oligozoospermia
low T > low testosterone
painful sex, pain during sex > dyspareunia
period cramps > dysmenorrhea
irregular periods > irregular menstruation
absent periods, no periods > amenorrhea
first period > menarche
change of life > menopause
oral thrush, mouth thrush > oral candidiasis
dropped womb, prolapsed womb > uterine prolapse
womb cancer > endometrial cancer
twisted ovary > ovarian torsion
waters breaking, water breaking > rupture of membranes
pregnancy diabetes, diabetes of pregnancy > gestational diabetes
depression after childbirth > postpartum depression
baby blues > postpartum blues
small baby, small babies, smaller baby, smaller babies > low birth weight
early baby, early babies > preterm birth
big baby, big babies > fetal macrosomia
breech baby, breech babies > breech presentation
nappy rash > diaper rash
tongue tied > ankyloglossia
flat head syndrome > nonsynostotic plagiocephaly
fever fits, fever seizures, febrile fits > febrile convulsions
epileptic fits, epileptic fit > seizures
slapped cheek, slapped cheek syndrome > erythema infectiosum
swimmer's ear, outer ear infection > otitis externa
burst eardrum, ruptured eardrum > tympanic membrane perforation
ringing in the ears, ringing ears > tinnitus
ear wax > cerumen
hard of hearing > hearing loss
bloody nose > epistaxis
runny nose > rhinorrhea
stuffy nose, blocked nose > nasal congestion
loss of smell, losing sense of smell > anosmia
loss of taste > ageusia
trouble swallowing, difficulty swallowing, swallowing problems > dysphagia
painful swallowing > odynophagia
hoarse voice > hoarseness
drooling > sialorrhea
dental cavities > dental caries
gum disease > periodontal disease
bleeding gums > gingival hemorrhage
teeth grinding, grinding teeth > bruxism
lazy eye > amblyopia
short-sightedness, short sight, nearsighted > myopia
long-sightedness, long sight, farsighted > hyperopia
droopy eyelid, drooping eyelid > blepharoptosis
scratched cornea > corneal abrasion
seeing double > diplopia
blocked tear duct > lacrimal duct obstruction
short of breath, out of breath, breathless > dyspnea
chest cold > acute bronchitis
phlegm > sputum
fluid around the lung, fluid around the lungs > pleural effusion
water on the lungs, fluid in the lungs > pulmonary edema
lung clot, lung clots, clot in the lung, blood clot in the lung > pulmonary embolism
leg clot, leg clots, clot in the leg > venous thrombosis
lung scarring > pulmonary fibrosis
asthma flare > asthma exacerbation
COPD flare, COPD flares > COPD exacerbation
gout attack, gout attacks > acute gout
abnormal heart rhythm > arrhythmia
fast heart rate, rapid heartbeat > tachycardia
slow heart rate, slow pulse > bradycardia
fluid around the heart > pericardial effusion
broken heart syndrome > takotsubo cardiomyopathy
leaky mitral valve > mitral regurgitation
leaky aortic valve > aortic regurgitation
narrowed aortic valve, tight aortic valve > aortic valve stenosis
head bleed, bleeding in the brain > intracranial hemorrhage
brain swelling > brain edema
water on the brain > hydrocephalus
pins and needles > paresthesia
slurred speech > dysarthria
facial droop > facial paralysis
can't sleep > insomnia
feeling tired > fatigue
the DTs > alcohol withdrawal delirium
hearing voices > auditory hallucinations
winter depression, winter blues > seasonal affective disorder
chemo brain, chemobrain > chemotherapy-related cognitive impairment
tummy bug > gastroenteritis
belching > eructation
stomach bleed, stomach bleeding > gastric hemorrhage
gut bleeding > gastrointestinal bleeding
black stools, tarry stools > melena
blocked bowel, bowel blockage > intestinal obstruction
burst appendix, ruptured appendix > perforated appendicitis
inflamed gallbladder, hot gallbladder > cholecystitis
groin hernia > inguinal hernia
enlarged spleen > splenomegaly
enlarged liver > hepatomegaly
swollen glands, swollen lymph nodes > lymphadenopathy
low thyroid > hypothyroidism
hypos, low sugars > hypoglycemia
high sugars > hyperglycemia
borderline diabetes > prediabetes
toddler, preschooler > child
toddlers, preschoolers > children
belly fat, tummy fat > abdominal fat
flesh-eating disease, nec fasc > necrotizing fasciitis
bone infection > osteomyelitis
infected joint, septic joint > septic arthritis
thinning bones, bone thinning > osteoporosis
wear-and-tear arthritis > osteoarthritis
achy joints, aching joints > joint pain
aching muscles, sore muscles > myalgia
slipped disk, ruptured disc > disc herniation
bad back, sore back > back pain
wry neck > torticollis
dislocated shoulder > shoulder dislocation
torn rotator cuff, cuff tear > rotator cuff tear
golfer's elbow > medial epicondylitis
pulled elbow, nursemaid's elbow > radial head subluxation
broken wrist > wrist fracture
broken collarbone > clavicle fracture
broken ribs, cracked rib, broken rib > rib fractures
broken ankle > ankle fractures
broken nose > nasal fracture
broken jaw > jaw fracture
fractured NOF, NOF fracture, neck of femur fracture > hip fractures
torn ACL, ACL tear, ACL rupture > anterior cruciate ligament injuries
torn meniscus > tibial meniscus injuries
runner's knee > patellofemoral pain syndrome
jumper's knee > patellar tendinopathy
twisted ankle, rolled ankle > ankle sprain
pulled hamstring > hamstring strain
torn achilles > achilles tendon rupture
flat feet > flatfoot
ingrowing toenail > ingrown nails
jock itch > tinea cruris
itchy skin, itchiness > itch
dry skin > xerosis
excessive sweating > hyperhidrosis
stretch marks > striae distensae
male pattern baldness > androgenetic alopecia
spider veins, thread veins > telangiectasia
the clap > gonorrhea
nits, head lice > lice infestations
threadworms, pinworms > enterobiasis
travel sickness > motion sickness
the bends > decompression sickness
car crash, car accident, car crashes, MVC > traffic accidents
GSW, bullet wound > gunshot wounds
newborn babies, newborn baby > neonates
preemies, premies, prem babies > preterm infants
micropreemies, micro-preemies > extremely preterm infants
VLBW > very low birth weight
ELBW > extremely low birth weight
schoolkids, school kids > schoolchildren
over-80s, over 80s > aged 80 and over
frail old people, frail seniors > frail elderly
expectant mothers, moms-to-be, mums-to-be, pregnant moms > pregnant women
new moms, new mums, new mothers > postpartum women
first-time moms, first-time mums, first-time mothers, primips > nulliparous women
nullips > nulliparous women
multips > multiparous women
nursing mothers, nursing moms, breastfeeding moms > lactating women
women after menopause, women past menopause > postmenopausal women
women of childbearing age > women of reproductive age
transplant patients > transplant recipients
weak immune system, weakened immune system > immunocompromised host
dying patients > terminally ill
bedbound, bed-bound > bedridden persons
housebound > homebound persons
wheelchair-bound > wheelchair users
care home residents > nursing home residents
old people's home > nursing homes
carers, carer > caregivers
rough sleepers, unhoused people > homeless persons
inmates, people in prison > prisoners
IVDU, IVDA, IV drug use > intravenous substance abuse
PWID, IV drug users > people who inject drugs
PLWHA > people living with HIV
trans people > transgender persons
ex-smokers, people who quit smoking > former smokers
frequent flyers > frequent users
HCWs, healthcare staff > health personnel
night workers > night shift workers
working nights, night shifts > night shift work
desk workers > office workers
day surgery, day-case surgery > ambulatory surgery
casualty department > emergency department
PICU > pediatric intensive care unit
video visits, virtual visits > telemedicine
drinking alcohol, boozing > alcohol consumption
heavy drinking > heavy alcohol consumption
teetotalers, teetotallers, non-drinkers > abstainers
vape pens > e-cigarettes
ciggies, cigs > cigarettes
secondhand smoke, second-hand smoke > passive smoking
shisha, hookah > water pipe smoking
weed, ganja > marijuana
smoking pot, smoking weed > marijuana smoking
CBD oil > cannabidiol
crystal meth > methamphetamine
molly, ecstasy > MDMA
magic mushrooms, shrooms > psilocybin
needle exchange > needle-exchange programs
fizzy drinks, soda pop > soft drinks
sugary drinks, sugary beverages > sugar-sweetened beverages
diet soda, diet drinks > artificially sweetened beverages
sugar substitutes > artificial sweeteners
drinking coffee > coffee intake
drinking tea > tea consumption
decaf > decaffeinated coffee
eating eggs > egg consumption
eating fish > fish consumption
eating nuts > nut consumption
eating red meat > red meat consumption
fruit and veg, fruits and veggies > fruits and vegetables
veggies > vegetables
oily fish > fatty fish
roughage > dietary fiber
carbs > carbohydrates
low-carb > low-carbohydrate diet
keto > ketogenic diet
paleo, paleo diet > paleolithic diet
med diet > mediterranean diet
cutting salt, cutting down on salt, eating less salt > sodium restriction
cutting calories > caloric restriction
skipping breakfast > breakfast skipping
yo-yo dieting > weight cycling
omega-3s, omega 3s > omega-3 fatty acids
UPFs > ultra-processed foods
baby formula, formula milk > infant formula
breastmilk > breast milk
starting solids > complementary feeding
co-sleeping in bed, sharing a bed with the baby > bed sharing
skin-to-skin > skin-to-skin contact
working out, workouts > exercise
lifting weights > resistance training
steps a day, steps per day > daily steps
sitting too much, too much sitting > sedentary behavior
being inactive, lack of exercise > physical inactivity
lack of sleep, not enough sleep > sleep deprivation
napping, naps > daytime napping
watching TV, TV time > television viewing
mobile phones, cellphones > mobile phone
tanning beds, sunbeds, sunbed > indoor tanning
sun cream, sunblock, suncream > sunscreening agents
ice baths, ice bath, cold plunge > cold water immersion
washing hands, washing your hands > handwashing
hand gel, alcohol gel > hand sanitizers
brushing teeth > toothbrushing
long-haul flights, long flights > long-distance air travel
unprotected sex > unsafe sex
feeling lonely > loneliness
being bullied > bullying victimization
mag > magnesium
IV mag > intravenous magnesium
dig toxicity > digoxin toxicity
get admitted, getting admitted, be admitted > hospitalization
live longer, living longer, lives longer > survival
sleep better, sleeping better > sleep quality
cirrhotics > cirrhosis
epileptics > epilepsy
schizophrenics > schizophrenia
sicklers > sickle cell disease
pred > prednisone
gay men > men who have sex with men
remote monitoring > telemonitoring
bubble echo, bubble study > contrast echocardiography
small-for-dates, small for dates > small for gestational age
venous clots > venous thromboembolism
IUI > intrauterine insemination
CVVH > continuous venovenous hemofiltration
EBUS > endobronchial ultrasound
caudal block > caudal anesthesia
recur, recurs, recurring, happen again, comes back > recurrence
survive, survives > survival
heal, heals > healing
recover, recovers > recovery
regress, regresses > regression
being hospitalized, getting hospitalized > hospitalization
impotent > erectile dysfunction
incontinent > incontinence
suicidal thoughts > suicidal ideation
waiting it out, wait and see, leaving it alone > watchful waiting
over-60s, over-65s, over-70s, over-75s, over 65s, old people, old folks > elderly
under-fives, under-5s > preschool children
preterms > preterm infants
the combined pill > combined oral contraceptives
IV contrast > intravenous contrast media
reflux disease > gastroesophageal reflux disease
ureteric stones, ureteric stone > ureteral stones
going gluten-free > gluten-free diet
cutting back on salt, cut back on salt, less salt > sodium restriction
memory problems, memory trouble > cognitive impairment
sugary soft drinks, sugary soda > sugar-sweetened beverages
rid of H. pylori, rid of H pylori > Helicobacter pylori eradication`;
