import { expect, test } from 'vitest';
import { permittedAddress, type PrivateAddresses } from '#server/platform/address-guard.ts';

// The guard only judges addresses, and the resolver is a fake: nothing here is looked up or called.
const judge = (allowed: PrivateAddresses, ...answers: string[]) =>
  permittedAddress('hooks.example', allowed, async () => answers);

test.each([
  '0.0.0.0',
  '10.1.2.3',
  '100.64.0.1',
  '127.0.0.1',
  '169.254.10.10',
  '172.31.255.255',
  '192.168.1.1',
  '255.255.255.255',
  '::',
  '::1',
  '::ffff:10.0.0.1',
  '64:ff9b::a00:1',
  '2002:a00:1::',
  'fd00::1',
  'fe80::1',
])('a name that resolves to %s is refused', async (address) => {
  await expect(judge('off', address)).rejects.toThrow('is a private address');
});

test.each(['203.0.113.7', '2001:db8::7'])(
  '%s is given back as the one to call',
  async (address) => {
    expect(await judge('off', address)).toEqual({ address, isPublic: true });
  },
);

test('one private answer among public ones is enough to refuse', async () => {
  await expect(judge('off', '203.0.113.7', '10.0.0.1')).rejects.toThrow('is a private address');
});

test.each(['10.0.0.1', '[fe80::1]'])('%s is judged as written, whatever DNS says', async (host) => {
  const judged = permittedAddress(host, 'off', async () => ['203.0.113.7']);
  await expect(judged).rejects.toThrow('is a private address');
});

test('allowing loopback opens nothing else, and allowing all does', async () => {
  expect(await judge('loopback', '127.0.0.1', '::1')).toMatchObject({ isPublic: false });
  await expect(judge('loopback', '169.254.10.10')).rejects.toThrow('is a private address');
  expect(await judge('on', '10.0.0.1')).toMatchObject({ isPublic: false });
});

test('a name without an address is reported as not found', async () => {
  await expect(judge('off')).rejects.toThrow('hooks.example could not be found');
});
