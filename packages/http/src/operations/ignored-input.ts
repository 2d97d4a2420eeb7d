import type { FastifyReply } from 'fastify';
import type { z } from 'zod';

export type JsonSchema = z.core.JSONSchema.JSONSchema;

const HEADER = 'ignored-input';
/** Proxies refuse a reply whose headers exceed a few kilobytes. */
const MAX_HEADER_LENGTH = 1000;
const MAX_NAME_LENGTH = 60;

export function alternativesOf(schema: JsonSchema): JsonSchema[] {
  return (schema.anyOf ?? schema.oneOf ?? schema.allOf)?.flatMap(alternativesOf) ?? [schema];
}

/** The paths of the fields in `value` that none of `schemas` has, and that parsing therefore drops. */
export function* unknownFields(value: unknown, schemas: JsonSchema[], prefix = ''): Generator<string> {
  if (typeof value !== 'object' || value === null) return;
  const type = Array.isArray(value) ? 'array' : 'object';
  const fitting = schemas.flatMap(alternativesOf).filter((schema) => schema.type === type);
  // A value of which the schema says nothing is taken as it is.
  if (fitting.length === 0) return;
  for (const [name, item] of Object.entries(value)) {
    const ofItem = fitting.flatMap(({ items, prefixItems, properties = {}, additionalProperties }) => {
      if (type === 'array') return items ?? prefixItems ?? {};
      return Object.hasOwn(properties, name) ? properties[name]! : additionalProperties || [];
    });
    if (ofItem.length === 0) yield prefix + name;
    else yield* unknownFields(item, ofItem as JsonSchema[], `${prefix}${name}.`);
  }
}

/** Tells the caller of input that had no effect. Refusing it would break the programs that have always sent it. */
export function nameIgnoredInput(reply: FastifyReply, names: Iterable<string>): void {
  const all = new Set(reply.getHeader(HEADER)?.toString().split(', '));
  for (const name of names) {
    if ([...all].join(', ').length >= MAX_HEADER_LENGTH) break;
    all.add(encodeURIComponent(name.slice(0, MAX_NAME_LENGTH).toWellFormed()));
  }
  if (all.size > 0) reply.header(HEADER, [...all].join(', '));
}
