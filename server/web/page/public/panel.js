/** @import { View } from "./protocol.js" */
import { knownCells } from "./cells.js";
import { bearing } from "./compass.js";
import { find } from "./dom.js";
import { drawMap } from "./map.js";
import { drawScene } from "./scene.js";

/**
 * Draws the panel for players with some sight. It shows nothing that the words do not offer.
 * @param {View | null} view
 * @param {number} up The bearing at the top of the map.
 */
export function drawPanel(view, up) {
  const cells = view ? knownCells(view) : [];
  const facing = bearing(view?.facing) ?? 0;
  find("#vitals", HTMLElement).textContent = view
    ? `Health ${view.health} of ${view.maxHealth}. Facing ${view.facing}.`
    : "No game is open.";
  drawScene(find("#scene", HTMLCanvasElement), cells, facing);
  drawMap(find("#map", HTMLCanvasElement), cells, facing, up);
}
