// `import "lifegate/embed"`: the elements, for bundlers.
import "../embed/board.js";
import { LifegateLesson } from "../embed/lesson.js";
import { checkBrowser } from "../engine/browser.js";

LifegateLesson.loadView = async () => {
  checkBrowser();
  await import("../lessons/view.js");
};
