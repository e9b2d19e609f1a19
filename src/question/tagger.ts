import type { SequenceFeatures } from '../learn/features.ts';
import { SequenceModel } from '../learn/sequence.ts';
import { fromTags, toTags } from '../learn/spans.ts';
import type { Knowledge } from '../reading/knowledge.ts';
import { tagSyntax } from '../reading/syntax/tag.ts';
import type { Slot } from '../shapes/analysis.ts';
import { hashText } from '../text/hash.ts';
import { contains, type TokenRange } from '../text/tokens.ts';
import type { SlotPhrase } from './grammar/fill.ts';
import type { Part } from './grammar/parts.ts';
import { isPerson } from './grammar/phrase.ts';
import { isReliable } from './grammar/trust.ts';
import type { Asks } from './question.ts';
import type { QuestionReading } from './read.ts';
import { THEMES } from './themes.ts';
import { WordFilter } from './word-filter.ts';

/** What is known of one token, before its neighbours are looked at. */
interface Token {
  stem: string;
  tag: string;
  /** Its concept's group, or else its theme, or else its tag. */
  kind: string;
  theme?: string;
  /** The slot that the rules gave it, as a tag. */
  ruled: string;
  part?: Part;
  /** Its noun phrase, or itself. */
  phrase: TokenRange;
}

const EDGE: Token = { stem: '', tag: '', kind: '', ruled: '', phrase: { from: 0, to: 0 } };
/** Taken off the score for "no slot": left alone, the tagger misses more than it invents. */
const EAGERNESS = 0.5;
/** The themes that tell whether a disease is the problem or the outcome. */
const TELLING_THEMES = ['harm', 'causing', 'preventing', 'diagnosing', 'dosing', 'treating'];
const LINK_TAGS = ['IN', 'TO', 'CC', ',', '.'];
const NAMING_KINDS = ['disease', 'chemical', 'procedure', 'people'];
const POINTING = ['it', 'that', 'thi', 'this', 'they', 'drug'];
const REACH = 12;

function describeTokens({ wording, parse }: QuestionReading, knowledge: Knowledge): Token[] {
  const { tags, nounPhrases } = tagSyntax(wording, knowledge);
  const words = new WordFilter(knowledge.weights('words'));
  const themes = THEMES.findAll(wording);
  const ruled = toTags(
    parse.phrases.map((phrase) => ({ ...phrase, kind: phrase.slot })),
    { from: 0, to: wording.count },
  );
  return wording.lexemes.map(({ word, stem, kind }, index) => {
    const range = { from: index, to: index + 1 };
    const theme = themes.find((other) => contains(other, range))?.tag;
    const isBrand = words.has('drug', word) && !words.has('common', word);
    const group = isPerson(wording, range)
      ? 'people'
      : (wording.conceptAt[index]?.concept.group ?? (isBrand ? 'chemical' : undefined));
    return {
      stem: kind === 'number' ? '0' : stem,
      tag: tags[index],
      kind: group ?? theme ?? tags[index],
      theme,
      ruled: ruled[index],
      part: parse.parts.find((part) => contains(part, range)),
      phrase: nounPhrases.find((phrase) => contains(phrase, range)) ?? range,
    };
  });
}

/** The token, its neighbours and its noun phrase. */
function nearFeatures({ wording }: QuestionReading, tokens: readonly Token[], index: number): string[] {
  const at = (position: number): Token => tokens[position] ?? EDGE;
  const { stem, tag, kind, theme, phrase, part } = tokens[index];
  const [before, after, head] = [at(index - 1), at(index + 1), at(phrase.to - 1)];
  const { word, shape } = wording.lexemes[index];
  return [
    '',
    stem,
    kind,
    tag,
    `${theme}`,
    word.slice(-3),
    `${shape} ${index === part?.from}`,
    `${kind} ${wording.ties[index]}`,
    `${kind} ${tag}`,
    `${wording.conceptAt[index]?.concept.types[0]}`,
    before.stem,
    after.stem,
    at(index - 2).stem,
    at(index + 2).stem,
    `${before.stem} ${kind}`,
    `${kind} ${after.stem}`,
    `${before.kind} ${kind}`,
    `${kind} ${after.kind}`,
    `${before.tag} ${tag} ${after.tag}`,
    `${head.kind} ${tag} ${index === phrase.from}`,
    head.stem,
    `${at(phrase.from - 1).stem} ${head.kind}`,
    `${head.kind} ${at(phrase.to).stem}`,
  ];
}

