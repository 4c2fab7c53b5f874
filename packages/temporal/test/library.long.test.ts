import { existsSync } from "node:fs";
import { ensemble, sharedBudget } from "@orchestra/core";
import { invoke, loadEnsemble, openProject, openResumable, resume } from "@orchestra/runtime";
import { expect, it, onTestFinished } from "vitest";
import { modelServer } from "../../runtime/test/support/model-server.ts";
// As built, so that it has its own copies of core and project, as it does once installed.
import { runWorker, temporalExecutor } from "../dist/index.js";
import { ADDRESS, fanOutOver, fleet, onTemporal, projectOf } from "./support/fleet.ts";

const FILES = projectOf({
  many: fanOutOver(3, { max_tokens: 10 }),
  send: [
    { name: "approve", ask: "Send?", approval: true },
    { name: "sent", model_profile: "small", depends_on: ["approve"] },
  ],
});

/** A project, an executor and a worker, all in this process. */
async function inProcess() {
  const ollama = await modelServer();
  const { caller, client, store } = await fleet(FILES);
  const env = { HOME: caller.home, TEMPORAL_NAMESPACE: client.options.namespace };
  const stopping = new AbortController();
  await new Promise((onReady, reject) => {
    const options = { address: ADDRESS, store, cwd: caller.root, env: { ...env, OLLAMA_HOST: ollama.url } };
    const worker = runWorker({ ...options, signal: stopping.signal, onReady }).catch(reject);
    onTestFinished(() => stopping.abort() ?? worker);
  });
  const project = openProject({ cwd: caller.root, env });
  return { caller, ollama, project, store, executor: temporalExecutor({ address: ADDRESS, store }) };
}

onTemporal("a program", () => {
  it("invokes and resumes on a worker that it starts, under a cap", async () => {
    const { project, executor, ollama } = await inProcess();
    const first = invoke(project, await loadEnsemble(project, "many"), { executor, maxTokensTotal: 80 });
    const ended = [];
    first.run.on("task-end", ({ agent }) => ended.push(agent));
    expect((await first.finished).result).toMatchObject({ status: "stopped", charged: { tokens: 18 } });
    expect(ended).toContain("items");

    const second = resume(project, await openResumable(project, first.id), { executor, maxTokensTotal: 5000 });
    const { result } = await second.finished;
    expect(result).toMatchObject({ status: "success", charged: { tokens: 3 * 18 } });
    expect([result.outputs.each.length, ollama.requests.length]).toEqual([3, 3]);
  });

  it("detaches from a run, and follows it again with an answer", async () => {
    const { project, executor } = await inProcess();
    const left = invoke(project, await loadEnsemble(project, "send"), { executor, input: "hi" });
    await executor.detach(left);
    const followed = resume(project, await openResumable(project, left.id), { executor, ask: () => "yes" });
    expect([followed.id, (await followed.finished).result.outputs.sent]).toEqual([left.id, "tiny says hello"]);
  });

  it("is refused what the workers could not honour, and no run is left", async () => {
    const { project, executor, caller } = await inProcess();
    const inCode = ensemble("code").step("one", () => 1);
    await expect(invoke(project, inCode, { executor }).finished).rejects.toThrow("Only an ensemble's file");
    const budget = sharedBudget({ maxTokensTotal: 10 });
    const shared = invoke(project, await loadEnsemble(project, "many"), { executor, budget });
    await expect(shared.finished).rejects.toThrow('"budget" cannot be used on Temporal');
    const layered = invoke(project, await loadEnsemble(project, "many"), { executor, layers: [(next) => next] });
    await expect(layered.finished).rejects.toThrow('"layers" cannot be used on Temporal');
    expect(existsSync(caller.path(".orchestra/artifacts/many"))).toBe(false);
  });
});

it("names a wrong option before it connects", async () => {
  expect(() => temporalExecutor({ adress: "x" })).toThrow(/no option "adress"; did you mean "address"/);
  await expect(runWorker({ address: "x", slots: 0 })).rejects.toThrow("slots must be a whole number");
  await expect(runWorker({ address: "x", queues: [] })).rejects.toThrow("queues must be a list of one or more names");
});
