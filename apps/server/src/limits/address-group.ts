import ipaddr from 'ipaddr.js';

/** What counts as one address for a limit. One home has a whole IPv6 /64 to choose from. */
export function addressGroupOf(address: string): string {
  if (!ipaddr.isValid(address)) return address;
  const parsed = ipaddr.process(address);
  if (parsed instanceof ipaddr.IPv4) return parsed.toString();
  return parsed.parts.slice(0, 4).join(':');
}
