import { contextBridge, ipcRenderer } from "electron";
import type { Desktop } from "./bridge.ts";

const desktop: Desktop = {
  chooseFolder: () => ipcRenderer.invoke("chooseFolder"),
  setMenus(menus, onChosen) {
    ipcRenderer.on("command", (_event, id) => onChosen(id));
    ipcRenderer.send("setMenus", menus);
  },
};

contextBridge.exposeInMainWorld("desktop", desktop);
