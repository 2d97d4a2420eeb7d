import type { StaffCaller } from '@dpq/accounts';
import { emailSchema, ownAccountOperations } from '@dpq/http';
import { z } from 'zod';
import { type Operation, PERMISSIONS } from '../operation.ts';
import { erasureOperations } from './erasure.ts';
import { staffOperations } from './staff.ts';
import { tenantOperations } from './tenants.ts';
import { usageOperations } from './usage.ts';

export const accountOperations: Operation[] = [
  ...ownAccountOperations({
    permission: 'self',
    accountName: z.object({ email: emailSchema }),
    isAdmin: (staff: StaffCaller) => PERMISSIONS.admin.allows(staff),
  }),
  ...staffOperations,
  ...tenantOperations,
  ...erasureOperations,
  ...usageOperations,
];
