import { availableParallelism, loadavg } from 'node:os';
import { figureLine, type Figure } from './figures.ts';

/** Each is a file in `parts` whose `measure` yields figures. */
const PARTS = ['pages', 'cold-import', 'orders', 'crowd', 'scale', 'large-site'];

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !PARTS.includes(name));
if (unknown) {
  console.error(`There is no part called "${unknown}". The parts are ${PARTS.join(', ')}.`);
  process.exit(2);
}

for (const name of asked.length > 0 ? asked : PARTS) {
  console.log(`\n${name} (${availableParallelism()} cores, load ${loadavg()[0]?.toFixed(2)})`);
  const part: { measure: () => AsyncIterable<Figure> } = await import(`./parts/${name}.ts`);
  for await (const figure of part.measure()) console.log(figureLine(figure));
}
