// Turns Tiled's XML (.tmx, .tsx, .tx) into the shape of its JSON, so that one reader serves both.
import { XMLParser, XMLValidator } from 'fast-xml-parser';
import { messageOf } from '../../engine/error';
import { limits } from '../../engine/limits';
import { type Fields, fields, records, text } from '../json';
import { malformed, pastLimit, quote, unsupported } from '../words';

interface Element {
  tag: string;
  attributes: Fields;
  children: Element[];
  text: string;
}

const mostElements = 500_000;
const layerTypes = new Map([
  ['layer', 'tilelayer'],
  ['objectgroup', 'objectgroup'],
  ['imagelayer', 'imagelayer'],
  ['group', 'group'],
]);

function checkStructure(xml: string): void {
  if (xml.includes('<!ENTITY')) throw unsupported('The XML declares entities, which Tiled never does.');
  let depth = 0;
  let elements = 0;
  for (const [tag, closes] of xml.matchAll(/<(\/?)[a-z_][^<>]*>/gi)) {
    if (!tag.endsWith('/>')) depth += closes ? -1 : 1;
    if (depth > limits.nesting) throw pastLimit('The XML is nested past the limit of 64 levels.');
    if (!closes && ++elements > mostElements) {
      throw pastLimit('The XML is past the limit of 500,000 elements. Save its layers as CSV or base64.');
    }
  }
}

function toElement(node: Fields): Element {
  const tag = Object.keys(node).find((key) => key !== ':@') ?? '';
  const content = records(node[tag]);
  return {
    tag: tag.toLowerCase(),
    attributes: Object.fromEntries(
      Object.entries(fields(node[':@'])).map(([name, value]) => [name.toLowerCase(), value]),
    ),
    children: content.filter((child) => !('#text' in child)).map(toElement),
    text: content.map((child) => text(child['#text'])).join(''),
  };
}

/** `raw` is the tag whose content is kept as it stands: the parser is slow over megabytes of text. */
function parse(xml: string, raw: string): Element[] {
  const parser = new XMLParser({
    preserveOrder: true,
    ignoreAttributes: false,
    attributeNamePrefix: '',
    ignoreDeclaration: true,
    ignorePiTags: true,
    parseTagValue: false,
    htmlEntities: true,
    stopNodes: [`*.${raw}`],
  });
  try {
    return records(parser.parse(xml)).map(toElement);
  } catch (cause) {
    throw malformed(`The XML is damaged: ${messageOf(cause)}`, cause);
  }
}

const all = (parent: Element, tag: string) => parent.children.filter((child) => child.tag === tag);
const first = (parent: Element, tag: string) => parent.children.find((child) => child.tag === tag);

/** A property of a custom class holds its members as properties of its own. */
function propertiesIn(element: Element): Fields[] | undefined {
  return first(element, 'properties')?.children.map((property) => {
    const members = propertiesIn(property)?.map(({ name, value }) => [text(name), value]);
    return { value: members ? Object.fromEntries(members) : property.text, ...property.attributes };
  });
}

function withProperties(element: Element): Fields {
  const image = first(element, 'image')?.attributes;
  const picture = image && {
    image: image.source,
    imagewidth: image.width,
    imageheight: image.height,
    transparentcolor: image.trans,
  };
  return { ...element.attributes, ...picture, properties: propertiesIn(element) };
}

function toObject(element: Element): Fields {
  const object = withProperties(element);
  for (const { tag, attributes } of element.children) {
    if (tag === 'polygon' || tag === 'polyline') {
      const pairs = text(attributes.points).trim().split(/\s+/);
      object[tag] = pairs.map((pair) => pair.split(',')).map(([x, y]) => ({ x, y }));
    } else if (['ellipse', 'capsule', 'point', 'text'].includes(tag)) object[tag] = true;
  }
  return object;
}

function toTileData({ attributes, text: raw }: Element): Fields {
  // Without an encoding, each cell is an element of its own.
  const gidOf = (tile: Element) => Number(tile.attributes.gid ?? 0);
  const dataOf = (content: string) => (attributes.encoding ? content : parse(content, 'chunk').map(gidOf));
  if (!raw.includes('<chunk')) return { ...attributes, data: dataOf(raw) };
  const chunks = parse(raw, 'chunk').map((chunk) => ({ ...chunk.attributes, data: dataOf(chunk.text) }));
  return { ...attributes, chunks };
}

function layersIn(parent: Element): Fields[] {
  return parent.children
    .filter(({ tag }) => layerTypes.has(tag))
    .map((element) => {
      const data = first(element, 'data');
      return {
        ...withProperties(element),
        ...(data && toTileData(data)),
        type: layerTypes.get(element.tag),
        objects: all(element, 'object').map(toObject),
        layers: layersIn(element),
      };
    });
}

function toTileset(element: Element): Fields {
  const tiles = all(element, 'tile').map((tile) => ({
    ...withProperties(tile),
    objectgroup: layersIn(tile)[0],
  }));
  return { ...withProperties(element), tileoffset: first(element, 'tileoffset')?.attributes, tiles };
}

export function parseTiledXml(file: string): Fields {
  const xml = file.trimStart();
  checkStructure(xml);
  const verdict = XMLValidator.validate(xml);
  if (verdict !== true) {
    const reason = verdict.err.msg.replace(/\s+/g, ' ').slice(0, 200);
    throw malformed(`The XML is damaged or cut short at line ${verdict.err.line}: ${reason}`);
  }
  const [root] = parse(xml, 'data');
  const tilesets = root ? all(root, 'tileset').map(toTileset) : [];
  switch (root?.tag) {
    case 'map':
      return { ...root.attributes, type: 'map', tilesets, layers: layersIn(root) };
    case 'tileset':
      return { ...toTileset(root), type: 'tileset' };
    case 'template':
      return { type: 'template', tileset: tilesets[0], object: all(root, 'object').map(toObject)[0] };
    default:
      throw unsupported(`The file is XML of the kind ${quote(root?.tag ?? '')}, and not a Tiled map.`);
  }
}
