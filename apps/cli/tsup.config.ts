import { cp } from "node:fs/promises";
import { defineConfig } from "tsup";
import { takeBundledSources, writeNotices } from "../../scripts/notices.mjs";

export default defineConfig({
  entry: ["src/index.ts"],
  format: "esm",
  target: "node20",
  clean: true,
  metafile: true,
  // The packages' source is bundled, so that what the command never uses is left out.
  esbuildOptions(options) {
    options.conditions = ["@orchestra/source", "module"];
  },
  esbuildPlugins: [
    {
      // zod's messages in other languages are never used, and would be a sixth of what a command parses.
      name: "zod-in-english",
      setup: (build) =>
        build.onLoad({ filter: /zod.v4.locales.index\.js$/ }, () => ({
          contents: 'export { default as en } from "./en.js";',
        })),
    },
  ],
  // One bundle starts several times faster than the same modules on disk. These two load native code.
  external: ["node-llama-cpp", "@orchestra/temporal"],
  // The CommonJS packages in the bundle need a `require`.
  banner: {
    js: 'import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);',
  },
  // The library and the studio's page are looked for beside the bundle.
  async onSuccess() {
    await cp("../../packages/project/bundled-library", "dist/bundled-library", { recursive: true });
    await cp("../studio/dist", "dist/studio", { recursive: true });
    writeNotices("dist/THIRD-PARTY-NOTICES.md", takeBundledSources());
  },
});
