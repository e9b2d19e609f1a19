import { describe, expect, it } from 'vitest';
import { builtInKnowledge } from '../../app/knowledge.ts';
import { parsePassage, recordText } from '../../text/passage.ts';
import type { RecordFacts } from './design.ts';
import { readStudy } from './study.ts';

const read = (title: string, abstract: string, record?: RecordFacts) =>
  readStudy(parsePassage(recordText({ title, abstract })), builtInKnowledge(), record);

describe('design, from the text', () => {
  it.each([
    ['randomised-trial', 'Aspirin after stroke', 'We randomly assigned 200 patients to aspirin or placebo.'],
    ['randomised-trial', 'Zinc for colds', 'Zinc protects mice and rats. We randomised 90 adults and 40 children.'],
    ['randomised-trial', 'Aspirin in in vitro fertilisation', 'Women were randomised to aspirin or placebo.'],
    ['randomised-trial', 'Zinc', 'A meta-analysis of 4 trials was unclear. Patients were randomised to zinc.'],
    ['randomised-trial', 'Zinc for colds. The Cohort Study Group', 'Adults were randomly assigned to zinc or placebo.'],
    ['trial', 'Zinc for colds', 'In this open-label study 30 patients took zinc.'],
    ['meta-analysis', 'Zinc for colds', 'We searched MEDLINE and Embase. Results of 12 trials were pooled.'],
    ['systematic-review', 'Zinc for colds: a systematic review', 'We found six trials.'],
    ['guideline', 'Clinical practice guideline for sinusitis', 'We recommend watchful waiting.'],
    ['cohort', 'Coffee and gout', 'In a prospective cohort of 5,000 men, coffee was associated with less gout.'],
    ['case-control', 'Coffee and gout', 'We did a nested case-control study.'],
    ['cross-sectional', 'Gout in Norway', 'This cross-sectional survey reached 900 adults and 20 nurses.'],
    ['case-report', 'Rash after zinc', 'A 54-year-old man developed a rash.'],
    ['review', 'Zinc today', 'This review covers the uses of zinc.'],
    ['protocol', 'Zinc: study protocol for a randomised trial', 'We will randomise 300 adults.'],
    ['protocol', 'Zinc for colds', 'Adults will be randomised to zinc or placebo. We will measure cough.'],
    ['animal', 'Zinc in sepsis', 'Sepsis kills patients. Mice were randomised to zinc or saline.'],
    ['animal', 'Zinc: a randomised clinical trial', 'We enrolled 60 client-owned cats. Patients were given zinc.'],
    ['animal', 'Zinc and tumours', 'Two cell lines were studied in vitro. Cells were exposed to zinc.'],
    ['unknown', '', ''],
  ])('is %s for "%s": %s', (design, title, abstract) => expect(read(title, abstract).design).toBe(design));
});

describe('design, from the record', () => {
  it.each([
    ['randomised-trial', { publicationTypes: ['Journal Article', 'Randomized Controlled Trial'] }, 'Zinc helped.'],
    ['animal', { publicationTypes: ['Randomized Controlled Trial'], mesh: ['Animals', 'Dogs'] }, 'Zinc helped.'],
    ['animal', { publicationTypes: ['Randomized Controlled Trial, Veterinary'] }, 'Zinc helped.'],
    ['protocol', { publicationTypes: ['Clinical Trial Protocol'] }, 'Zinc may help.'],
    ['systematic-review', { publicationTypes: ['Review'] }, 'We searched MEDLINE and Embase.'],
    ['review', { publicationTypes: ['Review', 'Randomized Controlled Trial'] }, 'Zinc is a trace element.'],
    ['cohort', { mesh: ['Humans', '*Cohort Studies/methods'] }, 'Zinc helped.'],
  ])('is %s given %j', (design, record, abstract) => expect(read('Zinc', abstract, record).design).toBe(design));
});

describe('sample size', () => {
  it.each([
    [240, 'Of 900 patients screened, 240 were randomised to zinc (n=120) or placebo (n=120).'],
    [241, 'Two hundred and forty-one women were randomly assigned to zinc or placebo.'],
    [12345, 'We randomised 12 345 patients in 2010.'],
    [79, 'Patients were randomly assigned to zinc (n = 40) or placebo (n = 39).'],
    [3456, 'We searched MEDLINE and included 12 trials (3456 participants). Two trials (200 participants) were small.'],
    [undefined, 'The rate was 12 per 100,000 patients.'],
    [undefined, 'From 1995 to 2000 patients took zinc.'],
    [undefined, 'The ZINC-76 participants took zinc.'],
    [undefined, 'Zinc was given for 12 weeks.'],
    [undefined, 'Zinc shortened colds. Copyright 2012 Physicians Postgraduate Press.'],
  ])('is %s in: %s', (size, abstract) => expect(read('Zinc', abstract).sampleSize).toBe(size));
});

it('gives each registration number once', () => {
  const { registrations } = read('Zinc', 'NCT 01234567, ISRCTN12345678, EudraCT 2010-012345-67 and NCT01234567.');
  expect(registrations).toEqual(['NCT01234567', 'ISRCTN12345678', '2010-012345-67']);
});
