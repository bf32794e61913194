import type { Order, StrategyInfo } from "sudoku-kit/strategies";
import { Icon } from "../ui/Icon.tsx";

const ORDERS: Record<Order, string> = {
  ascending: "From 1 to 9",
  descending: "From 9 to 1",
  "least-constraining": "Least constraining first",
  random: "At random",
  "python-set": "As Python's sets have them",
};

export function OrderChoice({ order, onChange }: { order: Order; onChange: (order: Order) => void }) {
  return (
    <label class="field">
      Try digits
      <select value={order} onChange={(event) => onChange(event.currentTarget.value as Order)}>
        {Object.entries(ORDERS).map(([name, title]) => (
          <option key={name} value={name}>
            {title}
          </option>
        ))}
      </select>
    </label>
  );
}

interface StrategyChoiceProps {
  all: StrategyInfo[];
  chosen: string[];
  onChange: (chosen: string[]) => void;
}

/** The five published strategies are always in view, and the rest unfold. */
export function StrategyChoice({ all, chosen, onChange }: StrategyChoiceProps) {
  const toggle = (toggled: string) =>
    onChange(all.map(({ name }) => name).filter((name) => chosen.includes(name) !== (name === toggled)));
  const chips = (wanted: boolean) =>
    all
      .filter(({ published }) => published === wanted)
      .map(({ name, description }) => (
        <button
          type="button"
          class="chip"
          key={name}
          title={description}
          aria-pressed={chosen.includes(name)}
          onClick={() => toggle(name)}
        >
          <Icon name={chosen.includes(name) ? "check" : "plus"} />
          {name}
        </button>
      ));
  return (
    <fieldset class="strategies">
      <legend>Strategies</legend>
      <div class="row tight">
        {chips(true)}
        <details>
          <summary>More</summary>
          <div class="row tight">{chips(false)}</div>
        </details>
      </div>
    </fieldset>
  );
}
