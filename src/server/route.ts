// The parts that the routes' descriptions share.
import { z } from 'zod';

interface Json<Schema> {
  description: string;
  content: { 'application/json': { schema: Schema } };
}

export const json = <Schema extends z.ZodType>(schema: Schema, description: string): Json<Schema> => ({
  description,
  content: { 'application/json': { schema } },
});

export const jsonBody = <Schema extends z.ZodType>(schema: Schema): { body: Json<Schema> & { required: true } } => ({
  body: { ...json(schema, 'The request'), required: true },
});

export const FAILURE = { default: json(z.object({ error: z.string() }), 'What went wrong, in a sentence') };
