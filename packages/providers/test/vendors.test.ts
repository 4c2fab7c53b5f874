import { readdirSync } from "node:fs";
import { scriptEnvironment } from "@orchestra/scripts/internal";
import { expect, it, vi } from "vitest";
import * as published from "../src/index.ts";
import { findProvider, PROVIDERS } from "../src/internal.ts";

const providers = Object.values(PROVIDERS);

it("has a provider and a public function for each file in vendors/", () => {
  const files = readdirSync(new URL("../src/vendors", import.meta.url)).filter((file) => file !== "all.ts");
  const names = files.map((file) => file.replace(".ts", "")).sort();
  const made = Object.values(published).filter((make) => "vendor" in make);
  expect(Object.keys(PROVIDERS).sort()).toEqual(names);
  expect(made.map((make) => make("m", { baseUrl: "http://127.0.0.1:1" }).provider).sort()).toEqual(names);
});

it.each(providers)("finds $name by its name and by each alias", (provider) => {
  for (const name of [provider.name, ...(provider.aliases ?? [])]) expect(findProvider(name)).toBe(provider);
});

it("keeps every vendor's keys from scripts", () => {
  const names = providers.flatMap(({ keyVariables, hosted }) => keyVariables.concat(hosted?.keyVariable ?? []));
  for (const name of names) vi.stubEnv(name, "test-key-0123456789");
  expect(scriptEnvironment().withheld).toEqual(expect.arrayContaining(names));
});
