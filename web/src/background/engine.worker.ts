/** The engine's calls that can be slow. A position travels as its link. */

import { Game, type GameState, generate, type GenerateOptions, type Step, type Technique } from "sudoku-kit";
import { findStep } from "../techniques/findStep.ts";
import { serve } from "./serve.ts";

/** A stretch of a solution: each step with the position that it leads to, or a mistake that was mended first. */
export type Stretch = { steps: Step[]; states: GameState[] } | { mended: string; state: GameState };

/** The player can cancel, so no work needs a bound. */
const UNBOUNDED = { budget: Infinity };

const tasks = {
  generate: (request: GenerateOptions) => generate({ ...request, attempts: Infinity }),

  hint: ({ link, lesson }: { link: string; lesson?: Technique }) =>
    Game.fromLink(link).hint({ ...UNBOUNDED, ladder: lesson }),

  openSteps: (link: string) => Game.fromLink(link).openSteps(),

  /** Follows hints to the end, and returns the last: that the puzzle is solved, or why it cannot be. */
  solveInSteps(link: string, report: (stretch: Stretch) => void) {
    const game = Game.fromLink(link);
    for (;;) {
      const hint = game.hint(UNBOUNDED);
      if (hint.answer === "steps") {
        report({ steps: hint.steps, states: game.preview(hint.steps).slice(1) });
        hint.steps.forEach((step) => game.apply(step));
      } else if (hint.answer === "wrong-entry" || hint.answer === "wrong-marks") {
        game.follow(hint);
        report({ mended: hint.reveal.full, state: game.state() });
      } else {
        return hint;
      }
    }
  },

  example: findStep,
};

export type EngineTasks = typeof tasks;
serve(tasks);
