// What the library's checks, and Clang's own, call when the reader's code does something wrong.
import { pastLimit } from "../../run.js";
import type { Meter } from "../meter.js";
import type { Instance } from "./instance.js";

export function checks(instance: () => Instance, meter: () => Meter) {
  const stop = (message: string) => meter().stop(message);
  const overflow = () => meter().remark("A signed number overflows here, as INT_MAX + 1 does.");
  return {
    lifegate_null_pointer: () => stop("The code used a null pointer."),
    lifegate_bad_index: (index: number, size: number) =>
      stop(`Index out of range: ${index}, in a vector of size ${size}.`),
    lifegate_failed_check(message: number) {
      const reason = instance()
        .text(message)
        .replace(/^[^]* failed: /, "")
        .trim();
      stop(/out of bounds/.test(reason) ? `Index out of range: ${reason}.` : `${reason}.`);
    },
    // Its data is a place in the source, of 12 bytes, and then the array's type.
    __ubsan_handle_out_of_bounds_abort(data: number, index: number) {
      const type = instance()
        .text(instance().word(data + 12) + 4)
        .replaceAll("'", "");
      stop(`Index out of range: ${index}, in an array of type ${type}.`);
    },
    // The call has no line. Its data is the function's place: a file, and then a line.
    __ubsan_handle_missing_return(data: number) {
      instance().exports.line.value = instance().word(data + 4);
      stop("This function ended without returning a value.");
    },
    __ubsan_handle_divrem_overflow_abort: () => stop("Division by zero."),
    __ubsan_handle_divrem_overflow: overflow,
    __ubsan_handle_add_overflow: overflow,
    __ubsan_handle_sub_overflow: overflow,
    __ubsan_handle_mul_overflow: overflow,
    __ubsan_handle_negate_overflow: overflow,
    __cxa_throw(_: number, type: number) {
      // A `type_info` holds its mangled name second.
      const name = instance()
        .text(instance().word(type + 4))
        .replace(/^\D*\d+/, "");
      if (/^(?:bad_alloc|bad_array)/.test(name)) meter().stop(pastLimit("memory"));
      const what = name === "out_of_range" ? "Index out of range" : "The code threw an exception";
      stop(`${what}${name.length > 1 ? `: ${name}` : ""}. Exceptions cannot be caught here.`);
    },
  };
}
