// Each band holds the slots that its level adds to the one before: 0, 1, 2–3, 4–7 and so on.
import type { CacheLevel, CacheSlot, CacheState } from "../../../client/index.ts";
import { formatCompact, formatCount, plural } from "../../widgets/format.ts";
import { describeSlot, urgency, type WordNamer } from "./words.ts";

/** Up to this many slots from the front are shown by name. */
const namedSlots = 16;
const wordsInColumn = 8;

interface Band {
  /** Slot 0 alone is never partitioned, so it has none. */
  level?: CacheLevel;
  first: number;
  slots: CacheSlot[];
  /** In columns of words; 0 for a band that is drawn as cells. */
  columns: number;
  /** As fractions of the whole width. */
  left: number;
  width: number;
}

function layOut({ levels, slots, slotCount }: CacheState): { bands: Band[]; deep: CacheLevel[] } {
  const named = slotCount <= 2 * namedSlots ? slotCount : namedSlots;
  const drawn = levels.filter((level) => level.slotCount > 1 && level.slotCount <= slots.length);
  const deep = levels.filter((level) => level.slotCount > slots.length);
  const parts = [undefined, ...drawn].map((level) => {
    const end = level?.slotCount ?? 1;
    const first = Math.floor(end / 2);
    const columns = end <= named ? Math.ceil((end - first) / wordsInColumn) : 0;
    return { level, first, slots: slots.slice(first, end), columns, weight: columns || 0.56 };
  });
  const total = parts.reduce((sum, { weight }) => sum + weight, deep.length > 0 ? 1.15 : 0);
  let used = 0;
  const bands = parts.map(({ weight, ...part }) => {
    used += weight;
    return { ...part, left: (used - weight) / total, width: weight / total };
  });
  return { bands, deep };
}

const percent = (fraction: number) => `${100 * fraction}%`;

const describeLevel = ({ level, slotCount, period, countdown, due }: CacheLevel) =>
  `Level ${level} is the first ${formatCount(slotCount)} slots. It is partitioned every ${plural(period, "tick")}, ` +
  `next ${due ? "in this one" : `in ${formatCount(countdown)}`}.`;

function Countdown({ level: { due, countdown, period } }: { level: CacheLevel }) {
  return (
    <div className="countdown">
      <i style={{ width: percent(due ? 1 : 1 - countdown / period) }} />
      <span>{due ? "due" : `in ${formatCompact(countdown)}`}</span>
    </div>
  );
}

function Cells({ band: { first, slots }, name }: { band: Band; name: WordNamer }) {
  const across = 2 ** Math.floor(Math.log2(slots.length / 2) / 2);
  const needed = slots.filter((slot) => slot.neededIn !== undefined).length;
  const cells = slots.map((slot, offset) => ({ slot, index: first + offset }));
  return (
    <div
      className="cells"
      role="img"
      aria-label={`${needed} of ${slots.length} words are needed again`}
      style={{ gridTemplateColumns: `repeat(${across}, 1fr)`, gap: across > 8 ? 0 : 1 }}
    >
      {cells.map(({ slot, index }) => (
        <i
          key={index}
          title={describeSlot(index, slot, name)}
          style={{ "--urgency": urgency(slot) }}
        />
      ))}
    </div>
  );
}

function BandColumn({ band, name }: { band: Band; name: WordNamer }) {
  const { level, first, slots, columns, left, width } = band;
  const last = first + slots.length - 1;
  return (
    <div
      className={level?.due ? "band due" : "band"}
      style={{ left: percent(left), width: percent(width) }}
    >
      <header title={level ? describeLevel(level) : "Every access is to this slot."}>
        <h3>{level ? `Level ${level.level}` : "Front"}</h3>
        {level ? <Countdown level={level} /> : <span className="muted">accessed here</span>}
      </header>
      {columns > 0 ? <div className="spacer" /> : <Cells band={band} name={name} />}
      <footer className="clip">
        {columns > 0 && (last > first ? "slots " : "slot ")}
        {last > first ? `${first}–${last}` : first}
      </footer>
    </div>
  );
}

/** All in one layer and keyed by address, so that a word glides when a partition moves it. */
function Words({ bands, name }: { bands: Band[]; name: WordNamer }) {
  const words = bands.flatMap(({ first, slots, columns, left, width }) =>
    (columns > 0 ? slots : []).map((slot, offset) => ({
      slot,
      index: first + offset,
      style: {
        left: percent(left + (Math.floor(offset / wordsInColumn) * width) / columns),
        top: percent((offset % wordsInColumn) / wordsInColumn),
        width: percent(width / columns),
        "--urgency": urgency(slot),
      },
    })),
  );
  // An element that changed its place in the document would not be animated.
  words.sort((a, b) => (a.slot.address ?? -1) - (b.slot.address ?? -1));
  return (
    <ul className="words" aria-label="Words at the front">
      {words.map(({ slot, index, style }) => (
        <li
          key={slot.address ?? `padding ${index}`}
          style={style}
          title={describeSlot(index, slot, name)}
        >
          <code className={slot.neededIn === 0 ? "now" : slot.neededIn ? "" : "muted"}>
            <span className="clip">{name(slot)}</span>
            {slot.neededIn !== undefined && (
              <small>{slot.neededIn > 0 ? `+${formatCompact(slot.neededIn)}` : "now"}</small>
            )}
          </code>
        </li>
      ))}
    </ul>
  );
}

function DeepLevels({ levels, left }: { levels: CacheLevel[]; left: number }) {
  return (
    <div className="band deep" style={{ left: percent(left), right: 0 }}>
      <header>
        <h3>Deeper levels</h3>
      </header>
      <ul className="spacer">
        {levels.map((level) => (
          <li
            key={level.level}
            className={level.due ? "deep-level due" : "deep-level"}
            title={describeLevel(level)}
          >
            {level.level}
            <Countdown level={level} />
          </li>
        ))}
      </ul>
      <footer className="clip">{plural(levels.at(-1)?.slotCount ?? 0, "slot")} in all</footer>
    </div>
  );
}

export function Bands({ cache, name }: { cache: CacheState; name: WordNamer }) {
  const { bands, deep } = layOut(cache);
  const drawnWidth = bands.reduce((sum, { width }) => sum + width, 0);
  return (
    <div className="bands">
      {bands.map((band) => (
        <BandColumn key={band.first} band={band} name={name} />
      ))}
      {deep.length > 0 && <DeepLevels levels={deep} left={drawnWidth} />}
      <Words bands={bands} name={name} />
    </div>
  );
}
