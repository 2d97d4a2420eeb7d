import { defineTenantSettings } from '@dpq/accounts';
import { z } from 'zod';

export const stackSettings = defineTenantSettings({
  shape: {
    splitStacks: z
      .boolean()
      .describe('Whether a file that holds several documents is split without asking, if every cut is sure.'),
  },
  defaults: () => ({ splitStacks: false }),
});
