import type { HttpRequest, HttpResponse, HttpStack } from 'tus-js-client';
import type { ClientOptions } from './clients.ts';

/** Lets tus-js-client send Blobs where there is no XMLHttpRequest: in Node and in service workers. */
export function tusOverFetch({ fetch: send = (request) => fetch(request) }: ClientOptions): HttpStack {
  function createRequest(method: string, url: string): HttpRequest {
    const headers = new Headers();
    const aborter = new AbortController();
    return {
      getMethod: () => method,
      getURL: () => url,
      setHeader: (name, value) => headers.set(name, value),
      getHeader: (name) => headers.get(name) ?? undefined,
      // fetch tells nothing of a body on its way, so progress comes with each finished chunk.
      setProgressHandler: () => undefined,
      abort: async () => aborter.abort(),
      getUnderlyingObject: () => undefined,
      async send(body?: Blob): Promise<HttpResponse> {
        const response = await send(new Request(url, { method, headers, body, signal: aborter.signal }));
        const text = await response.text();
        return {
          getStatus: () => response.status,
          getHeader: (name) => response.headers.get(name) ?? undefined,
          getBody: () => text,
          getUnderlyingObject: () => response,
        };
      },
    };
  }
  return { createRequest, getName: () => 'fetch' };
}
