"""The benchmarks behind floodline bench."""
