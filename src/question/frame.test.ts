import { expect, test } from 'vitest';
import { builtInKnowledge } from '../app/knowledge.ts';
import { SLOTS } from '../shapes/analysis.ts';
import { understand } from './understand.ts';

const KEYS = { population: 'W', problem: 'D', intervention: 'A', comparator: 'B', outcome: 'O' };

function reading(question: string): string {
  const { asWritten: frame, isYesNo, claim, asks } = understand(question, {}, builtInKnowledge());
  const slots = SLOTS.filter((slot) => frame[slot].length > 0).map(
    (slot) => `${KEYS[slot]}=${frame[slot].map(({ text }) => text).join('|')}`,
  );
  return [...slots, isYesNo ? `${asks}:${claim ?? 'yes-no'}` : asks].join('; ');
}

const rows = (table: string) =>
  table
    .trim()
    .split('\n')
    .map((line) => line.split('=>').map((cell) => cell.trim()));

const AF = 'D=atrial fibrillation; A=apixaban; B=warfarin; O=stroke';

test.each([
  ...rows(`
    Does apixaban reduce stroke compared with warfarin in atrial fibrillation?
    In atrial fibrillation, does apixaban lower the risk of stroke vs warfarin?
    in patients with atrial fibrillation does apixaban cut stroke versus warfarin
    Compared with warfarin, does apixaban prevent stroke in people with atrial fibrillation?
    In atrial fibrillation, compared to warfarin, can apixaban really decrease stroke?
    Does apixaban, compared with warfarin, reduce the incidence of stroke in atrial fibrillation?
    Does apixaban (vs warfarin) reduce stroke in atrial fibrillation?
    Does apixaban reduce stroke in atrial fibrillation when compared to warfarin?
    Does apixaban reduce stroke more than warfarin does in atrial fibrillation?
    Does apixaban prevent stroke better than warfarin for patients who have atrial fibrillation?
    Does using apixaban instead of warfarin reduce stroke in atrial fibrillation?
    Will treatment with apixaban rather than warfarin help prevent stroke in atrial fibrillation?
    Does apixaban lead to less stroke than warfarin in atrial fibrillation?
    Does apixaban result in a lower rate of stroke relative to warfarin in atrial fibrillation?
    Is apixaban associated with a reduced risk of stroke compared with warfarin in atrial fibrillation?
    Is apixaban better than warfarin at preventing stroke in atrial fibrillation?
    Is apixaban superior to warfarin in reducing stroke among patients with atrial fibrillation?
    Is apixaban more effective at preventing stroke than warfarin in atrial fibrillation?
    Does apixaban outperform warfarin for preventing stroke in atrial fibrillation?
    Is stroke less common with apixaban than with warfarin in atrial fibrillation?
    Is the risk of stroke lower on apixaban than on warfarin in atrial fibrillation?
    Is the risk of stroke in atrial fibrillation lower with apixaban vs warfarin?
    Is the risk of stroke with apixaban lower than with warfarin in atrial fibrillation?
    Is stroke reduced by apixaban compared with warfarin in atrial fibrillation?
    Does stroke occur less often with apixaban than warfarin in atrial fibrillation?
    Is there less stroke with apixaban than warfarin in atrial fibrillation?
    Is stroke less likely in patients with atrial fibrillation given apixaban than in those given warfarin?
    Do patients with atrial fibrillation on apixaban have less stroke than those on warfarin?
    Are patients taking apixaban for atrial fibrillation less likely to have a stroke than those taking warfarin?
    Are pts on apixaban less likely to suffer stroke than on warfarin in atrial fibrillation?
    Is apixaban less likely than warfarin to lead to stroke in atrial fibrillation?
    Does apixaban make stroke less likely than warfarin in atrial fibrillation?
    apixaban vs warfarin in atrial fibrillation: less stroke?
    apixaban vs warfarin for atrial fibrillation - does it reduce stroke?
    Atrial fibrillation: does apixaban reduce stroke over warfarin?
    atrial fibrillation, apixaban vs warfarin: is stroke less frequent?
    less stroke with apixaban than warfarin in atrial fibrillation?
    Any evidence that apixaban reduces stroke vs warfarin in atrial fibrillation?
    I wonder whether apixaban lowers stroke against warfarin in atrial fibrillation.
    Has apixaban been shown to reduce stroke compared with warfarin in atrial fibrillation?
    With apixaban vs warfarin, is stroke less common in atrial fibrillation?
    Should I use apixaban rather than warfarin to prevent stroke in atrial fibrillation?
    Does switching from warfarin to apixaban reduce stroke in atrial fibrillation?
    Does stroke go down with apixaban compared with warfarin in atrial fibrillation?
    My patient has atrial fibrillation. Does apixaban reduce stroke compared with warfarin?
  `).map(([question]) => [question, `${AF}; effect:decreases`]),
  ...rows(`
    What is the effect of apixaban on stroke, compared with warfarin, in atrial fibrillation?
    What effect does apixaban have on stroke vs warfarin in atrial fibrillation?
    What's the impact of apixaban versus warfarin on stroke in atrial fibrillation?
    Effect of apixaban vs warfarin on stroke in atrial fibrillation
    What does apixaban do to stroke compared with warfarin in atrial fibrillation?
    How does apixaban affect stroke compared with warfarin in atrial fibrillation?
    How much does apixaban reduce stroke vs warfarin in atrial fibrillation?
    How does apixaban compare with warfarin for stroke in atrial fibrillation?
    How does apixaban compare to warfarin in terms of stroke in atrial fibrillation?
    How do apixaban and warfarin compare on stroke in atrial fibrillation?
    How does the rate of stroke with apixaban compare with warfarin in atrial fibrillation?
    How does stroke compare between apixaban and warfarin in atrial fibrillation?
    What happens to stroke with apixaban vs warfarin in atrial fibrillation?
    apixaban vs warfarin for stroke in atrial fibrillation?
    apixaban v warfarin for preventing stroke in atrial fibrillation?
    apixaban or warfarin to prevent stroke in atrial fibrillation?
    apixaban vs. warfarin in atrial fibrillation: stroke?
    apixaban vs warfarin in atrial fibrillation - effect on stroke?
    apixaban vs warfarin in atrial fibrillation, what happens to stroke?
    apixaban vs warfarin in atrial fibrillation: which causes less stroke?
    apixaban vs warfarin and stroke in atrial fibrillation?
    stroke with apixaban vs warfarin in atrial fibrillation?
    stroke in atrial fibrillation: apixaban vs warfarin?
    apixaban and stroke in atrial fibrillation, compared with warfarin?
    In atrial fibrillation, apixaban vs warfarin for stroke?
    Which is better for preventing stroke in atrial fibrillation, apixaban or warfarin?
    Which reduces stroke more in atrial fibrillation: apixaban or warfarin?
    Is apixaban or warfarin better for preventing stroke in atrial fibrillation?
    Is stroke higher or lower with apixaban than warfarin in atrial fibrillation?
    Does apixaban increase or decrease stroke compared with warfarin in atrial fibrillation?
    In atrial fibrillation, is the risk of stroke higher, lower, or the same when comparing apixaban to warfarin?
  `).map(([question]) => [question, `${AF}; effect`]),
  ...rows(`
    Is there a difference in stroke between apixaban and warfarin in atrial fibrillation? => ${AF}; effect:differs
    Does stroke differ between apixaban and warfarin in atrial fibrillation? => ${AF}; effect:differs
    Does apixaban make any difference to stroke compared with warfarin in atrial fibrillation? => ${AF}; effect:differs
    Is apixaban as good as warfarin for preventing stroke in atrial fibrillation? => ${AF}; effect:same
    Is apixaban non-inferior to warfarin for stroke in atrial fibrillation? => ${AF}; effect:same
    Does apixaban prevent stroke as well as warfarin in atrial fibrillation? => ${AF}; effect:same
    Is the rate of stroke the same with apixaban as with warfarin in atrial fibrillation? => ${AF}; effect:same
    Does apixaban reduce stroke less than warfarin in atrial fibrillation? => ${AF}; effect:increases
    Is apixaban more likely to cause stroke than warfarin in atrial fibrillation? => ${AF}; effect:increases
    Does apixaban not reduce stroke compared with warfarin in atrial fibrillation? => ${AF}; effect:yes-no
    Doesn't apixaban reduce stroke compared with warfarin in atrial fibrillation? => ${AF}; effect:yes-no
  `),
])('%s', (question, expected) => {
  expect(reading(question).replace('D=Atrial', 'D=atrial')).toBe(expected);
});

