import { extname, join } from 'node:path';
import type { ServiceName } from '@dpq/db';

/** The root of the checkout, or of its built copy in the package. */
export const PROJECT_ROOT = join(import.meta.dirname, '../../..');

/** A service's main module: TypeScript in a checkout, JavaScript in the package. */
export function serviceEntry(service: ServiceName): string {
  return join(PROJECT_ROOT, 'services', service, 'src', `main${extname(import.meta.filename)}`);
}
