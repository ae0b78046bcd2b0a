import { fileURLToPath } from 'node:url';
import { Command } from 'commander';
import { addBackupCommands } from './backup-commands.ts';
import { addDeploymentCommands } from './deployment-commands.ts';
import { addImportCommand } from './import-command.ts';
import { addInspectCommand } from './inspect-command.ts';
import { addPublishCommand } from './publish-command.ts';

/** Loaded on demand, so that `--help` need not wait for the database and the SDKs. */
async function run(hotReload: boolean): Promise<void> {
  const { runStore } = await import('./run-store.ts');
  await runStore({ hotReload });
}

const program = new Command('scriptyard')
  .description('Run and look after a Scriptyard store')
  .showHelpAfterError();

program
  .command('start')
  .description('run the whole store on this machine (settings: see .env.example)')
  .action(() => run(false));

program
  .command('dev')
  .description('the same, with hot reload')
  .action(() => run(true));

program.command('init <dir>', 'copy the store into a new folder, to edit and deploy as your own', {
  executableFile: fileURLToPath(new URL('../../scripts/init.js', import.meta.url)),
});

addInspectCommand(program);
addPublishCommand(program);
addDeploymentCommands(program);
addBackupCommands(program);
addImportCommand(program);

await program.parseAsync();
