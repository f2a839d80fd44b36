import { useEffect, useRef, useState } from "react";
import { messageOf } from "./notices.ts";

export interface Answer<Data> {
  /** Stays while a newer answer is on its way, so that panels do not flicker. */
  data?: Data;
  failure?: string;
  busy: boolean;
}

/**
 * Asks again whenever `subject` changes, one request at a time: questions that are overtaken
 * while they wait are never put. Without `ask`, the last answer stays.
 */
export function useQuery<Data>(
  ask: (() => Promise<Data>) | undefined,
  subject: unknown[],
): Answer<Data> {
  const [answer, setAnswer] = useState<Answer<Data>>({ busy: true });
  const queue = useRef(Promise.resolve());
  const enabled = ask !== undefined;

  // biome-ignore lint/correctness/useExhaustiveDependencies: `subject` stands for what `ask` reads.
  useEffect(() => {
    if (!ask) return;
    let overtaken = false;
    setAnswer((last) => ({ ...last, busy: true }));
    queue.current = queue.current.then(async () => {
      if (overtaken) return;
      try {
        const data = await ask();
        setAnswer({ data, busy: overtaken });
      } catch (error) {
        if (!overtaken) setAnswer({ failure: messageOf(error), busy: false });
      }
    });
    return () => {
      overtaken = true;
    };
  }, [enabled, ...subject]);

  return answer;
}
