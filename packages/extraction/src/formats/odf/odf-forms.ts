import { type FormField, textOfField } from '../shared/form-fields.ts';
import { attribute, type Attributes } from '../shared/markup.ts';

const FIELD_KINDS = new Map<string | undefined, FormField['kind']>([
  ['vnd.oasis.opendocument.field.FORMCHECKBOX', 'checkBox'],
  ['vnd.oasis.opendocument.field.FORMDROPDOWN', 'dropDown'],
]);

/** The check boxes and drop-downs of a form: its own controls, and the fields that it has taken over from Word. */
export class OdfForms {
  /** Controls are declared before the text, and placed in it by their ids. */
  readonly #controls = new Map<string | undefined, string>();
  #field: FormField | undefined;

  /** Gives the text that this element shows, if it is a control. */
  open(name: string, attributes: Attributes): string {
    const value = (key: string) => attribute(attributes, key);
    if (name === 'checkbox') {
      const result = Number((value('current-state') ?? value('state')) === 'checked');
      this.#controls.set(
        value('id'),
        `${textOfField({ kind: 'checkBox', result, entries: [] })} ${value('label') ?? ''} `,
      );
    } else if (name === 'fieldmark') this.#field = { kind: FIELD_KINDS.get(value('type')), entries: [] };
    else if (name === 'param' && this.#field) {
      if (value('name') === 'Checkbox_Checked') this.#field.result = Number(value('value') === 'true');
      else if (value('name') === 'Dropdown_Selected') this.#field.result = Number(value('value'));
      else if (value('name') === 'Dropdown_ListEntry') this.#field.entries.push(value('value') ?? '');
    }
    return name === 'control' ? (this.#controls.get(value('control')) ?? '') : '';
  }

  /** Gives the text of the field that ends here. */
  endField(): string {
    const text = this.#field ? textOfField(this.#field) : '';
    this.#field = undefined;
    return text;
  }
}
