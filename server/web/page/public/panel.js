/** @import { Reply } from "./protocol.js" */
import { knownCells } from "./cells.js";
import { bearing } from "./compass.js";
import { find } from "./dom.js";
import { command, words } from "./language.js";
import { drawLegend } from "./legend.js";
import { drawMap } from "./map.js";
import { drawScene } from "./scene.js";

const ATTACKS = ["hit", "hurt", "miss", "kill", "warning"];

/**
 * Draws the panel for players with some sight. It shows nothing that the words do not offer.
 * @param {Pick<Reply, "view" | "cues">} reply
 * @param {boolean} turning Whether the way that the hero faces is at the top of the map.
 */
export function drawPanel({ view, cues }, turning) {
  const cells = view ? knownCells(view) : [];
  const marks = view?.marks ?? [];
  const facing = bearing(view?.facing) ?? 0;
  const attacks = cues.filter(({ kind, direction }) => ATTACKS.includes(kind) && bearing(direction) !== null);
  // An attack that is still to come matters more than one that is over.
  const gaze = (attacks.find(({ kind }) => kind === "warning") ?? attacks.at(-1))?.direction ?? view?.facing;
  find("#vitals", HTMLElement).textContent = view
    ? words(gaze === view.facing ? "facing" : "looking", { health: view.health, most: view.maxHealth, way: command(gaze ?? "") })
    : words("noGame");
  drawScene(find("#scene", HTMLCanvasElement), cells, marks, bearing(gaze) ?? 0);
  const shown = drawMap(find("#map", HTMLCanvasElement), cells, marks, facing, turning ? facing : 0);
  drawLegend(find("#legend", HTMLElement), shown);
}
