import { app, type BrowserWindow, dialog } from "electron";
import { startEngine, stopEngine } from "./engine.ts";
import { createWindow } from "./window.ts";

/** What follows the script, or in a package the program, on the command line. */
const folder = process.argv
  .slice(1)
  .filter((word) => !word.startsWith("-"))
  .slice(process.defaultApp ? 1 : 0);

async function wantsRestart(window: BrowserWindow, detail: string): Promise<boolean> {
  const { response } = await dialog.showMessageBox(window, {
    type: "error",
    message: "The engine has stopped. Your unsaved edits are kept.",
    detail,
    buttons: ["Start it again", "Quit"],
    cancelId: 1,
  });
  return response === 0;
}

/** Keeps an engine behind the window. It keeps its port, to which the page's storage is tied. */
async function serve(window: BrowserWindow): Promise<void> {
  let engine = await startEngine(folder);
  const { port } = new URL(engine.address);
  await window.loadURL(engine.address);
  for (;;) {
    const lastWords = await engine.ended;
    if (window.isDestroyed()) return;
    if (!(await wantsRestart(window, lastWords))) return window.close();
    engine = await startEngine([...folder, "--port", port]);
    await window.webContents.executeJavaScript(
      `location.hash = ${JSON.stringify(new URL(engine.address).hash)}`,
    );
  }
}

app.setName("ZKM Studio");
app.on("window-all-closed", () => app.quit());
app.on("quit", stopEngine);
app.whenReady().then(async () => {
  const window = createWindow();
  try {
    await serve(window);
  } catch (error) {
    if (window.isDestroyed()) return;
    dialog.showErrorBox("ZKM Studio cannot start its engine", (error as Error).message);
    window.close();
  }
});
