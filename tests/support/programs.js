// Other programs that some tests need.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The program that an environment variable names, or else the first of these on the PATH. */
export function find(variable, names) {
  const paths = (process.env.PATH ?? "").split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  return [process.env[variable] ?? paths].flat().find((path) => path && existsSync(path));
}

export const REDIS = find("REDIS", ["redis-server", "valkey-server"]);
export const NGINX = find("NGINX", ["nginx"]);
export const OPENSSL = find("OPENSSL", ["openssl"]);
