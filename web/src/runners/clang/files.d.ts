/** Made by web/clang-plugin.js. */
declare module "virtual:clang-files" {
  /** The address of each of clang's compressed files, by its name in the package. */
  export const urls: Record<string, string>;
  /** Their bytes together. */
  export const size: number;
}
