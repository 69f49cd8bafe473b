"""The benchmarks: one module a measure, each giving tables for docs/figures.md."""
