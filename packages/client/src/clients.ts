import createClient, { type Client } from 'openapi-fetch';
import type * as Admin from './generated/admin-api.ts';
import type * as Upload from './generated/upload-api.ts';

export type UploadPaths = Upload.paths;
export type UploadSchemas = Upload.components['schemas'];
export type UploadOperations = Upload.operations;
export type UploadClient = Client<UploadPaths>;

export type AdminPaths = Admin.paths;
export type AdminSchemas = Admin.components['schemas'];
export type AdminOperations = Admin.operations;
export type AdminClient = Client<AdminPaths>;

export interface ClientOptions {
  /** The service's URL without `/api/v1`. A page that the service itself serves can leave it out. */
  baseUrl?: string;
  /** An API key or a session token, or a function that is asked for it before each request. */
  token?: string | (() => string | null | undefined | Promise<string>);
  fetch?: (request: Request) => Promise<Response>;
  /** Called with the names of fields that the server did not use, such as misspelt ones. By default they are logged. */
  onIgnoredInput?: (names: string[], request: Request) => void;
}

function warnOfIgnoredInput(names: string[], { method, url }: Request): void {
  console.warn(`DPQ ignored this input of ${method} ${new URL(url).pathname}: ${names.join(', ')}`);
}

export async function bearerOf({ token }: ClientOptions): Promise<string | undefined> {
  const value = typeof token === 'function' ? await token() : token;
  return value ? `Bearer ${value}` : undefined;
}

function connect<Paths extends object>({
  token,
  onIgnoredInput = warnOfIgnoredInput,
  ...options
}: ClientOptions): Client<Paths> {
  const client = createClient<Paths>(options);
  client.use({
    async onRequest({ request }) {
      const bearer = await bearerOf({ token });
      if (bearer) request.headers.set('authorization', bearer);
    },
    onResponse({ request, response }) {
      const names = response.headers.get('ignored-input')?.split(', ').map(decodeURIComponent);
      if (names) onIgnoredInput(names, request);
    },
  });
  return client;
}

export const createUploadClient = (options: ClientOptions = {}): UploadClient => connect(options);
export const createAdminClient = (options: ClientOptions = {}): AdminClient => connect(options);
