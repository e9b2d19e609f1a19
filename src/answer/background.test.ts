// Every study here is invented.
import { expect, it } from 'vitest';
import { ask, trial } from '../../test/support/invented.ts';

const QUESTION = 'She has epilepsy and seems low. What is the best treatment for depression?';
const general = trial('general', 'Bupropion for depression', 'Bupropion is an effective treatment for depression.');
const special = trial(
  'special',
  'Sertraline for depression in patients with epilepsy',
  'Sertraline is an effective treatment for depression in patients with epilepsy.',
);

it("keeps to studies of the story's condition, where there are any", async () => {
  const { summary, frame, unused } = await ask([general, special], QUESTION);
  expect(summary.map(({ doc }) => doc)).toEqual(['special']);
  expect(frame.population).toMatchObject([{ text: 'epilepsy' }]);
  expect(unused).toEqual([]);
});

it('does not pass off other patients as hers', async () => {
  const { bottomLine } = await ask([general], QUESTION);
  expect(bottomLine).toMatch(/may not be about epilepsy|check that their titles fit|check their titles/);
});

it("does not answer for a child with adults' trials", async () => {
  const adults = trial('a', 'Sumatriptan for migraine in adults', 'Sumatriptan is effective for migraine.');
  expect((await ask([adults], 'What should I give a 13 yo for migraine?')).summary).toEqual([]);
});
