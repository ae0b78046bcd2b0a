import { once } from 'node:events';
import { cp, writeFile } from 'node:fs/promises';
import { createServer, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import { afterAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { generateDatabaseTypes } from '#local/supabase/generate-types.ts';
import { startLocalSupabase } from '#local/supabase/index.ts';
import { startBackend } from './backend.ts';

const backend = await startBackend();
const { service, anonymous, query } = backend;
afterAll(backend.dispose);

describe('the Data API', () => {
  test('leaves a table that was never granted closed to the publishable key', async () => {
    const printed = vi.spyOn(console, 'error').mockReturnValue();
    onTestFinished(() => printed.mockRestore());
    await service.from('notes').select();
    expect((await anonymous.from('notes').select()).error?.code).toBe('42501');
  });

  test('keeps concurrent callers and their transactions apart', async () => {
    const rounds = Array.from({ length: 25 }, async (_, round) => {
      const [hidden, shown] = await Promise.all([
        anonymous.from('secrets').select(),
        service.from('secrets').select(),
        service.rpc('add_note', { title: `race kept ${round}` }),
        service.rpc('add_note', { title: `race undone ${round}`, refuse: true }),
        query(`insert into notes (title) values ($1)`, [`race kept directly ${round}`]),
      ]);
      expect([hidden.data, shown.data]).toEqual([[], [{ value: 'hidden' }]]);
    });
    await Promise.all(rounds);
    expect(await query(`select 1 from notes where title like 'race kept%'`)).toHaveLength(50);
    expect(await query(`select 1 from notes where title like 'race undone%'`)).toEqual([]);
  });

  test.each([
    ['object', { tags: ['a'], note: 'it’s "quoted"' }],
    ['array', [{ id: 1 }, { id: 2 }]],
    ['array', ['a', 'b']],
    ['array', []],
  ])('passes a jsonb %s argument as it was sent', async (type, body) => {
    const { data } = await service.rpc('add_note', { title: crypto.randomUUID(), body });
    expect(data).toEqual({ type, body });
  });

  test('encodes JSON text given to direct SQL once', async () => {
    const rows = await query('select $1::jsonb as text, $2::jsonb as value', ['{"a":1}', { a: 1 }]);
    expect(rows).toEqual([{ text: { a: 1 }, value: { a: 1 } }]);
  });

  test('reports a raised error with its status, detail and hint, and prints nothing', async () => {
    const printed = vi.spyOn(console, 'error');
    onTestFinished(() => printed.mockRestore());
    const { error, status } = await service.rpc('add_note', { title: 'no', refuse: true });
    expect(status).toBe(409);
    expect(error).toMatchObject({
      code: 'PT409',
      message: 'Refused',
      details: 'note_refused',
      hint: 'Ask again',
    });
    expect(printed).not.toHaveBeenCalled();
  });

  test('runs triggers, and gives numbers and ISO timestamps', async () => {
    const note = { title: ' Priced ', price: 12.5, created_at: '2030-01-02T03:04:05+01:00' };
    const { data } = await service.from('notes').insert(note).select().single();
    expect(data).toMatchObject({
      title: 'Priced',
      price: 12.5,
      created_at: '2030-01-02T02:04:05+00:00',
    });
  });

  test('counts the rows that a write changed', async () => {
    await service.from('notes').insert([{ title: 'gone 1' }, { title: 'gone 2' }]);
    const { count } = await service.from('notes').delete({ count: 'exact' }).like('title', 'gone%');
    expect(count).toBe(2);
  });

  test('has citext and pg_trgm on the search path', async () => {
    await service.from('notes').insert({ title: 'Garage' });
    const { data } = await service.from('notes').select('title').eq('title', 'GARAGE');
    expect(data).toEqual([{ title: 'Garage' }]);
    expect(await query(`select similarity('word', 'word') as score`)).toEqual([{ score: 1 }]);
  });

  test('stops a reply at 1,000 rows', async () => {
    await query(`insert into notes (title) select 'bulk ' || n from generate_series(1, 1001) n`);
    expect((await service.from('notes').select('id')).data).toHaveLength(1000);
  });

  test.each(['/_system/config', '/_system/ping', '/'])('does not serve %s', async (path) => {
    const response = await fetch(backend.url + path, { headers: { apikey: backend.secretKey } });
    expect(response.status).toBe(404);
  });
});

test('generated types describe the public schema alone', async () => {
  const types = await generateDatabaseTypes(query);
  expect(types).toContain('price: number | null;');
  expect(types).toContain('add_note: {');
  expect(types).not.toContain('refresh_tokens');
});

describe('a restart', () => {
  test('keeps keys and data, and undoes a failing migration and names it', async () => {
    await query(`insert into notes (title) values ('lasting')`);
    await backend.stop();
    const migrationsDir = join(backend.options.dataDir, 'migrations');
    await cp(backend.options.migrationsDir, migrationsDir, { recursive: true });
    const options = { ...backend.options, migrationsDir };
    const file = join(migrationsDir, '002_tags.sql');

    await writeFile(file, 'create table tags (name text);\nselect * from missing;');
    await expect(startLocalSupabase(options)).rejects.toThrow(
      'Migration 002_tags.sql failed at line 2: relation "missing" does not exist',
    );

    await writeFile(file, 'create table tags (name text);');
    const again = await startLocalSupabase(options);
    onTestFinished(again.stop);
    expect(again.secretKey).toBe(backend.secretKey);
    expect(await again.query(`select 1 from notes where title = 'lasting'`)).toHaveLength(1);
    expect(await again.query('select * from tags')).toEqual([]);
  });

  test('on a taken port is refused', async () => {
    await backend.stop();
    const holder = createServer().listen(0, '127.0.0.1');
    onTestFinished(() => void holder.close());
    await once(holder, 'listening');
    const { port } = holder.address() as AddressInfo;
    await expect(startLocalSupabase({ ...backend.options, port })).rejects.toMatchObject({
      code: 'EADDRINUSE',
    });
  });
});
