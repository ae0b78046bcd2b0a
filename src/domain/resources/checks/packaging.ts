import type { ListedFile } from '../contents.ts';
import { info, warning } from '../findings.ts';
import type { Finding, Resource } from '../inspection.ts';
import { withoutSuffix } from '../layout.ts';
import { baseName } from '../paths.ts';

export function checkNames(resources: Resource[]): Finding[] {
  const seen = new Set<string>();
  return resources.flatMap(({ name, path }) => {
    const findings: Finding[] = [];
    if (withoutSuffix(name) !== name) {
      const message = `The resource would be called ${name}, which breaks includes and exports that expect ${withoutSuffix(name)}. Put it in a folder of that name.`;
      findings.push(warning('folder_suffix', message, path));
    }
    if (seen.has(name)) {
      const message = `More than one resource is called ${name}. A server starts only one of them.`;
      findings.push(info('duplicate_resource', message, path));
    }
    seen.add(name);
    return findings;
  });
}

export function checkLeftovers(files: ListedFile[]): Finding[] {
  const repositories = new Set(
    files.flatMap(({ path }) => /^(?:.*?\/)??\.git(?=\/)/.exec(path) ?? []),
  );
  const findings = [...repositories].map((path) =>
    warning('git_folder', `${path} was left in, and gives buyers the whole history.`, path),
  );
  if (files.some(({ path }) => baseName(path).endsWith('.fxap'))) {
    const message =
      'Some code is escrowed, so it was not checked. Cfx.re delivers escrowed assets only through Tebex.';
    findings.push(info('escrowed', message));
  }
  return findings;
}
