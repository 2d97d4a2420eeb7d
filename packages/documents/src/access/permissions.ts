import type { GrantedFolder, PresentedKey } from '@dpq/accounts';
import type { Actor } from '@dpq/audit';
import { isManagerOrAdmin, type MemberRole, policyOf, type TenantPolicy } from '@dpq/db';
import { type Document, isClean } from '../document.ts';

/** The member on whose behalf something is read or done. */
export interface Viewer {
  id: string;
  tenantId: string;
  role: MemberRole;
  policy: TenantPolicy;
  /** Where these are not known, no folder grant lets the viewer edit. */
  folderGrants?: GrantedFolder[];
  /** The folder that the viewer's key is limited to, with those below it. */
  folderLimit?: string | null;
  key?: PresentedKey | null;
}

export const actorOf = (viewer: Viewer): Actor => ({ type: 'member', id: viewer.id });

export const tenantOf = ({ tenantId, policy }: Viewer): { id: string; policy: TenantPolicy } => ({
  id: tenantId,
  policy,
});

/** The role alone lets this viewer read every document of the tenant. */
export const readsEverything = (viewer: Viewer): boolean =>
  policyOf(viewer).readsByRole && isManagerOrAdmin(viewer.role) && !viewer.folderLimit;

/** Whether a folder is `parent` or lies below it. */
export const isWithin = (folder: string | null, parent: string): boolean =>
  folder !== null && `${folder}/`.startsWith(`${parent}/`);

export const editableFolders = ({ folderGrants = [] }: Viewer): string[] =>
  folderGrants.filter(({ access }) => access === 'edit').map(({ folder }) => folder);

export const DOCUMENT_RIGHTS = [
  'edit',
  'extract',
  'correctFields',
  'cancel',
  'delete',
  'share',
  'manageAccess',
  'markInError',
] as const;
export type DocumentRight = (typeof DOCUMENT_RIGHTS)[number];

type Subject = Pick<Document, 'uploaderId' | 'ownerId' | 'custodianId' | 'scanVerdict' | 'folder'>;
type Rule = (viewer: Viewer, document: Subject) => boolean;

const isUploader: Rule = ({ id }, document) => id === document.uploaderId || id === document.ownerId;
const isUploaderOrAdmin: Rule = (viewer, document) => viewer.role === 'admin' || isUploader(viewer, document);
/** Having uploaded a later version is not enough, or a member could go on editing after their grant has ended. */
const isEditor: Rule = (viewer, { ownerId, folder }) =>
  isManagerOrAdmin(viewer.role) ||
  viewer.id === ownerId ||
  editableFolders(viewer).some((granted) => isWithin(folder, granted));
const isCustodian: Rule = ({ id, role }, document) => role === 'manager' && id === document.custodianId;
/** Until the scan has passed, a file is no record yet, and whoever sent it may take it back. */
const isCustodianOrSender: Rule = (viewer, document) =>
  isCustodian(viewer, document) || (viewer.id === document.uploaderId && !isClean(document));
/** A manager who has uploaded a later version does not gain a say in who reads the series. */
const isOwnerOrAdmin: Rule = ({ id, role }, document) => role === 'admin' || id === document.ownerId;

const RULES: Record<TenantPolicy, Record<DocumentRight, Rule>> = {
  standard: {
    edit: isEditor,
    extract: isEditor,
    correctFields: isEditor,
    cancel: isUploaderOrAdmin,
    delete: isUploaderOrAdmin,
    share: (viewer, document) => viewer.role === 'member' || isOwnerOrAdmin(viewer, document),
    manageAccess: isOwnerOrAdmin,
    markInError: () => false,
  },
  custodial: {
    edit: isCustodian,
    extract: isCustodian,
    correctFields: ({ role }) => role === 'member',
    cancel: isCustodianOrSender,
    delete: isCustodianOrSender,
    share: (viewer, document) => viewer.role === 'member' || isCustodian(viewer, document),
    manageAccess: isCustodian,
    markInError: isCustodian,
  },
};

/** What a viewer may do with a document that they can read. `readable_documents.sql` decides who can read it. */
export function may(viewer: Viewer, right: DocumentRight, document: Subject): boolean {
  return viewer.role !== 'reader' && RULES[viewer.policy][right](viewer, document);
}
