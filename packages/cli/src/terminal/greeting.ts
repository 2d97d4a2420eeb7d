import type { Started } from '@dpq/local-system/up';

const WARNINGS: Record<Started['protection'], string[]> = {
  official: [],
  'test-only': [
    'WARNING: THERE IS NO REAL MALWARE PROTECTION. clamd has no official signatures and finds only',
    'the EICAR test file. Download them with `sudo freshclam` (on macOS `freshclam`), then start again.',
  ],
  unreachable: [
    'WARNING: the clamd at DPQ_CLAMD_HOST and DPQ_CLAMD_PORT does not answer.',
    'No document will be read or served until it does.',
  ],
};

/** What a newcomer needs once the system is up. */
export function greeting({ uploadUrl, adminUrl, demo, staff, home, protection, inbox }: Started): string {
  const curl = `curl -H 'Authorization: Bearer ${demo.apiKey}'`;
  return [
    '',
    'DPQ is ready. Ctrl-C stops it.',
    '',
    `  Documents    ${uploadUrl}  (API reference at /docs)`,
    `               organisation ${demo.tenant}, ${demo.email}, password ${demo.password}`,
    `  Operations   ${adminUrl}`,
    `               ${staff.email}, password in ${home.path('local.json')}`,
    `  Inbox        ${inbox}  (files put here become documents)`,
    `  Logs         ${home.path('logs')}`,
    '',
    'Upload a file, then find it:',
    '',
    `  echo 'The walrus pays the rent' | ${curl} -F 'file=@-;filename=hello.txt' ${uploadUrl}/api/v1/documents`,
    `  ${curl} '${uploadUrl}/api/v1/search?q=walrus'`,
    '',
    ...WARNINGS[protection],
  ].join('\n');
}
