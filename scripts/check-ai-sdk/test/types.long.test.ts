import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { SDKS } from "./sdks.ts";

const path = (name) => fileURLToPath(new URL(name, import.meta.url));

test("the bridge's types fit those of each version of the SDK", () => {
  const files = SDKS.map(({ version }) => path(`types/sdk-${version}.ts`));
  const flags = "--ignoreConfig --noEmit --strict --skipLibCheck --module nodenext --types node";
  const source = "--allowImportingTsExtensions --customConditions @orchestra/source";
  const tsc = spawnSync(path("../../../node_modules/.bin/tsc"), [...`${flags} ${source}`.split(" "), ...files]);
  expect([String(tsc.stdout), tsc.status]).toEqual(["", 0]);
});
