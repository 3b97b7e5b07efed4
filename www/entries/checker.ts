// checker.js: what embed.js fetches when a page first uses `<lifegate-checker>`.
import "../checker/view.js";
