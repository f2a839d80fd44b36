import { findTab } from "./documents.ts";
import { manifestPath, selectWitness, updateProject, useProject } from "./project.ts";
import { emulator } from "./run.ts";
import { followDisk, save } from "./saving.ts";
import { callStudio } from "./studio.ts";
import { openProject } from "./workspace.ts";

/** Adds the run's input, typed lines included, to zkm.json, and selects it. */
export async function saveWitness(name: string): Promise<void> {
  const witness = await emulator.call("witness");
  const manifest = findTab(manifestPath)?.document;
  if (manifest) await save(manifest);
  const project = await callStudio("saveWitness", { name, witness });
  // A lone source file has just become a project.
  if (project.path !== useProject.getState().project?.path) await openProject(project.path);
  updateProject(project);
  await followDisk();
  selectWitness(name);
}
