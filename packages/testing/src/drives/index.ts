import type { ApiClient } from '../system/api-client.ts';
import type { RemoteDrive } from './remote-drive.ts';

export { type DriveServer, serve } from './drive-server.ts';
export * from './dropbox.ts';
export * from './google-drive.ts';
export * from './onedrive.ts';
export * from './remote-drive.ts';

/** Goes through the authorization as a member would, and gives the connector's id. */
export async function connectDrive(
  member: ApiClient,
  drive: RemoteDrive,
  request: { provider: string; connectorId?: string },
): Promise<string> {
  const { url } = await member.post('/connectors/authorizations', request);
  return (await member.post('/connectors', drive.consent(url))).id;
}
