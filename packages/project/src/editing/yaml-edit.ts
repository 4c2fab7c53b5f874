import { chmodSync, existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { OrchestraError } from "@orchestra/core";
import { isRecord } from "@orchestra/core/internal";
import {
  decodeText,
  MEGABYTE,
  readBytes,
  type SizeLimit,
  tooLarge,
  withPlainLineEnds,
  writeAtomically,
} from "@orchestra/core/internal/node";
import { FaultsError, shownPath } from "@orchestra/core/node";
import { createTwoFilesPatch, FILE_HEADERS_ONLY } from "diff";
import { realPathOf } from "../config/paths.ts";
import type { Dialect } from "../dialect/dialect.ts";
import { YamlFile } from "../yaml/yaml-file.ts";
import { renderYaml, rewriteYaml } from "./rewrite-yaml.ts";
import { pathExists, withWriteErrors } from "./write-files.ts";

/** A YAML map. */
export type Values = Readonly<Record<string, unknown>>;

const MOST_CHANGED_LINES = 2000;

/** Each key of `changes` replaces the old one, or with `null` removes it. */
export function withChanges(values: Values, changes: Values): Values {
  const given = Object.entries(changes).filter(([, value]) => value !== undefined);
  const merged = Object.entries({ ...values, ...Object.fromEntries(given) });
  return Object.fromEntries(merged.filter(([key]) => changes[key] !== null));
}

/** A YAML file from when it is read until its new text is saved. */
export class YamlEdit {
  readonly before: Values;
  readonly #bytes: Buffer;
  readonly #text: string;

  constructor(
    readonly path: string,
    private readonly dialect: Dialect,
    private readonly limit: SizeLimit,
    private readonly cwd: string,
  ) {
    this.#bytes = readBytes(path, limit);
    this.#text = withPlainLineEnds(decodeText(this.#bytes, path));
    const file = new YamlFile(path, dialect, limit, this.#text);
    const [value, faults] = [valuesOf(file), file.faults];
    if (faults.length > 0) throw new FaultsError("invalid_input", faults, cwd);
    if (!isRecord(value)) throw this.#byHand("it is not a map of keys and values");
    this.before = value;
  }

  /** The file's text with these values. Its comments and the layout of all that is the same are kept. */
  textWith(after: Values): string {
    for (const quoted of [false, true]) {
      const text = rewriteYaml(this.#text, this.dialect, this.before, after, quoted);
      if (Buffer.byteLength(text) > this.limit.mb * MEGABYTE) throw tooLarge(`The edited ${this.path}`, this.limit);
      if (isDeepStrictEqual(valuesOf(new YamlFile(this.path, this.dialect, this.limit, text)), after)) return text;
    }
    throw this.#byHand("its layout would give this change another meaning");
  }

  /** The text of a changed copy of an ensemble's file, for a folder of this dialect. */
  textIn(dialect: Dialect, changes: Values): string {
    // A folder decides the protocol, so a file that changes folders has to state the one that it was written for.
    const protocol = this.before.protocol ?? (this.dialect === dialect ? undefined : this.dialect.name);
    const values = withChanges(this.before, { ...changes, protocol });
    return inDialect(this.textWith(values), values, dialect);
  }

  /** In the unified format. */
  diffTo(text: string): string {
    const name = shownPath(this.path, this.cwd);
    const options = { maxEditLength: MOST_CHANGED_LINES, headerOptions: FILE_HEADERS_ONLY };
    const diff = createTwoFilesPatch(name, name, this.#text, text, undefined, undefined, options);
    return diff ?? `More than ${MOST_CHANGED_LINES} lines of ${name} differ.`;
  }

  get isStale(): boolean {
    return !existsSync(this.path) || !readFileSync(this.path).equals(this.#bytes);
  }

  /** Copies the file to `NAME.bak`, or to `NAME.2.bak` and so on, so that no backup replaces another. */
  backUp(): string {
    for (let count = 1; ; count++) {
      const path = `${this.path}${count > 1 ? `.${count}` : ""}.bak`;
      if (pathExists(path)) continue;
      withWriteErrors(path, () => writeFileSync(path, this.#bytes, { flag: "wx", mode: statSync(this.path).mode }));
      return path;
    }
  }

  /** Keeps the file's byte order mark, line ends and permissions. */
  save(text: string): void {
    const mark = this.#bytes.toString("utf8", 0, 3) === "\ufeff" ? "\ufeff" : "";
    const content = mark + (this.#bytes.includes("\r\n") ? text.replaceAll("\n", "\r\n") : text);
    withWriteErrors(this.path, () => {
      const { mode } = statSync(this.path);
      writeAtomically(realPathOf(this.path), content, mode);
      // A new file gets only what the umask allows.
      chmodSync(this.path, mode);
    });
  }

  #byHand(reason: string): OrchestraError {
    return new OrchestraError("invalid_input", `${this.path} was not changed, as ${reason}. Edit it by hand.`);
  }
}

/** A line that is written again must not round a long integer on it. */
const valuesOf = (file: YamlFile): unknown => file.exact([]) ?? file.value;

/**
 * The text, changed where it must be to have these values in a folder of this dialect. The two read a few words, such
 * as `no` and `010`, differently.
 */
export function inDialect(text: string, values: unknown, dialect: Dialect): string {
  const read = (draft: string): unknown => new YamlFile("", dialect, { mb: 0 }, draft).value;
  const before = read(text);
  if (isDeepStrictEqual(before, values)) return text;
  const rewritten = before === undefined ? undefined : rewriteYaml(text, dialect, before, values);
  return rewritten && isDeepStrictEqual(read(rewritten), values) ? rewritten : renderYaml(values, dialect);
}
