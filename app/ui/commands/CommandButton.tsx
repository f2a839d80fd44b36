import { Button, IconButton } from "../widgets/Button.tsx";
import { type CommandId, commands, useEnabled } from "./commands.ts";
import { runCommand } from "./dispatch.ts";

interface CommandButtonProps {
  id: CommandId;
  look?: "icon" | "text" | "primary";
  label?: string;
}

export function CommandButton({
  id,
  look = "icon",
  label = commands[id].label,
}: CommandButtonProps) {
  const { icon, key } = commands[id];
  const shared = {
    icon,
    title: key ? `${label} (${key})` : label,
    disabled: !useEnabled(id),
    onClick: () => runCommand(id),
  };
  if (look === "icon") return <IconButton label={label} {...shared} />;
  return (
    <Button primary={look === "primary"} {...shared}>
      {label}
    </Button>
  );
}
