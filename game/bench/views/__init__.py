"""The benchmarks that need a window."""
