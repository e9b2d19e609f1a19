import { expect, test } from 'vitest';
import { clusterSettings } from './library-opensearch.ts';

const LOGIN = { CURBSIDE_OPENSEARCH_USER: 'reader', CURBSIDE_OPENSEARCH_PASSWORD: 's3cret' };

test('an address names a node, perhaps under a path, and a library', () => {
  const environment = { ...LOGIN, CURBSIDE_OPENSEARCH_NODES: 'https://a.test/search/, https://b.test:9200' };
  expect(clusterSettings('https://a.test/search/pubmed/', environment)).toEqual({
    place: 'https://a.test/search/pubmed',
    name: 'pubmed',
    nodes: ['https://a.test/search/', 'https://b.test:9200/'],
    auth: { username: 'reader', password: 's3cret' },
  });
});

test.each([
  ['https://reader:s3cret@a.test/pubmed', {}, /no credentials/],
  ['https://reader:1/s3cret@a.test/pubmed', {}, /no credentials/],
  ['https://a.test/pubmed?password=s3cret', {}, /no query/],
  ['ftp://a.test/pubmed', {}, /http or https/],
  ['https://a.test:9200', {}, /ends in its name/],
  ['https://a.test/*', {}, /ends in its name/],
  ['https://a.test/_all', {}, /ends in its name/],
  ['https://a.test/a,b', {}, /ends in its name/],
  ['http://a.test/pubmed', LOGIN, /Use https/],
  ['http://127.0.0.1/pubmed', { ...LOGIN, CURBSIDE_OPENSEARCH_NODES: 'http://b.test' }, /Use https/],
  ['https://a.test/pubmed', { CURBSIDE_OPENSEARCH_NODES: 'http://b.test' }, /must start with https/],
  ['https://a.test/pubmed', { CURBSIDE_OPENSEARCH_PASSWORD: 's3cret' }, /both/],
  ['https://a.test/pubmed', { CURBSIDE_OPENSEARCH_SHARDS: '0' }, /at least 1/],
  ['https://a.test/pubmed', { CURBSIDE_OPENSEARCH_CA: 'no-such.pem' }, /Cannot read/],
])('%s is refused without repeating a secret (%#)', (address, environment, message) => {
  expect(() => clusterSettings(address, environment)).toThrow(message);
  expect(() => clusterSettings(address, environment)).not.toThrow(/s3cret/);
});
