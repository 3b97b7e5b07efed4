import { superscript } from "../../view/describe.js";
import { FRAME_RATE, type Speed } from "../../client/player.js";

const LARGEST_POWER = 64;

/** A speed that the visitor chose, and no script. Links name it by its label. */
export interface ChosenSpeed extends Speed {
  label: string;
}

const perSecond = (rate: number): ChosenSpeed => ({ rate, step: 1n, label: `${rate}/s` });

function perFrame(step: bigint): ChosenSpeed {
  if (step === 1n) return perSecond(FRAME_RATE);
  const power = step.toString(2).length - 1;
  const count = step === 1n << BigInt(power) ? `2${superscript(power)}` : step;
  return { rate: FRAME_RATE, step, label: `${count}/frame` };
}

const doubled = (times: number): ChosenSpeed => perFrame(1n << BigInt(times));

export const MENU_SPEEDS = [...[1, 5, 10, 30, 60].map(perSecond), ...[4, 10, 64].map(doubled)];

/** What the keys + and - go through: single steps up to one a frame, then steps of 2ᵏ. */
const KEY_SPEEDS = [
  ...[1, 2, 5, 10, 20, 30].map(perSecond),
  ...Array.from({ length: LARGEST_POWER + 1 }, (_, power) => doubled(power)),
];

const pace = ({ rate, step }: Speed): number => rate * Number(step);

export const faster = (speed: Speed): Speed =>
  KEY_SPEEDS.find((other) => pace(other) > pace(speed)) ?? speed;

export const slower = (speed: Speed): Speed =>
  KEY_SPEEDS.findLast((other) => pace(other) < pace(speed)) ?? speed;

export function speedLabel({ rate, step }: Speed): string {
  if (rate === FRAME_RATE) return perFrame(step).label;
  return `${step > 1n ? `${step} × ` : ""}${rate}/s`;
}

/** A label, or what people type: "25", "600/s", "100/frame" or "2^30/frame". */
export function readSpeed(text: string): ChosenSpeed | undefined {
  // Normalising turns raised digits into plain ones.
  const plain = text
    .replace(/[\s,]/g, "")
    .replace(/(?<=\d)(?=[⁰¹²³⁴-⁹])/, "^")
    .normalize("NFKC");
  const parts = /^(\d{1,25})(?:\^(\d{1,2}))?(?:\/(s|frame))?$/i.exec(plain);
  if (!parts) return undefined;
  const [, digits, power = 1, unit = "s"] = parts;
  const count = BigInt(digits) ** BigInt(power);
  const frames = BigInt(FRAME_RATE);
  const isPerFrame = unit.toLowerCase() === "frame";
  if (count === 0n) return undefined;
  if (!isPerFrame && count <= frames) return perSecond(Number(count));
  const step = isPerFrame ? count : (count + frames / 2n) / frames;
  return step <= 1n << BigInt(LARGEST_POWER) ? perFrame(step) : undefined;
}
