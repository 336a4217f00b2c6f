export { auditCommand, auditView } from './command.ts';
export { auditAccountChange, AuditLog, type Audit } from './log.ts';
