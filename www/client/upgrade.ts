// The built site draws its first screen with the small engine. The full one, which is also the
// faster, is fetched as soon as the visitor does anything, and takes over when it is ready.
import { Connection } from "./connection.js";

const SIGNS_OF_USE = ["pointerdown", "keydown", "dragenter", "paste"];

async function loadFullBuild() {
  try {
    return (await import("./full-build.js")).build;
  } catch (cause) {
    const message =
      "Could not load the full engine, which this needs. Check the connection, and reload.";
    throw new Error(message, { cause });
  }
}

if (import.meta.env.PROD) {
  Connection.loadFullBuild = loadFullBuild;
  Connection.movesHistory = true;
  // Whatever needs the full engine asks for it again, and tells of a failure then.
  const upgrade = () => void Connection.current.upgrade().catch(() => {});
  for (const type of SIGNS_OF_USE) addEventListener(type, upgrade, { capture: true });
}
