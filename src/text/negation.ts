import { PhraseTable } from './phrases.ts';
import type { TokenRange, Tokens } from './tokens.ts';

/** After NegEx (Chapman et al., 2001). `pseudo` phrases hold a negating word but deny nothing that follows. */
const CUES = new PhraseTable({
  forward: `no, not, without, never, neither, nor, none, denies, denied, deny, negative for, was negative for,
    were negative for, is negative for, are negative for, free of, free from, absence of, lack of, lacked, lacking,
    no evidence of, no history of, rules out, ruled out for, failed to show, failed to reveal, cannot`,
  backward: `was negative, were negative, is negative, are negative, was absent, were absent, is absent, are absent,
    was ruled out, were ruled out, was excluded, did not occur, did not develop, was not observed, were not observed,
    was not seen, were not seen, was not found, were not found, was not detected, were not detected, was not reported,
    were not reported, was not present, were not present`,
  pseudo: `not only, not just, not necessarily, not merely, whether or not, or not, with or without, with and without,
    no difference, no differences, no significant, no statistically, no change, no effect, no increase, no decrease,
    no longer than, no more than, no less than, not significantly, not significant, not differ, not different,
    not reduce, not increase, not improve, not affect, not prevent, not associated, not ruled out, not be ruled out,
    cannot be ruled out, cannot be excluded, not known, not clear, not inferior, not superior`,
  stop: `but, however, although, though, except, whereas, while, yet, apart from, aside from, other than, despite,
    because, which, who, than, versus, vs, compared, ;, :, and had, and was, and were, and has, and the, after, during`,
  verb: 'was, were, is, are, had, has, have, developed, received, occurred, showed',
});

const FORWARD_REACH = 12;
const BACKWARD_REACH = 8;

/** For each token, 1 if the text denies it: the "itching" of "a rash with no itching". */
export function findNegated(tokens: Tokens, sentences: readonly TokenRange[]): Uint8Array {
  const negated = new Uint8Array(tokens.count);
  for (const sentence of sentences) {
    const cues = CUES.findAll(tokens, sentence);
    cues.forEach((cue, index) => {
      if (cue.tag === 'backward') {
        negated.fill(1, Math.max(cues[index - 1]?.to ?? sentence.from, cue.from - BACKWARD_REACH), cue.from);
      } else if (cue.tag === 'forward') {
        // "No patient had fever": a denied subject carries on past its verb.
        const deniesSubject =
          cue.from === sentence.from || tokens.words[cue.from] === 'none' || cues[index + 1]?.from === cue.to;
        const end = cues[index + (deniesSubject && cues[index + 1]?.tag === 'verb' ? 2 : 1)];
        negated.fill(1, cue.to, scopeEnd(tokens, cue.to, Math.min(end?.from ?? sentence.to, cue.to + FORWARD_REACH)));
      }
    });
  }
  return negated;
}

/** A scope that opens inside brackets closes with them. */
function scopeEnd({ words }: Tokens, from: number, limit: number): number {
  let depth = 0;
  for (let index = from; index < limit; index++) {
    if (words[index] === '(') depth++;
    else if (words[index] === ')' && --depth < 0) return index;
  }
  return limit;
}
