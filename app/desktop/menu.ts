import { type MenuItemConstructorOptions as Item, Menu, type WebContents } from "electron";
import type { MenuEntry, PageMenu } from "./bridge.ts";

const separator: Item = { type: "separator" };

const builtIn: Record<string, Item[]> = {
  File: [{ role: "quit" }],
  View: [{ role: "zoomIn" }, { role: "zoomOut" }, { role: "resetZoom" }],
};

/** The page names its commands; this adds what only Electron can do. */
export function installMenus(page: WebContents, menus: PageMenu[]): void {
  const toItem = ({ id, label, key }: MenuEntry): Item => ({
    label,
    accelerator: key?.replace("Ctrl", "CmdOrCtrl"),
    // The page handles its own keys, as it does in a browser.
    registerAccelerator: false,
    click: () => page.send("command", id),
  });
  const toMenu = ({ label, groups }: PageMenu): Item => ({
    label,
    submenu: [...groups.map((group) => group.map(toItem)), builtIn[label]]
      .flatMap((items) => (items ? [separator, ...items] : []))
      .slice(1),
  });
  const template = menus.map(toMenu).toSpliced(1, 0, { role: "editMenu" });
  if (process.platform === "darwin") template.unshift({ role: "appMenu" });
  Menu.setApplicationMenu(Menu.buildFromTemplate(template));
}
