import { defineConfig } from 'vitest/config';

// Apart from `npm test`, because these need OpenSearch.
export default defineConfig({
  test: {
    include: ['test/opensearch/*.opensearch.ts'],
    globalSetup: 'test/opensearch/setup.ts',
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
