import type { Finding } from '../inspection.ts';

/** A path or glob that a manifest names, from its resource's folder. */
export interface NamedFile {
  pattern: string;
  /** The directive or element that names it. */
  key: string;
  isScript: boolean;
}

/** What a manifest of any platform says. */
export interface Manifest {
  version: string | null;
  games: string[];
  dependencies: string[];
  provides: string[];
  constraints: string[];
  files: NamedFile[];
  /** The pages of its user interface, as paths or URLs. */
  pages: string[];
  /** Its list of files could not be read in full. */
  hasUnknownFiles: boolean;
  /** The game server builds it when it starts, so the built files need not be there. */
  builtByServer: boolean;
  findings: Finding[];
}

export function emptyManifest(findings: Finding[] = []): Manifest {
  return {
    version: null,
    games: [],
    dependencies: [],
    provides: [],
    constraints: [],
    files: [],
    pages: [],
    hasUnknownFiles: true,
    builtByServer: false,
    findings,
  };
}
