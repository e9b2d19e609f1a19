import { describe, expect, it } from 'vitest';
import { currentKnowledge } from '../app/curbside-knowledge.ts';
import { shippedEncoder } from '../app/encoder.ts';
import { triage, UsageError } from '../index.ts';
import { LADDER } from '../question/triage.ts';
import { understand } from '../question/understand.ts';

const LOADING = { timeout: 60_000 };

describe('the encoder', LOADING, () => {
  it.each([
    ['non-clinical', 'Which form does the nursing home need?'],
    ['specific', 'What is causing her anemia?'],
    ['no-evidence', 'What is Mexitil?'],
    ['intervention', 'What is the drug of choice for epididymitis?'],
    ['no-intervention', 'What are the causes of hypomagnesemia?'],
  ])('gives its highest score to %s for "%s"', async (leaf, question) => {
    const scores = (await (await shippedEncoder()).scoreLeaves(question)) ?? [];
    expect(LADDER[scores.indexOf(Math.max(...scores))]).toBe(leaf);
  });

  it.each(['中文 😀 β-blocker?', '[PAD] [SEP]'])(
    'gives five probabilities that add up to one for odd text (%#)',
    async (question) => {
      const scores = (await (await shippedEncoder()).scoreLeaves(question)) ?? [];
      expect(scores).toHaveLength(LADDER.length);
      expect(scores.reduce((sum, score) => sum + Math.exp(score), 0)).toBeCloseTo(1);
    },
  );

  it('gives the same scores alone, and among other questions asked at once', async () => {
    const { scoreLeaves } = await shippedEncoder();
    const alone = await scoreLeaves('Do statins prevent stroke?');
    const together = await Promise.all(['What is gout?', 'Do statins prevent stroke?', 'Why?'].map(scoreLeaves));
    expect(together[1]).toEqual(alone);
  });
});

describe('triage with the encoder', LOADING, () => {
  it.each(['Do I have to report a dog bite?', 'What is the weather today?'])(
    'sees that "%s" is not about medicine, which the linear models miss',
    async (question) => {
      expect((await triage(question)).triage.leaf).toBe('non-clinical');
    },
  );

  it('leaves a question after a long story to the linear models', async () => {
    const question = `${'She has had a cough for weeks. '.repeat(30)}What is the drug of choice for pertussis?`;
    expect((await triage(question)).triage).toEqual(understand(question, {}, currentKnowledge()).triage);
  });

  it.each(['', '?', 'why '.repeat(2000)])('refuses an empty or overlong question (%#)', async (question) => {
    await expect(triage(question)).rejects.toThrow(UsageError);
  });
});
