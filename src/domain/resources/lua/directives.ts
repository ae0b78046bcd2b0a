import type { Chunk, Expression, Statement } from 'luaparse';
import { readable } from '../text.ts';

export interface Directives {
  /** The values under each key, which is in lower case and singular. */
  values: Map<string, string[]>;
  /** Keys with a value that only running the manifest would give. */
  undetermined: Set<string>;
}

/** A table is flattened into its items. `undefined` is a value that cannot be known. */
type Value = string | (string | undefined)[] | undefined;
type Scope = Map<string, { value: Value }>;

/** A few doublings would otherwise fill the memory. */
const MAX_TEXT_LENGTH = 2000;
const MAX_STEPS = 200_000;

const LUA_FUNCTIONS = new Set(['pairs', 'ipairs', 'print', 'tostring', 'tonumber', 'type']);

function keyOf(name: string): string {
  const key = name.toLowerCase().replace(/s$/, '');
  return key === 'dependencie' ? 'dependency' : key;
}

function callOf(node: Expression): { callee: Expression; args: Expression[] } | undefined {
  if (node.type === 'CallExpression') return { callee: node.base, args: node.arguments };
  if (node.type === 'StringCallExpression') return { callee: node.base, args: [node.argument] };
  if (node.type === 'TableCallExpression') return { callee: node.base, args: [node.arguments] };
  return undefined;
}

function blocksOf(statement: Statement): Statement[][] {
  if (statement.type === 'IfStatement') return statement.clauses.map(({ body }) => body);
  return 'body' in statement ? [statement.body] : [];
}

/**
 * Follows a manifest's straight-line code without running it. Whatever is under an `if`, a loop or
 * a function is undetermined. Throws a RangeError for one that is too deep or too long to follow.
 */
export function readDirectives(chunk: Chunk): Directives {
  const values = new Map<string, string[]>();
  const undetermined = new Set<string>();
  const globals: Scope = new Map();
  const scopes = [globals];
  let steps = 0;

  const variable = (name: string): { value: Value } | undefined =>
    scopes.findLast((scope) => scope.has(name))?.get(name);

  function itemsOf(value: Value): (string | undefined)[] {
    const items = Array.isArray(value) ? value : [value];
    steps += items.length;
    if (steps > MAX_STEPS) throw new RangeError('Too many values');
    return items;
  }

  function evaluate(node: Expression | undefined): Value {
    if (node?.type === 'StringLiteral') return node.value.slice(0, MAX_TEXT_LENGTH);
    if (node?.type === 'NumericLiteral' || node?.type === 'BooleanLiteral') return node.raw;
    if (node?.type === 'Identifier') return variable(node.name)?.value;
    if (node?.type === 'TableConstructorExpression') {
      // The loader walks a table with ipairs, which passes over named fields.
      return node.fields.flatMap((field) =>
        field.type === 'TableKeyString' ? [] : itemsOf(evaluate(field.value)),
      );
    }
    if (node?.type !== 'BinaryExpression' || node.operator !== '..') return undefined;
    const [left, right] = [evaluate(node.left), evaluate(node.right)];
    if (typeof left !== 'string' || typeof right !== 'string') return undefined;
    return left.length + right.length <= MAX_TEXT_LENGTH ? left + right : undefined;
  }

  /** A table that is changed keeps its known items, and gains one that is not known. */
  function markChanged(node: Expression | undefined): void {
    const value = node?.type === 'Identifier' ? variable(node.name)?.value : undefined;
    if (Array.isArray(value)) value.push(undefined);
  }

  function call(node: Expression, certain: boolean): void {
    const { callee, args = [] } = callOf(node) ?? {};
    if (!callee) return;
    // In `key 'a' 'b'`, only the first argument belongs to the key.
    if (callOf(callee)) {
      call(callee, certain);
      return;
    }
    if (callee.type !== 'Identifier' || variable(callee.name)) {
      markChanged(args[0]);
      return;
    }
    if (LUA_FUNCTIONS.has(callee.name) || args.length === 0) return;

    const key = keyOf(callee.name);
    const list = values.get(key) ?? [];
    values.set(key, list);
    for (const item of itemsOf(certain ? evaluate(args[0]) : undefined)) {
      if (item === undefined) undetermined.add(key);
      else list.push(readable(item));
    }
  }

  function assign(target: Expression, value: Value): void {
    if (target.type === 'IndexExpression') markChanged(target.base);
    if (target.type !== 'Identifier') return;
    const known = variable(target.name);
    if (known) known.value = value;
    else if (value !== undefined) globals.set(target.name, { value });
  }

  function run(block: Statement[], reached: boolean): void {
    const scope: Scope = new Map();
    let certain = reached;
    scopes.push(scope);
    for (const statement of block) {
      if (statement.type === 'CallStatement') call(statement.expression, certain);
      if (statement.type === 'LocalStatement' || statement.type === 'AssignmentStatement') {
        const results = statement.init.map(evaluate);
        statement.variables.forEach((target, index) => {
          if (statement.type === 'LocalStatement' && target.type === 'Identifier') {
            scope.set(target.name, { value: results[index] });
          } else assign(target, certain ? results[index] : undefined);
        });
      }
      if (statement.type === 'FunctionDeclaration' && statement.identifier?.type === 'Identifier') {
        scope.set(statement.identifier.name, { value: undefined });
      }
      const blocks = blocksOf(statement);
      for (const inner of blocks) run(inner, certain && statement.type === 'DoStatement');
      const mayReturn = blocks.some((inner) => inner.at(-1)?.type === 'ReturnStatement');
      if (mayReturn && statement.type !== 'FunctionDeclaration') certain = false;
    }
    scopes.pop();
  }

  run(chunk.body, true);
  return { values, undetermined };
}
