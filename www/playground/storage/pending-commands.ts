import { replays, type Command } from "../../worker/commands.js";

const CARRY_ON = ["drag", "release", "cancel"];

/** Whether the command only makes sense after the one that began its gesture. */
export const carriesOn = ({ type }: Command): boolean => CARRY_ON.includes(type);

/** The commands that the engine has yet to answer. While it saves a huge board, strokes wait here. */
export class PendingCommands {
  /** Each with whether it could be made again on a saved copy of the board. */
  readonly #commands = new Map<Command, boolean>();
  /** Whether the latest gesture paints. One that moves the selection cannot be made again. */
  #painting = false;

  add(command: Command): void {
    if (command.type === "press" || command.type === "grab") this.#painting = replays(command);
    this.#commands.set(command, replays(command) && (this.#painting || !carriesOn(command)));
  }

  /** Takes a command out, and says whether it was there and could be made again. */
  take(command: Command): boolean {
    const replayable = this.#commands.get(command) ?? false;
    this.#commands.delete(command);
    return replayable;
  }

  /** Null if any of them could not be made again. */
  get edits(): Command[] | null {
    return [...this.#commands.values()].every(Boolean) ? [...this.#commands.keys()] : null;
  }
}
