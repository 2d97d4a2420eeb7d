/** Conditions joined by AND and OR. An exclusion of several has been turned into exclusions of each. */
export type Expression<Condition> = Leaf<Condition> | Junction<Condition>;
export type Leaf<Condition> = Condition & { excluded: boolean };

export interface Junction<Condition> {
  operator: 'and' | 'or';
  operands: Expression<Condition>[];
}

export const isJunction = <C>(expression: Expression<C>): expression is Junction<C> =>
  'operator' in expression;

/** The expressions that must all hold, or of which one must. */
export function operandsOf<C>(operator: 'and' | 'or', expression: Expression<C>): Expression<C>[] {
  return isJunction(expression) && expression.operator === operator ? expression.operands : [expression];
}

/** Gives nothing if there is nothing to join. */
export function join<C>(
  operator: 'and' | 'or',
  expressions: (Expression<C> | undefined)[],
): Expression<C> | undefined {
  const operands = expressions.flatMap((expression) => (expression ? operandsOf(operator, expression) : []));
  return operands.length > 1 ? { operator, operands } : operands[0];
}

export function negate<C>(expression: Expression<C>): Expression<C> {
  if (!isJunction(expression)) return { ...expression, excluded: !expression.excluded };
  return {
    operator: expression.operator === 'and' ? 'or' : 'and',
    operands: expression.operands.map(negate),
  };
}

export function leavesOf<C>(expression: Expression<C> | undefined): Leaf<C>[] {
  if (!expression) return [];
  return isJunction(expression) ? expression.operands.flatMap((operand) => leavesOf(operand)) : [expression];
}

export function mapLeaves<C>(expression: Expression<C>, change: (leaf: Leaf<C>) => Leaf<C>): Expression<C> {
  if (!isJunction(expression)) return change(expression);
  return { ...expression, operands: expression.operands.map((operand) => mapLeaves(operand, change)) };
}

/** Whether every document that satisfies the expression has something that it asks for. */
export function asksForSomething<C>(expression: Expression<C>): boolean {
  if (!isJunction(expression)) return !expression.excluded;
  const { operator, operands } = expression;
  return operator === 'and' ? operands.some(asksForSomething) : operands.every(asksForSomething);
}
