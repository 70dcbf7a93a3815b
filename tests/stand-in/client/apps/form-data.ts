function valueOf(input) {
  if (input.type === "checkbox")
    return input.hasAttribute("value") ? (input.checked ? input.value : null) : input.checked;
  if (input.type === "select-multiple") return [...input.selectedOptions].map(({ value }) => value);
  if (input.dataset.dtype === "Boolean") return input.value === "true";
  const numeric = input.dataset.dtype === "Number" || ["number", "range"].includes(input.type);
  if (numeric) return input.value === "" ? null : Number(input.value);
  return input.value;
}

/** `object` holds a form's typed values by name. A repeated name gives an array. */
// eslint-disable-next-line @typescript-eslint/no-extraneous-class -- Foundry declares it as a class
export class FormDataExtended {
  constructor(form) {
    const submitted = [...form.elements].filter(
      (input) =>
        input.name && input.tagName !== "BUTTON" && !input.matches(":disabled, [type=radio]:not(:checked)"),
    );
    const entries = Object.entries(Object.groupBy(submitted, ({ name }) => name));
    this.object = Object.fromEntries(
      entries.map(([name, inputs]) => [name, inputs.length > 1 ? inputs.map(valueOf) : valueOf(inputs[0])]),
    );
  }
}
