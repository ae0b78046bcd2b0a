import './require-node.js';

// Dynamic, because an old Node would fail on the TypeScript before the version check had run.
await import('../src/cli/main.ts');
