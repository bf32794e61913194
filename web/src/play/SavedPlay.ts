import { signal, type Signal } from "@preact/signals";
import { Game, type GameState, type SavedGame, type Technique } from "sudoku-kit";
import { browserStore } from "../app/storage.ts";

export interface Heading {
  /** Such as `Hard`. */
  title: string;
  /** Such as `2 January · rated 3.2`. */
  subtitle: string;
  /** The date of a daily puzzle and its tier. */
  daily?: string;
  /** What a practice puzzle teaches. */
  lesson?: Technique;
}

/** What is stored under `game:ID`. Later versions of the site must go on reading it. */
interface Stored extends Heading {
  game: SavedGame;
  hints: number;
  /** When it was last played, in milliseconds since 1970. */
  played: number;
}

/**
 * A game that saves itself after every move, and follows what other tabs do to it.
 *
 * Its time is stored apart, under `time:ID`, so that one tab's clock never writes over another tab's move.
 */
export class SavedPlay {
  readonly id: string;
  readonly heading: Heading;
  readonly state: Signal<GameState>;
  readonly seconds = signal(0);
  hints = 0;
  played = Date.now();
  #game: Game;
  #lastSeen: string | null = null;

  private constructor(id: string, game: Game, heading: Heading) {
    this.id = id;
    this.heading = heading;
    this.#game = game;
    this.state = signal(game.state());
  }

  static start(game: Game, heading: Heading): SavedPlay {
    const play = new SavedPlay(Math.random().toString(36).slice(2), game, heading);
    play.save();
    return play;
  }

  /** Null if there is no such game. Throws if it is damaged. */
  static load(id: string): SavedPlay | null {
    const text = browserStore.get(`game:${id}`);
    if (text === null) return null;
    const { game, heading, hints, played } = parse(text);
    const play = Object.assign(new SavedPlay(id, game, heading), { hints, played });
    play.#lastSeen = text;
    play.addTime(0);
    return play;
  }

  /** For questions. Make changes through `move`. */
  get game(): Game {
    return this.#game;
  }

  move(change: (game: Game) => void): void {
    this.catchUp();
    change(this.#game);
    this.state.value = this.#game.state();
    this.save();
  }

  countHint(): void {
    this.catchUp();
    this.hints += 1;
    this.save();
  }

  addTime(seconds: number): void {
    const stored = Number(browserStore.get(`time:${this.id}`));
    this.seconds.value = Math.max(this.seconds.peek() + seconds, Number.isFinite(stored) ? stored : 0);
    if (seconds > 0) browserStore.set(`time:${this.id}`, this.seconds.peek().toFixed(1));
  }

  /** Takes in the moves of other tabs. */
  catchUp(): void {
    const text = browserStore.get(`game:${this.id}`);
    if (text === null || text === this.#lastSeen) return;
    try {
      ({ game: this.#game, hints: this.hints } = parse(text));
    } catch {
      // The stored copy is damaged and this one is whole.
      return this.save();
    }
    this.#lastSeen = text;
    this.state.value = this.#game.state();
    this.addTime(0);
  }

  save(): void {
    this.played = Date.now();
    const stored: Stored = { ...this.heading, game: this.#game.toJSON(), hints: this.hints, played: this.played };
    this.#lastSeen = JSON.stringify(stored);
    browserStore.set(`game:${this.id}`, this.#lastSeen);
  }
}

function parse(text: string) {
  const { game, title, subtitle, daily, lesson, hints, played } = JSON.parse(text) as Stored;
  return {
    game: Game.load(game),
    heading: { title: String(title), subtitle: String(subtitle), daily, lesson },
    hints: Number(hints) || 0,
    played: Number(played) || 0,
  };
}
