// Opens projects, and keeps the build, the run and the editor in step with one another.
import type { Project } from "../../client/index.ts";
import { useBreakpoints } from "./breakpoints.ts";
import { build, useBuild } from "./build.ts";
import { openFile, putTabsAway, reveal } from "./documents.ts";
import { hasWaitingDrafts, recoverDrafts, sendDrafts } from "./drafts.ts";
import { showPanel } from "./layout.ts";
import { launch, leaveRun } from "./motion.ts";
import { attempt, messageOf } from "./notices.ts";
import { currentEdition, markChanged, updateProject, useProject } from "./project.ts";
import { dropProof } from "./proof.ts";
import { awaitedInput, useRun } from "./run.ts";
import { followDisk } from "./saving.ts";
import { callStudio, useConnection } from "./studio.ts";

/** Where this tab notes its project, to come back to it after a reload. */
const projectKey = "project";

/** How long the keys must rest before a build, in milliseconds. The assembler needs next to none. */
const buildDelay = { zkasm: 40, c: 300 };

async function enter(project: Project): Promise<void> {
  // Nothing can be edited until its drafts are back, or an edit would take a draft's place.
  useProject.setState({ project: undefined, failure: undefined, edition: currentEdition() + 1 });
  putTabsAway();
  dropProof();
  await leaveRun();
  const drafts = await recoverDrafts(project.path).catch((error) => {
    useProject.setState({ failure: messageOf(error) });
    throw error;
  });

  useBreakpoints.setState({ lines: [], instructions: [] });
  useBuild.setState({ building: true, diagnostics: [] }, true);
  useProject.setState({ project, witness: project.witnesses[0] });
  sessionStorage.setItem(projectKey, project.path);
  document.title = `${project.name} – ZKM Studio`;
  const opening = drafts.map((draft) => openFile(draft.path, draft));
  if (project.mainFile) opening.push(openFile(project.mainFile));
  await Promise.all(opening);
  markChanged();
}

export async function openProject(path: string): Promise<void> {
  await enter(await callStudio("openProject", { path }));
}

export async function openExample(name: string): Promise<void> {
  await enter(await callStudio("openExample", { name }));
}

/** Catches up with the disk, and with a studio that was out of reach. */
export async function refresh(): Promise<void> {
  if (!useProject.getState().project) return;
  updateProject(await callStudio("project"));
  await sendDrafts();
  await followDisk();
  await rebuild();
}

async function rebuild(): Promise<void> {
  if (!useProject.getState().project) return;
  const runnable = await build();
  const { run, started } = useRun.getState();
  const isCurrent = runnable?.edition === currentEdition() && useProject.getState().project;
  if (isCurrent && !started && run?.runnable !== runnable) await launch(runnable);
}

function buildAfterEdits(): void {
  let timer: number | undefined;
  useProject.subscribe(({ edition, project }, before) => {
    if (edition === before.edition) return;
    clearTimeout(timer);
    const delay = project?.mainFile?.endsWith(".zkasm") ? buildDelay.zkasm : buildDelay.c;
    timer = window.setTimeout(() => attempt(rebuild), delay);
  });
}

function followMoment(): void {
  useRun.subscribe(({ run, moment, started }, before) => {
    if (!started || !moment || moment === before.moment || moment.state === "running") return;
    if (awaitedInput(moment)) showPanel("console");
    const moved = moment.time !== before.moment?.time || moment.state !== before.moment.state;
    if (moved && moment.location && run?.runnable.edition === currentEdition()) {
      reveal({ ...moment.location, focus: false });
    }
  });
}

function guardDrafts(): void {
  const holdOn = (event: Event) => {
    if (hasWaitingDrafts()) event.preventDefault();
  };
  addEventListener("beforeunload", holdOn);
  // A restarted studio on the same port differs only by its token, and will find the drafts.
  addEventListener("hashchange", () => {
    removeEventListener("beforeunload", holdOn);
    location.reload();
  });
}

export async function startWorkspace(): Promise<void> {
  buildAfterEdits();
  followMoment();
  guardDrafts();
  addEventListener("focus", () => {
    if (!useConnection.getState().lost) attempt(refresh);
  });
  const path = sessionStorage.getItem(projectKey);
  try {
    useProject.setState({ examples: await callStudio("examples") });
    await (path ? openProject(path) : enter(await callStudio("project")));
  } catch (error) {
    useProject.setState({ failure: messageOf(error) });
  }
}
