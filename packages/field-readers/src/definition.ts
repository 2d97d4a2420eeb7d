/** What the readers need to know of a field that a tenant has defined. */
export interface WantedField {
  key: string;
  name: string;
  type: 'text' | 'number' | 'money' | 'date' | 'boolean' | 'choice';
  labels?: readonly string[] | undefined;
  options?: readonly string[] | undefined;
}
