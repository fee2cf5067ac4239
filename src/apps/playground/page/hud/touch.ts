import type { Controls } from "../controls.ts";
import { byId } from "./elements.ts";

/** Lets a thumb drag the on-screen stick. */
export function connectStick(controls: Controls): void {
  const stick = byId("stick");
  const push = (x: number, y: number): void => {
    controls.touchStick = { x, y };
    stick.style.setProperty("--x", String(x));
    stick.style.setProperty("--y", String(y));
  };
  const follow = ({ pointerId, clientX, clientY }: PointerEvent): void => {
    if (!stick.hasPointerCapture(pointerId)) return;
    const { left, top, width, height } = stick.getBoundingClientRect();
    const x = ((clientX - left) / width) * 2 - 1;
    const y = ((clientY - top) / height) * 2 - 1;
    const excess = Math.max(1, Math.hypot(x, y));
    push(x / excess, y / excess);
  };
  stick.addEventListener("pointerdown", (event) => {
    stick.setPointerCapture(event.pointerId);
    follow(event);
  });
  stick.addEventListener("pointermove", follow);
  stick.addEventListener("lostpointercapture", () => push(0, 0));
}
