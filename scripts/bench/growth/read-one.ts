// Reads and chunks one file, and prints what that cost beyond a process that has read a page of the format.
import { readFileSync } from 'node:fs';
import { chunkElements, parseDocument } from '@dpq/extraction';

async function read(fileName: string): Promise<number> {
  const { elements } = await parseDocument(readFileSync(fileName), { fileName });
  return chunkElements(elements).reduce((sum, { text }) => sum + text.length, 0);
}

const [warmUp, file] = process.argv.slice(2);
await read(warmUp!);
const [start, kilobytes] = [process.cpuUsage(), process.resourceUsage().maxRSS];
const characters = await read(file!);
const { user, system } = process.cpuUsage(start);
const seconds = (user + system) / 1e6;
const megabytes = (process.resourceUsage().maxRSS - kilobytes) / 1024;
console.log(JSON.stringify({ seconds, megabytes, characters }));
