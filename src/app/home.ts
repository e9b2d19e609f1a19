import { homedir } from 'node:os';
import { join, resolve } from 'node:path';

/** Where the installed vocabulary and the default library live: `CURBSIDE_HOME`, or the platform's data folder. */
export function homeFolder(env: NodeJS.ProcessEnv = process.env, platform: string = process.platform): string {
  if (env.CURBSIDE_HOME) return resolve(env.CURBSIDE_HOME);
  if (platform === 'win32') return join(env.LOCALAPPDATA || join(homedir(), 'AppData', 'Local'), 'curbside');
  if (platform === 'darwin') return join(homedir(), 'Library', 'Application Support', 'curbside');
  return join(env.XDG_DATA_HOME || join(homedir(), '.local', 'share'), 'curbside');
}
