/**
 * Made by web/node-names-plugin.js. A program that uses one of these names that our stand-in has
 * not gets no verdict. One that uses any other, such as `console.Log`, fails as it does in Node.
 */
declare module "virtual:node-names" {
  export const globals: string[];
  /** By the name of their object, such as `process.stdin`. */
  export const members: Record<string, string[]>;
}
