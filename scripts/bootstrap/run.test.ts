import { expect, test } from "vitest";
import { start } from "../../tests/support/zkm.ts";

function script(body) {
  const module = JSON.stringify(new URL("run.js", import.meta.url));
  const code = `import { report, run } from ${module}; await report(async () => { ${body} });`;
  return start(process.execPath, ["--input-type=module", "--eval", code]);
}

test.each([
  ["SIGINT", 130],
  ["SIGTERM", 143],
])("%s ends the child, then the script, before the next step", async (signal, status) => {
  const child = `process.on("${signal}", () => process.exit(0));
    console.log("pid", process.pid);
    setInterval(() => {}, 1000);`;
  const running = script(
    `await run(process.execPath, ["--eval", ${JSON.stringify(child)}]); console.log("next");`,
  );
  const [line, pid] = await running.printed(/pid (\d+)\n/);
  running.child.kill(signal);
  expect(await running.result).toEqual({ status, stdout: line, stderr: "" });
  expect(() => process.kill(Number(pid), 0)).toThrow("ESRCH");
});

test.each([
  ['run("sh", ["-c", "exit 7"])', /^error: sh ended with status 7\n$/],
  ['run("sh", ["-c", "kill -9 $$"])', /^error: sh ended with status 137\n$/],
  ['run("no-such-program", [])', /^error: cannot run no-such-program \(.*ENOENT\)\n$/],
])("%s fails in one line", async (call, message) => {
  const { status, stderr } = await script(`await ${call};`).result;
  expect(stderr).toMatch(message);
  expect(status).toBe(1);
});
