import { type Config, setting } from '@dpq/runtime';
import { z } from 'zod';

export const httpEnv = {
  DPQ_JSON_LIMIT_BYTES: setting.integer(1024).default(1_048_576).describe('Largest JSON request body.'),
  DPQ_RATE_LIMIT_PER_SECOND: setting
    .integer(1)
    .default(2000)
    .describe('Requests a second that one replica serves to one caller, with bursts of ten times as many.'),
  DPQ_QUERY_TIMEOUT_SECONDS: setting
    .number(0.1)
    .max(60)
    .default(10)
    .describe('Time for one database statement of a request that only reads, such as a search.'),
  DPQ_TRUSTED_PROXIES: setting
    .list()
    .pipe(z.array(z.union([z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6()], 'must be addresses or CIDR ranges')))
    .default([])
    .describe('Addresses or CIDR ranges of the proxies whose `X-Forwarded-*` headers are believed.'),
  DPQ_CORS_ORIGINS: setting
    .list()
    .refine(
      (origins) => origins.every((origin) => /^[a-z][a-z-]*:\/\/[^/*\s]+$/.test(origin)),
      'must be origins without a path, such as https://app.example.com or chrome-extension://<id>',
    )
    .default([])
    .describe('Origins whose pages may call the API, such as `chrome-extension://<id>`.'),
};

export type HttpConfig = Config<typeof httpEnv>;
