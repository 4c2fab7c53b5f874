import { expect, test } from "vitest";
import { chatServer } from "./support/chat-server.ts";
import { studioServer } from "./support/studio-server.ts";

const PLACES = ["a/review", "b/review", "c/one", "c/two"];
const files = Object.fromEntries(
  PLACES.map((place) => [
    `.orchestra/ensembles/${place}.yaml`,
    JSON.stringify({ name: "review", agents: [{ name: "only", script: `printf ${place}` }] }),
  ]),
);

test("the studio lists every ensemble of one name, and a run leads back to its own", async () => {
  const { url, get, post, until } = await studioServer({}, undefined, { files });
  const listed = await (await fetch(`${url}/api/ensembles`)).json();
  expect(listed.filter(({ name }) => name === "review").map(({ reference }) => reference)).toEqual(PLACES);
  for (const ensemble of PLACES) {
    const { id } = (await post("runs", { ensemble })).body;
    expect(JSON.stringify((await until(id)).records)).toContain(`"value":"${ensemble}"`);
    expect((await get("run/ensemble", { id })).body).toEqual({ reference: ensemble });
  }
  expect((await post("runs", { ensemble: "review" })).body.error.message).toContain("More than one ensemble is named");
});

test("the chat endpoint has a model for each, and does not guess at the name that they share", async () => {
  const { client, ask, refusal } = await chatServer({}, undefined, { files });
  expect((await client.models.list()).data.map(({ id }) => id)).toEqual(expect.arrayContaining(PLACES));
  for (const model of PLACES) expect((await ask(model)).choices[0].message.content).toBe(model);
  expect(await refusal("review")).toMatchObject({
    status: 400,
    message: expect.stringContaining("a/review, b/review"),
  });
});
