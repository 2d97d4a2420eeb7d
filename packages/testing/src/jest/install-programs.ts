import { installTestModels } from '../models.ts';
import { installTestPrograms } from '../programs.ts';

installTestPrograms();
await installTestModels();
