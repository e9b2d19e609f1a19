import { defineConfig } from 'tsdown';

/** The first two are on the path of every answer, and the last two have no CommonJS form. */
const BUNDLED = /^(?:commander|stemmer|entities)\b/;

export default defineConfig([
  // Bundled, because a cold start pays for every module that Node has to find and compile.
  {
    entry: {
      index: 'src/index.ts',
      cli: 'src/cli/launch.ts',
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
  // The command, in the form that src/cli/chunk-loader.ts loads.
  {
    entry: { main: 'src/cli/main.ts' },
    format: 'cjs',
    platform: 'node',
    target: 'node20',
    deps: { alwaysBundle: BUNDLED, onlyBundle: BUNDLED },
    outputOptions: { dynamicImportInCjs: false, comments: false },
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
