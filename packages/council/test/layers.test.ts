import { scriptedModel } from "@orchestra/core/testing";
import { expect, test } from "vitest";
import { askModel, runCouncil } from "../src/index.ts";

const member = (id) => scriptedModel("FINAL RANKING:\n1. Assessment A\n2. Assessment B", { id });

function recording() {
  const asked = [];
  const layer = (request, next) => {
    asked.push(request.model.id);
    return next(request);
  };
  return { asked, layers: [layer] };
}

test("a run's layers see every answer, review and synthesis of a council", async () => {
  const { asked, layers } = recording();
  const members = [member("a"), member("b")];
  await runCouncil({ members, chairman: member("chair"), prompt: "q", output: "text", layers });
  expect(asked.sort()).toEqual(["a", "a", "b", "b", "chair"]);
});

test("a run's layers see the call of askModel", async () => {
  const { asked, layers } = recording();
  await askModel({ model: member("a"), prompt: "q", layers });
  expect(asked).toEqual(["a"]);
});
