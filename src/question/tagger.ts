import type { SequenceFeatures } from '../learn/features.ts';
import { SequenceModel } from '../learn/sequence.ts';
import { fromTags, toTags } from '../learn/spans.ts';
import type { Knowledge } from '../reading/knowledge.ts';
import { tagSyntax } from '../reading/syntax/tag.ts';
import type { Slot } from '../shapes/analysis.ts';
import { hashText } from '../text/hash.ts';
import { contains } from '../text/tokens.ts';
import { CUES } from './grammar/cues.ts';
import type { SlotPhrase } from './grammar/fill.ts';
import { isPerson } from './grammar/phrase.ts';
import { isReliable } from './grammar/trust.ts';
import { tidied } from './mention.ts';
import type { QuestionReading } from './read.ts';

/** What is known of one token, before its neighbours are looked at. */
interface Token {
  stem: string;
  tag: string;
  /** The concept's group, or what the word is to the grammar. */
  kind: string;
  /** The slot that the rules gave it, as a tag. */
  ruled: string;
}

const EDGE: Token = { stem: '', tag: '', kind: '', ruled: '' };
/** Taken off the score for "no slot": left alone, the tagger misses more than it invents. */
const EAGERNESS = 1.3;
const TOPIC_CUES = ['HARMS', 'SAFE', 'DIAGNOSE', 'TREAT', 'WHY', 'BETTER'] as const;

function describeTokens({ wording, parse }: QuestionReading, tags: readonly string[]): Token[] {
  const phrases = parse.phrases.flatMap((phrase) => tidied(wording, phrase) ?? []);
  const ruled = toTags(
    phrases.map((phrase) => ({ ...phrase, kind: phrase.slot })),
    { from: 0, to: wording.count },
  );
  return wording.lexemes.map(({ stem, kind }, index) => {
    const isPeople = isPerson(wording, { from: index, to: index + 1 });
    const cue = CUES.VERB.at(wording, index)?.tag;
    return {
      stem: kind === 'number' ? '0' : stem,
      tag: tags[index],
      kind: isPeople ? 'people' : (wording.conceptAt[index]?.concept.group ?? cue ?? tags[index]),
      ruled: ruled[index],
    };
  });
}

export function taggerFeatures(reading: QuestionReading, knowledge: Knowledge): SequenceFeatures {
  const { wording, parse } = reading;
  const { tags, nounPhrases } = tagSyntax(wording, knowledge);
  const tokens = describeTokens(reading, tags);
  const topic = TOPIC_CUES.filter((name) => CUES[name].findAll(wording).length > 0);
  const rule = `${parse.main?.rule.asks} ${parse.main?.rule.isFragment} ${isReliable(wording, parse.phrases)}`;
  const askedConcepts = new Set(
    wording.concepts
      .filter((found) => parse.parts.some((part) => part.isAsked && contains(part, found)))
      .map(({ concept }) => concept.name),
  );
  const firstMentions = new Map(wording.concepts.toReversed().map((found) => [found.concept.name, found]));
  const before = { verb: '', link: '', kind: '', seen: new Set<string>() };
  const rows = tokens.map((token, index) => {
    const at = (offset: number): Token => tokens[index + offset] ?? EDGE;
    const range = { from: index, to: index + 1 };
    const found = wording.conceptAt[index];
    const phrase = nounPhrases.find((other) => contains(other, range));
    const head = phrase ? tokens[phrase.to - 1] : EDGE;
    const [left, right] = [tokens[(phrase ?? range).from - 1] ?? EDGE, tokens[(phrase ?? range).to] ?? EDGE];
    const part = parse.parts.find((other) => contains(other, range));
    const place = `${part?.isAsked} ${wording.sentences.length > 1}`;
    const { kind, stem, tag, ruled } = token;
    const names = [
      'bias',
      stem,
      kind,
      tag,
      wording.lexemes[index].word.slice(-3),
      `${wording.lexemes[index].shape} ${index === part?.from}`,
      `${kind} ${wording.ties[index]}`,
      `${kind} ${tag}`,
      `${found?.concept.types[0]}`,
      at(-1).stem,
      at(1).stem,
      at(-2).stem,
      at(2).stem,
      `${at(-1).stem} ${kind}`,
      `${kind} ${at(1).stem}`,
      `${at(-1).kind} ${kind}`,
      `${kind} ${at(1).kind}`,
      `${at(-1).tag} ${tag} ${at(1).tag}`,
      `${head.kind} ${tag} ${index === phrase?.from}`,
      head.stem,
      `${left.stem} ${head.kind}`,
      `${head.kind} ${right.stem}`,
      `${before.verb} ${kind}`,
      `${before.link} ${kind}`,
      `${before.kind} ${before.link} ${head.kind}`,
      `${before.verb} ${before.link} ${head.kind}`,
      `${place} ${kind}`,
      `${part && wording.words[part.from]} ${kind}`,
      `${topic} ${kind}`,
      `${kind} ${place} ${found && askedConcepts.has(found.concept.name)}`,
      `${found && firstMentions.get(found.concept.name) === found} ${wording.ties[index] === 'fixed'}`,
      `${kind} ${before.seen.has(kind)}`,
      ruled,
      `${ruled} ${rule}`,
      `${ruled} ${kind}`,
      `${ruled} ${tag}`,
      `${ruled} ${rule} ${parse.covered.some((other) => contains(other, range))}`,
    ];
    if (tag.startsWith('VB')) before.verb = stem;
    if (['IN', 'TO', 'CC', ',', '.'].includes(tag)) before.link = stem;
    if (tag === '.') before.verb = '';
    if (phrase?.to === index + 1) before.kind = kind;
    if (found?.to === index + 1) before.seen.add(kind);
    return names.map((name, column) => hashText(`${column} ${name}`));
  });
  return { length: rows.length, width: rows[0]?.length ?? 0, ids: Int32Array.from(rows.flat()) };
}

/** The slots of a question that follows no rule. */
export function tagPhrases(reading: QuestionReading, knowledge: Knowledge): SlotPhrase[] {
  const model = new SequenceModel(knowledge.weights('question-frame'));
  const scores = model.emissions(taggerFeatures(reading, knowledge));
  for (let at = model.labels.indexOf('O'); at < scores.length; at += model.labels.length) scores[at] -= EAGERNESS;
  const tags = Array.from(model.bestPath(scores), (label) => model.labels[label]);
  return fromTags<Slot>(tags).map(({ from, to, kind }) => ({ from, to, slot: kind }));
}
