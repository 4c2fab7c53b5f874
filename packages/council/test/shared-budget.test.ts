import { sharedBudget } from "@orchestra/core";
import { scriptedModel } from "@orchestra/core/testing";
import { askModel, runCouncil } from "@orchestra/council";
import { expect, test } from "vitest";

const reply = { text: "Yes", usage: { inputTokens: 1, outputTokens: 10 } };
const member = (id) => scriptedModel(reply, { id, price: ({ outputTokens }) => outputTokens });

test("councils and single calls draw on one budget, and stop when it is used up", async () => {
  const budget = sharedBudget({ maxCost: 35 });
  await askModel({ model: member("a"), prompt: "q", budget });
  const council = runCouncil({ members: [member("a"), member("b")], prompt: "q", maxTokens: 10, budget });
  await expect(council).rejects.toThrow("cap of the shared budget");
  expect(budget.charged.costUsd).toBe(30);
});
