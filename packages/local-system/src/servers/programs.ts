import { spawnSync } from 'node:child_process';
import { accessSync, constants, globSync, realpathSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';

/** Something that DPQ needs is not on this machine. The message says how to get it. */
export class MissingProgramError extends Error {
  override readonly name = 'MissingProgramError';
}

export interface Program {
  label: string;
  /** The path of its executable, if it is installed and complete. */
  find(): string | undefined;
  apt: string[];
  brew: string[];
}

const HOMEBREW = '{/opt/homebrew,/usr/local}';
/** An ordinary user's PATH often lacks the folders that daemons are installed in. */
const DAEMON_FOLDERS = ['/usr/sbin', '/usr/local/sbin', '/opt/homebrew/sbin'];
const POSTGRES_FOLDERS = ['/usr/lib/postgresql/*/bin', '/usr/pgsql-*/bin', `${HOMEBREW}/opt/postgresql*/bin`];
const OCR_LANGUAGES = ['deu', 'eng'];

export const isRoot = (): boolean => process.getuid?.() === 0;

function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

export function findExecutable(name: string, moreFolders: string[] = []): string | undefined {
  const folders = [...(process.env.PATH ?? '').split(delimiter).filter(Boolean), ...moreFolders];
  return folders.map((folder) => join(folder, name)).find(isExecutable);
}

/** The `postgres` executable of every installation, the one on PATH first and then the newest. */
export function findPostgresServers(): string[] {
  const installed = globSync(POSTGRES_FOLDERS.map((folder) => `${folder}/postgres`));
  installed.sort((a, b) => b.localeCompare(a, 'en', { numeric: true }));
  return [findExecutable('postgres'), ...installed]
    .filter((path) => path !== undefined)
    .map((path) => realpathSync(path))
    .filter((path) => isExecutable(join(dirname(path), 'initdb')));
}

function findTesseract(): string | undefined {
  const path = findExecutable('tesseract');
  if (!path) return undefined;
  const languages = spawnSync(path, ['--list-langs'], { encoding: 'utf8' }).stdout.split('\n');
  return OCR_LANGUAGES.every((language) => languages.includes(language)) ? path : undefined;
}

export const PROGRAMS = {
  postgres: {
    label: 'PostgreSQL',
    find: (): string | undefined => findPostgresServers()[0],
    apt: ['postgresql'],
    brew: ['postgresql@17'],
  },
  clamd: {
    label: 'clamd',
    find: (): string | undefined => findExecutable('clamd', DAEMON_FOLDERS),
    apt: ['clamav-daemon'],
    brew: ['clamav'],
  },
  tesseract: {
    label: 'Tesseract with German and English',
    find: findTesseract,
    apt: ['tesseract-ocr', ...OCR_LANGUAGES.map((language) => `tesseract-ocr-${language}`)],
    brew: ['tesseract', 'tesseract-lang'],
  },
} satisfies Record<string, Program>;

export const daemonProgram = (name: string): Program => ({
  label: name,
  find: () => findExecutable(name, DAEMON_FOLDERS),
  apt: [name],
  brew: [name],
});

/** The commands that install `programs`, in the order in which they must run. */
export function installCommands(
  programs: Program[],
  machine: { platform: NodeJS.Platform; root: boolean } = { platform: process.platform, root: isRoot() },
): string[][] {
  if (machine.platform === 'darwin') return [['brew', 'install', ...programs.flatMap(({ brew }) => brew)]];
  const aptGet = machine.root ? ['apt-get'] : ['sudo', 'apt-get'];
  return [
    [...aptGet, 'update'],
    [...aptGet, 'install', '-y', '--no-install-recommends', ...programs.flatMap(({ apt }) => apt)],
  ];
}

export function installAdvice(programs: Program[]): string {
  const commands = installCommands(programs).map((command) => command.join(' '));
  return `Install it with: ${commands.join(' && ')}`;
}

function missing(programs: Program[]): MissingProgramError {
  const labels = programs.map(({ label }) => label).join('; ');
  return new MissingProgramError(`Missing: ${labels}. ${installAdvice(programs)}`);
}

export function requireProgram(program: Program): string {
  const path = program.find();
  if (!path) throw missing([program]);
  return path;
}

function run([command, ...args]: string[]): void {
  // Without a terminal, nobody could answer sudo's question for a password.
  const flags = command === 'sudo' && !process.stdin.isTTY ? ['--non-interactive'] : [];
  spawnSync(command!, [...flags, ...args], {
    stdio: ['inherit', process.stderr, process.stderr],
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  });
}

/** Installs those of `programs` that are missing, saying what it does. */
export function ensurePrograms(programs: Program[], say: (line: string) => void): void {
  const absent = (): Program[] => programs.filter((program) => !program.find());
  const wanted = absent();
  if (wanted.length === 0) return;

  say(`Not found: ${wanted.map(({ label }) => label).join('; ')}`);
  for (const command of installCommands(wanted)) {
    if (!findExecutable(command[0]!)) break;
    say(`Running: ${command.join(' ')}`);
    // What counts is whether the programs are there afterwards: one stale mirror fails `apt-get update`.
    run(command);
  }
  const stillAbsent = absent();
  if (stillAbsent.length > 0) throw missing(stillAbsent);
}
