"""Speed and memory targets, as ratios within one run: `scripts/bench [NAME...]`."""
