// The worker of the full engine.
export { serve } from "../engine/host.js";
export { Session } from "../engine/session.js";
