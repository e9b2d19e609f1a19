// Every study here is invented.
import { describe, expect, it } from 'vitest';
import { ask, quotesOf, trial } from '../../../test/support/invented.ts';
import { notesOf } from '../../shapes/wording.ts';

const QUESTION = 'Does melatonin reduce time awake in shift workers?';
const CONCLUSION = 'Melatonin helped shift workers to fall asleep, and they spent less time awake in bed.';
const close = trial('close', 'Melatonin for time awake in shift workers', CONCLUSION);

describe('where no finding matches', () => {
  it('a study that is plainly on the question is a near miss, and never the answer', async () => {
    const answer = await ask([close], 'Does melatonin prevent daytime drowsy driving in shift workers?');
    expect(answer).toMatchObject({ verdict: 'insufficient', summary: [] });
    expect(answer.reply).toBeUndefined();
  });

  it('a study of the treatment for something else is not offered', async () => {
    const other = trial('other', 'Melatonin for tinnitus', 'Melatonin did not relieve tinnitus.');
    expect(quotesOf(await ask([other], QUESTION))).toEqual([]);
  });

  it('the study on the question is quoted, and the other is not', async () => {
    const other = trial('other', 'Melatonin for tinnitus', 'Melatonin did not relieve tinnitus.');
    expect(new Set(quotesOf(await ask([other, close], QUESTION)).map(({ quote }) => quote))).toEqual(
      new Set([CONCLUSION]),
    );
  });
});

it('explains an abbreviation that only the rest of the abstract does', async () => {
  const study = trial(
    'a',
    'Supervised exercise therapy for claudication',
    'SET improves walking distance in claudication.',
    'Patients had supervised exercise therapy (SET) twice a week.',
  );
  const [quote] = quotesOf(await ask([study], 'Does supervised exercise improve walking distance in claudication?'));
  expect(notesOf(quote)).toContain('SET = supervised exercise therapy');
});
