import { Webhook } from 'standardwebhooks';

/** The form in which the Standard Webhooks libraries take a key. */
export function formatSecret(key: Buffer): string {
  return `whsec_${key.toString('base64')}`;
}

/** The Standard Webhooks headers, with one signature for each key. */
export function signedHeaders(
  { id, body, sentAt }: { id: string; body: string; sentAt: Date },
  keys: Buffer[],
): Record<string, string> {
  return {
    'webhook-id': id,
    'webhook-timestamp': String(Math.floor(sentAt.getTime() / 1000)),
    'webhook-signature': keys.map((key) => new Webhook(formatSecret(key)).sign(id, sentAt, body)).join(' '),
  };
}
