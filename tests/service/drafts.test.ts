import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { tempFolder } from "../support/zkm.ts";
import { startStudio } from "./studio.ts";

test("a draft outlives the studio, outside its project, until it is withdrawn", async () => {
  const [home, project] = [tempFolder(), tempFolder({ "main.zkasm": "QED" })];
  const draft = { project, path: "../é.zkasm", text: "HALT\r\n", version: "v", editedAt: 2 ** 41 };
  const first = await startStudio([project], home);
  await first.studio.call("keepDraft", { draft: { ...draft, text: "earlier" } });
  await first.studio.call("keepDraft", { draft });
  first.child.kill("SIGKILL");
  expect(readdirSync(project)).toEqual(["main.zkasm"]);

  const { studio } = await startStudio([project], home);
  expect(await studio.call("drafts", { project })).toEqual([draft]);
  expect(await studio.call("drafts", { project: join(project, "main.zkasm") })).toHaveLength(1);
  expect(await studio.call("drafts", { project: tempFolder() })).toEqual([]);
  await studio.call("keepDraft", { draft: { ...draft, text: undefined } });
  expect(await studio.call("drafts", { project })).toEqual([]);
});
