import { existsSync, realpathSync, statSync } from "node:fs";
import { join } from "node:path";
import { OrchestraError } from "@orchestra/core";
import { is } from "@orchestra/core/internal";
import { readText, writeAtomically } from "@orchestra/core/internal/node";
import { isScalar, isSeq, parseDocument, type YAMLSeq } from "yaml";
import { checkCall, type Project } from "../config/project.ts";
import { CONFIG_SIZE } from "../yaml/yaml-file.ts";
import { whileLocked } from "./lock.ts";
import type { UserConfig } from "./store-file.ts";

const SETTING = "allowed_hosts";

/** What `allowHost` or `disallowHost` did. */
export interface HostChange {
  /** As it is written in the file. */
  readonly host: string;
  /** The global `config.yaml`. */
  readonly path: string;
  /** `false` if the file already said so. */
  readonly changed: boolean;
}

/** A bare name covers every port, and a URL only its own scheme and port. */
export function isAllowedHost(project: Project, url: URL): boolean {
  const port = url.port || (url.protocol === "https:" ? "443" : "80");
  const forms = [url.hostname, `${url.hostname}:${port}`, url.origin];
  return project.settings.allowedHosts.some((entry) => forms.includes(entryFor(entry) ?? ""));
}

/** There is none for a host with characters that mean something to the shell that the remedy is pasted into. */
export const allowHostRemedy = (url: URL | null): string | undefined =>
  url && /^[\w.:[\]-]+$/.test(url.host) ? `if you trust it, run "orchestra auth allow-host ${url.host}"` : undefined;

function entryFor(written: string): string | undefined {
  const text = written.trim();
  const hasScheme = text.includes("://");
  const url = URL.parse(hasScheme ? text : `http://${text}`);
  if (!url || !/^https?:$/.test(url.protocol) || !/^[\w.:[\]-]+$/.test(url.hostname)) return undefined;
  if (hasScheme) return url.origin;
  // A URL drops its scheme's usual port.
  return !url.port && /^[^/]*:80(\/|$)/.test(text) ? `${url.hostname}:80` : url.host;
}

/** Lets a `base_url` in a project's files have the user's keys at this host. */
export async function allowHost(project: Project, host: string): Promise<HostChange> {
  checkCall("allowHost", project, is.string(host, "the host"));
  return setAllowed(project, host, true);
}

/** Undoes `allowHost`. */
export async function disallowHost(project: Project, host: string): Promise<HostChange> {
  checkCall("disallowHost", project, is.string(host, "the host"));
  return setAllowed(project, host, false);
}

async function setAllowed(home: UserConfig, written: string, allowed: boolean): Promise<HostChange> {
  const host = entryFor(written);
  if (!host) {
    const forms = "models.example.com, 127.0.0.1:8080 or https://models.example.com";
    throw new OrchestraError("invalid_input", `That is not one host. Write it as ${forms}.`);
  }
  const path = join(home.global.folder, "config.yaml");
  return whileLocked(home, (stillHeld) => {
    const exists = existsSync(path);
    const document = parseDocument(exists ? readText(path, CONFIG_SIZE) : "", { merge: true });
    const given: unknown = document.toJS()?.[SETTING];
    const entries = [given ?? []].flat().map(String);
    if (entries.some((entry) => entryFor(entry) === host) === allowed) return { host, path, changed: false };

    // The list is edited in place, which keeps the comments in it.
    if (!isSeq(document.get(SETTING))) document.set(SETTING, document.createNode(entries));
    const list = document.get(SETTING) as YAMLSeq;
    if (allowed) list.add(document.createNode(host));
    else list.items = list.items.filter((item) => !(isScalar(item) && entryFor(String(item.value)) === host));
    const text = document.toString({ lineWidth: 0, flowCollectionPadding: false });
    stillHeld();
    // The file may be a link into someone's dotfiles.
    writeAtomically(exists ? realpathSync(path) : path, text, exists ? statSync(path).mode : undefined);
    return { host, path, changed: true };
  });
}
