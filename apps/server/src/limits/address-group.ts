import ipaddr from 'ipaddr.js';

/** What counts as one address for a limit. One home has a whole IPv6 /64 to choose from. */
export function addressGroupOf(given: string | undefined): string {
  // A socket that was reset has no address any more, whatever the libraries' types say.
  if (given === undefined) return 'gone';
  // Some balancers add the client's port, as in `203.0.113.9:50001` or `[2001:db8::1]:50001`.
  const address = given.replace(/^(?:([\d.]+)|\[(.+)\])(?::\d+)?$/, '$1$2');
  if (!ipaddr.isValid(address)) return given;
  const parsed = ipaddr.process(address);
  if (parsed instanceof ipaddr.IPv4) return parsed.toString();
  return parsed.parts.slice(0, 4).join(':');
}
