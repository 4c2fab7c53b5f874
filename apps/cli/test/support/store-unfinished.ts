import { readFileSync, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { expect } from "vitest";
import { keepProject, servedSandbox } from "./store-project.ts";

const NOTE = `agents:
  - { name: gather, script: gather.sh }
  - { name: draft, model_profile: paid, system_prompt: Draft it., depends_on: [gather] }
  - { name: polish, model_profile: paid, system_prompt: Polish it., max_tokens: 1000, depends_on: [draft] }
`;

const FILES = {
  ".orchestra/config.yaml":
    "model_profiles:\n  paid: { provider: openai, model: gpt-5.2, cost_per_token: 0.001, max_tokens: 100 }\n",
  ".orchestra/scripts/gather.sh": "echo gather >> effects\necho Some facts.\n",
  ".orchestra/cases.csv": "input,expected\nWhat is 2 + 2?,4\nWhat is 2 + 3?,5\n",
  ".orchestra/ensembles/finished.yaml": NOTE,
  ".orchestra/ensembles/killed.yaml": NOTE,
  ".orchestra/ensembles/stopped.yaml": NOTE,
  ".orchestra/ensembles/waiting.yaml": `${NOTE.replace("[draft]", "[draft, approve]")}  - { name: approve, ask: Go on?, approval: true, depends_on: [draft] }\n`,
  ".orchestra/ensembles/solver.yaml": "agents:\n  - { name: solve, model_profile: paid }\n",
};

/** Leaves a run in each state that one can be resumed from, through the built command, and keeps what it wrote. */
export async function storeUnfinished(folder) {
  let killing;
  const box = await servedSandbox((request) => {
    if (!killing?.at(request)) return undefined;
    killing.child.kill("SIGKILL");
    return new Promise(() => {});
  });
  const step = async (status, line, killAt = () => false) => {
    const { child, exited } = box.start(line.split(" "));
    killing = { child, at: killAt };
    expect(await exited, line).toMatchObject({ status });
  };

  box.write(FILES);
  await step(0, "auth add openai --api-key dummy-stored-key");
  await step(0, "invoke finished Tea");
  await step(null, "invoke killed Tea", ({ system }) => system === "Polish it.");
  await step(3, "invoke stopped Tea --max-cost 0.5");
  await step(3, "invoke waiting Tea");
  await step(null, "council --models paid,paid --chairman paid --user-message Why?", ({ user }) =>
    user.startsWith("You are the chairman"),
  );
  await step(null, "eval solver --cases .orchestra/cases.csv --score last_number --max-concurrent 1", ({ user }) =>
    user.includes("2 + 3"),
  );

  // A killed run's lock names the machine.
  for (const lock of keepProject(box, folder).filter((file) => file.endsWith(".lock"))) {
    writeFileSync(lock, readFileSync(lock, "utf8").replace(hostname(), "another-machine"));
  }
}
