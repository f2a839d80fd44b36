// Which folder may use which. The order of the engine's folders is the root CMakeLists.txt's.
import { globSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";

const includes = /^\s*#\s*include\s*["<]([^">]+)[">]/dgm;
const imports = /\b(?:from|import|new URL)\s*\(?\s*["'](\.[^"']*)["']/dgm;
const cryptoLibraries = /^(openssl\/|sodium\b)/;

/** For each folder that the rule governs, the other such folders that it may use. */
function allowedUses(root: string): Map<string, string[]> {
  const cmake = readFileSync(join(root, "CMakeLists.txt"), "utf8");
  const parts = (name: string) => {
    const listed = new RegExp(`set\\(${name}\\s([^)]+)\\)`).exec(cmake)?.[1];
    if (!listed) throw new Error(`CMakeLists.txt does not set ${name}`);
    return listed
      .trim()
      .split(/\s+/)
      .map((part) => `engine/${part}`);
  };
  // The guest's C uses nothing, and both sides of a system call read its one description there.
  const portable = ["engine/guest", ...parts("portable_parts")];
  const engine = [...portable, ...parts("native_parts")];
  return new Map([
    ...engine.map((part, place): [string, string[]] => [part, engine.slice(0, place)]),
    // The worker's TypeScript speaks the client's protocol, and the app starts that worker.
    ["wasm", [...portable, "app/client"]],
    ["app/client", ["wasm"]],
    ["app/desktop", ["app/client"]],
    ["app/ui", ["app/client", "app/desktop", "wasm"]],
  ]);
}

/** One `file:line: message` for each breach of the rule in the checkout at `root`. */
export function folderRuleBreaches(root: string): string[] {
  const allowed = allowedUses(root);
  const folderOf = (path: string) =>
    [...allowed.keys()].find((folder) => `${path}/`.startsWith(`${folder}/`));

  const sources = "{engine,wasm,app/client,app/desktop,app/ui}/**/*.{h,c,cc,inc,ts,tsx}";
  return globSync(sources, { cwd: root })
    .sort()
    .flatMap((file) => {
      const own = folderOf(file);
      if (!own) return [`${file}:1: its folder is not among the parts in CMakeLists.txt`];
      const text = readFileSync(join(root, file), "utf8");
      return [...text.matchAll(/\.tsx?$/.test(file) ? imports : includes)].flatMap((use) => {
        const name = use[1] ?? "";
        const breach = (what: string) => {
          const line = text.slice(0, use.indices?.[1]?.[0]).split("\n").length;
          return [`${file}:${line}: ${own} may not use ${what}`];
        };
        if (own === "engine/cache" && cryptoLibraries.test(name)) return breach("cryptography");
        const used = folderOf(join(name.startsWith(".") ? dirname(file) : "engine", name));
        return !used || used === own || allowed.get(own)?.includes(used) ? [] : breach(used);
      });
    });
}
