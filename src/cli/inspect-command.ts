import type { Command } from 'commander';
import type { InspectFlags } from './inspect/run.ts';

export function addInspectCommand(program: Command): void {
  program
    .command('inspect')
    .description('read and check a resource as the store would, offline')
    .argument('<folder-or-zip>', 'a resource, or a pack of them')
    .option('--json', 'print the result as JSON')
    .option('--strict', 'exit with 1 on a warning too')
    .addHelpText('after', '\nSee docs/inspection.md.')
    .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : 2))
    .action(async (path: string, flags: InspectFlags) => {
      const { runInspect } = await import('./inspect/run.ts');
      await runInspect(path, flags);
    });
}
