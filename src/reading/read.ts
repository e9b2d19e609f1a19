import type { Document } from '../shapes/document.ts';
import { parsePassage, recordText } from '../text/passage.ts';
import { findConcepts } from './concepts/find.ts';
import { readDiscourse } from './findings/discourse.ts';
import { isDisputed, undisputed } from './findings/disputed.ts';
import { readFindings } from './findings/findings.ts';
import { findStudyArms } from './findings/study-arms.ts';
import type { Knowledge } from './knowledge.ts';
import type { Reading, SentenceReading } from './layers.ts';
import { readStatistics } from './numbers/statistics.ts';
import { sentencePolarities } from './polarity/sentence.ts';
import { findRelations } from './relations/find.ts';
import { readRoles } from './roles/roles.ts';
import { tagSlots } from './slots/tag.ts';
import type { RecordFacts } from './study/design.ts';
import { readStudy } from './study/study.ts';
import { tagSyntax } from './syntax/tag.ts';

/** Every stage that findings rest on. The models of findings and polarity are trained on this. */
export function readUpToFindings(text: string, knowledge: Knowledge, record?: RecordFacts): Reading {
  const passage = parsePassage(text);
  const concepts = findConcepts(passage, knowledge);
  const syntax = tagSyntax(passage, knowledge);
  const roles = readRoles(passage, knowledge);
  const slots = tagSlots(passage, concepts, syntax, knowledge);
  const relations = findRelations(passage, concepts, syntax, slots);
  const sentences = passage.sentences.map(
    (sentence, index): SentenceReading => ({
      from: sentence.from,
      to: sentence.to,
      role: roles[index].role,
      reportsResult: roles[index].reportsResult,
      slots: slots[index],
      statistics: readStatistics(passage, sentence, knowledge),
      relations: relations[index],
      findings: [],
      polarity: 'no-outcome',
      isDisputed: false,
    }),
  );
  const discourse = readDiscourse(passage, syntax, concepts, sentences);
  const arms = findStudyArms(discourse);
  return { passage, concepts, syntax, study: readStudy(passage, knowledge, record), discourse, arms, sentences };
}

/** Every stage but the polarity of sentences, whose model is trained on this. */
export function readUpToPolarity(text: string, knowledge: Knowledge, record?: RecordFacts): Reading {
  const reading = readUpToFindings(text, knowledge, record);
  readFindings(reading, knowledge).forEach((findings, index) => {
    reading.sentences[index].findings = findings;
  });
  return reading;
}

/** Reads a text in full. `record` is what its catalogue says of it, which decides the design where it can. */
export function readText(text: string, knowledge: Knowledge, record?: RecordFacts): Reading {
  const reading = readUpToPolarity(text, knowledge, record);
  sentencePolarities(reading, knowledge).forEach((polarity, index) => {
    const sentence = reading.sentences[index];
    sentence.polarity = polarity;
    sentence.isDisputed = isDisputed(sentence);
    for (const finding of sentence.findings) finding.polarity = undisputed(finding.polarity, sentence);
  });
  return reading;
}

export const readDocument = (document: Document, knowledge: Knowledge): Reading =>
  readText(recordText(document), knowledge, document);