test.each(
  rows(`
    do CCBs cut mortality in pts after MI? => D=MI; A=CCBs; O=mortality; effect:decreases
    Does tight glucose control lower mortality in critically ill adults? => W=critically ill adults; A=tight glucose control; O=mortality; effect:decreases
    Does yoga reduce lower back pain? => A=yoga; O=lower back pain; effect:decreases
    Does a lower dose of aspirin cause less bleeding than a higher dose? => A=lower dose of aspirin; B=higher dose; O=bleeding; effect:decreases
    Does vitamin A improve quality of life in children under 5 with measles? => W=children under 5; D=measles; A=vitamin A; O=quality of life; effect:better
    Does adding ezetimibe to a statin lower LDL compared with a statin alone? => A=adding ezetimibe to a statin; B=statin alone; O=LDL; effect:decreases
    Does aspirin plus clopidogrel cause more bleeding than aspirin alone? => A=aspirin plus clopidogrel; B=aspirin alone; O=bleeding; effect:increases
    Do verapamil or diltiazem reduce death and stroke? => A=verapamil|diltiazem; O=death|stroke; effect:decreases
    Does amoxicillin for 5 days cause more relapse than amoxicillin for 10 days in otitis media? => D=otitis media; A=amoxicillin for 5 days; B=amoxicillin for 10 days; O=relapse; effect:increases
    Does oxygen reduce mortality at 30 days vs room air in stroke? => D=stroke; A=oxygen; B=room air; O=mortality at 30 days; effect:decreases
    Does aspirin prevent stroke in adults over 70? => W=adults over 70; A=aspirin; O=stroke; effect:decreases
    Does dapagliflozin reduce hospitalization for heart failure in type 2 diabetes? => D=type 2 diabetes; A=dapagliflozin; O=hospitalization for heart failure; effect:decreases
    Does zinc shorten time to recovery vs no treatment in the common cold? => D=common cold; A=zinc; B=no treatment; O=time to recovery; effect:decreases
    Is the cure rate with azithromycin as good as with doxycycline for chlamydia? => D=chlamydia; A=azithromycin; B=doxycycline; O=cure rate; effect:same
    Is survival longer with zorbatinib than docetaxel in lung cancer? => D=lung cancer; A=zorbatinib; B=docetaxel; O=survival; effect:increases
    Is pain lower after laparoscopic repair than after open repair for hernia? => D=hernia; A=laparoscopic repair; B=open repair; O=pain; effect:decreases
    Do patients with lung cancer live longer on zorbatinib than on docetaxel? => D=lung cancer; A=zorbatinib; B=docetaxel; O=live; effect:increases
    Do more smokers quit with varenicline than with placebo? => W=smokers; A=varenicline; B=placebo; O=quit; effect:increases
    Does varenicline help smokers quit compared with placebo? => W=smokers; A=varenicline; B=placebo; O=quit; effect:increases
    Is weight loss better than exercise for knee osteoarthritis? => D=knee osteoarthritis; A=weight loss; B=exercise; effect:better
    Is the risk of infection at 12 months higher, lower, or the same when comparing prophylaxis for up to 14 weeks to face-to-face advice? => A=prophylaxis for up to 14 weeks; B=face-to-face advice; O=infection at 12 months; effect
    Is moderate to severe anaemia higher, lower, or the same when comparing iron in pregnancy to no iron or placebo? => A=iron in pregnancy; B=no iron|placebo; O=moderate to severe anaemia; effect
    Is smoking a risk factor for psoriasis? => A=smoking; O=psoriasis; effect:increases
    Is gout associated with diuretics? => A=diuretics; O=gout; effect:associated
    Is cough a side effect of lisinopril? => A=lisinopril; O=cough; effect:increases
    Does methylphenidate help children with ADHD? => W=children; D=ADHD; A=methylphenidate; effect:better
    Does acupuncture help low back pain? => D=low back pain; A=acupuncture; effect:better
    Does exercise help pain in osteoarthritis? => D=osteoarthritis; A=exercise; O=pain; effect:better
    Is risperidone effective for irritability in autism? => D=autism; A=risperidone; O=irritability; effect:better
    What is the best treatment for gout in renal failure? => W=renal failure; D=gout; best-treatment
    Does amlodipine lead to edema more often than placebo? => A=amlodipine; B=placebo; O=edema; effect:increases
    Does clomiphene increase pregnancies? => A=clomiphene; O=pregnancies; effect:increases
    Does ibuprofen settle fever compared with paracetamol? => A=ibuprofen; B=paracetamol; O=fever; effect:yes-no
    Does tirzepatide bring HbA1c down more than insulin? => A=tirzepatide; B=insulin; O=HbA1c; effect:decreases
    Does quality of life improve more with exercise than with usual care? => A=exercise; B=usual care; O=quality of life; effect:better
    Do women given oxytocin bleed less than those given misoprostol? => W=women; A=oxytocin; B=misoprostol; O=bleed; effect:decreases
    Is blood pressure better controlled with amlodipine than atenolol? => A=amlodipine; B=atenolol; O=blood pressure; effect:better
    Are infections a bigger problem with tofacitinib than adalimumab? => A=tofacitinib; B=adalimumab; O=infections; effect:increases
    Is there a survival benefit with docetaxel over mitoxantrone? => A=docetaxel; B=mitoxantrone; O=survival; effect:better
    Is there a mortality difference between saline and albumin? => A=saline; B=albumin; O=mortality; effect:differs
    Does iron help fatigue vs placebo in women? => W=women; A=iron; B=placebo; O=fatigue; effect:better
    Is omeprazole better than ranitidine for healing esophagitis? => D=esophagitis; A=omeprazole; B=ranitidine; O=healing; effect:better
    Does breastfeeding protect against otitis media? => A=breastfeeding; O=otitis media; effect:decreases
    How do you treat preterm labor? => D=preterm labor; best-treatment
    heart failure treatment => D=heart failure; best-treatment
    metformin pregnancy safety => W=pregnancy; A=metformin; safety
    Do CAR T cells improve survival? => A=CAR T cells; O=survival; effect:better
    Does heparin to prevent thrombosis improve survival? => A=heparin; O=survival; effect:better
    Does ibuprofen reduce pain as well as edema? => A=ibuprofen; O=pain; effect:decreases
    Are antibiotics effective for otitis media? => D=otitis media; A=antibiotics; effect:better
    How effective is desmopressin for enuresis in children? => W=children; D=enuresis; A=desmopressin; effect
    Is lisinopril safe in pregnancy? => W=pregnancy; A=lisinopril; safety:safe
    Is it safe to take ibuprofen while breastfeeding? => W=breastfeeding; A=ibuprofen; safety:safe
    Cirrhosis: is acetaminophen safe? => D=Cirrhosis; A=acetaminophen; safety:safe
    What are the side effects of amiodarone? => A=amiodarone; safety
    How accurate is ultrasound for diagnosing appendicitis in children? => W=children; D=appendicitis; A=ultrasound; accuracy
    Can D-dimer rule out pulmonary embolism? => D=pulmonary embolism; A=D-dimer; accuracy:accurate
    What is the sensitivity and specificity of MRI for meniscal tears? => D=meniscal tears; A=MRI; accuracy
    What is the best test for gout? => D=gout; accuracy
    What is the best treatment for a child with asthma? => W=child; D=asthma; best-treatment
    How do you treat insomnia in a man taking sertraline? => W=man taking sertraline; D=insomnia; best-treatment
    What is the best way to prevent migraine? => O=migraine; best-treatment
    What causes hypomagnesemia? => D=hypomagnesemia; cause
    What are the risk factors for preeclampsia? => D=preeclampsia; cause
    How common is depression after stroke? => D=stroke; O=depression; frequency
    What is the prognosis of heart failure in the elderly? => W=elderly; D=heart failure; prognosis
    Does cetirizine make you drowsy? => A=cetirizine; O=drowsy; effect:increases
    Does carvedilol keep him out of the hospital? => A=carvedilol; O=hospital; effect:decreases
    Does methylphenidate stunt growth in children? => W=children; A=methylphenidate; O=growth; effect:decreases
    Is rizatriptan better than sumatriptan for getting pain free? => A=rizatriptan; B=sumatriptan; O=pain free; effect:better
    Is celecoxib safer for the stomach than ibuprofen? => A=celecoxib; B=ibuprofen; O=stomach; effect:better
    What is mexiletine? => A=mexiletine; definition
  `),
)('%s', (question, expected) => {
  expect(reading(question)).toBe(expected);
});
