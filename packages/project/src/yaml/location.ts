import type { Fault } from "@orchestra/core";
import { inOrder, isError } from "@orchestra/core/internal/node";
import type { Phrase, YamlFile } from "./yaml-file.ts";

/** A place in a YAML file, and the list that faults found there go to. */
export class YamlLocation {
  constructor(
    readonly file: YamlFile,
    private readonly faults: Fault[],
    readonly keys: readonly (string | number)[] = [],
  ) {}

  at(...keys: (string | number)[]): YamlLocation {
    return new YamlLocation(this.file, this.faults, [...this.keys, ...keys]);
  }

  /** The same place, reporting to another list. */
  into(faults: Fault[]): YamlLocation {
    return new YamlLocation(this.file, faults, this.keys);
  }

  /** The value here as text, if it is a name. */
  nameOf(value: unknown): string | undefined {
    if (typeof value === "number") return String(this.file.asWritten(this.keys) ?? value);
    return typeof value === "string" ? value : undefined;
  }

  error(message: string, remedy: string, part: "key" | "value" | Phrase = "value"): undefined {
    this.faults.push(this.file.fault(this.keys, part, { severity: "error", message, remedy }));
  }

  warn(message: string, remedy: string, part: "key" | "value" = "key"): undefined {
    this.faults.push(this.file.fault(this.keys, part, { severity: "warning", message, remedy }));
  }

  /** Keeps this place for the day that a table lacks the column. */
  noteRowReference(reference: string): void {
    const place = this.file.fault(this.keys, "value", { severity: "error", message: "", remedy: "" });
    this.file.rowReferences.set(reference, place);
  }

  reportTruncatedTexts(): void {
    for (const fault of this.file.truncatedTexts(this.keys)) this.faults.push(fault);
  }
}

/** The errors among these faults, in the order of their files. */
export const errorsIn = (faults: readonly Fault[]): Fault[] => inOrder(faults.filter(isError));
