import { z } from 'zod';
import { shippedWeights } from '../../src/app/models.ts';
import { conditionalRandomField } from '../../src/learn/crf.ts';
import type { Features } from '../../src/learn/features.ts';
import { logisticRegression } from '../../src/learn/logistic.ts';
import { seededRandom } from '../../src/learn/random.ts';
import { SequenceModel } from '../../src/learn/sequence.ts';
import { RESULT_MODEL, ROLE_MODEL, resultFeatures, roleChances, roleFeatures } from '../../src/reading/roles/roles.ts';
import type { Role } from '../../src/shapes/analysis.ts';
import { type Passage, parsePassage, recordText } from '../../src/text/passage.ts';
import { PhraseTable } from '../../src/text/phrases.ts';
import type { SentenceRange } from '../../src/text/sentences.ts';
import type { DataFolder } from '../data.ts';
import { freeAbstracts, modelLabelledAbstracts, polarityAbstracts } from '../polarity-data.ts';
import type { Recipe } from '../recipe.ts';

interface RoleExample {
  passage: Passage;
  sentences: (SentenceRange & { role: Role })[];
}

const AIM_CUES = new PhraseTable({
  aim: `aim, aims, aimed, objective, objectives, purpose, goal, sought, hypothesized, we, this study, present study,
    this trial, current study, this paper, this review, was designed, was undertaken, the authors`,
});

/** BACKGROUND and OBJECTIVE each hold both kinds of sentence, so the wording tells them apart. */
function roleUnderHeading(passage: Passage, sentence: SentenceRange, section: Role): Role {
  if (section !== 'background' && section !== 'aim') return section;
  return passage.words[sentence.from] === 'to' || AIM_CUES.findAll(passage, sentence).length > 0 ? 'aim' : 'background';
}

const TITLE_SHARE = 0.15;

/** Abstracts whose own headings label every sentence. A few keep their title, as if it had run into the text. */
function headedAbstracts(data: DataFolder, random: () => number): RoleExample[] {
  return freeAbstracts(data)
    .filter(({ abstract }) => /RESULTS?:|FINDINGS:/.test(abstract))
    .flatMap((document): RoleExample[] => {
      const passage = parsePassage(recordText(document));
      const body = passage.sentences.filter(({ from }) => passage.starts[from] > document.title.length);
      const sentences = body.flatMap((sentence) =>
        sentence.section ? [{ ...sentence, role: roleUnderHeading(passage, sentence, sentence.section) }] : [],
      );
      const roles = new Set(sentences.map(({ role }) => role));
      if (sentences.length < body.length || !roles.has('methods') || !roles.has('conclusion')) return [];
      const keepsTitle = passage.sentences.length === body.length + 1 && random() < TITLE_SHARE;
      return [
        { passage, sentences: keepsTitle ? [{ ...passage.sentences[0], role: 'title' }, ...sentences] : sentences },
      ];
    });
}

const pibosoRow = z.object({ sentences: z.array(z.object({ text: z.string(), role: z.string() })) });

/** NICTA-PIBOSO has reviews and case reports too. It calls conclusions outcomes, so the last outcome is taken as one. */
function labelledAbstracts(data: DataFolder): RoleExample[] {
  return data.rows('sentence-roles/train', pibosoRow).flatMap((row): RoleExample[] => {
    const passage = parsePassage(row.sentences.map(({ text }) => text).join('\n\n'));
    if (passage.sentences.length !== row.sentences.length) return [];
    const sentences = passage.sentences.map((sentence, index) => {
      const { role } = row.sentences[index];
      const outcome: Role = index === row.sentences.length - 1 ? 'conclusion' : 'results';
      const other = role === 'background' ? roleUnderHeading(passage, sentence, role) : 'methods';
      return { ...sentence, role: role === 'outcome' ? outcome : other };
    });
    return [{ passage, sentences }];
  });
}

const LONGEST_EXCERPT = 4;

/** A few sentences in their order, as in a short abstract or a pasted passage. */
function excerpt<Sentence>(sentences: readonly Sentence[], random: () => number): Sentence[] {
  const size = 1 + Math.floor(random() * LONGEST_EXCERPT);
  const chosen = new Set(Array.from({ length: size }, () => Math.floor(random() * sentences.length)));
  return sentences.filter((_, index) => chosen.has(index));
}

const evidenceRow = z.object({ evidence: z.array(z.string()), inAbstract: z.boolean() });

/** Lone sentences that doctors quoted as a trial's result, and that hold no figure to give them away. */
function quotedResults(data: DataFolder): Passage[] {
  const rows = data.rows('evidence-inference/train', evidenceRow).filter(({ inAbstract }) => inAbstract);
  return [...new Set(rows.map(({ evidence }) => evidence[0]))]
    .filter((quote) => /^[A-Z]\D+$/.test(quote))
    .map(parsePassage)
    .filter(({ sentences }) => sentences.length === 1);
}

export const sentenceRoles: Recipe = {
  name: ROLE_MODEL,
  train(data) {
    const random = seededRandom(1);
    const whole = [...headedAbstracts(data, random), ...labelledAbstracts(data)];
    const excerpts = whole.map((one) => ({ ...one, sentences: excerpt(one.sentences, random) }));
    const quotes = quotedResults(data).map(
      (passage): RoleExample => ({ passage, sentences: [{ ...passage.sentences[0], role: 'results' }] }),
    );
    const examples = [...whole, ...excerpts, ...quotes];
    return conditionalRandomField<Role>({ bits: 17, epochs: 8, rate: 0.07, dropout: 0.3 }).fit(
      examples.map(({ passage, sentences }) => roleFeatures(passage, sentences)),
      examples.map(({ sentences }) => sentences.map(({ role }) => role)),
    ).weights;
  },
};

export const outcomeDetection: Recipe = {
  name: RESULT_MODEL,
  train(data) {
    const roles = new SequenceModel<Role>(shippedWeights(ROLE_MODEL));
    const random = seededRandom(1);
    const inputs: Features[] = [];
    const answers: ('result' | 'other')[] = [];
    for (const { passage, labels } of [...polarityAbstracts(data, 'train'), ...modelLabelledAbstracts(data)]) {
      const headed = passage.sentences.map((sentence, index) => ({ ...sentence, label: labels[index] }));
      const bare = headed.map((sentence) => ({ ...sentence, section: undefined }));
      for (const sentences of [headed, bare, excerpt(bare, random), excerpt(bare, random)]) {
        roleChances(passage, sentences, roles).forEach((chances, index) => {
          const { label } = sentences[index];
          if (!label) return;
          inputs.push(resultFeatures(passage, sentences[index], chances, sentences.length === 1));
          answers.push(label === 'no-outcome' ? 'other' : 'result');
        });
      }
    }
    for (const passage of quotedResults(data)) {
      inputs.push(
        resultFeatures(passage, passage.sentences[0], roleChances(passage, passage.sentences, roles)[0], true),
      );
      answers.push('result');
    }
    // The added sentences are mostly results, which would tilt the model toward them.
    return logisticRegression({ bits: 17, l2: 1, epochs: 10, labelWeights: { other: 1.7 } }).fit(inputs, answers)
      .weights;
  },
};
