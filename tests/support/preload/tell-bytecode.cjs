// Says on standard error what became of the bytecode that the command was started with.
const vm = require("node:vm");

vm.Script = class extends vm.Script {
  constructor(source, options) {
    super(source, options);
    console.error(!options.cachedData ? "none" : this.cachedDataRejected ? "rejected" : "used");
  }
};
