import { AutoScaleAxis, FixedScaleAxis, lineChartConfig } from "chartist";
import { renderToString, toScene } from "chartist/server";
import type { Chart } from "./sections";

const WIDTH = 960;
const ROW_HEIGHT = 32;
const CHARACTER_WIDTH = 7;

/** An SVG with a row for each estimate: a bar from zero to its value, and a line across its interval. */
export function drawChart({ rows }: Chart): string {
  const heightOf = (index: number) => rows.length - index;
  const stroke = (className: string, y: number, from: number, to: number) => {
    return { className, data: [from, to].map((x) => ({ x, y })) };
  };
  const series = rows.flatMap(({ label, value, low, high }, index) => [
    stroke(`bar ${/^\w+/.exec(label)?.[0]}`, heightOf(index), 0, value),
    stroke("interval", heightOf(index), low ?? value, high ?? value),
  ]);
  const height = rows.length * ROW_HEIGHT + 44;
  const config = lineChartConfig(
    { series },
    {
      showPoint: false,
      lineSmooth: false,
      chartPadding: { top: 4, right: 30, bottom: 4, left: 4 },
      viewBox: { width: WIDTH, height },
      axisX: { type: AutoScaleAxis, scaleMinSpace: 60, labelTransform: (value) => +Number(value).toFixed(4) },
      axisY: {
        type: FixedScaleAxis,
        low: 0.5,
        high: rows.length + 0.5,
        ticks: rows.map((_, index) => index + 1),
        showGrid: false,
        offset: Math.max(150, ...rows.map(({ label }) => label.length * CHARACTER_WIDTH + 16)),
        labelTransform: (value) => rows[rows.length - Number(value)]?.label,
      },
    },
  );
  return renderToString(toScene(config, { width: WIDTH, height, labels: "svg" }));
}
