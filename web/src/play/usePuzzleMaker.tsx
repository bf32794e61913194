import { useCallback, useState } from "preact/hooks";
import { Game } from "sudoku-kit";
import { backgroundEngine } from "../background/engine.ts";
import { JobStatus } from "../background/JobStatus.tsx";
import { useJob } from "../background/useJob.ts";
import { begin } from "./current.ts";
import { headingFor, type PuzzleRequest } from "./requests.ts";

const engine = backgroundEngine();

/** Makes a puzzle in the background and begins it. Render `status` where the player can cancel. */
export function usePuzzleMaker(onBegun: () => void) {
  const [order, setOrder] = useState<{ request: PuzzleRequest; onBegun: () => void } | null>(null);
  const job = useJob(
    useCallback(
      async (signal: AbortSignal) => {
        if (!order) return;
        const { options } = order.request;
        const puzzle = await engine.run("generate", options, { signal });
        begin(new Game(puzzle.givens), { ...headingFor(order.request, puzzle), lesson: options.technique });
        order.onBegun();
      },
      [order],
    ),
  );
  return {
    make: (request: PuzzleRequest) => setOrder({ request, onBegun }),
    status: order && <JobStatus job={job}>Making a puzzle. A rare technique can take a while.</JobStatus>,
  };
}
