import { GamePart } from "../../table/game_part.js";

export class Game extends GamePart {
  prompt() {
    return "Draw and hope";
  }
}
