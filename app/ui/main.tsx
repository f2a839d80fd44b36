import "./theme/base.css";
import "./widgets/widgets.css";
import { createRoot } from "react-dom/client";
import { listenForCommands } from "./commands/dispatch.ts";
import { registerLanguages } from "./editor/languages.ts";
import { paintEditors } from "./editor/theme.ts";
import { App } from "./shell/App.tsx";
import { attempt } from "./state/notices.ts";
import { startWorkspace } from "./state/workspace.ts";
import { codeFont } from "./theme/palette.ts";
import { followTheme, paintPage } from "./theme/theme.ts";

followTheme(paintPage);
followTheme(paintEditors);
listenForCommands();
attempt(registerLanguages);
void startWorkspace();

// Monaco and xterm.js measure their font once, when they are created.
await document.fonts.load(`${codeFont.size}px ${codeFont.family}`);
createRoot(document.getElementById("root") as HTMLElement).render(<App />);
