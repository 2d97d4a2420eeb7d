import { until } from '../until.ts';

/** Tests reach into replies freely, and their assertions are what checks the shape. */
// eslint-disable-next-line @typescript-eslint/no-explicit-any
export type Json = any;

export interface CallOptions {
  json?: unknown;
  body?: RequestInit['body'];
  headers?: Record<string, string>;
  query?: Record<string, string | number | boolean>;
}

export interface Reply {
  status: number;
  headers: Headers;
  bytes: Buffer;
  /** Parsed if it is JSON, else the text. */
  body: Json;
}

export type UploadOptions = Pick<CallOptions, 'headers' | 'query'> & { path?: string };

function successful(reply: Reply, what: string): Json {
  if (reply.status < 300) return reply.body;
  throw new Error(`${what} answered ${reply.status}: ${reply.bytes.subarray(0, 400)}`);
}

/** Plain HTTP against either API. Unlike @dpq/client it sends anything, and never retries. */
export class ApiClient {
  readonly url: string;
  readonly token: string | undefined;

  constructor(url: string, token?: string) {
    this.url = url;
    this.token = token;
  }

  /** `path` is under /api/v1, unless it is a whole URL. */
  async call(method: string, path: string, { json, body, headers, query }: CallOptions = {}): Promise<Reply> {
    const url = new URL(URL.canParse(path) ? path : `${this.url}/api/v1${path}`);
    for (const [name, value] of Object.entries(query ?? {})) url.searchParams.set(name, String(value));
    const response = await fetch(url, {
      method,
      body: json === undefined ? body : JSON.stringify(json),
      duplex: 'half',
      headers: {
        ...(this.token && { authorization: `Bearer ${this.token}` }),
        ...(json !== undefined && { 'content-type': 'application/json' }),
        ...headers,
      },
    });
    const bytes = Buffer.from(await response.arrayBuffer());
    const isJson =
      bytes.length > 0 && /^application\/(problem\+)?json\b/.test(response.headers.get('content-type') ?? '');
    const text = bytes.toString();
    return {
      status: response.status,
      headers: response.headers,
      bytes,
      body: isJson ? JSON.parse(text) : text,
    };
  }

  /** The body of a call that must succeed. */
  async ok(method: string, path: string, options?: CallOptions): Promise<Json> {
    return successful(await this.call(method, path, options), `${method} ${path}`);
  }

  get(path: string, query?: CallOptions['query']): Promise<Json> {
    return this.ok('GET', path, { query });
  }

  post(path: string, json?: unknown): Promise<Json> {
    return this.ok('POST', path, { json });
  }

  async rpc(name: string, input: unknown = {}): Promise<Json> {
    return (await this.post(`/rpc/${name}`, input)).data;
  }

  upload(
    fileName: string,
    content: string | Uint8Array,
    { path = '/documents', ...options }: UploadOptions = {},
  ): Promise<Reply> {
    const body = new FormData();
    body.set('file', new Blob([Buffer.from(content)]), fileName);
    return this.call('POST', path, { ...options, body });
  }

  /** The document, once it is no longer pending, processing, retrying or being reprocessed. */
  settled(documentId: string, seconds = 120): Promise<Json> {
    const probe = async (): Promise<Json> => {
      const document = await this.get(`/documents/${documentId}`, { wait: Math.min(seconds, 60) });
      return !document.activity && document;
    };
    return until(`document ${documentId} to settle`, probe, seconds);
  }

  /** Uploads a file and waits until its document has settled. */
  async ingest(fileName: string, content: string | Uint8Array, options?: UploadOptions): Promise<Json> {
    return this.settled(
      successful(await this.upload(fileName, content, options), `The upload of ${fileName}`).id,
    );
  }

  /** The ids of the documents found, best first. */
  async search(q: string): Promise<string[]> {
    return (await this.get('/search', { q })).items.map((hit: Json) => hit.documentId);
  }
}
