// `import "lifegate/embed"`: the elements, for bundlers.
import "../embed/board.js";
import { LifegateChecker } from "../embed/checker.js";
import { LifegateLesson } from "../embed/lesson.js";
import { LifegateReplay } from "../embed/replay.js";
import { checkBrowser } from "../client/browser.js";

LifegateReplay.loadView = async () => {
  checkBrowser();
  await import("../checker/debugger/replay-view.js");
};

LifegateLesson.loadView = async () => {
  checkBrowser();
  await import("../lessons/view.js");
};

LifegateChecker.loadView = async () => {
  checkBrowser();
  await import("../checker/view.js");
};
