export { learningSettings, fileByLearning, sureGuesses } from './learning/auto-file.ts';
export * from './learning/overview.ts';
export { suggestFiling, suggestionsSchema } from './learning/suggest.ts';
export * from './learning/training.ts';
export { applyRules, finishRule, type RuleHooks } from './rules/apply.ts';
export * from './rules/on-request.ts';
export * from './rules/references.ts';
export { actionsSchema, conditionsSchema, type FilingRule } from './rules/schema.ts';
export {
  changeFilingRule,
  createFilingRule,
  deleteFilingRule,
  getFilingRule,
  listFilingRules,
  visibleFilingRules,
} from './rules/store.ts';
export * from './rules/validate.ts';
