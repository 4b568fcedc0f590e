export function tour(bin: string): Promise<void> { return Promise.resolve(void bin); }
