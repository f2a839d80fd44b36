interface ChoiceProps<Value> {
  label: string;
  options: Record<string, Value>;
  value: Value;
  onChange(value: Value): void;
}

/** One of a few values, all in view. */
export function Choice<Value>({ label, options, value, onChange }: ChoiceProps<Value>) {
  return (
    <fieldset className="choice" aria-label={label}>
      {Object.entries(options).map(([name, option]) => (
        <button
          key={name}
          type="button"
          aria-pressed={option === value}
          onClick={() => onChange(option)}
        >
          {name}
        </button>
      ))}
    </fieldset>
  );
}
