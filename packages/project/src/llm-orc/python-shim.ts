import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

// The module travels as text, because a bundled Orchestra has no file of its own for it.
const SCRIPT_UTILS = `"""Supplied by Orchestra to scripts that were written for llm-orc."""
import json
import os
import sys


def _object_in(text):
    try:
        value = json.loads(text)
    except (TypeError, ValueError):
        return None
    return value if isinstance(value, dict) else None


def unwrap_input(raw_json, debug=False):
    """Return (data, parameters). The data is the input if that is a JSON object, or else the whole request."""
    request = json.loads(raw_json) if raw_json.strip() else {}
    inner = _object_in(request.get("input_data", request.get("input")))
    data = request if inner is None else inner
    parameters = request.get("parameters") or _object_in(os.environ.get("AGENT_PARAMETERS")) or {}
    if debug:
        print(f"unwrap_input: data has {list(data)}, parameters has {list(parameters)}", file=sys.stderr)
    return data, parameters
`;

let folder: string | undefined;

/**
 * A folder for `PYTHONPATH` that holds `llm_orc.script_utils`, and lasts as long as this process.
 * It has no `__init__.py`, so Python still prefers an installed llm-orc, whose other modules a script may need.
 */
export function pythonShimFolder(): string {
  if (folder && existsSync(join(folder, "llm_orc", "script_utils.py"))) return folder;
  const made = mkdtempSync(join(tmpdir(), "orchestra-python-"));
  process.once("exit", () => rmSync(made, { recursive: true, force: true }));
  mkdirSync(join(made, "llm_orc"));
  writeFileSync(join(made, "llm_orc", "script_utils.py"), SCRIPT_UTILS);
  folder = made;
  return made;
}
