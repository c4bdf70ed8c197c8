// The distribution as bars, with the mean as a dashed line and a simulation as dots over them.
import uPlot from "uplot";
import { byId } from "../shell/dom";
import { decimal } from "../shell/words";
import type { Odds } from "./types";

function colour(name: string): string {
  return getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);
}

function drawMean(plot: uPlot, mean: number, em: number): void {
  const { ctx, bbox } = plot;
  const x = plot.valToPos(mean, "x", true);
  if (x > bbox.left + bbox.width) return;
  const unit = em * devicePixelRatio;
  ctx.save();
  ctx.strokeStyle = ctx.fillStyle = colour("ink");
  ctx.lineWidth = unit / 9;
  ctx.setLineDash([unit / 3, unit / 4]);
  ctx.beginPath();
  ctx.moveTo(x, bbox.top - unit);
  ctx.lineTo(x, bbox.top + bbox.height);
  ctx.stroke();
  ctx.font = `bold ${0.85 * unit}px system-ui, sans-serif`;
  const onLeft = x > bbox.left + bbox.width / 2;
  ctx.textAlign = onLeft ? "right" : "left";
  ctx.textBaseline = "top";
  ctx.fillText(`mean ${decimal(mean)}`, x + (onLeft ? -unit : unit) / 3, bbox.top - unit);
  ctx.restore();
}

function axes(em: number): uPlot.Axis[] {
  // uPlot scales a font for the screen only if its size is a whole number.
  const font = `${Math.round(0.8 * em)}px system-ui, sans-serif`;
  const common = { font, stroke: colour("muted"), ticks: { show: false } };
  const wholeSteps = [1, 10, 100, 1e3, 1e4, 1e5, 1e6].flatMap((ten) => [ten, 2 * ten, 5 * ten]);
  return [
    {
      ...common,
      size: 1.4 * em,
      space: 3.5 * em,
      incrs: wholeSteps,
      grid: { show: false },
      label: "Rounds",
      labelFont: font,
      labelSize: 1.1 * em,
    },
    {
      ...common,
      size: 3.2 * em,
      space: 2.5 * em,
      grid: { stroke: colour("line"), width: 1 },
      values: (_, shares) => shares.map((share) => `${decimal(100 * share, 3)}%`),
    },
  ];
}

export class Chart {
  private readonly frame = byId("walk-chart");
  private plot: uPlot | undefined;
  private odds: Odds | undefined;

  constructor() {
    new ResizeObserver(() => this.show(this.odds)).observe(this.frame);
    addEventListener("themechange", () => this.show(this.odds));
  }

  show(odds: Odds | undefined): void {
    this.odds = odds;
    this.plot?.destroy();
    this.plot = undefined;
    if (!odds || this.frame.clientWidth === 0) return;
    const { bars, roundsPerBar, simulated, mean } = odds;
    const em = parseFloat(getComputedStyle(this.frame).fontSize);
    const middles = bars.map((_, bar) => (bar + 0.5) * roundsPerBar - 0.5);
    const dots = { show: true, fill: colour("side-1"), stroke: colour("side-1") };
    const paths = uPlot.paths.bars?.({ size: [bars.length > 60 ? 1 : 0.86, Infinity] });
    const options: uPlot.Options = {
      width: this.frame.clientWidth,
      height: this.frame.clientHeight,
      padding: [1.2 * em, 0.8 * em, 0, 0],
      legend: { show: false },
      cursor: { show: false },
      scales: {
        x: { time: false, range: [-0.5, bars.length * roundsPerBar - 0.5] },
        y: { range: (_, _least, most) => [0, 1.05 * most || 1] },
      },
      axes: axes(em),
      series: [
        {},
        { fill: colour("bar"), width: 0, paths, points: { show: false } },
        { paths: () => null, points: { ...dots, size: (bars.length > 60 ? 0.3 : 0.55) * em } },
      ],
      hooks: { draw: mean.value === null ? [] : [(plot) => drawMean(plot, mean.value ?? 0, em)] },
    };
    const data: uPlot.AlignedData = [middles, bars, simulated?.bars ?? bars.map(() => null)];
    this.plot = new uPlot(options, data, this.frame);
  }
}
