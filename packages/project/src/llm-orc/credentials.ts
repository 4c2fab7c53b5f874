import { createDecipheriv, createHmac } from "node:crypto";
import { join } from "node:path";
import { isRecord } from "@orchestra/core/internal";
import { isFile, readText } from "@orchestra/core/internal/node";
import { parseDocument } from "yaml";
import type { LegacyTool } from "../dialect/dialect.ts";

const STORE_SIZE = { mb: 1 };
const IV_START = 9;
const TEXT_START = 25;
const MAC_BYTES = 32;

/** An OAuth sign-in is given without a key: its tokens never leave this file. */
export const readCredentials: LegacyTool["readCredentials"] = (folder) => {
  const path = join(folder, "credentials.yaml");
  if (!isFile(path)) return undefined;
  const content = decrypt(path, join(folder, ".encryption_key"));
  if (!content) {
    const remedy = 'Restore both files, or add your keys again with "orchestra auth add".';
    const error = `llm-orc's store ${path} cannot be decrypted with the .encryption_key beside it. ${remedy}`;
    return { path, keys: [], error };
  }
  const keyOf = (entry: Record<string, unknown>): string | undefined =>
    (entry.auth_method === "api_key" && String(entry.api_key ?? "").trim()) || undefined;
  return {
    path,
    keys: Object.entries(content).flatMap(([name, entry]) => (isRecord(entry) ? [[name, keyOf(entry)]] : [])),
  };
};

function decrypt(path: string, keyPath: string): Record<string, unknown> | undefined {
  try {
    const token = readText(path, STORE_SIZE);
    if (token.trim() === "") return {};
    const document = parseDocument(openFernet(token, readText(keyPath, STORE_SIZE)), { logLevel: "silent" });
    const content: unknown = document.errors.length === 0 ? (document.toJS() ?? {}) : undefined;
    return isRecord(content) ? content : undefined;
  } catch {
    // One of the two files is missing, closed to this user or not text, or the key does not open the token.
    return undefined;
  }
}

/** Opens a token of the Fernet specification, whatever its age. Throws if the key is wrong or it was changed. */
function openFernet(token: string, encodedKey: string): string {
  const bytes = Buffer.from(token.trim(), "base64url");
  const key = Buffer.from(encodedKey.trim(), "base64url");
  const signed = bytes.subarray(0, -MAC_BYTES);
  const mac = createHmac("sha256", key.subarray(0, 16)).update(signed).digest();
  if (!mac.equals(bytes.subarray(-MAC_BYTES))) throw new Error("The token's signature does not match.");
  const decipher = createDecipheriv("aes-128-cbc", key.subarray(16), signed.subarray(IV_START, TEXT_START));
  return Buffer.concat([decipher.update(signed.subarray(TEXT_START)), decipher.final()]).toString();
}
