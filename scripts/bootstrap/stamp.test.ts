import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { tempFolder } from "../../tests/support/zkm.ts";
import { unlessDone } from "./stamp.js";

test("work is repeated only when its inputs change", async () => {
  const stamp = join(tempFolder(), "output/.stamp");
  const done = [];
  for (const inputs of [["ab"], ["ab"], ["a", "b"], ["a", "b"], ["ab"]]) {
    await unlessDone(stamp, inputs, async () => done.push(inputs));
  }
  expect(done).toEqual([["ab"], ["a", "b"], ["ab"]]);
});

test.each(["old", "new"])("after an interrupted update, the %s work is redone", async (inputs) => {
  const stamp = join(tempFolder(), ".stamp");
  await unlessDone(stamp, ["old"], async () => {});
  const interrupted = unlessDone(stamp, ["new"], () => Promise.reject(new Error("stopped")));
  await expect(interrupted).rejects.toThrow("stopped");

  const work = vi.fn();
  await unlessDone(stamp, [inputs], work);
  expect(work).toHaveBeenCalledOnce();
});
