import { svg } from "./dom.js";

const MARGIN = 4;

/** Black on white in either theme, since many cameras cannot read it the other way round. @param {string[]} rows @param {string} name */
export function qrPicture(rows, name) {
  const side = rows.length + 2 * MARGIN;
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map(
      ({ 0: { length }, index }) => `M${index + MARGIN} ${y + MARGIN}h${length}v1h-${length}z`,
    ),
  );
  const label = { role: "img", "aria-label": name };
  return svg(
    "svg",
    { viewBox: `0 0 ${side} ${side}`, "shape-rendering": "crispEdges", ...label },
    svg("rect", { width: side, height: side, fill: "#fff" }),
    svg("path", { d: runs.join(""), fill: "#000" }),
  );
}
