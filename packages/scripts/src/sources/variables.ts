import { scryptSync } from "node:crypto";
import { isSecretName, type Source } from "@orchestra/core/internal/node";

/** Headers may hold anything, and mostly hold credentials. */
const HEADERS = /_HEADERS$/i;
const LOGIN = /(:\/\/[^/:@\s]*):[^/\s]*@/g;
const SETTING = /(?<![\w-])([\w-]+)=[^&;\s]*/g;
/** What a signed address or a connection string calls its secret parts. */
const SIGNING = /^(sig|pwd|pass|x-(amz|goog)-.*|.*signature)$/i;

/** A value without the passwords and tokens inside it, as in the address of a database. */
const withoutSecrets = (value: string): string =>
  value
    .replaceAll(LOGIN, "$1@")
    .replaceAll(SETTING, (setting, name: string) => (isSecretName(name) || SIGNING.test(name) ? name : setting));

/** Hashing one takes tens of milliseconds. */
const digests = new Map<string, string>();

/** Slow and short, in case the value is a secret that its name does not show: each guess is costly, and many values match. */
function slowDigest(name: string, value: string): string {
  const key = `${name}=${value}`;
  const digest = digests.get(key) ?? scryptSync(value, `orchestra variable ${name}`, 4).toString("hex");
  digests.set(key, digest);
  return digest;
}

/** Nothing at all is kept of a secret, so renewing one is no edit, and a journal has nothing to guess it from. */
export function variableSources(
  variables: readonly (readonly [name: string, value: string | undefined])[],
  secretNames: readonly string[] = [],
): Source[] {
  const plain = variables.filter(([name]) => !isSecretName(name) && !HEADERS.test(name) && !secretNames.includes(name));
  return plain.map(([name, value]) => ({
    name: `$${name}`,
    role: "variable",
    digest: () => (value === undefined ? null : slowDigest(name, withoutSecrets(value))),
    stamp: () => "",
  }));
}
