import { expect, test } from "vitest";
import { argumentsAsWritten } from "../src/inference/call-arguments.ts";

test("long integers keep the digits that the model wrote, even those that round alike", () => {
  const json = '{"note":"1234567890123456781","ids":[1234567890123456789,1234567890123456788],"count":2}';
  expect(argumentsAsWritten(JSON.parse(json), `<tool_call>{"name": "find", "arguments": ${json}}`)).toBe(json);
});
