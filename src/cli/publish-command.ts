import { type Command, Option } from 'commander';
import type { PublishFlags } from './publish/run.ts';

const HELP = `
The API token is read from SCRIPTYARD_TOKEN. Make one in Admin > API Tokens.

Exit codes: 0 published, or already there; 1 refused; 2 wrong usage; 3 the store failed, so try again.

See docs/publishing.md.`;

export function addPublishCommand(program: Command): void {
  const store = new Option('--store <url>', "the store's address").env('SCRIPTYARD_STORE');
  const script = new Option('--script <id>', "the script's id, as in /packages/ID").env(
    'SCRIPTYARD_SCRIPT',
  );
  program
    .command('publish')
    .description('release a new version of a script')
    .argument('<folder-or-zip>', 'a folder to zip under its own name, or a finished file')
    .addOption(store.makeOptionMandatory())
    .addOption(script.makeOptionMandatory())
    .option('--version <version>', "the release's version (default: the manifest's)")
    .addOption(new Option('--changelog <text>', 'what changed').conflicts('changelogFile'))
    .option('--changelog-file <file>', 'the same, from a file')
    .option('--security', 'mark it as a security fix')
    .option('--no-notify', 'do not tell owners')
    .option('--accept-warnings', 'publish despite warnings')
    .option('--dry-run', 'check everything, but upload nothing')
    .option('--json', 'print the result as JSON')
    .addHelpText('after', HELP)
    .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : 2))
    .action(async (path: string, flags: PublishFlags) => {
      const { runPublish } = await import('./publish/run.ts');
      await runPublish(path, flags);
    });
}
