import { learnExample, readOwnFields as read } from '@dpq/field-readers';
import { definitionsOf, findExamples, placeCorrections, storeExamples } from '@dpq/fields';
import { type FieldDefinition, parseValue, type Reading } from '@dpq/invoices';
import { hasMemory } from './sender.ts';
import type { Enrichment } from './step.ts';
import { storedFieldsOf } from './stored-fields.ts';

/** A field can have changed its type while the model was being asked. */
function claimsOn({ answer }: Enrichment, definitions: FieldDefinition[]): Record<string, Reading> {
  const claims = answer && 'proposed' in answer ? answer.proposed.own : {};
  return Object.fromEntries(
    definitions.flatMap((field) => {
      const claim = claims[field.key];
      return claim?.value && parseValue(field, claim.value).value === claim.value ? [[field.key, claim]] : [];
    }),
  );
}

/** What the readers find for some own fields, by key. */
export async function readOwnFields(
  enrichment: Enrichment,
  definitions: FieldDefinition[],
): Promise<Record<string, Reading>> {
  const { tx, document, extraction } = enrichment;
  const stored = hasMemory(enrichment) ? await findExamples(tx, document.docType!) : [];
  const others = stored.filter(({ documentId }) => documentId !== document.id);
  const examples = new Map(
    definitions.map(({ key }) => [
      key,
      others.filter((each) => each.key === key).map(({ content }) => content),
    ]),
  );
  return read(extraction.elements, definitions, { examples, proposed: claimsOn(enrichment, definitions) });
}

/** Stores where the own values stand that people have confirmed. A value that a rule has set teaches nothing. */
export async function learnExamples(enrichment: Enrichment): Promise<void> {
  const { tx, deps, document, extraction } = enrichment;
  const definitions = await definitionsOf(tx, document.docType);
  const stored = definitions.length > 0 ? await storedFieldsOf(enrichment) : undefined;
  const examples = definitions.flatMap((definition) => {
    const { key } = definition;
    const field = stored?.own[key];
    if (!field || stored.confirmedOwn[key] === undefined || field.source === 'rule') return [];
    const content = learnExample(extraction.elements, definition, field);
    const confirmedAt = new Date(
      Math.max(...[field.correctedAt, stored.approvedAt].map((at) => Number(new Date(at ?? 0)))),
    );
    return content ? { key, content, isCorrected: field.locked, confirmedAt } : [];
  });
  await storeExamples(tx, document, examples);
  if (stored) await placeCorrections(tx, deps.keyring, document, extraction.elements);
}
