import sys

print(f"VALUE={max(int(input()), int(sys.argv[1]))}", file=sys.stderr)
sys.exit(42)
