import { Webhook } from 'standardwebhooks';
import type { UploadSchemas } from './clients.ts';

type Change = UploadSchemas['Change'];
type OtherType =
  | `document.${'processed' | 'stored' | 'failed' | 'infected' | 'resolved'}`
  | `${'batch' | 'import' | 'reminder' | 'review'}.${string}`;

export type WebhookEvent = {
  /** The same for every attempt at a delivery, so it tells a repeat. */
  id: string;
  timestamp: string;
} & (Pick<Change, 'type' | 'data'> | { type: OtherType; data: Record<string, unknown> });

/**
 * The event in a webhook's request. It throws unless the body, exactly as it arrived, was signed with the
 * endpoint's secret within the last five minutes.
 */
export function verifyWebhook(
  secret: string,
  body: string | Uint8Array,
  headers: Headers | Record<string, string | string[] | undefined>,
): WebhookEvent {
  const entries = Symbol.iterator in headers ? [...(headers as Headers)] : Object.entries(headers);
  // `Headers` would refuse the pseudo-headers of HTTP/2, such as `:path`.
  const given = Object.fromEntries(entries.map(([name, value]) => [name.toLowerCase(), String(value ?? '')]));
  const text = typeof body === 'string' ? body : new TextDecoder().decode(body);
  const event = new Webhook(secret).verify(text, given) as WebhookEvent;
  return { ...event, id: given['webhook-id']! };
}
