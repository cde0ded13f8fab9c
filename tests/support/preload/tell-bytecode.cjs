// Says on standard error what became of the bytecode that the command was started with.
const vm = require("node:vm");

// Only the first script, which is the start, has any.
const { Script } = vm;
vm.Script = class extends vm.Script {
  constructor(source, options) {
    super(source, options);
    vm.Script = Script;
    console.error(!options.cachedData ? "none" : this.cachedDataRejected ? "rejected" : "used");
  }
};
