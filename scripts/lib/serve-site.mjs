import { serve } from "./server.mjs";

const [site, chosen] = [process.argv[2], process.env.PORT];
const { url } = await serve(site, { port: Number(chosen ?? 8080) }).catch((error) => {
  if (!chosen) return serve(site);
  console.error(`Hunch cannot use port ${chosen}: ${error.message}`);
  process.exit(1);
});
console.log(`Hunch is at ${url}`);
