import { join, resolve } from "node:path";
import { OrchestraError, type Question } from "@orchestra/core";
import type { Ending, Leaf } from "@orchestra/core/extend";
import { messageOf } from "@orchestra/core/report";
import type { ScriptOptions } from "@orchestra/scripts";
import { fileSource, watchedSources } from "@orchestra/scripts/internal";
import type * as z from "zod";
import type { Project } from "../../config/project.ts";

type Output = Readonly<Record<string, unknown>>;

/** A script that is built in. It works from its parameters alone. */
export interface Primitive<Schema extends z.ZodObject = z.ZodObject> {
  /** Below `primitives/`. */
  readonly path: string;
  readonly description: string;
  readonly parameters: Schema;
  question?(parameters: z.output<Schema>): Question;
  /** The file that it reads or writes, from the project's root. */
  file?(parameters: z.output<Schema>): string;
  /** `answer` is the person's answer to `question`, or empty. */
  run(parameters: z.output<Schema>, context: { project: Project; answer: string }): Output | Promise<Output>;
  /** The output's fields when there is nothing to put in them. */
  blank(given: Output): Output;
}

type PrimitiveOptions = Pick<ScriptOptions, "parameters" | "watch" | "timeoutMs"> & { readonly protocol: string };

export function primitiveAgent(primitive: Primitive, project: Project, options: PrimitiveOptions): Leaf {
  const { parameters: given = {}, watch, timeoutMs, protocol } = options;
  const written = Object.entries(given).filter(([, value]) => value !== null);
  const { data, error } = primitive.parameters.safeParse(Object.fromEntries(written));
  const failed = (error: string): Ending => ({
    status: "failed",
    error: new OrchestraError("script_failed", `${primitive.path}: ${error}`),
    value: { success: false, ...primitive.blank(given), error },
  });
  return {
    kind: "script",
    ...(primitive.question && { asksPerson: true }),
    identity: {
      settings: () => ({ primitive: primitive.path, parameters: given, protocol }),
      sources() {
        const path = data && primitive.file?.(data);
        const files = path ? [fileSource(join(path), resolve(project.root, path), "data")] : [];
        return [...watchedSources(watch, project.root), ...files];
      },
    },
    async run(_task, context) {
      if (error)
        return failed(error.issues.map(({ path, message }) => `${path.join(".")} is not valid: ${message}`).join("; "));
      const answer = primitive.question ? await context.ask(primitive.question(data)) : "";
      return context.call({ timeoutMs }, async (): Promise<Ending> => {
        try {
          const output = await primitive.run(data, { project, answer });
          return { status: "success", value: { success: true, ...output, error: null } };
        } catch (cause) {
          return failed(messageOf(cause));
        }
      });
    },
  };
}
