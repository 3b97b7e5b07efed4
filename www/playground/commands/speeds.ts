import { superscript } from "../../view/describe.js";
import { FRAME_RATE, type Player, type Speed } from "../../client/player.js";

const LARGEST_POWER = 64;

/** Single steps up to one a frame, then steps of 2ᵏ. Links name a speed by its label. */
export const SPEEDS: (Speed & { label: string })[] = [
  ...[1, 2, 5, 10, 20, 30, FRAME_RATE].map((rate) => ({ rate, step: 1n, label: `${rate}/s` })),
  ...Array.from({ length: LARGEST_POWER }, (_, index) => ({
    rate: FRAME_RATE,
    step: 2n << BigInt(index),
    label: `2${superscript(index + 1)}/frame`,
  })),
];

/** A script may ask for a speed that is not listed. Its index is halfway between two that are. */
export function speedIndex({ speed }: Player): number {
  const listed = SPEEDS.findIndex(({ rate, step }) => rate === speed.rate && step === speed.step);
  const pace = ({ rate, step }: Speed): number => rate * Number(step);
  return listed >= 0 ? listed : SPEEDS.filter((other) => pace(other) < pace(speed)).length - 0.5;
}

export function speedLabel(player: Player): string {
  const { rate, step } = player.speed;
  return SPEEDS[speedIndex(player)]?.label ?? `${step > 1n ? `${step} × ` : ""}${rate}/s`;
}
