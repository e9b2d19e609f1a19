import { defineConfig } from 'tsdown';

// Bundled, because a cold `curbside ask` pays for every module that Node has to find and compile.
export default defineConfig({
  entry: { index: 'src/index.ts', cli: 'src/cli/main.ts' },
  platform: 'node',
  target: 'node20',
  fixedExtension: false,
  dts: false,
  logLevel: 'warn',
});
