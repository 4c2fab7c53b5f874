import { cp, writeFile } from "node:fs/promises";
import { resolve } from "node:path";
import { bundleWorkflowCode, DefaultLogger } from "@temporalio/worker";
import { defineConfig } from "tsup";
import { takeBundledSources, writeNotices } from "../../scripts/notices.mjs";

// The siblings are development dependencies, and so are inlined: this package installs beside the CLI without them.
// It takes only types from the runtime. What a caller hands it comes from another copy of core and project.
export default defineConfig({
  entry: ["src/index.ts"],
  format: "esm",
  target: "es2023",
  clean: true,
  metafile: true,
  // The CommonJS packages in the bundle need a `require`.
  banner: {
    js: 'import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);',
  },
  async onSuccess() {
    // A worker looks for the library beside the bundle.
    await cp("../project/bundled-library", "dist/bundled-library", { recursive: true });
    const sources = takeBundledSources();
    // Temporal runs a workflow from one file that holds all its code.
    const { code } = await bundleWorkflowCode({
      workflowsPath: resolve("src/workflow/all.ts"),
      logger: new DefaultLogger("WARN"),
      webpackConfigHook(config) {
        config.plugins?.push((compiler) =>
          compiler.hooks.done.tap("notices", ({ compilation }) => {
            for (const module of compilation.modules) sources.push(module.nameForCondition() ?? "");
          }),
        );
        return config;
      },
    });
    await writeFile("dist/workflow-bundle.js", code);
    writeNotices("dist/THIRD-PARTY-NOTICES.md", sources);
  },
});
