import ipaddr from 'ipaddr.js';

/** All public IPv6 lies here. The library calls whatever has not been assigned unicast too. */
const GLOBAL_IPV6 = ipaddr.IPv6.parseCIDR('2000::/3');

/** Says whether an IP address may be connected to: a public one, or one in a network that the operator allows. */
export function addressGuard(allowedNetworks: readonly string[]): (address: string) => boolean {
  const allowed = allowedNetworks.map((network) => ipaddr.parseCIDR(network));
  return (text) => {
    const address = ipaddr.parse(text);
    if (ipaddr.subnetMatch(ipaddr.process(text), { allowed }) === 'allowed') return true;
    return address.range() === 'unicast' && (address instanceof ipaddr.IPv4 || address.match(GLOBAL_IPV6));
  };
}
