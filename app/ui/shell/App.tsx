import { Timeline } from "../timeline/Timeline.tsx";
import { ConnectionBanner } from "./ConnectionBanner.tsx";
import { Dialogs } from "./Dialogs.tsx";
import { Dock } from "./Dock.tsx";
import { Notices } from "./Notices.tsx";
import { StatusBar } from "./StatusBar.tsx";
import { Toolbar } from "./Toolbar.tsx";
import "./shell.css";

export function App() {
  return (
    <div className="app">
      <header>
        <Toolbar />
        <Timeline />
        <ConnectionBanner />
      </header>
      <Dock />
      <StatusBar />
      <Notices />
      <Dialogs />
    </div>
  );
}
