import { useCallback, useState } from "preact/hooks";
import { Game, tiers } from "sudoku-kit";
import type { PublishedBoard } from "sudoku-kit/strategies";
import { backgroundEngine } from "../background/engine.ts";
import { JobStatus } from "../background/JobStatus.tsx";
import { useJob } from "../background/useJob.ts";
import { dailyRequest } from "../play/requests.ts";
import { capital } from "../ui/words.ts";

const OWN = "own";

const engine = backgroundEngine();

/** The puzzle to race, the fields that choose it, and what to say while there is none. */
export function usePuzzleChoice(boards: readonly PublishedBoard[], ownPuzzle: string) {
  const [choice, setChoice] = useState(ownPuzzle ? OWN : "A6");
  const [text, setText] = useState(ownPuzzle);
  const job = useJob(
    useCallback(
      async (signal: AbortSignal) => {
        const tier = tiers.find((tier) => tier === choice);
        if (tier) return (await engine.run("generate", dailyRequest(tier).options, { signal })).givens;
        return boards.find(({ id }) => id === choice)?.givens ?? (text && Game.parse(text).givens);
      },
      [boards, choice, text],
    ),
  );

  const fields = (
    <>
      <label class="field">
        Puzzle
        <select value={choice} onChange={(event) => setChoice(event.currentTarget.value)}>
          <optgroup label="Eight published boards, with their ratings">
            {boards.map(({ id, rating }) => (
              <option key={id} value={id}>
                {id} ({rating.toFixed(1)})
              </option>
            ))}
          </optgroup>
          <optgroup label="Today's puzzles">
            {tiers.map((tier) => (
              <option key={tier} value={tier}>
                {capital(tier)}
              </option>
            ))}
          </optgroup>
          <option value={OWN}>Your own</option>
        </select>
      </label>
      {choice === OWN && (
        <label class="field own">
          Its 81 cells, or a link
          <textarea rows={2} spellcheck={false} value={text} onInput={(event) => setText(event.currentTarget.value)} />
        </label>
      )}
    </>
  );
  return { givens: job.result, fields, status: <JobStatus job={job}>Making the puzzle…</JobStatus> };
}
