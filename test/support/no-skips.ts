/** With MUDWRIGHT_CORPUS set, everything is expected to be there, so a skipped test fails the run. */
export const noSkips = {
  onTestRunEnd(modules) {
    const isFiltered = process.argv.some((argument) => /^(-t|--testNamePattern)/.test(argument));
    if (!process.env.MUDWRIGHT_CORPUS || isFiltered) return;
    const skipped = modules.flatMap((module) => [...module.children.allTests('skipped')]);
    for (const { fullName } of skipped) console.error(`Skipped, though MUDWRIGHT_CORPUS is set: ${fullName}`);
    if (skipped.length > 0) process.exitCode = 1;
  },
};
