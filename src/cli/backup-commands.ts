import type { Command } from 'commander';
import type { BackupFlags, RestoreFlags } from './backup/run.ts';

const WHICH_STORE = `
Which store (from the environment, then .env.netlify, then .env):
  hosted  SUPABASE_URL, SUPABASE_SECRET_KEY, SUPABASE_DB_URL and STORE_KEY
  local   without those, or with --local: STORE_DATA, and DATABASE_URL if the store uses one

See docs/backups.md.`;

function addCommand(program: Command, name: string): Command {
  return program
    .command(name)
    .option('--json', 'print the result as JSON')
    .option('--local', 'use the local store, even if a hosted one is set up')
    .addHelpText('after', WHICH_STORE)
    .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : 2));
}

export function addBackupCommands(program: Command): void {
  addCommand(program, 'backup')
    .description("save the store's database and files in one zip")
    .argument('[file]', 'the file to create (default: scriptyard-backup-TIME.zip)')
    .action(async (file: string | undefined, flags: BackupFlags) => {
      const { runBackup } = await import('./backup/run.ts');
      await runBackup(file, flags);
    });

  addCommand(program, 'restore')
    .description('put a backup into a store')
    .argument('<file>', 'a file made by `scriptyard backup`')
    .option('--check', 'only check that the file is whole; no store or key is needed')
    .option('--replace', 'erase what the store holds now')
    .option('--lost-key', "restore without the backup's STORE_KEY, losing what it encrypted")
    .action(async (file: string, flags: RestoreFlags) => {
      const { runRestore } = await import('./backup/run.ts');
      await runRestore(file, flags);
    });
}
