// A form's values as plain data, and back.

// As bytes: Safari loses a stored File once its page has closed.
const readFile = async (file) => ({ name: file.name, type: file.type, bytes: await file.arrayBuffer() });
export const toFile = ({ bytes, name, type }) => new File([bytes], name, { type });

export function readFields(data) {
  const given = [...data].filter(([, value]) => !(value instanceof File) || value.name);
  return Promise.all(given.map(async ([name, value]) => (value instanceof File ? { name, file: await readFile(value) } : { name, value })));
}

export const editable = (form) =>
  [...form.elements].filter((field) => field.name && !field.readOnly && !/^(hidden|password|submit|button|fieldset)$/.test(field.type));

export const versionOf = (form) => form.querySelector("[name=version]")?.value;

// Sets the fields called `names`. One that `fields` does not mention was left empty or unticked.
export function writeFields(form, fields, names) {
  for (const name of names) {
    const given = fields.filter((field) => field.name === name);
    const values = given.map(({ value }) => value);
    editable(form).filter((field) => field.name === name).forEach((field, place) => {
      if (field.type === "file") {
        const chosen = new DataTransfer();
        for (const { file } of given) chosen.items.add(toFile(file));
        field.files = chosen.files;
        field.dispatchEvent(new Event("change", { bubbles: true })); // photos.js shrinks them
      } else if (/^(radio|checkbox)$/.test(field.type)) field.checked = values.includes(field.value);
      else if (field.multiple) for (const option of field.options) option.selected = values.includes(option.value);
      else field.value = values[place] ?? "";
      if (field.type !== "radio" || field.checked) field.dispatchEvent(new Event("input", { bubbles: true }));
    });
  }
}

export function typedText(form, names) {
  const typed = editable(form).filter(({ type, name }) => /^(text|textarea)$/.test(type) && (!names || names.includes(name)));
  return typed.map(({ value }) => value.trim()).filter(Boolean).join("\n\n");
}
