/** Where cores are short, the main thread comes first. Only Linux has a priority for each thread. */
export const NICENESS = process.platform === 'linux' ? 10 : 0;
