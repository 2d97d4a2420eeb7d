import type { Member, System, TestTenant } from '@dpq/testing';
import { sql } from 'kysely';

/** What a member reads however large the tenant is. */
const FEW = 200;

export interface Colleagues {
  /** Reads a tenth of the tenant, through a group's grant on a folder. */
  inDepartment: Member;
  /** Reads one folder, whose few documents are spread over all the tenant's time. */
  inProject: Member;
  /** Has a few grants on single documents. */
  grantee: Member;
}

const colleagues = new WeakMap<TestTenant, Colleagues>();

export const colleaguesOf = (tenant: TestTenant): Colleagues => colleagues.get(tenant)!;

/** Files the documents, whose numbers are their `size`, into ten departments and a project, and grants those. */
export async function addColleagues(system: System, tenant: TestTenant, size: number): Promise<void> {
  const { admin, addMember } = tenant;
  const [inDepartment, inProject, grantee] = [await addMember(), await addMember(), await addMember()];
  const step = size / FEW;
  await sql`
    update documents set folder = case
      when size % ${step} = 0 then 'Project' else 'Department ' || size % 10 || '/' || size % 23 end
    where tenant_id = ${tenant.id}`.execute(system.db);
  await sql`
    insert into grants (tenant_id, series_id, subject_id, type, granted_by)
    select tenant_id, series_id, ${grantee.id}, 'owner', ${admin.id} from documents
    where tenant_id = ${tenant.id} and size % ${step} = 1`.execute(system.db);

  const group = await admin.post('/groups', { name: 'Department 3', memberIds: [inDepartment.id] });
  await admin.post('/folder-grants', { folder: 'Department 3', subjectId: group.id, access: 'edit' });
  await admin.post('/folder-grants', { folder: 'Project', subjectId: inProject.id, access: 'read' });
  colleagues.set(tenant, { inDepartment, inProject, grantee });
}
