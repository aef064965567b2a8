import os

# Tests, tours and benchmarks play nothing aloud, nor do the programs that they start.
os.environ["DIXITDESK_MUTE"] = "1"
