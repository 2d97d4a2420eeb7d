import type { Operation } from '../operation.ts';
import { folderGrantOperations } from './folder-grants.ts';
import { groupOperations } from './groups.ts';
import { linkOperations } from './links.ts';
import { visitOperations } from './visits.ts';

export { sharedFilePage } from './visits.ts';

export const sharingOperations: Operation[] = [
  ...groupOperations,
  ...folderGrantOperations,
  ...linkOperations,
  ...visitOperations,
];
