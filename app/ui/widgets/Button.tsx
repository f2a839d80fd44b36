import type { ComponentProps } from "react";
import { Icon } from "./Icon.tsx";

type ButtonProps = ComponentProps<"button"> & { icon?: string; primary?: boolean };

export function Button({ icon, primary, children, ...rest }: ButtonProps) {
  return (
    <button type="button" className={primary ? "button primary" : "button"} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

type IconButtonProps = ComponentProps<"button"> & { icon: string; label: string };

export function IconButton({ icon, label, ...rest }: IconButtonProps) {
  return (
    <button type="button" className="icon-button" aria-label={label} title={label} {...rest}>
      <Icon name={icon} />
    </button>
  );
}
