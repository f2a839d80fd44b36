import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = join(fileURLToPath(import.meta.url), "../../..");
export const toolchain = join(root, ".toolchain");
export const environment = join(toolchain, "env");
export const zkm = join(root, "build/bin/zkm");
