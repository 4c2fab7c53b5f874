import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Ajv } from "ajv";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { editorSchemas } from "../src/editor-schema/editor-schemas.ts";
import { KINDS } from "../src/kinds/all.ts";

// As an editor gets them, from a file.
const schemas = JSON.parse(JSON.stringify(editorSchemas()));
const ajv = new Ajv({ allErrors: true, allowUnionTypes: true, strictTypes: false, keywords: ["doNotSuggest"] });
const validators = {
  ensemble: ajv.compile(schemas["ensemble.schema.json"]),
  config: ajv.compile(schemas["config.schema.json"]),
};

function faultsOf(kind, yaml) {
  const validate = validators[kind];
  validate(parse(yaml));
  return (validate.errors ?? [])
    .filter(({ keyword }) => keyword !== "if")
    .map(({ instancePath, params, message }) => `${instancePath} ${params.additionalProperty ?? message}`.trim());
}

test.each(["../../runtime/test/fixtures/llm-orc-sample/.llm-orc", "../bundled-library", "../../../apps/cli/demo"])(
  "every YAML file in %s is accepted",
  (place) => {
    const folder = fileURLToPath(new URL(place, import.meta.url));
    const files = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(".yaml"));
    const faults = files.flatMap((name) =>
      faultsOf(name === "config.yaml" ? "config" : "ensemble", readFileSync(join(folder, name), "utf8")).map(
        (fault) => `${name}: ${fault}`,
      ),
    );
    expect(files.length).toBeGreaterThan(0);
    expect(faults).toEqual([]);
  },
);

test.each([
  ["ensemble", "agents: [{name: a, script: echo, depends_on: , type: script}]\ntest_mode: {}"],
  ["ensemble", "agents: [{name: 1, model: tiny, provider: my-own, depends_on: [b, {agent_name: c}]}]"],
  ["ensemble", "agents: [{name: a, council: {members: [local, local]}}]\nvalidation: {behavioral: [{assertion: x}]}"],
  ["config", "# only a comment"],
  ["config", "performance: {script_cache: {enabled: true}}\nproviders: {ollama: }\nlimits:"],
])("the %s %j is accepted", (kind, yaml) => expect(faultsOf(kind, yaml)).toEqual([]));

test.each([
  ["ensemble", "descripton: x\nagents: [{name: a, script: echo}]", "descripton"],
  ["ensemble", "agents: [{name: a, model_profile: p, depend_on: [b]}]", "/agents/0 depend_on"],
  ["ensemble", "agents: [{name: a, script: echo, temperature: 1}]", "/agents/0 temperature"],
  ["ensemble", "agents: [{name: a, council: {membres: [local]}}]", "/agents/0/council membres"],
  ["ensemble", "agents: [{script: echo}]", "/agents/0 must have required property 'name'"],
  ["ensemble", "agents: [{name: a, model_profile: p, max_tokens: 0}]", "/agents/0/max_tokens must be >= 1"],
  ["ensemble", "agents: [{name: a}]", "/agents/0 must have required property 'model_profile'"],
  ["ensemble", "agents: [{name: a, model: tiny}]", "/agents/0 must have required property 'provider'"],
  [
    "ensemble",
    "agents: [{name: a, script: x}]\nvalidation: {behavioral: [{asertion: x}]}",
    "/validation/behavioral/0 asertion",
  ],
  ["config", "model_profiles: {p: {model: m, provider: local, temprature: 1}}", "/model_profiles/p temprature"],
  ["config", "performance: {execution: {default_timout: 5}}", "/performance/execution default_timout"],
  ["config", "providers: {ollama: {max_concurent: 1}}", "/providers/ollama max_concurent"],
])("the %s %j is rejected for that fault alone", (kind, yaml, fault) => expect(faultsOf(kind, yaml)).toEqual([fault]));

test("an editor offers the key of every kind of agent", () => {
  const offered = Object.keys(schemas["ensemble.schema.json"].properties.agents.items.properties);
  expect(offered).toEqual(KINDS.map(({ key }) => key));
});

test("every key has a description", () => {
  const undescribed = new Set();
  JSON.stringify(schemas, (_, schema) => {
    const keys = schema?.additionalProperties === false ? Object.entries(schema.properties) : [];
    for (const [key, { description }] of keys) if (!description) undescribed.add(key);
    return schema;
  });
  expect([...undescribed], "Add .describe() to the key, or a line to src/editor-schema/descriptions.ts").toEqual([]);
});
