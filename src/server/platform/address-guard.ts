import { lookup } from 'node:dns/promises';
import { BlockList, isIP } from 'node:net';

/** Which addresses off the public internet may be called. */
export type PrivateAddresses = 'off' | 'loopback' | 'on';

export type Resolver = (host: string) => Promise<string[]>;

type Reach = 'public' | 'loopback' | 'private';

function ranges(type: 'ipv4' | 'ipv6', subnets: string[]): BlockList {
  const list = new BlockList();
  for (const subnet of subnets) {
    const [network = '', bits] = subnet.split('/');
    list.addSubnet(network, Number(bits), type);
  }
  return list;
}

const RESERVED_V4 = ranges('ipv4', [
  '0.0.0.0/8',
  '10.0.0.0/8',
  '100.64.0.0/10',
  '169.254.0.0/16',
  '172.16.0.0/12',
  '192.0.0.0/24',
  '192.168.0.0/16',
  '198.18.0.0/15',
  '224.0.0.0/3',
]);
const GLOBAL_V6 = ranges('ipv6', ['2000::/3']);
/** Teredo and 6to4 wrap an IPv4 address, which could be a private one. */
const TUNNELS_V6 = ranges('ipv6', ['2001::/32', '2002::/16']);

function reachOf(address: string): Reach {
  if (isIP(address) === 4) {
    if (address.startsWith('127.')) return 'loopback';
    return RESERVED_V4.check(address, 'ipv4') ? 'private' : 'public';
  }
  if (address === '::1') return 'loopback';
  const isGlobal = GLOBAL_V6.check(address, 'ipv6') && !TUNNELS_V6.check(address, 'ipv6');
  return isGlobal ? 'public' : 'private';
}

const askDns: Resolver = async (host) =>
  (await lookup(host, { all: true, order: 'ipv4first' })).map(({ address }) => address);

/**
 * Finds the address to call for a host that was typed in the admin, or refuses. The caller must
 * connect to that very address: a second look-up could be given another answer.
 */
export async function permittedAddress(
  host: string,
  allowed: PrivateAddresses,
  resolve: Resolver = askDns,
): Promise<{ address: string; isPublic: boolean }> {
  const bare = host.replace(/^\[(.*)\]$/, '$1');
  const addresses = isIP(bare) ? [bare] : await resolve(bare).catch(() => []);
  const [address] = addresses;
  if (address === undefined) throw new Error(`${host} could not be found. Check the spelling.`);

  const isPermitted = (reach: Reach) => reach === 'public' || allowed === 'on' || reach === allowed;
  if (!addresses.map(reachOf).every(isPermitted)) {
    throw new Error(
      `${host} is a private address, which the store calls only if ALLOW_PRIVATE_ADDRESSES is on.`,
    );
  }
  return { address, isPublic: reachOf(address) === 'public' };
}
