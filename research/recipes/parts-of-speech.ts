import type { SequenceFeatures } from '../../src/learn/features.ts';
import { positionClassifier } from '../../src/learn/position-classifier.ts';
import type { Weights } from '../../src/learn/weights.ts';
import {
  fixedTag,
  type TagDictionary,
  TaggingContext,
  tagPartsOfSpeech,
  verbState,
} from '../../src/reading/syntax/parts-of-speech.ts';
import { PARTS_OF_SPEECH_MODEL } from '../../src/reading/syntax/tag.ts';
import { hashText } from '../../src/text/hash.ts';
import { parsePassage } from '../../src/text/passage.ts';
import { rangeOf, spanOf, tokenize } from '../../src/text/tokens.ts';
import { wordSet } from '../../src/text/words.ts';
import { type DataFolder, spannedText } from '../data.ts';
import type { Recipe } from '../recipe.ts';
import { readTreebank, type TaggedSentence } from '../treebank.ts';

const FEWEST_USES = 8;
const VERB_CAUTION = 25;
const LEAST_SHARE = 0.975;

/** Words that trial reports use in one way, and that the treebanks lack or use in another. */
const CLINICAL_WORDS: Record<string, ReadonlySet<string>> = {
  NN: wordSet(`placebo baseline saline sham arm trial therapy stroke survival bleeding vomiting nausea relapse
    dose exercise care pain rash cough fatigue score counseling smoking swelling itching wound cost mg kg ml`),
  NNS: wordSet('controls arms scores rates outcomes visits costs doses odds relapses smokers participants'),
  JJ: wordSet('adverse oral systolic diastolic postoperative preoperative superior inferior noninferior usual'),
  JJR: wordSet('fewer'),
  CC: wordSet('plus versus vs'),
};

function buildDictionary(sentences: readonly TaggedSentence[]): TagDictionary {
  const uses = new Map<number, Map<string, number>>();
  for (const { tokens, tags } of sentences) {
    tokens.lexemes.forEach(({ wordHash }, index) => {
      if (fixedTag(tokens, index)) return;
      const counts = uses.get(wordHash) ?? new Map<string, number>();
      uses.set(wordHash, counts.set(tags[index], (counts.get(tags[index]) ?? 0) + 1));
    });
  }
  const dictionary = new Map<number, string>();
  for (const [word, counts] of uses) {
    const total = [...counts.values()].reduce((sum, count) => sum + count);
    // A verb's form hangs on its sentence even where the treebank shows only one.
    const isSettled = ([tag, count]: [string, number]): boolean =>
      count >= total * LEAST_SHARE && total >= FEWEST_USES * (tag.startsWith('V') ? VERB_CAUTION : 1);
    const settled = [...counts].find(isSettled);
    if (settled) dictionary.set(word, settled[0]);
  }
  for (const [tag, words] of Object.entries(CLINICAL_WORDS)) {
    for (const word of words) dictionary.set(hashText(word), tag);
  }
  return dictionary;
}

function trainTagger(sentences: readonly TaggedSentence[], dictionary: TagDictionary): Weights {
  const inputs: SequenceFeatures[] = [];
  const labels: string[][] = [];
  for (const sentence of sentences) {
    const tags = [...sentence.tags];
    const context = new TaggingContext(sentence.tokens, { from: 0, to: tags.length }, dictionary);
    let verbs = 0;
    for (let index = 0; index < tags.length; index++) {
      const known = context.knownTag(index);
      if (known) tags[index] = known;
      else {
        const features = context.features(index, tags, verbs);
        inputs.push({ ...features, ids: features.ids.slice() });
        labels.push([tags[index]]);
      }
      verbs = verbState(verbs, tags[index]);
    }
  }
  const { weights } = positionClassifier({ bits: 16, epochs: 3, rate: 0.3 }).fit(inputs, labels);
  for (const [word, tag] of dictionary) {
    weights.parameters[tag] ??= [];
    weights.parameters[tag].push(word);
  }
  return weights;
}

/**
 * Trial abstracts as a first tagger reads them. It takes the drug of "assigned to aspirin" for a verb, so a word in an
 * intervention that the treebanks never use as a verb is made a noun. `mended` holds the sentences that this changed.
 */
function tagTrials(
  data: DataFolder,
  first: Weights,
  treebank: readonly TaggedSentence[],
): Record<'all' | 'mended', TaggedSentence[]> {
  const verbs = new Set(
    treebank.flatMap(({ tokens, tags }) =>
      tokens.lexemes.filter((_, at) => tags[at][0] === 'V').map(({ stem }) => stem),
    ),
  );
  const mended: TaggedSentence[] = [];
  const all = data.rows('ebm-nlp/train', spannedText).map(({ text, spans }) => {
    const passage = parsePassage(text);
    const tags = tagPartsOfSpeech(passage, passage.sentences, first);
    for (const span of spans.filter(({ label }) => label === 'intervention')) {
      const { from } = rangeOf(passage, span);
      const sentence = passage.sentences.find((range) => range.from < from && from < range.to);
      if (!sentence || passage.words[from - 1] !== 'to' || tags[from] !== 'VB' || verbs.has(passage.lexemes[from].stem))
        continue;
      tags.splice(from - 1, 2, 'IN', 'NN');
      mended.push({ tokens: tokenize(spanOf(passage, sentence).text), tags: tags.slice(sentence.from, sentence.to) });
    }
    return { tokens: passage, tags };
  });
  return { all, mended };
}

export const partsOfSpeech: Recipe = {
  name: PARTS_OF_SPEECH_MODEL,
  train(data) {
    const treebank = ['craft-train', 'ewt-train'].flatMap((name) => readTreebank(data, name));
    const { all, mended } = tagTrials(data, trainTagger(treebank, buildDictionary(treebank)), treebank);
    // The treebanks lack most clinical words. Those that are always tagged alike in trials join the dictionary.
    return trainTagger([...treebank, ...mended], buildDictionary([...treebank, ...all]));
  },
};
