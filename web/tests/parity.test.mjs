// The WebAssembly build against the native program, for the same seeds.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, it } from "node:test";
import { runInNewContext } from "node:vm";
import { nimwalk } from "./browser.mjs";

const source = readFileSync(new URL("../../build/page/engine.js", import.meta.url), "utf8");
const wasmBinary = readFileSync(new URL("../../build/page/engine.wasm", import.meta.url));
const worker = { self: { location: { href: "" } }, console, performance, wasmBinary };
const engine = await runInNewContext(`${source};loadEngine({ wasmBinary })`, worker);

function ask(question, link, argument = "") {
  const texts = [question, link, argument].map((text) => engine.allocateUTF8(text));
  const answer = JSON.parse(engine.UTF8ToString(engine._nimwalk_answer(...texts)));
  assert.equal(answer.error, undefined);
  return answer;
}

const seeds = ["0", "1", "2", "3", "987654321", "18446744073709551615"];
const linkTo = (game, fields) => new URLSearchParams({ v: 1, ...fields, game }).toString();
const flagsOf = (fields) => Object.entries(fields).map((pair) => `--${pair.join(" ")}`).join(" ");
const captures = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);

/** Returns what a person types at the terminal, which does not ask what is not a choice. */
function typing(state, offer, split) {
  const choosesPile = new Set(state.offers.map(({ pile }) => pile)).size > 1;
  const choosesTake = state.offers.some(({ pile, take }) => pile === offer.pile && take > 0);
  const choosesSplit = offer.leastSplit < offer.mostSplit || !(choosesPile || choosesTake);
  const answers = [choosesPile && offer.pile + 1, choosesTake && offer.take, choosesSplit && split];
  return answers.filter((answer) => answer !== false);
}

/** Plays three games, with an undo now and then. Returns the positions seen, and what to type. */
function playNim(link) {
  let state = ask("play", link);
  const [typed, seen] = [[], []];
  const see = (from) => seen.push(...state.turns.slice(from).map((turn) => turn.leaves.join(", ")));
  see(0);
  for (let step = 1; state.players[0].plays < 3; ++step) {
    const played = state.turns.length;
    if (state.winner !== null) {
      typed.push("p");
      state = ask("play", state.link, "n");
      see(0);
    } else if (state.canUndo && step % 4 === 0) {
      typed.push("undo");
      state = ask("play", state.link, "u");
      seen.push((state.turns.at(-1)?.leaves ?? state.start).join(", "));
    } else {
      const offer = state.offers[(step * 7) % state.offers.length];
      typed.push(...typing(state, offer, offer.mostSplit));
      state = ask("play", state.link, `${offer.pile + 1}:${offer.take}:${offer.mostSplit}`);
      see(played);
    }
  }
  return { players: state.players, typed, seen };
}

function compareNim(flags, people, opening) {
  const { players, typed, seen } = playNim(linkTo("nim", { ...flags, ...people }));
  const output = nimwalk(`nim ${flagsOf(flags)}`, [...opening, ...typed, "q", "e", ""].join("\n"));
  assert.deepEqual(seen, captures(output, /There are (.*) marbles left/g));
  assert.deepEqual(
    players.map(({ name, plays, score }) => `${name}, Number of Plays: ${plays}, Score: ${score}`),
    captures(output, /Player Name: (.*)/g).slice(-2),
  );
}

describe("Nim is the same as on the command line, through undo and play again", () => {
  for (const rules of [
    {},
    { computer: "novice", first: "human" },
    { computer: "casual", first: "computer", take: "1..3", pile: "21" },
    { computer: "smart", take: "any", pile: "3..9,4,5..20", last: "wins" },
    { computer: "casual", take: "squares", pile: "30..90" },
    { computer: "casual", take: "kayles", pile: "10..20" },
    { computer: "casual", take: "grundy", pile: "12..20" },
    { computer: "smart", take: "0.137", pile: "60", last: "wins" },
  ]) {
    it(flagsOf(rules) || "the classic game", () => {
      for (const seed of seeds) compareNim({ ...rules, seed }, { name: "Ann" }, ["c", "Ann"]);
    });
  }
  it("two people", () => {
    const people = { computer: "none", name: "Ann", second: "Bo" };
    for (const seed of seeds) {
      for (const first of ["random", "human", "computer"]) {
        compareNim({ seed, first }, people, ["h", "Ann", "Bo"]);
      }
    }
  });
});

describe("the walk is the same as on the command line", () => {
  for (const rules of [
    { board: "classroom" },
    { board: "snakes", players: 3 },
    { length: 40, die: "2d6", jump: "30:5", players: 2 },
    { length: 25, die: "0,1,1,4", overshoot: "finish", start: 0 },
    { length: 12, die: "1:0.5,2:0.2,3:0.3", start: "0,4", enter: 1, again: 3, streak: 2 },
  ]) {
    const flags = flagsOf(rules);
    it(`${flags}: the rolls`, () => {
      for (const seed of seeds) {
        const rolls = [];
        let state = ask("play", linkTo("walk", { ...rules, seed }));
        while (state.winner === null) {
          state = ask("play", state.link, "1");
          rolls.push(String(state.steps.at(-1).roll));
        }
        const output = nimwalk(`walk ${flags} --seed ${seed}`);
        assert.deepEqual(rolls, captures(output, /moves (\d+) unit/g));
      }
    });

    it(`${flags}: the solution and a simulation`, () => {
      const odds = ask("odds", linkTo("walk", { ...rules, seed: 1 }), "5");
      const solved = JSON.parse(nimwalk(`walk solve ${flags} --json`));
      const played = JSON.parse(nimwalk(`walk simulate ${flags} --games 10000 --seed 5 --json`));
      const { game } = played;
      const shares = odds.bars.map((_, rounds) => (game.histogram[rounds] ?? 0) / played.games);
      assert.equal(odds.mean.value, solved.game.mean);
      assert.deepEqual(odds.seatOdds, solved.seat_odds);
      assert.deepEqual(odds.bars, solved.game.distribution.slice(0, odds.bars.length));
      assert.equal(odds.simulated.mean, game.mean);
      assert.deepEqual(odds.simulated.wins, played.seat_wins);
      assert.deepEqual(odds.simulated.bars, shares);
    });
  }
});
