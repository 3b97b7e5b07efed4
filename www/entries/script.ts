// embed.js: the elements, as a classic script. The rest of the site lies beside it.
import { LifegateBoard } from "../embed/board.js";
import { LifegateChecker } from "../embed/checker.js";
import { LifegateLesson } from "../embed/lesson.js";
import { LifegateReplay } from "../embed/replay.js";
import { checkBrowser } from "../client/browser.js";
import { beside, loadScript, ownAddress } from "./beside.js";

if (ownAddress) LifegateBoard.playground = beside("index.html");

LifegateReplay.loadView = async () => {
  checkBrowser();
  await loadScript("replay.js", "the replay");
};

LifegateLesson.loadView = async () => {
  checkBrowser();
  await loadScript("lessons.js", "the lessons");
};

LifegateChecker.runtimes = beside("runtimes/");
LifegateChecker.loadView = async () => {
  checkBrowser();
  await loadScript("checker.js", "the checker");
};
