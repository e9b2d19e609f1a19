import { PhraseTable } from '../text/phrases.ts';
import type { TokenRange } from '../text/tokens.ts';
import { rivalsIn } from './blame.ts';
import type { Candidate } from './records.ts';
import { closenessIn } from './topic.ts';

/** Verbs by which a sentence says outright that its subject brings something about. */
const CAUSING = new PhraseTable({
  causing: `cause, causes, caused, induce, induces, prolong, prolongs, prolonged the, result in, results in,
    lead to, leads to, is associated with, are associated with, was associated with, were associated with,
    been associated with, been linked, may have, increased the risk, increases the risk, increase the risk, raised the risk`,
  noun: 'cause of, causes of',
});

/** In words, on either side of the verb. */
const REACH = 10;

/** "A may cause H", "A does not cause H": drug, verb and harm in that order, with no other drug after the verb. */
export function statesLink(record: Candidate, sentence: TokenRange, harms: readonly TokenRange[]): boolean {
  return CAUSING.findAll(record.reading.passage, sentence).some((verb) => {
    const harm = harms.find(({ from }) => from >= verb.to && from < Math.min(sentence.to, verb.to + REACH));
    const subject = { from: Math.max(sentence.from, verb.from - REACH), to: verb.from };
    return (
      verb.tag === 'causing' &&
      !!harm &&
      closenessIn(record.topics.intervention, subject) > 0 &&
      rivalsIn(record, { from: verb.to, to: harm.from }).length === 0
    );
  });
}
