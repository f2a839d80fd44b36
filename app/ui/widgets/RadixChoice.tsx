import { useRadix } from "../state/radix.ts";
import { Choice } from "./Choice.tsx";
import type { Radix } from "./format.ts";

const options: Record<string, Radix> = { Hex: "hex", Dec: "unsigned", "±": "signed" };

export function RadixChoice() {
  return (
    <Choice
      label="Show words as"
      options={options}
      value={useRadix()}
      onChange={(radix) => useRadix.setState(radix, true)}
    />
  );
}
