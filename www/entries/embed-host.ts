// The worker of the engine inside embed.js.
export { EmbedSession as Session } from "../worker/embed-session.js";
export { serve } from "../worker/host.js";
