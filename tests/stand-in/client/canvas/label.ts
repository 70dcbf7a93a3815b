/** Text that hangs from its position and reads on any map. */
export function label() {
  const fontSize = canvas.grid.size * 0.22;
  const text = new PIXI.Text("", {
    fontFamily: "system-ui, sans-serif",
    fontSize,
    fill: 0xffffff,
    stroke: 0x111111,
    strokeThickness: fontSize / 5,
  });
  text.anchor.set(0.5, 0);
  return text;
}
