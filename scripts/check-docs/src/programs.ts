import { join } from "node:path";
import { execa, type Options } from "execa";
import { onSmallModel } from "../../small-model.ts";
import { type Block, ROOT } from "./pages.ts";
import { type Files, readersProject } from "./scratch.ts";
import { startServer } from "./start-server.ts";
import { nodeArguments, saveBlocks } from "./typescript.ts";
import { startVendor, type Vendor } from "./vendor.ts";

export const CLI = join(ROOT, "apps/cli/dist/index.js");

export interface RunnablePrograms {
  readonly folder: string;
  readonly vendor: Vendor;
  readonly typeErrors: ReadonlyMap<Block, string[]>;
  /** Rejects if the program fails. */
  run(block: Block, args?: readonly string[], env?: Options["env"]): Promise<{ stdout: string }>;
  stop(): Promise<unknown>;
}

/** Compiles the blocks in a reader's project, and starts the servers that they call. */
export async function startPrograms(blocks: readonly Block[], shown?: Files): Promise<RunnablePrograms> {
  const vendor = await startVendor();
  const chat = await startServer([CLI, "serve", "--port", "0"], { cwd: readersProject({}, shown), env: vendor.env });
  const stop = (): Promise<unknown> => Promise.all([chat.stop(), vendor.mock.stop()]);
  // No program may reach what else listens on this machine. Port 8000 is that of `orchestra serve`.
  const redirect = (text: string): string =>
    text.replace(/http:\/\/(?:127\.0\.0\.1|localhost):(\d+)/g, (_, port) => (port === "8000" ? chat : vendor.mock).url);
  try {
    const { folder, fileOf, typeErrors } = saveBlocks(blocks, redirect, shown);
    await execa("git", ["init"], { cwd: folder });
    const author = ["-c", "user.name=Reader", "-c", "user.email=reader@example.com"];
    await execa("git", [...author, "commit", "--allow-empty", "-m", "Start"], { cwd: folder });
    await execa("git", ["add", "--intent-to-add", "sums.csv"], { cwd: folder });
    const run: RunnablePrograms["run"] = (block, args = [], env = {}) =>
      execa(process.execPath, [...nodeArguments(fileOf(block)), ...args], {
        cwd: folder,
        env: { ...vendor.env, ...onSmallModel(), ...env },
        stdin: "ignore",
      });
    return { folder, vendor, typeErrors: await typeErrors(), run, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
