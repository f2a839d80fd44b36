import type { Project } from "../../client/index.ts";
import { openFile } from "./documents.ts";
import { manifestPath } from "./project.ts";
import { callStudio } from "./studio.ts";
import { refresh } from "./workspace.ts";

/** For a folder that has no zkm.json: its C files, or else its first zkasm file. */
export function likelySources({ path, files, mainFile }: Project): string[] {
  const isLoneFile = mainFile !== undefined && path.endsWith(mainFile);
  if (isLoneFile || files.includes(manifestPath)) return [];
  const inC = files.filter((file) => file.endsWith(".c"));
  return inC.length > 0 ? inC : files.filter((file) => file.endsWith(".zkasm")).slice(0, 1);
}

export async function createManifest(sources: string[]): Promise<void> {
  const text = `${JSON.stringify({ format: 1, sources }, null, 2)}\n`;
  await callStudio("writeFile", { path: manifestPath, contents: new TextEncoder().encode(text) });
  await openFile(manifestPath);
  await refresh();
}
