import { defineConfig } from 'tsdown';

export default defineConfig([
  // Bundled, because a cold `curbside ask` pays for every module that Node has to find and compile.
  {
    entry: {
      index: 'src/index.ts',
      cli: 'src/cli/main.ts',
      worker: 'src/server/worker.ts',
      'analyze-worker': 'src/cli/analyze-worker.ts',
      'batch-worker': 'src/cli/batch-worker.ts',
      'index-worker': 'src/library/index-worker.ts',
      'table-worker': 'src/app/table-worker.ts',
    },
    platform: 'node',
    target: 'node20',
    fixedExtension: false,
    dts: false,
    logLevel: 'warn',
  },
  {
    entry: { app: 'web/main.tsx' },
    outDir: 'dist/web',
    platform: 'browser',
    target: 'es2022',
    tsconfig: 'web/tsconfig.json',
    deps: { onlyBundle: ['preact'] },
    copy: 'web/public/*',
    minify: true,
    dts: false,
    logLevel: 'warn',
  },
]);
