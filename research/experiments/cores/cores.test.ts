import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { tinySetting } from '../harness/tiny-setting.ts';
import { cores } from './cores.ts';
import { candidateSets } from './filters.ts';
import { plotCores } from './plot.ts';

function trial(intervention: string, population: string, outcome: string) {
  const text = `In one town, ${intervention} was given for ${population}. It reduced ${outcome} that year.`;
  const spans = Object.entries({ intervention, population, outcome }).map(([label, words]) => {
    const start = text.indexOf(words);
    return { start, end: start + words.length, label };
  });
  return { id: intervention, text, spans };
}

function invented() {
  const rows = [
    trial('aspirin', 'angina', 'mortality'),
    trial('codeine', 'migraine', 'nausea'),
    trial('heparin', 'sepsis', 'fever'),
  ];
  const documents = rows.map(({ id, text }) => ({ id, abstract: text }));
  const setting = tinySetting({ 'ebm-nlp/train': rows, 'ebm-nlp/dev': rows, 'more-abstracts/documents': documents });
  mkdirSync(join(setting.data.root, 'syntax'));
  writeFileSync(
    join(setting.data.root, 'syntax/ewt-train.conllu'),
    '# newdoc id = a\n1\ttowns\n\n# newdoc id = b\n1\ttown\n',
  );
  return setting;
}

it('labels candidates by the span that they head, filters them, and prints every table', async () => {
  const tables = await cores.run(invented());
  expect(tables).toContain('| none | 3 | 3 | 3 | 6 |');
  expect(tables.match(/^### /gm)).toHaveLength(7);
  expect(tables).not.toContain('NaN');
});

it('plots one mark for each candidate, and four for the legend', () => {
  const { data, knowledge } = invented();
  const plot = plotCores(candidateSets(data, knowledge).none, 1);
  expect(plot.match(/<path d="M\d+ \d+m/g)).toHaveLength(15 + 4);
});
