import { fixedTag } from '../src/reading/syntax/parts-of-speech.ts';
import { rangeOf, type Tokens, tokenize } from '../src/text/tokens.ts';
import type { DataFolder } from './data.ts';

/** A treebank sentence in the product's own tokens. */
export interface TaggedSentence {
  tokens: Tokens;
  tags: string[];
}

/** Distinctions that nothing downstream uses. Each tag fewer makes the tagger faster. */
const MERGED: Record<string, string> = {
  NNP: 'NN',
  NNPS: 'NNS',
  FW: 'NN',
  AFX: 'JJ',
  PDT: 'DT',
  RBS: 'JJS',
  RP: 'IN',
  UH: 'RB',
  WP: 'WDT',
  WP$: 'WDT',
};
const WORD_TAG = /^(?:NNS?|JJ[RS]?|RBR?|VB[DGNPZ]?|MD|IN|TO|DT|CC|CD|PRP\$?|WDT|WRB|EX)$/;

function readSentence(block: string): TaggedSentence {
  const rows = block
    .split('\n')
    .map((line) => line.split('\t'))
    .filter(([id]) => /^\d+$/.test(id));
  let text = '';
  const words = rows.map(([, form, , , tag, , , , , misc]) => {
    const start = text.length;
    text += misc === 'SpaceAfter=No' ? form : `${form} `;
    return { start, end: start + form.length, tag: MERGED[tag] ?? tag };
  });
  const tokens = tokenize(text);
  const tags = new Array<string>(tokens.count).fill('NN');
  for (const word of words) {
    const { from, to } = rangeOf(tokens, word);
    if (WORD_TAG.test(word.tag)) tags.fill(word.tag, from, to);
  }
  return { tokens, tags: tags.map((tag, index) => fixedTag(tokens, index) ?? tag) };
}

/** The sentences of a CoNLL-U file such as `craft-train`. */
export function readTreebank(data: DataFolder, name: string): TaggedSentence[] {
  return data.text(`syntax/${name}.conllu`).trim().split('\n\n').map(readSentence);
}
