/** Fields of an exported file, each with a value for when it is left out. */
import * as v from "valibot";

type Field<Value> = v.GenericSchema<unknown, Value>;
type Group<Entries extends v.ObjectEntries> = Field<v.InferOutput<v.LooseObjectSchema<Entries, undefined>>>;

export const finite = v.pipe(v.number(), v.finite());
export const number = (fallback: number): Field<number> => v.nullish(finite, fallback);
export const positive = (fallback: number): Field<number> =>
  v.nullish(v.pipe(finite, v.gtValue(0)), fallback);
export const flag = (fallback: boolean): Field<boolean> => v.nullish(v.boolean(), fallback);
export const code = (codes: number[], fallback: number): Field<number> =>
  v.nullish(v.picklist(codes), fallback);
export const listOf = <Item extends v.GenericSchema>(item: Item): Field<v.InferOutput<Item>[]> =>
  v.nullish(v.array(item), () => []);
export const group = <Entries extends v.ObjectEntries>(entries: Entries): Group<Entries> =>
  v.nullish<Group<Entries>, object>(v.looseObject(entries), {});
export const text = (fallback: string): Field<string> => v.nullish(v.string(), fallback);
