import { describe } from 'vitest';
import type { Engine } from '../contract/engine.ts';
import { importingContract } from '../contract/importing.ts';
import { searchingContract } from '../contract/searching.ts';
import { NODE, newName, openAt } from './support.ts';

const withShards = (shards: number): Engine => ({
  create: () => openAt(`${NODE}/${newName()}`, {}, { CURBSIDE_OPENSEARCH_SHARDS: `${shards}` }),
  rollsBack: false,
  propertyRuns: 8,
});

describe('importing', () => importingContract(withShards(1)));
describe('searching three shards', () => searchingContract(withShards(3)));
