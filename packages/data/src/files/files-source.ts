import { documentsInput, OrchestraError } from "@orchestra/core";
import { MAX_FAULTS } from "@orchestra/core/internal";
import type { SizeLimit } from "@orchestra/core/internal/node";
import { shownPath } from "@orchestra/core/node";
import { messageOf } from "@orchestra/core/report";
import { readDocument } from "../documents/read-document.ts";
import type { Source } from "../read/source.ts";

export const FILE_COLUMNS = ["file", "input"];

/** A PDF's pages stay apart, so that an answer can cite one. */
async function fileText(path: string, name: string, limit: SizeLimit): Promise<string> {
  const { format, texts } = await readDocument(path, name, limit);
  return format === "pdf" ? documentsInput(texts) : (texts[0]?.text ?? "");
}

/** A row for each file. */
export function filesSource(paths: readonly string[], cwd: string, limit: SizeLimit): Source {
  return {
    async *check() {
      const refusals: string[] = [];
      for (const path of paths) {
        await fileText(path, shownPath(path, cwd), limit).catch((error) => refusals.push(messageOf(error)));
        if (refusals.length === MAX_FAULTS) break;
        yield;
      }
      if (refusals.length === 0) return { columns: FILE_COLUMNS, rowCount: paths.length, layout: { format: "files" } };
      const remedy = 'To leave such files out, give a glob, such as "notes/**/*.txt".';
      throw new OrchestraError("invalid_input", [...refusals, remedy].join("\n"));
    },
    async *batches() {
      for (const [index, path] of paths.entries()) {
        const file = shownPath(path, cwd);
        yield [{ values: { file, input: await fileText(path, file, limit) }, where: file, line: index + 1 }];
      }
    },
  };
}
