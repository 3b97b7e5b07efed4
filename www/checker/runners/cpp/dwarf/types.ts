// C++ types, with their aliases and qualifiers taken off, and their bases' fields among their own.
import { type Entry, TAG } from "./entries.js";

export interface Member {
  name: string;
  offset: number;
  type: Type;
  line?: number;
}

type Scalar = "signed" | "unsigned" | "float" | "boolean" | "character";

export interface Type {
  form: Scalar | "pointer" | "reference" | "array" | "struct" | "closure" | "unknown";
  /** As the reader would write it. */
  name: string;
  size: number;
  /** What a pointer or a reference leads to, or an array's item. */
  target?: Type;
  /** An array's length, or the variable that holds it. */
  count?: number | Entry;
  fields: Member[];
  /** For the library's types: a name such as `vector`, and the template's arguments. */
  template?: string;
  arguments: Type[];
}

const ENCODINGS: Record<number, Scalar> = { 2: "boolean", 4: "float", 5: "signed", 6: "signed" };
const SCALARS: Type["form"][] = ["signed", "unsigned", "float", "boolean", "character"];
const ALIASES = [TAG.typedef, TAG.const, TAG.volatile, TAG.enumeration];
const POINTER_SIZE = 4;

/** Of these, only the arguments that say what they hold are shown. */
const SHOWN_ARGUMENTS: [RegExp, number][] = [
  [/map$/, 2],
  [/(?:vector|deque|list|queue|stack|set)$/, 1],
];

export const isScalar = ({ form }: Type): boolean => SCALARS.includes(form);
export const alignUp = (offset: number, to: number): number => Math.ceil(offset / to) * to;

export function alignmentOf(type: Type): number {
  if (type.form === "array") return alignmentOf(type.target!);
  if (type.form !== "struct") return Math.max(type.size, 1);
  return Math.max(1, ...type.fields.map((field) => alignmentOf(field.type)));
}

const typeWith = (given: Partial<Type>): Type => {
  return { form: "unknown", name: "", size: 0, fields: [], arguments: [], ...given };
};

export function arrayOf(target: Type, count?: number | Entry): Type {
  const length = typeof count === "number" ? count : 0;
  const name = target.name.replace(
    target.form === "array" ? /(?=\[[\d[\]]*$)|$/ : /$/,
    `[${length || ""}]`,
  );
  return typeWith({ form: "array", name, size: length * target.size, target, count });
}

export function pairOf(first: Type, second: Type): Type {
  const offset = alignUp(first.size, alignmentOf(second));
  const fields = [
    { name: "first", offset: 0, type: first },
    { name: "second", offset, type: second },
  ];
  return typeWith({ form: "struct", template: "pair", size: offset + second.size, fields });
}

function isInLibrary({ parent }: Entry): boolean {
  return parent !== undefined && (parent.name === "std" || isInLibrary(parent));
}

const known = new WeakMap<Entry, Type>();

export function typeOf(entry?: Entry): Type {
  if (!entry) return typeWith({ name: "void" });
  if (ALIASES.includes(entry.tag)) return typeOf(entry.type);
  if (!known.has(entry)) {
    // A type may lead back to itself, so it is known before it is filled in.
    known.set(entry, typeWith({ name: entry.name ?? "", size: entry.size ?? 0 }));
    Object.assign(known.get(entry)!, describe(entry));
  }
  return known.get(entry)!;
}

function describe(entry: Entry): Partial<Type> {
  switch (entry.tag) {
    case TAG.base:
      return {
        form: entry.name === "char" ? "character" : (ENCODINGS[entry.encoding!] ?? "unsigned"),
      };
    case TAG.pointer:
    case TAG.reference:
    case TAG.rvalueReference: {
      const target = typeOf(entry.type);
      const form = entry.tag === TAG.pointer ? "pointer" : "reference";
      return { form, name: `${target.name}*`, size: POINTER_SIZE, target };
    }
    case TAG.array:
      return entry.children.reduceRight(
        (item, { count }) => arrayOf(item, count),
        typeOf(entry.type),
      );
    case TAG.class:
    case TAG.struct:
    case TAG.union:
      return describeClass(entry);
    default:
      return {};
  }
}

function fieldsOf({ children }: Entry): Member[] {
  return children.flatMap(({ tag, name, type: entry, offset = 0, line, declaration, bitSize }) => {
    if ((tag !== TAG.member && tag !== TAG.inheritance) || declaration || bitSize) return [];
    const type = typeOf(entry);
    if (name) return name.startsWith("_vptr") ? [] : [{ name, offset, type, line }];
    return type.fields.map((field) => ({ ...field, offset: offset + field.offset }));
  });
}

function describeClass(entry: Entry): Partial<Type> {
  const fields = fieldsOf(entry);
  const isCalled = entry.children.some(({ name }) => name?.startsWith("operator()"));
  if (!entry.name && entry.tag === TAG.class && (isCalled || fields.length === 0)) {
    return { form: "closure", fields };
  }
  if (!entry.name || !isInLibrary(entry)) return { form: "struct", fields };

  const [template] = entry.name.split("<");
  const given = entry.children.filter(({ tag }) => tag === TAG.typeParameter);
  const types = given.map(({ type }) => typeOf(type));
  const count = entry.children.find(({ tag }) => tag === TAG.valueParameter)?.constant;
  const [, shown] = SHOWN_ARGUMENTS.find(([names]) => names.test(template)) ?? [];
  let name = entry.name.replaceAll("std::__2::", "").replace(/ (?=>)|(?<=\d)UL?\b/g, "");
  if (shown)
    name = `${template}<${types
      .slice(0, shown)
      .map((one) => one.name)
      .join(", ")}>`;
  if (template === "basic_string") name = "string";
  if (template === "array") return { ...arrayOf(types[0], count), name, template };
  return { form: "struct", name, fields, template, arguments: types, count };
}
