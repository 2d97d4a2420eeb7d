import { installChatModel } from '../chat-model/index.ts';
import { installTestModels } from '../models.ts';
import { installTestPrograms } from '../programs.ts';

installTestPrograms();
await installTestModels();
await installChatModel();
