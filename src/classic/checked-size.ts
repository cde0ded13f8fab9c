import { messageOf } from "../core/errors.ts";
import { checkSize, type Size } from "../mines/size.ts";

/** The engine's own size check, throwing the `RangeError` that the class APIs promise. */
export function checkedSize(size: Size): Size {
  try {
    return checkSize(size);
  } catch (error) {
    throw new RangeError(messageOf(error));
  }
}
