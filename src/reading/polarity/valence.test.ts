import { describe, expect, it } from 'vitest';
import { builtInKnowledge } from '../../app/knowledge.ts';
import { parsePassage } from '../../text/passage.ts';
import { rangeOf } from '../../text/tokens.ts';
import { isComposite, isSurrogate, outcomeRank } from './outcome-kind.ts';
import { valence } from './valence.ts';

const knowledge = builtInKnowledge();

/** An outcome named at the end of a text. */
function named(outcome: string, context = '') {
  const passage = parsePassage(`${context} ${outcome}`);
  return [passage, rangeOf(passage, { start: context.length + 1, end: passage.text.length })] as const;
}

const list = (names: string) => names.split(/\s*\|\s*/);

describe('valence', () => {
  it.each(
    list(`survival | progression-free survival | survival without disability | pain relief | pain-free at 2 hours
      | freedom from atrial fibrillation | reduction in HbA1c | blood pressure reduction | time to relapse
      | time to first rescue analgesic | smoking cessation | weight loss | duration of analgesia | sleep quality
      | ventilator-free days and no complications | improvement in depression | itch control | pain threshold
      | HDL cholesterol | recovery from heart failure | absence of adverse events | patients with no pain
      | medication adherence | SF-36 bodily pain | decrease in the WOMAC score | HbA1c <7% | preventing arrhythmia | cure rate | control of bleeding`),
  )('takes more %s as good', (outcome) => expect(valence(...named(outcome), knowledge)).toBe('good'));

  it.each(
    list(`all-cause mortality | low back pain | non-fatal stroke | non-response | delayed bleeding | delayed healing
      | time to recovery | healing time | time to pain relief | blood loss | loss of vision | treatment failure
      | decline in FEV1 | cognitive decline | sleep disturbance | poor sleep quality | length of hospital stay
      | quality of life (SGRQ) | WOMAC physical function | postprandial glucose response | pain after recovery
      | low birth weight | decreased libido | thrombocytopenia | glaucoma | need for rescue medication
      | non-HDL cholesterol | low-grade inflammation | parasite clearance time | death or disability
      | composite of death, MI, or target vessel revascularization | death or loss of independence | Apgar score <7 | return visits`),
  )('takes more %s as bad', (outcome) => expect(valence(...named(outcome), knowledge)).toBe('bad'));

  it.each(
    list(`heart rate | plasma concentration | pain and quality of life | pregnancy | performance status
      | villous area in HIV infection | time to first analgesia | the primary outcome`),
  )('does not guess at %s', (outcome) => expect(valence(...named(outcome), knowledge)).toBe('unknown'));

  it.each([
    ['weight gain', 'Preterm infants were fed.', 'good'],
    ['weight gain', 'Adults took an antipsychotic.', 'bad'],
    ['weight loss', 'Patients with cancer cachexia took part.', 'bad'],
    ['pregnancy rate', 'Infertile women took part.', 'good'],
    ['pregnancy rate', 'We offered emergency contraception.', 'bad'],
    ['blood pressure', 'Patients were in septic shock.', 'unknown'],
    ['VAS scores', 'We treated pain after surgery.', 'bad'],
    ['stool frequency', 'Adults with constipation took part.', 'good'],
    ['TBL', 'We measured total blood loss (TBL).', 'bad'],
    ['function score', 'We used the WOMAC.', 'unknown'],
  ])('reads %s after "%s" as %s', (outcome, context, expected) => {
    expect(valence(...named(outcome, context), knowledge)).toBe(expected);
  });
});

it('reads the "free" that follows a name', () => {
  expect(valence(parsePassage('pain-free at 2 hours'), { from: 0, to: 1 }, knowledge)).toBe('good');
});

describe('kinds of outcome', () => {
  it('puts what matters to patients first', () => {
    const inOrder = ['death', 'stroke', 'pain', 'adverse events', 'adherence', 'LDL cholesterol'];
    expect(inOrder.map((outcome) => outcomeRank(...named(outcome)))).toEqual([0, 1, 2, 3, 4, 5]);
  });

  it.each([
    ['improvement in HbA1c', true],
    ['bone mineral density', true],
    ['lung function', true],
    ['hip fracture', false],
    ['pain at high temperature', false],
  ])('knows whether %s is a surrogate', (outcome, expected) => expect(isSurrogate(...named(outcome))).toBe(expected));

  it.each([
    ['death, myocardial infarction, or stroke', true],
    ['major adverse cardiac events', true],
    ['death or disability', true],
    ['fatal or nonfatal stroke', false],
    ['nausea or vomiting', false],
  ])('knows whether %s is a composite', (outcome, expected) => expect(isComposite(...named(outcome))).toBe(expected));
});
