// Usage: node print-names.ts <checkout>. Prints the names that can be learned only by loading its code.
import { join } from 'node:path';

const load = (path: string) => import(join(process.argv[2], 'packages', path));
const { run } = await load('cli/src/program.ts');

async function helpOf(command: string[]): Promise<string> {
  const { write } = process.stdout;
  let help = '';
  process.stdout.write = (text) => Boolean((help += text));
  await run([...command, '--help'], {});
  process.stdout.write = write;
  return help;
}

/** The terms in the left column of one part of a help text. */
function termsUnder(heading: string, help: string): string[] {
  const part = help.split('\n\n').find((text) => text.startsWith(`${heading}:`)) ?? '';
  return part.match(/(?<=^ {2})\S+( \S+)*/gm) ?? [];
}

async function printCommand(command: string[]): Promise<void> {
  const help = await helpOf(command);
  const name = ['dpq', ...command].join(' ');
  console.log(`command ${name}`);
  for (const flag of termsUnder('Options', help)
    .join(' ')
    .match(/(?<!\S)--?[\w-]+/g))
    console.log(`flag ${name} ${flag}`);
  for (const variable of help.match(/DPQ_\w*[A-Z]\b/g) ?? []) console.log(`variable ${variable}`);
  const subcommands = termsUnder('Commands', help).flatMap((term) => term.split(' ')[0].split('|'));
  for (const next of subcommands) if (next !== 'help') await printCommand([...command, next]);
}

await printCommand([]);
const { ERROR_CATALOGUE, FAILURE_TYPES } = await load('runtime/src/index.ts');
for (const [code, status] of Object.entries(ERROR_CATALOGUE)) console.log(`error ${code} ${status}`);
for (const code of Object.keys(FAILURE_TYPES)) console.log(`failure ${code}`);
for (const name of Object.keys(await load('client/src/index.ts'))) console.log(`export @dpq/client ${name}`);
