import type { MemberRole } from './tables.ts';

export const isManagerOrAdmin = (role: MemberRole): boolean => role === 'manager' || role === 'admin';
