import { defineTenantSettings, type Tenant } from '@dpq/accounts';
import { secondsFromNow } from '@dpq/db';
import { z } from 'zod';

export const reviewSettings = defineTenantSettings({
  shape: {
    reviewMode: z
      .enum(['all', 'doubtful', 'off'])
      .describe('Which uploads of the reviewed types go to review.'),
    reviewTypes: z
      .array(z.string().min(1).max(100))
      .max(250)
      .describe('The types of document that are reviewed.'),
    reviewThreshold: z
      .number()
      .min(0)
      .max(1)
      .describe('With `doubtful`, the confidence from which no review is needed.'),
    reviewSlaHours: z.int().min(1).max(8760).describe('The time within which an item should be decided.'),
    reviewClaimMinutes: z.int().min(1).max(1440).describe('How long a claim on a review item holds.'),
  },
  defaults: () => ({
    reviewMode: 'all' as const,
    reviewTypes: ['invoice', 'credit_note'],
    reviewThreshold: 0.7,
    reviewSlaHours: 24,
    reviewClaimMinutes: 15,
  }),
});

export const deadlineIn = (tenant: Tenant): ReturnType<typeof secondsFromNow> =>
  secondsFromNow(reviewSettings(tenant).reviewSlaHours * 3600);
