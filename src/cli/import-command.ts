import { type Command, Option } from 'commander';
import { answerValues, fieldLabels } from '#domain/imports/read/types.ts';
import type { ImportFlags } from './import/read-file.ts';

const HELP = `
Fields for --column: ${Object.keys(fieldLabels).join(', ')}.

Without --dry-run, it imports into the store that "backup" would save.

Exit codes: 0 done, though rows may be skipped; 1 refused, or a question is open; 2 wrong usage.

See docs/import-files.md and docs/importing.md.`;

const repeated = (value: string, earlier: string[] = []): string[] => [...earlier, value];

export function addImportCommand(program: Command): void {
  const answers = [
    new Option('--date-order <order>', 'how to read 01/02/2024').choices(answerValues.dateOrder),
    new Option('--decimal-mark <mark>', 'how to read 1.234').choices(answerValues.decimalMark),
    new Option('--product-list <count>', 'how many products "Garage, Bank" is').choices(
      answerValues.productList,
    ),
    new Option(
      '--unread-columns <choice>',
      'for unmapped columns that may tell of refunds',
    ).choices(answerValues.unreadColumns),
    new Option('--encoding <name>', 'for a file that is not UTF-8 or UTF-16').choices(
      answerValues.encoding,
    ),
  ];
  const command = program
    .command('import')
    .description("bring in products or past sales from another store's export")
    .argument('<file>', 'a CSV file')
    .option('--dry-run', 'only show what the file holds; needs no store')
    .option('--json', 'print the result as JSON')
    .option('--local', 'use the local store, even if a hosted one is set up')
    .option('--column <field=column>', 'a header, a number from 1, or none (repeatable)', repeated)
    .option('--paid-status <status>', 'another status that means paid (repeatable)', repeated);
  for (const answer of answers) command.addOption(answer);
  command
    .addHelpText('after', HELP)
    .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : 2))
    .action(async (path: string, flags: ImportFlags) => {
      const { runImportCommand } = await import('./import/run.ts');
      await runImportCommand(path, flags);
    });
}
