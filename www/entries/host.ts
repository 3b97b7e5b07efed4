// The worker of the full engine.
export { serve } from "../worker/host.js";
export { Session } from "../worker/session.js";
