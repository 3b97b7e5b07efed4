import type { RemoteBoard } from "../../client/remote-board.js";
import type { Question, Questions } from "../../worker/studies.js";

let lastId = 0;

/** Has the engine work on a question, a slice at a time, until it answers or `signal` aborts. */
export async function study<Asked extends Question>(
  board: RemoteBoard,
  question: Asked,
  of: Questions[Asked]["of"],
  signal: AbortSignal,
): Promise<Questions[Asked]["answer"]> {
  signal.throwIfAborted();
  const id = ++lastId;
  try {
    await board.ask("startStudy", id, question, of);
    for (;;) {
      const answer = await board.ask("resumeStudy", id);
      signal.throwIfAborted();
      if (answer) return answer;
    }
  } finally {
    board.ask("stopStudy", id).catch(board.report);
  }
}
