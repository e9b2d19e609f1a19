import { describe } from 'vitest';
import { Library } from '../../src/library/sqlite/library.ts';
import { type Engine, knowledge } from './engine.ts';
import { importingContract } from './importing.ts';
import { searchingContract } from './searching.ts';

const sqlite: Engine = { create: () => Library.inMemory([], knowledge, 'test'), rollsBack: true, propertyRuns: 80 };

describe('importing', () => importingContract(sqlite));
describe('searching', () => searchingContract(sqlite));
