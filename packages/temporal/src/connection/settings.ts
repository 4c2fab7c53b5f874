import { OrchestraError } from "@orchestra/core";
import { messageOf } from "@orchestra/core/report";
import type { Environment } from "@orchestra/project";
import { loadClientConnectConfig } from "@temporalio/envconfig";
import type { NativeConnectionOptions } from "@temporalio/worker";

export interface ConnectionSettings {
  readonly namespace: string;
  readonly connection: Pick<NativeConnectionOptions, "tls" | "apiKey" | "metadata"> & { readonly address: string };
}

/** The namespace, TLS and API key from `TEMPORAL_*` and `temporal.toml`, as Temporal's own tools read them. */
export function connectionSettings(address: string, env: Environment, namespace?: string): ConnectionSettings {
  if (address.includes("://")) {
    const remedy = "Write HOST:PORT, such as localhost:7233; TEMPORAL_TLS=true turns on TLS";
    throw new OrchestraError("invalid_configuration", `Temporal's address cannot be a URL. ${remedy}.`);
  }
  try {
    const loaded = loadClientConnectConfig({ overrideEnvVars: env as Record<string, string> });
    const { tls, apiKey, metadata } = loaded.connectionOptions as ConnectionSettings["connection"];
    return { namespace: namespace ?? loaded.namespace ?? "default", connection: { address, tls, apiKey, metadata } };
  } catch (cause) {
    const message = `Temporal's settings cannot be read: ${messageOf(cause)}. Check the TEMPORAL_ variables and temporal.toml.`;
    throw new OrchestraError("invalid_configuration", message, { cause });
  }
}
