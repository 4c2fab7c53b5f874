import { OrchestraError } from "@orchestra/core";
import type { Leaf } from "@orchestra/core/extend";
import { runProcess, scriptEnvironment } from "@orchestra/scripts/internal";
import { keyVariablesOf } from "../config/profile-entries.ts";
import type { Project } from "../config/project.ts";
import { dumps, loads } from "../dialect/python-json.ts";
import type { Judgement } from "./checks.ts";
import type { Observation } from "./observation.ts";

// The program travels as text, because a bundled Orchestra has no file of its own for it.
const EVALUATE = `
import ast, json, reprlib, sys
from pathlib import Path

request = json.load(sys.stdin)
expression = request.pop("assertion").strip()
verdicts, sys.stdout = sys.stdout, sys.stderr
names = {**request, "agent_outputs": request["results"], "Path": Path}
brief = reprlib.Repr()
brief.maxstring = 200


def evaluate(node):
    return eval(compile(ast.Expression(node), "<assertion>", "eval"), dict(names))


def judge():
    tree = ast.parse(f"({expression}\\n)", "<assertion>", "eval").body
    value = evaluate(tree)
    if value:
        return True, ""
    if not isinstance(tree, ast.Compare):
        return False, f"it is {brief.repr(value)}"
    side = tree.comparators[0] if isinstance(tree.left, ast.Constant) else tree.left
    return False, f"found {brief.repr(evaluate(side))}"


try:
    passed, reason = judge()
except BaseException as error:
    passed, reason = False, f"{type(error).__name__}: {error}"
json.dump({"passed": passed, "reason": reason}, verdicts)
`;

/** Evaluates one expression in a Python process of its own, so that one that hangs or exits spoils no other. */
export function assertionJudge(project: Project, assertion: string, seen: Observation): Leaf<Judgement> {
  const { record, outputs, order, seconds } = seen;
  return {
    kind: "script",
    run: (_task, context) =>
      context.call({ pool: { name: "scripts", size: 4 } }, async (stop) => {
        const { variables: env } = scriptEnvironment({ withhold: keyVariablesOf(project) });
        // Isolated, or a json.py in the project's root would be taken for Python's.
        const command = { program: "python3", args: ["-I", "-c", EVALUATE], cwd: project.root, env };
        const input = dumps({
          assertion,
          results: Object.fromEntries(outputs),
          execution_order: order,
          execution_time: seconds,
          ensemble_name: record.ensemble,
        });
        const { stdout, stderr, interruption } = await runProcess(command, { input, stop }).catch((cause: unknown) => {
          const message = "python3 could not be started. Install it, or add its folder to PATH.";
          throw stop.reason ?? new OrchestraError("script_failed", message, { cause });
        });
        const value = loads(stdout) as Judgement | undefined;
        if (value && !interruption) return { status: "success", value };
        throw (
          interruption ?? new OrchestraError("script_failed", `Python gave no verdict. ${stderr.slice(-500)}`.trim())
        );
      }),
  };
}
