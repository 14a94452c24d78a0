// Writes a Tiled map in Tiled's XML format.
import type { Property, TiledLayer, TiledMap, TiledTileset } from "./tiled.js";

/** XML cannot hold most control characters, even as references. */
function escaped(value: string | number | boolean): string {
  const text = String(typeof value === "boolean" ? Number(value) : value).replace(/[^\P{Cc}\t\n\r]|[\ufffe\uffff]/gu, "\ufffd");
  return text.replace(/[&<>"\t\n\r]/g, (letter) => `&#${letter.charCodeAt(0)};`);
}

function element(name: string, attributes: object, children: string[] = []): string {
  const start = [name, ...Object.entries(attributes).map(([key, value]) => `${key}="${escaped(value)}"`)].join(" ");
  return children.length > 0 ? `<${start}>\n${children.join("\n")}\n</${name}>` : `<${start}/>`;
}

const propertiesXml = (properties: Property[]): string =>
  element(
    "properties",
    {},
    properties.map((property) => element("property", property)),
  );

function tilesetXml({ image, imagewidth, imageheight, tiles, ...attributes }: TiledTileset): string {
  const picture = element("image", { source: image, width: imagewidth, height: imageheight });
  return element("tileset", attributes, [picture, ...tiles.map((tile) => element("tile", tile))]);
}

function layerXml(layer: TiledLayer): string {
  const { id, name } = layer;
  if (layer.type === "tilelayer") {
    return element("layer", { id, name, width: layer.width, height: layer.height }, [
      element("data", { encoding: "csv" }, [layer.data.join(",")]),
    ]);
  }
  const objects = layer.objects.map(({ properties, ...attributes }) =>
    element("object", attributes, [propertiesXml(properties)]),
  );
  return element("objectgroup", { id, name }, objects);
}

export function tmxOf({ type, properties, tilesets, layers, ...attributes }: TiledMap): string {
  const children = [propertiesXml(properties), ...tilesets.map(tilesetXml), ...layers.map(layerXml)];
  return `<?xml version="1.0" encoding="UTF-8"?>\n${element(type, attributes, children)}\n`;
}
