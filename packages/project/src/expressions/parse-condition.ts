import { exactNumber } from "@orchestra/core/internal";
import type { BinaryExpression, CallExpression, Comment, Expression, Node } from "acorn";

/** It also bounds how deep brackets can nest. */
const LONGEST_CONDITION = 1000;

export type Comparison = "==" | "!=" | "<" | "<=" | ">" | ">=";

export interface Span {
  readonly start: number;
  readonly end: number;
}

export type Reference = { readonly type: "reference"; readonly reference: string } & Span;

export type Condition =
  | { readonly type: "value"; readonly value: unknown }
  | Reference
  /** In `test`, `${item}` is each of the list's items in turn. */
  | { readonly type: "any"; readonly list: Reference; readonly test: Condition }
  | { readonly type: "not"; readonly operand: Condition }
  | { readonly type: "and" | "or" | Comparison; readonly left: Condition; readonly right: Condition };

export class ConditionError extends Error {
  constructor(
    message: string,
    readonly remedy: string,
    readonly span: Span,
  ) {
    super(message);
  }
}

const GRAMMAR = `use \${agent.key}, quoted text, numbers, == != < <= > >=, and, or, not, any() and brackets`;
const COMPARISONS: readonly string[] = ["==", "!=", "<", "<=", ">", ">="];
const WORDS: Readonly<Record<string, string>> = { and: "&&", or: "||", not: "!" };
const CONSTANTS = new Map<string, unknown>([
  ["true", true],
  ["false", false],
  ["null", null],
  ["none", null],
]);

const TOKEN = /"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|\$\{[^{}\n]*\}|(?<![\p{L}\p{N}_])[\p{L}_][\p{L}\p{N}_]*/gu;

/** Respells a condition as a JavaScript expression of the same length, so that places in one are places in both. */
function asJavaScript(text: string): string {
  return text.replaceAll(TOKEN, (token) => {
    if (/^["']/.test(token)) return token;
    const operator = Object.hasOwn(WORDS, token.toLowerCase()) ? WORDS[token.toLowerCase()] : undefined;
    // Words are blanked too, as one such as `new` means something there.
    return (
      operator?.padEnd(token.length) ?? (token.startsWith("$") ? "$".repeat(token.length) : "_".repeat(token.length))
    );
  });
}

/** Gives a tree of the few forms that a condition may take. The text is parsed, and never run. */
export async function parseCondition(text: string): Promise<Condition> {
  if (text.length > LONGEST_CONDITION) {
    const message = `it is longer than ${LONGEST_CONDITION} characters`;
    throw new ConditionError(message, "let a script decide, and read its answer", { start: 0, end: text.length });
  }
  const { parseExpressionAt } = await import("acorn");
  const unexpected = (start: number): ConditionError =>
    start >= text.trimEnd().length
      ? new ConditionError("it ends too soon", GRAMMAR, { start: 0, end: text.length })
      : new ConditionError(`"${text.slice(start, start + 20).trim()}" is not expected`, GRAMMAR, {
          start,
          end: start + 1,
        });
  const comments: Comment[] = [];
  let tree: Expression;
  try {
    tree = parseExpressionAt(asJavaScript(text), 0, { ecmaVersion: 2020, preserveParens: true, onComment: comments });
  } catch (error) {
    throw unexpected((error as { pos?: number }).pos ?? 0);
  }
  const rest = text.slice(tree.end).search(/\S/);
  if (comments[0] || rest >= 0) throw unexpected(comments[0]?.start ?? tree.end + rest);
  return convert(tree, text);
}

function convert(node: Expression, text: string, takesWord = false): Condition {
  const written = text.slice(node.start, node.end);
  switch (node.type) {
    case "ParenthesizedExpression":
      return convert(node.expression, text);
    case "Literal":
      if (node.regex || node.bigint) break;
      return { type: "value", value: /^\d+$/.test(written) ? exactNumber(written) : node.value };
    case "Identifier":
      return named(written, node, takesWord);
    case "UnaryExpression": {
      const { operator, argument } = node;
      if (operator === "!") return { type: "not", operand: convert(argument, text) };
      if (operator !== "-" || argument.type !== "Literal" || typeof argument.value !== "number") break;
      return { type: "value", value: /^-\d+$/.test(written) ? exactNumber(written) : -argument.value };
    }
    case "LogicalExpression":
      if (node.operator === "??") break;
      return {
        type: node.operator === "&&" ? "and" : "or",
        left: convert(node.left, text),
        right: convert(node.right, text),
      };
    case "BinaryExpression":
      if (COMPARISONS.includes(node.operator)) return comparison(node, text);
      break;
    case "CallExpression":
      if (text.slice(node.callee.start, node.callee.end).toLowerCase() === "any") return any(node, text);
      break;
    case "AssignmentExpression":
      throw new ConditionError("a single = compares nothing", "write ==", node);
  }
  throw new ConditionError(`${written} is not allowed`, GRAMMAR, node);
}

function any(node: CallExpression, text: string): Condition {
  const [list, test, extra] = node.arguments.map((argument) => convert(argument as Expression, text));
  if (list?.type === "reference" && test && !extra) return { type: "any", list, test };
  const remedy = `write it as in any(\${review.findings}, \${item.severity} == "high")`;
  throw new ConditionError("any() takes an array and a condition", remedy, node);
}

function comparison(node: BinaryExpression, text: string): Condition {
  const { left, right, operator } = node as BinaryExpression & { left: Expression; operator: Comparison };
  // `not a == b` denies the comparison, where JavaScript would deny only `a`.
  if (left.type === "UnaryExpression" && left.operator === "!") {
    return { type: "not", operand: comparison({ ...node, left: left.argument }, text) };
  }
  if ([left, right].some((side) => side.type === "BinaryExpression" && COMPARISONS.includes(side.operator))) {
    throw new ConditionError("comparisons cannot be chained", "join them with and", node);
  }
  const [list] = [left, right].filter((side) => /^\$\{[^{}]*\.\*[.\s}]/.test(text.slice(side.start, side.end)));
  if (list) {
    const remedy = `test its items, as in any(\${review.*.severity}, \${item} == "high")`;
    throw new ConditionError("a path with * gives an array, which equals no single value", remedy, list);
  }
  return { type: operator, left: convert(left, text), right: convert(right, text, /^[=!]=$/.test(operator)) };
}

/** A bare word is text only after `==` or `!=`. Elsewhere it is most likely a reference without its braces. */
function named(written: string, node: Node, takesWord: boolean): Condition {
  const [, reference] = /^\$\{([^{}]*)\}$/.exec(written) ?? [];
  if (reference !== undefined && /[=<>]|&&|\|\||^\s*(!|not\s)|\s(and|or)\s/.test(reference)) {
    const remedy = `put only a name in the braces, as in \${gate.ok} == false`;
    throw new ConditionError(`${written} has an operator inside its braces`, remedy, node);
  }
  if (reference !== undefined)
    return { type: "reference", reference: reference.trim(), start: node.start, end: node.end };
  if (CONSTANTS.has(written.toLowerCase())) return { type: "value", value: CONSTANTS.get(written.toLowerCase()) };
  if (takesWord && !written.includes("$")) return { type: "value", value: written };
  throw new ConditionError(`${written} is neither a reference nor text`, `write \${NAME}, or put text in quotes`, node);
}
