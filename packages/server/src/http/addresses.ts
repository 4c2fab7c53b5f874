import { BlockList, isIP, isIPv6 } from "node:net";
import { OrchestraError } from "@orchestra/core";

const LOOPBACK = new BlockList();
LOOPBACK.addSubnet("127.0.0.0", 8);
LOOPBACK.addAddress("::1", "ipv6");

export const unbracketed = (host: string): string => host.replace(/^\[(.*)\]$/, "$1");

export const bracketed = (host: string): string => (isIPv6(host) ? `[${host}]` : host);

export const isAddress = (host: string): boolean => isIP(unbracketed(host)) !== 0;

/** Whether only this machine can reach the host. */
export function isLoopback(host: string): boolean {
  const bare = unbracketed(host);
  return bare === "localhost" || (isAddress(bare) && LOOPBACK.check(bare, isIPv6(bare) ? "ipv6" : "ipv4"));
}

/** A host as a person gave it, perhaps with a scheme or a port, as URLs spell its name. */
export function readHost(written: string): string {
  const url = URL.parse(written.includes("://") ? written : `http://${bracketed(written)}`);
  if (url?.hostname && !url.hostname.includes("*")) return url.hostname;
  throw new OrchestraError("invalid_configuration", `"${written}" is not a host. Name one, such as ai.example.com.`);
}

/** An origin as a person gave it, as browsers spell it. Desktop apps and extensions have schemes of their own. */
export function readOrigin(written: string): string {
  const url = URL.parse(written);
  if (url?.host && !url.host.includes("*")) return `${url.protocol}//${url.host}`;
  const remedy = "Name one with its scheme, such as http://localhost:3000";
  throw new OrchestraError("invalid_configuration", `"${written}" is not an origin. ${remedy}.`);
}
