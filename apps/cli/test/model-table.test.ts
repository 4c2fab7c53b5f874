import { KNOWN_MODELS } from "@orchestra/council";
import { expect, it, onTestFinished, vi } from "vitest";
import { listingText } from "../src/council/model-table.ts";

it.each([
  ["2027-01-13", "retires 2027-01-14"],
  ["2027-01-14", "retired"],
])("on %s the list of models says of GPT-4.1: %s", (day, label) => {
  vi.setSystemTime(day);
  onTestFinished(() => void vi.useRealTimers());
  expect(listingText({ models: KNOWN_MODELS })).toMatch(new RegExp(`GPT-4.1 +${label}`));
});
