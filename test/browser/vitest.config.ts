import { defineConfig } from 'vitest/config';

// Apart from `npm test`, because these need Chromium on the PATH.
export default defineConfig({
  test: {
    include: ['test/browser/*.browser.ts'],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000 } },
  },
});
