import { joinUrl } from '@dpq/runtime';
import { type Check, failed, fine, warning } from './finding.ts';

export function tikaCheck(url: string | undefined): Check {
  return {
    name: 'tika',
    remedy: 'Check that DPQ_TIKA_URL names a running Apache Tika server, or unset it.',
    async run() {
      if (!url) return fine('not used; set DPQ_TIKA_URL to read XLSB, Visio, XPS and other rare formats');
      const response = await fetch(joinUrl(url, '/version'), { signal: AbortSignal.timeout(10_000) });
      const [version, major] = /^Apache Tika (\d+)\S*/.exec(await response.text()) ?? [];
      if (!version) return failed(`the server does not answer as Tika does (status ${response.status})`);
      return major === '3'
        ? fine(version)
        : warning(`${version} has not been tested with DPQ`, 'Run a Tika server of version 3.');
    },
  };
}
