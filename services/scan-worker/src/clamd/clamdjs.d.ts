declare module 'clamdjs' {
  import type { Readable } from 'node:stream';

  const clamdjs: {
    createScanner(
      host: string,
      port: number,
    ): { scanStream(source: Readable, timeoutMs: number): Promise<string> };
    version(host: string, port: number, timeoutMs: number): Promise<string>;
  };
  export default clamdjs;
}
