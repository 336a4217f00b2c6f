export const TOPIC = 'records';
