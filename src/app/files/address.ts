/** A browser keeps a site's games by its address, so the port has to be the same from day to day. */
export const USUAL_PORT = 6463;
export const LOOPBACK = "127.0.0.1";

export const addressAt = (port: number): string => `http://${LOOPBACK}:${port}/`;

export const USUAL_ADDRESS = addressAt(USUAL_PORT);
