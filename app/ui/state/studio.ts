import { create } from "zustand";
import { connectStudio, type Studio } from "../../client/index.ts";
import { useProject } from "./project.ts";

export const studio = connectStudio(location.href);

export const useConnection = create(() => ({ lost: false }));

studio.on("disconnected", () => useConnection.setState({ lost: true }));

/** A new connection starts on the studio's first project, so ours is opened again before use. */
export async function reconnect(): Promise<void> {
  if (!useConnection.getState().lost) return;
  const { project } = useProject.getState();
  await (project ? studio.call("openProject", { path: project.path }) : studio.call("examples"));
  useConnection.setState({ lost: false });
}

export const callStudio: Studio["call"] = async (method, ...params) => {
  await reconnect();
  return studio.call(method, ...params);
};
