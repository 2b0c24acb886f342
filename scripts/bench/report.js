// Rows of the Markdown table.

const ms = (time) => `${time.toFixed(time < 100 ? 1 : 0)} ms`;

export function ratioRow(what, measured, against, limit) {
  const ratio = measured / against;
  return { what, measured: ms(measured), against: ms(against), ratio: `${ratio.toFixed(2)}×`, target: `at most ${limit}×`, holds: ratio <= limit };
}

export function earlierRow(what, measured, against) {
  return { ...ratioRow(what, measured, against, 1), target: "under 1×", holds: measured < against };
}

/** A row for each kind of tap in `measured`. */
export function tapRows(what, [measured, against], limit) {
  return Object.keys(measured).map((tap) => ratioRow(`${what}: ${tap}`, measured[tap], against[tap], limit));
}

const line = (cells) => `| ${cells.join(" | ")} |`;

export const HEADINGS = `${line(["What", "Measured", "Against", "Ratio", "Target", "Holds"])}\n|---|--:|--:|--:|---|---|`;

export function format({ what, measured, against = "", ratio = "", target, holds }) {
  return line([what, measured, against, ratio, target, holds ? "yes" : "**no**"]);
}
