// Makes assets/earth.json from ETOPO5 (NOAA, public domain), as Debian's ferret-datasets package ships it:
//   node scripts/make-earth.mjs /usr/share/ferret-vis/data/etopo5.cdf
import { readFileSync, writeFileSync } from "node:fs";
import { encode } from "fast-png";
import { NetCDFReader } from "netcdfjs";

const [WIDTH, HEIGHT] = [1440, 720];
/** Source points along one pixel's edge. */
const SPAN = 3;
/** Pixels hold the signed root of the height, so coasts keep metres while peaks and deeps take coarser steps. */
const CODING = { zero: 512, stepsPerRootM: 3 };

const source = new NetCDFReader(readFileSync(process.argv[2]));
const metres = source.getDataVariable("ROSE").flat();
const columns = WIDTH * SPAN;

/** Source rows run from the south pole, and columns from longitude 0. Points on a pixel's edge count half. */
function pixelM(x, y) {
  const sides = [0, 1].map(() => ({ weight: 0, sum: 0 }));
  for (let down = 0; down <= SPAN; down++) {
    for (let right = 0; right <= SPAN; right++) {
      const height = metres[((HEIGHT - y) * SPAN - down) * columns + ((x * SPAN + right + columns / 2) % columns)];
      const weight = (down % SPAN ? 1 : 0.5) * (right % SPAN ? 1 : 0.5);
      sides[height > 0 ? 1 : 0].weight += weight;
      sides[height > 0 ? 1 : 0].sum += weight * height;
    }
  }
  // The coast follows a vote, since deep water would outweigh low land in a mean.
  const side = sides[sides[1].weight >= sides[0].weight ? 1 : 0];
  return side.sum / side.weight;
}

const data = Uint16Array.from({ length: WIDTH * HEIGHT }, (_, at) => {
  const height = pixelM(at % WIDTH, Math.floor(at / WIDTH));
  return CODING.zero + (height > 0 ? 1 : -1) * Math.max(3, Math.round(CODING.stepsPerRootM * Math.sqrt(Math.abs(height))));
});
// Differences along each row compress to half the size of the heights.
const steps = data.map((value, at) => (at % WIDTH ? value - data[at - 1] + CODING.zero : value));
const png = encode({ width: WIDTH, height: HEIGHT, depth: 16, channels: 1, data: steps }, { zlib: { level: 9 } });
const credit = "ETOPO5, NOAA National Geophysical Data Center, 1988. Public domain.";
const asset = { credit, ...CODING, png: Buffer.from(png).toString("base64") };
writeFileSync(new URL("../assets/earth.json", import.meta.url), `${JSON.stringify(asset, null, 2)}\n`);
