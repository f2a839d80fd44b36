import { useDialog } from "../state/dialogs.ts";
import { attempt } from "../state/notices.ts";
import { type CommandId, commands, isEnabled } from "./commands.ts";

const menus: Record<string, CommandId[][]> = {
  File: [["openFolder"], ["save", "saveAll"]],
  View: [["toggleTheme", "resetLayout"]],
  Run: [
    ["continue", "pause", "restart", "stop"],
    ["stepOver", "stepInto", "stepOut", "stepInstruction", "stepBack"],
    ["toggleBreakpoint", "clearBreakpoints"],
    ["prove", "cancelProof"],
  ],
};

export function runCommand(id: CommandId): void {
  if (isEnabled(id) && !useDialog.getState().open) attempt(commands[id].run);
}

function nameOfKey(event: KeyboardEvent): string {
  const modifiers = {
    Ctrl: event.ctrlKey || event.metaKey,
    Alt: event.altKey,
    Shift: event.shiftKey,
  };
  const held = Object.entries(modifiers).flatMap(([name, down]) => (down ? name : []));
  return [...held, event.key.toUpperCase()].join("+");
}

function onKey(event: Event): void {
  // Chromium also sends a keydown without a key, when a suggestion is picked from a list.
  if (!(event instanceof KeyboardEvent)) return;
  const key = nameOfKey(event);
  const id = (Object.keys(commands) as CommandId[]).find((each) => commands[each].key === key);
  if (!id) return;
  // Also when the command is disabled, or F5 would reload the page.
  event.preventDefault();
  event.stopPropagation();
  runCommand(id);
}

/** Connects the keyboard and, on the desktop, the menus. */
export function listenForCommands(): void {
  addEventListener("keydown", onKey, { capture: true });
  const entry = (id: CommandId) => ({ id, label: commands[id].label, key: commands[id].key });
  window.desktop?.setMenus(
    Object.entries(menus).map(([label, groups]) => ({
      label,
      groups: groups.map((group) => group.map(entry)),
    })),
    (id) => runCommand(id as CommandId),
  );
}
