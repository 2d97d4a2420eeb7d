import { installChatModel } from '../chat-model/index.ts';
import { installTestModels } from '../models.ts';
import { installTestPrograms } from '../programs.ts';
import { installTika } from '../servers/tika.ts';

installTestPrograms();
installTika();
await installTestModels();
await installChatModel();
