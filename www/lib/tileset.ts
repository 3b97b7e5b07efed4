import { tileset_picture } from "../../crate/pkg/lifegate.js";
import { heap } from "./init.js";

/** The PNG that a map from `save("tiled")` looks for beside itself, as `lifegate-tiles.png`. */
export function tilesetPicture(): Uint8Array {
  heap();
  return tileset_picture();
}
