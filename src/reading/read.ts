import type { Finding, Relation } from '../shapes/analysis.ts';
import type { Document } from '../shapes/document.ts';
import { type Passage, parsePassage, recordText } from '../text/passage.ts';
import { findConcepts } from './concepts/find.ts';
import { type Discourse, readDiscourse } from './findings/discourse.ts';
import { isDisputed, undisputed } from './findings/disputed.ts';
import { readFindings } from './findings/findings.ts';
import { findStudyArms, type StudyArms } from './findings/study-arms.ts';
import type { Knowledge } from './knowledge.ts';
import type { ConceptRange, Reading, SentenceReading, SlotRange, Statistics, Study, Syntax } from './layers.ts';
import { readStatistics } from './numbers/statistics.ts';
import { sentencePolarities } from './polarity/sentence.ts';
import { findRelations } from './relations/find.ts';
import { readRoles } from './roles/roles.ts';
import { tagSlots } from './slots/tag.ts';
import type { RecordFacts } from './study/design.ts';
import { readStudy } from './study/study.ts';
import { tagSyntax } from './syntax/tag.ts';

type Results = Pick<SentenceReading, 'findings' | 'polarity' | 'isDisputed'>;

/**
 * The layers that tell what a text is about are read at once, and each of the others when it is first asked for. Half
 * of an answer's candidates prove to be about something else, and their findings are never wanted.
 */
class LayeredReading implements Reading {
  readonly passage: Passage;
  readonly concepts: ConceptRange[];
  readonly study: Study;
  readonly sentences: SentenceReading[];
  readonly #knowledge: Knowledge;
  #syntax?: Syntax;
  #slots?: SlotRange[][];
  #statistics?: Statistics[];
  #relations?: Relation[][];
  #discourse?: Discourse;
  #arms?: StudyArms;
  #results?: Results[];

  constructor(text: string, knowledge: Knowledge, record?: RecordFacts) {
    const passage = parsePassage(text);
    this.#knowledge = knowledge;
    this.passage = passage;
    this.concepts = findConcepts(passage, knowledge);
    this.study = readStudy(passage, knowledge, record);
    this.sentences = readRoles(passage, knowledge).map((role, index) => new LayeredSentence(this, index, role));
  }

  get syntax(): Syntax {
    this.#syntax ??= tagSyntax(this.passage, this.#knowledge);
    return this.#syntax;
  }

  get slots(): SlotRange[][] {
    this.#slots ??= tagSlots(this.passage, this.concepts, this.syntax, this.#knowledge);
    return this.#slots;
  }

  get statistics(): Statistics[] {
    this.#statistics ??= this.sentences.map((sentence) => readStatistics(this.passage, sentence, this.#knowledge));
    return this.#statistics;
  }

  get relations(): Relation[][] {
    this.#relations ??= findRelations(this.passage, this.concepts, this.syntax, this.slots);
    return this.#relations;
  }

  get discourse(): Discourse {
    this.#discourse ??= readDiscourse(this);
    return this.#discourse;
  }

  get arms(): StudyArms {
    this.#arms ??= findStudyArms(this.discourse);
    return this.#arms;
  }

  get results(): Results[] {
    this.#results ??= readResults(this, this.#knowledge);
    return this.#results;
  }
}

/** Findings and the polarity of sentences are read together, since each is a check on the other. */
function readResults(reading: Reading, knowledge: Knowledge): Results[] {
  const findings = readFindings(reading, knowledge);
  return sentencePolarities(reading, findings, knowledge).map((polarity, index) => {
    const results = {
      findings: findings[index],
      polarity,
      isDisputed: isDisputed({ findings: findings[index], polarity }),
    };
    for (const finding of results.findings) finding.polarity = undisputed(finding.polarity, results);
    return results;
  });
}

/** One sentence's part of each layer. */
class LayeredSentence implements SentenceReading {
  /** Every sentence has the getters as its own, so that a spread copy of it is whole. */
  static readonly #layers: PropertyDescriptorMap = Object.fromEntries(
    Object.entries(Object.getOwnPropertyDescriptors(LayeredSentence.prototype))
      .filter(([, { get }]) => get)
      .map(([name, { get }]) => [name, { get, enumerable: true }]),
  );
  readonly from: number;
  readonly to: number;
  readonly role: SentenceReading['role'];
  readonly reportsResult: number;
  readonly #reading: LayeredReading;
  readonly #index: number;

  constructor(reading: LayeredReading, index: number, role: Pick<SentenceReading, 'role' | 'reportsResult'>) {
    this.from = reading.passage.sentences[index].from;
    this.to = reading.passage.sentences[index].to;
    this.role = role.role;
    this.reportsResult = role.reportsResult;
    this.#reading = reading;
    this.#index = index;
    Object.defineProperties(this, LayeredSentence.#layers);
  }

  get slots(): SlotRange[] {
    return this.#reading.slots[this.#index];
  }

  get statistics(): Statistics {
    return this.#reading.statistics[this.#index];
  }

  get relations(): Relation[] {
    return this.#reading.relations[this.#index];
  }

  get findings(): Finding[] {
    return this.#reading.results[this.#index].findings;
  }

  get polarity(): SentenceReading['polarity'] {
    return this.#reading.results[this.#index].polarity;
  }

  get isDisputed(): boolean {
    return this.#reading.results[this.#index].isDisputed;
  }
}

/** Reads a text. `record` is what its catalogue says of it, which decides the design where it can. */
export const readText = (text: string, knowledge: Knowledge, record?: RecordFacts): Reading =>
  new LayeredReading(text, knowledge, record);

export const readDocument = (document: Document, knowledge: Knowledge): Reading =>
  readText(recordText(document), knowledge, document);
