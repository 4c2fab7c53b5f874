// Writes the pending changesets into the "Unreleased" section of CHANGELOG.md. Changesets itself writes one changelog
// for each package, but the packages share a version and users upgrade them together.
//   --check    fails if the section is out of date
//   --release  gives the section the version that `changeset version` has just set
import { readFileSync, writeFileSync } from "node:fs";
import readChangesets from "@changesets/read";

const FILE = "CHANGELOG.md";
const UNRELEASED = "## Unreleased\n";

const section = (title, changesets) =>
  changesets.length === 0
    ? []
    : [`### ${title}`, ...changesets.map(({ summary }) => `- ${summary.replaceAll(/\n(?=.)/g, "\n  ")}`)];

async function withPending(text) {
  const changesets = await readChangesets(".");
  const needsStep = ({ summary }) => /^Upgrade:/m.test(summary);
  const blocks = [
    ...section("Changes with an upgrade step", changesets.filter(needsStep)),
    ...section(
      "Other changes",
      changesets.filter((each) => !needsStep(each)),
    ),
  ];
  const [title, ...releases] = text.split(/^(?=## )/m).filter((part) => !part.startsWith(UNRELEASED));
  return [title, blocks.length > 0 ? `${UNRELEASED}\n${blocks.join("\n\n")}\n\n` : "", ...releases].join("");
}

const text = readFileSync(FILE, "utf8");
if (process.argv.includes("--release")) {
  const { version } = JSON.parse(readFileSync("packages/core/package.json", "utf8"));
  writeFileSync(FILE, text.replace(UNRELEASED, `## ${version}\n`));
} else if (!process.argv.includes("--check")) {
  writeFileSync(FILE, await withPending(text));
} else if (text !== (await withPending(text))) {
  console.error(`${FILE} differs from the changesets. Run: npm run changelog`);
  process.exitCode = 1;
}
