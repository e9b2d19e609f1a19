#!/usr/bin/env node
import { fileURLToPath } from 'node:url';
import { ChunkLoader } from './chunk-loader.ts';

await new ChunkLoader(fileURLToPath(new URL('.', import.meta.url))).main().run(process.argv.slice(2));
