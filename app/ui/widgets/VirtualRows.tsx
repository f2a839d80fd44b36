import { type ReactNode, useCallback, useEffect, useRef, useState } from "react";

const rowHeight = 22;
/** Browsers cannot lay out an element much taller. Past it, the scroll bar is a proportion. */
const maxHeight = 8_000_000;

interface VirtualRowsProps {
  label: string;
  count: number;
  /** A row to bring into view whenever this object changes. */
  target?: { row: number };
  children(first: number, count: number): ReactNode;
}

/** A list of any length, of which only the rows in view exist. */
export function VirtualRows({ label, count, target, children }: VirtualRowsProps) {
  const scroller = useRef<HTMLElement>(null);
  const [height, setHeight] = useState(0);
  const [first, setFirst] = useState(0);
  const whole = Math.floor(height / rowHeight);
  const lastFirst = Math.max(0, count - whole);
  const step = Math.min(rowHeight, maxHeight / Math.max(lastFirst, 1));

  const mount = useCallback((element: HTMLElement) => {
    scroller.current = element;
    const observer = new ResizeObserver(() => setHeight(element.clientHeight));
    observer.observe(element);
    return () => observer.disconnect();
  }, []);

  const scrollToRow = (row: number) => {
    const clamped = Math.max(0, Math.min(row, lastFirst));
    setFirst(clamped);
    scroller.current?.scrollTo({ top: clamped * step });
  };

  // biome-ignore lint/correctness/useExhaustiveDependencies: scrolling by hand must not snap back.
  useEffect(() => {
    const hidden = target && (target.row < first || target.row >= first + whole);
    scrollToRow(hidden && whole > 0 ? target.row - Math.floor(whole / 2) : first);
  }, [target, whole]);

  const onScroll = () => {
    const top = scroller.current?.scrollTop ?? 0;
    // A pixel may hold several rows, and a row that was asked for is more exact than that.
    if (Math.abs(top - first * step) > 1) setFirst(Math.round(top / step));
  };

  const top = Math.min(first, lastFirst);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
    <section className="panel-body" aria-label={label} tabIndex={0} ref={mount} onScroll={onScroll}>
      <div style={{ height: height + lastFirst * step }}>
        <div className="virtual-rows" style={{ height }}>
          {children(top, Math.min(whole + 1, count - top))}
        </div>
      </div>
    </section>
  );
}
