import type { Authorize } from "../http/exchange.ts";
import type { Environment } from "../model/options.ts";

export const regionIn = (env: Environment): string | undefined =>
  env.AWS_REGION?.trim() || env.AWS_DEFAULT_REGION?.trim() || undefined;

/** Signs Bedrock's requests with the credentials that AWS's SDK finds, and renews. */
export async function signInToAws(endpoint: string, env: Environment): Promise<Authorize> {
  const [{ defaultProvider }, { SignatureV4 }, { Hash }] = await Promise.all([
    import("@aws-sdk/credential-provider-node"),
    import("@smithy/signature-v4"),
    import("@smithy/hash-node"),
  ]);
  const { AWS_PROFILE: profile, AWS_ACCESS_KEY_ID: accessKeyId, AWS_SECRET_ACCESS_KEY: secretAccessKey } = env;
  // The SDK would read these from `process.env`, which need not be the model's environment.
  const credentials =
    !profile && accessKeyId && secretAccessKey
      ? { accessKeyId, secretAccessKey, sessionToken: env.AWS_SESSION_TOKEN || undefined }
      : defaultProvider({ profile, filepath: env.AWS_SHARED_CREDENTIALS_FILE, configFilepath: env.AWS_CONFIG_FILE });
  const region = /bedrock-runtime(?:-fips)?\.([\w-]+)\./.exec(endpoint)?.[1] ?? regionIn(env) ?? "";
  const signer = new SignatureV4({ service: "bedrock", region, credentials, sha256: Hash.bind(null, "sha256") });

  return async ({ method, url, body }) => {
    const { protocol, hostname, host, pathname: path, searchParams } = url;
    const query = Object.fromEntries(searchParams);
    return (await signer.sign({ method, protocol, hostname, path, query, body, headers: { host } })).headers;
  };
}
