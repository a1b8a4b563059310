// Debian's Jest asks Node where Debian's modules are, and only Debian's own Node knows.

const variables = {
  ...process.config.variables,
  node_prefix: "",
  node_relative_path: process.env.NODE_PATH,
};
Object.defineProperty(process, "config", { value: { ...process.config, variables } });
