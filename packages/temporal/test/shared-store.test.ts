import { execFileSync } from "node:child_process";
import { chmodSync, mkdirSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { expect, test } from "vitest";
import { sandbox } from "../../../apps/cli/test/support/sandbox.ts";
import { SharedStore } from "../src/state/shared-store.ts";

const modeOf = (path) => statSync(path).mode & 0o777;

test("the store is its owner's alone, unless it was set up for a group", () => {
  const { path } = sandbox();
  const storeIn = (name, mode, ignore) => {
    if (mode) {
      mkdirSync(path(name));
      chmodSync(path(name), mode);
    }
    if (ignore) writeFileSync(path(`${name}/.gitignore`), ignore);
    const store = new SharedStore(path(name), "run");
    store.create();
    return [dirname(store.folder), store.folder].map(modeOf);
  };
  expect(storeIn("new")).toEqual([0o700, 0o700]);
  expect(storeIn("earlier", 0o755, "*\n")).toEqual([0o700, 0o700]);
  expect(storeIn("mount", 0o755)).toEqual([0o755, 0o700]);
  expect(storeIn("team", 0o2770)).toEqual([0o770, 0o770 & ~process.umask()]);
  const untracked = execFileSync("sh", ["-c", "git init -q && git ls-files -o --exclude-standard"], { cwd: path(".") });
  expect(untracked.toString()).toBe("");
});
