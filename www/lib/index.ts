export { Board } from "./board.js";
export { Field, formatDistances } from "./field.js";
export type { FieldOptions, Goal, StepOptions } from "./field.js";
export { INF, type FillOptions, type RegionOptions } from "./fill.js";
export type { Census, CensusRow, Sighting } from "./census.js";
export type { Identity, StudyOptions } from "./identify.js";
export { memoryUsed } from "./init.js";
export { decodeLink, encodeLink, type Link } from "./link.js";
export type { Note, Stop, View } from "./notes.js";
export type { Choice, ErrorCode, LifegateError } from "./errors.js";
export { Cell } from "./options.js";
export type { BoardOptions, CaveOptions, Edges, Format, ParseOptions } from "./options.js";
export type { RandomOptions, Rect, RunOptions, Tube, UnboundedOptions } from "./options.js";
export type {
  CopyOptions,
  FromOptions,
  Legend,
  LossyOptions,
  Reading,
  SaveOptions,
  Terrain,
} from "./options.js";
export { fill_gates, tick } from "./problems.js";
export type { Grid, GridRows, GridValue } from "./reading.js";
export type { Route, RouteEnd, RouteOptions } from "./route.js";
export type { Costs, Place, TravelOptions } from "./travel.js";
export { tilesetPicture } from "./tileset.js";
export { init, init as default, type InitOptions } from "./wasm.js";
