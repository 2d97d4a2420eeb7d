import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PROGRAMS, requireProgram, temporaryFolder } from '@dpq/testing';

/** The real Tesseract behind a script with which a test holds pages back or makes them fail. */
export function gatedTesseract() {
  const folder = temporaryFolder('gate');
  const program = join(folder, 'tesseract');
  const tesseract = requireProgram(PROGRAMS.tesseract);
  const script = `#!/bin/sh
cd "${folder}"
case "$*" in *"--psm 3"*) ;; *) exec "${tesseract}" "$@" ;; esac
while read -r page && read -r end; do
  while [ -e closed ] && [ ! -e broken ] && ! rmdir ticket-1 2>/dev/null && ! rmdir ticket-2 2>/dev/null; do sleep 0.1; done
  [ -e broken ] && break
  printf '%s\\n' "$page" "$end"
done | "${tesseract}" "$@"
`;
  writeFileSync(program, script, { mode: 0o755 });
  return {
    program,
    close: () => writeFileSync(join(folder, 'closed'), ''),
    letTwoPass: () => ['ticket-1', 'ticket-2'].forEach((ticket) => mkdirSync(join(folder, ticket))),
    breakDown: () => writeFileSync(join(folder, 'broken'), ''),
    reset: () => ['closed', 'broken'].forEach((flag) => rmSync(join(folder, flag), { force: true })),
  };
}
