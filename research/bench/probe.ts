// Runs one probe on the job in a JSON file, and prints its result as JSON.
import { readFileSync } from 'node:fs';
import { PROBES } from './probes.ts';

const [name, path] = process.argv.slice(2);
console.log(JSON.stringify(await PROBES[name as keyof typeof PROBES](JSON.parse(readFileSync(path, 'utf8')))));
