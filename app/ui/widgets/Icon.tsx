/** A codicon. It is decoration: the text or the label beside it carries the meaning. */
export function Icon({ name, tone = "" }: { name: string; tone?: string }) {
  const spin = name === "loading" ? "spinning" : "";
  return <span aria-hidden className={`icon codicon codicon-${name} ${spin} ${tone}`} />;
}
