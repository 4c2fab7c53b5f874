const words = (list: string): string => `(${list.trim().split(/\s+/).join("|")})`;

const SECRET_WORD = new RegExp(
  [
    // These may be run together with the word before, as in PGPASSWORD.
    `${words("SECRETS? PASSWORDS? PASSWD PASSPHRASE TOKEN CREDENTIALS? APIKEY ACCESSKEY SECRETKEY PRIVATEKEY SSHKEY")}\\d*_`,
    `_${words("KEYS? CREDS CONNECTION_STRING AUTHORIZATION BEARER JWT")}\\d*_`,
    `_${words("API ACCESS AUTH")}_TOKENS_`,
    // These are ordinary words anywhere but at the end.
    `[A-Z\\d]_${words("PASS PWD PW PAT AUTH AUTH_CONFIG AUTH_HEADER COOKIE SSHPASS")}(_${words("PROD PRODUCTION STAGING DEV TEST LIVE")})?_?\\d*_$|^_SSHPASS_$`,
  ].join("|"),
);

/** It says something about a secret, or counts a model's tokens. */
const DESCRIPTION = new RegExp(
  `^_${words("MAX MIN NUM USE")}_|_${words(`
    FILE PATH DIR URL URI ENDPOINT NAME TYPE ENABLED TTL TIMEOUT EXPIRY LIMIT COUNT LENGTH SIZE BUDGET COST PREFIX
    COLUMN FIELD`)}_$`,
);

/** Keys that open nothing, and tokens of a model's vocabulary. */
const HARMLESS = new RegExp(
  `_${words("PUBLIC SORT PRIMARY FOREIGN PARTITION CACHE CONFIG PROJECT OBJECT INPUT OUTPUT")}_KEYS?(?=_)|` +
    `_${words("PER MAX EOS BOS PAD STOP")}_TOKEN(?=_)`,
  "g",
);

/** Whether the name of a variable or a field marks its value as a secret: `GITHUB_TOKEN` does, `MAX_TOKENS` does not. */
export function isSecretName(name: string): boolean {
  const spaced = name.replaceAll(/([a-z\d])([A-Z])/g, "$1_$2").toUpperCase();
  const spelt = `_${spaced}_`.replaceAll(/[^A-Z\d]+/g, "_");
  return SECRET_WORD.test(spelt.replaceAll(HARMLESS, "")) && !DESCRIPTION.test(spelt);
}
