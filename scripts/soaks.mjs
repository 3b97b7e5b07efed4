// Which tests are soaks: those with @soak in their title, or in that of their group.

/** The titles to run. `npm test` and `npm run soak` share them out; a runner alone takes all. */
export const TITLES = { quick: /^(?!.*@soak)/s, soak: /@soak/ }[process.env.LIFEGATE_TESTS];
