import { serve } from "./server.mjs";

const chosen = process.env.PORT;
const { url } = await serve("dist", { port: Number(chosen ?? 8080) }).catch((error) => {
  if (!chosen) return serve("dist");
  console.error(`Hunch cannot use port ${chosen}: ${error.message}`);
  process.exit(1);
});
console.log(`Hunch is at ${url}`);
