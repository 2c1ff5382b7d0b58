"""Exits 42 if standard input is a board exactly as the statement describes it, and 43 if not."""

import re
import sys

text = sys.stdin.buffer.read()
size = re.match(rb"([1-9]|10)\n", text)
side = int(size[1]) if size else 1
rows = rb"([01]( [01]){%d}\n){%d}" % (side - 1, side)
sys.exit(42 if size and re.fullmatch(rows, text[size.end() :]) else 43)
