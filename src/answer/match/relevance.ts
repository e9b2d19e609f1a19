import { Features } from '../../learn/features.ts';
import { isWithinArm } from '../../reading/findings/flags.ts';
import type { Judgement } from '../../reading/findings/judge.ts';
import { findTimepoints } from '../../reading/findings/qualifiers.ts';
import { hashText, mix } from '../../text/hash.ts';
import { contains, overlaps } from '../../text/tokens.ts';
import type { Alignment, Candidate } from './candidates.ts';
import { coverage, termsIn } from './terms.ts';

export interface Judged extends Candidate {
  judgement: Judgement;
}

const WORD_SEED = hashText('word');
const SAME_TIME = 1.2;

/** What tells the statement that answers a question from its rivals in the same study. */
export function relevanceFeatures(
  { reading, overlays }: Alignment,
  candidate: Judged,
  rivals: readonly Judged[],
): Features {
  const { discourse } = reading;
  const { statement, located, judgement } = candidate;
  const { extent, change, subject, reference, arms } = statement;
  const sentence = reading.sentences[statement.sentence];
  const features = new Features();

  const share = located?.coverage ?? 1;
  const bestShare = Math.max(...rivals.map((rival) => rival.located?.coverage ?? 1));
  features
    .add('coverage', share * 2)
    .add('coverage behind', (bestShare - share) * 3)
    .add('coverage best', share === bestShare);
  const extra = Math.min(located?.extra ?? 0, 4);
  const leastExtra = Math.min(
    ...rivals.filter((rival) => (rival.located?.coverage ?? 1) === bestShare).map((rival) => rival.located?.extra ?? 0),
  );
  features.add(`extra ${extra}`).add('extra behind', extra > leastExtra);
  features
    .add('inherited', !overlaps(statement.clause, statement.outcome))
    .add('bracketed', discourse.depth[statement.outcome.from] > 0);
  features
    .add('rivals', Math.log(rivals.length))
    .add('first of the best', rivals.find((rival) => (rival.located?.coverage ?? 1) === bestShare) === candidate);
  features.add('taken up', statement.outcome.to <= sentence.from);
  if (located) {
    const { terms, cover } = located.overlay;
    features.add('sentence coverage', coverage(terms, termsIn(cover, sentence)) * 2);
    const stems = new Set(discourse.passage.lexemes.slice(sentence.from, sentence.to).map(({ lemma }) => lemma));
    const content = terms.passage.lexemes.filter(({ isContent }) => isContent);
    features.add(
      'literal coverage',
      (2 * content.filter(({ lemma }) => stems.has(lemma)).length) / Math.max(1, content.length),
    );
    features.add(`time ${timeAgreement(candidate, located.overlay.terms.passage, discourse)}`);
  }

  features
    .add(`role ${sentence.role}`)
    .add('reports', sentence.reportsResult * 2)
    .add('position', statement.sentence / reading.sentences.length);
  const sides = Number(arms.some(({ side }) => side > 0)) + Number(arms.some(({ side }) => side < 0));
  features.add(`sides ${sides}`).add(`sides ${sides} other ${arms.some(({ side }) => side === 0)}`);
  features.add(`cast ${subject && Math.abs(subject.side)} ${reference && Math.abs(reference.side)}`);
  features.add(`sure ${subject?.isSure} ${reference?.isSure}`);
  features.add(
    'other is named',
    [subject, reference].some((arm) => arm?.side === 0 && arm.strength !== 'word'),
  );
  features.add('signed', Math.abs(judgement.increased - judgement.decreased) + judgement['no-difference']);
  features.add(
    'agrees',
    rivals
      .filter((rival) => rival !== candidate)
      .reduce((sum, rival) => sum + agreement(judgement, rival.judgement), 0) / rivals.length,
  );
  features.add('clash', !!subject?.side && subject.side === reference?.side);
  for (const { terms, cover } of [...overlays.intervention, ...overlays.comparator])
    features.add('arm coverage', coverage(terms, termsIn(cover, extent)));

  features
    .add(`cue ${change?.cue.kind} ${change?.negated}`)
    .add(`link ${change?.link}`)
    .add('compared', !!change?.isCompared);
  features.add('p', !!statement.p).add('estimate', !!statement.estimate).add('figures', !!statement.figures);
  features.add('p in sentence', sentence.statistics.pValues.length > 0);
  features.add('within arm', isWithinArm(discourse, statement)).add('sure', Math.max(...Object.values(judgement)) * 2);
  for (const qualifier of discourse.sentences[statement.sentence].qualifiers)
    features.add(`${qualifier.tag} ${contains(extent, qualifier)}`);
  const weight = 1 / Math.sqrt(Math.max(8, extent.to - extent.from));
  for (const { kind, stemHash } of discourse.passage.lexemes.slice(extent.from, extent.to)) {
    if (kind === 'word') features.addHash(mix(WORD_SEED, stemHash), weight);
  }
  return features;
}

const agreement = (a: Judgement, b: Judgement): number =>
  a.increased * b.increased + a.decreased * b.decreased + a['no-difference'] * b['no-difference'];

function timeAgreement(
  { statement }: Candidate,
  asked: Parameters<typeof findTimepoints>[0],
  discourse: Alignment['reading']['discourse'],
): string {
  const wanted = findTimepoints(asked, { from: 0, to: asked.words.length });
  const stated = findTimepoints(discourse.passage, discourse.sentences[statement.sentence]);
  if (wanted.length === 0 || stated.length === 0) return `${wanted.length > 0} ${stated.length > 0}`;
  const same = stated.filter((time) =>
    wanted.some(({ days }) => time.days <= days * SAME_TIME && days <= time.days * SAME_TIME),
  );
  return same.length === 0
    ? 'other'
    : same.some((time) => contains(statement.extent, time))
      ? 'same'
      : 'same in another clause';
}
