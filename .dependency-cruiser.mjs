// Imports point down the table in docs/architecture.md, and no folders import each other in a cycle.

/** What each package may import besides core. */
const MAY_IMPORT = {
  "apps/cli": "mcp server temporal runtime project store eval data tracing council providers local",
  "apps/mcp": "server runtime project store eval council",
  "apps/studio": "server runtime project store eval council",
  "packages/server": "runtime project store eval",
  "packages/temporal": "runtime project store",
  "packages/runtime": "project store eval data tracing council",
  "packages/project": "council providers scripts",
  "packages/council": "providers",
  "packages/providers": "scripts",
};

const nameOf = (folder) => folder.split("/")[1];

const pointsDown = (folder, below) => ({
  name: `${nameOf(folder)}-imports-point-down`,
  severity: "error",
  from: { path: `^${folder}/src/` },
  to: { path: "^(apps|packages)/", pathNot: `^\\w+/(${[nameOf(folder), "core", ...below].join("|")})/` },
});

export default {
  forbidden: [
    ...Object.entries(MAY_IMPORT).map(([folder, below]) => pointsDown(folder, below.split(" "))),
    {
      name: "imports-only-core",
      comment: "A package that is not in MAY_IMPORT imports core alone.",
      severity: "error",
      from: { path: "^(\\w+/\\w+)/src/", pathNot: `^(${Object.keys(MAY_IMPORT).join("|")})/` },
      to: { path: "^(apps|packages)/", pathNot: "^($1|packages/core)/" },
    },
    {
      name: "no-folder-cycles",
      severity: "error",
      scope: "folder",
      from: { path: "^\\w+/\\w+/src" },
      to: { circular: true },
    },
    {
      name: "no-path-into-another-package",
      severity: "error",
      from: { path: "^(\\w+/\\w+)/src/" },
      to: { dependencyTypes: ["local"], path: "^(apps|packages)/", pathNot: "^$1/" },
    },
    {
      name: "apps-import-what-a-user-can",
      severity: "error",
      from: { path: "^(apps/\\w+|packages/server)/src/" },
      to: { path: "^packages/\\w+/src/internal" },
    },
    {
      name: "core-runs-without-node",
      severity: "error",
      from: { path: "^packages/core/src/", pathNot: "^packages/core/src/(internal/)?node" },
      to: { dependencyTypes: ["core"] },
    },
    { name: "no-unresolved-import", severity: "error", from: {}, to: { couldNotResolve: true } },
  ],
  options: {
    doNotFollow: { path: "node_modules" },
    // Imports of types count too.
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ["exports"],
      conditionNames: ["@orchestra/source", "import", "node", "default", "types"],
    },
  },
};
