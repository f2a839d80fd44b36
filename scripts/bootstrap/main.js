// Every npm script starts here. This folder is JavaScript because the user's own Node, which may be
// as old as 20, runs it; all that it does is install the toolchain and hand over to that one's Node.
import { root } from "./paths.js";
import { report, status } from "./run.js";
import { enterToolchain } from "./toolchain.js";

await report(async () => {
  process.chdir(root);
  await enterToolchain();
  process.exitCode = await status("node", ["scripts/main.ts", ...process.argv.slice(2)]);
});
