import type { Location } from "../../client/index.ts";
import { reveal } from "../state/documents.ts";
import { formatLocation } from "./format.ts";

export function LocationLink({ location }: { location: Location }) {
  return (
    <button type="button" className="link" onClick={() => reveal({ ...location, focus: true })}>
      {formatLocation(location)}
    </button>
  );
}