/** What governs the token, and where it stands in the question. */
function farFeatures({ wording }: QuestionReading, tokens: readonly Token[], index: number): string[] {
  const { kind, phrase, part } = tokens[index];
  const head = tokens[phrase.to - 1].kind;
  const before = tokens.slice(Math.max(part?.from ?? 0, phrase.from - REACH), phrase.from);
  const after = tokens.slice(phrase.to, Math.min(part?.to ?? 0, phrase.to + REACH));
  const verb = before.findLast(({ tag }) => tag.startsWith('VB'))?.stem;
  const link = before.findLast(({ tag }) => LINK_TAGS.includes(tag))?.stem;
  const named = before.findLast((other) => NAMING_KINDS.includes(other.kind))?.kind;
  const place = `${part?.isAsked} ${wording.sentences.length > 1}`;
  const found = wording.conceptAt[index];
  const repeats = wording.concepts.filter((other) => other !== found && other.concept.name === found?.concept.name);
  const isNamedInQuestion = tokens.some((other) => other.part?.isAsked && other.part !== part && other.kind === kind);
  return [
    `${verb} ${kind}`,
    `${link} ${kind}`,
    `${named} ${link} ${head}`,
    `${verb} ${link} ${head}`,
    `${before.findLast(({ theme }) => theme)?.theme} ${head}`,
    `${after.find(({ theme }) => theme)?.theme} ${head}`,
    `${place} ${kind}`,
    `${part && wording.words[part.from]} ${kind}`,
    `${kind} ${place} ${isNamedInQuestion}`,
    `${kind} ${place} ${repeats.some(({ from }) => tokens[from].part?.isAsked)}`,
    `${repeats.some(({ from }) => from < index)} ${repeats.length > 0} ${wording.ties[phrase.from] === 'fixed'}`,
  ];
}

/** What tells a slot only with the kind of question: "for D" names what a test finds, and what a drug is given for. */
function kindFeatures(tokens: readonly Token[], index: number): string[] {
  const { kind, tag, phrase, part } = tokens[index];
  const head = tokens[phrase.to - 1].kind;
  const before = tokens.slice(part?.from ?? 0, phrase.from);
  const link = before.findLast((other) => LINK_TAGS.includes(other.tag) || other.tag.startsWith('VB'))?.stem;
  const earlier = new Set(before.filter((other) => other.tag.startsWith('NN')).map((other) => other.phrase)).size;
  const asked = tokens.filter((other) => other.part?.isAsked);
  const pointsBack = asked.some(({ stem }) => POINTING.includes(stem));
  const later = tokens.slice(phrase.to).some((other) => other.kind === head);
  return [
    `${kind} ${part?.isAsked}`,
    `${link} ${tag[0]}`,
    `${link} ${head}`,
    `${Math.min(earlier, 3)} ${part?.isAsked} ${tag[0]}`,
    `${head} ${part?.isAsked} ${pointsBack} ${later}`,
    `${tag[0]} ${(tokens[phrase.to] ?? EDGE).stem}`,
  ];
}

export function taggerFeatures(reading: QuestionReading, asks: Asks, knowledge: Knowledge): SequenceFeatures {
  const { wording, parse } = reading;
  const tokens = describeTokens(reading, knowledge);
  const rule = `${parse.main?.rule.asks} ${parse.main?.rule.isFragment} ${isReliable(wording, parse.phrases, parse.main?.rule.asks)}`;
  const themes = TELLING_THEMES.map((theme) => tokens.some((token) => token.theme === theme));
  const rows = tokens.map(({ kind, tag, ruled }, index) =>
    [
      ...nearFeatures(reading, tokens, index),
      ...farFeatures(reading, tokens, index),
      ...kindFeatures(tokens, index).map((name) => `${asks} ${name}`),
      ...themes.map((isThere) => (isThere ? kind : undefined)),
      ruled,
      `${ruled} ${rule}`,
      `${ruled} ${kind}`,
      `${ruled} ${tag}`,
    ].map((name, column) => (name === undefined ? 0 : hashText(`${column} ${name}`))),
  );
  return { length: rows.length, width: rows[0]?.length ?? 0, ids: Int32Array.from(rows.flat()) };
}

export interface Tagging {
  phrases: SlotPhrase[];
  /** How likely a token is to be in that slot, or in none. */
  chanceOf(index: number, slot: Slot | undefined): number;
}

export function tagPhrases(reading: QuestionReading, asks: Asks, knowledge: Knowledge): Tagging {
  const model = new SequenceModel(knowledge.weights('question-frame'));
  const scores = model.emissions(taggerFeatures(reading, asks, knowledge));
  const shares = model.marginals(scores);
  for (let at = model.labels.indexOf('O'); at < scores.length; at += model.labels.length) scores[at] -= EAGERNESS;
  const tags = Array.from(model.bestPath(scores), (label) => model.labels[label]);
  const phrases = fromTags<Slot>(tags).map(({ from, to, kind }) => ({ from, to, slot: kind }));
  const chanceOf = (index: number, slot: Slot | undefined): number =>
    model.labels.reduce(
      (sum, label, at) => (label.endsWith(slot ?? 'O') ? sum + shares[index * model.labels.length + at] : sum),
      0,
    );
  return { phrases, chanceOf };
}
