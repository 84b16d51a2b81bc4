// How a link leaves the page.

import jsQR from "jsqr";
import { PNG } from "pngjs";

export const link = ({ page }) => page.locator("input[name=link]").inputValue();

export async function scan({ page }) {
  const { data, width, height } = PNG.sync.read(await page.getByRole("img", { name: "QR code" }).screenshot());
  return jsQR(new Uint8ClampedArray(data), width, height, { inversionAttempts: "dontInvert" })?.data;
}
