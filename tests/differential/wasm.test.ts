import { execFileSync } from "node:child_process";
import { dirname, join } from "node:path";
import { decodeMulti } from "@msgpack/msgpack";
import { expect, test } from "vitest";
import { unpackWords } from "../../app/client/words.ts";
import { move, startEmulator, stopAfter } from "../service/emulator.ts";
import { zkmPath } from "../support/zkm.ts";

const seeds = 300;

function* nativeRuns() {
  const reference = join(dirname(zkmPath), "wasm_reference");
  const output = execFileSync(reference, [`${seeds}`], { maxBuffer: 1 << 28 });
  const results = [...decodeMulti(output)].map((reply) => reply.result);
  for (let seed = 0; seed < seeds; seed++) {
    const [build, trace, memory, ending] = results.splice(0, 4);
    yield { seed, build, trace: unpackWords(trace), memory: unpackWords(memory), ending };
  }
}

test("WebAssembly goes through the same moments as the native machine", async () => {
  const emulator = startEmulator();
  const outcomes = new Set();
  for (const { seed, build, ...native } of nativeRuns()) {
    const { regions } = await emulator.call("load", build);
    let moment = await stopAfter(emulator, "goTo", { time: 0 });
    const trace = [moment.instruction, ...moment.registers];
    while (trace.length < native.trace.length) {
      moment = await move(emulator, "stepInstruction");
      trace.push(moment.instruction, ...moment.registers);
    }
    expect(trace.join(), `seed ${seed}`).toBe(native.trace.join());

    const memory = [];
    for (const { first, words } of regions) {
      memory.push(...(await emulator.call("memory", { address: first, count: words })));
    }
    expect(memory.map((word) => word.value).join(), `seed ${seed}`).toBe(native.memory.join());
    expect(moment.ending?.explanation.description ?? "", `seed ${seed}`).toBe(native.ending);
    outcomes.add(moment.ending?.outcome);
  }
  expect([...outcomes]).toEqual(expect.arrayContaining(["qed", "halt", "fault"]));
});
