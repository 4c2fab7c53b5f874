import { join } from "node:path";
import { isRecord } from "@orchestra/core/internal";
import { readVariables } from "../config/library-source.ts";
import { keyVariablesOf } from "../config/profile-entries.ts";
import type { Project } from "../config/project.ts";
import { readLegacyCredentials } from "./legacy-store.ts";
import { decryptKeys } from "./store.ts";
import { readStore } from "./store-file.ts";

const SECRET_NAME = /KEY|TOKEN|SECRET|PASSW(OR)?D|PASSPHRASE|CREDENTIAL|COOKIE|AUTH(?!OR(?!IZ))|_(PASS|PWD|PAT|DSN)$/i;
/** A shorter value of a variable is a setting or a placeholder, and hiding it would garble ordinary text. */
const SHORTEST_SECRET = 8;

type Named = readonly [name: string, value: unknown];

const entriesOf = (value: unknown): Named[] => (isRecord(value) ? Object.entries(value) : []);

/**
 * Every secret that the project's environment, its configuration and the user's stores hold. It throws if the
 * credential store cannot be opened, as its keys could then not be looked for.
 */
export async function knownSecrets(project: Project): Promise<string[]> {
  const { env, local, settings } = project;
  const servers = [...settings.mcpServers.values()].flatMap(({ value }) => (isRecord(value) ? [value] : []));
  const variables = [...entriesOf(env), ...entriesOf(readVariables(join(local.folder, ".env"), []))];
  const keyVariables = [
    ...keyVariablesOf(project),
    ...servers.flatMap(({ url, headers }) => JSON.stringify([url, headers]).match(/(?<=\$\{)\w+/g) ?? []),
  ];
  const named = [
    ...variables,
    ...variables.flatMap(headersIn),
    ...servers.flatMap((server) => [...entriesOf(server.env), ...entriesOf(server.headers)]),
  ];
  const found = named.flatMap(([name, value]) =>
    SECRET_NAME.test(name) || keyVariables.includes(name) ? String(value ?? "").trim() : [],
  );
  // A text may hold a token without the scheme before it.
  const bare = found.map((value) => value.replace(/^(Bearer|Basic) /i, ""));
  const long = bare.filter((value) => value.length >= SHORTEST_SECRET);
  return [...long, env.ORCHESTRA_TOKEN?.trim() ?? "", ...(await storedKeys(project))];
}

/** Such as `OTEL_EXPORTER_OTLP_HEADERS`, or `ANTHROPIC_CUSTOM_HEADERS`. */
function headersIn([name, value]: Named): Named[] {
  if (!name.endsWith("_HEADERS")) return [];
  const headers = String(value).matchAll(/([\w-]+)\s*[:=]([^,\n]*)/g);
  return [...headers].map(([, header = "", text = ""]) => [header, text.replaceAll("%20", " ")]);
}

async function storedKeys(project: Project): Promise<string[]> {
  const store = readStore(project);
  // A legacy key that is masked here may still be valid.
  const legacy = readLegacyCredentials(project, { ...store, masked: [] }).entries;
  return [...(await decryptKeys(project, store)), ...[...legacy.values()].flatMap(({ key }) => key ?? [])];
}
