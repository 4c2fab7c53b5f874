import { execFileSync } from "node:child_process";
import { homedir } from "node:os";
import { join } from "node:path";
import { defineConfig } from "vitest/config";

const npmSetting = (name: string) => execFileSync("npm", ["config", "get", name], { encoding: "utf8" }).trim();

export default defineConfig({
  test: {
    include: ["test/*.test.ts"],
    setupFiles: ["../isolate-tests.ts"],
    // One for each file, so that the longest, which uses a single core, does not start last.
    maxWorkers: 4,
    testTimeout: 900_000,
    hookTimeout: 900_000,
    // Homes are new, but the package managers keep this machine's registry and what they have downloaded.
    provide: {
      packageManagers: {
        npm_config_userconfig: npmSetting("userconfig"),
        npm_config_registry: npmSetting("registry"),
        npm_config_cache: npmSetting("cache"),
        npm_config_prefer_offline: "true",
        npm_config_audit: "false",
        XDG_CACHE_HOME: process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"),
        XDG_DATA_HOME: process.env.XDG_DATA_HOME ?? join(homedir(), ".local", "share"),
      },
    },
  },
});
