import { expect, it } from 'vitest';
import { builtInKnowledge } from '../../../src/app/knowledge.ts';
import { spanOf } from '../../../src/text/tokens.ts';
import { toSlotExample } from '../../slot-examples.ts';
import { tinySetting } from '../harness/tiny-setting.ts';
import { outcomesByCues } from './cue-words.ts';
import { outcomes } from './outcomes.ts';

it.each([
  ['Heparin reduces the risk of embolism in adults.', ['reduces the risk of embolism']],
  ['We found no significant difference in adverse events.', ['no significant difference in adverse events']],
  ['In children, pain was reduced by codeine.', ['pain was reduced']],
  ['Headaches were reported with both drugs.', []],
])('the boundary rules read: %s', (text, expected) => {
  const example = toSlotExample({ id: '', text, spans: [] }, builtInKnowledge());
  const found = outcomesByCues(example, example.passage.sentences[0]);
  expect(found.map((range) => spanOf(example.passage, range).text)).toEqual(expected);
});

it('compares the methods on a tiny set', async () => {
  const text = 'Mortality was lower with aspirin. The trial took place in Peru.';
  const rows = [{ id: 'a', text, spans: [{ start: 0, end: 9, label: 'outcome' }] }];
  const tables = await outcomes.run(tinySetting({ 'ebm-nlp/dev': rows, 'evidence-outcomes/dev': rows }));
  expect(tables).toContain('| Every sentence | 50.0 (50.0 to 50.0) | 100.0');
  expect(tables).toContain('| Cue words and boundary rules | 100.0 (100.0 to 100.0) | 100.0');
});
