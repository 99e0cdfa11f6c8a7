import os

# Before NumPy loads. The bots' matrices are tiny, and its idle threads would spin on the cores that others need.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
