import type { Element } from '@dpq/extraction';
import type { FieldDefinition, Place } from '@dpq/invoices';
import { placeIn, toFlow } from './text/flow.ts';
import { findValue } from './values/candidates.ts';

/** Where a value stands, if the document has it exactly once. */
export function locateValue(
  elements: readonly Element[],
  field: FieldDefinition,
  value: string,
): Place | undefined {
  const flow = toFlow(elements);
  const [span, another] = findValue(flow, field, value);
  return span && !another ? placeIn(flow, span) : undefined;
}
