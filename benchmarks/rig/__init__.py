"""Real servers for benchmarks and fault runs, started on loopback in a scratch folder."""
