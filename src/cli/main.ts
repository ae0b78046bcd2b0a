import { Command } from 'commander';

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

await program.parseAsync();
