"""The tests, with the soak and the benchmarks that are run by hand."""
