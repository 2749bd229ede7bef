"""The files that go in and out, and their limits."""
