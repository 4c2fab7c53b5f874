/** What a new script starts as. Each reads a request of either protocol, and takes plain text as its input. */
export const SCRIPT_TEMPLATES = {
  basic: {
    extension: ".py",
    source: `#!/usr/bin/env python3
"""Counts the words of its input."""

import json
import sys


def read_request():
    text = sys.stdin.read()
    try:
        request = json.loads(text)
    except ValueError:
        request = None
    return request if isinstance(request, dict) else {"input": text}


request = read_request()
text = str(request.get("input", request.get("input_data", "")))
# request["parameters"] has the agent's parameters, and request["dependencies"] the results before it.
print(json.dumps({"success": True, "input": text, "words": len(text.split())}))
`,
  },
  javascript: {
    extension: ".mjs",
    source: `// Counts the words of its input.
import { text as readAll } from "node:stream/consumers";

function readRequest(text) {
  try {
    const request = JSON.parse(text);
    return request?.constructor === Object ? request : { input: text };
  } catch {
    return { input: text };
  }
}

const request = readRequest(await readAll(process.stdin));
const text = String(request.input ?? request.input_data ?? "");
// request.parameters has the agent's parameters, and request.dependencies the results before it.
console.log(JSON.stringify({ success: true, input: text, words: text.match(/\\S+/g)?.length ?? 0 }));
`,
  },
  shell: {
    extension: ".sh",
    source: `#!/usr/bin/env bash
# Counts the bytes of its request, which is JSON on standard input.
set -euo pipefail

printf '{"success": true, "bytes": %d}\\n' "$(wc -c)"
`,
  },
} as const;

/** The language that a new script starts in. `basic` is Python. */
export type ScriptTemplate = "basic" | "javascript" | "shell";
