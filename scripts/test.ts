import { globSync, readFileSync, rmSync } from "node:fs";
import { resolve } from "node:path";
import { findTool, referenceTools, whyMissing } from "../tests/support/reference-tools.ts";
import { Failure, say, status } from "./bootstrap/run.js";
import { build } from "./build.ts";

const results = resolve("build/test-results");

interface GoogleTestReport {
  testsuites: { name: string; testsuite: { name: string; result: string }[] }[];
}

interface VitestReport {
  testResults: { assertionResults: { fullName: string; status: string }[] }[];
}

const readReports = <Report>(pattern: string): Report[] =>
  globSync(pattern, { cwd: results }).map((name) =>
    JSON.parse(readFileSync(resolve(results, name), "utf8")),
  );

function skippedTests(): string[] {
  const native = readReports<GoogleTestReport>("*_test.json")
    .flatMap((report) => report.testsuites)
    .flatMap((suite) =>
      suite.testsuite
        .filter((test) => test.result !== "COMPLETED")
        .map((test) => `${suite.name}.${test.name}`),
    );
  const scripted = readReports<VitestReport>("vitest.json")
    .flatMap((report) => report.testResults)
    .flatMap((file) => file.assertionResults)
    .filter((test) => test.status !== "passed" && test.status !== "failed")
    .map((test) => test.fullName);
  return [...native, ...scripted];
}

function list(title: string, items: string[]): void {
  if (items.length > 0) say([title, ...items].join("\n    "));
}

export async function test(args: string[]): Promise<void> {
  if (args.some((arg) => arg !== "--no-skips"))
    throw new Failure("usage: npm test [-- --no-skips]");
  const noSkips = args.length > 0 || process.env.CI === "true";

  await build("unit_tests");
  rmSync(results, { recursive: true, force: true });

  say("Running the C++ tests");
  const ctest = ["--test-dir", "build/native", "--output-on-failure", "--no-tests=error"];
  const env = { ...process.env, GTEST_OUTPUT: `json:${results}/` };
  const native = await status("ctest", ctest, { env });

  say("Running the TypeScript tests");
  const reporters = [
    "--reporter=verbose",
    "--reporter=json",
    `--outputFile=${results}/vitest.json`,
  ];
  const scripted = await status("vitest", ["run", ...reporters]);

  const missing = referenceTools
    .filter((tool) => !findTool(tool))
    .map((tool) => `${tool}: ${whyMissing(tool)}`);
  const skipped = skippedTests();
  list("Skipped tests:", skipped);
  list("Reference tools that the tests had to do without:", missing);

  if (native !== 0) throw new Failure(`the C++ ${scripted ? "and TypeScript " : ""}tests failed`);
  if (scripted !== 0) throw new Failure("the TypeScript tests failed");
  if (noSkips && missing.length + skipped.length > 0) {
    throw new Failure("this run allows no skipped test and no missing tool");
  }
  say("Every test that ran passed");
}
