import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Asked } from './asked.ts';

const FILLS: Record<string, string[]> = Object.fromEntries(
  Object.entries({
    A: `metformin, amoxicillin, lisinopril, Zoloft, prednisone, warfarin, ibuprofen, atenolol, Lipitor, gabapentin, digoxin,
      omeprazole, lithium, fluconazole, amlodipine, methotrexate, Ambien, allopurinol, verapamil, tamoxifen, doxycycline, statins, aspirin`,
    D: `gout, asthma, pneumonia, heart failure, psoriasis, migraine, depression, sarcoidosis, diabetes, hepatitis C, shingles,
      osteoporosis, appendicitis, lupus, hypothyroidism, colon cancer, stroke, otitis media, cirrhosis, epilepsy, scabies, anemia, endometriosis`,
    S: 'cough, fatigue, headache, nausea, dizziness, weight loss, itching, chest pain, fever, edema, diarrhea, insomnia, tremor',
    T: `ultrasound, MRI, D-dimer, ferritin, chest x-ray, troponin, creatinine, echocardiogram, sedimentation rate, urinalysis,
      CT scan, bilirubin, biopsy`,
    P: 'tonsillectomy, vasectomy, knee replacement, circumcision, cholecystectomy, angioplasty, dialysis, surgery, hysterectomy, radiotherapy, cesarean section',
  }).map(([blank, words]) => [blank, words.split(/,\s+/)]),
);

/**
 * Model-written questions that spell out the taxonomy's rules, and the textbook wordings that doctors seldom used aloud.
 * In `written.txt` a heading gives the labels, and each blank takes the next word of its list.
 */
export function writtenQuestions(): Pick<Asked, 'question' | 'leaf' | 'type'>[] {
  const used = new Map<string, number>();
  const fill = (_: string, blank: string): string => {
    used.set(blank, (used.get(blank) ?? 0) + 1);
    return FILLS[blank][(used.get(blank) ?? 0) % FILLS[blank].length];
  };
  return readFileSync(join(import.meta.dirname, 'written.txt'), 'utf8')
    .split('# ')
    .flatMap((block) => {
      const [heading, ...lines] = block.trim().split('\n');
      const [leaf, type] = heading.split(' ') as [Asked['leaf'], Asked['type']];
      return lines
        .flatMap((line) => line.split(' | '))
        .map((text) => ({ question: text.replace(/\{(\w)\}/g, fill), leaf, type }));
    });
}
