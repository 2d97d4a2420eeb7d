import { setting } from '@dpq/runtime';
import { z } from 'zod';

export const mailEnv = {
  DPQ_SMTP_URL: z
    .url({ protocol: /^smtps?$/ })
    .optional()
    .describe('Mail server, such as `smtps://user:password@mail.example.com:465`.'),
  DPQ_MAIL_DIR: z
    .string()
    .optional()
    .describe('Without `DPQ_SMTP_URL`, mail is written here as `.eml` files.'),
  DPQ_MAIL_FROM: z.string().default('DPQ <dpq@localhost>').describe('Sender of all mail.'),
};

/** The exceptions that an operator makes to the address guard. */
export const allowedNetworksSetting = setting
  .list()
  .pipe(z.array(z.union([z.cidrv4(), z.cidrv6()], 'must be networks such as 10.1.0.0/16')))
  .default([]);

export const webhookEnv = {
  DPQ_WEBHOOK_ALLOWED_NETWORKS: allowedNetworksSetting.describe(
    'Private networks that webhooks may reach all the same, comma-separated, such as `10.1.0.0/16`.',
  ),
  DPQ_WEBHOOK_TIMEOUT_SECONDS: setting
    .number(0.1)
    .max(60)
    .default(15)
    .describe('How long an endpoint may take to answer.'),
};

export const deliveryEnv = {
  ...mailEnv,
  ...webhookEnv,
  DPQ_NOTIFICATION_RETENTION_DAYS: setting
    .integer(4, 3650)
    .default(90)
    .describe('Days for which notifications and the webhook delivery log are kept.'),
};
