import { Failure, report } from "./bootstrap/run.js";
import { installPackages } from "./packages.ts";

const [command, ...args] = process.argv.slice(2);

// Loaded late, since they may import the packages that are about to be installed.
const commands: Record<string, () => Promise<void>> = {
  start: async () => (await import("./start.ts")).start(args),
  build: async () => (await import("./build.ts")).build(),
  test: async () => (await import("./test.ts")).test(args),
  bench: async () => (await import("./bench.ts")).bench(args),
  lint: async () => (await import("./lint.ts")).lint(),
  format: async () => (await import("./lint.ts")).format(),
};

await report(async () => {
  const chosen = commands[command ?? ""];
  if (!chosen) throw new Failure(`the commands are ${Object.keys(commands).join(", ")}`);
  await installPackages();
  await chosen();
});
