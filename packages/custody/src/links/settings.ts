import { assertWideSharing, defineTenantSettings } from '@dpq/accounts';
import { sql } from 'kysely';
import { z } from 'zod';

export const linkSettings = defineTenantSettings({
  shape: {
    allowShareLinks: z
      .boolean()
      .describe('Whether people without an account can be given links. Turning it off revokes them all.'),
  },
  defaults: (policy) => ({ allowShareLinks: policy.allowsWideSharing }),
  async onChange(tx, admin, { allowShareLinks }) {
    if (allowShareLinks) assertWideSharing(admin, 'share links');
    if (allowShareLinks === false) {
      await sql`select end_share_links(array(select id from share_links), 'links_turned_off')`.execute(tx);
    }
  },
});
