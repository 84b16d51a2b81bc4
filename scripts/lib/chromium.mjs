// How tests and benchmarks start Chromium. scripts/lib/setup.sh finds it.

export const executablePath = process.env.CHROMIUM;

export const args = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  // Chromium refuses to start as root with its sandbox on.
  ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
];
