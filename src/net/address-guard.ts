import { type LookupAddress, lookup } from "node:dns";
import { BlockList, isIP, type LookupFunction } from "node:net";
import { UnreachableError } from "../util/errors.ts";
import { once } from "../util/memoize.ts";

/** Private networks are allowed, because a company's own registry is often on one. */
const REFUSED_RANGES = {
  loopback: ["127.0.0.0/8", "0.0.0.0/8", "::1/128", "::/128"],
  "link-local": ["169.254.0.0/16", "fe80::/10"],
  "cloud metadata": ["100.100.100.200/32", "168.63.129.16/32", "192.0.0.192/32", "fd00:ec2::/32", "fd20:ce::254/128"],
};

const blockLists = once(() =>
  Object.entries(REFUSED_RANGES).map(([kind, ranges]) => {
    const list = new BlockList();
    for (const range of ranges) {
      const [address, bits] = range.split("/") as [string, string];
      list.addSubnet(address, Number(bits), isIP(address) === 4 ? "ipv4" : "ipv6");
      // The same addresses behind NAT64. BlockList knows the IPv4-mapped form by itself.
      if (isIP(address) === 4) list.addSubnet(`64:ff9b::${address}`, 96 + Number(bits), "ipv6");
    }
    return { kind, list };
  }),
);

export const withoutBrackets = (hostname: string): string => hostname.replace(/^\[|\]$/g, "");

/** Which kind of address a repository may not send us to, if `host` is one. A name is judged without a lookup. */
export function refusedKind(host: string): string | undefined {
  const address = withoutBrackets(host).replace(/%.*/, "");
  const family = isIP(address);
  if (family === 0) return /(^|\.)localhost\.?$/i.test(address) ? "loopback" : undefined;
  return blockLists().find(({ list }) => list.check(address, family === 4 ? "ipv4" : "ipv6"))?.kind;
}

/** One refused address refuses the host, whatever else it resolves to. */
export function refusal(hostname: string, addresses: readonly string[] = []): UnreachableError | undefined {
  const kind = [hostname, ...addresses].map(refusedKind).find(Boolean);
  if (!kind) return undefined;
  return new UnreachableError(`${hostname} is a ${kind} address, which is refused unless a mirror names it.`);
}

/** A socket's lookup that checks the very addresses it will dial, so DNS cannot change in between. */
export const guardedLookup: LookupFunction = (hostname, options, done) =>
  lookup(hostname, { ...options, all: true }, (failure, found = []) => {
    const addresses = found.map(({ address }) => address);
    const error = failure ?? refusal(hostname, addresses);
    const [first] = found as [LookupAddress];
    if (error) done(error, []);
    else if (options.all) done(null, found);
    else done(null, first.address, first.family);
  });

/** For a connection that Git or a proxy makes. Gives no address where this machine cannot resolve the name. */
export async function guardedAddresses(hostname: string): Promise<string[]> {
  const byName = refusal(hostname);
  if (byName) throw byName;
  const addresses = await new Promise<string[]>((resolve) =>
    lookup(withoutBrackets(hostname), { all: true }, (_, found = []) => resolve(found.map(({ address }) => address))),
  );
  const byAddress = refusal(hostname, addresses);
  if (byAddress) throw byAddress;
  return addresses;
}
