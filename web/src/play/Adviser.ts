import { signal } from "@preact/signals";
import type { GameState, Hint } from "sudoku-kit";
import { backgroundEngine } from "../background/engine.ts";
import { count, sentence } from "../ui/words.ts";
import type { SavedPlay } from "./SavedPlay.ts";

export type Degree = "where" | "technique" | "full";

export interface ShownHint {
  kind: "hint";
  hint: Hint;
  degree: Degree;
  /** The position before each of its steps. */
  states: GameState[];
  /** The step that is drawn at the last degree. */
  stepIndex: number;
}

export type Advice = { kind: "thinking" } | { kind: "remark"; text: string; good: boolean } | ShownHint;

/** As much work on chains as fits in a frame. A hint that needs more goes to the worker. */
const FRAME_BUDGET = 300_000;

const engine = backgroundEngine();

/** The help that is on show for a game: a hint by degrees, or a check for mistakes. */
export class Adviser {
  readonly advice = signal<Advice | null>(null);
  readonly #play: SavedPlay;
  /** The position that the advice is about. */
  #about: GameState | undefined;
  #thinking: AbortController | undefined;

  constructor(play: SavedPlay) {
    this.#play = play;
  }

  /** Asks for a hint, or for more of the one on show. */
  reveal(): void {
    const advice = this.advice.peek();
    if (advice?.kind === "thinking" || this.#play.game.solved) return;
    if (advice?.kind !== "hint") {
      this.#play.countHint();
      return this.#ask("where");
    }
    const degree = nextDegree(advice);
    if (!degree) this.showStep((advice.stepIndex + 1) % Math.max(1, advice.hint.steps.length));
    else if (this.#about?.link === this.#play.state.peek().link) this.advice.value = { ...advice, degree };
    else this.#ask(degree);
  }

  showStep(stepIndex: number): void {
    const advice = this.advice.peek();
    if (advice?.kind === "hint") this.advice.value = { ...advice, stepIndex };
  }

  /** Plays a hint that is fully shown. */
  follow(): void {
    const advice = this.advice.peek();
    if (advice?.kind !== "hint" || advice.degree !== "full" || !isPlayable(advice.hint)) return;
    this.#play.move((game) => game.follow(advice.hint));
    this.close();
  }

  /** Says how many mistakes there are, and never where. */
  check(): void {
    this.#start();
    try {
      const { entries, marks } = this.#play.game.mistakes();
      const faults = [
        entries.length > 0 && `${count(entries.length, "digit is", "digits are")} wrong.`,
        marks.length > 0 && `The marks of ${count(marks.length, "cell")} leave out the true digit.`,
      ].filter(Boolean);
      this.#remark(faults.join(" ") || "No mistakes so far.", faults.length === 0);
    } catch (error) {
      this.#remark(sentence(error), false);
    }
  }

  /** Drops advice that a move has outdated. A pointer to a step stays while the player only pencils. */
  review(state: GameState): void {
    const advice = this.advice.peek();
    const isPointer = advice?.kind === "hint" && advice.degree !== "full" && advice.hint.answer === "steps";
    if (isPointer ? state.grid !== this.#about?.grid : state.link !== this.#about?.link) this.close();
  }

  close(): void {
    this.#thinking?.abort();
    this.advice.value = null;
  }

  #start(): void {
    this.close();
    this.#about = this.#play.state.peek();
  }

  #ask(degree: Degree): void {
    this.#start();
    const { game } = this.#play;
    const { lesson } = this.#play.heading;
    const quick = game.hint({ ladder: lesson, budget: FRAME_BUDGET });
    if (quick.answer !== "out-of-budget") return this.#show(quick, degree);

    this.advice.value = { kind: "thinking" };
    const { signal } = (this.#thinking = new AbortController());
    engine.run("hint", { link: game.link(), lesson }, { signal }).then(
      (hint) => this.#show(hint, degree),
      (error) => signal.aborted || this.#remark(sentence(error), false),
    );
  }

  #show(hint: Hint, degree: Degree): void {
    const states = this.#play.game.preview(hint.steps);
    const saysAll = hint.reveal[degree] === hint.reveal.full;
    this.advice.value = { kind: "hint", hint, degree: saysAll ? "full" : degree, states, stepIndex: 0 };
  }

  #remark(text: string, good: boolean): void {
    this.advice.value = { kind: "remark", text, good };
  }
}

/** The next degree that has something new to say. */
export function nextDegree({ hint: { reveal }, degree }: ShownHint): Degree | null {
  if (degree === "full") return null;
  return degree === "where" && ![reveal.where, reveal.full].includes(reveal.technique) ? "technique" : "full";
}

export function isPlayable({ answer }: Hint): boolean {
  return answer === "steps" || answer === "wrong-entry" || answer === "wrong-marks";
}
