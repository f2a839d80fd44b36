import { create } from "zustand";
import type { Example, Project } from "../../client/index.ts";

export const manifestPath = "zkm.json";

interface ProjectState {
  project?: Project;
  /** Why there is none. */
  failure?: string;
  examples: Example[];
  /** A name from the project's list. Without one, the console asks for all input. */
  witness?: string;
  /** Counts the changes to what would be run. Whatever was made from an earlier one is stale. */
  edition: number;
}

export const useProject = create<ProjectState>(() => ({ examples: [], edition: 0 }));

export const currentEdition = (): number => useProject.getState().edition;

export function markChanged(): void {
  useProject.setState({ edition: currentEdition() + 1 });
}

export function selectWitness(witness: string | undefined): void {
  useProject.setState({ witness, edition: currentEdition() + 1 });
}

/** Takes the open project as the studio now sees it. */
export function updateProject(project: Project): void {
  const { witness, project: shown } = useProject.getState();
  if (project.path !== shown?.path) return;
  useProject.setState({ project });
  // A zkm.json that is saved with a syntax error has no witnesses until it is mended.
  const fits =
    witness === undefined ? shown.witnesses.length > 0 : project.witnesses.includes(witness);
  if (!fits && witness !== project.witnesses[0]) selectWitness(project.witnesses[0]);
}

export function useIsStale(edition: number | undefined): boolean {
  return useProject((state) => edition !== undefined && edition !== state.edition);
}
