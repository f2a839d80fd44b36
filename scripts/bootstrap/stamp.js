import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";

/**
 * Does `work` unless `stamp` shows that it was last finished with these same inputs. The stamp is
 * absent while the work is under way, so interrupted work never counts. Kept among the work's
 * outputs, it also goes when someone deletes those.
 * @param {string} stamp
 * @param {string[]} inputs
 * @param {() => Promise<void>} work
 */
export async function unlessDone(stamp, inputs, work) {
  const digest = createHash("sha256").update(JSON.stringify(inputs)).digest("hex");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === digest) return;
  rmSync(stamp, { force: true });
  await work();
  mkdirSync(dirname(stamp), { recursive: true });
  writeFileSync(stamp, digest);
}
