import { ApiClient, newAccount, randomSecret } from '@dpq/testing';

export const brokenPdf = () => `%PDF-1.7\n${randomSecret().repeat(40)}`;

export const processingCallsOf = (staff) => (method, input?) =>
  staff.rpc(`documentProcessing/${method}`, input);

/** The reply to an RPC call that may be refused. */
export const attempt = (staff, method, json) =>
  staff.call('POST', `/rpc/documentProcessing/${method}`, { json });

export async function addStaff(system, role, pillars) {
  const account = newAccount();
  const { id } = await system.staff.post('/staff', { ...account, role, pillars });
  const { token } = await new ApiClient(system.adminUrl).post('/sessions', account);
  return Object.assign(new ApiClient(system.adminUrl, token), { id });
}
