export default {
  // Relative addresses, so that the site works from any folder of any server.
  base: "./",
  build: { target: "es2022" },
  worker: { format: "es" },
  // The page shares styles, scripts and examples with the command.
  server: { fs: { allow: [".."] } },
};
