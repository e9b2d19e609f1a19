#!/usr/bin/env node
import { fileURLToPath } from 'node:url';
import { loadChunk } from './chunk-loader.ts';

loadChunk(fileURLToPath(new URL('./main.cjs', import.meta.url)));
