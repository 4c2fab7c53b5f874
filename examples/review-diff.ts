// Reviews a repository's changes file by file, and exits with 1 unless they are approved.
//   npx tsx examples/review-diff.ts [ARGUMENTS OF git diff]
import { execFileSync } from "node:child_process";
import { ensemble } from "@orchestra/core";
import { z } from "zod";
import { model } from "./model.ts";
import { piecesOf } from "./pieces.ts";
import { showProgress } from "./progress.ts";

const Finding = z.object({ severity: z.enum(["high", "medium", "low"]), problem: z.string().max(200) });
const Findings = z.object({ findings: z.array(Finding).max(3) });
const Verdict = z.object({ reason: z.string().max(300), approve: z.boolean() });

interface Piece {
  readonly file: string;
  readonly diff: string;
}

function splitByFile(diff: string): Piece[] {
  return diff.split(/^(?=diff --git )/m).flatMap((change) => {
    const [, file = ""] = /^diff --git .* "?b\/(.*?)"?$/m.exec(change) ?? [];
    return piecesOf(change).map((diff) => ({ file, diff }));
  });
}

const reviewPiece = ensemble<Piece>("review-piece")
  .agent("reviewer", {
    model,
    system: "You review code. List the bugs that this change brings in. An empty list is a good answer.",
    prompt: ({ input }) => `A change to ${input.file}:\n\n${input.diff}`,
    output: Findings,
    maxTokens: 1000,
  })
  .step("located", { dependsOn: ["reviewer"] }, ({ input, dependencies }) =>
    dependencies.reviewer.findings.map((finding) => ({ file: input.file, ...finding })),
  );

const review = ensemble("review-diff")
  .step("pieces", ({ input }) => splitByFile(input))
  .ensemble("reviews", reviewPiece, { dependsOn: ["pieces"], fanOut: true })
  // It only sorts, so it may run when a piece has failed. Its result is then partial.
  .step("findings", { dependsOn: ["reviews"], readOnly: true }, ({ dependencies }) =>
    Finding.shape.severity.options.flatMap((severity) =>
      dependencies.reviews.flat().filter((finding) => finding?.severity === severity),
    ),
  )
  .agent("verdict", {
    model,
    dependsOn: ["findings"],
    system: "You decide whether a change can be merged. Approve it unless a finding is serious.",
    prompt: ({ dependencies }) => `The gravest findings:\n${JSON.stringify(dependencies.findings.slice(0, 30))}`,
    output: Verdict,
    maxTokens: 1000,
  });

const revisions = process.argv.length > 2 ? process.argv.slice(2) : ["HEAD"];
const plain = ["--no-color", "--no-ext-diff", "--src-prefix=a/", "--dst-prefix=b/"];
const diff = execFileSync("git", ["diff", ...plain, ...revisions], { encoding: "utf8", maxBuffer: Infinity });
if (!diff) {
  console.error("There are no changes. Name some as you would to git diff, such as HEAD~1.");
  process.exit(0);
}

const run = review.run(diff, { maxCost: 1 });
showProgress(run);
const { status, outputs, usage } = await run.result;

// The run goes on when a piece fails, but a change that was read only in part must not pass.
const unread = outputs.pieces.filter((_, index) => outputs.reviews[index] === null);
const approve = status === "success" && outputs.verdict.approve;
const report = { approve, reason: outputs.verdict.reason, findings: outputs.findings };

console.log(JSON.stringify({ ...report, unread: unread.map(({ file }) => file), costUsd: usage.costUsd }, null, 2));
process.exitCode = approve ? 0 : 1;
