// Draws the ring's pixels, and the light that they throw on the table.

const RING_RADIUS = 0.315; // Of the table's width.
const POOL_RADIUS = 0.37;
const FULL_TURN = 2 * Math.PI;

// An LED's light is proportional to its value, and a monitor's is not. An LED in a dim room also
// far outshines a monitor, so low values are lifted; the order of brightness is kept.
function asSeen(pixel) {
  const channels = pixel.match(/../g).map((hex) => (parseInt(hex, 16) / 255) ** (1 / 2.2));
  const brightest = Math.max(...channels);
  const hue = channels.map((channel) => Math.round((255 * channel) / (brightest || 1))).join(" ");
  return { hue, strength: brightest ** 0.6 };
}

// Pixel 0 is nearest the viewer, and the rest follow clockwise.
function place(turn, radius) {
  return [0.5 - radius * Math.sin(turn * FULL_TURN), 0.5 + radius * Math.cos(turn * FULL_TURN)];
}

function cleared(canvas) {
  const context = canvas.getContext("2d");
  context.setTransform(canvas.width, 0, 0, canvas.height, 0, 0);
  context.clearRect(0, 0, 1, 1);
  return context;
}

function disc(context, [x, y], radius, fill) {
  context.fillStyle = fill;
  context.beginPath();
  context.arc(x, y, radius, 0, FULL_TURN);
  context.fill();
}

function halo(context, [x, y], radius, hue, opacity) {
  const fade = context.createRadialGradient(x, y, 0, x, y, radius);
  fade.addColorStop(0, `rgb(${hue} / ${opacity})`);
  fade.addColorStop(0.4, `rgb(${hue} / ${opacity * 0.4})`);
  fade.addColorStop(1, `rgb(${hue} / 0)`);
  disc(context, [x, y], radius, fade);
}

export function drawRing(ringCanvas, glowCanvas, pixels) {
  const size = Math.round(ringCanvas.clientWidth * devicePixelRatio);
  if (ringCanvas.width !== size) ringCanvas.width = ringCanvas.height = size;
  const ring = cleared(ringCanvas);
  const glow = cleared(glowCanvas);
  glow.globalCompositeOperation = "lighter";
  const poolOpacity = Math.min(1, 24 / pixels.length);
  pixels.forEach((pixel, index) => {
    const turn = index / pixels.length;
    const centre = place(turn, RING_RADIUS);
    const { hue, strength } = asSeen(pixel);
    disc(ring, centre, 0.009, "#2c2c30");
    if (strength) {
      halo(ring, centre, 0.012 + 0.045 * strength, hue, strength);
      disc(ring, centre, 0.009, `rgb(${hue} / ${strength})`);
      disc(ring, centre, 0.005, `rgb(255 255 255 / ${strength ** 3})`);
      halo(glow, place(turn, POOL_RADIUS), 0.15, hue, poolOpacity * strength ** 3);
    }
  });
}
