import { useRadix } from "../../state/radix.ts";
import { useRun } from "../../state/run.ts";
import { formatAddress, formatWord } from "../../widgets/format.ts";
import { RadixChoice } from "../../widgets/RadixChoice.tsx";
import { type RunProps, withRun } from "../WithRun.tsx";
import "./registers.css";

function Register({ name, value, before }: { name: string; value: number; before: number }) {
  const radix = useRadix();
  const changed = value !== before;
  return (
    <div
      className={changed ? "changed" : undefined}
      title={changed ? `Changed from ${formatWord(before, radix)}` : undefined}
    >
      <dt>{name}</dt>
      <dd className={value === 0 && !changed ? "zero" : undefined}>{formatWord(value, radix)}</dd>
    </div>
  );
}

function Registers({ run, moment }: RunProps) {
  const before = useRun((state) => state.previous?.registers);
  const registers = moment.registers.map((value, number) => ({
    name: `r${number}`,
    value,
    before: before?.[number] ?? value,
  }));
  return (
    <>
      <div className="panel-bar">
        <code className="clip spacer" title={moment.instructionText}>
          <span className="muted">pc</span> {formatAddress(moment.address, run.program.stride)}{" "}
          <span className="muted">{moment.symbol}</span>
        </code>
        <RadixChoice />
      </div>
      <div className="panel-body">
        <dl className="registers code">
          {registers.map((register) => (
            <Register key={register.name} {...register} />
          ))}
        </dl>
      </div>
    </>
  );
}

export const RegistersPanel = withRun(Registers, "The registers at each moment appear here.");
