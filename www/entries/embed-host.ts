// The worker of the engine inside embed.js.
export { EmbedSession as Session } from "../engine/embed-session.js";
export { serve } from "../engine/host.js";
