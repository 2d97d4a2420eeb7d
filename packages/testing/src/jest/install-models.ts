import { hasTestModels, installTestModels } from '../models.ts';

console.log(await installTestModels());
if (!hasTestModels()) process.exitCode = 1;
