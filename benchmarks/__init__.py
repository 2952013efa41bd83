"""Measurements that anyone can repeat. Run each as `python -m benchmarks.NAME`."""
