// What the engine says about a game of either kind.
import type { Fields, GameName } from "./links";

export interface GameState {
  game: GameName;
  link: string;
  rules: string;
  settings: Fields;
}
