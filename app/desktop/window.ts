import { join } from "node:path";
import { BrowserWindow, dialog, nativeTheme } from "electron";
import { installMenus } from "./menu.ts";

function confine({ webContents }: BrowserWindow): void {
  webContents.setWindowOpenHandler(() => ({ action: "deny" }));
  webContents.on("will-navigate", (event, url) => {
    const isReload = url === webContents.getURL();
    if (!isReload) event.preventDefault();
  });
  webContents.session.setPermissionRequestHandler((_page, permission, grant) =>
    grant(permission.startsWith("clipboard-")),
  );
}

function serveBridge(window: BrowserWindow): void {
  const { webContents } = window;
  webContents.ipc.on("setMenus", (_event, menus) => installMenus(webContents, menus));
  webContents.ipc.handle("chooseFolder", async () => {
    const { filePaths } = await dialog.showOpenDialog(window, { properties: ["openDirectory"] });
    return filePaths[0];
  });
}

/** The page objects to closing only while it has edits that the engine has not stored. */
function askBeforeLosingEdits(window: BrowserWindow): void {
  window.webContents.on("will-prevent-unload", (event) => {
    const choice = dialog.showMessageBoxSync(window, {
      type: "warning",
      message: "Your latest edits have not been stored yet.",
      buttons: ["Keep the window open", "Close anyway"],
      cancelId: 0,
    });
    if (choice === 1) event.preventDefault();
  });
}

export function createWindow(): BrowserWindow {
  const window = new BrowserWindow({
    title: "ZKM Studio",
    width: 1440,
    height: 900,
    minWidth: 900,
    minHeight: 560,
    backgroundColor: nativeTheme.shouldUseDarkColors ? "black" : "white",
    webPreferences: {
      contextIsolation: true,
      sandbox: true,
      spellcheck: false,
      preload: join(__dirname, "preload.cjs"),
    },
  });
  confine(window);
  serveBridge(window);
  askBeforeLosingEdits(window);
  return window;
}
