import { carried } from "../formats/format.ts";
import { exact, plus, type Range } from "../maths/range.ts";
import { mul, ONE, type Q, sub, ZERO } from "../maths/rational.ts";
import type { Solved } from "./case.ts";
import { checkDecision, type Decision, type Figures, meanOf, type Prospect } from "./decision.ts";
import type { Ending } from "./endings.ts";
import { type Hand, namesIn } from "./hand-input.ts";
import type { Node, Wanted } from "./node.ts";
import { bountyPart, stackIn } from "./outcomes.ts";

/** A player's right figures in one outcome. */
type Row = Readonly<Record<string, Range>>;

export interface CheckedHand {
  readonly figures: Figures;
  /** By ending, and then by seat. */
  readonly rows: readonly (readonly Row[])[];
}

export function checkHands(list: Node, solved: Solved): void {
  const { players, hands = [] } = solved.input;
  // A hand has the figures that need a chance, if only as null.
  const names = carried(solved.format.allInFigures, solved.input, { winChance: null });
  list.entries(hands.length, "hand");
  hands.forEach((hand, index) => {
    const [node, outcomes] = [list.at(index), list.at(index).at("outcomes")];
    node.keys(["id", "hero", "against", ...names, "outcomes"]);
    node.at("id").is(hand.id);
    node.at("hero").is(players[hand.hero]);
    node.at("against").is(hand.against.map((player) => players[player]));
    outcomes.entries(hand.endings.length, "outcome");
    const rows = hand.endings.map((ending, at) => checkOutcome(outcomes.at(at), ending, hand, solved));
    solved.hands.push({ rows, figures: checkDecision(node, names, decisionOf(hand, rows, solved), solved) });
  });
}

function checkOutcome(node: Node, ending: Ending, { table }: Hand, solved: Solved): Row[] {
  const { input, show, equityIn } = solved;
  node.keys(["action", "ranking", "chance", "players"]);
  node.at("action").is(ending.action);
  node.at("ranking").is(namesIn(ending.ranking, input));
  node.at("chance").valueOrNull(ending.chance && exact(ending.chance), show.share);
  node.at("players").list(table.length);
  return table.map((player, seat) => {
    const entry = node.at("players").at(seat);
    const money = (key: string, wanted: Wanted): Range => entry.at(key).value(wanted, show.money);
    const stack = entry.at("stack").value(exact(stackIn(ending, player, input)), show.chips);
    const equity = money("equity", equityIn(ending, player));
    const ofBounties = input.bounties && {
      bountyWon: money("bountyWon", exact(ending.cash.get(player) ?? ZERO)),
      totalEquity: money("totalEquity", plus(equity, exact(bountyPart(ending, player, solved)))),
    };
    const row = { stack, equity, ...ofBounties };
    entry.keys(["name", ...Object.keys(row)]);
    entry.at("name").is(input.players[player]);
    return row;
  });
}

function decisionOf(hand: Hand, rows: CheckedHand["rows"], { input }: Solved): Decision {
  const { hero, against, table, endings, foldChance } = hand;
  const folded = stackIn(endings[0], hero, input);
  const ways = endings.map((ending, index) => {
    const { equity, totalEquity = equity } = rows[index][table.indexOf(hero)];
    return { ...ending, worth: totalEquity, chips: sub(stackIn(ending, hero, input), folded) };
  });
  /** The ways that an action can end, with their chances scaled by its own. */
  const after = (action: Ending["action"], chance: Q): Prospect[] | null => {
    const own = ways.filter((way) => way.action === action);
    return own.some((way) => way.chance === null)
      ? null
      : own.map((way) => ({ ...way, chance: mul(way.chance as Q, chance) }));
  };
  const [win, lose] = ways.filter(({ action }) => action === "showdown");
  const [folds, showdowns] = [after("fold", ONE), after("showdown", sub(ONE, foldChance ?? ZERO))];
  const worths = { fold: folds && meanOf(folds, ({ worth }) => worth), win: win.worth, lose: lose.worth };
  return {
    isAgainstSeveral: against.length > 1,
    isPair: false,
    risk: sub(ZERO, lose.chips),
    gain: win.chips,
    worthAfter: (result) => worths[result],
    prospects: () => showdowns && [...showdowns, ...(after("steal", foldChance ?? ZERO) ?? [])],
  };
}
