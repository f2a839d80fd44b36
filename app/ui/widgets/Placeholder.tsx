import type { ReactNode } from "react";
import { Icon } from "./Icon.tsx";

interface PlaceholderProps {
  icon: string;
  title: string;
  tone?: string;
  children?: ReactNode;
}

/** What a panel shows while it is empty, busy or unable to show its subject. */
export function Placeholder({ icon, title, tone, children }: PlaceholderProps) {
  return (
    <div className="placeholder" role="status">
      <Icon name={icon} tone={tone} />
      <h2>{title}</h2>
      {children}
    </div>
  );
}
