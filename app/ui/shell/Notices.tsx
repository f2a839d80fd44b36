import { dismiss, useNotices } from "../state/notices.ts";
import { IconButton } from "../widgets/Button.tsx";
import { Icon } from "../widgets/Icon.tsx";

export function Notices() {
  return (
    <div className="notices">
      {useNotices().map((message) => (
        <div key={message} role="alert">
          <Icon name="error" tone="bad" />
          <p>{message}</p>
          <IconButton icon="close" label="Dismiss" onClick={() => dismiss(message)} />
        </div>
      ))}
    </div>
  );
}
