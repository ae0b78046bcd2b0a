import { type Command, type CommanderError, InvalidArgumentError, Option } from 'commander';
import { DEPLOYED_VARIABLES_FILE } from '#local/store/env-file.ts';
import type { DoctorFlags } from './doctor/command.ts';
import type { SetupFlags } from './setup/command.ts';
import { flagOf, type QuestionName, questions } from './setup/questions.ts';

function exitOnWrongUsage(error: CommanderError): never {
  process.exit(error.exitCode === 0 ? 0 : 2);
}

function parseAddress(text: string): string {
  const url = URL.parse(text);
  if (url && /^https?:$/.test(url.protocol)) return url.origin;
  throw new InvalidArgumentError('Give the whole address, such as https://shop.example.com.');
}

function addSetup(program: Command): void {
  const answers = Object.entries(questions).map(([name, { label }]) => ({
    name: name as QuestionName,
    option: new Option(`${flagOf(name)} <value>`, label).env(name),
  }));
  const setup = program
    .command('setup')
    .description('prepare Supabase, the webhooks and the first admin, and write the variables')
    .option('--file <path>', 'where to keep the variables for Netlify', DEPLOYED_VARIABLES_FILE)
    .option('--no-input', 'ask nothing, even in a terminal')
    .option('--json', 'print the result as JSON')
    .addHelpText('after', '\nRunning it again is safe. The steps are in docs/deploying.md.')
    .exitOverride(exitOnWrongUsage);
  for (const { option } of answers) setup.addOption(option);

  setup.action(async (flags: SetupFlags & Record<string, string>) => {
    const given = answers.map(({ name, option }) => [name, flags[option.attributeName()]] as const);
    const { setupCommand } = await import('./setup/command.ts');
    process.exitCode = await setupCommand(flags, { ...process.env, ...Object.fromEntries(given) });
  });
}

function addDoctor(program: Command): void {
  program
    .command('doctor')
    .description('check a running store, and say how to mend each fault')
    .argument('<url>', "the store's address", parseAddress)
    .option('--file <path>', 'the variables that setup wrote', DEPLOYED_VARIABLES_FILE)
    .option('--pay', 'with test keys: wait for you to pay a test order, then refund it')
    .option('--json', 'print the findings as JSON')
    .exitOverride(exitOnWrongUsage)
    .action(async (url: string, flags: DoctorFlags) => {
      const { doctorCommand } = await import('./doctor/command.ts');
      process.exitCode = await doctorCommand(url, flags);
    });
}

export function addDeploymentCommands(program: Command): void {
  addSetup(program);
  addDoctor(program);
}
