export interface Convention<Choice, Value> {
  /** The choices that fit every cell. */
  fitting: Choice[];
  /** The first cell that still has several meanings, with each of them. */
  open: { cell: string; readings: [Choice, Value][] } | null;
  read: (cell: string) => Value | undefined;
}

/**
 * Settles a way of writing for a whole column: one `31/01/2024` shows how to read `01/02/2024`.
 * If the cells contradict each other, only those with a single meaning are settled.
 */
export function settle<Choice, Value>(
  cells: Iterable<string>,
  choices: readonly Choice[],
  readingsOf: (cell: string) => Map<Choice, Value>,
  answer: Choice | undefined,
): Convention<Choice, Value> {
  const known = new Map([...new Set(cells)].map((cell) => [cell, readingsOf(cell)]));
  const readable = [...known.values()].filter((readings) => readings.size > 0);
  const fitting =
    answer === undefined
      ? choices.filter((choice) => readable.every((readings) => readings.has(choice)))
      : [answer];
  const allowed = fitting.length > 0 ? fitting : choices;
  const meanings = (cell: string): [Choice, Value][] =>
    [...(known.get(cell) ?? readingsOf(cell))].filter(([choice]) => allowed.includes(choice));

  const cell = [...known.keys()].find((candidate) =>
    meanings(candidate).some(([, value], _, all) => value !== all[0]?.[1]),
  );
  return {
    fitting,
    open: cell === undefined ? null : { cell, readings: meanings(cell) },
    read: (wanted) => meanings(wanted)[0]?.[1],
  };
}
